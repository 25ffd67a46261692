plots:
  - name: Let's Get Organized
    emblem: lets-get-organized
    quip: 'Item one: find the list.'
    one_per: group
    plays:
      - when: [turn]
        pick: [your]
        cost: [{pay: action, who: [chosen, overseer]}]
        lasts: linked
        does:
          - {effect: add_arrow, who: [chosen]}

  - name: Let's Get REALLY Organized
    emblem: lets-get-really-organized
    quip: The label maker now has a label.
    plays:
      - when: [turn]
        pick: [your]
        cost: [{pay: action, who: [chosen, overseer]}]
        lasts: linked
        does:
          - {effect: all_arrows, who: [chosen]}

  - name: Reorganization
    emblem: reorganization
    quip: Same people, new boxes, one fewer chair.
    plays:
      - when: [turn]
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: rearrange}

  - name: Power Grab
    emblem: power-grab
    quip: It was just lying there, barely governed.
    plays:
      - when: [takeover]
        does:
          - {effect: second_takeover}

  - name: The Stars Are Right
    emblem: stars-are-right
    quip: Ancient evil is a Capricorn, and today looks promising.
    plays:
      - when: [turn]
        among: [hand]
        pick: [Resource]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: power, amount: 4, who: [Magic]}]
        does:
          - {effect: take_over}
