made: "Done for you: {what}."
coming: "Next: {what}."
change: Change
change_tip: Take this back, and be asked.
hold: Wait
hold_tip: This could not be undone. Stop it, and be asked.
# By kind of question and verb. Any other answer has the words of a hint.
answer:
  buy: {done: No cards bought}
  defence: {roll: "The Servants roll, as no money of yours would help"}
  extra_draw: {draw: The extra card is drawn}
  fund: {done: No money for the new Group}
  tax: {done: Every rival is taxed}
  upkeep: {charge: "{card} {card:pays|pay} the upkeep"}
  place: {place: "{card} goes under {target}"}
  token: {token: "{card} {card:gets|get} the token"}
  plot: {keep: "you keep {card}"}
  mover: {pay: "{card} {card:pays|pay} for the move"}
  takeover: {buy: "a spare token buys a Plot"}
  allowance: {draw: "you draw your cards"}
