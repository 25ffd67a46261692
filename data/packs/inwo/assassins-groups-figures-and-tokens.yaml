groups:
  - name: Day Care Centers
    emblem: day-care-centers
    quip: Today's lesson is brought to you by whoever owns the building.
    set: assassins
    power: 1
    resistance: 2
    tags: [Organization]
    abilities:
      - {effect: recast, who: [self], like: [master], drawback: true}
      - {effect: unite, who: [self], like: [master], traits: [Fanatic]}

  - name: EPA
    emblem: epa
    quip: The impact statement has now felled its second forest.
    set: assassins
    power: 3
    resistance: 3
    alignments: [Government]
    attributes: [Green, Science]
    arrows: [right]
    tags: [Organization]
    abilities:
      - {effect: silence, who: [Nuclear Power Companies], ready: true}

  - name: The Perennial Candidate
    printed_name: Lyndon LaRouche
    emblem: the-perennial-candidate
    quip: The ninth campaign is the charm.
    set: assassins
    power: 1
    resistance: 8
    alignments: [Weird, Conservative, Criminal, Fanatic]
    arrows: [right]
    tags: [Personality, Male]
    abilities:
      - {effect: raise, stats: [power], who: [self], printed: true, like: [Government puppet, puppet Republicans, puppet Democrats, puppet Libertarians, puppet The Green Party]}
      - {effect: no_credit, who: [self], except_goals: true, drawback: true}
    plays:
      - when: [income]
        subject: [your Illuminati]
        automatic: true
        dice: 1
        at_most: 3
        lasts: token_step
        does:
          - {effect: no_income, who: [self], drawback: true}

  - name: Swing Dancers
    printed_name: Swingers
    emblem: swing-dancers
    quip: They change partners every eight bars, and parties every four years.
    set: assassins
    power: 1
    resistance: 1
    alignments: [Weird, Liberal]
    arrows: [left]
    tags: [Organization]
    abilities:
      - {effect: add, amount: 1, stats: [power], who: [self], per: [your other Liberal]}

  - name: Australia
    emblem: australia
    quip: The invasion was called off after a look at the wildlife.
    set: assassins
    power: 3
    resistance: 6
    alignments: [Conservative, Government]
    attributes: [Huge, Coastal, Nation]
    arrows: [ahead]
    tags: [Place]
    abilities:
      - {effect: multiply, amount: 2, stats: [resistance], who: [controlled self]}
      - {effect: defence, amount: 10, attacks: [destroy], target: [self]}
      - {effect: defence, amount: 4, attacks: [destroy], target: [your Organization]}
    forms:
      - switch: weekend
        abilities:
          - {effect: multiply, amount: 4, stats: [resistance], who: [controlled self]}
          - {effect: defence, amount: 10, attacks: [destroy], target: [self]}
          - {effect: defence, amount: 4, attacks: [destroy], target: [your Organization]}

  - name: The Firebrand Speaker
    printed_name: Newt Gingrich
    emblem: the-firebrand-speaker
    quip: Will yield the floor once he has finished burning it.
    set: assassins
    power: 3
    resistance: 6
    alignments: [Conservative, Government]
    attributes: [Space, Science]
    arrows: [left, right]
    tags: [Personality, Male]
    abilities:
      - {effect: defence, amount: -5, attacks: [destroy], target: [Liberal]}
      - {effect: attack_bonus, amount: 5, attacks: [destroy], leader: [self], target: [Liberal], further: true}

  - name: The Green Party
    emblem: the-green-party
    quip: All our promises are fully recycled.
    set: assassins
    power: 4
    global: 2
    resistance: 5
    alignments: [Liberal]
    attributes: [Green]
    arrows: [left, right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [control], target: [other Green]}
      - {effect: add, amount: 1, stats: [power], who: [your other Green]}

  - name: The Loudest Deputy
    printed_name: Vladimir Zhirinovsky
    emblem: the-loudest-deputy
    quip: His microphone has been off since March. Nobody has noticed.
    set: assassins
    power: 2
    resistance: 6
    alignments: [Violent, Conservative]
    attributes: [Communist]
    arrows: [right]
    tags: [Personality, Male]
    abilities:
      - {effect: attack_bonus, amount: 5, attacks: [control], leader: [self], target: [Communist]}
      - {effect: attack_bonus, amount: 10, attacks: [control], leader: [self], target: [Russia]}
