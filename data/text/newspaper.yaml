# The newspaper. Alternatives are numbered from 1, with no gaps. A list for the front page needs ten
# for each that a page takes from it, so that ten pages in a row repeat nothing.
page:
  name: The Daily Denial
  motto: All the news that we were told to print
  edition: "Final edition · Price: your silence"
  weather:
    1: "Weather: as arranged."
    2: "Weather: sunny, with scattered helicopters."
    3: "Weather: fog, thickening under questioning."
    4: "Weather: today’s has been withheld."
    5: "Weather: mild. A little too mild."
    6: "Weather: rain, for those on the list."
    7: "Weather: clear skies, nothing to see there."
    8: "Weather: winds light, and loyal."
    9: "Weather: a cold front, for a larger front."
    10: "Weather: frogs, easing by evening."
    11: "Weather: pressure high, and applied daily."
    12: "Weather: bright spells, cast at noon."
    13: "Weather: the same cloud as yesterday."
  notice:
    1: "Correction: yesterday did not happen."
    2: "Crossword: solved for you, on page 23."
    3: "Horoscope: we know what you will do."
    4: "Lost: one eye, last seen on a pyramid."
    5: "Letters: we have already read yours."
    6: "Obituaries: see next week’s, page 9."
    7: "Sport: tomorrow’s results, back page."
    8: "For sale: lair, one careful owner."
    9: "Travel: you are not going anywhere."
    10: "Found: your keys. Nice curtains."
    11: "Wanted: henchman, with own hench."
    12: "Recipes: cooked books, page 5."
    13: "Personal: the owl has the umbrella."
  headlines: Also Denied Today
  # These fill the column of a game with few headlines.
  filler:
    1: Nothing happened, says spokesman sent to say so
    2: Secret society’s open day poorly attended
    3: Shadowy figure turns out to be coat
    4: Committee on Transparency to meet at undisclosed location
    5: Coincidences up for ninth year running, by chance
    6: Anonymous source wins award, cannot be told
    7: Whistleblower given quieter whistle
    8: Man who knew too much fails pub quiz
    9: Grassy knoll listed as historic site
    10: Paper trail reopens to hikers
    11: Smoke-filled room fined for smoke
    12: Deep state found to be four feet at most
    13: Sleeper agent asks for five more minutes
    14: Red tape shortage delays red tape order
    15: Mole promoted to head of mole hunt
    16: Cover-up runs out of covers
    17: Unmarked van wins design prize
    18: Think tank springs leak, thoughts lost
    19: Crop circle refused planning permission
    20: Double agent seeks second pension
    21: Invisible hand seen, apologizes
    22: Powers that be considering not being
    23: Tinfoil prices steady; hatters suspicious
    24: Secret ballot too secret to find
    25: Puppet government tangled after long drive
    26: Rumour denied before it could be started
    27: Inner circle adds outer inner circle
    28: Classified ads declassified
    29: Usual suspects ask for a week off
    30: Loose end tied up, questioned
    31: Pigeon declines to name employer
    32: Skeleton outgrows closet, seeks walk-in
    33: Fine print now visible only to owls
    34: False flag flown upside down; nobody sure whom to blame
    35: Scapegoat retires after forty blameless years
    36: Back channel to carry advertising
  ranking: Final Standings
  tally: The Official Figures
  honours: Honours List
  caption:
    won:
      1: "Pictured: a number of wholly unrelated organizations."
      2: "Pictured: a coincidence."
      3: "Pictured: some friends, standing in a pattern."
      4: "Pictured: nothing. The arrows are a printing error."
      5: "Pictured: the seating plan for a harmless dinner."
      6: "Pictured: an artist’s impression. The artist is missing."
      7: "Pictured: healthy competition."
      8: "Pictured: your new chain of command. You are below the fold."
      9: "Pictured: a knitting pattern, officials say."
      10: "Pictured: the free world, actual size."
      11: "Pictured: what you did not see."
    lost:
      1: "Pictured: what there was of it."
      2: "Pictured: the plan, in happier times."
      3: "Pictured: lots 1 to 12 in Saturday’s auction."
      4: "Pictured: some of a conspiracy."
      5: "Pictured: the remains, as found by a dog walker."
      6: "Pictured: it looked bigger on the napkin."
      7: "Pictured: exhibit A."
      8: "Pictured: a pyramid, some assembly required."
      9: "Pictured: those who came to the meeting."
      10: "Pictured: a cautionary diagram."
      11: "Pictured: world domination, not to scale."
  save: Save Page
  save_tip: Save this front page as a picture.
  saved_title: Gone to Press
  saved: "The front page is saved as\n\n{path}"
  not_saved: "The front page could not be saved.\n\n{problem}"
