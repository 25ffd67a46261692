mode: servants
words: booth.guided
start: actions
turn: 4
players:
  - illuminati: The Gnomes of Zurich
    money: 85
    groups:
      - {name: Multinational Oil Companies, side: north, money: 12}
      - {name: Online Videos, master: Multinational Oil Companies}
      - {name: Fast Food Chains, side: west}
uncontrolled: [Video Games, Loan Sharks, Coffee Shops, Hipsters]
pile: [Airlines, Libertarians]
dice: [3, 4]
steps:
  - {say: gnomes.take, look: ["card:Video Games", goal.1], until: [{event: card_moved, reason: captured}]}
  - {say: brace, look: [pile], until: [{event: servants_turn_started}]}
  - {say: gnomes.alone, look: [goal.1], remarks: {spared: {event: no_target}}}
