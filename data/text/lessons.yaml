offer:
  title: New to the conspiracy?
  text: Win your first game in five minutes, with a coach who points at every move.
  accept: Teach me
  decline: No thanks
lessons:
  title: Lessons
  note: Short guided games. Each solo lesson starts from nothing, and the last two build on them. {done} of {all} done.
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
click_it: Click where the arrow points
confirm_it: Confirm to pick it
leave: Leave lesson
lesson_won: The World Is Yours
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
    about: Start here. Take over Groups with Power and money, and keep them from the Servants of Cthulhu. About five minutes.
    ending: That is the whole game. Take Groups, keep money for their defence, and meet a goal within eight turns. In a real game, the lamp in the bottom bar suggests a move, and ? at the top opens the rules.
    step:
      welcome: This card is you, an Illuminati. You win by quietly taking over the Groups that run the world.
      goal: Control twelve Groups, or meet your own goal of five Weird ones. The Punk Rockers already work for you, so four to go.
      lead: You have two actions a turn. Spend the first on an attack. Pick your Illuminati to lead it.
      target: The Groups along the top are uncontrolled, and each now shows your chance. California is Weird, of course. Pick it.
      sum: Your Power is 8, and your ability adds 4. California's Resistance takes 4 away. You must roll that total, 8, or less on two dice.
      money: Each megabuck (MB) that you spend adds 1. The panel prices each chance, and has picked a sensible one.
      roll: Two MB make it 10. More would be wasted, as an 11 or a 12 always fails. Roll.
      place: A 9, so the money mattered. California is your puppet now. Hang it from the arrow above you.
      fund: Every card keeps its own treasury, and defends itself with it. Give California half of your money.
      send: Send it. You will be glad that you did.
      puppet: Puppets can attack too, even new ones. Pick California to lead your second action.
      alike: The round badges are alignments. Public Art is Weird and Liberal, just like California. Pick it.
      roll_alike: Each shared alignment adds 4, and each opposed pair would take 4 away. This one needs no money. Roll.
      place_alike: A captive hangs from the card that took it. Put Public Art beside California.
      keep: The Servants never attack a Group of Power 0, so Public Art needs no money. Keep it.
      servants: After each of your turns, the Servants try to destroy a Group of yours. A die picks which. Every uncontrolled Group makes them stronger.
      end: Both actions are spent. End your turn, and watch.
      defend: They have come for California! Each MB of its own takes 2 off their total, and each of yours takes 1. Just enough is filled in.
      brace: Two dice cannot roll under 2, so California is safe. Let them try.
      pile: Even a failed attack adds a card to their pile, and a success adds two. At eight you lose, so do not dawdle.
      draw: A new turn. Each card earned its Income, and you drew two cards. You could buy more, but these will do.
      target_first: You can also just pick the target. The Men in Black are Weird. Pick them.
      aid: The best lead and aid are filled in. A card marked like 8/8 can aid, and adds its second number.
      roll_aided: A card leads or aids only once a turn. Roll.
      keep_again: They took California's last free arrow. Four Weird Groups! Keep the money.
      special: The other card that you drew is a Special, a trick to play once. Pick Bribery.
      play: It takes an uncontrolled Group with no roll at all. Play it.
      bribe: Everybody has a price, even the Alien Abductors. Pick them.
      place_bribed: Groups next to your Illuminati are the hardest to destroy. Put them there.
      survive: Five Weird Groups! A goal counts only if it outlasts the Servants' turn. End yours, and hold your breath.
  solitaire:
    title: INWO Solitaire
    emblem: gnomes-of-zurich
    about: The other solo game. No money, two tokens a turn, a hand of Plots, and a deck that fights back. About five minutes.
    ending: Each turn, place a token, deal with the Plot, and go for the Target. Beware of a Target that is a copy of a Group of yours, as it attacks its twin. In a real game, the lamp in the bottom bar suggests a move, and ? at the top opens the rules.
    step:
      welcome: You are the Gnomes of Zurich, late in a game. The Groups that hang from your arrows are your puppets.
      goal: Ten Groups win, your Illuminati included. The Gnomes count big Corporate Groups twice, so you already have seven.
      clock: Each turn brings one Target from this deck. If it runs out before you win, you lose.
      token: A card needs a token to act. Your Illuminati has just got one, and you place one more. Give it to Tobacco Companies.
      plot: A Plot turns up each turn too. Martial Law will give a Government Group +10 when it matters. Keep it.
      target: This turn's Target is Multinational Oil. The tag says your odds, and their price. Pick it to see the attack.
      sum: Tobacco Companies lead with Power 4, plus 4 for the shared alignment, less Resistance 4. The Gnomes aid with 9. You must roll the total or less on two dice.
      roll: That is as good as it gets, since an 11 or a 12 always fails. Roll.
      place: It is yours. Hang it from an arrow of the card that took it.
      end: Nine of ten, and both tokens are spent. End the turn.
      token_again: A new turn, and a new token. Give it to Wall Street. Tokens keep until they are spent.
      disaster: A Disaster! It must strike a Place of yours, but you choose which. Texas has +10 defence for being next to you, and cannot be hurt. Pick it.
      resource: Texas barely noticed. This Target is a Resource, which needs no attack. Take it.
      pick_resource: Cyborg Soldiers double the Power of a Violent Group. Pick them.
      link: Link them to Texas.
      spare: A card holds only one token, and the Gnomes get a new one every turn. Do not waste this one. Pick the Gnomes.
      shift: Their token may go to any Group. Pass it to Texas.
      end_again: Texas is ready, with Power 12. End the turn.
      token_last: A new turn. Give its token to Tobacco Companies.
      keep: You may hold three Plots, and the Gnomes four. One that you cannot use can be traded for a token later. Keep it.
      lead_last: Japan would be your tenth Group, but it has Resistance 8. You can choose who leads. Pick Texas.
      target_last: Pick Japan.
      boost: Violent against Peaceful takes 4 away. This is the moment for the Plot that you kept. Play Martial Law.
      roll_last: From 4 to 14. Roll.
      place_last: Find Japan a place.
      win: Ten of ten. Goals are checked as a turn ends, so end it.
  classic:
    title: Illuminati with Rivals
    emblem: bavarian-illuminati
    about: What rivals add to the first lesson. Steal their Groups, outbid their meddling, and buy some privacy. About four minutes.
    ending: Rivals can do all of that to you, so keep money on the Groups that matter, and try not to look as if you are winning. Play with friends at one screen, with bots, or with both.
    step:
      welcome: No Servants this time. You are Skull, and two rivals take turns as you do. This list shows how near each is to winning.
      goal: Whoever meets a goal as any turn ends wins. You are the Bavarians, and need 35 Power. You have 23.
      lead: The uncontrolled Groups are small fry. Rivals own better ones. Pick The Mafia to lead an attack.
      visit: Pick a rival's name to see their structure.
      target: A Group has +10 defence next to its Illuminati, but the Loan Sharks, a step farther, have only +5. Pick them.
      kinds: You could also neutralize a rival's Group. That has +6, but only cuts it loose. Today you want control.
      declare: Against rivals you declare an attack, and they may bid against it. Declare it.
      tug: The owner paid 2 MB from the target, which count double. Then Moon paid 3 to interfere. Anybody may, on either side!
      answer: You can always answer. Each chance shows its price. Pick the best.
      pay: Money that is paid is gone, win or lose, and the dice are thrown once nobody raises. Pay it.
      place: A stolen Group brings its puppets, and half of its money. Hang it from The Mafia.
      deals: You need not always fight. Deal offers money, Specials or Groups to any rival. Promises can be thrown in, and bind nobody.
      lead_again: Seven more Power will do it. Pick your Illuminati for the second action.
      visit_again: Now visit Moon, who meddled.
      target_again: New York has Power 7. Pick it.
      privilege: Its owner is broke, but Goldfish has 20 MB to stop you. Privilege shuts outsiders out. Others discard a Special for it; you can buy it.
      pay_again: Now only you and the defender may pay. Goldfish can only watch. Pay.
      place_again: Put New York next to you.
      keep: It will not need any money.
      win: That makes 35 Power. End your turn to win.
  inwo:
    title: INWO with Rivals
    emblem: adepts-of-hermes
    about: What rivals add to the second lesson. Two hands, a free takeover, answers to everything, and a claim to defend. About four minutes.
    ending: Tokens that you do not spend are your defence, and a cancel is best kept for the claim. A real game needs ten to twelve Groups, and you can bring a deck of your own.
    step:
      welcome: You are Skull, and have two rivals, each with a deck and a secret hand. This list shows how near each is to winning.
      goal: In this short game six Groups win, your Illuminati included. You have four.
      draw: There is no Target here. Each turn you draw a Plot and a Group card into your hand. Draw.
      hands: Plots wait on the right, Groups and Resources at the bottom. You drew Hoax, which cancels a rival's Plot. Remember it.
      takeover: Once a turn, one card from your hand joins you for free, with no roll. Pick the Republicans.
      place: Put them next to you.
      lead: Five Groups, and every card has just got a token. Take the sixth from a rival. Pick Texas to lead.
      visit: Pick a rival's name to see their structure.
      target: Russia is Violent and Government, like Texas. Pick it.
      boost: A poor total. Martial Law gives a Government Group +10, but must be played before it acts. Play it.
      declare: That looks like plenty. But before the dice are thrown, everybody may join in, on either side. Continue.
      aid: Russia spent its token on defence, which counts double. Germany is Government too, so it can aid. Pick it.
      roll: Back to 10. Spend the token. When nobody has more to add, the dice are thrown.
      place_again: Russia changes sides. Hang it from Texas.
      deals: Cards can also be swapped or given away, at almost any time. A swap is binding, and a promise is not.
      end: Six Groups. Keep the remaining tokens, as they guard you while the others play. End your turn.
      claim: A win must be claimed, and then everybody gets one chance to stop it. Claim it.
      hoax: An Earthquake on Hollywood! A Devastated Place would not count. But any Plot can be answered. Play Hoax.
      pay: Hoax costs your top Plot, and tokens worth 6 Power. How wise of you to keep one. Pay with your Illuminati.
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
