plots:
  - name: Privileged Attack
    emblem: privileged-attack
    quip: This ambush is for members only. Jacket required.
    tags: [Privilege]
    plays:
      - when: [attack]
        cost: [{pay: action, who: [Illuminati, Secret]}]
        lasts: attack
        does:
          - {effect: privilege}
      - when: [attack]
        attacker: [your Illuminati, your Secret]
        lasts: attack
        does:
          - {effect: privilege}

  - name: Deep Agent
    emblem: deep-agent
    quip: Employee of the month at both places.
    plays:
      - when: [attack]
        does:
          - {effect: end_privilege}

  - name: Interference
    emblem: interference
    quip: We were only passing, and happened to bring a wrench.
    plays:
      - when: [attack]
        does:
          - {effect: enter_privilege}
