length:
  short: Short
  usual: Usual
  long: Long
  measure: about {rounds} {rounds:round|rounds}, {minutes} minutes
  tip: "{rules}\nThe rounds are from bots' games. The minutes are an estimate for the people and bots at this table."
  classic:
    short: Four Groups fewer to win, and six rounds at most.
    usual: The rules as written.
    long: Three Groups more to win, and the numbers in the Illuminati's own goals are a quarter higher.
  inwo:
    short: Fewer Groups needed, a win counts at once, and the rounds are limited.
    usual: Whole turns, and a goal must be held until your next turn, so that your rivals can gang up.
    long: The usual game, with more Groups needed, and the rounds are limited.
strength:
  strong: "Strong: it wins {share:.0%} of games among four Schemers."
  weak: "Weak: it wins {share:.0%} of games among four Schemers."
  all_strong: "Strong among four Schemers: {names}."
  all_weak: "Weak among four Schemers: {names}."
  named: "{name} ({share:.0%})"
score:
  title: The Evening's Score
  after: After {amount} {amount:game|games}
  button: Score after {amount} {amount:game|games}…
  tip: Everybody's points, and the way to start a new evening.
  rule: A win is worth {win} points. With three seats or more, the runner-up has {second}.
  record: "{wins} {wins:win|wins} in {games} {games:game|games}"
  points: "{amount} {amount:point|points}"
  gained: "+{amount}"
  line: "{who}: {amount} {amount:point|points}"
  line_with_gain: "{who}: {amount} {amount:point|points} (+{gained})"
  new: New Evening
  new_tip: Wipes the score. The players keep their seats.
  next: Next Game
  not_saved: "The evening's players and score could not be saved: {problem}"
file:
  seats: a table has {least} to {most} seats
  name: a name must be visible text of at most {most} characters
  twice: two seats have this name
  unknown: this version of the game has no such {field}
introduction:
  title: At the Table
  plays: "{who} leads"
  greeting: “{words}”
  no_power: No special ability.
  secret_goal: "Goal: a secret. Its player picks one of the Illuminati's goals, and tells nobody."
  no_goal: No goal of its own.
  goal_cards: No goal of its own, but it may hold Goal cards in secret.
  classic: Anybody wins by controlling {groups} {groups:Group|Groups}, or by their own goal.
  marathon: Nobody has a goal. Once every Group is taken, the highest score wins.
  inwo: Anybody wins by controlling {groups} {groups:Group|Groups}, by their own goal, or by a Goal card.
  held: Anybody wins by controlling {groups} {groups:Group|Groups}, by their own goal, or by a Goal card, if that still holds as their next turn comes. From round 3 or 4, it takes fewer Groups each turn.
  next: Next
  skip: Skip
  # Patterns that turn a card's words to its owner into words about them, in this order.
  pronouns:
    object: {find: '\b(against|attack|on|to|for|from|by) you\b(?! (make|control))', put: '\1 them'}
    subject: {find: '\byou\b', put: they}
    opening_subject: {find: '\bYou\b', put: They}
    possessive: {find: '\byour(s?)\b', put: 'their\1'}
    opening_possessive: {find: '\bYour\b', put: Their}
  play: Play
limit:
  classic: "If nobody has won after round {round}, the most points win: each card scores its Power, plus one."
  inwo: If nobody has won after round {round}, whoever is nearest to that many Groups wins.
  title: The Last Round
  begins: "The last round begins. If nobody meets a goal, the leader wins: {standings}."
