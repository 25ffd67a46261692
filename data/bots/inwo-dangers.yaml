# Written by: python tools/fit_dangers.py 300
loss:
  any: -3.157
  best_reach: 0.058
  defence: -0.172
  depth: 0.603
  guard: -0.09
  loyalty: -1.028
  mean_reach: 0.091
  power: 0.118
  secret: -2.997
  shield: -0.51
  size: 2.188
  struck: 0.589
plots:
  shield: 0.077
