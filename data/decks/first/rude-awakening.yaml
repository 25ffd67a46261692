name: Rude Awakening
description: 'Violent Criminals and a run of Disasters: each kill is one Group less to control.'
illuminati: Servants of Cthulhu
cards:
  # Groups
  - Clone Arrangers
  - Colonel Shredder
  - Cycle Gangs
  - Import/Export Cartel
  - Israel
  - Lawyers
  - Loan Sharks
  - Local Police Departments
  - Mossad
  - President for Life
  - Russia
  - The Canal Strongman
  - The Mafia
  - The Men in Black
  - The Missing Union Boss
  - The Shoe Collector
  - Torch & Pitchfork Club
  - Urban Gangs
  # Resources
  - Spear of Longinus
  - The Tyrant's Brain
  # Plots
  - Car Bomb
  - Criminal Overlords
  - 3 x Doomsday Suitcase
  - Earthquake
  - Gang War
  - Gun Control
  - Hoax
  - Meteor Strike
  - Mob Influence
  - New Blood
  - Poison
  - Reload!
  - Secrets Man Was Not Meant To Know
  - Sniper
  - Swiss Bank Account
  - 2 x The Big Score
  - The Second Bullet
  - Volcano
  # Stoppers
  - Cat Juggling
  - Crackdown on Crime
  - Interesting Times
