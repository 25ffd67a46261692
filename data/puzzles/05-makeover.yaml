# N21: a Goal card counts alignments as they are now.
mode: solitaire
words: lessons.puzzle.makeover
start: actions
turn: 15
every_die: 4
players:
  - illuminati: Bermuda Triangle
    tokens: 1
    plots: [Power Corrupts, Straighten Up]
    goals: [Criminal Overlords]
    groups:
      - {name: The Mafia, side: west}
      - {name: Texas, side: east}
      - {name: Wall Street, side: north}
      - {name: Loan Sharks, master: The Mafia, side: west}
      - {name: Hollywood, master: Texas, side: east}
      - {name: Dentists, master: Texas, side: north}
targets: [Canada]
plot_deck: []
target_deck: []
solution:
  - {do: play, card: Power Corrupts}
  - {do: pick, card: Texas}
trap:
  - {do: attack, card: Bermuda Triangle, target: Canada, option: control}
  - {do: done}
