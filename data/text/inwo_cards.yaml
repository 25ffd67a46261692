# The phrases from which the rules text of INWO's cards is produced.
needs_rival:
  plot: Needs a rival. In solitaire, trade it for a token.
  resource: Needs a rival. No use in solitaire.
idle: "{text} (No use in solitaire.)"
instead: Or, {text}
largest_only: Only its best bonus counts in any attack.
link: May be linked to {cards}.
link_to: link to {cards}
link_pair: link {cards} to {partner}
lay_down: lay this card on the table, where it goes on working
boost: Give {cards} +{amount} Power for one action or, if attacked, +{amount} defence this turn.
boost_in_steps: Give {cards} +{amount} Power as it acts or, in step 4 of an attack on it, +{amount} defence this turn.
discount: "You need {amount} {amount:Group|Groups} fewer to win while you {goal}."
unless_privileged: ", unless the attack is Privileged"
outside_privilege: " outside Privileged attacks"
even_early: ", even as your turn starts"
as_a_plot: "from your hand as a Plot, {when}"
and_also: "{first}, and {second}"
in_secret: " Rivals are not told which."
communal: " This card stays, and any player may do so again at the same cost."
one_per:
  player: Limit one in play per player.
  group: Limit one per Group.
  table: Only one can be in play.
  master: Limit one per master. A copy is never agents.
  newest: A new copy discards the old one.
zap: Zap a rival. Until any player spends an Illuminati token to clear their Zaps, {text}
granted: {anybody: "any player may then do this {text}", zap: "on attacks of their own, they may then do this {text}", linked: "that Group's player may then do this {text}"}
granted_turn: on their turn
play_provided: ", if {held}"
while_unlinked: while this card is unlinked, {text}
unlinked: ", if unlinked"
while_ready: while this card has a token, {text}
except_goals: " (never for Goals)"
while_held: while this card is in your hand, {text}
drawback: "drawback: {text}"
stat: {power: Power, global: Global Power, resistance: Resistance}
side: {aid: aid, oppose: oppose, either: aid or oppose}
deck: {plots: the Plot deck, groups: the Group deck, targets: the Target deck, either: either deck}
draws:
  plots: {one: a Plot, other: "{amount} Plots"}
  groups: {one: a Group card, other: "{amount} Group cards"}
  either: {one: a card from either deck, other: "{amount} cards from either deck"}
times: {2: double, 3: triple, 4: quadruple, n: "×{n}"}
verb:
  be: {single: is, many: are}
  have: {single: has, many: have}
  its: {single: its, many: their}
  s: {single: s, many: ""}

# Selectors.
anyone: {a: any Group, all: all Groups, any: any Groups, every: every Group, each: Group}
non: non-{trait}
the: the {sort}
yours: yours
own_illuminati: your Illuminati
any_illuminati: any Illuminati
every_illuminati: every Illuminati
if_it_is: "{phrase} (if {sort})"
held: {shown: "you have exposed {cards}", tokenless: "{cards} has no token", itself: "this card is {sort}", yours: "you control {cards}", anyones: "{cards} {cards:is|are} in play"}
owned: {it: "its {stats}", single: "{who}'s {stats}", any: "the {stats} of {who}"}
trait: {Dictatorship: a Dictatorship, OverMan: an OverMan, NWO: a New World Order}
tag: {Computing: computer, Makeover: stat- or alignment-changing, Male: male, Spying: spying, State: US state}
named:
  your: your {name}
  hostile: a rival's {name}
  defending: "{name} on the target's side"
pointer:
  self: this card
  master: its master
  overseer: its master
  linked: the linked Group
  host: the linked Group
  chosen: it
  leader: the leader
  target: the target
before:
  other: other
  hostile: enemy
  leader: leading
  attacking: attacking
  controlled: controlled
  devastated: Devastated
  destructible: destructible
  killed: assassinated
  revivable: destroyed
  copy: duplicate
  exposed: exposed
  twin: divided
  printed: originally
if_tokenless: "{cards}, if it has no token"
after:
  roomy: with an open arrow (a Group goes there)
  named: of that alignment
  kindred: that shares an alignment with the Group affected
  inner: directly under its Illuminati
  unopposed: with no opposed alignment
  target: under attack
  acting: in the attack
  bystander: outside the attack
  tokenless: with no token
  transient: (not one that stays on the table)
  unkilled: (not an assassinated one)
  attached: linked to this card
  acted: that acted this turn
  topped_up: that got an extra token this turn
  sharing: that shares an alignment with the Group taken over
  exposing: that would expose your Plots
power:
  of: of Power {power}
  at: at Power {power}
  least: "{least}+"
  exact: "{least}"
  range: "{least} to {most}"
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
  Dictatorship: {single: Dictatorship, many: Dictatorships}
  Goal: {single: Goal, many: Goals}
  NWO: {single: New World Order, many: New World Orders}
  Zap: {single: Zap, many: Zaps}
  Satellite: {single: Satellite, many: Satellites}
  Nation: {single: Nation, many: Nations}
  card: {single: card, many: cards}
  puppet: {single: puppet, many: puppets}
owner:
  your: {a: "one of your {many}", all: "your {many}", every: "each of your {many}", each: "{one} you control"}
  its: {a: "one of its {many}", all: "its {many}", every: "each of its {many}", each: "{one} it has"}
  anyones: {a: "{a} {one}", all: "{many}", every: "every {one}", each: "{one}"}

