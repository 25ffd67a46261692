plots:
  - name: Assertiveness Training
    emblem: assertiveness-training
    quip: Graduates are expected to demand a refund.
    tags: [Makeover]
    plays:
      - when: [any]
        pick: [Group]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: resistance, who: [Violent], doubled_by: Peaceful}]
        lasts: linked
        does:
          - {effect: gain, who: [chosen], traits: [Violent]}

  - name: Fundie Money
    emblem: fundie-money
    quip: The check has cleared, and so has the agenda.
    tags: [Makeover]
    plays:
      - when: [any]
        pick: [Group]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: resistance, who: [Conservative], doubled_by: Liberal}]
        lasts: linked
        does:
          - {effect: gain, who: [chosen], traits: [Conservative]}

  - name: Jake Day
    emblem: jake-day
    quip: Nine hundred letters, all about the same turnip.
    tags: [Makeover]
    plays:
      - when: [any]
        pick: [Group]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: resistance, who: [Weird], doubled_by: Straight}]
        lasts: linked
        does:
          - {effect: gain, who: [chosen], traits: [Weird]}

  - name: Kinder and Gentler
    emblem: kinder-and-gentler
    quip: The iron fist now comes with a mitten.
    tags: [Makeover]
    plays:
      - when: [any]
        pick: [Group]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: resistance, who: [Peaceful], doubled_by: Violent}]
        lasts: linked
        does:
          - {effect: gain, who: [chosen], traits: [Peaceful]}

  - name: Liberal Agenda
    emblem: liberal-agenda
    quip: 'Item one: a listening session about the order of the items.'
    tags: [Makeover]
    plays:
      - when: [any]
        pick: [Group]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: resistance, who: [Liberal], doubled_by: Conservative}]
        lasts: linked
        does:
          - {effect: gain, who: [chosen], traits: [Liberal]}

  - name: Nationalization
    emblem: nationalization
    quip: Under new management. Please take a number.
    tags: [Makeover]
    plays:
      - when: [any]
        pick: [Group]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: resistance, who: [Government], doubled_by: Corporate}]
        lasts: linked
        does:
          - {effect: gain, who: [chosen], traits: [Government]}

  - name: Power Corrupts
    emblem: power-corrupts
    quip: Early trials were promising, so we raised the dose.
    tags: [Makeover]
    plays:
      - when: [any]
        pick: [Group]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: resistance, who: [Criminal]}]
        lasts: linked
        does:
          - {effect: gain, who: [chosen], traits: [Criminal]}

  - name: Privatization
    emblem: privatization
    quip: You used to own it. Now you can subscribe.
    tags: [Makeover]
    plays:
      - when: [any]
        pick: [Group]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: resistance, who: [Corporate], doubled_by: Government}]
        lasts: linked
        does:
          - {effect: detach, who: [Dictatorship Plot]}
          - {effect: gain, who: [chosen], traits: [Corporate]}

  - name: Straighten Up
    emblem: straighten-up
    quip: Your personality will be returned to you upon retirement.
    tags: [Makeover]
    plays:
      - when: [any]
        pick: [Group]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: resistance, who: [Straight], doubled_by: Weird}]
        lasts: linked
        does:
          - {effect: gain, who: [chosen], traits: [Straight]}

  - name: Rewriting History
    emblem: rewriting-history
    quip: The past is now available in a revised edition.
    plays:
      - when: [any]
        among: [pile]
        pick: [Group]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: power, amount: 8, who: [Media]}]
        lasts: for_good
        does:
          - {effect: realign, who: [chosen]}
