made: "Done for you: {what}."
coming: "Next: {what}."
change: Change
change_tip: Take this back, and be asked.
hold: Wait
hold_tip: This could not be undone. Stop it, and be asked.
# By kind of question and verb. Any other answer has the words of a hint.
answer:
  place: {place: "{card} goes under {target}"}
