plots:
  - name: Car Bomb
    emblem: car-bomb
    quip: Not covered by the extended warranty.
    tags: [Assassination]
    plays:
      - when: [any]
        pick: [Personality]
        lasts: attack
        does:
          - {effect: strike, amount: 8, attacks: [assassination]}
          - effect: admit
            amount: 1
            who: [Violent, Criminal]
            side: aid
            attacks: [assassination]
            rival: true

  - name: Hit and Run
    emblem: hit-and-run
    quip: How's my driving? That information is classified.
    tags: [Assassination]
    plays:
      - when: [any]
        pick: [Personality]
        lasts: attack
        does:
          - {effect: strike, amount: 10, attacks: [assassination]}
          - effect: admit
            amount: 1
            who: [Fanatic]
            side: aid
            attacks: [assassination]
            rival: true

  - name: Poison
    emblem: poison
    quip: The food taster has left a very short review.
    tags: [Assassination]
    plays:
      - when: [any]
        pick: [Personality]
        lasts: attack
        does:
          - {effect: strike, amount: 8, attacks: [assassination]}
          - effect: admit
            amount: 1
            who: [Criminal, Magic]
            side: aid
            attacks: [assassination]
            rival: true

  - name: Sniper
    emblem: sniper
    quip: Management prefers to handle this one remotely.
    tags: [Assassination]
    plays:
      - when: [any]
        pick: [Personality]
        lasts: attack
        does:
          - {effect: strike, amount: 10, attacks: [assassination]}
          - effect: admit
            amount: 1
            who: [Government]
            side: aid
            attacks: [assassination]
            rival: true

  - name: Withering Curse
    emblem: withering-curse
    quip: Like a performance review, but with candles.
    tags: [Assassination]
    attributes: [Magic]
    plays:
      - when: [any]
        pick: [Personality]
        lasts: attack
        does:
          - {effect: strike, amount: 10, attacks: [assassination]}
          - effect: admit
            amount: 1
            who: [Magic]
            side: aid
            attacks: [assassination]
            rival: true

  - name: Atomic Monster
    emblem: atomic-monster
    quip: It has no permit, but it did clear the waterfront.
    tags: [Disaster]
    plays:
      - when: [any]
        pick: [Coastal Place]
        lasts: attack
        does:
          - {effect: strike, amount: 20, attacks: [disaster], margin: 7}
          - {effect: strike_power, amount: 16, target: [Huge]}
          - {effect: strike_power, amount: 24, target: [Japan, California]}
      - when: [attack]
        attacks: [destroy]
        target: [Robot Sea Monsters, Nuclear Power Companies]
        lasts: attack
        rival: true
        does:
          - {effect: attack_bonus, amount: 10}

  - name: Earthquake
    emblem: earthquake
    quip: The inquiry found that it was nobody's fault but the fault's.
    tags: [Disaster]
    plays:
      - when: [any]
        pick: [Place]
        lasts: attack
        does:
          - {effect: strike, amount: 16, attacks: [disaster], margin: 6}
          - {effect: strike_power, amount: 12, target: [Huge]}

  - name: Epidemic
    emblem: epidemic
    quip: At last, something the ministry delivered to every home.
    tags: [Disaster]
    plays:
      - when: [any]
        pick: [Place]
        does:
          - {effect: strike, amount: 14, attacks: [disaster, destroy]}

  - name: Giant Kudzu
    emblem: giant-kudzu
    quip: The only growth forecast that ever came true.
    tags: [Disaster]
    plays:
      - when: [any]
        pick: [Place]
        lasts: attack
        does:
          - {effect: strike, amount: 24, attacks: [disaster, destroy], margin: 7}
          - {effect: strike_power, amount: 30, target: [Coastal]}
          - {effect: admit, who: [Group, Illuminati], side: oppose}
          - {effect: bar, who: [Group, Illuminati], side: aid, rival: true}

  - name: Hurricane
    emblem: hurricane
    quip: Your policy covers wind and water, but not together.
    tags: [Disaster]
    plays:
      - when: [any]
        pick: [Coastal Place]
        lasts: attack
        does:
          - {effect: strike, amount: 20, attacks: [disaster]}
          - {effect: strike_power, amount: 16, target: [Huge]}

  - name: Meteor Strike
    emblem: meteor-strike
    quip: Four billion years in transit, and no one in to sign for it.
    tags: [Disaster]
    plays:
      - when: [any]
        pick: [Place]
        does:
          - {effect: strike, amount: 16, attacks: [disaster], margin: 5}

  - name: Nuclear Accident
    emblem: nuclear-accident
    quip: The safety record is, in every sense, glowing.
    tags: [Disaster]
    plays:
      - when: [any]
        pick: [Place]
        lasts: attack
        does:
          - {effect: strike, amount: 18, attacks: [disaster], margin: 5}
          - {effect: strike_power, amount: 14, target: [Huge]}
          - {effect: strip, who: [Nuclear Power Companies]}

  - name: The Oregon Crud
    emblem: oregon-crud
    quip: The council has voted to call it a wetland.
    tags: [Disaster]
    plays:
      - when: [any]
        pick: [non-Huge Place]
        does:
          - {effect: strike, amount: 24, attacks: [disaster], margin: 10}

  - name: Plague of Demons
    emblem: plague-of-demons
    quip: They were in the details all along.
    tags: [Disaster]
    attributes: [Magic]
    plays:
      - when: [any]
        pick: [non-Huge Place]
        cost: [{pay: action, who: [Magic]}]
        lasts: attack
        does:
          - {effect: strike, amount: 10, attacks: [disaster], margin: 6}
          - {effect: add_power}
      - when: [attack]
        attacks: [destroy]
        target: [Magic]
        lasts: attack
        rival: true
        does:
          - {effect: attack_bonus, amount: 10}

  - name: Rain of Frogs
    emblem: rain-of-frogs
    quip: Cloudy, with scattered ribbits clearing by evening.
    tags: [Disaster]
    plays:
      - when: [any]
        pick: [Place]
        lasts: attack
        does:
          - {effect: strike, amount: 10, attacks: [disaster], margin: 7}
          - {effect: attack_bonus, amount: 4, attacks: [disaster], per: [defending Frog God]}

  - name: Tidal Wave
    emblem: tidal-wave
    quip: 'Good news: every home now has a sea view.'
    tags: [Disaster]
    plays:
      - when: [any]
        pick: [Coastal Place]
        lasts: attack
        does:
          - {effect: strike, amount: 24, attacks: [disaster], margin: 11}
          - {effect: strike_power, amount: 20, target: [Huge]}

  - name: Tornado
    emblem: tornado
    quip: Your house has been selected for our relocation scheme.
    tags: [Disaster]
    plays:
      - when: [any]
        pick: [non-Huge Place]
        does:
          - {effect: strike, amount: 12, attacks: [disaster], margin: 5}

  - name: Volcano
    emblem: volcano
    quip: The tourist board prefers "underfloor heating".
    tags: [Disaster]
    plays:
      - when: [any]
        pick: [non-Huge Place]
        does:
          - {effect: strike, amount: 18, attacks: [disaster], margin: 2}

  - name: Combined Disasters
    emblem: combined-disasters
    quip: Your policy covers either, but not both.
    plays:
      - when: [attack]
        attacks: [disaster]
        attacker: [your Disaster Plot]
        among: [plots]
        pick: [Disaster Plot]
        does:
          - {effect: combine}

  - name: Spasm of Violence
    emblem: spasm-of-violence
    quip: The minutes record a frank exchange of furniture.
    plays:
      - when: [attack]
        attacks: [assassination]
        attacker: [your Assassination Plot]
        among: [plots]
        pick: [Assassination Plot]
        does:
          - {effect: combine}
