"""How the words of `vocabulary` combine: selectors, effects, prices and plays."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.rules.core.memo import derive, remembered
from game.rules.inwo.vocabulary import (
    NO_LIMIT,
    ON_ANY_HAND,
    ON_RIVALS,
    RIVAL_MOMENTS,
    STANDING,
    TOKEN_CURRENCIES,
    AttackKind,
    Currency,
    Deck,
    Destination,
    Kind,
    Lasts,
    Limit,
    Moment,
    Outcome,
    Picker,
    Place,
    Relation,
    Side,
    Source,
    Stat,
    Use,
    Whose,
)

_FLAT_CURRENCIES = ("action", "power", "all_tokens", "top_plot", "top_group", "itself")
_BONUSES = frozenset(("add", "set", "raise", "multiply", "attack_bonus", "defence"))
_SELF: tuple[Relation, ...] = ("self",)
# The relations that hold for as long as the cards lie as they do.
OF_THE_LAYOUT = frozenset(
    ("self", "other", "your", "hostile", "master", "puppet", "linked", "chosen", "controlled")
)
_OF_THE_PICK = frozenset(("overseer", "linked", "chosen", "kindred", "unopposed", "roomy"))


class Clause(NamedTuple):
    """One phrase of a selector, such as "your other Weird Science": all of it must hold."""

    traits: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    relations: tuple[Relation, ...] = ()
    name: str = ""
    least: int = 0
    most: int = NO_LIMIT
    # A phrase means Groups alone unless it names another kind or points at one card.
    any_kind: bool = False


# Any one clause will do. Where a selector is a condition, an empty one sets none.
Selector = tuple[Clause, ...]


def is_only(selector: Selector, *relations: Relation) -> bool:
    """Whether a card must stand in one of these relations to fit."""
    return bool(selector) and all(set(relations) & set(each.relations) for each in selector)


def is_steady(selector: Selector) -> bool:
    """Whether it goes only by a card's traits, and by where the cards lie."""
    by_power = any(clause.least or clause.most != NO_LIMIT for clause in selector)
    return not by_power and all(OF_THE_LAYOUT.issuperset(each.relations) for each in selector)


@remembered
def first_traits(selector: Selector) -> frozenset[str]:
    """A card that has none of these cannot fit. Empty if some clause asks for no trait."""
    firsts = [clause.traits[0] for clause in selector if clause.traits]
    return frozenset(firsts if len(firsts) == len(selector) else ())


@remembered
def covers_structure(selector: Selector) -> bool:
    """Whether it means all of a player's Groups."""
    return any(clause.relations == ("your",) and not clause.traits for clause in selector)


class Situation(NamedTuple):
    """The attacks in which an entry applies."""

    attacks: tuple[AttackKind, ...] = ()
    leader: Selector = ()
    target: Selector = ()
    master: Selector = ()
    between: Selector = ()
    attacker: Selector = ()
    defender: Selector = ()
    unless: Selector = ()
    # The Illuminati above the target.
    regime: Selector = ()

    @property
    def goes_further(self) -> bool:
        """Whether it asks about any card but the leader and the target."""
        sides = self.attacker or self.defender or self.unless
        return bool(sides or self.between or self.master or self.regime)


ALWAYS = Situation()


@dataclass(frozen=True, slots=True)
class Effect:
    """Each kind reads only the fields that it needs."""

    kind: Kind
    who: Selector = ()
    amount: int = 0
    stats: tuple[Stat, ...] = ()
    use: Use = ""
    traits: tuple[str, ...] = ()
    per: Selector = ()
    like: Selector = ()
    provided: Selector = ()
    during: Situation = ALWAYS
    side: Side = ""
    deck: Deck = "plots"
    margin: int = 0
    further: bool = False
    rolled: bool = False
    unlinked: bool = False
    # An immunity that stops abilities as well as attacks (N15.5).
    wholly: bool = False
    # Its player says which of the cards that fit are affected.
    optional: bool = False
    # It does not count in a Privileged attack.
    unprivileged: bool = False
    # Nothing can switch it off (N1.15).
    drawback: bool = False
    rival: bool = False
    # What it discards from a deck is seen by all.
    face_up: bool = False
    # It holds only while its card has a token.
    ready: bool = False
    # A change of traits that Goals do not see.
    except_goals: bool = False
    # It goes by the printed Power of the card that it is `like` (N9.6).
    printed: bool = False
    # An addition that does not come on top of those of these cards: the larger counts.
    instead_of: Selector = ()
    whose: Whose = ""
    source: Source = "hidden"
    picker: Picker = "you"
    to: Destination = "discards"
    # It goes on until a hand holds, or still hides, this many; or it takes half, rounded up.
    until: int = 0
    half: bool = False
    # It happens only on these rolls.
    rolls: tuple[int, ...] = ()

    @property
    def needs_rival(self) -> bool:
        if self.kind in ON_ANY_HAND and self.whose != "own":
            return self.rival or not (self.kind == "see" and self.source == "top")
        return self.rival or self.kind in ON_RIVALS

    @property
    def exposes(self) -> bool:
        """Whether it may turn a rival's hidden Plots face up."""
        if self.kind == "expose":
            return self.deck == "plots" and self.whose != "own"
        may = self.kind == "reciprocate" or (self.kind == "send" and self.further)
        return may and self.source == "hidden"