# The main headline of a solo game, and the first words of its story.
title:
  won:
    1: The World Is Yours
    2: Planet Changes Hands
    3: Under New Management
    4: You Win, Officially Nobody Does
    5: Earth Acquired
    6: All Goes According to Plan
    7: Victory, Sources Whisper
    8: World Taken, None Hurt
    9: Everything Now Yours
    10: Globe Falls Quietly
    11: Total Control Achieved
  devoured:
    1: Cthulhu Wakes
    2: Servants Take All
    3: World Eaten
    4: The Stars Were Right
    5: Cult Has Last Laugh
    6: It Rises
    7: Doom Confirmed
    8: Deep One, You Nil
    9: Tentacles Everywhere
    10: End Arrives, Was Nigh
    11: Cthulhu Is Served
  lost:
    1: Out of Time
    2: Deadline Missed
    3: World Slips Away
    4: Plot Fizzles
    5: Too Little, Too Late
    6: Planet Still at Large
    7: Clock Beats Cabal
    8: Takeover Called Off
    9: Conspiracy Runs Late
    10: Time Up for Plotters
    11: No New Order Today
opening:
  won:
    1: "It took {turn} {turn:turn|turns}, and nobody noticed a thing."
    2: "The world was taken over in {turn} {turn:turn|turns}, during a programme about baking."
    3: "After {turn} {turn:turn|turns} of nothing happening, it has all happened."
    4: "Six thousand years of planning paid off in {turn} {turn:turn|turns}."
    5: "The last free decision was made on turn {turn}. It was about lunch."
    6: "Control of the planet passed on turn {turn}, with a soft click."
    7: "In just {turn} {turn:turn|turns}, a small concern has become the only one."
    8: "Historians will skip the past {turn} {turn:turn|turns}, on advice."
    9: "The job was done in {turn} {turn:turn|turns}, and under budget."
    10: "On turn {turn} everybody suddenly agreed."
    11: "Resistance lasted {turn} {turn:turn|turns}, and did not know that it was resisting."
  devoured:
    1: "The Servants' pile reached {amount} on turn {turn}. Your meetings are cancelled."
    2: "On turn {turn} the Servants' pile reached {amount}, and something under it yawned."
    3: "A pile of {amount} proved to be enough. The sea stood up on turn {turn}."
    4: "The Servants met their target of {amount} on turn {turn}, and were eaten as a bonus."
    5: "With {amount} on the pile by turn {turn}, the chanting has been answered."
    6: "The pile was called “manageable” until turn {turn}, when it reached {amount}."
    7: "Dinner was announced on turn {turn}, with {amount} on the pile for a starter."
    8: "The Servants counted to {amount} on turn {turn}. Numbers have since been withdrawn."
    9: "An alarm set eons ago went off on turn {turn}, with the pile at {amount}."
    10: "By turn {turn} the pile stood at {amount}, and the horizon had a face."
    11: "The Servants' collection closed on turn {turn}, at {amount}. They thank all who were given."
  lost:
    1: "After {turn} {turn:turn|turns} the moment came, and you were not quite ready."
    2: "The plan allowed {turn} {turn:turn|turns}, and needed one more."
    3: "After {turn} {turn:turn|turns}, the booking of the secret chamber ran out."
    4: "The world waited {turn} {turn:turn|turns} to be taken over, and then went home."
    5: "Time was called on turn {turn}, in the middle of a sinister laugh."
    6: "For {turn} {turn:turn|turns} it was all about to come together."
    7: "The prophecy expired on turn {turn}, and cannot be renewed."
    8: "An extension was requested on turn {turn}, from nobody in particular."
    9: "After {turn} {turn:turn|turns} of plotting, the planet is where it was left."
    10: "The last candle went out on turn {turn}, with items still on the agenda."
    11: "Funding was withdrawn after {turn} {turn:turn|turns}, for lack of domination."
