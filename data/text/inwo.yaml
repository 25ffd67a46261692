# The words of INWO among rivals. Under the name of another file, they reword the same keys of that file.
set_up: Set-up
round: Round {round}
go_title: "{who}: Your Go"
go_note:
  one: An attack, a New World Order or a token spent ends your go. Buying Plots does not. The turn ends when all have passed in a row.
  more: Only an attack or a pass ends your go. The turn ends when all have passed in a row.
goal_tip: To win, {goal}. That must still hold once the others have answered your claim. The Illuminati counts as a Group.
hold:
  goal_tip: To win, {goal}. Then hold it until your next turn comes. The Illuminati counts as a Group.
  news: Wins if it holds
  fall: "As {who}'s turn begins, their Basic Goal falls to {amount}."
  goal: "{goal}. Wins if it holds"
timed_out: "{who} runs out of time."
clock_tip: The time left to declare an action. Running out is a pass. It stops in menus, and while its player is looking away.
count: {groups: Groups, power: Power, alignments: Alignments, destroyed: Kills, victims: Kills, held: Held, rivals: Rivals}
seat: {passed: Passed, claims: Claims a win, out: Eliminated, blocked: No Special Goal, also_won: " (also wins)", nearer: "{what} {have}/{need}", also_met: "and {have}/{need} {what}", or_nearer: "{goal}, or {other}"}
in_the_way:
  over: "{who} has {have}/{need} {what}, which is {spare} over the goal."
  level: "{who} has {have}/{need} {what}, with nothing to spare."
  immune: "The Groups of {who} are immune to {cards}."
blocked_tip: " {card} blocks this seat's Special Goal, so the score leaves it out."
all_winners: The Winners
sum_tip: " The score: {sum}."
claim_band:
  holds: "{who} will win unless stopped"
  fails: The claim of {who} looks set to fail
claim_goal:
  basic: Basic Goal
  special: "{name}: {goal}."
  groups: "{name}: {have} of {need} Groups."
  sum: " That is {sum}."
  doubled: " Double: {cards}."
chain_tip: "{card}, played by {who}. {text}"
nearer_tip: " Another goal is nearer: {goal}."
also_met_tip: " Two goals are met: {have}/{need} {what} {other}. Both must be spoilt."
basic_tip: " The cup shows the Groups toward the Basic Goal, which decide after the last round."
seat_tip: "Look at {who} ({key}). Tokens: {tokens}. Plots: {plots}. Groups and Resources in hand: {groups}. The score and the bar count toward the Basic Goal, unless another goal is met. A Goal card in hand may bring a win nearer than it shows."
holds: "{who} holds {plots} from the Plot deck and {groups} from the Group deck."
order:
  title: Largest Structure First
  tip: " Place {place} in this turn's order: {why}."
  groups: {one: 1 card, other: "{amount} cards"}
  power: "tie-break: {amount} Power"
  resistance: "tie-break: {amount} Resistance"
  global_power: "tie-break: {amount} Global Power"
  dice: "tie-break: the dice"
back: {plots: a Plot, groups: a Group card}
zone:
  face_up: Face Up
  loose: Uncontrolled
  groups: "{who}: Groups in Hand ({amount} in the deck)"
  plot_deck: "{amount} in the deck"
step:
  draw: {label: Draw, tip: Draw a Plot and a Group card. Tokens left from last turn can buy more Plots.}
  takeover: {label: Take, tip: "Put one card from your hand into play for free. Then each of your cards gets a token."}
  act: {label: Act, tip: "Spend tokens on attacks, Plots and abilities. Those that you keep can defend."}
  end: {label: End, tip: "Wins are settled, and hands come down to their limit."}
tag:
  exposed: Exposed
  cancelled: Cancelled
  destroyed: Destroyed
  kill: Kill of {who}
  buy_alone: Pay
  buy_pair: Pay half
  gives: Given
  gets: Wanted
banner:
  turn_started: "{who} Plots"
  go_started: Over to {who}
  eliminated: "{who} Is Out"
  win_claimed: "{who} Claims the World"
  claim_failed: "{who} Is Stopped"
  order_seized: "{who} Goes First"
  draw_denied: "{who} Draws Nothing"
button:
  piles: Discards
  piles_tip: Destroyed cards, and the latest discards.
  notes: Spied
  notes_tip: Cards of other hands and decks that you have been shown, if any, while your hand is face up.
