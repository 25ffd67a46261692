# The solitaire table's own words. Under `table`, `prompts` and `rules` they reword the same keys of those files.
turn: Turn {turn}
turns_left: {one: 1 more turn, other: "{amount} more turns"}
last_turn: Your last turn
turns_tip: You lose if the Target deck is empty and you have not won when a turn ends.
goal_tip: To win, {goal}. Goals are checked as each turn ends. Your Illuminati counts as a Group; a Devastated Place and those below it do not.
zone:
  plot: Plot
  target: Target
  orders: New World Orders
  orders_short: World Orders
  coming: Coming Next
  coming_tip: One of the next two Targets. Put your tokens, and keep your Plots, where it will need them.
  waiting: Groups in Hand
  kills: Kill pile {amount}
  kills_tip: The Groups that you have destroyed. Some goals count them.
  gone: Discards {amount}
  gone_tip: Cards that were discarded, or destroyed by the deck.
deck:
  left: "{amount} left"
  plots: The Plot deck. Each turn deals from it, for better or worse.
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
  risk: Risk {chance}
  at_best: "{chance} at best"
  best: "{chance} for {tokens}"
  best_with_plot: "{chance} {tokens} + Plot"
  helps: Helps now
  free: Free
loses_token: " It loses its token even if the Disaster fails."
just_end: End turn as it is
plan:
  control: "{lead} {lead:leads|lead} the takeover alone."
  control_aided: "{lead} {lead:leads|lead} the takeover, helped by {cards}."
  destroy: "{lead} {lead:attacks|attack} alone, to destroy."
  destroy_aided: "{lead} {lead:attacks|attack} to destroy, helped by {cards}."
  shift: "{card} {card:passes|pass} a token to {group}."
  trade: "{card} could be traded for a token on {group}."
fit:
  lifts: "{chance} against {target}."
  cards: Fits {cards}.
  others: "{amount} more"
  waits: Fits nothing here yet. It waits for {sort}.
  paid_by: "Who can pay for it: {sort}."
  no_card: Needs no particular Group. It waits for an attack that it can help.
  order: "Power: {changes}."
  power: "{card} {before} to {after}"
  replaces: "Replaces {card}. {told}"
  idle_order: Changes the Power of no Group here yet.
  new_goal: This Goal would stand at {score}.
  held_goal: It would replace {card}, at {score}.
  attack: "Best attack: {price}. {prize}"
  kill: "To destroy: {price}."
  free: Yours for free, with no roll.
  out_of_reach: Out of your reach as things stand.
swap_goal: Replace {card}
win_by:
  control: Taking control of {card} would meet a goal.
  destroy: Destroying {card} would meet a goal.
  play: Using {card} could meet a goal.
  relief: Relief for {card} would meet a goal.
  take: Taking {card} would meet a goal.
  link: Linking {card} could meet a goal.

table:
  sheet:
    hostile:
      control: A Copy Moves In
      destroy: A Copy Strikes
  gallery:
    kills: {title: Your Kill Pile, note: The Groups that you have destroyed. Some goals count them.}
    gone: {title: Discards, note: "Cards that were discarded, or destroyed to nobody's credit."}
  results:
    tally:
      kills: Groups destroyed
      plots: Plots played
      repelled: Attacks weathered
      suffered: Attacks suffered

