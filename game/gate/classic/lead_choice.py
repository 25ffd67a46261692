"""How the lead of an attack compares with the others that could make it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.bots.classic.servants.appraisal import exposure
from game.gate.moves import WholeMove
from game.rules.classic.state import State


class LeadVerdict(NamedTuple):
    code: Literal["best", "fewer_sides", "spares_aid", "cheaper", "likelier"]
    # The likeliest attack, and of those the cheapest.
    other: WholeMove


def judge_lead(view: State, lead: str, by_lead: Mapping[str, WholeMove]) -> LeadVerdict:
    own = by_lead[lead]
    other = max([own, *by_lead.values()], key=lambda move: (move.odds, -move.money))
    if other is own:
        return LeadVerdict("best", other)
    takes_from_the_servants = view.solo and own.kind == "control"
    if takes_from_the_servants and (
        exposure(view, other.lead, own.target) > exposure(view, lead, own.target)
    ):
        return LeadVerdict("fewer_sides", other)
    if view.turn.actions > 1 and len(other.aids) > len(own.aids):
        return LeadVerdict("spares_aid", other)
    return LeadVerdict("likelier" if other.odds > own.odds else "cheaper", other)