seen:
  title: What You Have Seen
  note: The latest first. They may have moved since.
  nothing: There was nothing to see.
  plots: Held by {who}
  groups: Held by {who}
  drawn: Drawn by {who}
  shown: Shown by {who}
  group_top: Top of the Group deck of {who}
  deck: In the deck of {who}
  top: Top of deck, {who}
  bottom: Bottom of deck, {who}
illuminati_note: Point at one to read it. The others choose in secret too, and may choose the same.
goods_note: Pick a card to add to the deal, or to take out of it.
deal: {gives: You give, gets: You get}
depth: {top: On top, bottom: At the bottom, under: "Under {amount}"}
drop_token: Drop token…
excess: Discard {card}, or find another way to be rid of {card:it|them} on the right.
draw_face_down: You see your cards at your takeover. To play a Plot before the draw, look at them now.
spare_tokens: Tokens do not pile up, and new ones come next. Use those that are left to buy Plots first.
spare_and_saved: New tokens come next, and only those of {cards} pile up. Use the others to buy Plots first.
option:
  plots: Draw a Plot
  groups: Draw a Group card
  done: No, thanks
  draw: Draw a Plot
  hide: Hide my exposed Plots
  one: The one set apart
  rest: All the others
  steal: Take from their Plot deck
  expose: Expose their Plots
  in_sight: Put it into play
  stash: Hide it
news:
  announced: "{who} uses {card}."
  announced_on: "{who} uses {card} on {aims}."
  answering: It answers {card}, of {who}.
  during: "{who} is attacking {card}."
  attack: "{who} attacks {target}."
  winning_attack: "{who} attacks {target}, which would be enough for a goal."
  stopping_attack: "{who} attacks {target}. If that fails, {holder} is set to win."
  claim_broken: "{who} has claimed the win, but no longer meets a goal that you can see."
  supported: "{who} has joined the attack on {target}."
  success: With a roll of {roll}, the attack on {target} succeeds.
  failure: With a roll of {roll}, the attack on {target} fails.
  rolled: "{who} rolls {roll} for {card}."
  captured: "{who} has captured {card}."
  destroyed: "{card} {card:is|are} destroyed."
  discarded: "{card} {card:is|are} discarded."
  devastated: "{card} {card:is|are} Devastated."
  doomed: "A blow is about to fall on {card}."
  lost: "{card} {card:is|are} lost."
  spent: "{card} {card:is|are} used up."
  resolved: "{card} {card:has|have} taken effect."
  relief: Relief is on its way to {card}.
  deal: The deal is about to be carried out.
  knock: "{who} has ended the turn."
  claim: "{who} claims the win. This is the last chance to stop it."
  rival_turn: The turn of {who} is about to begin.
  shared_turn: The turn is about to begin.
  acting_move: "{who} spends a token to move {card}."
  acting_bring_out: "{who} spends a token to bring out {card}."
  acting_bring_out_unseen: "{who} spends a token to bring out a Resource, face down."
  acting_buy_group: "{who} spends a token to draw a Group card."
  acting_relief: "{who} sends Relief to {card}."
  acting_cure: "{who} spends a token to free {card}."
  rival_draw: "{who} is about to draw a card."
  rival_drew: "{who} has drawn a Plot."
  rival_discard: "{who} has discarded {card}."
  unseen_discard: "{who} has lost Plots that nobody has seen."
  rival_failure: "{who} has let {card} slip."
  entered: "{who} has taken control of {card}."
  rival_takeover: "{who} is taking over {card}."


