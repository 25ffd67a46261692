greeting:
  - Ahoy! Hands up. I'll go first, it takes a while.
win:
  - Seven seas, and now the dry bits too!
loss:
  - Sunk! Lucky I live down there.
leader:
  - Fat ship, fat haul, {who}!
  - Ye've too fair a wind, {who}!
  - "{card}? Yer hold's full enough, {who}!"
grudge:
  - Ye trod on me arm, {who}. The fifth one.
  - Here be yer black spot, {who}. Fresh ink!
opportunity:
  - No lookout, {who}? Prepare to be boarded!
  - Finders keepers, {who}!
  - "{card} off the bow! Grab it, arms!"
alarm:
  - All arms on deck! {who} is nearly in port!
  - Sink {who} now, or we all swim!
price:
  - Parley, {who}! Here be me terms.
  - An honest bargain, {who}. Arr, nearly.
  - "{amount}, {who}, and I'll bite every coin."
  - The mark says {amount}, {who}.
  - Let's talk of {card}, matey.
threat:
  - Say aye, {who}, or walk the plank!
  - Strike yer colours, {who}, or be inked!
  - "{amount}, {who}, or walk the plank!"
  - The toll be {amount}, {who}. Or I squeeze.
rally:
  - Lend a hand, {who}! I've only eight!
  - Join me crew, {who}!
  - I'll stake {amount} if ye do, {who}!
  - "{amount} each, {who}, and fire together!"
agreed:
  - Done, {who}! Shake. And shake. And shake...
  - Aye, {who}, we have an accord!
  - Signed in ink, {who}!
  - Fair terms, {who}. Welcome aboard!
thanks:
  - Free loot, {who}? Where's the sport?
  - Eight thumbs up, {who}!
too_dear:
  - That's piracy, {who}! That's MY job!
  - That offer won't float, {who}!
  - Make it {amount}, {who}, and she floats!
  - "{amount}, {who}, or no bargain!"
no_price:
  - Not for all the gold in the sea, {who}!
  - No chest is big enough, {who}!
sweeten:
  - Toss in a good Plot, {who}, and we'll parley.
  - One more Plot in the chest, {who}. A shiny one.
distrust:
  - Something's fishy, {who}, and it's not me.
  - Yer word leaks like a net, {who}.
nagged:
  - I had a parrot like ye, {who}. Had.
  - Nay, {who}! Same as last tide!
yields:
  - Take yer plunder, {who}. I know yer sails.
  - Robbed! Me! Ye'll rue it, {who}.
defies:
  - Run out yer guns, then, {who}!
  - I strike no colours, {who}!
bluff:
  - Yer powder's wet, {who}.
  - Ye never fired last time, {who}.
keeps_word:
  - The code's the code, {who}.
  - I swore on all three hearts, {who}.
betrays:
  - "'Twas another arm that shook on it, {who}!"
  - Pirate, {who}. It's on the hat.
betrayed:
  - Mutiny! {who} has broken the code!
  - I'll ink yer laundry for that, {who}!
robbed:
  - "Boarded! Curse ye, {who}!"
  - "I stole that fair and square, {who}!"
