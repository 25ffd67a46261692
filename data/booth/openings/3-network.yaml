mode: servants
words: booth.guided
start: actions
turn: 4
players:
  - illuminati: The Network
    money: 14
    groups:
      - {name: Big Media, side: north, money: 6}
      - {name: Cable Companies, master: Big Media}
      - {name: FEMA, side: west}
      - {name: Hackers, master: FEMA}
uncontrolled: [CIA, Post Office, Federal Reserve, Hipsters]
pile: [Airlines, Libertarians]
dice: [3, 4]
steps:
  - {say: network.take, look: ["card:Federal Reserve", goal.1], until: [{event: card_moved, reason: captured}]}
  - {say: brace, look: [pile], until: [{event: servants_turn_started}]}
  - {say: network.alone, look: [goal.1], remarks: {spared: {event: no_target}}}
