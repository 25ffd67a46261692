name: Peace Offensive
description: Peaceful Governments, and every Plot that raises them, make 30 Peaceful Power.
illuminati: Shangri-La
cards:
  # Groups
  - A.M.A.
  - Canada
  - Center for Disease Control
  - Fnord Motor Company
  - Japan
  - Red Cross
  - Supreme Court
  - The Fairy-Tale Princess
  - Vatican City
  # Resources
  - Clipper Chip
  # Plots
  - 3 x Chicken in Every Pot
  - 4 x Emergency Powers
  - 3 x Law and Order
  - 9 x Martyrs
  - 6 x Nobel Peace Prize
  - 6 x Peace in Our Time
  - 3 x Secrets Man Was Not Meant To Know
