groups:
  - name: Drs. for "Bob"
    set: subgenius
    emblem: drs-for-bob
    quip: Take two power chords and call them in the morning.
    power: 2
    resistance: 4
    alignments: [Weird]
    attributes: [SubGenius]
    tags: [Organization]
    arrows: [ahead, right]
    abilities:
      - {effect: defence, like: [self], target: [your SubGenius]}

  - name: Saint Motormouth
    printed_name: St. Janor Hypercleats
    set: subgenius
    emblem: saint-motormouth
    quip: He paused for breath once. Scholars dispute the date.
    power: 2
    resistance: 1
    alignments: [Weird]
    attributes: [Magic, SubGenius]
    tags: [Personality, Male]
    arrows: [right]
    abilities:
      - {effect: steady, attacks: [control, destroy, disaster, assassination, instant], attacker: [self]}
      - {effect: uncover, who: [self], target: [Secret]}
      - {effect: admit, who: [self], side: aid, target: [Secret]}
    plays:
      - when: [rolled]
        automatic: true
        attacks: [control, destroy, disaster, assassination, instant]
        attacker: [self]
        does:
          - {effect: set_roll, amount: 12, rolls: [2], drawback: true}
          - {effect: strip, amount: 1, who: [your Illuminati], rolls: [2], drawback: true}

resources:
  - name: The Babble Engine
    printed_name: Janor Device
    set: subgenius
    emblem: the-babble-engine
    quip: It talks until the dice see its point of view.
    tags: [Unique, Gadget]
    plays:
      - when: [rolled]
        outcome: own
        limit: roll
        does:
          - {effect: shift_roll, amount: 1}
      - when: [rolled]
        automatic: true
        does:
          - {effect: pass_on, rolls: [11, 12], drawback: true}
          - {effect: end_turn, whose: own, rolls: [11, 12], drawback: true}
