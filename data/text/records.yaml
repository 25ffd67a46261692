title: Your Permanent Record
earned: Achievements ({amount} of {all})
earned_on: Earned on {date}
not_earned: Not earned yet
new: "Achievement “{name}”: {how}"
practice: practice
was_practice: Practice game
no_practice: Practice games are left out.
no_games: The file is empty. Finish a game, and somebody will open one on you.
not_saved: "Your record could not be written. It holds until you quit, and the next result tries again.\n\n{problem}"
never: none yet
won: "{wins} of {games} won"
figure: {games: Games, wins: Wins, share: Won, streak: Most wins in a row, fastest: Fewest turns to win}
by: {illuminati: By Illuminati, difficulty: By difficulty}
difficulty:
  written: As written
  easy: Easy
  normal: Normal
  hard: Hard
  casual: Against Interns
  greedy: Against Agents
  schemer: Against Schemers
  search: Against Masterminds
  daily: Daily deal
  other: Your own table
view: {medals: Medals, scores: Best Scores, statistics: Statistics}
ending: {won: "Won in turn {turn}", lost: "Lost in turn {turn}"}
rank:
  number: Rank {rank}
  title: "Rank {rank}: {name}"
  in_full: "{title}. {rule}"
  written: The game just as its designer wrote it.
  and_before: {one: "{rule} The rule of rank 1 holds too.", other: "{rule} The {amount} rules before it hold too."}
  altered: "{rank}, with changes of your own. It wins no medal."
  all: All the Rules…
  in_force: "See All {amount} Rules…"
  ladder: The Ladder
  note: Each rank adds its rule to those before. The lit ones are in force.
  next: On to Rank {rank}
medal:
  gold: Gold
  silver: Silver
  note: "{amount} of {all} medals. A silver tick is for a win, and a gold cup for a win that beats par by 200."
score:
  total: Score
  par: Par {par}
  par_tip: What the Agent bot scores on the same deal.
  above: Beaten by {points}
  below: Missed by {points}
  level: Made exactly
  with_gold: "{verdict} · {prize}: Gold"
  with_silver: "{prize}: Silver · Gold needs {gold}"
  none: No score is on file. Finish a game at any rank, or a daily deal.
  column: {score: Score, par: Par, illuminati: Illuminati, difficulty: Game, ending: Result, date: Date}
  reason:
    win: Victory
    rank: Rank {amount}
    spare_turns: "{amount} spare {amount:turn|turns}"
    power: "{amount} Power"
    money: "{amount} MB"
    tokens: "{amount} {amount:token|tokens}"
    long_shots: "{amount} long {amount:shot|shots}"
    hints: "{amount} {amount:hint|hints}"
daily:
  title: The Daily Deal, {date}
  note: "Everybody gets the same two deals, and your first finished game of each goes on the calendar.\nPar is what the Agent bot scores on the deal. Win and beat it by {margin} for gold."
  terms: "{turns} turns · Par {par}"
  resume: Continue
  play: Play
  again: Play It Again
  unplayed: Not played yet
  scored: "{ending}, with {score}"
  twist: "Twist: {name}"
  no_twist: No twist
  not_yet: Those deals have not been decided for you yet.
  streak: {one: 1 day in a row, other: "{amount} days in a row"}
  no_streak: Finish today's deal to start a streak.
  date: "{day} {month} {year}"
  month: "{month} {year}"
  weekdays: {1: Mon, 2: Tue, 3: Wed, 4: Thu, 5: Fri, 6: Sat, 7: Sun}
  months: {1: January, 2: February, 3: March, 4: April, 5: May, 6: June, 7: July, 8: August, 9: September, 10: October, 11: November, 12: December}
code:
  button: Enter a Deal Code…
  show: Deal Code
  title: Deal Code
  note: A code deals the same game with the same options. Type or paste one; any game's menu has its own.
  agree: Deal
  tip: Copy a short code that deals this game again, with its options.
  none: A written position, or a deal from your own pack or deck, has no code.
  copied: "{code}\n\nIt is on the clipboard. Whoever enters it under Daily Deal gets this same game."
  not_copied: "{code}\n\nThe clipboard is busy, so write it down or try again. Whoever enters it under Daily Deal gets this same game."
achievement:
  first_day: {name: First Day at the Office, how: "Finish a game, won or lost."}
  first_win: {name: World Domination (Provisional), how: Win a game.}
  graduate: {name: Fully Indoctrinated, how: Finish all eight lessons.}
  puzzler: {name: It All Makes Sense Now, how: Solve all twelve puzzles.}
  subscriber: {name: Regular Subscriber, how: Finish a daily deal on three different days.}
  turncoat: {name: Flexible Loyalties, how: Win as six different Illuminati.}
  portfolio: {name: Diversified Portfolio, how: Win each of the four games.}
  pension: {name: Pension Vested, how: Finish a hundred games.}
  long_shot: {name: Against Advice, how: Succeed in an attack that needs 5 or less.}
  snake_eyes: {name: The Eyes Have It, how: Roll two ones in an attack.}
  sure_thing: {name: Mistakes Were Made, how: Fail an attack with a total of 10 or more.}
  hat_trick: {name: Busy Quarter, how: Take over three Groups by attacks in one turn.}
  deniability: {name: Plausible Deniability, how: End a game with a Group four links from your Illuminati.}
  compass: {name: Fingers in Every Pie, how: End a game with a Group on all four arrows of your Illuminati.}
  big_spender: {name: Discretionary Budget, how: Put 15 MB or more behind one attack.}
  stonewall: {name: No Comment, how: See three rolls against your Groups fail in one game.}
  wrecker: {name: Restructuring, how: Destroy or neutralize three Groups in one game.}
  so_close: {name: Recount Demanded, how: Lose a solo game one point short of a goal.}
  handshake: {name: Memorandum of Understanding, how: Strike a deal.}
  schemer: {name: Wheels Within Wheels, how: "Use eight Plots, abilities or Specials in one game."}
  spoiler: {name: Not So Fast, how: See a bot's claim to the world fail.}
  untouched: {name: Clean Audit, how: Win without an attack on your Groups succeeding.}
  comeback: {name: Too Big to Fail, how: Win after two attacks on your Groups have succeeded.}
  photo_finish: {name: Filed at the Deadline, how: Win a solo game in its last turn.}
  hard_way: {name: Through Proper Channels, how: "Win a solo game at rank 8 or higher, or with difficulty=hard."}
  outwitted: {name: Who Minds the Mastermind?, how: Win against a Mastermind bot.}
