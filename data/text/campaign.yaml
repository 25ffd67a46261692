# The campaign's screens. Alternatives are numbered from 1, with no gaps.
not_saved: "That could not be saved, so it has not happened.\n\n{problem}"
to_map: Back to the Map
begin:
  title: A New Conspiracy
  plan: The Plan
  brief:
    route: Follow the red string through {legs} short games against the Servants, to Cthulhu itself. Your goals grow as you go.
    rewards: Each stop has a twist and a cultist. Each win brings a Group, a perk or a Special that stays with you.
    end: Lose {losses} games and it is over. Won or lost, a run can unlock new cards.
  random: Let the run decide who you are. You will be told on a need-to-know basis.
  runs: {one: "1 run, {won} won", other: "{amount} runs, {won} won"}
  unlocked: "Secrets unlocked: {amount} of {most}"
  best: "Best score: {score}"
  last: Last Run
  cards: "Cards: {name}"
code:
  title: Run Code
  enter: Enter a Code…
  note: A code begins the same run, with the same map and Illuminati. Type or paste one.
  agree: Begin
  tip: Copy a short code that begins this run again.
  copied: "{code}\n\nIt is on the clipboard. Whoever enters it under Campaign gets this same run."
  not_copied: "{code}\n\nThe clipboard is busy, so write it down or try again. Whoever enters it under Campaign gets this same run."
map:
  heading:
    route: "Stop {leg} of {legs}: choose your way"
    last: "Stop {leg} of {legs}: the stars are right"
    game: "Stop {leg} of {legs}: a game is in progress"
    reward: "Stop {leg} of {legs}: won"
    won: The world is yours
    lost: The trail ends here
    abandoned: The trail has gone cold
  lives: {one: Last life, other: "{amount} lives"}
  lives_tip: Each lost game costs a life, and brings no reward. The run goes on while you have one.
  advice:
    title: Follow the String
    text: |-
      Pick a lit photograph to see its twist and its cultist. Pick any other to plan ahead.
      The more skulls it has, the harder the game and the better the prize.
      You can go only where the string leads, and never back.
  go: Play This Stop
  again: Try Again
  no_road: First pick one of the lit photographs.
  resume: Resume the Game
  reward: Choose Your Reward
  closing: Read the Front Page
stop:
  turns: You have {turns} turns.
  aim: "To win, {goals}."
  threat: You lose if the Servants' pile reaches {pile}.
  stronger: The Servants have +{bonus} strength. You lose if their pile reaches {pile}.
  actions: You take {amount} actions a turn.
  skim: The cult keeps {amount}% of your Income.
  pool: "{amount} Groups start uncontrolled."
  best: The Servants always make their best attack.
  costs_turn: Each successful attack by the Servants costs you a turn.
  cult_moves: "{amount} cultists move each turn."
  zeal: The cultists ask for {amount} MB more, and their rolls are {amount} easier.
  small: "Prize: one reward. Its Group has Power {power} at most."
  picks: {one: "Prize: one reward.", other: "Prize: {amount} rewards."}
  last: "Prize: the world."
held: {illuminati: You, group: Groups, perk: Perks, special: Specials, none: None yet}
menu:
  title: The Run
  resume: Back to the Map
  saved: The run is saved after each of your decisions.
abandon:
  ask: Abandon the Run…
  title: Abandon the Run?
  message: It ends here, and goes on your record as lost. This cannot be undone.
  agree: Abandon
stranded:
  title: This Run's Cards Have Changed
  message: "{cause}\n\nPut its pack back as it was to go on, or abandon the run."
reward:
  title: {one: Choose Your Reward, other: "Choose the First of {amount} Rewards"}
  look: See the Map
  group: {about: "It stays, but winning takes 1 Group more", take: Recruit This Group}
  perk: {about: A perk for the rest of the run, take: Take This Perk}
  special: {about: A Special in your hand in each game, take: Pocket This Special}
# The front page of a stop on the way.
local:
  won:
    title: "{place} Falls"
    subhead: Rest of world unaffected, for now
    opening: "{place} has changed hands. Neighbours describe the new owners as quiet."
    caption: "Pictured: a local residents’ association."
  lost:
    title: "{place} Holds Out"
    subhead: Cult keeps its parking space
    opening: "{place} stays with the cult, which thanks all who were given."
    caption: "Pictured: a small local difficulty."
