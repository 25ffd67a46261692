# Written by: python tools/fit_dangers.py 120
loss:
  any: -1.137
  defence: -0.253
  guard: -0.086
  loyalty: -0.823
  power: 0.144
  reach: 0.062
  secret: -2.439
  shield: -0.71
  size: 2.117
plots:
  shield: 0.083
