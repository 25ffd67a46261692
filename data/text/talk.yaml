# Offers, promises and remarks, on the table and on phones. The bots' own lines are in data/voices.
said: "{who}: “{words}”"
to: "{who} to {other}"
alarm:
  title: Close to Winning!
  near: "{who} is one step from a goal: {have} of {need} {unit}."
  met: "{who} has reached a goal: {have} of {need} {unit}."
  unit:
    groups: Groups
    power: Power
    transferable: transferable Power
    money: MB
    aligned: "{alignment} Groups"
    every_alignment: alignments
    alignments: alignments
    destroyed: kills
    victims: kills
    held: held
    rivals: rivals
    undone: last puppet lost
no_defence:
  classic:
    title: No money to defend with
    text: Only {card} and {who}'s Illuminati may pay, and both are empty.
  inwo:
    title: No Group to defend with
    text: None of {who}'s Groups can act for {card}. Only a Plot or a rival can help.
offer:
  trade: I'll {gives} if you {takes}.
  gift: I'll {gives}, no strings attached.
  plea: Will you {takes}?
  give: give {them} {goods}
  threat:
    peace: Give me {goods}, or else I come after you. Pay, and I'll {gives}.
    stay_out: Give me {goods}, or else I turn against you. Pay, and I'll {gives}.
    for_peace: You'll {takes}, or else I turn against you. Agree, and I'll {gives}.
  # Both make the same promise about an attack.
  pact:
    even: Let's each {deed}.
    gift: Here's {gives}. Let's each {deed}.
    plea: Give me {takes}, and we'll each {deed}.
# In INWO only the promises of a deal are made aloud. The room is not told whether cards go with them.
overheard:
  both: I'll {gives}, and you'll {takes}.
  gives: I'll {gives}. What's in it for me is our secret.
  takes: Will you {takes}? What's in it for you is our secret.
  cards: An offer, for your eyes only.
person:
  i: {them: you, own: my}
  you: {them: me, own: your}
their: their
whose: "{who}'s"
next_round: the next round
round: round {round}
deed:
  peace: leave {them} in peace until {own} next turn ends
  peace_inwo: leave {them} in peace, cards and all, until {own} next turn ends
  mutual_peace: keep the peace until both our next turns are over
  stay_out: stay out of this attack
  aid: put {amount} behind this attack
  oppose: put {amount} against this attack
  support: back {them} with {amount} in the next attack, until {round} ends
  support_vague: back {them} in the next attack, until {round} ends
  payment: pay {them} {amount} before {own} next turn ends
  payment_vague: pay {them} something before {own} next turn ends
  favour: do {them} a favour before {round} ends
odds:
  accepted: "With the deal: {odds}"
  short: "Beware: {who} would have only {amount}, too little to keep this promise."
  refused: "Without: {odds}"
  meddled: "{refused}, or {odds} if {who} goes all in"
  tip: The attack's chance, if every promise in the deal is kept, as far as the money goes, and nobody else steps in.
boon:
  keeps: "Beware: to accept keeps {who} winning."
  reaches: "Beware: to accept helps {who} to win."
promise: "{who} has promised {other} to {deed}."
# The record has it, but nobody says it.
small_print:
  peace_inwo: " (New World Orders aside)"
# Once it has been refused.
threat:
  stands:
    peace: "{who} has threatened to attack {other} before their next turn ends."
    stay_out: "{who} has threatened to side against {other} in this attack."
  brief: Threat
  carried_out: "{who} carries out a threat, made to {other}."
  empty: "{who}'s threat to {other} proves empty."
  withdrawn: "{who}'s threat to {other} no longer stands."
kind:
  peace: Peace
  stay_out: Stay out
  aid: Aid
  oppose: Oppose
  support: Back up
  payment: Pay later
  favour: A favour
with_amount: "{what}: {amount}"
brief: "{what}, {until}"
until:
  attack: this attack
  turn: "through {who}'s next turn"
  this_turn: until this turn ends
  round: through round {round}
about:
  peace: of peace
  stay_out: to stay out
  aid: to aid the attack
  oppose: to oppose the attack
  support: of help
  payment: to pay
  favour: of a favour
verdict:
  kept: {title: A promise kept, text: "{who} keeps a promise {what}, made to {other}."}
  lapsed: {title: A promise runs out, text: "{other} no longer holds {who} to a promise {what}."}
  broken: {text: "{who} breaks a promise {what}, made to {other}."}
betrayal: "{who} Betrays {other}!"
act:
  attack: This attack
  aid: To aid the attack
  oppose: To oppose the attack
  pass: To go on without putting in {amount}
  accept: This deal
  call_off: To call the attack off
  end_turn: To end the turn owing {amount}
warning: "{deed} breaks your promise {what}, made to {other}."
book:
  title: Promises
  more: +{amount}
  tip: Every promise of this game, open or settled.
  when: "Round {round}: {text}"
  note: A promise binds nobody, but rivals remember who keeps one.
pledge:
  amount: {classic: How many MB, inwo: How much Power}
  least: It must be at least 1.
  most: That is the most.
  promises: And promises, if you pick one
reply:
  accept: Accept
  refuse: Refuse
  counter: Counter
  record: Promises kept {kept}, broken {broken}
bargain:
  open: {label: Bargain…, tip: "Bribe, threaten or team up with a rival over this attack."}
  with: Bargain with {who}
  price: Price in MB
  stake: {classic: MB to put in, inwo: Power to put in}
  for: "Price: {price}"
  peace: peace
  payment: "{amount} MB later"
  on_a_phone: "Bargain: {who}"
  with_your_bid: The odds count your unpaid bid (total {needed}).
  out_of_reach: That cannot be offered just now.
  a_card: a card
  buy_off: I give {price}, you stay out
  hire: I give {price}, you put in {stake}
  hinder: Give me {price} or I hinder
  abet: Give me {price} or I aid it
  hire_out: Give me {price}, I put in {stake}
  together:
    aid: I put {stake} behind it if you do
    oppose: I put {stake} against it if you do
  sell_peace: Pay me {price} or I attack
  buy_peace: I give {price} for peace
  sell_peace_later: Give me {price} or I attack again
  buy_peace_later: I give {price}, you attack no more
  or_else: "{offer} (to {odds})"
  odds:
    either_way: "{agreed} either way"
    refused: "{agreed} if they agree, {otherwise} if not"
    they_meddle: "{agreed} if they stay out, {otherwise} if they fight"
    you_hinder: "{agreed}, or {otherwise} if you hinder with {amount}"
    you_aid: "{agreed}, or {otherwise} if you aid it with {amount}"
front_page:
  headline: "{who} stabs {other} in the back; knife described as “ceremonial”"
  story:
    one: In round {round}, {who} gave {other} a solemn promise {what}, and broke it.
    other: Of {amount} promises broken, the last was that of {who} to {other}, in round {round}.
meaning:
  peace: No attack on the other, and no help for one, until the maker's next turn ends; if both promise it, until both those turns have. In INWO, no card aimed at them either; a New World Order is aimed at nobody.
  stay_out: To do nothing against the other in this attack.
  aid: To put this much behind this attack.
  oppose: To put this much against this attack.
  support: To put in this much for the other, in the next attack by or on them. It runs out with the next round.
  payment: To pay this much before the maker's next turn ends.
  favour: To give or help the other somehow. It runs out with the next round.
