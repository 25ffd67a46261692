# The solitaire table's own words. Under prompts, rules and table, a key rewords the same key of that file.
turn: Turn {turn}
turns_left: {one: 1 more turn, other: "{amount} more turns"}
last_turn: Your last turn
turns_tip: You lose if the Target deck is empty and you have not won when a turn ends.
goal_tip: To win, {goal}. Goals are checked as each turn ends. Your Illuminati counts as a Group; a Devastated Place and those below it do not.
discount_tip: "This goal does not win. While you meet it, you need {amount} {amount:Group|Groups} fewer: {goal}."
count:
  groups: Groups controlled
  doubled: "Groups, {sort} ×2"
  power: "{sort} Power"
  alignments: Alignments
  destroyed: Groups destroyed
  victims: "{sort} kills"
  held: "{sort}"
  rivals: Rivals undone
  discount: "{label} (−{amount})"
zone:
  plot: Plot
  target: Target
  orders: New World Orders
  red: Red
  blue: Blue
  yellow: Yellow
  hand: Plots {amount} of {limit}
  waiting: Groups in Hand
  resources: Resources
  lasting: In Effect
  kills: Kill pile {amount}
  kills_tip: The Groups that you have destroyed. Some goals count them.
  gone: Discards {amount}
  gone_tip: Cards that were discarded, or destroyed by the deck.
deck:
  left: "{amount} left"
  plots: The Plot deck. One Plot turns up each turn, for better or worse.
  groups: The Target deck, of Groups and Resources. It is also the game's clock.
step:
  token:
    label: Token
    tip: Each turn your Illuminati gets a token, and you give one to another card. A card needs a token to act.
    drag: Drag this token onto a lit card.
  plot: {label: Plot, tip: "Deal with the Plot that turns up: play it, keep it, or suffer it."}
  target: {label: Target, tip: "Take the Target, attack it or let it go. Plots, abilities, links and moves fit before or after."}
  end: {label: End, tip: "Move tokens one step, trade Plots for tokens, and end your turn."}
tag:
  devastated: Devastated
  cut_off: Cut off
  paralyzed: Paralyzed
  usable: Use ability
  relief: Relief
  copy: Copy
  link: Link it
  link_here: Link here
  token_here: Token here
  picked: Picked
  paying: Paying
  pay_action: Pay
  pay_cards: Discard
  pay_power: Pay {amount}
  risk: Risk {chance}
  with_aid: "{bare}, aided {aided}"
  aid: Aid {amount}?
  oppose: Defend {amount}?
  aid_given: Aiding
  oppose_given: Defending
banner:
  turn: Turn {turn}
  last_turn: Your Last Turn
  order: A New World Order
  attack_cancelled: The Attack Is Off
  play_cancelled: Cancelled
  copy_thwarted: The Copy Is Powerless
  relieved: Relief Arrives
  own: {captured: Under Control, destroyed: Destroyed, devastated: Devastated, failed: They Resist}
  deck: {ousted: Replaced by a Copy, destroyed: Destroyed, devastated: Devastated, failed: No Harm Done}
change: {by: "Cause: {cards}", ended: "Ended: {cards}"}
why_gone:
  spared: It has nothing of yours to strike.
  barred: Its original is in play or destroyed.
  unsupported: It has lost the card that {card:it needs|they need}.
link_tip: "Linked: {card}. {text}"
play: Play it
use: Use its ability
only_when: It is used {when}.
works_alone: It works by itself while you hold it.
hand_full: " Your hand is full, so keeping it costs another Plot."
idle_and_full: "{card} {card:needs|need} a rival, and your hand is full. Discard {card:it|them}, or keep {card:it|them} in place of another Plot."
make_room: Your hand is full. Trading a Plot now earns a token, and makes room for the next.
loses_token: " It loses its token even if the Disaster fails."
stricken: Cut off by a Devastation, it holds no token and counts for no goal until Relief.
swap_goal: Replace {card}
no_tokens: None of your Groups has a token.
win_by:
  control: Taking control of {card} would meet a goal.
  destroy: Destroying {card} would meet a goal.
  play: Using {card} could meet a goal.
  relief: Relief for {card} would meet a goal.
  take: Taking {card} would meet a goal.
  link: Linking {card} could meet a goal.
