title: One of You Is About to Win
premise: "Whoever takes {prize} from {holder} rules the world. Bribe each other, and promise anything: nobody has to keep their word."
begin: We Know Who We Are
role:
  leader:
    name: Left
    title: About to Win
    want: "You attack first. Take {prize}, and you win. Pay {third} to stay out of it."
    brief: "Wins by taking {prize}"
  third:
    name: Middle
    title: For Sale
    want: "You attack next, if {leader} fails. Take bribes from both: you need the money."
    brief: "Wins by taking {prize}"
  holder:
    name: Right
    title: In the Way
    want: "Keep {prize} for two rounds, and you win. You cannot do it without help."
    brief: "Wins by keeping {prize}"
visitor: "Player: {name}"
bot: "Bot: {name}"
bots_want: "Attacks next, if {leader} fails, and needs money for it. {about}"
money: "{amount} MB"
ask:
  bribe:
    attacker: "Take {prize} and you win! But {onlooker} has {means} MB to spoil it with. Offer a bribe?"
    holder: "{attacker} wins by taking your {prize}. Get {onlooker} to help you stop it."
  reply: "{who} offers you {gives}, for {takes}."
  bid:
    attacker: "Your chance to win is {odds:.0%}. Money raises it, but the others can answer."
    holder: "{attacker} has {odds:.0%} to win. Money lowers that, but more attacks may follow."
    onlooker: "{attacker} has {odds:.0%} to win. Spend to stop it, or keep your money and hope."
option:
  small: {label: "Offer {price} MB", note: "if {onlooker} stays out"}
  big: {label: "Offer {price} MB", note: "if {onlooker} stays out"}
  favour: {label: Promise Help Later, note: "if {onlooker} stays out"}
  hire: {label: "Offer {price} MB", note: "if {onlooker} puts {stake} MB against it"}
  together: {label: "{stake} MB Each", note: both promise to fight it}
  no_deal: {label: No Deal, note: on to the bidding}
  accept: {label: Accept, note: "money is paid now; promises can be broken"}
  refuse: {label: Refuse, note: and owe nothing}
bid:
  all: "Spend All {amount} MB"
  some: "Spend {amount} MB"
  repay: "Help with {amount} MB"
  keep: Keep My Money
  odds: "{attacker}: {after:.0%} to win"
  spare: "{attacker}: {after:.0%}, with {spare} MB to spare"
  betrayal: "Betrays {victim}! {after:.0%} for {attacker}"
term:
  and: " and "
  nothing: nothing
  money: "{amount} MB"
  stay_out: a promise to stay out
  aid: "a promise of {amount} MB for the attack"
  oppose: "a promise of {amount} MB against the attack"
  support: a promise of help later
  peace: a promise of peace
  payment: a promise to pay later
  favour: a favour
verdict: "{who} wins! Promises kept: {kept}. Broken: {broken}."
again: Play Another
finish: We Are Done
