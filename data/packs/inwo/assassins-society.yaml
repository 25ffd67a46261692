illuminati:
  - name: Society of Assassins
    emblem: society-of-assassins
    quip: Membership is for life, which keeps the fees low.
    set: assassins
    power: 7
    global: 7
    abilities:
      - {effect: go_global, who: [your Fanatic]}
      - {effect: unite, who: [your Fanatic], traits: [Fanatic], optional: true}
    goals:
      - {kind: count, double: [Secret], unrivalled: true}
    forms:
      - switch: lone_powers
        goals:
          - {kind: count, double: [Secret, Fanatic]}

groups:
  - name: Science Alarmists
    emblem: science-alarmists
    quip: New study finds that new studies may be harmful.
    set: assassins
    power: 1
    resistance: 4
    attributes: [Green, Science]
    arrows: [right]
    tags: [Organization]
    plays:
      - when: [rival_takeover]
        subject: [Science, Green]
        does:
          - {effect: undo_takeover}
