name: Snow Day
description: Peaceful Groups gather in the mountains. For everybody else, today has been cancelled.
illuminati: Shangri-La
cards:
  # Groups
  - A.M.A.
  - Airport Flower Cult
  - Bjorne
  - Canada
  - Center for Disease Control
  - Day Care Centers
  - Dokstok
  - Fnord Motor Company
  - Japan
  - Pipe Dream Farm
  - Red Cross
  - Supreme Court
  - Telephone Psychics
  - The Fairy-Tale Princess
  - United Nations
  - Vatican City
  - Yetis
  # Resources
  - Angel's Feather
  - Perpetual Motion Machine
  - The Big Prawn
  # Plots that build
  - Crusade
  - Fake Healing
  - Flower Power
  - Kinder and Gentler
  - 3 x Martyrs
  - Nobel Peace Prize
  - Peace in Our Time
  # Plots against rivals
  - A Brief Attack of Conscience
  - Don't Touch That Dial
  - Epidemic
  - Let the Sunshine In
  - The Meek Shall Inherit
  - Upheaval!
  # Defence
  - Enough is Enough
  - Hoax
  - Near Miss
  - Official, Divine, All-Inclusive Excuse
  # Stoppers
  - Apathy
  - Crackdown on Crime
  - Interesting Times
  - Waiting Period
  - Zero Tolerance
