# The words of the page that phones show.
page:
  close: Close
  you: You
  out: Out of the game
  has_the_turn: Has the turn
  links: Linked to it
  goals: Your goals
  empty_hand: You hold no cards.
  structure: "Power structure: {name}"
  board_of: "{name}'s board"
  under: "Under {card}."
  open_arrows: {one: "1 open arrow.", other: "{amount} open arrows."}
  lit: "{amount} to choose from"
  zoom: Larger cards
  needs: "{amount} or less"
  rolled: "The dice show {amount}"
  paused: Paused on the big screen
  watch: Watch the table
  reveal: Tap to see the result here
  seed: "Seed {seed}"
  evening: The Evening's Score
  seconds: "{amount} s"
  your_go: "Your go! {title}"
  reconnecting: The table is out of reach. Trying again…
  not_sent: That was not sent. Try again once the table is back.
  settings: Settings
  introductions: At the table
  panes: {table: Table, hand: Hand, news: News, duel: The attack, ask: Your move, tabs: Views}
  switches:
    pass_unless_i_can_answer:
      name: Pass unless I can answer
      note: When anybody may step in, you pass as the clock runs out. Nobody is told of this.
    talk:
      name: Table talk
      note: What the bots say. Offers and promises show either way.
    sound:
      name: Sound
      note: A chime when it is your go. It never gives away that you could step in.
    vibration:
      name: Vibration
      note: At the same moments, on phones that allow it.
  door:
    key: Room key
    name: Your name
    join: Join
    seated: {title: You have a seat, note: The game starts on the big screen.}
    away: {title: The game goes on, note: Your seat is being played without this phone. The host can hand it back.}
    kinds: {phone: Ready, absent: Away, screen: At the screen, bot: Bot}
    free: Free seat
    no_table: No table answered. Check the key, and that you are on the same network.
    here: Play here
    closed: The room has closed.
    saved: {title: The game is saved, note: Your seat is kept. This page rejoins when the host continues the game.}
    next_key: For another game, type the key on the big screen.
    next_room: Join another
# The dock, where a question is answered.
ask:
  shelves: {targets: Targets, hand: In hand, cards: Cards, seats: Players, more: More}
  aim: "{what}: pick one"
  other_lead: Other lead
  with_this_bid: With this bid
  best: Best
  under: "Under {card}"
  previous_space: Previous space
  next_space: Next space
  amount: Amount
  less: One less
  more: One more
  of: "of {most}"
  in_deal: In the deal
  back: Back
  roll: Roll
  attack: Attack
  by_hand: Choose what to spend
  at_a_cost: "{odds} at a cost"
  place: Place here
  confirm: Confirm
  undo: Undo
  think: Think
  break_in: Break in
  break_in_note: Stops the game when you may next play a card or deal out of turn.
  breaking_in_note: The game will stop as soon as you may act. Tap again to let it run.
