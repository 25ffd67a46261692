name: Lean Years
description: "Drought, germs and suspicious parcels: every ruin brings the goal one Group nearer."
illuminati: Servants of Cthulhu
cards:
  # Groups
  - Arms Dealers
  - Colonel Shredder
  - Cycle Gangs
  - General Disorder
  - Israel
  - Lawyers
  - Loan Sharks
  - Mossad
  - President for Life
  - Russia
  - The Canal Strongman
  - The Loudest Deputy
  - The Mafia
  - The Missing Union Boss
  - The Shoe Collector
  - Torch & Pitchfork Club
  - Urban Gangs
  # Resources
  - Mercenaries
  - Orgone Grinder
  - The Tyrant's Brain
  # Plots that build
  - Australian Rules
  - Back to the Salt Mines
  - 2 x Doomsday Suitcase
  - New Blood
  - Population Reduction
  - Reload!
  - The Big Score
  # Plots against rivals
  - Drought
  - Flesh-Eating Bacteria
  - Meteor Strike
  - Sorry, Wrong Number
  - Special Delivery
  - Spontaneous Combustion
  - Volcano
  # Defence
  - Exorcism
  - Hoax
  - Murphy's Law
  - Sudden European Vacation
  # Stoppers
  - Apathy
  - Cat Juggling
  - Contract on America
  - Crackdown on Crime
  - Waiting Period
