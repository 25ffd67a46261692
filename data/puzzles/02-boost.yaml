# N8: a boost fits only a Group of its alignment.
mode: solitaire
words: lessons.puzzle.boost
start: actions
turn: 15
every_die: 4
players:
  - illuminati: Gnomes of Zurich
    plots: [Benefit Concert, Martial Law]
    groups:
      - {name: Multinational Oil Companies, side: west, tokens: 1}
      - {name: Germany, side: east, tokens: 1}
      - {name: Wall Street, side: north}
      - {name: Tobacco Companies, master: Multinational Oil Companies, side: west}
      - {name: Hollywood, master: Germany, side: east}
targets: [Japan]
plot_deck: []
target_deck: []
solution:
  - {do: attack, card: Germany, target: Japan, option: control}
  - {do: play, card: Martial Law}
  - {do: done}
trap:
  - {do: attack, card: Germany, target: Japan, option: control}
  - {do: aid, card: Multinational Oil Companies}
  - {do: done}
