# The options that each level sets. docs/balance.md has the share of games that `greedy` wins.
servants:
  written: {head_start: 0, servants_bonus: 0, targeting: die}
  easy: {head_start: 3, servants_bonus: 2, targeting: die}
  normal: {head_start: 4, servants_bonus: 10, targeting: die}
  hard: {head_start: 1, servants_bonus: 3, targeting: best}
solitaire:
  written: {deck_size: 15}
  easy: {deck_size: 18}
  normal: {deck_size: 14}
  hard: {deck_size: 11}
