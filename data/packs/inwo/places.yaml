groups:
  - name: Brazil
    emblem: brazil
    quip: World domination will resume after the parade.
    power: 3
    resistance: 3
    alignments: [Government]
    attributes: [Huge, Coastal, Nation]
    arrows: [ahead, right]
    tags: [Place]
    abilities:
      - {effect: extra_token, amount: 1, who: [Corporate master]}

  - name: California
    emblem: california
    quip: This card is known to the state to cause mild concern.
    power: 5
    resistance: 4
    alignments: [Weird, Liberal, Government]
    attributes: [Coastal, Huge, Green]
    arrows: [left, right]
    tags: [Place, US, State]
    abilities:
      - {effect: add, amount: 1, stats: [power], who: [your Media]}

  - name: Canada
    emblem: canada
    quip: World domination is complete. Sorry for any inconvenience.
    power: 3
    resistance: 4
    alignments: [Peaceful, Liberal, Government]
    attributes: [Huge, Green, Coastal, Nation]
    arrows: [left, ahead]
    tags: [Place]
    abilities:
      - {effect: attack_bonus, amount: 10, attacks: [control], leader: [self], target: [Green]}

  - name: Center for Disease Control
    emblem: center-for-disease-control
    quip: Please stop keeping your lunch in that refrigerator.
    power: 1
    resistance: 2
    alignments: [Peaceful, Government]
    attributes: [Science]
    tags: [Place, US]
    abilities:
      - {effect: attack_bonus, amount: 15, attacks: [destroy], leader: [self], target: [Place]}
    plays:
      - when: [any]
        pick: [devastated Place]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: relieve, who: [chosen]}
      - when: [failed]
        attacks: [destroy]
        leader: [self]
        target: [Place]
        automatic: true
        does:
          - {effect: destroy, who: [self], side: oppose, drawback: true}

  - name: China
    emblem: china
    quip: The five-year plan is entering its fourth millennium.
    power: 4
    resistance: 4
    alignments: [Government]
    attributes: [Huge, Communist, Coastal, Nation]
    arrows: [left, ahead]
    tags: [Place]
    abilities:
      - {effect: extra_token, amount: 1, who: [Corporate master]}
      - {effect: defence, amount: 20, attacks: [destroy, disaster], target: [self]}

  - name: Dinosaur Park
    emblem: dinosaur-park
    quip: Visitor numbers are always higher at the entrance.
    power: 1
    resistance: 3
    alignments: [Corporate]
    attributes: [Science]
    arrows: [right]
    tags: [Place]
    abilities:
      - {effect: admit, who: [self, master], target: [Corporate, Science]}
    plays:
      - when: [attack]
        attacks: [disaster]
        cost: [{pay: action, who: [self]}]
        lasts: attack
        rival: true
        does:
          - {effect: attack_bonus, amount: 4, attacks: [disaster]}

  - name: England
    emblem: england
    quip: The constitution is unwritten, so nobody can leak it.
    power: 2
    global: 2
    resistance: 6
    alignments: [Government]
    attributes: [Huge, Coastal, Nation]
    arrows: [left, right]
    tags: [Place]
    abilities:
      - {effect: extra_token, amount: 1, who: [self]}

  - name: Finland
    emblem: finland
    quip: All state secrets are discussed at 200 degrees.
    power: 2
    resistance: 5
    alignments: [Liberal, Government]
    attributes: [Computer, Coastal, Nation]
    arrows: [right]
    tags: [Place]
    abilities:
      - {effect: attack_bonus, amount: 2, attacks: [control], target: [Computer]}
      - {effect: attack_bonus, amount: 6, attacks: [control], leader: [self], target: [Computer]}

  - name: France
    emblem: france
    quip: The conspiracy is closed for August.
    power: 3
    resistance: 5
    alignments: [Liberal, Government]
    attributes: [Huge, Coastal, Nation]
    arrows: [ahead]
    tags: [Place]
    abilities:
      - {effect: defence, like: [self], target: [your Liberal]}

  - name: Germany
    emblem: germany
    quip: Secret plots must be registered in triplicate.
    power: 4
    resistance: 3
    alignments: [Conservative, Government]
    attributes: [Huge, Coastal, Nation]
    arrows: [left, ahead, right]
    tags: [Place]
    abilities:
      - {effect: hoard, who: [self]}
      - {effect: admit, who: [self], side: aid, leader: [self]}
      - {effect: attack_bonus, amount: 2, attacks: [control], target: [Science]}

  - name: The Great Pyramid
    emblem: great-pyramid
    quip: The original top-down organization.
    power: 2
    global: 2
    resistance: 4
    attributes: [Magic]
    arrows: [ahead]
    tags: [Place]
    abilities:
      - {effect: immune, attacks: [disaster], target: [self], attacker: [Tornado, Hurricane]}
      - {effect: see_draws}

  - name: Hawaii
    emblem: hawaii
    quip: Every fact-finding mission needs more facts in January.
    power: 1
    resistance: 2
    alignments: [Corporate]
    attributes: [Coastal]
    arrows: [ahead]
    tags: [Place, US, State]
    abilities:
      - {effect: extra_token, amount: 1, who: [Corporate master]}

  - name: Hollywood
    emblem: hollywood
    quip: Based on a true story, which has since been corrected.
    power: 3
    global: 3
    resistance: 0
    alignments: [Liberal]
    attributes: [Media]
    arrows: [left, ahead]
    tags: [Place, US]
    abilities:
      - {effect: add, amount: 2, stats: [power, global], who: [self], per: [your Media Personality]}

  - name: Israel
    emblem: israel
    quip: The national bird was elected. It is still forming a coalition.
    power: 3
    global: 3
    resistance: 8
    alignments: [Violent, Government]
    attributes: [Coastal, Nation]
    arrows: [left, right]
    tags: [Place]
    abilities:
      - {effect: attack_bonus, amount: 8, attacks: [control], target: [Mossad]}
      - {effect: admit, who: [self]}
    plays:
      - when: [attack]
        cost: [{pay: action, who: [self]}]
        rival: true
        does:
          - {effect: barge_in}
          - {effect: end_privilege}

  - name: Italy
    emblem: italy
    quip: The tower has outlasted every government that leaned on it.
    power: 3
    resistance: 6
    alignments: [Liberal, Government]
    attributes: [Coastal, Nation]
    arrows: [left]
    tags: [Place]
    abilities:
      - {effect: defence, like: [self], target: [your Weird]}

  - name: Japan
    emblem: japan
    quip: The shadow government regrets arriving nine seconds late.
    power: 6
    global: 4
    resistance: 8
    alignments: [Peaceful, Government]
    attributes: [Computer, Coastal, Nation]
    arrows: [left, ahead, right]
    tags: [Place]
    abilities:
      - effect: attack_bonus
        amount: 6
        attacks: [control]
        leader: [self]
        target: [Science, Computer]

  - name: Las Vegas
    emblem: las-vegas
    quip: The only system that posts the odds against you.
    power: 2
    resistance: 1
    alignments: [Corporate]
    arrows: [right]
    tags: [Place, US]
    plays:
      - when: [any]
        dice: 2
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: wager}

  - name: Moonbase
    emblem: moonbase
    quip: Built to film convincing footage of Earth.
    power: 3
    resistance: 6
    attributes: [Space, Science, Computer]
    arrows: [right]
    tags: [Place]
    abilities:
      - {effect: immune, attacks: [disaster], target: [self], unless: [Earthquake, Meteor Strike]}
      - {effect: attack_bonus, amount: 4, target: [Space]}
    plays:
      - when: [turn]
        pick: [your Personality]
        lasts: linked
        does:
          - {effect: defence, amount: 6, attacks: [assassination], target: [chosen]}
          - {effect: share_fate, who: [chosen], like: [self]}

  - name: New York
    emblem: new-york
    quip: Secret lair, 90 sq ft, no windows. Only $6,000 a month.
    power: 7
    resistance: 8
    alignments: [Violent, Criminal, Government]
    attributes: [Coastal]
    arrows: [left, ahead, right]
    tags: [Place, US, State]
    abilities:
      - {effect: add, amount: 1, stats: [power], who: [your other Criminal]}

  - name: Orbit One
    emblem: orbit-one
    quip: Above the law by about 250 miles.
    power: 2
    resistance: 5
    attributes: [Space, Science, Computer]
    arrows: [left, ahead, right]
    tags: [Place]
    abilities:
      - effect: immune
        attacks: [disaster]
        target: [self]
        unless: [Nuclear Accident, Meteor Strike]
    plays:
      - when: [start]
        automatic: true
        does:
          - {effect: draw, amount: 1, per: [Science puppet]}

  - name: Pentagon
    emblem: pentagon
    quip: Five sides to every story, all of them over budget.
    power: 6
    resistance: 6
    alignments: [Straight, Violent, Government]
    arrows: [left, ahead, right]
    tags: [Place, US]
    plays:
      - when: [start]
        automatic: true
        does:
          - {effect: draw, amount: 1, per: [Corporate puppet]}

  - name: Russia
    emblem: russia
    quip: Inside every ministry is a smaller, more secret ministry.
    power: 4
    resistance: 5
    alignments: [Violent, Government]
    attributes: [Huge, Coastal, Nation]
    arrows: [left, ahead, right]
    tags: [Place]
    abilities:
      - {effect: attack_bonus, amount: 2, target: [Communist]}
      - {effect: attack_bonus, amount: 4, attacks: [control], leader: [self], target: [Communist]}
      - effect: defence
        amount: -4
        attacks: [control]
        target: [self]
        leader: [Communist]
        drawback: true

  - name: Silicon Valley
    emblem: silicon-valley
    quip: Making the world a better place, for a monthly fee.
    power: 3
    global: 2
    resistance: 3
    attributes: [Computer, Science, Coastal]
    arrows: [ahead, right]
    tags: [Place, US]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [control], target: [Computer]}
    plays:
      - when: [turn]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: draw, amount: 1}

  - name: Stonehenge
    emblem: stonehenge
    quip: Phase two begins as soon as the roof is approved.
    power: 3
    global: 3
    resistance: 4
    attributes: [Magic]
    tags: [Place]
    abilities:
      - effect: immune
        wholly: true
        target: [your, your Resource]
        attacker: [Magic, Magic Plot, Magic Resource]

  - name: Switzerland
    emblem: switzerland
    quip: Takes no sides. Takes deposits.
    power: 1
    resistance: 6
    alignments: [Conservative, Government]
    attributes: [Nation]
    arrows: [ahead]
    tags: [Place]
    abilities:
      - effect: defence
        amount: -15
        attacks: [control]
        target: [self]
        leader: [Gnomes of Zurich]
        drawback: true
      - {effect: forbid, who: [Gnomes of Zurich], attacks: [destroy, disaster], target: [self]}
      - {effect: attack_bonus, amount: 2, regime: [hostile Gnomes of Zurich], rival: true}

  - name: Texas
    emblem: texas
    quip: Shown here at reduced size, under protest.
    power: 6
    resistance: 6
    alignments: [Violent, Conservative, Government]
    attributes: [Huge, Coastal]
    arrows: [left, ahead, right]
    tags: [Place, US, State]
    plays:
      - when: [turn]
        secret: true
        among: [plots]
        pick: [your non-Goal Plot]
        lasts: linked
        does:
          - {effect: store, who: [chosen]}

  - name: Vatican City
    emblem: vatican-city
    quip: The press office still prefers smoke signals.
    power: 4
    global: 4
    resistance: 6
    alignments: [Peaceful, Conservative]
    attributes: [Church, Nation]
    arrows: [left, ahead, right]
    tags: [Place]
    abilities:
      - {effect: immune, wholly: true, target: [your], attacker: [Peaceful]}
