# python -m tools.measure_lengths classic --games 11 --seats 2 4 6
lengths:
  quick:
    2: {rounds: 4, minutes_watched: 3, minutes_played: 15}
    4: {rounds: 6, minutes_watched: 13, minutes_played: 53}
    6: {rounds: 5, minutes_watched: 17, minutes_played: 72}
  second:
    2: {rounds: 4, minutes_watched: 3, minutes_played: 14}
    4: {rounds: 9, minutes_watched: 19, minutes_played: 79}
    6: {rounds: 7, minutes_watched: 20, minutes_played: 84}
  long:
    2: {rounds: 4, minutes_watched: 3, minutes_played: 14}
    4: {rounds: 12, minutes_watched: 25, minutes_played: 101}
    6: {rounds: 9, minutes_watched: 29, minutes_played: 122}
