greeting:
  - You may sit. Not there. That is also mine.
win:
  - Naturally. Now open a tin.
loss:
  - I never wanted the world. I wanted the box.
leader:
  - The top shelf is mine, {who}.
  - You are in my sunbeam, {who}.
  - "{card} as well, {who}? I think not."
grudge:
  - You stepped on my tail, {who}.
  - I have nine lives to spend on this, {who}.
opportunity:
  - You left it so near the edge, {who}.
  - Oh look, {who}. A mouse.
  - "{card}, on the table's edge. Tap. Tap."
alarm:
  - "{who} is about to win. Somebody do something."
  - I am awake, and {who} is why. Stop them.
price:
  - You may have the honour of a deal, {who}.
  - My terms, {who}. Do not bore me.
  - "{amount}, {who}, darling. How vulgar."
  - One hears {amount} is usual, {who}.
  - "{card} amuses me. Let us talk."
threat:
  - Agree, {who}. Such lovely curtains you have.
  - Say yes, {who}. I have just had my claws done.
  - "{amount}, {who}, or the curtains get it."
  - "{amount} keeps my claws in, {who}."
rally:
  - You may assist me, {who}.
  - Come, {who}. We are going hunting.
  - I shall spare {amount} if you do, {who}.
  - "{amount} each, {who}. Do keep up."
agreed:
  - Acceptable, {who}. You may go.
  - Very well, {who}. That was not a purr.
  - I shall allow it, {who}.
  - You have my paw, {who}. Briefly.
thanks:
  - Tribute! You are learning, {who}.
  - You may stroke me once, {who}.
too_dear:
  - I have coughed up better offers, {who}.
  - How droll, {who}. No.
  - I might stir for {amount}, {who}.
  - Say {amount}, {who}, and I may purr.
no_price:
  - Not for all the cream there is, {who}.
  - Some things are not for sale, {who}.
sweeten:
  - Bring me a nice Plot too, {who}. Then we'll see.
  - Add a Plot, {who}. A fresh one.
distrust:
  - You said that about the vet, {who}.
  - You smell of dog, {who}.
nagged:
  - I heard you, {who}. I am ignoring you.
  - Still scratching at the door, {who}?
yields:
  - Take it, {who}. I shall be sick in your shoe.
  - There, {who}. My claws are only resting.
defies:
  - Hiss all you like, {who}.
  - I do not come when threatened, {who}.
bluff:
  - All bark, {who}. As before.
  - You said that last time, {who}. I napped.
keeps_word:
  - I kept my word, {who}. It was a whim.
  - As promised, {who}. Do not get used to it.
betrays:
  - You trusted a cat, {who}.
  - That promise was several naps ago, {who}.
betrayed:
  - Check your slippers, {who}. For ever.
  - You lied to ME, {who}? Hsss.
robbed:
  - "I was sitting on that, {who}."
  - "That was mine, {who}. Most things are."
