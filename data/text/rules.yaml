# The words for the codes that the rules give.
why:
  actions_closed: Your actions ended with your first free transfer.
  aid_fixed: Aid is fixed once money has been spent.
  already_played: You can pass only if you have played nothing since drawing cards.
  already_yours: You already control {card}.
  banned: The rule card {card} forbids that.
  cannot_afford: "{card} {card:does|do} not hold {amount} MB."
  committed: This attack is committed, and must be rolled.
  during_attack: This cannot be played during an attack.
  empty_deck: The deck has too few cards.
  empty_pool: There is no uncontrolled Group.
  has_attacked: "{card} {card:has|have} already taken part in an attack this turn."
  has_opposite: It is {card}, and cannot be both.
  illuminati_stays: Your Illuminati stays where it is.
  illuminati_target: An Illuminati can never be attacked.
  in_the_attack: "{card} {card:is|are} already in this attack."
  money_is_futile: No money that you can spend here would change the chance.
  needs_rival: This needs a rival, so it has no use here. You can still hand it in during your actions.
  no_actions: You have no actions left.
  no_money: "{card} {card:has|have} no money."
  no_open_arrow: "{card} {card:has|have} no free arrow to put a puppet on."
  no_other_group: There is no other Group in play.
  no_power: "{card} {card:has|have} no Power, so {card:it|they} cannot lead an attack."
  no_purse: The cards that may pay have no money.
  no_transferable: "{card} {card:has|have} no transferable Power, so {card:it|they} cannot aid."
  no_transfers: You have no transfers left this turn.
  nobody_dead: No Group has been destroyed.
  nobody_to_pay: You have no other card to send money to.
  not_adjacent: A transfer goes only to a card's master or to one of its puppets.
  not_now: This cannot be played just now. Finish this step first.
  nothing_moved: Nothing has been moved.
  nothing_to_destroy: No Group can be destroyed. One of Power 0 takes a Whispering Campaign.
  nothing_to_move: You have no Group that can move.
  nothing_to_send: None of your cards has money and a neighbour to send it to.
  only_at_actions: This can be done only during your actions, outside an attack.
  only_at_income: This is played as you collect income. You will be asked if you still hold it.
  only_at_rival_turn: This is played as the Servants' turn begins, after the cultists move. You will be asked if you still hold it and it would help.
  only_at_rolled: This is played just after an attack's roll. You will be asked when it would help.
  own_lead: "{card} cannot attack {card:itself|themselves}."
  played_by_attacking: To play this, attack to destroy a Group of Power 0.
  powerless_target: "{card} {card:has|have} no Power, so only a Whispering Campaign can destroy {card:it|them}."
  still_aside: Every Group must be back on an arrow first.
  structure_full: There is no free arrow for it.
  used_this_turn: "{card} {card:has|have} already done that this turn."
term:
  power: Power of {first}
  aid: Aid from {first}
  bonus: Bonus from {first}
  difficulty: Difficulty
  unbribable: Some cannot be bought
  rule: "{first}"
  uncontrolled: Power of the uncontrolled Groups
  shared: Both are {first}
  resonant: Both are {first}
  opposed: "{first} against {last}"
  resistance: Target's Resistance
  raised_resistance: Target's Resistance to this attacker
  target_power: Target's Power
  position: Close to your Illuminati
  guard: Protected by {first}
  money: Money from {first}
remedy:
  take: Take control of {card}.
  destroy: Destroy {card}.
  spend: Spend the money on {card}, or send it elsewhere.
  fund: End your turn with {amount} MB on {card}.
  save: Keep {amount} MB on {card}, to pay.
  puppet: Give {card} a puppet.
  move: Move {card} to another place.
  rest: Keep {card} out of your attacks.
  use: Play {card}, or hand it in.
