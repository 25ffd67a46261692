title: Controls
tab: {keys: Keyboard, controller: Controller}
group: {general: Everywhere, table: At the table}
command:
  up: Up
  down: Down
  left: Left
  right: Right
  next: Next
  previous: Previous
  confirm: Pick
  main: Main button
  back: Back
  inspect: Read a card
  zoom_in: Zoom in, or page back
  zoom_out: Zoom out, or page on
  end_turn: End the turn
  hint: Hint
  undo: Undo
  redo: Redo
  more: More money
  less: Less money
  frame: Fit the view
  overview: Players
  log: Log
  help: Help
  menu: Menu
no_key: No key
always: "{key}, or"
reset: Use the Usual Keys
already_usual: These are the usual keys.
waiting: Press a key
note:
  idle: Pick a key to change it. The arrows, Tab, Enter and Esc always work.
  waiting: "Press the key for {command}, alone or with {ctrl}. Delete leaves it with none, and Esc cancels."
  bound: "{command} is now {key}."
  cleared: "{command} now has no key of its own."
  swapped: "{command} is now {key}. {other} had that key, and gets {old} in exchange."
  taken: "{command} is now {key}. {other} had that key, and is left with none."
  fixed: "{key} always keeps its meaning. Press another key for {command}, or Esc."
  digit: "Digits are kept for seats and seeds. Press another key for {command}, or Esc."
  unknown: "That key cannot be used. Press another key for {command}, or Esc."
  reset: The usual keys are back.
connected:
  none: No controller is connected. Plug one in at any time.
  one: One controller is connected.
  other: "{amount} controllers are connected. Any of them can play."
# The captions of the controller's picture.
layout:
  left_trigger: "LT: zoom out, or page on"
  left_shoulder: "LB: previous"
  view: "View: hint"
  left_stick: "Left stick: move. Press it to undo"
  pad: "D-pad: move"
  right_trigger: "RT: zoom in, or page back"
  right_shoulder: "RB: next"
  start: "Start: menu"
  y: "Y: the gold main button"
  b: "B: back"
  a: "A: pick"
  x: "X: read a card, or explain"
  right_stick: "Right stick: pan. Press it to fit"

with_modifier: "{modifier}+{key}"
modifier:
  usual: {ctrl: Ctrl, alt: Alt, shift: Shift}
  mac: {ctrl: Cmd, alt: Option, shift: Shift}
with_shortcut: "{tip} ({key})"
# Keys whose own names will not do.
key:
  up: Up arrow
  down: Down arrow
  left: Left arrow
  right: Right arrow
  return: Enter
  escape: Esc
  page up: PgUp
  page down: PgDn

# The strip of prompts: what each does, and then what to press for it on each device.
prompt:
  move: Move
  confirm: Pick
  back: Back
  step: Next
  main: Main button
  inspect: Read card
  explain: Explain
  erase: Erase
  hint: Hint
  undo: Undo
  menu: Menu
  zoom: Zoom
  pan: Pan
  page: Page
  search: Search
mouse: {confirm: Click, inspect: Right click, zoom: Wheel, page: Wheel, pan: Drag}
keyboard: {move: Arrows, confirm: Enter, back: Esc, step: Tab, pan: Shift+Arrows, search: Type}
controller:
  move: D-pad
  confirm: A
  back: B
  inspect: X
  explain: X
  erase: X
  main: "Y"
  step: LB / RB
  hint: View
  menu: Start
  undo: Press L stick
  frame: Press R stick
  zoom: LT / RT
  page: LT / RT
  pan: R stick

# The on-screen keyboard: a line is a row, and spaces part its keys.
keys:
  letters: |-
    1 2 3 4 5 6 7 8 9 0
    q w e r t y u i o p
    a s d f g h j k l '
    z x c v b n m , . -
  signs: |-
    ! ? & # + / : ( ) _
    á à â ä ã å æ ç é è
    ê ë í ì î ï ñ ó ò ô
    ö õ ø œ ú ù û ü ý ß
  digits: |-
    1 2 3 4 5
    6 7 8 9 0
  shift: Capital
  from_letters: Signs
  from_signs: Letters
  space: Space
  erase: Erase
  done: Done
entry:
  seed: {title: Seed, note: The same seed deals the same game. Leave it empty for a random one., agree: Done}
  seat: {title: Name, note: "Who sits here?", agree: Done}
  deck: {title: Deck Name, note: "What is this deck called?", agree: Done}
invisible: Nothing of this can be seen. Type a letter or a digit.
no_font:
  one: This computer has no font for one of these characters, so it shows as a box.
  other: This computer has no font for {amount} of these characters, so they show as boxes.
name_taken: Another seat has this name.
seed_too_large: The largest seed is {most}.
