name: Corridors of Power
description: Stack up the heavyweights of Government until they total 50 Power.
illuminati: Bavarian Illuminati
cards:
  # Groups
  - B.A.T.F.
  - C.I.A.
  - Congressional Wives
  - England
  - F.B.I.
  - Fraternal Orders
  - Germany
  - Gun Lobby
  - MI-5
  - NATO
  - Pentagon
  - Republicans
  - Secret Service
  - Texas
  - The Iron Handbag
  - The Prudent President
  - The Smooth President
  - The Spare Veep
  # Resources
  - Clipper Chip
  - Cyborg Soldiers
  # Plots
  - Citizenship Award
  - Doomsday Suitcase
  - Earthquake
  - Emergency Powers
  - Grassroots Support
  - Gun Control
  - 2 x Hoax
  - 2 x Just Say No
  - Law and Order
  - 4 x Martial Law
  - New Federal Budget
  - Read My Lips
  - Senate Investigating Committee
  - Slush Fund
  - Swiss Bank Account
  - Upheaval!
  # Stoppers
  - Apathy
  - Contract on America
  - Metric System
