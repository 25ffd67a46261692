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

  Open has a ready-made deck for each Illuminati to start from, and Paste List reads a list from the clipboard.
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
  where: "Put deck files in the folder below, and they are listed here: plain lists (.txt), spreadsheets (.csv, .tsv), LackeyCCG decks (.dek) or YAML. Or copy a file's text, and use Paste List.\n\n{folder}"
paste:
  title: Paste a List
  file: Go Through a List
  nothing: |-
    The clipboard names no card.
    Copy a list with a card on each line, such as "2 x Hoax" or "Texas", and paste again.
  read: {one: The list gives 1 card., other: "The list gives {amount} cards."}
  mistakes:
    one: One line cannot be used, and what it names is left out.
    other: "{amount} lines cannot be used, and what they name is left out."
  guesses: Click a card on the right if it is the one that was meant.
  accept: Read “{name}” as {card}, wherever it stands in the list.
  line: Line {line}
  as_new: Use as a New Deck
  merge: Add to This Deck
