# An attack as a scene. Its titles and verdicts are with each table's own words.
party: {you: You, servants: The Servants, deck: The Deck, nobody: Uncontrolled, hand: From Hand}
total: TOTAL {total}. IT NEEDS
total_capped: TOTAL {total}, BUT 11+ FAILS
total_only: TOTAL {total}
or_less: or less
hopeless: No chance
defence: "{odds} if {who} opposes it"
tokens_and_plot: "{cost} +"
colour_warns: A yellow or red rim warns of that lower chance.
key:
  likely: Likely
  risky: Risky
  unlikely: Unlikely
  defended: "The rim: your chance if it is defended"
  tip: "The colours of the odds: green from {least_likely}%, yellow from {least_risky}%, and red below that. On a rival's Group, the figure is your chance if nobody defends it, and the colour of its rim is your chance against a defence."
slack:
  counted: It spends {amount} Slack, which sets your Slack goal back by {groups} {groups:Group|Groups}.
  spare: It spends {amount} Slack, which your goal can spare.
with_aid: This chance and price use aid from {cards}.
if_cancelled: "{odds} if {card} {card:is|are} cancelled"
kind: {destroy: Destroy, neutralize: Neutralize}
free: free
rolled: Rolled {roll}
die: {servants: The Servants Choose a Victim, cultist: "{cultist} Rolls", card: A Roll of the Dice}
unchangeable: No Special can change this roll.
destroys: "{amount} or less destroys it"
peek: {label: See table, tip: Fold the attack away to look at the cards under it.}
return: {label: See attack, tip: Bring the attack back.}
stakes:
  control: {one: "Would take {card}", many: "Would take {groups} Groups"}
  neutralize: {one: "Would set {card} loose", many: "Would set {groups} Groups loose"}
  destroy: &destroy {one: "Would destroy {card}", many: "Would destroy {card} and cut off {puppets} more"}
  assassination: *destroy
  disaster: {one: "Would devastate {card}", many: "Would devastate {card} and cut off {puppets} more"}
  grave_disaster: {one: "Would devastate or destroy {card}", many: "Would devastate or destroy {card} and cut off {puppets} more"}
  hostile: {one: "You would lose {card}", two: "You would lose {cards}", many: "You would lose {card} and {puppets} more Groups"}
wins: {own: You would meet your goal, hostile: The game would be lost, rivals: "{attacker} would win"}
holds:
  own: You would win as your next turn comes
  rivals: "{attacker} would win as their next turn comes"
stops: {own: You would miss your goal, rivals: "{defender} would no longer win"}
# The line under the verdict.
moment:
  winning: {own: Your goal is met., hostile: That was the last blow., rivals: "That meets a goal for {attacker}."}
  win_stopped: {own: Your goal slips away., rivals: "{defender} is dragged back from the brink of victory."}
  win_denied: {own: "It is {roll:a}, and your goal must wait.", hostile: "It is {roll:a}, and you live to plot again.", rivals: "It is {roll:a}, and {attacker} is denied the goal."}
  long_shot: "It is {roll:a}, on a chance of {odds}. Just as planned."
  branch: "{card} and the whole branch: {groups} Groups at a stroke."
  destroyed: "{card} never existed."
  just_enough: "It is {roll:a}, with nothing to spare."
  success: Rolled {roll}, needing {needed} or less.
  fumble: "Rolled {roll}. An 11 or a 12 always fails, however good the plan."
  narrow_miss: Rolled {roll}, needing {needed}. One pip too many.
  hopeless: No roll could have succeeded.
  failure: Rolled {roll}, needing {needed} or less.
stamp:
  winning: Decisive
  win_stopped: Win Stopped
  win_denied: Denied
  long_shot: Long Shot
  branch: "{groups} Groups"
  destroyed: Erased
  just_enough: By a Hair
  fumble: Botched
  narrow_miss: So Close
  hopeless: Hopeless
