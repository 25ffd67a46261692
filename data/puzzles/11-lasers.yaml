# C14.7: a changed alignment helps an attack, but is gone before the goal is checked.
mode: servants
words: lessons.puzzle.lasers
start: actions
turn: 8
every_die: 5
players:
  - illuminati: The Discordian Society
    groups:
      - {name: Orbital Mind Control Lasers, side: north}
      - {name: Hipsters, master: Orbital Mind Control Lasers, side: north}
      - {name: Public Art, master: Orbital Mind Control Lasers, side: west}
      - {name: Cosplayers, side: west}
      - {name: Punk Rockers, side: south}
      - {name: Fast Food Chains, side: east}
uncontrolled: [Semiconscious Liberation Army, Morticians]
solution:
  - {do: use, card: Orbital Mind Control Lasers}
  - {do: reverse, target: Fast Food Chains, option: Straight}
  - {do: attack, card: Fast Food Chains, option: control}
  - {do: target, target: Semiconscious Liberation Army}
  - {do: aid, card: The Discordian Society}
  - {do: roll}
trap:
  - {do: use, card: Orbital Mind Control Lasers}
  - {do: reverse, target: Fast Food Chains, option: Straight}
