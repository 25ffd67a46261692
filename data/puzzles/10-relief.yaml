# L2.6, L2.8g: Relief may follow a trade, though an attack may not.
mode: solitaire
words: lessons.puzzle.relief
start: actions
turn: 15
every_die: 4
players:
  - illuminati: Gnomes of Zurich
    tokens: 1
    plots: [Hoax]
    groups:
      - {name: Multinational Oil Companies, side: west}
      - {name: Hollywood, side: east, devastated: true}
      - {name: Wall Street, master: Hollywood, side: east}
      - {name: Boy Sprouts, master: Multinational Oil Companies, side: west}
      - {name: Texas, side: north}
      - {name: Dentists, master: Texas, side: west}
targets: [Lawyers]
plot_deck: []
target_deck: []
solution:
  - {do: attack, card: Gnomes of Zurich, target: Lawyers, option: control}
  - {do: done}
  - {do: trade, card: Hoax, target: Boy Sprouts}
  - {do: relief, card: Hollywood}
trap:
  - {do: relief, card: Hollywood}
