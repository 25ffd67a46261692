groups:
  - name: Supersonic Cave Horrors
    printed_name: Advanced Supersonic Aluminum Nazi Hell Creatures from Beneath the Hollow Earth
    emblem: supersonic-cave-horrors
    quip: You hear them coming about a minute after they leave.
    set: subgenius
    power: 4
    global: 2
    resistance: 6
    alignments: [Violent]
    attributes: [Secret, Science]
    tags: [Organization]
    arrows: [left, ahead]
    plays:
      - when: [kill]
        automatic: true
        subject: [hostile controlled]
        attacks: [destroy, disaster, assassination, instant]
        attacker: [self]
        rival: true
        does:
          - {effect: draw, amount: 1}

  - name: Divine Mail Order
    emblem: divine-mail-order
    quip: Allow six to eight weeks for enlightenment.
    set: subgenius
    power: 2
    resistance: 3
    alignments: [Corporate]
    attributes: [Media, SubGenius]
    tags: [Organization]
    arrows: [ahead]
    plays:
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: draw, amount: 1}
      - when: [any]
        cost: [{pay: action, who: [self]}, {pay: action, who: [Illuminati]}]
        does:
          - {effect: draw, amount: 3}

  - name: League for Obvious Decency
    emblem: league-for-obvious-decency
    quip: Put that Plot away. There are children present.
    set: subgenius
    power: 1
    resistance: 3
    alignments: [Weird, Conservative]
    tags: [Organization]
    plays:
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: send, whose: everyone, source: exposed, to: top, amount: 2}

  - name: MWOWM
    emblem: mwowm
    quip: It knows everything, mostly from going through the bins.
    set: subgenius
    power: 2
    global: 1
    resistance: 4
    attributes: [Science, Computer]
    tags: [Organization]
    arrows: [right]
    plays:
      - when: [plot_discard]
        cost: [{pay: action, who: [self]}]
        dice: 1
        at_most: 3
        does:
          - {effect: take_back}

  - name: Saucer Landing Strip
    emblem: saucer-landing-strip
    quip: Long-stay parking is measured in ice ages.
    set: subgenius
    power: 1
    global: 1
    resistance: 3
    attributes: [Secret, SubGenius, Space]
    tags: [Place]
    arrows: [ahead, right]
    plays:
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: draw, until: 2, wholly: true}

  - name: The Hour of Slack
    emblem: the-hour-of-slack
    quip: Runs about forty minutes. Nobody could be bothered.
    set: subgenius
    power: 2
    global: 1
    resistance: 3
    alignments: [Weird]
    attributes: [Media, SubGenius]
    tags: [Organization]
    arrows: [left, ahead]
    plays:
      - when: [committed]
        automatic: true
        subject: [your]
        rival: true
        does:
          - {effect: draw, amount: 1}

  - name: The Sacred Home Page
    printed_name: www.subgenius.com
    emblem: the-sacred-home-page
    quip: Under construction since before the dawn of time.
    set: subgenius
    power: 3
    global: 3
    resistance: 2
    attributes: [SubGenius, Computer, Church]
    tags: [Organization]
    arrows: [right]
    plays:
      - when: [any]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: draw, deck: groups, amount: 1}
    forms:
      - switch: one_big_deck
        plays:
          - when: [start]
            limit: turn
            does:
              - {effect: send, whose: own, source: top, deck: groups, amount: 1, to: uncontrolled}