table:
  step:
    declare: {label: Declare, tip: "The attacker spends the leader's token, with any +10 on it and any Privilege."}
    contest: {label: Aid and defence, tip: "Everybody adds tokens, Plots and abilities to either side, until all have passed."}
    roll: {label: Roll, tip: "Two dice must not exceed the total. Some cards can change the roll."}
    initiation: {label: Start, tip: "Step 1. The leader spends its token, with any +10. Only now can the attack be cancelled."}
    privilege: {label: Privilege, tip: Step 2. Only now can the attacker make it Privileged.}
    base_roll: {label: Base, tip: "Step 3. Power, Resistance, alignments and closeness are fixed for this attack."}
  sheet:
    disaster: Disaster
    hostile: {control: Attack to Control, destroy: Attack to Destroy, instant: Instant Attack}
  results:
    goal:
      title: {one: "{who} Rules the World", other: "{who} Share the World"}
      story: It took until round {round}, and nobody noticed a thing.
    last:
      title: "{who} Stands Alone"
      story: By round {round} there was nobody left to conspire against.
    limit:
      title: {one: "{who} Comes Closest", other: "{who} Come Closest"}
      story: Round {round} was the last. The win goes to whoever is nearest the Basic Goal.
    tally: {kills: Winner's kills, attacks: Attacks in all, plots: Plots played, stopped: Claims that failed}

prompts:
  anyone: {title: Anyone?, do: "{news} Break in to answer.", note: "{news}"}
  answer: {title: "{who}: Your Answer?", do: "{news} Play a lit card, or continue.", note: "{news}"}
  no_answer: {title: "{who}: Your Answer?", do: "{news} You hold no card for this moment.", note: "{news}"}
  private: {title: "For {who} Alone", do: "{who} has a choice to make. Everybody else, look away."}
  illuminati:
    title: "{who}: Who Are You?"
    do: Look at your hand, then choose an Illuminati to suit it.
    note: Point at a card in your hand to read it.
  allowance: {title: "{who}: Draw", do: Draw your Plot and your Group card for this turn.}
  allowance_or_buy: {title: "{who}: Draw", do: "Draw your Plot and your Group card. Tokens left from last turn can buy more Plots."}
  takeover:
    title: "{who}: Takeover"
    do: Pick a lit card in your hand to put into play for free, or drag a Group to its space.
    note: Spend this on a Group that would be hard to attack, or on one with many arrows.
  takeover_duel:
    title: "{who}: Takeover"
    do: Pick a lit card in your hand to put into play. With two players, that costs this turn's Illuminati token.
  no_takeover: {title: "{who}: Takeover", do: No card in your hand can be taken over now. Continue to get your tokens.}
  act:
    attack: {title: "{who}: Act", do: "Pick a lit Group to attack it at the odds shown, or a card of yours to use it."}
    long_odds: {title: "{who}: Act", do: "No Group is within reach. Use a card, or keep your tokens to defend."}
    attack_truce: {title: "{who}: Act", do: "Pick a lit Group in hand to attack, or a card of yours to use it. A rival is safe until they have had a turn."}
    long_odds_truce: {title: "{who}: Act", do: "No Group in hand is within reach, and a rival is safe until they have had a turn. Use a card, or keep your tokens."}
    spent: {title: "{who}: Act", do: "Your tokens are spent. Play a lit card if you wish, or finish with the large button."}
    done: {title: "{who}: Act", do: Your tokens are spent. Finish with the large button.}
    face_down: {title: "{who}: Act", do: "{who}, show your cards when the others look away, or act with what is on the table."}
    goal_met: {title: Within Your Grasp, do: "You meet a goal. End your turn to claim the win, and keep tokens to defend it."}
    goal_met_held: {title: Within Your Grasp, do: "You meet a goal. Hold it until your next turn to win, and keep tokens to defend it."}
    stop_holders: {title: "{who}: Act", do: "Bring {others} back below their goal, or they win as their next turn comes."}
    goal_met_shared: {title: Within Your Grasp, do: "You meet a goal. If you have declared it and still meet it when the turn ends, you win."}
    share_win: {title: "{who}: Act", do: "You share the win with {others} as this turn ends, unless somebody brings them back below their goal."}
    stop_them: {title: "{who}: Act", do: "The win goes to {others} as this turn ends, unless somebody brings them back below their goal."}
  could_attack: {title: Finished Already?, do: "You have a good chance of taking over {card}. Go back, or finish anyway.", note: "Tokens that you keep can defend, or buy Plots next turn."}
  let_win: {title: Let Them Win?, do: "The win goes to {others} if nobody stops it before everybody has passed. Go back, or finish anyway."}
  share_win: {title: Share the Win?, do: "You will share the win with {others}, unless somebody stops them. Go back, or finish anyway."}
  last_chance_to_share: {title: "{who}: Last Chance", do: "You share the win with {others} as this turn ends. Use a lit card to stop them, or continue."}
  last_chance: {title: "{who}: Last Chance", do: "The win goes to {others} as this turn ends. Use a lit card to stop it, or continue."}
  closing: {title: "{who}: End of Turn", do: "Use a lit card before the turn ends, or continue."}
  claim: {title: "{who}: Claim the Win?", do: "You meet a goal. Claim it, and you win unless the others can stop you now."}
  claim_by_luck: {title: "{who}: Claim the Win?", do: "You meet a goal if a die falls your way. It is rolled once nobody can stop you."}
  claim_shared: {title: "{who}: Declare a Win?", do: "You meet a goal. Declare it, and you win if you still meet it when this turn ends.", note: "Everybody gets another go. Without a declaration there is no win."}
  held_card:
    goal: A Goal stays in your hand. Meet it, and you can claim the win.
    illuminati: If it is a rival's Illuminati, More… plants it as an agent, for +3 against that rival.
  card:
    lead: {do: "Pick a Group for {card} to take over, yours or a rival's, or choose on the right."}
    take_over: {do: "Drop {card} on a free space to take it over."}
  claim_privilege: Make it Privileged
  pick_target:
    control: {title: Attack to Control, do: "Pick a Group for {card} to take over."}
    destroy: {title: Attack to Destroy, do: "Pick a Group for {card} to destroy."}
  fight:
    hopeless: {title: Attack, do: "No roll can succeed with a total below 2. Add aid or a lit card, or call the attack off."}
    initiate: {title: Attack, do: "Play any +10 on the leader now, then declare. Aid comes in step 4."}
    initiation: {title: Attack, do: "{news} Only now can it be cancelled: play a lit card, or continue."}
    privilege: {title: Attack, do: "Make the attack Privileged with a lit card, or continue."}
    press_on: {title: Attack, do: "Add aid from lit Groups or cards, or continue. The dice roll when nobody adds more."}
    press_on_alone: {title: Attack, do: "No Group can add aid. Play a card if you have one that helps, or continue. The dice roll when nobody adds more."}
    defence: {title: Defence, do: "{news} {who}, pick Groups to spend their tokens in defence, play a lit card, or continue."}
    third_party: {title: Attack, do: "{news} {who} may take a side, with lit Groups or cards.", do_you: "{news} You may take a side, with lit Groups or cards."}
    last_word: {title: Attack, do: "{news} Answer with a lit card, or let it stand."}
  buy: {title: Buy a Plot, do: "Pick who pays: your Illuminati's token alone, or the tokens of two other Groups."}
  second_token: {title: Buy a Plot, do: "Pick the second Group that pays, beside {card}."}
  cure: {title: Set It Free, do: "Pick the card that spends its token to free {card}."}
  make_good: {title: "{card}", do: "An action that paid for {card} is cancelled. Pick another card to pay, or go back and let it fail."}
  appeal: {title: An Appeal, do: "Relief for {card} lacks {amount} Power. Give tokens, or decline. Nothing is spent unless there is enough."}
  rival: {title: "{card}", do: Choose the rival on the right.}
  deal_with: {title: Make a Deal, do: Choose on the right whom to deal with.}
  haggle: {title: "Deal with {other}", do: "Pick cards of yours to give, and any of theirs that you can see to ask for. Then make the offer."}
  haggle_reply: {title: "Offer from {other}", do: "{other} offers this deal. Accept it, refuse it, or pick cards to change it."}
  handle: {title: "{card}", do: "Choose on the right what to do with {card}, or go back."}
  hand_limit: {title: "{who}: Too Many Plots", do: "You are over your limit of Plots. Pick one to discard, play or put back."}
  use_or_lose: {title: "{who}: Now or Never", do: "Play {card} at once, or discard it."}
  use_copy: {title: "{who}: A Copy", do: "Play your copy of {card} at once, or let it go."}
  goal_limit: {title: "{who}: Too Many Goals", do: You hold too many Goal cards. Pick one to discard or put back.}
  turn_up: {title: Choose Your Card, do: One of your cards lets you choose this draw. Pick the card to take.}
  turn_up_blind: {title: About to Draw, do: "Draw the top card, or first use a card that lets you choose."}
  fetch: {title: "{card}", do: Pick a Resource to put into play.}
  place:
    do: Pick a lit space for {card}.
    note: Close to your Illuminati, a Group is safer from attack. But a card with no free arrow can take over no more.
  choose:
    lead: {title: "{who}: Your First Puppet", do: "Pick a Group to start with, for free. A strong one with many arrows is best."}
    draw: {title: Draw a Card?, do: You may draw a card. Choose on the right.}
    token: {title: "{card}", do: Pick the lit card that gets the token.}
    contribute: {title: "{card}", do: "{who}, pick Groups whose tokens help to pay for it, or press Done. Nothing is spent unless there is enough."}
    token_any: {title: "{card}", do: "Pick a rival's Group to give a token too, or press Done."}
    spread: {title: "{card}", do: "Your Group has recovered. Pick the one that catches it next."}
    strip_any: {title: "{card}", do: "Pick a Group to lose its tokens, or press Done."}
    scapegoat: {title: Somebody Must Pay, do: "Your Illuminati cannot be destroyed, so pick a Group to be destroyed in its place."}
    one_copy: {title: "{card}", do: "{who}, you may keep only one {card}. Pick the Group that loses its copy."}
    ransom: {title: "{card}", do: "{who}, pick your Illuminati to pass one of its tokens, or a Group of yours to discard."}
    upheaval: {title: "{card}", do: "{who}, pick a Group of yours to discard. Its puppets go back to your hand."}
    audit: {title: "{card}", do: "Pick one of these Plots to take, or close this and expose them all."}
    discard_seen_plot: {title: "{card}", do: Pick the Plot that your rival must discard.}
    steal_seen_plot: {title: "{card}", do: "Pick a Plot to take, exposed, or take none."}
    discard_exposed: {title: "{card}", do: Pick the exposed Plot to discard.}
    steal_exposed: {title: "{card}", do: Pick the exposed Plot to take.}
    bury_exposed: {title: "{card}", do: Pick the exposed Plot to send to the bottom of its deck.}
    steal_group_card: {title: "{card}", do: Pick the card to take.}
    discard_group_card: {title: "{card}", do: Pick the card that your rival must discard.}
    keep_hidden: {title: "{card}", do: "Pick the one Plot that stays hidden. The others are exposed."}
    swap: {title: "{card}", do: "Pick a rival's exposed Plot to take, at the price of one of yours, or stop."}
    swap_own: {title: "{card}", do: "Pick a Plot of your own to give in return."}
    bury_card: {title: "{card}", do: "{who}, pick a card to put on the bottom of the deck."}
    stack_exposed: {title: "{card}", do: "Pick an exposed Plot to put on top of its owner's deck, or stop."}
    name_plot: {title: "{card}", do: "Pick the Plot to ask your rival for."}
    copy_plot: {title: "{card}", do: "Pick the exposed Plot to copy."}
    set_apart: {title: "{card}", do: "Set one hidden Plot apart. Your rival then exposes either that one or all the others."}
    one_or_rest: {title: "{card}", do: Your rival has set one Plot apart. Choose what to expose.}
    betray: {title: "{card}", do: "Pick a rival's Plot to expose, at the price of one of yours, or stop."}
    agent_fee: {title: "{card}", do: "An agent costs a Plot and a Group card from your hand. Pick the card to discard."}
    betray_own: {title: "{card}", do: Pick a Plot of your own to expose.}
    hide: {title: "{card}", do: Pick an exposed Plot to hide again.}
    stow: {title: "{card}", do: "Put it into play, or hide it: it then does nothing until you turn it up."}
    draw_or_hide: {title: "{card}", do: Choose your reward on the right.}
    revenge: {title: "{card}", do: Choose your revenge on the right.}
    scandal: {title: "{card}", do: Choose the alignment whose Groups lose their tokens.}
  button:
    adds_aid: {label: "{who}: aid, up to {odds}", tip: "{who} spends {cost}, from {cards}. The attack's chance rises to {odds}. Break in to choose other cards.", label_you: "Aid, up to {odds}", tip_you: "You spend {cost}, from {cards}. The attack's chance rises to {odds}. Break in to choose other cards."}
    appeal: {label: Ask the others for the rest}
    bring_out: {label: Put it into play, tip: "It costs your Illuminati's token, once a turn."}
    bury: {label: Into the deck, tip: Put it back into your Plot deck at this depth.}
    buy: {label: Buy a Plot, tip: "Draw a Plot, for your Illuminati's token or those of two other Groups."}
    buy_group: {label: Buy a Group, tip: "Draw a Group card for your Illuminati's token, once a turn."}
    claim: {label: Claim the Win}
    commit: {label: Spend the Tokens}
    cure: {label: Set it free, tip: "A token of your Illuminati ends a paralysis, or clears all of a player's Zaps. A paralyzed Group's master may pay instead."}
    deal: {label: Deal…, tip: "Give or trade cards and promises with another seat."}
    declare: {label: Declare, tip: "The tokens are spent, and the others may answer before the roll."}
    destroy: {label: Destroy…, tip: Lead an attack to destroy a Group.}
    done: {label: Done}
    draw: {label: Draw}
    drop_token: {label: Drop its token}
    end_and_claim: {label: End Turn and Claim, tip: "You win, unless the others can stop you. If one of them acts first, you are asked again."}
    end_and_pass_on: {label: "End, Pass to {heir}", tip: "{heir}'s hand comes up by itself, after a warning to look away. If {heir} is not at the screen, press End Turn."}
    end_anyway: {label: Finish anyway}
    end_turn: {tip: Tokens that you keep can defend and interfere until your next turn.}
    expose: {label: Expose it, tip: "It stays in your hand, face up."}
    expose_all: {label: Expose them all}
    opposes: {label: "{who}: oppose, down to {odds}", tip: "{who} spends {cost}, from {cards}. The attack's chance falls to {odds}. Break in to choose other cards, or to aid.", label_you: "Oppose, down to {odds}", tip_you: "You spend {cost}, from {cards}. The attack's chance falls to {odds}. Break in to choose other cards, or to aid."}
    amend: {label: Amend offer, tip: "Reopen the deal that {who} refused, to change it."}
    goods: {label: See all that can be traded}
    handle: {label: More…, tip: "Discard it, show it, or put it back."}
    hide_hand: {label: Hide my cards}
    never_mind: {label: Never mind}
    no_plot: {label: Draw no Plot}
    no_takeover: {label: Make no takeover}
    not_yet: {label: Not yet}
    offer: {label: Make the Offer}
    pass_go: {label: Pass, tip: You get another go if anybody acts after you.}
    pass_the_hat: {label: Give no more}
    buy_for: {label: "{who}: Buy a Plot", tip: "Anybody may buy a Plot before this draw."}
    plant: {label: Plant as agent, tip: "+3 in attack and defence against that Illuminati, for the top card of both your decks. With One Big Deck, for a Plot and a Group card from hand."}
    see_illuminati: {label: Choose an Illuminati}
    show: {label: "Show to {who}"}
    look: {label: "{who}: show hand", tip: "Everybody else, look away."}
    answer_defence: {label: "{who}: answer", tip: "Your attack has been opposed. Add aid or a Plot before the roll."}
    show_hand: {label: "{who}: show hand", tip: "Everybody else, look away."}
    side_aid: {label: Help it}
    side_oppose: {label: Hinder it}
    stash: {label: Hide it, tip: "It lies face down and does nothing until you turn it up."}
    take_over: {label: Take it over}
    turn_up_top: {label: Draw the Top Card}
    unveil: {label: Turn it up}

rules:
  why:
    botched: The takeover of {card} has been botched.
    bought_group: You have already bought a Group card this turn.
    brought_out: You have already brought out a Resource this turn.
    cannot_buy: It takes your Illuminati's token or those of two other Groups, and a Plot that you may draw.
    claim_made: This cannot be played against a claim.
    drew_group: You have already drawn a Group card this turn.
    empty_deal: Put a card or a promise into the deal first.
    first_turn: Nobody may be troubled before they have had a whole turn.
    last_offer: There have been enough offers. Accept or refuse.
    main_phase_only: That must wait for your main phase.
    no_acting: You can take no more actions in this turn.
    no_deal: No deal can be made just now.
    no_first_takeover: It needs an automatic takeover earlier in this turn.
    no_playing: No Plot can be played in a seized turn.
    no_rival: There is no rival that it could be used on.
    not_privileged: It needs a Privileged attack that keeps you out.
    nothing_exposed: None of your Plots is exposed.
    only_as_declared: The attacker must play this as the attack is declared.
    only_control: A Group in your hand can be attacked only to control.
    relief_barred: "No Relief can reach {card} for now."
    too_early: This cannot be played before round {amount}.
    wrong_step: This belongs to another step of the attack.
  term:
    agents: Agents inside it
    closeness: Close to its Illuminati
    faction: A rival faction
    planted: An agent among them
  event:
    game_started: ""
    illuminati_shown: "{who} plays as {card}."
    leads_clashed: "{who} picked {card}, as did another, and must pick again."
    rolled_for_first: "Rolls for the order of play: {throws}."
    turn_started: Round {round}, {who}
    order_set: "{first} goes first."
    order_seized: "{who} goes first."
    go_ended: {passed: "{who} passes."}
    card_moved:
      agents: "{who} has agents inside {card}."
      buried: "{who} puts {card} into the deck."
      crowded_out: "{card} {card:fits|fit} nowhere, and {card:leaves|leave} the structure."
      dealt: ""
      drawn: "{who} draws {card}."
      escaped: "{card} {card:slips|slip} away from {who}."
      given: "{who} receives {card}."
      let_go: "{card} {card:is|are} discarded."
      orphaned: "{card} {card:loses|lose} {card:its|their} master, and {card:goes|go} to the hand of {who}."
      planted: "{who} plants an agent among {card}."
      released: "{card} {card:becomes|become} uncontrolled."
      returned: "{card} {card:returns|return} to {who}."
      salvaged: "{who} saves {card}."
      sent_back: "{card} {card:goes|go} back to the hand of {who}."
      stashed: "{who} hides a Resource away."
      stolen: "{who} steals {card}."
      taken: "{who} now has {card}."
      taken_over: "{who} takes over {card}."
      thrown_away: "{who} discards {card}."
      turned_up: "{card} {card:is|are} uncontrolled."
      unveiled: "{who} turns up {card}."
    token_moved:
      income: ""
      bought: "{source} {source:spends|spend} a token on a Plot."
    played:
      on: "{who} uses {card} on {cards}."
      plain: "{who} uses {card}."
    freed:
      group: "{cards} {cards:is|are} no longer paralyzed by {card}."
      seat: "{who} is no longer Zapped by {card}."
      somebody: The Zap {card} is cleared.
    played_at: "{who} uses {card} against {other}."
    joined: {aid: "{card} {card:aids|aid} the attack.", oppose: "{card} {card:defends|defend}."}
    exposed: {spied: "Now face up in the hand of {who}: {cards}.", chosen: "{who} exposes {cards}."}
    concealed: "{who} hides {cards} again."
    spied:
      plots: "{who} looks at Plots of {other}."
      groups: "{who} looks at Group cards of {other}."
      drawn: "{who} sees what {other} drew."
      shown: "{other} shows {who} a Plot."
      top: "{who} looks at the top of a Plot deck."
      group_top: "{who} looks at the top of a Group deck."
      deck: "{who} looks through a deck of {other}."
      bottom: "{who} looks at the bottom of a Plot deck."
    deal:
      offered: "{who} makes {other} an offer."
      refused: "{who} turns {other} down."
      accepted: "{who} and {other} strike a deal."
    deck_burned:
      plots: {one: "{who} loses the top Plot unseen.", other: "{who} loses the top {amount} Plots unseen."}
      groups: {one: "{who} loses the top Group card unseen.", other: "{who} loses the top {amount} Group cards unseen."}
    play_lapsed: "{card} {card:has|have} lost {card:its|their} object."
    draw_denied: "{who} is denied a draw."
    reshuffled: The discards are shuffled into a new deck.
    privilege_ended: "{card} {card:ends|end} the Privilege."
    appeal_failed: Not enough Relief comes for {card}.
    attack_declared:
      control: "{who} attacks to control {target}, with {lead}."
      destroy: "{who} attacks to destroy {target}, with {lead}."
      disaster: "{attacker} {attacker:strikes|strike} {target}."
    attack_resolved:
      own:
        captured: "{who} takes control of {target}."
        dislodged: "{who} dislodges {target}."
        destroyed: "{who} destroys {target}."
        devastated: "{who} Devastates {target}."
    win_claimed: "{who} claims the win."
    claim_failed:
      other: The claim of {who} fails.
      unmet: The claim of {who} fails, as no goal is met any longer.
      foiled: "The claim of {who} fails: after {cards}, no goal is met any longer."
      barred: The claim of {who} fails, as a card bars it for this turn.
      faction: The claim of {who} fails, as two factions of one Illuminati cannot share a win.
    eliminated: "{who} has no Group left, and is out."
    game_ended:
      goal: {one: "{who} Wins", other: "{who} Win"}
      last: "{who} Is the Last One Left"
      limit: The Last Round Is Over
