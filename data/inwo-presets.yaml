original: {}
inwo2:
  goal_discounts: true
  weak_stoppers: true
  five_steps: true
  any_time: true
  simple_secrecy: true
  simple_immunity: true
# The presets below are for several players only.
evening:
  deck_edition: 2
  hold_to_win: true
quick:
  goal_discounts: true
  weak_stoppers: true
  any_time: true
  simple_secrecy: true
  simple_immunity: true
  turns: shared
  time_limit: 120
  round_limit: 6
party:
  goal_discounts: true
  weak_stoppers: true
  any_time: true
  simple_secrecy: true
  simple_immunity: true
  decks: shared
  turns: shared
  more_action: true
  time_limit: 120
short:
  deck_edition: 2
  basic_goal: 9
  round_limit: 6
long:
  deck_edition: 2
  hold_to_win: true
  basic_goal: 14
  round_limit: 15
