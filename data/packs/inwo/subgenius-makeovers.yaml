tags: [OverMan]
plots:
  - name: '13013'
    emblem: '13013'
    quip: It means the same backwards, give or take.
    set: subgenius
    tags: [Makeover]
    one_per: player
    plays:
      - when: [any]
        pick: [your SubGenius]
        holds: [SubGenius]
        cost: [{pay: action, who: [chosen]}]
        lasts: linked
        does:
          - {effect: raise, amount: 6, stats: [power], who: [chosen]}

  - name: Attitude Mutation
    emblem: attitude-mutation
    quip: I have always believed this, since about noon.
    set: subgenius
    plays:
      - when: [any]
        limit: turn
        pick: [your inner]
        lasts: turn
        does:
          - {effect: realign, who: [chosen]}
      - when: [any]
        limit: turn
        pick: [your]
        cost: [{pay: action, who: [Group overseer]}]
        lasts: turn
        does:
          - {effect: realign, who: [chosen]}

  - name: Fake Healing
    emblem: fake-healing
    quip: Rise, and walk to the gift shop.
    set: subgenius
    plays:
      - when: [turn]
        among: [hand, uncontrolled]
        pick: [Group]
        lasts: turn
        does:
          - {effect: set, amount: 0, stats: [resistance], who: [chosen]}

  - name: False OverMan
    emblem: false-overman
    quip: The forehead is a clip-on.
    set: subgenius
    tags: [Makeover]
    plays:
      - when: [calm]
        pick: [non-OverMan Personality]
        lasts: linked
        does:
          - {effect: raise, amount: 3, stats: [power], who: [chosen]}
          - {effect: gain, who: [chosen], traits: [Violent, Straight, OverMan]}

  - name: Head Launching
    emblem: head-launching
    quip: One way to get ahead in the world. Fore!
    set: subgenius
    plays:
      - when: [any]
        pick: [your]
        cost: [{pay: action, who: [chosen]}, {pay: plot, amount: 2}]
        lasts: linked
        does:
          - {effect: go_global, who: [chosen]}

  - name: Creeping Normality
    printed_name: Mediocretinism
    emblem: creeping-normality
    quip: It starts with one beige cardigan.
    set: subgenius
    plays:
      - when: [any]
        among: [play, hand, played]
        pick: [SubGenius]
        lasts: turn
        does:
          - {effect: lose, who: [chosen], traits: [SubGenius]}

  - name: Nental Ife
    emblem: nental-ife
    quip: Your other self has been doing rather better than you.
    set: subgenius
    plays:
      - when: [any]
        pick: [your SubGenius Personality]
        holds: [SubGenius]
        cost: [{pay: action, who: [chosen]}]
        lasts: linked
        does:
          - {effect: go_global, who: [chosen]}

  - name: OverMan
    emblem: overman
    quip: The next step in evolution. Mind the ceiling.
    set: subgenius
    tags: [Makeover]
    plays:
      - when: [calm]
        pick: [non-OverMan Personality]
        lasts: linked
        does:
          - {effect: raise, amount: 3, stats: [power], who: [chosen]}
          - {effect: raise, amount: 3, stats: [global], who: [chosen]}
          - {effect: gain, who: [chosen], traits: [OverMan]}
