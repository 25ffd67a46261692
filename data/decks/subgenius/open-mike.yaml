name: Open Mike
description: Mutants and ranters crowd the stage, and the dice are heckled until they give in.
illuminati: Discordian Society
cards:
  # Groups
  - American Autoduel Association
  - California
  - Comic Books
  - Evil Geniuses for a Better Tomorrow
  - Exiled Generalissimos
  - Flat Earthers
  - Hackers
  - Mutant Lonely Hearts
  - Parade Organizers
  - Professional Sports
  - Psychiatrists
  - S.M.O.F.
  - S.P.U.T.U.M.
  - Saint Motormouth
  - Society for Creative Anarchism
  - Tabloids
  - W.I.T.C.H.
  # Resources
  - Principia Discordia
  - Sacred Stencil
  - The Babble Engine
  # Plots that build
  - 3 x Albino Alligators
  - Attitude Mutation
  - Fake Healing
  - Freaking the Mundanes
  - Luck Plane
  - The Weird Turn Pro
  - The World Ends Tomorrow and You May Die!
  - X-Day
  # Plots against rivals
  - AntiSlack
  - False Slack
  - Giant Kudzu
  - Sacred Jests
  - Upheaval!
  # Defence
  - Bulldada
  - Secrets Man Was Not Meant To Know
  - Tape Runs Out...
  - They May Be Pink...
  # Stoppers
  - Chain Letter
  - Every Year Is Worse
  - Sultan of Slack
  - Whistle Blowers
  - Zero Tolerance
