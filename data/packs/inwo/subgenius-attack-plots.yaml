plots:
  - name: Bulldada
    set: subgenius
    emblem: bulldada
    quip: So bad that it is good. For somebody else.
    plays:
      - when: [rolled]
        cost: [{pay: plot, amount: 3}]
        does:
          - {effect: set_roll, amount: 12}

  - name: Decency is OK!
    set: subgenius
    emblem: decency-is-ok
    quip: Whatever you are doing, there is a leaflet against it.
    plays:
      - when: [attack, announced]
        pick: [hostile acting Weird]
        does:
          - {effect: cancel_action, wholly: true}

  - name: Luck Plane
    set: subgenius
    emblem: luck-plane
    quip: The universe is tilted. Stand at the bottom with a bucket.
    plays:
      - when: [rolled]
        cost: [{pay: plot, amount: 3}]
        does:
          - {effect: set_roll, amount: 2}

  - name: Official, Divine, All-Inclusive Excuse
    set: subgenius
    emblem: official-divine-all-inclusive-excuse
    quip: Please excuse the bearer from consequences. Signed, Everything.
    plays:
      - when: [attack]
        attacks: [control, destroy, disaster, assassination, instant]
        target: [Personality]
        lasts: attack
        does:
          - {effect: survive, attacks: [control, destroy, disaster, assassination, instant]}

  - name: S.C.A.M.
    set: subgenius
    emblem: scam
    quip: That one touched the biscuit tin. Everybody saw it.
    plays:
      - when: [rolled]
        outcome: others
        cost: [{pay: action, who: [Personality]}]
        does:
          - {effect: reroll}

  - name: Shordurpersav
    set: subgenius
    emblem: shordurpersav
    quip: A personal saviour, available by the quarter hour.
    plays:
      - when: [rolled]
        outcome: own
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: action, amount: 2, who: [SubGenius]}]
        does:
          - {effect: reroll}

  - name: The World Ends Tomorrow and You May Die!
    set: subgenius
    emblem: the-world-ends-tomorrow-and
    quip: Offer ends at midnight, along with everything else.
    plays:
      - when: [attack]
        attacks: [control]
        among: [hand, played]
        pick: [target]
        does:
          - {effect: foil, side: oppose, leader: [your Media, your kindred]}
          - {effect: end_turn, drawback: true}

  - name: They May Be Pink...
    set: subgenius
    emblem: they-may-be-pink
    quip: ...but they are the only ones who can work the photocopier.
    plays:
      - when: [attack]
        target: [Straight]
        lasts: attack
        does:
          - {effect: admit, who: [your Weird, your SubGenius], side: oppose}
