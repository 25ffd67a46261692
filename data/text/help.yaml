# A key that can be changed is named by its command, such as {hint}.
# Each entry is one line: picture | heading | text. An example is card | card | ... | text.
guide: {general: Every game, glossary: Glossary}
rulings_note: A ruling settles a point that the published rules leave open. Everything on this page is one.
terms: {title: Terms}
help_at_hand:
  title: Help at Hand
  entries: |
    icons/hint | Hint | {hint}, or the lamp in the bottom bar, shows the move that the strongest bot would make, and why. You can follow it or ignore it.
    icons/undo | Undo and redo | {undo} takes a move back, and {redo} makes it again, as far as the last roll or the last card revealed.
    icons/hourglass | Practice | Set Undo to Practice in the settings, and it goes back past rolls too. A game in which you do that is marked, and left out of your statistics.
    icons/book | Terms | Point at an underlined word, or a term of an attack, for its meaning. The Glossary lists the terms.
    icons/goal | Lessons and puzzles | Both are under More, on the title screen. Neither touches a game that you have in progress.
    icons/menu | Any controls | The mouse, the keyboard or a game controller will each do alone. Controls, in the settings, changes the keys and shows the controller's buttons.
opponents:
  title: Ranks and Bots
  entries: |
    emblems/servants-of-cthulhu | Ranks against the Servants | Each of ten ranks adds one rule to those before. From rank 1, cultists announce a move that you have a turn to avert.
    icons/deck | Ranks in solitaire | At a rank you pick one of two Plots and one of two Targets each turn, and see the next two coming. In both solo games you can also play by the rules as written.
    icons/personality | Intern | The gentlest bot, and the one to learn against.
    icons/organization | Agent | The usual bot. It makes the move that looks best now.
    icons/search | Mastermind | The strongest bot. It tries moves out in imagined games before it picks one.
    glyphs/secret | Fair play | A bot sees only what a person in its seat would, and rolls the same dice.
keeping:
  title: Saves and Replays
  entries: |
    icons/check | Autosave | Each of the four games keeps its own, written as you play. Continue, on the title screen, picks it up.
    icons/book | Named saves | The menu saves a game under a name, to come back to as often as you like.
    icons/play | Replays | Every finished game leaves one. Play it, step through it, or drag along its bar. You can play on from any point.
    icons/search | Review | After a solo game, the review looks for the moves that cost you most.
    icons/link | Deal codes | A short code deals the same game again, with its options. The daily deal, with its twist and its par, is the same for everybody on that date.
    icons/trophy | Records | Your statistics and achievements are under More, on the title screen.
aim:
  title: The Aim
  example: "The Bavarian Illuminati | Big Media | Big Media has Power 4, of which 3 is transferable, Resistance 6 and Income 3. Its round badges are its alignments, and the pale band says what it does. Right-click any card on the table to have it explained."
  entries: |
    emblems/hidden-hand | You are the conspiracy | Your Illuminati sits in the middle of the table. The Groups that you take over hang from its arrows, and take over more Groups with their own.
    icons/deck | The start | You get one of six Illuminati, and one payment of its Income. Four Groups start uncontrolled. The UFOs have no goal of their own.
    icons/trophy | Two ways to win | Control twelve Groups, or meet your Illuminati's own goal if it has one. The top bar counts both. A goal must survive the Servants' turn.
    icons/skull | Two ways to lose | The Servants' pile reaches eight cards, or your eighth turn passes without a win. House rules can change these numbers: the top bar shows your game's.
    icons/power | Power | The first number on a card: its strength in an attack. In 4/2 the 2 is transferable Power, which it adds when it aids another card.
    icons/resistance | Resistance | The second number: how hard the Group is to take over.
    icons/income | Income | The third number: the megabucks (MB) that it earns each turn. Every card keeps its own money, shown as a chip on its corner.
