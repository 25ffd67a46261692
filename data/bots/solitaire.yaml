# Written by: python tools/fit_chances.py solitaire 1200 --bots greedy --sets deck_size=10 deck_size=11 deck_size=13 deck_size=14 deck_size=17 deck_size=18
start:
  cards.captures: 1.772
  goal.doubling: 0.5271
  goal.gap: 0.0702
  goal.race: 0.9434
  prey.captures: 1.772
  room.captures: 1.772
  safety.captures: 1.772
  strength.captures: 1.772
  time.any: -1.086
  time.left: 0.1832
  tokens.captures: 1.772
