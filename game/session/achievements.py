"""What earns each achievement. Their words are in data/text/records.yaml."""

from collections.abc import Callable

from game.content.ladder import SOLO_MODES
from game.resources import MODE_NAMES
from game.rules.classic.servants import ending
from game.rules.core import sums
from game.rules.inwo import goals
from game.session.feats import Feats
from game.storage.profile import Profile, Result

LESSONS, PUZZLES = 8, 12
_HARD_RANK = 8


def _one_short(feats: Feats) -> bool:
    match feats.mode:
        case "servants":
            return any(each.need - each.have == 1 for each in ending.standing(feats.end))
        case "solitaire":
            counts = (each.counts for each in goals.standing(feats.end, 0))
            return any(sum(max(c.need - c.have, 0) for c in each) == 1 for each in counts)
    return False


def _on_the_last_turn(feats: Feats) -> bool:
    return feats.mode in SOLO_MODES and feats.spare_turns == 0


def _stopped_a_claim(feats: Feats) -> bool:
    failed = (event for event in feats.events if event["event"] == "claim_failed")
    return any(event["seat"] not in feats.people for event in failed)


# Those that need no win come first.
IN_A_GAME: dict[str, Callable[[Feats], bool]] = {
    "long_shot": lambda f: f.long_shots > 0,
    "snake_eyes": lambda f: any(a.roll == 2 for a in f.attacks),
    "sure_thing": lambda f: any(
        not a.success and a.needed >= sums.HIGHEST_SUCCESS for a in f.attacks
    ),
    "hat_trick": lambda f: f.best_turn >= 3,
    "deniability": lambda f: any(n.depth >= 4 for s in f.structures for n in s.nodes.values()),
    "compass": lambda f: any(len(s.puppets(s.root)) == 4 for s in f.structures),
    "big_spender": lambda f: any(a.money >= 15 for a in f.attacks),
    "stonewall": lambda f: sum(a.suffered and not a.success for a in f.all_attacks) >= 3,
    "wrecker": lambda f: sum(a.success and a.kind != "control" for a in f.attacks) >= 3,
    "so_close": lambda f: not f.won and _one_short(f),
    "handshake": lambda f: bool(f.own_events("deal", reason="accepted")),
    "schemer": lambda f: len(f.own_events("played")) + len(f.own_events("special_used")) >= 8,
    "spoiler": _stopped_a_claim,
    "untouched": lambda f: f.won and not any(a.suffered and a.success for a in f.all_attacks),
    "comeback": lambda f: f.won and sum(a.suffered and a.success for a in f.all_attacks) >= 2,
    "photo_finish": lambda f: f.won and _on_the_last_turn(f),
    "hard_way": lambda f: f.won and (f.level == "hard" or (f.rank or 0) >= _HARD_RANK),
    "outwitted": lambda f: f.won and any(each.bot == "search" for each in f.session.occupants),
}


def _wins(profile: Profile) -> list[Result]:
    return [each for each in profile.results if each.won and not each.practice]


def _done(profile: Profile, sort: str) -> int:
    return sum(key.startswith(f"{sort}:") for key in profile.done)


# How far the player has come, and how far they must.
OVER_TIME: dict[str, tuple[Callable[[Profile], int], int]] = {
    "first_day": (lambda p: len(p.results), 1),
    "first_win": (lambda p: len(_wins(p)), 1),
    "graduate": (lambda p: _done(p, "lesson"), LESSONS),
    "puzzler": (lambda p: _done(p, "puzzle"), PUZZLES),
    "subscriber": (lambda p: len({each.date for each in p.results if each.daily}), 3),
    "turncoat": (lambda p: len({each.illuminati.removeprefix("The ") for each in _wins(p)}), 6),
    "portfolio": (lambda p: len({each.mode for each in _wins(p)}), len(MODE_NAMES)),
    "pension": (lambda p: len(p.results), 100),
}
ALL = (*OVER_TIME, *IN_A_GAME)


def in_game(feats: Feats) -> list[str]:
    return [name for name, is_earned in IN_A_GAME.items() if is_earned(feats)]


def over_time(profile: Profile) -> list[str]:
    return [name for name, (count, need) in OVER_TIME.items() if count(profile) >= need]
