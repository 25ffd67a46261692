# python -m tools.measure_lengths inwo --games 5 --seats 2 4 6
lengths:
  short:
    2: {rounds: 3, minutes_watched: 4, minutes_played: 16}
    4: {rounds: 2, minutes_watched: 6, minutes_played: 25}
    6: {rounds: 2, minutes_watched: 11, minutes_played: 45}
  evening:
    2: {rounds: 5, minutes_watched: 4, minutes_played: 21}
    4: {rounds: 7, minutes_watched: 24, minutes_played: 111}
    6: {rounds: 14, minutes_watched: 73, minutes_played: 348}
  long:
    2: {rounds: 5, minutes_watched: 6, minutes_played: 30}
    4: {rounds: 13, minutes_watched: 40, minutes_played: 188}
    6: {rounds: 13, minutes_watched: 69, minutes_played: 327}
