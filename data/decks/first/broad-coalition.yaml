name: Broad Coalition
description: A Liberal core, with just enough odd allies to show every alignment at 35 Power.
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
  # Plots
  - A Thousand Points of Light
  - 4 x Benefit Concert
  - Charismatic Leader
  - Fundie Money
  - Hit and Run
  - 2 x Hoax
  - Kinder and Gentler
  - Let's Get Organized
  - Mothers' March
  - Pledge Drive
  - Political Correctness
  - Self-Esteem
  - 2 x Swiss Bank Account
  - Tidal Wave
  - Time Warp
  - Upheaval!
  # Stoppers
  - Every Year Is Worse
  - Interesting Times
  - Waiting Period
