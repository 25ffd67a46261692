plots:
  - name: Earth First
    quip: The other planets will be saved in order of application.
    set: assassins
    tags: [Goal]
    goals:
      - {kind: pairs, victims: [Corporate], who: [Green]}
