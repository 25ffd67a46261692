plots:
  - name: Agent in Place
    emblem: agent-in-place
    quip: Nobody remembers ordering that fern.
    tags: [Spying]
    plays:
      - when: [any]
        cost: [{pay: action, who: [Power 4+, Illuminati]}]
        does:
          - {effect: see}
          - {effect: send}

  - name: The Auditor from Hell
    emblem: auditor-from-hell
    quip: He will need the receipt for that receipt.
    tags: [Spying]
    plays:
      - when: [any]
        cost: [{pay: action, who: [The Network, Computer, Bank]}]
        does:
          - {effect: see}
          - {effect: send, to: hand, further: true}

  - name: George the Janitor
    emblem: george-the-janitor
    quip: Lowest pay grade. Only one with all the keys.
    tags: [Spying]
    plays:
      - when: [any]
        cost: [{pay: action}]
        does:
          - {effect: expose, until: 1, optional: true}

  - name: Logic Bomb
    emblem: logic-bomb
    quip: If this statement is true, stand well back.
    tags: [Computing, Spying]
    plays:
      - when: [any]
        cost: [{pay: action, who: [Power 6+, Illuminati]}]
        does:
          - {effect: see}
          - {effect: send, to: hand, optional: true, face_up: true}

  - name: Mutual Betrayal
    emblem: mutual-betrayal
    quip: At last, something both sides could agree on.
    tags: [Spying]
    plays:
      - when: [any]
        cost: [{pay: action}]
        does:
          - {effect: see}
          - {effect: reciprocate}

  - name: An Offer You Can't Refuse
    emblem: an-offer-you-cant-refuse
    quip: 'Please tick one: Yes, or Yes Please.'
    plays:
      - when: [start]
        does:
          - {effect: steal_top_plots, amount: 2}
          - {effect: forgo_groups}

  - name: Embezzlement
    emblem: embezzlement
    quip: The money is not missing. It is having a lovely time.
    plays:
      - when: [rival_drew]
        cost: [{pay: plot}]
        does:
          - {effect: steal_subject}

  - name: Foiled!
    emblem: foiled
    quip: Keeps a master plan fresh for up to six months.
    plays:
      - when: [any]
        cost: [{pay: action, who: [Media]}]
        does:
          - {effect: send, source: exposed, who: [Goal Plot]}

  - name: Nice Idea. It's Mine Now.
    emblem: nice-idea-its-mine-now
    quip: There is no "you" in "patent".
    plays:
      - when: [turn]
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: send, source: exposed, to: hand, face_up: true, who: [Goal Plot]}

  - name: The Internet Worm
    emblem: internet-worm
    quip: The early bird clicked the attachment.
    tags: [Computing]
    plays:
      - when: [any]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: power, amount: 3, who: [Computer]}]
        does:
          - {effect: send, source: top, amount: 3}

  - name: Let's You and Him Fight
    emblem: lets-you-and-him-fight
    quip: I'll hold your coats. And your wallets.
    plays:
      - when: [any]
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: send, deck: groups, amount: 2}
