# The few words on a card's face. " | " comes before a shorter way to say the same.
# A Group's face has room for about 24 letters at its smallest, and a Plot's for twice that.
join: ", "
between: by or on
any_card: "{sort} cards"
other_groups: other Groups
group: Group
leading: if leading
leading_more: "({signed} leading)"
joining: if it joins
with: with {sort}
led_by: if {sort} leads
once: {all: "Once a game: {text}", first: "Once: {text}", least: "Once: {text}"}
some: some {sort}
many: "{sort} Groups"
per: "{text} per {sort}"
per_puppet: "{text} per {sort} puppet"
per_attacker: "{text} per attacker"
further: " more"
one: {any: one Group, yours: one of your Groups, noun: "one {sort}", group: "one {sort} Group"}
lasts: {action: for one action, next_action: for one action, attack: for one attack, turn: this turn, next_turn: for a round}
provided: "{text} with {sort}"
provided_attached: "With {sort}: {text}"
chance: "Lucky roll: {text}"
goal: "Goal: {text}"
discount: "Need {amount} fewer: {text}"
when:
  start: "{text} a turn"
  opening: "Each turn: {text}"
  kill: "{text} per kill"
  income: "Token step: {text}"
  income_hostile: "Each rival's turn: {text}"
  fought: "After fights: {text}"
  committed: "In attacks: {text}"
  committed_your: "Attacks on you: {text}"
  committed_hostile: "Attack a rival: {text}"
  entered: "On entry: {text}"
  captured: "Captives: {text}"
  succeeded: "On a win: {text}"
  failed: "On a loss: {text}"
  fumbled: "On 11 or 12: {text}"
  attacked: "If attacked: {text}"
  repelled: "If it survives: {text}"
  destroyed: "If destroyed: {text}"
  devastated: "If Devastated: {text}"
  relief: "On Relief: {text}"
  robbed: "If robbed: {text}"
short:
  Government: Govt
  Conservative: Conserv.
  Communist: Comm.
  Corporate: Corp.
  Personality: Person.
  Organization: Org.
  Illuminati: Illum.
  Gnomes of Zurich: Gnomes
  Matinee President: Matinee Pres.
  Smooth President: Smooth Pres.
  Rhinestone Church: R. Church
  Rhinestone King: R. King
  Anti-Nuclear Activists: Anti-Nuclear
  Bavarian Illuminati: Bavarians
  Bermuda Triangle: Bermuda
  Convenience Stores: Conv. Stores
  Discordian Society: Discordians
  Nuclear Power Companies: Nuclear Power
  Orbital Mind Control Lasers: Orbital Lasers
  Servants of Cthulhu: Cthulhu
  Society of Assassins: Assassins
  Science Fiction Fans: SF Fans
tag: {Computing: computer, Makeover: makeover, Male: male, Spying: spying, State: US state, NWO: World Order}
power: {least: "Power {least}+", range: "Power {least}–{most}"}
stat: {power: Power, global: Global, resistance: Resist}
side: {aid: aid, oppose: oppose, either: join}
use: {action: "", attacking: attacking, opposing: opposing, defence: in defence, relief: for Relief}
whose:
  any: "{sort}"
  your: your {sort}
  hostile: rival {sort}
  master: "{sort} master"
  overseer: "{sort} master"
  puppet: "{sort} puppets"
  linked: linked {sort}
  target: "{sort}"
whose_bare: {any: all Groups, your: your Groups, hostile: rival Groups, linked: linked Group}
threat: {any: attacks, control: control, destroy: destroy, disaster: Disasters, assassination: Assassination, instant: Instants}
most_threats: {any: most attacks, control: most control, destroy: most destruction, disaster: most Disasters, assassination: most Assassinations, instant: most Instants}
# What a wording holds if it names that kind of attack.
stem: {control: control, destroy: destr, disaster: Disaster, assassination: Assassin, instant: Instant}
draws:
  plots: {one: a Plot, other: "{amount} Plots"}
  groups: {one: a Group, other: "{amount} Groups"}
  either: {one: a card, other: "{amount} cards"}

