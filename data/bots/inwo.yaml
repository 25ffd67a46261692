# Written by: python tools/fit_chances.py inwo 1800 --bots greedy --sets players=4 players=4 players=4 turns=shared players=4 players=4 players=4 deck_edition=2 players=4 players=4 players=4 players=3,preset=inwo2
failures:
  cards.boosts: 0.2183
  cards.cancels: 0.1198
  cards.plots: 0.06869
  cards.resources: 0.07836
  cards.second_chances: 0.04461
  cards.strikes: 0.1769
  cards.vetoes: 0.4704
  goal.claimed: 3.752
  goal.far: -0.2015
  goal.met: 2.695
  goal.of Adepts of Hermes: -0.6844
  goal.of Bavarian Illuminati: 0.2336
  goal.of Bermuda Triangle: -0.9007
  goal.of Discordian Society: 0.4627
  goal.of Gnomes of Zurich: 0.2325
  goal.of Servants of Cthulhu: 0.3564
  goal.of Shangri-La: 0.2841
  goal.of The Network: 0.03074
  goal.of UFOs: 0.04831
  goal.short: -0.009627
  goal.spare: 0.4946
  prey.in_hand: 0.07199
  room.arrows: 0.0552
  safety.loss: -0.0616
  strength.groups: 0.09434
  strength.power: 0.0342
  time.reach: 0.2397
  time.unplayed: 0.1012
  time.wait: -1.21
  tokens.kept: 0.08894
judge:
  cards.boosts: 0.2096
  cards.cancels: 0.1226
  cards.plots: 0.072
  cards.resources: 0.07836
  cards.second_chances: 0.04469
  cards.strikes: 0.1749
  cards.vetoes: 0.461
  goal.claimed: 5.215
  goal.far: -0.1684
  goal.met: 5.215
  goal.of Adepts of Hermes: -0.6592
  goal.of Bavarian Illuminati: 0.242
  goal.of Bermuda Triangle: -0.9212
  goal.of Discordian Society: 0.4757
  goal.of Gnomes of Zurich: 0.2182
  goal.of Servants of Cthulhu: 0.3447
  goal.of Shangri-La: 0.2714
  goal.of The Network: 0.03137
  goal.of UFOs: 0.05489
  goal.short: -0.04389
  goal.spare: 0.147
  prey.in_hand: 0.07659
  room.arrows: 0.06956
  safety.loss: -0.09321
  strength.groups: 0.09669
  strength.power: 0.04083
  time.reach: 0.2537
  time.unplayed: 0.1977
  time.wait: -1.117
  tokens.kept: 0.07853