option:
  add: Add {name}
  remove: Remove {name}
  flip: Reverse {name}
  top: The top of the deck
  bottom: The bottom of the deck
  their_top: "Top: {name}"
  their_bottom: "Bottom: {name}"
  aid: Join the attack
  oppose: Join the defence
  1: Stake one Plot
  2: Stake two Plots
  3: Stake three Plots
  ahead: Straight ahead
  left: To its left
  right: To its right
  shift: Shift the {roll} by {shift}

table:
  sheet:
    assassination: Assassination
    instant: Instant Attack
    hostile:
      control: A Copy Moves In
      destroy: A Copy Strikes
      disaster: Disaster
      assassination: Assassination
  gallery:
    kills: {title: Your Kill Pile, note: The Groups that you have destroyed. Some goals count them.}
    gone: {title: Discards, note: "Cards that were discarded, or destroyed to nobody's credit."}
  results:
    time:
      title: Out of Targets
      story: After {turn} {turn:turn|turns} the world has run out of things to take over.
    tally:
      kills: Groups destroyed
      plots: Plots played
      repelled: Attacks weathered
      suffered: Attacks suffered

prompts:
  under: Under {master}
  use_card: Use {card}
  token:
    title: Place a Token
    do: "Pick a lit card to get a token, or drag the token there from the left."
    note: A card spends a token to lead an attack, to aid one or to defend. Unspent tokens stay for later turns.
  proceeds: {title: "{card}", do: Pick the lit card that gets the token.}
  plot:
    now: {title: A Plot Turns Up, do: "Play {card} now, keep {card:it|them} for later, or discard {card:it|them}."}
    later: {title: A Plot Turns Up, do: "{card} cannot be played just now. Keep {card:it|them} for later, or discard {card:it|them}."}
    idle: {title: A Plot Turns Up, do: "{card} {card:needs|need} a rival. Keep {card:it|them}, and trade {card:it|them} for a token at the end of a turn."}
  goal_card: {title: Another Way to Win, do: "Take {card}, and meeting that goal wins too. Your other goals stay."}
  goal_swap: {title: Another Way to Win, do: "You have no room for another Goal card. Take {card} in place of one, or discard {card:it|them}."}
  victim:
    title: "{card}!"
    do: "{card} must strike one of your marked cards. Pick which; the risk shown is before any defence."
  hand_limit: {title: Too Many Plots, do: Pick a lit Plot to discard. It earns no token.}
  scapegoat: {title: Somebody Must Pay, do: "Your Illuminati cannot be destroyed, so pick a Group to be destroyed in its place."}
  goal_limit: {title: Too Many Goals, do: Pick a Goal to discard.}
  draw:
    plots: {title: Draw a Plot?, do: "{card} {card:lets|let} you draw a Plot. It is dealt with like any other, so it could be a Disaster."}
    groups: {title: Draw a Target?, do: "{card} {card:lets|let} you draw another Target. That brings the end of the game one turn nearer."}
    either: {title: Draw a Card?, do: "{card} {card:lets|let} you draw a Plot, or another Target, which costs a turn."}
  turn_up: {title: Choose Your Card, do: "One of your cards lets you choose this draw. Pick the card to turn up."}
  turn_up_bottom: {title: "{card}", do: "{card} {card:shows|show} you the bottom card, {shown}. Take that, or the top card unseen."}
  turn_up_top: {title: "{card}", do: "{card} {card:shows|show} you the top card, {shown}. Take that, or the bottom card unseen."}
  turn_up_blind: {title: About to Draw, do: "Turn up the top card, or first use a card that lets you choose."}
  put_back: {title: The Other Cards, do: "Leave the cards that you passed over on top of the deck, or put them underneath."}
  fetch: {title: "{card}", do: "Pick a Resource to put into play. One from the deck costs you a turn."}
  sell: {title: "{card}", do: "Discard another card for a token, or stop."}
  turn:
    target: {title: The Target, do: "Attack {card}: choose on the right, or drag a token onto {card:it|them}. You have one try."}
    out_of_reach: {title: The Target, do: "{card} {card:is|are} out of your reach as things stand. Use a card to change that, or end your turn."}
    barred: {title: The Target, do: "This {card} card is a copy of a destroyed card. Only a Plot can bring it into play."}
    resource: {title: A Resource, do: "{card} {card:is|are} yours for free. Take {card:it|them}, or let {card:it|them} go."}
    copy: {title: A Copy Turns Up, do: "A second {card} will attack yours. Prepare if you wish, then face it."}
    tokens: {title: Before You Go, do: "End your turn. First you may pick a Group to pass its token on, or a Plot to play or trade."}
    trade: {title: Before You Go, do: "End your turn. First you may pick a Plot to play it, or to trade it for a token."}
    spent: {title: Before You Go, do: End your turn. First you may pick a card to see what it can do.}
    goal_met: {title: Within Your Grasp, do: You meet a goal. End your turn to win., note: ""}
  win_in_reach: {title: A Win Is in Reach, do: "{how} Go back, or end your turn anyway.", note: "{how}"}
  skip_target: {title: Let the Target Go?, do: "You could still take over {card}. Go back, or end your turn anyway.", note: "{card} {card:is|are} discarded if you end your turn."}
  spare_token:
    title: A Token to Spare
    do: Pick a lit Group to take your Illuminati's token, or end your turn anyway.
    note: Your Illuminati gets its token again next turn, but has no room for it while this one lies there.
  forfeit:
    title: Let the Target Go?
    do: That ends your main phase, and {card} {card:is|are} discarded. Go back, or do it anyway.
    note: This belongs to the end of your turn, when you are done with the Target.
  card:
    lead: {title: "{card}", do: "Pick the Group for {card} to take over, or choose something on the right."}
    token: {title: "{card}", do: "Pick a lit Group to pass the token to, or choose something on the right."}
    link: {title: "{card}", do: "Pick a lit Group to link {card} to, or go back."}
    devastated: {title: "{card}", do: "{card} {card:is|are} Devastated. Give Relief on the right, with the tokens of your other Groups."}
    idle: {title: "{card}", do: "Choose something on the right, or pick another card. A grey button says why it is grey."}
  held:
    ready: {title: "{card}", do: "Play {card}, trade {card:it|them} for a token, or go back."}
    idle: {title: "{card}", do: "{why}"}
  special: {title: "{card}", do: "Use {card} on the right, or go back."}
  shift_to: {title: Pass the Token, do: "Pick the lit Group that gets the token of {card}."}
  link_to: {title: Link It, do: "Pick the lit Group to link {card} to."}
  trade_to: {title: Trade It, do: "Pick the lit Group that gets a token. {card} {card:is|are} discarded."}
  confirm_trade: {title: Trade It?, do: "Discard {card} for a token on {group}? Confirm on the right.", note: "{card} {card:is|are} discarded, and {group} {group:gets|get} a token."}
  pick_lead:
    control: {do: "Pick one of your lit cards to lead the takeover of {card}. Aid and Plots can improve the chance shown."}
  pick_target:
    destroy: {note: "A Group that you destroy goes to your kill pile. Your own can be destroyed too."}
  attack: {do: "Roll the dice, or first play a lit card."}
  attack_bare: {title: Attack, do: "Nothing more can be added. Roll the dice, or call the attack off."}
  last_word: {title: Attack, do: "With that, nothing more can be added. Roll the dice, or go back and keep it."}
  attack_best: {title: Attack, do: "No attack has a better chance, as 11 and 12 always fail. Roll the dice."}
  attack_aided: {do: "Pick a lit Group to spend its token on aid, then roll the dice."}
  hopeless: {title: Attack, do: "No roll can succeed with a total below 2. Play a lit card to raise it, or call the attack off."}
  defence_aided: {title: Defence, do: "{attacker} {attacker:attacks|attack} {card}. Pick Groups to spend their tokens in defence, or play a lit card. Then let it roll."}
  defence_alone: {title: Defence, do: "{attacker} {attacker:attacks|attack} {card}. Answer with a lit card if you wish, then let it roll."}
  rolled:
    success: {do: "With a roll of {roll} the attack on {card} succeeds. Answer with a lit card, or accept it."}
    failure: {do: "With a roll of {roll} the attack on {card} fails. Answer with a lit card, or accept it."}
  response:
    announced: {title: Your Answer?, do: "{card} {card:is|are} about to take effect. Answer {card:it|them}, or continue."}
    start: {title: Before the Cards Turn, do: "You can play a card now, before the Plot and the Target turn up."}
    rolled: {title: The Roll, do: "The dice for {card} show {roll}. Change that, or continue."}
    captured: {title: Your Answer?, do: "You have captured {card}. Play a card on {card:it|them}, or continue."}
    destroyed: {title: Your Answer?, do: "{card} {card:is|are} destroyed. Answer with a card, or continue."}
    devastated: {title: Your Answer?, do: "{card} {card:is|are} Devastated. Answer with a card, or continue."}
    resolved: {title: Your Answer?, do: "{card} {card:has|have} been played. Ban {card:it|them}, or continue."}
    spent: {title: Your Answer?, do: "{card} {card:is|are} used up. Take {card:it|them} back, or continue."}
    lost: {title: Your Answer?, do: "{card} {card:is|are} lost. Save {card:it|them}, or continue."}
  pick: {title: "{card}", do: "Pick the card to use {card} on."}
  pick_more: {title: "{card}", do: "Pick another lit card, or press Done."}
  partner: {title: "{card}", do: Pick the lit card to link it to.}
  option: {title: "{card}", do: Choose on the right.}
  price: {title: "{card}", do: Choose on the right how to pay.}
  pay:
    action: {title: "{card}", do: "Pick the lit card that spends its token on {card}."}
    cards: {title: "{card}", do: "Pick a lit card to discard for {card}."}
    power: {title: "{card}", do: "Pick lit cards to spend their tokens on {card}: {amount} more Power is needed."}
  relief: {title: Relief, do: "Pick lit Groups to spend their tokens on Relief for {card}: {amount} more Power is needed."}
  mover: {title: Who Pays?, do: "Pick the lit card that spends its token to move {card}."}
  place:
    do: Pick a lit space for {card}.
    note: Close to your Illuminati, a Group is safer from Disasters, Assassinations and copies. But a full Illuminati can take over no more.
  move: {do: "Pick a lit space for {card}. {card:Its|Their} puppets come along."}
  button:
    accept: {label: "Accept the {roll}"}
    adopt: {label: Take It}
    best_control: {label: "Control: {chance}", tip: "Your best chance, led by {card}, with the aid that it takes. You can change both before you roll."}
    best_destroy: {label: "Destroy: {chance}", tip: "Your best chance, led by {card}, with the aid that it takes. Only some goals count kills."}
    call_off: {tip: Nothing is spent.}
    destroy: {tip: Lead an attack to destroy the Target or one of your own Groups.}
    destroy_instead: {tip: It goes to your kill pile. Only some goals count kills.}
    discard: {label: Discard}
    draw_groups: {label: Draw a Target}
    draw_plots: {label: Draw a Plot}
    end_anyway: {label: End turn anyway}
    face: {label: "Face It: Risk {chance}", tip: "The risk is before any defence, which you choose next. If the copy wins, you lose the Group and all below it."}
    fetch_done: {label: Take none}
    give_up: {label: Let it fail, tip: "The tokens are spent, and a Target is lost."}
    keep: {label: Keep It}
    let_go: {label: Let it go}
    let_roll: {label: Let It Roll}
    link: {label: Link…, tip: "Link this card to a Group, for free, once a turn."}
    move: {tip: "Move this Group and its puppets to another arrow. It costs a token of this Group, of either master or of your Illuminati."}
    play_anyway: {label: Use it anyway}
    put_back_bottom: {label: Put them underneath}
    put_back_top: {label: Leave Them on Top}
    relief: {label: "Relief: {amount} Power", tip: "End its Devastation with tokens worth {amount} Power in all."}
    see_cards: {label: See the Cards}
    sell_done: {label: Stop}
    sell_sell: {label: Discard the top card}
    shift: {label: Token…, tip: "Pass its token to its master or a puppet. Your Illuminati's can go to any Group."}
    shift_anyway: {label: Move the token anyway}
    take_seen: {label: "Take {card}"}
    give_token: {label: "Give It to {card}"}
    take: {label: Take It}
    trade: {label: Trade for a token…, tip: "Discard this Plot for a token on any Group, once you are done with the Target."}
    trade_anyway: {label: Trade it anyway}
    trade_now: {label: Trade it}
    turn_up_bottom: {label: Take the bottom card unseen}
    turn_up_top: {label: Turn Up the Top Card}
    unlink: {label: Unlink}

