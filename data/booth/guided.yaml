# Midway through a game, with about three turns to go. After the steps, the visitor plays on alone.
mode: servants
words: booth.guided
start: actions
turn: 4
players:
  - illuminati: The Bavarian Illuminati
    money: 14
    groups:
      - {name: Republicans, side: north, money: 6}
      - {name: Gun Lobby, master: Republicans, side: west}
      - {name: Boy Sprouts, side: west}
uncontrolled: [Texas, Madison Avenue, Online Videos, Hipsters]
pile: [Airlines, Libertarians]
dice: [3, 5]
steps:
  - {say: welcome, look: ["card:The Bavarian Illuminati"]}
  - {say: goal, look: [goal.1]}
  - {say: lead, click: "card:The Bavarian Illuminati"}
  - {say: target, click: "card:Texas"}
  - {say: money, click: best, look: [panel]}
  - {say: roll, click: roll, look: [panel]}
  - {say: place, click: "slot:The Bavarian Illuminati:east"}
  - {say: keep, click: keep_money}
  - {say: servants, look: [status, pile]}
  - {say: alone, look: [goal.1]}
