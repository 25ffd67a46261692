version: 2
groups:
  - name: Devoted Listeners
    printed_name: Dittoheads
    emblem: devoted-listeners
    quip: Long-time listeners, first-time thinkers.
    set: assassins
    power: 1
    resistance: 4
    alignments: [Fanatic]
    tags: [Organization]
    one_per: group
    abilities:
      - {effect: add, amount: 2, stats: [power], who: [master]}
      - {effect: multiply, amount: 3, stats: [resistance], who: [master]}
      - {effect: no_master, who: [self], like: [non-Personality, Illuminati], drawback: true}
      - {effect: any_side, who: [self]}
      - {effect: gain, who: [self], like: [master]}
      - {effect: unite, who: [self], like: [master], traits: [Fanatic]}
      - {effect: many}

  - name: General Disorder
    emblem: general-disorder
    quip: Outranks Major Incident. Reports to nobody.
    set: assassins
    power: 1
    resistance: 6
    alignments: [Weird, Violent]
    attributes: [Science]
    arrows: [ahead]
    tags: [Personality, Male]
    abilities:
      - {effect: reprieve, who: [self], to: owner}
    plays:
      - when: [attack]
        attacks: [disaster]
        rival: true
        cost: [{pay: action, who: [self]}]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 10, attacks: [disaster]}
          - {effect: reprieve, who: [target], to: owner}

  - name: The Dynasty Senator
    printed_name: Teddy Kennedy
    emblem: the-dynasty-senator
    quip: The seat has been in the family longer than the sofa.
    set: assassins
    power: 4
    resistance: 4
    alignments: [Liberal, Government]
    arrows: [left, ahead]
    tags: [Personality, Male]
    abilities:
      - {effect: defence, amount: 5, attacks: [destroy], target: [Liberal puppet]}
      - {effect: immune, attacks: [control], target: [Liberal puppet]}
      - {effect: no_master, who: [Liberal puppet], like: [other, other Illuminati]}

resources:
  - name: Screaming Meme
    emblem: screaming-meme
    quip: It stopped being funny years ago. It did not stop.
    set: assassins
    one_per: table
    abilities:
      - {effect: no_master, who: [self], like: [hostile Illuminati], rival: true}
    plays:
      - when: [turn]
        limit: game
        pick: [your Organization]
        lasts: linked
        does:
          - {effect: immune, attacks: [destroy, disaster, assassination, instant], target: [chosen]}

plots:
  - name: Alien Abduction
    emblem: alien-abduction
    quip: Returned within the hour, with no opinions and a nice tan.
    set: assassins
    plays:
      - when: [any]
        pick: [Personality]
        lasts: turn
        does:
          - {effect: recast, who: [chosen], like: [self]}
      - when: [calm]
        among: [hand, uncontrolled]
        pick: [Personality]
        cost: [{pay: action, who: [UFOs, Space]}]
        does:
          - {effect: take_over}

  - name: Antitrust Legislation
    emblem: antitrust-legislation
    quip: The monopoly is now six firms with one receptionist.
    set: assassins
    colour: yellow
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: no_master, who: [Corporate], like: [Corporate], wholly: true}
          - {effect: rearrange, whose: everyone}

  - name: Defection
    emblem: defection
    quip: He brought the blueprints, and the good stapler.
    set: assassins
    tags: [Unshared]
    plays:
      - when: [any]
        rival: true
        cost: [{pay: action, who: [Nation]}]
        does:
          - {effect: fetch, source: deck, who: [non-Unique Gadget Resource, Clipper Chip], like: [hostile Resource], further: true}

  - name: Grave Robbers
    emblem: grave-robbers
    quip: With a grant, it is called archaeology.
    set: assassins
    plays:
      - when: [start, turn]
        cost: [{pay: resource_play}]
        does:
          - {effect: fetch, source: deck, who: [non-Magic Artifact Resource], further: true}
      - when: [start, turn]
        cost: [{pay: resource_play}, {pay: power, amount: 6, who: [Magic]}]
        does:
          - {effect: fetch, source: deck, who: [Magic Artifact Resource], further: true}

  - name: Partition
    emblem: partition
    quip: One side got the capital. The other got the only ladder.
    set: assassins
    tags: [Unshared]
    plays:
      - when: [start, turn]
        among: [hand]
        pick: [Huge Place]
        rival: true
        lasts: linked
        does:
          - {effect: forge}
          - {effect: set, half: true, stats: [power], who: [twin Place]}
          - {effect: lose, traits: [Huge], who: [twin Place]}
          - {effect: attack_bonus, amount: 10, leader: [twin], target: [twin], wholly: true}
      - when: [turn]
        granted: true
        pick: [your twin Place]
        rival: true
        does:
          - {effect: replace, like: [overseer]}

  - name: Sudden European Vacation
    emblem: sudden-european-vacation
    quip: Booked months ago, at four this morning.
    set: assassins
    plays:
      - when: [any]
        pick: [your Personality]
        lasts: turn
        does:
          - {effect: move, further: true}
          - {effect: immune, wholly: true, attacks: [assassination, instant], attacker: [Plot], target: [chosen]}
      - when: [announced]
        subject: [hostile Plot]
        aimed_at: [your Personality]
        pick: [your Personality]
        lasts: turn
        does:
          - {effect: cancel_plot}
          - {effect: move, further: true}
          - {effect: immune, wholly: true, attacks: [assassination, instant], attacker: [Plot], target: [chosen]}

  - name: Supernova
    emblem: supernova
    quip: The warranty did say to keep it out of direct starlight.
    set: assassins
    plays:
      - when: [turn]
        among: [hand]
        pick: [Gadget Resource]
        cost: [{pay: action, who: [Space]}]
        does:
          - {effect: take_over, further: true}
      - when: [turn]
        among: [hand]
        pick: [Gadget Resource]
        cost: [{pay: action, amount: 2, who: [Space]}]
        does:
          - {effect: take_over, further: true}
          - {effect: fetch, source: hand, who: [Gadget Resource], further: true}

  - name: You Are What You Eat
    emblem: you-are-what-you-eat
    quip: The takeover went well until the new owners joined the choir.
    set: assassins
    plays:
      - when: [rolled]
        outcome: succeeding
        attacks: [destroy]
        leader: [your destructible Group]
        lasts: attack
        does:
          - {effect: reprieve, who: [target], like: [leader]}