rules:
  why:
    banned: "{card} {card:has|have} been banned."
    paralyzed: "{card} {card:is|are} paralyzed."
    privileged: The attack is Privileged, which rules this out.
    cannot_pay: You cannot pay its cost.
    committed: A card has been played into this attack, so it cannot be called off.
    traded_in: "{card} {card:has|have} been traded in, so no copy can come into play again."
    copy_destroyed: "{card} {card:has|have} been destroyed, so a copy cannot come into play."
    copy_first: Face the copy first.
    copy_in_play: "{card} {card:is|are} already in play."
    forbidden: "{card} {card:does|do} not allow that."
    has_tokens: "{card} {card:has|have} all the tokens that {card:it|they} can hold."
    immune: "{card} {card:gives|give} immunity to that."
    instant: Groups cannot join an Instant attack, unless a card lets them.
    instant_target: The target of an Instant attack cannot spend a token.
    link_settled: The link of {card} has already moved or been of use this turn.
    main_phase_only: That was for your main phase, which ended when you moved a token or traded a Plot.
    needs_likeness: "{card} {card:shares|share} no alignment with the target, and has no Global Power."
    needs_opposite: "{card} {card:has|have} no alignment opposed to the target, and no Global Power."
    needs_rival: This needs a rival, so it has no use here but to be traded for a token.
    no_mover: A move costs a token of this Group, of its old or new master, or of your Illuminati.
    no_room_for_token: No Group within reach has room for a token.
    no_such_link: It cannot be linked to this card.
    no_token: "{card} {card:has|have} no token."
    not_in_attack: This cannot be done during an attack.
    not_now: This cannot be played just now.
    not_this_attack: It does not fit this attack.
    not_this_roll: It does not fit this roll.
    nothing_to_destroy: There is no Group that it can attack.
    nothing_to_draw: There is nothing that you could draw now.
    nothing_to_link: "{card} {card:has|have} no fitting Group to be linked to."
    nothing_to_pick: There is no fitting card to use it on.
    once_a_attack: "{card} {card:has|have} already been used in this attack."
    once_a_game: "{card} {card:has|have} already been used."
    once_a_turn: "{card} {card:has|have} already been used this turn."
    one_at_a_time: A copy of {card} is already in use.
    one_step: A token goes only to its Group's master or to one of its puppets.
    only_as_declared: This must come first, before any aid or card.
    only_control: A Group that waits in your hand can be attacked only to control.
    only_unlinked: "{card} {card:does|do} that only while {card:it is|they are} not linked."
    plot_first: Deal with the Plot that has turned up first.
    too_early: This cannot be played before turn {amount}.
    power_gone: "{card} {card:has|have} lost all {card:its|their} Power, so {card:it|they} can hold no token."
    relief_short: Relief for {card} takes tokens worth {amount} Power in all.
    resource_token: A Resource's token stays where it is.
    resting: "{card} can be attacked from your next turn on."
    roll_stands: This roll stands.
    secret: "{card} {card:is|are} Secret, and out of this Group's reach."
    silenced: "{card} {card:has|have} lost {card:its|their} abilities."
    stored: It is stored in {card}, and can be played only where {card} {card:is|are} involved.
    stricken: "{card} {card:is|are} cut off by a Devastation, and can hold no token."
    takes_no_token: "{card} {card:takes|take} no token."
    token_has_moved: That token has already taken its step this turn.
    too_late: Nothing can be added after the roll.
  term:
    agents: A copy knows its twin
    boost: Boost from {first}
    closeness: Close to your Illuminati
    devastated: Devastated, so half Power
    global: Global Power of {first}
    loyalty: Its master is {first} too
    power_on: "{first} against {last}"
    oppose: Defended by {first}
    secrecy: A Secret Group
    self_defence: Defends itself
    survives: Cannot succeed, by {first}
    target_resistance: Target's Resistance
    weakness: Weakness of {first}
  event:
    game_started: "Your Illuminati: {illuminati}."
    card_moved:
      adopted: "{card} {card:is|are} now a way for you to win."
      barred: "{card} {card:is|are} discarded: {card:its|their} original is in play or destroyed."
      copy_left: The copy of {card} is discarded.
      crowded_out: "{card} {card:fits|fit} nowhere, and {card:goes|go} to your hand."
      dealt: "{card} {card:joins|join} you for free."
      destroyed: "{card} {card:leaves|leave} the table."
      dragged_down: "{card} {card:is|are} lost with it."
      drawn: "{card} {card:turns|turn} up."
      escaped: "{card} {card:is|are} discarded."
      kept: You keep {card}.
      let_go: You let {card} go.
      orphaned: "{card} {card:loses|lose} {card:its|their} master, and {card:goes|go} to your hand."
      ousted: "{card} {card:is|are} discarded."
      paid: "{card} {card:is|are} discarded in payment."
      burned: "{card} {card:is|are} discarded from the top of the deck."
      played: ""
      removed: "{card} {card:is|are} discarded."
      retained: "{card} {card:stays|stay} in your hand, for a later turn."
      returned: "{card} {card:returns|return} to your hand."
      revived: "{card} no longer {card:counts|count} as destroyed."
      salvaged: You save {card}.
      spared: "{card} {card:finds|find} nothing of yours to strike."
      superseded:
        order: "{card} {card:ends|end}: a New World Order of the same colour takes {card:its|their} place."
        goal: "{card} {card:is|are} discarded, to make room for another Goal card."
        illuminati: "{card} {card:gives|give} way to another Illuminati."
      taken: You take {card}.
      thrown_away: You discard {card}.
      traded: You trade {card} for a token.
      unsupported: "{card} {card:has|have} lost the card that {card:it needs|they need}."
    token_moved:
      granted: "{target} {target:gains|gain} a token."
      income: A token for {target}.
      shifted: "{source} {source:passes|pass} a token to {target}."
      stripped: "{source} {source:loses|lose} a token."
    played:
      deck: The deck plays {card}.
      on: You use {card} on {cards}.
      plain: You use {card}.
    play_cancelled: "{card} {card:is|are} cancelled."
    action_cancelled: The action of {card} is cancelled.
    linked:
      on: "{card} {card:is|are} linked to {host}."
    cards_seen:
      top: "From the top, the Plot deck holds {cards}."
      bottom: "The Plot deck ends with {cards}."
    deck_burned:
      plots: {one: The top Plot is discarded unseen., other: "The top {amount} Plots are discarded unseen."}
      groups: {one: The top Target is discarded unseen., other: "The top {amount} Targets are discarded unseen."}
    dice_rolled: The roll for {card} is {roll}.
    gamble_lost: "That is too high for {card}."
    devastated: "{card} and the Groups below {card:it|them} hold no token and do not count, until Relief."
    relieved: "{card} {card:is|are} back on {card:its|their} feet."
    copy_thwarted: The copy of {card} cannot attack, as your Group is immune.
    attack_declared:
      assassination: "{attacker} {attacker:goes|go} after {target}."
      instant: "{attacker} {attacker:strikes|strike} {target}."
      copy: A copy of {attacker} attacks its twin.
      strike: "{attacker} {attacker:strikes|strike} {target}."
    attack_hopeless: With a total below 2, the attack fails without a roll.
    attack_cancelled: The attack on {target} is off.
    attack_resolved:
      own:
        captured: You take control of {target}.
        destroyed: You destroy {target}.
        devastated: You Devastate {target}.
        failed: "{target} {target:resists|resist}."
      deck:
        ousted: The copy gets the better of {target}.
        destroyed: "{target} {target:is|are} destroyed."
        devastated: "{target} {target:is|are} Devastated."
        failed: "{target} {target:comes|come} to no harm."
    game_ended:
      time: The Targets Run Out
