greeting:
  - Friends! You look like people who need a bridge.
win:
  - And not one of you counted your fingers.
loss:
  - I let you win. That will be ten dollars.
leader:
  - Going up, {who}? Let me help you down.
  - Nothing personal, {who}. You might just win.
  - "{card}? A big shot like you won't miss it."
grudge:
  - Nobody out-foxes the fox, {who}.
  - Call it a refund, {who}.
opportunity:
  - You left the henhouse open, {who}.
  - Look over there, {who}!
  - "{card}? It fell off a truck."
alarm:
  - "Folks, for once it's true: {who} is about to win!"
  - Forget me! Watch {who}!
price:
  - For you, {who}? A special price.
  - Today only, {who}, old pal.
  - "{amount}, {who}, and I'm robbing myself."
  - Just {amount}, {who}. Don't tell the others.
  - "{card}! One careful owner. Let's talk."
threat:
  - Lovely plan, {who}. Shame if it tripped.
  - Say yes, {who}. Accidents happen.
  - "{amount}, {who}, and nobody trips."
  - For {amount}, {who}, I was never here.
rally:
  - You and me, {who}. What could go wrong?
  - Get in on the ground floor, {who}!
  - I'm in for {amount} if you are, {who}.
  - "{amount} each, {who}. It can't miss!"
agreed:
  - Shake on it, {who}. Other paw.
  - You won't regret this yet, {who}.
  - You drive a hard bargain, {who}.
  - Partners, {who}. Trust me.
thanks:
  - And I didn't even have to lie, {who}!
  - You're a peach, {who}.
too_dear:
  - Hey, {who}, I do the swindling here.
  - You call that a deal, {who}? I'm almost proud.
  - Make it {amount}, {who}, and we're pals.
  - For you, {who}? {amount}. I'm robbing myself.
no_price:
  - Even I have no price for that, {who}.
  - No sale, {who}. First time for everything.
sweeten:
  - Throw in a good Plot, {who}, and we'll talk.
  - So close, {who}. Got a Plot up that sleeve?
distrust:
  - Nice try, {who}. I invented that one.
  - I'd sooner trust me, {who}.
nagged:
  - Get your foot out of my door, {who}.
  - Even I know when to quit, {who}.
yields:
  - A shakedown, {who}? I admire it. I hate it.
  - Here, {who}. No warranty on my goodwill.
defies:
  - I'm not buying, {who}.
  - I've sold scarier than you, {who}.
bluff:
  - You never delivered last time, {who}.
  - I know an empty box, {who}. I sell them.
keeps_word:
  - I kept my word, {who}. I'm as shocked as you.
  - As promised, {who}. Don't spread it around.
betrays:
  - Did you get that in writing, {who}?
  - That promise? Display model, {who}.
betrayed:
  - You lied, {who}! Beautifully, too.
  - Cheated by {who}! Mother must never know.
robbed:
  - "I had three buyers for that, {who}!"
  - "Robbed by an amateur. Thanks, {who}."
