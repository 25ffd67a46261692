refused:
  over: The game is over.
  not_asked: Nothing is being asked of you just now.
  stale: That question has passed.
  no_offer: That is not on offer.
  amount: The amount must be a whole number from 1 to {most}.
  no_amount: That offer takes no amount.
