made: "Done for you: {what}."
coming: "Next: {what}."
change: Change
change_tip: Take this back, and be asked.
hold: Wait
hold_tip: This could not be undone. Stop it, and be asked.
again:
  buy: {label: Buy cards, tip: "Before your first action, you may buy up to four more cards."}
# By kind of question and verb. Any other answer has the words of a hint.
answer:
  attack: {done: the attack goes ahead as it stands}
  buy: {done: no cards are bought}
  claim: {claim: you claim the win}
  fund: {done: the new Group gets no money}
  tax: {done: every rival is taxed}
  upkeep: {charge: "{card} {card:pays|pay} the upkeep"}
  place: {place: "{card} {card:goes|go} under {target}"}
  token: {token: "{card} {card:gets|get} the token"}
  plot: {keep: "you keep {card}"}
  mover: {pay: "{card} {card:pays|pay} for the move"}
  takeover: {buy: "a spare token buys a Plot"}
  allowance: {draw: "you draw your cards"}
