plots:
  - name: Backfire
    emblem: backfire
    quip: The rabbit has pulled the magician into the hat.
    set: assassins
    plays:
      - when: [any]
        rival: true
        cost: [{pay: action, who: [Illuminati, Magic]}]
        lasts: turn
        does:
          - {effect: freeze, who: [Magic]}
      - when: [attack, announced]
        rival: true
        pick: [hostile controlled acting Magic]
        cost: [{pay: action, who: [Illuminati, Magic]}]
        does:
          - {effect: cancel_action}

  - name: Bite the Wax Tadpole
    emblem: bite-the-wax-tadpole
    quip: The slogan tested very well before it was translated.
    set: assassins
    plays:
      - when: [any]
        rival: true
        cost: [{pay: action, who: [Illuminati, Media]}]
        lasts: turn
        does:
          - {effect: freeze, who: [Media]}
      - when: [attack, announced]
        rival: true
        pick: [hostile controlled acting Media]
        cost: [{pay: action, who: [Illuminati, Media]}]
        does:
          - {effect: cancel_action}

  - name: Five-Year Plan
    emblem: five-year-plan
    quip: Now in its eleventh triumphant year.
    set: assassins
    plays:
      - when: [any]
        rival: true
        cost: [{pay: action, who: [Illuminati, Communist]}]
        lasts: turn
        does:
          - {effect: freeze, who: [Communist]}
      - when: [attack, announced]
        rival: true
        pick: [hostile controlled acting Communist]
        cost: [{pay: action, who: [Illuminati, Communist]}]
        does:
          - {effect: cancel_action}

  - name: Floating Point Error
    emblem: floating-point-error
    quip: We are 99.99999997 percent sorry.
    set: assassins
    plays:
      - when: [any]
        rival: true
        cost: [{pay: action, who: [Illuminati, Computer]}]
        lasts: turn
        does:
          - {effect: freeze, who: [Computer]}
      - when: [attack, announced]
        rival: true
        pick: [hostile controlled acting Computer]
        cost: [{pay: action, who: [Illuminati, Computer]}]
        does:
          - {effect: cancel_action}

  - name: Hubble Trouble
    emblem: hubble-trouble
    quip: The universe turns out to be a thumbprint.
    set: assassins
    plays:
      - when: [any]
        rival: true
        cost: [{pay: action, who: [Illuminati, Space, Science]}]
        lasts: turn
        does:
          - {effect: freeze, who: [Space, Science, Satellite Resource, Orbital Mind Control Lasers]}
      - when: [attack, announced]
        rival: true
        pick: [hostile controlled acting Space, hostile controlled acting Science]
        cost: [{pay: action, who: [Illuminati, Space, Science]}]
        does:
          - {effect: cancel_action}

  - name: Junk Bonds
    emblem: junk-bonds
    quip: Rated AAA, after the noise that investors make.
    set: assassins
    plays:
      - when: [any]
        rival: true
        cost: [{pay: action, who: [Illuminati, Bank]}]
        lasts: turn
        does:
          - {effect: freeze, who: [Bank]}
      - when: [attack, announced]
        rival: true
        pick: [hostile controlled acting Bank]
        cost: [{pay: action, who: [Illuminati, Bank]}]
        does:
          - {effect: cancel_action}

  - name: Let the Sunshine In
    emblem: let-the-sunshine-in
    quip: Who moved the rock?
    set: assassins
    plays:
      - when: [any]
        rival: true
        cost: [{pay: action, who: [Illuminati, Secret]}]
        lasts: turn
        does:
          - {effect: freeze, who: [Secret]}
      - when: [attack, announced]
        rival: true
        pick: [hostile controlled acting Secret]
        cost: [{pay: action, who: [Illuminati, Secret]}]
        does:
          - {effect: cancel_action}

  - name: Pave the Earth!
    emblem: pave-the-earth
    quip: The rain forest has been cleared for a garden center.
    set: assassins
    plays:
      - when: [any]
        rival: true
        cost: [{pay: action, who: [Illuminati, Green]}]
        lasts: turn
        does:
          - {effect: freeze, who: [Green]}
      - when: [attack, announced]
        rival: true
        pick: [hostile controlled acting Green]
        cost: [{pay: action, who: [Illuminati, Green]}]
        does:
          - {effect: cancel_action}

  - name: School Prayer
    emblem: school-prayer
    quip: It will go on for as long as there is algebra.
    set: assassins
    plays:
      - when: [any]
        rival: true
        cost: [{pay: action, who: [Illuminati, Church, Liberal, Conservative]}]
        lasts: turn
        does:
          - {effect: freeze, who: [Church, Liberal, Conservative]}
      - when: [attack, announced]
        rival: true
        pick: [hostile controlled acting Church]
        cost: [{pay: action, who: [Illuminati, Church, Liberal, Conservative]}]
        does:
          - {effect: cancel_action}

  - name: Don't Touch That Dial
    emblem: dont-touch-that-dial
    quip: Your conspiracy will continue after these messages.
    set: assassins
    plays:
      - when: [repelled]
        subject: [Media]
        rival: true
        cost: [{pay: action, who: [Media]}]
        does:
          - {effect: end_turn}
