second:
  pack: second
  illuminati_counts: false
  refill: 3
deluxe:
  pack: deluxe
  illuminati_counts: true
  refill: 2
# The presets below mean nothing to a lone player.
quick:
  pack: second
  illuminati_counts: false
  refill: 3
  goal_change: -4
  round_limit: 6
long:
  pack: second
  illuminati_counts: false
  refill: 3
  goal_change: 3
  special_goal_percent: 125
