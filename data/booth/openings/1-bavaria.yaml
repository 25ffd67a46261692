# Each opening is midway through a game, with about three turns to go.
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
dice: [3, 4]
steps:
  - {say: bavaria.take, look: ["card:Texas", goal.1], until: [{event: card_moved, reason: captured}]}
  - {say: brace, look: [pile], until: [{event: servants_turn_started}]}
  - {say: bavaria.alone, look: [goal.1], remarks: {spared: {event: no_target}}}
