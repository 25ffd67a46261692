"""How much an attack matters, and what is remarkable about the way that it ended."""

from typing import Literal, NamedTuple

from game.presentation.attack_sheet import Sheet
from game.rules.core import sums

Moment = Literal[
    "winning",
    "win_stopped",
    "long_shot",
    "branch",
    "destroyed",
    "just_enough",
    "success",
    "win_denied",
    "fumble",
    "narrow_miss",
    "hopeless",
    "failure",
]

_LONG_SHOT = sums.chance(5)
_BIG_BRANCH = 3
_SECONDS: dict[Moment, float] = {
    "winning": 2.4,
    "win_stopped": 2.4,
    "win_denied": 2.4,
    "long_shot": 2.2,
    "branch": 1.9,
    "fumble": 1.8,
    "narrow_miss": 1.7,
    "destroyed": 1.4,
    "just_enough": 1.4,
    "success": 1.1,
    "failure": 1.1,
    "hopeless": 1,
}
_UNREMARKABLE = ("success", "failure", "hopeless")


class Prize(NamedTuple):
    """What success would settle."""

    # The target and its puppets.
    groups: int = 1
    # Whether anybody holds the target.
    held: bool = False
    wins: bool = False
    stops_a_win: bool = False
    # For how many turns a goal would have to be held, if at all.
    turns_to_hold: int = 0


class Pace(NamedTuple):
    # The share of the usual pauses that is kept.
    pauses: float
    dice_speed: float


BRIEF = Pace(0.55, 2.4)
USUAL = Pace(1, 1.15)
GRAND = Pace(1.3, 0.65)


def pace_of(sheet: Sheet, prize: Prize, *, by_bot: bool, solo: bool = False) -> Pace:
    chance = sheet.chance
    if not chance:
        return BRIEF
    if prize.wins or prize.stops_a_win or prize.groups >= _BIG_BRANCH:
        return GRAND
    # To a lone player, a loss that is all but certain is still a drama.
    foregone = sheet.needed >= sums.HIGHEST_SUCCESS and not (solo and sheet.hostile)
    return BRIEF if foregone or (by_bot and not prize.held) else USUAL


def moment_of(sheet: Sheet, prize: Prize, *, success: bool) -> Moment:
    return _of_success(sheet, prize) if success else _of_failure(sheet, prize)


def _of_success(sheet: Sheet, prize: Prize) -> Moment:
    # The stakes of a Disaster are those of its worst outcome.
    in_full = not sheet.margin or sheet.destroys(sheet.roll)
    if prize.wins and in_full:
        return "winning"
    if prize.stops_a_win and in_full:
        return "win_stopped"
    if sheet.chance <= _LONG_SHOT:
        return "long_shot"
    if sheet.kind in ("destroy", "assassination") or sheet.destroys(sheet.roll):
        return "destroyed"
    if prize.groups > 1 and sheet.kind != "disaster":
        return "branch"
    return "just_enough" if sheet.roll == sheet.highest else "success"


def _of_failure(sheet: Sheet, prize: Prize) -> Moment:
    if not sheet.chance:
        return "hopeless"
    if prize.wins:
        return "win_denied"
    if sheet.roll > sums.HIGHEST_SUCCESS:
        return "fumble"
    return "narrow_miss" if sheet.roll == sheet.needed + 1 else "failure"


def seconds_for(moment: Moment, pace: Pace) -> float:
    """A surprise is given time even in an attack that promised none."""
    share = pace.pauses if moment in _UNREMARKABLE else max(pace.pauses, 0.8)
    return _SECONDS[moment] * share
