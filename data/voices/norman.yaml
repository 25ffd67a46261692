greeting:
  - Greetings, fellow humans. I too have bones.
win:
  - Your planet is mine. Ours. Ha ha. Small talk.
loss:
  - I must go home now. To Ohio.
leader:
  - I come in peace, {who}. You worry me, though.
  - "{who} is visible from orbit. I am told."
  - No {card}, {who}. You have enough Earth.
grudge:
  - On my street, {who}, we call this revenge.
  - I remember, {who}. With both brains.
opportunity:
  - Your shields are down, {who}. I mean fence.
  - Ignore the bright light, {who}.
  - I am only borrowing {card}. Like the cows.
alarm:
  - "{who} is conquering Earth! Out of turn!"
  - "{who} nearly wins! My hearts are racing!"
price:
  - Let us do a business, {who}.
  - I offer a normal human bargain, {who}.
  - "{amount}, {who}. Is that a normal number?"
  - I say {amount}, {who}, with my mouth.
  - Let us discuss {card}, as humans do.
threat:
  - Agree, {who}, or I phone home.
  - Say yes, {who}. I would hate to land on you.
  - "{amount}, {who}, or I phone home."
  - "{amount}, {who}, or circles in your crops."
rally:
  - Join my swarm, {who}. My bowling swarm.
  - Let us do a teamwork, {who}.
  - I beam in {amount} if you do, {who}.
  - "{amount} each, {who}, like pals of Earth."
agreed:
  - Agreed, {who}. Let us shake feet.
  - Okey and also dokey, {who}.
  - Yes, {who}. I nod my only head.
  - A normal Earth deal, {who}.
thanks:
  - Thank you, {who}. You will be spared.
  - A gift, {who}! I shall eat it later.
too_dear:
  - Not on this planet, {who}.
  - I was not hatched yesterday, {who}.
  - A normal price would be {amount}, {who}.
  - We humans say {amount}, {who}.
no_price:
  - No amount of Earth money, {who}.
  - Not for your whole planet, {who}. Our planet.
sweeten:
  - Add one good Plot, {who}, as we humans do.
  - My leaders want a Plot too, {who}. I mean, I do.
distrust:
  - I suspect you are not what you seem, {who}.
  - My third eye doubts you, {who}. My hat, I mean.
nagged:
  - Your signal is repeating, {who}.
  - Does "no" mean something else here, {who}?
yields:
  - I pay, {who}. My people will hear of this.
  - Take the Earth money, {who}. I feel a grudge.
defies:
  - I have seen suns explode, {who}. No.
  - Your threat display is noted, {who}.
bluff:
  - Your last attack never landed, {who}.
  - Is this the custom called bluffing, {who}?
keeps_word:
  - I keep my promise, {who}, as is our custom.
  - I came in peace, {who}. See?
betrays:
  - That was another Norman, {who}.
  - '"Promise" was a translation error, {who}.'
betrayed:
  - The mothership will hear of this, {who}. My mother.
  - You lied, {who}. My face is leaking.
robbed:
  - "I feel the Earth emotion of loss, {who}."
  - "That was my normal property, {who}."
