name: Hidden Hand
tagline: Everything is connected. Mostly by you.
credit: >-
  An unofficial fan project. Illuminati and INWO (Illuminati: New World Order) are by Steve Jackson Games; the Servants challenge is by Alex Yeager, and INWO solitaire by David S. Carter.
help: How to Play
settings: Settings
quit: Quit
close: Close
span: "{first}–{last}"
back: Back
cancel: Cancel
page: Page {page} of {pages}
leap: {first: First, back: "−{amount}", on: "+{amount}", last: Last}
short_mode: {servants: Servants, solitaire: Solitaire, classic: Classic, inwo: INWO}
mode: {servants: The Servants of Cthulhu, solitaire: INWO Solitaire, classic: Classic Illuminati, inwo: INWO for Several}
library:
  title: Card Library
  search: Type to search names and text
  pack: {inwo: INWO, inwo2: INWO2, second: Second Edition, deluxe: Deluxe}
  kind: {all: All, illuminati: Illuminati, group: Groups, resource: Resources, plot: Plots, special: Specials, twist: Twists, perk: Perks, cultist: Cultists}
  count: {one: 1 card, other: "{amount} cards, page {page} of {pages}"}
  clear: Clear filters
  all_sets: All sets
  base_set: Base set
  nothing: No such card exists. Officially.
title:
  resume:
    servants: "Continue: Servants"
    solitaire: "Continue: Solitaire"
    classic: "Continue: Classic"
    inwo: "Continue: INWO"
    daily-servants: "Continue: Daily Servants"
    daily-solitaire: "Continue: Daily Solitaire"
  no_save: There is no game in progress.
  new: New Game
  daily: Daily Deal
  campaign:
    title: The Campaign
    text: Six short games, one length of red string, and Cthulhu at the end of it. No two runs are alike.
    begin: Begin a Campaign
    resume: Continue Your Run
  game:
    classic: {name: Play Illuminati, tip: "One game: alone against the Servants of Cthulhu, or two to eight at a table."}
    inwo: {name: Play INWO, tip: "One game of New World Order: solitaire, or two to six at a table."}
  ranked:
    servants: {name: "Servants, ranked", tip: "Climb ten ranks against the Servants and their cultists."}
    solitaire: {name: "Solitaire, ranked", tip: "Climb ten ranks of INWO solitaire."}
  as_written:
    servants: {name: "Servants, as written", tip: "Deals Alex Yeager's solo game at once, with no rank and a random Illuminati."}
    solitaire: {name: "Solitaire, as written", tip: "Deals David S. Carter's solo game at once, with no rank and a random Illuminati."}
  more: More…
  more_tip: Lessons, puzzles, help, records, saves and replays, the cards and the deck builder.
more:
  title: The Back Room
  lessons: {name: Lessons, about: "Learn each game in a few minutes, with a coach."}
  puzzles: {name: Puzzles, about: Set positions with one thing to find.}
  help: {name: How to Play, about: "The rules of all four games, and a glossary."}
  records: {name: Records, about: "What you have won, and how often."}
  archive: {name: Saves and Replays, about: "Games to come back to, and games to watch."}
  library: {name: Card Library, about: Every card of both games.}
  decks: {name: Deck Builder, about: Decks of your own for INWO.}
notice:
  title: A Small Irregularity
  unreadable: "A file could not be read.\n\n{problem}\n\n{fate}"
  kept: It has been kept as {path}
  left: It has been left where it is.
  not_a_folder: "A file stands where a folder is needed. Move or rename it: {path}"
  not_saved: "The game could not be saved. You can play on.\n\n{problem}"
  settings_not_saved: "The setting holds for now, but could not be saved.\n\n{problem}"
unusable:
  message: "Part of {path} could not be used, and is reset. Your other settings and keys are as you left them.\n\n{faults}\n\n{fate}"
  name: "{name} is not a setting."
  value: "{name} must be one of {values}."
  keys: "{name} must give a key's name for each action."
  action: "{name} is not an action that can have a key."
  key: "The key for {name} is unknown, reserved or taken."
  window: "{name} must give left, top, width and height as whole numbers."
  more: And {count} more.
  kept: The old file is kept beside it, as {name}
  left: The file has been left as it is.
