# Each entry is one line: picture | heading | text. An example is card | card | ... | text.
aim:
  title: The Aim
  example: "The Bavarian Illuminati | Big Media | Big Media has Power 4, of which 3 is transferable, Resistance 6 and Income 3. Its round badges are its alignments, and the star means that it has an ability. Right-click any card on the table to have it explained."
  entries: |
    emblems/hidden-hand | You are the conspiracy | Your Illuminati sits in the middle of the table. The Groups that you take over hang from its arrows, and take over more Groups with their own.
    icons/trophy | Two ways to win | Control twelve Groups, or meet your Illuminati's own goal if it has one. The top bar counts both. A goal must survive the Servants' turn.
    icons/skull | Two ways to lose | The Servants' pile reaches eight cards, or your eighth turn passes without a win.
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
    emblems/gnomes-of-zurich | Last of all | The Gnomes share out their money, and the Bermuda Triangle rearranges its Groups. Then the Servants attack.
attacks:
  title: Attacks
  example: "Texas | Militias | Texas attacks to control Militias: Power 6, less Resistance 4, plus 4 because both are Conservative and 4 because both are Violent. That is 10 or less on two dice: a 92% chance."
  entries: |
    icons/dice | Roll low | The attack panel adds up a total. Roll that or less on two dice to succeed. An 11 or a 12 always fails.
    icons/move | To control | The lead's Power against the target's Resistance. The lead needs a free arrow, where the target then goes.
    icons/grave | To destroy | The lead's Power against the target's Power. A Group of Power 0 takes a Whispering Campaign.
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
    icons/hourglass | The end | You always have eight turns, unless the pile fills first. Not having won after their eighth turn is a loss. You are never eliminated.
    icons/ability | Specials | Those for any time, and those that change a roll, work during the Servants' attack. A turn that the Senate makes them skip is still one of the eight. A Group brought back from the pile still counts.
    emblems/irs | No rivals | The Servants have no money, hand or privilege. The IRS collects nothing, and the Discordians have no immunity.
controls:
  title: Controls
  entries: |
    icons/crosshair | Click or drag | Click a card, then what lights up; or drag it there. Drop a card on an uncontrolled Group to attack, on a green space to move, or on a neighbour to send money.
    icons/ability | Read a card | Right-click it, or press Z while it has the focus. Point at anything grey to learn why.
    icons/frame | The view | The wheel or Page Up and Page Down zoom. Drag the table, or hold Shift with the arrow keys, to pan. F fits it again. F11 is full screen.
    icons/right | Keyboard | Arrow keys move the focus, and Tab steps through what can be picked. Enter or Space picks; Escape goes back. Buttons show their letters, and + and - set money.
    icons/skip | Animations | Space skips to your next decision. A click on the table hurries one step. Their speed is in the menu.
    icons/log | Log and help | L opens the log, and H these pages.
