# For a bot that plays no character, as in a save from before there were any.
greeting:
  - Good evening.
win:
  - A good game. Thank you all.
loss:
  - Well played.
leader:
  - "{who} is getting dangerous."
  - Somebody has to slow {who} down.
  - "{who} is a threat, so no {card}."
grudge:
  - I have not forgotten, {who}.
  - You had this coming, {who}.
opportunity:
  - You left yourself open, {who}.
  - Too good a chance to miss, {who}.
  - "{card} is too good a chance to miss."
alarm:
  - "{who} is about to win!"
  - Stop {who}, or it is over.
price:
  - Here are my terms, {who}.
  - An offer for you, {who}.
  - The price is {amount}, {who}.
  - Shall we say {amount}, {who}?
  - "About {card}: here are my terms."
threat:
  - Agree, {who}, or I get in your way.
  - Refuse, {who}, and you will regret it.
  - "{amount}, {who}, or I get in your way."
  - Pay {amount}, {who}, or regret it.
rally:
  - Join me, {who}.
  - We can do this together, {who}.
  - I put in {amount} if you do, {who}.
  - "{amount} each, {who}?"
agreed:
  - Agreed, {who}.
  - It is a deal, {who}.
  - Done, {who}.
  - That suits me, {who}.
thanks:
  - Thank you, {who}.
  - That is kind, {who}.
too_dear:
  - That is not good enough, {who}.
  - Not on those terms, {who}.
  - Make it {amount}, {who}.
  - I would agree at {amount}, {who}.
no_price:
  - Not at any price, {who}.
  - Money will not change my mind, {who}.
sweeten:
  - Add a good Plot, {who}, and ask again.
  - Not quite, {who}. A good Plot might do it.
distrust:
  - I do not trust you, {who}.
  - Your word is not enough, {who}.
nagged:
  - I have already said no, {who}.
  - Stop asking, {who}.
yields:
  - I will pay, {who}, and I will remember.
  - Take it, {who}. I do not like threats.
defies:
  - Do your worst, {who}.
  - You do not frighten me, {who}.
bluff:
  - You said that last time, {who}.
  - Your threats are empty, {who}.
keeps_word:
  - As I promised, {who}.
  - I keep my word, {who}.
betrays:
  - I have changed my mind, {who}.
  - Our deal is off, {who}.
betrayed:
  - You gave me your word, {who}.
  - I will remember that, {who}.
robbed:
  - "That was mine, {who}."
  - "You have cost me a Group, {who}."
