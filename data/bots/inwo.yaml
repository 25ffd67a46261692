# Written by: python tools/fit_chances.py inwo 120 --bots greedy --sets players=4 players=4 players=4 turns=shared players=4 players=3,preset=inwo2 players=4 players=5,decks=shared
failures:
  cards.boosts: 0.03434
  cards.plots: 0.02373
  cards.resources: 0.08603
  goal.claimed: 3.234
  goal.met: 1.127
  goal.short: -0.2806
  goal.spare: 0.6068
  prey.in_hand: 0.1008
  room.arrows: 0.06644
  safety.loss: -0.5198
  strength.groups: 0.3524
  strength.power: 0.03974
  time.next: 0.3139
  time.unplayed: 0.05195
  time.wait: -2.231
  tokens.kept: 0.1107
judge:
  cards.boosts: 0.03434
  cards.plots: 0.03262
  cards.resources: 0.08603
  goal.claimed: 2.667
  goal.met: 2.667
  goal.short: -0.2735
  goal.spare: 0.1414
  prey.in_hand: 0.1138
  room.arrows: 0.07149
  safety.loss: -0.5508
  strength.groups: 0.3766
  strength.power: 0.04083
  time.next: 0.307
  time.unplayed: 0.07341
  time.wait: -2.27
  tokens.kept: 0.1133