mishap:
  title: Something Has Gone Wrong
  message: "The game met an error that it did not expect. It is not your doing, and the last autosave is safe.\n\n{fate}"
  written: A report that lets the developers reproduce it is in {path}
  unwritten: "Its report could not be written: {problem}"
  resume: Continue from the Autosave
pause:
  title: Paused
  resume: Resume
  to_title: Title Screen
  saved: The game is saved after each of your moves.
  unsaved: This game is not saved.
setting:
  speed:
    label: Animation speed
    tip: Space skips any animation.
    slow: Slow
    normal: Normal
    fast: Fast
    fastest: Fastest
    instant: Instant
  tab: {game: Game, access: Access, sound: Sound, controls: Controls…}
  percent: "{amount}%"
  practice:
    label: Undo
    tip: Practice lets you undo past rolls and reveals. A game in which you do so is marked, and left out of your statistics.
    false: To the last roll or reveal
    true: Practice
  text_size: {label: Text size, tip: "For instructions, the log, card text and menus."}
  palette:
    label: Colours
    tip: The second set never asks you to tell red from green.
    usual: Usual
    colour_blind: Colour-blind safe
  reduced_motion:
    label: Motion
    tip: With less motion, cards and dice appear in their places instead of flying there.
    false: Full
    true: Reduced
  effects_volume: {label: "Cards, chips and dice", tip: The sounds of the table.}
  stings_volume: {label: Stings, tip: "The short tunes for a takeover, a loss or a win."}
  music_volume: {label: Music, tip: The quiet bed under it all.}
  full_screen:
    label: Window
    tip: F11 switches this anywhere.
    false: Windowed
    true: Full screen
  talk:
    label: Table talk
    tip: Bots say why they do what they do, in bubbles and in the log. Offers and promises show either way.
    false: "Off"
    true: "On"
  always_wait:
    label: Always wait for me
    tip: With several people at one screen, a hand comes up only at a press, and never after a countdown.
    false: "No"
    true: "Yes"
  stop_always:
    label: Ask everything
    tip: Otherwise the table answers what has one sensible answer, and stops for your cards only when it matters.
    false: "No"
    true: "Yes"
