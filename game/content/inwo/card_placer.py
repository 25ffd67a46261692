"""Finds the cards that a written position names, and puts each in its place."""

from collections.abc import Iterator

from game.content.document import Document
from game.content.inwo import options as game_options
from game.content.inwo.scenario_schema import (
    PlacedGroup,
    Position,
    RivalsPosition,
    Seat,
)
from game.content.names import Names
from game.content.validation import Location
from game.content.written_positions import open_arrow
from game.rules.core.events import BANK
from game.rules.core.events.inwo import Devastated
from game.rules.inwo import durations, moving, tokens, zones
from game.rules.inwo.cards import CardKind, Pack
from game.rules.inwo.solitaire import setup
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Draft, Fallen, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.tidying import tidy

_SORTS: dict[str, tuple[CardKind, ...]] = {
    "Group": ("group",),
    "Resource": ("resource",),
    "Plot": ("plot",),
    "Plot or Illuminati": ("plot", "illuminati"),
    "Illuminati": ("illuminati",),
    "card": ("plot", "illuminati", "group", "resource"),
    "Group or Resource": ("group", "resource"),
}


def _mentions(spec: Position | RivalsPosition) -> Iterator[tuple[Location, str, str]]:
    """Each card that the file names, and the sort that it must be. First copies come first."""
    solo = isinstance(spec, Position)
    plot = "Plot" if solo else "Plot or Illuminati"

    def each(at: Location, owner: object, **sorts: str) -> Iterator[tuple[Location, str, str]]:
        for key, sort in sorts.items():
            for index, entry in enumerate(getattr(owner, key, None) or ()):
                yield (*at, key, index), entry if isinstance(entry, str) else entry.name, sort

    either = "Group or Resource"
    for number, seat in enumerate(spec.players):
        at = ("players", number)
        yield from each(at, seat, groups="Group", resources="Resource")
        for index, group in enumerate(seat.groups):
            yield from each((*at, "groups", index), group, plots="Plot")
        yield from each(at, seat, plots=plot, goals="Plot", kills="Group")
        yield from each(at, seat, waiting="Group" if solo else either, exposed="card")
        yield from each(at, seat, agents="Illuminati", plot_deck=plot, group_deck=either)
    yield from each((), spec, killed="Group", orders="Plot", plot_deck=plot, destroyed=either)
    yield from each((), spec, targets=either, uncontrolled=either)
    yield from each((), spec, target_deck=either, group_deck=either)


def named_cards(
    document: Document, spec: Position | RivalsPosition, pack: Pack
) -> dict[Location, str]:
    names, named = Names.of_cards("card", pack.cards, pack.cards), {}
    for at, typed, sort in _mentions(spec):
        name = named[at] = game_options.card_name(document, at, typed, names, pack)
        if name and pack.cards[name].kind not in _SORTS[sort]:
            document.complain(at, f'"{name}" is not a {sort}')
    return named


def illuminati(document: Document, spec: Position | RivalsPosition, pack: Pack) -> list[str]:
    return [
        game_options.illuminati(document, ("players", number, "illuminati"), seat.illuminati, pack)
        for number, seat in enumerate(spec.players)
    ]


