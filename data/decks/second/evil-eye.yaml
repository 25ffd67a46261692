name: Evil Eye
description: Collect Magic Groups and relics behind wards, and curse anybody who gets ahead.
illuminati: Adepts of Hermes
cards:
  # Groups
  - Cattle Mutilators
  - Count Dracula
  - Druids
  - Fiendish Fluoridators
  - Fred Birch Society
  - International Communist Conspiracy
  - Neo-Luddites
  - Ninjas
  - Pyramid Marketing Schemes
  - Reformed Church of Darkness
  - Rosicrucians
  - Stonehenge
  - Templars
  - The Great Pyramid
  - The Steering Committee
  - Vampires
  - Voudonistas
  # Resources
  - Book of Kells
  - Crystal Skull
  - Necronomicon
  # Plots that build
  - Burning Zeal
  - Charismatic Leader
  - Crop Circles
  - 3 x Harmonica Virgins
  - Let's Get Organized
  - Swiss Bank Account
  # Plots against rivals
  - 2 x Plague of Demons
  - Rain of Frogs
  - Unlucky 13
  - Upheaval!
  - 2 x Withering Curse
  # Defence
  - Air Magic
  - 2 x Secrets Man Was Not Meant To Know
  - Time Warp
  # Stoppers
  - Cat Juggling
  - Interesting Times
  - Metric System
  - Nevermore!
  - Zero Tolerance