prompts:
  token:
    title: Place a Token
    do: "Pick a lit card to get a token, or drag the token there from the left."
    note: A card spends a token to lead an attack, to aid one or to defend. Unspent tokens stay for later turns.
  proceeds: {title: "{card}", do: Pick the lit card that gets the token.}
  plot:
    full: {title: Your Hand Is Full, do: "There is no room for {card}. Pick the Plot to discard: the new one, or one from your hand."}
    now: {title: A Plot Turns Up, do: "Play {card} now, keep {card:it|them} for later, or discard {card:it|them}."}
    later: {title: A Plot Turns Up, do: "{card} cannot be played just now. Keep {card:it|them} for later, or discard {card:it|them}."}
    idle: {title: A Plot Turns Up, do: "{card} {card:needs|need} a rival. Keep {card:it|them}, and trade {card:it|them} for a token at the end of a turn."}
  two_plots:
    title: Pick a Plot
    do: Pick one of the two Plots. The other is discarded. Then you pick a Target.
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
  turn_up_blind: {title: About to Draw, do: "Turn up the top card, or first use a card that lets you choose."}
  fetch: {title: "{card}", do: "Pick a Resource to put into play. One from the deck costs you a turn."}
  turn:
    target: {title: The Target, do: "The attack on {card} is ready, and you have one try. Roll, or pick {card:it|them} to see the sums and change the attack."}
    two_targets: {title: Pick a Target, do: "You can have only one of the two. Pick one: you see the sums before you roll."}
    tidy: {title: Before You Go, do: "End your turn with the moves shown, or make your own: drag a token or a Plot onto a Group."}
    unaided: {title: The Target, do: "To attack {card}, pick one of your cards to lead, and then pick {card:it|them}."}
    long_shot: {title: The Target, do: "{card} {card:is|are} hardly worth the tokens. Pick {card:it|them} to attack all the same, or end your turn."}
    out_of_reach: {title: The Target, do: "{card} {card:is|are} out of your reach as things stand. Use a card to change that, or end your turn."}
    barred: {title: The Target, do: "This {card} card is a copy of a destroyed card. Only a Plot can bring it into play."}
    resource: {title: A Resource, do: "{card} {card:is|are} yours for free. Take {card:it|them}, or let {card:it|them} go."}
    copy: {title: A Copy Turns Up, do: "A second {card} will attack yours. Prepare if you wish, then face it."}
    tokens: {title: Before You Go, do: "End your turn. First you may pick a Group to pass its token on, or a Plot to play or trade."}
    tokens_only: {title: Before You Go, do: "End your turn. First you may pick a Group to pass its token on, or a Plot to play."}
    trade: {title: Before You Go, do: "End your turn. First you may pick a Plot to play it, or to trade it for a token."}
    spent: {title: Before You Go, do: End your turn. First you may pick a card to see what it can do.}
    goal_met: {title: Within Your Grasp, do: You meet a goal. End your turn to win., note: ""}
  win_in_reach: {title: A Win Is in Reach, do: "{how} Go back, or end your turn anyway.", note: "{how}"}
  skip_target: {title: Let the Target Go?, do: "You could still take over {card}. Go back, or end your turn anyway.", note: "{card} {card:is|are} discarded if you end your turn."}
  forfeit:
    title: Let the Target Go?
    do: That ends your main phase, and {card} {card:is|are} discarded. Go back, or do it anyway.
    note: This belongs to the end of your turn, when you are done with the Target.
  card:
    lead: {do: "Pick the Group for {card} to take over, or choose something on the right."}
    token: {do: "Pick a lit Group to pass the token to, or choose something on the right."}
    tradable: {do: "Pick a lit Group, to play {card} there or to trade {card:it|them} for a token. The tags say which."}
    only_tradable: {do: "Pick the lit Group that gets a token for {card}, or go back."}
  shift_to: {title: Pass the Token, do: "Pick the lit Group that gets the token of {card}."}
  trade_to: {title: Trade It, do: "Pick the lit Group that gets a token. {card} {card:is|are} discarded."}
  pick_target:
    destroy: {note: "A Group that you destroy goes to your kill pile. Your own can be destroyed too."}
  last_word: {title: Attack, do: "With that, nothing more can be added. Roll the dice, or go back and keep it."}
  fight:
    set_up: {title: Attack, do: "Roll the dice. First you may pick a Group or a Plot to add it or leave it out, or the lead to change it."}
    plays: {title: Attack, do: "Roll the dice, or first play a lit card."}
    bare: {title: Attack, do: "Nothing more can be added. Roll the dice."}
    best: {title: Attack, do: "No attack has a better chance, as 11 and 12 always fail. Roll the dice."}
    aided: {title: Attack, do: "Pick a lit Group to spend its token on aid, then roll the dice."}
    hopeless: {title: Attack, do: "No roll can succeed with a total below 2. Play a lit card to raise it, or call the attack off."}
    defence: {title: Defence, do: "{attacker} {attacker:attacks|attack} {card}. Pick Groups to spend their tokens in defence, or play a lit card. Then let it roll."}
    defence_alone: {title: Defence, do: "{attacker} {attacker:attacks|attack} {card}. Answer with a lit card if you wish, then let it roll."}
    success: {title: The Roll, do: "With a roll of {roll} the attack on {card} succeeds. Answer with a lit card, or accept it."}
    failure: {title: The Roll, do: "With a roll of {roll} the attack on {card} fails. Answer with a lit card, or accept it."}
  response:
    announced: {title: Your Answer?, do: "{card} {card:is|are} about to take effect. Answer {card:it|them}, or continue."}
    start: {title: Before the Cards Turn, do: "You can play a card now, before the Plot and the Target turn up."}
    rolled: {title: The Roll, do: "The dice for {card} show {roll}. Change that, or continue."}
    captured: {title: Your Answer?, do: "You have captured {card}. Play a card on {card:it|them}, or continue."}
    destroyed: {title: Your Answer?, do: "{card} {card:is|are} destroyed. Answer with a card, or continue."}
    doomed: {title: Your Answer?, do: "A blow is about to fall on {card}. Answer with a card, or continue."}
    devastated: {title: Your Answer?, do: "{card} {card:is|are} Devastated. Answer with a card, or continue."}
    resolved: {title: Your Answer?, do: "{card} {card:has|have} been played. Ban {card:it|them}, or continue."}
    spent: {title: Your Answer?, do: "{card} {card:is|are} used up. Take {card:it|them} back, or continue."}
    lost: {title: Your Answer?, do: "{card} {card:is|are} lost. Save {card:it|them}, or continue."}
  place:
    do: Pick a lit space for {card}.
    note: Close to your Illuminati, a Group is safer from Disasters, Assassinations and copies. But a full Illuminati can take over no more.
  button:
    adopt: {label: Take It}
    destroy: {tip: Lead an attack to destroy the Target or one of your own Groups.}
    draw_groups: {label: Draw a Target}
    draw_plots: {label: Draw a Plot}
    end_anyway: {label: End turn anyway}
    face: {label: "Face It: Risk {chance}", tip: "The risk is before any defence, which you choose next. If the copy wins, you lose the Group and all below it."}
    give_up: {label: Let it fail, tip: "The tokens are spent, and a Target is lost."}
    keep: {label: Keep It}
    make_room: {label: "Discard {card}", tip: It looks the least useful. Pick another Plot to discard that instead.}
    roll_to_control: {label: "Roll: {price}"}
    roll_to_destroy: {label: "Destroy: {price}", tip: Roll the dice. Only some goals count kills.}
    end_after_shift: {label: Pass It On and End Turn}
    end_after_trade: {label: Trade and End Turn}
    end_after_shift_trade: {label: "Pass, Trade and End Turn"}
    let_go: {label: Let it go}
    let_roll: {label: Let It Roll}
    play_anyway: {label: Use it anyway}
    shift: {label: Token…, tip: "Pass its token to its master or a puppet. Your Illuminati's can go to any Group."}
    shift_anyway: {label: Move the token anyway}
    attack_one: {label: "Attack {card}…"}
    take_one: {label: "Take {card}"}
    trade: {label: Trade for a token…, tip: "Discard this Plot for a token on any Group, once you are done with the Target."}
    trade_anyway: {label: Trade it anyway}
    turn_up_top: {label: Turn Up the Top Card}

