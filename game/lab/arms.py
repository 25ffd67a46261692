"""The arms of an experiment: each is a set-up, and a bot for every seat."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from game.bots.roster import BOTS
from game.content import cast, difficulties, modes
from game.content.document import normal_key, normal_pairs
from game.content.modes import Setup
from game.content.text import listing, say
from game.errors import BadInputError, did_you_mean
from game.session.seating import STRENGTHS, USUAL_BOT

MOST_ARMS = 64
# Not an option of the rules: the first seat's bot.
_BOT = "bot"

Pairs = Mapping[str, str]


class Arm(NamedTuple):
    label: str
    setup: Setup
    seated: tuple[str, ...]


def known_bot(typed: str) -> str:
    """Such as "greedy", or with a character "schemer:purl"."""
    name, colon, character = typed.casefold().partition(":")
    name = name.strip()
    if name in cast.characters():
        raise BadInputError(say("lab.error.no_strength", name=name, usual=USUAL_BOT))
    if name not in BOTS:
        hint = did_you_mean(name, BOTS) or say("lab.error.use", names=", ".join(BOTS))
        raise BadInputError(say("lab.error.no_such_bot", name=name, hint=hint))
    if colon and name not in STRENGTHS:
        raise BadInputError(say("lab.error.no_character", name=name, names=listing(STRENGTHS)))
    return f"{name}:{cast.find(character).key}" if colon else name


def seat_bots(mode: str, pairs: Pairs, bots: Sequence[str]) -> Setup:
    """A list of bots sets the number of seats, unless that is given."""
    pairs = normal_pairs(pairs)
    if len(bots) in modes.SEATS.get(mode, ()):
        pairs.setdefault("players", str(len(bots)))
    setup = modes.set_up(mode, pairs)
    if len(bots) not in (1, setup.players):
        raise BadInputError(say("lab.error.seats", mode=mode, amount=setup.players))
    return setup


def plan(
    mode: str,
    common: Pairs,
    bots: Sequence[str],
    option_sets: Sequence[Pairs] = (),
    varied: Sequence[tuple[str, Sequence[str]]] = (),
) -> list[Arm]:
    """Each option set with each mix of the varied values. A key without values takes them all."""
    sets = [normal_pairs(each) for each in option_sets] or [{}]
    axes: dict[str, Sequence[str]] = {}
    for typed, values in varied:
        key = normal_key(typed)
        if key in axes or any(key in each for each in sets):
            raise BadInputError(say("lab.error.varied_twice", key=key))
        axes[key] = values or _every_value(mode, common, key)
    if (count := len(sets) * prod(map(len, axes.values()))) > MOST_ARMS:
        raise BadInputError(say("lab.error.too_many_arms", amount=count, most=MOST_ARMS))
    mixes = [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]
    return [_arm(mode, normal_pairs(common), each | mix, bots) for each in sets for mix in mixes]


def _every_value(mode: str, common: Pairs, key: str) -> Sequence[str]:
    if key == _BOT:
        return list(BOTS)
    if key == "difficulty":
        return difficulties.LEVELS
    if key == "illuminati" and (names := _illuminati(modes.set_up(mode, common))):
        return names
    raise BadInputError(say("lab.error.no_values", key=key))


def _illuminati(setup: Setup) -> list[str]:
    """Those that the first seat can be given."""
    match setup.mode:
        case "servants":
            return list(setup.pack.illuminati("player"))
        case "classic":
            return list(setup.pack.illuminati())
        case "solitaire":
            every = setup.pack.of_kind("illuminati")
            return [name for name in every if name in setup.options.listed] or list(every)
    return sorted(deck.illuminati for deck in setup.options.stock)


def _arm(mode: str, common: dict[str, str], own: dict[str, str], bots: Sequence[str]) -> Arm:
    pairs = common | own
    if mode == "inwo" and "illuminati" in pairs:  # there an Illuminati comes with its deck
        _, *rivals = pairs.get("lineup", "").split(",")
        pairs["lineup"] = ",".join((pairs.pop("illuminati"), *rivals))
    try:
        first = known_bot(pairs.pop(_BOT, bots[0]))
        setup = seat_bots(mode, pairs, bots)
    except BadInputError as error:
        if not own:
            raise
        place = " ".join(f"{key}={value}" for key, value in own.items())
        causes = (problem.removeprefix("--option: ") for problem in error.problems)
        raise BadInputError(
            *(say("lab.error.in_arm", arm=place, cause=cause) for cause in causes)
        ) from error
    others = (bots[seat % len(bots)] for seat in range(1, setup.players))
    label = ", ".join(_describe(setup, key, value) for key, value in own.items())
    return Arm(printable(label) or mode, setup, (first, *others))


def _describe(setup: Setup, key: str, value: str) -> str:
    if key == "lineup" and any(setup.options.lineup):
        return " + ".join(deck.name for deck in setup.options.lineup if deck)
    return value if key == "illuminati" and value else f"{key}={value}"


def printable(typed: str) -> str:
    """A file's name may hold what neither UTF-8 nor SVG can."""
    return "".join(each if each.isprintable() else "\N{REPLACEMENT CHARACTER}" for each in typed)
