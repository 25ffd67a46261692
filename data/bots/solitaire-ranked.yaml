# Written by: python tools/fit_chances.py solitaire 300 --bots greedy --sets rank=4 rank=5 rank=6 rank=7 rank=8 rank=10
start:
  cards.captures: 1.549
  goal.doubling: 0.4261
  goal.gap: -0.348
  goal.race: 0.7257
  prey.captures: 1.549
  room.captures: 1.549
  safety.captures: 1.549
  strength.captures: 1.549
  time.any: -0.4445
  time.left: 0.1107
  tokens.captures: 1.549
