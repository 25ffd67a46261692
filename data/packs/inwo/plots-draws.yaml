plots:
  - name: Crop Circles
    emblem: crop-circles
    quip: Forty light-years, just to doodle in the barley.
    plays:
      - when: [draw]
        cost: [{pay: action, who: [Magic]}]
        does:
          - {effect: search, deck: either}

  - name: Savings & Loan Scam
    emblem: savings-loan-scam
    quip: You bring the savings. We leave you a loan.
    plays:
      - when: [any]
        cost: [{pay: action}]
        does:
          - {effect: draw, amount: 3}

  - name: Hat Trick
    emblem: hat-trick
    quip: The rabbit has signed a confidentiality agreement.
    plays:
      - when: [spent]
        subject: [other transient Plot]
        cost: [{pay: action, who: [Power 3+, Illuminati]}]
        does:
          - {effect: take_back}

  - name: Stealing the Plans
    emblem: stealing-the-plans
    quip: Helpfully filed under P, for Plans, Secret.
    plays:
      - when: [rival_discard]
        cost: [{pay: action, who: [Power 3+, Illuminati]}]
        does:
          - {effect: steal_subject}

  - name: Vultures
    emblem: vultures
    quip: They prefer the term "restructuring consultants".
    plays:
      - when: [rival_failure]
        does:
          - {effect: steal_subject}

  - name: Opportunity Knocks
    emblem: opportunity-knocks
    quip: It knocks once. Then it produces a warrant.
    plays:
      - when: [rival_failure]
        lasts: attack
        does:
          - {effect: snatch}
          - {effect: attack_bonus, amount: 5}

  - name: Cover of Darkness
    emblem: cover-of-darkness
    quip: The night shift saw nothing, and has the raise to prove it.
    plays:
      - when: [lost]
        subject: [Gadget Resource, Artifact Resource]
        does:
          - {effect: salvage}