class Charge(NamedTuple):
    pay: Currency
    who: Selector = ()
    amount: int = 1
    # For a charge that goes by Resistance: the alignment that doubles it.
    doubled_by: str = ""
    # The first card that pays must fit this too.
    first: Selector = ()
    # What it takes from a deck is seen by all.
    face_up: bool = False
    # It takes all the cards that could pay, and at least one.
    every: bool = False

    @property
    def takes_the_pick(self) -> bool:
        """Whether the picked cards themselves are discarded."""
        return self.pay == "group_card" and self.every and is_only(self.who, "chosen")


Price = tuple[Charge, ...]


class _PlayFacts:
    """Read too often to be cached properties, which are slower. Neither saved nor compared."""

    # Those at which a player may choose to make it.
    moments: frozenset[str]
    kinds: frozenset[str]


@dataclass(frozen=True)
class Play(_PlayFacts):
    """A way to play a Plot or use an ability: when, on what, at which price, to what effect."""

    when: tuple[Moment, ...]
    does: tuple[Effect, ...]
    # Any one of these pays for it.
    prices: tuple[Price, ...] = ()
    pick: Selector = ()
    among: tuple[Place, ...] = ("play",)
    # Several may be picked while their Power totals no more than this.
    within: int = 0
    partner: Selector = ()
    # What the picked card must go on being (N7.5, N7.6).
    holds: Selector = ()
    lasts: Lasts = ""
    limit: Limit = ""
    from_turn: int = 1
    automatic: bool = False
    subject: Selector = ()
    aimed_at: Selector = ()
    during: Situation = ALWAYS
    outcome: Outcome = ""
    dice: int = 0
    at_most: int = 0
    at_most_per: Selector = ()
    otherwise: tuple[Effect, ...] = ()
    # It cannot be made in a Privileged attack.
    unprivileged: bool = False
    # Rivals are not told what it picked.
    secret: bool = False
    # Any player may make it again, while its Plot lies on the table.
    communal: bool = False
    # A Group card makes it from hand, as if it were a Plot.
    from_hand: bool = False
    rival: bool = False
    # Its Plot gives it, from the table, to the linked Group's player or to the Zapped one.
    granted: bool = False
    # It can be made only while a card in play fits this.
    provided: Selector = ()

    def __post_init__(self) -> None:
        kinds = frozenset([effect.kind for effect in self.does])
        derive(self, moments=frozenset(() if self.automatic else self.when), kinds=kinds)

    @cached_property
    def needs_rival(self) -> bool:
        return (
            self.rival
            or self.lasts == "zap"
            or RIVAL_MOMENTS.issuperset(self.when)
            or all(effect.needs_rival for effect in self.does)
        )

    @cached_property
    def standing(self) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.does if effect.kind in STANDING)

    @cached_property
    def pick_traits(self) -> frozenset[str]:
        return first_traits(self.pick)

    @cached_property
    def pick_relations(self) -> frozenset[Relation]:
        """Those in which its pick stands, whichever clause it fits."""
        common = set(self.pick[0].relations if self.pick else ())
        return frozenset(common.intersection(*(clause.relations for clause in self.pick)))

    @cached_property
    def is_bonus(self) -> bool:
        """Whether it changes a number for a short while."""
        brief = self.lasts in ("action", "next_action", "attack", "turn")
        return brief and not self.kinds.isdisjoint(_BONUSES)

    @cached_property
    def condition(self) -> Selector:
        """What its pick must go on being: for a bonus, the kind of card that it is for."""
        if self.holds or not self.is_bonus:
            return self.holds
        return tuple(Clause(each.traits, each.without, any_kind=True) for each in self.pick)

    @cached_property
    def keeps_plot(self) -> bool:
        """Whether it lasts only while the Plot that it picked stays in hand."""
        return bool(self.pick) and not self.kinds.isdisjoint(("store", "shelter_plot"))

    @cached_property
    def holds_steadily(self) -> bool:
        return is_steady(self.holds) and not self.keeps_plot

    @cached_property
    def costs_tokens(self) -> bool:
        charges = (charge for price in self.prices for charge in price)
        return "collect" in self.kinds or any(each.pay in TOKEN_CURRENCIES for each in charges)

    @cached_property
    def always_costs_tokens(self) -> bool:
        return bool(self.prices) and all(
            any(each.pay in TOKEN_CURRENCIES and each.amount > 0 for each in price)
            for price in self.prices
        )

    @cached_property
    def payers(self) -> Selector:
        """Whatever is picked, a card that fits this must spend a token. Empty if none need."""
        charges = (each for price in self.prices for each in price if each.pay in TOKEN_CURRENCIES)
        clauses = (clause for charge in charges for clause in charge.who or (Clause(),))
        loosened = (
            Clause(each.traits, relations=_SELF if "self" in each.relations else (), any_kind=True)
            for each in clauses
        )
        return tuple(dict.fromkeys(loosened)) if self.always_costs_tokens else ()

    @cached_property
    def flat_price(self) -> bool:
        """Whether neither what it costs, nor who may pay, goes by the card picked."""
        return all(
            charge.pay in _FLAT_CURRENCIES
            and all(_OF_THE_PICK.isdisjoint(each.relations) for each in charge.who + charge.first)
            for price in self.prices
            for charge in price
        )

    def effect(self, kind: Kind) -> Effect | None:
        if kind not in self.kinds:
            return None
        return next(effect for effect in self.does if effect.kind == kind)
