plots:
  - name: End of the World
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
