second:
  pack: second
  illuminati_counts: false
  refill: 3
deluxe:
  pack: deluxe
  illuminati_counts: true
  refill: 2
# Half an hour on the couch. It means nothing to a lone player.
quick:
  pack: second
  illuminati_counts: false
  refill: 3
  goal_change: -4
  round_limit: 6
