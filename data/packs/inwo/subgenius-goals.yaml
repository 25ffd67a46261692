plots:
  - name: Brag of the SubGenius
    emblem: brag-of-the-subgenius
    quip: I am so humble that mountains ask me for lessons.
    set: subgenius
    tags: [Goal]
    goals:
      - {kind: count, double: [SubGenius Power 3+]}

  - name: Science Cannot Remove the Terror of the Gods!
    emblem: science-cannot-remove-the-terror
    quip: It has, however, measured it to six decimal places.
    set: subgenius
    tags: [Goal]
    goals:
      - {kind: pairs, groups: 5, victims: [Science, Church], who: [Church]}
