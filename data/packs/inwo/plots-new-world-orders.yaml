plots:
  - name: A Thousand Points of Light
    emblem: a-thousand-points-of-light
    quip: After budget cuts, about eleven.
    colour: blue
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: weigh_opposed, amount: 0}

  - name: Chicken in Every Pot
    emblem: chicken-in-every-pot
    quip: The chicken was not consulted.
    colour: blue
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: add, amount: 2, stats: [power], who: [Bank, Coastal Place]}
          - {effect: add, amount: -1, stats: [power], who: [Violent]}

  - name: Energy Crisis
    emblem: energy-crisis
    quip: The light at the end of the tunnel is off until spring.
    colour: blue
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: add, amount: -2, stats: [power], who: [Corporate]}
          - {effect: add, amount: -1, stats: [power, resistance], who: [Green]}

  - name: Fear and Loathing
    emblem: fear-and-loathing
    quip: Finally, two things that everyone can agree on.
    colour: blue
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: weigh_matching, amount: 8}
          - {effect: weigh_opposed, amount: 8}

  - name: World Hunger
    emblem: world-hunger
    quip: The summit will take this up directly after the banquet.
    colour: blue
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: idle, who: [Green]}
          - {effect: silence, who: [Green]}
          - {effect: add, amount: -2, stats: [power], who: [Liberal, Nation]}

  - name: Gun Control
    emblem: gun-control
    quip: The committee has tied up the loose end.
    colour: red
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: add, amount: 3, stats: [power], who: [Violent Government]}
          - {effect: add, amount: 1, stats: [power], who: [Criminal]}

  - name: Peace in Our Time
    emblem: peace-in-our-time
    quip: Offer valid until Thursday.
    colour: red
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: add, amount: 1, stats: [power], who: [Peaceful]}
          - effect: add
            amount: 2
            stats: [power]
            who: [Peaceful target]
            use: defence
            attacks: [destroy]
          - {effect: add, amount: 3, stats: [resistance], who: [controlled Peaceful]}
          - {effect: add, amount: -1, stats: [power], who: [Violent, Criminal]}

  - name: Political Correctness
    emblem: political-correctness
    quip: This joke has been approved by all concerned.
    colour: red
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: add, amount: 3, stats: [power], who: [Liberal]}
          - {effect: gain, who: [Conservative Power 0-1], traits: [Criminal]}

  - name: Solidarity
    emblem: solidarity
    quip: United we stand. Management took the chairs.
    colour: red
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: multiply, amount: 2, stats: [resistance], who: [Group]}

  - name: Tax Reform
    emblem: tax-reform
    quip: The form is now one line long. It says "Send it."
    colour: red
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: defence, amount: 10, target: [I.R.S.]}
          - {effect: tax_everyone, who: [I.R.S.]}
      - when: [start]
        automatic: true
        does:
          - {effect: draw, amount: 1, provided: [your I.R.S.]}

  - name: Bigger Business
    emblem: bigger-business
    quip: Too big to fail, too tall to hear you.
    colour: yellow
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: add, amount: 2, stats: [power], who: [Corporate, Conservative]}
          - {effect: add, amount: 1, stats: [power], who: [Corporate Conservative], further: true}

  - name: Don't Forget to Smash the State
    emblem: dont-forget-to-smash-the-state
    quip: 'Also: milk, eggs, and renew the parking permit.'
    colour: yellow
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: add, amount: -3, stats: [power], who: [Government]}
          - {effect: add, amount: -2, stats: [power], who: [non-Government Straight]}

  - name: Law and Order
    emblem: law-and-order
    quip: Law is in stock. Order ships in six to eight weeks.
    colour: yellow
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: add, amount: 2, stats: [power], who: [Conservative, Straight]}
          - {effect: add, amount: 1, stats: [power], who: [Conservative Straight], further: true}

  - name: Military-Industrial Complex
    emblem: military-industrial-complex
    quip: Peace would be terrible for the fourth quarter.
    colour: yellow
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: gain, who: [Corporate], traits: [Government], except_goals: true}

  - name: World War 3
    emblem: world-war-3
    quip: The studio insisted on a trilogy.
    colour: yellow
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - effect: multiply
            amount: 3
            stats: [power]
            who: [leader Nation]
            use: attacking
            attacks: [destroy]
            target: [Nation]
      - when: [succeeded]
        attacks: [destroy]
        leader: [Nation]
        target: [Nation]
        automatic: true
        does:
          - {effect: token, who: [chosen]}
          - {effect: draw, amount: 1}
      - when: [failed]
        attacks: [destroy]
        leader: [Nation]
        target: [Nation]
        automatic: true
        does:
          - {effect: destroy, who: [chosen], side: oppose}

  - name: Blood, Toil, Tears and Sweat
    emblem: blood-toil-tears-and-sweat
    quip: The benefits package, in full.
    plays:
      - when: [any]
        among: [table]
        pick: [NWO Plot]
        cost: [{pay: power, amount: 4, who: [Media]}]
        does:
          - {effect: discard, who: [chosen]}

  - name: Sweeping Reforms
    emblem: sweeping-reforms
    quip: 'Phase one: a considerably larger rug.'
    plays:
      - when: [any]
        cost: [{pay: power, amount: 6, who: [Media]}]
        does:
          - {effect: discard, who: [NWO Plot]}
      - when: [any]
        limit: turn
        rival: true
        does:
          - {effect: collect, amount: 6, who: [Media]}
          - {effect: discard, who: [NWO Plot]}
