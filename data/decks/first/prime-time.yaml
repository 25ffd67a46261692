name: Prime Time
description: Act twice a turn, own the Media, and hide three Goals up your sleeve.
illuminati: UFOs
cards:
  # Groups
  - Big Media
  - Cable TV
  - Empty Vee
  - Glossy Magazines
  - Gordo Remora
  - Hollywood
  - Intellectuals
  - Junk Mail
  - Madison Avenue
  - Media Sensation
  - Pollsters
  - Recording Industry
  - Saturday Morning Cartoons
  - Subliminals
  - TV Preachers
  - The Matinee President
  - The Stargazing First Lady
  - Underground Newspapers
  # Resources
  - Flying Saucer
  - Hidden City
  # Plots
  - Bigger Business
  - Hoax
  - Liberal Agenda
  - Monopoly
  - Power for its Own Sake
  - Power to the People
  - 4 x Pulitzer Prize
  - Read My Lips
  - Resistance is Useless!
  - Scandal
  - Secrets Man Was Not Meant To Know
  - Self-Esteem
  - 2 x Swiss Bank Account
  - The Corporate Masters
  - Upheaval!
  - 2 x Whispering Campaign
  # Stoppers
  - Sultan of Slack
  - The Magic Goes Away
  - Vile Secretions
