# The phrases from which the text of twists, perks and cultists is produced.
# Where an effect has `up` and `down`, the sign of its amount chooses.
kind: {twist: Twist, perk: Perk, cultist: Cultist}
group:
  single: {plain: "any Group {power}", narrowed: "a Group {power}", aligned: "{alignments:a} Group {power}"}
  several: "{alignments} Groups {power}"
power:
  exactly: of Power {least}
  least: of Power {least} or more
  most: of Power {most} or less
  range: of Power {least} to {most}
led_by: " when {alignments:a} Group leads"
per: " for each {alignments} Group that you control"
when:
  start: as the game begins
  capture: when your attack takes control of {group}
  kill: when you destroy {group}
  long_shot: when your attack on {group} succeeds though it needed {long_shot} or less
  failure: when your attack on {group} has a chance and fails
  repelled: when the Servants' attack on {group} fails
  loss: when the Servants' attack destroys {group}
effect:
  action_change:
    up: You have {amount} more {amount:action|actions} a turn.
    down: You have {amount} {amount:action|actions} fewer a turn.
  alignment_change: In your attacks, each alignment that would count 4 counts {step}.
  attack_bonus: "{signed} on your attacks to {attacks} {group}{led_by}{per}."
  cultists_bonus: "{signed} on the Servants' attacks on {group}{led_by}{per}."
  bribe_cap: You may spend at most {amount} MB on an attack on {group}.
  no_bribes: You may spend no money on an attack on {group}.
  double_resistance: "{groups} have double their printed Resistance."
  draw_change:
    up: You draw {amount} more {amount:card|cards} a turn.
    down: You draw {amount} {amount:card|cards} fewer a turn.
  extra_action: Once a turn, take another action {when}.
  extra_attack: Your Illuminati may lead or aid in {amount} more {amount:attack|attacks} a turn.
  gain_money:
    up: Your Illuminati gains {amount} MB {when}.
    down: Your Illuminati loses {amount} MB {when}.
  group_income:
    up: Your {groups} each earn {amount} MB more.
    down: Your {groups} each earn {amount} MB less.
  guard_structure: Your {groups} have +{amount} defence against attacks to {attacks} them.
  illuminati_income:
    up: Your Illuminati earns {amount} MB more{per}.
    down: Your Illuminati earns {amount} MB less{per}.
  interest: Your Illuminati earns 1 MB more for every {amount} MB that it holds, up to {limit} MB a turn.
  no_aid: "{groups} cannot aid your attacks."
  no_lead: "{groups} cannot lead your attacks."
  pass_change:
    up: Passing pays {amount} MB more.
    down: Passing pays {amount} MB less.
  rearrange: At the end of your turn, rearrange your Groups freely.
  refund: Up to {amount} MB of the bribe returns to your Illuminati {when}.
  resistance_change: "{groups} have {signed} Resistance."
  retry: Once a turn, when your attack has a chance and fails, you get the action back and its cards may attack again.
  servants_strength: The Servants attack {group} at {signed}{per}.
  share_money: At the end of your turn, move money freely among your cards.
  transfer_change:
    up: You have {amount} more free {amount:transfer|transfers} a turn.
    down: You have {amount} free {amount:transfer|transfers} fewer a turn.
  recruit: Names the strongest uncontrolled Group. If it is still uncontrolled when your turn ends, it goes to the pile.
  embezzle: Names your richest card, and takes up to {amount} MB from it when your turn ends.
  lure: >-
    Names a Group of yours with no puppet, the lowest in Income. It becomes uncontrolled when your turn ends,
    unless it has a puppet or {amount} MB by then.
  smite: >-
    Names your strongest Group. Unless it has moved when your turn ends, it is destroyed on a roll of {amount} or less,
    minus its Power, its guards and 3 for each puppet. Money and Specials are no help.
  devour: >-
    Names your Group with Power that has the highest Income. Unless it has moved when your turn ends, it goes to the pile
    on a roll of {amount} or less, minus its Power, its guards and 3 for each puppet. Money and Specials are no help.
  stake_out: Names your strongest Group. If it leads or aids an attack this turn, the pile grows by 1.
  pilfer: Names the Special that you have held longest. If you still hold it when your turn ends, it is discarded.
  tithe: When your turn ends, your Illuminati pays {amount} MB. If it cannot, the pile grows by 1.
  relentless: Moves every turn, besides the other cultists.
  swell: The Servants gain +{amount} strength each turn.
by_turns: "Alternates its moves, one a turn:"
# Why a figure on a card's face is not the printed one.
changed:
  figure: "{stat} {now}, printed {printed}: {causes}."
  cause: "{signed} from {card}"
  skimmed: "−{amount} skimmed by the cult"
  stat: {resistance: Resistance, income: Income}
  goal: The number in its goal changes from stop to stop. This is the one for {stop}.
  first_goal: The number in its goal changes from stop to stop. This is the first.

# The few words on a face. " | " comes before a shorter way to say the same.
gist:
  # A condition comes first and apart, so that its figures are not read with the effect's.
  conditional: "{condition}: {effect}"
  all: all Groups
  against: vs {sort}
  power: {exactly: "Power {least}", least: "Power {least} or more", most: "Power {most} or less", range: "Power {least} to {most}"}
  short_power: {exactly: "Power {least}", least: "Power {least}+", most: "Power 0–{most}", range: "Power {least}–{most}"}
  led_by: led by {alignments}
  per: per {alignments}
  when:
    start: at the start
    capture: each {sort} capture
    kill: each {sort} kill
    long_shot: each {sort} long shot
    failure: each {sort} failure
    repelled: each {sort} Group saved
    loss: each {sort} Group lost
  effect:
    action_change: "{signed} {amount:action|actions}"
    alignment_change: Alignments count {step}
    attack_bonus: "{signed} to {attacks} | {signed}"
    cultists_bonus: Servants {signed}
    bribe_cap: bribes up to {amount} MB
    no_bribes: no bribes
    double_resistance: double Resistance | Resist doubled
    draw_change: "{signed} {amount:card|cards} a turn | {signed} {amount:card|cards}"
    extra_action: +1 action once a turn | +1 action
    extra_attack: {one: Illuminati attacks twice, other: "Illuminati attacks {amount} more times"}
    gain_money: "{signed} MB"
    group_income: "{signed} Income"
    guard_structure: "{signed} defence"
    illuminati_income: "{signed} MB a turn | {signed} Income"
    interest: up to {limit} MB interest a turn | Interest
    no_aid: cannot aid
    no_lead: cannot lead
    pass_change: "Passing: {signed} MB"
    rearrange: Rearrange Groups freely
    refund: "{amount} MB of bribes back | {amount} MB back"
    resistance_change: "{signed} Resistance | {signed} Resist"
    retry: Retry a failure once a turn | Retry a failure
    servants_strength: Servants {signed}
    share_money: Move money freely
    transfer_change: "{signed} free {amount:transfer|transfers} | {signed} {amount:transfer|transfers}"
    recruit: Recruits an uncontrolled Group | Recruits a Group
    embezzle: Takes {amount} MB
    lure: Lures a Group with under {amount} MB | Lures a Group
    smite: Destroys your strongest Group | Destroys a Group
    devour: Devours a Group
    stake_out: Watches your strongest Group | Watches a Group
    pilfer: Steals a Special
    tithe: "{amount} MB, or the pile grows | Wants {amount} MB"
    relentless: Moves every turn
    swell: "{signed} strength a turn"