plots:
  - name: Eternal Salvation or Triple Your Money Back
    emblem: eternal-salvation-or-triple-your
    quip: No customer has ever come back to complain.
    set: subgenius
    plays:
      - when: [any]
        limit: game
        cost: [{pay: action, who: [SubGenius]}]
        does:
          - {effect: draw, until: 5}

  - name: Give Me Slack, or Give Me Food
    emblem: give-me-slack-or-give
    quip: Ideally both, and somebody else washes up.
    set: subgenius
    plays:
      - when: [spent]
        subject: [other transient Plot]
        cost: [{pay: plot}]
        does:
          - {effect: take_back}

  - name: The Space Overlord
    printed_name: JHVH-1
    emblem: the-space-overlord
    quip: He came a very long way to take half your things.
    set: subgenius
    plays:
      - when: [any]
        cost: [{pay: action, who: [Illuminati]}]
        does:
          - {effect: send, source: hand, picker: owner, half: true}

  - name: Miraculous Manifestation
    emblem: miraculous-manifestation
    quip: The face in the toast would like a word with everyone.
    set: subgenius
    plays:
      - when: [any]
        does:
          - {effect: draw, deck: groups, amount: 1}
          - {effect: send, whose: rivals, source: top, deck: groups, amount: 1, to: owner}
    forms:
      - switch: one_big_deck
        plays:
          - when: [any]
            does:
              - {effect: send, whose: everyone, source: top, deck: groups, amount: 1, to: uncontrolled}

  - name: Psychic Pstench
    emblem: psychic-pstench
    quip: The P is silent. Nothing else about it is.
    set: subgenius
    tags: [Spying]
    plays:
      - when: [any]
        cost: [{pay: action, who: [SubGenius Personality]}]
        does:
          - {effect: expose}
      - when: [any]
        cost: [{pay: action, who: [SubGenius Personality]}]
        does:
          - {effect: send, source: exposed, who: [Goal Plot]}

  - name: Rain of Prairie Squid
    emblem: rain-of-prairie-squid
    quip: Cloudy, with scattered tentacles.
    set: subgenius
    plays:
      - when: [calm]
        does:
          - {effect: redraw, source: hand, deck: groups, optional: true}
    forms:
      - switch: one_big_deck
        plays:
          - when: [calm]
            does:
              - {effect: redraw, source: uncontrolled, deck: groups, to: deck}

  - name: Wandering Soothsayers
    printed_name: Random Jesii
    emblem: wandering-soothsayers
    quip: They foresaw that you would not answer the door.
    set: subgenius
    tags: [Spying]
    plays:
      - when: [calm]
        cost: [{pay: action, who: [SubGenius, Church]}]
        does:
          - {effect: expose, until: 1}

  - name: Sacred Jests
    emblem: sacred-jests
    quip: Stop me if you have plotted this one before.
    set: subgenius
    plays:
      - when: [any]
        does:
          - {effect: compel, source: hand}

  - name: Smite Them All!
    emblem: smite-them-all
    quip: The paperwork for smiting only some of them was worse.
    set: subgenius
    plays:
      - when: [calm]
        rival: true
        does:
          - {effect: send, whose: rivals, source: hand, deck: groups, picker: owner, to: bottom}
          - {effect: send, whose: own, source: hand, deck: groups, picker: owner, to: bottom, amount: 2}
    forms:
      - switch: one_big_deck
        plays:
          - when: [calm]
            rival: true
            does:
              - {effect: send, whose: rivals, source: uncontrolled, deck: groups, picker: owner, to: bottom}
              - {effect: send, whose: own, source: uncontrolled, deck: groups, picker: owner, to: bottom, amount: 2}

  - name: Tape Runs Out...
    emblem: tape-runs-out
    quip: And the secret of the universe is, quite simply, th
    set: subgenius
    plays:
      - when: [announced]
        subject: [hostile Plot]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: plot, amount: 3}]
        does:
          - {effect: cancel_plot}

  - name: "The Anti\"Bob\""
    emblem: the-antibob
    quip: Same pipe, same grin. Arrives early and volunteers.
    set: subgenius
    tags: [Goal]
    abilities:
      - {effect: flaunt}
    goals:
      - {kind: pairs, amount: 2, victims: [hostile SubGenius, hostile Weird], who: [SubGenius]}

  - name: X-Day
    emblem: x-day
    quip: The world ends at seven sharp. Same time next year.
    set: subgenius
    plays:
      - when: [any]
        limit: turn
        cost: [{pay: plot, every: true}]
        does:
          - {effect: redraw, source: paid, until: 4}

  - name: Yacatisma
    emblem: yacatisma
    quip: If you can pronounce it, it already has your sandwiches.
    set: subgenius
    plays:
      - when: [calm]
        cost: [{pay: action, who: [SubGenius]}]
        does:
          - {effect: send, picker: chance, amount: 2}

resources:
  - name: The Prescriptures
    emblem: the-prescriptures
    quip: Take two prophecies and call me last week.
    set: subgenius
    tags: [Unique, Artifact]
    plays:
      - when: [turn]
        limit: turn
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: all_tokens, who: [Personality], every: true}]
        does:
          - {effect: see, source: top, deck: either, amount: 3}
          - {effect: see, source: top, deck: either, amount: 3, further: true}
      - when: [turn]
        limit: turn
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: all_tokens, who: [Personality], every: true}]
        does:
          - {effect: see}
