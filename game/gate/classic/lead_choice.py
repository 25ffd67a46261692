"""How the lead of an attack compares with the others that could make it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.bots.classic.servants.appraisal import exposure
from game.gate.classic.branch_risk import branch_risk
from game.gate.moves import WholeMove
from game.rules.classic.state import Attack, State


class LeadVerdict(NamedTuple):
    code: Literal["best", "safer", "fewer_sides", "spares_aid", "cheaper", "likelier"]
    # The likeliest attack, and of those the cheapest.
    other: WholeMove


def _risk(view: State, move: WholeMove) -> float:
    return branch_risk(view, Attack("control", move.lead, move.target))


def judge_lead(view: State, lead: str, by_lead: Mapping[str, WholeMove]) -> LeadVerdict:
    own = by_lead[lead]
    other = max([own, *by_lead.values()], key=lambda move: (move.odds, -move.money))
    if other is own:
        return LeadVerdict("best", other)
    takes_from_the_servants = view.solo and own.kind == "control"
    if takes_from_the_servants and _risk(view, other) > _risk(view, own):
        return LeadVerdict("safer", other)
    if takes_from_the_servants and (
        exposure(view, other.lead, own.target) > exposure(view, lead, own.target)
    ):
        return LeadVerdict("fewer_sides", other)
    if view.turn.actions > 1 and len(other.aids) > len(own.aids):
        return LeadVerdict("spares_aid", other)
    return LeadVerdict("likelier" if other.odds > own.odds else "cheaper", other)
