# python -m tools.measure_lengths inwo --games 1 --seats 4
lengths:
  short:
    4: {rounds: 4, minutes_watched: 13, minutes_played: 55}
  evening:
    4: {rounds: 12, minutes_watched: 45, minutes_played: 200}
  long:
    4: {rounds: 13, minutes_watched: 46, minutes_played: 206}
