deck_left_out: The ready-made deck {deck} is left out, as the pack lacks {cards}.
no_decks: No ready-made deck fits this pack. Play with One Big Deck, or bring decks of your own.
new_cards: Ready-made decks hold no new cards. Those are dealt in solitaire, in One Big Deck, and from decks of your own.
others: {one: 1 more card, other: "{amount} more cards"}
label: Cards
tip: Play with the standard cards, or with a pack of your own.
standard: Standard
title: Choose the cards
shipped: {name: The standard cards, note: As they come with the game.}
cards: {one: 1 card, other: "{amount} cards"}
pictured: "{cards}, {amount} with your own pictures"
other_game: For the other game.
broken: {one: 1 problem. Pick it to see., other: "{amount} problems. Pick it to see them."}
problems: Problems in {name}
more: {one: And 1 more., other: "And {amount} more. The command hidden-hand check lists them all."}
unfit: This pack cannot be played so
about_decks: Ready-made decks
where: "A pack is a folder of YAML files and pictures. Put yours in\n{folder}"
reading: Reading…
reload: Look again
set: "Add the set “{name}”"
set_tip: Its cards are dealt only if you add it.
set_needed: A deck at this table needs this set.
expansions:
  label: Expansions
  assassins:
    label: Assassins
    tip: Adds the Assassins expansion, with Zaps, Freezes and the Society of Assassins. Where each seat brings a deck, only the cards that it lists are dealt.
  subgenius:
    label: SubGenius
    tip: Adds the SubGenius expansion, with Slack and its Church. Where each seat brings a deck, only the cards that it lists are dealt.
