name: Grave Goods
description: Dig up Magic Artifacts, which count as Groups, and jinx anyone who asks for a receipt.
illuminati: Adepts of Hermes
cards:
  # Groups
  - Cattle Mutilators
  - Copy Shops
  - Count Dracula
  - Drug Companies
  - Druids
  - Fred Birch Society
  - Illuminati University
  - Ninjas
  - Orbit One
  - Pyramid Marketing Schemes
  - Reformed Church of Darkness
  - Rosicrucians
  - Stonehenge
  - The Great Pyramid
  - Vampires
  - Voudonistas
  # Resources
  - Book of Kells
  - Crystal Skull
  - Hammer of Thor
  - Necronomicon
  # Plots that build
  - Back to the Salt Mines
  - 2 x Grave Robbers
  - 4 x Harmonica Virgins
  - Let's Get Organized
  - Swiss Bank Account
  # Plots against rivals
  - Fickle Finger of Fate
  - Floating Point Error
  - Plague of Demons
  - Spontaneous Combustion
  - Upheaval!
  - Withering Curse
  # Defence
  - Backmasquerade
  - Reverse Whammy
  - Secrets Man Was Not Meant To Know
  - Time Warp
  # Stoppers
  - Chain Letter
  - Interesting Times
  - Metric System
  - Nevermore!
  - Zero Tolerance
