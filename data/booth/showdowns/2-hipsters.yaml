mode: classic
prize: Hipsters
start: actions
options: {goal_change: -5, draw_change: -1, refill: 0, round_limit: 2}
players:
  - illuminati: The Servants of Cthulhu
    money: 15
    groups:
      - {name: Fraternal Orders, side: north, money: 12}
      - {name: American Autoduel Association, master: Fraternal Orders}
      - {name: Society for Creative Anarchism, master: American Autoduel Association}
      - {name: Militias, side: west}
      - {name: Morticians, master: Militias}
      - {name: Fast Food Chains, side: east}
      - {name: The Men in Black, master: Fast Food Chains}
  - illuminati: The Discordian Society
    money: 10
    groups:
      - {name: Multinational Oil Companies, side: east, money: 24}
      - {name: Triliberal Commission, master: Multinational Oil Companies}
      - {name: Hipsters, master: Triliberal Commission}
      - {name: Cable Companies, side: west}
      - {name: Pentagon, master: Cable Companies}
  - illuminati: The Bavarian Illuminati
    money: 6
    groups:
      - {name: Online Videos, side: north, money: 12}
      - {name: The United Nations, master: Online Videos}
      - {name: Goldfish Fanciers, master: The United Nations}
      - {name: Flat Earthers, side: west}
      - {name: Eco-Guerrillas, master: Flat Earthers}
      - {name: Convenience Stores, side: east}
      - {name: Parent/Teacher Agglomeration, master: Convenience Stores}
