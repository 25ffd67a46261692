groups:
  - name: Intrigue Island
    printed_name: Al Amarja
    emblem: intrigue-island
    quip: Everyone here is a spy. The ferry is on time, suspiciously.
    set: assassins
    power: 2
    resistance: 8
    alignments: [Weird]
    attributes: [Coastal, Nation]
    tags: [Place]
    arrows: [left]
    abilities:
      - {effect: exempt, who: [I Lied]}
    plays:
      - when: [attack]
        attacks: [disaster]
        target: [self, master, puppet]
        cost: [{pay: top_plot}]
        lasts: attack
        does:
          - {effect: defence, amount: 4, attacks: [disaster]}

  - name: Arms Dealers
    emblem: arms-dealers
    quip: Buy one side, and the other side is half price.
    set: assassins
    power: 2
    resistance: 4
    alignments: [Violent, Criminal]
    tags: [Organization]
    arrows: [right]
    plays:
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: reciprocate, source: exposed}

  - name: Copy Shops
    emblem: copy-shops
    quip: Your master plan, double-sided and stapled.
    set: assassins
    power: 1
    resistance: 4
    tags: [Organization]
    arrows: [right]
    plays:
      - when: [any, announced, rolled]
        cost: [{pay: action, who: [self]}, {pay: plot}]
        does:
          - {effect: compel, source: exposed}

  - name: Illuminati University
    emblem: illuminati-university
    quip: The first secret they teach you is the size of the fees.
    set: assassins
    power: 2
    resistance: 6
    alignments: [Weird]
    attributes: [Science, Magic]
    tags: [Place]
    arrows: [left]
    abilities:
      - {effect: immune, attacks: [disaster], target: [self, master, puppet]}
      - {effect: immune, wholly: true, target: [self, master, puppet], attacker: [Government, Straight]}
    plays:
      - when: [end]
        automatic: true
        does:
          - {effect: forfeit, deck: either, optional: true, drawback: true}

  - name: Recycling Centers
    emblem: recycling-centers
    quip: Please rinse your henchmen first.
    set: assassins
    power: 1
    resistance: 3
    attributes: [Green]
    tags: [Organization]
    plays:
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: send, whose: own, source: discards, deck: groups, who: [Group, Gadget Resource], to: owner}

  - name: State Lotteries
    emblem: state-lotteries
    quip: It could be you. It has been arranged that it is not.
    set: assassins
    power: 2
    resistance: 0
    alignments: [Government]
    tags: [Organization]
    plays:
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: redraw, source: hand, to: deck, amount: 1}
      - when: [any]
        cost: [{pay: action, who: [self]}]
        rival: true  # a lone player would gain turns without end
        does:
          - {effect: redraw, source: hand, deck: groups, to: deck, amount: 1}

plots:
  - name: Australian Rules
    emblem: australian-rules
    quip: There are rules?
    set: assassins
    colour: red
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        rival: true
        does:
          - {effect: stay}
      - when: [committed]
        automatic: true
        subject: [hostile controlled]
        rival: true
        does:
          - {effect: draw, amount: 1}
      - when: [captured, kill]
        automatic: true
        subject: [hostile controlled]
        rival: true
        does:
          - {effect: draw, deck: groups, amount: 1}

  - name: Bar Codes
    emblem: bar-codes
    quip: Unexpected conspiracy in the bagging area.
    set: assassins
    tags: [Computing, Spying]
    plays:
      - when: [any]
        cost: [{pay: action, who: [Computer]}]
        does:
          - {effect: see, source: deck, deck: groups, amount: 10}

  - name: Go Fish
    emblem: go-fish
    quip: Got any world domination?
    set: assassins
    tags: [Spying]
    plays:
      - when: [any]
        does:
          - {effect: fish, amount: 2}

  - name: Go, Lemmings, Go!
    emblem: go-lemmings-go
    quip: The view from the front is said to be marvellous.
    set: assassins
    plays:
      - when: [announced]
        does:
          - {effect: surcharge, amount: 2}

  - name: Regi$tered Trademark
    emblem: registered-trademark
    quip: This joke is used under licence.
    set: assassins
    plays:
      - when: [any]
        pick: [Group]
        lasts: linked
        rival: true
        does:
          - {effect: stay}
      - when: [mentioned]
        automatic: true
        dice: 1
        at_most: 1
        rival: true
        does:
          - {effect: forfeit}

  - name: This Was Only A Test
    emblem: this-was-only-a-test
    quip: Had this been a real volcano, you would have been told.
    set: assassins
    plays:
      - when: [announced]
        subject: [Disaster Plot]
        does:
          - {effect: cancel_plot, to: owner}

resources:
  - name: Spy Satellite
    emblem: spy-satellite
    quip: It can read your newspaper, and has finished your crossword.
    set: assassins
    tags: [Gadget, Action, Satellite]
    plays:
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: see, deck: groups, amount: 3}
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: expose, deck: groups, amount: 3}
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: expose, amount: 1}

  - name: X-Ray Specs
    emblem: x-ray-specs
    quip: The only thing in the back of the comic that worked.
    set: assassins
    tags: [Unique, Gadget]
    link: [Science]
    plays:
      - when: [any]
        cost: [{pay: action, who: [linked]}]
        does:
          - {effect: see, source: top, deck: either, amount: 3}
      - when: [any]
        cost: [{pay: action, who: [linked Weird]}]
        does:
          - {effect: see, source: top, deck: either, amount: 6}
      - when: [any]
        cost: [{pay: action, who: [linked Weird]}]
        does:
          - {effect: see, source: top, deck: either, amount: 3}
          - {effect: see, source: top, deck: either, amount: 3, further: true}
