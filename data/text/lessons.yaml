offer:
  title: New to the conspiracy?
  text: Win your first game in five minutes, with a coach who sets the aims and leaves the scheming to you.
  accept: Teach me
  decline: No thanks
lessons:
  title: Lessons
  note: A few minutes each. The coach sets the aims, and the moves are yours. {done} of {all} done.
  all: All lessons
  done: Done
puzzles:
  title: Puzzles
  note: Win in one turn. The dice are known, so luck has no part in it. They get harder as they go. {done} of {all} solved.
  all: All puzzles
  done: Solved
numbered: "{number}. {title}"
up_next: Up next
next: Next
step: "{number} of {steps}"
again_tip: Go back to where this aim began. Press it again for the aim before.
nothing_tried: There is nothing to take back yet.
lost: That game is lost, but nobody saw. Go back and try another way; the bulb in the bottom bar suggests one.
miss:
  short: "{roll:A}, and you needed {needed} or less. Carry on, or try again with better odds."
  botch: "{roll:A} always fails, however good the plan. Carry on, or try again."
  hopeless: No roll could have done it. Try again with better odds.
leave: Leave lesson
lesson_won: Lesson Learned
next_lesson: Next lesson
real_game: Play a real game
to_table: To the table
restart: Restart
try_again: Try again
nudge: A nudge
nudge_tip: A nudge towards the idea
task_tip: Read the task again
solved: Solved
next_puzzle: Next puzzle
failed:
  title: Not This Time
  task: "The task was: {task}"
  short: The last turn is over, and no goal of yours is met.
  missed: Your attack on {card} failed, as its total was under {roll}. The last turn ended with no goal met.
  devoured: The Servants destroyed {card}. Goals are counted after their attack, and by then you met none.
dice:
  tag: "Every die shows {die}: an attack needs a total of {roll}"
  servants: Every die shows {die}, so an attack needs a total of {roll} or more. The Servants will strike {side}.
  solitaire: Every die shows {die}, so an attack needs a total of {roll} or more.
  side: {1: to the north, 2: to the east, 3: to the south, 4: to the west, 5: your weakest Group}
