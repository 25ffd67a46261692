# One turn to a shortened goal: a takeover, a contested attack, and a claim that is answered.
mode: inwo
words: lessons.lesson.inwo
turn: 4
options: {basic_goal: 6}
players:
  - illuminati: Adepts of Hermes
    groups:
      - {name: Texas, side: east}
      - {name: Germany, side: west}
      - {name: Hollywood, master: Germany, side: west}
    waiting: [Republicans]
    plots: [Martial Law]
    plot_deck: [Hoax, Tornado, Sniper]
    group_deck: [Cyborg Soldiers, Canada]
  - illuminati: Gnomes of Zurich
    groups:
      - {name: Multinational Oil Companies, side: east, tokens: 1}
      - {name: Russia, master: Multinational Oil Companies, side: east, tokens: 1}
  - illuminati: The Network
    groups: [{name: Silicon Valley}]
    plots: [Earthquake]
dice: [3, 4, 3, 3, 4, 3]
steps:
  - {say: takeover, until: [{event: card_moved, reason: taken_over}]}
  - say: steal
    until: [{event: card_moved, reason: captured}]
    rivals: [{do: oppose, seat: 2, card: Russia}]
  - {say: claim, until: [{event: win_claimed, seat: 0}]}
  - say: defend
    until: [{event: game_ended, winners: "[0]"}]
    remarks: {failed: {event: claim_failed, seat: 0}}
    rivals:
      - {do: play, seat: 3, card: Earthquake}
      - {do: pick, seat: 3, card: Hollywood}
