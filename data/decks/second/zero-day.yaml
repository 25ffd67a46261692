name: Zero Day
description: Read their Plots, fix their dice, and wire up Computer Groups while they reboot.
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
  # Plots that build
  - Cold Fusion
  - Emergency Powers
  - 3 x Infobahn
  - Martial Law
  - Self-Esteem
  - Swiss Bank Account
  # Plots against rivals
  - Atomic Monster
  - Logic Bomb
  - Meteor Strike
  - Nuclear Accident
  - The Internet Worm
  - Upheaval!
  # Defence
  - Computer Security
  - 2 x Computer Virus
  - Early Warning
  - Hoax
  # Stoppers
  - Cat Juggling
  - Chain Letter
  - Metric System
  - Nevermore!
  - The Magic Goes Away