lesson:
  servants:
    title: The Servants Challenge
    emblem: servants-of-cthulhu
    about: Start here. Take over Groups with Power and money, and keep them from the Servants of Cthulhu.
    ending: That is the whole game. Take Groups, keep money for their defence, and meet a goal within eight turns. The bulb in the bottom bar suggests a move, and ? at the top opens the rules.
    step:
      take:
        aim: Take over any Group along the top
        how: The gold card is you. Pick a Group. Two dice must not exceed your Power less its Resistance, plus 1 for each megabuck (MB) spent.
        done: "{card} {card:is|are} your puppet now."
      another:
        aim: Take a second Group
        how: A card attacks once a turn, so another must lead. Each alignment badge that it shares with its target adds 4.
        done: "{card} too. Nobody suspects a thing."
      survive:
        aim: Live through the Servants' turn
        how: Uncontrolled Groups add to their Strength. "72% > 0%" is their chance before and after you pay; a victim's own money counts double.
        done: Even when they fail, they sacrifice an uncontrolled Group. At eight on their pile, you lose.
      win:
        aim: Control five Weird Groups, and end your turn
        how: Your goal must outlast the Servants' attack. A Special such as Bribery takes no roll at all.
        loss: The Servants ate {card}. It happens.
  moving:
    title: Rearranging the Furniture
    emblem: post-office
    about: Move a Group to free an arrow, and put your best cards where they are safest.
    ending: A move costs an action, and a Group's puppets go with it. Next to your Illuminati a Group has +10 defence, a step out +5, then +2, then nothing.
    step:
      move:
        aim: Move any Group away from your Illuminati
        how: A captive needs a free arrow on its captor, and your strongest card has none. Pick a Group, and then a lit space for it.
        done: "{card} {card:answers|answer} to {master} now, and will get over it."
      take:
        aim: Take a Group with your Illuminati
        how: One action is left, and Power 10 has an arrow to use. Something grand, perhaps?
  solitaire:
    title: INWO Solitaire
    emblem: gnomes-of-zurich
    about: The other solo game. No money, two tokens a turn, a hand of Plots, and a deck that fights back.
    ending: Each turn, place a token, deal with the Plot, and go for the Target before the deck runs out. Beware of a Target that is a copy of a Group of yours, as it attacks its twin.
    step:
      token:
        aim: Give a token to any Group
        how: There is no money here. A card spends a token to lead or aid an attack. Your Illuminati gets one every turn, and you place one more.
        done: "{target} {target:is|are} ready to act."
      take:
        aim: Take over this turn's Target
        how: Other tokens can aid your leader, and each shared alignment adds 4. A Plot can help too, but only once.
        done: Big Corporate Groups count twice for the Gnomes.
      disaster:
        aim: Weather the next turn's Plot
        how: A Disaster must strike a Place of yours, but you choose which. One next to your Illuminati has +10 defence.
        done: That was the deck's turn to attack.
      win:
        aim: Count ten Groups, and end your turn
        how: A Resource needs no attack. Link Cyborg Soldiers to a Violent Group to double its Power, and take the next Target.
  orders:
    title: A New World Order
    emblem: solidarity
    about: Some Plots change the rules for everybody. Replace one that is in your way.
    ending: A New World Order binds every player, and stays until another of its colour replaces it. There are three colours, so at most three are in force.
    step:
      replace:
        aim: Get rid of Solidarity, by playing another red New World Order
        how: It doubles every Group's Resistance. Only one Order of each colour stands, and you hold two red ones. Read them, and pick your world.
        done: So much for Solidarity.
        yellow: Law and Order helps, but it is yellow, so Solidarity stays.
      take:
        aim: Take over Japan
        how: Its Resistance is back to 8, and your Order has changed some Powers too. Orders of other colours add to it.
  classic:
    title: Illuminati with Rivals
    emblem: bavarian-illuminati
    about: Steal your rivals' Groups, outbid their meddling, and buy some privacy.
    ending: Rivals can do all of that to you, so keep money on the Groups that matter, and try not to look as if you are winning.
    step:
      declare:
        aim: Attack a rival's Group, to control it
        how: Rivals own the good ones. A Group has +10 defence next to its Illuminati, but only +5 a step out.
        done: Now the bidding starts.
      steal:
        aim: Outbid the meddlers, and take the Group
        how: Anybody may pay for or against an attack, and the dice wait until all have passed. Money paid is gone, win or lose.
        done: "{card} {card:changes|change} sides."
        meddled: A rival paid {amount} MB to spoil it!
      win:
        aim: Reach 35 Power, and end your turn
        how: Steal again. For 5 MB the Bavarians can make an attack privileged, which shuts outsiders out.
  destroying:
    title: If You Can't Have It
    emblem: semiconscious-liberation-army
    about: Destroy Groups, to stop a rival's win and to feed Cthulhu.
    ending: A destroyed Group is gone for good, and its puppets become uncontrolled. Neutralizing a rival's Group is easier, at +6, but only cuts it loose.
    step:
      stop:
        aim: Destroy any Group of Goldfish's
        how: Five Weird Groups win for Goldfish when your turn ends. Pick one, and choose Destroy. Its Power defends it, and opposite alignments help you.
        done: "{target}? Never heard of {target:it|them}."
        taken: Taking it is no kill, and Cthulhu sulks. Try again.
      win:
        aim: Destroy one more Group, and end your turn
        how: Cthulhu wins with eight kills, and you have seven. Any Group with Power will do, even an uncontrolled one.
  deals:
    title: An Offer They Can Refuse
    emblem: mafia
    about: Buy what you cannot take. Haggle with rivals who know what things are worth.
    ending: Whatever changes hands at once is binding. A promise binds nobody, but it shows on the table, and rivals remember who keeps one. Inside an attack, Bargain has bribes and threats ready.
    step:
      offer:
        aim: Offer a rival a deal
        how: You are rich, and they are not. Open Deal, ask for a Group or a Special, and name a price. They may name theirs.
        done: They have thought it over.
      strike:
        aim: Strike a deal
        how: If they name their own price, take it or haggle. If they refuse, offer more or ask for less.
        refused: No deal. Insulting, really.
  inwo:
    title: INWO with Rivals
    emblem: adepts-of-hermes
    about: Two hands, a free takeover, answers to everything, and a claim to defend.
    ending: Tokens that you do not spend are your defence, and a cancel is best kept for the claim. A real game needs ten to twelve Groups, and you can bring a deck of your own.
    step:
      takeover:
        aim: Take over a Group from your hand, for free
        how: In this short game six Groups win, and you have four. Once a turn, a card from your hand joins you with no roll.
        done: Five, with {card}.
      steal:
        aim: Take a sixth Group, by attack
        how: Go for one in your hand, or a rival's. Martial Law gives a Government leader +10. Save your Illuminati's token; you will want it.
        done: Six.
      claim:
        aim: End your turn, and claim the win
        how: A win must be claimed, and then everybody gets one chance to stop it.
        done: They did not take that well.
      defend:
        aim: Make your claim stick
        how: A Devastated Place would not count. But any Plot can be answered, and Hoax cancels one, for tokens worth 6 Power.
        failed: The claim failed. Try again, and keep a token for Hoax.
