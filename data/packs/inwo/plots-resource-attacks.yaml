plots:
  - name: Counterspell
    emblem: counterspell
    quip: I am rubber, thou art glue.
    plays:
      - when: [attack]
        attacks: [control, destroy, disaster, assassination, instant]
        target: [your]
        pick: [hostile acting Magic Resource]
        cost: [{pay: action, who: [Illuminati, Magic]}]
        rival: true
        does:
          - {effect: destroy, who: [chosen]}

  - name: Deasil Engine
    emblem: deasil-engine
    quip: Runs like clockwork. Nothing nearby does.
    plays:
      - when: [any]
        pick: [Gadget Resource]
        does:
          - {effect: destroy, who: [chosen]}
      - when: [announced]
        subject: [hostile Deasil Engine]
        rival: true
        does:
          - {effect: cancel_plot}

  - name: Hex
    emblem: hex
    quip: May all your socks be slightly damp.
    plays:
      - when: [any]
        unprivileged: true
        pick: [hostile Magic Resource]
        cost: [{pay: action, who: [Illuminati, Magic Power 3+]}]
        rival: true
        does:
          - {effect: destroy, who: [chosen]}

  - name: The Weak Link
    emblem: weak-link
    quip: Proudly supplied by the lowest bidder.
    plays:
      - when: [any]
        unprivileged: true
        pick: [hostile Artifact Resource, hostile Gadget Resource]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: power, amount: 6, who: [Science, Magic, Computer]}]
        rival: true
        does:
          - {effect: destroy, who: [chosen]}

  - name: Forgery
    emblem: forgery
    quip: Comes with a certificate, which is also very good.
    tags: [Unshared]
    plays:
      - when: [turn, start]
        among: [hand]
        pick: [Unique Resource]
        lasts: turn
        does:
          - {effect: forge}
