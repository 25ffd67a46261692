groups:
  - name: '"Bobbies"'
    emblem: bobbies
    quip: They bought the T-shirt, and would like to explain it to you.
    set: subgenius
    power: 1
    resistance: 0
    alignments: [Straight, Fanatic]
    tags: [Organization]
    abilities:
      - {effect: foist, who: [self], drawback: true}
      - {effect: uncounted, who: [self], drawback: true}
      - {effect: raise_goal, amount: 1, who: [your Illuminati], drawback: true}

  - name: Citizens for Normalcy
    emblem: citizens-for-normalcy
    quip: They meet nightly to measure the neighbours' hedges.
    set: subgenius
    power: 2
    resistance: 2
    alignments: [Straight, Conservative, Fanatic]
    arrows: [left]
    tags: [Organization]
    abilities:
      - {effect: no_master, who: [self], like: [Weird, SubGenius, Discordian Society, Church of the SubGenius]}
    plays:
      - when: [announced]
        subject: [Plot]
        cost: [{pay: action, who: [self]}, {pay: action, who: [Illuminati]}]
        does:
          - {effect: cancel_plot}

  - name: Dallas Catacombs
    emblem: dallas-catacombs
    quip: Everything is bigger under Texas.
    set: subgenius
    power: 1
    resistance: 6
    attributes: [SubGenius]
    arrows: [right]
    tags: [Place]
    abilities:
      - {effect: any_side, like: [your]}
    plays:
      - when: [any]
        pick: [your]
        does:
          - {effect: move, like: [overseer]}

  - name: NHGH
    emblem: nhgh
    quip: Spell it for the barista. Go on.
    set: subgenius
    power: 5
    global: 3
    resistance: 2
    alignments: [Criminal]
    arrows: [ahead]
    tags: [Personality]
    abilities:
      - {effect: immune, attacks: [destroy, disaster, assassination, instant], target: [self]}
      - {effect: no_master, who: [self], like: [Group, Illuminati], unless: ['The Anti"Bob"'], drawback: true}
    plays:
      - when: [attack]
        from_hand: true
        attacks: [destroy]
        target: [hostile controlled]
        rival: true
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 5}
          - {effect: foist, who: [self]}
    forms:
      - switch: one_big_deck
        abilities:
          - {effect: immune, attacks: [destroy, disaster, assassination, instant], target: [self]}
          - {effect: no_master, who: [self], like: [Group, Illuminati], unless: ['The Anti"Bob"'], drawback: true}
          - {effect: attack_bonus, amount: 5, attacks: [destroy], source: uncontrolled, wholly: true}

  - name: Secret FisTemple
    emblem: secret-fistemple
    quip: Second door past the sign that says there is no temple.
    set: subgenius
    power: 2
    resistance: 4
    attributes: [Secret, SubGenius, Church]
    arrows: [left, ahead, right]
    tags: [Organization]
    abilities:
      - {effect: gain, who: [puppet], traits: [SubGenius]}
      - {effect: recast, who: [self], like: [master]}
      - {effect: no_master, who: [non-Personality], like: [self], drawback: true}
    plays:
      - when: [any]
        pick: [tokenless master, printed tokenless SubGenius puppet]
        does:
          - {effect: token, who: [chosen], like: [self]}

  - name: Xists
    emblem: xists
    quip: Due at seven sharp on a July morning. Year to be confirmed.
    set: subgenius
    power: 5
    global: 5
    resistance: 5
    attributes: [Space]
    arrows: [left, ahead, right]
    tags: [Organization]
    abilities:
      - {effect: reprieve, who: [self], to: hand}
    forms:
      - switch: one_big_deck
        abilities:
          - {effect: reprieve, who: [self], to: uncontrolled}

  - name: Yetis
    emblem: yetis
    quip: Perfectly in focus. They are just blurry people.
    set: subgenius
    power: 2
    global: 2
    resistance: 3
    alignments: [Peaceful]
    attributes: [Green]
    arrows: [left, right]
    tags: [Organization]
    abilities:
      - {effect: any_side, who: [self]}

