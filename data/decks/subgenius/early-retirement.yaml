name: Early Retirement
description: Let the faithful do the work. Three Slack, left unspent, are as good as three Groups.
illuminati: Church of the SubGenius
cards:
  # Groups
  - Church of Middle America
  - Connie Dobbs
  - Dallas Catacombs
  - Divine Mail Order
  - Dobbstown
  - Doctor Stringbean
  - Drs. for "Bob"
  - Local Clenches
  - Rogue SubGenii
  - S.L.A.K.
  - Saucer Landing Strip
  - SubGenius FisTemples
  - The First OverMan
  - The Hour of Slack
  - The Mailroom Saint
  - The Ranting Reverend
  - The Sacred Home Page
  # Resources
  - Martyr Meter
  - The True Pipe
  - Three-Fisted Tales of "Bob"
  # Plots that build
  - 13013
  - Brag of the SubGenius
  - 3 x Devival
  - Eternal Salvation or Triple Your Money Back
  - More Slack!
  - Rant!
  - Repent!
  - Time Control
  # Plots against rivals
  - '...Or Else!'
  - Kill "Bob"!
  - Meteor Strike
  - Upheaval!
  - Yacatisma
  # Defence
  - Hoax
  - Official, Divine, All-Inclusive Excuse
  - Shordurpersav
  - Tape Runs Out...
  # Stoppers
  - Crackdown on Crime
  - Interesting Times
  - Metric System
  - Sultan of Slack
  - Whistle Blowers
