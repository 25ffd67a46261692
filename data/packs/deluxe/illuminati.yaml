illuminati:
  - name: The Bavarian Illuminati
    emblem: bavarian-illuminati
    quip: Officially disbanded in 1785. Meetings are still on Tuesdays.
    power: 10
    transferable: 10
    income: 9
    goal: {kind: power, amount: 35}
    abilities:
      - {effect: buy_privilege, amount: 5}
    alone:
      goal: {kind: power, amount: 40}
      abilities:
        - {effect: guard_structure, attacks: [destroy], amount: 2}

  - name: The Bermuda Triangle
    emblem: bermuda-triangle
    quip: "Arrivals: on time. Departures: ask again later."
    power: 8
    transferable: 8
    income: 9
    goal: {kind: every_alignment}
    abilities:
      - {effect: rearrange}

  - name: The Discordian Society
    emblem: discordian-society
    quip: Any resemblance to a plan is purely coincidental.
    power: 8
    transferable: 8
    income: 8
    goal: {kind: aligned, amount: 5, alignment: Weird}
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 4, alignments: [Weird]}
      - {effect: immunity, alignments: [Government, Straight]}
    alone:
      goal: {kind: aligned, amount: 4, alignment: Weird}
      abilities:
        - {effect: attack_bonus, attacks: [control], amount: 4, alignments: [Weird]}

  - name: The Gnomes of Zurich
    emblem: gnomes-of-zurich
    quip: Small in stature. Compounded daily.
    power: 7
    transferable: 7
    income: 12
    goal: {kind: money, amount: 150}
    abilities:
      - {effect: share_money}
    alone:
      goal: {kind: money, amount: 90}
      groups: 5
      abilities:
        - {effect: share_money}

  - name: The Network
    emblem: network
    quip: By reading this card you have accepted the terms.
    power: 7
    transferable: 7
    income: 9
    goal: {kind: transferable, amount: 25}
    abilities:
      - {effect: extra_draw, amount: 1}
    alone:
      goal: {kind: transferable, amount: 16}
      abilities:
        - {effect: extra_draw, amount: 1}

  - name: The Servants of Cthulhu
    emblem: servants-of-cthulhu
    quip: The boss is asleep. Please keep the chanting down.
    power: 9
    transferable: 9
    income: 7
    goal: {kind: destroyed, amount: 8}
    solo: opponent
    abilities:
      - {effect: attack_bonus, attacks: [destroy], amount: 2}

  - name: The Society of Assassins
    emblem: society-of-assassins
    quip: No client has complained. Nor has anyone else.
    power: 8
    transferable: 8
    income: 8
    goal: {kind: aligned, amount: 6, alignment: Violent}
    solo: absent
    abilities:
      - {effect: attack_bonus, attacks: [neutralize], amount: 4}

  - name: The UFOs
    emblem: ufos
    quip: Nine out of ten weather balloons deny everything.
    power: 6
    transferable: 6
    income: 8
    goal: {kind: chosen}
    abilities:
      - {effect: extra_attack, amount: 1}
    alone:
      goal: {kind: aligned, amount: 4, alignment: Peaceful}
      abilities:
        - {effect: extra_attack, amount: 1}
        - {effect: attack_bonus, attacks: [control], amount: 4, alignments: [Peaceful]}
