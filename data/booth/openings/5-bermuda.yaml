mode: servants
words: booth.guided
start: actions
turn: 4
players:
  - illuminati: The Bermuda Triangle
    money: 14
    groups:
      - {name: Democrats, side: north, money: 6}
      - {name: Nuclear Power Companies, master: Democrats}
      - {name: Convenience Stores, side: west}
uncontrolled: [Loan Sharks, Madison Avenue, Online Videos, Fraternal Orders]
pile: [Airlines, Libertarians]
dice: [3, 4]
steps:
  - {say: bermuda.take, look: ["card:Loan Sharks", goal.1], until: [{event: card_moved, reason: captured}]}
  - {say: brace, look: [pile], until: [{event: servants_turn_started}]}
  - {say: bermuda.alone, look: [goal.1], remarks: {spared: {event: no_target}}}
