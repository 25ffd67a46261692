groups:
  - name: The Wooden Veep
    printed_name: Al Gore
    emblem: wooden-veep
    quip: Has a slide show, and the doors are already locked.
    power: 1
    global: 1
    resistance: 4
    alignments: [Liberal, Government]
    attributes: [Computer, Green]
    arrows: [left, ahead]
    tags: [Personality, Male, US]
    abilities:
      - {effect: attack_bonus, amount: 8, attacks: [control], leader: [self], target: [Green]}

  - name: The Smooth President
    printed_name: Bill Clinton
    emblem: smooth-president
    quip: Could shake every hand in the room, twice, before the soup.
    power: 4
    resistance: 2
    alignments: [Straight, Government]
    arrows: [left, right]
    tags: [Personality, Male, US]
    abilities:
      - {effect: attack_bonus, amount: 3, attacks: [control], target: [US Government]}
      - {effect: attack_bonus, amount: 8, attacks: [control], leader: [self], target: [Government]}
    plays:
      - when: [counted]
        subject: [self]
        dice: 1
        at_most: 3
        lasts: attack
        automatic: true
        does:
          - {effect: gain, who: [self], traits: [Liberal]}
      - when: [judged]
        subject: [self]
        dice: 1
        at_most: 3
        lasts: turn
        automatic: true
        does:
          - {effect: gain, who: [self], traits: [Liberal]}

  - name: Bjorne
    emblem: bjorne
    quip: Loves you. Loves everyone. Keeps a list.
    power: 1
    resistance: 4
    alignments: [Peaceful]
    attributes: [Media]
    arrows: [ahead]
    tags: [Personality, Male]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [control], leader: [self], target: [Media]}
      - {effect: extra_token, amount: 1, who: [self], per: [Media puppet]}
    plays:
      - when: [kill]
        subject: [self]
        automatic: true
        does:
          - {effect: draw, amount: 1, like: [self], drawback: true}

  - name: Count Dracula
    emblem: count-dracula
    quip: Old money. Very, very old money.
    power: 2
    resistance: 7
    alignments: [Violent]
    attributes: [Magic]
    arrows: [left]
    tags: [Personality, Male]
    abilities:
      - {effect: attack_bonus, amount: 10, attacks: [control], leader: [self], target: [Vampires]}
      - {effect: uncover, who: [self], target: [Vampires]}
      - effect: survive
        attacks: [destroy, disaster, assassination, instant]
        target: [self]
        unless: [Magic, Magic Plot, Magic Resource]
      - {effect: gone_for_good, who: [self], drawback: true}
      - {effect: guard_resources, who: [Magic Artifact Resource]}

  - name: The Spare Veep
    printed_name: Dan Quayle
    emblem: spare-veep
    quip: Store in trunk. Do not exceed 50 miles per hour.
    power: 1
    resistance: 1
    alignments: [Straight, Conservative]
    arrows: [right]
    tags: [Personality, Male]
    plays:
      - when: [attack, announced]
        pick: [hostile acting Media]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: cancel_action}

  - name: The Rhinestone King
    printed_name: Elvis
    emblem: rhinestone-king
    quip: Has left the building. The building denies it.
    power: 1
    global: 1
    resistance: 4
    arrows: [left]
    tags: [Personality, Male]
    abilities:
      - effect: attack_bonus
        amount: 6
        attacks: [control]
        leader: [self]
        target: [Rhinestone Church]
    plays:
      - when: [attack, announced]
        pick: [hostile acting Media]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: cancel_action}

  - name: The Eternal Comandante
    printed_name: Fidel Castro
    emblem: eternal-comandante
    quip: Will now conclude the opening remarks begun last spring.
    power: 1
    resistance: 6
    alignments: [Liberal, Government]
    attributes: [Communist]
    arrows: [ahead]
    tags: [Personality, Male]
    plays:
      - when: [turn]
        among: [plots]
        pick: [your Plot]
        secret: true
        lasts: linked
        does:
          - {effect: shelter_plot, who: [chosen]}

  - name: The Prudent President
    printed_name: George Bush
    emblem: prudent-president
    quip: Belt, suspenders, and a committee on trousers.
    power: 2
    resistance: 3
    alignments: [Straight]
    arrows: [left]
    tags: [Personality, Male]
    plays:
      - when: [any]
        lasts: switched
        does:
          - {effect: gain, who: [controlled self], traits: [Conservative]}

  - name: Gordo Remora
    emblem: gordo-remora
    quip: Attached to the story. Any story. By suction.
    power: 1
    resistance: 0
    alignments: [Liberal]
    attributes: [Media]
    arrows: [left]
    tags: [Personality, Male]
    abilities:
      - {effect: attack_bonus, amount: 10, attacks: [destroy], leader: [self], target: [Weird]}

  - name: The Power Spouse
    printed_name: Hillary Clinton
    emblem: power-spouse
    quip: Holds no office. Merely has the keys to all of them.
    power: 2
    resistance: 4
    alignments: [Liberal]
    arrows: [left]
    tags: [Personality]
    abilities:
      - effect: attack_bonus
        amount: 2
        attacks: [control]
        target: [The Smooth President, Congressional Wives, Democrats]
      - effect: attack_bonus
        amount: 6
        attacks: [control]
        leader: [self]
        target: [The Smooth President, Congressional Wives, Democrats]

  - name: The Shoe Collector
    printed_name: Imelda Marcos
    emblem: shoe-collector
    quip: Always one step ahead, and never in the same pair.
    power: 1
    resistance: 1
    alignments: [Criminal]
    arrows: [right]
    tags: [Personality]
    plays:
      - when: [attack]
        attacker: [self]
        target: [Government, Bank]
        limit: attack
        dice: 1
        at_most: 5
        lasts: attack
        does:
          - {effect: set, amount: 5, stats: [power], who: [self], use: action}
        otherwise:
          - {effect: destroy, who: [self], side: oppose}
      - when: [attack]
        defender: [self]
        leader: [Government, Bank]
        limit: attack
        dice: 1
        at_most: 5
        lasts: attack
        does:
          - {effect: set, amount: 5, stats: [power], who: [self], use: action}
        otherwise:
          - {effect: destroy, who: [self], side: oppose}

  - name: The Missing Union Boss
    printed_name: Jimmy Hoffa
    emblem: missing-union-boss
    quip: Still out to lunch. It is in the contract.
    power: 2
    resistance: 3
    alignments: [Criminal]
    arrows: [right]
    tags: [Personality, Male]
    abilities:
      - {effect: attack_bonus, amount: 6, attacks: [control], leader: [self], target: [CFL-AIO]}
    plays:
      - when: [attack, announced]
        pick: [hostile acting Corporate]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: cancel_action}

  - name: The Canal Strongman
    printed_name: Manuel Noriega
    emblem: canal-strongman
    quip: Takes a small cut. It runs from ocean to ocean.
    power: 1
    resistance: 2
    alignments: [Violent, Criminal, Government]
    tags: [Personality, Male]
    abilities:
      - {effect: pose, who: [Group master]}
      - {effect: attack_bonus, amount: 6, attacks: [control], target: [Import/Export Cartel]}

  - name: The Iron Handbag
    printed_name: Margaret Thatcher
    emblem: iron-handbag
    quip: Contains mints, a compact and the remains of the Cabinet.
    power: 1
    resistance: 6
    alignments: [Straight, Conservative, Government]
    arrows: [left]
    tags: [Personality]
    abilities:
      - {effect: attack_bonus, amount: 10, attacks: [control], target: [England]}

  - name: Media Sensation
    emblem: media-sensation
    quip: Famous since Tuesday. Comeback tour on Friday.
    power: 1
    resistance: 1
    attributes: [Media]
    tags: [Personality]
    abilities:
      - {effect: many}
      - {effect: no_credit, who: [self]}

  - name: The Stargazing First Lady
    printed_name: Nancy Reagan
    emblem: stargazing-first-lady
    quip: The summit is postponed until Mercury apologizes.
    power: 2
    resistance: 6
    alignments: [Straight, Conservative]
    attributes: [Media]
    arrows: [left]
    tags: [Personality]
    abilities:
      - effect: attack_bonus
        amount: 10
        attacks: [control]
        leader: [self]
        target: [The Matinee President]

  - name: Colonel Shredder
    printed_name: Ollie North
    emblem: colonel-shredder
    quip: Supplies the confetti for his own parades.
    power: 1
    resistance: 2
    alignments: [Conservative, Criminal]
    arrows: [right]
    tags: [Personality, Male]
    abilities:
      - effect: attack_bonus
        amount: 8
        attacks: [control]
        leader: [self]
        target: [Conservative Media]

  - name: The Patient Heir
    printed_name: Prince Charles
    emblem: patient-heir
    quip: The world's longest-running internship.
    power: 2
    resistance: 5
    alignments: [Conservative]
    attributes: [Green]
    arrows: [ahead]
    tags: [Personality, Male]
    abilities:
      - {effect: admit, who: [Group, Illuminati], side: oppose, target: [self]}
      - effect: multiply
        amount: 2
        stats: [power]
        who: [Media]
        use: attacking
        target: [self]
        drawback: true
      - {effect: unprivileged, who: [self, master, puppet]}

  - name: The Fairy-Tale Princess
    printed_name: Princess Di
    emblem: fairy-tale-princess
    quip: Happily ever after, pending review by the palace.
    power: 2
    resistance: 5
    alignments: [Straight, Peaceful, Liberal]
    arrows: [right]
    tags: [Personality]
    abilities:
      - {effect: add, amount: 1, stats: [power], who: [your other Liberal]}
      - effect: immune
        target: [controlled self, puppet]
        attacker: [non-Media Peaceful, non-Media Liberal]

  - name: The Matinee President
    printed_name: Ronald Reagan
    emblem: matinee-president
    quip: Does all his own vetoes.
    power: 2
    resistance: 1
    alignments: [Straight, Conservative]
    attributes: [Media]
    arrows: [ahead]
    tags: [Personality, Male]
    abilities:
      - {effect: immune, target: [self], attacker: [Media], unless: [The Stargazing First Lady]}
      - {effect: bar, who: [Media], side: oppose, attacker: [self], rival: true}

  - name: The Flip-Chart Tycoon
    printed_name: Ross Perot
    emblem: flip-chart-tycoon
    quip: The plan is simple. Please turn to chart 412.
    power: 2
    resistance: 6
    alignments: [Straight, Conservative]
    arrows: [left, right]
    tags: [Personality, Male]
    abilities:
      - {effect: gain, who: [puppet], traits: [Straight, Conservative]}

  - name: President for Life
    printed_name: Saddam Hussein
    emblem: president-for-life
    quip: Won 104% of the vote and demanded a recount.
    power: 2
    resistance: 4
    alignments: [Violent, Government]
    arrows: [ahead]
    tags: [Personality, Male]
    plays:
      - when: [attack, announced]
        pick: [hostile acting Government]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: cancel_action}
