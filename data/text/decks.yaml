fault:
  no_illuminati: the deck needs an Illuminati
  no_group: the deck needs a Group to lead
  too_few: the deck has {size} of {needed} cards; add {amount}
  too_many: the deck has {size} cards, not {needed}; remove {amount}
mistake:
  copies: the number of copies must be from 1 to {most}, not {found}
  cards: a list can hold {most} cards at most
  lines: a list can have {most} lines at most
  long_line: the line is longer than {most} characters; give each card a line of its own
