button: Suggest a move, and say why.
priced: "{tip} It costs {points} points of your score, once it shows."
private: A hint would give a hand away. Break in first.
thinking: Thinking…
follow: Do it
title: Hint
dismiss: Not now
untried: Nothing else that you could do now would improve on it.
alike: The moves here are about equal, so please yourself.
other_space: the same, on another arrow
as_good: "About as good: {move}."
better_than: "Better than: {move}."
later: It lets you go for {card} next.
prize: "{card} would bring {gains}."
gain: {power: "Power {amount}", income: "{amount} MB a turn", arrows: "{amount} {amount:arrow|arrows} to grow from"}
# What a goal counts.
count:
  groups: Groups
  power: Power
  transferable: transferable Power
  money: MB
  aligned: Groups of your alignment
  every_alignment: alignments
  alignments: alignments
  destroyed: Groups destroyed
  victims: Groups destroyed
  held: Groups held
  rivals: rivals undone
  undone: last puppet lost
# By a reason's code. {chance} goes with the advised move, and {other} with the one that it beats.
why:
  lesson: It is one way to meet the coach's aim. There are others.
  overall: It comes out a little ahead, for no one reason.
  win: It goes for the win now, and gets it {chance} of the time.
  win_likelier: It wins now {chance} of the time, where the other move wins {other}.
  meets: It meets your goal this turn, {chance} of the time.
  meets_likelier: It meets your goal this turn {chance} of the time, not {other}.
  stops: "It stands in the way of {who}'s win, which falls from {other} to {chance}."
  survives: It cuts the risk of losing at once from {other} to {chance}.
  brings:
    any: With {card} you can reach {amount} of {need} {what} this turn.
  likelier: It takes {card} {chance} of the time, not {other}.
  surer: "It is likelier to bring a Group: you get {card} {chance} of the time."
  saves: You keep {card} {chance} of the time, not {other}.
  nearer:
    any: It takes you to {amount} of {need} {what}.
  adds:
    income: "{card} {card:earns|earn} {amount} MB a turn."
    arrows: "{card} {card:adds|add} {amount} {amount:arrow|arrows} to grow from."
    power: "{card} {card:brings|bring} Power {amount} to later attacks."
  more:
    income: You earn about {amount} MB more a turn.
    money: It leaves you about {amount} MB more.
    ready: It leaves about {amount} MB more on your Illuminati, which can spend it anywhere.
    arrows: It leaves {amount} more {amount:arrow|arrows} free to grow from.
    power: It leaves your Groups about {amount} more Power.
    tokens: It leaves you {amount} more {amount:token|tokens}.
    hand: It leaves {amount} more {amount:card|cards} in your hand.
    waiting: It leaves you {amount} more {amount:card|cards} in hand to take over later.
    resources: It leaves you {amount} more {amount:Resource|Resources}.
  keeps:
    hand: You still have {card} for later.
    token: "{card} {card:ends|end} the turn with a token."
  keeper: "{card} {card:keeps|keep} a Group that you fail to take, so you can try again."
  peril: The Servants' chance to destroy a Group, whatever you pay, falls from {other} to {chance}.
  exposure: The Servants find a target {chance} of the time, not {other}, and each attack feeds their pile.
  costs: "{who} keeps {card} only {chance} of the time, not {other}."
  denies: "{who} gets {card} only {chance} of the time, not {other}."
  drains: It leaves {who} about {amount} MB less.
  # Where the gain is spread too thinly to show in any one count.
  topic:
    goal: It leaves you better placed to reach your goal.
    time: It leaves you more time.
    money: It leaves your money where it is of more use.
    tokens: It leaves your tokens on the cards that can best attack next.
    room: It leaves free arrows on the cards that can best use them.
    strength: It makes your next attacks stronger.
    prey: It leaves easier Groups within your reach.
    cards: The cards that it leaves you do more for your next attacks.
    safety: It makes your Groups dearer to attack.
    rivals: It leaves your rivals worse placed.
review:
  button: Review
  tip: A chart of your chances, and the decisions that cost most.
  title: The Inquiry's Findings
  method: Your chance of winning, as estimated from the bots' games in positions like yours. The dice move it too.
  axis: After turn
  deal: Deal
  point: "After turn {turn}: about {chance}"
  slips: The decisions that cost most
  working: {one: Going over your last move…, other: "Going over your moves: {amount} to go"}
  none: The inquiry finds no decision that cost two points or more. Nobody need resign.
  cost: "Turn {turn}: about {amount} {amount:point|points}"
  made: "You: {move}."
  better: "Better: {move}. {why}"
