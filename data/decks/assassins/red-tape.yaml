name: Red Tape
description: Pile up Government Power, and bury every rival's plans in permits that never come.
illuminati: Bavarian Illuminati
cards:
  # Groups
  - Australia
  - B.A.T.F.
  - C.I.A.
  - EPA
  - England
  - F.B.I.
  - Fraternal Orders
  - Germany
  - MI-5
  - NATO
  - Pentagon
  - Republicans
  - State Lotteries
  - Texas
  - The Firebrand Speaker
  - The Iron Handbag
  - The Smooth President
  # Resources
  - Clipper Chip
  - Power Satellite
  - The Big Prawn
  # Plots that build
  - Back to the Salt Mines
  - Citizenship Award
  - Emergency Powers
  - Law and Order
  - 2 x Martial Law
  - New Federal Budget
  - Slush Fund
  - World Cup Victory
  # Plots against rivals
  - Family Values
  - Junk Bonds
  - Lab Explosion
  - No Beer!
  - TANSTAAFL
  - Upheaval!
  # Defence
  - Cease-Fire
  - Exorcism
  - Hoax
  - Near Miss
  # Stoppers
  - Apathy
  - Contract on America
  - Crackdown on Crime
  - Metric System
  - Vile Secretions
