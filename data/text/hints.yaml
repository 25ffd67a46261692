button: Suggest a move, and say why.
private: A hint would give a hand away. Show your hand first.
thinking: Thinking…
follow: Do it
tag: Hint {number}
untried: A sound choice here, by rule of thumb.
alike: Little hangs on it
close: "{why}. Your chance to win the game is about {chance}, and other moves come close."
clear: "{why}: about {chance} to win the game, against {other} for the next best move."
why:
  overall: It leaves you best placed
  win: It gives the best chance of winning now
  goal: It does most for your goal
  time: It buys the most time
  money: It leaves you best off for money
  tokens: It leaves your tokens where they do most
  room: It leaves the most room to grow
  strength: It makes your next attacks strongest
  prey: It leaves the best Groups within reach
  cards: It leaves you the best hand
  safety: It leaves you hardest to hit
  rivals: It does most to hold your rivals back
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
  better: "Better: {move}. {why}."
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
# A form that ends in _on is for a choice with a target, _some with an amount, and _it with a card.
move:
  other: go on
  abolish: discard {card} and {target} to end the privilege
  accept: accept the deal
  add: make {target} {option}
  adopt: take the new Goal
  agents: play your copy {option}
  aid: aid with {card}
  appeal: ask the others for the rest
  ask: ask for more
  attack: attack to {option} with {card}
  attack_on: attack to {option} {target} with {card}
  bottom: put it at the bottom
  bring_out: bring out {card}
  bury: put {card} back into the deck
  buy: buy a card
  buy_some: {one: buy one card, other: "buy {amount} cards"}
  buy_it: buy a Plot with the token of {card}
  buy_group: buy a Group card
  buy_privilege: buy privilege
  cancel: go back
  charge: pay from {card}
  claim: claim the win
  counter: make a counter-offer
  cure: end the paralysis of {card}
  deal: open a deal
  declare: declare the attack
  discard: discard it
  discard_it: discard {card}
  done: do nothing, and go on
  draw: draw
  drop: drop {card}
  drop_token: throw away the token of {card}
  end_turn: end your turn
  expose: expose {card}
  expose_all: expose them all
  face: face the copy of {card}
  give: offer more
  give_up: give up {card}
  goal: take the goal of {card}
  hand_over: hand over {card}
  handle: take up {card}
  keep: keep the card
  lead: lead with {card}
  let_go: let {card} go
  lift: lift {card}
  link: unlink {card}
  link_on: link {card} to {target}
  lose: let it go
  move: move {card}
  offer: make the offer
  oppose: defend with {card}
  option: choose “{option}”
  partner: pair it with {card}
  pass: pass
  pay: pay with {card}
  pay_some: spend {amount} MB from {card}
  pick: pick {option}
  pick_it: pick {card}
  place: place {card} on the {option} arrow of {target}
  plant: plant {card} as an agent
  play: play {card}
  play_on: play {card} on {target}
  price: take the first way to pay that suits
  privilege: discard {card} for privilege
  propose: propose a deal to {target}
  refuse: refuse the deal
  relief: give Relief to {card}
  remove: take {option} from {target}
  restore: put everything back
  reverse: reverse {option} on {target}
  rival: aim it at {who}
  roll: roll as things stand
  sell: sell {card}
  shift: move a token from {card} to {target}
  show: show {card}
  spare: spare {target}
  spy: spy on {target}
  step_in: step in
  take: take it
  take_it: take {card}
  take_over: take over {card}
  target: against {target}
  toggle: change your mind about {card}
  token: put the token on {card}
  top: leave it on top
  trade: trade {card} for a token on {target}
  transfer: send {amount} MB from {card} to {target}
  unveil: unveil {card}
  use: use the ability of {card}
  victim: let it strike {card}
  withdraw: take back the aid of {card}
