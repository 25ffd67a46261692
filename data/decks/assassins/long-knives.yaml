name: Long Knives
description: Fanatics who all get along, and Secret Groups too strong for anyone to outshine.
illuminati: Society of Assassins
cards:
  # Groups
  - Church of Fisticuffs
  - Clone Arrangers
  - Fiendish Fluoridators
  - Import/Export Cartel
  - International Communist Conspiracy
  - Libertarians
  - Militia
  - Moral Minority
  - N.S.A.
  - Neo-Luddites
  - Nephews of God
  - Robot Sea Monsters
  - Survivalists
  - Templars
  - The Men in Black
  - The Perennial Candidate
  - The Rune Club
  - The Steering Committee
  # Resources
  - Black Helicopters
  - Cyborg Soldiers
  # Plots that build
  - Back to the Salt Mines
  - 4 x Burning Zeal
  - 3 x Charismatic Leader
  - Full Moon
  - Swiss Bank Account
  - Visualize Whirled Peas
  # Plots against rivals
  - Anarchists Unite!
  - Bite the Wax Tadpole
  - Poison
  - Spontaneous Combustion
  - Upheaval!
  # Defence
  - Exorcism
  - Hoax
  - Secrets Man Was Not Meant To Know
  # Stoppers
  - Cat Juggling
  - Crackdown on Crime
  - Metric System
  - Vile Secretions
  - Whistle Blowers
