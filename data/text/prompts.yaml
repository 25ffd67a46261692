# A prompt has a title, what to `do` now, and perhaps a note for the side panel.
back: Back
half: Half
all: All
cards: {one: 1 card, other: "{amount} cards"}
actions: {one: 1 action, other: "{amount} actions"}
play_card: Play {card}
revive: Pick a Group to bring back, uncontrolled. One from the Servants' pile still counts toward filling it.
purse: "{amount} MB"
capped: The rule card {card} allows no larger bribe.
holds: "holds {amount} MB"
holds_double: "holds {amount} MB, counts ×2"
side: {for: Help the attack, against: Hinder the attack}
ladder:
  title: Chance and Price
  hostile: Their Chance, Your Price
  free: free
  rouses: This price lets {card} strike
  ceiling: Money helps only up to {chance}
  ceiling_tip: Here money cannot raise your chance above {chance}. Power, aid and alignments can.
  floor: Money leaves them {chance} at least
  floor_tip: Here money cannot lower their chance below {chance}. Power, position and guards can.
  out_of_reach: Your money cannot bring the chance to this.
led_by: Led By
lead_price: "{odds}, {price}"
gather_is_safe: Your best odds against the Servants get no worse, and no cultist gains.
lands:
  illuminati: "{amount} MB to the Illuminati, then end"
  group: "{amount} MB to {card}, then end"
  several: "{amount} MB to {cards} cards, then end"
  left: Your Illuminati will hold {amount} MB. Only it and the Group that is attacked can pay for a defence.
foil_and_end: "Foil {card}, then end"
# How the lead compares with the likeliest and cheapest one, which is {card}.
lead_verdict:
  best: No other lead is likelier, or as likely for less.
  safer: "{card} would cost {cost}, but a cultist threatens its branch."
  fewer_sides: "{card} would cost {cost}, but open a new side to the Servants."
  spares_aid: "{card} would cost {cost}, but use up more aid."
  cheaper: "{card} would cost only {cost}."
  likelier: "{card} would have a better chance: {tag}."
lead_tip: "Let {card} lead: {tag}."
hopeless: "{lead} would have no chance against {target}, even with all your aid and money."
sends: "{source} {source:sends|send} {amount} MB to {target}"
aid_tip: Let {card} aid. {card:It|They} cannot also lead an attack this turn.
withdraw_tip: Withdraw the aid of {card}.
last_drag: "Dragged onto {card}, it sends all {amount} MB and ends your turn."
or_move: " A lit space moves it."
uses_special: " This uses up {card}."
no_lead: None of your cards can attack it. {why}
displaced: "{cards} would overlap. A Group that finds no other arrow of its master becomes uncontrolled."
alter: {add: Add, remove: Remove, reverse: Reverse}
limit:
  nothing: No money has been put in.
  all: That is all that {card} {card:holds|hold}.
attack_tip:
  control: "Set up the takeover of {target}, led by {lead}."
  destroy: "Set up the destruction of {target}, led by {lead}."
attack_tag: {destroy: "Destroy: {odds}"}
cost:
  title: Paid With
  action: An action
  action_note: Uses one of this turn's actions.
  free: A free transfer
  free_note: Uses one of this turn's free transfers.
  forfeit_note: This ends your actions, and any that you have not used are lost.
  special: Hand in {card}
  special_note: The Special is discarded, and no action is used.

goal:
  title: Choose a Goal
  do: Choose the goal of another Illuminati to be your own.
  note: The UFOs may win by the goal of any other Illuminati.
income:
  title: Income
  do: You are about to collect income. Play a Special first, or continue.
rival_turn:
  title: Before They Attack
  do: The Servants are about to pick a target. Play a Special now, or continue.
last_call:
  title: Last Call
  do: Your goals are about to be checked. Play a Special now, or continue.
upkeep:
  title: Upkeep
  do: "{card} must be paid for. Pick the lit card that pays."
