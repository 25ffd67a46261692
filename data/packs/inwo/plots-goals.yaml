plots:
  - name: Kill for Peace!
    emblem: kill-for-peace
    quip: The dove has run out of olive branches and patience.
    tags: [Goal]
    goals:
      - {kind: pairs, victims: [Violent], who: [Peaceful]}

  - name: Let Them Eat Cake!
    emblem: let-them-eat-cake
    quip: Bread shortage solved, reports the Ministry of Dessert.
    tags: [Goal]
    goals:
      - {kind: pairs, victims: [Liberal], who: [Conservative]}

  - name: Power to the People
    emblem: power-to-the-people
    quip: Batteries not included.
    tags: [Goal]
    goals:
      - {kind: pairs, victims: [Conservative], who: [Liberal]}

  - name: The Hand of Madness
    emblem: hand-of-madness
    quip: The left hand knows what it is doing. That is the worry.
    tags: [Goal]
    goals:
      - {kind: pairs, victims: [Peaceful], who: [Violent]}

  - name: Up Against the Wall!
    emblem: up-against-the-wall
    quip: The revolution regrets that the wall is fully booked.
    tags: [Goal]
    goals:
      - {kind: pairs, victims: [Government], who: [Violent]}

  - name: Criminal Overlords
    emblem: criminal-overlords
    quip: Crime does not pay. It collects.
    tags: [Goal]
    goals:
      - {kind: count, double: [Violent Criminal]}

  - name: Hail Eris!
    emblem: hail-eris
    quip: All is going according to no plan whatsoever.
    tags: [Goal]
    goals:
      - {kind: count, double: [Weird Power 3+]}

  - name: The Corporate Masters
    emblem: corporate-masters
    quip: No strings attached. These are lanyards.
    tags: [Goal]
    goals:
      - {kind: count, double: [Corporate Power 4+]}

  - name: Fratricide
    emblem: fratricide
    quip: The brotherhood is pleased to announce a vacancy.
    tags: [Goal]
    goals:
      - {kind: rivals, amount: 2}

  - name: Power for its Own Sake
    emblem: power-for-its-own-sake
    quip: We will think of something to do with it later.
    tags: [Goal]
    goals:
      - {kind: power, amount: 50}
    forms:
      - switch: goal_discounts
        goals:
          - {kind: power, amount: 50, discount: 4}
