# The Network is about to claim a win by eight Groups, three of which count twice.
mode: inwo
turn: 3
start: actions
options: {basic_goal: 11}
players:
  - illuminati: The Network
    groups:
      - {name: Japan, side: north}
      - {name: Silicon Valley, master: Japan}
      - {name: Video Games, master: Japan}
      - {name: N.S.A., side: south}
      - {name: Hackers, master: N.S.A.}
      - {name: Pentagon, side: east}
      - {name: Finland, side: west}
  - illuminati: Gnomes of Zurich
    groups: [{name: Wall Street}]
    plots: [Meteor Strike]
  - illuminati: UFOs
    groups: [{name: Texas}]
dice: [1, 2]
