mode: classic
prize: Comic Book Movies
start: actions
options: {goal_change: -5, draw_change: -1, refill: 0, round_limit: 2}
players:
  - illuminati: The Gnomes of Zurich
    money: 15
    groups:
      - {name: Moral Minority, side: north, money: 12}
      - {name: Flat Earthers, master: Moral Minority}
      - {name: Morticians, master: Flat Earthers}
      - {name: Congressional Wives, side: west}
      - {name: Robot Sea Monsters, master: Congressional Wives}
      - {name: Russian Campaign Donors, side: east}
      - {name: Cosplayers, master: Russian Campaign Donors}
  - illuminati: The Servants of Cthulhu
    money: 10
    groups:
      - {name: Multinational Oil Companies, side: east, money: 24}
      - {name: Loan Sharks, master: Multinational Oil Companies}
      - {name: Comic Book Movies, master: Loan Sharks}
      - {name: Triliberal Commission, side: west}
      - {name: Texas, master: Triliberal Commission}
  - illuminati: The Bermuda Triangle
    money: 6
    groups:
      - {name: Online Videos, side: north, money: 12}
      - {name: Convenience Stores, master: Online Videos}
      - {name: Antiwar Activists, master: Convenience Stores}
      - {name: Video Games, side: west}
      - {name: Punk Rockers, master: Video Games}
      - {name: Militias, side: east}
      - {name: Hipsters, master: Militias}
