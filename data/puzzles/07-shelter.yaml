# S3.2, S4.2: a goal must outlast the Servants, who cannot attack an empty side.
mode: servants
words: lessons.puzzle.shelter
start: actions
turn: 8
every_die: 4
players:
  - illuminati: The Bavarian Illuminati
    groups:
      - {name: Pentagon, side: north}
      - {name: Texas, side: east}
      - {name: Tobacco & Liquor Companies, side: west}
      - {name: Militias, master: Texas, side: east}
uncontrolled: [New York, CIA, Triliberal Commission, Cable Companies]
solution:
  - {do: attack, card: Pentagon, option: control}
  - {do: target, target: New York}
  - {do: aid, card: The Bavarian Illuminati}
  - {do: roll}
  - {do: move, card: Tobacco & Liquor Companies, using: action}
  - {do: place, target: The Bavarian Illuminati, option: south}
trap:
  - {do: attack, card: Pentagon, option: control}
  - {do: target, target: New York}
  - {do: aid, card: The Bavarian Illuminati}
  - {do: roll}
