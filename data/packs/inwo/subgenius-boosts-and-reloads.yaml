plots:
  - name: Devival
    emblem: devival
    quip: Be saved tonight, or triple your sins back.
    set: subgenius
    plays:
      - when: [action]
        pick: [your acting SubGenius]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target SubGenius]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: Bathtub Meditation
    printed_name: Excremeditation
    emblem: bathtub-meditation
    quip: Enlightenment comes shortly after the fingers wrinkle.
    set: subgenius
    plays:
      - when: [any]
        pick: [your tokenless SubGenius]
        within: 5
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: token, who: [chosen]}

  - name: The 13th Apostle
    emblem: the-13th-apostle
    quip: Missed the group portrait. He was parking the donkey.
    set: subgenius
    plays:
      - when: [any]
        pick: [your tokenless Personality]
        within: 5
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: token, who: [chosen]}