extra_draw:
  title: An Extra Card?
  do: You may draw an extra card before the turn's draw. Draw it, or decline.
  note: Another Group is another choice for you, but it strengthens the Servants until you take it.
buy:
  title: Buy More Cards?
  do: First, on the right, buy more cards or go on to your actions.
  note: >-
    Your Illuminati holds {money} MB. More Groups give you more choice, but each strengthens the
    Servants until you take it.
turn:
  goal_met:
    title: Within Your Grasp
    do: You meet a goal. End your turn, and you win if it survives the Servants' attack.
    note: Money on a threatened Group, or on your Illuminati, will defend it.
  last: This is your last turn. You lose unless you meet a goal when it is over.
  act:
    title: Your Move
    do: Pick an uncontrolled Group to take it over at the chance shown, or drag the card that should lead onto it.
  no_takeover:
    title: Your Move
    do: You can take over nothing just now. Pick one of your cards to see what else it can do, or end your turn.
  special_takeover:
    title: Your Move
    do: No attack can take a Group just now, but {card} can. Pick it in your hand, or end your turn.
  spent:
    title: Actions Done
    do: End your turn, or first drag a card onto its master or puppet to send money for free.
    note: Money defends a Group against the Servants if it lies on that Group or on your Illuminati.
other_endings: Other ways to end the turn
end_early:
  title: End Your Turn?
  do: You still have {actions}. End your turn anyway, or go back.
  note: You still have {actions}, and unused actions are lost.
card:
  lead:
    title: "{card}"
    do: Pick an uncontrolled Group for {card} to take over.
  no_pool:
    title: "{card}"
    do: There is no uncontrolled Group to take over. Choose something on the right, or go back.
  idle:
    title: "{card}"
    do: "{why} Choose something on the right, or pick another card."
pick_target:
  control:
    title: Take Over Whom?
    do: Pick the Group for {card} to take over.
  destroy:
    title: Destroy Whom?
    do: Pick the Group for {card} to destroy.
    note: A destroyed Group leaves the game. It no longer helps the Servants, and does not go on their pile.
pick_lead:
  control:
    title: Who Takes It Over?
    do: Pick one of your lit cards to lead the takeover of {card}. Aid and money can improve the chance shown.
  destroy:
    title: Who Destroys It?
    do: Pick one of your lit cards to lead the attack to destroy {card}.
attack:
  title: Attack
  do: Roll the dice, or first change the attack on the right.
attack_aided:
  title: Attack
  do: Roll the dice, or first pick a lit card to change the aid, or change the attack on the right.
defence:
  title: Defence
  do: The Servants attack {card}. Let them roll, or first pick another price for lowering their chance.
  note: Each MB from {card} takes 2 off their total, and each from your Illuminati takes 1. It is spent whatever they roll.
  safe: The Servants attack {card}, but cannot succeed. Let them roll.
  helpless: The Servants attack {card}, and no money of yours can lower their chance.
  sacrifice:
    do: The Servants attack {card}. Pick a price. If they fail, they sacrifice an uncontrolled Group.
    safe: The Servants attack {card}. They must fail, and will sacrifice an uncontrolled Group.
rolled:
  success:
    title: The Roll
    do: With a roll of {roll} the attack on {card} succeeds. Change it with a Special, or accept it.
  failure:
    title: The Roll
    do: With a roll of {roll} the attack on {card} fails. Change it with a Special, or accept it.
place:
  title: Place It
  do: "{card} {card:is|are} yours. Pick a lit space to put {card:it|them} there."
  note: The farther a Group lies from your Illuminati, the easier it is for the Servants to destroy.
shift:
  title: Make Room
  do: "{card} would overlap another card. Pick a lit space for {card:it|them}."
fund:
  title: A Welcome Gift?
  do: "{source} may hand money to {target} for free. Set an amount on the right, or keep it."
  note: Money on a Group can pay for its own attacks, and counts double in its defence.
special:
  title: "{card}"
  do: Play {card}, or go back.
