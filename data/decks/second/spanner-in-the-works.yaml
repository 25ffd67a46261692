name: Spanner in the Works
description: Spoil every plan at the table, and let the Weird inherit what is left.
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
  # Plots that build
  - 3 x Albino Alligators
  - Fnord!
  - Freaking the Mundanes
  - Jake Day
  - Let's Get Organized
  - The Weird Turn Pro
  # Plots against rivals
  - Botched Contact
  - Don't Forget to Smash the State
  - Giant Kudzu
  - Ketchup is a Vegetable
  - Let's You and Him Fight
  - Rain of Frogs
  - Upheaval!
  # Defence
  - Are We Having Fun Yet?
  - Murphy's Law
  - Secrets Man Was Not Meant To Know
  - Time Warp
  # Stoppers
  - Chain Letter
  - Every Year Is Worse
  - Sultan of Slack
  - Whistle Blowers
  - Zero Tolerance
