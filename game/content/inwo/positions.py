"""Sets out a written position of the solitaire game."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from game.content.document import Document
from game.content.inwo import options as game_options
from game.content.inwo.scenario_schema import PlacedGroup, Position, ScenarioFile, Seat, Start
from game.content.names import Names
from game.content.validation import Location
from game.content.written_positions import open_arrow
from game.rules.core.chance import Chance
from game.rules.core.engine import Step, push
from game.rules.core.events import BANK
from game.rules.inwo import durations, moving, tokens, zones
from game.rules.inwo.cards import CardKind, Pack
from game.rules.inwo.options import Options
from game.rules.inwo.records import NOBODY, Draft, Fallen, Viewpoint
from game.rules.inwo.solitaire import beginning, setup
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.tidying import tidy

_FIRST_STEP: dict[Start, Step] = {
    "turn": Step("tokens"),
    "flip": Step("start"),
    "actions": Step("main"),
}
_SORTS: dict[str, tuple[CardKind, ...]] = {
    "Group": ("group",),
    "Resource": ("resource",),
    "Plot": ("plot",),
    "Group or Resource": ("group", "resource"),
}


def set_out(document: Document, folder: Path) -> tuple[Position, State]:
    spec = document.require(ScenarioFile)
    options, pack = game_options.resolve(document, ("options",), spec.options, folder)
    return spec, lay_table(document, spec, options, pack)


def _mentions(spec: Position) -> Iterator[tuple[Location, str, str]]:
    """Each card that the file names, and the sort that it must be. First copies come first."""

    def each(
        at: Location, names: list[str] | None, sort: str
    ) -> Iterator[tuple[Location, str, str]]:
        return (((*at, index), name, sort) for index, name in enumerate(names or ()))

    for number, seat in enumerate(spec.players):
        at = ("players", number)
        yield from each((*at, "groups"), [group.name for group in seat.groups], "Group")
        yield from each((*at, "resources"), [card.name for card in seat.resources], "Resource")
        for index, group in enumerate(seat.groups):
            yield from each((*at, "groups", index, "plots"), group.plots, "Plot")
        for key, sort in (
            ("plots", "Plot"),
            ("goals", "Plot"),
            ("kills", "Group"),
            ("waiting", "Group"),
        ):
            yield from each((*at, key), getattr(seat, key), sort)
    yield from each(("killed",), spec.killed, "Group")
    for key in ("orders", "plot_deck"):
        yield from each((key,), getattr(spec, key), "Plot")
    for key in ("destroyed", "targets", "target_deck"):
        yield from each((key,), getattr(spec, key), "Group or Resource")


def lay_table(document: Document, spec: Position, options: Options, pack: Pack) -> State:
    names, named = Names.of_cards("card", pack.cards, pack.cards), {}
    for at, typed, sort in _mentions(spec):
        name = named[at] = document.resolve(at, typed, names)
        if name and pack.cards[name].kind not in _SORTS[sort]:
            document.complain(at, f'"{name}" is not a {sort}')
    seats = [
        game_options.illuminati(document, ("players", number, "illuminati"), seat.illuminati, pack)
        for number, seat in enumerate(spec.players)
    ]
    if seats[0] and options.illuminati not in ("", seats[0]):
        document.complain(("options", "illuminati"), "this is not the Illuminati under players")
    document.raise_problems()

    chance = Chance.seeded(spec.seed, spec.dice)
    groups, plots = setup.shuffled_decks(pack, options, chance.cards)
    left = max(setup.DECK_SIZE - spec.turn + (spec.start != "actions"), 0)
    filler = [
        *groups[: left * (spec.target_deck is None)],
        *plots[: left * (spec.plot_deck is None)],
    ]
    options = replace(options, illuminati=seats[0])
    state = setup.bare_table(pack, options, chance, seats, [*named.values(), *filler])
    keys = list(setup.identify([*seats, *named.values()]))[len(seats) :]
    _Dealer(document, state, dict(zip(named, keys, strict=True))).deal(spec)
    document.raise_problems()

    state.turn.number = spec.turn - 1
    beginning.open_turn(state)
    push(state, *beginning.STEPS[beginning.STEPS.index(_FIRST_STEP[spec.start]) :])
    tidy(state)
    return state


class _Dealer:
    """Takes the named cards out of the decks, and complains where that cannot be done."""

    def __init__(self, document: Document, state: State, keys: dict[Location, str]) -> None:
        self._document, self._state, self._keys = document, state, keys
        self._names = Names.of_cards("card", state.pack.cards, state.pack.cards)

    def _listed(self, *place: str | int) -> list[tuple[Location, str]]:
        return [(at, key) for at, key in self._keys.items() if at[:-1] == place]

    def deal(self, spec: Position) -> None:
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

    def _seat(self, seat: Seat, number: int) -> None:
        state, at = self._state, ("players", number)
        tokens.move(state, BANK, state.players[number].illuminati, "placed", seat.tokens)
        for (place, card), group in zip(self._listed(*at, "groups"), seat.groups, strict=True):
            self._attach(card, group, place, number)
        for (place, card), entry in zip(
            self._listed(*at, "resources"), seat.resources, strict=True
        ):
            if self._may_enter(card, place):
                zones.put(state, card, "resources", "placed", number)
                tokens.move(state, BANK, card, "placed", entry.tokens)
                self._link(card, entry.link, (*place, "link"))
        for _, card in self._listed(*at, "plots"):
            zones.put(state, card, "hand", "placed", number)
        for _, card in self._listed(*at, "waiting"):
            zones.put(state, card, "waiting", "placed", number)
        for _, card in self._listed(*at, "kills"):
            zones.bury(state, Fallen(card, number, state.card(card).traits))
        for place, card in self._listed(*at, "goals"):
            if not state.card(card).goals:
                self._document.complain(place, f'"{card}" is not a Goal')
            zones.put(state, card, "goals", "placed", number)

    def _may_enter(self, card: str, at: Location) -> bool:
        if refusal := zones.entry_refusal(self._state, card):
            self._document.complain(at, f'"{self._state.card(card).name}" is already in play')
        return refusal is None

    def _attach(self, card: str, group: PlacedGroup, at: Location, seat: int) -> None:
        state = self._state
        arrow = open_arrow(self._document, at, group, state.players[seat].structure, self._names)
        if not (arrow and self._may_enter(card, at)):
            return
        zones.attach(state, card, arrow, "placed")
        if group.devastated and "Place" not in state.card(card).tags:
            self._document.complain((*at, "devastated"), "only a Place can be Devastated")
        elif group.devastated:
            state.devastated += (card,)
            state.emit("devastated", card=card)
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