event:
  game_started: You are {illuminati}.
  goal_chosen: You take on the goal of {card}.
  turn_started: Turn {turn}
  servants_turn_started: The Servants' Turn
  no_play_left: You have no legal play left, so your turn ends.
  turn_skipped: The Servants lose their turn.
  card_moved:
    drawn: "{card} {card:turns|turn} up, uncontrolled."
    kept: You draw {card}.
    buried: "{card} {card:goes|go} under the deck."
    captured: "{card} now {card:answers|answer} to {master}."
    moved: "{card} {card:moves|move} under {master}."
    shifted: "{card} {card:shifts|shift} to another arrow of {master}."
    crowded_out: "{card} {card:fits|fit} nowhere, and {card:becomes|become} uncontrolled."
    orphaned: "{card} {card:loses|lose} {card:its|their} master, and {card:becomes|become} uncontrolled."
    dropped: You drop {card}.
    destroyed: "{card} {card:is|are} no more."
    removed: "{card} quietly {card:disappears|disappear}."
    revived: "{card} {card:is|are} back, uncontrolled."
    played: You play {card}.
    handed_in: You hand in {card}.
    devoured: "{card} {card:goes|go} to the Servants' pile."
    recruited: "{card} {card:takes|take} the robe, and {card:goes|go} to the Servants' pile."
    lured: "{card} {card:walks|walk} out, and {card:becomes|become} uncontrolled."
    smitten: "{card} {card:is|are} now a crater."
    pilfered: Your pocket is picked, and you lose {card}.
    used_up: "{card}, which led the attack, {card:goes|go} to the pile too."
    sacrificed: In a rage they sacrifice {card}, the weakest uncontrolled Group, to their pile.
  money_moved:
    income: "{target} {target:earns|earn} {amount} MB."
    upkeep: "{source} {source:pays|pay} {amount} MB of upkeep."
    bought: "{source} {source:pays|pay} {amount} MB to draw."
    spent: "{source} {source:spends|spend} {amount} MB."
    transfer: "{source} {source:sends|send} {amount} MB to {target}."
    special: "{target} {target:gains|gain} {amount} MB."
    passed: You pass, and take {amount} MB.
    embezzled: "{amount} MB {amount:vanishes|vanish} from {source}."
    tithed: "{source} {source:puts|put} {amount} MB on the plate."
    lost: The {amount} MB on {source} {amount:goes|go} to the bank.
  realigned:
    add: "{card} {card:is|are} {alignment} for this turn."
    remove: "{card} {card:is|are} not {alignment} for this turn."
    reverse: "{card} {card:is|are} the opposite of {alignment} for this turn."
  target_rolled:
    1: "Their die shows 1: they want your weakest Group to the north."
    2: "Their die shows 2: they want your weakest Group to the east."
    3: "Their die shows 3: they want your weakest Group to the south."
    4: "Their die shows 4: they want your weakest Group to the west."
    5: "Their die shows 5: they want your weakest Group anywhere."
    6: "Their die shows 6: another Group joins the uncontrolled, and they roll again."
  rule_applied:
    paid: "{card}: you gain {amount} MB."
    fined: "{card}: you lose {amount} MB."
    action: "{card}: you have another action."
  head_start: The Servants start with {amount} on their pile.
  move_announced:
    recruit: "{cultist} will recruit {card} to the Servants' pile."
    embezzle: "{cultist} will take up to {amount} MB from {card}."
    lure: "{cultist} will lure {card} away from you."
    smite: "{cultist} marks the place where {card} {card:lies|lie}, and will roll to destroy {card:it|them}."
    devour: "{cultist} eyes the place where {card} {card:lies|lie}, and will roll to drag {card:it|them} to the pile."
    stake_out: "{cultist} watches {card}. If {card:it leads|they lead} or {card:aids|aid} an attack, the pile grows by 1."
    pilfer: "{cultist} will steal {card} from your hand."
    tithe: "{cultist} wants {amount} MB from {card}, or the pile grows by 1."
  move_rolled: The dice show {roll}; {cultist} needed {needed} or less.
  move_made:
    success: "{cultist} strikes."
    failure: "{cultist} is held off."
  pile_grew: The Servants' pile grows by {amount}.
  turn_lost: That costs you a turn. Turn {last_turn} is now your last.
  no_target: They find no Group with Power there, so there is no attack and their pile does not grow.
  tie_broken:
    target: Several Groups tie as the target. A die picks {card}.
    lead: Several Groups tie to lead them. A die picks {card}.
    sacrifice: Several Groups tie as the weakest. A die picks {card}.
  attack_declared:
    control: "{lead} {lead:attacks|attack} to control {target}."
    destroy: "{lead} {lead:attacks|attack} to destroy {target}."
    servants: They attack {target}, led by {lead}, the strongest uncontrolled Group.
    leaderless: They attack {target}, with no Group to lead them.
  attack_rolled:
    possible: The dice show {roll}; {needed} or less was needed.
    hopeless: The dice show {roll}; no roll could have succeeded.
  roll_changed: The roll becomes {roll}.
  attack_resolved:
    control: {success: "You take control of {target}.", failure: "{target} {target:resists|resist}."}
    destroy: {success: "You destroy {target}.", failure: "{target} {target:survives|survive}."}
    servants: {success: "The Servants destroy {target}.", failure: "{target} {target:survives|survive} the Servants."}
  game_ended:
    goal: You Win
    pile: The Pile Is Complete
    time: Time Runs Out
