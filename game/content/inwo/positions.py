"""Sets out a written position, for a lone player or among rivals."""

from dataclasses import replace
from pathlib import Path

from game.content.document import Document
from game.content.inwo import card_placer
from game.content.inwo import options as game_options
from game.content.inwo.scenario_schema import Position, RivalsPosition, Start
from game.rules.core.chance import Chance
from game.rules.core.engine import Step, push
from game.rules.inwo import zones
from game.rules.inwo.cards import Pack
from game.rules.inwo.options import Options
from game.rules.inwo.rivals import setup as rivals_setup
from game.rules.inwo.rivals import shared_turns, standard_turns
from game.rules.inwo.solitaire import beginning, setup
from game.rules.inwo.state import State
from game.rules.inwo.tidying import tidy

_FIRST_STEP: dict[Start, Step] = {
    "turn": Step("tokens"),
    "flip": Step("start"),
    "actions": Step("main"),
}


def set_out(document: Document, folder: Path) -> tuple[Position, State]:
    spec = document.require(Position)
    options, pack = game_options.resolve(document, ("options",), spec.options, folder)
    return spec, lay_table(document, spec, options, pack)


def lay_table(document: Document, spec: Position, options: Options, pack: Pack) -> State:
    named = card_placer.named_cards(document, spec, pack)
    seats = card_placer.illuminati(document, spec, pack)
    if seats[0] and options.illuminati not in ("", seats[0]):
        document.complain(("options", "illuminati"), "this is not the Illuminati under players")
    document.raise_problems()

    chance = Chance.seeded(spec.seed, spec.dice)
    groups, plots = setup.shuffled_decks(pack, options, chance.cards)
    drawn = spec.turn if spec.start == "actions" else spec.turn - 1
    left = max(options.deck_size - drawn, 0) * options.cards_a_turn
    filler: list[str] = []
    if spec.target_deck is None:
        filler += groups[:left]
    if spec.plot_deck is None:
        filler += plots[:left]
    options = replace(options, illuminati=seats[0])
    state = setup.bare_table(pack, options, chance, seats, [*named.values(), *filler])
    keys = list(setup.identify([*seats, *named.values()]))[len(seats) :]
    card_placer.CardPlacer(document, state, dict(zip(named, keys, strict=True))).deal(spec)
    document.raise_problems()

    state.turn.number = spec.turn - 1
    beginning.open_turn(state)
    if options.choices and spec.start == "actions":
        state.turn.pair = state.targets[:2]
    steps = beginning.steps(state)
    push(state, *steps[steps.index(_FIRST_STEP[spec.start]) :])
    tidy(state)
    return state


def set_out_rivals(document: Document, folder: Path) -> tuple[RivalsPosition, State]:
    spec = document.require(RivalsPosition)
    seated = spec.options.model_copy(update={"players": len(spec.players)})
    if spec.options.players not in (None, len(spec.players)):
        document.complain(("options", "players"), "this is not the number under players")
    options, pack = game_options.resolve_for_rivals(document, ("options",), seated, folder)
    return spec, lay_rivals_table(document, spec, options, pack)


def lay_rivals_table(
    document: Document, spec: RivalsPosition, options: Options, pack: Pack
) -> State:
    """A deck holds only the cards that the file lists for it."""
    named = card_placer.named_cards(document, spec, pack)
    seats = card_placer.illuminati(document, spec, pack)
    if spec.active > len(seats):
        document.complain(("active",), f"there are only {len(seats)} seats")
    for at in named:
        if str(at[-2]).endswith("_deck") and (at[0] == "players") != (options.decks == "own"):
            document.complain(at[:-1], f"with decks={options.decks} there is no such deck")
    document.raise_problems()

    names = setup.identify([*seats, *named.values()])
    state = rivals_setup.bare_table(pack, options, Chance.seeded(spec.seed, spec.dice), names)
    keys = list(names)
    for seat, root in enumerate(keys[: len(seats)]):
        zones.enthrone(state, root, seat)
        played = not state.shared_turns and seat < spec.active - 1
        state.players[seat].turns_done = spec.turn if played else spec.turn - 1
    key_at = dict(zip(named, keys[len(seats) :], strict=True))
    card_placer.CardPlacer(document, state, key_at).deal(spec)
    document.raise_problems()
    _resume(state, spec)
    tidy(state)
    return state


def _resume(state: State, spec: RivalsPosition) -> None:
    seat, seats = spec.active - 1, len(spec.players)
    state.turn.number = (spec.turn - 1) * (1 if state.shared_turns else seats)
    if spec.start == "turn":
        name = "shared_turn" if state.shared_turns else "standard_turn"
        push(state, Step(name, seat=seat, number=spec.turn))
    elif state.shared_turns:
        shared_turns.open_turn(state)
        push(state, *shared_turns.main_steps(state.turn.seat))
    else:
        standard_turns.open_turn(state, seat, spec.turn)
        steps = standard_turns.steps(seat)
        push(state, *steps[steps.index(Step("main")) :])
