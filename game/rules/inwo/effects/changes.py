"""Lasting changes to a Group whose player must say which change."""

from itertools import combinations

from game.rules.core.decisions import Reason
from game.rules.core.structure import EXITS
from game.rules.inwo import card_figures
from game.rules.inwo.effects.deed import Handler
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state_parts import Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import AND, Kind


def _reversible(survey: Survey, at: Viewpoint) -> list[str]:
    known = survey.state.pack.alignments
    return [name for name in survey.alignments(at.cards[0]) if known[name].opposite]


def _flips(survey: Survey, effect: Effect, at: Viewpoint) -> list[str]:
    names = _reversible(survey, at)
    sizes = range(1, len(names) + 1) if effect.optional else (1,)
    return [f"flip {AND.join(some)}" for size in sizes for some in combinations(names, size)]


def _realignments(survey: Survey, effect: Effect, at: Viewpoint) -> list[str]:
    held, known = survey.alignments(at.cards[0]), survey.state.pack.alignments
    if effect.amount < 0:
        return [f"remove {name}" for name in held]
    new = [f"add {name}" for name in known if name not in held and known[name].opposite not in held]
    if effect.further:
        return new
    flips = (f"flip {name}" for name in _reversible(survey, at))
    changes = [*new, *(f"remove {name}" for name in held), *flips]
    return ["leave", *changes] if effect.optional else changes


def _own_alignments(survey: Survey, _effect: Effect, at: Viewpoint) -> list[str]:
    groups = survey.state.players[at.seat].structure.groups
    return list(dict.fromkeys(name for card in groups for name in survey.alignments(card)))


def _missing_exits(survey: Survey, _effect: Effect, at: Viewpoint) -> list[str]:
    return [exit_ for exit_ in EXITS if exit_ not in card_figures.exits(survey, at.cards[0])]


def _all_arrows_refusal(survey: Survey, _effect: Effect, at: Viewpoint) -> Reason | None:
    some = 0 < len(card_figures.exits(survey, at.cards[0])) < len(EXITS)
    return None if some else Reason("nothing_to_pick")


HANDLERS: dict[Kind, Handler] = {
    "flip": Handler(options=_flips),
    "realign": Handler(options=_realignments),
    "name_alignment": Handler(options=_own_alignments),
    "add_arrow": Handler(options=_missing_exits),
    "all_arrows": Handler(refusal=_all_arrows_refusal),
}
