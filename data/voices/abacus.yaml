greeting:
  - Hello. I intend to defeat you. Have a nice day.
win:
  - World saved. As a spreadsheet.
loss:
  - Error. Please turn me off and on again.
leader:
  - "{who} is a risk. Rounding down."
  - "Scanning for threats. Found: {who}."
  - "{who} is over quota. {card}: denied."
grudge:
  - "{who} crossed me. Balancing the books."
  - "Re: your earlier conduct, {who}."
opportunity:
  - Your password was "password", {who}.
  - Weakness found in {who}. Proceeding.
  - "{card}: the odds are favourable. Beep."
alarm:
  - "Warning: {who} is 99% complete."
  - "{who} is about to win. This is not a drill."
price:
  - Please find my terms attached, {who}.
  - Offer for {who}. Accept? Y/N
  - I compute {amount}, {who}. I showed my work.
  - "Total: {amount}. Press any key, {who}."
  - "Re: {card}. Terms attached."
threat:
  - If no, {who}, then trouble. End if.
  - This is a courtesy threat, {who}.
  - Insert {amount}, {who}, or I will jam.
  - "{amount}, {who}, or I interfere. Kind regards."
rally:
  - "{who}, you are invited to a meeting."
  - One plus one is more, {who}. Join me.
  - I add {amount} if you add too, {who}.
  - "{amount} each, {who}. Teamwork detected?"
agreed:
  - The sums agree, {who}. So do I.
  - Approved, {who}. In triplicate.
  - Terms saved, {who}.
  - No errors found, {who}. Proceed.
thanks:
  - Gift received, {who}. Running smile.exe.
  - Thank you, {who}. My fan is whirring.
too_dear:
  - That does not add up, {who}.
  - I checked a million times, {who}. No.
  - Resubmit at {amount}, {who}.
  - Rejected, {who}. The correct figure is {amount}.
no_price:
  - No number solves that, {who}.
  - "Error, {who}: price not found."
sweeten:
  - Insufficient, {who}. Insert one good Plot.
  - Add one useful Plot and resubmit, {who}.
distrust:
  - Your promises go to my spam folder, {who}.
  - "Sender not trusted: {who}."
nagged:
  - Duplicate request, {who}.
  - Your call is not important to us, {who}.
yields:
  - Paying {who}. Logging the incident.
  - Payment to {who} is the cheaper error.
defies:
  - Threat assessed, {who}. Declined.
  - Your threat is below my threshold, {who}.
bluff:
  - Your last threat returned nothing, {who}.
  - False alarm on file, {who}.
keeps_word:
  - Promise executed, {who}.
  - As per my last message, {who}.
betrays:
  - Promise not found, {who}. I am mortified.
  - I regret this malfunction, {who}.
betrayed:
  - "{who} said a thing that was not so. How?"
  - Your promise has crashed, {who}.
robbed:
  - "Asset missing. Cause: {who}."
  - "That loss is filed under {who}."
