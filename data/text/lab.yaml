# The commands `simulate` and `balance`, and the balance report.
progress_unit: " games"
written: Wrote {report}, with {summary} and {games} beside it.

simulate:
  wins:
    one: "{bot} won {wins} of 1 game"
    other: "{bot} won {wins:,} of {amount:,} games ({share:.1%})"
  unfinished: "{amount:,} reached the round limit"
  totals: "{mean_turns:.2f} turns a game; {decisions:,} decisions; {seconds} s"
  rivalry: "{attacks:.2f} attacks on rivals and {deals:.2f} deals a game"
  digest: digest {digest}

campaign:
  wins:
    one: "{bot} completed {wins} of 1 run"
    other: "{bot} completed {wins:,} of {amount:,} runs ({share:.1%})"
  leg: "stop {number}: won {wins:,} of {games:,}, in {mean_turns:.1f} turns a game"
  totals: "{mean_games:.2f} games and {mean_turns:.2f} turns a run; {decisions:,} decisions; {seconds} s"
  rewards: "Each game again with one more reward. Points of wins gained, and turns saved, with 95% intervals:"
  reward: "{name:<38} {games:>5} games  wins {won:<20} turns {turns}"
  interval: "{value} ({low} to {high})"

error:
  rewards: "--rewards: only campaign has rewards to measure"
  no_matplotlib: "balance draws its plots with matplotlib, which is not installed; in the project's folder, run: pip install \".[lab]\""
  no_such_character: there is no character "{name}"{hint}
  no_character: "{name} plays no character; use {names}"
  no_strength: "{name} is a character; give a strength too, as in {usual}:{name}"
  no_such_bot: there is no bot "{name}"{hint}
  use: "; use one of {names}"
  one_seat: "--players: {mode} has one seat"
  seats:
    one: "--bot: {mode} has one seat, so give one bot"
    other: "--bot: {mode} has {amount} seats, so give one bot or one for each"
  varied_twice: "--vary: {key} is set by another --vary, or by an --arm"
  too_many_arms: "--vary: that makes {amount:,} arms, and a report holds {most} at most"
  no_values: "--vary: {key} needs its values, as in {key}=A,B"
  in_arm: "the arm {arm}: {cause}"

method:
  games:
    one: One game an arm, on seed {first}. Intervals are 95%.
    other: "{amount:,} games an arm, on seeds {first} to {last}. Intervals are 95%."
  paired: Differences are from the first arm ({arm}), seed by seed.

subject:
  solo: the player
  seat: the first seat

measure:
  won:
    title: Games won by {subject}
    note: Among rivals a shared win counts, and a game cut off by the round limit is nobody's win.
  won_by_round_2:
    title: Won by {subject} in round 2
    note: The earliest win that the rules allow.
  won_by_round_3:
    title: Won by {subject} by round 3
    note: Wins in round 2 are among them.
  claimed_by_round_3:
    title: Claimed by {subject} by round 3
    note: It met a goal and said so, whether or not the others then stopped it.
  rounds:
    title: Rounds a game
    note: In a round each seat has one turn. A game that is cut off counts as long as it lasted.
  unfinished:
    title: Games cut off by the round limit
    note: The option round_limit sets it.
  one_turn:
    title: Games in which a seat had only one turn
    note: Or none.
  first_place:
    title: Games won by whoever moved first
    note: With shared phases, by the first seat.
  last_place:
    title: Games won by whoever moved last
    note: With shared phases, by the last seat.
  rival_attacks:
    title: Attacks on rivals in a game
    note: On a card that another seat controls. One that is called off or cancelled does not count.
  deals:
    title: Deals in a game
    note: Those that were accepted, gifts among them.
  promises_kept:
    title: Promises kept in a game
    note: One that lapses is neither kept nor broken.
  promises_broken:
    title: Promises broken in a game
    note: Of any seat.
  failed_claims:
    title: Claims stopped in a game
    note: Any seat's claims to have won that did not stand.
  early_groups:
    title: Groups held by {subject} after two rounds
    note: Without the Illuminati, at the first decision of round 3 or the end of a shorter game.
  early_blows:
    title: Blows to {subject} in two rounds
    note: The attacks of the Servants, or of the deck, that succeeded in rounds 1 and 2.
  threatened:
    title: Turns with a threat to {subject}, %
    note: Those of a game in which a cultist announced a move.
  wait:
    title: Wait between two actions
    note: The decisions that others make between two of a seat's own actions. Ending a turn, buying cards, linking, dealing and answering are not actions.
  handed_over_wait:
    title: Wait once a rival acts
    note: The same, leaving out the waits between actions that a seat takes in a row.
  longest_wait:
    title: Longest wait in a game
    note: Of any seat.
  decisions:
    title: Decisions a game
    note: All choices of all seats.

endings:
  title: How the games ended
  note: By the first winner's goal, or why nobody won. Where the Basic Goal is met too, it is the one counted.
ending:
  basic: Basic Goal
  discounted: Basic Goal at a discount
  special: Special Goal
  pile: Lost to the pile
  time: Lost on time
  limit: Round limit
  marathon: Top score
  survivor: Last one left
  last: Last one left

pace:
  title: When the games were won
  note: The games that somebody had won by the end of each round. Up to four arms show their intervals as bands.

sides:
  title: "Wins by side: {arm}"
  note: A side is a deck that a seat brought, or else its Illuminati. Each played other seeds, so these are not paired.

table:
  arm: Arm
  side: Side
  games: Games
  share: Share
  mean: Mean
  bounds: Interval
  points: Points
  difference: Difference
  endings: Endings
  goals: Won by
  interval: "{low} to {high}"
  too_few: too few games
  higher: higher
  lower: lower
  unclear: cannot tell
  count: "{name}: {amount:,}"

plot:
  share: Per cent of games
  mean: Mean
  points: Points from the first arm
  difference: Difference from the first arm
  round: Round

report:
  title: "Hidden Hand: the balance of {mode}"
  picture: "A plot: {title}"
