# For both editions. docs/cards.md explains the vocabulary.
twists:
  - name: Straight and Narrow
    emblem: straight-and-narrow
    quip: They have read your leaflet, and corrected the spelling.
    severity: 1
    tier: 1
    abilities:
      - {effect: resistance_change, amount: 5, alignments: [Straight]}

  - name: Convention Season
    emblem: convention-season
    quip: Everybody worth subverting is in a hotel ballroom, dressed as an elf.
    severity: 1
    abilities:
      - {effect: resistance_change, amount: 5, alignments: [Weird]}

  - name: Code of Silence
    emblem: code-of-silence
    quip: Nobody saw anything. They all saw it from the same angle.
    severity: 1
    abilities:
      - {effect: double_resistance, alignments: [Criminal]}

  - name: Postal Strike
    emblem: postal-strike
    quip: The cheque is in the mail, and likes it there.
    severity: 1
    tier: 4
    abilities:
      - {effect: transfer_change, amount: -1}
      - {effect: pass_change, amount: -5}

  - name: Austerity Budget
    emblem: austerity-budget
    quip: The all-seeing eye will now see on Tuesdays and Thursdays.
    severity: 1
    tier: 3
    abilities:
      - {effect: illuminati_income, amount: -4}

  - name: Slow News Day
    emblem: slow-news-day
    quip: "Top story: a duck has been seen near a pond."
    severity: 1
    abilities:
      - {effect: draw_change, amount: -1}

  - name: Stamp Duty
    emblem: stamp-duty
    quip: World domination is a change of ownership, and there is a form.
    severity: 1
    tier: 2
    abilities:
      - {effect: gain_money, amount: -2, when: capture}

  - name: Bad Press
    emblem: bad-press
    quip: They spelled your secret name right.
    severity: 1
    tier: 1
    abilities:
      - {effect: gain_money, amount: -5, when: failure}

  - name: Blood Moon
    emblem: blood-moon
    quip: Astronomers blame dust. The dust blames nobody, and chants.
    severity: 1
    abilities:
      - {effect: servants_strength, amount: 6}

  - name: Open Season
    emblem: open-season
    quip: The meek shall inherit a small plot of it.
    severity: 1
    tier: 2
    abilities:
      - {effect: servants_strength, amount: 12, alignments: [Peaceful, Liberal]}

  - name: Peasants' Revolt
    emblem: peasants-revolt
    quip: The little people have found out what you call them.
    severity: 1
    abilities:
      - {effect: resistance_change, amount: 3, power_below: 2}

  - name: Too Big to Buy
    emblem: too-big-to-buy
    quip: Your offer is with their assistant's assistant's shredder.
    severity: 1
    tier: 2
    abilities:
      - {effect: resistance_change, amount: 4, power_from: 5}

  - name: Cash Advance
    emblem: cash-advance
    quip: Rule the world now, and pay nothing until the turn after next.
    severity: 1
    abilities:
      - {effect: illuminati_income, amount: -7}
      - {effect: gain_money, amount: 12, when: start}

  - name: Culture War
    emblem: culture-war
    quip: Both sides agree that it is the other one's hats.
    severity: 1
    abilities:
      - {effect: alignment_change, amount: 4}
      - {effect: resistance_change, amount: 1}

  - name: Gift Register
    emblem: gift-register
    quip: Anything dearer than a fruit basket must be declared.
    severity: 3
    abilities:
      - {effect: bribe_cap, amount: 3}

  - name: Pillars of Society
    emblem: pillars-of-society
    quip: They returned the envelope, with a stamp for your trouble.
    severity: 1
    tier: 3
    abilities:
      - {effect: bribe_cap, alignments: [Straight, Conservative]}

  - name: Radio Silence
    emblem: radio-silence
    quip: The left hand does not know what the right hand is doing. At last.
    severity: 1
    tier: 1
    abilities:
      - {effect: no_aid}

  - name: Gun Amnesty
    emblem: gun-amnesty
    quip: Your best people have swapped their tools for book tokens.
    severity: 2
    abilities:
      - {effect: no_lead, alignments: [Violent, Criminal]}
      - {effect: no_aid, alignments: [Violent, Criminal]}

  - name: Post-Truth
    emblem: post-truth
    quip: Nobody believes in anything, and they are very firm about it.
    severity: 2
    abilities:
      - {effect: alignment_change, amount: -4}
      - {effect: resistance_change, amount: 1}

  - name: Recession
    emblem: recession
    quip: Even the money launderers are taking in washing.
    severity: 2
    abilities:
      - {effect: group_income, amount: -4}

  - name: Asset Freeze
    emblem: asset-freeze
    quip: The accounts are fine. They are just resting, under guard.
    severity: 2
    tier: 2
    abilities:
      - {effect: group_income, amount: -5, power_from: 3}
      - {effect: transfer_change, amount: -1}

  - name: Tinfoil Craze
    emblem: tinfoil-craze
    quip: This season's hat is shiny side out.
    severity: 2
    abilities:
      - {effect: resistance_change, amount: 3}

  - name: Recruitment Drive
    emblem: recruitment-drive
    quip: Free robe with every soul. Bring a friend, or part of one.
    severity: 1
    abilities:
      - {effect: servants_strength, amount: 10}
      - {effect: draw_change, amount: 1}

  - name: Danegeld
    emblem: danegeld
    quip: Nice reality you have here. Shame if something woke up.
    severity: 1
    tier: 4
    abilities:
      - {effect: gain_money, amount: -4, when: repelled}
      - {effect: gain_money, amount: -8, when: loss}

  - name: Too Many Cooks
    emblem: too-many-cooks
    quip: The motion to seize power is referred to the snacks committee.
    severity: 2
    tier: 3
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: -2, per: [Violent, Weird]}

  - name: Seniority Rules
    emblem: seniority-rules
    quip: You may plot when you have been here as long as Gerald.
    severity: 2
    tier: 1
    abilities:
      - {effect: no_lead, power_below: 4}

  - name: Work to Rule
    emblem: work-to-rule
    quip: The henchmen have read their contracts, all the way through.
    severity: 2
    abilities:
      - {effect: action_change, amount: -1}
      - {effect: extra_action, when: capture}

  - name: Crunch Time
    emblem: crunch-time
    quip: The apocalypse has been moved up to Friday.
    severity: 2
    abilities:
      - {effect: resistance_change, amount: 5}
      - {effect: action_change, amount: 1}

  - name: Lightning Rod
    emblem: lightning-rod
    quip: Odd people attract odd weather, and some of it has tentacles.
    severity: 2
    tier: 4
    abilities:
      - {effect: servants_strength, amount: 5, per: [Weird, Fanatic]}

  - name: Outbreak of Honesty
    emblem: outbreak-of-honesty
    quip: Doctors advise staying indoors and lying down, or at least lying.
    severity: 2
    abilities:
      - {effect: bribe_cap, power_from: 5}

  - name: Black Monday
    emblem: black-monday
    quip: Followed by Charcoal Tuesday and a rather dark Wednesday.
    severity: 3
    abilities:
      - {effect: group_income, amount: -2}
      - {effect: illuminati_income, amount: -5}

  - name: The Stars Align
    emblem: the-stars-align
    quip: They spell something. Please do not read it out.
    severity: 3
    abilities:
      - {effect: servants_strength, amount: 16}

  - name: Siege Mentality
    emblem: siege-mentality
    quip: Everybody thinks that somebody is out to get them. How did they know?
    severity: 3
    tier: 4
    abilities:
      - {effect: double_resistance}

  - name: Witch Hunt
    emblem: witch-hunt
    quip: Are you now, or have you ever been, a pyramid?
    severity: 3
    abilities:
      - {effect: resistance_change, amount: 4}
      - {effect: gain_money, amount: -4, when: failure}
