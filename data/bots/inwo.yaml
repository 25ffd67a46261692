# Written by: python tools/fit_chances.py inwo 1800 --bots greedy --sets players=4 players=4 players=4 turns=shared players=4 players=4 players=4 deck_edition=2 players=4 players=4 players=4 players=3,preset=inwo2
failures:
  cards.boosts: 0.2176
  cards.cancels: 0.1177
  cards.plots: 0.07171
  cards.resources: 0.07902
  cards.second_chances: 0.04472
  cards.strikes: 0.1713
  cards.vetoes: 0.4814
  goal.claimed: 3.742
  goal.far: -0.2031
  goal.met: 2.697
  goal.of Adepts of Hermes: -0.7178
  goal.of Bavarian Illuminati: 0.2481
  goal.of Bermuda Triangle: -0.8476
  goal.of Discordian Society: 0.4504
  goal.of Gnomes of Zurich: 0.2272
  goal.of Servants of Cthulhu: 0.3672
  goal.of Shangri-La: 0.2724
  goal.of The Network: 0.01756
  goal.of UFOs: 0.05086
  goal.short: -0.006248
  goal.spare: 0.5047
  prey.in_hand: 0.07436
  room.arrows: 0.0555
  safety.loss: -0.06169
  strength.groups: 0.1028
  strength.power: 0.03288
  time.reach: 0.2421
  time.unplayed: 0.1065
  time.wait: -1.207
  tokens.kept: 0.08652
judge:
  cards.boosts: 0.2078
  cards.cancels: 0.1219
  cards.plots: 0.07501
  cards.resources: 0.07902
  cards.second_chances: 0.04478
  cards.strikes: 0.169
  cards.vetoes: 0.4751
  goal.claimed: 5.229
  goal.far: -0.1681
  goal.met: 5.238
  goal.of Adepts of Hermes: -0.6929
  goal.of Bavarian Illuminati: 0.2568
  goal.of Bermuda Triangle: -0.869
  goal.of Discordian Society: 0.4641
  goal.of Gnomes of Zurich: 0.2133
  goal.of Servants of Cthulhu: 0.3551
  goal.of Shangri-La: 0.2585
  goal.of The Network: 0.01859
  goal.of UFOs: 0.05835
  goal.short: -0.04213
  goal.spare: 0.1456
  prey.in_hand: 0.07941
  room.arrows: 0.06872
  safety.loss: -0.09554
  strength.groups: 0.1056
  strength.power: 0.04004
  time.reach: 0.255
  time.unplayed: 0.2061
  time.wait: -1.111
  tokens.kept: 0.07773
