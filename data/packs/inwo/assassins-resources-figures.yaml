resources:
  - name: Orgone Grinder
    emblem: orgone-grinder
    quip: Turn the handle until all opinions are smooth.
    set: assassins
    tags: [Unique, Gadget]
    link: [your Personality]
    abilities:
      - {effect: raise, amount: 6, stats: [power], who: [linked]}
      - {effect: raise, amount: 10, stats: [resistance], who: [linked]}
      - {effect: recast, who: [linked]}

  - name: Power Satellite
    emblem: power-satellite
    quip: Clean, limitless energy. Do not stand on the X.
    set: assassins
    tags: [Gadget, Satellite]
    link: [your Space Place, your Nation]
    one_per: group
    abilities:
      - {effect: add, amount: 2, stats: [power], who: [linked]}
      - {effect: defence, amount: 5, attacks: [control, destroy, disaster, assassination, instant], target: [linked]}

  - name: The Big Prawn
    emblem: the-big-prawn
    quip: Some towns have a cathedral. Poor things.
    set: assassins
    tags: [Unique, Gadget]
    abilities:
      - {effect: gone_for_good, who: [self], drawback: true}
    plays:
      - when: [turn]
        limit: game
        pick: [your Coastal Place]
        lasts: linked
        does:
          - {effect: multiply, amount: 2, stats: [power], who: [chosen]}
          - {effect: share_fate, who: [self], like: [chosen], attacks: [disaster]}
          - {effect: share_fate, who: [chosen], like: [self], attacks: [disaster]}
      - when: [resolved]
        automatic: true
        subject: [Place]
        lasts: for_good
        does:
          - {effect: realign, who: [chosen], optional: true}

  - name: The Pickled Premier
    printed_name: Lenin's Body
    emblem: the-pickled-premier
    quip: Still the liveliest member of the committee.
    set: assassins
    tags: [Unique]
    link: [your]
    abilities:
      - {effect: attack_bonus, amount: 5, attacks: [control], leader: [linked], target: [Communist]}
      - {effect: go_global, who: [Communist linked]}
