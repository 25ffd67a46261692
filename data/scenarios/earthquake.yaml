# An Earthquake strikes Japan, and a copy of the Pentagon is on its way.
mode: solitaire
seed: 1
start: flip
players:
  - illuminati: Gnomes of Zurich
    tokens: 1
    plots: [Early Warning, Martial Law]
    groups:
      - {name: Pentagon, tokens: 1}
      - {name: Japan, master: Pentagon, tokens: 1}
      - {name: Hackers, master: Japan}
plot_deck: [Earthquake, Law and Order, Sniper]
target_deck: [Mossad, Pentagon, Cyborg Soldiers]
dice: [2, 3]
choices:
  - {do: victim, card: Japan}
  - {do: done}
