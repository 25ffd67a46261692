plots:
  - name: Brag of the SubGenius
    quip: I am so humble that mountains ask me for lessons.
    set: subgenius
    tags: [Goal]
    goals:
      - {kind: count, double: [SubGenius Power 3+]}
