# S2.4: a Special that is handed in buys a transfer without an action.
mode: servants
words: lessons.puzzle.errand
start: actions
turn: 8
every_die: 4
players:
  - illuminati: The Discordian Society
    specials: [Deep Agent]
    groups:
      - {name: Pentagon, side: north}
      - {name: Hipsters, master: Pentagon, side: north}
      - {name: Public Art, master: Pentagon, side: west}
      - {name: Morticians, master: Pentagon, side: east}
      - {name: Loan Sharks, side: east}
      - {name: Cosplayers, side: south, money: 2}
uncontrolled: [Cycle Gangs, Psychiatrists, Boy Sprouts]
solution:
  - {do: transfer, card: Cosplayers, target: The Discordian Society, amount: 2, using: Deep Agent}
  - {do: attack, card: The Discordian Society, option: control}
  - {do: target, target: Psychiatrists}
  - {do: pay, amount: 2}
  - {do: attack, card: Loan Sharks, option: control}
  - {do: target, target: Cycle Gangs}
  - {do: roll}
trap:
  - {do: transfer, card: Cosplayers, target: The Discordian Society, amount: 2, using: action}
  - {do: attack, card: The Discordian Society, option: control}
  - {do: target, target: Psychiatrists}
  - {do: pay, amount: 2}
