plots:
  - name: Bank Merger
    emblem: bank-merger
    quip: Two great names. One open window.
    plays:
      - when: [any]
        pick: [your tokenless Bank]
        within: 5
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: token, who: [chosen]}

  - name: Dollars for Decency
    emblem: dollars-for-decency
    quip: Virtue is its own reward, but we also take checks.
    plays:
      - when: [any]
        pick: [your tokenless Straight]
        within: 5
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: token, who: [chosen]}

  - name: Flower Power
    emblem: flower-power
    quip: We shall overgrow.
    plays:
      - when: [any]
        pick: [your tokenless Peaceful]
        within: 5
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: token, who: [chosen]}

  - name: Freaking the Mundanes
    emblem: freaking-the-mundanes
    quip: The neighborhood watch has asked to stop watching.
    plays:
      - when: [any]
        pick: [your tokenless Weird]
        within: 5
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: token, who: [chosen]}

  - name: Gang War
    emblem: gang-war
    quip: Both sides insist they are in the olive oil business.
    plays:
      - when: [any]
        pick: [your tokenless Criminal]
        within: 5
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: token, who: [chosen]}

  - name: New Federal Budget
    emblem: new-federal-budget
    quip: Balanced, in that it has not yet fallen off the desk.
    plays:
      - when: [any]
        pick: [your tokenless Government]
        within: 5
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: token, who: [chosen]}

  - name: Pledge Drive
    emblem: pledge-drive
    quip: We will keep talking until you take the tote bag.
    plays:
      - when: [any]
        pick: [your tokenless Liberal]
        within: 5
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: token, who: [chosen]}

  - name: Red Scare
    emblem: red-scare
    quip: The committee has subpoenaed the underside of your bed.
    plays:
      - when: [any]
        pick: [your tokenless Conservative]
        within: 5
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: token, who: [chosen]}

  - name: Reload!
    emblem: reload
    quip: Peace talks will last about as long as this takes.
    plays:
      - when: [any]
        pick: [your tokenless Violent]
        within: 5
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: token, who: [chosen]}

  - name: Tax Breaks
    emblem: tax-breaks
    quip: The loophole now has its own parking garage.
    plays:
      - when: [any]
        pick: [your tokenless Corporate]
        within: 5
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: token, who: [chosen]}

  - name: Full Moon
    emblem: full-moon
    quip: The night shift is requesting a lint roller.
    plays:
      - when: [any]
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: token, who: [your Fanatic]}
          - {effect: token, who: [hostile Fanatic], optional: true, rival: true}

  - name: Blitzkrieg
    emblem: blitzkrieg
    quip: Over before the committee has found a room.
    plays:
      - when: [captured]
        does:
          - {effect: token, who: [chosen]}

  - name: The Big Sellout
    emblem: big-sellout
    quip: All principles must go. Some barely used.
    plays:
      - when: [tokens]
        does:
          - {effect: sell, amount: 10, deck: groups, who: [your, your Illuminati]}

  - name: Voodoo Economics
    emblem: voodoo-economics
    quip: You may feel a slight pinch in the pension.
    tags: [Unshared]
    plays:
      - when: [tokens]
        limit: game
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: sell, amount: 10, who: [your]}

  - name: March on Washington
    emblem: march-on-washington
    quip: 'Attendance: two million, or forty, depending who counted.'
    tags: [Unshared]
    abilities:
      - {effect: stand_in, amount: 6}

  - name: Market Manipulation
    emblem: market-manipulation
    quip: Past performance was arranged well in advance.
    plays:
      - when: [any]
        rival: true
        does:
          - {effect: strip, who: [hostile Bank], optional: true}
          - {effect: strip, who: [hostile Corporate], optional: true, amount: 1}

  - name: Reach Out...
    emblem: reach-out
    quip: Your call is important to us. Please hold forever.
    plays:
      - when: [end]
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: reach_out}

  - name: Scandal
    emblem: scandal
    quip: He is resigning to spend more time with his lawyers.
    plays:
      - when: [calm]
        cost: [{pay: action, who: [Media Power 2+]}]
        does:
          - {effect: scandal}
