greeting:
  - Sit up straight, dears. Granny is watching.
win:
  - There. Now, who would like a biscuit?
loss:
  - You are all out of the will.
leader:
  - You have had quite enough, {who}.
  - Too big for your boots, {who}, dear.
  - No {card}, {who}. You have plenty.
grudge:
  - You are on my list, {who}. In ink.
  - Granny never forgets, {who}.
opportunity:
  - You left a thread loose, {who}. Let me pull it.
  - Out without a coat, {who}? Oh dear.
  - "{card}, all alone? Come to Granny."
alarm:
  - Put your tea down! {who} is about to win!
  - One more stitch and {who} has us all!
price:
  - A little arrangement, {who}, dear?
  - Fair is fair, {who}. Have a look.
  - "{amount}, {who}. Wool is not free."
  - Call it {amount}, {who}, and a biscuit.
  - Now, dear, about {card}...
threat:
  - Say yes, {who}. These needles are sharp.
  - Don't make Granny get up, {who}.
  - "{amount}, {who}, or Granny gets up."
  - Such a nice plan, {who}. {amount} keeps it nice.
rally:
  - Help an old lady, {who}.
  - You hold the wool, {who}, and I'll pull.
  - "{amount} from me if you chip in, {who}."
  - I have {amount} in the jam jar, {who}. And you?
agreed:
  - That will do nicely, {who}.
  - Done, {who}. Wipe your feet.
  - All sewn up, {who}.
  - Go on then, {who}, dear.
thanks:
  - Bless you, {who}. You get a scarf.
  - You always were my favourite, {who}.
too_dear:
  - In my day we made proper offers, {who}.
  - At my age, {who}? No, dear.
  - Make it {amount}, {who}, there's a dear.
  - Granny would say yes at {amount}, {who}.
no_price:
  - Not for all the wool in the world, {who}.
  - Put your purse away, {who}. It's no.
sweeten:
  - Pop a nice Plot in too, {who}, and we'll see.
  - Nearly, {who}. Add a good Plot for Granny.
distrust:
  - I know a fibber when I see one, {who}.
  - Pull the other one, {who}. It's knitted.
nagged:
  - I am not deaf, {who}. I said no.
  - Ask again, {who}, and it's early to bed.
yields:
  - Here, {who}. No scarf for you this year.
  - Take it, {who}. I know your mother.
defies:
  - Don't take that tone with me, {who}.
  - I have needles, {who}. Do try.
bluff:
  - You said that last time, {who}, dear.
  - All wool and no jumper, {who}.
keeps_word:
  - A promise is a promise, {who}.
  - Granny said she would, {who}.
betrays:
  - Did I promise, {who}? My poor memory.
  - I had my needles crossed, {who}.
betrayed:
  - I am not angry, {who}. I am making plans.
  - You promised, {who}. I am unpicking your scarf.
robbed:
  - "That was mine, {who}, dear. It's on the list."
  - "You have unpicked a whole row, {who}."
