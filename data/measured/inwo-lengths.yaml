# python -m tools.measure_lengths inwo --games 7 --seats 2 4 6
lengths:
  short:
    2: {rounds: 4, minutes_watched: 6, minutes_played: 25}
    4: {rounds: 2, minutes_watched: 8, minutes_played: 34}
    6: {rounds: 3, minutes_watched: 20, minutes_played: 90}
  evening:
    2: {rounds: 4, minutes_watched: 5, minutes_played: 23}
    4: {rounds: 7, minutes_watched: 25, minutes_played: 113}
    6: {rounds: 5, minutes_watched: 31, minutes_played: 141}
  long:
    2: {rounds: 5, minutes_watched: 7, minutes_played: 29}
    4: {rounds: 8, minutes_watched: 26, minutes_played: 123}
    6: {rounds: 7, minutes_watched: 42, minutes_played: 198}
