plots:
  - name: 18 1/2-Minute Gap
    emblem: 18-1-2-minute-gap
    quip: The best part of the meeting, by all accounts.
    plays:
      - when: [announced]
        subject: [hostile Plot]
        cost: [{pay: all_tokens, who: [Illuminati]}, {pay: top_plot, face_up: true}, {pay: top_group, face_up: true}]
        does:
          - {effect: cancel_plot}
          - {effect: steal_subject}

  - name: Hoax
    emblem: hoax
    quip: Experts confirm the string is of alien origin.
    plays:
      - when: [announced]
        subject: [hostile Plot]
        cost: [{pay: power, amount: 6}, {pay: top_plot, face_up: true}]
        does:
          - {effect: cancel_plot}

  - name: Secrets Man Was Not Meant To Know
    emblem: secrets-man-was-not-meant-to-know
    quip: Reference only. Readers may not be returned.
    plays:
      - when: [announced]
        subject: [hostile Plot]
        cost: [{pay: all_tokens, who: [Illuminati]}]
        or_cost: [{pay: top_plot, amount: 2}]
        does:
          - {effect: cancel_plot}

  - name: Computer Security
    emblem: computer-security
    quip: The password is safe. It is taped under the keyboard.
    tags: [Computing]
    plays:
      - when: [announced]
        subject: [hostile Plot]
        aimed_at: [Computer]
        cost: [{pay: action, who: [The Network, Computer]}]
        does:
          - {effect: cancel_plot}
      - when: [announced]
        subject: [hostile Computing Plot]
        cost: [{pay: action, who: [The Network, Computer]}]
        rival: true
        does:
          - {effect: cancel_plot}

  - name: Double-Cross
    emblem: double-cross
    quip: Loyalty so strong, it was sold twice.
    plays:
      - when: [announced]
        aimed_at: [your Illuminati]
        subject: [hostile Spying Plot]
        rival: true
        does:
          - {effect: cancel_plot}

  - name: Are We Having Fun Yet?
    emblem: are-we-having-fun-yet
    quip: Attendance at the spontaneous party is mandatory.
    plays:
      - when: [attack, announced]
        pick: [hostile acting, hostile acting Illuminati]
        cost: [{pay: outbid}]
        does:
          - {effect: cancel_action}
      - when: [attack]
        attacks: [control, destroy, disaster, assassination, instant]
        pick: [hostile, hostile Illuminati]
        cost: [{pay: outbid}]
        lasts: attack
        rival: true
        does:
          - {effect: silence, who: [chosen]}
      - when: [announced]
        subject: [hostile, hostile Illuminati]
        pick: [hostile, hostile Illuminati]
        cost: [{pay: outbid}]
        rival: true
        does:
          - {effect: cancel_plot}
      - when: [turn]
        pick: [hostile, hostile Illuminati]
        cost: [{pay: outbid}]
        lasts: next_attack
        rival: true
        does:
          - {effect: silence, who: [chosen]}

  - name: Gremlins
    emblem: gremlins
    quip: The fault cannot be reproduced while anyone is looking.
    tags: [Computing]
    plays:
      - when: [attack, announced]
        pick: [hostile acting Computer]
        does:
          - {effect: cancel_action}
      - when: [any]
        pick: [hostile Computer]
        rival: true
        does:
          - {effect: strip, amount: 1, who: [chosen]}
      - when: [any]
        pick: [hostile Gadget Resource]
        does:
          - {effect: return_resource}

  - name: Dead Air
    printed_name: Mass Murder
    emblem: dead-air
    quip: Critics call it the station's most accurate hour.
    plays:
      - when: [attack, announced]
        pick: [hostile acting Media]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: power, amount: 5, who: [Media]}]
        does:
          - {effect: cancel_action, who: [hostile Media]}
          - {effect: strip, who: [hostile Media], optional: true, rival: true}
      - when: [any]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: power, amount: 5, who: [Media]}]
        rival: true
        does:
          - {effect: strip, who: [hostile Media], optional: true}

  - name: Payoff
    emblem: payoff
    quip: It is not a bribe. It is a very thick greeting card.
    tags: [Unshared]
    plays:
      - when: [attack]
        target: [your]
        pick: [acting copy]
        does:
          - {effect: cancel_action}

  - name: Botched Contact
    emblem: botched-contact
    quip: Right password, right bench, wrong city.
    plays:
      - when: [rival_takeover]
        cost: [{pay: action}]
        does:
          - {effect: undo_takeover}

  - name: Sabotage
    emblem: sabotage
    quip: Output fell to zero. Management noticed in March.
    plays:
      - when: [rival_takeover]
        cost: [{pay: action, who: [Illuminati]}]
        or_cost: [{pay: power, amount: 6, first: [sharing]}]
        does:
          - {effect: deny_takeover}

  - name: Senate Investigating Committee
    emblem: senate-investigating-committee
    quip: Will stop at nothing, and usually does.
    plays:
      - when: [rival_turn]
        cost: [{pay: action, who: [Government Power 5+]}]
        does:
          - {effect: deny_turn, like: [Discordian Society]}

  - name: Unlucky 13
    emblem: unlucky-13
    quip: The building has no such floor. Your office is on it.
    plays:
      - when: [rival_turn]
        cost: [{pay: action, who: [Magic]}]
        does:
          - {effect: deny_plots}
