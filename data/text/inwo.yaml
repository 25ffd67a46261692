# The phrases from which the rules text of INWO's cards is produced.
needs_rival:
  plot: Needs a rival, so it has no use in solitaire but to be traded for a token.
  resource: Needs a rival, so it has no use in solitaire.
largest_only: Only the larger of its bonuses counts.
from_turn: " from turn {amount} on"
idle: "{text} (No use in solitaire.)"
link: May be linked to {cards}.
one_per:
  player: One copy in play for each player.
  group: One copy for each Group.
  table: One copy in play in all.
while_unlinked: while it is not linked, {text}
unlinked: while it is not linked
while_held: while in your hand, {text}
drawback: "drawback: {text}"
stat: {power: Power, global: Global Power, resistance: Resistance}
side: {aid: aid, oppose: oppose, either: aid or oppose}
deck: {plots: Plot deck, groups: Group deck, either: either deck}
draws:
  plots: {one: 1 Plot, other: "{amount} Plots"}
  groups: {one: 1 Group card, other: "{amount} Group cards"}
  either: {one: 1 card from either deck, other: "{amount} cards from either deck"}

# Selectors.
anyone: {a: any Group, all: all Groups, each: Group, some: any Groups}
non: non-{trait}
own_illuminati: your Illuminati
if_it_is: "{phrase} (if {sort})"
tag: {Computing: computer, Makeover: stat- or alignment-changing, Male: male, Privilege: Privilege, Spying: spying, State: US state}
named:
  your: your {name}
  defending: "{name} that the target's owner has"
pointer:
  self: this card
  master: its master
  overseer: its master
  linked: the linked Group
  chosen: that card
  leader: the leader
  target: the target
before:
  other: other
  hostile: opposing
  controlled: controlled
  devastated: Devastated
  destructible: destructible
  killed: killed
  revivable: destroyed
  copy: duplicate
after:
  named: of that alignment
  kindred: that shares an alignment with it
  unopposed: that is not opposed to it
  acting: that is acting
  bystander: outside the attack
  tokenless: with no token left
  unkilled: that was not killed
  acted: that has acted this turn
power:
  least: of Power {least} or more
  exact: at Power {least}
  range: of Power {least} to {most}
noun:
  Group: {single: Group, many: Groups}
  Illuminati: {single: Illuminati, many: Illuminati}
  Resource: {single: Resource, many: Resources}
  Plot: {single: Plot, many: Plots}
  Organization: {single: Organization, many: Organizations}
  Place: {single: Place, many: Places}
  Personality: {single: Personality, many: Personalities}
  Artifact: {single: Artifact, many: Artifacts}
  Gadget: {single: Gadget, many: Gadgets}
  Disaster: {single: Disaster, many: Disasters}
  Assassination: {single: Assassination, many: Assassinations}
  Goal: {single: Goal, many: Goals}
  NWO: {single: New World Order, many: New World Orders}
  Nation: {single: Nation, many: Nations}
  card: {single: card, many: cards}
  puppet: {single: puppet, many: puppets}
owner:
  your: {a: "{a} {body} of yours", all: "your {body}", each: "{body} of yours"}
  its: {a: "{a} {body} of its own", all: "its {body}", each: "{body} that it has"}
  any: {a: "{a} {body}", all: "{body}", each: "{body}"}

# Attacks.
attacks:
  ordinary: {a: an attack, all: attacks}
  control: {a: an attack to control, all: attacks to control}
  destroy: {a: an attack to destroy, all: attacks to destroy}
  disaster: {a: a Disaster, all: Disasters}
  assassination: {a: an Assassination, all: Assassinations}
  instant: {a: an Instant attack, all: Instant attacks}
  every_destroy: {a: any kind of attack to destroy, all: attacks of any kind to destroy}
  verb: to destroy
  every: {a: any kind of attack, all: attacks of any kind}
