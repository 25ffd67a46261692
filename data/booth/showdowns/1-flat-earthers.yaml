mode: classic
prize: Flat Earthers
start: actions
options: {goal_change: -5, draw_change: -1, refill: 0, round_limit: 2}
players:
  - illuminati: The Bermuda Triangle
    money: 15
    groups:
      - {name: Nuclear Power Companies, side: north, money: 12}
      - {name: Russian Campaign Donors, master: Nuclear Power Companies}
      - {name: Punk Rockers, master: Russian Campaign Donors}
      - {name: Fraternal Orders, side: west}
      - {name: The Men in Black, master: Fraternal Orders}
      - {name: Libertarians, side: east}
      - {name: Local Police Departments, master: Libertarians}
  - illuminati: The Society of Assassins
    money: 10
    groups:
      - {name: Triliberal Commission, side: east, money: 24}
      - {name: California, master: Triliberal Commission}
      - {name: Flat Earthers, master: California}
      - {name: Loan Sharks, side: west}
      - {name: Cable Companies, master: Loan Sharks}
  - illuminati: The Servants of Cthulhu
    money: 6
    groups:
      - {name: Online Videos, side: north, money: 12}
      - {name: Congressional Wives, master: Online Videos}
      - {name: Parent/Teacher Agglomeration, master: Congressional Wives}
      - {name: Video Games, side: west}
      - {name: Morticians, master: Video Games}
      - {name: Incognito Tabs, side: east}
      - {name: Goldfish Fanciers, master: Incognito Tabs}
