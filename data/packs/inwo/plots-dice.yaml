plots:
  - name: Bribery
    emblem: bribery
    quip: I believe you dropped this suitcase, Senator.
    plays:
      - when: [rolled]
        cost: [{pay: all_tokens, who: [Illuminati]}]
        does:
          - {effect: set_roll, amount: 2}

  - name: Murphy's Law
    emblem: murphys-law
    quip: The only law that has never needed enforcing.
    plays:
      - when: [rolled]
        cost: [{pay: all_tokens, who: [Illuminati]}]
        does:
          - {effect: set_roll, amount: 12}

  - name: Computer Virus
    emblem: computer-virus
    quip: The only software that installed on the first try.
    tags: [Computing]
    plays:
      - when: [rolled]
        cost: [{pay: action, who: [Science, Space, Computer]}]
        does:
          - {effect: shift_roll, amount: 2}

  - name: Fnord!
    emblem: fnord
    quip: There is no word on this card. Why so nervous?
    plays:
      - when: [rolled]
        outcome: own
        cost: [{pay: top_group, face_up: true}]
        or_cost: [{pay: group_card, amount: 2}]
        does:
          - {effect: reroll}

  - name: Time Warp
    emblem: time-warp
    quip: You enjoyed this card next Thursday.
    plays:
      - when: [rolled]
        attacks: [control, destroy, disaster, assassination, instant]
        outcome: hostile
        does:
          - {effect: reroll}
          - {effect: reward, deck: groups}

  - name: Mothers' March
    emblem: mothers-march
    quip: They are not angry. They are just disappointed.
    plays:
      - when: [rolled]
        outcome: succeeding
        attacks: [destroy, disaster, assassination, instant]
        cost: [{pay: action, who: [Power 3+, Illuminati]}]
        lasts: attack
        does:
          - {effect: defence, amount: 4, attacks: [destroy, disaster, assassination, instant]}
          - {effect: reroll}

  - name: The Second Bullet
    emblem: second-bullet
    quip: Every good plan has a spare.
    plays:
      - when: [rolled]
        outcome: failing
        attacks: [destroy]
        leader: [your, your Illuminati]
        lasts: attack
        does:
          - {effect: join_late, who: [your, your Illuminati], side: aid}
