groups:
  - name: Church of Fisticuffs
    printed_name: Church of Violentology
    set: assassins
    emblem: church-of-fisticuffs
    quip: Turn the other cheek. No, the other other cheek. Hold still.
    power: 2
    resistance: 6
    alignments: [Violent, Corporate, Fanatic]
    attributes: [Church]
    tags: [Organization]
    arrows: [left, ahead]
    plays:
      - when: [repelled]
        automatic: true
        attacks: [destroy, disaster, assassination, instant]
        target: [self]
        does:
          - {effect: draw, amount: 1, per: [attacking, attacking Illuminati]}
          - {effect: destroy, amount: 1, who: [attacking], like: [your Illuminati]}
      - when: [attacked]
        automatic: true
        subject: [self]
        outcome: succeeding
        attacks: [destroy, disaster, assassination, instant]
        target: [self]
        does:
          - {effect: reward, who: [attacking, attacking Illuminati], drawback: true}

  - name: Convenience Stores
    set: assassins
    emblem: convenience-stores
    quip: Open all night, for milk, batteries and microfilm.
    power: 1
    resistance: 2
    alignments: [Corporate]
    tags: [Organization]
    arrows: [left]
    abilities:
      - {effect: weigh_agents, amount: 5, who: [your copy], rival: true}
      - {effect: defence, amount: 10, attacks: [destroy], target: [self]}
    plays:
      - when: [attack]
        pick: [hostile copy]
        limit: attack
        lasts: attack
        rival: true
        does:
          - {effect: weigh_agents, amount: 5, who: [chosen]}

  - name: Drug Companies
    set: assassins
    emblem: drug-companies
    quip: Side effects may include a change of opinion.
    power: 3
    global: 3
    resistance: 3
    alignments: [Corporate]
    attributes: [Science]
    tags: [Organization]
    arrows: [left, right]
    plays:
      - when: [turn]
        pick: [other]
        lasts: attack
        does:
          - {effect: strike, attacks: [control], leader: [self]}
          - {effect: attack_bonus, amount: 10}
      - when: [decided]
        automatic: true
        subject: [target]
        outcome: sparing
        leader: [self]
        lasts: for_good
        does:
          - {effect: realign, amount: -1, who: [chosen]}

  - name: The Mountaintop Guru
    printed_name: Lama Ramadingdong
    set: assassins
    emblem: the-mountaintop-guru
    quip: The path to wisdom is steep, and exits through the gift shop.
    power: 1
    resistance: 1
    alignments: [Peaceful, Weird, Corporate]
    attributes: [Green]
    tags: [Personality, Male]
    arrows: [left]
    abilities:
      - {effect: add, amount: 1, stats: [power], who: [self], per: [other Green]}
      - {effect: defence, like: [self], target: [your Green]}
    plays:
      - when: [attack]
        target: [hostile Green]
        limit: attack
        lasts: attack
        rival: true
        does:
          - {effect: defence, like: [self], target: [target]}

  - name: Militia
    set: assassins
    emblem: militia
    quip: Ready for anything, on alternate Saturdays.
    power: 1
    resistance: 6
    alignments: [Violent, Conservative, Fanatic]
    tags: [Organization]
    arrows: [left]
    plays:
      - when: [decided]
        automatic: true
        outcome: succeeding
        attacks: [destroy, disaster, assassination, instant]
        attacker: [self]
        lasts: for_good
        does:
          - {effect: grow, amount: 1, stats: [power], who: [self]}
      - when: [decided]
        automatic: true
        outcome: failing
        attacks: [destroy, disaster, assassination, instant]
        attacker: [self]
        lasts: for_good
        does:
          - {effect: grow, amount: -1, stats: [power], who: [self]}

  - name: Food Police
    printed_name: Nutrition Nazis
    set: assassins
    emblem: food-police
    quip: Step away from the doughnut, and keep your hands where we can see them.
    power: 1
    resistance: 4
    alignments: [Straight]
    attributes: [Science]
    tags: [Organization]
    arrows: [left]
    abilities:
      - {effect: admit, who: [Science], side: aid, attacker: [self]}
      - {effect: admit, who: [Science], side: oppose, defender: [self]}
      - {effect: admit, who: [Science], side: oppose, target: [self]}
    plays:
      - when: [any]
        from_hand: true
        limit: game
        pick: [Group]
        lasts: linked
        does:
          - {effect: gain, traits: [Science], who: [chosen]}

  - name: Pale People in Black
    set: assassins
    emblem: pale-people-in-black
    quip: You cannot ruin their day. They got there first.
    power: 1
    global: 1
    resistance: 2
    alignments: [Weird]
    tags: [Organization]
    abilities:
      - {effect: spin, side: aid, attacks: [control]}
      - {effect: immune, attacks: [destroy, disaster, assassination, instant], target: [self]}

  - name: Shock Jocks
    set: assassins
    emblem: shock-jocks
    quip: They say what nobody is thinking, from six until ten.
    power: 1
    resistance: 5
    alignments: [Weird]
    attributes: [Media]
    tags: [Organization]
    arrows: [ahead]
    abilities:
      - {effect: pose, traits: [Straight], who: [self], attacks: [control], leader: [self], target: [Straight]}
      - {effect: admit, who: [self, master], between: [Straight]}

  - name: The Rune Club
    printed_name: The Thule Group
    set: assassins
    emblem: the-rune-club
    quip: The ancient stones have spoken. It is your turn to bring the biscuits.
    power: 1
    resistance: 6
    attributes: [Secret, Magic]
    tags: [Organization]
    abilities:
      - {effect: immune, attacks: [control, destroy, disaster, assassination, instant], target: [self], provided: [attached The Tyrant's Brain]}
      - {effect: guard_resources, who: [The Tyrant's Brain], optional: true}
    plays:
      - when: [attack]
        attacks: [control, destroy, disaster, assassination, instant]
        among: [hand]
        pick: [bystander]
        within: 99
        cost: [{pay: action, who: [self]}, {pay: group_card, who: [chosen], every: true}]
        does:
          - {effect: add_power, who: [chosen], side: aid}
      - when: [attack]
        attacks: [control, destroy, disaster, assassination, instant]
        among: [hand]
        pick: [bystander]
        within: 99
        cost: [{pay: action, who: [self]}, {pay: group_card, who: [chosen], every: true}]
        does:
          - {effect: add_power, who: [chosen], side: oppose}

resources:
  - name: Black Helicopters
    set: assassins
    emblem: black-helicopters
    quip: They do not exist, and they need the car park by three.
    tags: [Unique]
    link: [your Secret, your Government]
    abilities:
      - {effect: privilege, leader: [linked]}
      - {effect: lock_links, who: [self], rival: true}
      - {effect: depend, who: [linked Secret, linked Government], rival: true}

  - name: Blivit
    set: assassins
    emblem: blivit
    quip: Three prongs at one end, two at the other, and no manual.
    tags: [Gadget, Action]
    abilities:
      - {effect: immune, wholly: true, target: [your], attacker: [Nuclear Power Companies]}
    plays:
      - when: [attack, announced]
        pick: [hostile acting Action Resource]
        cost: [{pay: action, who: [self]}]
        rival: true
        does:
          - {effect: cancel_action}
      - when: [entered]
        automatic: true
        subject: [self]
        does:
          - {effect: destroy, who: [other Blivit]}
      - when: [announced]
        from_hand: true
        subject: [hostile Blivit]
        among: [hand]
        pick: [self]
        cost: [{pay: resource_play}]
        rival: true
        does:
          - {effect: destroy, who: [other Blivit], wholly: true}
          - {effect: take_over}

  - name: Killer Satellite
    set: assassins
    emblem: killer-satellite
    quip: What goes up must be brought down.
    tags: [Gadget, Action, Satellite]
    plays:
      - when: [any, announced]
        pick: [other Satellite Resource, Orbital Mind Control Lasers]
        cost: [{pay: action, who: [self]}, {pay: itself}]
        does:
          - {effect: destroy, who: [chosen], wholly: true}
      - when: [any, announced]
        pick: [other Satellite Resource]
        cost: [{pay: action, who: [self]}]
        dice: 1
        does:
          - {effect: destroy, who: [chosen], wholly: true, rolls: [1, 2, 3, 4, 5]}
          - {effect: destroy, who: [self], rolls: [5, 6]}
      - when: [any, announced]
        pick: [Orbital Mind Control Lasers]
        cost: [{pay: action, who: [self]}]
        dice: 1
        does:
          - {effect: destroy, who: [chosen], wholly: true, rolls: [1, 2, 3, 5]}
          - {effect: destroy, who: [self], rolls: [4, 5, 6]}
      - when: [attack]
        target: [Space Place]
        cost: [{pay: action, who: [self]}]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 5}
      - when: [attack]
        attacks: [destroy]
        target: [Space Place]
        cost: [{pay: action, who: [self]}, {pay: itself}]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 15}
