tip: "{name}. {meaning}"
# Each entry is one line: name | the words that call it up, in exactly that case | meaning.
entries: |
  Action | action, actions | In the classic games you usually have two a turn: an attack, a transfer or a move. In INWO each costs a token.
  Agents | agents, Agents | In INWO, a copy of a rival's Group from your hand: +10 to an attack on it, or −6.
  Aid | aid, aids, aided, aiding, Aid | Adding a card's strength to an attack that another card leads.
  Alignment | alignment, alignments, Alignment, Alignments | A round badge on a Group. To control, each one shared with the target is +4 and each opposed pair −4. To destroy, the reverse.
  Arrow | arrow, arrows | Room for one puppet. A card needs a free arrow to take a Group over.
  Assassination | Assassination, Assassinations | In INWO, an Instant attack on a Personality. In the classic games, a Special that turns a roll into 2.
  Assassins | Assassins expansion | A set of further INWO cards, with Zaps and Freezes. Its mark is a dagger.
  Attribute | attribute, attributes, Bank, Church, Coastal, Computer, Green, Huge, Magic, Nation, Science, Space, SubGenius | A label on an INWO Group, such as Bank or Magic. It does nothing until a card names it.
  Basic Goal | Basic Goal, basic goal, required number of Groups | The number of Groups that wins for anybody.
  Boost | boost, boosts, Boost | A Plot that gives one Group +10 or the like, for one action or one turn's defence.
  Branch | branch | A Group with its puppets, their puppets, and so on. It moves, and is lost, as one.
  Cancel | cancel, cancels, cancelled | To stop a play or an action before it takes effect. What was paid for it stays spent.
  Claim | claim, claims | In INWO for several, saying that you meet a goal. You win if you still do once the others have answered.
  Closeness | closeness, Closeness | Defence for being near the Illuminati: 10 next to it, 5 a step farther and, in the classic games, 2 at the next.
  Communist | Communist | In the Deluxe deck, an alignment, the opposite of Government. In INWO, an attribute.
  Conservative | Conservative | An alignment, the opposite of Liberal.
  Control | control | An attack to control sets Power against Resistance, and makes the target a puppet. You control every Group in your structure.
  Copy | copy, copies | A second card of a Group. In INWO solitaire it attacks its twin in your structure at +10.
  Corporate | Corporate | An alignment in INWO, the opposite of Government.
  Criminal | Criminal | An alignment with no opposite.
  Deal | a deal, A deal, accepted deal, Deal | An exchange between two seats. What changes hands at once is binding; promises are not.
  Defence | defence | Whatever is taken off an attack's total: Resistance or Power, closeness, money, tokens and abilities.
  Destroy | destroy, destroys, destroyed | An attack to destroy sets Power against Power, with alignments reversed. The target leaves the game.
  Devastated | Devastated, Devastates, Devastation | Hit by a Disaster. The Place and all below it hold no token, and count for no goal, until Relief.
  Disaster | Disaster, Disasters | A Plot that attacks a Place. Success Devastates it, and a wide margin may destroy it.
  Exposed | expose, exposed, Exposed | A Plot that lies face up. It can still be played, but some cards steal or discard it.
  Fanatic | Fanatic, Fanatics | An alignment that opposes itself: no two Fanatics agree.
  Freeze | Freeze, Freezes, frozen, Frozen | A Plot that stops every Group of one sort until the turn ends. They spend tokens only to defend themselves.
  Global Power | Global Power | The second figure of an INWO card's 6/4: what it adds to an attack when its alignments do not let it use its Power.
  Goal | Goal, Goals, goal, goals | A way to win: enough Groups, your Illuminati's own goal or, in INWO, a Goal card.
  Government | Government | An alignment. In INWO it is the opposite of Corporate, and in the Deluxe deck of Communist.
  Group | Group, Groups | A card that can be controlled: an institution, a place or a person of influence.
  Illuminati | Illuminati | The card at the centre of a structure: you. It has four arrows, and cannot be attacked.
  Immune | immune, immunity, Immunity, Immunities | Out of reach of the cards that the ability names: they can neither attack it nor aid against it.
  Income | Income, income | The megabucks that a card earns each turn, into its own treasury.
  Instant | Instant | Most attacks made by a Plot are Instant: only cards that say so can change it.
  Interfere | interfere, interference | To pay for or against an attack between two other players.
  INWO | INWO | Illuminati: New World Order, the later game, in which each player brings a deck and Groups act with tokens, not money.
  Lead | lead, leads, leader, led, leading | The card that makes an attack. Its Power and alignments count, and a captive becomes its puppet.
  Liberal | Liberal | An alignment, the opposite of Conservative.
  Link | link, links, linked | To tie a Resource or Plot to a Group, whose fate it shares. A Resource's link moves once a turn, and not after it has been of use.
  Master | master, masters | The card whose arrow a Group hangs from.
  Media | Media | In the classic games, two Media Groups give +4 in any attack between them. In INWO, an attribute.
  Megabucks | MB, megabucks | The money of the classic games. Each MB moves an attack's total by 1, or by 2 from the target's own treasury.
  Neutralize | neutralize | A classic attack at +6 that cuts a rival's Group loose: it and its puppets become uncontrolled.
  New World Order | New World Order, New World Orders | A Plot that changes the rules for everybody, until another of its colour replaces it.
  Organization | Organization, Organizations | An INWO Group that is neither a Place nor a Personality.
  Paralyzed | paralyzed, Paralyze, Paralyzes | A paralyzed Group does nothing and counts for nothing, until its master or any Illuminati spends a token.
  Peaceful | Peaceful | An alignment, the opposite of Violent.
  Personality | Personality, Personalities | An INWO Group that is one person. Assassinations strike these.
  Pile | the pile, their pile, Servants' pile | The Servants' score. Each of their attacks adds a card, or two if it succeeds; when it is full, usually at eight, you lose.
  Place | Place, Places | An INWO Group with a map pin. Disasters strike these.
  Plot | Plot, Plots | An INWO card that waits in your hand until its moment. Its text says when that is, and what it costs.
  Power | Power | A card's strength in an attack, and its defence against being destroyed.
  Privilege | Privilege, privilege, Privileged, privileged | Only the attacker and the defender may act in a privileged attack.
  Puppet | puppet, puppets | A Group that hangs from another card's arrow.
  Relief | Relief | Ends Devastation. It takes the tokens of cards whose Power adds up to three times the Place's printed Power.
  Resistance | Resistance | A Group's defence against being controlled.
  Resource | Resource, Resources | An INWO card that lies beside your structure and lends it an ability. It is not a Group.
  Ruling | Ruling, Rulings | A point that the published rules leave open, and that we settled for this game.
  Secret | Secret | Only Illuminati and other Secret Groups can attack a Secret Group, or join in. With INWO2 it just has +5 defence.
  Servants | Servants | The Servants of Cthulhu, your opponent in the challenge. After each turn of yours they try to destroy one of your Groups.
  Slack | Slack | An Illuminati's tokens. The Church of the SubGenius saves them up, and counts up to three as Groups.
  Special | Special, Specials | A classic card that you keep until you play it, once.
  Star | star | A star after the few words on a card's face: it does more, or has a condition. Read the card to see it all.
  Straight | Straight | An alignment, the opposite of Weird.
  Structure | structure, structures | Your Illuminati and all the Groups that hang from it.
  SubGenius | SubGenius expansion | A set of further INWO cards, marked with a saucer. Many of its Groups have the attribute of that name.
  Target | Target, Targets | The Group or Resource that turns up each turn in INWO solitaire. It is gone when the turn ends.
  Token | token, tokens, Tokens | An INWO card's permission to act. It spends one to lead, aid, defend or pay.
  Total | a total, A total, that total, the total, their total, poor total | The sum of an attack. Two dice must show this or less, and an 11 or a 12 always fails.
  Transfer | transfer, transfers | Sending money between a master and its puppet.
  Transferable Power | transferable Power, Transferable Power, transferable | The second figure of a classic card's 4/2: what it adds when it aids.
  Treasury | treasury, treasuries | The money on one card, shown as a chip on its corner.
  Uncontrolled | uncontrolled | A Group that lies face up and belongs to nobody. Anybody may attack it.
  Unique | Unique | Only one copy of such a Resource can be in play.
  Violent | Violent | An alignment, the opposite of Peaceful.
  Weird | Weird | An alignment, the opposite of Straight.
  Zap | Zap, Zaps, Zapped | A Plot that lies on a player and forbids them something, until anybody spends an Illuminati token to clear all their Zaps.
