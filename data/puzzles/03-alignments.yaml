# C5.6, C6.1: each card acts once, so shared alignments must carry one of the two attacks.
mode: servants
words: lessons.puzzle.alignments
start: actions
turn: 8
every_die: 4
players:
  - illuminati: The Discordian Society
    groups:
      - {name: Pentagon, side: north}
      - {name: Hipsters, master: Pentagon, side: north}
      - {name: Cosplayers, master: Pentagon, side: east}
      - {name: Public Art, master: Pentagon, side: west}
      - {name: Loan Sharks, side: east}
      - {name: Texas, side: south}
uncontrolled: [Punk Rockers, Semiconscious Liberation Army, Morticians]
solution:
  - {do: attack, card: Loan Sharks, option: control}
  - {do: target, target: Semiconscious Liberation Army}
  - {do: roll}
  - {do: attack, card: The Discordian Society, option: control}
  - {do: target, target: Punk Rockers}
  - {do: roll}
trap:
  - {do: attack, card: Loan Sharks, option: control}
  - {do: target, target: Punk Rockers}
  - {do: aid, card: The Discordian Society}
  - {do: roll}
  - {do: attack, card: Texas, option: control}
  - {do: target, target: Semiconscious Liberation Army}
  - {do: roll}
