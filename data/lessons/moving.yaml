# The Illuminati's four arrows are full, and no puppet is strong enough to take much.
mode: servants
words: lessons.lesson.moving
start: actions
turn: 3
players:
  - illuminati: The Bavarian Illuminati
    money: 7
    groups:
      - {name: Boy Sprouts, side: north}
      - {name: Gun Lobby, side: east}
      - {name: Hipsters, side: south}
      - {name: Airlines, side: west}
uncontrolled: [Pentagon, CIA, Multinational Oil Companies]
dice: [4, 4, 3, 4, 5, 3, 4, 4]
steps:
  - say: move
    until: [{event: card_moved, reason: moved}]
    example:
      - {do: move, card: Hipsters, using: action}
      - {do: place, target: Gun Lobby, option: north}
  - say: take
    until: [{event: card_moved, reason: captured, master: The Bavarian Illuminati}]
    example:
      - {do: attack, card: The Bavarian Illuminati, option: control}
      - {do: target, target: Pentagon}
