groups:
  - name: Church of Middle America
    emblem: church-of-middle-america
    quip: Salvation is at ten. The casserole is at eleven.
    set: subgenius
    power: 3
    global: 1
    resistance: 4
    alignments: [Straight, Peaceful, Conservative]
    attributes: [Church]
    arrows: [left, right]
    tags: [Organization]
    abilities:
      - {effect: add, amount: 2, stats: [power], who: [SubGenius master]}
      - {effect: add, amount: 2, stats: [global], who: [SubGenius master], further: true}

  - name: SubGenius FisTemples
    emblem: subgenius-fistemples
    quip: All are welcome. Knock with feeling.
    set: subgenius
    power: 2
    resistance: 3
    alignments: [Weird]
    attributes: [SubGenius, Church]
    arrows: [left, right]
    tags: [Organization]
    abilities:
      - {effect: add, amount: 5, stats: [resistance], who: [puppet]}

  - name: Pipe Dream Farm
    printed_name: '''Frop Farm'
    emblem: pipe-dream-farm
    quip: The harvest will be in any day now, or whenever.
    set: subgenius
    power: 2
    global: 1
    resistance: 5
    alignments: [Peaceful]
    attributes: [Secret, SubGenius]
    arrows: [left]
    tags: [Place]
    plays:
      - when: [any]
        pick: [Personality]
        cost: [{pay: action, who: [self]}]
        rival: true
        does:
          - {effect: strip, who: [chosen]}

  - name: Connie Dobbs
    emblem: connie-dobbs
    quip: Behind every great prophet is someone who kept the receipts.
    set: subgenius
    power: 2
    global: 2
    resistance: 4
    alignments: [Straight]
    attributes: [SubGenius]
    arrows: [ahead, right]
    tags: [Personality]
    abilities:
      - {effect: immune, attacks: [destroy, disaster, assassination, instant], target: [self, puppet], provided: [Straight SubGenius self]}

  - name: Corrective Phrenologists
    emblem: corrective-phrenologists
    quip: Your character can be improved. Please hold still.
    set: subgenius
    power: 2
    resistance: 3
    alignments: [Violent, Criminal]
    attributes: [Science]
    arrows: [left]
    tags: [Organization]
    plays:
      - when: [fought]
        attacks: [control, destroy, disaster, assassination, instant]
        attacker: [self]
        target: [hostile controlled Violent]
        automatic: true
        rival: true
        does:
          - {effect: token, who: [self]}
      - when: [fought]
        defender: [self]
        leader: [hostile controlled Violent]
        automatic: true
        rival: true
        does:
          - {effect: token, who: [self]}

  - name: Dobbstown
    emblem: dobbstown
    quip: Come for the weekend. The bus back is being looked into.
    set: subgenius
    power: 3
    resistance: 4
    alignments: [Weird, Fanatic]
    attributes: [SubGenius]
    arrows: [ahead, right]
    tags: [Place]
    abilities:
      - {effect: attack_bonus, amount: 5, attacks: [control], target: [SubGenius Personality]}

  - name: Doctor Stringbean
    printed_name: Dr. K'Taden Legume
    emblem: doctor-stringbean
    quip: The doctorate is honorary. The temper is earned.
    set: subgenius
    power: 2
    resistance: 3
    alignments: [Violent]
    attributes: [SubGenius]
    arrows: [left]
    tags: [Personality, Male]
    abilities:
      - {effect: immune, attacks: [control, destroy, disaster, assassination, instant], target: [your other SubGenius Personality], provided: [SubGenius self]}

  - name: False Prophets
    emblem: false-prophets
    quip: The end is nigh, subject to rescheduling.
    set: subgenius
    power: 2
    global: 2
    resistance: 2
    alignments: [Straight, Fanatic]
    attributes: [Church]
    arrows: [right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 4, target: [hostile controlled Church], rival: true}

  - name: Glorps
    emblem: glorps
    quip: They have seen the light, and filed a complaint about it.
    set: subgenius
    power: 3
    resistance: 3
    alignments: [Straight, Fanatic]
    arrows: [left]
    tags: [Organization]
    abilities:
      - {effect: multiply, amount: 2, stats: [power], who: [self], use: attacking, attacks: [destroy], target: [SubGenius]}
      - effect: multiply
        amount: 3
        stats: [power]
        who: [self]
        use: attacking
        attacks: [destroy]
        target: [SubGenius]
        provided: ['your exposed The Anti"Bob"']

  - name: Mutant Lonely Hearts
    printed_name: Good Sex for Mutants Dating League
    emblem: mutant-lonely-hearts
    quip: There is someone for everyone, and for each of your heads.
    set: subgenius
    power: 1
    resistance: 3
    alignments: [Weird, Liberal]
    attributes: [SubGenius]
    arrows: [left, right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: -2, wholly: true, attacks: [control], target: [Weird], leader: [hostile, hostile Illuminati], rival: true}

  - name: Local Clenches
    emblem: local-clenches
    quip: Three members, four schisms.
    set: subgenius
    power: 0
    resistance: 2
    attributes: [SubGenius, Church]
    tags: [Organization]
    abilities:
      - {effect: extra_token, amount: 1, who: [SubGenius master]}

  - name: The First OverMan
    printed_name: OverMan Philo Drummond
    emblem: the-first-overman
    quip: Evolved beyond humanity, and still has to take out the trash.
    set: subgenius
    power: 3
    global: 3
    resistance: 4
    attributes: [SubGenius]
    arrows: [left, right]
    tags: [Personality, Male]
    abilities:
      - {effect: gain, who: [Weird puppet], traits: [SubGenius]}
      - {effect: gain, who: [self], traits: [OverMan]}

  - name: Phlegm Elementals
    emblem: phlegm-elementals
    quip: Earth, air, fire and ahem.
    set: subgenius
    power: 2
    global: 1
    resistance: 4
    alignments: [Violent]
    attributes: [Secret]
    tags: [Organization]
    plays:
      - when: [fought]
        attacks: [control, destroy, disaster, assassination, instant]
        attacker: [self]
        automatic: true
        lasts: token_step
        does:
          - {effect: no_income, who: [chosen]}
      - when: [fought]
        attacks: [control, destroy, disaster, assassination, instant]
        defender: [self]
        automatic: true
        lasts: token_step
        does:
          - {effect: no_income, who: [chosen]}

  - name: Pinks
    emblem: pinks
    quip: They will have what everyone else is having.
    set: subgenius
    power: 3
    global: 1
    resistance: 0
    alignments: [Straight]
    tags: [Organization]
    plays:
      - when: [any]
        pick: [your other Straight]
        does:
          - {effect: token, who: [tokenless self], like: [chosen]}

  - name: The Ranting Reverend
    printed_name: Reverend Ivan Stang
    emblem: the-ranting-reverend
    quip: And, ninety-fourthly, a word about brevity.
    set: subgenius
    power: 3
    global: 2
    resistance: 4
    attributes: [Media, SubGenius]
    arrows: [left, ahead, right]
    tags: [Personality, Male]
    plays:
      - when: [any]
        pick: [other tokenless SubGenius]
        does:
          - {effect: token, who: [chosen], like: [self]}

  - name: Rogue SubGenii
    emblem: rogue-subgenii
    quip: Thrown out for following the rule against following rules.
    set: subgenius
    power: 2
    global: 2
    resistance: 5
    alignments: [Criminal]
    attributes: [SubGenius]
    arrows: [right]
    tags: [Organization]
    plays:
      - when: [any]
        limit: turn
        cost: [{pay: plot}]
        does:
          - {effect: token, who: [tokenless self]}

  - name: S.L.A.K.
    emblem: slak
    quip: Working around the clock for the right to do nothing.
    set: subgenius
    power: 2
    resistance: 5
    alignments: [Violent, Fanatic]
    attributes: [SubGenius]
    arrows: [ahead]
    tags: [Organization]
    plays:
      - when: [income]
        subject: [hostile Illuminati]
        automatic: true
        rival: true
        does:
          - {effect: token, who: [tokenless self]}

  - name: S.P.U.T.U.M.
    emblem: sputum
    quip: Somebody is wrong on the Internet, and they have his address.
    set: subgenius
    power: 1
    resistance: 2
    alignments: [Weird, Violent]
    attributes: [SubGenius, Computer]
    tags: [Organization]
    abilities:
      - {effect: multiply, amount: 3, stats: [power], who: [self], use: action, target: [Personality]}

  - name: Speakers in Tongues
    emblem: speakers-in-tongues
    quip: The minutes of the last meeting were approved as howled.
    set: subgenius
    power: 1
    resistance: 3
    alignments: [Weird, Conservative, Fanatic]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 3, attacks: [control], target: [Church]}
