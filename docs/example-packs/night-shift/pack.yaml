# yaml-language-server: $schema=../../schemas/classic-pack.schema.json
name: Night Shift
base: second

groups:
  - name: Night Librarians
    quip: They know what you borrowed.
    power: 2
    resistance: 4
    income: 1
    alignments: [Weird]
    arrows: [left, ahead]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 2, alignments: [Weird]}

changes:
  - {name: Airlines, income: 3}

remove: [Hipsters]