situation:
  target: " on {cards}"
  target_object: " {cards}"
  master: " on a puppet of {cards}"
  master_object: " a puppet of {cards}"
  between: " by or on {cards}"
  leader: ", if {cards} leads"
  leader_card: ", if {cards} leads"
  attacker: ", if {cards} leads or aids"
  attacker_card: ", if by {cards}"
  defender: ", if {cards} opposes"
  defender_card: ", if {cards} opposes"
  unless: ", unless {cards} takes part"
  unless_card: ", except with {cards}"
only_in: ", in {attacks}"
strike: {disaster: Instant Disaster, slow: "Disaster, not Instant,", assassination: Assassination, instant: Instant attack}
strikes: strikes {cards}

# Plays.
subject: {plot: a Plot, group: a Group}
when:
  any: at any time
  calm: outside attacks
  turn: in your turn
  action: before or in an attack
  attack: in {attack}
  response: in answer to an action
  start: as your turn starts
  draw: as you draw
  end: as your turn ends
  announced: as {subject} is played
  rolled: after any roll
  rolled_own: after your own roll
  rolled_hostile: after a winning roll in an attack that is not yours
  rolled_failing: after a failing roll in {attack}
  rolled_succeeding: after a winning roll in {attack}
  entered: as {subject} comes into play
  joined: as {subject} joins an attack or is its target
  captured: after you capture {subject}
  kill: when you destroy {subject}
  succeeded: on the success of {attack}
  failed: on the failure of {attack}
  fumbled: on a roll of 11 or 12 in {attack}
  attacked: after an attack on {subject}
  repelled: when an attack on {subject} fails
  destroyed: as {subject} is destroyed
  devastated: as a Disaster Devastates {subject}
  relief: as {subject} gives Relief
  spent: as {subject} that you played is used up
  lost: as {subject} is destroyed or discarded
  rival_turn: as a rival's turn starts
  rival_draw: as a rival draws
  rival_discard: as a rival discards a Plot
  rival_failure: as a rival discards a Group that they failed to control
  rival_takeover: as a rival takes over a Group automatically
  takeover: after your automatic takeover
  deal: as you make a binding deal
aimed_at: " on {cards}"
limit: {attack: ", once an attack", turn: ", once a turn", game: ", once a game"}
pick: pick {cards}
among:
  hand: " in your hand (a Target counts)"
  play_hand: " in play or in your hand (a Target counts)"
  plots: " in hand"
  pile: " among the destroyed"
  table: " in play"
within: ", or several with {amount} Power at most in all"
partner: " and {cards}"
lasts:
  action: ", for one action this turn"
  next_action: ", for its next action"
  turn: ", for this turn"
  next_turn: ", until your next turn"
  linked: ", for good"
  switched: ", until you switch this off"
roll:
  plain: {one: "roll a die, which {text}", other: "roll two dice, which {text}"}
  test: {one: "roll a die; {most} or less {text}", other: "roll two dice; {most} or less {text}"}
  count: the number of {cards}
  otherwise: ", and a higher roll {text}"
cost:
  all: " Cost: {cost}."
  or: "; or "
  plus: ", plus "
  own_action: its action
  action: an action of {one}
  power: actions of {who} with {amount} Power in all
  resistance: actions of {who} with as much Power as it has Resistance
  doubled: " (twice that if it is {trait})"
  outbid: actions with more Power in all than it has
  all_tokens: every token on {one}, at least one
  plot: {one: a Plot from your hand, other: "{amount} Plots from your hand"}
  top_plot: {one: the top card of the Plot deck, other: "the top {amount} cards of the Plot deck"}
  top_group: {one: the top card of the Group deck, other: "the top {amount} cards of the Group deck"}
  group_card: {one: a Group card from your hand, other: "{amount} Group cards from your hand"}
  itself: this card

# Effects. A key with a further word, such as defence_like, is used when the entry has that feature.
per: " for each {cards}"
use:
  action: ""
  attacking: " on the attack"
  opposing: " when opposing"
  defence: " in defence"
  relief: " for Relief"
