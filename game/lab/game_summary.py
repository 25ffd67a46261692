"""What is written down about one game."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from game.content.modes import SEATS, Setup
from game.lab import rivalry
from game.lab.arms import Arm
from game.lab.bot_game import BotGame
from game.lab.endings import endings
from game.lab.rivalry import Rivalry
from game.lab.waiting import WaitCounter
from game.rules.core.events import Event, is_hostile

EARLY_ROUNDS = 2


class GameSummary(NamedTuple):
    # For each seat, the deck that it brought, or else its Illuminati.
    sides: tuple[str, ...]
    winners: tuple[int, ...]
    # One for each winner; the first stands for the game.
    endings: tuple[str, ...]
    unfinished: bool
    rounds: int
    decisions: int
    # Of the first seat: its Groups after the early rounds, and the attacks on it that succeeded.
    early_groups: int
    early_blows: int
    # The share of rounds in which a cultist announced a move.
    threatened: float
    first_claim: int | None
    failed_claims: int
    # Of all seats. None if no seat acted twice.
    wait: float | None
    handed_over_wait: float | None
    longest_wait: int | None
    rivalry: Rivalry | None = None

    @property
    def ending(self) -> str:
        return self.endings[0]

    @property
    def won(self) -> bool:
        return 0 in self.winners


def of_seed(arms: Sequence[Arm], seed: int) -> list[GameSummary]:
    return [of_game(arm, seed) for arm in arms]


def of_game(arm: Arm, seed: int) -> GameSummary:
    setup, game = arm.setup, BotGame.dealt(arm.setup, arm.seated, seed)
    state, waits = game.state, WaitCounter()
    decisions, sides, early_groups = 0, None, None
    for decision, choice in game.moves():
        decisions += 1
        waits.note(decision, choice)
        if sides is None and state.turn.number:  # all are chosen, and none has been replaced yet
            sides = _sides(setup, state)
        if early_groups is None and _round(setup, state) > EARLY_ROUNDS:
            early_groups = _groups(state)
    dated = list(_with_rounds(game.events))
    claims = (when for when, each in dated if each["event"] == "win_claimed" and each["seat"] == 0)
    threats = {when for when, each in dated if each["event"] == "move_announced"}
    return GameSummary(
        sides=sides or _sides(setup, state),
        winners=game.winners,
        endings=endings(setup.mode, state),
        unfinished=game.unfinished,
        rounds=_round(setup, state),
        decisions=decisions,
        early_groups=_groups(state) if early_groups is None else early_groups,
        early_blows=sum(when <= EARLY_ROUNDS and _is_blow(each) for when, each in dated),
        threatened=len(threats) / max(_round(setup, state), 1),
        first_claim=next(claims, None),
        failed_claims=sum(each["event"] == "claim_failed" for each in game.events),
        wait=_mean(waits.lengths),
        handed_over_wait=_mean(waits.handed_over),
        longest_wait=max(waits.lengths, default=None),
        rivalry=rivalry.of_game(game) if setup.mode in SEATS else None,
    )


def _round(setup: Setup, state: Any) -> int:
    return int(state.turn.round if setup.mode in SEATS else state.turn.number)


def _with_rounds(events: Iterable[Event]) -> Iterable[tuple[int, Event]]:
    now = 0
    for event in events:
        if event["event"] == "turn_started":
            now = event.get("round", event["turn"])
        yield now, event


def _sides(setup: Setup, state: Any) -> tuple[str, ...]:
    brought = dict(enumerate(setup.options.lineup)) if setup.mode == "inwo" else {}
    return tuple(
        (brought.get(seat) or state.card(player.illuminati)).name
        for seat, player in enumerate(state.players)
    )


def _groups(state: Any) -> int:
    first = state.players[0]
    return len(first.structure.groups) + len(first.aside)


def _is_blow(event: Event) -> bool:
    """A success of a solo game's own opponent."""
    return event["event"] == "attack_resolved" and is_hostile(event) and event["success"]


def _mean(values: Sequence[int]) -> float | None:
    return fmean(values) if values else None
