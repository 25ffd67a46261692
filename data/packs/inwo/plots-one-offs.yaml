plots:
  - name: Alternate Goals
    emblem: alternate-goals
    quip: Whatever happens was the plan all along.
    abilities:
      - {effect: goal_limit, amount: 2}
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: goal_limit, amount: 2}

  - name: And STAY Dead!
    emblem: and-stay-dead
    quip: No flowers, no visitors, no sequels.
    plays:
      - when: [destroyed, discarded]
        among: [pile]
        pick: [Group]
        cost: [{pay: action, who: [Magic]}]
        lasts: for_good
        does:
          - {effect: gone_for_good, who: [chosen]}

  - name: Annual Convention
    emblem: annual-convention
    quip: The ten o'clock panel has been turned into newts.
    plays:
      - when: [destroyed]
        subject: [Place]
        pick: [Organization]
        lasts: attack
        does:
          - {effect: strike, amount: 12, attacks: [instant]}
          - {effect: admit, who: [Magic, Weird Science], attacks: [instant]}
      - when: [devastated]
        subject: [Place]
        pick: [Organization]
        lasts: attack
        does:
          - {effect: strike, amount: 9, attacks: [instant]}
          - {effect: admit, who: [Magic, Weird Science], attacks: [instant]}

  - name: Corruption
    emblem: corruption
    quip: The inquiry found nothing, and bought a yacht.
    plays:
      - when: [relief]
        does:
          - {effect: spoil_relief}

  - name: I Lied
    emblem: i-lied
    quip: My earlier promise has been taken out of context.
    plays:
      - when: [deal]
        does:
          - {effect: lie}

  - name: Purge
    emblem: purge
    quip: Staff satisfaction is now unanimous.
    tags: [Unshared]
    plays:
      - when: [turn]
        pick: [your]
        cost: [{pay: action, who: [chosen]}]
        lasts: linked
        does:
          - {effect: add, amount: -1, stats: [power, global], who: [chosen]}
          - {effect: immune, target: [chosen], leader: [copy]}
          - {effect: weigh_agents, target: [chosen], rival: true}
      - when: [turn]
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: purge_agents}

  - name: Seize the Time!
    emblem: seize-the-time
    quip: Your turn has been requisitioned. Keep the receipt.
    plays:
      - when: [rival_turn]
        from_turn: 2
        limit: game
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: seize_turn}

  - name: Unmasked!
    emblem: unmasked
    quip: Underneath was a second, more senior mask.
    plays:
      - when: [any]
        among: [plots]
        pick: [Illuminati]
        does:
          - {effect: unmask}

  - name: Upheaval!
    emblem: upheaval
    quip: The contents of the nation may have shifted in transit.
    plays:
      - when: [any]
        from_turn: 2
        pick: [your]
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: discard, who: [chosen]}
          - {effect: rivals_discard}
    forms:
      - switch: weak_stoppers
        plays:
          - when: [turn]
            from_turn: 2
            pick: [your]
            cost: [{pay: action, who: [Illuminati]}]
            does:
              - {effect: discard, who: [chosen]}
              - {effect: rivals_discard}
