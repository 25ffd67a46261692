name: Margin Call
description: Grow slowly on Banks and corporations, audit the competition, and call in its debts.
illuminati: Gnomes of Zurich
cards:
  # Groups
  - Bank of England
  - Brazil
  - China
  - Fast Food Chains
  - Federal Reserve
  - Hawaii
  - I.R.S.
  - Las Vegas
  - Liquor Companies
  - Multinational Oil Companies
  - Nuclear Power Companies
  - OPEC
  - Offshore Banks
  - Savings and Loans
  - Switzerland
  - The Flip-Chart Tycoon
  - Tobacco Companies
  - Wall Street
  # Resources
  - Mercenaries
  - Midas Mill
  # Plots that build
  - Bank Merger
  - Currency Speculation
  - Monopoly
  - Savings & Loan Scam
  - 2 x Stock Split
  - Swiss Bank Account
  - Tax Breaks
  # Plots against rivals
  - Market Manipulation
  - Nuclear Accident
  - Poison
  - Privileged Attack
  - The Auditor from Hell
  - The Oregon Crud
  - Upheaval!
  # Defence
  - Bodyguard
  - 2 x Hoax
  - Murphy's Law
  # Stoppers
  - Contract on America
  - Nevermore!
  - The Magic Goes Away
  - Vile Secretions
  - Whistle Blowers
