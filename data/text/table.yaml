turn: Turn {turn} of {turns}
dealing: The Deal
zone:
  pool: Uncontrolled Groups
  structure: Your Power Structure
  hand: Your Specials
  aside: Set Aside
  empty_pool: Everybody answers to somebody. For now.
  send_to: Send money to {card}
  deck: Deck {amount}
  gone: Gone {amount}
  gone_tip: Destroyed Groups and used Specials.
goal:
  win: Win
  or: or
  tip: To win, {goal}, and still do so after the Servants' turn.
  missing: " Still missing: {names}."
  short: Groups needed too
  too_soon: Hold until turn 2
  groups: Groups controlled
  power: Total Power
  transferable: Transferable Power
  money: Total money (MB)
  aligned: "{alignment} Groups"
  every_alignment: Alignments
  destroyed: Groups destroyed
pile:
  label: Servants' pile
  count: "{amount} of {limit}"
  tip: >-
    You lose when the pile reaches {limit}. It gains one card when the Servants' attack fails, and two
    when it succeeds.
actions:
  label: Actions
  tip: An attack, a money transfer or a move of a Group takes one action.
transfers:
  label: Free transfers
  tip: After your actions you may make {amount} money {amount:transfer|transfers} for free.
threat:
  title: The Servants
  strength: STRENGTH
  strength_tip: >-
    Their own Power and bonus, plus the Power of every uncontrolled Group. Each Group that you take
    or destroy makes them weaker. The strongest one leads, and its alignments can add to this or take from it.
  face: {0: Best, 1: North, 2: East, 3: South, 4: West, 5: Any, 6: Again}
  led_by: led by {card}
  overall: Risk of losing a Group
  overall_tip: >-
    Over all the faces of their die, their attack has {chance:a} chance to take a Group, or {paid} if you then spend
    all that you can on defence. This leaves out the cultists, and any Group that joins on a 6.
  lead_tip: "{card} would lead."
  edge_tip: "{card} would lead. Alignments and bonuses against this target add {edge}, for a Strength of {strength}."
  nobody: No target, no attack
  nobody_tip: You have no Group with Power there. On this roll they do not attack, and their pile does not grow.
  tied: One of {amount} tied Groups
  again: A new Group joins; roll again
  again_tip: On a 6 another Group becomes uncontrolled, and they roll again.
  best_note: They roll no die for a side, but attack the Group that gives them the best chance.
  row_tip: >-
    They would attack {names} with a total of {needed}: {chance:a} chance, or {paid} if you then spend
    all that you can on defence. A Group's side is the arrow of your Illuminati that its branch hangs from.
recap:
  whole: "Their last turn: {blows}"
  attack: Their attack devoured {target} (+1 skull).
  used_up: "{card} led it (+1 skull)."
  turn_lost: Its success cost you a turn.
  sacrificed: Their attack failed, so they sacrificed {card} (+1 skull).
  orphaned: You lost {card} too.
  recruit: "{cultist} recruited {card} (+1 skull)."
  embezzle: "{cultist} took money from {card}."
  lure: "{cultist} lured away {card}."
  smite: "{cultist} destroyed {card}."
  devour: "{cultist} devoured {card} (+1 skull)."
  stake_out: "{cultist} saw {card} act (+1 skull)."
  pilfer: "{cultist} stole {card}."
  tithe: "{cultist} went unpaid (+1 skull)."
cult:
  nobody: Somebody is finding a robe.
  averted: Safe for now
  made: Struck
  foiled: Foiled
  averted_tip: As things stand, it will come to nothing.
  roll_tip: It needs {needed} or less, {chance:a} chance. No Special can change that roll.
  avert_tip: "To avert it: {ways}"
  or: " Or: "
  move:
    recruit: Will recruit {card}
    embezzle: Will take {amount} MB from {card}
    lure: Will lure away {card}
    smite: Will roll to destroy {card}
    devour: Will roll to devour {card}
    stake_out: Watches {card}
    pilfer: Will steal {card}
    tithe: Wants {amount} MB, or the pile grows
  done:
    recruit: Recruited {card}
    embezzle: Took money from {card}
    lure: Lured away {card}
    smite: Destroyed {card}
    devour: Devoured {card}
    stake_out: Saw {card} act
    pilfer: Stole {card}
    tithe: Went unpaid
  thwarted: "No longer threatens {card}"
  remedy:
    recruit: Take it or destroy it first
    embezzle: Spend or move the money
    lure: Give it {amount} MB or a puppet
    smite: Move it, or give it puppets
    devour: Move it, or give it puppets
    stake_out: If it attacks or aids, the pile grows
    pilfer: Lost unless used before your turn ends
    tithe: Keep {amount} MB on your Illuminati
tag:
  lead: Lead
  target: Target
  aid: Aid +{amount}?
  aiding: Aiding +{amount}
  from: From
  to: To
  pay: Pay
  spent: Used
  ends_turn: Ends the Turn
sheet:
  control: Attack to Control
  destroy: Attack to Destroy
  hostile: {destroy: The Servants Attack}
banner:
  rises: "The stars are right: {card} rises"
  turn: Turn {turn}
  last_turn: Your Last Turn
  servants: The Servants Stir
  no_play_left: Nothing Left to Play
  turn_skipped: The Servants Are Detained
  no_target: They Find Nobody
  no_threat: They Cannot Touch {card}
  turn_lost: You Lose a Turn
  cult:
    recruit: A New Recruit
    embezzle: The Books Are Cooked
    lure: Led Astray
    smite: It Was in the Stars
    devour: A Light Snack
    stake_out: You Were Seen
    pilfer: Your Pocket Is Picked
    tithe: The Plate Goes Hungry
    foiled: Foiled
  result:
    control: {success: Under Control, failure: They Resist}
    neutralize: {success: Neutralized, failure: They Stay Loyal}
    destroy: {success: Destroyed, failure: They Survive}
    servants: {success: Devoured, failure: You Hold Them Off}
button:
  help: How to play (?)
  log: Log
  menu: Menu
  skip: Skip
  fast_forward: Fast-forward
  fast_forward_tip: Let the bots play on at full speed.
  watch: Slow down
  watch_tip: Watch the bots again.
  undo: Undo
  undo_practice: Undo past a roll or a reveal. The result will be marked as practice.
  undo_sealed: Undo stops where dice were rolled, a card was revealed, or a rival answered. Practice, in the settings, goes further.
  undo_anothers: The last move was somebody else's, and only they can take it back.
  undo_nothing: There is nothing to undo yet.
  redo: Redo
  frame: Fit the view to the structure
  results: Results
gallery:
  pile:
    title: The Servants' Pile
    note: Every attack that they make feeds it. A Group brought back from here still counts.
  gone:
    title: Out of the Game
    note: Groups that you destroyed, and cards that were discarded. None of them helps the Servants.
log:
  title: The Record
  earlier: Earlier
  later: Later
  at_start: This is the start of the game.
  at_end: Nothing more has happened yet.
results:
  tally:
    taken: Groups taken
    repelled: Attacks repelled
    lost: Groups devoured or slain
    spent: MB on attack and defence
    pile: Cards on their pile
  facts: "{pack}, seed {seed}"
  look: See the Table
  more: This Game
  same_deal: Same Deal
  same_tip: Start again with the same Illuminati, cards and dice.
  again: Play Again
