# L2.8g: you may attack your own Groups to destroy them.
mode: solitaire
words: lessons.puzzle.sacrifice
start: actions
turn: 15
every_die: 4
players:
  - illuminati: Servants of Cthulhu
    tokens: 1
    kills: [Hackers, Hawaii, Canada, Brazil, Lawyers, Mossad, Boy Sprouts]
    groups:
      - {name: Dentists, side: east}
targets: [New York]
plot_deck: []
target_deck: []
solution:
  - {do: attack, card: Servants of Cthulhu, target: Dentists, option: destroy}
  - {do: done}
trap:
  - {do: attack, card: Servants of Cthulhu, target: New York, option: destroy}
  - {do: done}
