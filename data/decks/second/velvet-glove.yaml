name: Velvet Glove
description: Disarm your rivals one by one, and outlast them with 30 Peaceful Power.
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
  # Plots that build
  - Flower Power
  - Kinder and Gentler
  - Let's Get Organized
  - 3 x Martyrs
  - Nobel Peace Prize
  - Peace in Our Time
  - World Cup Victory
  # Plots against rivals
  - Botched Contact
  - Epidemic
  - Sabotage
  - Tornado
  - Upheaval!
  # Defence
  - Are We Having Fun Yet?
  - Hoax
  - Mothers' March
  - Secrets Man Was Not Meant To Know
  - Volunteer Aid
  # Stoppers
  - Apathy
  - Crackdown on Crime
  - Interesting Times
  - Waiting Period
  - Zero Tolerance
