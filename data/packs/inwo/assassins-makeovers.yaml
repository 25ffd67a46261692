plots:
  - name: Frankenfood
    emblem: frankenfood
    quip: The tomato is perfectly safe. Ask it yourself.
    set: assassins
    tags: [Makeover]
    plays:
      - when: [any]
        pick: [your Place]
        cost: [{pay: action, who: [Science]}]
        lasts: linked
        does:
          - {effect: realign, who: [chosen], further: true}
      - when: [any]
        granted: true
        does:
          - {effect: unlink}
      - when: [any]
        granted: true
        cost: [{pay: power, amount: 6, who: [Science]}]
        communal: true
        rival: true
        does:
          - {effect: unlink}

  - name: Pizza for the Secret Meeting
    emblem: pizza-for-the-secret-meeting
    quip: Twelve large for the Hidden Masters? Round the back, past the sign.
    set: assassins
    plays:
      - when: [any]
        among: [play, hand, played]
        pick: [Secret]
        lasts: turn
        does:
          - {effect: lose, who: [chosen], traits: [Secret]}

  - name: Secret Master
    emblem: secret-master
    quip: Nobody has heard of him. He has people for that.
    set: assassins
    tags: [Makeover]
    plays:
      - when: [any]
        pick: [your inner Personality]
        lasts: linked
        does:
          - {effect: recast, who: [chosen]}
          - {effect: immune, attacks: [control], target: [chosen]}
          - {effect: immune, attacks: [destroy, disaster, instant], target: [chosen], unless: [controlled Illuminati]}
          - {effect: defence, amount: 20, attacks: [assassination], target: [chosen]}

  - name: Strange Bedfellows
    emblem: strange-bedfellows
    quip: United by a common enemy and a single blanket.
    set: assassins
    plays:
      - when: [any]
        pick: [your]
        lasts: action
        does:
          - {effect: flip, who: [chosen], optional: true, except_goals: true}
      - when: [start]
        pick: [your]
        lasts: token_step
        rival: true
        does:
          - {effect: flip, who: [chosen], optional: true, except_goals: true}

  - name: Sufficiently Advanced Technology
    emblem: sufficiently-advanced-technology
    quip: Have you tried turning the wand off and on again?
    set: assassins
    plays:
      - when: [any]
        pick: [your Science]
        lasts: linked
        does:
          - {effect: gain, who: [Science chosen], traits: [Magic]}
      - when: [any]
        pick: [your Magic]
        lasts: linked
        does:
          - {effect: gain, who: [Magic chosen], traits: [Science]}

  - name: The Monday Flu
    printed_name: The Irish Flu
    emblem: the-monday-flu
    quip: Symptoms include a brave little cough on the telephone.
    set: assassins
    plays:
      - when: [any]
        pick: [Personality]
        lasts: linked
        rival: true
        does:
          - {effect: idle, who: [chosen]}
          - {effect: spread, like: [Center for Disease Control]}