rules:
  why:
    copy_first: Face the copy first.
    main_phase_only: That was for your main phase, which ended when you moved a token or traded a Plot.
    no_room_for_token: No Group within reach has room for a token.
    one_step: A token goes only to its Group's master or to one of its puppets.
    only_as_declared: This must come first, before any aid or card.
    only_control: A Group that waits in your hand can be attacked only to control.
    too_early: This cannot be played before turn {amount}.
    resource_token: A Resource's token stays where it is.
    resting: "{card} can be attacked from your next turn on."
    token_has_moved: That token has already taken its step this turn.
    tokens_lapse: At this rank your Groups lose their tokens as the turn ends, so none is moved.
  term:
    agents: A copy knows its twin
    closeness: Close to your Illuminati
    connections: Friends in high places
    leaks: Loose lips
    solidarity: The other Target helps it
    suspicion: People are talking
    wary: On its guard
  event:
    game_started: "Your Illuminati: {illuminati}."
    card_moved:
      adopted: "{card} {card:is|are} now a way for you to win."
      copy_left: The copy of {card} is discarded.
      crowded_out: "{card} {card:fits|fit} nowhere, and {card:goes|go} to your hand."
      dealt: "{card} {card:joins|join} you for free."
      drawn: "{card} {card:turns|turn} up."
      escaped: "{card} {card:is|are} discarded."
      kept: You keep {card}.
      let_go: You let {card} go.
      orphaned: "{card} {card:loses|lose} {card:its|their} master, and {card:goes|go} to your hand."
      passed_over: You pass over {card}.
      returned: "{card} {card:returns|return} to your hand."
      salvaged: You save {card}.
      taken: You take {card}.
      thrown_away: You discard {card}.
      traded: You trade {card} for a token.
    token_moved:
      income: A token for {target}.
      shifted: "{source} {source:passes|pass} a token to {target}."
    played:
      deck: "{card} {card:comes|come} into play."
      on: You use {card} on {cards}.
      plain: You use {card}.
    deck_burned:
      plots: {one: The top Plot is discarded unseen., other: "The top {amount} Plots are discarded unseen."}
      groups: {one: The top Target is discarded unseen., other: "The top {amount} Targets are discarded unseen."}
    copy_thwarted: The copy of {card} cannot attack, as your Group is immune.
    attack_resolved:
      own:
        captured: You take control of {target}.
        destroyed: You destroy {target}.
        devastated: You Devastate {target}.
    game_ended:
      time: The Targets Run Out
