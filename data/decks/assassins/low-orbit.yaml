name: Low Orbit
description: Launch Gadgets by the pair, win by Computers or by Science, and jam everything below.
illuminati: The Network
cards:
  # Groups
  - Dinosaur Park
  - EFF
  - Finland
  - Food Police
  - International Weather Organization
  - L-4 Society
  - Moonbase
  - NASA
  - Phone Company
  - Phone Phreaks
  - Post Office
  - Silicon Valley
  - The Eternal Comandante
  - The Wooden Veep
  - Video Games
  # Resources
  - Blivit
  - Eliza
  - Power Satellite
  - Spy Satellite
  - The Library at Alexandria
  # Plots that build
  - Blinded by Science
  - 2 x Cold Fusion
  - Emergency Powers
  - 3 x Infobahn
  - Self-Esteem
  - Supernova
  # Plots against rivals
  - Back to the Drawing Board
  - Backfire
  - Flesh-Eating Bacteria
  - Go Fish
  - Security Leak
  - Upheaval!
  # Defence
  - Computer Virus
  - Exorcism
  - Hoax
  - Reverse Whammy
  # Stoppers
  - Cat Juggling
  - Chain Letter
  - Metric System
  - Nevermore!
  - The Magic Goes Away