# The terms of an attack, by the rules' reason for each.
row:
  agents: A copy of the target knows it from the inside. That is +10 to the attack, or −6 against it.
  aid: What another card adds by joining the attack.
  bonus: A card's ability that applies to this attack.
  boost: A Plot or ability that was played for this attack.
  closeness: A Group has 10 defence next to its Illuminati, and 5 a step farther.
  devastated: A Devastated Place defends against destruction with half its Power.
  difficulty: What the level of difficulty adds to the Servants' strength.
  unbribable: Money lowers the Servants' total only so far. What is paid beyond that is wasted.
  faction: Two factions of the same Illuminati have +5 against each other.
  global: Global Power is what a card adds when its alignments do not let it use its Power.
  guard: A card's ability that protects the target.
  loyalty: A Group has 4 more Resistance for each alignment that it shares with its master.
  money: Each MB moves the total by 1, or by 2 if it comes from the target's own treasury.
  neutralize: An attack to neutralize has +6, as it gains the attacker nothing.
  oppose: A card that spends its token to defend takes its Power off the total.
  opposed: Each pair of opposite alignments is −4 to control, and +4 to destroy.
  planted: An agent among a rival's Illuminati is worth 3, in attack or defence.
  position: A Group has 10 defence next to its Illuminati, 5 a step farther, and 2 at the next.
  power: Every attack starts from the Power of the card that makes it.
  power_on: The attacking card has a special Power against this kind of target.
  raised_resistance: The target's ability raises its Resistance against an attacker of this kind.
  resistance: Resistance is a Group's defence against being controlled.
  resonant: Two Media Groups give +4 in any attack between them.
  rule: A twist, a perk or a cultist that is in force changes the total.
  secrecy: With INWO2, a Secret Group has 5 defence against a leader that is neither Secret nor an Illuminati.
  connections: At this rank a Target has 1 more defence for each arrow that it offers.
  leaks: At this rank a Target has 1 more defence for each step from your Illuminati to the Group that leads.
  solidarity: At this rank the Target that you pass over adds its printed Power to the other's defence.
  suspicion: At this rank a Target has 1 more defence for every two Groups that you control or have destroyed.
  wary: At this rank every Target has more defence.
  self_defence: A target that spends its own token defends with double Power.
  shared: Each alignment that the lead shares with the target is +4 to control, and −4 to destroy.
  jinxed: A Group on the attacking side turns a natural 2 into a 12.
  network: A card's ability makes these agents worth more.
  offering: A Group that was discarded from hand adds its printed Power to one side.
  scaled: A card has doubled or halved the Power of this Disaster.
  steady: A Group on the attacking side lets an 11 succeed, if the total is 11 or more.
  survives: A card's ability rules this attack out, whatever the total.
  target_power: Against an attack to destroy, a Group defends with its Power.
  target_resistance: Resistance is a Group's defence against being controlled.
  uncontrolled: Every uncontrolled Group lends its Power to the Servants.
  weakness: The target's own card makes it easier to attack in this way.
total: The sum of the rows above. Two dice must show this or less, and an 11 or a 12 always fails.
