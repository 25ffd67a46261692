greeting:
  - Um, hello. I was told there would be a lamp?
win:
  - I won? Does the world come with a lamp?
loss:
  - That's all right. It was nice to be indoors.
leader:
  - Sorry, {who}. You do worry me a bit.
  - You're awfully bright, {who}. Bonk.
  - Maybe not {card} too, {who}? Sorry.
grudge:
  - That did hurt a bit, {who}. So, um. There.
  - You ruffled my wings, {who}.
opportunity:
  - You left a window open, {who}.
  - Just a tiny nibble, {who}. Sorry.
  - Ooh. {card}. So shiny.
alarm:
  - Um. Everyone? {who} is about to win?
  - I don't want to flap, but look at {who}!
price:
  - Would this be all right, {who}?
  - I made you an offer, {who}. Is it silly?
  - Is {amount} all right, {who}?
  - Maybe {amount}, {who}? If that's not rude?
  - Um, about {card}. If you have time.
threat:
  - Please agree, {who}, or I'll flutter at you.
  - This is a threat, {who}. Am I doing it right?
  - "{amount}, {who}, or I eat your sweater."
  - Um, {amount}, {who}? Or else? Sorry.
rally:
  - Come with me, {who}? It's dark.
  - I'd be braver with you, {who}.
  - I'll put in {amount} if you do, {who}.
  - "{amount} each, {who}? And hold my wing?"
agreed:
  - Oh, yes please, {who}!
  - A deal! Are we friends now, {who}?
  - What a bright idea, {who}!
  - I'm all aflutter, {who}. Yes!
thanks:
  - For me, {who}? I'm all aglow.
  - You're nicer than a porch light, {who}.
too_dear:
  - I'd rather not, {who}. Sorry.
  - I'm only a small moth, {who}.
  - Could it be {amount}, {who}? Then yes.
  - I'd do it at {amount}, {who}. Sorry.
no_price:
  - It isn't the money, {who}. Sorry.
  - Not even for a lamp, {who}.
sweeten:
  - Could you add a nice Plot, {who}? Sorry.
  - Maybe with a good Plot too, {who}?
distrust:
  - I've been singed before, {who}.
  - You said the last one was a lamp, {who}.
nagged:
  - Please stop asking, {who}. I'm getting dizzy.
  - It's still no, {who}. Sorry. Still.
yields:
  - Here, {who}. That wasn't very nice.
  - All right, {who}. Please don't shout.
defies:
  - Um. No, {who}? Oh dear.
  - I'm being brave, {who}. Sorry.
bluff:
  - But you didn't last time, {who}.
  - Even I'm not scared of that, {who}.
keeps_word:
  - I remembered, {who}! I wrote it on my wing.
  - I did promise, {who}.
betrays:
  - I'm so sorry, {who}. It was so shiny.
  - I broke my promise, {who}. I feel awful.
betrayed:
  - But you promised, {who}.
  - Oh. So that's what fibbing is, {who}.
robbed:
  - "Who put the light out? {who}!"
  - "I liked that one, {who}. It glowed."
