# The phrases from which every card's rules text is produced.
join:
  goals: "; or "
  or: "{first} or {last}"
  and: "{first} and {last}"
caption: {needs_rival: Needs a rival, ability_needs_rival: No ability here, rank: "Rank {rank}"}
rank_rule: "{rank}. {rule}"
cult_terms:
  name: The Cult's Cut
  caption: Money
  gist: Money is short and buys less
  quip: Your call is important to us. So is your wallet.
  rule:
    skim: "The cult keeps {percent}% of each card's Income, rounded down."
    ceiling: "Money raises your attacks only to {percent}%. Power, aid and alignments can do better."
    floor: "Money lowers the Servants' attack only to {percent}%."
stat: {power: Power, resistance: Resist, income: Income}
attack: {control: control, neutralize: neutralize, destroy: destroy}
any_group: any Group
aligned_group: "{alignment:a} Group"
needs_rival: "{text} (Needs a rival.)"
special_goal: "Goal: {goal}."
goal:
  groups: control {amount} {amount:Group|Groups}
  power: hold {amount} Power in all
  transferable: hold {amount} transferable Power in all
  money: hold {amount} MB in all
  aligned: control {amount} {alignment} {amount:Group|Groups}
  with_groups: "{goal}, with {amount} or more Groups"
  every_alignment: control a Group of every alignment
  destroyed: destroy {amount} {amount:Group|Groups}
  chosen: that of another Illuminati, where the game allows the choice
effect:
  attack_bonus:
    owner: +{amount} on your attacks to {attacks} {targets}.
    lead: +{when_leading} when it leads an attack to {attacks} {targets}.
    both: +{amount} on your attacks to {attacks} {targets}, or +{when_leading} when it leads.
  buy_draw: Once a turn, pay {amount} MB from this card to draw a card.
  buy_privilege: Once a turn, pay {amount} MB to make an attack privileged.
  extra_attack:
    one: May lead or aid in two attacks a turn.
    other: May lead or aid in {amount} more attacks a turn.
  extra_draw:
    one: Draws an extra card each turn.
    other: Draws {amount} extra cards each turn.
  favourite: "+{amount} Income for {cards}, if that is your Illuminati."
  guard_master: Its master has +{amount} defence against every attack.
  guard_structure: All your Groups have +{amount} defence against attacks to {attacks} them.
  immunity: Rivals' {alignments} Groups cannot attack your Groups.
  master_income: Its master earns {amount} MB more, if that master is {alignments}.
  never_neutralized: Cannot be neutralized.
  pose_as: >-
    Counts as {alignments}, not {instead_of}, when it leads an attack to {attacks} {targets}.
  realign: Once a turn, add, remove or reverse one alignment of another Group until your turn ends. It counts for no goal.
  rearrange: At the end of your turn, rearrange your Groups freely.
  resist: Has Resistance {amount} against {alignments:a} attacker.
  share_money:
    illuminati: At the end of your turn, move money freely among your cards.
    special: Move money freely among your cards.
  spy: In your turn, pay {amount} MB from this card to see a rival's Specials.
  stiffen_others: Your other Groups have +{amount} Resistance.
  tax: Each turn, may collect {amount} MB from every rival.
  upkeep: Each turn, its master or your Illuminati pays {amount} MB.
  wire_money: Can transfer money to any of your cards.
  bribe: As an action, take an uncontrolled Group without a roll.
  cancel_special: Cancel a Special as it is played.
  double_income: As you collect income, double it.
  end_privilege: End the privilege of an attack.
  espionage: See one hidden treasury, or one player's Specials.
  extra_action: Take one more action this turn.
  gain_money: At any time, your Illuminati gains {amount} MB.
  interfere: Join in a privileged attack.
  remove_group: At any time outside an attack, discard an uncontrolled Group.
  revive: At any time, bring a destroyed Group back, uncontrolled.
  set_roll: Just after any attack's roll, turn it into {amount}.
  skip_turn: As a rival's turn begins, they lose it. The Servants count as a rival.
  whisper: Lets you attack to destroy a Group of Power 0, which defends with its Resistance.