# Attacks. The form `aim` follows "+4 to".
attacks:
  ordinary: {a: an attack, all: attacks, aim: attack}
  control: {a: an attack to control, all: attacks to control, aim: control}
  destroy: {a: an attack to destroy, all: attacks to destroy, aim: destroy}
  disaster: {a: a Disaster, all: Disasters, aim: your Disasters}
  assassination: {a: an Assassination, all: Assassinations, aim: your Assassinations}
  instant: {a: an Instant attack, all: Instant attacks, aim: your Instant attacks}
  every: {a: any kind of attack, all: attacks of any kind, aim: your attacks of any kind}
  every_destroy: {a: any attempt to destroy, all: attempts to destroy, aim: your attempts to destroy}
  included: " ({kinds} included)"
situation:
  target: " on {cards}"
  master: puppets of {cards}
  regime: the Groups of {cards}
  between: " by or on {cards}"
  by: {leader: "led by {cards}", attacker: "led or aided by {cards}", defender: "opposed by {cards}"}
  if: {leader: "if {cards} {cards:leads|lead}", attacker: "if {cards} {cards:leads or aids|lead or aid}", defender: "if {cards} {cards:opposes|oppose}"}
  other_than: " other than {cards}"
  except: ", but not {cards}"
  unless: ", unless {cards} {cards:is|are} involved"
strike:
  disaster: Instant Disaster
  slow: Disaster (not Instant)
  control: this card leads an attack to control
  assassination: Assassination attempt
  instant: make an Instant attack
  override: "{amount} if {sort}"

# Plays. A moment with a further word is used for that outcome, or `in` certain attacks.
subject: {announced: a Plot, spent: a Plot, rival_draw: a card, otherwise: a Group}
when:
  any: at any time
  calm: outside attacks
  turn: on your turn
  action: before or during an attack
  attack: during {attack}
  attack_declared: as you declare {attack}
  attack_privileged: during {attack}, if it is Privileged
  response: in response
  any_response: at any time, even in response
  attack_self: during this attack
  opening: as your turn starts, before you draw
  start: as your turn starts
  income: in each player's token step
  income_your: in your token step
  income_hostile: in each rival's token step
  fought: after the roll in {attack}
  tokens: just after you place tokens
  draw: as you draw
  end: as your turn ends
  announced: as {subject} is used
  rolled: after any roll
  rolled_in: after the roll in {attack}
  rolled_own: after you roll
  rolled_others: after a rival rolls
  rolled_natural: when you roll
  rolled_natural_in: in {attack}
  rolled_hostile: after a successful roll in an enemy attack
  rolled_failing: after a failed roll in {attack}
  rolled_succeeding: after a successful roll in {attack}
  entered: as {subject} enters play
  joined: when {subject} joins an attack or is attacked
  committed: as a rival's attack on {subject} becomes binding
  committed_hostile: when you lead or aid an attack on a rival's Group
  mentioned: when you aim an attack or a play at the linked Group, or pay with its token
  plot_discard: as any Plot is discarded
  counted: as an attack that involves {subject} comes to its roll
  judged: when a win depends on {subject}, even once it is destroyed
  captured: when you capture {subject}
  captured_in: when you capture {subject} in {attack}
  kill: when you destroy {subject}
  kill_in: when you destroy {subject} in {attack}
  succeeded: when you win {attack}
  failed: when you lose {attack}
  fumbled: on a roll of 11 or 12 in {attack}
  attacked: after an attack on {subject}
  repelled: when an attack on {subject} fails
  repelled_in: when {attack} fails
  attacked_succeeding: when {attack} succeeds
  decided: after an attack that this card is in
  decided_own: if your side wins
  decided_succeeding: when {attack} succeeds
  decided_failing: when {attack} fails
  decided_failing_own: if the attack fails
  decided_sparing: if that attack succeeds
  doomed: as {subject} is destroyed or Devastated
  resolved_succeeding: if the attack succeeds
  resolved_destroying: if the attack destroys its target
  destroyed: when {subject} is destroyed
  devastated: when {subject} is Devastated
  relief: when {subject} gives Relief
  spent: when you use up {subject}
  lost: when {subject} is destroyed or discarded
  discarded: when one is discarded
  resolved_natural: as this card is linked to {subject}
  resolved: after a Plot takes effect
  robbed: when a rival takes a Group of yours
  robbed_in: when you lose a Group to {attack}
  rival_drew: when a rival has drawn a Plot
  rival_turn: as a rival's turn starts
  rival_draw: as a rival draws {subject}
  rival_discard: as a rival discards a Plot
  rival_failure: as a rival discards a Group they failed to control
  rival_takeover: as a rival takes over {subject} automatically
  takeover: after your automatic takeover
  deal: as you make a binding deal
aimed_at: " on {cards}"
aimed_at_you: " on you"
from_turn: ", from turn {amount} on"
limit: {roll: ", once per roll", attack: ", once per attack", turn: ", once per turn", game: ", once per game", victim: ", once per turn against each player"}
hand: {own: your hand, any: a hand, solo: your hand or the Targets}
among:
  hand: " from {hand}"
  hand_uncontrolled: " from {hand} or the uncontrolled area"
  hand_copy: " with a copy from {hand}"
  play_hand: " (even one from {hand})"
  play_hand_played: " (even one from {any_hand})"
  pile: " in the destroyed pile"
  table: " in play"
  plots: ""
  played: " that a player is taking from their hand"