turn:
  title: Your Turn
  example: "Slush Fund | Deep Agent | Slush Fund can be played at any time for 15 MB. Deep Agent needs a rival, so hand it in to send money or move a Group without using an action."
  entries: |
    icons/deck | Income and cards | Every card earns its Income, and you draw two cards. Groups become uncontrolled; Specials are yours to keep. You may then buy up to four more, for 1, 3, 6 or 10 MB.
    icons/crosshair | Two actions | Each is an attack, a money transfer between a master and its puppet, or a move of a Group to another arrow. Or pass the whole turn for 5 MB.
    icons/income | Two free transfers | They come after your actions, so they can prepare your defence but cannot pay for this turn's attacks.
    icons/ability | Specials | Play one for its effect, or hand it in for a transfer or a move that takes no action. Some need a rival, and are good only for handing in.
    icons/close | Dropping | You may give up a Group, with its puppets, for no action.
    icons/move | Moving | A Group moves with its puppets and money. A puppet that would overlap shifts to another arrow of its master, or becomes uncontrolled.
    emblems/gnomes-of-zurich | Last of all | The Gnomes share out their money, and the Bermuda Triangle rearranges its Groups. Then the Servants attack.
attacks:
  title: Attacks
  example: "Texas | Militias | Texas attacks to control Militias: Power 6, less Resistance 4, plus 4 because both are Conservative and 4 because both are Violent. That is 10 or less on two dice: a 92% chance."
  entries: |
    icons/dice | Roll low | An attack adds up a total. Roll that or less on two dice to succeed. An 11 or a 12 always fails.
    icons/move | To control | The lead's Power against the target's Resistance. The lead needs a free arrow, where the target then goes, and may hand it money.
    icons/grave | To destroy | The lead's Power against the target's Power. A Group of Power 0 takes a Whispering Campaign. You may destroy your own, which have no closeness. The victim's puppets become uncontrolled.
    glyphs/weird | Alignments | To control, each shared alignment adds 4 and each opposed pair takes 4 away; to destroy, the reverse. Two Fanatics are opposed. Two Media always add 4.
    icons/plus | Aid | Your other cards may add their transferable Power. A card leads or aids only once a turn (the UFOs, twice).
    icons/income | Money | Each MB from the lead or from your Illuminati adds 1. You can call an attack off until you roll.
servants:
  title: The Servants
  example: "Loan Sharks | Libertarians | The Men in Black | With these three uncontrolled, their strength is 11 + 5 + 1 + 2 = 19, and Loan Sharks lead. Taking a strong Group helps you twice."
  entries: |
    icons/dice | A die picks the target | As designed, on 1 to 4 it is your Group of lowest Power to the north, east, south or west; on 5, anywhere. A 6 adds an uncontrolled Group and rolls again. Red dice on your cards show who is in danger.
    icons/crosshair | Ties | They prefer the Group farthest from your Illuminati, then their best attack. Groups of Power 0 are never targets.
    emblems/servants-of-cthulhu | Their strength | 11, plus the Power of every uncontrolled Group (transferable Power if it has none) and its bonuses to destroy. The strongest of them leads, with its alignments.
    icons/resistance | Your defence | The target's Power, and 10, 5 or 2 for being one, two or three steps from your Illuminati. Each MB from the target counts 2; each from your Illuminati, 1.
    icons/check | If they fail | The weakest uncontrolled Group goes to their pile.
    icons/skull | If they succeed | The target and their lead both go to the pile, and the target's puppets become uncontrolled.