classic:
  goal:
    groups: "Goal: {amount} {amount:Group|Groups}"
    power: "Goal: {amount} Power"
    transferable: "Goal: {amount} transferable"
    money: "Goal: {amount} MB"
    aligned: "Goal: {amount} {alignment}"
    with_groups: "{goal} and {amount} Groups"
    every_alignment: "Goal: every alignment"
    destroyed: "Goal: destroy {amount}"
    chosen: "Goal: another's"
  effect:
    attack_bonus:
      any: "{signed} to attacks"
      any_aimed: "{signed} vs {whom}"
      some: "{signed} to {attacks}"
      some_aimed: "{signed} to {attacks} {whom} | {signed} {attacks} {whom}"
    buy_draw: "{amount} MB: draw a card"
    buy_privilege: "{amount} MB: privileged attack | {amount} MB: privilege"
    extra_attack: {one: Attacks twice a turn, other: "+{amount} attacks a turn"}
    extra_draw: "+{amount} {amount:card|cards} a turn"
    favourite: "+{amount} Income for {whom} | +{amount} MB for {whom} | {whom} +{amount} MB"
    guard_master: Master {signed} defence
    guard_structure: Your Groups {signed} vs {attacks} | All {signed} vs {attacks}
    immunity: Immune to {whom}
    master_income: "{whom} master {signed} MB"
    never_neutralized: Cannot be neutralized
    pose_as: Poses as {whom} to {attacks} | Poses as {whom}
    realign: Changes an alignment
    rearrange: Rearrange Groups freely
    resist: Resistance {amount} vs {whom} | Resist {amount} vs {whom}
    share_money: Move money freely
    spy: "{amount} MB: see Specials"
    stiffen_others: Your other Groups {signed} Resistance | Others {signed} Resistance
    tax: Taxes each rival {amount} MB
    upkeep: Costs {amount} MB a turn
    wire_money: Sends money anywhere
    bribe: Take an uncontrolled Group, no roll
    cancel_special: Cancel a Special
    double_income: Double your income
    end_privilege: End a privilege
    espionage: See a treasury or a hand
    extra_action: +1 action
    gain_money: "{signed} MB"
    interfere: Join a privileged attack
    remove_group: Discard an uncontrolled Group
    revive: Revive a destroyed Group
    set_roll: A roll becomes {amount}
    skip_turn: A rival loses a turn
    whisper: Attack to destroy a Group of Power 0