option:
  control: control
  destroy: destroy
  neutralize: neutralize
  plots: a Plot
  groups: a Group card
  aid: for the attack
  oppose: against the attack
# Where a card goes that has just been named.
sequel:
  to: to the {option} arrow of {target}
  and_put: and put {card:it|them} on the {option} arrow of {target}
# In place of the phrases that name an arrow, where a structure may be shown turned.
without_compass:
  to: under {target}
  and_put: and put {card:it|them} under {target}
  place: place {card} under {target}
# By verb, or by verb and option. A form that ends in _with is for a choice that hands in a card,
# _of for one whose option names a rival, _on with a target, _some an amount, and _it a card.
move:
  other: go on
  abolish: discard {card} and {target} to end the privilege
  accept: accept the deal
  add: make {target} {option}
  adopt: take {card} as a Goal
  adopt_on: take {card} as a Goal, in place of {target}
  agents: play your copy of {card} {option}
  aid: aid with {card}
  appeal: ask the others for the rest
  ask: ask for {card}
  ask_money: ask for {amount} MB
  pledge: add a promise
  ask_promise: ask for {promise}
  ask_specials: ask for {amount} of their Specials
  attack: attack to {option} with {card}
  attack_on: attack to {option} {target} with {card}
  bottom: take the bottom card unseen
  bring_out: bring out {card}
  bury: put {card} back into the deck, under {option} cards
  bury_0: put {card} back on top of the deck
  bury_1: put {card} back into the deck, under one card
  buy: buy a card
  buy_group: buy a Group card
  buy_it: buy a Plot with the token of {card}
  buy_privilege: buy privilege, and declare the attack
  buy_some: {one: buy one card, other: "buy {amount} cards"}
  cancel: go back
  charge: pay from {card}
  claim: claim the win
  counter: make a counter-offer
  cure: set {card} free
  deal: open a deal with {who}
  declare: declare the attack
  discard: discard it
  discard_it: discard {card}
  done: go on
  draw: draw
  draw_groups: draw a Group card
  draw_plots: draw a Plot
  drop: drop {card}
  drop_token: throw away the token of {card}
  end_turn: end your turn
  expose: expose {card}
  expose_all: expose them all
  face: face the copy of {card}
  give: offer {card}
  give_money: offer {amount} MB
  give_promise: offer {promise}
  give_specials: offer {amount} of your Specials
  give_up: give up {card}
  goal: take the goal of {card}
  hand_over: hand over {card}
  handle: do something else with {card}…
  keep: keep the card
  lead: attack with {card}
  let_go: let {card} go
  lift: lift {card}
  link: unlink {card}
  link_on: link {card} to {target}
  lose: let it go
  move: move {card}
  move_with: hand in {using} to move {card}
  offer: make the offer
  oppose: defend with {card}
  option: choose {option}
  option_1: stake one Plot
  option_2: stake two Plots
  option_3: stake three Plots
  option_add: make it {detail}
  option_ahead: add an arrow straight ahead
  option_bottom: look at the bottom of your Plot deck
  option_bottom_of: look at the bottom of the Plot deck of {who}
  option_draw: draw a Plot
  option_expose: expose their Plots
  option_flip: reverse {detail}
  option_leave: leave its alignments as they are
  option_group_top: look at the top of your Group deck
  option_group_top_of: look at the top of the Group deck of {who}
  option_hide: hide your exposed Plots
  option_in_sight: put it into play
  option_left: add an arrow to its left
  option_one: expose the one set apart
  option_remove: take {detail} from it
  option_rest: expose all the others
  option_right: add an arrow to its right
  option_shift: shift the roll by {option}
  option_stash: hide it
  option_stay: keep it where it is
  option_slide: move it to another side
  option_at_home: move it in this structure
  option_abroad: give it to a rival
  option_drop: discard it
  option_to_heir: put it on the newcomer
  option_to_hand: take it into your hand
  option_steal: take from their Plot deck
  option_top_group: discard the top card of the Group deck
  option_top_plot: discard the top card of the Plot deck
  option_top: look at the top of your Plot deck
  option_top_of: look at the top of the Plot deck of {who}
  partner: pair it with {card}
  pass: pass
  pay: pay with {card}
  pay_against: spend {amount} MB from {card} against the attack
  pay_for: spend {amount} MB from {card} for the attack
  pay_some: spend {amount} MB from {card}
  pick: pick {option}
  pick_it: pick {card}
  place: place {card} on the {option} arrow of {target}
  plant: plant {card} as an agent
  play: play {card}
  play_money: play {card} on the treasury of {target}
  play_on: play {card} on {target}
  play_specials: play {card} on the Specials of {target}
  price: take the first way to pay that suits
  privilege: discard {card} for privilege, and declare the attack
  propose: propose a deal to {target}
  refuse: refuse the deal
  relief: give Relief to {card}
  remove: take {option} from {target}
  restore: put everything back
  reverse: reverse {option} on {target}
  rival: aim it at {who}
  roll: roll as things stand
  sell: discard {card} for a token
  sell_groups: discard your top Group card for a token
  sell_plots: discard your top Plot for a token
  shift: move a token from {card} to {target}
  show: show {card} to {who}
  spare: spare {card}
  spy: spy with {card} on the Specials of {target}
  step_in: step in
  take: take it
  take_it: take {card}
  take_over: take over {card}
  target: against {target}
  toggle: change your mind about {card}
  token: put the token on {card}
  top: take the top card
  trade: trade {card} for a token on {target}
  transfer: send {amount} MB from {card} to {target}
  transfer_action: use an action to send {amount} MB from {card} to {target}
  transfer_free: use a free transfer to send {amount} MB from {card} to {target}
  transfer_with: hand in {using} to send {amount} MB from {card} to {target}
  unveil: unveil {card}
  use: use the ability of {card}
  victim: let it strike {card}
  withdraw: take back the aid of {card}
