# The worked attack of docs/solitaire.md: the Pentagon, aided by Canada, takes Mossad.
mode: solitaire
seed: 1
start: actions
players:
  - illuminati: Gnomes of Zurich
    groups:
      - {name: Pentagon, tokens: 1}
      - {name: Canada, tokens: 1}
targets: [Mossad]
dice: [4, 5]
choices:
  - {do: attack, card: Pentagon, target: Mossad, option: control}
  - {do: aid, card: Canada}
  - {do: done}
