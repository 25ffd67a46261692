"""Attacks on a table too large to plan them all: a lead for each target, and the odds at best.

A sketch commits nothing (C5.8). The question that it leads to has the whole moves for its target.
"""

from itertools import islice

from game.gate import moves
from game.gate.classic import bribes, stakes
from game.gate.moves import Planning, WholeMove
from game.gate.policy import Question
from game.rules.classic import declaring, modifiers
from game.rules.classic.cards import AttackKind
from game.rules.classic.state import Attack, State
from game.rules.core import sums
from game.rules.core.decisions import Choice

# With more Groups in play than this, planning every attack would keep a phone waiting.
_MOST_GROUPS_TO_PLAN = 30
_LEADS_COMPARED = 3


def is_crowded(question: Question[State]) -> bool:
    seat, view, decision = question
    is_aiming = decision.kind in ("turn", "target") and seat == view.turn.seat
    return is_aiming and not view.solo and len(list(view.groups_in_play())) > _MOST_GROUPS_TO_PLAN


def planning(question: Question[State]) -> Planning:
    _, view, decision = question
    sketcher, found = _Sketcher(view), list[WholeMove]()
    for kind in [view.attack.kind] if view.attack else declaring.kinds(view):
        able = [each.card for each in decision.offers("attack") if each.option == kind]
        leads = sorted(
            [view.attack.lead] if view.attack else able, key=sketcher.means, reverse=True
        )
        sketches = (sketcher.sketch(kind, target, leads) for target in view.groups_in_play())
        found += filter(None, sketches)
        yield None
    yield moves.ranked(found, view.active.structure.nodes)


class _Sketcher:
    def __init__(self, view: State) -> None:
        self._view = view
        self._lent = {
            card: view.card(card).transferable
            for card in view.active.structure.nodes
            if view.card(card).transferable and not declaring.participation_refusal(view, card)
        }

    def means(self, lead: str) -> int:
        """What a card adds by leading, beyond what it would give to another's attack."""
        view = self._view
        own_money = 0 if lead == view.active.illuminati else view.treasury(lead)
        return view.card(lead).power + own_money - self._lent.get(lead, 0)

    def sketch(self, kind: AttackKind, target: str, leads: list[str]) -> WholeMove | None:
        """None if it is hopeless, or not allowed. The leads come with the greatest means first."""
        view = self._view
        able = (lead for lead in leads if not declaring.refusal(view, kind, lead, target))
        rough = [Attack(kind, lead, target) for lead in islice(able, _LEADS_COMPARED)]
        if not rough:
            return None
        lead = max(rough, key=self._promise).lead
        odds = self._best_odds(declaring.draft(view, kind, lead, target))
        opening = () if view.attack else (Choice("attack", lead, option=kind),)
        choices = (*opening, Choice("target", target=target))
        return WholeMove(kind, lead, target, odds, odds, choices, is_sketch=True) if odds else None

    def _promise(self, attack: Attack) -> int:
        return self.means(attack.lead) + sums.needed(modifiers.alignment_terms(self._view, attack))

    def _best_odds(self, attack: Attack) -> float:
        view = self._view
        needed = stakes.needed(view, attack) + bribes.total(bribes.attackers_purses(view, attack))
        for card, amount in self._lent.items():
            if needed < sums.HIGHEST_SUCCESS and not declaring.aid_refusal(view, attack, card):
                needed += amount
        return sums.chance(needed)