rulings:
  title: Our Rulings
  entries: |
    icons/deck | Where the design is silent | Your Illuminati pays for bought cards, and buying does not rule out passing. Handing in a Special takes no action. The uncontrolled area is never refilled. Groups that you destroy do not go on the pile.
    icons/crosshair | The Servants' target | A Group's side is the arrow of your Illuminati that its branch hangs from. With no target, nothing is added to the pile. Their best attack is judged with the best lead, before money.
    emblems/servants-of-cthulhu | Their strength | Groups that arrive on a 6 count. With no uncontrolled Group they attack with 11 and no alignment.
    icons/hourglass | The end | You have all your turns, unless the pile fills first. Not having won after their last turn is a loss. You are never eliminated.
    icons/ability | Specials | Those for any time, and those that change a roll, work during the Servants' attack. A turn that the Senate makes them skip still counts as a turn. A Group brought back from the pile still counts.
    emblems/irs | No rivals | The Servants have no money, hand or privilege. The IRS collects nothing. (That the Discordians have no immunity is the designer's own rule.)
more_rulings:
  title: More Rulings
  entries: |
    icons/income | Money | A Group that leaves your structure loses its money. Any play since the draw rules out passing.
    icons/dice | Attacks | A total under 2 cannot succeed, but may be tried. A Whispering Campaign is spent once money is paid or the dice are thrown. A card that is dropped and retaken has still attacked.
    icons/move | The structure | Each card fills one square, and turns without mirroring. An arrow is free if its square is empty.
    icons/plus | Bonuses | A card's figure for leading replaces its other. Two Media give +4 and nothing else. A Group of your own that you attack lends you no bonus.
    icons/hourglass | At any time | That is at each decision of yours, as each turn starts, and before goals are checked; but not while you pick a target or an arrow, nor after a throw.
    emblems/bribery | Specials | Bribery uses any free arrow, and is no attack. Ninjas put a Group beyond Media Blitz. Time Warp is played during your actions. Market Manipulation doubles income bonuses, but not upkeep.
    emblems/post-office | Groups | You pick who pays for the Post Office; with no money, nothing happens. Gun Lobby looks only at the lead. Chinese Campaign Donors are Government in place of Communist.
    emblems/orbital-mind-control-lasers | Abilities | The Lasers and the Recyclers work once a turn, outside attacks, until the last free transfer. A changed alignment ends with your turn. Bloggers, Vloggers and FEMA add up, even against your own attack.
controls:
  title: Controls
  entries: |
    icons/crosshair | Click or drag | Click a Group that shows its odds, and the attack is set up; the gold button rolls. Drag a card onto a target to lead with it, onto a space to move, or onto a neighbour to send money.
    icons/check | Done for you | What has one sensible answer is answered for you. Change asks you after all. Click an outline to put a new Group there.
    icons/ability | Read a card | Point at it. For its page, right-click or press {inspect}. Point at anything grey to learn why.
    icons/frame | The view | The wheel or {zoom_in} and {zoom_out} zoom. Drag the table, or hold Shift with the arrow keys, to pan. {frame} fits it again. F11 is full screen.
    icons/right | Keyboard | Arrow keys move the focus, and Tab steps through what can be picked. Enter or {confirm} picks; Escape goes back. Buttons show their letters, and {more} and {less} set money.
    icons/skip | Animations | {confirm} skips to your next decision. A click on the table hurries one step. Their speed is in the menu.
    icons/log | Hint, log and help | {hint} suggests a move, {log} opens the log, and {help} these pages.
solo_aim:
  title: The Aim
  example: "Bavarian Illuminati | Japan | Japan has Power 6, Global Power 4 and Resistance 8. Its round badges are its alignments; the small signs say that it is a Place, and its attributes. Right-click any card on the table to have it explained."
  entries: |
    emblems/hidden-hand | You are the conspiracy | Your Illuminati sits in the middle. A Group that you take over hangs from an arrow: it is then a puppet, and the card above it is its master.
    icons/trophy | Three ways to win | Control ten Groups, your Illuminati included; meet your Illuminati's own goal; or meet a Goal card. They are counted at the top right. At most three Groups count twice, and temporary Power does not count.
    icons/hourglass | One way to lose | You start with one Group and one Plot. Each turn brings one Target from the Target deck, which by the written rules holds fifteen. When it is empty and you have not won, the game is over.
    icons/token | Tokens | A card spends its token to lead an attack, to aid one, to defend, or to pay for a Plot. You get only two a turn.
    icons/power | Power | A card's strength. In 6/4 the 4 is Global Power, with which it can join any attack.
    icons/resistance | Resistance | How hard a Group is to take over. A green or red number differs from print: point at the card to see why.
solo_turn:
  title: Your Turn
  example: "Martial Law | Cyborg Soldiers | Martial Law is a Plot: keep it until a Government Group attacks. Cyborg Soldiers is a Resource: take it for free, then link it to a Violent Group."
  entries: |
    icons/token | Two tokens | One goes on your Illuminati, and you give one to another card. A card holds one token, unless an ability says otherwise.
    icons/plot | The Plot | Play it, keep it or discard it. You can hold three. A Goal is another way to win. A New World Order changes the rules at once.
    icons/crosshair | The Target | Take a Resource for free. Attack a Group once, to control or to destroy it, or let it go.
    icons/link | Before or after the Target | Play Plots, use abilities, link Resources, or move a Group for one token.
    icons/resource | Links | A linked Resource shares its Group's fate. A link moves once a turn, and not after it has been of use.
    icons/move | Move tokens | At the end, each token may step to its Group's master or puppet. Your Illuminati's may go to any Group.
    icons/trade | Trade Plots | At the end, too, any Plot in your hand can be discarded for a token on any Group.
solo_attacks:
  title: Attacks
  example: "Pentagon | Mossad | The Pentagon attacks to control Mossad: Power 6, less Resistance 7, plus 4 because both are Violent and 4 because both are Government. That is 7 or less on two dice: a 58% chance."
  entries: |
    icons/dice | Roll low | An attack adds up a total. Roll that or less on two dice. An 11 or a 12 always fails, and so does a total below 2.
    icons/move | To control | The leader's Power against the target's Resistance. The leader needs a free arrow, where the target then goes.
    icons/grave | To destroy | The leader's Power against the target's Power. Only some goals count kills.
    glyphs/weird | Alignments | To control, each one that the leader shares adds 4 and each opposed pair takes 4 away; to destroy, the reverse. Two Fanatics are opposed.
    icons/plus | Aid | A Group adds its Power if it shares an alignment with the target (to destroy: has an opposite one), and otherwise its Global Power.
    icons/ability | Changed numbers | A value is set, then multiplied by the largest factor, then added to. Of one card's bonuses only the largest counts, and two copies of a Plot never meet in one attack.
    glyphs/secret | Secret Groups | Only Illuminati and other Secret Groups can attack them, or join in.
solo_dangers:
  title: Dangers
  example: "Earthquake | Japan | An Earthquake of 16 against Japan's Power 6, two steps from your Illuminati for 5 more: a total of 5. A roll of 5 or less Devastates. Relief then takes 18 Power."
  entries: |
    icons/disaster | Disasters | One strikes a Place (a Group with a map pin) of your choice, which loses a token. A hit Devastates it, and a very low roll may destroy it.
    icons/relief | Devastation and Relief | A Devastated Place and all below it hold no token and do not count. Tokens worth three times its printed Power end that.
    icons/skull | Assassinations | One strikes a Personality of your choice. As with most Disasters, your Groups cannot defend it: only cards that say so help.
    icons/personality | Copies | A copy of a Group of yours attacks it at +10. If it wins, you lose that Group and all below it.
    icons/resistance | Defence | Next to your Illuminati a Group has +10, and one step farther +5. Against a copy, its master, its puppets and like-minded Groups may spend tokens; its own counts double.
    icons/organization | Back to hand | The puppets of a destroyed Group wait in your hand. You can attack them to control on later turns.
solo_rulings:
  title: Rulings
  entries: |
    icons/token | Tokens | A card holds one token, and as many more as abilities give it each turn. A token takes one step a turn, and may go to a new capture. The first token moved or Plot traded ends your attacks; Relief and cards for any time can still follow.
    icons/crosshair | Attacks | Each Target, and each Group in hand, can be attacked once a turn. You may attack your own Groups to destroy them. There is no automatic takeover and no buying of cards.
    icons/deck | Draws | A card's draw is optional, comes from the two decks, and is dealt with like any other. None is made during an attack.
    icons/disaster | The deck's attacks | Closeness counts, the victim is not your kill, and you never help them. Cards that cancel a Plot can cancel them.
    icons/personality | Copies | Alignments count in a copy's attack, and so do those that its twin shares with its master; its abilities do not. Its action can be cancelled. A copy of a destroyed Group is discarded.
    icons/trophy | The end | Goals are checked as every turn ends, the last one too. You are never eliminated. A Goal card that counts Groups combines with your Illuminati's way of counting.
solo_card_rulings:
  title: Card Rulings
  entries: |
    icons/crosshair | The Target | For abilities it counts as a Group in hand. What it says of itself holds, and New World Orders affect it.
    icons/plus | Boosts | A +10 or the like can be played on a Group with a token before it acts, and lasts for its next action that turn.
    icons/disaster | Not Instant | Your Groups can defend against Epidemic and Giant Kudzu. Plague of Demons is Magic, and costs the deck nothing.
    icons/personality | Against copies | Immunities, Payoff, Purge and Xanadu work against a copy. Time Warp makes the deck roll again.
    icons/deck | The turn's two cards | Turning them up is a draw, for cards such as Mossad and the Crystal Skull.
    icons/trade | No rivals | A card that needs a rival says so. It can still be traded for a token.
    icons/link | Links and leftovers | A card can be linked only where that does something. A Plot cannot be put back into the deck, nor a token thrown away. A copy of a Unique Resource is discarded.
    icons/personality | People | The Smooth President's die is rolled just before an attack's dice, and when a win depends on it. Bodyguard and the Talisman may follow a failed Assassination too. The Stargazing First Lady may attack The Matinee President.
    icons/resource | Odds and ends | Hidden City can be a Disaster's victim. Eliza is at stake when her Group spends its last token. EFF doubles Global Power too.
solo_controls:
  title: Controls
  entries: |
    icons/token | Click or drag | The attack on the Target stands ready: roll, or click the Target to change it. Drag a token onto a Group to pass it on, and a Plot to play or trade it.
    icons/check | Done for you | What has one sensible answer is answered for you. Change asks you after all. Click an outline to put a new Group there.
    icons/ability | Read a card | Point at it. For its page, right-click or press {inspect}. Point at anything grey to learn why.
    icons/frame | The view | The wheel or {zoom_in} and {zoom_out} zoom. Drag the table, or hold Shift with the arrow keys, to pan. {frame} fits it again. F11 is full screen.
    icons/right | Keyboard | Arrow keys move the focus, and Tab steps through what can be picked. Enter or {confirm} picks; Escape goes back. Buttons show their letters.
    icons/skip | Animations | {confirm} skips to your next decision. A click on the table hurries one step. Their speed is in the menu.
    icons/log | Hint, log and help | {hint} suggests a move, {log} opens the log, and {help} these pages.
classic_aim:
  title: The Aim
  entries: |
    icons/trophy | Two ways to win | At the end of any turn, control enough Groups (13 with two or three seats, then 12, 10, 9, and 8 with seven or eight) or meet your Illuminati's own goal. The UFOs pick another's in secret. The list of seats shows how near everybody is. Several can win together.
    icons/deck | Income and a card | Every card earns its Income, and you draw a card. A Group becomes uncontrolled; a Special is yours, face down. As a turn ends, the uncontrolled Groups are refilled to three (Deluxe: two).
    icons/crosshair | Two actions | Each is an attack, a money transfer between a master and its puppet, or a move of a Group. Two free transfers follow. Or pass the whole turn for 5 MB. House rules can change these numbers.
    icons/ability | Specials | Play one for its effect, trade it, or discard it to make an attack privileged.
    icons/skull | Elimination | After your third turn you are out whenever you have no Group.
    icons/hourglass | The round limit | If nobody has won by then, the highest score wins. Each card scores its Power, plus one.
classic_cards:
  title: The Cards
  example: "The Bavarian Illuminati | Big Media | Big Media has Power 4, of which 3 is transferable, Resistance 6 and Income 3. Its round badges are its alignments, and the pale band says what it does. Right-click any card on the table to have it explained."
  entries: |
    emblems/hidden-hand | Masters and puppets | A Group that you take over becomes the puppet of the card that took it, and hangs from one of that master's arrows.
    icons/power | Power | The first number: its strength in an attack. In 4/2 the 2 is what it adds when it aids another card.
    icons/resistance | Resistance | The second number: how hard the Group is to take over.
    icons/income | Income | The third number: the megabucks (MB) that it earns each turn. Every card keeps its own money, shown as a chip.
    glyphs/weird | Alignments | To control or neutralize, each one shared with the target adds 4, and each opposed pair takes 4 away. To destroy, the reverse.
classic_attacks:
  title: Attacks
  entries: |
    icons/dice | Roll low | An attack adds up a total. Roll that or less on two dice to succeed. An 11 or a 12 always fails.
    icons/move | To control | Power against Resistance. The lead needs a free arrow. A rival's Group comes with its puppets and half their money.
    icons/close | To neutralize | The same at +6, with no arrow needed. A rival's Group and its puppets become uncontrolled.
    icons/grave | To destroy | Power against Power, with alignments reversed. The Group leaves the game.
    icons/resistance | Closeness | A Group defends at +10 next to its Illuminati, +5 one step farther, and +2 at the next.
    icons/income | The bidding | Each MB moves the total by 1, or by 2 from the target's own treasury. Anybody may pay for either side, until nobody adds more. An attack between others goes on by itself after a few seconds.
    icons/plus | Aid | Your other cards may add their transferable Power. A card leads or aids only once a turn (the UFOs, twice).
    icons/plot | Privilege | Discard a Special as you declare, and nobody may interfere. Anybody can end that by discarding two.
    icons/undo | Calling off | The lead, the target, the aid and any privilege are declared together. You can call the attack off until anybody pays, unless it is privileged.
classic_deals:
  title: Deals and Secrets
  entries: |
    icons/trade | Deals | Offer money, Specials, Groups or a promise to any seat. It is accepted, refused or countered. A promise shows on the table. It binds nobody, but rivals remember.
    icons/organization | Giving Groups | A Group changes hands only in the turn of one of the two, and takes one of that turn's actions.
    icons/trophy | No gift of the game | A deal may not hand one party the win, unless both win by it.
    icons/search | Secrets | With several people, Specials and secret goals show only behind a hand-over screen, inside a coloured border. A lone person's Specials lie face up.
    icons/hourglass | Break in | The table stops only where something is at stake. To play a Special at another moment, press your seat under Break in, or F1 to F8.
    icons/personality | Changing places | Under Players, any seat can pass between a person and a bot.
classic_rulings:
  title: Our Rulings
  entries: |
    icons/trade | Deals | They are made between actions, during spending, as a turn begins and before the check. An offer can be countered three times. Specials go by number, and the giver picks which. An accepted deal rules out passing.
    icons/organization | Groups in deals | A puppet shifts if it can; if not, the receiver picks which card becomes uncontrolled. In judging a gift of the game, secret goals and Specials are ignored.
    icons/hourglass | At any time | A rival plays such a Special as a turn begins, during spending, or before the check.
    icons/income | Hidden money | With that option, income, upkeep, spending, tax and the sums in a deal stay public. Transfers do not. Only then can a spy count a treasury.
    emblems/discordian-society | Immunity | The Discordians are safe from the Chinese Campaign Donors when those count as Government.
    icons/menu | Options | With secret goals for all, the UFOs' transferable Power rises with their Power. The extra Income for seven or eight seats is paid at the start too.
classic_controls:
  title: Controls
  entries: |
    icons/frame | Seats | Every structure is in sight, and any tile can be a target. Click a name, or press 1 to 8, for its full cards.
    icons/move | Attacking | Click a Group that shows its odds, or drag the lead onto it. A right click, or {inspect}, explains a card.
    icons/income | In an attack | Pick a chance, which shows its price, and pay. To bid out of turn, click your name on the right. X steps out; M steps out for the whole turn.
    icons/trade | Deals and Specials | G opens a deal, and N a bargain inside an attack. S shows the Specials of whoever is asked, and K those of the seat in view.
    icons/skip | Bots | {confirm} skips to the next question for a person. With only bots left it fast-forwards.
    icons/menu | Without a mouse | Arrows and Tab move the focus, Enter picks, and Esc steps back.
inwo_aim:
  title: The Aim
  example: "Bavarian Illuminati | Japan | Japan has Power 6, Global Power 4 and Resistance 8. Its round badges are its alignments; the small signs say that it is a Place, and its attributes. Right-click any card on the table to have it explained."
  entries: |
    icons/book | The start | Each seat brings a deck of 45 cards, draws 3 Plots, picks a lead Group in secret, and draws 6 Group cards. The Basic Goal is 12 Groups, 11 with four seats, and 10 with more.
    emblems/hidden-hand | You are a conspiracy | Groups that you take over hang from the arrows of your Illuminati, and take over more with their own.
    icons/trophy | Three ways to win | Control enough Groups, your Illuminati included; meet your Illuminati's goal; or meet a Goal card in your hand. The top bar and the seats count them.
    icons/goal | Claim it | From the second round on, whoever meets a goal is asked to claim. The others get one chance to stop it.
    icons/token | Tokens | Each of your cards gets one a turn, and spends it to attack, aid, defend or pay. Those that you keep guard you while the others play.
    icons/deck | Two hands | Groups and Resources wait at the bottom of the table, Plots on the right. You may keep five Plots.
    icons/skull | Elimination | After your third turn, you are out the moment that you have no Group.
inwo_turn:
  title: Your Turn
  example: "Martial Law | Cyborg Soldiers | Martial Law is a Plot: keep it until a Government Group attacks. Cyborg Soldiers is a Resource: put it into play, then link it to a Violent Group."
  entries: |
    icons/deck | Draw | One Plot and one Group card. Tokens left from last turn can buy more Plots: the Illuminati's alone, or two others.
    icons/link | One free takeover | Put a Group or Resource from your hand into play, with no roll. Then each card without a token gets one.
    icons/crosshair | Attack | Take over Groups from your hand, or from rivals. One from your hand that is still untaken when the turn ends is lost.
    icons/resource | Other actions | Once a turn each, your Illuminati's token brings out a Resource or draws a Group card. Moving a Group costs a token.
    icons/trade | Deals | Give or swap cards and promises at almost any time. A swap is binding; a promise is not.
    icons/resistance | A quiet start | Nobody may attack or trouble you until you have had a whole turn. With two seats, a takeover costs that turn's Illuminati token.
inwo_attacks:
  title: Attacks
  example: "Pentagon | Mossad | The Pentagon attacks to control Mossad: Power 6, less Resistance 7, plus 4 because both are Violent and 4 because both are Government. That is 7 or less on two dice: a 58% chance."
  entries: |
    icons/dice | Roll low | An attack adds up a total. Roll that or less on two dice. An 11 or a 12 always fails, and so does a total below 2.
    icons/move | Control or destroy | To control: Power against Resistance, +4 for each shared alignment and −4 for each opposed pair. To destroy: against Power, and the reverse.
    icons/plus | Anybody may join | A Group that shares an alignment with the target adds its Power to either side (to help destroy, it needs an opposed one). The target's master and puppets always defend with theirs. Others add Global Power.
    icons/resistance | Defence | A Group has +10 next to its Illuminati and +5 a step farther. Its own token counts double, and each alignment shared with its master adds 4 to its Resistance.
    icons/personality | Agents | If you hold a copy of a rival's Group, play it for +10 to an attack on that Group, or −6. A copy of their Illuminati, planted as an agent, is worth 3 either way.
    glyphs/secret | Privilege | Some cards keep everybody but the two sides out of an attack. Only Illuminati and other Secret Groups can touch a Secret Group.
inwo_plots:
  title: Plots
  example: "Sniper | Hoax | One player's Sniper is cancelled by another's Hoax. A third card could cancel the Hoax. The cards pile up at the top right, and resolve from the top down."
  entries: |
    icons/plot | Playing one | Click it. Its text says when it can be played, and what it costs. A green one can be played now.
    icons/hourglass | Break in | The table pauses only where something is at stake, whatever the hands hold. Your button under Break in, or F1 to F8, stops it as soon as you may act.
    icons/disaster | Disasters | They strike Places, and Assassinations strike Personalities. A Devastated Place and all below it do not count until Relief.
    icons/globe | New World Orders | They change the rules for everybody, until another of the same colour comes.
    icons/search | Exposed Plots | They lie face up and can still be played, but some cards steal or discard them.
    icons/pause | Stoppers | With that option, some Plots leave a Group paralyzed. It does nothing and counts for nothing, until its master or any Illuminati spends a token.
    icons/skip | Fewer questions | You are asked only where it could matter. Break in stops the game for you; Ask everything, in the settings, stops at every chance.
inwo_sets:
  title: Expansions
  entries: |
    icons/dagger | Assassins | A set that you can add when you set a game up. It brings the Society of Assassins, Zaps and Freezes. A dagger in a card's corner marks it.
    icons/saucer | SubGenius | The other set brings the Church of the SubGenius, and Groups with the SubGenius attribute. A saucer in a card's corner marks it.
    icons/zap | Zaps | A Zap is a Plot that lies on a rival and forbids them something. Zaps add up. Anybody may spend an Illuminati token to clear all of one player's, except during an Instant attack.
    icons/snowflake | Freezes | A Freeze stops every Group of one sort, yours too, until the turn ends. A frozen Group spends tokens only to defend itself.
    icons/pause | Paralyzes | A paralyzed Group does nothing and counts for nothing, until its master or any Illuminati spends a token.
    icons/token | Slack | Slack is an Illuminati's tokens. The Church gets one each turn even if it has some, and up to three count as Groups toward its goal.
inwo_variants:
  title: Variants
  entries: |
    icons/hourglass | Shared phases | All draw, take over and get tokens together. Then each has a go of one action, most Groups first, until all pass in a row.
    icons/trophy | Winning in shared phases | Declare a win as soon as you meet a goal. The others then have their goes, and you win if you still meet it when the turn ends.
    icons/deck | One Big Deck | All draw from the same two decks. Anybody may attack the uncontrolled Groups, and a Group that you fail to take from hand joins them at once. Undrawn cards pay for nothing.
    icons/goal | INWO2: goals and stoppers | Goals of total Power only lower the Groups needed, and the cards that stop a win are weaker.
    icons/crosshair | INWO2: five steps | Start, Privilege, base roll, aid and defence, roll. A cancel must come straight after what it cancels.
    glyphs/secret | INWO2: simpler rules | A Secret Group just has +5 defence. Immunity just stops tokens. The cards' text follows the switches.
inwo_rulings:
  title: Our Rulings
  entries: |
    icons/hourglass | Being asked | You are asked whenever a Plot that is not in plain sight could answer, so being asked gives no hand away.
    icons/token | Out of turn | You can buy Plots, discard, deal and give Relief in any attack, after each turn, and against a claim.
    icons/trade | Deals | A deal is a swap of cards and promises, with four offers at most, and six deals a seat a turn. It is offered only if it can be carried out.
    icons/relief | Relief | If you lack the Power, the others are asked in order. Nothing is spent unless there is enough.
    icons/move | Moving a Group | The first that has a token pays, of the Group, its old master, its new one, and the two Illuminati.
    icons/close | Cancels | Any action can be cancelled, even a move or Relief. Buying a Plot is no action. Those shut out by Privilege may cancel the card that claims it, or its payer.
    icons/link | Links and immunity | A Group in hand or uncontrolled keeps its links; a discarded one forgets them. An immunity that covers abilities also stops their attack bonuses.
    icons/ability | Cards that stop others | The Dentists, Dead Air and any cancel on Germany take all of a Group's tokens out of an attack. Israel can end a Privilege for the defender too. MI-5 cancels a whole play that would expose its Plots. Double-Cross stops all five spying Plots.
    icons/book | Other cards | Time Warp answers attack rolls only. Crop Circles replaces one drawn card. Clone, Impostor, Counter-Revolution and Media Blitz are played in your main phase. Sweeping Reforms may ask each seat for pledges once a turn.
    icons/search | Seen cards | A Group in hand that everybody has seen lies face up, like an exposed Plot. One that you have attacked is safe from rivals' cards until the turn ends.
    icons/plot | Timing | Power Grab, and the cards for just after tokens are placed, are played as your actions begin.
    icons/deck | Decks | One Big Deck leaves out the ten cards that need copies or a deck of one's own. With stoppers off, every deck is that much shorter.
    icons/crosshair | Shared phases: actions | Any attack, a New World Order, and any token that you choose to spend, except to buy Plots, is an action. An answer is not. A seat that has passed acts again if another does.
    icons/trophy | Shared phases: turns | You declare a win once a turn, which restarts the passes. "Your turn" on a card is your go. Running out of time is a pass.
    icons/goal | INWO2 | Only the largest discount on the Groups needed counts. A lone player's base roll is fixed by their first card.
    icons/personality | Leaving | Nobody quits: the seat is handed to a bot. Of several seats that one play undoes, its own player is out first. The rulings on cards under solitaire hold here too, unless they concern its decks.
inwo_controls:
  title: Controls
  entries: |
    icons/crosshair | Attacking | Click a Group that shows its odds, or drag the lead onto it. Then click a Group or a Plot to add it or leave it out. Nothing is spent until you declare.
    icons/personality | Rivals | Any rival's tile can be a target. Click a name for its full cards. {overview} lists the goals, and hands seats to bots or people.
    icons/search | Your hand | With several people it lies face down. S shows it, while the others look away, and hides it again. It goes down for anything public, and comes back for your next action.
    icons/ability | Read a card | Point at it. For its page, right-click or press {inspect}. Point at anything grey to learn why.
    icons/right | Keyboard | Arrow keys move the focus, and Tab steps through what can be picked. Enter or {confirm} picks; Escape goes back.
    icons/skip | Animations | {confirm} skips to your next decision. Their speed is in the menu.
