# The words of a game among rivals. Under `table`, `prompts` and `rules` they replace those files' own.
your_move: "{who} to Move"
addressed: "{who}: {instruction}"
last_attacker: This uses your last free attacker, so your other action cannot be an attack. Change what you like, then declare it.
defence: "{card} {card:belongs|belong} to {who}, who may defend {card:it|them} with money. Change what you like, then declare the attack."
unseen_money: Some money leaves {card}.
bid: "{who} bids {amount} MB"
bid_you: You bid {amount} MB
goal:
  tip: To win, {goal} at the end of any turn.
  secret: A secret goal
  unseen: A fortune, uncounted
  out: Eliminated
  short:
    groups: Groups
    power: Power
    transferable: Transferable
    money: MB
    aligned: "{alignment}"
    every_alignment: Alignments
    destroyed: Kills
  score: Score {amount}
seat:
  points_tip: " The cup shows the points that decide after the last round: Power, plus one for each card."
  face_up: " Face up: {cards}."
  tip:
    one: Look at {who} ({key}), who holds 1 Special. The bar is the nearest known goal.
    other: Look at {who} ({key}), who holds {amount} Specials. The bar is the nearest known goal.
banner:
  turn_started: "{who} Plots"
  eliminated: "{who} Is Out"
  turn_skipped: "{who} Is Detained"
  attack_called_off: "{who} Backs Down"
  privilege_claimed: A Privileged Attack
  privilege_ended: Privilege Abolished
  special_voided: It Never Happened
  special_drawn: "{who} Draws a Special"
button:
  secrets: Specials ({amount})
  secrets_of: "Secrets: {who}"
  secrets_tip: See and use this seat's Specials, out of the others' sight.
  bot_secrets: A bot keeps its secrets. Pick a person's seat below.
  deal: Deal…
  deal_tip: Any person may offer money, Specials, Groups or a promise to any seat.
  no_deal: No deal can be made during a privileged attack.
dossier:
  title: The Secrets of {who}
  more: More Specials
  empty: No Specials, for now.
  goal: "Your secret goal: {goal}. You stand at {have} of {need}."
  money: "You hold {amount} MB in all: {purses}."
  purse: "{amount} MB on {card}"
  seen: "{when}, {card} held {found}."
  face_up: "{who} holds {cards} face up."
  now: This turn
  ago: {one: Last turn, other: "{amount} turns ago"}
use:
  play: Play it
  at_a_click: Pick it to play it now.
  specials: See a rival's Specials
  money: Count a card's money
  privilege: Discard it for privilege
  abolish: Discard two to end privilege
  discard: Discard it to end privilege
  hand_over: Hand it over
  expose: Keep it face up
  aim: Pick the card to play it on.
  second: Pick the other Special to discard.
tag: {pay: "Pay {amount}", lead: "Lead?", lose: "Give up?"}
tax: {spare: "{who} pays", charge: "{who} is spared"}
tug:
  who: Who Is Bidding?
  tip: Bid as {who}.
  no_bid: No bid
  others: " Anybody else may bid too: pick your name above the prices."
  no_money: "{who} has no money that can be spent here."
  nothing_paid: "{who} has no money there, so nothing is paid."
share:
  money: "{amount} MB"
  specials: {one: a Special, other: "{amount} Specials"}
deal:
  title: Make a Deal
  from: From
  to: To
  gives: "{who} gives"
  money: Money (holds {held} MB)
  specials: Specials (holds {held})
  least: Nothing is included.
  most: There is no more.
  groups: Click a Group to include it and its puppets, for one of this turn's actions.
  no_groups: There is no Group to give.
  groups_barred: Groups change hands only in the turn of one of the two, between attacks, for an action.
  included: Included
  note: Money and cards change hands at once. A promise shows on the table. It binds nobody, but rivals remember.
  offer: Make the Offer
  drop: Never Mind
  cannot_accept: No deal may hand one party the win.
  cannot_counter: Three counter-offers are enough. Accept or refuse.

