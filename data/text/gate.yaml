refused:
  over: The game is over.
  not_asked: Nothing is being asked of you just now.
  stale: The table has moved on since that was asked. Look again.
  no_offer: That is not on offer.
  amount: The amount must be a whole number from 1 to {most}.
  no_amount: That offer takes no amount.
  no_bid: That is no bid.
  no_undo: That can no longer be taken back.
breaking_in: You have broken in. What do you do?
unseen_card: a hidden card
about: "{card}: {question}"
up_to: up to {most}
# What tells a card from another of its name.
which:
  whose: "{card} ({who})"
  hand: "{card} (in hand)"
  exposed: "{card} (exposed)"
  uncontrolled: "{card} (uncontrolled)"
  under: "{card} (under {master})"
  copy: "{card} (copy {number})"
way: "{label} (way {number})"
change: "{now} → {after}"
# A move of several choices, with the attack's chance.
whole:
  control: Take control of {target} with {lead}
  neutralize: Neutralize {target} with {lead}
  destroy: Destroy {target} with {lead}
  back: Press the attack on {target}
  oppose: Defend {target}
  using: "{move}, using {cards}"
  label: "{move}: {tag}"
  price: "{odds} for {cost}"
  at_best: "{odds} at best"
  money: "{amount} MB"
  tokens: {one: 1 token, other: "{amount} tokens"}
  slack: "{amount} Slack"
  cards: {one: 1 card, other: "{amount} cards"}
# What has led to a question.
now:
  attack: An attack to {kind} {target}, led by {lead}.
  servants: The Servants attack {target}.
  strike: "{card} {card:strikes|strike} at {target}."
  success: With a roll of {roll}, the attack on {target} succeeds.
  failure: With a roll of {roll}, the attack on {target} fails.
  played: "{who} plays {card}."
  played_on: "{who} plays {card} on {target}."
  privilege: "{who} discards {card} to make the attack on {target} privileged."
  abolish: "{who} discards {card} to end the privilege of the attack on {target}."
  terms: You give {given}, and {who} gives {taken}.
  roll: The dice for {card} show {roll}.
  start: The Plot and the Target are about to turn up.
  shared_phase: One move each, until all pass.
  announced: "{card} {card:is|are} about to take effect."
  captured: You have captured {card}.
# By the kind of decision.
ask:
  agent_fee: An agent costs a Plot and a Group card. Which do you discard?
  aim: What does it attack, and how?
  allowance: Will you draw your cards for this turn?
  answer: Will you answer it?
  appeal: Will you give tokens toward its Relief?
  attack: What do you do?
  audit: Do you take one of these Plots, or expose them all?
  betray: Will you expose a rival's Plot, at the price of one of yours?
  betray_own: Which Plot of your own do you expose?
  bury_exposed: Which exposed Plot goes to the bottom of its deck?
  buy: Will you buy more cards?
  claim: You meet a goal. Do you claim the win?
  closing: The turn is about to end. Will you use a card first?
  contribute: Will you give tokens to help pay for it?
  cure: Which card spends its token to free it?
  defence: Will you spend in defence?
  discard_exposed: Which exposed Plot is discarded?
  discard_group_card: Which card must your rival discard?
  discard_seen_plot: Which Plot must your rival discard?
  draw: Will you draw a card?
  draw_or_hide: Which reward do you take?
  extra_draw: Will you draw an extra card?
  fetch: Which Resource do you put into play?
  fund: Will you hand it money, for free?
  goal: Which goal do you take?
  goal_limit: You hold too many Goals. Which one goes?
  haggle: What are your terms?
  hand_limit: You hold too many Plots. Which one goes?
  handle: What do you do with it?
  hide: Which exposed Plot do you hide again?
  illuminati: Which Illuminati are you?
  income: You are about to collect income. Will you play a Special first?
  last_call: Goals are about to be checked. Will you act first?
  lead: Which Group do you start with?
  make_good: An action that paid for it is cancelled. Does another card pay?
  mover: Which card spends its token to move it?
  one_copy: You may keep only one. Which Group loses its copy?
  one_or_rest: Your rival has set one Plot apart. What do you expose?
  option: How do you use it?
  overlap: It does not fit. Which Group becomes uncontrolled?
  part_with: Which Special do you hand over?
  partner: Which card do you link it to?
  pay: What do you pay with?
  pick: Which card do you use it on?
  place: Where does it go?
  plot: This Plot has turned up. What do you do with it?
  price: How will you pay?
  put_back: Where do the cards go that you passed over?
  realign: Which alignment do you change for this turn?
  rearrange: Will you move any of your Groups, for free?
  receive: Are you ready for what the deal brings you?
  relief: Which Groups spend their tokens on its Relief?
  reply: Do you take the deal?
  response: Will you answer?
  rehome: Where does it go?
  revenge: Which revenge do you take?
  rival: Which rival?
  rival_turn: Another's turn is about to begin. Will you act first?
  rolled: Will you answer the roll?
  scandal: The Groups of which alignment lose their tokens?
  scapegoat: Your Illuminati cannot be destroyed. Which Group is, in its place?
  second_discard: A discard was voided. Will you discard another Special to end the privilege?
  second_token: Which second Group pays beside it?
  sell: Will you discard a card for a token?
  set_apart: Which Plot do you set apart? Your rival exposes that one, or all the others.
  share: Will you move money between your cards, for free?
  shift: It would overlap another card. Where does it go?
  snatch: A rival has let it slip. Will you attack it?
  spending: Will you spend on it?
  keep_hidden: Which Plot stays hidden?
  swap: Which exposed Plot do you take, for one of yours?
  swap_own: Which Plot do you give in return?
  shed: Which card do you discard?
  bury_card: Which card goes to the bottom of the deck?
  stack_exposed: Which exposed Plot goes on top of its deck?
  recycle: Which discarded card goes back to hand?
  which_deck: Which deck do you look at?
  name_plot: Which Plot do you ask for?
  forfeit: What do you discard?
  use_or_lose: Do you play this Plot now, or discard it?
  use_copy: Do you play the copy?
  copy_plot: Which exposed Plot do you copy?
  steal_exposed: Which exposed Plot do you take?
  steal_group_card: Which card do you take?
  steal_seen_plot: Will you take one of these Plots, exposed?
  stow: Do you put it into play, or hide it?
  spread: Which Group catches it next?
  strip_any: Which Group loses its tokens?
  takeover: Which card do you take over for free?
  target: What does it attack?
  tax: Will you spare any rival the tax?
  tax_bill: Which card pays the tax?
  token: Which card gets the token?
  token_any: Does a rival's Group get a token too?
  turn: It is your move. What do you do?
  turn_up: Which card do you draw?
  two_plots: Which of the two Plots do you take?
  ransom: Do you give up a token of your Illuminati, or a Group?
  upheaval: Which of your Groups do you discard?
  upkeep: Which card pays its upkeep?
  victim: Which of your cards does it strike?
  whisperer: Which card leads the attack on it?
# Offers whose words depend on the table. The others are those of the hints.
offer:
  price: Pay {price}
  play: "{move}: {deeds}"
  use: Use {card}
  add_own: Offer {card}
  add_theirs: Ask for {card}
  token_of: a token of {card}
  take_out: Take {card} out of the deal
  strike: {give: "Do not give {term}", ask: "Do not ask for {term}"}
  amend: Amend the offer that {who} refused
  never_mind: Never mind
  roll: Roll the dice
  let_roll: Let it roll
  declare: Declare the attack
  stand: Add nothing more
  pass_the_go: Pass
