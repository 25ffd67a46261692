plots:
  - name: Clone
    emblem: clone
    quip: He is beside himself about the whole affair.
    tags: [Unshared]
    plays:
      - when: [turn]
        among: [hand]
        pick: [killed revivable Personality]
        does:
          - {effect: revive}
          - {effect: take_over, provided: [your Clone Arrangers]}

  - name: Impostor
    emblem: impostor
    quip: Colleagues grew suspicious when the work improved.
    tags: [Unshared]
    plays:
      - when: [turn]
        among: [hand]
        pick: [killed revivable Personality]
        cost: [{pay: action, who: [kindred]}]
        does:
          - {effect: revive}
          - {effect: take_over}

  - name: Counter-Revolution
    emblem: counter-revolution
    quip: Please return the government to its upright position.
    tags: [Unshared]
    plays:
      - when: [turn]
        among: [hand]
        pick: [revivable Nation]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: power, amount: 10, who: [Government]}]
        does:
          - {effect: revive}

  - name: Media Blitz
    emblem: media-blitz
    quip: You have always loved us. Details at eleven.
    tags: [Unshared]
    plays:
      - when: [turn]
        among: [hand]
        pick: [unkilled revivable]
        cost: [{pay: action, who: [Media]}]
        does:
          - {effect: revive}
