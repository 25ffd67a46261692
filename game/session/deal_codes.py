"""A short code for a deal: its mode, its options and its seed, as one number in base 32."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from game.content import modes
from game.content.modes import Setup
from game.errors import BadInputError
from game.rules.core.chance import MAX_SEED
from game.session import code_digits, daily
from game.session.session import EASY_TO_TYPE

_MOST_MODES = 8

_FLAG = (False, True)
_CLASSIC = (
    *("", "The Bavarian Illuminati", "The Bermuda Triangle", "The Discordian Society"),
    *("The Gnomes of Zurich", "The Network", "The UFOs", "The Servants of Cthulhu"),
    "The Society of Assassins",
)
_INWO = (
    *("", "Adepts of Hermes", "Bavarian Illuminati", "Bermuda Triangle", "Discordian Society"),
    *("Gnomes of Zurich", "The Network", "Servants of Cthulhu", "Shangri-La", "UFOs"),
)
_SETS = {"sets": ("", "assassins", "subgenius", "assassins,subgenius")}
# An option named "later X" holds the values of X that came after its place was fixed.
_LATER = "later "
_LATER_INWO = ("", "Society of Assassins", "Church of the SubGenius")
_SWITCHES = dict.fromkeys(
    (
        *("goal_discounts", "weak_stoppers", "five_steps", "any_time"),
        *("simple_secrecy", "simple_immunity", "stoppers"),
    ),
    _FLAG,
)


def _range(usual: int, least: int, most: int) -> tuple[int, ...]:
    return usual, *(number for number in range(least, most + 1) if number != usual)


_EDITION = {"pack": ("second", "deluxe"), "illuminati_counts": _FLAG}
_CLASSIC_TURN = {
    "actions_per_turn": _range(2, 1, 4),
    "free_transfers": _range(2, 0, 4),
    "draw_change": _range(0, -1, 3),
    "pass_reward": _range(5, 0, 20),
}
# The values of each option, the usual one first, which costs no digits at a code's end. People
# keep codes, so nothing here may change: a new mode or option goes last.
OPTIONS: dict[str, dict[str, Sequence[Any]]] = {
    "servants": {
        "head_start": range(7),
        "targeting": ("die", "best"),
        "servants_bonus": range(31),
        "illuminati": _CLASSIC,
        **_EDITION,
        "ufos_choose_goal": _FLAG,
        "starting_groups": _range(4, 0, 12),
        "turn_limit": _range(8, 1, 20),
        "pile_limit": _range(8, 1, 16),
        "goal_change": _range(0, -5, 10),
        **_CLASSIC_TURN,
        "rank": range(11),
        "lone_powers": _FLAG,
        "rival_cards": (True, False),
        "success_costs_turn": _FLAG,
        "cult_moves": range(1, 5),
        "cult_zeal": range(7),
        "special_goal_percent": _range(100, 50, 200),
        # One of the daily deal's first season, which never changes.
        "twists": ("", *(twist.name for twist in daily.seasons()["servants"][0].twists)),
        "skim_percent": range(76),
        "bribe_ceiling": range(11),
        "defence_floor": range(8),
    },
    "solitaire": {
        "deck_size": _range(15, 5, 30),
        "illuminati": _INWO,
        "basic_goal": _range(10, 5, 15),
        "collection": ("starter", "whole"),
        "copies": _range(3, 1, 4),
        "rival_cards": (True, False),
        **_SWITCHES,
        "rank": range(11),
        **dict.fromkeys(("choices", "lone_powers", "useful_plots", "suspicion"), _FLAG),
        **dict.fromkeys(("strikes", "trading"), (True, False)),
        "target_bonus": range(11),
        "hand_size": _range(3, 1, 5),
        **dict.fromkeys(("preview", "solidarity", "connections", "leaks", "tokens_lapse"), _FLAG),
        **_SETS,
        "later illuminati": _LATER_INWO,
        "weekend": _FLAG,
    },
    "classic": {
        "players": _range(4, 2, 8),
        **_EDITION,
        "refill": _range(3, 0, 8),
        "goal_change": _range(0, -5, 10),
        "round_limit": _range(40, 1, 200),
        **dict.fromkeys(("marathon", "hidden_goals", "crowd_income", "hidden_money"), _FLAG),
        "starting_groups": _range(4, 0, 12),
        **dict.fromkeys((f"seat {seat}" for seat in range(8)), _CLASSIC),
        **_CLASSIC_TURN,
        "grace_turns": _range(3, 1, 10),
        "special_goal_percent": _range(100, 50, 200),
    },
    "inwo": {
        "players": _range(4, 2, 6),
        "basic_goal": _range(11, 5, 15),
        **_SWITCHES,
        "decks": ("own", "shared"),
        "turns": ("standard", "shared"),
        **dict.fromkeys(("more_action", "shorter_plots"), _FLAG),
        "round_limit": _range(40, 1, 200),
        "time_limit": range(3601),
        **dict.fromkeys((f"seat {seat}" for seat in range(6)), _INWO),
        "deck_edition": (1, 2),
        "hold_to_win": _FLAG,
        **_SETS,
        **dict.fromkeys((f"later seat {seat}" for seat in range(6)), _LATER_INWO),
        "weekend": _FLAG,
    },
}


def _value(options: Any, name: str) -> Any:
    if name in ("twists", "sets"):
        return ",".join(getattr(options, name))
    if not name.startswith("seat "):
        return getattr(options, name)
    entry = (*options.lineup, *[None] * 8)[int(name.removeprefix("seat "))]
    return getattr(entry, "illuminati", entry) or ""


def _fields(setup: Setup, seed: int) -> Iterator[tuple[int, int]]:
    """Each with the number of values that it can have, the least significant first."""
    yield list(OPTIONS).index(setup.mode), _MOST_MODES
    yield seed >= EASY_TO_TYPE, 2
    yield seed, MAX_SEED + 1 if seed >= EASY_TO_TYPE else EASY_TO_TYPE
    places = OPTIONS[setup.mode]
    for name, values in places.items():
        option = name.removeprefix(_LATER)
        value = _value(setup.options, option)
        has_other_place = _LATER + option in places and value not in values
        yield 0 if has_other_place else values.index(value), len(values)


def encode(setup: Setup, seed: int) -> str:
    """Empty if the deal needs files of the player's own, such as a pack or a deck."""
    try:
        code = code_digits.spell(list(_fields(setup, seed)))
    except ValueError:
        return ""
    try:
        return code if _essence(decode(code)[0]) == _essence(setup) else ""
    except BadInputError:
        return ""


