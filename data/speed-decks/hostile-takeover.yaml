name: Hostile Takeover
description: Seven corporations and banks, three of them counted twice, make eleven Groups.
illuminati: Gnomes of Zurich
cards:
  # Groups
  - CFL-AIO
  - Cable TV
  - Federal Reserve
  - Liquor Companies
  - Madison Avenue
  - Multinational Oil Companies
  - Nuclear Power Companies
  - Phone Company
  - Recording Industry
  - Tobacco Companies
  - Wall Street
  # Plots
  - 7 x Bigger Business
  - 9 x Blitzkrieg
  - 4 x Secrets Man Was Not Meant To Know
  - 10 x Stock Split
  - 3 x Swiss Bank Account
