# Solidarity puts the Target out of reach, and either red Order in hand replaces it.
mode: solitaire
words: lessons.lesson.orders
start: actions
turn: 6
orders: [Solidarity]
players:
  - illuminati: Bavarian Illuminati
    groups:
      - {name: Canada, side: west, tokens: 1}
      - {name: Texas, side: east, tokens: 1}
    plots: [Gun Control, Peace in Our Time, Law and Order]
targets: [Japan]
plot_deck: [Benefit Concert, Hoax, Martial Law]
target_deck: [Brazil, Germany, Dentists]
dice: [4, 4, 3, 4]
steps:
  - say: replace
    until: [{event: card_moved, card: Solidarity}]
    remarks: {yellow: {event: played, card: Law and Order}}
    look: ["card:Solidarity"]
  - {say: take, until: [{event: card_moved, reason: captured}]}
