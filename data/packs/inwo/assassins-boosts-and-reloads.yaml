plots:
  - name: Crusade
    emblem: crusade
    quip: See the world, and disagree with it in person.
    set: assassins
    plays:
      - when: [action]
        pick: [your acting Church]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Church]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: Dolphins
    emblem: dolphins
    quip: They are not smiling. They are waiting.
    set: assassins
    plays:
      - when: [any]
        pick: [your tokenless Green]
        within: 5
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: token, who: [chosen]}

  - name: May Day
    emblem: may-day
    quip: The workers celebrate their day off by marching for nine hours.
    set: assassins
    plays:
      - when: [any]
        pick: [your tokenless Communist]
        within: 5
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: token, who: [chosen]}

  - name: Witch Hunt
    emblem: witch-hunt-assassins
    quip: No witches yet, which shows how cunning they are.
    set: assassins
    plays:
      - when: [any]
        pick: [your tokenless Church]
        within: 5
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: token, who: [chosen]}
