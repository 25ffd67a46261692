illuminati:
  - name: Church of the SubGenius
    emblem: church-of-the-subgenius
    quip: Eternal salvation, as soon as we get around to it.
    set: subgenius
    power: 7
    global: 7
    abilities:
      - {effect: hoard, amount: 1, who: [self]}
      - {effect: attack_bonus, amount: 2, attacks: [control], leader: [your Illuminati, your SubGenius], target: [SubGenius]}
    goals:
      - {kind: count, tokens: 3}
    forms:
      - switch: lone_powers
        abilities:
          - {effect: hoard, amount: 1, who: [self]}
          - {effect: attack_bonus, amount: 4, attacks: [control], target: [SubGenius]}

groups:
  - name: Dokstok
    emblem: dokstok
    quip: Three days of peace, love and looking for the car.
    set: subgenius
    power: 1
    resistance: 1
    alignments: [Peaceful, Weird]
    arrows: [right]
    tags: [Place]
    abilities:
      - {effect: barter, further: true}
    plays:
      - when: [tokens]
        pick: [hostile Illuminati]
        limit: turn
        rival: true
        does:
          - {effect: token, who: [chosen]}

  - name: The Mailroom Saint
    emblem: the-mailroom-saint
    printed_name: Jesus B.
    quip: Miracles take six to eight weeks for delivery.
    set: subgenius
    power: 3
    resistance: 3
    alignments: [Weird, Corporate]
    attributes: [SubGenius]
    arrows: [left, ahead]
    tags: [Personality, Male]
    plays:
      - when: [any]
        limit: game
        cost: [{pay: plot}]
        does:
          - {effect: token, who: [your Illuminati]}

plots:
  - name: ...Or Else!
    emblem: or-else
    printed_name: ...Or Kill Me!
    quip: The second half of the threat is still in committee.
    set: subgenius
    plays:
      - when: [any]
        provided: [your tokenless Illuminati]
        pick: [hostile Illuminati]
        rival: true
        lasts: turn
        does:
          - {effect: rivals_discard, who: [chosen]}
          - {effect: freeze, who: [your, your Illuminati, your Resource], wholly: true, drawback: true}

  - name: AntiSlack
    emblem: antislack
    quip: Since you are not busy, could you look at one small thing?
    set: subgenius
    plays:
      - when: [any]
        pick: [hostile Illuminati]
        limit: victim
        rival: true
        does:
          - {effect: strip, who: [chosen], amount: 1, margin: 1}

  - name: False Slack
    emblem: false-slack
    quip: Attendance at the fun is mandatory.
    set: subgenius
    plays:
      - when: [any]
        pick: [hostile]
        limit: victim
        rival: true
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: strip, who: [chosen], further: true}

  - name: Inherently Bogus
    emblem: inherently-bogus
    quip: Comes with a certificate of inauthenticity.
    set: subgenius
    plays:
      - when: [calm]
        pick: [hostile Church of the SubGenius]
        limit: victim
        rival: true
        does:
          - {effect: strip, who: [chosen], amount: 1, unless: [SubGenius]}

  - name: Kill "Bob"!
    emblem: kill-bob
    quip: He does not mind. It is very good for sales.
    set: subgenius
    plays:
      - when: [attack]
        attacks: [destroy]
        target: [SubGenius]
        limit: turn
        lasts: attack
        does:
          - {effect: bounty, amount: 1}

  - name: More Slack!
    emblem: more-slack
    quip: Nothing to hide, and all afternoon not to hide it in.
    set: subgenius
    plays:
      - when: [any]
        limit: game
        does:
          - {effect: token, who: [your Illuminati]}
          - {effect: expose, whose: own, drawback: true}

  - name: Repent!
    emblem: repent
    quip: Quit your job. Failing that, take a long lunch.
    set: subgenius
    plays:
      - when: [tokens]
        does:
          - {effect: token, who: [your Illuminati]}
          - {effect: end_turn, drawback: true}

  - name: Slackfusion
    emblem: slackfusion
    quip: The donor is asked to lie down. So is everybody else.
    set: subgenius
    plays:
      - when: [any]
        lasts: turn
        does:
          - {effect: barter}

  - name: Stark Fist of Removal
    emblem: stark-fist-of-removal
    quip: Also available for stumps and stubborn stains.
    set: subgenius
    plays:
      - when: [turn]
        pick: [hostile Illuminati]
        rival: true
        cost: [{pay: all_tokens, who: [Illuminati]}]
        does:
          - {effect: strip, who: [chosen]}
          - {effect: end_turn, drawback: true}

  - name: Time Control
    emblem: time-control
    quip: Why put off until tomorrow what you can put off until yesterday?
    set: subgenius
    plays:
      - when: [turn]
        lasts: turn
        does:
          - {effect: freeze, who: [your Illuminati], amount: 1}
