mode: classic
prize: Moral Minority
start: actions
options: {goal_change: -5, draw_change: -1, refill: 0, round_limit: 2}
players:
  - illuminati: The Gnomes of Zurich
    money: 14
    groups:
      - {name: Congressional Wives, side: north}
      - {name: The United Nations, master: Congressional Wives}
      - {name: Eco-Guerrillas, master: The United Nations}
      - {name: Flat Earthers, side: west}
      - {name: Goldfish Fanciers, master: Flat Earthers}
      - {name: Underground Media, side: east}
      - {name: Parent/Teacher Agglomeration, master: Underground Media}
  - illuminati: The Bermuda Triangle
    money: 10
    groups:
      - {name: Pentagon, side: east}
      - {name: Loan Sharks, master: Pentagon}
      - {name: Moral Minority, master: Loan Sharks}
      - {name: Cable Companies, side: west}
      - {name: Multinational Oil Companies, master: Cable Companies}
  - illuminati: The Servants of Cthulhu
    money: 6
    groups:
      - {name: Militias, side: north}
      - {name: Russian Campaign Donors, master: Militias}
      - {name: Cosplayers, master: Russian Campaign Donors}
      - {name: Fnord Motor Company, side: west}
      - {name: Antiwar Activists, master: Fnord Motor Company}
      - {name: Libertarians, side: east}
      - {name: The Men in Black, master: Libertarians}
