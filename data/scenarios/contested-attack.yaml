# The worked attack of docs/inwo.md: Texas goes for a rival's Secret Service, and all three join in.
mode: inwo
seed: 1
turn: 3
start: actions
players:
  - illuminati: Gnomes of Zurich
    plots: [Doomsday Suitcase]
    groups: [{name: Texas, tokens: 1}]
  - illuminati: The Network
    groups:
      - {name: C.I.A.}
      - {name: Secret Service, master: C.I.A., tokens: 1}
  - illuminati: UFOs
    groups: [{name: Democrats, tokens: 1}]
dice: [3, 5]
choices:
  - {do: lead, card: Texas}
  - {do: attack, card: Texas, target: Secret Service, option: control}
  - {do: play, card: Doomsday Suitcase}
  - {do: done}
  - {do: aid, card: Democrats}
  - {do: done}
  - {do: oppose, card: Secret Service}
  - {do: done}
