# The words of both INWO tables. Under `table`, `prompts` and `rules` they reword the same keys of those files.
discount_tip: "This goal does not win. While you meet it, you need {amount} {amount:Group|Groups} fewer: {goal}."
with_plots: "{price}: it uses {cards}."
stops_the_win: This attack would stop the win.
only_setbacks: "No single attack would stop {others} from winning. The lit ones would cost them most."
stops_no_win: This attack alone would not stop the win.
source_tip: "{name}\n{tip}"
sum_tip: " So far: {sum}."
count:
  groups: Groups controlled
  doubled: "Groups ({sort} count 2)"
  strong: "strong {sort}"
  power: "{sort} Power"
  alignments: Alignments
  destroyed: Groups destroyed
  victims: "{sort} kills"
  held: "{sort}"
  rivals: Rivals undone
  undone: Last puppet lost
  discount: "Shortcut: {label}"
sum:
  long:
    cards: "{amount} {amount:Group|Groups}"
    doubled: ", {amount} {amount:counts|count} double"
    extra: " + {amount} other {amount:card|cards}"
    slack: " + {amount} Slack"
    kills: " + {amount} {amount:kill|kills}"
  short:
    cards: "{amount} {amount:Group|Groups}"
    doubled: ", {amount} double"
    extra: " + {amount}"
    slack: " + {amount} Slack"
    kills: " + {amount} {amount:kill|kills}"
worth:
  face_up: {label: In hand, tip: "It has been seen, but it is in its player's hand and not in play."}
  agents: {label: Agents, tip: It is a spare copy that gives agents in the Group. It counts for no goal.}
  doubled: {label: ×2, tip: It counts as two Groups. At most three do.}
  uncounted: {label: ×0, tip: It counts for no goal just now.}
zone:
  red: Red
  blue: Blue
  yellow: Yellow
  hand: Plots {amount} of {limit}
  hand_too_full: "{amount} Plots, keep {limit}"
  resources: Resources
  lasting: In Effect
  zaps: Zaps
aid_with_slack: "Spend Slack: {chance}"
price_by_resistance: Tokens from {sort}
slack_price: "{price} (Slack)"
clear_zaps_tip: "{about}\nPick this Zap to spend yours."
ailment:
  cause: "{card}: {text}"
  devastated: It does nothing and counts for nothing until it gets Relief.
  cut_off: It does nothing and counts for nothing until the Devastated Place above it gets Relief.
  paralyzed: It cannot act, use its ability or take puppets, and counts for no goal. A token of its master or of any Illuminati frees it.
  frozen: It keeps its tokens, and thaws as this turn ends.
  zapped: Any player's Illuminati can spend a token to clear all of this player's Zaps.
tag:
  then: "→ {odds}"
  devastated: Devastated
  cut_off: Cut off
  paralyzed: Paralyzed
  frozen: Frozen
  zapped: Zapped
  zap: Zap
  clear_zaps: Clear
  usable: Use ability
  relief: Relief
  copy: Copy
  link: Link it
  link_here: Link here
  token_here: Token here
  picked: Picked
  paying: Paying
  pay_action: Pay
  pay_slack: "{tag} (Slack)"
  pay_cards: Discard
  pay_power: Pay {amount}
  destroy: "Destroy: {price}"
  lead_instead: Lead?
  plot: "{amount}?"
  plot_given: Adds {amount}
  play: Play
  play_here: Play here
  drop_to_play: Drop to play
  trade_here: Token here
  will_shift: Passes token
  gets_token: Gets token
  recommended: Recommended
  aid: Aid {amount}?
  oppose: Defend {amount}?
  aid_given: Aiding
  oppose_given: Defending
  cure: Free it
  bring_out: Resource
