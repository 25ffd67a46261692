# The sets that ship with INWO, each with the victory stoppers that it brings along.
# Its other cards are in the files of packs/inwo whose names begin with its own.
assassins:
  - Apathy
  - Cat Juggling
  - Chain Letter
  - Contract on America
  - Crackdown on Crime
  - Every Year Is Worse
  - Interesting Times
  - Metric System
  - Nevermore!
  - The Magic Goes Away
  - Vile Secretions
  - Waiting Period
  - Whistle Blowers
  - Zero Tolerance
subgenius:
  - Sultan of Slack
