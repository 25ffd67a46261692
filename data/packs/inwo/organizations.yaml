groups:
  - name: A.M.A.
    emblem: ama
    quip: Take two of these and call our billing office in the morning.
    power: 3
    resistance: 4
    alignments: [Peaceful, Conservative]
    attributes: [Science]
    arrows: [left, right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 5, attacker: [self], between: [other Science]}
      - {effect: defence, amount: 5, defender: [self], between: [other Science]}
      - {effect: admit, who: [self], between: [other Science]}

  - name: American Autoduel Association
    emblem: american-autoduel-association
    quip: Right of way is decided on a case-by-case basis.
    power: 1
    resistance: 5
    alignments: [Violent, Weird]
    arrows: [ahead]
    tags: [Organization]
    abilities:
      - effect: attack_bonus
        amount: 4
        attacks: [destroy]
        leader: [self]
        target: [Violent]
        traits: [Violent]
      - {effect: admit, who: [self], side: aid, attacks: [destroy], target: [Violent]}
      - {effect: attack_bonus, amount: 4, attacks: [destroy], attacker: [self], target: [Violent]}

  - name: Anti-Nuclear Activists
    emblem: anti-nuclear-activists
    quip: Their meetings have a half-life of nine hours.
    power: 2
    resistance: 5
    alignments: [Liberal]
    attributes: [Green]
    arrows: [left]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 6, attacks: [destroy], target: [Science]}
      - {effect: attack_bonus, amount: 10, attacks: [destroy], target: [Nuclear Power Companies]}
      - {effect: attack_bonus, amount: 4, attacks: [control], target: [Green]}

  - name: Antiwar Activists
    emblem: antiwar-activists
    quip: Currently fighting over the wording of the banner.
    power: 1
    global: 1
    resistance: 3
    alignments: [Peaceful, Liberal]
    tags: [Organization]
    abilities:
      - {effect: defence, amount: 4, attacks: [control], target: [your], attacker: [Government]}

  - name: Bank of England
    emblem: bank-of-england
    quip: Frightfully sorry about your money.
    power: 3
    resistance: 6
    alignments: [Straight, Government]
    attributes: [Bank]
    arrows: [right]
    tags: [Organization]
    plays:
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: draw, amount: 2}

  - name: B.A.T.F.
    emblem: batf
    quip: Three hobbies, one convenient agency.
    power: 3
    resistance: 2
    alignments: [Violent, Government]
    arrows: [ahead]
    tags: [Organization, US]
    abilities:
      - {effect: attack_bonus, amount: 8, attacks: [destroy], leader: [self], target: [Fanatic]}
      - {effect: attack_bonus, amount: 6, target: [Gun Lobby, Tobacco Companies, Liquor Companies]}

  - name: Big Media
    emblem: big-media
    quip: Five hundred channels, six owners, one script.
    power: 4
    global: 4
    resistance: 6
    alignments: [Straight, Liberal]
    attributes: [Media]
    arrows: [left, ahead, right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 4, target: [other Media]}
      - {effect: admit, who: [self], between: [other Media]}

  - name: Protest Marchers
    printed_name: Black Activists
    emblem: protest-marchers
    quip: What do we want? It was in the email.
    power: 3
    resistance: 4
    alignments: [Liberal]
    arrows: [right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 2, attacks: [control], target: [Liberal]}
      - {effect: defence, amount: 4, target: [your], attacker: [Liberal]}

  - name: Boy Sprouts
    emblem: boy-sprouts
    quip: Nobody asks what all those knots are for.
    power: 1
    resistance: 3
    alignments: [Straight, Peaceful]
    tags: [Organization]
    abilities:
      - {effect: set, amount: 12, stats: [power], who: [self], use: relief}
    plays:
      - when: [relief]
        subject: [self]
        automatic: true
        does:
          - {effect: draw, amount: 1}

  - name: Cable TV
    emblem: cable-tv
    quip: Five hundred channels, and it is on none of them.
    power: 3
    global: 2
    resistance: 2
    alignments: [Corporate]
    attributes: [Media]
    arrows: [left, ahead]
    tags: [Organization]
    abilities:
      - {effect: add, amount: 1, stats: [power, global], who: [self], per: [your Personality]}

  - name: Cattle Mutilators
    emblem: cattle-mutilators
    quip: Some reassembly required. No user-serviceable cows inside.
    power: 2
    resistance: 6
    alignments: [Criminal, Weird]
    attributes: [Magic, Secret]
    arrows: [left]
    tags: [Organization]
    plays:
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: expose}

  - name: CFL-AIO
    emblem: cfl-aio
    quip: This caption is on its contractually mandated break.
    power: 6
    resistance: 5
    alignments: [Liberal, Corporate]
    arrows: [left, ahead, right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [destroy], target: [Corporate]}
      - effect: attack_bonus
        amount: 10
        attacks: [destroy]
        leader: [self]
        target: [Corporate]
        traits: [Corporate]

  - name: Rhinestone Church
    printed_name: Church of Elvis
    emblem: rhinestone-church
    quip: Thou shalt not step on the footwear.
    power: 1
    resistance: 3
    alignments: [Peaceful, Weird]
    attributes: [Church]
    tags: [Organization]
    abilities:
      - effect: set
        amount: 4
        stats: [power]
        who: [self]
        provided: [The Rhinestone King]
        rival: true
      - {effect: set, amount: 8, stats: [power], who: [self], provided: [your Rhinestone King]}

  - name: C.I.A.
    emblem: cia
    quip: We can neither confirm nor deny that this is a card.
    power: 6
    global: 4
    resistance: 5
    alignments: [Violent, Government]
    arrows: [left, ahead, right]
    tags: [Organization, US]
    abilities:
      - effect: attack_bonus
        amount: 4
        attacks: [destroy]
        leader: [self]
        target: [Government]
        traits: [Government]
    plays:
      - when: [attack]
        attacks: [destroy]
        leader: [self]
        target: [Personality]
        does:
          - {effect: make_instant}

  - name: Clone Arrangers
    emblem: clone-arrangers
    quip: Be yourself. Ask about our bulk rates.
    power: 6
    global: 2
    resistance: 6
    alignments: [Violent, Criminal]
    attributes: [Communist, Science, Secret]
    arrows: [ahead, right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [control], target: [Personality]}
    plays:
      - when: [destroyed]
        among: [pile]
        pick: [killed revivable Personality]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: revive}
          - {effect: take_over}

  - name: Comic Books
    emblem: comic-books
    quip: Nothing will ever be the same again until next month.
    power: 1
    global: 1
    resistance: 1
    alignments: [Weird, Violent]
    attributes: [Media]
    arrows: [ahead]
    tags: [Organization]
    abilities:
      - effect: set
        amount: 0
        stats: [resistance]
        who: [target]
        attacks: [control]
        attacker: [self]
        target: [Weird]
      - {effect: disloyal, traits: [Weird], attacks: [control], attacker: [self], rival: true}

  - name: Congressional Wives
    emblem: congressional-wives
    quip: The bill passed at brunch. Congress will be told on Monday.
    power: 1
    resistance: 4
    alignments: [Straight, Conservative]
    arrows: [left]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 10, attacks: [control], leader: [self], target: [Government]}

  - name: Conspiracy Theorists
    emblem: conspiracy-theorists
    quip: Secretly funded by the red string industry.
    power: 0
    resistance: 6
    alignments: [Weird]
    tags: [Organization]
    abilities:
      - {effect: hand_limit, amount: 1}

  - name: Cycle Gangs
    emblem: cycle-gangs
    quip: Born to be wild. Back by nine for the knee ointment.
    power: 1
    resistance: 4
    alignments: [Violent, Weird]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 2, attacks: [destroy]}
      - {effect: attack_bonus, amount: 4, attacks: [disaster], target: [non-Space], rival: true}

  - name: Democrats
    emblem: democrats
    quip: A committee is exploring the possibility of having a plan.
    power: 6
    global: 5
    resistance: 4
    alignments: [Liberal]
    arrows: [left, right]
    tags: [Organization]
    abilities:
      - effect: attack_bonus
        amount: 4
        attacks: [control]
        leader: [self]
        target: [non-Nation Government]

  - name: Dentists
    emblem: dentists
    quip: The tenth one has not been seen since he disagreed.
    power: 1
    resistance: 2
    alignments: [Straight]
    tags: [Organization]
    plays:
      - when: [attack, announced]
        pick: [hostile acting Personality]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: cancel_action, further: true}

  - name: Deprogrammers
    emblem: deprogrammers
    quip: Have you tried turning your nephew off and on again?
    power: 1
    resistance: 4
    alignments: [Straight]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [destroy], target: [Weird]}
      - {effect: attack_bonus, amount: 4, attacks: [destroy], target: [Fanatic], further: true}
      - {effect: pierce_immunity}

  - name: Druids
    emblem: druids
    quip: We have branches everywhere.
    power: 2
    global: 1
    resistance: 4
    attributes: [Magic, Green]
    arrows: [ahead]
    tags: [Organization]
    link: [your Place]
    abilities:
      - {effect: admit, who: [self], between: [other Magic]}
      - {effect: uncover, who: [self], between: [other Magic]}
      - {effect: defence, amount: 8, attacks: [disaster], target: [linked]}
      - {effect: share_fate, who: [self], like: [linked]}

  - name: Eco-Guerrillas
    emblem: eco-guerrillas
    quip: All threats are printed on recycled paper.
    power: 1
    global: 1
    resistance: 6
    alignments: [Violent, Liberal]
    attributes: [Green]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 6, attacks: [destroy], leader: [self], target: [Corporate]}
      - {effect: defence, amount: 2, attacks: [control], target: [your], attacker: [Corporate]}

  - name: EFF
    emblem: eff
    quip: They actually read the terms and conditions.
    power: 2
    global: 1
    resistance: 3
    alignments: [Liberal]
    attributes: [Computer]
    arrows: [ahead]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [control], leader: [self], target: [Computer]}
      - effect: multiply
        amount: 2
        stats: [power, global]
        who: [Group, Illuminati]
        use: opposing
        defender: [self]
        target: [Computer]

  - name: The Steering Committee
    printed_name: Elders of Zion
    emblem: steering-committee
    quip: Twelve hands on the wheel. Nobody on the brake.
    power: 2
    resistance: 7
    alignments: [Fanatic]
    attributes: [Secret]
    arrows: [left, ahead]
    tags: [Organization]
    plays:
      - when: [turn]
        cost: [{pay: action, who: [self]}, {pay: action, who: [Illuminati]}]
        does:
          - {effect: rearrange}

  - name: Empty Vee
    emblem: empty-vee
    quip: Older viewers insist there used to be music.
    power: 3
    global: 2
    resistance: 3
    attributes: [Media]
    arrows: [ahead, right]
    tags: [Organization]
    abilities:
      - {effect: immune, target: [your Media], attacker: [Straight]}
      - {effect: add, amount: 1, stats: [power], who: [your Personality]}

  - name: Evil Geniuses for a Better Tomorrow
    emblem: evil-geniuses-for-a-better-tomorrow
    quip: The doomsday device is now carbon neutral.
    power: 2
    global: 2
    resistance: 6
    alignments: [Violent, Weird]
    attributes: [Science]
    tags: [Organization]
    abilities:
      - {effect: lock_links, who: [self]}
    plays:
      - when: [turn]
        among: [hand]
        pick: [Gadget Resource]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: take_over, to: link}

  - name: Fast Food Chains
    emblem: fast-food-chains
    quip: The secret ingredient has asked for a lawyer.
    power: 2
    resistance: 4
    alignments: [Straight, Corporate]
    arrows: [left]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 6, attacks: [destroy], target: [Green]}
    plays:
      - when: [turn]
        limit: turn
        does:
          - {effect: hide_plots, amount: 2}

  - name: F.B.I.
    emblem: fbi
    quip: That florist's van has been very patient with you.
    power: 4
    global: 2
    resistance: 6
    alignments: [Straight, Government]
    attributes: [Science]
    arrows: [left, right]
    tags: [Organization, US]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [destroy], target: [Criminal]}
      - {effect: attack_bonus, amount: 10, attacks: [destroy], leader: [self], target: [Criminal]}
      - {effect: attack_bonus, amount: 2, attacks: [control], target: [Criminal]}

  - name: Federal Reserve
    emblem: federal-reserve
    quip: Money doesn't grow on trees. That would be far too slow.
    power: 5
    global: 3
    resistance: 7
    alignments: [Government]
    attributes: [Bank]
    arrows: [ahead, right]
    tags: [Organization, US]
    abilities:
      - {effect: attack_bonus, amount: 6, target: [Bank]}
      - {effect: attack_bonus, amount: 2, target: [Nation, Corporate]}

  - name: Feminists
    emblem: feminists
    quip: Asked for a seat at the table. Have now brought a saw.
    power: 2
    resistance: 2
    alignments: [Liberal]
    arrows: [ahead]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 3, attacks: [control], target: [Liberal]}
      - {effect: attack_bonus, amount: 3, attacks: [destroy], target: [Conservative]}
    plays:
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: send, deck: groups, to: hand, who: [Liberal]}

  - name: Fiendish Fluoridators
    emblem: fiendish-fluoridators
    quip: Nine out of ten dentists agree. The tenth has been relocated.
    power: 3
    resistance: 5
    alignments: [Fanatic]
    attributes: [Secret, Science, Communist]
    arrows: [left, right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 5, attacks: [destroy], target: [Straight, Conservative]}
    plays:
      - when: [kill]
        subject: [Straight, Conservative]
        automatic: true
        does:
          - {effect: draw, amount: 1}

  - name: Flat Earthers
    emblem: flat-earthers
    quip: Membership is falling off.
    power: 1
    resistance: 2
    alignments: [Weird, Conservative]
    arrows: [left]
    tags: [Organization]
    plays:
      - when: [calm]
        cost: [{pay: action, who: [self]}]
        dice: 2
        at_most_per: [your Place]
        does:
          - {effect: draw, rolled: true}

  - name: Fnord Motor Company
    emblem: fnord-motor-company
    quip: You do not recall the recall.
    power: 2
    resistance: 4
    alignments: [Peaceful, Corporate]
    arrows: [right]
    tags: [Organization]
    plays:
      - when: [rolled]
        outcome: failing
        leader: [your other, your Illuminati]
        cost: [{pay: action, who: [self]}, {pay: plot}]
        does:
          - {effect: reroll}

  - name: Fraternal Orders
    emblem: fraternal-orders
    quip: They would rule the world, but the little cars only seat one.
    power: 3
    resistance: 5
    alignments: [Conservative]
    arrows: [ahead]
    tags: [Organization]
    plays:
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: draw, amount: 1, deck: groups}

  - name: Fred Birch Society
    emblem: fred-birch-society
    quip: Has suspicions about the neighbors. And about the fence.
    power: 1
    resistance: 4
    alignments: [Conservative, Straight]
    arrows: [ahead]
    tags: [Organization]
    abilities:
      - {effect: count_twice, traits: [Conservative]}

  - name: Parade Organizers
    printed_name: Gay Activists
    emblem: parade-organizers
    quip: Everyone follows them, and nobody asks where to.
    power: 2
    resistance: 3
    alignments: [Weird]
    arrows: [right]
    tags: [Organization]
    plays:
      - when: [calm]
        pick: [Group]
        cost: [{pay: action, who: [self]}]
        lasts: turn
        does:
          - {effect: flip, who: [chosen]}

  - name: Glossy Magazines
    printed_name: Girlie Magazines
    emblem: glossy-magazines
    quip: You're perfect as you are. See page 40 for corrections.
    power: 2
    global: 1
    resistance: 2
    alignments: [Liberal]
    attributes: [Media]
    arrows: [ahead]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 5, attacks: [control], leader: [self], target: [Straight]}

  - name: Goldfish Fanciers
    emblem: goldfish-fanciers
    quip: The only members who know the plan forget it every lap.
    power: 1
    resistance: 4
    alignments: [Peaceful, Fanatic]
    tags: [Organization]
    abilities:
      - {effect: immune, target: [your], attacker: [Fanatic]}

  - name: Gun Lobby
    emblem: gun-lobby
    quip: Has never met a question it couldn't shoot down.
    power: 1
    resistance: 3
    alignments: [Violent, Conservative]
    arrows: [ahead]
    tags: [Organization]
    abilities:
      - effect: set
        amount: 10
        stats: [resistance]
        who: [self]
        leader: [Liberal, Weird, Communist]
    plays:
      - when: [attacked]
        subject: [your Conservative, your Violent]
        automatic: true
        does:
          - {effect: draw, amount: 1, provided: [self]}

  - name: Hackers
    emblem: hackers
    quip: Your new password is much better. We all think so.
    power: 3
    global: 2
    resistance: 4
    alignments: [Weird, Fanatic]
    attributes: [Computer]
    arrows: [right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 2, target: [Computer]}
      - {effect: attack_bonus, amount: 4, attacks: [control], leader: [self], target: [Computer]}

  - name: Intellectuals
    emblem: intellectuals
    quip: It works in practice, but they have doubts about the theory.
    power: 1
    resistance: 3
    alignments: [Weird, Fanatic]
    tags: [Organization]
    abilities:
      - {effect: add, amount: 1, stats: [power], who: [Media master]}
      - {effect: immune, attacks: [control, destroy, instant], target: [Media master]}

  - name: Import/Export Cartel
    printed_name: International Cocaine Smugglers
    emblem: import-export-cartel
    quip: 'Contents: miscellaneous. Do not feed.'
    power: 3
    resistance: 5
    alignments: [Violent, Criminal]
    arrows: [left, ahead, right]
    tags: [Organization]
    abilities:
      - effect: attack_bonus
        amount: 4
        attacks: [control]
        target: [Punk Rockers, Cycle Gangs, Urban Gangs, Hollywood, The Canal Strongman]
      - effect: attack_bonus
        amount: 4
        attacks: [control]
        master: [Punk Rockers, Cycle Gangs, Urban Gangs, Hollywood, The Canal Strongman]
        rival: true

  - name: International Communist Conspiracy
    emblem: international-communist-conspiracy
    quip: Now in year ninety of the five-year plan.
    power: 3
    resistance: 3
    alignments: [Fanatic]
    attributes: [Communist]
    arrows: [left, ahead, right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 3, attacks: [control], target: [Communist]}
      - {effect: attack_bonus, amount: 3, attacks: [control], master: [Communist], rival: true}
      - effect: attack_bonus
        amount: 4
        attacks: [control]
        leader: [self]
        target: [Fanatic Communist]
        traits: [Fanatic]

  - name: International Weather Organization
    emblem: international-weather-organization
    quip: Your picnic has been reviewed and declined.
    power: 1
    resistance: 2
    alignments: [Straight, Liberal]
    attributes: [Computer, Science]
    arrows: [left, ahead, right]
    tags: [Organization]
    abilities:
      - {effect: defence, amount: 6, attacks: [disaster], target: [your Place, your Hidden City]}
      - effect: attack_bonus
        amount: 4
        attacks: [disaster]
        target: [hostile non-Space]
        rival: true

  - name: I.R.S.
    emblem: irs
    quip: At last, someone who takes an interest in your work.
    power: 5
    global: 3
    resistance: 5
    alignments: [Criminal, Government]
    attributes: [Bank]
    arrows: [left, right]
    tags: [Organization, US]
    plays:
      - when: [start]
        limit: turn
        does:
          - {effect: steal_top_plots, amount: 1}

  - name: Joggers
    emblem: joggers
    quip: What do they know, and why are they all running?
    power: 1
    resistance: 2
    attributes: [Green]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 2, attacks: [assassination]}
      - {effect: immune, attacks: [destroy, disaster, assassination, instant], target: [self]}

  - name: Junk Mail
    emblem: junk-mail
    quip: You may already be a pawn!
    power: 1
    global: 1
    resistance: 3
    alignments: [Corporate, Criminal]
    attributes: [Media]
    arrows: [left]
    tags: [Organization]
    abilities:
      - {effect: uncover, who: [self], target: [Secret]}
      - {effect: attack_bonus, amount: 6, attacks: [control], target: [Secret]}

  - name: Torch & Pitchfork Club
    printed_name: KKK
    emblem: torch-pitchfork-club
    quip: Meets Tuesdays. Grievance to be announced.
    power: 2
    resistance: 5
    alignments: [Violent, Conservative]
    arrows: [ahead]
    tags: [Organization]
    abilities:
      - effect: multiply
        amount: 2
        stats: [power]
        who: [Violent]
        use: action
        attacks: [destroy]
        attacker: [self]
        target: [Peaceful]

  - name: L-4 Society
    emblem: l-4-society
    quip: Moving to orbit for the schools.
    power: 1
    resistance: 2
    alignments: [Weird]
    attributes: [Space, Science]
    arrows: [right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 4, target: [Science, Space]}
      - {effect: attack_bonus, amount: 8, attacks: [control], leader: [self], target: [Space]}

  - name: Lawyers
    emblem: lawyers
    quip: Reading this caption counts as a billable hour.
    power: 4
    global: 3
    resistance: 1
    alignments: [Criminal]
    arrows: [left, ahead]
    tags: [Organization]
    abilities:
      - {effect: defence, amount: 4, target: [your], attacker: [Government, Corporate]}
      - {effect: exempt, who: [I.R.S.]}

  - name: Libertarians
    emblem: libertarians
    quip: The meeting was called to order. Everyone refused.
    power: 1
    global: 1
    resistance: 4
    alignments: [Fanatic]
    arrows: [right]
    tags: [Organization]
    abilities:
      - effect: multiply
        amount: 2
        stats: [power, global]
        who: [Group, Illuminati]
        use: attacking
        attacks: [control]
        attacker: [self]
        master: [Government]
        rival: true
      - {effect: raise, stats: [power], who: [self], like: [Nation puppet, State puppet]}

  - name: Liquor Companies
    emblem: liquor-companies
    quip: Please conspire responsibly.
    power: 3
    resistance: 1
    alignments: [Corporate]
    arrows: [ahead, right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [control], leader: [self], target: [Media]}
    plays:
      - when: [rival_draw]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: deny_draw}

  - name: Loan Sharks
    emblem: loan-sharks
    quip: Flexible terms. How flexible are you?
    power: 3
    resistance: 5
    alignments: [Violent, Criminal]
    arrows: [left, right]
    tags: [Organization]
    abilities:
      - {effect: add, amount: 1, stats: [power], who: [self], per: [your other Criminal]}

  - name: Local Police Departments
    emblem: local-police-departments
    quip: The tank is for parking enforcement.
    power: 1
    resistance: 4
    alignments: [Straight, Violent, Conservative]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [destroy], target: [Criminal]}
      - {effect: add, amount: 1, stats: [power], who: [master]}
      - {effect: add, amount: 3, stats: [resistance], who: [master]}
      - {effect: immune, attacks: [destroy, disaster, assassination, instant], target: [self]}

  - name: Madison Avenue
    emblem: madison-avenue
    quip: You have always wanted this card.
    power: 3
    global: 3
    resistance: 3
    alignments: [Corporate]
    attributes: [Media]
    arrows: [left, ahead]
    tags: [Organization, US]
    abilities:
      - {effect: attack_bonus, amount: 2, target: [Media]}
      - {effect: attack_bonus, amount: 10, attacks: [control], leader: [self], target: [Media]}

  - name: The Mafia
    emblem: mafia
    quip: A family business with excellent staff retention.
    power: 6
    resistance: 7
    alignments: [Criminal, Violent]
    arrows: [left, ahead, right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 2, target: [Criminal]}
      - effect: attack_bonus
        amount: 4
        attacks: [destroy]
        leader: [self]
        target: [Criminal]
        traits: [Criminal]

  - name: The Men in Black
    emblem: men-in-black
    quip: You have already read this card twice.
    power: 2
    global: 2
    resistance: 6
    alignments: [Criminal, Weird]
    attributes: [Secret]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [destroy], attacker: [self]}
      - {effect: gone_for_good, attacks: [destroy], attacker: [self]}

  - name: MI-5
    emblem: mi-5
    quip: Your secrets are safe with us. Milk and sugar?
    power: 2
    global: 1
    resistance: 5
    alignments: [Straight, Government]
    arrows: [ahead]
    tags: [Organization]
    plays:
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: hide_plots}
      - when: [announced]
        subject: [exposing, exposing Plot]
        cost: [{pay: action, who: [self]}]
        rival: true
        does:
          - {effect: cancel_plot}

  - name: Airport Flower Cult
    printed_name: Moonies
    emblem: airport-flower-cult
    quip: Enlightenment is now boarding. The daisy is five dollars.
    power: 2
    global: 2
    resistance: 4
    alignments: [Peaceful, Fanatic]
    arrows: [ahead]
    tags: [Organization]
    plays:
      - when: [attack]
        cost: [{pay: action, who: [self]}]
        lasts: attack
        rival: true
        does:
          - {effect: barge_in}
          - {effect: admit, who: [self]}
          - {effect: end_privilege}

  - name: Moral Minority
    emblem: moral-minority
    quip: Somebody, somewhere, is having fun. A letter has been sent.
    power: 2
    resistance: 1
    alignments: [Conservative, Straight, Fanatic]
    arrows: [left]
    tags: [Organization]
    abilities:
      - {effect: add, amount: 1, stats: [power], who: [self], per: [your other Straight]}

  - name: Mossad
    emblem: mossad
    quip: No comment. And you did not get that from us.
    power: 2
    global: 1
    resistance: 7
    alignments: [Violent, Government]
    arrows: [ahead]
    tags: [Organization]
    abilities:
      - {effect: sift_bottom}

  - name: Multinational Oil Companies
    emblem: multinational-oil-companies
    quip: Deeply committed to the planet. About three miles deep.
    power: 6
    global: 4
    resistance: 4
    alignments: [Corporate]
    arrows: [left, ahead, right]
    tags: [Organization]
    plays:
      - when: [attack]
        attacker: [self]
        limit: attack
        does:
          - {effect: shut_out}

  - name: NASA
    emblem: nasa
    quip: The landing was staged. The director insisted on location.
    power: 2
    resistance: 4
    alignments: [Government]
    attributes: [Space]
    arrows: [left]
    tags: [Organization, US]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [control], target: [Space]}
    plays:
      - when: [calm]
        pick: [your other tokenless Government]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: token, who: [chosen]}

  - name: NATO
    emblem: nato
    quip: An attack on one is a meeting for all.
    power: 3
    global: 2
    resistance: 3
    alignments: [Violent]
    arrows: [right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [control], target: [Nation]}
      - {effect: admit, who: [self], between: [Nation]}
      - {effect: multiply, amount: 3, stats: [power], who: [self], use: relief}

  - name: Nephews of God
    emblem: nephews-of-god
    quip: Got the job entirely on merit.
    power: 1
    resistance: 4
    alignments: [Conservative, Fanatic]
    tags: [Organization]
    plays:
      - when: [opening]
        dice: 2
        at_most: 6
        automatic: true
        does:
          - {effect: draw, amount: 1, deck: either}

  - name: Ninjas
    emblem: ninjas
    quip: There are eleven more in this picture.
    power: 1
    resistance: 7
    alignments: [Violent]
    attributes: [Magic]
    arrows: [ahead]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [assassination]}
      - {effect: attack_bonus, amount: 2, attacks: [destroy]}
      - {effect: defence, amount: 10, attacks: [destroy], target: [self]}
    plays:
      - when: [repelled]
        subject: [self]
        automatic: true
        does:
          - {effect: token, who: [self]}

  - name: N.S.A.
    emblem: nsa
    quip: The one part of the government that really listens.
    power: 5
    global: 2
    resistance: 4
    alignments: [Government]
    attributes: [Secret, Computer]
    arrows: [left, ahead, right]
    tags: [Organization, US]
    plays:
      - when: [turn]
        limit: turn
        does:
          - {effect: peek, amount: 3}
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: peek, amount: 3}

  - name: Nuclear Power Companies
    emblem: nuclear-power-companies
    quip: The neighbors give us glowing reviews.
    power: 4
    resistance: 4
    alignments: [Conservative, Corporate]
    attributes: [Science]
    arrows: [left, right]
    tags: [Organization]
    plays:
      - when: [attack, announced]
        pick: [hostile acting, hostile acting Illuminati]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: cancel_action}

  - name: Offshore Banks
    emblem: offshore-banks
    quip: Your money is having a lovely time and may not come back.
    power: 2
    global: 2
    resistance: 2
    alignments: [Criminal]
    attributes: [Bank]
    arrows: [ahead]
    tags: [Organization]
    abilities:
      - effect: immune
        attacks: [destroy]
        target: [self]
        attacker: [Government, Corporate, Criminal]
    plays:
      - when: [turn]
        limit: turn
        pick: [your]
        does:
          - {effect: move}

  - name: OPEC
    emblem: opec
    quip: They have you over one of these.
    power: 0
    resistance: 4
    alignments: [Conservative]
    arrows: [left, ahead]
    tags: [Organization]
    abilities:
      - {effect: add, amount: 1, stats: [power], who: [self], provided: [your Texas]}
      - effect: add
        amount: 1
        stats: [power]
        who: [self]
        provided: [your Multinational Oil Companies]
    plays:
      - when: [entered]
        subject: [self]
        dice: 2
        lasts: for_good
        automatic: true
        does:
          - {effect: set, amount: -2, stats: [power], who: [self], rolled: true}
      - when: [opening]
        dice: 2
        lasts: for_good
        automatic: true
        does:
          - {effect: set, amount: -2, stats: [power], who: [self], rolled: true}

  - name: Paranoids
    emblem: paranoids
    quip: Who told you to read this card?
    power: 0
    resistance: 6
    tags: [Organization]
    abilities:
      - effect: defence
        amount: 2
        attacks: [control, destroy, assassination]
        target: [your]
        unless: [Disaster Plot]
      - {effect: idle, who: [self Power 0], drawback: true}
      - effect: immune
        attacks: [destroy, disaster, assassination, instant]
        target: [self Power 0]

  - name: Phone Company
    emblem: phone-company
    quip: Your call is important to us. We play it at parties.
    power: 5
    global: 3
    resistance: 6
    alignments: [Corporate]
    attributes: [Science, Computer]
    arrows: [ahead, right]
    tags: [Organization]
    plays:
      - when: [turn]
        limit: turn
        does:
          - {effect: see, amount: 2}
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: expose, amount: 2}

  - name: Phone Phreaks
    emblem: phone-phreaks
    quip: Beat the system. Now have nobody to call.
    power: 1
    global: 1
    resistance: 1
    alignments: [Liberal, Criminal]
    attributes: [Science, Computer]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 6, target: [Computer]}
    plays:
      - when: [calm]
        pick: [your]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: move}
      - when: [calm]
        pick: [hostile]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: move, whose: rivals, rival: true}

  - name: Pollsters
    emblem: pollsters
    quip: Six in ten agree with whoever paid for the question.
    power: 2
    global: 2
    resistance: 4
    attributes: [Media]
    arrows: [left]
    tags: [Organization]
    abilities:
      - {effect: spin}

  - name: Post Office
    emblem: post-office
    quip: Sorry we missed you. It took careful planning.
    power: 4
    global: 3
    resistance: 3
    alignments: [Government]
    attributes: [Computer]
    arrows: [ahead]
    tags: [Organization, US]
    plays:
      - when: [turn]
        limit: turn
        does:
          - {effect: see, deck: groups, amount: 2}
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: expose, deck: groups, amount: 2}

  - name: Professional Sports
    emblem: professional-sports
    quip: Your taxes built the stadium. Your seat is extra.
    power: 2
    resistance: 4
    alignments: [Violent, Fanatic]
    arrows: [left, right]
    tags: [Organization]
    link: [your Personality]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [control], target: [Straight]}
      - {effect: add, amount: 3, stats: [power], who: [linked]}

  - name: Psychiatrists
    emblem: psychiatrists
    quip: And how long have you felt that we are watching you?
    power: 2
    global: 2
    resistance: 6
    alignments: [Weird]
    tags: [Organization]
    abilities:
      - effect: attack_bonus
        amount: 6
        attacks: [destroy]
        target: [Personality]
        unprivileged: true
    plays:
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: send, source: exposed, who: [non-Goal Plot]}

  - name: Punk Rockers
    emblem: punk-rockers
    quip: No future. Fortieth anniversary tour on sale now.
    power: 1
    resistance: 4
    alignments: [Weird]
    attributes: [Media]
    tags: [Organization]
    abilities:
      - {effect: bar, who: [Weird, Liberal], side: oppose, attacker: [self], rival: true}
      - {effect: bar, who: [Weird, Liberal], side: oppose, defender: [self]}

  - name: Pyramid Marketing Schemes
    emblem: pyramid-marketing-schemes
    quip: It is not a pyramid. It is a triangle of opportunity.
    power: 1
    resistance: 2
    alignments: [Straight]
    arrows: [left]
    tags: [Organization]
    abilities:
      - {effect: add, amount: 1, stats: [power], who: [self], per: [your Fanatic]}
      - {effect: add, amount: 2, stats: [resistance], who: [self], per: [your Fanatic]}

  - name: Recording Industry
    emblem: recording-industry
    quip: Played backwards, the contract says the same thing.
    power: 2
    resistance: 1
    alignments: [Corporate]
    attributes: [Media]
    arrows: [left, ahead]
    tags: [Organization]
    abilities:
      - {effect: add, amount: 1, stats: [power], who: [your non-Media Personality]}
      - {effect: add, amount: 2, stats: [power], who: [your Media Personality]}

  - name: Red Cross
    emblem: red-cross
    quip: First on the scene, and the only ones who brought cookies.
    power: 2
    resistance: 4
    alignments: [Peaceful]
    arrows: [ahead, right]
    tags: [Organization]
    abilities:
      - {effect: defence, amount: 6, attacks: [disaster], target: [your]}
      - {effect: defence, amount: 15, attacks: [destroy], target: [self]}
    plays:
      - when: [devastated]
        subject: [master]
        automatic: true
        does:
          - {effect: relieve, who: [master]}
      - when: [any]
        pick: [devastated Place]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: relieve, who: [chosen]}

  - name: Reformed Church of Darkness
    printed_name: Reformed Church of Satan
    emblem: reformed-church-of-darkness
    quip: The dread rites now conclude with a potluck.
    power: 2
    resistance: 4
    alignments: [Weird, Fanatic]
    attributes: [Magic, Church]
    arrows: [left, right]
    tags: [Organization]
    abilities:
      - effect: immune
        attacks: [control, destroy, disaster, assassination, instant]
        target: [your other]
        attacker: [Straight]
      - {effect: immune, attacks: [control], target: [self], attacker: [Straight]}
      - {effect: defence, amount: 8, attacks: [destroy], target: [self], attacker: [Straight]}

  - name: Pulpit Lobby
    printed_name: Religious Reich
    emblem: pulpit-lobby
    quip: Please open your hymnals to Amendment 12.
    power: 3
    global: 1
    resistance: 5
    alignments: [Straight, Conservative]
    attributes: [Church]
    arrows: [left, ahead]
    tags: [Organization]
    plays:
      - when: [attack]
        attacker: [Straight, Conservative]
        cost: [{pay: action, who: [self]}]
        lasts: attack
        rival: true
        does:
          - {effect: barge_in}
          - {effect: admit, who: [self]}
          - {effect: end_privilege}

  - name: Republicans
    emblem: republicans
    quip: Government is the problem, and they would love to run it.
    power: 5
    global: 4
    resistance: 4
    alignments: [Conservative]
    arrows: [ahead, right]
    tags: [Organization]
    abilities:
      - effect: attack_bonus
        amount: 5
        attacks: [control]
        leader: [self]
        target: [non-Nation Government]

  - name: Neo-Luddites
    printed_name: Rifkinites
    emblem: neo-luddites
    quip: Smash the machines! Like and subscribe.
    power: 2
    resistance: 4
    alignments: [Fanatic]
    attributes: [Green]
    arrows: [left, right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 6, attacks: [control], leader: [self], target: [Green]}
      - {effect: attack_bonus, amount: 2, attacks: [destroy], target: [Corporate], further: true}
      - {effect: attack_bonus, amount: 2, attacks: [destroy], target: [Science], further: true}
      - {effect: attack_bonus, amount: 2, attacks: [destroy], target: [Space], further: true}
      - {effect: attack_bonus, amount: 2, attacks: [destroy], target: [Computer], further: true}

  - name: Robot Sea Monsters
    emblem: robot-sea-monsters
    quip: Warranty void if exposed to water.
    power: 1
    global: 1
    resistance: 6
    alignments: [Violent]
    attributes: [Secret, Science, Computer]
    tags: [Organization]
    abilities:
      - effect: attack_bonus
        amount: 4
        attacks: [destroy]
        target: [Corporate, Government, Coastal Place]
      - effect: attack_bonus
        amount: 10
        attacks: [destroy]
        leader: [self]
        target: [Japan, California]
      - effect: attack_bonus
        amount: 4
        attacks: [disaster]
        target: [non-Space Corporate, non-Space Government, non-Space Coastal]
        rival: true

  - name: Rosicrucians
    emblem: rosicrucians
    quip: Wisdom of the ages. Allow six weeks for delivery.
    power: 1
    global: 1
    resistance: 4
    attributes: [Magic, Secret]
    arrows: [right]
    tags: [Organization]
    plays:
      - when: [draw]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: search}

  - name: Saturday Morning Cartoons
    emblem: saturday-morning-cartoons
    quip: We interrupt these toy commercials for a toy commercial.
    power: 1
    global: 1
    resistance: 4
    alignments: [Violent]
    attributes: [Media]
    arrows: [right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 2, attacks: [control], target: [Violent]}
      - {effect: gain, who: [puppet], traits: [Violent]}

  - name: Savings and Loans
    emblem: savings-and-loans
    quip: Your savings are toast, but you may keep the toaster.
    power: 2
    resistance: 3
    alignments: [Straight, Criminal]
    attributes: [Bank]
    arrows: [left, ahead]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 3, attacks: [control], target: [Corporate, Government, Bank]}
    plays:
      - when: [attack, announced]
        pick: [hostile acting Corporate, hostile acting Government, hostile acting Bank]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: cancel_action}

  - name: Science Fiction Fans
    emblem: science-fiction-fans
    quip: They saw the future coming. The book was better.
    power: 1
    resistance: 5
    alignments: [Weird]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 2, target: [Computer]}
      - {effect: attack_bonus, amount: 6, leader: [master], target: [Computer]}
      - {effect: attack_bonus, amount: 2, attacks: [control], target: [Weird]}

  - name: Secret Service
    emblem: secret-service
    quip: So secret it is printed on the jackets.
    power: 2
    resistance: 3
    alignments: [Violent, Government]
    tags: [Organization, US]
    abilities:
      - effect: attack_bonus
        amount: 10
        attacks: [destroy, assassination]
        target: [Government Personality]

  - name: Secular Humanists
    emblem: secular-humanists
    quip: They meet every Sunday, religiously.
    power: 2
    resistance: 5
    alignments: [Liberal]
    arrows: [ahead]
    tags: [Organization]
    abilities:
      - {effect: defence, amount: 3, target: [your other], leader: [Straight, Conservative]}

  - name: Semiconscious Liberation Army
    emblem: semiconscious-liberation-army
    quip: The people will rise! In five more minutes.
    power: 1
    resistance: 8
    alignments: [Weird, Liberal, Violent, Criminal]
    attributes: [Communist]
    arrows: [ahead]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 3, attacks: [destroy]}

  - name: S.M.O.F.
    emblem: smof
    quip: They could rule the world, but nobody booked the ballroom.
    power: 1
    resistance: 1
    alignments: [Weird]
    arrows: [ahead, right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 2, attacks: [control], target: [Weird]}
      - effect: attack_bonus
        amount: 4
        attacks: [control]
        leader: [self]
        target: [Science Fiction Fans, Trekkies, Wargamers, Comic Books, Trading Card Games]
        further: true
    plays:
      - when: [turn]
        limit: turn
        pick: [hostile Weird]
        rival: true
        does:
          - {effect: strip, amount: 1, who: [chosen]}

  - name: Society for Creative Anarchism
    emblem: society-for-creative-anarchism
    quip: The siege resumes once the Duke has moved his minivan.
    power: 1
    resistance: 4
    alignments: [Violent, Weird]
    arrows: [left, ahead]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [destroy], target: [Straight]}
    plays:
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: send, source: top, amount: 1, deck: groups, face_up: true}

  - name: Exiled Generalissimos
    printed_name: South American Nazis
    emblem: exiled-generalissimos
    quip: President for Life of a two-bedroom condo.
    power: 4
    global: 1
    resistance: 6
    alignments: [Conservative, Violent]
    arrows: [left, right]
    tags: [Organization]
    abilities:
      - effect: attack_bonus
        amount: 6
        attacks: [control]
        leader: [self]
        target: [Weird Science]
      - {effect: add, amount: 3, stats: [power], who: [Weird Science puppet]}

  - name: Subliminals
    emblem: subliminals
    quip: There is no (buy) hidden message (the expansion) here.
    power: 2
    global: 2
    resistance: 4
    attributes: [Secret]
    tags: [Organization]
    abilities:
      - {effect: add, amount: 1, stats: [power, global], who: [self], per: [your Media]}

  - name: Supreme Court
    emblem: supreme-court
    quip: Like a regular court, but with extra toppings.
    power: 3
    global: 3
    resistance: 6
    alignments: [Peaceful, Government]
    arrows: [left, right]
    tags: [Organization, US]
    plays:
      - when: [attack, announced]
        pick: [hostile acting Government]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: cancel_action}

  - name: Survivalists
    emblem: survivalists
    quip: Ready for anything, except another can of beans.
    power: 1
    resistance: 3
    alignments: [Conservative, Violent, Fanatic]
    tags: [Organization]
    abilities:
      - {effect: defence, amount: 3, attacks: [disaster], target: [your]}
      - {effect: recover, who: [master, puppet]}

  - name: Tabloids
    emblem: tabloids
    quip: Accidentally correct twice a year. They always apologize.
    power: 2
    global: 2
    resistance: 3
    alignments: [Weird]
    attributes: [Media]
    arrows: [left]
    tags: [Organization]
    abilities:
      - {effect: uncover, who: [Group, Illuminati], leader: [self], target: [Secret]}
      - {effect: admit, who: [Group, Illuminati], leader: [self], target: [Secret]}

  - name: Telephone Psychics
    emblem: telephone-psychics
    quip: I see a large bill in your future. Please hold.
    power: 2
    resistance: 4
    alignments: [Peaceful, Criminal]
    arrows: [ahead]
    tags: [Organization]
    abilities:
      - effect: attack_bonus
        amount: 6
        attacks: [control]
        leader: [self]
        target: [The Matinee President, The Stargazing First Lady, Tabloids, Media Power 1-2]

  - name: Templars
    emblem: templars
    quip: Disbanded in 1312. Dues are still payable monthly.
    power: 3
    resistance: 6
    alignments: [Conservative]
    attributes: [Secret, Magic]
    arrows: [left]
    tags: [Organization]
    plays:
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: send, source: exposed, who: [Plot]}

  - name: Tobacco Companies
    emblem: tobacco-companies
    quip: Our scientists find no link between anything and anything.
    power: 4
    resistance: 3
    alignments: [Straight, Corporate]
    arrows: [left, ahead]
    tags: [Organization]
    abilities:
      - effect: attack_bonus
        amount: 8
        attacks: [control]
        leader: [self]
        target: [Government]
        traits: [Government]
      - effect: defence
        amount: -4
        attacks: [destroy]
        target: [self]
        leader: [Green]
        drawback: true

  - name: Trading Card Games
    emblem: trading-card-games
    quip: The one you need is in the next pack.
    power: 1
    resistance: 2
    alignments: [Weird]
    tags: [Organization]
    plays:
      - when: [turn]
        among: [hand]
        pick: [Group]
        does:
          - {effect: replace}

  - name: Trekkies
    emblem: trekkies
    quip: They come in peace, with a list of continuity errors.
    power: 1
    resistance: 4
    alignments: [Peaceful, Weird, Fanatic]
    arrows: [ahead]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [control], leader: [self], target: [Media]}
      - effect: defence
        amount: -4
        attacks: [control]
        target: [self]
        leader: [Media]
        drawback: true

  - name: Triliberal Commission
    emblem: triliberal-commission
    quip: Sees all three sides of the issue. Orders another study.
    power: 5
    resistance: 6
    alignments: [Straight, Liberal]
    arrows: [ahead, right]
    tags: [Organization]
    abilities:
      - {effect: count_twice, traits: [Liberal]}

  - name: TV Preachers
    emblem: tv-preachers
    quip: You can't take it with you, but operators are standing by.
    power: 3
    global: 3
    resistance: 6
    alignments: [Straight, Fanatic]
    attributes: [Media, Church]
    arrows: [left, right]
    tags: [Organization]
    abilities:
      - effect: attack_bonus
        amount: 6
        attacks: [control]
        leader: [self]
        target: [Straight Fanatic]
        traits: [Fanatic]
      - {effect: add, amount: 5, stats: [resistance], who: [puppet]}

  - name: Underground Newspapers
    emblem: underground-newspapers
    quip: 'Circulation: twelve. Nine are informants.'
    power: 1
    global: 1
    resistance: 5
    alignments: [Liberal]
    attributes: [Media, Green]
    arrows: [ahead]
    tags: [Organization]
    plays:
      - when: [kill]
        subject: [Corporate, Straight, Government]
        attacker: [self]
        automatic: true
        does:
          - {effect: draw, amount: 1}

  - name: United Nations
    emblem: united-nations
    quip: Stop at once, or the next letter will be in bold.
    power: 1
    resistance: 3
    alignments: [Liberal]
    arrows: [left]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 6, attacks: [control], target: [Nation]}
      - {effect: multiply, amount: 5, stats: [power], who: [self], use: relief}

  - name: Urban Gangs
    emblem: urban-gangs
    quip: Turf disputes settled by synchronized finger-snapping.
    power: 1
    resistance: 2
    alignments: [Violent]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 2, attacks: [destroy, assassination]}

  - name: Vampires
    emblem: vampires
    quip: All our donors are Type A personalities.
    power: 2
    resistance: 5
    alignments: [Weird]
    attributes: [Secret, Magic]
    arrows: [right]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 4, attacks: [control], leader: [self], target: [Personality]}
    plays:
      - when: [captured]
        subject: [Personality]
        leader: [self]
        lasts: for_good
        automatic: true
        does:
          - effect: survive
            attacks: [assassination]
            target: [chosen]
            unless: [Magic, Magic Plot, Magic Resource]
          - {effect: gone_for_good, attacks: [assassination], target: [chosen]}

  - name: Video Games
    emblem: video-games
    quip: World domination sold separately.
    power: 2
    resistance: 3
    attributes: [Computer]
    arrows: [ahead]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 3, attacks: [control], target: [Computer]}
      - {effect: add, amount: 1, stats: [power], who: [your other Computer]}

  - name: Voudonistas
    emblem: voudonistas
    quip: Well connected, in this world and the next.
    power: 1
    global: 1
    resistance: 6
    alignments: [Violent]
    attributes: [Magic]
    arrows: [left]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 8, attacks: [destroy], leader: [self], target: [Personality]}
      - {effect: attack_bonus, amount: 4, attacks: [assassination], attacker: [self], rival: true}
      - {effect: pierce_defences}

  - name: Wall Street
    emblem: wall-street
    quip: Past performance is no guarantee, but it was mostly bull.
    power: 4
    resistance: 3
    alignments: [Corporate]
    attributes: [Bank]
    arrows: [left, ahead, right]
    tags: [Organization, US]
    abilities:
      - {effect: pose, who: [self], traits: [Government, Corporate]}
      - {effect: add, amount: 10, stats: [resistance], who: [puppet]}

  - name: Wargamers
    emblem: wargamers
    quip: The war took six days. Setting it up takes nine.
    power: 1
    resistance: 5
    alignments: [Weird]
    attributes: [Computer]
    tags: [Organization]
    abilities:
      - {effect: attack_bonus, amount: 2, target: [Computer]}
    plays:
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: send, source: exposed, to: bottom}

  - name: W.I.T.C.H.
    emblem: witch
    quip: Promising a clean sweep, from a great height.
    power: 3
    global: 2
    resistance: 6
    alignments: [Fanatic, Violent, Weird]
    attributes: [Magic]
    arrows: [ahead]
    tags: [Organization]
    plays:
      - when: [rolled]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: shift_roll, amount: 1, margin: 2, like: [Magic]}
