"""Sets out a written position of the Servants challenge."""

from dataclasses import replace
from pathlib import Path

from game.content.classic import options as game_options
from game.content.classic.scenario_schema import PlacedGroup, ScenarioFile, Start
from game.content.document import Document
from game.content.names import Names
from game.content.validation import Location
from game.content.written_positions import open_arrow
from game.rules.classic import turn, zones
from game.rules.classic.cards import CardKind
from game.rules.classic.servants import setup
from game.rules.classic.servants.rulebook import ROUND
from game.rules.classic.state import State
from game.rules.classic.zones import Zone
from game.rules.core.chance import Chance
from game.rules.core.engine import Step
from game.rules.core.events import BANK

_FIRST_STEP: dict[Start, str] = {
    "turn": "income",
    "actions": "turn",
    "servants-turn": "servants_turn",
}


def set_out(document: Document, folder: Path) -> tuple[ScenarioFile, State]:
    spec = document.require(ScenarioFile)
    options, pack = game_options.resolve(document, ("options",), spec.options, folder)
    seat, at = spec.players[0], ("players", 0)
    illuminati = game_options.playable_illuminati(
        document, (*at, "illuminati"), seat.illuminati, pack
    )
    if illuminati and options.illuminati not in ("", illuminati):
        document.complain(("options", "illuminati"), "this is not the Illuminati under players")
    chance = Chance.seeded(spec.seed, spec.dice)
    state = setup.bare_table(pack, replace(options, illuminati=illuminati), chance)
    dealer = _Dealer(document, state)
    zones.move_money(state, BANK, state.active.illuminati, seat.money, "placed")
    for index, group in enumerate(seat.groups):
        dealer.attach(group, (*at, "groups", index))
    dealer.put(seat.specials, (*at, "specials"), "special", "hand")
    dealer.put(spec.uncontrolled, ("uncontrolled",), "group", "pool")
    dealer.put(spec.destroyed, ("destroyed",), "group", "dead")
    dealer.put(spec.pile, ("pile",), "group", "pile")
    on_top = [dealer.take(name, ("deck", index)) for index, name in enumerate(spec.deck)]
    document.raise_problems()

    state.deck += reversed(on_top)
    state.turn.number = spec.turn - 1
    turn.begin(state)
    setup.begin_at(state, *ROUND[ROUND.index(Step(_FIRST_STEP[spec.start])) :])
    return spec, state


class _Dealer:
    """Takes named cards out of the deck, and complains where that cannot be done."""

    def __init__(self, document: Document, state: State) -> None:
        self._document = document
        self._state = state
        self._names = Names.of_cards("card", state.pack.cards, state.pack.cards)

    def take(self, typed: str, at: Location, kind: CardKind | None = None) -> str:
        state = self._state
        key = self._document.resolve(at, typed, self._names)
        if not key:
            return ""
        card = state.card(key)
        copies = sorted(other for other in state.deck if state.card(other) is card)
        if card.kind == "illuminati" or kind not in (None, card.kind):
            wanted = kind.capitalize() if kind else "Group or Special"
            self._document.complain(at, f'"{card.name}" is not a {wanted}')
        elif not copies:
            self._document.complain(at, f'"{card.name}" is already placed')
        else:
            state.deck.remove(copies[0])
            return copies[0]
        return ""

    def put(self, names: list[str], at: Location, kind: CardKind, zone: Zone) -> None:
        for index, name in enumerate(names):
            if card := self.take(name, (*at, index), kind):
                zones.put(self._state, card, zone, "placed")

    def attach(self, group: PlacedGroup, at: Location) -> None:
        card = self.take(group.name, (*at, "name"), "group")
        arrow = open_arrow(self._document, at, group, self._state.active.structure, self._names)
        if card and arrow:
            zones.attach(self._state, card, arrow, "placed")
            zones.move_money(self._state, BANK, card, group.money, "placed")
