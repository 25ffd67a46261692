version: 2
plots:
  - name: A Brief Attack of Conscience
    emblem: a-brief-attack-of-conscience
    quip: Lie down for a while. It usually passes.
    set: assassins
    tags: [Zap]
    plays:
      - when: [any]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        lasts: zap
        does:
          - {effect: forbid, attacks: [disaster, assassination]}

  - name: Anarchists Unite!
    emblem: anarchists-unite
    quip: The steering committee meets whenever nobody tells it to.
    set: assassins
    tags: [Zap]
    plays:
      - when: [any]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        lasts: zap
        does:
          - {effect: forbid, wholly: true, target: [Government]}

  - name: Anything Worth Doing Is Worth Overdoing
    emblem: anything-worth-doing-is-worth
    quip: Moderation is fine, if you take enough of it.
    set: assassins
    tags: [Zap]
    plays:
      - when: [any]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        lasts: zap
        does:
          - {effect: forbid, wholly: true, target: [Conservative]}

  - name: Bait and Switch
    emblem: bait-and-switch
    quip: The card in the advertisement has just sold out.
    set: assassins
    tags: [Zap]
    plays:
      - when: [any]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        lasts: zap
        does:
          - {effect: forbid, wholly: true, target: [Corporate]}

  - name: Brushfire War
    emblem: brushfire-war
    quip: It is only a small war. You will hardly notice the smoke.
    set: assassins
    tags: [Zap]
    plays:
      - when: [any]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        lasts: zap
        does:
          - {effect: forbid, wholly: true, target: [Peaceful]}

  - name: Don't Rock The Boat
    emblem: dont-rock-the-boat
    quip: Kindly remain seated until the sinking is complete.
    set: assassins
    tags: [Zap]
    plays:
      - when: [any]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        lasts: zap
        does:
          - {effect: forbid, wholly: true, target: [Fanatic]}

  - name: Family Values
    emblem: family-values
    quip: What would the neighbors think? We have it on tape.
    set: assassins
    tags: [Zap]
    plays:
      - when: [any]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        lasts: zap
        does:
          - {effect: forbid, wholly: true, target: [Weird], like: [Discordian Society]}

  - name: My Karma Ran Over Your Dogma
    emblem: my-karma-ran-over-your
    quip: Witnesses say that it had been coming for several lifetimes.
    set: assassins
    tags: [Zap]
    plays:
      - when: [any]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        lasts: zap
        does:
          - {effect: forbid, wholly: true, target: [Straight]}

  - name: TANSTAAFL
    emblem: tanstaafl
    quip: The lunch is free. The fork is forty dollars.
    set: assassins
    tags: [Zap]
    plays:
      - when: [any]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        lasts: zap
        does:
          - {effect: forbid, wholly: true, target: [Liberal]}

  - name: Take The Money And Run
    emblem: take-the-money-and-run
    quip: Step two is the one that people forget.
    set: assassins
    tags: [Zap]
    plays:
      - when: [any]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        lasts: zap
        does:
          - {effect: forbid, wholly: true, target: [Criminal]}

  - name: The Meek Shall Inherit
    emblem: the-meek-shall-inherit
    quip: If that is all right with everybody.
    set: assassins
    tags: [Zap]
    plays:
      - when: [any]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        lasts: zap
        does:
          - {effect: forbid, wholly: true, target: [Violent]}

  - name: Lab Explosion
    emblem: lab-explosion
    quip: The good news is that we now have a skylight.
    set: assassins
    tags: [Zap]
    plays:
      - when: [any]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        lasts: zap
        does:
          - {effect: forbid, wholly: true, target: [Resource]}

  - name: Back to the Drawing Board
    emblem: back-to-the-drawing-board
    quip: The drawing board has also been recalled.
    set: assassins
    tags: [Zap]
    plays:
      - when: [any]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        lasts: zap
        does:
          - {effect: forgo, deck: groups, further: true}

  - name: Security Leak
    emblem: security-leak
    quip: The password was on a note, under the other note.
    set: assassins
    tags: [Zap]
    plays:
      - when: [any]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        lasts: zap
        does:
          - {effect: see_draws, wholly: true}

  - name: Sorry, Wrong Number
    emblem: sorry-wrong-number
    quip: No, there is no Supreme Overlord here. This is a pizzeria.
    set: assassins
    tags: [Zap]
    plays:
      - when: [any]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        lasts: zap
        does:
          - {effect: disloyal, who: [your]}

  - name: Fickle Finger of Fate
    emblem: fickle-finger-of-fate
    quip: Destiny knows that it is rude to point.
    set: assassins
    tags: [Zap]
    plays:
      - when: [any]
        unprivileged: true
        cost: [{pay: action, who: [Illuminati]}]
        lasts: zap
        does:
          - {effect: no_takeover, who: [your Illuminati], amount: 3}
      - when: [attack]
        granted: true
        attacks: [control, destroy, disaster, assassination, instant]
        limit: turn
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 10, attacks: [control, destroy, disaster, assassination, instant]}
