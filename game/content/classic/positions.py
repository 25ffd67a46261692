"""Sets out a written position of the Servants challenge, or of a game among rivals."""

from dataclasses import replace
from pathlib import Path

from game.content import pack_parts
from game.content.classic import options as game_options
from game.content.classic.card_placer import CardPlacer
from game.content.classic.scenario_schema import (
    RivalsScenarioFile,
    ScenarioFile,
    Start,
)
from game.content.document import Document
from game.content.names import Names
from game.rules.classic import triggers, turn
from game.rules.classic.rivals import setup as rivals_setup
from game.rules.classic.rivals import turns
from game.rules.classic.servants import retinue, setup
from game.rules.classic.servants.rulebook import ROUND
from game.rules.classic.state import State
from game.rules.core.chance import Chance
from game.rules.core.engine import Step, push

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
    if spec.turn > options.turn_limit:
        document.complain(("turn",), f"the game ends with turn {options.turn_limit}")
    chance = Chance.seeded(spec.seed, spec.dice)
    state = setup.bare_table(pack, replace(options, illuminati=illuminati), chance)
    placer = CardPlacer(document, state)
    placer.seat(0, seat)
    retinue.bring(state)
    if spec.turn == 1 and spec.start == "turn":
        triggers.at_the_start(state)
    placer.put(spec.uncontrolled, ("uncontrolled",), "group", "pool")
    placer.put(spec.destroyed, ("destroyed",), "group", "dead")
    placer.put(spec.pile, ("pile",), "group", "pile")
    placer.stack(spec.deck)

    state.turn.number = spec.turn - 1
    turn.begin(state)
    announcement = [Step("announce")] if spec.start == "actions" else []
    setup.begin_at(state, *announcement, *ROUND[ROUND.index(Step(_FIRST_STEP[spec.start])) :])
    return spec, state


def set_out_rivals(document: Document, folder: Path) -> tuple[RivalsScenarioFile, State]:
    """The first player listed is to move."""
    spec = document.require(RivalsScenarioFile)
    written = spec.options.model_copy(update={"players": len(spec.players)})
    options, pack = game_options.resolve_for_rivals(document, ("options",), written, folder)
    names = Names.of_cards("Illuminati", pack.cards, pack.illuminati())
    lineup = pack_parts.resolve_all(
        document, ("players",), [s.illuminati for s in spec.players], names
    )
    document.raise_problems()
    state = rivals_setup.bare_table(pack, options, Chance.seeded(spec.seed, spec.dice), lineup)
    placer, models = CardPlacer(document, state), Names("goal", rivals_setup.models(state))
    for number, (seat, player) in enumerate(zip(spec.players, state.players, strict=True)):
        placer.seat(number, seat)
        player.turns, player.destroyed, at = seat.turns, seat.kills, ("players", number, "goal")
        if seat.goal and not player.secret_goal:
            document.complain(at, f"{player.illuminati} has no secret goal to choose")
        elif seat.goal and (model := document.resolve(at, seat.goal, models)):
            player.goal = state.card(model).goal
    placer.put(spec.uncontrolled, ("uncontrolled",), "group", "pool")
    placer.put(spec.destroyed, ("destroyed",), "group", "dead")
    placer.put(spec.discards, ("discards",), "special", "discards")
    placer.stack(spec.deck)

    if spec.start == "turn":
        push(state, Step("new_turn", number=spec.round))
    else:
        turn.begin(state, 0, spec.round)
        first = turns.BODY.index(Step("income" if spec.start == "income" else "turn"))
        push(state, *turns.BODY[first:], *turns.closing(state))
    push(state, *rivals_setup.goal_steps(state))
    return spec, state
