version: 2
plots:
  - name: Drought
    set: assassins
    emblem: drought
    quip: Officials have responded with a flood of statements.
    tags: [Disaster]
    plays:
      - when: [any]
        pick: [Huge Place]
        lasts: attack
        does:
          - {effect: strike, amount: 28, attacks: [disaster, destroy], margin: 11}
          - {effect: strike_power, amount: 24, target: [Coastal]}
          - effect: admit
            side: oppose
            who: [Coastal Place, Boy Sprouts, Center for Disease Control, NATO, Red Cross, Survivalists, United Nations]

  - name: Flesh-Eating Bacteria
    set: assassins
    emblem: flesh-eating-bacteria
    quip: At last, a culture that really appreciates people.
    tags: [Disaster]
    plays:
      - when: [any]
        pick: [Place]
        lasts: attack
        does:
          - {effect: strike, amount: 20, attacks: [disaster, destroy], margin: 9}
          - {effect: admit, who: [Science], side: oppose}
          - {effect: multiply, amount: 3, stats: [power], who: [Center for Disease Control], use: opposing}
      - when: [resolved]
        subject: [self]
        outcome: destroying
        cost: [{pay: action, who: [Science]}]
        rival: true
        does:
          - {effect: take_back, who: [self]}

  - name: No Beer!
    set: assassins
    emblem: no-beer
    quip: Citizens are urged to stay calm and try conversation.
    tags: [Disaster]
    plays:
      - when: [any]
        pick: [Place]
        lasts: attack
        does:
          - {effect: strike, amount: 16, attacks: [disaster]}
          - {effect: strike_power, amount: 24, target: [Australia, Germany, Texas]}
          - {effect: strike_power, amount: 8, target: [France, Italy]}
      - when: [attack]
        attacks: [disaster]
        subject: [self]
        communal: true
        cost: [{pay: action, who: [Liquor Companies]}]
        lasts: attack
        does:
          - {effect: strike_power, amount: 2, side: oppose}
      - when: [attack]
        attacks: [disaster]
        subject: [self]
        communal: true
        cost: [{pay: action, who: [Liquor Companies]}]
        lasts: attack
        does:
          - {effect: strike_power, amount: 2, side: aid}

  - name: Oil Spill
    set: assassins
    emblem: oil-spill
    quip: The company prefers the term "free home delivery".
    tags: [Disaster]
    plays:
      - when: [any]
        pick: [Coastal Place]
        lasts: attack
        does:
          - {effect: strike, amount: 18, attacks: [disaster], margin: 7}
          - {effect: strike_power, amount: 14, target: [Huge]}
      - when: [resolved]
        subject: [self]
        outcome: succeeding
        limit: game
        rival: true
        does:
          - {effect: token, who: [Green]}
      - when: [attack]
        target: [OPEC, Multinational Oil Companies]
        lasts: attack
        rival: true
        does:
          - {effect: attack_bonus, amount: 10}

  - name: Spontaneous Combustion
    set: assassins
    emblem: spontaneous-combustion
    quip: It takes weeks of planning to be this spontaneous.
    tags: [Assassination]
    plays:
      - when: [any]
        pick: [Personality]
        lasts: attack
        does:
          - {effect: strike, amount: 10, attacks: [assassination]}
          - {effect: strike_power, amount: 15, target: [Magic]}
          - {effect: admit, amount: 1, who: [Magic], side: aid, attacks: [assassination], rival: true}

  - name: Supreme Court Nomination
    set: assassins
    emblem: supreme-court-nomination
    quip: Now, about this library book from the third grade...
    one_per: table
    plays:
      - when: [any]
        pick: [Personality]
        lasts: attack
        does:
          - {effect: strike, amount: 15, attacks: [destroy]}
          - {effect: unprivileged, who: [target]}
          - {effect: admit, who: [Group, Illuminati]}
          - {effect: multiply, amount: 2, stats: [power], who: [Republicans, Democrats, Media], use: action, attacks: [destroy]}
      - when: [decided]
        automatic: true
        subject: [target]
        outcome: failing
        lasts: linked
        does:
          - {effect: raise, amount: 4, stats: [power], who: [chosen]}
          - {effect: gain, traits: [Government], who: [chosen]}
