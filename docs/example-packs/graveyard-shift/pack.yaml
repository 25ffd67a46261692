# yaml-language-server: $schema=../../schemas/inwo-pack.schema.json
name: Graveyard Shift
base: inwo

groups:
  - name: Lighthouse Keepers
    quip: They have been signalling to somebody.
    power: 2
    resistance: 5
    alignments: [Weird]
    attributes: [Coastal]
    tags: [Organization]
    arrows: [ahead]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [control], leader: [self], target: [Coastal]}

plots:
  - name: Strong Coffee
    emblem: coffee-shops
    quip: Nobody has blinked since Tuesday.
    plays:
      - when: [any]
        pick: [your Group]
        lasts: turn
        does:
          - {effect: add, amount: 2, stats: [power], who: [chosen]}

changes:
  - {name: Texas, resistance: 12}
