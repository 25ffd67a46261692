groups:
  - name: Airlines
    emblem: airlines
    quip: Your luggage is having a wonderful time.
    power: 1
    resistance: 3
    income: 1
    alignments: [Straight]
    arrows: [right]
    abilities:
      - {effect: favourite, amount: 2, cards: [The Bermuda Triangle]}

  - name: Alien Abductors
    emblem: alien-abductors
    quip: Your visit may be recorded, then erased.
    power: 2
    resistance: 5
    income: 1
    alignments: [Weird, Criminal]
    arrows: [right]
    abilities:
      - {effect: favourite, amount: 2, cards: [The UFOs]}

  - name: American Autoduel Association
    emblem: american-autoduel-association
    quip: Right of way is decided on a case-by-case basis.
    power: 1
    resistance: 5
    income: 1
    alignments: [Weird, Violent]
    arrows: [ahead]

  - name: Antifa
    emblem: antifa
    quip: The dress code was the only motion to pass.
    power: 0
    transferable: 1
    resistance: 6
    income: 1
    alignments: [Violent, Criminal, Fanatic]
    abilities:
      - {effect: attack_bonus, attacks: [destroy], amount: 2}

  - name: Anti-Nuclear Activists
    emblem: anti-nuclear-activists
    quip: Their meetings have a half-life of nine hours.
    power: 2
    resistance: 5
    income: 1
    alignments: [Liberal]
    arrows: [left]
    abilities:
      - {effect: attack_bonus, attacks: [destroy], amount: 2, cards: [Nuclear Power Companies]}

  - name: Antiwar Activists
    emblem: antiwar-activists
    quip: Currently fighting over the wording of the banner.
    power: 0
    resistance: 3
    income: 1
    alignments: [Liberal, Peaceful]

  - name: Arms Smugglers
    emblem: arms-smugglers
    quip: The manifest says "tractor parts". It is a very fast tractor.
    power: 2
    resistance: 6
    income: 3
    alignments: [Violent, Criminal]
    arrows: [ahead, right]
    abilities:
      - {effect: favourite, amount: 2, cards: [The Servants of Cthulhu]}

  - name: Big Media
    emblem: big-media
    quip: Five hundred channels, six owners, one script.
    power: 4
    transferable: 3
    resistance: 6
    income: 3
    alignments: [Straight, Liberal, Media]
    arrows: [left, ahead, right]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 2, alignments: [Media]}

  - name: Bloggers
    emblem: bloggers
    quip: The shocking truth, right after this story about my sourdough.
    power: 0
    transferable: 2
    resistance: 6
    income: 0
    alignments: [Peaceful, Media]
    abilities:
      - {effect: guard_master, amount: 10}

  - name: Boy Sprouts
    emblem: boy-sprouts
    quip: Nobody asks what all those knots are for.
    power: 0
    resistance: 3
    income: 1
    alignments: [Straight, Peaceful]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 3, alignments: [Straight]}

  - name: Cable Companies
    emblem: cable-companies
    quip: Your overthrow is scheduled between 8 a.m. and Thursday.
    power: 5
    transferable: 2
    resistance: 6
    income: 3
    alignments: [Media]
    arrows: [ahead, right]

  - name: California
    emblem: california
    quip: This card is known to the state to cause mild concern.
    power: 5
    resistance: 4
    income: 5
    alignments: [Weird, Liberal, Peaceful]
    arrows: [left, right]

  - name: Chain Letters
    emblem: chain-letters
    quip: One man broke the chain. Nothing happened. So far.
    power: 0
    transferable: 1
    resistance: 1
    income: 3
    alignments: [Conservative, Criminal, Media]
    abilities:
      - {effect: favourite, amount: 2, cards: [The Gnomes of Zurich]}

  - name: CIA
    emblem: cia
    quip: We can neither confirm nor deny that this is a card.
    power: 6
    transferable: 4
    resistance: 5
    income: 1
    alignments: [Violent]
    arrows: [left, ahead, right]
    abilities:
      - {effect: spy, amount: 5}

  - name: Clone Arrangers
    emblem: clone-arrangers
    quip: Be yourself. Ask about our bulk rates.
    power: 6
    transferable: 2
    resistance: 6
    income: 1
    alignments: [Violent, Criminal]
    arrows: [ahead, right]
    abilities:
      - {effect: attack_bonus, attacks: [destroy], amount: 3}

  - name: Coffee Shops
    emblem: coffee-shops
    quip: They misspell your name to protect your identity.
    power: 1
    resistance: 3
    income: 4
    alignments: [Peaceful]
    arrows: [ahead]
    abilities:
      - {effect: attack_bonus, attacks: [control, neutralize], amount: 2, alignments: [Media]}

  - name: Comic Book Movies
    emblem: comic-book-movies
    quip: The world ends after the credits. Please remain seated.
    power: 1
    resistance: 1
    income: 2
    alignments: [Weird, Violent, Media]
    arrows: [left]

  - name: Congressional Wives
    emblem: congressional-wives
    quip: The bill passed at brunch. Congress will be told on Monday.
    power: 1
    resistance: 4
    income: 1
    alignments: [Straight, Conservative]
    arrows: [ahead]

  - name: Convenience Stores
    emblem: convenience-stores
    quip: That hot dog has outlasted three administrations.
    power: 1
    resistance: 4
    income: 3
    alignments: [Straight, Peaceful]
    arrows: [right]

  - name: Cosplayers
    emblem: cosplayers
    quip: Got into the summit with foam, hot glue and confidence.
    power: 0
    resistance: 4
    income: 3
    alignments: [Weird, Fanatic]

  - name: Cycle Gangs
    emblem: cycle-gangs
    quip: Born to be wild. Back by nine for the knee ointment.
    power: 0
    resistance: 4
    income: 0
    alignments: [Weird, Violent]
    abilities:
      - {effect: attack_bonus, attacks: [destroy], amount: 2}

  - name: Democrats
    emblem: democrats
    quip: A committee is exploring the possibility of having a plan.
    power: 5
    resistance: 4
    income: 3
    alignments: [Liberal]
    arrows: [left, ahead]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 2, alignments: [Liberal]}

  - name: Eco-Guerrillas
    emblem: eco-guerrillas
    quip: All threats are printed on recycled paper.
    power: 0
    resistance: 6
    income: 1
    alignments: [Weird, Liberal, Violent]

  - name: Evil Geniuses for a Better Tomorrow
    emblem: evil-geniuses-for-a-better-tomorrow
    quip: The doomsday device is now carbon neutral.
    power: 0
    transferable: 2
    resistance: 6
    income: 3
    alignments: [Weird]
    abilities:
      - {effect: attack_bonus, attacks: [control, neutralize, destroy], amount: 4, cards: [Orbital Mind Control Lasers]}

  - name: Fast Food Chains
    emblem: fast-food-chains
    quip: The secret ingredient has asked for a lawyer.
    power: 2
    resistance: 4
    income: 3
    alignments: [Straight]
    arrows: [right]

  - name: FBI
    emblem: fbi
    quip: That florist's van has been very patient with you.
    power: 4
    transferable: 2
    resistance: 6
    income: 0
    alignments: [Straight]
    arrows: [left, right]
    abilities:
      - {effect: attack_bonus, attacks: [destroy], amount: 5, alignments: [Violent]}
      - {effect: attack_bonus, attacks: [destroy], amount: 5, alignments: [Criminal]}

  - name: Federal Reserve
    emblem: federal-reserve
    quip: Money doesn't grow on trees. That would be far too slow.
    power: 5
    transferable: 3
    resistance: 7
    income: 6
    arrows: [left, ahead]
    abilities:
      - {effect: wire_money}

  - name: FEMA
    emblem: fema
    quip: Your disaster is important to us. Please stay on the roof.
    power: 4
    transferable: 3
    resistance: 4
    income: 3
    alignments: [Peaceful]
    arrows: [left, ahead, right]
    abilities:
      - {effect: guard_structure, attacks: [destroy], amount: 5}

  - name: Fiendish Fluoridators
    emblem: fiendish-fluoridators
    quip: Nine out of ten dentists agree. The tenth has been relocated.
    power: 3
    resistance: 5
    income: 1
    alignments: [Fanatic]
    arrows: [left, ahead]
    abilities:
      - {effect: attack_bonus, attacks: [neutralize], amount: 3}

  - name: Flat Earthers
    emblem: flat-earthers
    quip: Membership is falling off.
    power: 1
    resistance: 2
    income: 1
    alignments: [Weird, Conservative]
    arrows: [ahead]

  - name: Fnord Motor Company
    emblem: fnord-motor-company
    quip: You do not recall the recall.
    power: 2
    resistance: 4
    income: 2
    alignments: [Peaceful]
    arrows: [ahead]

  - name: Fraternal Orders
    emblem: fraternal-orders
    quip: They would rule the world, but the little cars only seat one.
    power: 3
    resistance: 5
    income: 2
    alignments: [Conservative]
    arrows: [right]

  - name: Goldfish Fanciers
    emblem: goldfish-fanciers
    quip: The only members who know the plan forget it every lap.
    power: 0
    resistance: 4
    income: 1
    alignments: [Peaceful, Fanatic]

  - name: Gun Lobby
    emblem: gun-lobby
    quip: Has never met a question it couldn't shoot down.
    power: 2
    resistance: 3
    income: 1
    alignments: [Conservative, Violent]
    arrows: [left, ahead]
    abilities:
      - {effect: resist, amount: 10, alignments: [Liberal]}

  - name: Hackers
    emblem: hackers
    quip: Your new password is much better. We all think so.
    power: 2
    transferable: 2
    resistance: 4
    income: 2
    alignments: [Weird, Criminal]
    arrows: [right]
    abilities:
      - {effect: attack_bonus, attacks: [neutralize], amount: 3}

  - name: Health Food Stores
    emblem: health-food-stores
    quip: Now with fewer ingredients, at only twice the price.
    power: 1
    resistance: 3
    income: 2
    alignments: [Liberal]
    arrows: [right]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 2, cards: [Anti-Nuclear Activists, California]}

  - name: High Fashion
    emblem: high-fashion
    quip: Sleeves are over. You will be told when they are back.
    power: 1
    resistance: 1
    income: 4
    alignments: [Weird, Peaceful]
    arrows: [right]
    abilities:
      - {effect: favourite, amount: 2, cards: [The Discordian Society]}

  - name: Hipsters
    emblem: hipsters
    quip: They were in the conspiracy before it went global.
    power: 0
    resistance: 3
    income: 1
    alignments: [Weird, Fanatic]

  - name: Hollywood
    emblem: hollywood
    quip: Based on a true story, which has since been corrected.
    power: 2
    transferable: 1
    resistance: 0
    income: 5
    alignments: [Liberal, Media]
    arrows: [ahead, right]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 2}
      - {effect: attack_bonus, attacks: [control], amount: 2, alignments: [Media]}

  - name: Import/Export Cartel
    printed_name: International Drug Smugglers
    emblem: import-export-cartel
    quip: "Contents: miscellaneous. Do not feed."
    power: 3
    resistance: 5
    income: 5
    alignments: [Criminal]
    arrows: [left, ahead, right]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 4, cards: [Cycle Gangs, Hollywood, Punk Rockers]}

  - name: Incognito Tabs
    printed_name: Internet Pr0n
    emblem: incognito-tabs
    quip: Nobody will ever know, except our 847 trusted partners.
    power: 2
    resistance: 2
    income: 3
    alignments: [Liberal, Media]
    arrows: [left]

  - name: IRS
    emblem: irs
    quip: At last, someone who takes an interest in your work.
    power: 5
    transferable: 3
    resistance: 5
    income: 0
    alignments: [Criminal]
    arrows: [left, right]
    abilities:
      - {effect: tax, amount: 2}

  - name: Junk Mail
    emblem: junk-mail
    quip: You may already be a pawn!
    power: 1
    resistance: 3
    income: 2
    alignments: [Peaceful, Criminal, Media]
    arrows: [right]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 4, cards: [Post Office]}

  - name: L-4 Society
    emblem: l-4-society
    quip: Moving to orbit for the schools.
    power: 1
    resistance: 2
    income: 0
    alignments: [Weird, Peaceful]
    arrows: [ahead]
    abilities:
      - {effect: attack_bonus, attacks: [control, neutralize, destroy], amount: 4, when_leading: 10, cards: [Orbital Mind Control Lasers]}

  - name: Libertarians
    emblem: libertarians
    quip: The meeting was called to order. Everyone refused.
    power: 1
    resistance: 4
    income: 1
    alignments: [Fanatic]
    arrows: [left]

  - name: Loan Sharks
    emblem: loan-sharks
    quip: Flexible terms. How flexible are you?
    power: 5
    resistance: 5
    income: 6
    alignments: [Violent, Criminal]
    arrows: [ahead]

  - name: Local Police Departments
    emblem: local-police-departments
    quip: The tank is for parking enforcement.
    power: 0
    resistance: 4
    income: 1
    alignments: [Straight, Conservative, Violent]

  - name: Madison Avenue
    emblem: madison-avenue
    quip: You have always wanted this card.
    power: 3
    transferable: 1
    resistance: 3
    income: 2
    arrows: [left, ahead]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 3, alignments: [Media]}

  - name: The Mafia
    emblem: mafia
    quip: A family business with excellent staff retention.
    power: 7
    resistance: 7
    income: 6
    alignments: [Violent, Criminal]
    arrows: [left, ahead, right]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 3, when_leading: 6, alignments: [Criminal]}

  - name: The Men in Black
    emblem: men-in-black
    quip: You have already read this card twice.
    power: 0
    transferable: 2
    resistance: 6
    income: 1
    alignments: [Weird, Criminal]

  - name: Militias
    emblem: militias
    quip: Ready to defend the republic, weather permitting.
    power: 2
    resistance: 4
    income: 2
    alignments: [Conservative, Violent]
    arrows: [ahead]

  - name: Moral Minority
    emblem: moral-minority
    quip: Somebody, somewhere, is having fun. A letter has been sent.
    power: 2
    resistance: 1
    income: 2
    alignments: [Straight, Conservative, Fanatic]
    arrows: [left]

  - name: Morticians
    emblem: morticians
    quip: Not one customer has come back to complain.
    power: 0
    resistance: 4
    income: 2
    alignments: [Straight, Peaceful]

  - name: Multinational Oil Companies
    emblem: multinational-oil-companies
    quip: Deeply committed to the planet. About three miles deep.
    power: 6
    resistance: 4
    income: 8
    arrows: [left, ahead, right]

  - name: New York
    emblem: new-york
    quip: Secret lair, 90 sq ft, no windows. Only $6,000 a month.
    power: 7
    resistance: 8
    income: 3
    alignments: [Violent, Criminal]
    arrows: [left, ahead, right]
    abilities:
      - {effect: never_neutralized}

  - name: Nuclear Power Companies
    emblem: nuclear-power-companies
    quip: The neighbors give us glowing reviews.
    power: 4
    resistance: 4
    income: 3
    alignments: [Conservative]
    arrows: [ahead]

  - name: Online Videos
    emblem: online-videos
    quip: Just one more, and then it is Wednesday.
    power: 3
    resistance: 3
    income: 4
    alignments: [Media]
    arrows: [left, ahead]

  - name: Orbital Mind Control Lasers
    emblem: orbital-mind-control-lasers
    quip: What a good idea you are about to have.
    power: 4
    transferable: 2
    resistance: 5
    income: 0
    arrows: [left, ahead]
    abilities:
      - {effect: realign}

  - name: Pale People in Black
    emblem: pale-people-in-black
    quip: Only until somebody invents a darker color.
    power: 0
    resistance: 1
    income: 2
    alignments: [Weird]
    abilities:
      - {effect: favourite, amount: 2, cards: [The Society of Assassins]}

  - name: Parent/Teacher Agglomeration
    emblem: parent-teacher-agglomeration
    quip: The bake sale is voluntary. Your absence has been noted.
    power: 0
    resistance: 5
    income: 1
    alignments: [Straight, Conservative, Peaceful]

  - name: Pentagon
    emblem: pentagon
    quip: Five sides to every story, all of them over budget.
    power: 6
    resistance: 5
    income: 3
    alignments: [Straight, Violent]
    arrows: [left, ahead, right]

  - name: Post Office
    emblem: post-office
    quip: Sorry we missed you. It took careful planning.
    power: 4
    transferable: 3
    resistance: 3
    income: -1
    arrows: [left]
    abilities:
      - {effect: upkeep, amount: 1}

  - name: Preppers
    emblem: preppers
    quip: Ready for anything except things turning out fine.
    power: 0
    resistance: 6
    income: 2
    alignments: [Conservative, Fanatic]
    abilities:
      - {effect: stiffen_others, amount: 2}

  - name: Professional Sports
    emblem: professional-sports
    quip: Your taxes built the stadium. Your seat is extra.
    power: 2
    resistance: 4
    income: 3
    alignments: [Violent, Fanatic]
    arrows: [ahead, right]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 3, alignments: [Media]}

  - name: Psychiatrists
    emblem: psychiatrists
    quip: And how long have you felt that we are watching you?
    power: 0
    resistance: 6
    income: 2
    alignments: [Weird]
    abilities:
      - {effect: attack_bonus, attacks: [neutralize], amount: 2}

  - name: Public Art
    emblem: public-art
    quip: Installed upside down in 1987. Nobody has said anything.
    power: 0
    resistance: 2
    income: 2
    alignments: [Weird, Liberal]
    abilities:
      - {effect: favourite, amount: 2, cards: [The Bavarian Illuminati]}

  - name: Punk Rockers
    emblem: punk-rockers
    quip: No future. Fortieth anniversary tour on sale now.
    power: 0
    resistance: 4
    income: 1
    alignments: [Weird]

  - name: "Re: Re: RE: Fwd: Fwd: Re: Email Forwards"
    emblem: email-forwards
    quip: It must be true. Look how large the font is.
    power: 0
    transferable: 1
    resistance: 3
    income: 1
    alignments: [Media]
    abilities:
      - {effect: master_income, amount: 1, alignments: [Media]}

  - name: Recyclers
    emblem: recyclers
    quip: This conspiracy is made from 80% earlier conspiracies.
    power: 2
    resistance: 2
    income: 3
    alignments: [Liberal]
    arrows: [ahead]
    abilities:
      - {effect: buy_draw, amount: 5}

  - name: Republicans
    emblem: republicans
    quip: Government is the problem, and they would love to run it.
    power: 5
    resistance: 4
    income: 4
    alignments: [Conservative]
    arrows: [left, ahead, right]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 2, alignments: [Conservative]}

  - name: Robot Sea Monsters
    emblem: robot-sea-monsters
    quip: Warranty void if exposed to water.
    power: 0
    resistance: 6
    income: 2
    alignments: [Violent]

  - name: Russian Campaign Donors
    emblem: russian-campaign-donors
    quip: Inside each shell company is a slightly smaller one.
    power: 1
    transferable: 1
    resistance: 2
    income: 3
    alignments: [Criminal]
    arrows: [left, right]

  - name: Science Fiction Fans
    emblem: science-fiction-fans
    quip: They saw the future coming. The book was better.
    power: 0
    resistance: 5
    income: 2
    alignments: [Weird]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 2, alignments: [Weird]}

  - name: Semiconscious Liberation Army
    emblem: semiconscious-liberation-army
    quip: The people will rise! In five more minutes.
    power: 0
    resistance: 8
    income: 0
    alignments: [Weird, Liberal, Violent, Criminal]
    abilities:
      - {effect: attack_bonus, attacks: [destroy], amount: 1}

  - name: Society for Creative Anarchism
    emblem: society-for-creative-anarchism
    quip: The siege resumes once the Duke has moved his minivan.
    power: 0
    resistance: 4
    income: 1
    alignments: [Weird, Violent]

  - name: Spammers
    emblem: spammers
    quip: Dear Valued [NAME], you have been personally chosen.
    power: 0
    resistance: 3
    income: 3
    alignments: [Criminal, Media]
    abilities:
      - {effect: favourite, amount: 2, cards: [The Network]}

  - name: Tabloids
    emblem: tabloids
    quip: Accidentally correct twice a year. They always apologize.
    power: 2
    resistance: 3
    income: 3
    alignments: [Weird, Media]
    arrows: [right]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 3, cards: [Convenience Stores]}

  - name: Texas
    emblem: texas
    quip: Shown here at reduced size, under protest.
    power: 6
    resistance: 6
    income: 4
    alignments: [Conservative, Violent]
    arrows: [left, ahead]

  - name: Tobacco & Liquor Companies
    emblem: tobacco-liquor-companies
    quip: Our scientists feel fine. Those are new scientists.
    power: 4
    resistance: 3
    income: 3
    alignments: [Straight]
    arrows: [ahead, right]

  - name: Triliberal Commission
    emblem: triliberal-commission
    quip: Sees all three sides of the issue. Orders another study.
    power: 5
    resistance: 6
    income: 3
    alignments: [Straight, Liberal]
    arrows: [left, right]

  - name: TV Preachers
    emblem: tv-preachers
    quip: You can't take it with you, but operators are standing by.
    power: 3
    resistance: 6
    income: 4
    alignments: [Straight, Fanatic, Media]
    arrows: [left, ahead]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 3, cards: [Moral Minority]}

  - name: Underground Media
    emblem: underground-media
    quip: The story they don't want you to hear, after this mattress ad.
    power: 1
    transferable: 1
    resistance: 5
    income: 0
    alignments: [Liberal, Media]
    arrows: [right]

  - name: The United Nations
    emblem: united-nations
    quip: Stop at once, or the next letter will be in bold.
    power: 1
    resistance: 3
    income: 3
    alignments: [Liberal, Peaceful]
    arrows: [right]

  - name: Video Games
    emblem: video-games
    quip: World domination sold separately.
    power: 2
    resistance: 3
    income: 7
    alignments: [Media]
    arrows: [left]

  - name: Vloggers
    emblem: vloggers
    quip: A heartfelt, spontaneous apology. Take fourteen.
    power: 0
    transferable: 1
    resistance: 5
    income: 1
    alignments: [Peaceful, Media]
    abilities:
      - {effect: guard_master, amount: 5}
