resources:
  - name: The True Pipe
    emblem: the-true-pipe
    quip: This, for once, is a pipe.
    set: subgenius
    tags: [Unique, Artifact]
    abilities:
      - {effect: add, amount: 2, stats: [power, global], who: [your Illuminati], instead_of: [other Resource]}

  - name: Three-Fisted Tales of "Bob"
    emblem: three-fisted-tales-of-bob
    quip: On the one hand, gripping. On the other two, likewise.
    set: subgenius
    tags: [Unique, Artifact]
    link: [your SubGenius Place]
    abilities:
      - {effect: add, amount: 2, stats: [power], who: [linked]}
      - {effect: go_global, who: [linked]}

  - name: Martyr Meter
    emblem: martyr-meter
    quip: Your suffering is important to us. Please insert another coin.
    set: subgenius
    tags: [Unique, Gadget]
    abilities:
      - {effect: exempt, who: [Wandering Soothsayers]}
    plays:
      - when: [tokens]
        limit: turn
        pick: [your Personality]
        does:
          - {effect: token, who: [chosen]}

  - name: Sacred Stencil
    emblem: sacred-stencil
    quip: The one true image, in as many copies as you have paint for.
    set: subgenius
    tags: [Unique, Artifact]
    abilities:
      - {effect: defence, amount: 5, attacks: [destroy, disaster, assassination, instant], target: [your]}
