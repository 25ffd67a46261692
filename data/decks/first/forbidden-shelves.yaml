name: Forbidden Shelves
description: Take Magic Groups at +6, and let every Magic Resource count as one more.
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
  # Plots
  - 2 x Burning Zeal
  - Charismatic Leader
  - Crop Circles
  - 4 x Harmonica Virgins
  - Let's Get REALLY Organized
  - 2 x Plague of Demons
  - 2 x Secrets Man Was Not Meant To Know
  - 2 x Swiss Bank Account
  - 2 x The Stars Are Right
  - Time Warp
  - Unlucky 13
  - Upheaval!
  - Withering Curse
  # Stoppers
  - Cat Juggling
  - Interesting Times
  - Zero Tolerance