waives: ", with no penalty for {traits}"
further: ", on top of any other bonus"
provided: ", while {cards} is in play"
effect:
  add: gives {who} {signed} {stats}
  add_further: gives {who} a further {signed} {stats}
  set: sets the {stats} of {who} to {amount}
  set_rolled: sets the {stats} of {who} to the roll {signed}
  raise: raises the {stats} of {who} to {amount}
  raise_like: raises the {stats} of {who} to that of {like}
  multiply: multiplies the {stats} of {who} by {amount}
  go_global: makes the Global Power of {who} equal its Power
  gain: makes {who} {traits}
  lose: makes {who} no longer {traits}
  read_as: "{who} count as {traits} instead, except for Goals"
  realign: adds, removes or reverses one alignment of {who}
  flip: reverses one alignment of {who}
  name_alignment: name an alignment
  pose: "{who} may count as {either} when it leads or aids"
  pose_own: "{who} may borrow its alignments to lead or aid"
  add_arrow: gives {who} one more arrow, up to three
  all_arrows: gives {who}, if it has one or two arrows, all three
  seal_arrows: "{who} can gain no new puppet"
  silence: "{who} lose their abilities"
  attack_bonus: "{signed} to your {attacks}"
  attack_bonus_here: "{signed} to the attack"
  defence: "{signed} defence against {attacks}"
  defence_here: "{signed} defence"
  defence_like: adds the Power of {like}, with no token, to the defence against {attacks}
  defence_negative: +{amount} to {attacks}
  strike_power: Power {amount} on {target}
  weigh_matching: a leader's matching alignments count {amount} each, not 4
  weigh_opposed: a leader's opposed alignments count {amount} each, not 4
  spin: in an attack that it takes part in, alignments never count against its side
  disloyal: being {either} earns the target no loyalty in {attacks}
  defenceless: leaves {who} no Resistance, loyalty or bonus to it from abilities
  no_agents: a duplicate adds nothing to an attack on your Groups
  immune: prevents {attacks}
  survive: foils {attacks}
  forbid: you may make no {attacks}
  admit: lets {who} {side} with full Power, whatever the alignments{only_in}
  admit_limited: lets {one} {side} it, one at most
  bar: bars {who} from trying to {side}{only_in}
  uncover: lifts secrecy for {who}{only_in}
  join_late: lets {who} {side} after the roll
  privilege: the attack is Privileged
  extra_token: gives {who} {signed} token each turn
  hoard: "{who} can hold any number of tokens, and spend several in one attack"
  idle: "{who} can hold no token"
  stand_in: once a turn it can pay for another Plot, as an action of Power {amount} and any trait, with the top card of the Plot deck
  hand_limit: you may hold {amount} more Plot
  goal_limit: lets you hold {amount} Goal cards, and win by any one
  store: stores it outside your hand limit, one at a time, to be played only on this card or in an attack that it is in
  sift_top: as you draw from the {deck}, pick one of the top {amount}; the others go on top or underneath
  sift_bottom: as you draw from the {deck}, you may see the bottom card and take it instead
  sift_blind: as you draw, see the top card, then take it or the bottom card unseen
  keep_failures: a Group that you fail to control from hand stays in your hand
  count_twice: counts as two in Goals that count {either} Groups
  no_credit: destroying {who} counts for no Goal
  many: several copies of it can be in play
  replaceable: once it is destroyed, another copy can be played
  gone_for_good: once destroyed, {who} can never be revived
  gone_for_good_any: rules out reviving the victim{only_in}
  burn_out: after that it is destroyed, to nobody's credit
  share_fate: if {like} is destroyed, so is {who}
  avenge: a Group that destroys {who} is destroyed too, to your credit, until you pick another
  recover: Relief comes free to {who} as your next turn starts
  landmark: Disasters can strike {who} as a Place of Power {power} that cannot be Devastated
  depend: it is discarded unless there is {one}
  lock_links: Resources linked to {who} stay linked
  token: gives a token to {who}
  strip: takes the tokens from {who}
  sell: discard up to {amount} cards from the top of the {deck}, each for a token on one of {who}, one each
  sell_groups: discard up to {amount} cards from your Group hand or the top of the {deck}; each Group earns a token, one for each of {who}
  draw: lets you draw {draws}
  draw_rolled: lets you draw as many Plots as the roll
  draw_like: lets you draw {draws}, and one more for each point of its Power
  search: pick the card from the {deck} instead, and shuffle the rest
  search_either: pick the card from that deck instead, and shuffle the rest
  peek: shows you the top or the bottom {amount} cards of the {deck}
  fetch: puts {one} from your hand or the Group deck into play
  take_back: returns it to your hand
  salvage: it survives, and is yours
  discard: discards {who}
  destroy: destroys {who}, to nobody's credit
  destroy_like: destroys {who}, which counts for a Goal only for {like}
  detach: ends {one} on it
  unlink: unlinks this card
  take_over: puts it into play for you with no roll
  take_linked: puts it into play, linked here
  replace: discards this card and puts that one in its place, with no roll
  revive: it can be in play again, and the original no longer counts as destroyed
  relieve_later: if Devastated, {who} is Relieved as your next turn starts
  relieve: ends the Devastation of {who}
  move: moves it to an open arrow
  rearrange: lets you rearrange your structure
  strike: "{strike} of Power {amount}"
  strike_margin: "{strike} of Power {amount}, which destroys if the roll is {margin} or more below its total"
  assassinate: makes it an Assassination, in which alignments still count
  cancel_plot: cancels it
  cancel_action: cancels that action
  foil: the attack fails
  set_roll: turns the roll into {amount}
  shift_roll: shifts the roll by {amount}, either way
  shift_roll_like: shifts the roll by {amount}, either way, or by {margin} if {like} is in the attack
  reroll: the dice are rolled again
  final_reroll: the dice are rolled again, and that roll stands
  see_plots: shows you a rival's hidden Plots
  see_groups: shows you {amount} random Group cards of a rival's hand
  show_groups: shows everybody {amount} random Group cards of a rival's hand
  see_first_draw: you see the first Plot that each rival draws each turn
  see_random_plots: shows you {amount} random hidden Plots of a rival
  expose_plots: exposes all of a rival's Plots
  expose_random_plots: exposes {amount} random hidden Plots of a rival
  expose_split: a rival sets one hidden Plot apart, and you expose that one or all the rest
  expose_mutually: expose any number of them, and as many of your own
  expose_own: exposes all your Plots
  audit: take one of them, or expose all
  discard_seen_plot: discard one of them
  steal_seen_plot: you may take one of them, exposed
  discard_exposed: discards {one} that a rival has exposed
  steal_exposed: takes {one} that a rival has exposed
  bury_exposed: sends an exposed Plot to the bottom of its deck
  steal_top_plots: lets you draw {draws} from rivals' decks
  tax_everyone: the I.R.S. takes the top Plot of every rival's deck as its turn starts
  burn_rival_deck: discards {draws} from the top of a rival's deck
  steal_group_card: shows you a random Group card of a rival's hand, which you take if it is {one}
  discard_group_card: shows you {amount} random Group cards of a rival's hand, and you discard one
  steal_subject: you take it into your hand
  deny_draw: that card is not drawn
  deny_plots: they draw no Plot this turn
  deny_turn: they may only draw and place tokens this turn (once for each rival, never the Discordians)
  undo_takeover: it returns to their hand, and they must take over another card
  deny_takeover: it returns to their hand, and they have no takeover this turn
  second_takeover: make a second one; your turn ends once you have placed tokens
  seize_turn: you take a turn first, with no draw, no Plot and no new Illuminati token
  wager: stake up to 3 Plots against a rival and roll; on 7 or more draw them from the rival's deck, or else the rival draws them from yours
  hide_plots: hides your exposed Plots
  hide_plots_limited: hides {amount} of your exposed Plots
  shelter_plot: one hidden Plot linked to it cannot be exposed
  untaxable: the I.R.S. cannot take your Plots
  end_privilege: ends the attack's Privilege
  enter_privilege: lets you join it though it is Privileged
  unprivileged: "{who} cannot suffer Privileged attacks"
  shut_out: with three or more players, shuts one rival out of it
  pierce_immunity: it ignores the Discordians' immunity to Straight Groups
  pierce_defences: an Assassination that it joins ignores defences that do not mention Magic
  strip_rival: takes the tokens from one Group of a rival
  scandal: takes the tokens from one rival's Groups that have an alignment of the payer
  reach_out: takes every token from one rival's Groups, and from your own
  return_resource: sends it back to its owner's hand
  sabotage_resource: roll a die; 1 to 5 destroys it, and 2 to 6 destroys this card
  forge: your copy of a Unique Resource replaces the one in play
  hide_resources: Resources that you gain later may lie here face down, out of reach until you reveal them
  guard_resources: Magic Artifacts linked to it are safe as long as it is
  revenge: when a rival captures or destroys a Group of yours, take Plots from their deck or expose their hand
  rival_draws: a rival who rolled them draws a Group card
  snatch: you may attack it at once, at +{amount}
  combine: play two {who} together, as one with the Power of both
  spoil_relief: the Relief fails, and none can be given there until your next turn is over
  lie: you skip your side of it, and the other player must keep theirs
  purge_agents: destroys every agent card of your Illuminati
  unmask: an Illuminati card from your hand replaces yours
  rivals_discard: every rival discards a Group of their choice too
  add_payer: adds the Power of the Group that paid
  forgo_groups: you draw no Group card this turn
  move_rival: moves a rival's Group within its structure, unless it is a puppet of their Illuminati

