plots:
  - name: Backmasquerade
    emblem: backmasquerade
    quip: Played backwards, it apologizes.
    set: assassins
    plays:
      - when: [any]
        pick: [Magic]
        rival: true
        lasts: linked
        does:
          - {effect: discard, who: [other Backmasquerade], optional: true}
      - when: [any]
        granted: true
        pick: [Zap Plot]
        among: [table]
        cost: [{pay: action, who: [host]}]
        does:
          - {effect: unzap}

  - name: Cease-Fire
    emblem: cease-fire
    quip: Both sides welcomed the chance to reload.
    set: assassins
    plays:
      - when: [any]
        cost: [{pay: top_plot}]
        or_cost: [{pay: top_group}]
        does:
          - {effect: unzap, amount: 2}

  - name: Exorcism
    emblem: exorcism
    quip: Miss one payment and you are repossessed.
    set: assassins
    plays:
      - when: [any]
        pick: [Illuminati]
        cost: [{pay: top_plot}]
        or_cost: [{pay: top_group}]
        does:
          - {effect: unzap}

  - name: Enough is Enough
    emblem: enough-is-enough
    quip: This time the letter will be strongly worded.
    set: assassins
    plays:
      - when: [start]
        rival: true
        lasts: turn
        does:
          - {effect: unzap, wholly: true}
          - {effect: forgo, drawback: true}

  - name: Reverse Whammy
    emblem: reverse-whammy
    quip: 'Rubber and glue: the peer-reviewed findings.'
    set: assassins
    plays:
      - when: [announced]
        subject: [Zap Plot]
        aimed_at: [your Illuminati]
        cost: [{pay: group_card}]
        or_cost: [{pay: top_group}]
        does:
          - {effect: unzap}