banner:
  turn: Turn {turn}
  last_turn: Your Last Turn
  order: A New World Order
  attack_cancelled: The Attack Is Off
  play_cancelled: Cancelled
  copy_thwarted: The Copy Is Powerless
  relieved: Relief Arrives
  own: {captured: Under Control, dislodged: Dislodged, destroyed: Destroyed, spared: It Works, devastated: Devastated, failed: They Resist}
  deck: {ousted: Replaced by a Copy, dislodged: Dislodged, destroyed: Destroyed, devastated: Devastated, failed: No Harm Done}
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
stricken: Cut off by a Devastation, it holds no token and counts for no goal until Relief.
no_tokens: None of your Groups has a token.
option:
  named: "{name}: {amount}"
  named_tip: "It would cover {cards}."
  named_do: Name an alignment. Each figure is how many of your Groups have it.
  add: Add {name}
  remove: Remove {name}
  flip: Reverse {name}
  leave: Leave its alignments
  top: The top of the deck
  bottom: The bottom of the deck
  group_top: The top of the Group deck
  their_group_top: "Groups: {name}"
  top_plot: Discard the top Plot
  top_group: Discard the top Group card
  shed_done: Discard no more
  forfeit_done: Discard {name}
  stay: Keep it where it is
  slide: Move it to another side
  at_home: Move it in this structure
  abroad: Give it to a rival
  drop: Discard it
  to_heir: Put it on the newcomer
  to_hand: Take it into your hand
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
hopeless: No roll could succeed, even with your aid and Plots.
next_lead: Pick it to let {card} lead instead.
not_this_step: Tokens cannot join the attack in this step.

table:
  sheet:
    assassination: Assassination
    instant: Instant Attack
    hostile:
      disaster: Disaster
      assassination: Assassination

prompts:
  under: Under {master}
  use_card: Use {card}
  turn_up_bottom: {title: "{shown}", do: "{card} {card:shows|show} you the bottom card, {shown}. Take that, or the top card unseen."}
  turn_up_top: {title: "{shown}", do: "{card} {card:shows|show} you the top card, {shown}. Take that, or the bottom card unseen."}
  put_back: {title: The Other Cards, do: "Leave the cards that you passed over on top of the deck, or put them underneath."}
  shed: {title: "{card}", do: "Pick a card of yours to discard."}
  recycle: {title: "{card}", do: "Pick the discarded card that goes back to its player's hand."}
  forfeit: {title: "{card}", do: "Pick a card of yours to discard, or choose on the right."}
  rehome: {title: "{card}", do: Choose on the right where it goes.}
  which_deck: {title: "{card}", do: "Choose the deck to look at."}
  sell: {title: "{card}", do: "Discard another card for a token, or stop."}
  card:
    playable: {do: "Play {card} on the right, or go back."}
    aimed: {do: "Pick the lit card to play {card} on, or go back."}
    link: {do: "Pick a lit Group to link {card} to, or go back."}
    devastated: {do: "{card} {card:is|are} Devastated. Give Relief on the right, with the tokens of your other Groups."}
    idle: {title: "{card}", do: "Choose something on the right, or pick another card. A grey button says why it is grey."}
  fight:
    set_up: {title: Attack, do: "Declare, and the others may answer. First you may pick a Group or a Plot to add it or leave it out, or the lead to change it."}
  snatch: {title: "{card}", do: "A rival has let {card} slip. Pick {card:it|them} for one attack of your own, or decline."}
  link_to: {title: Link It, do: "Pick the lit Group to link {card} to."}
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
  move: {do: "Pick a lit space for {card}. {card:Its|Their} puppets come along."}
  button:
    accept: {label: "Accept the {roll}"}
    call_off: {tip: Nothing is spent.}
    name_plot: {label: Name a Plot}
    all_leads: {label: "See all {amount}"}
    draw_and_look: {label: Draw and see your hand, tip: The others are told to look away first.}
    defend: {label: "Defend with {whose}: {odds}", tip: "Spend {cost}, from {cards}. The attack's chance falls to {odds}, if nobody adds more."}
    help_with: {label: "Help with {whose}: {odds}", tip: "Spend {cost}, from {cards}. The attack's chance rises to {odds}, if nobody adds more."}
    defend_fully: {label: "Defend with {whose}: safe", tip: "Spend {cost}, from {cards}. The attack cannot succeed, if nobody adds more."}
    aim_plot: {label: "Aim {card}", tip: "Choose the Group that gets it. That declares the attack."}
    keep_slack: {label: "Keep Slack: {price}", tip: "Let {card} lead, and spend no Slack: {price}."}
    lead_with: {label: "{price}: {card} {card:leads|lead}", tip: "Let {card} lead instead, with the aid that suits: {price}."}
    discard: {label: Discard}
    fetch_done: {label: Take none}
    link: {label: Link…, tip: "Link this card to a Group, for free, once a turn."}
    move: {tip: "Move this Group and its puppets to another arrow. It costs a token of this Group, of either master or of your Illuminati."}
    put_back_bottom: {label: Put them underneath}
    put_back_top: {label: Leave Them on Top}
    relief: {label: "Relief: {amount} Power", tip: "End its Devastation with tokens worth {amount} Power in all."}
    see_cards: {label: See the Cards}
    sell_done: {label: Stop}
    sell_sell: {label: Discard the top card}
    take_seen: {label: "Take {card}"}
    take: {label: Take It}
    turn_up_bottom: {label: Take the bottom card unseen}
    unlink: {label: Unlink}
    agents_aid: {label: "Play your copy: +10", tip: Your copy of the target is agents inside it. It is then discarded.}
    agents_oppose: {label: "Play your copy: −6", tip: Your copy of the target is agents inside it. It is then discarded.}
    spend_aid: {label: "Spend aid: {chance}", tip: Spend the tokens that give the best chance. Click Groups instead to choose your own.}
    best_aid: {label: "Add aid: {chance}", tip: Add the aid that gives the best chance. Click a Group to take its aid back.}

