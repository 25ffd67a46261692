# Provisional
start:
  cards.captures: 1.902
  goal.doubling: 0.3778
  goal.gap: 0.637
  goal.race: 1.177
  prey.captures: 1.902
  room.captures: 1.902
  safety.captures: 1.902
  strength.captures: 1.902
  time.any: -1.321
  time.left: -0.07899
  tokens.captures: 1.902
