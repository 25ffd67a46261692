plots:
  - name: Charismatic Leader
    emblem: charismatic-leader
    quip: Nobody recalls what he said, but they sold the house.
    tags: [Makeover]
    one_per: player
    plays:
      - when: [any]
        pick: [your Fanatic]
        holds: [Fanatic]
        cost: [{pay: action, who: [chosen]}]
        lasts: linked
        does:
          - {effect: raise, amount: 6, stats: [power], who: [chosen]}

  - name: Citizenship Award
    emblem: citizenship-award
    quip: For thirty years of asking no questions.
    tags: [Makeover]
    one_per: player
    plays:
      - when: [any]
        pick: [your Conservative]
        holds: [Conservative]
        cost: [{pay: action, who: [chosen]}]
        lasts: linked
        does:
          - {effect: raise, amount: 6, stats: [power], who: [chosen]}

  - name: Emergency Powers
    emblem: emergency-powers
    quip: Strictly temporary, and now in their fortieth year.
    tags: [Makeover]
    one_per: player
    plays:
      - when: [any]
        pick: [your Government]
        holds: [Government]
        cost: [{pay: action, who: [chosen]}]
        lasts: linked
        does:
          - {effect: raise, amount: 6, stats: [power], who: [chosen]}

  - name: Grassroots Support
    emblem: grassroots-support
    quip: Spontaneous, heartfelt and sold by the roll.
    tags: [Makeover]
    one_per: player
    plays:
      - when: [any]
        pick: [your Straight]
        holds: [Straight]
        cost: [{pay: action, who: [chosen]}]
        lasts: linked
        does:
          - {effect: raise, amount: 6, stats: [power], who: [chosen]}

  - name: Mob Influence
    emblem: mob-influence
    quip: The violin section has never lost a vote.
    tags: [Makeover]
    one_per: player
    plays:
      - when: [any]
        pick: [your Criminal]
        holds: [Criminal]
        cost: [{pay: action, who: [chosen]}]
        lasts: linked
        does:
          - {effect: raise, amount: 6, stats: [power], who: [chosen]}

  - name: Monopoly
    emblem: monopoly
    quip: We know you have no choice, and we thank you for choosing us.
    tags: [Makeover]
    one_per: player
    plays:
      - when: [any]
        pick: [your Corporate]
        holds: [Corporate]
        cost: [{pay: action, who: [chosen]}]
        lasts: linked
        does:
          - {effect: raise, amount: 6, stats: [power], who: [chosen]}

  - name: New Blood
    emblem: new-blood
    quip: Entry-level henchman wanted. Ten years' experience required.
    tags: [Makeover]
    one_per: player
    plays:
      - when: [any]
        pick: [your Violent]
        holds: [Violent]
        cost: [{pay: action, who: [chosen]}]
        lasts: linked
        does:
          - {effect: raise, amount: 6, stats: [power], who: [chosen]}

  - name: Nobel Peace Prize
    emblem: nobel-peace-prize
    quip: The shortlist was bitterly fought over.
    tags: [Makeover]
    one_per: player
    plays:
      - when: [any]
        pick: [your Peaceful]
        holds: [Peaceful]
        cost: [{pay: action, who: [chosen]}]
        lasts: linked
        does:
          - {effect: raise, amount: 6, stats: [power], who: [chosen]}

  - name: Self-Esteem
    emblem: self-esteem
    quip: The mirror has reviewed your case and found no faults.
    tags: [Makeover]
    one_per: player
    plays:
      - when: [any]
        pick: [your Liberal]
        holds: [Liberal]
        cost: [{pay: action, who: [chosen]}]
        lasts: linked
        does:
          - {effect: raise, amount: 6, stats: [power], who: [chosen]}

  - name: The Weird Turn Pro
    emblem: weird-turn-pro
    quip: Same tentacles, but now they bill by the hour.
    tags: [Makeover]
    one_per: player
    plays:
      - when: [any]
        pick: [your Weird]
        holds: [Weird]
        cost: [{pay: action, who: [chosen]}]
        lasts: linked
        does:
          - {effect: raise, amount: 4, stats: [power], who: [chosen]}

  - name: Angst
    emblem: angst
    quip: Nothing is wrong, which is exactly how it starts.
    tags: [Makeover]
    plays:
      - when: [calm]
        pick: [Place, Organization]
        cost: [{pay: action, who: [Illuminati]}, {pay: action, who: [Psychiatrists, Intellectuals, Orbital Mind Control Lasers]}]
        lasts: linked
        does:
          - {effect: set, amount: 1, stats: [power], who: [chosen]}

  - name: Celebrity Spokesman
    emblem: celebrity-spokesman
    quip: Has believed in this cause since the check cleared.
    tags: [Makeover]
    plays:
      - when: [calm]
        pick: [your Personality]
        partner: [unopposed non-Secret non-Government Organization]
        lasts: linked
        does:
          - {effect: set, amount: 4, stats: [power], who: [chosen]}

  - name: Commitment
    emblem: commitment
    quip: Cancel any time by appearing in person on the Moon.
    tags: [Makeover]
    plays:
      - when: [any]
        among: [play, hand, played]
        pick: [Group]
        lasts: linked
        does:
          - {effect: raise, amount: 8, stats: [resistance], who: [chosen]}

  - name: Never Surrender
    emblem: never-surrender
    quip: Also, the white flag is in the wash.
    tags: [Makeover]
    plays:
      - when: [any]
        among: [play, hand, played]
        pick: [Fanatic]
        holds: [Fanatic]
        lasts: linked
        does:
          - {effect: raise, amount: 12, stats: [resistance], who: [chosen]}

  - name: Dictatorship
    emblem: dictatorship
    quip: Election results are now available in advance.
    tags: [Dictatorship]
    plays:
      - when: [turn]
        pick: [your Nation]
        cost: [{pay: action, who: [chosen, overseer]}]
        lasts: linked
        does:
          - {effect: add, amount: 2, stats: [power], who: [chosen]}
          - {effect: gain, who: [chosen], traits: [Violent, Dictatorship]}

  - name: Hidden Influence
    emblem: hidden-influence
    quip: No strings attached, that you can see.
    plays:
      - when: [any]
        pick: [Group]
        cost: [{pay: action, who: [Illuminati]}]
        lasts: linked
        does:
          - {effect: go_global, who: [chosen]}

  - name: Media Connections
    emblem: media-connections
    quip: An independent source, and a lovely brother-in-law.
    plays:
      - when: [any]
        pick: [Group]
        cost: [{pay: power, amount: 6, who: [Media]}]
        lasts: linked
        does:
          - {effect: gain, who: [chosen], traits: [Media]}
          - {effect: go_global, who: [chosen]}

  - name: Messiah
    emblem: messiah
    quip: Asked for no followers. The fan club has a waiting list.
    one_per: table
    plays:
      - when: [calm]
        pick: [your Personality]
        lasts: linked
        does:
          - {effect: add, amount: 4, stats: [power, resistance], who: [chosen]}
          - {effect: add, amount: 2, stats: [power, resistance], who: [chosen], per: [your Church]}

  - name: Resistance is Useless!
    emblem: resistance-is-useless
    quip: Your objection is important to us. Please hold.
    plays:
      - when: [any]
        among: [play, hand, played]
        pick: [Group]
        cost: [{pay: action, who: [Media]}]
        lasts: turn
        does:
          - {effect: defenceless, who: [chosen]}

  - name: Exposed!
    emblem: exposed
    quip: The secret society regrets putting its name on the van.
    plays:
      - when: [any]
        among: [play, hand, played]
        pick: [Secret]
        cost: [{pay: action, who: [Media Power 4+]}]
        lasts: for_good
        does:
          - {effect: lose, who: [chosen], traits: [Secret]}

  - name: Backlash
    emblem: backlash
    quip: The initiative has returned with some feedback.
    plays:
      - when: [any]
        among: [table]
        pick: [Makeover Plot]
        cost: [{pay: action, who: [kindred]}]
        does:
          - {effect: discard, who: [chosen]}