setup:
  servants:
    brief: Control {groups} {groups:Group|Groups}, or meet your own goal, within {turns} {turns:turn|turns}, and before the Servants pile up {pile} {pile:victim|victims}.
    random: >-
      Let fate pick one of the six, or click a card to choose. For a first game, try the Bavarian
      Illuminati: they are the strongest, and their goal is simple.
  solitaire:
    brief: >-
      Illuminati: New World Order, alone. Control {groups} {groups:Group|Groups}, or meet another goal, in {turns} {turns:turn|turns} of one Plot and one Target each.
    random: >-
      Let fate pick one, or click a card to choose. For a first game, try the Bavarian
      Illuminati: they are the strongest, and their goal is simple.
  classic:
    brief: Two to eight seats at one screen. Be first to control {groups} {groups:Group|Groups}, or to meet your Illuminati's own goal.
    marathon: Two to eight seats at one screen. Play until every Group is taken; the highest score wins.
    random: Step through the Illuminati beside a seat to read about each, or let fate deal them.
    seats: Who is playing?
    add: Add a Seat
    name: Click, and type a name.
    emblem: Another emblem
    colour: Another colour
    remove: Remove this seat.
    fewest: A game needs two seats.
  inwo:
    brief: >-
      Illuminati: New World Order, for two to six. Be first to control {groups} {groups:Group|Groups}, or to meet another goal, and survive the others' answer.
    any_deck: Any ready-made deck
    any_deck_note: Leave it to chance.
    own_deck_note: One of your own.
    choose_deck: Choose a Deck
    shared: Chooses after the deal
    rules: Switches…
    own_rules: Your own rules…
    build: Build a deck…
    own_decks:
      title: A Deck Each
      text: Each seat brings 45 cards, its Illuminati among them. Step through the decks beside a seat to read about each, or let fate deal them.
    shared_decks:
      title: One Big Deck
      text: Everybody draws from the whole collection. Each seat sees its first hand, and then picks an Illuminati to suit it.
    preset:
      quick:
        label: Shared Phases
        line: Everybody takes the same turn together, with a clock, six rounds at most, and the simpler rules.
      original:
        label: As Published
        short: Original
        line: Whole turns one after another, by the original rules. Sudden wins are possible.
        solo: The base game's rules and cards, as published.
      inwo2:
        label: INWO2
        short: INWO2
        line: Whole turns, with all six fixes. No early wins by Power, and attacks in five steps.
        solo: All six fixes. Power goals become discounts, and secrecy and immunity are simpler.
      party:
        label: One Big Deck
        line: No decks to choose. Shared phases, with more to do in each go.
  choose: Choose your Illuminati
  random: Dealt at random
  own_goal: "You also win if you {goal}."
  chosen_goal: You also win by the goal of another Illuminati, which you choose at the start.
  no_goal: No goal of their own. They win only by the number of Groups.
  no_ability: No ability that helps a lone player.
  options: Options
  begin: Begin
  replaces: This replaces your game in progress.
  player:
    person: {label: Person, tip: Somebody at this screen plays the seat. Step on for a bot.}
    casual: {label: "Bot: Intern", tip: "The gentlest bot. Its moves make sense, but it overlooks much."}
    schemer: {label: "Bot: Schemer", tip: "The usual bot. It bribes, threatens, gangs up on the leader and remembers."}
    search: {label: "Bot: Mastermind", tip: "The strongest bot. It plays the turn out before it moves, and never peeks."}
  option:
    preset:
      label: Deck
      second: Second Edition
      second_tip: The deck that the challenge was designed for, with nine alignments.
      deluxe: Deluxe
      deluxe_tip: The older deck, with Government and Communist in place of Media. By its rules your Illuminati counts as a Group.
    game:
      label: Rules
      second: Second Ed.
      second_tip: The second edition, with nine alignments.
      deluxe: Deluxe
      deluxe_tip: The older deck, with Government and Communist in place of Media. Your Illuminati counts as a Group.
    goal_change: {label: Groups needed to win, limit: From five fewer than usual to ten more.}
    round_limit: {label: Rounds at most, limit: From 1 to 200.}
    hidden_money:
      label: Hidden money
      tip: Only its owner sees what a treasury holds. With several people, each turn takes a hand-over.
    hidden_goals:
      label: Secret goals for all
      tip: Everybody picks an Illuminati's goal in secret, and the UFOs gain 1 Power.
    marathon:
      label: Marathon
      tip: No goals. Play until no Group is left to take; each card scores its Power, plus one.
    crowd_income:
      label: Crowd income
      tip: Each Illuminati earns 3 MB more with seven seats, and 5 MB more with eight.
    illuminati_counts:
      label: Your Illuminati counts as a Group
      tip: If it counts, you need one Group fewer. It does in the Deluxe rules.
      off: "No"
      on: "Yes"
    targeting:
      label: The Servants pick their target by
      tip: As designed, a die picks a side of your structure. Their best attack is harder on you.
      die: A die
      best: Best attack
    ufos_choose_goal:
      label: The UFOs choose a goal
      tip: As designed, the UFOs have no goal of their own.
      off: "No"
      on: "Yes"
    starting_groups:
      label: Uncontrolled Groups at the start
      limit: From 0 to 12. The design has 4.
    collection:
      label: Collection
      starter: Starter
      starter_tip: A random part of the pool, different in every game, in which copies turn up often.
      whole: Whole pool
      whole_tip: All 412 cards. Copies rarely turn up.
    copies:
      label: Copies of each card
      tip: A copy of a Group of yours attacks it, so more copies make a harder game.
    rival_cards:
      label: Cards that need a rival
      tip: They do nothing in solitaire, but a Plot can still be traded for a token.
      on: Keep
      off: Leave out
    basic_goal:
      label: Groups needed to win
      tip: As designed it is 10, your Illuminati included.
    seed:
      label: Seed
      tip: Type a number. The same seed deals the same game.
      empty: Random, or type a number
