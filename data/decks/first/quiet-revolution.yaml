name: Quiet Revolution
description: Raise 30 Peaceful Power behind the best defence in the game.
illuminati: Shangri-La
cards:
  # Groups
  - A.M.A.
  - Airport Flower Cult
  - Bjorne
  - Boy Sprouts
  - Canada
  - Center for Disease Control
  - Fnord Motor Company
  - Goldfish Fanciers
  - Japan
  - Red Cross
  - Rhinestone Church
  - Supreme Court
  - Telephone Psychics
  - The Fairy-Tale Princess
  - The Patient Heir
  - The Rhinestone King
  - United Nations
  - Vatican City
  # Resources
  - Angel's Feather
  - Perpetual Motion Machine
  # Plots
  - Are We Having Fun Yet?
  - 2 x Flower Power
  - Hoax
  - 2 x Kinder and Gentler
  - Let's Get Organized
  - 4 x Martyrs
  - Messiah
  - Mothers' March
  - 2 x Nobel Peace Prize
  - Peace in Our Time
  - Secrets Man Was Not Meant To Know
  - Swiss Bank Account
  - 2 x Upheaval!
  - World Cup Victory
  # Stoppers
  - Apathy
  - Crackdown on Crime
  - Waiting Period
