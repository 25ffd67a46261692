name: Scorched Earth
description: 'Let the others build, then knock it down: each kill is one Group less to control.'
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
  # Plots that build
  - Criminal Overlords
  - 2 x Doomsday Suitcase
  - Gang War
  - Mob Influence
  - New Blood
  - Reload!
  - The Big Score
  # Plots against rivals
  - Car Bomb
  - Earthquake
  - Hit and Run
  - Meteor Strike
  - Sniper
  - The Second Bullet
  - Volcano
  # Defence
  - Hoax
  - Mistaken Identity
  - Murphy's Law
  - Secrets Man Was Not Meant To Know
  # Stoppers
  - Apathy
  - Cat Juggling
  - Contract on America
  - Crackdown on Crime
  - Waiting Period
