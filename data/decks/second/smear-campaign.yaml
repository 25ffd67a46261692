name: Smear Campaign
description: Own the Media, ruin a reputation a turn, and keep them guessing at your Goal.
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
  # Plots that build
  - Liberal Agenda
  - Monopoly
  - Power for its Own Sake
  - Power to the People
  - 3 x Pulitzer Prize
  - Swiss Bank Account
  - The Corporate Masters
  # Plots against rivals
  - Eat the Rich!
  - Meteor Strike
  - Resistance is Useless!
  - Scandal
  - Upheaval!
  - Whispering Campaign
  # Defence
  - Hoax
  - Read My Lips
  - Secrets Man Was Not Meant To Know
  - Sweeping Reforms
  # Stoppers
  - Chain Letter
  - Every Year Is Worse
  - Sultan of Slack
  - The Magic Goes Away
  - Vile Secretions
