name: Final Broadcast
description: The saucers are due any day now. Until then, Media Groups sell tickets to three endings.
illuminati: UFOs
cards:
  # Groups
  - Big Media
  - Cable TV
  - Empty Vee
  - False Prophets
  - Glossy Magazines
  - Hollywood
  - Junk Mail
  - Madison Avenue
  - Pollsters
  - Recording Industry
  - Saturday Morning Cartoons
  - Supersonic Cave Horrors
  - TV Preachers
  - The Matinee President
  - The Stargazing First Lady
  - Underground Newspapers
  - Xists
  # Resources
  - Flying Saucer
  - Hidden City
  - The Prescriptures
  # Plots that build
  - Monopoly
  - OverMan
  - Power for its Own Sake
  - Power to the People
  - 3 x Pulitzer Prize
  - Saint of Sales
  - The Corporate Masters
  - The World Ends Tomorrow and You May Die!
  # Plots against rivals
  - Comet Hail-Bob
  - Meteor Strike
  - Schizm
  - The Space Overlord
  - Upheaval!
  # Defence
  - Decency is OK!
  - Hoax
  - S.C.A.M.
  - Tape Runs Out...
  # Stoppers
  - Chain Letter
  - Every Year Is Worse
  - Sultan of Slack
  - The Magic Goes Away
  - Vile Secretions