# Where a verb means something else, or can be said better: by the kind of decision.
when:
  agent_fee: {pay: "discard {card}"}
  allowance: {done: draw nothing}
  appeal: {appeal: give no more, pay: "give the token of {card}"}
  attack: {cancel: call the attack off, roll: roll the dice}
  audit: {pick: "take {card}"}
  betray: {done: stop, pick: "expose {card}"}
  betray_own: {pick: "expose {card}"}
  bury_exposed: {pick: "send {card} to the bottom of its deck"}
  buy: {done: buy no card}
  claim: {done: do not claim it}
  contribute: {done: give no more}
  defence: {roll: let them roll, pay: "spend {amount} MB from {card} in defence"}
  discard_exposed: {pick: "discard {card}"}
  discard_group_card: {pick: "discard {card}"}
  discard_seen_plot: {pick: "discard {card}"}
  draw: {done: draw nothing}
  extra_draw: {done: draw no extra card, draw: draw an extra card}
  fetch: {done: take none}
  fund: {done: keep the money}
  haggle: {cancel: walk away from the deal}
  hide: {pick: "hide {card}"}
  make_good: {cancel: let it fail}
  pick: {done: pick no more}
  put_back: {top: leave them on top, bottom: put them underneath}
  response: {done: pass}
  rolled: {done: accept the roll, pass: accept the roll}
  sell: {done: stop}
  set_apart: {pick: "set {card} apart"}
  spending: {pass: spend no more, cancel: call the attack off}
  keep_hidden: {pick: "keep {card} hidden"}
  swap: {done: stop, pick: "take {card}"}
  swap_own: {pick: "give {card}"}
  shed: {done: discard no more, pick: "discard {card}"}
  bury_card: {pick: "put {card} under the deck"}
  stack_exposed: {done: stop, pick: "put {card} on top of its deck"}
  recycle: {pick: "return {card}"}
  name_plot: {pick: "ask for {option}"}
  forfeit: {done: discard the card that asks for it, pick: "discard {card}"}
  use_copy: {done: do not play it}
  copy_plot: {pick: "copy {card}"}
  steal_exposed: {pick: "take {card}"}
  steal_group_card: {pick: "take {card}"}
  steal_seen_plot: {done: take none, pick: "take {card}"}
  takeover: {done: take nothing over}
  target: {target: "attack {target}"}
  tax: {done: collect the tax, charge: "tax {card} after all"}
  turn: {pass: pass this whole turn}
  ransom: {pick: "pay with {card}"}
  upheaval: {pick: "discard {card}"}
