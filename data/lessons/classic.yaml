# One turn to the Bavarians' 35 Power, at the expense of two rivals.
mode: classic
words: lessons.lesson.classic
start: actions
round: 5
players:
  - illuminati: The Bavarian Illuminati
    money: 24
    turns: 4
    groups: [{name: The Mafia, side: east}, {name: Texas, side: west}]
  - illuminati: The Network
    money: 20
    turns: 4
    groups:
      - {name: Big Media, side: east}
      - {name: Loan Sharks, master: Big Media, side: east, money: 2}
  - illuminati: The Discordian Society
    money: 3
    turns: 4
    groups:
      - {name: California, side: west}
      - {name: New York, master: California, side: north}
uncontrolled: [Hipsters, Libertarians, Coffee Shops]
dice: [4, 4, 3, 6]
steps:
  - {say: welcome, look: [status]}
  - {say: goal, look: [goal.1, goal.0]}
  - {say: lead, click: "card:The Mafia"}
  - {say: visit, click: seat.1}
  - {say: target, click: "card:Loan Sharks"}
  - {say: kinds, look: [to_neutralize, panel]}
  - say: declare
    click: declare
    look: [panel]
    rivals:
      - {do: pay, seat: 2, card: Loan Sharks, amount: 2}
      - {do: pay, seat: 3, option: against, amount: 3}
  - {say: tug, look: [panel]}
  - {say: answer, click: odds.92, look: [panel]}
  - {say: pay, click: pay, look: [panel]}
  - {say: place, click: "slot:The Mafia:east"}
  - {say: deals, look: [deal]}
  - {say: lead_again, click: "card:The Bavarian Illuminati"}
  - {say: visit_again, click: seat.2}
  - {say: target_again, click: "card:New York"}
  - {say: privilege, click: buy_privilege, look: [panel, seat.1]}
  - {say: pay_again, click: pay, look: [panel]}
  - {say: place_again, click: "slot:The Bavarian Illuminati:north"}
  - {say: keep, click: keep_money}
  - {say: win, click: end_turn, look: [goal.1]}
