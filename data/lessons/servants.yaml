# Two turns to the Discordians' goal of five Weird Groups.
mode: servants
words: lessons.lesson.servants
start: actions
players:
  - illuminati: The Discordian Society
    money: 8
    groups: [{name: Punk Rockers, side: west}]
uncontrolled: [California, Public Art, Loan Sharks, Alien Abductors, Libertarians]
deck: [The Men in Black, Bribery]
dice: [4, 5, 3, 4, 1, 2, 3, 4, 4, 3]
steps:
  - {say: welcome, look: ["card:The Discordian Society"]}
  - {say: goal, look: [goal.1, goal.0, "card:Punk Rockers"]}
  - {say: lead, click: "card:The Discordian Society"}
  - {say: target, click: "card:California"}
  - {say: sum, look: [panel]}
  - {say: money, look: [panel]}
  - {say: roll, click: roll, look: [panel]}
  - {say: place, click: "slot:The Discordian Society:north"}
  - {say: fund, click: half, look: [panel]}
  - {say: send, click: send, look: [panel]}
  - {say: puppet, click: "card:California"}
  - {say: alike, click: "card:Public Art", look: ["card:California"]}
  - {say: roll_alike, click: roll, look: [panel]}
  - {say: place_alike, click: "slot:California:east"}
  - {say: keep, click: keep_money}
  - {say: servants, look: [status]}
  - {say: end, click: end_turn}
  - {say: defend, look: [panel, "card:California"]}
  - {say: brace, click: let_roll, look: [panel]}
  - {say: pile, look: [pile]}
  - {say: draw, click: buy_none, look: ["card:The Men in Black", "card:Bribery"]}
  - {say: target_first, click: "card:The Men in Black"}
  - {say: aid, look: [panel]}
  - {say: roll_aided, click: roll, look: [panel]}
  - {say: keep_again, click: keep_money}
  - {say: special, click: "card:Bribery"}
  - {say: play, click: play, look: [panel]}
  - {say: bribe, click: "card:Alien Abductors"}
  - {say: place_bribed, click: "slot:The Discordian Society:east"}
  - {say: survive, click: end_turn, look: [goal.1]}
