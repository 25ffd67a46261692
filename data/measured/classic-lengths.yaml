# python -m tools.measure_lengths classic --games 11 --seats 2 4 6
lengths:
  quick:
    2: {rounds: 3, minutes_watched: 3, minutes_played: 13}
    4: {rounds: 6, minutes_watched: 14, minutes_played: 58}
    6: {rounds: 4, minutes_watched: 11, minutes_played: 47}
  second:
    2: {rounds: 4, minutes_watched: 3, minutes_played: 14}
    4: {rounds: 9, minutes_watched: 21, minutes_played: 88}
    6: {rounds: 7, minutes_watched: 21, minutes_played: 92}
  long:
    2: {rounds: 4, minutes_watched: 3, minutes_played: 14}
    4: {rounds: 10, minutes_watched: 23, minutes_played: 99}
    6: {rounds: 9, minutes_watched: 34, minutes_played: 146}
