# The victory stoppers of the expansions, each with its weaker form (X2).
plots:
  - name: Cat Juggling
    emblem: cat-juggling
    quip: No cats were harmed. Nobody could look away, either.
    set: stoppers
    plays:
      - when: [any]
        pick: [Peaceful]
        holds: [Peaceful]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: bare_resistance, who: [Violent]}]
        lasts: linked
        does:
          - {effect: paralyze, who: [chosen]}
          - {effect: uncounted, who: [chosen]}
    forms:
      - switch: weak_stoppers
        plays:
          - when: [any]
            pick: [Peaceful]
            holds: [Peaceful]
            unprivileged: true
            cost: [{pay: action, who: [Illuminati]}]
            or_cost: [{pay: bare_resistance, who: [Violent]}]
            lasts: linked
            does:
              - {effect: paralyze, who: [chosen]}

  - name: Chain Letter
    emblem: chain-letter
    quip: Forward this to ten friends before doing anything else. Ever.
    set: stoppers
    plays:
      - when: [any]
        pick: [Straight]
        holds: [Straight]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: bare_resistance, who: [Weird]}]
        lasts: linked
        does:
          - {effect: paralyze, who: [chosen]}
          - {effect: uncounted, who: [chosen]}
    forms:
      - switch: weak_stoppers
        plays:
          - when: [any]
            pick: [Straight]
            holds: [Straight]
            unprivileged: true
            cost: [{pay: action, who: [Illuminati]}]
            or_cost: [{pay: bare_resistance, who: [Weird]}]
            lasts: linked
            does:
              - {effect: paralyze, who: [chosen]}

  - name: Contract on America
    emblem: contract-on-america
    quip: The preposition was changed in committee.
    set: stoppers
    plays:
      - when: [any]
        pick: [Liberal]
        holds: [Liberal]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: bare_resistance, who: [Conservative]}]
        lasts: linked
        does:
          - {effect: paralyze, who: [chosen]}
          - {effect: uncounted, who: [chosen]}
    forms:
      - switch: weak_stoppers
        plays:
          - when: [any]
            pick: [Liberal]
            holds: [Liberal]
            unprivileged: true
            cost: [{pay: action, who: [Illuminati]}]
            or_cost: [{pay: bare_resistance, who: [Conservative]}]
            lasts: linked
            does:
              - {effect: paralyze, who: [chosen]}

  - name: Crackdown on Crime
    emblem: crackdown-on-crime
    quip: Business is suspended until after the election.
    set: stoppers
    plays:
      - when: [any]
        pick: [Criminal]
        holds: [Criminal]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: bare_resistance, who: [Government]}]
        lasts: linked
        does:
          - {effect: paralyze, who: [chosen]}
          - {effect: uncounted, who: [chosen]}
    forms:
      - switch: weak_stoppers
        plays:
          - when: [any]
            pick: [Criminal]
            holds: [Criminal]
            unprivileged: true
            cost: [{pay: action, who: [Illuminati]}]
            or_cost: [{pay: bare_resistance, who: [Government]}]
            lasts: linked
            does:
              - {effect: paralyze, who: [chosen]}

  - name: Zero Tolerance
    printed_name: Death To All Fanatics
    emblem: zero-tolerance
    quip: Extremism will be stamped out, by any means necessary.
    set: stoppers
    plays:
      - when: [any]
        pick: [Fanatic]
        holds: [Fanatic]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: bare_resistance, who: [Fanatic]}]
        lasts: linked
        does:
          - {effect: paralyze, who: [chosen]}
          - {effect: uncounted, who: [chosen]}
    forms:
      - switch: weak_stoppers
        plays:
          - when: [any]
            pick: [Fanatic]
            holds: [Fanatic]
            unprivileged: true
            cost: [{pay: action, who: [Illuminati]}]
            or_cost: [{pay: bare_resistance, who: [Fanatic]}]
            lasts: linked
            does:
              - {effect: paralyze, who: [chosen]}

  - name: Every Year Is Worse
    emblem: every-year-is-worse
    quip: Even the nostalgia is not what it used to be.
    set: stoppers
    plays:
      - when: [any]
        pick: [Conservative]
        holds: [Conservative]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: bare_resistance, who: [Liberal]}]
        lasts: linked
        does:
          - {effect: paralyze, who: [chosen]}
          - {effect: uncounted, who: [chosen]}
    forms:
      - switch: weak_stoppers
        plays:
          - when: [any]
            pick: [Conservative]
            holds: [Conservative]
            unprivileged: true
            cost: [{pay: action, who: [Illuminati]}]
            or_cost: [{pay: bare_resistance, who: [Liberal]}]
            lasts: linked
            does:
              - {effect: paralyze, who: [chosen]}

  - name: Metric System
    emblem: metric-system
    quip: Give them 2.54 centimetres and they take 1.6 kilometres.
    set: stoppers
    plays:
      - when: [any]
        pick: [Corporate]
        holds: [Corporate]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: bare_resistance, who: [Government]}]
        lasts: linked
        does:
          - {effect: paralyze, who: [chosen]}
          - {effect: uncounted, who: [chosen]}
    forms:
      - switch: weak_stoppers
        plays:
          - when: [any]
            pick: [Corporate]
            holds: [Corporate]
            unprivileged: true
            cost: [{pay: action, who: [Illuminati]}]
            or_cost: [{pay: bare_resistance, who: [Government]}]
            lasts: linked
            does:
              - {effect: paralyze, who: [chosen]}

  - name: Vile Secretions
    emblem: vile-secretions
    quip: The health inspector would like a word. From over there.
    set: stoppers
    plays:
      - when: [any]
        pick: [Weird]
        holds: [Weird]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: bare_resistance, who: [Straight]}]
        lasts: linked
        does:
          - {effect: paralyze, who: [chosen]}
          - {effect: uncounted, who: [chosen]}
    forms:
      - switch: weak_stoppers
        plays:
          - when: [any]
            pick: [Weird]
            holds: [Weird]
            unprivileged: true
            cost: [{pay: action, who: [Illuminati]}]
            or_cost: [{pay: bare_resistance, who: [Straight]}]
            lasts: linked
            does:
              - {effect: paralyze, who: [chosen]}

  - name: Waiting Period
    emblem: waiting-period
    quip: Your rampage is important to us. Please hold.
    set: stoppers
    plays:
      - when: [any]
        pick: [Violent]
        holds: [Violent]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: bare_resistance, who: [Peaceful]}]
        lasts: linked
        does:
          - {effect: paralyze, who: [chosen]}
          - {effect: uncounted, who: [chosen]}
    forms:
      - switch: weak_stoppers
        plays:
          - when: [any]
            pick: [Violent]
            holds: [Violent]
            unprivileged: true
            cost: [{pay: action, who: [Illuminati]}]
            or_cost: [{pay: bare_resistance, who: [Peaceful]}]
            lasts: linked
            does:
              - {effect: paralyze, who: [chosen]}

  - name: Whistle Blowers
    emblem: whistle-blowers
    quip: The department will resume work once the shredder cools.
    set: stoppers
    plays:
      - when: [any]
        pick: [Government]
        holds: [Government]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: bare_resistance, who: [Corporate]}]
        lasts: linked
        does:
          - {effect: paralyze, who: [chosen]}
          - {effect: uncounted, who: [chosen]}
    forms:
      - switch: weak_stoppers
        plays:
          - when: [any]
            pick: [Government]
            holds: [Government]
            unprivileged: true
            cost: [{pay: action, who: [Illuminati]}]
            or_cost: [{pay: bare_resistance, who: [Corporate]}]
            lasts: linked
            does:
              - {effect: paralyze, who: [chosen]}

  - name: Apathy
    emblem: apathy
    quip: The slogan was going to be about something or other.
    set: stoppers
    colour: red
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: no_aid}
    forms:
      - switch: weak_stoppers
        plays:
          - when: [any]
            lasts: for_good
            does:
              - {effect: no_global}

  - name: The Magic Goes Away
    emblem: magic-goes-away
    quip: The rabbit has left the hat to pursue other interests.
    set: stoppers
    colour: red
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: no_takeover}
          - {effect: add, amount: -1, stats: [power], who: [Illuminati, Magic]}
          - {effect: silence, who: [Magic Resource]}
    forms:
      - switch: weak_stoppers
        plays:
          - when: [any]
            lasts: for_good
            does:
              - {effect: silence, who: [Magic Resource]}
              - {effect: add, amount: -1, stats: [power], who: [Magic]}
              - {effect: extra_token, amount: -1, who: [Illuminati]}

  - name: Interesting Times
    emblem: interesting-times
    quip: Historians are delighted. Everyone else has moved.
    set: stoppers
    colour: blue
    tags: [NWO]
    plays:
      - when: [any]
        lasts: for_good
        does:
          - {effect: raise_goal, amount: 2}
      - when: [any]
        lasts: for_good
        does:
          - {effect: basic_only}
    forms:
      - switch: weak_stoppers
        plays:
          - when: [any]
            lasts: for_good
            does:
              - {effect: costly_cancels}

  - name: Nevermore!
    emblem: nevermore
    quip: The bird has reviewed your proposal.
    set: stoppers
    plays:
      - when: [resolved]
        communal: true
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: plot, amount: 2}]
        more_costs:
          - [{pay: top_plot, amount: 2, face_up: true}]
          - [{pay: plot}, {pay: top_plot, face_up: true}]
        lasts: for_good
        does:
          - {effect: ban}

  - name: Sultan of Slack
    emblem: sultan-of-slack
    quip: World domination can wait until after the nap.
    set: stoppers
    plays:
      - when: [any]
        limit: game
        lasts: next_turn
        does:
          - {effect: slack}
