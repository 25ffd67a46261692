# python -m tools.measure_lengths classic --games 15 --seats 2 4 6
lengths:
  quick:
    2: {rounds: 4, minutes_watched: 4, minutes_played: 17}
    4: {rounds: 6, minutes_watched: 12, minutes_played: 51}
    6: {rounds: 4, minutes_watched: 12, minutes_played: 54}
  second:
    2: {rounds: 4, minutes_watched: 3, minutes_played: 13}
    4: {rounds: 8, minutes_watched: 18, minutes_played: 74}
    6: {rounds: 6, minutes_watched: 17, minutes_played: 74}
  long:
    2: {rounds: 4, minutes_watched: 3, minutes_played: 13}
    4: {rounds: 11, minutes_watched: 24, minutes_played: 100}
    6: {rounds: 9, minutes_watched: 33, minutes_played: 142}