table:
  zone: {hand: Your Specials}
  sheet: {neutralize: Attack to Neutralize}
  gallery:
    gone: {note: "Destroyed Groups, and cards that were discarded."}
  results:
    goal:
      title: {one: "{who} Rules the World", other: "{who} Share the World"}
      story: It took until round {round}, and nobody noticed a thing.
    survivor:
      title: {one: "{who} Stands Alone", other: Nobody Is Left}
      story: By round {round} there was nobody left to conspire against.
    marathon:
      title: {one: "{who} Rules the World", other: "{who} Share the World"}
      story: Every Group is spoken for, and the highest score wins.
    limit:
      title: {one: "{who} Wins on Points", other: "{who} Win on Points"}
      story: Round {round} was the last. Each card scores its Power, plus one.
    tally: {score: Winner's Power + cards, attacks: Attacks in all, deals: Deals struck, spent: MB on attack and defence}

prompts:
  spy_on: {specials: Pick the rival whose Specials you want to see.}
  attack_tip:
    neutralize: "Set up an attack to neutralize {target}, led by {lead}."
  attack_tag: {neutralize: "Neutralize: {odds}"}
  goal:
    title: Choose a Secret Goal
    do: Choose a goal.
    note: You also win by the goal that you pick. Nobody else is told which it is.
  secret_goal:
    title: A Secret Goal
    do: "{who} chooses a goal in secret."
    do_you: Choose your goal in secret.
  own_money:
    title: "{who} Alone"
    do: Money is hidden, so {who} goes on while the others look away.
  part_with:
    title: Which Special?
    do: "{who} picks in secret which Special to hand over."
    do_you: Pick which Special to hand over.
  second_discard:
    title: Once More?
    do: One of the discards was voided. {who} may discard another Special to end the privilege after all.
    do_you: One of the discards was voided. You may discard another Special to end the privilege after all.
  haggle: {title: A Counter-offer, do: "{who} puts a counter-offer together.", do_you: Put a counter-offer together.}
  reply: {title: An Offer, do: "{who} accepts, refuses or counters.", do_you: "Accept, refuse or counter."}
  tax:
    title: The Tax
    do: "{who}: {card} may collect {amount} MB from each rival. Click a name to spare that rival."
  tax_bill: {title: Tax Is Due, do: "{who}: pick the lit card that pays {card}."}
  penniless: {title: An Empty Purse, do: "{who} has no money to hand on.", do_you: You have no money to hand on.}
  whisperer: {title: Who Whispers?, do: "{who}: pick the lit card that leads the attack on {card}."}
  overlap:
    title: No Room
    do: "{who}: {card} {card:does|do} not fit. Pick a lit card to become uncontrolled."
  turn:
    goal_met: {title: "", do: "You meet a goal. End your turn to win, unless a Special stops you."}
    act:
      title: ""
      do: Pick a Group to attack it at the chance shown, or drag the card that should lead onto it.
    spent:
      title: ""
      do: End your turn, or first drag a card onto its master or puppet to send money for free.
      note: Money defends a Group if it lies on your Illuminati, and twice as well on the Group itself.
  card:
    lead:
      title: "{card}"
      do: Pick a Group for {card} to take over, uncontrolled or a rival's.
    no_pool:
      title: "{card}"
      do: There is no Group to take over. Choose something on the right, or go back.
  pick_target:
    control: {title: Take Over Whom?, do: "Pick the Group for {card} to take over."}
    destroy:
      title: Destroy Whom?
      do: Pick the Group for {card} to destroy.
      note: A destroyed Group leaves the game, and its puppets become uncontrolled.
    neutralize:
      title: Neutralize Whom?
      do: Pick the Group for {card} to neutralize.
      note: It becomes uncontrolled with all its puppets. This attack has +6, and needs no free arrow.
  attack: {title: Attack, do: "Declare the attack, or first pick another price on the right. Anybody may bid against it."}
  attack_aided: {title: Attack, do: "Declare the attack, or first change its aid (a lit card), lead or price. Anybody may bid against it."}
  place:
    title: Place It
    do: Pick a lit space for {card}.
    note: A Group close to its Illuminati is harder for rivals to attack.
  spending:
    shut_out: "The attack on {card} is privileged. {who} can only play Specials against it, or step out."
    shut_out_you: "The attack on {card} is privileged. You can only play Specials against it, or step out."
    attacker: {title: "{who} Attacks", do: "{who} attacks {card}, and may pay for a better chance.", title_you: You Attack, do_you: "You attack {card}, and may pay for a better chance."}
    defender: {title: "{who} Defends", do: "{who} may pay to lower the chance of the attack on {card}.", title_you: You Are Attacked, do_you: "You may pay to lower the chance of the attack on {card}."}
    onlooker: {title: "{who} May Meddle", do: "{who} may pay to raise or lower the chance of the attack on {card}.", title_you: You May Meddle, do_you: "You may pay to raise or lower the chance of the attack on {card}."}
  anyone:
    income: {title: Income, do: "{who} is about to collect income, and may play a Special first.", do_you: "You are about to collect income, and may play a Special first."}
    rival_turn: {title: Anyone?, do: "The turn of {active} is about to begin. Break in to play a Special."}
    answer_text: {title: Anyone?, do: "{player} plays {card}. Break in to answer with a Special."}
    answer_aimed: {title: Anyone?, do: "{player} plays {card} on {target}. Break in to answer with a Special."}
    answer_privilege:
      title: Anyone?
      do: "{player} discards {card} to make the attack on {target} privileged. Break in to answer."
      note: A discarded Special does nothing that is printed on it. If it is cancelled, it buys no privilege.
    answer_abolish:
      title: Anyone?
      do: "{player} discards {card} to end the privilege of the attack on {target}. Break in to answer."
      note: A discarded Special does nothing that is printed on it.
    rolled_success: {title: Anyone?, do: "With a roll of {roll} the attack succeeds. Break in to change that with a Special."}
    rolled_failure: {title: Anyone?, do: "With a roll of {roll} the attack fails. Break in to change that with a Special."}
    last_call: {title: Last Call, do: Goals are about to be checked. Break in to play a Special.}
  button:
    all_pass: {label: Roll the Dice, tip: "Nobody bids any more."}
    ask_next: {label: "Over to {who}"}
    buy_privilege: {label: "Privilege: {amount} MB", tip: "Pay {amount} MB and declare. Nobody may interfere."}
    collect: {label: Collect}
    declare: {label: Declare It, tip: "The dice are thrown unless somebody bids."}
    declare_and_pay: {label: "Declare and Pay {amount} MB", tip: "The dice are thrown unless somebody bids."}
    declare_only: {label: Declare only, tip: "Pay nothing yet, and keep the say, to deal or to play a Special."}
    give_up: {label: Give Up, tip: "No roll can succeed. The action and the money paid are lost."}
    let_them_roll: {label: Let Them Roll, tip: "Nobody bids any more."}
    look: {label: Take the Screen}
    neutralize: {label: Neutralize…, tip: "Attack to make a rival's Group uncontrolled, for one action."}
    pay: {label: "{who} Pays {amount} MB", label_you: "Pay {amount} MB"}
    privilege: {label: Privilege…, tip: Discard a Special and declare. Nobody may interfere.}
    see_deal: {label: See the Deal}
    spy: {label: "Spy on Specials: {amount} MB"}
    step_out: {label: "{who} Steps Out", label_you: Step Out}
    to_neutralize: {label: Neutralize, tip: "Make it uncontrolled instead, at +6."}

rules:
  why:
    already_played: You can pass only if you have played nothing and struck no deal since drawing.
    already_in: You can spend in this attack already.
    empty_deal: Put something into the deal.
    gives_the_win: No deal may hand {card} the win, unless both parties win by it.
    groups_need_action: Each Group takes one action of whoever has the turn.
    immune: "{card} {card:has|have} an alignment that cannot attack this rival's Groups."
    never_neutralized: "{card} cannot be neutralized."
    no_specials: You hold no Special to discard.
    not_a_rivals: Only a rival's Group can be neutralized.
    not_privileged: This is played against a privileged attack.
    nothing_to_neutralize: No rival has a Group that this card can neutralize.
    nothing_to_spy: No rival has anything to be seen.
    nothing_to_whisper: There is no Group of Power 0 that you can attack.
    only_at_answer: This is played in answer to another Special. You will be asked then.
    only_at_attack: This is played during an attack, before the roll.
    only_at_rival_turn: This is played as a rival's turn begins. You will be asked then.
    only_at_rolled: This is played just after an attack's roll. You will be asked then.
    same_branch: "{card} {card:is|are} in a branch that the deal already holds."
  term:
    neutralize: Attack to neutralize
    position: Close to its Illuminati
  event:
    game_started: The Illuminati take their seats.
    goal_chosen: {secret: "{who} chooses a secret goal."}
    rolled_for_first: "Rolling to go first: {throws}."
    turn_started: "Round {round}: {who}"
    turn_skipped: "{who} loses this turn."
    eliminated: "{who} has no Group left, and is eliminated."
    attack_called_off: "{who} calls the attack off."
    privilege_changed: {claimed: "The attack is privileged: nobody may interfere.", ended: The privilege is abolished.}
    special_used:
      text: "{who} plays {cards}."
      privilege: "{who} discards {cards} for privilege."
      abolish: "{who} discards {cards} to end the privilege."
    special_voided: "{card} {card:has|have} no effect."
    special_exposed: "{who} keeps {card} face up."
    spied: {specials: "{who} looks at the Specials of {target}.", money: "{who} counts the money on {target}."}
    deal:
      offered: "{who} to {other}: “{words}”"
      accepted: "{other} accepts the deal with {who}."
      refused: "{other} refuses."
      dropped: "{who} breaks off the talks."
    card_moved:
      kept: "{who} draws a Special."
      played: ""
      dropped: "{who} drops {card}."
      neutralized: "{card} {card:is|are} cut loose, and {card:becomes|become} uncontrolled."
      received: "{card} {card:changes|change} hands, and {card:answers|answer} to {master}."
      wasted: "{card} {card:turns|turn} up, and {card:is|are} discarded."
    bid:
      for: "{who} bids {amount} MB for the attack."
      against: "{who} bids {amount} MB against the attack."
    money_moved:
      spent: ""
      passed: "{who} passes, and takes {amount} MB."
      privilege: "{source} {source:pays|pay} {amount} MB for privilege."
      spying: "{source} {source:pays|pay} {amount} MB to spy."
      tax: "{source} {source:pays|pay} {amount} MB of tax."
      plundered: Half the money on {source}, {amount} MB, goes to the bank.
    attack_declared:
      control: "{who} attacks with {lead} to control {target}."
      neutralize: "{who} attacks with {lead} to neutralize {target}."
      destroy: "{who} attacks with {lead} to destroy {target}."
    attack_resolved:
      control: {success: "{who} takes control of {target}."}
      neutralize: {success: "{who} neutralizes {target}.", failure: "{target} {target:stays|stay} loyal."}
      destroy: {success: "{who} destroys {target}."}
    game_ended: {goal: "A Goal Is Met: {who}", survivor: "Left Alone: {who}", marathon: "Top Score: {who}", limit: "Time Is Up. Top Score: {who}"}
