plots:
  - name: Gossip at Eleven
    printed_name: Bimbo at Eleven
    emblem: gossip-at-eleven
    quip: We cannot confirm it, so we will repeat it hourly.
    tags: [Privilege]
    plays:
      - when: [attack]
        attacks: [destroy]
        leader: [your Media]
        target: [Male Personality]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 5}
          - {effect: gone_for_good}
          - {effect: privilege, who: [Media]}

  - name: Censorship
    emblem: censorship
    quip: This joke has been improved for your safety.
    tags: [Privilege]
    plays:
      - when: [attack]
        attacker: [your Straight, your Conservative, your Government]
        target: [Media]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 15}
          - {effect: privilege}

  - name: Eat the Rich!
    emblem: eat-the-rich
    quip: Serves 99 percent. May contain traces of yacht.
    tags: [Privilege]
    plays:
      - when: [attack]
        attacks: [destroy]
        attacker: [your Media]
        target: [Power 6+]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 10}
          - {effect: privilege}

  - name: Faction Fight
    emblem: faction-fight
    quip: The Unity Committee now meets in two buildings.
    tags: [Unshared, Privilege]
    plays:
      - when: [attack]
        target: [hostile controlled]
        attacker: [your copy]
        lasts: attack
        rival: true
        does:
          - {effect: attack_bonus, amount: 5}
          - {effect: privilege}

  - name: Ketchup is a Vegetable
    emblem: ketchup-is-a-vegetable
    quip: Pending review, the napkin is a salad.
    tags: [Privilege]
    plays:
      - when: [attack]
        attacks: [destroy]
        target: [Government]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 5}
          - {effect: privilege}

  - name: The First Thing We Do, Let's Kill All The Lawyers
    emblem: first-thing-we-do-lets-kill-all-the-lawyers
    quip: The plan is on hold until Legal signs off.
    plays:
      - when: [attack]
        attacks: [destroy]
        target: [Lawyers]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 20}

  - name: Revolution!
    emblem: revolution
    quip: A full turn, ending exactly where it began.
    plays:
      - when: [attack]
        target: [Nation]
        cost: [{pay: action, who: [bystander, bystander Illuminati]}]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 10}
          - {effect: attack_bonus, amount: 10, target: [Dictatorship], further: true}

  - name: Swiss Bank Account
    emblem: swiss-bank-account
    quip: Where you are never a name, just a number.
    plays:
      - when: [attack]
        leader: [your Illuminati]
        lasts: attack
        does:
          - {effect: add, amount: 10, stats: [power], who: [your Illuminati], use: action}

  - name: Whispering Campaign
    emblem: whispering-campaign
    quip: You didn't read it here.
    plays:
      - when: [attack]
        attacks: [destroy]
        unless: [Disaster Plot]
        cost: [{pay: action, who: [Media]}]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 10}
          - {effect: attack_bonus, amount: 5, target: [Personality], further: true}
          - {effect: gone_for_good, target: [Personality]}

  - name: Sweepstakes Prize
    emblem: sweepstakes-prize
    quip: You may already be a puppet!
    one_per: player
    plays:
      - when: [any]
        pick: [your Personality]
        lasts: linked
        does:
          - {effect: attack_bonus, amount: 4, attacks: [control], leader: [chosen]}
