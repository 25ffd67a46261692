name: Compound Interest
description: Buy the Banks and the big corporations; the three strongest count double.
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
  # Plots
  - Bank Merger
  - Bigger Business
  - Bribery
  - Chicken in Every Pot
  - 2 x Currency Speculation
  - 2 x Hoax
  - Market Manipulation
  - Martial Law
  - Monopoly
  - Nuclear Accident
  - Savings & Loan Scam
  - 3 x Stock Split
  - 2 x Swiss Bank Account
  - Tax Breaks
  - The Auditor from Hell
  - Upheaval!
  # Stoppers
  - Interesting Times
  - Vile Secretions
  - Whistle Blowers
