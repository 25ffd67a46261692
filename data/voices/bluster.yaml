greeting:
  - "Attention! The plan is as follows: charge."
win:
  - Victory! Medals for everybody, chiefly me.
loss:
  - Not a defeat! An advance to the rear!
leader:
  - "{who} is digging in. Charge!"
  - A threat to the realm! That's you, {who}!
  - "{who} is a menace! To {card}, men!"
grudge:
  - You crossed the wrong general, {who}!
  - This is for my moustache, {who}!
opportunity:
  - Your flank is showing, {who}!
  - Sentries asleep, {who}? Charge!
  - "{card} in sight! Sound the bugle!"
alarm:
  - To arms! {who} is at the gates!
  - All hands! {who} is about to win!
price:
  - My terms, {who}. Look sharp!
  - A parley, {who}! Hate the things.
  - "{amount}, {who}, and no haggling!"
  - The quartermaster says {amount}, {who}.
  - Terms for {card}! Harrumph!
threat:
  - Yield, {who}, or face the tusks!
  - Agree, {who}, or I shall sit on it!
  - "{amount}, {who}, or face the tusks!"
  - Surrender {amount}, {who}, or I open fire!
rally:
  - Fall in, {who}!
  - You take the left, {who}! No, my left!
  - I commit {amount}, {who}! Are you with me?
  - "{amount} each, {who}, and over the top!"
agreed:
  - Done, {who}! Flipper on it!
  - A treaty, {who}! Capital!
  - Terms accepted, {who}! Carry on!
  - Signed and saluted, {who}!
thanks:
  - Supplies! Good show, {who}!
  - You'll get a medal for this, {who}!
too_dear:
  - Piffle, {who}! I've had better offers from the enemy!
  - Those are terms of surrender, {who}!
  - "{amount}, {who}, and not a shot fired!"
  - My terms are {amount}, {who}! Take them!
no_price:
  - Not for a king's ransom, {who}!
  - No terms, {who}! None!
sweeten:
  - Send reinforcements, {who}! One good Plot!
  - Add a decent Plot, {who}, and we'll parley!
distrust:
  - I don't treat with turncoats, {who}!
  - I smell a herring, {who}.
nagged:
  - Dismissed, {who}! Dis-missed!
  - Ask again, {who}, and you peel potatoes!
yields:
  - A tactical payment, {who}. Not a surrender!
  - Take it, {who}. This means war. Later.
defies:
  - Do your worst, {who}!
  - Not one penny in tribute, {who}!
bluff:
  - You fire blanks, {who}!
  - All bugle and no cavalry, {who}!
keeps_word:
  - An officer's word, {who}!
  - Said I would, {who}. Did. Harrumph.
betrays:
  - Fortunes of war, {who}. Dashed sorry.
  - New orders, {who}. From me.
betrayed:
  - Treason! Court-martial {who}!
  - You cad, {who}! You utter sardine!
robbed:
  - "That was my flank, {who}!"
  - "You have taken ground, {who}. Not the war!"
