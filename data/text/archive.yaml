title: Saves and Replays
saves: {tab: Saved games, empty: Nothing is on file. Save As… is in the menu of any game.}
replays: {tab: Replays, empty: Every game that you finish leaves its replay here.}
sieve:
  any: {mode: Every game, month: Any month, day: Any day}
  month_first: Choose a month first.
save_as: Save As…
name: {title: Save the Game, note: Type a name for this save., agree: Save}
usual_name: "{mode} {seed}, turn {turn}"
saved_title: Filed
saved: “{title}” is saved. On the title screen it is under More, in Saves and Replays.
taken: There is a save named “{title}” already.
replace: Replace it
watch: Watch
load: Play on
delete: Delete
really_delete: Shred “{title}”? It cannot be brought back.
unreadable: This file cannot be read. It has been left as it is.
why: Why?
standing:
  won: won in turn {turn}
  lost: lost in turn {turn}
  open: turn {turn}
in_progress:
  title: A Game Is in Progress
  message: "This replaces your unfinished game of {mode}."
  daily: "This replaces your unfinished daily deal of {mode}, from another day."
  replace: Replace it
replay:
  title: Replay
  turn: Turn {turn}. Click to jump there, or drag along the bar.
  play: Play
  pause: Pause
  earlier: One step back (,)
  later: One step on (.)
  play_on: Play from here
  tip: Take the game up at this point. Its result will be marked as practice.
  over: The game is over. Go back to any earlier point to play on from it.
  changed: A rule has been corrected since this game, so this part can only be watched.
displaced: From another window
unsaved:
  title: This Game Is Not Saved
  message: "It could not be written to the disk. If you leave now, you lose every move since the last save.\n\n{problem}"
  retry: Try Again
  anyway: Leave Anyway
  note: The last save failed, so this game is not safe yet.
  badge: Not Saved
  badge_tip: The last save failed. It is tried again after each of your moves, and by this button.
