name: Big Tent
description: Gather every alignment under one roof, and lose your rivals' best Groups at sea.
illuminati: Bermuda Triangle
cards:
  # Groups
  - Anti-Nuclear Activists
  - Antiwar Activists
  - CFL-AIO
  - Democrats
  - Eco-Guerrillas
  - Feminists
  - France
  - Italy
  - Libertarians
  - Moral Minority
  - New York
  - Protest Marchers
  - Pulpit Lobby
  - Secular Humanists
  - Semiconscious Liberation Army
  - The Power Spouse
  - Trekkies
  - Triliberal Commission
  # Resources
  - Hidden City
  - Orbital Mind Control Lasers
  # Plots that build
  - 2 x Benefit Concert
  - Fundie Money
  - Jake Day
  - Kinder and Gentler
  - Let's Get Organized
  - Pledge Drive
  - Political Correctness
  - Self-Esteem
  # Plots against rivals
  - Atomic Monster
  - Hit and Run
  - Hurricane
  - Sabotage
  - Tidal Wave
  - Upheaval!
  # Defence
  - Hoax
  - Mothers' March
  - Time Warp
  - Volunteer Aid
  # Stoppers
  - Every Year Is Worse
  - Interesting Times
  - Sultan of Slack
  - Waiting Period
  - Whistle Blowers