loss:
  cause: {time: Your turns ran out before you met a goal, pile: The Servants filled their pile}
  onward: "{cause}. With {amount} {amount:life|lives} left, the run goes on."
  again: "{cause}. With {amount} {amount:life|lives} left, you can try again."
  over: "{cause}. That was your last life."
finale:
  won:
    title: "{card} Sinks Without Trace"
    subhead: Oldest power on Earth outmanoeuvred by the second oldest
    opening: "{card} rose to claim the world, was shown the deeds, and has gone back to bed."
  lost:
    title: "{card} Wakes"
    subhead: Sea now in charge; this is our last edition with corners
    opening: "{card} rose, read your plan, and ate it with the people who were holding it."
unlocked:
  show: See What You Unlocked
  title: Declassified
  note: From now on these can turn up in your runs. Pick one to read it.
page:
  again: New Run
  facts: Run code {code}
  unlocked: {one: 1 new card unlocked for your next run, other: "{amount} new cards unlocked for your next run"}
  spoils: "Also implicated: {cards}."
  caption:
    1: "The trail, as pieced together by a reader who has since moved house."
    2: "The route, from the back of a menu."
    3: "Our artist's impression. Our artist is missing."
    4: "Not to scale, on legal advice."
    5: "The itinerary, recovered from a shredder."
    6: "Copied from a wall that the landlord wants repainted."
    7: "The journey, according to the expense claims."
    8: "Any resemblance to a pentagram is being looked into."
    9: "Drawn from memory, shortly before it was wiped."
    10: "Cut out and keep, then eat."
  cult: The cult
  score:
    first: "Score {score}: the one to beat"
    record: "Score {score}: a new best, up from {best}"
    short: "Score {score}; your best is {best}"
  yet_to_win: "Still to complete a run: {names}"
  all_won: Every Illuminati has completed a run
  tally: {score: Score, wins: Games won, defeats: Games lost, turns: Turns played, groups: Groups held}
  verdict: {goal: "Won in turn {turn}", pile: "Overrun in turn {turn}", time: Out of time}
  story:
    never_began:
      1: "{illuminati} looked at the map, and went home."
      2: "{illuminati} could not find anywhere to park."
      3: "{illuminati} spent the whole budget on string."
      4: "{illuminati} agreed on everything but a date."
      5: "{illuminati} kept the plan secret, even from the planners."
      6: "{illuminati} stayed in for a parcel."
      7: "{illuminati} got as far as ordering the robes."
      8: "{illuminati} took one look at the weather."
      9: "{illuminati} forgot the password, and then the hint."
      10: "{illuminati} decided that the world was not worth the upkeep."
    began:
      1: "The trail of {illuminati} begins, innocently enough, at {place}."
      2: "The first receipt signed by {illuminati} comes from {place}."
      3: "Nobody noticed {illuminati} at {place}, which was the idea."
      4: "It began when {illuminati} booked a back room at {place}."
      5: "Historians will deny that {illuminati} started at {place}."
    boldest:
      1: "{place} fell in spite of {twists}."
      2: "Not even {twists} could save {place}."
      3: "{place} had put its faith in {twists}."
      4: "At {place}, {twists} was claimed as an expense."
      5: "{twists} delayed the fall of {place} until after lunch."
    closest:
      1: "At {place} it came down to the very last turn."
      2: "{place} was taken as the chairs were being stacked."
      3: "The ink was still wet when time ran out at {place}."
      4: "One turn fewer at {place}, and this would be an obituary."
      5: "{place} was won with the getaway car already moving."
    close:
      1: "The closest call, {place}, left {margin} to spare."
      2: "Even {place} was over with {margin} in hand."
      3: "The worst scare was {place}, settled {margin} early."
      4: "At {place} the margin shrank to {margin}, and somebody perspired."
      5: "Nowhere held out like {place}, which fell {margin} ahead of schedule."
    margin: {one: a turn, other: "{amount} turns"}
    won:
      1: "It ends at {place}, where Cthulhu has been asked to go back to sleep, and has signed."
      2: "It ends at {place}, where Cthulhu now reports to a regional manager."
      3: "It ends at {place}, with a pillow and a non-disclosure agreement."
    lost:
      1: "It ends at {place}, in a damp patch."
      2: "At {place} police found only shoes."
      3: "The last word from {place} had no vowels in it."
      4: "Flowers may be left at {place}, from a distance."
    abandoned:
      1: "After {place} the string simply stops."
      2: "Since {place}, calls have gone to the answering machine."
      3: "A coat left at {place} has not been claimed."
      4: "The minutes taken after {place} are all doodles."
      5: "Somebody went out for milk after {place}."
  title:
    won:
      1: Cthulhu Outvoted
      2: Stars Wrong After All
      3: Old One Takes Early Retirement
      4: World Saved for Later Use
      5: Apocalypse Lost in Committee
      6: Elder God Bought Out
      7: Doom Postponed Indefinitely
      8: Sunken City Rezoned
      9: Tentacles Tied in Red Tape
      10: Greater Evil Concedes
    lost:
      1: Conspiracy Unravels
      2: String Runs Out
      3: Hidden Hand Bitten
      4: Cabal Calls It a Day
      5: Stars Right, Plans Wrong
      6: Puppets Seek New Master
      7: Plot Lost
      8: Inner Circle Goes Pear-Shaped
      9: Cult Takes All
      10: Secret Rulers Overruled
    abandoned:
      1: Plotters Fail to Turn Up
      2: Conspiracy Shelved
      3: Mastermind Has Other Plans
      4: Lair to Let
      5: Cabal Lacks Quorum
      6: Shredders Heard All Night
      7: World Left Undominated
      8: Scheme Dies of Natural Causes
      9: Pins Returned to Box
      10: Nobody Was Ever Here
  subhead:
    won:
      1: Humanity to be enslaved by the usual people, relieved markets hear
      2: Sea level returns to a figure agreed in advance
      3: Nobody thanked, at their own request
      4: Madness to continue at normal levels
      5: Cultists offered retraining in customer service
      6: Victory parade to be held in secret
      7: It was all connected, admits man with corkboard
      8: Geometry expected to be Euclidean by Monday
      9: New management identical to old, but drier
      10: That which can eternal lie is told to get on with it
    lost:
      1: Survivors already meeting in a smaller room
      2: Lessons will be learned, then classified
      3: Inquiry blames dice
      4: Readers advised to move inland
      5: It was a rehearsal, insists voice from cupboard
      6: Robes to be worn from Thursday
      7: Corkboard sold with the fittings
      8: Next time will be different, say all the same people
      9: Chanting now audible from the ring road
      10: Secret handshake available, one careful owner
    abandoned:
      1: Cult left waiting with sandwiches
      2: Minutes of last meeting eaten
      3: Retreat described as a very long flanking move
      4: Henchmen learn of it from this newspaper
      5: Forwarding address is a lake
      6: Deposit on volcano not refundable
      7: Cat found stroking itself in swivel chair
      8: Masterplan turns up in charity shop
      9: Sleeper agents told to lie in
      10: All part of the plan, says note on door
  headline:
    goal:
      1: "{place} under new management"
      2: "{cultist} leaves {place} by the kitchens"
      3: "Nothing happened at {place}, and it went very well"
      4: "{cultist} blames {place} on the stars"
      5: "{place} changes hands; hands not seen"
      6: "Locks changed at {place}; {cultist} not told"
      7: "{place} votes as instructed"
      8: "{cultist} asks for recount at {place}"
      9: "All quiet at {place}, by order"
      10: "{place} welcomes owners it has never met"
      11: "{cultist} hands in robe at {place}"
      12: "{place} denies having been bought, shows receipt"
      13: "Chanting at {place} replaced by hold music"
      14: "{cultist} barred from {place} for life, or longer"
    pile:
      1: "{cultist} eats {place}"
      2: "{place} now mostly tentacle"
      3: "{cultist} thanks {place} for its sacrifice"
      4: "{place} closed for chanting"
      5: "{place} removed from maps, then from ground"
      6: "{cultist} reports record turnout at {place}"
      7: "Tide comes in at {place}, stays"
      8: "{place} twinned with the abyss"
    time:
      1: "{cultist} runs down the clock at {place}"
      2: "Plotters still plotting as {place} shuts"
      3: "Coup at {place} misses last bus"
      4: "{place} was nearly ours, say sources"
      5: "Takeover of {place} still in the post"
      6: "{cultist} filibusters at {place}"
      7: "Caretaker asks cabal to leave {place}"
      8: "Deadline passes at {place}; so does {cultist}, waving"