def _essence(setup: Setup) -> Any:
    """Seats at the end of a lineup that leave their side to chance may be listed or not."""
    lineup = list(setup.options.lineup)
    while lineup and not lineup[-1]:
        lineup.pop()
    return replace(setup.options, lineup=tuple(lineup))


def decode(typed: str) -> tuple[Setup, int]:
    reader = code_digits.Reader(typed, "deal code")
    take = reader.take
    mode = (*OPTIONS, *[""] * _MOST_MODES)[take(_MOST_MODES)]
    seed = take(MAX_SEED + 1 if take(2) else EASY_TO_TYPE)
    given = {name: values[take(len(values))] for name, values in OPTIONS.get(mode, {}).items()}
    if reader.has_more or not mode:
        raise BadInputError("this deal code comes from a newer version of the game")
    return modes.set_up(mode, _pairs(mode, given)), seed


def _pairs(mode: str, given: dict[str, Any]) -> dict[str, str]:
    for name in [name for name in given if name.startswith(_LATER)]:
        if value := given.pop(name):
            given[name.removeprefix(_LATER)] = value
    seats = [given.pop(name) for name in list(given) if name.startswith("seat ")]
    given["lineup" if mode == "inwo" else "illuminati"] = (
        ",".join(seats).rstrip(",") if seats else given.get("illuminati", "")
    )
    return {name: str(value) for name, value in given.items() if value != ""}
