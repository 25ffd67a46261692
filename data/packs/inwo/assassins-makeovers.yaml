plots:
  - name: Pizza for the Secret Meeting
    quip: Twelve large for the Hidden Masters? Round the back, past the sign.
    set: assassins
    plays:
      - when: [any]
        among: [play, hand, played]
        pick: [Secret]
        lasts: turn
        does:
          - {effect: lose, who: [chosen], traits: [Secret]}

  - name: Sufficiently Advanced Technology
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
