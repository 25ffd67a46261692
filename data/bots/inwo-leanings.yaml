# Written by: python tools/tune_leanings.py 2400
search:
  arrows: 0.89
  boosts: 1.046
  claim_token: 36.25
  confidence: 2.083
  drain: 7.584
  far: 1.004
  first_round_tokens: 1.232
  goal: 0.865
  groups: 1.41
  hand: 0.59
  losses: 1.525
  meddling: 0.895
  missed: 0.133
  plots: 0.967
  power: 0.723
  progress: 1.15
  resistance: 0.897
  resources: 1.201
  riposte: 0.571
  rivals_progress: 4.747
  root_token: 0.709
  spare: 1.228
  stopper_token: 5.2
  surprise: 1.45
  tokens: 1.541
  zeal: 0.164