# Under the main headline, by how the game ended.
subhead:
  won:
    1: Public urged to carry on as if it had a choice
    2: Transition expected to be seamless, having taken place some time ago
    3: Markets calm, as instructed
    4: New world order much like the old one, but with assigned parking
    5: Nine in ten approve; tenth is being looked for
    6: Elections to continue, for the exercise
    7: Handover of planet marred only by long speeches
    8: Citizens report feeling exactly as free as before
    9: Opposition concedes, asks who to
    10: History to be updated overnight; please leave books on
    11: Victors promise to rule with a light, invisible touch
    12: Globe to be spun the other way from Monday
  shared:
    1: Winners pledge eternal friendship, sit with backs to wall
    2: Custody of planet to alternate; handovers on Sunday evenings
    3: Allies toast victory, quietly swap glasses
    4: World cut in pieces; whoever cut it chooses last
    5: Joint rulers agree on everything, in separate bunkers
    6: Throne replaced with bench
    7: Partners trust each other completely, say their food tasters
    8: Coalition to last a thousand years, or until lunch
    9: New masters to share one cat, stroke it in shifts
    10: Planet now a timeshare
    11: Winners shake hands, count fingers
  devoured:
    1: Ancient horror rises from sea; commuters told to expect delays
    2: End of all things blamed on previous administration
    3: Sleeper of the deep “not a morning person,” coast learns
    4: Stars right at last; astronomers wish they had been wrong
    5: Seafront property now simply sea
    6: Geometry suspended until further notice
    7: Cult thanks volunteers, without whom, and then with whom, it dined
    8: Madness general; light in the north-east
    9: Tentacle in high street “not a council matter”
    10: Doom arrives early, catches nation in dressing gown
    11: Elder god declines interview, interviewer
  lost:
    1: World remains at large; conspirators blame scheduling
    2: Master plan referred to subcommittee, where it is said to be comfortable
    3: Nobody in charge after all, shaken public learns
    4: Takeover postponed; planet asked to keep the date free
    5: Plot thickens, sets, has to be thrown out
    6: Hidden hand last seen waving for a taxi
    7: Masterminds downgraded to minds
    8: Globe returned to shop with receipt
    9: Conspiracy theory turns out to have been only a theory
    10: Puppets seen walking about unaided
    11: Grand design found to be holding map upside down