zoom:
  star: "The pale band says what it does. A star there means that its text has more."
  power: "Power {amount}: its strength when it leads an attack, and its defence against being destroyed."
  no_power: "Power 0: it cannot lead an attack, and only a Whispering Campaign can destroy it."
  transferable: "Transferable Power {amount}: what it adds when it aids another card's attack."
  resistance: "Resistance {amount}: its defence against being controlled."
  income: "Income {amount}: the MB that it earns each turn."
  arrows:
    one: "1 arrow: room for one puppet."
    other: "{amount} arrows: room for {amount} puppets."
  hand_in: >-
    During your actions you may instead hand in any Special for one money transfer or one move of a
    Group, at no cost in actions.
  alignment:
    opposite: "{name}: the opposite of {opposite}."
    shared: "{name}: has no opposite."
    opposed: "{name}: opposed to every other {name} Group."
    resonant: "{name}: +4 on any attack by another {name} Group."
rules:
  at_first: It goes no lower.
  at_last: It goes no higher.
  title: The Switches
  table: At the Table
  inwo2: The INWO2 Fixes, and the Expansions
  true: "On"
  false: "Off"
  needs_shared: This needs shared phases.
  needs_standard: This needs turns one by one.
  decks: {label: Decks, own: A deck each, shared: One Big Deck, line: "Each seat brings 45 cards, or all draw from the whole collection."}
  deck_edition: {label: Ready-made decks, 1: First edition, 2: Second edition, line: "The first races for its goals. The second has more attacks and defence."}
  turns: {label: Turns, standard: One by one, shared: Shared phases, line: "With shared phases all draw together, then act one action at a time."}
  more_action: {label: More Action, line: "Only an attack or a pass ends your go; Plots and other uses of tokens do not."}
  shorter_plots: {label: Shorter Plots, line: A Plot that would last the turn lasts only until your next go.}
  time_limit: {label: Time limit, 0: None, amount: "{amount} s", line: The time to declare an action. Running out is a pass.}
  amount: "{amount}"
  house: House Rules
  open: House rules…
  turn: Each Turn
  end: The End of the Game
  draw_change: {label: Cards drawn, line: "Usually 2 against the Servants, and 1 among rivals."}
  actions_per_turn: {label: Actions, line: "Usually 2. Each is an attack, a money transfer or a move."}
  free_transfers: {label: Free transfers, line: Usually 2. They come after the actions.}
  pass_reward: {label: Reward for passing, amount: "{amount} MB", line: "Usually 5 MB, for giving up a whole turn."}
  goal_change: {label: Groups needed to win, line: Usually 12. Your Illuminati's own goal stays as it is.}
  turn_limit: {label: Turns, line: Usually 8. You lose if you have not won by then.}
  pile_limit: {label: Cards that fill the pile, line: Usually 8. You lose when the Servants' pile is full.}
  grace_turns: {label: Turns before elimination, line: "Usually 3. After these, a seat with no Group is out."}
  basic_goal: {label: Groups needed to win, line: "Usually 12, 11 with four seats, 10 with more. Two seats need 12 at least."}
  hold_to_win: {label: Hold to win, line: "Every rival has a turn to stop you before you can claim. Later, the goal falls each turn."}
  round_limit: {label: Rounds at most, line: "After the last one, whoever is nearest that number of Groups wins."}
  goal_discounts: {label: Goals as discounts, line: "Goals of total Power do not win; they take 4 or 5 off the Groups needed."}
  weak_stoppers: {label: Weaker stoppers, line: "Paralyzes, Upheaval! and three New World Orders do less to stop a win."}
  five_steps: {label: Attacks in five steps, line: "A cancel comes at once or never, and later changes leave the base roll alone."}
  any_time: {label: Any time means any time, line: Cards for any time can also be paid for as your own turn starts.}
  simple_secrecy: {label: Simple secrecy, line: "Anybody may attack a Secret Group, which has +5 against ordinary Groups."}
  simple_immunity: {label: Simple immunity, line: "Immunity stops the tokens of the Groups that it names, and nothing else."}
  weekend: {label: After hours, line: "It is the weekend, or past five: Australia's Resistance counts four times."}
  stoppers: {label: Victory stoppers, line: "Fifteen expansion Plots, ten Paralyzes among them, join even without their sets."}