aim:
  title: "{card}"
  do: Pick the uncontrolled Group to play {card} on.
pick_source:
  title: Send From
  do: Pick the lit card that is to send money.
pick_receiver:
  title: Send To
  do: Pick the lit card that is to get money from {card}.
amount:
  title: Send Money
  do: Set how much {source} {source:sends|send} to {target}, then send it.
share:
  title: Share Out Money
  do: Drag any card with money onto any other, or pick one and then the other. Press Done when you are content.
  note: These transfers are free, and may go between any of your cards.
pick_mover:
  title: Move Whom?
  do: Pick the Group that is to move.
move:
  title: Move Where?
  do: Pick a lit space for {card}. {card:Its|Their} puppets come along.
confirm_move:
  title: Move a Group
  do: Move {card} under {master}? Confirm on the right.
rearrange:
  title: Rearrange
  do: Drag any Group to a new arrow, as often as you like. Press Done when you are content.
  note: These moves are free. To swap two Groups, pick one and set it aside first.
rearrange_aside:
  title: Rearrange
  do: Put each Group that is set aside back on an arrow, or undo all your changes.
realign:
  title: Change Whom?
  do: Pick the Group whose alignment is to change. It wears off before goals are counted.
change:
  title: "{card}"
  do: Change one alignment of {card}. It helps attacks this turn, but never counts for a goal.

button:
  accept: {label: "Accept the {roll}"}
  buy: {label: "{count}: {price} MB"}
  buy_draw: {label: "Draw a card for {amount} MB"}
  buy_none: {label: On to My Actions}
  call_off: {label: Call off, tip: "Nothing is spent, and the action is not used."}
  continue: {label: Continue}
  destroy: {label: Destroy…, tip: "Attack to destroy a Group, for one action."}
  done: {label: Done}
  draw: {label: Draw It}
  drop: {label: Drop, tip: "Give up this Group and its puppets, for no action."}
  end_and_rearrange: {label: Rearrange Groups, then end…, tip: "Move any of your Groups for free as the turn ends."}
  end_and_share_money: {label: Move money by hand, then end…, tip: "Move money freely between your cards as the turn ends."}
  end_turn: {label: End Turn}
  gather_and_end: {label: "Gather money, then end"}
  gather: {label: Gather all on the Illuminati}
  gather_and_go_on: {label: "Gather all, then go on"}
  hand_in_move: {label: Hand in to move a Group, tip: Discard this for one move. It uses no action.}
  hand_in_transfer: {label: Hand in to send money, tip: Discard this for one transfer. It uses no action.}
  keep_money: {label: Keep the Money}
  let_roll: {label: Let Them Roll}
  lift: {label: Set aside, tip: Lift this Group and its puppets off the table for now.}
  move: {label: Move…, tip: Move this Group and its puppets to another arrow.}
  best_space: {label: Best Space, tip: Put it in the space with the gold edge.}
  move_here: {label: Move It}
  no_thanks: {label: Decline}
  pass: {label: "Do nothing, and take {amount} MB", tip: "Pass: give up your actions, free transfers and ability for {amount} MB."}
  pay_let_roll: {label: "Pay {amount} MB, Let Them Roll"}
  pay_roll: {label: "Pay {amount} MB and Roll"}
  play: {label: Play It}
  realign: {label: Change an alignment…}
  restore: {label: Undo all}
  roll: {label: Roll the Dice}
  see_goals: {label: See the Goals}
  send: {label: "Send {amount} MB"}
  send_and_end: {label: "Send {amount} MB, End Turn", tip: This is your last play, and it cannot be undone. The forecast above already counts it.}
  to_control: {label: Control, tip: Take it over instead.}
  to_destroy: {label: Destroy, tip: Destroy it instead. It defends with its Power.}
  transfer: {label: Send money…, tip: Send money to this card's master or to one of its puppets.}
bargain: {title: Bargain, do: "Choose a rival and a price, then press an offer. Under each is the attack's chance."}
