# The newspaper. Alternatives are numbered from 1, with no gaps.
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
  notice:
    1: "Correction: yesterday did not happen."
    2: "Crossword: solved for you, on page 23."
    3: "Horoscope: we know what you will do."
    4: "Lost: one eye, last seen on a pyramid."
    5: "Letters: we have already read yours."
  headlines: Also Denied Today
  # These fill the column of a game with few headlines.
  filler:
    1: Nothing happened, says spokesman sent to say so
    2: Secret society’s open day poorly attended
    3: Shadowy figure turns out to be coat
    4: Committee on Transparency to meet at undisclosed location
    5: Coincidences up for ninth year running, by chance
    6: Anonymous source wins award, cannot be told
  ranking: Final Standings
  tally: The Official Figures
  honours: Honours List
  caption:
    won: "Pictured: a number of wholly unrelated organizations."
    lost: "Pictured: what there was of it."
  save: Save Page
  save_tip: Save this front page as a picture.
  saved_title: Gone to Press
  saved: "The front page is saved as\n\n{path}"
  not_saved: "The front page could not be saved.\n\n{problem}"
# Under the main headline, by how the game ended.
subhead:
  won:
    1: Public urged to carry on as if it had a choice
    2: Transition expected to be seamless, having taken place some time ago
    3: Markets calm, as instructed
    4: New world order much like the old one, but with assigned parking
    5: Nine in ten approve; tenth is being looked for
  shared:
    1: Winners pledge eternal friendship, sit with backs to wall
    2: Custody of planet to alternate; handovers on Sunday evenings
    3: Allies toast victory, quietly swap glasses
  devoured:
    1: Ancient horror rises from sea; commuters told to expect delays
    2: End of all things blamed on previous administration
    3: Sleeper of the deep “not a morning person,” coast learns
  lost:
    1: World remains at large; conspirators blame scheduling
    2: Master plan referred to subcommittee, where it is said to be comfortable
    3: Nobody in charge after all, shaken public learns
story:
  chain: "Papers left on a bus read: “{chain}. Eat after reading.”"
  first_link: "{puppet} to obey {master}"
  link: "{chain}, who will obey {master}"
  alone: Investigators found a head office, a large map and nobody to give orders to.
  won:
    1: A spokesman denied everything, including several things that we had not asked about.
    2: This newspaper has looked into the matter and loves its new owners.
    3: An independent inquiry will report on Friday that all is well.
  lost:
    1: Members are asked to return their robes, washed, by Friday.
    2: A review has found that lessons were available.
    3: The secret headquarters is to become a mattress store.
wire:
  label: News wire
  joint: " › "
# What the paper calls a card whose own name would turn a joke about secret control into a slur.
alias:
  israel: Unnamed Nation
  mossad: Unnamed Agency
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
