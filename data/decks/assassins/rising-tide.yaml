name: Rising Tide
description: Green Liberals lead a coalition of every alignment, while the sea comes up to meet it.
illuminati: Bermuda Triangle
cards:
  # Groups
  - Anti-Nuclear Activists
  - CFL-AIO
  - Democrats
  - Eco-Guerrillas
  - Feminists
  - France
  - Italy
  - New York
  - Protest Marchers
  - Pulpit Lobby
  - Science Alarmists
  - Semiconscious Liberation Army
  - Swing Dancers
  - The Dynasty Senator
  - The Green Party
  - The Mountaintop Guru
  - Trekkies
  - Triliberal Commission
  # Resources
  - Hidden City
  - Orbital Mind Control Lasers
  # Plots that build
  - 2 x Benefit Concert
  - Dolphins
  - Frankenfood
  - Global Warming
  - Kinder and Gentler
  - Pledge Drive
  - Save the Whales
  - Self-Esteem
  # Plots against rivals
  - Bait and Switch
  - Five-Year Plan
  - Hurricane
  - Oil Spill
  - The Meek Shall Inherit
  - Tidal Wave
  # Defence
  - Beach Party
  - Enough is Enough
  - Hoax
  - Time Warp
  # Stoppers
  - Every Year Is Worse
  - Interesting Times
  - Sultan of Slack
  - Waiting Period
  - Whistle Blowers
