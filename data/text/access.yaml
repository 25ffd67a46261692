# Scrolling, and what stands in for animations at instant speed.
end:
  up: This is the beginning.
  down: This is the end.
last_roll: "Last roll: {roll}"
recap_tip: The last roll and the latest news. Pick it for the whole log.
