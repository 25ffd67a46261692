title: One of You Is About to Win
premise: "Whoever takes {prize} from {holder} rules the world. Bribe each other with megabucks (MB), and promise anything: nobody has to keep their word."
begin: We Know Who We Are
role:
  leader:
    name: Left
    place: whoever stands on the left
    title: About to Win
    want: "You attack first. Take {prize}, and you win. Pay {third} to stay out of it."
    brief: "Wins by taking {prize}"
  third:
    name: Middle
    place: whoever stands in the middle
    title: For Sale
    want: "If {leader} fails, you attack: take {prize}, and you win. Bribes will pay for it."
    brief: "Wins by taking {prize}"
  holder:
    name: Right
    place: whoever stands on the right
    title: In the Way
    want: "Keep {prize} for two rounds, and you win. You cannot do it without help."
    brief: "Wins by keeping {prize}"
bot: played by the computer
bots_want: "Wins by taking {prize}, if {leader} fails. {about}"
money: "{amount} MB"
ask:
  bribe:
    attacker: "Take {prize} and you win! But {onlooker} may spend {means} MB to spoil it. Offer a bribe?"
    holder: "{player} wins by taking your {prize}. Get {onlooker} to help you stop it."
    outbid: "{player} paid {onlooker} {paid} MB to stay out. Only a larger bribe buys a betrayal."
    traitor: "You betrayed {onlooker}, who may spend {means} MB on revenge. Make amends?"
  bid:
    attacker: "Your chance to win is {odds:.0%}. Money raises it, but the others can answer."
    holder: "{player} has {odds:.0%} to win. Money lowers that, but more attacks may follow."
    onlooker: "{player} has {odds:.0%} to win. Spend to stop it, or keep your money and hope."
    avenger: "{player} betrayed you, and has {odds:.0%} to win. Take your revenge?"
option:
  small: {label: "Offer {price} MB", note: "if {onlooker} stays out"}
  big: {label: "Offer {price} MB", note: "if {onlooker} stays out"}
  favour: {label: Promise Help Later, note: "if {onlooker} stays out"}
  hire: {label: "Offer {price} MB", note: "if {onlooker} puts {stake} MB against it"}
  together: {label: "{stake} MB Each", note: both promise to fight it}
  no_deal: {label: No Deal, note: on to the bidding}
  accept: {label: Accept, note: "money is paid now; promises can be broken", unpaid: "only promises, which can be broken", clashes: "it clashes with your word to {victim}"}
  refuse: {label: Refuse, note: and owe nothing}
bid:
  most: "Spend {amount} MB"
  some: "Spend {amount} MB"
  revenge: "Revenge: {amount} MB"
  repay: "Help with {amount} MB"
  keep: Keep My Money
  odds: "{player}: {after:.0%} to win"
  reserve: "{odds:.0%}, but {player} can add {reserve} MB"
  spare: "{after:.0%}, even if they spend {spare}"
  betrayal: "Betrays {victim}! {after:.0%} for {player}"
  default: "You still owe {victim} a bid"
promised:
  stay_out: "Promised {other} to stay out."
  oppose: "Promised {other} to fight it with {owed} MB."
  aid: "Promised {other} to back it with {owed} MB."
  support: "Promised {other} help later."
  peace: "Promised {other} peace."
  payment: "Promised to pay {other} later."
  favour: "Promised {other} a favour."
stakes: "Each MB moves the roll by one. Limits: {attack} MB to attack, {defence} to defend, {meddling} to meddle."
banner:
  attacks: "{who} Attacks"
  is_paid: "{who}'s Payday"
  earns: "{who} Earns {amount} MB"
  refills: "{who} Takes {amount} MB from Savings"
  stays_out: "{who} Stays Out"
  bids_are_in: No More Bids
last_round: "{holder} holds {prize}, and wins unless it is taken in this round."
held:
  brief: "{holder} still holds {prize}"
  title: "{holder} Holds {prize}"
  story: "Every attack on {prize} failed, and so {holder} wins."
verdict: "{who} wins! Promises kept: {kept}. Broken: {broken}."
sign: "{who} Signs the Board"
initials: "{who} Won: Your Initials"
again: Play Another
finish: We Are Done
