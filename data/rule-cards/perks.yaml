# For both editions. docs/cards.md explains the vocabulary.
perks:
  - name: Compound Interest
    emblem: midas-mill
    quip: The eighth wonder of the world. You hold mortgages on the other seven.
    build: bankers
    abilities:
      - {effect: interest, amount: 4, limit: 6}

  - name: Trust Fund
    emblem: patient-heir
    quip: You started with nothing but a dream and Grandfather's duchy.
    build: bankers
    abilities:
      - {effect: gain_money, amount: 20, when: start}

  - name: Finder's Fee
    emblem: payoff
    quip: You found them. They had not known that they were lost.
    build: bankers
    abilities:
      - {effect: gain_money, amount: 4, when: capture}

  - name: Expense Account
    emblem: embezzlement
    quip: Lunch, taxi, one senator, tip.
    build: bankers
    tier: 1
    abilities:
      - {effect: refund, amount: 6, when: capture}

  - name: Franchise Fees
    emblem: monopoly
    quip: Own your own conspiracy! Robes and napkins must be bought from us.
    build: bankers
    tier: 1
    abilities:
      - {effect: group_income, amount: 1}

  - name: Numbered Accounts
    emblem: offshore-banks
    quip: The number is also secret. Somebody did write it down.
    build: bankers
    tier: 2
    abilities:
      - {effect: share_money}
      - {effect: illuminati_income, amount: 2}

  - name: Seat on the Board
    emblem: corporate-masters
    quip: It meets twice a year, to agree with you.
    build: bankers
    abilities:
      - {effect: illuminati_income, amount: 4}

  - name: Gardening Leave
    emblem: flower-power
    quip: You are paid to stay away. The marrows suspect nothing.
    build: bankers
    tier: 2
    abilities:
      - {effect: pass_change, amount: 15}
      - {effect: illuminati_income, amount: 2}

  - name: Tithes
    emblem: fundie-money
    quip: Ten per cent, as calculated by the recipient.
    build: fanatics
    abilities:
      - {effect: group_income, amount: 3, alignments: [Fanatic, Weird]}

  - name: Revival Tent
    emblem: pulpit-lobby
    quip: Come for the shade. Stay because the flaps are tied.
    build: fanatics
    abilities:
      - {effect: resistance_change, amount: -4, alignments: [Fanatic, Weird]}

  - name: Critical Mass
    emblem: cold-fusion
    quip: One is a crank. Five are a movement. Nine get parking.
    build: fanatics
    tier: 1
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 1, per: [Fanatic, Weird]}

  - name: True Believers
    emblem: martyrs
    quip: They have not read the plan, which helps enormously.
    build: fanatics
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 5, led_by: [Fanatic, Weird]}

  - name: Echo Chamber
    emblem: subliminals
    quip: Everybody here agrees. Agrees. Agrees.
    build: fanatics
    tier: 1
    abilities:
      - {effect: alignment_change, amount: 3}

  - name: Speaking in Tongues
    emblem: messiah
    quip: Nobody understood the order, so they carried it out twice.
    build: fanatics
    tier: 2
    abilities:
      - {effect: extra_action, when: capture, alignments: [Fanatic, Weird]}

  - name: Mulligan
    emblem: deasil-engine
    quip: That was a practice coup.
    build: gamblers
    abilities:
      - {effect: retry}

  - name: Hot Streak
    emblem: hat-trick
    quip: You have a system. It consists of not changing your socks.
    build: gamblers
    tier: 1
    abilities:
      - {effect: extra_action, when: long_shot}

  - name: Side Bet
    emblem: las-vegas
    quip: The bookmaker also works for you, but it is the principle.
    build: gamblers
    abilities:
      - {effect: gain_money, amount: 12, when: long_shot}

  - name: Insurance Fraud
    emblem: forgery
    quip: The plot was in perfect condition when you parked it.
    build: gamblers
    tier: 1
    abilities:
      - {effect: gain_money, amount: 10, when: failure}

  - name: Money-Back Guarantee
    emblem: i-lied
    quip: Return the unused part of the official for a full refund.
    build: gamblers
    tier: 2
    abilities:
      - {effect: refund, amount: 15, when: failure}
      - {effect: attack_bonus, attacks: [control], amount: 1}

  - name: Loaded Dice
    emblem: unlucky-13
    quip: God does not play dice. Not with you, not any more.
    build: gamblers
    abilities:
      - {effect: attack_bonus, attacks: [control, destroy], amount: 2}

  - name: Giant Killer
    emblem: hammer-of-thor
    quip: The bigger they are, the more of them has a gambling debt.
    build: gamblers
    tier: 1
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 5, power_from: 4}

  - name: Bake Sale
    emblem: let-them-eat-cake
    quip: Every scone brings the New Order a little closer.
    build: grassroots
    abilities:
      - {effect: group_income, amount: 2, power_below: 2}

  - name: Door to Door
    emblem: reach-out
    quip: Have you a moment to talk about who really runs things?
    build: grassroots
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 4, power_below: 2}

  - name: Phone Tree
    emblem: grassroots-support
    quip: By the ninth call, the password is a recipe.
    build: grassroots
    tier: 2
    abilities:
      - {effect: extra_action, when: capture, power_below: 1}

  - name: Mailing List
    emblem: chain-letter
    quip: To unsubscribe, fake your own death.
    build: grassroots
    tier: 1
    abilities:
      - {effect: draw_change, amount: 1}
      - {effect: resistance_change, amount: -1}

  - name: Car Pool
    emblem: reorganization
    quip: Six hooded figures, one hatchback, no questions.
    build: grassroots
    tier: 1
    abilities:
      - {effect: transfer_change, amount: 2}
      - {effect: rearrange}
      - {effect: illuminati_income, amount: 2}

  - name: Protection Money
    emblem: criminal-overlords
    quip: It protects them from finding out what it protects them from.
    build: racketeers
    abilities:
      - {effect: illuminati_income, amount: 2, per: [Criminal, Violent]}

  - name: Friends in Low Places
    emblem: gang-war
    quip: Some are six feet lower than others.
    build: racketeers
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 4, alignments: [Criminal, Violent]}

  - name: Contract Work
    emblem: hit-and-run
    quip: Flexible hours, travel, and you meet people once.
    build: racketeers
    tier: 2
    abilities:
      - {effect: extra_action, when: kill}
      - {effect: gain_money, amount: 6, when: kill}
      - {effect: attack_bonus, attacks: [destroy], amount: 4}

  - name: Hired Muscle
    emblem: mercenaries
    quip: He is here to take the minutes, and anything else he likes.
    build: racketeers
    tier: 1
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 4, led_by: [Criminal, Violent]}

  - name: Panic Room
    emblem: bodyguard
    quip: It has everything that you need to panic in comfort.
    build: wardens
    abilities:
      - {effect: guard_structure, attacks: [destroy], amount: 6}

  - name: Neighbourhood Watch
    emblem: early-warning
    quip: Mrs Pruitt has seen the Elder Gods, and where they parked.
    build: wardens
    tier: 1
    abilities:
      - {effect: servants_strength, amount: -3, per: [Peaceful, Straight]}

  - name: Hazard Pay
    emblem: blood-toil-tears-and-sweat
    quip: Time and a half for anything with more than eight arms.
    build: wardens
    tier: 1
    abilities:
      - {effect: gain_money, amount: 6, when: repelled}

  - name: Witness Protection
    emblem: mistaken-identity
    quip: They are all called Smith now, and live in one cul-de-sac.
    build: wardens
    abilities:
      - {effect: guard_structure, attacks: [destroy], amount: 12, power_below: 3}

  - name: Golden Parachute
    emblem: angels-feather
    quip: It does not open, but the estate does very well.
    build: wardens
    tier: 2
    abilities:
      - {effect: gain_money, amount: 20, when: loss}
      - {effect: servants_strength, amount: -2}

  - name: Body Double
    emblem: clone
    quip: One of you is having a lovely holiday.
    build: managers
    tier: 1
    abilities:
      - {effect: extra_attack, amount: 1}

  - name: Overtime
    emblem: perpetual-motion-machine
    quip: Evil never sleeps, and has begun to bill for it.
    build: managers
    tier: 2
    abilities:
      - {effect: action_change, amount: 1}
      - {effect: illuminati_income, amount: -7}
