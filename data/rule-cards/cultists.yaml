cultists:
  - name: The Headhunter
    emblem: the-headhunter
    quip: An exciting opportunity in a fast-sinking organisation.
    abilities:
      - {effect: recruit}

  - name: The Treasurer
    tier: 2
    emblem: the-treasurer
    quip: Keeps two sets of books. One of them screams.
    abilities:
      - {effect: embezzle, amount: 8}

  - name: The Pamphleteer
    emblem: the-pamphleteer
    quip: Have you a moment to talk about the end of everything?
    abilities:
      - {effect: lure, amount: 4}

  - name: The Astrologer
    emblem: the-astrologer
    quip: Today you will meet a tall, dark meteorite.
    abilities:
      - {effect: smite, amount: 11}

  - name: The Curtain Twitcher
    emblem: the-curtain-twitcher
    quip: Not one to gossip, but she has eleven eyes.
    abilities:
      - {effect: stake_out}

  - name: The Cloakroom Attendant
    emblem: the-cloakroom-attendant
    quip: Four hundred identical robes. No ticket, no pockets.
    abilities:
      - {effect: pilfer}

  - name: The Usher
    emblem: the-usher
    quip: The collection plate is passed round. It has teeth.
    abilities:
      - {effect: tithe, amount: 4}

  - name: Cthulhu
    emblem: cthulhu
    quip: Not a morning person.
    abilities:
      - {effect: devour, amount: 11}
      - {effect: recruit}
      - {effect: relentless}
      - {effect: swell, amount: 1}
