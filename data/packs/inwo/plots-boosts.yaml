plots:
  - name: Albino Alligators
    emblem: albino-alligators
    quip: The Sewer Department lists them as senior staff.
    plays:
      - when: [action]
        pick: [your acting Weird]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Weird]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: Benefit Concert
    emblem: benefit-concert
    quip: Raised enough to cover nearly all the catering.
    plays:
      - when: [action]
        pick: [your acting Liberal]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Liberal]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: The Big Score
    emblem: big-score
    quip: One last job, for the ninth year running.
    plays:
      - when: [action]
        pick: [your acting Criminal]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Criminal]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: Cold Fusion
    emblem: cold-fusion
    quip: Works every time nobody is checking.
    plays:
      - when: [action]
        pick: [your acting Science]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Science]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: Harmonica Virgins
    emblem: harmonica-virgins
    quip: The planets aligned. The tuning did not.
    plays:
      - when: [action]
        pick: [your acting Magic]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Magic]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: Infobahn
    emblem: infobahn
    quip: No speed limit, no exits, mostly cats.
    tags: [Computing]
    plays:
      - when: [action]
        pick: [your acting Computer]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Computer]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: Burning Zeal
    printed_name: Jihad
    emblem: burning-zeal
    quip: Has redoubled its efforts and mislaid the point.
    plays:
      - when: [action]
        pick: [your acting Fanatic]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Fanatic]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: Just Say No
    emblem: just-say-no
    quip: Asked if the campaign worked, officials stayed on message.
    plays:
      - when: [action]
        pick: [your acting Straight]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Straight]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: Martial Law
    emblem: martial-law
    quip: The tank is only here to help with parking.
    plays:
      - when: [action]
        pick: [your acting Government]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Government]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: Martyrs
    emblem: martyrs
    quip: No, no, you go on. We'll just sit here in the dark.
    plays:
      - when: [action]
        pick: [your acting Peaceful]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Peaceful]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: Pulitzer Prize
    emblem: pulitzer-prize
    quip: For distinguished reporting of what we handed them.
    plays:
      - when: [action]
        pick: [your acting Media]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Media]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: Save the Whales
    emblem: save-the-whales
    quip: The whales have asked to see the accounts.
    plays:
      - when: [action]
        pick: [your acting Green]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Green]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: Slush Fund
    emblem: slush-fund
    quip: Listed in the accounts under "refreshments".
    plays:
      - when: [action]
        pick: [your acting Conservative]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Conservative]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: Stock Split
    emblem: stock-split
    quip: You now own twice as many halves.
    plays:
      - when: [action]
        pick: [your acting Corporate]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Corporate]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: Doomsday Suitcase
    printed_name: Terrorist Nuke
    emblem: doomsday-suitcase
    quip: Did you pack this apocalypse yourself?
    plays:
      - when: [action]
        pick: [your acting Violent]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Violent]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: World Cup Victory
    emblem: world-cup-victory
    quip: All national problems are postponed until Tuesday.
    plays:
      - when: [action]
        pick: [your acting Nation]
        lasts: action
        does:
          - {effect: add, amount: 10, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Nation]
        lasts: turn
        does:
          - {effect: defence, amount: 10, target: [chosen]}

  - name: Currency Speculation
    emblem: currency-speculation
    quip: Buy low, sell high, apologize to the country.
    plays:
      - when: [action]
        pick: [your acting Bank]
        lasts: action
        does:
          - {effect: multiply, amount: 3, stats: [power], who: [chosen], use: action}
      - when: [attack]
        pick: [your target Bank]
        lasts: attack
        does:
          - {effect: multiply, amount: 3, stats: [power, resistance], who: [chosen], use: defence}

  - name: Good Polls
    emblem: good-polls
    quip: Nine out of ten people we paid agree.
    plays:
      - when: [any]
        lasts: next_turn
        does:
          - {effect: name_alignment}
          - effect: multiply
            amount: 3
            stats: [power, resistance]
            who: [your named]
            use: defence

  - name: Miracle Diet Plan
    emblem: miracle-diet-plan
    quip: Your wallet will be thinner in just seven days.
    plays:
      - when: [calm]
        pick: [your Science]
        cost: [{pay: action, who: [Media]}]
        lasts: next_action
        does:
          - {effect: multiply, amount: 3, stats: [power], who: [chosen], use: action}
          - {effect: strip, who: [hostile], optional: true, amount: 1, rival: true}

  - name: Sucked Dry and Cast Aside!
    emblem: sucked-dry-and-cast-aside
    quip: Thank you for your service. Please recycle yourself.
    plays:
      - when: [action]
        pick: [your acting destructible]
        lasts: action
        does:
          - {effect: multiply, amount: 4, stats: [power], who: [chosen], use: action}
          - {effect: burn_out, who: [chosen]}