any_number: "any number of Groups from {hand}"
on_rolls: "on {rolls}, {text}"
on_natural: "on a natural {rolls}, {text}"
by_anyone: " Any player may do so."
within: ", or one each to several such Groups totalling Power {amount} or less"
lasts:
  action: " for one action"
  next_action: " for its next action"
  attack: " for this attack"
  next_attack: " for this turn's next attack"
  turn: " until the turn ends"
  next_turn: " until your next turn"
  token_step: " for one token step"
  switched: " until you switch this off"
  partner: " until either leaves play"
  holds: " while it stays {sort}"
roll:
  dice: {one: roll a die, other: roll two dice}
  plain: "{text}"
  test: on {most} or less, {text}
  lowest: on a 1, {text}
  count: if the roll is no more than the number of {cards}, {text}
  otherwise: otherwise, {text}
cost:
  all: " Cost: {cost}."
  or: ", or "
  plus: ", plus "
  self: this card's token
  chosen: its token
  action: {one: "a token from {one}", other: "{amount} tokens from different {who}"}
  power: tokens from {who} totalling Power {amount}
  resistance: tokens from {who} with total Power equal to its Resistance
  bare_resistance: tokens from {who} with total Power equal to its Resistance
  first: ", beginning with {one}"
  doubled: " (doubled if it is {trait})"
  closeness: " A rival's Group adds its closeness bonus."
  outbid: tokens from Groups with more total Power than it has
  all_tokens: all {one}'s tokens (at least one)
  plot: {one: a Plot from your hand, other: "{amount} Plots from your hand"}
  top_plot: {one: the Plot deck's top card, other: "the Plot deck's top {amount} cards"}
  top_group: {one: the Group deck's top card, other: "the Group deck's top {amount} cards"}
  group_card: {one: a Group card from your hand, other: "{amount} Group cards from your hand"}
  all_tokens_every: all the tokens of your {who} (at least one)
  group_card_every: all your Group cards (at least one)
  picked_every: those cards
  plot_every: all your other Plots (at least one)
  itself: discard this card
  resource_play: this turn's automatic takeover, or its Resource for your Illuminati's token

# Effects. A key with a further word, such as defence_like, is used when the entry has that feature.
per: " for each {cards}"
use:
  action: ""
  attacking: " when attacking"
  opposing: " when opposing"
  defence: " in defence"
  relief: " for Relief"
use_in:
  action: " in {attacks}"
  attacking: " when leading or aiding {attacks}"
  opposing: " when defending against {attacks}"
  defence: " against {attacks}"
  relief: " for Relief in {attacks}"
waives: ", with no alignment penalty for {traits}"
provided: " if {held}"
provided_link: " while {cards} is linked to it"
effect:
  add: "{who} {have} {signed} {stats}"
  add_floor: "{who} {have} {signed} {stats}, but not below {margin}"
  add_instead: "{who} {have} {signed} {stats}, though not on top of what {instead_of} add"
  add_topping: "{who} {have} {signed} {stats}, if it has any"
  add_further: "{who} {have} a further {signed} {stats}"
  set: "{who} {have} {stats} {amount}"
  set_rolled: "{its_stats} becomes the roll {signed}"
  raise: "{its_stats} rises to {amount}"
  raise_printed: "{its_stats} rises to the best printed Power of {like}"
  raise_puppets: "{its_stats} rises to the best printed Power among those of its puppets that are {such}"
  multiply_held: "{who} {have} {times} {stats} while it is controlled"
  raise_like: "{its_stats} rises to match {like}"
  multiply: "{who} {have} {times} {stats}"
  grow: "its printed {stats} rises by {amount} for good"
  grow_negative: "its printed {stats} falls by {amount}, but not below where it began"
  go_global: "{its_stats} equals {its} Power"
  gain: "{who} become{s} {traits}"
  lose: "{who} {be} no longer {traits}"
  gain_except_goals: "{who} count{s} as {traits} instead, except for Goals"
  gain_inborn: "{who} {be} {traits}"
  recast: "{who} {have} no alignment or attribute, whatever other cards say"
  recast_like: "{who} {have} the alignments of {like}, whatever other cards say"
  unite: "{either} matches {either}, and does not oppose it"
  unite_paired: "{either} matches {either} between {who} and {like}"
  unite_others: "for {who}, {either} matches {either} and does not oppose it"
  realign_optional: you may add, remove or reverse one of its alignments
  realign_optional_lasting: you may add, remove or reverse one of its alignments for good
  realign_further: give {who} one alignment that opposes none of its own
  flip_optional: reverse any of the alignments of {who}
  no_income: "{who} get{s} no new tokens"
  no_credit_except_goals: "no alignment of {who} counts for any Goal"
  token_empty: give this card a token if it has none
  token_passed_empty: if this card has no token, move one to it from {like}
  token_passed: move a token from {like} to {one}
  realign: add, remove or reverse one alignment of {who}
  realign_negative: "{who} loses one alignment of your choice for good"
  flip: reverse one alignment of {who}
  name_alignment: name an alignment
  pose: "{who} may count as {either} when leading or aiding"
  pose_led: "{who} may count as {either} in {attacks}"
  pose_own: "{who} may borrow this card's alignments when leading or aiding"
  add_arrow: "{who} gain{s} an arrow, up to three"
  all_arrows: if {who} {have} one or two arrows, it now has three
  no_master: "{who} cannot become a puppet of {like}"
  any_side: "{who} may lie on any empty side of its master, and needs no arrow"
  foist: as you take this card over, you may put it on a rival's open arrow. It cannot be moved, given or removed by a card. Whoever wins an attack on it must discard it or put it on a rival's open arrow
  reprieve: "{who} never counts as destroyed. It is discarded instead"
  seal_arrows: "{who} can gain no new puppets"
  silence: "{who} lose{s} {its} abilities"
  attack_bonus: "{signed} to {aim}"
  attack_bonus_against_rivals: your rivals have {signed} in {ventures}
  attack_bonus_further: a further {signed} to {aim}
  attack_bonus_here: "{signed} to the attack"
  attack_bonus_extra: a further {signed} against {a_target}
  defence: "{target} {have} {signed} defence against {threats}"
  defence_any: "{signed} defence against {attacks}"
  defence_here: the target has {signed} defence
  defence_like: "{target} add{s} {like}'s Power to {its} defence against {threats}, at no cost"
  defence_negative: attackers get +{amount} to {aim}
  strike_power: Power {amount} against {target}
  strike_power_aid: multiply its Power by {amount}
  strike_power_oppose: divide its Power by {amount}
  weigh_matching: matching alignments count {amount} each in attacks, not 4
  weigh_opposed: opposed alignments count {amount} each in attacks, not 4
  spin: when this card takes part in an attack, alignments never count against its side
  spin_aid: when this card leads or aids {attacks}, opposed alignments are ignored
  steady: an 11 is no automatic failure in {attacks}
  disloyal: being {either} earns the target no loyalty in {attacks}
  defenceless: "{who} {have} no Resistance, loyalty or Resistance bonuses from abilities"
  weigh_agents_others: your agents are worth a further {amount}, on either side
  weigh_agents_chosen: a rival's agents are worth a further {amount}
  weigh_agents_aimed: a copy of it is of no use as agents
  weigh_agents: duplicates add nothing to attacks on your Groups
  immune: "{target} {be} immune to {threats}"
  immune_wholly: "{target} {be} immune to the attacks, aid and abilities of enemy {aggressors}. So are your hand and decks"
  immune_tokens: "enemy {tokens_of} cannot spend tokens against {target}: not to attack, to aid, to cancel or to pay"
  immune_tokens_wholly: "enemy {tokens_of} cannot spend tokens against {target}, or your hand and decks: not to attack, to aid, to cancel or to pay"
  immune_enemy: "{target} {be} immune to enemy {threats}"
  immune_ordinary: "{target} {be} immune to {threats}, though Disasters and Assassinations still work"
  immune_total: "{target} cannot be destroyed{exception}"
  survive: "{target} survive{s} {threats}"
  survive_here: the attack fails
  survive_total: every attempt to destroy {target} fails (Disasters and Assassinations included){exception}
  forbid: you cannot make {attacks}
  forbid_total: you cannot try to destroy {target} by any means
  forbid_others: whoever plays {one} cannot make {attacks}
  forbid_led: "{leader} cannot lead {ventures}"
  admit: "{who} may use full Power to {side} {attacks}"
  admit_here: "{who} may {side} at full Power"
  admit_limited: "{one} (only one) may {side}"
  admit_reflexive: "{who} may aid its own attacks"
  bar: "{who} cannot {side} {attacks}"
  bar_sorted: no more {any} may {side} the attack
  bar_here: nobody may {side} the attack
  uncover_simple: "{who} ignore{s} the +5 defence of Secret Groups in {attacks}"
  uncover: "{who} ignore{s} secrecy in {attacks}"
  join_late: "{who} may {side} an attack after the roll"
  join_late_here: "{who} may still {side}, changing the result"
  privilege: the attack is Privileged
  privilege_led: "{attacks} are Privileged"
  privilege_others: the attack is Privileged, though {any} may join it
  extra_token: "{who} get{s} {signed} token each turn"
  hoard: "{who} can save up tokens and spend several in one attack"
  idle: "{who} cannot hold tokens"
  stand_in: you may discard it and the Plot deck's top card to pay one token of another Plot's cost, once per turn. It counts as any sort of Group with Power {amount}, but not as an Illuminati or a named Group
  hand_limit: {one: you may hold 1 more Plot, other: "you may hold {amount} more Plots"}
  goal_limit: you may hold {amount} Goal {amount:card|cards} and win with any one
  store: store {it} here (one at most), outside your hand limit. It can be played only where this card is involved or pays for it
  sift_top: when you draw from {deck}, choose from the top {amount} {amount:card|cards}. Put the rest on top or underneath
  sift_bottom: when you draw from {deck}, you may look at the bottom card and take it instead
  sift_blind: when you draw from {deck}, look at the top card. Take it, or take the bottom card unseen
  keep_failures: if you fail to control a Group from your hand, you keep it
  count_twice: counts as two {either} Groups for Goals
  no_credit: destroying {who} counts for no Goal
  many: any number of copies can be in play
  replaceable: if this card is destroyed, another copy may be played
  gone_for_good: once destroyed, {who} can never be revived
  gone_for_good_picked: "{who} can never be revived"
  gone_for_good_here: the victim can never be revived
  gone_for_good_aimed: if such an attack destroys {a_target}, it can never be revived
  gone_for_good_any: victims can never be revived after {attacks}
  burn_out: then destroy it, for no Goal credit
  share_fate_falling: if {like} is Devastated, {who} {be} destroyed
  share_fate_disaster: if {like} is destroyed, the Place is Devastated
  spread: as each turn starts, its player passes this card to another such Group that has not had it, or else discards it
  spread_like: as each turn starts, its player passes this card to another such Group that has not had it, or else discards it. A structure with {like} is immune
  share_fate: "{who} {be} destroyed if {like} is"
  avenge: guard {who} (one at most). A Group that destroys it is destroyed too, and counts for your Goals
  recover: if Devastated, {who} get{s} free Relief as your next turn starts
  landmark: Disasters can strike {who} as a Place of Power {power}, but cannot Devastate it
  depend: discard this card unless {needed}
  lock_links_self: its link is permanent
  depend_linked: once linked, discard this card unless it is linked to {sorts}
  lock_links: Resources linked to {who} cannot be unlinked
  token: give {every} a token
  token_picked: give a token to {every}
  token_optional: give a token to any {any} that you choose
  strip: remove all tokens from {who}
  strip_limited: remove a token from {who}
  strip_optional: remove all tokens from any {any} that you choose
  strip_optional_one: you may remove all tokens from {one}
  sell: discard up to {amount} {amount:card|cards} from the top of {deck}. Each buys a token for a different one of {who}
  sell_groups: discard up to {amount} {amount:card|cards} from your Group hand or, unless it is shared, the top of {deck}. Each Group discarded buys a token for {one}, one each at most
  draw: draw {draws}
  draw_until: draw Plots until you hold {until}
  draw_refill: if you hold no Plots, draw {until}
  draw_or_hide: draw {draws}, or hide all your exposed Plots
  draw_rolled: draw as many Plots as you rolled
  draw_like: draw {draws}, plus one for each point of its Power
  search: search {deck} for the card instead, then shuffle
  search_either: search that deck for the card instead, then shuffle
  peek: look at the top or bottom {amount} {amount:card|cards} of a Plot deck
  fetch: put {one} into play from your hand or the Group deck
  take_back: return it to your hand
  take_back_self: this card returns to your hand, exposed
  take_back_copies: an attacker's copy returns to their hand, exposed
  salvage: it stays in play and is yours
  discard: discard {every}
  destroy: destroy {who}, for no Goal credit
  destroy_copies_wholly: destroy it, and cancel its action
  destroy_wholly: destroy {who}, and cancel its action if that has just been announced
  destroy_copies: destroy any other copy in play
  destroy_weakest: destroy the weakest of the {any}, to your credit (dice break a tie)
  pass_on: this card passes to a rival, picked by dice
  destroy_credited: destroy {who}, to the credit of the other side
  destroy_picked: destroy {who}
  destroy_like: destroy {who}. Only {like} gets Goal credit for it
  detach: it stops being {one}
  unlink: unlink this card
  take_over_itself: put this card into play
  take_over: take control of {it} with no roll
  replace: discard this card for good and replace it with {it}, with no roll. That Group takes its links and puppets
  revive: revive {it}. It no longer counts as destroyed and may enter play
  relieve: give Relief to {who}
  relieve_later: if Devastated, it gets free Relief as its player's next turn starts
  move: move {it} to an open arrow
  rearrange: rearrange your structure
  strike: "{strike} on {it}, at Power {amount}{overrides}"
  strike_open: make an attack to destroy {it}, not Instant, at Power {amount}
  strike_led: "{strike} {it}, with no need of an open arrow. Success does not capture it"
  strike_disaster: "{strike} on {it}, at Power {amount}{overrides}. Success Devastates it"
  strike_margin: "{strike} on {it}, at Power {amount}{overrides}. Success Devastates it; success by {margin} or more destroys it"
  make_instant: make it an Assassination. Alignments still count
  make_instant_plot: make it Instant. Only alignments, and the bonuses of its leader and your Illuminati, count
  cancel_plot: cancel it
  cancel_action: cancel an action by {it}
  cancel_action_wholly: cancel an action that {it} takes or aids, and all that others put into it
  cancel_action_further: cancel the action of {it}, however many tokens it spent
  cancel_action_others: cancel an action by {it}, and those of all {any} on its side
  cancel_plot_picked: cancel that use of its ability
  collect: ask every player in turn for tokens from {any} totalling Power {amount} (if they fall short, none is spent and you keep this card)
  foil: the attack fails
  foil_oppose: if its target is from your hand or uncontrolled, and your leader is Media or shares an alignment with it, it succeeds with no roll
  foil_doomed: it is only Devastated instead of destroyed, or unharmed instead of Devastated (one copy per blow)
  set_roll: the roll becomes {amount}
  shift_roll: move the roll up or down by {amount}
  shift_roll_like: move the roll up or down by {amount}, or by {margin} if {like} is in the attack
  reroll: reroll the dice
  final_reroll: reroll the dice. The new roll stands
  see_draws: you see the first Plot each rival draws each turn
  steal_top_plots: {one: "draw {draws} from a rival's deck", other: "draw {draws} from rivals' decks"}
  tax_everyone: "{who} takes the top Plot of every rival's deck, not just of one"
  steal_subject: take it into your hand
  deny_draw: they lose that draw
  deny_plots: they draw no Plots this turn
  deny_turn: they may only draw and place tokens this turn. It works once per rival
  deny_turn_like: they may only draw and place tokens this turn. It works once per rival, and never on the {like}
  undo_takeover: it returns to their hand, and they must take over another card
  deny_takeover: it returns to their hand, and they lose this turn's takeover
  second_takeover: make a second one. Your turn ends once you have placed tokens
  seize_turn: take a turn first, with no draws, no Plots and no new Illuminati token
  wager: bet a rival up to 3 Plots and roll two dice. On 7 or more, draw that many from their deck. Otherwise, they draw from yours
  hide_plots: hide all your exposed Plots
  hide_plots_limited: hide {amount} of your exposed Plots
  shelter_plot: link {it} to this card (one at most). It cannot be exposed
  exempt: "{who} cannot be used against you"
  flaunt: once per game, exposing it by choice gives your Illuminati a token. It can then never be hidden or taken
  stay: what follows holds for every player
  forfeit: discard a Plot from your hand or the top of your deck
  forfeit_optional: discard a card from your hand or the top of a deck, or else discard this card (its puppets go to your hand)
  fish: name a Plot and look at a rival's hidden Plots. Take every copy, and for each they discard the top {amount} of their Plot deck. If there is none, expose your Plots. A player who was made to show or hand over Plots is safe from this until their next turn is over
  surcharge: if a rival paid for it, or for an ability, with discards, they discard as many again ({amount} if it was one), from the same place. A deck makes up what a hand lacks
  cancel_plot_returned: cancel it. It returns to its player's hand, exposed, and cannot be played until their next turn is over
  take_back_found: take it into your hand
  immune_partly: "{target} {be} immune to the attacks, aid and abilities of enemy {aggressors}"
  end_privilege: the Privilege ends
  enter_privilege: you may join either side. It stays Privileged for the others
  barge_in: this card joins either side
  seize: take control of {it} instead, with no roll
  unprivileged_here: it cannot be Privileged
  unprivileged: attacks on {any} cannot be Privileged
  shut_out: shut one rival out of it, if there are three or more players
  pierce_immunity: this card ignores the Discordian Society's immunity to Straight Groups
  pierce_defences: Assassinations that this card joins ignore defences that do not mention Magic
  scandal: name an alignment of the paying Group. Remove all tokens from one rival's Groups of that alignment
  reach_out: remove all tokens from one rival's Groups and from your own
  return_resource: return {it} to its owner's hand
  sabotage_resource: choose {it} and roll a die. On 1 to 5, destroy it. On 2 to 6, destroy this card
  forge: this turn you may play {it} although a copy is in play. That copy is then discarded
  hide_resources: you may keep new Resources here face down, idle and safe, until you reveal them. They share this card's fate
  guard_resources_optional: "{any} may be linked to this card"
  guard_resources: "{any} may be linked to this card. They are then safe from rivals, and are lost with it"
  revenge: {one: "take the top Plot of that rival's deck, or expose their Plots", other: "take the top {amount} Plots of that rival's deck, or expose their Plots and discard one"}
  reward: if a rival rolled, they draw a Group card
  reward_others: the player of each attacking Group draws a Plot for it
  snatch: attack it at once, to control or to destroy
  combine: add the Power of {it} in your hand, if that could strike the same target
  spoil_relief: the Relief fails. None can be given there until your next turn ends
  lie: skip your side of it. The other player must keep theirs
  purge_agents: destroy every agent card of your Illuminati
  unmask: replace your Illuminati with one from your hand. You lose any agent of the new one
  rivals_discard: each rival also discards a Group of their choice
  add_power_aid: pick {it}, and add their printed Power to the attack
  add_power_oppose: pick {it}, and add their printed Power to the defence
  add_power: add the paying Group's Power
  forgo_groups: you draw no Group cards this turn
  paralyze: "{who} {be} paralyzed (no actions, abilities or new puppets; a token of its master or of any Illuminati frees it)"
  uncounted: "{who} count{s} for no goal"
  no_aid: no Group may aid an attack that another leads
  no_global: Global Power cannot be used
  no_takeover: nobody makes an automatic takeover
  no_takeover_zap: they make no automatic takeover. It needs {amount} or more players
  forbid_zap: they cannot make {kinds}
  forbid_zap_wholly: they can gain no {any_target} by any means
  forbid_zap_like: they can gain no {any_target} by any means. It does nothing to the {like}
  disloyal_zap: their Groups get no closeness bonus
  see_draws_zap: they show everyone each Plot that they draw
  forgo: you draw nothing from {deck}
  forgo_zap: they draw a Plot whenever they would draw from {deck}
  freeze: "{who} can spend no tokens, except in self-defence,"
  freeze_wholly: you can take no action and make no free move, except while you are attacked,
  freeze_limited: "{who}, if it has not acted yet, may lead one attack with no token, but can spend tokens only to buy Plots"
  unzap: clear every Zap, if {amount} or more players are Zapped
  discard_optional: discard any other {any} in play
  unzap_picked: clear {it}
  unzap_player: clear all the Zaps on one player
  unzap_back: it strikes its own player instead
  unzap_wholly: if you have not drawn yet, clear all Zaps, paralyses and Freezes from your structure
  end_turn: your turn ends at once
  end_turn_if_own: the turn ends at once if it is yours
  end_turn_theirs: the attacker's turn ends at once
  barter: you may give and receive Illuminati tokens in deals (an Illuminati stands for one of its tokens)
  barter_further: its extra token may be traded in a deal instead of given (your Illuminati stands for it there)
  bounty: if it succeeds, each player on the attacking side gains {amount} Illuminati {amount:token|tokens}. If the target is yours, you gain as much, hit or miss
  hoard_limited: "{who} keeps its unspent tokens as Slack, and gains more each turn, but spends only {amount} on any action"
  unite_optional: "{who} may count {either} as a match with any other {either} Group, in attack and in defence"
  strip_further: remove all tokens from {who} and from every Group below it
  strip_sparing: remove a token from {who} that has more than {margin}
  strip_spared: remove a token from {who}, unless its player controls {unless}
  rivals_discard_others: "pick {who} that has a token. Its player must pass one to your Illuminati, or discard one of their Groups"
  basic_only: only the Basic Goal can win
  raise_goal: the Basic Goal is {amount} higher
  costly_cancels: a Plot that cancels a Plot costs double
  ban: nobody may play that Plot for the rest of the game
  slack: a player whose Illuminati has fewer tokens than yours cannot win by their Special Goal

# Effects on hands and decks, by the keys that they have (game/content/inwo/hand_forms.py).
hands:
  see: "look at a rival's hidden Plots"
  see_some: "look at {amount} of a rival's hidden Plots, at random"
  see_groups: "look at the Group cards in a rival's hand"
  see_groups_some: "look at {amount} random Group {amount:card|cards} in a rival's hand"
  see_deck_groups_some: "look at {amount} random {amount:card|cards} of a rival's Group deck"
  see_top_either_some: "look at the top {amount} {amount:card|cards} of any deck"
  see_top_either_some_further: "do the same with a second deck"
  expose: "expose all of one rival's Plots"
  expose_some: "expose {amount} of a rival's hidden Plots, at random"
  expose_groups_some: "show everyone {amount} random Group {amount:card|cards} from a rival's hand"
  expose_until: "a rival exposes all their Plots but one, of their choice"
  expose_until_optional: "a rival sets one hidden Plot apart. Without looking, expose that one or all the rest"
  expose_own: "expose all your Plots"
  reciprocate: "expose any number of them, and as many of your own"
  reciprocate_exposed: "take any number of one rival's exposed Plots, hidden, and give them as many of yours"
  send: "discard one of them"
  send_to_hand_further: "take one, or expose them all"
  send_to_hand_optional_face_up: "you may take one, exposed"
  send_by_chance_some: "discard {amount} of a rival's hidden Plots, at random"
  send_groups_some: "look at {amount} random Group {amount:card|cards} in a rival's hand and discard one"
  send_groups: "discard a random Group card from a rival's hand"
  send_groups_to_hand: "look at a random Group card in a rival's hand. Take it if it is {one}"
  send_groups_to_hand_some: "look at {amount} random Group {amount:card|cards} in a rival's hand. Take one if it is {one}"
  send_exposed: "discard {one} that a rival has exposed"
  send_exposed_to_hand_face_up: "take {one} that a rival has exposed. It stays exposed"
  send_exposed_to_bottom: "put a Plot that a rival has exposed on the bottom of their deck"
  send_everyone_exposed_to_top_some: "put up to {amount} exposed {amount:Plot|Plots} on top of their owners' decks"
  send_hand_by_owner_half: "one rival discards half their Plots (rounded up), of their choice"
  send_rivals_hand_groups_by_owner_to_bottom: "each rival puts a Group card from their hand on the bottom of their deck"
  send_own_hand_groups_by_owner_to_bottom_some: "put {amount} Group {amount:card|cards} from your hand on the bottom of your deck"
  send_rivals_uncontrolled_groups_by_owner_to_bottom: "each rival puts a card from the uncontrolled area on the bottom of the Group deck"
  send_own_uncontrolled_groups_by_owner_to_bottom_some: "put {amount} {amount:card|cards} from the uncontrolled area on the bottom of the Group deck"
  send_own_discards_groups_to_owner: "return {one} that was discarded this turn to the hand of the player who lost it"
  send_top_some: "discard {draws} from the top of a rival's deck"
  send_top_groups_some: "discard {draws} from the top of a rival's deck"
  send_rivals_top_groups_to_owner_some: "each rival draws {draws} and shows you"
  send_own_top_groups_to_uncontrolled_some: "turn {draws} up into the uncontrolled area"
  send_everyone_top_groups_to_uncontrolled_some: "each player turns {draws} up into the uncontrolled area"
  redraw_hand_to_deck_some: "shuffle all your Plots into the deck, and draw that many less {amount}"
  redraw_hand_groups_to_deck_some: "shuffle all your Group cards into the deck, and draw that many less {amount}"
  redraw_hand_groups_optional: "discard any Group cards from your hand, and draw as many"
  redraw_uncontrolled_groups_to_deck: "shuffle the uncontrolled area into the Group deck, and turn up as many cards"
  compel_hand: "a rival must play a random Plot of theirs at once, or discard it. A Goal is exposed instead"
  compel_exposed: "at once play a copy of a Plot that a rival has exposed, at its usual cost. A Goal must be one that you meet, and counts for this turn. The copy cannot be taken into a hand"
  redraw_paid_until: "draw as many Plots as you discarded, up to {until}"

# Effects on the structure, by the forms of structure_forms.py.
structure:
  no_master_under: "{who} cannot become its puppets"
  no_master_kept: "{who} cannot be given another master by any means"
  no_master_rivals: no rival can take {who} for themselves
  no_master_unless: only a player who has exposed {passes} can control {who}
  no_master_at_all: "{who} cannot be puppets of {like}. One that is must at once be moved, for free, or discarded"
  any_side_masters: your Groups may lie on any side of their masters, one for each arrow. If you lose this card they go back to real arrows, and any that cannot is discarded
  foist_played: the target's player then gets this card
  reprieve_hand: "{who} never counts as destroyed. It goes to its destroyer's hand instead"
  reprieve_uncontrolled: "{who} never counts as destroyed. It becomes uncontrolled instead"
  reprieve_owner: "{who} stays destroyed only until the turn ends. It then returns, with its links, to an arrow of its old master or else to your hand"
  reprieve_devastated: the Disaster can only Devastate
  reprieve_wholly: the attack can succeed even if {who} cannot be controlled or destroyed. Success only discards it, and its puppets go to hand
  reprieve_branch: the attack can succeed even if {who} cannot be controlled or destroyed. Success only leaves it and its whole branch uncontrolled
  reprieve_next: it need not be open to control or destruction, and success only discards it and sends its puppets to hand. All this holds
  reprieve_next_branch: it need not be open to control or destruction, and success only leaves it and its whole branch uncontrolled. All this holds
  attack_bonus_next: "{signed} to any attack on {it}"
  attack_bonus_overseer: "{signed} if the target is the master of {it}"
  cancel_plot_aimed: cancel that Plot
  reprieve_usurping: the victim takes the leader's place, and the leader is destroyed, for no Goal credit. Each of its puppets goes on the newcomer, to your hand or to the discards, as you choose
  replace_top: discard {it}, if it has no puppet. Your top Group card takes its place and tokens, or enters play if it is a Resource. If it cannot lie there, discard it and draw a Plot
  replace_top_out: "{it} becomes uncontrolled, if it has no puppet. The top Group card takes its place and tokens, or enters play if it is a Resource. If it cannot lie there, discard it and draw a Plot"
  replace_merged: merge the halves, if one is the other's master. The whole keeps their links, but only one of any that both had
  rearrange_everyone: as this card enters play outside an attack, every player may first rearrange their structure
  move_rivals: move {it} within its structure, unless it is a puppet of its Illuminati
  move_anywhere: move {it} to an open arrow in any structure
  move_aside: move {it} to another side of its master
  take_over_linked: put {it} into play, linked to this card
  take_over_ready: put {it} into play, with its tokens
  fetch_copy: search the Group deck for {one} of which a rival has a copy in play, and put it into play with its tokens
  fetch_deck: search the Group deck for {one}, and put it into play with its tokens
  fetch_hand: you may do the same with a second one
  forge_place: this turn you may take it over or attack it even though a copy is in play. The two copies are then halves of one divided Place
  set_half: "{who} have half their printed {stats}, rounded up"
  gain_alignments: "{who} also {have} the alignments of {like}"
  recast_blank: "{who} {have} no alignment, and can gain none"
  raise_goal_own: your Basic Goal is {amount} higher
  attack_bonus_open: while this card is uncontrolled, every player has {signed} to {aim}
  attack_bonus_halves: either has {signed} to attack the other
  immune_plots: no rival's Plot can be aimed at {target}

goal:
  undone: lose your last puppet to a rival. This card is then shown and keeps you in the game, and you win as that turn ends if you still have none, even beside another faction
  rivals_faction: take the last puppet of a rival who has the same Illuminati as you
  count: control the required number of Groups
  count_double: control the required number of Groups, counting up to three {double} twice
  count_tokens: control the required number of Groups, counting up to {tokens} of this card's tokens (its Slack) as Groups. This mixes with no other goal
  count_unrivalled: control the required number of Groups, counting up to three {double} twice, each unless a rival has a stronger one
  count_extra: control the required number of Groups, counting each {extra} as one
  count_kills: control the required number of Groups, less one for each Group you have destroyed
  power: control {amount} total Power
  power_alignments: control {amount} total Power, with every alignment among your Groups
  power_of: have {who} totalling Power {amount} in play
  alignments: have {amount} different {amount:alignment|alignments} among your Groups
  pairs_one: destroy {amount} {victims} and control {held} {who}
  pairs: "destroy {victims} and control {who}, in any of these numbers: 2 destroyed and {held} controlled, {pairs}, or 6 and 1"
  pair: "{kills} and {held}"
  count_victims: control the required number of Groups, counting up to three {victims} that you have destroyed as two each, and no other kill
  power_groups: control {groups} or more {who} totalling Power {amount}
  destroyed_victims: destroy {amount} {victims}
  destroyed_unless: destroy {amount} {victims} while {unless} is not in play
  destroyed: destroy {amount} {amount:Group|Groups}
  goal_cards: meet any one Goal card in your hand (you may hold {amount} different {amount:one|ones})
  rivals: help take the last puppet of {amount} {amount:rival|rivals}

# On and around a card's face.
changed_by: Changed by {cards}.
change:
  number: "{stat} {old} to {new}."
  gained: Gains {trait}.
  lost: Loses {trait}.
  silenced: Its abilities do not work.
  idle: It can hold no token.
  arrows: Arrows {old} to {new}.
caption:
  resource: Resource
  order: "{colour} World Order"
  goal: Goal
  silenced: Abilities off
  zap: Zap
  freeze: Freeze
  paralyze: Paralyze
explain:
  plot: A Plot is played from your hand, at the time that it names. In solitaire any Plot can instead be traded for a token.
  strike: Play it at any time against a rival. In solitaire the deck plays it at once, against a card of your own.
  order: It is in force at once, for every Group, until another of its colour replaces it.
  goal: It is another way to win, beside your other goals. Among rivals it stays in your hand, and takes a place there.
  expansion:
    stoppers: From an expansion. It is in the game with that set, or with the victory stoppers.
    assassins: From the Assassins expansion. It is in the game only with that set.
    subgenius: From the SubGenius expansion. It is in the game only with that set.
  resource: A Resource lies outside your structure and does not count as a Group.
  active: A Resource lies outside your structure and does not count as a Group. This one acts with a token.
  power: "Power {amount}: its strength in an attack, and its defence against being destroyed."
  global: "Global Power {amount}: what it adds to an attack in which its alignments do not let it use its Power."
  organization: "Organization: Disasters and Assassinations pass it by."
  place: "Place: Disasters can strike it."
  personality: "Personality: Assassinations can strike it."
  attributes: "{names}: this matters only where a card names it."
  secret: "Secret: only Illuminati and other Secret Groups can attack it, or join in."
  secret_simple: "Secret: it has +5 defence against a leader that is neither Secret nor an Illuminati."
