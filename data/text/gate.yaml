refused:
  over: The game is over.
  not_asked: Nothing is being asked of you just now.
  stale: That question has passed.
  no_offer: That is not on offer.
  amount: The amount must be a whole number from 1 to {most}.
  no_amount: That offer takes no amount.
unseen_card: a hidden card
about: "{card}: {question}"
up_to: up to {most}
copy: "{label} (choice {number})"
whose: "{card} ({who})"
# By the kind of decision.
ask:
  other: What do you choose?
  turn: It is your move. What do you do?
  attack: An attack is under way. What do you do?
  spending: Will you spend on this attack?
  defence: Will you spend in defence?
  rolled: The dice have fallen. Will you answer them?
  response: Will you answer this?
  answer: Will you answer this?
  target: What do you attack?
  aim: How do you attack?
  place: Where does it go?
  haggle: What are your terms?
  reply: Do you take the deal?
  hand_limit: You hold too many Plots. Which one goes?
  takeover: Which card do you take over for free?
  pay: What do you pay with?
  price: How will you pay?
  pick: Which card do you pick?
  rival: Which rival?
# Choices that need more words in a list than in a hint. By verb, then by option.
offer:
  pay:
    against: Spend {amount} MB from {card} against the attack
  transfer:
    free: Send {amount} MB from {card} to {target}, as a free transfer
    action: Send {amount} MB from {card} to {target}, as an action
  give:
    money: Offer {amount} MB
    specials: Offer {amount} of your Specials
    group: Offer {card}
    promise: "Offer a promise: {using}"
  ask:
    money: Ask for {amount} MB
    specials: Ask for {amount} of their Specials
    group: Ask for {card}
    promise: "Ask for a promise: {using}"
with_rival:
  deal: Open a deal with {who}
  show: Show {card} to {who}
play: "{move}: {deeds}"
price: Pay {price}
detail: "{label} ({details})"
