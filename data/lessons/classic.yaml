# One turn to the Bavarians' 35 Power, at the expense of two rivals.
mode: classic
words: lessons.lesson.classic
start: actions
round: 5
players:
  - illuminati: The Bavarian Illuminati
    money: 40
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
dice: [4, 4, 3, 4, 4, 3, 5, 3]
steps:
  - {say: declare, until: [{event: attack_declared, kind: control}]}
  - say: steal
    until: [{event: card_moved, reason: captured}]
    remarks: {meddled: {event: bid, reason: against}}
    rivals: [{do: pay, option: against, amount: 3}]
  - say: win
    until: [{event: game_ended, winners: "[0]"}]
    rivals: [{do: pay, option: against, amount: 6}]
