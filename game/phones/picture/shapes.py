"""The keys of a `sight` message, from `SightMessage` at the end down to a card's face.

Every message is whole: a page needs none that came before. Every key is always there, and what
does not apply is "", 0, [] or null. Texts are finished words, and colours are "#RRGGBB". A card
is named by its key, and every key in a message has an entry in `cards`. A picture such as
"emblems/cia" is the file assets/emblems/cia.svg.
"""

from typing import Literal, NotRequired, TypedDict

from game.rules.core.structure import Side

# Cards.


class Sign(TypedDict):
    """An alignment, an attribute or an ailment."""

    name: str
    picture: str
    colour: str


class Figure(TypedDict):
    """Power, Resistance or Income as it is now. A changed one has an arrow for its picture."""

    name: str
    value: str
    picture: str
    colour: str


class CardFace(TypedDict):
    name: str
    emblem: str
    # The address of a pack's own picture, which takes the emblem's place.
    picture: str
    colour: str
    # The frame: "gold" is controlled and "silver" is not; "special" is a Plot or a Special.
    finish: Literal["gold", "silver", "illuminati", "special"]
    # Under the name of a card with no badges, such as "Goal".
    caption: str
    # The picture of its expansion, for a corner; empty for a card of the base game.
    mark: str
    # Alignments, drawn in rings; then its sort and attributes, drawn small.
    badges: list[Sign]
    symbols: list[Sign]
    stats: list[Figure]
    # What it does in a few words, for the face; then in full, for a closer look.
    gist: str
    text: list[str]
    joke: str
    # How it differs from print now, and why.
    changes: list[str]
    # Its outgoing arrows, for a card that is in no structure.
    exits: list[Literal["left", "ahead", "right"]]
    # Null where it can hold none, or where that is a secret.
    money: int | None
    tokens: int
    ailments: list[Sign]
    # The Plots and Resources that are linked to it.
    links: list[str]
    # Whose it is, in play or in hand.
    seat: int | None
    # All of the above in a sentence or two, for a screen reader.
    spoken: str


# The table.


class Placed(TypedDict):
    """A card on a grid. The Illuminati is at 0, 0; x grows to the right and y downwards."""

    card: str
    x: int
    y: int
    # The card whose arrow points at it; "" for the Illuminati.
    master: str
    # The way that this arrow points. North is up.
    facing: Side
    arrows: list[Side]
    # Those of its arrows that point at an empty cell.
    open: list[Side]


class Row(TypedDict):
    """Cards under a heading. A row with nothing in it is left out."""

    # A seat's: "resources", "aside", "agents", "exposed". The table's: "uncontrolled",
    # "targets", "turned", "played" (the latest last), "in_effect", "pile". Mine: "specials",
    # "plots", "groups", "goals", "stash", "spied".
    name: str
    title: str
    cards: list[str]
    # Under the heading of a cultist's "omen", and of the "rank" and "terms", with no cards.
    note: NotRequired[str]


class Count(TypedDict):
    # "money", "tokens", "specials", "plots", "groups", "actions", "deck" and so on.
    name: str
    picture: str
    amount: int
    # Such as "3 Plots".
    text: str


class Goal(TypedDict):
    # Such as "Groups: 5 of 12".
    text: str
    have: int
    # 0 where there is no bar to draw.
    need: int
    met: bool
    # The card that offers it, if any.
    card: str


class IntroductionPicture(TypedDict):
    # The Illuminati's.
    name: str
    power: str
    goal: str
    # Of its character; "" for a person.
    greeting: str
    # How anybody wins.
    common_goal: str


class SeatPicture(TypedDict):
    seat: int
    name: str
    colour: str
    bot: bool
    # A picture in colours of its own; "" unless the seat is a character's.
    portrait: str
    out: bool
    # Whether it is this seat's turn.
    active: bool
    # Both are "" until it has chosen its Illuminati.
    illuminati: str
    emblem: str
    # Null until then, and in a solo game.
    introduction: IntroductionPicture | None
    # What its character thinks of each person; "" for a person.
    attitude: str
    # Its score, by what everybody knows.
    goal: Goal | None
    counts: list[Count]
    # Masters come before their puppets.
    structure: list[Placed]
    rows: list[Row]


class TablePicture(TypedDict):
    # Such as "Round 3: your turn".
    title: str
    counts: list[Count]
    rows: list[Row]


class Mine(TypedDict):
    hand: list[Row]
    # The secret ones too. The first is the score: the nearest, or in `inwo` as on the table.
    goals: list[Goal]
    # What I have seen of rivals' cards and money. A row may be a title alone.
    spied: list[Row]


# What is going on.


class Party(TypedDict):
    card: str
    # Null for the deck, the Servants, and a card that nobody controls.
    seat: int | None
    name: str
    colour: str


class TermLine(TypedDict):
    text: str
    amount: int
    # Such as "+4".
    signed: str
    # Whether it belongs under the defender's card.
    defends: bool


class AttackPicture(TypedDict):
    # "control", "neutralize", "destroy", "disaster" and so on.
    kind: str
    # Such as "Attack to control".
    title: str
    attacker: Party
    defender: Party
    # Such as "Takes 4 Groups; Frog would win"; "" once it is over.
    stakes: str
    terms: list[TermLine]
    # The highest roll that succeeds, and its chance from 0 to 1 and as "72%".
    needed: int
    odds: float
    percent: str
    # The two dice, once they are rolled.
    dice: list[int]
    # Null until then. While `over` is false, a card may still change it.
    success: bool | None
    verdict: str
    # The last attack stays, as over, until another attack or turn begins.
    over: bool