goal:
  count:
    plain: reach the number of Groups
    double: reach the number of Groups, with up to three {double} counting twice
    extra: reach the number of Groups, with each {extra} counting as one
    kills: reach the number of Groups, with each Group that you destroy counting as one
  power: hold {amount} Power in all
  power_alignments: hold {amount} Power in all, and a Group of every alignment
  power_of: have {who} in play with {amount} Power in all
  pairs: "destroy {victims} and control {who}: 2 and 6, 3 and 5, 4 and 4, 5 and 3, or 6 and 1"
  destroyed: destroy {amount} Groups
  goal_cards: hold up to {amount} different Goal cards, and win by any one
  rivals: help to take the last puppet of {amount} rivals

# On and around a card's face.
changed_by: Changed by {cards}.
change:
  number: "{stat} {old} to {new}."
  gained: Gains {trait}.
  lost: Loses {trait}.
  arrows: Arrows {old} to {new}.
gist:
  plot: Plot
  resource: Resource
  order: New World Order
  goal: Goal
  disaster: Disaster {amount}
  assassination: Assassination {amount}
  instant: Instant attack
  add: "{sort} +{amount}"
  raise: "{sort} {stat} {amount}"
  set: "{sort} {stat} {amount}"
  multiply: "{sort} ×{amount}"
  gain: Makes {trait}
  token: "{sort} tokens"
  sell: Tokens
  attack_bonus: Attack +{amount}
  defence: Defence +{amount}
  admit: Defence
  name_alignment: Defence ×3
  foil: Foils an attack
  cancel_plot: Cancels a Plot
  cancel_action: Cancels an action
  set_roll: Roll becomes {amount}
  shift_roll: Shifts a roll
  reroll: Reroll
  draw: Draw {amount}
  revive: Revival
  add_arrow: Arrows
  all_arrows: Arrows
  go_global: Global Power
  defenceless: No Resistance
explain:
  plot: A Plot is played from your hand, at the time that it names. In solitaire any Plot can instead be traded for a token.
  strike: In solitaire the deck plays it at once, against a card of your own.
  order: It is in force at once, for every Group, until another of its colour replaces it.
  goal: It is another way to win, beside your other goals.
  resource: A Resource lies outside your structure and does not count as a Group.
  active: A Resource lies outside your structure and does not count as a Group. This one acts with a token.
  power: "Power {amount}: its strength in an attack, and its defence against being destroyed."
  global: "Global Power {amount}: what it adds to an attack in which its alignments do not let it use its Power."
  secret: "Secret: only Illuminati and other Secret Groups can attack it, or join in."
