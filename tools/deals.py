"""What a seed, a deal code or a date deals, in words that do not depend on the state's classes."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from game.content import modes
from game.content.modes import Setup
from game.rules.core.engine import Game, GameState, Step
from game.session import deal_codes
from game.session.daily import daily_deal

_FIRST_TURNS = ("round", "new_turn", "standard_turn", "shared_turn")
_SEEDS = (0, 1, 5, 999_999, 2**64 - 1)
_DAYS = ("2026-12-25", "2027-01-01", "2028-02-29", "2040-07-04")
_LEVELS = ("easy", "normal", "hard")
_OPTIONS: dict[str, list[dict[str, str]]] = {
    "servants": [
        *({"preset": preset} for preset in ("second", "deluxe")),
        *({"difficulty": level} for level in _LEVELS),
        {"illuminati": "UFOs", "ufos_choose_goal": "true", "starting_groups": "8"},
    ],
    "solitaire": [
        *({"preset": preset} for preset in ("original", "inwo2")),
        *({"difficulty": level} for level in _LEVELS),
        {"stoppers": "true"},
        {"collection": "whole", "stoppers": "true", "rival_cards": "false", "copies": "1"},
    ],
    "classic": [
        *({"preset": preset} for preset in ("second", "deluxe", "quick")),
        {"players": "2", "illuminati": ",Network"},
        {"players": "8", "hidden_goals": "true", "crowd_income": "true"},
    ],
    "inwo": [
        *({"preset": preset} for preset in ("original", "inwo2", "quick", "party")),
        {"players": "2", "lineup": "UFOs", "stoppers": "false"},
        {"players": "6"},
        {"decks": "shared", "stoppers": "false"},
    ],
}


def _stop(state: GameState, _step: Step) -> None:
    state.steps.clear()


def dealt(setup: Setup, seed: int) -> dict[str, Any]:
    """Where every card lies as the first turn begins, if each seat takes its first choice."""
    mode = modes.MODES[setup.mode]
    rulebook = {**mode.rulebook, **dict.fromkeys(_FIRST_TURNS, _stop)}
    game = Game(rulebook, mode.deal(setup.pack, setup.options, seed))
    events = game.advance()
    while game.decision:
        events += game.apply(game.decision.choices[0])
    state = game.state
    if setup.mode in ("servants", "classic"):
        piles = {"deck": state.deck, "uncontrolled": state.pool}
    else:
        piles = {"uncontrolled": state.uncontrolled, "table": state.table, "spent": state.discards}
        for seat, player in enumerate(state.players):
            piles[f"hand {seat}"] = (*player.plots, *player.goals, *player.waiting)
            piles |= {f"{deck} {seat}": state.deck(deck, seat) for deck in ("plots", "groups")}
    return {
        "structures": [list(player.structure.nodes) for player in state.players],
        **{name: list(cards) for name, cards in piles.items()},
        "rolls for first": [
            each["rolls"] for each in events if each["event"] == "rolled_for_first"
        ],
        "dice": [state.chance.die() for _ in range(12)],
    }


def samples() -> Iterator[dict[str, Any]]:
    for mode, mixes in _OPTIONS.items():
        for options in mixes:
            setup = modes.set_up(mode, options)
            for seed in _SEEDS:
                code, deal = deal_codes.encode(setup, seed), dealt(setup, seed)
                yield {"mode": mode, "options": options, "seed": seed, "code": code, "deal": deal}
    for mode in ("servants", "solitaire"):
        for day in _DAYS:
            daily = daily_deal(mode, date.fromisoformat(day))
            yield {"mode": mode, "day": day, "deal": dealt(daily.setup, daily.seed)}
