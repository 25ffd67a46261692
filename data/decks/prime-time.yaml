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
  - Good Polls
  - Hoax
  - Liberal Agenda
  - Meteor Strike
  - Monopoly
  - Power for its Own Sake
  - Power to the People
  - 4 x Pulitzer Prize
  - Read My Lips
  - Resistance is Useless!
  - Scandal
  - Secrets Man Was Not Meant To Know
  - Self-Esteem
  - Stock Split
  - 2 x Swiss Bank Account
  - The Corporate Masters
  - Upheaval!
  - 2 x Whispering Campaign
