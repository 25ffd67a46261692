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
dice: [3, 5]
steps:
  - {say: welcome, look: [status]}
  - {say: goal, look: [goal.0]}
  - {say: draw, click: draw}
  - {say: hands, look: ["card:Hoax", "card:Martial Law", "card:Republicans", "card:Cyborg Soldiers"]}
  - {say: takeover, click: "card:Republicans"}
  - {say: place, click: "slot:Adepts of Hermes:north"}
  - {say: lead, click: "card:Texas"}
  - {say: visit, click: seat.1}
  - {say: target, click: "card:Russia"}
  - {say: boost, click: declare, look: ["card:Martial Law"]}
  - say: declare
    click: continue
    look: [panel]
    rivals: [{do: oppose, seat: 2, card: Russia}]
  - {say: aid, click: "card:Germany", look: [panel]}
  - {say: roll, click: commit, look: [panel]}
  - {say: place_again, click: "slot:Texas:east"}
  - {say: deals, look: [deal]}
  - {say: end, click: end_turn}
  - say: claim
    click: claim
    rivals:
      - {do: play, seat: 3, card: Earthquake}
      - {do: pick, seat: 3, card: Hollywood}
  - {say: hoax, click: "card:Hoax", look: [panel]}
  - {say: pay, click: "card:Adepts of Hermes"}
