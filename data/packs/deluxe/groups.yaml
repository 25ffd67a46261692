groups:
  - name: American Autoduel Association
    emblem: american-autoduel-association
    quip: Right of way is decided on a case-by-case basis.
    power: 1
    resistance: 5
    income: 1
    alignments: [Violent, Weird]
    arrows: [ahead]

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
    alignments: [Peaceful, Liberal]

  - name: Big Media
    emblem: big-media
    quip: Five hundred channels, six owners, one script.
    power: 4
    transferable: 3
    resistance: 6
    income: 3
    alignments: [Liberal, Straight]
    arrows: [left, ahead, right]

  - name: Boy Sprouts
    emblem: boy-sprouts
    quip: Nobody asks what all those knots are for.
    power: 0
    resistance: 3
    income: 1
    alignments: [Straight, Peaceful]

  - name: California
    emblem: california
    quip: This card is known to the state to cause mild concern.
    power: 5
    resistance: 4
    income: 5
    alignments: [Liberal, Weird, Government]
    arrows: [left, right]

  - name: CFL-AIO
    emblem: cfl-aio
    quip: This caption is on its contractually mandated break.
    power: 6
    resistance: 5
    income: 3
    alignments: [Liberal]
    arrows: [left, ahead, right]

  - name: Chinese Campaign Donors
    emblem: chinese-campaign-donors
    quip: No strings attached. The strings ship separately.
    power: 3
    resistance: 2
    income: 3
    alignments: [Communist]
    arrows: [left, right]
    abilities:
      - {effect: pose_as, attacks: [control], alignments: [Government], instead_of: Communist}

  - name: C.I.A.
    emblem: cia
    quip: We can neither confirm nor deny that this is a card.
    power: 6
    transferable: 4
    resistance: 5
    income: 0
    alignments: [Government, Violent]
    arrows: [left, ahead, right]

  - name: Clone Arrangers
    emblem: clone-arrangers
    quip: Be yourself. Ask about our bulk rates.
    power: 6
    transferable: 2
    resistance: 6
    income: 1
    alignments: [Violent, Communist, Criminal]
    arrows: [ahead, right]
    abilities:
      - {effect: attack_bonus, attacks: [destroy], amount: 3}

  - name: Comic Books
    emblem: comic-books
    quip: Nothing will ever be the same again until next month.
    power: 1
    resistance: 1
    income: 2
    alignments: [Weird, Violent]
    arrows: [left]

  - name: Congressional Wives
    emblem: congressional-wives
    quip: The bill passed at brunch. Congress will be told on Monday.
    power: 1
    resistance: 4
    income: 1
    alignments: [Conservative, Straight]
    arrows: [ahead]

  - name: Convenience Stores
    emblem: convenience-stores
    quip: That hot dog has outlasted three administrations.
    power: 1
    resistance: 4
    income: 3
    alignments: [Straight]
    arrows: [right]

  - name: Copy Shops
    emblem: copy-shops
    quip: One for you, and one for our files.
    power: 1
    resistance: 3
    income: 4
    alignments: [Peaceful]
    arrows: [ahead]

  - name: Cycle Gangs
    emblem: cycle-gangs
    quip: Born to be wild. Back by nine for the knee ointment.
    power: 0
    resistance: 4
    income: 0
    alignments: [Violent, Weird]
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

  - name: Eco-Guerrillas
    emblem: eco-guerrillas
    quip: All threats are printed on recycled paper.
    power: 0
    resistance: 6
    income: 1
    alignments: [Liberal, Violent, Weird]

  - name: Empty Vee
    emblem: empty-vee
    quip: Older viewers insist there used to be music.
    power: 3
    resistance: 3
    income: 4
    arrows: [left, ahead]

  - name: Evil Geniuses for a Better Tomorrow
    emblem: evil-geniuses-for-a-better-tomorrow
    quip: The doomsday device is now carbon neutral.
    power: 0
    transferable: 2
    resistance: 6
    income: 3
    alignments: [Violent, Weird]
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

  - name: F.B.I.
    emblem: fbi
    quip: That florist's van has been very patient with you.
    power: 4
    transferable: 2
    resistance: 6
    income: 0
    alignments: [Government, Straight]
    arrows: [left, right]

  - name: Federal Reserve
    emblem: federal-reserve
    quip: Money doesn't grow on trees. That would be far too slow.
    power: 5
    transferable: 3
    resistance: 7
    income: 6
    alignments: [Government]
    arrows: [left, ahead]
    abilities:
      - {effect: wire_money}

  - name: Feminists
    emblem: feminists
    quip: Asked for a seat at the table. Have now brought a saw.
    power: 2
    resistance: 2
    income: 1
    alignments: [Liberal]
    arrows: [right]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 3, alignments: [Liberal]}

  - name: Fiendish Fluoridators
    emblem: fiendish-fluoridators
    quip: Nine out of ten dentists agree. The tenth has been relocated.
    power: 3
    resistance: 5
    income: 1
    alignments: [Communist, Fanatic]
    arrows: [left, ahead]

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

  - name: Glossy Magazines
    printed_name: Girlie Magazines
    emblem: glossy-magazines
    quip: You're perfect as you are. See page 40 for corrections.
    power: 2
    resistance: 2
    income: 3
    alignments: [Liberal]
    arrows: [left]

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
    power: 1
    resistance: 3
    income: 1
    alignments: [Conservative, Violent]
    arrows: [left, ahead]
    abilities:
      - {effect: resist, amount: 10, alignments: [Liberal, Communist, Weird]}

  - name: Hackers
    emblem: hackers
    quip: Your new password is much better. We all think so.
    power: 1
    transferable: 1
    resistance: 4
    income: 2
    alignments: [Weird, Fanatic]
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
      - {effect: attack_bonus, attacks: [control], amount: 2, cards: [Anti-Nuclear Activists]}

  - name: Hollywood
    emblem: hollywood
    quip: Based on a true story, which has since been corrected.
    power: 2
    resistance: 0
    income: 5
    alignments: [Liberal]
    arrows: [ahead, right]

  - name: Intellectuals
    emblem: intellectuals
    quip: It works in practice, but they have doubts about the theory.
    power: 0
    resistance: 3
    income: 1
    alignments: [Weird, Fanatic]

  - name: Import/Export Cartel
    printed_name: International Cocaine Smugglers
    emblem: import-export-cartel
    quip: "Contents: miscellaneous. Do not feed."
    power: 3
    resistance: 5
    income: 5
    alignments: [Criminal]
    arrows: [left, ahead, right]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 4, cards: [Cycle Gangs, Hollywood, Punk Rockers]}

  - name: International Communist Conspiracy
    emblem: international-communist-conspiracy
    quip: Now in year ninety of the five-year plan.
    power: 7
    resistance: 8
    income: 6
    alignments: [Communist]
    arrows: [left, ahead, right]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 3, alignments: [Communist]}

  - name: I.R.S.
    emblem: irs
    quip: At last, someone who takes an interest in your work.
    power: 5
    transferable: 3
    resistance: 5
    income: 0
    alignments: [Criminal, Government]
    arrows: [left, right]
    abilities:
      - {effect: tax, amount: 2}

  - name: Junk Mail
    emblem: junk-mail
    quip: You may already be a pawn!
    power: 1
    resistance: 3
    income: 2
    alignments: [Criminal]
    arrows: [right]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 4, cards: [Post Office]}

  - name: KGB
    emblem: kgb
    quip: No longer exists. Please repeat that into the lamp.
    power: 2
    transferable: 2
    resistance: 6
    income: 0
    alignments: [Communist, Violent]
    arrows: [left]
    abilities:
      - {effect: attack_bonus, attacks: [destroy], amount: 2}

  - name: Torch & Pitchfork Club
    printed_name: KKK
    emblem: torch-pitchfork-club
    quip: Meets Tuesdays. Grievance to be announced.
    power: 2
    resistance: 5
    income: 1
    alignments: [Conservative, Violent]
    arrows: [left]

  - name: L-4 Society
    emblem: l-4-society
    quip: Moving to orbit for the schools.
    power: 1
    resistance: 2
    income: 0
    alignments: [Weird]
    arrows: [ahead]
    abilities:
      - {effect: attack_bonus, attacks: [control, neutralize, destroy], when_leading: 4, cards: [Orbital Mind Control Lasers]}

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
    alignments: [Criminal, Violent]
    arrows: [ahead]

  - name: Local Police Departments
    emblem: local-police-departments
    quip: The tank is for parking enforcement.
    power: 0
    resistance: 4
    income: 1
    alignments: [Conservative, Straight, Violent]

  - name: Madison Avenue
    emblem: madison-avenue
    quip: You have always wanted this card.
    power: 3
    transferable: 3
    resistance: 3
    income: 2
    arrows: [left, ahead]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 5, cards: [Big Media, Empty Vee]}

  - name: The Mafia
    emblem: mafia
    quip: A family business with excellent staff retention.
    power: 7
    resistance: 7
    income: 6
    alignments: [Criminal, Violent]
    arrows: [left, ahead, right]
    abilities:
      - {effect: attack_bonus, attacks: [control], when_leading: 3, alignments: [Criminal]}

  - name: The Men in Black
    emblem: men-in-black
    quip: You have already read this card twice.
    power: 0
    transferable: 2
    resistance: 6
    income: 1
    alignments: [Criminal, Weird]

  - name: Militia
    emblem: militias
    quip: Ready to defend the republic, weather permitting.
    power: 2
    resistance: 4
    income: 2
    alignments: [Violent, Conservative]
    arrows: [ahead, right]
    abilities:
      - {effect: attack_bonus, attacks: [destroy], amount: 6, alignments: [Communist]}

  - name: Airport Flower Cult
    printed_name: Moonies
    emblem: airport-flower-cult
    quip: Enlightenment is now boarding. The daisy is five dollars.
    power: 2
    resistance: 4
    income: 3
    alignments: [Peaceful, Fanatic]
    arrows: [left]

  - name: Moral Minority
    emblem: moral-minority
    quip: Somebody, somewhere, is having fun. A letter has been sent.
    power: 2
    resistance: 1
    income: 2
    alignments: [Conservative, Straight, Fanatic]
    arrows: [left]

  - name: Morticians
    emblem: morticians
    quip: Not one customer has come back to complain.
    power: 0
    resistance: 4
    income: 1
    alignments: [Straight, Peaceful]

  - name: Multinational Oil Companies
    emblem: multinational-oil-companies
    quip: Deeply committed to the planet. About three miles deep.
    power: 6
    resistance: 4
    income: 8
    arrows: [left, ahead, right]

  - name: Nephews of God
    emblem: nephews-of-god
    quip: Got the job entirely on merit.
    power: 0
    resistance: 4
    income: 2
    alignments: [Conservative, Fanatic]

  - name: New York
    emblem: new-york
    quip: Secret lair, 90 sq ft, no windows. Only $6,000 a month.
    power: 7
    resistance: 8
    income: 3
    alignments: [Violent, Criminal, Government]
    arrows: [left, ahead, right]

  - name: Nuclear Power Companies
    emblem: nuclear-power-companies
    quip: The neighbors give us glowing reviews.
    power: 4
    resistance: 4
    income: 3
    alignments: [Conservative]
    arrows: [ahead]

  - name: Orbital Mind Control Lasers
    emblem: orbital-mind-control-lasers
    quip: What a good idea you are about to have.
    power: 4
    transferable: 2
    resistance: 5
    income: 0
    alignments: [Communist]
    arrows: [left, ahead]
    abilities:
      - {effect: realign}

  - name: Parent/Teacher Agglomeration
    emblem: parent-teacher-agglomeration
    quip: The bake sale is voluntary. Your absence has been noted.
    power: 0
    resistance: 5
    income: 1
    alignments: [Peaceful, Conservative, Straight]

  - name: Pentagon
    emblem: pentagon
    quip: Five sides to every story, all of them over budget.
    power: 6
    resistance: 6
    income: 2
    alignments: [Government, Violent, Straight]
    arrows: [left, ahead, right]

  - name: The Phone Company
    emblem: phone-company
    quip: Your call is important to us. We play it at parties.
    power: 5
    transferable: 2
    resistance: 6
    income: 3
    arrows: [ahead, right]

  - name: Phone Phreaks
    emblem: phone-phreaks
    quip: Beat the system. Now have nobody to call.
    power: 0
    transferable: 1
    resistance: 1
    income: 1
    alignments: [Criminal, Liberal]
    abilities:
      - {effect: attack_bonus, attacks: [control, neutralize, destroy], amount: 3, cards: [The Phone Company]}

  - name: Post Office
    emblem: post-office
    quip: Sorry we missed you. It took careful planning.
    power: 4
    transferable: 3
    resistance: 3
    income: -1
    alignments: [Government]
    arrows: [left]
    abilities:
      - {effect: upkeep, amount: 1}

  - name: Professional Sports
    emblem: professional-sports
    quip: Your taxes built the stadium. Your seat is extra.
    power: 2
    resistance: 4
    income: 3
    alignments: [Violent, Fanatic]
    arrows: [ahead, right]

  - name: Psychiatrists
    emblem: psychiatrists
    quip: And how long have you felt that we are watching you?
    power: 0
    resistance: 6
    income: 2
    alignments: [Weird]

  - name: Punk Rockers
    emblem: punk-rockers
    quip: No future. Fortieth anniversary tour on sale now.
    power: 0
    resistance: 4
    income: 1
    alignments: [Weird]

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
    power: 4
    resistance: 4
    income: 4
    alignments: [Conservative]
    arrows: [left, ahead, right]

  - name: Robot Sea Monsters
    emblem: robot-sea-monsters
    quip: Warranty void if exposed to water.
    power: 0
    resistance: 6
    income: 2
    alignments: [Violent, Communist]

  - name: Science Fiction Fans
    emblem: science-fiction-fans
    quip: They saw the future coming. The book was better.
    power: 0
    resistance: 5
    income: 1
    alignments: [Weird]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 2, alignments: [Weird]}

  - name: Semiconscious Liberation Army
    emblem: semiconscious-liberation-army
    quip: The people will rise! In five more minutes.
    power: 0
    resistance: 8
    income: 0
    alignments: [Criminal, Violent, Liberal, Weird, Communist]
    abilities:
      - {effect: attack_bonus, attacks: [destroy], amount: 1}

  - name: S.M.O.F.
    emblem: smof
    quip: They could rule the world, but nobody booked the ballroom.
    power: 1
    resistance: 1
    income: 0
    alignments: [Weird]
    arrows: [left, right]
    abilities:
      - {effect: attack_bonus, attacks: [control], when_leading: 5, cards: [Science Fiction Fans]}
      - {effect: attack_bonus, attacks: [control], when_leading: 2, cards: [Trekkies]}

  - name: Society for Creative Anarchism
    emblem: society-for-creative-anarchism
    quip: The siege resumes once the Duke has moved his minivan.
    power: 0
    resistance: 4
    income: 1
    alignments: [Violent, Weird]

  - name: Exiled Generalissimos
    printed_name: South American Nazis
    emblem: exiled-generalissimos
    quip: President for Life of a two-bedroom condo.
    power: 4
    resistance: 6
    income: 2
    alignments: [Conservative, Violent]
    arrows: [left, right]

  - name: Survivalists
    emblem: survivalists
    quip: Completely off the grid. Like and subscribe.
    power: 0
    resistance: 6
    income: 2
    alignments: [Conservative, Violent, Fanatic]
    abilities:
      - {effect: stiffen_others, amount: 2}

  - name: Tabloids
    emblem: tabloids
    quip: Accidentally correct twice a year. They always apologize.
    power: 2
    resistance: 3
    income: 3
    alignments: [Weird]
    arrows: [right]
    abilities:
      - {effect: attack_bonus, attacks: [control], when_leading: 3, cards: [Convenience Stores]}

  - name: Texas
    emblem: texas
    quip: Shown here at reduced size, under protest.
    power: 6
    resistance: 6
    income: 4
    alignments: [Violent, Conservative, Government]
    arrows: [left, ahead]

  - name: Tobacco & Liquor Companies
    emblem: tobacco-liquor-companies
    quip: Our scientists feel fine. Those are new scientists.
    power: 4
    resistance: 3
    income: 3
    alignments: [Straight]
    arrows: [ahead, right]

  - name: Trekkies
    emblem: trekkies
    quip: They come in peace, with a list of continuity errors.
    power: 0
    resistance: 4
    income: 3
    alignments: [Weird, Fanatic]

  - name: Triliberal Commission
    emblem: triliberal-commission
    quip: Sees all three sides of the issue. Orders another study.
    power: 5
    resistance: 6
    income: 3
    alignments: [Liberal, Straight]
    arrows: [left, right]

  - name: TV Preachers
    emblem: tv-preachers
    quip: You can't take it with you, but operators are standing by.
    power: 3
    resistance: 6
    income: 4
    alignments: [Straight, Fanatic]
    arrows: [left, ahead]
    abilities:
      - {effect: attack_bonus, attacks: [control], when_leading: 3, cards: [Moral Minority]}

  - name: Underground Newspapers
    emblem: underground-newspapers
    quip: "Circulation: twelve. Nine are informants."
    power: 1
    transferable: 1
    resistance: 5
    income: 0
    alignments: [Communist, Liberal]
    arrows: [right]

  - name: The United Nations
    emblem: united-nations
    quip: Stop at once, or the next letter will be in bold.
    power: 1
    resistance: 3
    income: 3
    alignments: [Liberal]
    arrows: [right]

  - name: Video Games
    emblem: video-games
    quip: World domination sold separately.
    power: 2
    resistance: 3
    income: 7
    arrows: [left]
    abilities:
      - {effect: attack_bonus, attacks: [control], when_leading: 3, cards: [Convenience Stores]}

  - name: Yuppies
    emblem: yuppies
    quip: Sold their souls early and regret missing the peak.
    power: 1
    transferable: 1
    resistance: 4
    income: 5
    alignments: [Conservative]
    arrows: [left]
