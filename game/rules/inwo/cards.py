"""Frozen card definitions."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter
from typing import Literal

from game.rules.core.alignments import Alignment
from game.rules.core.memo import derive, remembered
from game.rules.core.printed import BASE_SET, PrintedCard
from game.rules.inwo.deck_costs import paid_from_hand
from game.rules.inwo.grammar import Effect, Play, Selector, is_only
from game.rules.inwo.options import FormSwitch, Options
from game.rules.inwo.state_parts import Figures
from game.rules.inwo.vocabulary import PLACING, Kind

CardKind = Literal["illuminati", "group", "resource", "plot"]
GoalKind = Literal[
    "count", "power", "pairs", "destroyed", "goal_cards", "rivals", "alignments", "undone"
]
Colour = Literal["", "red", "blue", "yellow"]

COLOURS: tuple[Colour, ...] = ("red", "blue", "yellow")
# The one set with a switch of its own, `stoppers`.
STOPPERS_SET = "stoppers"


@dataclass(frozen=True, slots=True)
class Goal:
    """Each kind reads only the fields that it needs."""

    kind: GoalKind
    amount: int = 0
    who: Selector = ()
    double: Selector = ()
    extra: Selector = ()
    victims: Selector = ()
    kills_count: bool = False
    every_alignment: bool = False
    # Instead of winning, it takes this much off the Basic Goal (X1).
    discount: int = 0
    # Only a rival with the same Illuminati counts, and not one that it merely helped to undo.
    faction: bool = False
    # Up to so many of its Illuminati's tokens count as Groups, and it mixes with no other goal.
    tokens: int = 0
    # A Group counts double only while no rival has a stronger one of its sort.
    unrivalled: bool = False
    # How many of `who` it takes; for pairs, with the fewest kills.
    groups: int = 0
    # A kill does not count if it was made with one of these on the table.
    unless: Selector = ()

    @property
    def pairs(self) -> tuple[tuple[int, int], ...]:
        """Groups destroyed and Groups controlled, any pair of which wins."""
        most = self.groups or 6
        if self.amount:  # only with so many kills
            return ((self.amount, most),)
        return ((2, most), (3, most - 1), (4, most - 2), (5, most - 3), (6, 1))


@dataclass(frozen=True, slots=True)
class Form:
    """What a card says instead while a switch is on."""

    switch: Literal[FormSwitch, "one_big_deck"]
    plays: tuple[Play, ...] = ()
    goals: tuple[Goal, ...] = ()
    abilities: tuple[Effect, ...] = ()


class _Traits:
    """Read too often to be cached properties, which are slower. Neither saved nor compared."""

    traits: tuple[str, ...]
    trait_set: frozenset[str]


@dataclass(frozen=True, kw_only=True)
class Card(PrintedCard, _Traits):
    kind: CardKind
    global_power: int = 0
    attributes: tuple[str, ...] = ()
    # What sort of card it is (Place, Gadget, Disaster), and facts that other cards ask about.
    tags: tuple[str, ...] = ()
    colour: Colour = ""
    link: Selector = ()
    one_per: Literal["", "player", "group", "table"] = ""
    abilities: tuple[Effect, ...] = ()
    plays: tuple[Play, ...] = ()
    goals: tuple[Goal, ...] = ()
    forms: tuple[Form, ...] = ()
    # The switches that it has been dealt under, which its text follows.
    switches: tuple[FormSwitch, ...] = ()

    def __post_init__(self) -> None:
        traits = (*self.alignments, *self.attributes, *self.tags, self.kind.capitalize())
        derive(self, traits=traits, trait_set=frozenset(traits))

    def __hash__(self) -> int:
        """Quicker than hashing all that it says."""
        return hash(self.name)

    def under(self, switches: tuple[FormSwitch, ...]) -> "Card":
        return _revised(self, switches) if switches else self

    @cached_property
    def deck(self) -> Literal["plots", "groups"]:
        """The deck whose back it has (N1.2)."""
        return "plots" if self.kind in ("plot", "illuminati") else "groups"

    @cached_property
    def figures(self) -> Figures:
        return Figures(self.power, self.global_power, self.resistance, self.traits, self.exits)

    @cached_property
    def moments(self) -> frozenset[str]:
        return frozenset(moment for play in self.plays for moment in play.when)

    @cached_property
    def words(self) -> frozenset[str]:
        """The kinds of all its effects."""
        kinds = frozenset(effect.kind for effect in self.abilities)
        return kinds.union(*(play.kinds for play in self.plays))

    @cached_property
    def is_communal(self) -> bool:
        return any(play.communal for play in self.plays)

    @cached_property
    def zaps(self) -> bool:
        return any(play.lasts == "zap" for play in self.plays)

    @cached_property
    def plays_from_hand(self) -> bool:
        return any(play.from_hand for play in self.plays)

    @cached_property
    def grants(self) -> bool:
        """Whether it is a Plot that gives a play to whomever it lies on."""
        return any(play.granted for play in self.plays)

    @cached_property
    def own_moments(self) -> frozenset[str]:
        """Those at which it does something by itself."""
        return frozenset(moment for play in self.plays if play.automatic for moment in play.when)

    @cached_property
    def minds_tokens(self) -> bool:
        return any(effect.ready for effect in self.abilities)

    @cached_property
    def recycles(self) -> bool:
        return any(effect.source == "discards" for play in self.plays for effect in play.does)

    @cached_property
    def fishes(self) -> bool:
        return any("fish" in play.kinds for play in self.plays)

    @cached_property
    def copies_plots(self) -> bool:
        effects = (effect for play in self.plays for effect in play.does)
        return any((each.kind, each.source) == ("compel", "exposed") for each in effects)

    @cached_property
    def self_regarding(self) -> tuple[Effect, ...]:
        """What it says of itself, which holds even before it is in play."""
        return tuple(
            effect
            for effect in self.abilities
            if is_only(effect.who, "self") or is_only(effect.during.target, "self")
        )

    @cached_property
    def while_uncontrolled(self) -> tuple[Effect, ...]:
        return tuple(effect for effect in self.abilities if effect.source == "uncontrolled")

    @cached_property
    def needs_rival(self) -> bool:
        """A Plot or Resource that does nothing for a lone player (L2.8f)."""
        entries: tuple[Effect | Play, ...] = (*self.abilities, *self.plays)
        return (
            self.kind in ("plot", "resource")
            and all(entry.needs_rival for entry in entries)
            and all(goal.kind in ("rivals", "undone") for goal in self.goals)
        )

    @property
    def expansion(self) -> bool:
        return self.card_set != BASE_SET

    @property
    def is_strike(self) -> bool:
        return "Disaster" in self.tags or "Assassination" in self.tags

    def is_order(self, play: Play) -> bool:
        """A New World Order may have another way to be played, on a Group."""
        return bool(self.colour) and not play.pick

    def ability(self, kind: Kind) -> Effect | None:
        for effect in self.abilities:
            if effect.kind == kind:
                return effect
        return None


@remembered
def _revised(printed: Card, switches: tuple[FormSwitch, ...]) -> Card:
    card = replace(printed, switches=switches, forms=())
    for form in printed.forms:
        if form.switch in switches:
            card = _in_form(card, form)
    return card


def _in_form(card: Card, form: Form) -> Card:
    """What a card does from the uncontrolled area, it does instead of from hand."""
    lies_out = any(effect.source == "uncontrolled" for effect in form.abilities)
    kept = tuple(play for play in card.plays if not (lies_out and play.from_hand))
    return replace(
        card,
        abilities=form.abilities or card.abilities,
        plays=form.plays or kept,
        goals=form.goals or card.goals,
    )


def _with_uncontrolled_area(card: Card) -> Card:
    """A7"""
    for form in card.forms:
        if form.switch == "one_big_deck":
            return _in_form(card, form)
    return card


def _without_deck_costs(card: Card) -> Card:
    plays = tuple(map(paid_from_hand, card.plays))
    return card if plays == card.plays else replace(card, plays=plays)


def copy_of(card: Card) -> str:
    """The identifier of a Plot's spare, which is in no deck. It is played as the Plot's copy."""
    return f"{card.name} #0"


def is_copy(key: str) -> bool:
    return key.endswith(" #0")


FACE_DOWN = ""
CARD_BACK = Card(name=FACE_DOWN, kind="plot", emblem="hidden-hand")


class _Indexes:
    """Filled as they are asked, which is in only a few ways. Neither saved nor compared."""

    _by_moments: dict[tuple[str, ...], dict[str, Card]]
    _by_kind: dict[tuple[CardKind, ...], list[str]]


@dataclass(frozen=True)
class Pack(_Indexes):
    """Cards by identifier: a card's name, or "Name #2" for its second copy."""

    name: str
    alignments: dict[str, Alignment]
    # They have a glyph and a colour as alignments do, and no opposite.
    attributes: dict[str, Alignment]
    cards: dict[str, Card]
    # The shipped sets that a game may ask for, each with its stoppers. A save has no use for them.
    expansions: dict[str, tuple[str, ...]] = field(default_factory=dict, metadata={"exclude": True})
    # What a player may ask a rival for: every Plot of the sets, lest it tell what the decks hold.
    plot_names: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        derive(self, _by_moments={}, _by_kind={})

    def of_kind(self, *kinds: CardKind) -> list[str]:
        if kinds not in self._by_kind:
            self._by_kind[kinds] = [key for key, card in self.cards.items() if card.kind in kinds]
        return self._by_kind[kinds][:]

    def under(self, switches: tuple[FormSwitch, ...]) -> "Pack":
        return replace(self, cards={key: card.under(switches) for key, card in self.cards.items()})

    def in_game(self, options: Options) -> list[str]:
        if options.stoppers:
            return [*self.cards]
        if not options.sets:
            return [*self._basic_set]
        brought = {name for each in options.sets for name in self.expansions.get(each, ())}
        return sorted({*self._basic_set, *(brought & self.cards.keys())})

    def dealt(self, names: dict[str, str], options: Options) -> "Pack":
        """The cards of one game, given a name for each identifier."""
        switches = options.forms
        cards = {key: self.cards[names[key]] for key in sorted(names)}
        if options.one_big_deck:
            cards = {key: _with_uncontrolled_area(card) for key, card in cards.items()}
        cards = {key: card.under(switches) for key, card in cards.items()}
        if options.one_big_deck:
            cards = {key: _without_deck_costs(card) for key, card in cards.items()}
        pack = Pack(self.name, self.alignments, self.attributes, cards)
        if options.players == 1:
            return pack
        if pack.fishes:
            known = (*cards.values(), *(self.cards[name] for name in self.in_game(options)))
            plots = {card.name for card in known if card.kind == "plot"}
            pack = replace(pack, plot_names=tuple(sorted(plots)))
        return pack.with_spares()

    def with_spares(self) -> "Pack":
        """Where any card copies Plots, each Plot has one."""
        dealt = self.cards.values()
        if not any(card.copies_plots for card in dealt):
            return self
        spares = {copy_of(card): card for card in dealt if card.kind == "plot"}
        return replace(self, cards=self.cards | spares)

    def without_spares(self) -> "Pack":
        return replace(self, cards={key: self.cards[key] for key in self.cards if not is_copy(key)})

    def answering(self, moments: tuple[str, ...]) -> dict[str, Card]:
        """The cards that a player could choose to play at one of these moments."""
        index = self._by_moments
        if moments not in index:
            index[moments] = self._playable_at(moments)
        return index[moments]

    def _playable_at(self, moments: tuple[str, ...]) -> dict[str, Card]:
        return {key: self.cards[key] for each in moments for key in self._by_moment.get(each, ())}

    @cached_property
    def triggering(self) -> dict[str, set[str]]:
        """The cards that do something by themselves, at each moment at which any does."""
        found: dict[str, set[str]] = {}
        for key, card in self.cards.items():
            for moment in card.own_moments:
                found.setdefault(moment, set()).add(key)
        return found

    @cached_property
    def goal_plots(self) -> frozenset[str]:
        return frozenset(key for key in self.of_kind("plot") if self.cards[key].goals)

    @cached_property
    def minding_tokens(self) -> tuple[str, ...]:
        """The cards with an ability that needs a token to lie on them."""
        return tuple(key for key, card in self.cards.items() if card.minds_tokens)

    @cached_property
    def words(self) -> frozenset[str]:
        """A rule for a word that no card of the game has can be skipped."""
        return frozenset().union(*map(attrgetter("words"), self.cards.values()))

    @cached_property
    def minds_masters(self) -> bool:
        """Whether any card has a say in where a Group may lie."""
        return not PLACING.isdisjoint(self.words)

    @cached_property
    def has_zaps(self) -> bool:
        return any(card.zaps for card in self.cards.values())

    @cached_property
    def kill_spoilers(self) -> frozenset[str]:
        """The names of the cards under which some goal counts no kill."""
        goals = (goal for card in self.cards.values() for goal in card.goals)
        return frozenset(clause.name for goal in goals for clause in goal.unless)

    @cached_property
    def copies(self) -> frozenset[str]:
        return frozenset(filter(is_copy, self.cards))

    @cached_property
    def fishes(self) -> bool:
        """Whether it matters to any card whose Plots have lately been searched."""
        return any(card.fishes for card in self.cards.values())

    @cached_property
    def recycles(self) -> bool:
        """Whether any card can bring back what was discarded."""
        return any(card.recycles for card in self.cards.values())

    @cached_property
    def _by_moment(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for key, card in self.cards.items():
            for play in card.plays:
                for moment in play.moments:
                    found.setdefault(moment, []).append(key)
        return found

    @cached_property
    def _basic_set(self) -> list[str]:
        return sorted(key for key, card in self.cards.items() if card.card_set != STOPPERS_SET)
