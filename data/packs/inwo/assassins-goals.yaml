plots:
  - name: Blinded by Science
    emblem: blinded-by-science
    quip: The study was double-blind by the end of the first experiment.
    set: assassins
    tags: [Goal]
    goals:
      - {kind: power, amount: 30, groups: 6, who: [your Science]}

  - name: Earth First
    emblem: earth-first
    quip: The other planets will be saved in order of application.
    set: assassins
    tags: [Goal]
    goals:
      - {kind: pairs, victims: [Corporate], who: [Green]}

  - name: Population Reduction
    emblem: population-reduction
    quip: At last, somewhere to park.
    set: assassins
    tags: [Goal]
    goals:
      - {kind: count, victims: [Huge Place]}
      - {kind: destroyed, amount: 5, victims: [Huge Place], unless: [World War 3]}
