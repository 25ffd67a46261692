invitation: {alone: Play Alone, together: Two or Three of Us}
company:
  title: How Many of You?
  one: {label: Alone, note: "Five minutes with a coach, against the Servants of Cthulhu"}
  two: {label: Two of Us, note: "One of you is about to win. Bribe the bot."}
  three: {label: Three of Us, note: "One of you is about to win. Bribe the third."}
other_games: Other Games
menu: Pick Your Conspiracy
walk_away: I Am Done
sign: "{points:,} {points:Point|Points}: Sign the Board"
finish: "{points:,} {points:Point|Points}: Finish"
scoring: 100 points for each Group, 10 for each point of its Power, and 1,000 for a win.
game:
  guided: {name: A Guided Game, line: "Five minutes. Finish a game against the Servants, with a coach for your first move."}
  showdown: {name: Two or Three of Us, line: "Five minutes at this screen. One of you is about to win: bribe the third."}
  servants: {name: The Servants of Cthulhu, line: "Ten minutes, alone. Build a web of puppets while something with tentacles pulls it apart."}
  solitaire: {name: INWO Solitaire, line: "Fifteen minutes, alone. One Plot and one Target a turn."}
  classic: {name: Classic Illuminati, line: "Twenty minutes, against two bots. Bribe, meddle and betray."}
  inwo: {name: INWO for Several, line: "Twenty minutes, against two bots. Answer plot with counter-plot."}
countdown:
  title: Still There?
  note: The table is cleared for the next conspirator in
  stay: I Am Still Playing
initials:
  title: Your Initials, for the File
  sign: Sign
  unfit: The Censor Objects
  skip: Stay Anonymous
  banned: ASS CUM DIK FAG FCK FUC FUK FUX JIZ KKK NGR NIG POO SEX SHT SS TIT WTF
board:
  title: Today's Puppet Masters
  empty: Nobody has admitted to anything yet. Be the first.
  won: "{mode}, won"
  lost: "{mode}"
owner:
  title: The Owner's Menu
  reopen: Back to the Booth
  unlock: Open the Whole Game
  clear: Clear Today's Board
  note: "The whole game has the settings and your saves. {chord} brings you back here."
guided:
  title: A Guided Game
  dismiss: Bye, Coach
  step:
    brace:
      aim: Take another Group, then end your turn
      how: The Servants of Cthulhu then roll for a side of your web to attack. At eight cards on their pile you lose.
      done: The Servants have had their go, as they will after each turn.
    bavaria:
      take:
        aim: You win with 35 Power. Start by taking Texas
        how: The gold card is you, a secret society. Touch the ringed Group, or any other along the top, then the gold button to roll.
        done: "{card} {card:works|work} for you now."
      alone:
        aim: Reach 35 Power, and the world is yours
        how: Play on, and touch the bulb for a hint.
        spared: The Servants rolled a side where you have no Group, so they could not attack.
    discordia:
      take:
        aim: You win with 5 Weird Groups. Start by taking High Fashion
        how: The gold card is you, a secret society. Touch the ringed Group, or any other along the top, then the gold button to roll.
        done: "{card} {card:works|work} for you now."
      alone:
        aim: Control 5 Weird Groups, and the world is yours
        how: Play on, and touch the bulb for a hint.
        spared: The Servants rolled a side where you have no Group, so they could not attack.
    network:
      take:
        aim: You win with 25 transferable Power. Start by taking the Federal Reserve
        how: The gold card is you, a secret society. Touch the ringed Group, or any other along the top, then the gold button to roll.
        done: "{card} {card:works|work} for you now."
      alone:
        aim: Reach 25 transferable Power, and the world is yours
        how: Play on, and touch the bulb for a hint.
        spared: The Servants rolled a side where you have no Group, so they could not attack.
    gnomes:
      take:
        aim: You win with 150 MB. Start by taking Video Games, for their Income
        how: The gold card is you, a secret society. Touch the ringed Group, or any other along the top, then the gold button to roll.
        done: "{card} {card:works|work} for you now."
      alone:
        aim: Hoard 150 MB, and the world is yours
        how: Play on, and touch the bulb for a hint.
        spared: The Servants rolled a side where you have no Group, so they could not attack.
    bermuda:
      take:
        aim: You win with all nine alignments. Start by taking the Loan Sharks
        how: The gold card is you, a secret society. Touch the ringed Group, or any other along the top, then the gold button to roll.
        done: "{card} {card:works|work} for you now."
      alone:
        aim: Collect all nine alignments, and the world is yours
        how: Play on, and touch the bulb for a hint.
        spared: The Servants rolled a side where you have no Group, so they could not attack.
# Each line is one way to say it, and they take turns.
caption:
  any:
    control: |-
      {attacker} {attacker:wants|want} to control {target}.
      Power against Resistance: {attacker} {attacker:goes|go} after {target}.
      Like attracts like: shared alignments help {attacker} against {target}, and opposed ones hinder.
    harm: |-
      What you cannot own, you can ruin. {attacker} {attacker:attacks|attack} {target}.
    success: |-
      Two dice had to show {needed} or less. {roll:A}: it works!
      {roll:A}, with {needed} or less needed. Success!
    failure: |-
      Two dice had to show {needed} or less. {roll:A}: it fails.
      {roll:A}, and it needed {needed} or less. Not this time.
    botch: "{roll:A}. Even the best plans fail on 11 or 12."
    hopeless: "{roll:A}, but no roll could have succeeded."
    takeover: |-
      {card} now {card:takes|take} orders from {master}.
      {master} {master:controls|control} {card}, and through {card:it|them} can reach still more.
      The web grows. Control enough Groups, and you rule the world.
    won: The world has new owners, and nobody noticed a thing.
    lost: The conspiracy has run out of time. Could you do better?
  servants:
    opening: One player, eight turns, and a world to take over. A bot is showing how.
    turn_started: |-
      A new turn: collect money, turn up new Groups, and make two attacks.
      Money is spent to improve the odds, in attack and in defence.
    hostile: |-
      The Servants of Cthulhu strike back, at {target}.
      Every Group that nobody controls joins the Servants against {target}.
  solitaire:
    opening: INWO solitaire. Each turn brings one Plot card and one Group to attack.
    turn_started: |-
      Two new action tokens. A card needs one to act.
      A new Plot and a new Target. When the deck runs out, so does the time.
    hostile: The deck fights back. {attacker} {attacker:strikes|strike} {target}!
    played: "{card} {card:is|are} played. Plots and abilities bend the rules."
  classic:
    opening: Classic Illuminati, for two to eight. Three bots race to control the world.
    help: Anybody may bribe the dice. Money goes in for the attack.
    hinder: Money goes in against the attack. Each megabuck counts one, or two from the target itself.
    special_used: A Special card, kept secret until just the right moment.
    deal: The players haggle. Anything can be traded, and any promise broken.
  inwo:
    opening: INWO, for two to six. Each player brings a deck of Groups and Plots.
    help: "{card} {card:spends|spend} {card:its|their} token to help the attack."
    hinder: "{card} {card:spends|spend} {card:its|their} token to defend."
    played: "{card} {card:is|are} played, and everybody gets a chance to answer."
    play_cancelled: Counter-plot! {card} {card:is|are} cancelled.
    win_claimed: A player claims the world. The others have one last chance to stop it.
    claim_failed: Stopped at the last moment! The game goes on.
