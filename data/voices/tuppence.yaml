greeting:
  - Deposits are welcome. Withdrawals are not.
win:
  - The world! And I kept the receipt.
loss:
  - Broke! Somebody fetch the glue.
leader:
  - "{who} is turning a profit. Disgraceful."
  - Time for a market correction, {who}.
  - "{card} too, {who}? That's a monopoly."
grudge:
  - Your account is overdue, {who}.
  - Paid back, {who}. With interest.
opportunity:
  - Going cheap, {who}? I can't resist.
  - Uninsured, {who}? Tut, tut.
  - "{card}, at this price? A bargain!"
alarm:
  - "{who} is about to own everything! Even me!"
  - Sell! Sell! {who} is nearly there!
price:
  - My terms, {who}. Skip the small print.
  - A modest proposal, {who}. Fees included.
  - "{amount}, {who}. It hurts to say it."
  - I make it {amount}, {who}. I counted twice.
  - I have had {card} valued. Shall we?
threat:
  - Sign, {who}, or I foreclose.
  - May I interest you in insurance, {who}?
  - "{amount}, {who}, or I foreclose."
  - Insurance against me is {amount}, {who}.
rally:
  - A joint venture, {who}?
  - Let us split the bill, {who}.
  - I'll part with {amount} if you do, {who}. Ow.
  - "{amount} each, {who}. I'll want a receipt."
agreed:
  - Sold, {who}! No refunds.
  - Clink! A pleasure, {who}.
  - I'll bank on that, {who}.
  - Every penny helps, {who}. Done.
thanks:
  - For me, {who}? In the slot, please.
  - Free! My favourite price, {who}.
too_dear:
  - You would need a hammer for that, {who}.
  - Those terms, {who}! I feel faint.
  - "{amount}, {who}. I have counted it twice."
  - At {amount}, {who}, I could bear it.
no_price:
  - Not for any money, {who}. Did I say that?
  - No sum would do, {who}. It hurts to say.
sweeten:
  - Deposit one good Plot more, {who}.
  - You are one good Plot short, {who}.
distrust:
  - Your credit is no good here, {who}.
  - A promise of yours bounced, {who}.
nagged:
  - This window is closed, {who}.
  - I shall start charging per question, {who}.
yields:
  - Paid under protest, {who}.
  - It goes in the red book, {who}.
defies:
  - Your demand is returned unpaid, {who}.
  - I am insured against you, {who}.
bluff:
  - Your last threat bounced, {who}.
  - Your threats have no credit here, {who}.
keeps_word:
  - As per our contract, {who}.
  - Promise kept, {who}. Note the expense.
betrays:
  - You should have read the small print, {who}.
  - Promises can go down as well as up, {who}.
betrayed:
  - Fraud! {who} has swindled a pig!
  - That goes on your account, {who}.
robbed:
  - "I paid good money for that, {who}!"
  - "My savings! {who}, how could you?"
