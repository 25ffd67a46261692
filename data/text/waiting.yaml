everybody: everybody
title: {named: "Over to {who}", open: Open to All}
message:
  named: Waiting for {who}.
  unnamed: Whoever has an answer gives it on their phone.
secrets_on_a_phone: This seat's secrets are on its phone.
still_open: Still open
dropped:
  note: The phone of {who} is not connected. The table waits for it; Players shows how to join again.
  screen: To the Screen
  bot: To a Bot
# What a window of the classic game is for.
classic:
  income: Income is about to be collected.
  rival_turn: A turn is about to begin.
  answer: This Special can be answered.
  rolled: The roll can still be changed.
  last_call: Goals are about to be checked.
  spending: Money can be spent on either side.
