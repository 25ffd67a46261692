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
dice: [4, 5, 3, 5]
steps:
  - {say: welcome, look: ["card:Gnomes of Zurich"]}
  - {say: goal, look: [status]}
  - {say: clock, look: [deck.groups, turns]}
  - {say: token, click: "card:Tobacco Companies"}
  - {say: plot, click: keep, look: [panel, "card:Martial Law"]}
  - {say: target, click: "card:Multinational Oil Companies"}
  - {say: sum, look: [panel]}
  - {say: roll, click: roll, look: [panel]}
  - {say: place, click: "slot:Tobacco Companies:south"}
  - {say: end, click: end_turn, look: [status]}
  - {say: token_again, click: "card:Wall Street"}
  - {say: disaster, click: "card:Texas", look: ["card:Earthquake", "card:Hollywood"]}
  - {say: resource, click: take, look: ["card:Cyborg Soldiers"]}
  - {say: pick_resource, click: "card:Cyborg Soldiers"}
  - {say: link, click: "card:Texas"}
  - {say: spare, click: "card:Gnomes of Zurich"}
  - {say: shift, click: "card:Texas"}
  - {say: end_again, click: end_turn}
  - {say: token_last, click: "card:Tobacco Companies"}
  - {say: keep, click: keep, look: [panel]}
  - {say: lead_last, click: "card:Texas", look: ["card:Japan"]}
  - {say: target_last, click: "card:Japan"}
  - {say: boost, look: ["card:Martial Law"]}
  - {say: roll_last, click: roll, look: [panel]}
  - {say: place_last, click: "slot:Texas:north"}
  - {say: win, click: end_turn, look: [status]}