inwo:
  hands:
    see: "see a rival's Plots"
    see_some: "see {amount} rival {amount:Plot|Plots}"
    see_groups: "see a rival's Group cards"
    see_groups_some: "see {amount} rival Group {amount:card|cards}"
    see_deck_groups_some: "see {amount} cards of a rival's Group deck | see into a deck"
    see_top_either_some: "see a deck's top {amount}"
    see_top_either_some_further: "and a second"
    expose: "expose a rival's Plots"
    expose_some: "expose {amount} rival {amount:Plot|Plots}"
    expose_groups_some: "show {amount} rival Group {amount:card|cards}"
    expose_until: "a rival exposes all Plots but one | expose all but one Plot"
    expose_until_optional: "expose some of a rival's Plots"
    expose_own: "expose your Plots"
    reciprocate: "expose a rival's Plots, and yours"
    reciprocate_exposed: "swap for a rival's exposed Plots | swap Plots"
    send: "see a rival's Plots, discard one"
    send_to_hand_further: "take a rival's Plot or expose all"
    send_to_hand_optional_face_up: "see a rival's Plots, take one"
    send_by_chance_some: "a rival loses {amount} {amount:Plot|Plots}"
    send_groups_some: "discard a rival's Group card"
    send_groups: "discard a rival's Group card"
    send_groups_to_hand: "may steal {sort:a} card"
    send_groups_to_hand_some: "may steal {sort:a} card"
    send_exposed: "discard an exposed {sort} | discard exposed Plot"
    send_exposed_to_hand_face_up: "steal an exposed {sort}"
    send_exposed_to_bottom: "bury an exposed Plot"
    send_everyone_exposed_to_top_some: "send {amount} exposed Plots back to the deck | bury exposed Plots"
    send_hand_by_owner_half: "a rival discards half their Plots | halve a rival's Plots"
    send_rivals_hand_groups_by_owner_to_bottom: "each rival buries a Group card | all bury Group cards"
    send_own_hand_groups_by_owner_to_bottom_some: "you bury {amount}"
    send_rivals_uncontrolled_groups_by_owner_to_bottom: "each rival buries an uncontrolled card | all bury Group cards"
    send_own_uncontrolled_groups_by_owner_to_bottom_some: "you bury {amount}"
    send_own_discards_groups_to_owner: "return a discarded card to hand | undo a discard"
    send_top_some: "burn {draws} off a rival's deck | burn a rival's deck"
    send_top_groups_some: "burn {draws} off a rival's deck | burn a rival's deck"
    send_rivals_top_groups_to_owner_some: "rivals draw, and show you"
    send_own_top_groups_to_uncontrolled_some: "turn up {draws}"
    send_everyone_top_groups_to_uncontrolled_some: "all turn up {draws}"
    redraw_hand_to_deck_some: "redraw a hand, one card short | redraw a hand"
    redraw_hand_groups_to_deck_some: "redraw a hand, one card short | redraw a hand"
    redraw_hand_groups_optional: "swap Group cards for new ones | redraw Group cards"
    redraw_uncontrolled_groups_to_deck: "deal the uncontrolled area anew | redeal Groups"
    compel_hand: "a rival plays or loses a Plot | force a rival's Plot"
    compel_exposed: "copy a rival's exposed Plot | copy a Plot"
    redraw_paid_until: "swap your Plots for new ones | redraw your Plots"
  boost: "{sort} {signed} Power or defence"
  goal:
    count: control enough Groups
    count_double: "{who} count double"
    count_tokens: "up to {tokens} tokens count as Groups | {tokens} may count as Groups"
    count_unrivalled: "{who} may count double"
    count_extra: "each {who} counts"
    count_kills: kills count as Groups
    power: control {amount} total Power | {amount} total Power
    power_alignments: "{amount} Power, all alignments"
    power_of: "{amount} {who} Power"
    alignments: "{amount} different alignments | {amount} alignments"
    pairs_one: destroy {victims}, control {who}
    pairs: destroy {victims}, control {who}
    destroyed: destroy {amount}
    count_victims: "each destroyed {victims} counts double | {victims} kills count double"
    power_groups: "control {groups} {who} Groups with {amount} Power in all | {groups} {who}, {amount} Power"
    destroyed_victims: destroy {amount} {victims}
    destroyed_unless: destroy {amount} {victims}
    goal_cards: any of {amount} Goal cards
    undone: "win by losing your last puppet"
    rivals_faction: knock out a rival faction
    rivals: knock out {amount} {amount:rival|rivals}
  structure:
    no_master_under: picky about its puppets | picky master
    no_master_kept: keeps its puppets
    no_master_rivals: cannot be taken
    no_master_unless: few can control it
    no_master_at_all: no {adjective} under {like}
    any_side_masters: puppets on any side
    foist_played: "then the target's player gets it"
    reprieve_hand: "if destroyed, goes to the attacker's hand | joins its destroyer"
    reprieve_uncontrolled: never stays destroyed
    reprieve_owner: comes back if destroyed
    reprieve_devastated: it only Devastates
    reprieve_wholly: success only discards
    reprieve_branch: success frees the branch
    reprieve_next: success only discards
    reprieve_next_branch: success frees the branch
    attack_bonus_next: "{signed} to an attack"
    attack_bonus_overseer: "{signed} vs its master"
    cancel_plot_aimed: cancel a Plot aimed at {target}
    reprieve_usurping: the victim replaces its killer | victim replaces leader
    replace_top: swap a Group for your top card
    replace_top_out: swap a Group for the top card
    replace_merged: merge the halves
    rearrange_everyone: all may rearrange
    move_rivals: move a rival's Group
    move_anywhere: move {one} anywhere
    move_aside: change sides
    take_over_linked: puts {sort:a} in play
    take_over_ready: put {one} in play
    fetch_copy: copy a rival's Gadget
    fetch_deck: dig up an Artifact
    fetch_hand: or two
    forge_place: divide {one} in two
    set_half: half {stats}
    gain_alignments: its master's alignments too | aligns as master
    recast_blank: "{one} loses its alignments"
    raise_goal_own: your Basic Goal {signed}
    attack_bonus_open: if uncontrolled, all destroy {signed}
    attack_bonus_halves: "{signed} vs each other"
    immune_plots: safe from Plots
  # A key with a further word, such as defence_like, is used when the entry has that feature.
  effect:
    add: "{who} {signed} {stats} {use} | {who} {signed} {other_stats} {use}"
    add_self: "{signed} {stats} {use} | {signed} {other_stats} {use}"
    add_picked: "{who} {signed} {stats} {use}"
    set: "{who} {stats} {amount} {use}"
    set_aimed: "{target} target has {stats} {amount}"
    set_picked: "{one} to {stats} {amount}"
    set_unowned: "{one} that nobody controls has {stats} {amount} | an unowned Group has {stats} {amount}"
    set_self: "{stats} {amount} {use}"
    set_own_foe: "{stats} {amount} vs {foe}"
    set_rolled: "{stats} is a roll {signed}"
    raise: "{who} {stats} up to {amount}"
    raise_picked: raise {one} to {stats} {amount}
    raise_printed: "{stats} of its best {like} puppet | {stats} of {like:a} puppet"
    raise_like: "{stats} matches its {like} | matches its {like}"
    multiply: "{who} {stats} ×{amount} {use} | {who} {other_stats} ×{amount} {use} | {who} ×{amount}"
    multiply_picked: "{one} {stats} ×{amount} {use}"
    multiply_self: "{stats} ×{amount} {use}"
    multiply_aimed: "{adjective} {stats} ×{amount} vs {target} | {adjective} ×{amount} vs {target}"
    multiply_disaster: "{stats} ×{amount} in defence vs Disasters"
    grow: grows with each kill
    steady: "its attacks can succeed on an 11 | an 11 can succeed"
    pass_on: passes to a rival
    realign_decided: attacks to remove an alignment
    strike_control: attacks to remove an alignment | removes an alignment
    weigh_agents_limited: agents {signed}
    foil_doomed: soften a blow to a Place
    foil_attack: "take a Group that nobody controls, with no roll | take an unowned Group"
    survive_attack: foil an attack on {target}
    add_power_several: discard Groups for their Power | discards add Power
    reroll_others: a rival rerolls
    take_back_self: returns to hand
    go_global: "{who}: all Power is Global"
    go_global_picked: "{one} gains Global Power"
    gain: "{who} become {traits} | {who} turn {traits}"
    gain_every: each {who} becomes {traits}
    gain_picked: make {one} {traits}
    gain_self: can be {traits}
    lose: "{who} not {traits}"
    lose_picked: one Group stops being {traits}
    gain_except_goals: "{who} counts as {traits}"
    gain_inborn: "is {traits:a}"
    recast: no alignments or attributes | no traits
    recast_like: its master's alignments | aligns as master
    unite: "{traits} matches {traits}"
    flip_except_goals: "reverse a Group's alignments"
    no_income: no new tokens
    no_income_picked: target misses a token | denies token
    token_like: passes its token on
    token_taking: takes another's token
    immune_others: shields {ward} | shields others
    multiply_own_aimed: "{stats} ×{amount} {use} vs {target} | ×{amount} vs {target}"
    realign: change an alignment
    realign_pile: change a destroyed Group's alignment
    flip: reverse an alignment
    name_alignment: name an alignment
    pose: "{who} borrows its alignments | lends its alignments"
    pose_traits: "{who} poses as {traits}"
    add_arrow: +1 arrow for a Group
    all_arrows: three arrows for a Group
    no_master: picky about its master | picky puppet
    any_side: needs no arrow
    foist: "a burden to give to a rival | give it to a rival"
    reprieve: never counts as destroyed
    seal_arrows: no new puppets
    silence: "{who} abilities off"
    attack_bonus: "{signed} to an attack"
    attack_bonus_rivals_control: "rivals {signed} to control {target} | rivals {signed} vs {target}"
    attack_bonus_between: "{signed} to attacks by or on {target} | {signed} by or on {target}"
    attack_bonus_aimed: "{signed} vs {target}"
    attack_bonus_control: "{signed} to control {target} | {signed} control {target}"
    attack_bonus_destroy: "{signed} to destroy {target} | {signed} destroy {target}"
    attack_bonus_disaster: "{signed} to Disasters"
    attack_bonus_assassination: "{signed} to Assassinations"
    attack_bonus_instant: "{signed} to Instant attacks"
    defence: "{ward} {signed} defence"
    defence_lowered_destroy: "all get {opposite} to destroy {target} | all {opposite} destroy {target}"
    defence_between: "{signed} against attacks by or on {target}"
    defence_foe: "{ward} {signed} defence vs {foe} | {signed} defence vs {foe} | {signed} def. vs {foe}"
    defence_control: "{ward} {signed} defence vs control | {signed} defence vs control"
    defence_destroy: "{ward} {signed} defence vs destroy | {signed} defence vs destroy"
    defence_disaster: "{ward} {signed} defence vs Disasters | {signed} defence vs Disasters | {signed} def. vs Disasters"
    defence_assassination: "{ward} {signed} defence vs Assassination | {signed} def. vs Assassins"
    defence_like: defends {ward} free | defends {ward}
    strike_power: Power {amount} vs {target}
    weigh_matching: matching alignments count {amount}
    weigh_opposed: opposed alignments count {amount}
    spin: no alignment penalties
    disloyal: no {traits} loyalty
    defenceless: "{one} loses its Resistance"
    weigh_agents: agents cannot hurt you
    immune: "{ward} immune to {threat} | immune to {threat}"
    immune_mostly: "{ward} immune to {threat} | immune to {threat}"
    immune_foe_mostly: "{ward} immune to most {foe} | immune to most {foe}"
    immune_foe: "{ward} immune to {foe} | immune to {foe}"
    immune_foe_destroy: "{foe} cannot destroy {ward_or_it}"
    immune_destroy: "{ward} cannot be destroyed"
    survive: "{ward} survives {threat} | survives {threat}"
    survive_mostly: "{ward} survives {threat} | survives {threat}"
    survive_destroy: "{ward} cannot be destroyed"
    forbid: bars some attacks
    forbid_guarding_destroy: "{sort} cannot destroy it"
    admit: "{who} may {side} attacks | may {side} attacks"
    admit_between: "{who} may {side} attacks by or on {target} | {who} joins attacks by or on {target}"
    admit_reflexive: may aid its own attacks
    admit_alongside: "{who} may {side} alongside it | {who} may join it"
    admit_guarding: "{who} may defend it | others may defend it"
    admit_self: may {side} any attack
    admit_own_aimed: may {side} attacks on {target} | joins in vs {target}
    admit_aimed: "{who} may {side} vs {target} | may {side} vs {target}"
    admit_disaster: "{who} may {side} a Disaster"
    bar: "{sort} cannot {side} it"
    uncover: ignores secrecy
    join_late: "{who} may {side} after the roll | {side} after the roll"
    privilege: privileged attack
    extra_token: "{who} {signed} token a turn | {who} {signed} token"
    extra_token_self: "{signed} token a turn | {signed} token"
    hoard: saves up tokens
    hoard_limited: keeps tokens as Slack
    idle: no tokens for {sort}
    idle_self: holds no tokens
    stand_in: pays a token of a Plot's cost
    hand_limit: hold {signed} {amount:Plot|Plots}
    goal_limit: hold {amount} Goal {amount:card|cards}
    store: stores an extra Plot
    sift_top: draw the best of {amount}
    sift_bottom: may draw the bottom card | draw top or bottom
    sift_blind: draw the top card or the bottom
    keep_failures: keep Groups you fail to take
    count_twice: counts as two {traits} | counts as 2 {traits}
    no_credit: no Goal credit for a kill
    many: any number in play
    replaceable: can be replaced
    gone_for_good: no revival
    gone_for_good_assassination: no revival if assassinated
    gone_for_good_picked: a destroyed {sort} is gone for good
    burn_out: then it is destroyed
    spread: then it spreads
    idle_picked: "{one} holds no tokens"
    share_fate_self: falls with its link
    share_fate_picked: its loss Devastates
    share_fate: falls with its link
    avenge: a Group's killer dies too
    recover: free Relief for neighbours | free Relief
    landmark: Disasters can strike it
    depend: needs {sort}
    lock_links: its links are locked
    token: tokens for {who}
    token_self: gains a token | +1 token
    token_gift: gives a rival Illuminati a token | gives a rival a token
    token_picked: a token for {one} | token for {sort}
    token_captured: a token for a Group you capture
    token_several: tokens for {sort} Groups
    strip: "{who} lose tokens"
    strip_picked: "{one} loses its tokens | strips {sort} tokens"
    strip_picked_limited: "{one} loses a token | strips {sort} token"
    strip_limited: strip one {sort}
    sell: trade up to {draws} for tokens
    draw: draw {draws} | +{amount} {amount:card|cards}
    draw_rolled: draw Plots
    draw_until: draw up to {until} Plots in hand | refill your Plots
    draw_refill: with no Plots, draw {until}
    draw_like: draw Plots by its Power
    draw_or_hide: draw {draws}
    search: search the deck for a draw | choose your draw
    peek: peek at {draws} in a deck | peek at {draws}
    fetch: fetch one {sort}
    take_back: take back a used Plot
    salvage: save a lost {sort}
    discard: discard every {sort}
    discard_self: discard it
    discard_picked: discard {one}
    destroy: destroy {who}
    destroy_repelled: an attacker dies
    destroy_entered: destroy a Group as it enters play | destroy a new Group
    destroy_self: it is destroyed
    destroy_picked: destroy {one}
    detach: ends {sort:a}
    unlink: unlinks
    take_over: take {one} over, no roll
    replace: swap it for a Group
    revive: revive {one}
    relieve: gives Relief
    relieve_later: free Relief
    move: move a Group
    rearrange: rearrange your Groups
    strike_destroy: Power {amount} attack on {sort:a}
    strike: Power {amount} attack on {one}
    strike_disaster: Disaster {amount} on {sort:a}
    strike_assassination: Assassination, Power {amount}
    make_instant: assassinates
    make_instant_foe_destroy: "an attack on {target:a} is Instant | an attack is Instant"
    cancel_plot: cancel a Plot
    cancel_plot_aimed: cancel a Plot aimed at {target}
    cancel_plot_sorted: cancel {sort:a}
    cancel_action: cancel an action
    cancel_action_sorted: cancel {sort:a} action | cancel {sort} action
    collect: all players chip in
    foil: foil an attack
    foil_aimed: "foil an attack on {targets}"
    foil_assassination: foil an Assassination
    set_roll: a roll becomes {amount}
    shift_roll: shift a roll by {amount}
    reroll: reroll the dice
    reroll_own: reroll your dice
    reroll_failing: reroll a failed attack
    reroll_succeeding: reroll a successful attack
    reroll_hostile: an enemy rerolls a success
    final_reroll: reroll the dice
    final_reroll_failing: reroll a failed attack
    see_draws: see rivals' first draws
    steal_top_plots: draw {draws} from a rival | steal {draws}
    tax_everyone: "{sort} taxes every rival"
    steal_subject: take it
    steal_subject_rival_drew: take a Plot as a rival draws it
    steal_subject_rival_discard: take a Plot that a rival discards
    steal_subject_rival_failure: take a Group that a rival missed
    deny_draw: stop a rival's draw
    deny_plots: a rival draws no Plots
    deny_turn: a rival loses a turn's actions
    undo_takeover: a rival must take over another card
    deny_takeover: stop a rival's takeover
    second_takeover: a second takeover ends your turn
    seize_turn: take an extra turn
    wager: bet Plots with a rival
    hide_plots: hide exposed Plots
    hide_plots_limited: hide {amount} exposed {amount:Plot|Plots}
    shelter_plot: keeps a Plot hidden
    flaunt: expose it for a token
    stay: stays in play
    forfeit: "using or targeting one Group may cost a Plot | a Group may cost Plots"
    fish: name a Plot and take a rival's copies | fish for a Plot
    surcharge: a rival pays discards twice | double a rival's discards
    take_back_plot_discard: take a discarded Plot
    exempt: safe from {sort}
    end_privilege: end a Privilege
    enter_privilege: join a Privileged attack
    barge_in: joins either side
    seize: take a rival's new {sort}
    unprivileged: no Privilege against it
    shut_out: shuts a rival out
    pierce_immunity: ignores an immunity
    pierce_defences: ignores defences
    scandal: a rival's Groups of one alignment lose tokens | strip one alignment's tokens
    reach_out: you and a rival lose all tokens
    return_resource: return {one} to hand
    sabotage_resource: may destroy a rival's Resource
    forge: copy a Unique Resource
    hide_resources: hides Resources
    guard_resources: guards {sort}
    revenge: take or expose Plots
    reward: a rival draws
    snatch: attack a Group a rival missed
    combine: two {sort} Plots in one
    spoil_relief: a Relief fails
    lie: break a deal
    purge_agents: destroy agents
    unmask: change your Illuminati
    rivals_discard: so does each rival
    add_power: adds the payer's Power
    forgo_groups: draw no Groups
    paralyze: paralyze {one}
    uncounted: counts for no goal
    no_aid: no Group may aid
    no_global: no Global Power
    no_takeover: no automatic takeovers
    no_takeover_zap: "victim makes no automatic takeover"
    forbid_zap: "victim can play no Disaster or Assassination"
    forbid_zap_wholly: "victim can gain no {targets} | victim gains no {target}"
    disloyal_zap: "victim gets no closeness bonus"
    see_draws_zap: "victim shows each Plot drawn"
    forgo: no draws this turn
    forgo_zap: "victim draws Plots instead of Groups"
    freeze: "{many} spend no tokens this turn | freeze {many}"
    freeze_limited: "your Illuminati attacks with no token"
    unzap: clear every Zap
    unzap_sorted: clear one player's Zaps
    unzap_limited: clear all Zaps if {amount}+ players have any | clear every Zap
    unzap_granted: lets a Group clear Zaps
    unzap_announced: turn a Zap back
    unzap_wholly: shake off Zaps, paralyses and Freezes
    end_turn: your turn ends
    end_turn_repelled: a failed attack on {sort} ends the turn
    barter: trade Illuminati tokens
    barter_further: "or trades it"
    bounty: "destroy {target:a} Group: each attacker gains a token | a token for destroying {target}"
    strip_emptied: a rival Illuminati loses all tokens
    token_root: "your Illuminati gains a token | +1 Illuminati token"
    strip_further: a rival's branch loses its tokens
    rivals_discard_picked: a rival pays a token or a Group
    basic_only: only the Basic Goal wins
    raise_goal: Basic Goal {signed}
    costly_cancels: cancels cost double
    ban: ban a Plot for good
    slack: may block Special Goals
