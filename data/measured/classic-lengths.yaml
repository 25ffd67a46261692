# python -m tools.measure_lengths classic --games 3 --seats 2 4 6
lengths:
  quick:
    2: {rounds: 3, minutes_watched: 3, minutes_played: 11}
    4: {rounds: 6, minutes_watched: 10, minutes_played: 43}
    6: {rounds: 6, minutes_watched: 21, minutes_played: 85}
  second:
    2: {rounds: 4, minutes_watched: 3, minutes_played: 12}
    4: {rounds: 9, minutes_watched: 18, minutes_played: 74}
    6: {rounds: 8, minutes_watched: 25, minutes_played: 102}
  long:
    2: {rounds: 4, minutes_watched: 3, minutes_played: 12}
    4: {rounds: 11, minutes_watched: 19, minutes_played: 79}
    6: {rounds: 9, minutes_watched: 25, minutes_played: 103}
