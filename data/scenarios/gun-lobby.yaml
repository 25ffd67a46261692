# The Servants roll a 1 and attack Gun Lobby with a strength of 24. California leads.
mode: servants
seed: 1
start: servants-turn
players:
  - illuminati: The Gnomes of Zurich
    money: 0
    groups:
      - {name: Gun Lobby, side: north}
uncontrolled: [Loan Sharks, California, Libertarians, The Men in Black]
dice: [1, 3, 4]
