fault:
  no_illuminati: the deck needs an Illuminati
  no_group: the deck needs a Group to lead
  too_few: a deck has exactly {needed} cards, its Illuminati included; this one has {size}, so add {amount}
  too_many: a deck has exactly {needed} cards, its Illuminati included; this one has {size}, so remove {amount}
skipped: '"{text}" is taken for a heading or a note, not a card'
mistake:
  unknown: there is no card "{name}"
  guess: '{cause}; did you mean "{card}"?'
  count: 'the number of copies of "{name}" must be a whole number, not "{found}"'
  columns: it is not clear which column counts the copies; keep one such column for each column of names
  quote: a quotation mark opens here, and takes in the rows below; close it or delete it
  characters: "a list can have {most:,} characters at most"
  xml: "not valid XML: {cause}"
  doctype: a DOCTYPE and its entities are not allowed; delete them
  nested: nested more than {most} levels deep
  no_deck: this is XML, but not a LackeyCCG deck, which starts with <deck>
  nameless: this <card> has no <name>
  copies: the number of copies must be 1 or more, not {found}
  cards: a list can hold {most} cards at most
  lines: a list can have {most} lines at most
  long_line: the line is longer than {most} characters; give each card a line of its own
untitled: Untitled deck
name: Click to name this deck
empty: |-
  Click a card to add it, and right-click to read it.

  Or type a name: Enter adds a copy, and the Delete key takes one out.

  Open has a ready-made deck for each Illuminati to start from, and Paste List reads a list from the clipboard. Or drop a deck file on this window.
illuminati:
  choose: Choose an Illuminati
  note: You start the game with it, and it is one of the deck's cards.
  change: Your starting Illuminati. Click to choose another.
kind:
  group: Groups ({amount})
  resource: Resources ({amount})
  plot: Plots ({amount})
  illuminati: Spare Illuminati ({amount})
copies: "{amount} in deck"
arrows: {one: 1 arrow, other: "{amount} arrows"}
size: "{amount} of {needed} cards"
group_deck: {size: "Group deck: {amount}", tip: "Groups and Resources. The usual size is advice, not a rule."}
plot_deck: {size: "Plot deck: {amount}", tip: "Plots and spare Illuminati. The usual size is advice, not a rule."}
usual: usually {least} to {most}
legal: Legal, and ready to play.
no_sets: Needs no expansion.
sets: {one: "Needs the {sets} set.", other: "Needs the {sets} sets."}
need:
  no_illuminati: Choose an Illuminati.
  no_group: Add a Group to lead.
  too_few: {one: 1 card to go., other: "{amount} cards to go."}
  too_many: {one: Remove 1 card., other: "Remove {amount} cards."}
tool:
  new: {label: New, tip: Start an empty deck.}
  open: {label: Open, tip: "One of your decks, or a ready-made one to start from."}
  save: {label: Save, tip: "Keep this deck, finished or not. {ctrl}+S"}
  saved: {label: Saved, tip: Nothing has changed since it was saved.}
  delete: {label: Delete, tip: Remove a saved deck for good.}
  paste: {label: Paste List, tip: 'Read lines such as "2 x Hoax", spreadsheet rows or a LackeyCCG deck from the clipboard. {ctrl}+V'}
  copy: {label: Copy List, tip: "Put this deck on the clipboard as text. {ctrl}+C"}
  copied: {label: Copied, tip: This deck has been put on the clipboard.}
  export: {label: Export, tip: Write this deck to a .dek file for the INWO plugin of LackeyCCG.}
exported:
  title: Exported for LackeyCCG
  message: "The deck is in the file below.\nCopy it to the decks folder of LackeyCCG's INWO plugin.\nYour lead Group is in the Group deck.\n\n{path}"
not_exported: "The deck could not be exported.\n\n{problem}"
not_imported: "That file could not be read as a deck.\n\n{problem}"
unsaved:
  title: Unsaved Changes
  message: “{name}” has changes that are not saved.
  save: Save
  discard: Discard
deleting:
  title: Delete This Deck?
  message: “{name}” will be gone for good.
not_saved: "The deck could not be saved. It is still open, and Copy List can put it on the clipboard.\n\n{problem}"
not_copied: The clipboard did not take the list, as another program may be using it. The deck is still open. Try again in a moment.
not_deleted: "The deck could not be deleted.\n\n{problem}"
open:
  title: Open a Deck
  own: Your decks
  ready: Ready-made, to start from
  none: Nothing on file. Yet.
  unfinished: "Not legal yet: {amount} of {needed} cards."
  damaged: This file has mistakes. Click to see them.
  more: and {amount} more
  from_files: Decks from Files
  where: "Put deck files in the folder below, and they are listed here: plain lists (.txt), spreadsheets (.csv, .tsv), LackeyCCG decks (.dek) or YAML. Or drop a file on this window, or copy its text, and use Paste List.\n\n{folder}"
paste:
  title: Paste a List
  file: Go Through a List
  nothing: |-
    The clipboard names no card.
    Copy a list with a card on each line, such as "2 x Hoax" or "Texas", and paste again.
  empty_file: The file names no card.
  read: {one: The list gives 1 card., other: "The list gives {amount} cards."}
  mistakes:
    one: One line cannot be used, and what it names is left out.
    other: "{amount} lines cannot be used, and what they name is left out."
  guesses: Click a card on the right if it is the one that was meant.
  accept: Read “{name}” as {card}, wherever it stands in the list.
  line: Line {line}
  as_new: Use as a New Deck
  merge: Add to This Deck
trial:
  title: Try It
  tip: Bots play a few quick games, to show how fast this deck is and which cards sit unused.
  not_legal: Only a legal deck can be tried.
  no_rivals: This pack has too few ready-made decks to try yours against.
  yardstick: "Ready-made: {name}"
  playing: Playing game {game} of {games} with each deck…
  no_games: No game was finished.
  failed: "A game broke off with an error, so the trial has stopped. Your deck is as it was.\n\n{problem}"
  won:
    one: Won 1 of {games}, in round {round}.
    other: Won {amount} of {games}, typically in round {round}.
  no_win: Won none of {games}.
  nearness: It ended with {share:.0%} of its goal on average.
  otherwise: Otherwise it ended with {share:.0%} of its goal on average.
  chip:
    won: {long: "Won in round {round}", short: "R{round}"}
    lost: {long: "{share:.0%} of its goal", short: "{share:.0%}"}
  caveat:
    one: This is one game a deck, played by a bot against {rivals} simple ones for {rounds} rounds at most. It proves nothing.
    other: |-
      Only {amount} games a deck: a bot plays it against {rivals} simple ones, until somebody wins or {rounds} rounds are up.
      A gap of a few wins may be luck, and a card that a bot leaves in hand, such as a defence, may serve you well.
  idle: {tab: "Sat unused ({amount})", card: "Drawn in {drawn}, used in {used}", none: Every card that came up earned its keep.}
  unseen: {tab: "Never came up ({amount})", card: Never drawn, none: Every card came up at least once.}
  hint: Pick a card to take one copy out of the deck.
  taken_out: Taken out
  put_back: Put Cards Back
  stop: Stop
  more: {label: "Play {amount} More", tip: "New deals for the deck as it was when you began, up to {most} games."}
