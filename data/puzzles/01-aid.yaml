# C5.3: the Illuminati is worth more as aid than as the lead.
mode: servants
words: lessons.puzzle.aid
start: actions
turn: 8
every_die: 4
players:
  - illuminati: The Bavarian Illuminati
    groups:
      - {name: Texas, side: north}
      - {name: Pentagon, side: east}
      - {name: Loan Sharks, side: south}
      - {name: Fast Food Chains, master: Pentagon, side: east}
uncontrolled: [The Mafia, Hipsters, Goldfish Fanciers]
solution:
  - {do: attack, card: Texas, option: control}
  - {do: target, target: The Mafia}
  - {do: aid, card: The Bavarian Illuminati}
  - {do: roll}
  - {do: place, target: Texas, option: north}
trap:
  - {do: attack, card: The Bavarian Illuminati, option: control}
  - {do: target, target: The Mafia}
  - {do: roll}
