name: Frozen Assets
description: Buy up the Banks, then freeze the competition's accounts and charge them for the ice.
illuminati: Gnomes of Zurich
cards:
  # Groups
  - Bank of England
  - Brazil
  - China
  - Citizens for Normalcy
  - Convenience Stores
  - Fast Food Chains
  - Federal Reserve
  - I.R.S.
  - Las Vegas
  - Liquor Companies
  - Multinational Oil Companies
  - Nuclear Power Companies
  - Offshore Banks
  - Pinks
  - Savings and Loans
  - The Flip-Chart Tycoon
  - Tobacco Companies
  - Wall Street
  # Resources
  - Midas Mill
  - Screaming Meme
  # Plots that build
  - Bank Merger
  - Just Say No
  - Monopoly
  - More Slack!
  - 2 x Stock Split
  - Swiss Bank Account
  - Tax Breaks
  - Time Control
  # Plots against rivals
  - Anything Worth Doing Is Worth Overdoing
  - Hubble Trouble
  - No Beer!
  - School Prayer
  - Stark Fist of Removal
  - Take The Money And Run
  # Defence
  - Exorcism
  - Hoax
  - Official, Divine, All-Inclusive Excuse
  - Teflon Coating
  # Stoppers
  - Contract on America
  - Nevermore!
  - The Magic Goes Away
  - Vile Secretions
  - Whistle Blowers
