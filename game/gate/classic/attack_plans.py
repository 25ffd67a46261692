"""For each target, the classic attack with the best lead, the aid worth adding and a bribe."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.gate import moves
from game.gate.classic import bribes, stakes
from game.gate.moves import Spend, WholeMove
from game.gate.policy import Question
from game.rules.classic import declaring, modifiers
from game.rules.classic.cards import AttackKind
from game.rules.classic.rivals import contest
from game.rules.classic.state import Attack, State
from game.rules.core import sums
from game.rules.core.decisions import Choice

# An aider cannot lead the turn's next attack (C5.5), which is worth 1 MB for so much of its Power.
_POWER_PER_MB = 3


class _Plan(NamedTuple):
    attack: Attack
    spend: tuple[Spend, ...]
    needed: int
    at_best: int

    @property
    def merit(self) -> tuple[float, int, int]:
        money = sum([each.amount for each in self.spend])
        return sums.chance(self.needed), -money, -len(self.attack.aid)


class AttackPlanner:
    def __init__(self, question: Question[State]) -> None:
        self._seat, self._view, self._decision = question
        view = self._view
        self._structure = view.active.structure
        self._lent = {
            card: view.card(card).transferable
            for card in self._structure.nodes
            if view.card(card).transferable and not declaring.participation_refusal(view, card)
        }

    def whole_moves(self, only_lead: str) -> list[WholeMove]:
        found = []
        for kind, target, leads in self._aims(only_lead):
            plans = (
                self._plan(kind, lead, target) for lead in self._shortlist(kind, target, leads)
            )
            if hopeful := [plan for plan in plans if plan]:
                at_best = max(plan.at_best for plan in hopeful)
                found.append(self._move(max(hopeful, key=lambda plan: plan.merit), at_best))
        return moves.ranked(found, self._structure.nodes)

    def _aims(self, only_lead: str) -> Iterator[tuple[AttackKind, str, list[str]]]:
        """Each kind of attack on each target that is still open, with those who could lead it."""
        view, begun = self._view, self._view.attack
        offers = self._decision.offers("attack")
        for kind in declaring.kinds(view):
            leads = [each.card for each in offers if each.option == kind]
            if begun and begun.kind == kind:
                leads = [begun.lead]
            leads = [lead for lead in leads if only_lead in ("", lead)]
            targets = [begun.target] if begun and begun.target else view.groups_in_play()
            for target in targets if leads else ():
                yield kind, target, leads

    def _shortlist(self, kind: AttackKind, target: str, leads: Sequence[str]) -> list[str]:
        """By rough sums: the strongest alone, with all aid, and with its own money too."""
        view, alone = self._view, dict[str, int]()
        for lead in leads:
            if not declaring.target_refusal(view, kind, lead, target):
                likeness = modifiers.alignment_terms(view, Attack(kind, lead, target))
                alone[lead] = view.card(lead).power + sums.needed(likeness)
        if len(alone) < 2:
            return list(alone)
        aided = {lead: total - self._lent.get(lead, 0) for lead, total in alone.items()}
        funded = {
            lead: total + (0 if lead == self._structure.root else view.treasury(lead))
            for lead, total in aided.items()
        }
        best = (max(totals, key=totals.__getitem__) for totals in (alone, aided, funded))
        return list(dict.fromkeys(best))

    def _plan(self, kind: AttackKind, lead: str, target: str) -> _Plan | None:
        view, cards = self._view, (lead, self._structure.root)
        attack = declaring.draft(view, kind, lead, target)
        bare = stakes.needed(view, attack)
        everything = bribes.purses_of(view, cards, all_in=True)
        wealth = sum([each.amount for each in everything])
        if not sums.chance(bare + sum(self._lent.values()) + wealth):
            return None
        able = {c: n for c, n in self._lent.items() if not declaring.aid_refusal(view, attack, c)}
        at_best = bare + sum(able.values()) + wealth
        if not sums.chance(at_best):
            return None
        purses = bribes.purses_of(view, cards, all_in=False)
        budget = sum([each.amount for each in purses])
        aid = self._aid_worth_adding(sums.HIGHEST_SUCCESS - bare, able, budget)
        aided = bare + sum([able[card] for card in aid])
        short = aided + budget < sums.HIGHEST_SUCCESS
        if short and (not sums.chance(aided + budget) or stakes.would_win(view, attack)):
            purses = everything
        spend = bribes.to_close(sums.HIGHEST_SUCCESS - aided, purses)
        needed = aided + sum([each.amount for each in spend])
        return _Plan(attack._replace(aid=tuple(aid)), spend, needed, at_best)

    def _aid_worth_adding(self, gap: int, able: dict[str, int], budget: int) -> list[str]:
        """Aid comes before money, unless a little money would keep a strong Group free to lead."""
        aid = moves.fewest_for(gap, able)
        if aid and self._view.turn.actions > 1:
            rest = gap - sum([able[card] for card in aid[:-1]])
            if rest <= min(budget, self._view.card(aid[-1]).power // _POWER_PER_MB):
                aid.pop()
        return aid

    def _move(self, plan: _Plan, at_best: int) -> WholeMove:
        view, attack, begun = self._view, plan.attack, self._view.attack
        choices = [] if begun else [Choice("attack", attack.lead, option=attack.kind)]
        if not (begun and begun.target):
            choices.append(Choice("target", target=attack.target))
        aiding = begun.aid if begun else ()
        choices += [Choice("withdraw", card) for card in aiding if card not in attack.aid]
        choices += [Choice("aid", card) for card in attack.aid if card not in aiding]
        if not view.solo:
            choices.append(contest.DECLARE)
        paid = bribes.paying(view, self._seat, (attack.lead, self._structure.root), plan.spend)
        return WholeMove(
            attack.kind,
            attack.lead,
            attack.target,
            sums.chance(plan.needed),
            sums.chance(at_best),
            (*choices, *paid),
            aids=attack.aid,
            spend=plan.spend,
            plays=(attack.special,) if attack.special and view.solo else (),
        )


def whole_moves(question: Question[State], lead: str) -> list[WholeMove]:
    attack = question.view.attack
    match question.decision.kind:
        case "spending" | "defence":
            return bribes.bids(question)
        case "attack" if attack and attack.payments:
            return bribes.bids(question)
        case "turn" | "target" | "attack":
            return AttackPlanner(question).whole_moves(lead)
    return []
