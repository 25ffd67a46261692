name: Arms Race
description: Five or six Violent Governments, armed by Gun Control, make 50 Power.
illuminati: Bavarian Illuminati
cards:
  # Groups
  - C.I.A.
  - Clone Arrangers
  - Germany
  - Israel
  - Japan
  - New York
  - Pentagon
  - Russia
  - Texas
  - The Mafia
  # Resources
  - Clipper Chip
  - Cyborg Soldiers
  - Necronomicon
  # Plots
  - 3 x Blitzkrieg
  - 3 x Emergency Powers
  - 9 x Gun Control
  - 9 x Martial Law
  - 3 x Secrets Man Was Not Meant To Know
  - 4 x Swiss Bank Account
