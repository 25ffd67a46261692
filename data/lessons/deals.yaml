# A rich player among poor rivals, who judge an offer as they would in a real game.
mode: classic
words: lessons.lesson.deals
bots: true
start: actions
round: 4
players:
  - illuminati: The Gnomes of Zurich
    money: 60
    turns: 3
    groups: [{name: Republicans, side: east}]
  - illuminati: The Network
    money: 2
    turns: 3
    specials: [Bribery]
    groups:
      - {name: Big Media, side: east}
      - {name: Airlines, side: west}
      - {name: Gun Lobby, side: north}
  - illuminati: The Bermuda Triangle
    money: 3
    turns: 3
    groups:
      - {name: Democrats, side: west}
      - {name: Hackers, side: east}
      - {name: Post Office, side: north}
uncontrolled: [Hipsters, Libertarians]
steps:
  - say: offer
    until: [{event: deal, reason: offered, seat: 0}]
    look: [deal]
    example:
      - {do: propose, target: The Network}
      - {do: ask, option: group, card: Gun Lobby}
      - {do: give, option: money, amount: 1}
      - {do: offer}
  - say: strike
    until: [{event: deal, reason: accepted, seat: 0}, {event: deal, reason: accepted, partner: 0}]
    remarks: {refused: {event: deal, reason: refused}}
    example: [{do: accept}]