class CardPlacer:
    """Takes the named cards out of the decks, and complains where that cannot be done."""

    def __init__(self, document: Document, state: State, keys: dict[Location, str]) -> None:
        self._document, self._state = document, state
        self._names = Names.of_cards("card", state.pack.cards, state.pack.cards)
        self._lists: dict[Location, list[tuple[Location, str]]] = {}
        for at, key in keys.items():
            self._lists.setdefault(at[:-1], []).append((at, key))

    def _listed(self, *place: str | int) -> list[tuple[Location, str]]:
        return self._lists.get(place, [])

    def deal(self, spec: Position | RivalsPosition) -> None:
        state = self._state
        for at, card in self._listed("orders"):
            if state.card(card).colour:
                setup.put_in_force(state, card)
            else:
                self._document.complain(at, f'"{card}" is not a New World Order')
        for number, seat in enumerate(spec.players):
            self._seat(seat, number)
        for key in ("destroyed", "killed"):
            for _, card in self._listed(key):
                zones.bury(state, Fallen(card, NOBODY, state.card(card).traits, key == "killed"))
        for _, card in self._listed("targets"):
            zones.put(state, card, "target", "placed")
        for _, card in self._listed("uncontrolled"):
            zones.put(state, card, "uncontrolled", "placed")
        if not state.solo:
            self._stack_decks(0)

    def _stack_decks(self, seat: int, *at: str | int) -> None:
        for deck, key in (("plots", "plot_deck"), ("groups", "group_deck")):
            if cards := [card for _, card in self._listed(*at, key)]:
                self._state.set_deck(deck, tuple(reversed(cards)), seat)

    def _seat(self, seat: Seat, number: int) -> None:
        state, at = self._state, ("players", number)
        tokens.move(state, BANK, state.players[number].illuminati, "placed", seat.tokens)
        for (place, card), group in zip(self._listed(*at, "groups"), seat.groups, strict=True):
            self._attach(card, group, place, number)
        for (place, card), entry in zip(
            self._listed(*at, "resources"), seat.resources, strict=True
        ):
            if self._may_enter(card, place, number):
                zones.put(state, card, "resources", "placed", number)
                tokens.move(state, BANK, card, "placed", entry.tokens)
                self._link(card, entry.link, (*place, "link"))
        for _, card in self._listed(*at, "plots"):
            self._give(card, "hand", number)
        for _, card in self._listed(*at, "exposed"):
            self._give(card, "hand" if state.card(card).deck == "plots" else "waiting", number)
            zones.expose(state, card)
        for _, card in self._listed(*at, "agents"):
            zones.put(state, card, "agents", "placed", number)
        self._stack_decks(number, *at)
        for _, card in self._listed(*at, "waiting"):
            self._give(card, "waiting", number)
        for _, card in self._listed(*at, "kills"):
            zones.bury(state, Fallen(card, number, state.card(card).traits))
        for place, card in self._listed(*at, "goals"):
            if not state.card(card).goals:
                self._document.complain(place, f'"{card}" is not a Goal')
            self._give(card, "goals" if state.solo else "hand", number)

    def _give(self, card: str, zone: zones.Zone, seat: int) -> None:
        """By way of the deck, so that nobody else is told which card it is."""
        state, deck = self._state, self._state.card(card).deck
        if not state.solo:
            state.set_deck(deck, (*state.deck(deck, seat), card), seat)
        zones.put(state, card, zone, "placed", seat)

    def _may_enter(self, card: str, at: Location, seat: int) -> bool:
        if refusal := zones.entry_refusal(self._state, card, seat):
            self._document.complain(at, f'"{self._state.card(card).name}" is already in play')
        return refusal is None

    def _attach(self, card: str, group: PlacedGroup, at: Location, seat: int) -> None:
        state = self._state
        arrow = open_arrow(self._document, at, group, state.players[seat].structure, self._names)
        if not (arrow and self._may_enter(card, at, seat)):
            return
        zones.attach(state, card, arrow, "placed")
        if group.devastated and "Place" not in state.card(card).tags:
            self._document.complain((*at, "devastated"), "only a Place can be Devastated")
        elif group.devastated:
            state.devastated += (card,)
            state.emit(Devastated(event="devastated", card=card))
        for place, plot in self._listed(*at, "plots"):
            plays = state.card(plot).plays
            if plays and plays[0].lasts == "linked":
                zones.put(state, plot, "table", "placed", seat)
                durations.begin(state, Draft(Viewpoint(plot, seat, (card,)), 0))
            else:
                self._document.complain(place, f'"{plot}" is not a Plot that links to a Group')
        tokens.move(state, BANK, card, "placed", group.tokens)
        tidy(state)

    def _link(self, card: str, typed: str | None, at: Location) -> None:
        state = self._state
        host = self._document.resolve(at, typed, self._names) if typed else ""
        if host and state.card(card).link and host in moving.hosts(Survey(state), card):
            zones.set_link(state, card, host)
        elif host:
            self._document.complain(at, f'"{card}" cannot be linked to "{host}"')
