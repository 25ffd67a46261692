plots:
  - name: Back to the Salt Mines
    set: assassins
    emblem: back-to-the-salt-mines
    quip: The work is hard, but the chips are excellent.
    one_per: table
    plays:
      - when: [attack]
        target: [Place]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 10}
      - when: [attack]
        target: [Place]
        lasts: attack
        does:
          - {effect: defence, amount: 10}
          - {effect: take_back, who: [other Back to the Salt Mines], rival: true}
      - when: [decided]
        automatic: true
        outcome: own
        does:
          - {effect: take_back, who: [self]}

  - name: Beach Party
    set: assassins
    emblem: beach-party
    quip: On the bright side, the beach is much closer now.
    plays:
      - when: [any]
        pick: [devastated Coastal Place]
        lasts: linked
        does:
          - {effect: relieve, who: [chosen]}
          - {effect: token, who: [chosen]}
          - {effect: defence, amount: 5, attacks: [disaster], target: [chosen]}

  - name: Near Miss
    set: assassins
    emblem: near-miss
    quip: The astronomers would like to apologise for a decimal point.
    plays:
      - when: [doomed]
        subject: [Place]
        does:
          - {effect: foil}

  - name: Teflon Coating
    set: assassins
    emblem: teflon-coating
    quip: Nothing sticks, and he wipes clean with a damp cloth.
    plays:
      - when: [attack]
        attacks: [control, destroy, disaster, assassination, instant]
        target: [Personality]
        pick: [hostile acting attacking Media]
        lasts: attack
        does:
          - {effect: cancel_action, who: [Media]}
          - {effect: bar, who: [Media], side: aid, attacks: [control, destroy, disaster, assassination, instant]}

  - name: Special Delivery
    printed_name: Truck Bomb
    set: assassins
    emblem: special-delivery
    quip: Sign here, please. No, I will wait over there.
    plays:
      - when: [attack]
        attacks: [destroy]
        leader: [your Violent]
        target: [Organization]
        lasts: attack
        does:
          - {effect: make_instant}
          - {effect: admit, who: [your Illuminati], side: aid, attacks: [instant]}