class DealSide(TypedDict):
    seat: int
    # Such as "You give", and "5 MB and the Mafia".
    title: str
    text: str
    cards: list[str]


class DealPicture(TypedDict):
    """Only its two parties are shown a deal."""

    give: DealSide
    get: DealSide


class PromisePicture(TypedDict):
    maker: int
    to: int
    # Such as "Stay out, this attack"; then as a sentence, with the names.
    brief: str
    text: str


class Aside(TypedDict):
    # Who makes the remark, made the promise, or is the cause of the alarm.
    seat: int
    kind: Literal["remark", "kept", "broken", "lapsed", "alarm"]


class NewsLine(TypedDict):
    # Rises from event to event, so that a page can tell which lines are new to it.
    id: int
    text: str
    colour: str
    heading: bool
    # Only for a line that is worth a bubble.
    aside: NotRequired[Aside]


class EndPicture(TypedDict):
    # Such as "You win", and how.
    title: str
    text: str
    won: bool
    # As text, since JavaScript's numbers cannot hold it.
    seed: str
    # The evening's score, the leader first, such as "Moon: 4 points (+3)".
    evening: list[str]


# The question.


class SpacePicture(TypedDict):
    # Whose structure it is in.
    seat: int
    # The ghost of the Group, and then of each puppet that would come along.
    ghosts: list[Placed]
    # What it gives and risks, the weightiest first.
    notes: list[str]
    # From 0 for the best. Spaces of one rank are as good as each other.
    rank: int


class OfferPicture(TypedDict):
    id: int
    # Says everything, and differs from every other label of its question.
    label: str
    # Only where the answer gives an amount, from 1 up to this. Otherwise the key is left out.
    most: NotRequired[int]
    # "bar": a button that belongs to no card, such as Pass, End turn or Roll.
    # "card": tap `card`. "target": tap `target`, with `card` as the one that acts.
    # "seat": tap `seat`. "space": tap the first ghost of `space`.
    place: Literal["bar", "card", "target", "seat", "space"]
    card: str
    target: str
    seat: int | None
    space: SpacePicture | None
    # The rules' name for it, such as "pass" or "play"; for a whole move "control",
    # "neutralize", "destroy", "back" or "oppose"; for a deal that is ready to offer, "bargain".
    # "change" and "strike" revise a term of a classic deal, and "amend" reopens a refused one.
    verb: str
    # A whole move is a lead, its aid, its bribe and its roll in one. The best come first.
    whole: bool
    # The other cards that it brings in or uses up.
    using: list[str]
    # For a button beside its card, such as "Aid with this card".
    short: str
    # Such as "92% for 5 MB", or "72% → 28%". It is always the attack's chance.
    tag: str
    # The chance of the roll that it leads to or changes; with an amount, at the highest.
    odds: float | None
    # At most one offer has this: the one for the large button.
    usual: bool
    # The rest are left out where they do not apply.
    # It is on offer at almost any moment, such as a deal, and is kept out of the way.
    minor: NotRequired[bool]
    # With `most`: the label with "{amount}" in it, and the odds at 1, 2 and so on. That list
    # ends where more would change nothing.
    pattern: NotRequired[str]
    percents: NotRequired[list[str]]
    # With `most`: the amount to start from, such as the one that the deal has now.
    amount: NotRequired[int]
    # It can be named as the `bid` when a deal is opened.
    bid: NotRequired[bool]
    # The side of the deal that it changes.
    side: NotRequired[Literal["give", "get"]]
    # For a whole attack: from 0 for the one to show first.
    rank: NotRequired[int]
    # For a whole move: the offers that would begin the same attack with another card.
    other_leads: NotRequired[list[int]]
    # For a whole move: the part of its tag before the price.
    chance: NotRequired[str]
    # For a whole attack: the offer that begins it with no aid, money or Plot filled in.
    by_hand: NotRequired[int]
    # For a whole move: no rival can step in before the dice.
    rolls: NotRequired[bool]
    # What it costs beyond what its label says. It is never filled in where there is another way.
    warning: NotRequired[str]
    # A whole move that only names its lead and target. Its odds are the best to be had.
    sketch: NotRequired[bool]


class Offered(TypedDict):
    by: int
    # The attack's chance with the deal and without it, if the deal bears on one.
    odds: list[str]
    # Only where to accept it would break another promise, or help a rival to win.
    warning: NotRequired[str]


class AskPicture(TypedDict):
    id: int
    text: str
    offers: list[OfferPicture]
    # The rules' name for the question, such as "turn", "place" or "response".
    kind: str
    # The card that it is about.
    card: str
    # The cards of its offers that lie nowhere else in the message, such as the top of a deck.
    laid_out: list[str]
    # Only where the text is a rival's offer.
    offered: NotRequired[Offered]
    # Only where the odds count a bid that is yet to be paid.
    note: NotRequired[str]


class SightMessage(TypedDict):
    type: Literal["sight"]
    seat: int
    ask: AskPicture | None
    winners: list[int] | None
    # "classic", "inwo", "servants" or "solitaire".
    mode: str
    # Such as "Waiting for Zoë"; "" while I am asked, and after the end.
    waiting: str
    # Whether everybody may have a say just now. A page then makes no noise.
    window: bool
    cards: dict[str, CardFace]
    seats: list[SeatPicture]
    table: TablePicture
    me: Mine
    attack: AttackPicture | None
    deal: DealPicture | None
    # Those that are open, the newest first.
    promises: list[PromisePicture]
    # The latest lines, the newest last.
    news: list[NewsLine]
    end: EndPicture | None