plots:
  - name: Arise!
    emblem: arise
    quip: Rock bottom was the plan all along.
    set: subgenius
    tags: [Goal]
    goals:
      - {kind: undone}

  - name: Cast Out False Prophets!
    emblem: cast-out-false-prophets
    quip: You can tell them by how closely they agree with us.
    set: subgenius
    tags: [Goal]
    goals:
      - {kind: rivals, amount: 1, faction: true}
    plays:
      - when: [attack]
        attacks: [destroy]
        target: [False Prophets]
        rival: true
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 10}
      - when: [attack]
        attacks: [destroy]
        master: [False Prophets]
        rival: true
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 10}
      - when: [attack]
        attacks: [destroy]
        pick: [False Prophets]
        rival: true
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 10, attacks: [destroy], target: [overseer]}

  - name: Comet Hail-Bob
    emblem: comet-hail-bob
    quip: Welcome to the organization! Please do not look up.
    set: subgenius
    plays:
      - when: [entered]
        subject: [hostile destructible]
        rival: true
        limit: game
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: action, amount: 2, who: [Church]}]
        does:
          - {effect: destroy, who: [chosen]}

  - name: Rant!
    emblem: rant
    quip: They joined in the third hour, hoping that it would end.
    set: subgenius
    plays:
      - when: [turn]
        among: [hand, uncontrolled]
        pick: [Group, Resource]
        cost: [{pay: action, who: [roomy Personality]}]
        does:
          - {effect: take_over}
          - {effect: end_turn, drawback: true}

  - name: Robo "Bob"
    emblem: robo-bob
    quip: The same grin, now with a five-year battery.
    set: subgenius
    one_per: player
    plays:
      - when: [turn]
        pick: [your SubGenius Place]
        cost: [{pay: action, who: [chosen]}]
        lasts: linked
        does:
          - {effect: no_master, who: [chosen], like: [hostile, hostile Illuminati], rival: true}
          - {effect: immune, attacks: [control], target: [chosen]}
          - {effect: defence, amount: 5, attacks: [destroy], target: [chosen]}

  - name: Saint of Sales
    emblem: saint-of-sales
    quip: Three miracles, or two with the extended warranty.
    set: subgenius
    plays:
      - when: [turn]
        among: [hand, uncontrolled]
        pick: [Resource]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: power, amount: 4, who: [SubGenius]}]
        does:
          - {effect: take_over}

  - name: Schizm
    emblem: schizm
    quip: It began as a disagreement about the spelling.
    set: subgenius
    plays:
      - when: [attack]
        attacks: [control, destroy, disaster, assassination, instant]
        target: [hostile controlled]
        rival: true
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 10, attacks: [control, destroy, disaster, assassination, instant]}
          - {effect: reprieve, who: [target], wholly: true}
      - when: [turn]
        pick: [hostile]
        rival: true
        lasts: next_attack
        does:
          - {effect: attack_bonus, amount: 10, attacks: [control, destroy, disaster, assassination, instant], target: [chosen]}
          - {effect: reprieve, who: [chosen], wholly: true}
    forms:
      - switch: one_big_deck
        plays:
          - when: [attack]
            attacks: [control, destroy, disaster, assassination, instant]
            target: [hostile controlled]
            rival: true
            lasts: attack
            does:
              - {effect: attack_bonus, amount: 10, attacks: [control, destroy, disaster, assassination, instant]}
              - {effect: reprieve, who: [target], wholly: true, to: uncontrolled, further: true}
          - when: [turn]
            pick: [hostile]
            rival: true
            lasts: next_attack
            does:
              - {effect: attack_bonus, amount: 10, attacks: [control, destroy, disaster, assassination, instant], target: [chosen]}
              - {effect: reprieve, who: [chosen], wholly: true, to: uncontrolled, further: true}

  - name: You'd Pay to Know What You Really Think!
    emblem: youd-pay-to-know-what
    quip: No refunds if it turns out to be lunch.
    set: subgenius
    plays:
      - when: [calm]
        pick: [your]
        does:
          - {effect: replace, source: top}
    forms:
      - switch: one_big_deck
        plays:
          - when: [calm]
            pick: [your]
            does:
              - {effect: replace, source: top, to: uncontrolled}
