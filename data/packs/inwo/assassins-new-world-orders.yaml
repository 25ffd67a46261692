tags: [Flooded]
plots:
  - name: End of the World
    emblem: end-of-the-world
    quip: Everything must go.
    set: assassins
    colour: yellow
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: add, amount: 2, stats: [power], who: [Church, Fanatic]}
          - {effect: add, amount: 1, stats: [power], who: [Church Fanatic], further: true}
          - {effect: add, amount: -2, stats: [power], who: [Corporate, Government]}

  - name: Global Warming
    emblem: global-warming
    quip: Every home a beach home, by and by.
    set: assassins
    colour: blue
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: gain, who: [non-Coastal non-Space Place], traits: [Coastal, Flooded]}
          - {effect: add, amount: -2, margin: 1, stats: [power], who: [non-Flooded Coastal Place]}
          - {effect: add, amount: 2, stats: [power], who: [Green]}

  - name: Visualize Whirled Peas
    emblem: visualize-whirled-peas
    quip: 'All we are saying is: give the blender a chance.'
    set: assassins
    colour: yellow
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: unite, traits: [Fanatic]}
          - {effect: add, amount: 2, stats: [power], who: [non-Weird Fanatic]}

  - name: Watermelons
    emblem: watermelons
    quip: Green outside, red inside, and full of seeds of discontent.
    set: assassins
    colour: blue
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: gain, who: [Green], traits: [Communist]}
          - {effect: gain, who: [Communist], traits: [Green]}
      - when: [any]
        pick: [Green, Communist]
        lasts: linked
        does:
          - {effect: gain, who: [chosen], traits: [Green, Communist]}
          - {effect: lose, who: [self], traits: [NWO]}
