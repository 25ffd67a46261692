# python -m tools.measure_lengths inwo --games 7 --seats 2 4 6
lengths:
  short:
    2: {rounds: 3, minutes_watched: 4, minutes_played: 18}
    4: {rounds: 2, minutes_watched: 8, minutes_played: 31}
    6: {rounds: 2, minutes_watched: 10, minutes_played: 40}
  evening:
    2: {rounds: 4, minutes_watched: 6, minutes_played: 25}
    4: {rounds: 6, minutes_watched: 20, minutes_played: 95}
    6: {rounds: 5, minutes_watched: 30, minutes_played: 141}
  long:
    2: {rounds: 5, minutes_watched: 6, minutes_played: 25}
    4: {rounds: 8, minutes_watched: 23, minutes_played: 109}
    6: {rounds: 8, minutes_watched: 46, minutes_played: 218}
