# C5.7: a Group may attack on the turn that it arrives.
mode: servants
words: lessons.puzzle.recruit
start: actions
turn: 8
every_die: 4
players:
  - illuminati: The Discordian Society
    groups:
      - {name: Hipsters, side: west}
      - {name: Cosplayers, side: east}
      - {name: Public Art, side: south}
uncontrolled: [Flat Earthers, Punk Rockers, California]
solution:
  - {do: attack, card: The Discordian Society, option: control}
  - {do: target, target: California}
  - {do: roll}
  - {do: attack, card: California, option: control}
  - {do: target, target: Punk Rockers}
  - {do: roll}
trap:
  - {do: attack, card: The Discordian Society, option: control}
  - {do: target, target: Flat Earthers}
  - {do: roll}
  - {do: attack, card: Flat Earthers, option: control}
  - {do: target, target: Punk Rockers}
  - {do: roll}
