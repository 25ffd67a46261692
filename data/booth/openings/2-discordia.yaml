mode: servants
words: booth.guided
start: actions
turn: 4
players:
  - illuminati: The Discordian Society
    money: 10
    groups:
      - {name: California, side: north, money: 4}
      - {name: Tabloids, master: California}
      - {name: Fraternal Orders, side: west}
uncontrolled: [High Fashion, Pentagon, Convenience Stores, Democrats]
pile: [Airlines, Libertarians]
dice: [3, 4]
steps:
  - {say: discordia.take, look: ["card:High Fashion", goal.1], until: [{event: card_moved, reason: captured}]}
  - {say: brace, look: [pile], until: [{event: servants_turn_started}]}
  - {say: discordia.alone, look: [goal.1], remarks: {spared: {event: no_target}}}
