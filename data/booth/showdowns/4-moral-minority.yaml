mode: classic
prize: Moral Minority
start: actions
options: {goal_change: -5, draw_change: -1, refill: 0, round_limit: 2}
players:
  - illuminati: The Gnomes of Zurich
    money: 15
    groups:
      - {name: Fraternal Orders, side: north, money: 12}
      - {name: Libertarians, master: Fraternal Orders}
      - {name: The Men in Black, master: Libertarians}
      - {name: Incognito Tabs, side: west}
      - {name: Parent/Teacher Agglomeration, master: Incognito Tabs}
      - {name: Convenience Stores, side: east}
      - {name: Local Police Departments, master: Convenience Stores}
  - illuminati: The Servants of Cthulhu
    money: 10
    groups:
      - {name: California, side: east, money: 24}
      - {name: Cable Companies, master: California}
      - {name: Moral Minority, master: Cable Companies}
      - {name: Pentagon, side: west}
      - {name: Texas, master: Pentagon}
  - illuminati: The Discordian Society
    money: 6
    groups:
      - {name: Militias, side: north, money: 12}
      - {name: Flat Earthers, master: Militias}
      - {name: Robot Sea Monsters, master: Flat Earthers}
      - {name: Video Games, side: west}
      - {name: Morticians, master: Video Games}
      - {name: American Autoduel Association, side: east}
      - {name: Goldfish Fanciers, master: American Autoduel Association}
