plots:
  - name: Bodyguard
    emblem: bodyguard
    quip: Will stand between you and anything but paperwork.
    plays:
      - when: [rolled]
        outcome: succeeding
        attacks: [assassination]
        pick: [target]
        lasts: linked
        does:
          - {effect: foil}
          - {effect: defence, amount: 6, attacks: [destroy, assassination], target: [chosen]}
      - when: [rolled]
        outcome: failing
        attacks: [assassination]
        pick: [target]
        lasts: linked
        does:
          - {effect: defence, amount: 6, attacks: [destroy, assassination], target: [chosen]}

  - name: Mistaken Identity
    emblem: mistaken-identity
    quip: You want the other shadowy mastermind. Next door.
    plays:
      - when: [rolled]
        outcome: succeeding
        attacks: [assassination]
        does:
          - {effect: foil}

  - name: Talisman of Ahrimanes
    emblem: talisman-of-ahrimanes
    quip: Wards off all evil. Not dishwasher safe.
    one_per: table
    plays:
      - when: [rolled]
        outcome: succeeding
        attacks: [assassination]
        pick: [target]
        lasts: linked
        does:
          - {effect: foil}
          - {effect: defence, amount: 2, attacks: [destroy], target: [chosen]}
          - {effect: defence, amount: 10, attacks: [assassination], target: [chosen]}
      - when: [rolled]
        outcome: failing
        attacks: [assassination]
        pick: [target]
        lasts: linked
        does:
          - {effect: defence, amount: 2, attacks: [destroy], target: [chosen]}
          - {effect: defence, amount: 10, attacks: [assassination], target: [chosen]}

  - name: Read My Lips
    emblem: read-my-lips
    quip: The promise was accurate at the time of applause.
    plays:
      - when: [rolled]
        outcome: succeeding
        target: [your Personality]
        does:
          - {effect: foil}

  - name: Cover-Up
    emblem: cover-up
    quip: The rug has always been that shape.
    plays:
      - when: [rolled]
        outcome: succeeding
        attacks: [control, destroy, disaster, assassination, instant]
        target: [Secret]
        cost: [{pay: action, who: [Illuminati, bystander Secret]}]
        does:
          - {effect: foil}
      - when: [announced]
        subject: [hostile Exposed!]
        rival: true
        does:
          - {effect: cancel_plot}

  - name: Head in a Jar
    emblem: head-in-a-jar
    quip: Staying on in an advisory capacity. Keep refrigerated.
    plays:
      - when: [rolled]
        outcome: succeeding
        attacks: [assassination]
        target: [your Personality]
        pick: [target]
        lasts: linked
        does:
          - {effect: foil}
          - {effect: seal_arrows, who: [chosen]}
          - {effect: defence, amount: 10, attacks: [assassination], target: [chosen]}

  - name: Air Magic
    emblem: air-magic
    quip: Summoned from a single press conference.
    plays:
      - when: [attack]
        attacks: [disaster]
        unless: [Earthquake, Volcano]
        cost: [{pay: action, who: [Magic]}]
        or_cost: [{pay: top_plot}]
        lasts: attack
        does:
          - effect: multiply
            amount: 3
            stats: [power]
            who: [target]
            use: defence
            attacks: [disaster]

  - name: Early Warning
    emblem: early-warning
    quip: The memo was filed under Later.
    plays:
      - when: [attack]
        attacks: [disaster]
        lasts: attack
        does:
          - {effect: defence, amount: 10, attacks: [disaster]}

  - name: Earth Magic
    emblem: earth-magic
    quip: Moves mountains, subject to planning permission.
    plays:
      - when: [attack]
        attacks: [disaster]
        lasts: attack
        does:
          - {effect: admit, who: [Magic], side: oppose, attacks: [disaster]}

  - name: Volunteer Aid
    emblem: volunteer-aid
    quip: Arrived three weeks before the official clipboard.
    plays:
      - when: [attack]
        attacks: [disaster]
        lasts: attack
        does:
          - {effect: defence, amount: 6, attacks: [disaster]}
          - {effect: relieve_later, who: [target]}
