name: Golden Apples
description: Gather the Weird at +4, raise three to count double, and ignore the authorities.
illuminati: Discordian Society
cards:
  # Groups
  - American Autoduel Association
  - California
  - Comic Books
  - Conspiracy Theorists
  - Evil Geniuses for a Better Tomorrow
  - Exiled Generalissimos
  - Flat Earthers
  - Hackers
  - Parade Organizers
  - Professional Sports
  - Psychiatrists
  - Punk Rockers
  - S.M.O.F.
  - Science Fiction Fans
  - Society for Creative Anarchism
  - Tabloids
  - Trading Card Games
  - W.I.T.C.H.
  # Resources
  - Cyborg Soldiers
  - Principia Discordia
  # Plots
  - 4 x Albino Alligators
  - Charismatic Leader
  - Commitment
  - Doomsday Suitcase
  - Fnord!
  - 2 x Freaking the Mundanes
  - Jake Day
  - Let's Get REALLY Organized
  - New Blood
  - Rain of Frogs
  - 2 x Secrets Man Was Not Meant To Know
  - Swiss Bank Account
  - 2 x The Weird Turn Pro
  - Time Warp
  - Upheaval!
  # Stoppers
  - Cat Juggling
  - Chain Letter
  - Interesting Times
