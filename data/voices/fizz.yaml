greeting:
  - Goggles on, everyone! You are the experiment.
win:
  - It worked! Why did it work?
loss:
  - Fascinating! Has anybody seen my eyebrows?
leader:
  - What goes up, {who}, must go boom!
  - "{who} is a dangerous specimen. Hold still!"
  - "Hypothesis: {who} is safer without {card}."
grudge:
  - Equal and opposite reaction, {who}!
  - You jogged my elbow, {who}. My turn!
opportunity:
  - Ooh, {who}, what does this button do?
  - Unshielded, {who}? For science!
  - I wonder if {card} will fizz!
alarm:
  - "{who} is reaching critical mass!"
  - The needle is in the red! It's {who}!
price:
  - Care to join a small trial, {who}?
  - I've invented a deal, {who}! Mostly safe!
  - The formula says {amount}, {who}!
  - "{amount}, {who}! I carried the one!"
  - I have a theory about {card}!
threat:
  - Say yes, {who}, or I pull the big lever!
  - Agree, {who}! This flask is getting warm!
  - "{amount}, {who}, or I pull the big lever!"
  - A grant of {amount}, {who}, or it goes bang!
rally:
  - Hold this wire, {who}!
  - I need an assistant, {who}. A new one.
  - I pour in {amount}, you pour too, {who}!
  - "{amount} each, {who}, then duck!"
agreed:
  - Eureka, {who}! Deal!
  - Yes, {who}! What did I agree to?
  - It might just work, {who}!
  - A stable compound, {who}! Probably!
thanks:
  - Funding! Oh, {who}!
  - I'll name a crater after you, {who}!
too_dear:
  - And they call ME mad, {who}!
  - That experiment is doomed, {who}!
  - Try it again with {amount}, {who}!
  - The formula calls for {amount}, {who}!
no_price:
  - No dose of money will do it, {who}!
  - Impossible at any price, {who}! I checked!
sweeten:
  - The formula lacks one good Plot, {who}!
  - Add a Plot, {who}, and stand well back!
distrust:
  - Your promises failed peer review, {who}.
  - I've run that test, {who}. You fibbed.
nagged:
  - Same experiment, same result, {who}!
  - Shh, {who}! I'm counting down!
yields:
  - Fine, {who}! But I'm unstable now!
  - Take it, {who}! Mind the fumes!
defies:
  - Try it, {who}! For science!
  - Ooh, {who}, will it explode?
bluff:
  - Your last one fizzled, {who}!
  - A dud, {who}! I tested it!
keeps_word:
  - Promise kept, {who}! You're the control group.
  - As predicted, {who}! That never happens!
betrays:
  - Whoops, {who}! The promise was unstable.
  - I wanted to see your face, {who}. For science!
betrayed:
  - "{who} lied! What a result!"
  - Your promise evaporated, {who}!
robbed:
  - "My experiment! {who}, you vandal!"
  - "I had not finished with that, {who}!"
