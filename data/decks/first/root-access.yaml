name: Root Access
description: Draw an extra Plot each turn, and wire up Computer Groups that count double.
illuminati: The Network
cards:
  # Groups
  - Dinosaur Park
  - EFF
  - Finland
  - International Weather Organization
  - L-4 Society
  - Moonbase
  - N.S.A.
  - NASA
  - Orbit One
  - Phone Company
  - Phone Phreaks
  - Post Office
  - Robot Sea Monsters
  - Silicon Valley
  - The Eternal Comandante
  - The Wooden Veep
  - Video Games
  - Wargamers
  # Resources
  - Eliza
  - The Library at Alexandria
  # Plots
  - Atomic Monster
  - 2 x Cold Fusion
  - Computer Security
  - 2 x Computer Virus
  - Emergency Powers
  - 2 x Hoax
  - 4 x Infobahn
  - Logic Bomb
  - Martial Law
  - Meteor Strike
  - Self-Esteem
  - Swiss Bank Account
  - The Auditor from Hell
  - The Internet Worm
  - Upheaval!
  # Stoppers
  - Interesting Times
  - Metric System
  - Nevermore!
