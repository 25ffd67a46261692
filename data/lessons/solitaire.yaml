# Three turns to the Gnomes' goal: a takeover, a Disaster and a Resource, and a boost.
mode: solitaire
words: lessons.lesson.solitaire
turn: 11
players:
  - illuminati: Gnomes of Zurich
    groups:
      - {name: Tobacco Companies, side: west}
      - {name: Texas, side: east}
      - {name: Wall Street, side: north}
      - {name: Hollywood, master: Texas, side: south}
plot_deck: [Martial Law, Earthquake, Benefit Concert, Hoax, Tornado]
target_deck: [Multinational Oil Companies, Cyborg Soldiers, Japan, Canada, Brazil]
dice: [4, 4, 3, 5, 4, 3, 4, 4]
steps:
  - say: token
    until:
      - {event: token_moved, reason: income, target: Tobacco Companies}
      - {event: token_moved, reason: income, target: Texas}
      - {event: token_moved, reason: income, target: Wall Street}
      - {event: token_moved, reason: income, target: Hollywood}
  - {say: take, until: [{event: card_moved, reason: captured}]}
  - say: disaster
    until: [{event: attack_resolved, by_deck: true}, {event: attack_cancelled, by_deck: true}]
  - say: win
    until: [{event: game_ended, winners: "[0]"}]
