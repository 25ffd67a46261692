illuminati:
  - name: Adepts of Hermes
    emblem: adepts-of-hermes
    quip: As above, so below. Delivery charged both ways.
    power: 7
    global: 7
    abilities:
      - {effect: attack_bonus, amount: 6, target: [Magic]}
      - {effect: keep_failures}
    goals:
      - {kind: count, extra: [your Magic Resource]}

  - name: Bavarian Illuminati
    emblem: bavarian-illuminati
    quip: Officially disbanded in 1785. Meetings are still on Tuesdays.
    power: 10
    global: 10
    plays:
      - when: [attack]
        limit: turn
        lasts: attack
        rival: true
        does:
          - {effect: privilege}
    goals:
      - {kind: power, amount: 50}
    forms:
      - switch: goal_discounts
        goals:
          - {kind: power, amount: 50, discount: 4}
      - switch: lone_powers
        abilities:
          - {effect: attack_bonus, amount: 2, attacks: [control], target: [Power 6+]}
        goals:
          - {kind: power, amount: 55}

  - name: Bermuda Triangle
    emblem: bermuda-triangle
    quip: 'Arrivals: on time. Departures: ask again later.'
    power: 8
    global: 8
    plays:
      - when: [end]
        does:
          - {effect: rearrange}
    goals:
      - {kind: power, amount: 35, every_alignment: true}
    forms:
      - switch: goal_discounts
        goals:
          - {kind: power, amount: 35, every_alignment: true, discount: 4}
      - switch: lone_powers
        abilities:
          - {effect: weigh_opposed, amount: 0}
        goals:
          - {kind: alignments, amount: 8}

  - name: Discordian Society
    emblem: discordian-society
    quip: Any resemblance to a plan is purely coincidental.
    power: 7
    global: 7
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [control], target: [Weird]}
      - {effect: immune, wholly: true, target: [your], attacker: [Government, Straight]}
    goals:
      - {kind: count, double: [Weird Power 3+]}
    forms:
      - switch: lone_powers
        abilities:
          - {effect: attack_bonus, amount: 4, attacks: [control], target: [Weird]}
          - {effect: add, amount: 2, stats: [power], who: [your Weird]}
        goals:
          - {kind: count, double: [Weird]}

  - name: Gnomes of Zurich
    emblem: gnomes-of-zurich
    quip: Small in stature. Compounded daily.
    power: 9
    global: 9
    abilities:
      - {effect: hand_limit, amount: 1}
      - {effect: attack_bonus, amount: 4, attacks: [control], target: [Bank]}
    goals:
      - {kind: count, double: [Corporate Power 4+, Bank Power 4+]}
    forms:
      - switch: lone_powers
        goals:
          - {kind: count, double: [Corporate]}

  - name: The Network
    emblem: network
    quip: By reading this card you have accepted the terms.
    power: 8
    global: 8
    plays:
      - when: [start]
        automatic: true
        does:
          - {effect: draw, amount: 1}
    goals:
      - {kind: count, double: [Computer Power 3+]}
    forms:
      - switch: lone_powers
        goals:
          - {kind: count, double: [Computer]}

  - name: Servants of Cthulhu
    emblem: servants-of-cthulhu
    quip: The boss is asleep. Please keep the chanting down.
    power: 9
    global: 9
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [destroy, disaster, assassination]}
    plays:
      - when: [kill]
        subject: [Group]
        automatic: true
        does:
          - {effect: draw, amount: 1}
    goals:
      - {kind: count, kills_count: true}
      - {kind: destroyed, amount: 8}
    forms:
      - switch: lone_powers
        abilities:
          - {effect: attack_bonus, amount: 1, attacks: [destroy]}
        goals:
          - {kind: destroyed, amount: 8}

  - name: Shangri-La
    emblem: shangri-la
    quip: Eternal peace, strictly enforced.
    power: 7
    global: 7
    abilities:
      - effect: defence
        amount: 5
        attacks: [control, destroy, disaster, assassination, instant]
        target: [your]
      - effect: forbid
        attacks: [destroy, disaster, assassination, instant]
        target: [non-Violent]
    goals:
      - {kind: power, amount: 30, who: [Peaceful]}
    forms:
      - switch: goal_discounts
        goals:
          - {kind: power, amount: 30, who: [Peaceful], discount: 5}
      - switch: lone_powers
        abilities:
          - {effect: add, amount: 2, stats: [power], who: [your Peaceful]}
          - {effect: attack_bonus, amount: 2, attacks: [control], target: [non-Violent]}
        goals:
          - {kind: count, double: [Peaceful]}

  - name: UFOs
    emblem: ufos
    quip: Nine out of ten weather balloons deny everything.
    power: 6
    global: 6
    abilities:
      - {effect: extra_token, amount: 1, who: [self]}
    goals:
      - {kind: goal_cards, amount: 3}
    forms:
      - switch: lone_powers
        abilities:
          - {effect: extra_token, amount: 1, who: [self]}
          - {effect: attack_bonus, amount: 4, attacks: [control], target: [Fanatic]}
        goals:
          - {kind: count, double: [Fanatic]}
          - {kind: goal_cards, amount: 3}
