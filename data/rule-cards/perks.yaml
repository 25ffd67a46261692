# For both editions. docs/cards.md explains the vocabulary.
perks:
  - name: Compound Interest
    emblem: compound-interest
    quip: The eighth wonder of the world. You hold mortgages on the other seven.
    build: bankers
    abilities:
      - {effect: interest, amount: 1, limit: 16}
      - {effect: gain_money, amount: 8, when: start}

  - name: Trust Fund
    emblem: trust-fund
    quip: You started with nothing but a dream and Grandfather's duchy.
    build: bankers
    abilities:
      - {effect: gain_money, amount: 30, when: start}
      - {effect: illuminati_income, amount: -4}

  - name: Finder's Fee
    emblem: finders-fee
    quip: You found them. They had not known that they were lost.
    build: bankers
    abilities:
      - {effect: gain_money, amount: 4, when: capture}
      - {effect: draw_change, amount: 1}

  - name: Expense Account
    emblem: expense-account
    quip: Lunch, taxi, one senator, tip.
    build: bankers
    tier: 1
    abilities:
      - {effect: refund, amount: 6, when: capture}

  - name: Franchise Fees
    emblem: franchise-fees
    quip: Own your own conspiracy! Robes and napkins must be bought from us.
    build: bankers
    tier: 2
    abilities:
      - {effect: extra_action, when: capture, alignments: [Straight]}
      - {effect: group_income, amount: 4}

  - name: Numbered Accounts
    emblem: numbered-accounts
    quip: The number is also secret. Somebody did write it down.
    build: bankers
    tier: 3
    abilities:
      - {effect: share_money}
      - {effect: illuminati_income, amount: 8}

  - name: Seat on the Board
    emblem: seat-on-the-board
    quip: It meets twice a year, to agree with you.
    build: bankers
    abilities:
      - {effect: extra_action, when: capture, power_from: 4}
      - {effect: illuminati_income, amount: 2}

  - name: Gardening Leave
    emblem: gardening-leave
    quip: You are paid to stay away. The marrows suspect nothing.
    build: bankers
    tier: 4
    abilities:
      - {effect: illuminati_income, amount: 16}
      - {effect: no_aid}

  - name: Tithes
    emblem: tithes
    quip: Ten per cent, as calculated by the recipient.
    build: fanatics
    abilities:
      - {effect: gain_money, amount: 10, when: capture, alignments: [Fanatic, Weird]}
      - {effect: illuminati_income, amount: 4, per: [Fanatic, Weird]}

  - name: Revival Tent
    emblem: revival-tent
    quip: Come for the shade. Stay because the flaps are tied.
    build: fanatics
    abilities:
      - {effect: resistance_change, amount: -5, alignments: [Fanatic, Weird]}
      - {effect: draw_change, amount: 2}

  - name: Critical Mass
    emblem: critical-mass
    quip: One is a crank. Five are a movement. Nine get parking.
    build: fanatics
    tier: 1
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 3, per: [Fanatic, Weird]}
      - {effect: resistance_change, amount: -2, alignments: [Fanatic, Weird]}

  - name: True Believers
    emblem: true-believers
    quip: They have not read the plan, which helps enormously.
    build: fanatics
    tier: 4
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 10, led_by: [Fanatic, Weird]}
      - {effect: guard_structure, attacks: [destroy], amount: 15, alignments: [Fanatic, Weird]}
      - {effect: resistance_change, amount: -2, alignments: [Fanatic, Weird]}

  - name: Echo Chamber
    emblem: echo-chamber
    quip: Everybody here agrees. Agrees. Agrees.
    build: fanatics
    tier: 2
    abilities:
      - {effect: extra_action, when: capture, alignments: [Liberal, Conservative]}
      - {effect: alignment_change, amount: 3}

  - name: Speaking in Tongues
    emblem: speaking-in-tongues
    quip: Nobody understood the order, so they carried it out twice.
    build: fanatics
    abilities:
      - {effect: extra_action, when: capture, alignments: [Fanatic, Weird]}
      - {effect: attack_bonus, attacks: [control], amount: 6, alignments: [Fanatic, Weird]}

  - name: Mulligan
    emblem: mulligan
    quip: That was a practice coup.
    build: gamblers
    abilities:
      - {effect: retry}

  - name: Hot Streak
    emblem: hot-streak
    quip: You have a system. It consists of not changing your socks.
    build: gamblers
    tier: 1
    abilities:
      - {effect: extra_action, when: long_shot}
      - {effect: extra_attack, amount: 1}

  - name: Side Bet
    emblem: side-bet
    quip: The bookmaker also works for you, but it is the principle.
    build: gamblers
    abilities:
      - {effect: gain_money, amount: 10, when: long_shot}
      - {effect: extra_action, when: failure}

  - name: Insurance Fraud
    emblem: insurance-fraud
    quip: The plot was in perfect condition when you parked it.
    build: gamblers
    tier: 2
    abilities:
      - {effect: gain_money, amount: 12, when: failure}
      - {effect: gain_money, amount: 12, when: loss}

  - name: Money-Back Guarantee
    emblem: money-back-guarantee
    quip: Return the unused part of the official for a full refund.
    build: gamblers
    tier: 4
    abilities:
      - {effect: refund, amount: 15, when: failure}
      - {effect: refund, amount: 15, when: long_shot}
      - {effect: attack_bonus, attacks: [control], amount: 2}

  - name: Loaded Dice
    emblem: loaded-dice
    quip: God does not play dice. Not with you, not any more.
    build: gamblers
    abilities:
      - {effect: attack_bonus, attacks: [control, destroy], amount: 3}

  - name: Giant Killer
    emblem: giant-killer
    quip: The bigger they are, the more of them has a gambling debt.
    build: gamblers
    tier: 3
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 8, power_from: 3}

  - name: Bake Sale
    emblem: bake-sale
    quip: Every scone brings the New Order a little closer.
    build: grassroots
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 5, alignments: [Peaceful, Liberal]}
      - {effect: group_income, amount: 6, power_below: 2}

  - name: Door to Door
    emblem: door-to-door
    quip: Have you a moment to talk about who really runs things?
    build: grassroots
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 7, power_below: 2}

  - name: Phone Tree
    emblem: phone-tree
    quip: By the ninth call, the password is a recipe.
    build: grassroots
    tier: 3
    abilities:
      - {effect: extra_action, when: capture, power_below: 1}
      - {effect: attack_bonus, attacks: [control], amount: 5, power_below: 2}

  - name: Mailing List
    emblem: mailing-list
    quip: To unsubscribe, fake your own death.
    build: grassroots
    abilities:
      - {effect: draw_change, amount: 1}
      - {effect: resistance_change, amount: -2}

  - name: Car Pool
    emblem: car-pool
    quip: Six hooded figures, one hatchback, no questions.
    build: grassroots
    tier: 1
    abilities:
      - {effect: rearrange}
      - {effect: transfer_change, amount: 2}
      - {effect: guard_structure, attacks: [destroy], amount: 8}

  - name: Protection Money
    emblem: protection-money
    quip: It protects them from finding out what it protects them from.
    build: racketeers
    abilities:
      - {effect: illuminati_income, amount: 5, per: [Criminal, Violent]}
      - {effect: guard_structure, attacks: [destroy], amount: 10, alignments: [Criminal, Violent]}

  - name: Friends in Low Places
    emblem: friends-in-low-places
    quip: Some are six feet lower than others.
    build: racketeers
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 3, per: [Criminal, Violent]}
      - {effect: resistance_change, amount: -2, alignments: [Criminal, Violent]}

  - name: Contract Work
    emblem: contract-work
    quip: Flexible hours, travel, and you meet people once.
    build: racketeers
    abilities:
      - {effect: extra_action, when: kill}
      - {effect: attack_bonus, attacks: [control, destroy], amount: 6, alignments: [Criminal, Violent]}

  - name: Hired Muscle
    emblem: hired-muscle
    quip: He is here to take the minutes, and anything else he likes.
    build: racketeers
    tier: 2
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 8, led_by: [Criminal, Violent]}

  - name: Panic Room
    emblem: panic-room
    quip: It has everything that you need to panic in comfort.
    build: wardens
    abilities:
      - {effect: guard_structure, attacks: [destroy], amount: 12}

  - name: Neighbourhood Watch
    emblem: neighbourhood-watch
    quip: Mrs Pruitt has seen the Elder Gods, and where they parked.
    build: wardens
    tier: 1
    abilities:
      - {effect: servants_strength, amount: -8, per: [Peaceful, Straight]}
      - {effect: attack_bonus, attacks: [control], amount: 3, alignments: [Peaceful, Straight]}

  - name: Hazard Pay
    emblem: hazard-pay
    quip: Time and a half for anything with more than eight arms.
    build: wardens
    tier: 2
    abilities:
      - {effect: gain_money, amount: 8, when: repelled}
      - {effect: guard_structure, attacks: [destroy], amount: 4}

  - name: Witness Protection
    emblem: witness-protection
    quip: They are all called Smith now, and live in one cul-de-sac.
    build: wardens
    abilities:
      - {effect: guard_structure, attacks: [destroy], amount: 20, power_below: 3}

  - name: Golden Parachute
    emblem: golden-parachute
    quip: It does not open, but the estate does very well.
    build: wardens
    tier: 3
    abilities:
      - {effect: gain_money, amount: 20, when: loss}
      - {effect: servants_strength, amount: -6}

  - name: Body Double
    emblem: body-double
    quip: One of you is having a lovely holiday.
    build: managers
    tier: 3
    abilities:
      - {effect: extra_attack, amount: 1}
      - {effect: guard_structure, attacks: [destroy], amount: 3}

  - name: Overtime
    emblem: overtime
    quip: Evil never sleeps, and has begun to bill for it.
    build: managers
    tier: 4
    abilities:
      - {effect: action_change, amount: 1}
      - {effect: extra_attack, amount: 1}
