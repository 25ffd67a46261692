name: Deep State
description: Dig in behind the agencies, investigate whoever leads, and let the Power add up.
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
  # Plots that build
  - Citizenship Award
  - Doomsday Suitcase
  - Just Say No
  - Law and Order
  - 2 x Martial Law
  - New Federal Budget
  - Slush Fund
  # Plots against rivals
  - Agent in Place
  - Censorship
  - Earthquake
  - Revolution!
  - Senate Investigating Committee
  - Sniper
  - Upheaval!
  # Defence
  - Early Warning
  - 2 x Hoax
  - Read My Lips
  # Stoppers
  - Apathy
  - Contract on America
  - Crackdown on Crime
  - Metric System
  - Vile Secretions
