resources:
  - name: Angel's Feather
    emblem: angels-feather
    quip: Mightier than the pen. Also, technically, a pen.
    attributes: [Magic]
    tags: [Unique, Artifact]
    link: [your Peaceful]
    plays:
      - when: [rolled]
        outcome: failing
        attacks: [control]
        leader: [linked]
        limit: attack
        does:
          - {effect: final_reroll}
      - when: [rolled]
        outcome: succeeding
        attacks: [control, destroy, disaster, assassination, instant]
        target: [your Peaceful]
        limit: attack
        does:
          - {effect: final_reroll}

  - name: Ark of the Covenant
    emblem: ark-of-the-covenant
    quip: Contents may smite during transit.
    attributes: [Magic]
    tags: [Unique, Artifact]
    plays:
      - when: [turn]
        secret: true
        pick: [your]
        lasts: for_good
        does:
          - {effect: avenge, who: [chosen]}

  - name: Bigfoot
    emblem: bigfoot
    quip: Naturally blurry. Please stop blaming the camera.
    tags: [Unique, Action]
    abilities:
      - {effect: attack_bonus, amount: 3, attacks: [control], target: [Green]}
    plays:
      - when: [attack, announced]
        pick: [hostile acting Media]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: cancel_action}

  - name: Book of Kells
    emblem: book-of-kells
    quip: Illuminated long before it was fashionable.
    attributes: [Magic]
    tags: [Unique, Artifact]
    link: [your Magic]
    abilities:
      - {effect: add, amount: 1, stats: [power, global], who: [your Illuminati], unlinked: true}
      - {effect: extra_token, amount: 1, who: [linked]}
      - {effect: forbid, attacks: [destroy], leader: [topped_up linked]}

  - name: The Bronze Head
    emblem: bronze-head
    quip: Knows everything. Speaks only when you step out.
    attributes: [Magic]
    tags: [Unique, Artifact]
    abilities:
      - {effect: keep_failures}

  - name: Center for Weird Studies
    emblem: center-for-weird-studies
    quip: Peer reviewed. Something is peering, anyway.
    tags: [Unique]
    plays:
      - when: [turn]
        limit: turn
        pick: [your acted, your acted Illuminati, your acted Resource]
        cost: [{pay: plot}]
        does:
          - {effect: token, who: [chosen]}

  - name: Clipper Chip
    emblem: clipper-chip
    quip: Your secrets are safe with all forty thousand of us.
    one_per: player
    abilities:
      - {effect: add, amount: 2, stats: [power], who: [your Government]}
      - {effect: depend, who: [your Government]}
      - {effect: immune, wholly: true, target: [your], attacker: [Phone Phreaks]}

  - name: Crystal Skull
    emblem: crystal-skull
    quip: The only transparent head of anything.
    attributes: [Magic]
    tags: [Unique, Artifact]
    abilities:
      - {effect: sift_top, amount: 3}

  - name: Cyborg Soldiers
    emblem: cyborg-soldiers
    quip: The invasion will resume after this update.
    tags: [Gadget]
    link: [your Violent]
    abilities:
      - {effect: multiply, amount: 2, stats: [power], who: [linked]}

  - name: Death Mask
    emblem: death-mask
    quip: Keeps a straight face through any budget meeting.
    attributes: [Magic]
    tags: [Unique, Artifact]
    link: [your Magic]
    abilities:
      - {effect: join_late, who: [linked]}

  - name: Earthquake Projector
    emblem: earthquake-projector
    quip: Finally, a presentation that moves the whole room.
    tags: [Gadget, Action]
    plays:
      - when: [attack]
        attacks: [destroy]
        target: [Place]
        cost: [{pay: action, who: [self]}]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 2}
      - when: [attack]
        attacks: [disaster]
        cost: [{pay: action, who: [self]}]
        lasts: attack
        rival: true
        does:
          - {effect: attack_bonus, amount: 2, attacks: [disaster]}

  - name: Eliza
    emblem: eliza
    quip: And how does ruling the world make you feel?
    tags: [Gadget]
    link: [your Computer, your Network]
    one_per: group
    abilities:
      - {effect: extra_token, amount: 1, who: [linked]}
    plays:
      - when: [fumbled]
        attacker: [tokenless linked]
        automatic: true
        does:
          - {effect: discard, who: [self]}
          - {effect: expose, whose: own}

  - name: Flying Saucer
    emblem: flying-saucer
    quip: One careful owner. Registered as a weather balloon.
    tags: [Unique, Gadget, Artifact]
    link: [your Personality]
    abilities:
      - {effect: defence, amount: 10, attacks: [destroy, assassination], target: [linked]}
    plays:
      - when: [turn]
        limit: turn
        among: [hand]
        pick: [Resource]
        cost: [{pay: top_plot, face_up: true}]
        does:
          - {effect: take_over, unlinked: true}

  - name: The Frog God
    emblem: frog-god
    quip: Accepts prayers, tithes and, ideally, flies.
    attributes: [Magic]
    tags: [Artifact, Action]
    plays:
      - when: [attack]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: enter_privilege}

  - name: Hallucinations
    emblem: hallucinations
    quip: The wallpaper would like to second the motion.
    tags: [Action]
    plays:
      - when: [attack, announced]
        pick: [hostile acting Personality]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: cancel_action}
      - when: [attack]
        attacks: [destroy]
        target: [Personality]
        cost: [{pay: action, who: [self]}]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 3}

  - name: Hammer of Thor
    emblem: hammer-of-thor
    quip: Every problem now looks like a very nervous nail.
    attributes: [Magic]
    tags: [Unique, Artifact, Action]
    plays:
      - when: [attack]
        pick: [controlled leader Government, controlled leader Violent]
        cost: [{pay: action, who: [self]}]
        lasts: attack
        does:
          - {effect: add, amount: 2, stats: [power], who: [chosen], use: attacking}
      - when: [attack]
        attacks: [destroy]
        target: [controlled Government, controlled Violent]
        cost: [{pay: action, who: [self]}]
        lasts: attack
        does:
          - {effect: defence, amount: 2}

  - name: Hidden City
    emblem: hidden-city
    quip: Excellent schools. Terrible postal service.
    tags: [Unique]
    power: 10
    abilities:
      - {effect: add, amount: 2, stats: [power, global], who: [your Illuminati]}
      - {effect: landmark, who: [self]}
      - {effect: replaceable}

  - name: The Tyrant's Brain
    printed_name: Hitler's Brain
    emblem: tyrants-brain
    quip: Still demands a bigger jar. And the jar next door.
    tags: [Unique, Artifact]
    abilities:
      - {effect: forbid, attacks: [control], target: [Peaceful], drawback: true}
    plays:
      - when: [kill]
        subject: [Group]
        automatic: true
        does:
          - {effect: draw_or_hide, amount: 1}

  - name: The Holy Grail
    emblem: holy-grail
    quip: The quest is now in its ninth century, and over budget.
    attributes: [Magic]
    tags: [Unique, Artifact]
    plays:
      - when: [turn]
        secret: true
        limit: game
        pick: [Place]
        lasts: linked
        does:
          - effect: survive
            attacks: [destroy, disaster, assassination, instant]
            target: [chosen]

  - name: Immortality Serum
    emblem: immortality-serum
    quip: The pension fund has asked for a quiet word.
    plays:
      - when: [turn]
        limit: game
        among: [hand]
        pick: [Personality]
        lasts: linked
        does:
          - {effect: take_over}
          - {effect: survive, attacks: [assassination], target: [chosen]}
          - {effect: defence, amount: 5, attacks: [destroy], target: [chosen]}
      - when: [turn]
        limit: game
        pick: [your Personality]
        lasts: linked
        does:
          - {effect: survive, attacks: [assassination], target: [chosen]}
          - {effect: defence, amount: 5, attacks: [destroy], target: [chosen]}
      - when: [rival_takeover, attack]
        limit: game
        among: [played]
        pick: [Personality]
        lasts: linked
        rival: true
        does:
          - {effect: seize}
          - {effect: survive, attacks: [assassination], target: [chosen]}
          - {effect: defence, amount: 5, attacks: [destroy], target: [chosen]}

  - name: The Library at Alexandria
    emblem: library-at-alexandria
    quip: Not lost. Just very, very overdue.
    tags: [Unique]
    abilities:
      - {effect: attack_bonus, amount: 5, attacks: [control], target: [Science, Magic, Computer]}

  - name: Loch Ness Monster
    emblem: loch-ness-monster
    quip: Surfaces only when the gift shop has a slow month.
    tags: [Unique, Action]
    plays:
      - when: [attack, announced]
        pick: [hostile acting Coastal Place]
        cost: [{pay: action, who: [self]}]
        does:
          - {effect: cancel_action}
      - when: [attack]
        attacks: [destroy]
        target: [Coastal Place]
        cost: [{pay: action, who: [self]}]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 4}
      - when: [attack]
        attacks: [disaster]
        target: [Coastal Place]
        cost: [{pay: action, who: [self]}]
        lasts: attack
        rival: true
        does:
          - {effect: attack_bonus, amount: 4, attacks: [disaster]}

  - name: Mercenaries
    emblem: mercenaries
    quip: Undying loyalty, billed in six-minute increments.
    tags: [Action]
    plays:
      - when: [attack]
        attacks: [destroy]
        cost: [{pay: action, who: [self]}]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 4}
      - when: [attack]
        attacks: [control]
        cost: [{pay: action, who: [self]}]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 1}

  - name: Midas Mill
    emblem: midas-mill
    quip: Season to taste. Then call a dentist.
    tags: [Unique, Gadget, Artifact]
    link: [your Coastal]
    abilities:
      - {effect: add, amount: 2, stats: [power, global], who: [your Illuminati], unlinked: true}
      - {effect: go_global, who: [linked]}

  - name: Necronomicon
    emblem: necronomicon
    quip: You can't put it down. It won't let go.
    attributes: [Magic]
    tags: [Unique, Artifact]
    link: [your Violent, your Magic]
    abilities:
      - {effect: multiply, amount: 2, stats: [power], who: [linked]}
    plays:
      - when: [fumbled]
        leader: [linked]
        automatic: true
        does:
          - {effect: unlink}
          - {effect: destroy, who: [linked], like: [Servants of Cthulhu], drawback: true}

  - name: Orbital Mind Control Lasers
    emblem: orbital-mind-control-lasers
    quip: What a good idea you are about to have.
    tags: [Unique, Gadget, Action]
    plays:
      - when: [any]
        unprivileged: true
        pick: [Group]
        cost: [{pay: action, who: [self]}]
        lasts: turn
        does:
          - {effect: realign, who: [chosen]}

  - name: Perpetual Motion Machine
    emblem: perpetual-motion-machine
    quip: Works perfectly. The trouble is switching it off.
    tags: [Unique, Artifact, Gadget]
    link: [your, your Illuminati]
    abilities:
      - {effect: extra_token, amount: 1, who: [linked]}

  - name: Principia Discordia
    emblem: principia-discordia
    quip: The errata slip is the only binding part.
    tags: [Unique, Artifact]
    abilities:
      - {effect: add, amount: 1, stats: [resistance], who: [your Weird], per: [your Weird]}

  - name: Rogue Boomer
    emblem: rogue-boomer
    quip: Runs silent, runs deep, ignores its voicemail.
    abilities:
      - {effect: attack_bonus, amount: 5, attacks: [control], target: [Nation]}
    plays:
      - when: [attack]
        attacks: [destroy]
        target: [Place]
        cost: [{pay: itself}]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 10}
      - when: [attack]
        attacks: [disaster]
        cost: [{pay: itself}]
        lasts: attack
        rival: true
        does:
          - {effect: attack_bonus, amount: 10, attacks: [disaster]}

  - name: Shroud of Turin
    emblem: shroud-of-turin
    quip: Forty experts have examined it and reached fifty conclusions.
    attributes: [Magic]
    tags: [Unique, Artifact]
    abilities:
      - {effect: sift_blind, deck: either}

  - name: Soulburner
    emblem: soulburner
    quip: Warms the whole office on one mission statement a day.
    attributes: [Magic]
    tags: [Unique, Gadget]
    plays:
      - when: [robbed]
        attacks: [control]
        automatic: true
        does:
          - {effect: revenge, amount: 1}
      - when: [robbed]
        attacks: [destroy, disaster, assassination, instant]
        automatic: true
        does:
          - {effect: revenge, amount: 2}

  - name: Spear of Longinus
    emblem: spear-of-longinus
    quip: The genuine article, say all four museums.
    attributes: [Magic]
    tags: [Unique, Artifact]
    plays:
      - when: [attack]
        attacks: [destroy, disaster]
        limit: attack
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 1, attacks: [destroy, disaster]}

  - name: The Expendable Squad
    printed_name: Suicide Squad
    emblem: expendable-squad
    quip: Their name tags are written in pencil.
    plays:
      - when: [any]
        dice: 1
        unprivileged: true
        pick: [hostile Resource]
        does:
          - {effect: sabotage_resource}

  - name: Warehouse 23
    emblem: warehouse-23
    quip: Your miracle is important to us and has been shelved.
    tags: [Unique]
    abilities:
      - {effect: hide_resources, further: true}
    plays:
      - when: [entered]
        subject: [self]
        automatic: true
        does:
          - {effect: fetch, who: [Artifact Resource, Gadget Resource]}

  - name: Weather Satellite
    emblem: weather-satellite
    quip: The forecast is never wrong. It is an order.
    tags: [Gadget, Action, Satellite]
    abilities:
      - {effect: extra_token, amount: 1, who: [self]}
    plays:
      - when: [attack]
        attacks: [disaster]
        attacker: [Tornado, Hurricane, Rain of Frogs]
        limit: attack
        cost: [{pay: action, who: [self]}]
        lasts: attack
        does:
          - {effect: defence, amount: 4, attacks: [disaster]}
      - when: [attack]
        attacks: [destroy, disaster]
        target: [controlled non-Space Place, Hidden City]
        unless: [Tornado, Hurricane, Rain of Frogs]
        limit: attack
        cost: [{pay: action, who: [self]}]
        lasts: attack
        does:
          - {effect: defence, amount: 2, attacks: [destroy, disaster]}
      - when: [attack]
        attacks: [destroy, disaster]
        target: [non-Space Place, Hidden City]
        unless: [Tornado, Hurricane, Rain of Frogs]
        limit: attack
        cost: [{pay: action, who: [self]}]
        lasts: attack
        does:
          - {effect: attack_bonus, amount: 4, attacks: [destroy, disaster]}
      - when: [attack]
        attacks: [disaster]
        attacker: [Tornado, Hurricane, Rain of Frogs]
        limit: attack
        cost: [{pay: action, who: [self]}]
        lasts: attack
        rival: true
        does:
          - {effect: attack_bonus, amount: 10, attacks: [disaster]}

  - name: Xanadu
    emblem: xanadu
    quip: Pleasure dome decreed, pending planning permission.
    tags: [Unique]
    abilities:
      - {effect: weigh_agents}