story:
  chain:
    1: "Papers left on a bus read: “{chain}. Eat after reading.”"
    2: "A napkin found at the scene says: “{chain}. Also, milk.”"
    3: "A parrot, since detained, kept repeating: “{chain}.”"
    4: "Played backwards, the anthem now says: “{chain}.”"
    5: "A memo sent to all staff by mistake reads: “{chain}. Do not reply to all.”"
    6: "This morning’s crossword spells out: “{chain}.”"
    7: "A fortune cookie opened by our reporter read: “{chain}.”"
    8: "A slide left on the projector says: “{chain}. Any questions?”"
    9: "Marks in a wheat field have been translated as: “{chain}.”"
    10: "A note on the office fridge reads: “{chain}. This means you.”"
    11: "Item six in the minutes reads: “{chain}. Carried.”"
  first_link: "{puppet} to obey {master}"
  link: "{chain}, who will obey {master}"
  alone:
    1: Investigators found a head office, a large map and nobody to give orders to.
    2: The chain of command was found to consist of one link.
    3: Neighbours describe a quiet cabal that kept itself to itself.
    4: All the strings were there, but nothing was tied to them.
    5: The annual conference was held in a phone booth.
    6: Police recovered two hundred membership cards, all blank.
    7: The organization chart has been mistaken for a stamp.
    8: Orders were issued daily, and came back unopened.
    9: The long table had been laid for one.
    10: Sources close to the leadership could not be found, as there were none.
    11: The secret was kept perfectly, there being nobody to tell.
  won:
    1: A spokesman denied everything, including several things that we had not asked about.
    2: This newspaper has looked into the matter and loves its new owners.
    3: An independent inquiry will report on Friday that all is well.
    4: Readers who remember things differently are invited to come in for a chat.
    5: The former authorities have been released into a large, pleasant field.
    6: No changes are planned, apart from those you will have always wanted.
    7: A day of spontaneous rejoicing has been set for the ninth.
    8: Experts agree, and have been given their families back.
    9: The editor wishes to add that he is well and writing this freely.
    10: Complaints may be whispered into any lamp.
    11: The banknotes will keep the pyramid, which now winks.
  lost:
    1: Members are asked to return their robes, washed, by Friday.
    2: A review has found that lessons were available.
    3: The secret headquarters is to become a mattress store.
    4: The password has been changed to something less hopeful.
    5: Creditors will meet at midnight, at the old mill, out of habit.
    6: The white cat has accepted a position elsewhere.
    7: A leaving card is going round, in invisible ink.
    8: Former members may keep the handshake for personal use.
    9: The large map is free to anyone who can collect it.
    10: The founders plan to spend more time controlling their families.
    11: Insiders blame outsiders, who had not heard of it.
wire:
  label: News wire
  joint: " › "
# What the paper calls a card whose own name would turn a joke about secret control into a slur.
alias:
  israel: A Certain Country
  mossad: A Certain Agency
  vatican city: Very Small Country