puzzle:
  aid:
    title: A Word from the Top
    emblem: mafia
    about: Servants challenge
    task: The Bavarians need 35 Power, and have 29. There is no money left.
    nudge: Your strongest card does not have to lead. What does the second number of 10/10 do?
    moral: The lead brings its alignments, and the Illuminati brings its transferable Power. Together they beat either alone.
  boost:
    title: Emergency Powers
    emblem: martial-law
    about: INWO solitaire
    task: The Gnomes count nine Groups, and need ten. Japan is the last Target.
    nudge: Read both Plots in your hand. Each helps only one kind of Group.
    moral: A boost is worth more than any aid, if a Group of the right alignment has a token.
  alignments:
    title: Birds of a Feather
    emblem: semiconscious-liberation-army
    about: Servants challenge
    task: The Discordians need five Weird Groups, and have three. Both actions must succeed.
    nudge: Your Illuminati can act only once. Which target can another card take with no help at all?
    moral: Two shared alignments are worth 8, which made the hardest target the easy one.
  recruit:
    title: First Day at Work
    emblem: california
    about: Servants challenge
    task: The Discordians need two more Weird Groups, and have only one free arrow.
    nudge: The easiest capture is not the most useful. Who will lead your second attack?
    moral: A Group can attack on the turn that it arrives, so take the one with Power and arrows first.
  makeover:
    title: A Life of Crime
    emblem: power-corrupts
    about: INWO solitaire
    task: Your Goal card, Criminal Overlords, counts nine Groups of the ten that it needs. You have one token.
    nudge: The Target is out of reach. Which of your own Groups is one alignment away from counting twice?
    moral: Goals count Groups as they are now, not as they were printed.
  errand:
    title: The Bagman
    emblem: deep-agent
    about: Servants challenge
    task: The Discordians need two more Weird Groups. The only money is on the wrong card.
    nudge: A transfer would cost one of your two actions. Pick the Special that seems useless.
    moral: Any Special can be handed in for a transfer or a move that takes no action.
  shelter:
    title: Out of the Firing Line
    emblem: tobacco-companies
    about: Servants challenge
    task: The Bavarians need 35 Power, and have 28. It must still be there after the Servants' attack.
    nudge: You know where the Servants will strike. What do they do if nobody is there?
    moral: A move is an action too, and the Servants do not attack an empty side.
  sacrifice:
    title: Charity Begins at Home
    emblem: servants-of-cthulhu
    about: INWO solitaire
    task: You are the Servants of Cthulhu, and have destroyed seven Groups. An eighth wins.
    nudge: New York is too strong. Your goal does not say whose Groups they must be.
    moral: You may attack your own Groups to destroy them, and they get no defence for being close to you.
  patience:
    title: Masterly Inactivity
    emblem: slush-fund
    about: Servants challenge
    task: The Gnomes need 150 MB in all, and have 130.
    nudge: Passing pays 5 MB, but only if you have played nothing. How late is "at any time"?
    moral: A Special for any time can wait until just before the goals are checked.
  relief:
    title: Be Prepared
    emblem: boy-sprouts
    about: INWO solitaire
    task: The Gnomes need ten. You need both the Target and Devastated Hollywood, and have one token.
    nudge: A traded Plot gives a token too late for an attack. Is it too late for everything?
    moral: Attack first, then trade. Relief can still be given once the main phase is over.
  lasers:
    title: A Change of Mind
    emblem: orbital-mind-control-lasers
    about: Servants challenge
    task: The Discordians have four Weird Groups, and need five.
    nudge: What the Lasers change wears off before goals are counted. What they help you capture does not.
    moral: Reversing one alignment turns −4 into +4, and lasts just long enough for an attack.
  link:
    title: The Smallest Army
    emblem: cyborg-soldiers
    about: INWO solitaire
    task: The Discordians count eight Groups, and need ten. Weird Groups of Power 3 or more count twice.
    nudge: New York gives Criminal Groups +1 Power. Who else could use the Cyborg Soldiers, and when can they still move?
    moral: Power is doubled first and added to afterwards, and a link cannot move once it has helped an attack.