rules:
  why:
    banned: "{card} {card:has|have} been banned."
    paralyzed: "{card} {card:is|are} paralyzed."
    frozen: "{card} {card:is|are} frozen until the turn ends."
    grounded: You can do nothing but defend until the turn ends.
    has_acted: "{card} {card:has|have} already acted in this turn."
    has_drawn: You have already drawn in this turn.
    too_few_players: This needs {amount} or more players.
    zaps_stay: Zaps cannot be cleared during an Instant attack.
    privileged: The attack is Privileged, which rules this out.
    cannot_pay: You cannot pay its cost.
    committed: A card has been played into this attack, so it cannot be called off.
    traded_in: "{card} {card:has|have} been traded in, so no copy can come into play again."
    copy_destroyed: "{card} {card:has|have} been destroyed, so a copy cannot come into play."
    copy_in_play: "{card} {card:is|are} already in play."
    forbidden: "{card} {card:does|do} not allow that."
    has_tokens: "{card} {card:has|have} all the tokens that {card:it|they} can hold."
    immune: "{card} {card:gives|give} immunity to that."
    instant: Groups cannot join an Instant attack, unless a card lets them.
    instant_target: The target of an Instant attack cannot spend a token.
    link_settled: The link of {card} has already moved or been of use this turn.
    needs_likeness: "{card} {card:shares|share} no alignment with the target, and has no Global Power."
    needs_opposite: "{card} {card:has|have} no alignment opposed to the target, and no Global Power."
    needs_rival: This needs a rival, so it has no use here but to be traded for a token.
    no_mover: A move costs a token of this Group, of its old or new master, or of your Illuminati.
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
    once_a_roll: "{card} {card:has|have} already been used on this roll."
    once_a_turn: "{card} {card:has|have} already been used this turn."
    one_at_a_time: A copy of {card} is already in use.
    only_unlinked: "{card} {card:does|do} that only while {card:it is|they are} not linked."
    plot_first: Deal with the Plot that has turned up first.
    power_gone: "{card} {card:has|have} lost all {card:its|their} Power, so {card:it|they} can hold no token."
    relief_short: Relief for {card} takes tokens worth {amount} Power in all.
    roll_stands: This roll stands.
    secret: "{card} {card:is|are} Secret, and out of this Group's reach."
    silenced: "{card} {card:has|have} lost {card:its|their} abilities."
    stored: It is stored in {card}, and can be played only where {card} {card:is|are} involved.
    stricken: "{card} {card:is|are} cut off by a Devastation, and can hold no token."
    takes_no_token: "{card} {card:takes|take} no token."
    too_late: Nothing can be added after the roll.
  term:
    boost: Boost from {first}
    devastated: Devastated, so half Power
    global: "Global: {first}"
    loyalty: Its master is {first} too
    power_on: "{first} against {last}"
    oppose: Defended by {first}
    secrecy: A Secret Group
    self_defence: Defends itself
    jinxed: A natural 2 fails
    network: Agents helped by {first}
    offering: "Given up: {first}"
    scaled: Power doubled or halved
    steady: An 11 can succeed
    survives: Cannot succeed, by {first}
    target_resistance: Target's Resistance
    weakness: Weakness of {first}
  event:
    card_moved:
      barred: "{card} {card:is|are} discarded: {card:its|their} original is in play or destroyed."
      destroyed: "{card} {card:leaves|leave} the table."
      buried: "{card} {card:goes|go} back into the deck."
      dragged_down: "{card} {card:is|are} lost with it."
      ousted: "{card} {card:is|are} discarded."
      paid: "{card} {card:is|are} discarded in payment."
      burned: "{card} {card:is|are} discarded from the top of the deck."
      played: ""
      removed: "{card} {card:is|are} discarded."
      retained: "{card} {card:stays|stay} in your hand, for a later turn."
      revived: "{card} no longer {card:counts|count} as destroyed."
      spared: "{card} {card:finds|find} nothing of yours to strike."
      superseded:
        order: "{card} {card:ends|end}: a New World Order of the same colour takes {card:its|their} place."
        goal: "{card} {card:is|are} discarded, to make room for another Goal card."
        illuminati: "{card} {card:gives|give} way to another Illuminati."
      unsupported: "{card} {card:has|have} lost the card that {card:it needs|they need}."
    token_moved:
      granted: "{target} {target:gains|gain} a token."
      stripped: "{source} {source:loses|lose} a token."
    played:
      deck: The deck plays {card}.
    play_cancelled: "{card} {card:is|are} cancelled."
    action_cancelled: The action of {card} is cancelled.
    linked:
      on: "{card} {card:is|are} linked to {host}."
    cards_seen:
      top: "From the top, the Plot deck holds {cards}."
      group_top: "From the top, the Target deck holds {cards}."
      bottom: "The Plot deck ends with {cards}."
    dice_rolled: The roll for {card} is {roll}.
    gamble_lost: "That roll does not set off the effect of {card}."
    devastated: "{card} and the Groups below {card:it|them} hold no token and do not count, until Relief."
    relieved: "{card} {card:is|are} back on {card:its|their} feet."
    attack_declared:
      assassination: "{attacker} {attacker:goes|go} after {target}."
      instant: "{attacker} {attacker:strikes|strike} {target}."
      copy: A copy of {attacker} attacks its twin.
      strike: "{attacker} {attacker:strikes|strike} {target}."
    attack_hopeless: With a total below 2, the attack fails without a roll.
    attack_cancelled: The attack on {target} is off.
    attack_resolved:
      own:
        failed: "{target} {target:resists|resist}."
        spared: "The attack on {target} succeeds."
        dislodged: "{target} {target:is|are} dislodged."
      deck:
        ousted: The copy gets the better of {target}.
        dislodged: "{target} {target:is|are} dislodged."
        destroyed: "{target} {target:is|are} destroyed."
        devastated: "{target} {target:is|are} Devastated."
        failed: "{target} {target:comes|come} to no harm."