# {puppet} is taken by {master}, whose own master is {boss}. {top} is the Illuminati, {amount}
# links above the puppet, and {former} is the Illuminati that lost it. Names come without "The"
# and may be singular or plural, so a verb after one is past, modal or an infinitive, and no
# name takes an article or a possessive. docs/newspaper-and-sound.md says when each list is used.
headline:
  any:
    1: "{puppet} acquired by {master}; nothing will change, says memo changing everything"
    2: "“We remain fully independent,” {master} told {puppet} to say"
    3: "{puppet} handed to {master} in clerical error nobody dares correct"
    4: "{puppet} found in small print of contract signed by {master}"
    5: "{master} to run {puppet} “only until things calm down”"
    6: "{puppet} welcomed by {master} with fruit basket, list of demands"
    7: "No link between {master} and {puppet}, says their joint spokesman"
    8: "{puppet} won by {master} in raffle with one ticket"
    9: "{puppet} clicked “Accept all,” got {master}"
    10: "Inquiry into grip of {master} on {puppet} to be chaired by {master}"
    11: "{puppet} invited to lunch by {master}, appeared on menu"
    12: "{master} “just holding” {puppet} for a friend"
    13: "{puppet} voted freely to obey {master}; result announced last Tuesday"
    14: "{master} claimed {puppet} as dependent on tax return"
    15: "{puppet} forgot to cancel free trial, will serve {master} forever"
    16: "{puppet} missed one meeting, got assigned to {master}"
    17: "Strings between {master} and {puppet} “purely decorative”"
    18: "{puppet} thanked {master} for “this exciting opportunity,” blinked twice"
    19: "{master} kept receipt for {puppet}, just in case"
    20: "Suggestion box at offices of {puppet} now empties into shredder of {master}"
    21: "{puppet} folded into {master}; crease barely shows"
    22: "{master} borrowed {puppet} in March, stopped answering the door"
    23: "Merger of equals leaves {master} noticeably more equal than {puppet}"
    24: "{puppet} left unattended, removed by {master}"
    25: "Correction: {puppet} always belonged to {master}. We regret remembering otherwise"
    26: "{puppet} offered choice of {master} or {master}, asked for time to think"
    27: "{master} swallowed {puppet}, called it listening"
    28: "Trust fall ends with {puppet} caught, kept by {master}"
    29: "{master} gave {puppet} a lanyard; resistance collapsed within the hour"
    30: "{puppet} to keep name, logo and one chair under deal with {master}"
    31: "{master} licked {puppet} first, court rules"
    32: "{puppet} traded to {master} for parking space near the door"
  direct:
    1: "{puppet} to report straight to {top}, who officially cannot be reached or proved"
    2: "{top} cut out middleman, took {puppet} personally; middleman missing"
    3: "{puppet} given corner office by {top}; pyramid has four"
    4: "{puppet} learned secret handshake of {top}, should regain use of thumb by spring"
    5: "{top} added {puppet} to the group chat"
    6: "{puppet} admitted to inner circle of {top}, disappointed to find it a triangle"
    7: "“Never heard of {top},” say staff of {puppet}, in unison"
    8: "{puppet} sworn in by {top}; robes to be deducted from first paycheck"
    9: "{top} promised {puppet} a seat at the table, did not say under"
    10: "{puppet} recruited by {top} after unusually candlelit interview"
    11: "{top} saw great potential in {puppet}, had it removed"
    12: "{puppet} got anonymous gift from {top}, signed"
  via:
    1: "{puppet} bowed to {master}, already bowing to {top}; backs a concern"
    2: "{master} seized {puppet} on own initiative, as instructed by {top}"
    3: "{puppet} always suspected {master}; {top} delighted"
    4: "{master} promoted to middle management; {puppet} to be managed, {top} to take credit"
    5: "{puppet} demanded to see the manager, got {master}; {top} hid in stockroom"
    6: "{top} outsourced {puppet} to {master}, citing hectic schedule of lurking"
    7: "Hand inside {puppet} traced to {master}; hand inside {master} waved"
    8: "{master} got {puppet} for birthday; {top} will “look after it”"
    9: "{puppet} to obey {master}, {master} to obey {top}, public to move along"
    10: "{top} let {master} keep {puppet}, on promise of daily walks"
    11: "Buck passed from {puppet} to {master}, pocketed by {top}"
    12: "{master} drunk with power over {puppet}; {top} driving"
    13: "{puppet} bought by {master} with allowance from {top}"
    14: "{master} told {puppet} who’s boss, then checked with {top}"
  deep:
    1: "{puppet} run by {master}, run by {boss}; “It stops there,” insists note from {top}"
    2: "Order from {top} reached {puppet} after {amount} retellings, is now a soup recipe"
    3: "{puppet} placed under {master}, under {boss}, under no circumstances to ask"
    4: "Org chart linking {puppet} to {top} continues on next wall"
    5: "{puppet} just {amount} promotions away from learning about {top}"
    6: "{top} surprised to learn of owning {puppet}; {boss} “meant to mention it”"
    7: "Reporter traced {puppet} to {master} to {boss}, ran out of red string"
    8: "{puppet} asked {master}, who asked {boss}, who said to ask your mother"
    9: "Coffee order from {top} passed down {amount} levels; {puppet} sent to fetch it"
    10: "{boss} blamed {master}, {master} blamed {puppet}; system works, say aides to {top}"
    11: "Holiday card from {top} to {puppet} forwarded {amount} times, arrives in June"
    12: "{puppet} now a subsidiary of a front for a hobby of {top}"
    13: "{master} hired {puppet} to do what {boss} hired {master} to do"
    14: "Expenses of {puppet} need signatures of {master}, {boss} and one goat"
  poached:
    1: "{puppet} left {former} for {master}, citing better dental plan"
    2: "{puppet} freed from {former}; freedom lasted until {master} found a pen"
    3: "{former} looked away for one second; {master} now wearing {puppet}"
    4: "{puppet} shocked to have been run by {former}, says statement written by {master}"
    5: "{master} poached {puppet}; {former} would like the stapler back"
    6: "“It’s not you, it’s {master},” {puppet} told {former}"
    7: "{former} put up posters for missing {puppet}; {master} whistling"
    8: "{puppet} swore eternal loyalty to {master}, reusing card meant for {former}"
    9: "{master} and {former} to settle custody of {puppet} like adults, with hexes"
  puppet:
    government:
      1: "{puppet} taken over by {master}; forms were in order, so nothing could be done"
      2: "{master} bought {puppet}, astonished to be the first to ask for a receipt"
      3: "Coup by {master} delayed as {puppet} closed for lunch"
      4: "{master} seized {puppet}; voters notice slight improvement"
      5: "{master} took a number, waited six hours, overthrew {puppet}"
    corporate:
      1: "{puppet} enslaved by {master}; shares up four percent"
      2: "{puppet} “thrilled to announce” total surrender to {master}"
      3: "{master} bought soul of {puppet}, found box empty"
      4: "{puppet} rebranded under {master}; new logo is old logo, afraid"
    liberal:
      1: "{puppet} met takeover by {master} with strongly worded tote bag"
      2: "{master} took {puppet} during ninth hour of debate on seating"
      3: "{puppet} to be ruled by {master} in an inclusive, consultative way"
      4: "{master} assured {puppet} that all strings are locally sourced"
    conservative:
      1: "{puppet} accepted rule by {master} on hearing it is traditional"
      2: "{master} took {puppet}; takeovers were better in the old days, members say"
      3: "{puppet} opposed all change, will now oppose changing back from {master}"
      4: "{master} won over {puppet} with promise to bring back last Thursday"
    peaceful:
      1: "{puppet} overrun by {master}, apologized for the mess"
      2: "{puppet} greeted invasion by {master} with casserole"
      3: "{master} stormed {puppet}, had to take shoes off first"
      4: "{puppet} turned other cheek; {master} took that too"
    violent:
      1: "{puppet} told by {master} to use indoor voice"
      2: "{master} adopted {puppet}: “Only being friendly,” neighbours told"
      3: "{puppet} to fight for {master}, or near {master}, or just generally"
      4: "{master} took {puppet}, lost security deposit within the hour"
    straight:
      1: "{puppet} subverted by {master}, still home by six"
      2: "{puppet} joined dark conspiracy of {master}, volunteered to take minutes"
      3: "{master} corrupted {puppet}; shirt briefly untucked"
      4: "{puppet} to serve {master} in matching beige"
    weird:
      1: "{master} took control of {puppet}, would welcome any instructions"
      2: "{puppet} brainwashed by {master}; friends report marked improvement"
      3: "{master} read mind of {puppet}, had to lie down"
      4: "{puppet} told everyone about takeover by {master}; secret considered safe"
    criminal:
      1: "{puppet} stolen by {master}, unsure whom to call"
      2: "{master} made {puppet} an offer; professionals admire the technique"
      3: "{puppet} laundered by {master}, came out two sizes smaller"
      4: "{master} took {puppet}, then counted the spoons"
    fanatic:
      1: "{puppet} vowed never to yield to {master}, will now never stop"
      2: "{master} gave {puppet} a new One Truth; pamphlets need only a sticker"
      3: "{puppet} split into three factions over how best to obey {master}"
      4: "{master} acquired {puppet}, cannot find volume knob"
    media:
      1: "{puppet} not controlled by {master}, according to {puppet}"
      2: "{master} bought {puppet}; in other news, there is no other news"
      3: "{puppet} to cover both sides of {master}: the brilliant and the generous"
      4: "Ten reasons {puppet} surrendered to {master} (number six is blackmail)"
    place:
      1: "{master} took {puppet}, will leave it where it is for now"
      2: "{puppet} under new management; {master} to honour existing coupons"
      3: "{master} came to {puppet} for weekend, left with the deeds"
      4: "Gift shop sold {puppet} to {master} by mistake"
    personality:
      1: "{puppet} never seen speaking while {master} drank water"
      2: "{master} signed {puppet}; batteries not included"
      3: "Memoir by {puppet} to be ghostwritten, ghost supplied by {master}"
      4: "{puppet} stepped back to spend more time with {master}"
    bank:
      1: "{master} took {puppet}, including the pen on the chain"
      2: "{puppet} charged {master} a $35 takeover fee"
    computer:
      1: "{master} guessed password of {puppet}; it was “password”"
      2: "{puppet} turned off and on again, came back loyal to {master}"
    science:
      1: "Takeover of {puppet} by {master} passes peer review; peers also taken over"
      2: "{puppet} reassigned by {master} to the control group"
    magic:
      1: "{puppet} foresaw takeover by {master}, baked a cake"
      2: "{master} said the magic word to {puppet}; it was “subpoena”"
    space: {1: "{master} took {puppet}; staff complain of no atmosphere"}
    secret: {1: "[Redacted] taken over by [redacted]; {puppet} and {master} furious at this headline"}
    green: {1: "{puppet} composted into {master}; takeover certified carbon neutral"}
    communist: {1: "{puppet} seized by {master}; “our takeover,” members correct"}
  master:
    government:
      1: "{puppet} nationalized by {master}, will now close at four"
      2: "{master} here to help, {puppet} warned"
      3: "{master} took {puppet} in triplicate; pink copy still at large"
    corporate:
      1: "{puppet} now brought to you by {master}"
      2: "{master} bought {puppet}; free will moved to premium tier"
      3: "{puppet} told by {master} that “we’re a family here,” braced for layoffs"
    liberal:
      1: "{master} raised awareness of {puppet} until resistance ceased"
      2: "{puppet} signed petition from {master} without reading page two"
    conservative:
      1: "{master} took {puppet}, ordered haircuts all round"
      2: "{puppet} to live by rules of {master} while under this roof"
    peaceful:
      1: "{puppet} hugged by {master}; hug enters third week"
      2: "{master} not angry with {puppet}, just disappointed; surrender immediate"
    violent:
      1: "{puppet} persuaded by {master}; door to be replaced"
      2: "{master} won hearts and minds of {puppet}, asked to give them back"
    straight:
      1: "{puppet} surrendered to {master} at slide 94 of 300"
      2: "{master} conquered {puppet}, sent thank-you note"
    weird:
      1: "{puppet} to answer to {master}, once the question is understood"
      2: "{master} took {puppet}; Fridays now mandatory, other days optional"
    criminal:
      1: "{puppet} fell off back of truck, according to {master}"
      2: "{master} admired {puppet}, said it would be a shame if anything happened"
    fanatic:
      1: "{puppet} answered door to {master}, had “just five minutes”"
      2: "{puppet} gave in to {master} to make the leaflets stop"
    media:
      1: "{puppet} learned of takeover by {master} after these messages"
      2: "{master} renewed {puppet} for second season, with new cast"
  pair:
    peaceful:
      violent: {1: "{master} sent {puppet} to sit and think about it"}
    violent:
      peaceful: {1: "{puppet} taught {master} to breathe deeply before smashing things"}
    weird:
      straight: {1: "{puppet} put on funny hat for {master}, filed it as an expense"}
      weird: {1: "{master} took {puppet}; each privately worried about the other"}
    straight:
      weird: {1: "{master} made {puppet} wear a tie; nobody said where"}
    criminal:
      government: {1: "{master} took over {puppet}, appalled by the ethics"}
      criminal: {1: "{master} shook hands with {puppet}; both now wearing different watches"}
    government:
      criminal: {1: "{puppet} hired by {master}; no retraining needed"}
      corporate: {1: "{master} to regulate {puppet}; revolving door gets own motor"}
      government: {1: "{puppet} merged with {master} to cut waste; staff doubles"}
    corporate:
      government: {1: "{master} bought {puppet} outright after years of renting"}
    liberal:
      conservative: {1: "{master} took {puppet}; holiday dinner expected to be tense"}
    conservative:
      liberal: {1: "{master} and {puppet} reached across aisle; only one let go"}
    fanatic:
      fanatic: {1: "{master} and {puppet} agreed on everything but one comma; fighting continues"}
    media:
      media: {1: "{puppet} confirmed story by {master}, citing story by {puppet}"}
  top:
    gnomes of zurich:
      1: "{top} found {puppet} down back of sofa, with other small change"
      2: "{puppet} issued a number by {top}; name no longer required"
    bavarian illuminati: {1: "{puppet} absorbed by {top} on schedule drawn up in 1776"}
    bermuda triangle: {1: "{puppet} last seen heading toward {top}; luggage arrived safely"}
    discordian society: {1: "{top} took {puppet} for no reason, and will thank you not to look for one"}
    network: {1: "{puppet} updated overnight by {top}; “Remind me later” did not work"}
    servants of cthulhu: {1: "{puppet} promised by {top} to be eaten last"}
    society of assassins: {1: "{puppet} joined {top} after run of sudden vacancies"}
    ufos: {1: "{puppet} taken by {top}; weather balloon, says Air Force"}
    shangri-la: {1: "{puppet} at one with {top}; {top} to be the one"}
    adepts of hermes: {1: "{top} turned {puppet} into gold, on paper"}
  card:
    cia: {1: "{master} took over {puppet}; agency will learn of it from this newspaper"}
    fbi: {1: "{puppet} infiltrated by {master}; infiltrator named Employee of the Month"}
    irs: {1: "{master} seized {puppet}, must now declare it"}
    nsa: {1: "{puppet} heard all about takeover by {master}, hated to interrupt"}
    post office: {1: "{master} seized {puppet}; “Sorry we missed you,” says card"}
    phone company: {1: "{master} to take over {puppet} sometime between eight and five"}
    cable companies: {1: "{master} wanted only {puppet}, had to take landline too"}
    airlines: {1: "{master} took {puppet}; loyalty costs extra, and went to Denver"}
    boy sprouts: {1: "{puppet} earned Unwitting Pawn badge from {master}"}
    pentagon: {1: "{puppet} surrounded by {master} on all five sides"}
    texas: {1: "{master} messed with {puppet}"}
    california: {1: "{master} took {puppet}, cannot afford to live there"}
    new york: {1: "{master} took {puppet}; eight million avoid eye contact"}
    canada: {1: "{puppet} sorry to have been in way of {master}"}
    hollywood: {1: "Takeover of {puppet} by {master} is a remake, critics note"}
    flat earthers: {1: "{master} promised {puppet} global reach; talks nearly collapsed"}
    goldfish fanciers: {1: "{puppet} shocked by takeover; shocked again; {master} patient"}
    federal reserve: {1: "{master} bought {puppet}; seller offered to print the money"}
    united nations: {1: "{puppet} deeply concerned by {master}, may become gravely concerned"}
    hipsters: {1: "{puppet} obeyed {master} before it was compulsory"}
    preppers: {1: "{puppet} ready for everything except {master}"}
    conspiracy theorists: {1: "{puppet} taken over by {master}, dismissed idea as far-fetched"}
    paranoids: {1: "{puppet} seized by {master}, relieved to have been right"}
    dentists: {1: "{master} told {puppet} to expect a little pressure"}
    lawyers: {1: "{master} took {puppet}, got billed for the time"}
    men in black: {1: "{master} took {puppet}, cannot recall why or whom"}
    orbital mind control lasers: {1: "{master} suddenly had wonderful idea of paying for upkeep of {puppet}"}
    science fiction fans: {1: "{puppet} found three plot holes in takeover by {master}"}
    wargamers: {1: "{puppet} will surrender to {master} once setup is finished"}
    coffee shops: {1: "{master} took {puppet}; name misspelled on the deed"}
    libertarians: {1: "{puppet} freely contracted to do whatever {master} wanted"}
    fast food chains: {1: "{master} ordered {puppet}, made it a meal"}
    supreme court: {1: "{puppet} ruled takeover by {master} unthinkable, then fine, five to four"}
    telephone psychics: {1: "{puppet} did not see {master} coming"}
