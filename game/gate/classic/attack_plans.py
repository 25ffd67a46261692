"""For each target, the classic attack with the best lead, the aid worth adding and a bribe."""

from collections.abc import Iterator, Sequence

from game.gate import defence, moves
from game.gate.classic import bribes, stakes
from game.gate.classic.counsel import counsel_for
from game.gate.moves import Planning, WholeMove
from game.gate.policy import Question
from game.rules.classic import declaring, rolling
from game.rules.classic.cards import AttackKind
from game.rules.classic.effects_in_force import amount_of
from game.rules.classic.rivals import contest
from game.rules.classic.state import Attack, State
from game.rules.core import sums
from game.rules.core.decisions import CANCEL, Choice

_GOOD_ENOUGH = sums.chance(9)


class AttackPlanner:
    """Serves one question: the turn, or an attack that can still be changed."""

    def __init__(self, question: Question[State], *, advises: bool = True) -> None:
        """Without advice an attack has the first lead that can make it, and no aid."""
        self._advises = advises
        self._seat, self._view, self._decision = question
        view = self._view
        self._structure, self._counsel = view.active.structure, counsel_for(view, self._seat)
        self._lent = {
            card: view.card(card).transferable
            for card in self._structure.nodes
            if view.card(card).transferable and not declaring.participation_refusal(view, card)
        }

    def planning(self, only_lead: str) -> Planning:
        hopeful = []
        for kind, target, lead in self._aims(only_lead):
            if (move := self.move(kind, target, lead)) and move.best_odds:
                hopeful.append(move)
                yield None
        yield moves.ranked(hopeful, self._structure.nodes)

    def leads(self, kind: AttackKind, target: str) -> list[str]:
        cards = self._structure.nodes
        return [card for card in cards if not declaring.refusal(self._view, kind, card, target)]

    def move(self, kind: AttackKind, target: str, only_lead: str = "") -> WholeMove | None:
        """Even a hopeless attack, if the rules allow it."""
        leads = [lead for lead in self.leads(kind, target) if only_lead in ("", lead)]
        if not leads:
            return None
        shortlist = self._shortlist(kind, target, leads)
        drafts = [declaring.draft(self._view, kind, lead, target) for lead in shortlist]
        best_odds = {draft: self._best_odds(draft) for draft in drafts}
        utmost = max(drafts, key=best_odds.__getitem__)
        if not best_odds[utmost]:
            return self._whole(utmost, 0)
        if not self._advises:
            return self._whole(drafts[0], best_odds[utmost])
        backed = (self._counsel.aided(draft) for draft in drafts if best_odds[draft])
        worth, attack = max(backed, key=lambda each: each[0])
        move = self._whole(attack, best_odds[utmost])
        if worth > 0 and move.odds:
            return self._sparing(attack, move)
        # A bot would leave this target alone. Whoever wants it needs all the help there is.
        gap = sums.HIGHEST_SUCCESS - stakes.needed(self._view, utmost)
        aid = moves.fewest_for(gap, self._helpers(utmost))
        attack = utmost._replace(aid=tuple(aid))
        return self._sparing(attack, self._whole(attack, best_odds[utmost]))

    def _sparing(self, attack: Attack, move: WholeMove) -> WholeMove:
        """Among rivals an aider is kept for the next action, if money will do instead (C5.5)."""
        if self._view.solo or not uses_last_attacker(self._view, attack):
            return move
        ways = []
        for spared in attack.aid:
            lighter = attack._replace(aid=tuple(card for card in attack.aid if card != spared))
            if not uses_last_attacker(self._view, lighter):
                ways.append(self._whole(lighter, move.best_odds))
        as_good = (way for way in ways if way.odds >= min(move.odds, _GOOD_ENOUGH))
        return max(as_good, key=moves.merit, default=move)

    def likeliest_move(self, target: str, only_lead: str = "") -> WholeMove | None:
        """A takeover, unless only another kind stands a chance, or a far better one on a rival."""
        planned = (self.move(kind, target, only_lead) for kind in declaring.kinds(self._view))
        # A Special is never spent unless the player asks for that attack.
        plain = (move for move in planned if move and not move.plays)
        hopeless = None
        for move in plain:
            if move.best_odds:
                is_loose = target in self._view.pool
                return move if is_loose else moves.usual_or_far_better(move, plain)
            hopeless = hopeless or move
        return hopeless

    def _aims(self, only_lead: str) -> Iterator[tuple[AttackKind, str, str]]:
        view, begun = self._view, self._view.attack
        if begun and only_lead not in ("", begun.lead):
            return
        for kind in [begun.kind] if begun else declaring.kinds(view):
            for target in [begun.target] if begun and begun.target else view.groups_in_play():
                yield kind, target, begun.lead if begun else only_lead

    def _shortlist(self, kind: AttackKind, target: str, leads: Sequence[str]) -> list[str]:
        """The strongest alone, with all aid, and with its own money too."""
        view = self._view
        if view.solo:  # there are few enough targets to try every lead
            return list(leads)
        alone = {lead: stakes.needed(view, Attack(kind, lead, target)) for lead in leads}
        aided = {lead: total - self._lent.get(lead, 0) for lead, total in alone.items()}
        funded = {
            lead: total + (0 if lead == self._structure.root else view.treasury(lead))
            for lead, total in aided.items()
        }
        best = (max(totals, key=totals.__getitem__) for totals in (alone, aided, funded))
        return list(dict.fromkeys(best))

    def _helpers(self, attack: Attack) -> dict[str, int]:
        lent = self._lent.items()
        return {card: n for card, n in lent if not declaring.aid_refusal(self._view, attack, card)}

    def _best_odds(self, attack: Attack) -> float:
        helpers = self._helpers(attack)
        # Under a ceiling, aid leaves less room for money.
        purses = bribes.attackers_purses(self._view, attack._replace(aid=tuple(helpers)))
        added = sum(helpers.values()) + bribes.total(purses)
        return sums.chance(stakes.needed(self._view, attack) + added)

    def _opening(self, attack: Attack) -> Iterator[Choice]:
        """From wherever the player is, which may be another attack that is not yet committed."""
        begun = self._view.attack
        same_lead = begun and (begun.kind, begun.lead) == (attack.kind, attack.lead)
        if begun and not (same_lead and begun.target in ("", attack.target)):
            yield CANCEL
            begun = None
        if not begun:
            yield Choice("attack", attack.lead, option=attack.kind)
        if not (begun and begun.target):
            yield Choice("target", target=attack.target)
        aiding = begun.aid if begun else ()
        yield from (Choice("withdraw", card) for card in aiding if card not in attack.aid)
        yield from (Choice("aid", card) for card in attack.aid if card not in aiding)

    def _whole(self, attack: Attack, best_odds: float) -> WholeMove:
        view, purses = self._view, bribes.attackers_purses(self._view, attack)
        payments = bribes.for_attacker(view, attack, self._counsel) if best_odds else []
        declaration = [] if view.solo else [contest.DECLARE]
        closing = bribes.closing(view, self._seat, purses, payments)
        needed = stakes.needed(view, rolling.with_payments(attack, payments))
        return WholeMove(
            attack.kind,
            attack.lead,
            attack.target,
            sums.chance(needed),
            best_odds,
            (*self._opening(attack), *declaration, *payments, *closing),
            aids=attack.aid,
            spend=bribes.spend_of(payments),
            plays=(attack.special,) if attack.special and view.solo else (),
            defence=defence.with_money(view, attack, needed),
        )


def uses_last_attacker(view: State, attack: Attack) -> bool:
    """Whether an action would be left over, and no card to lead an attack with it."""
    brings_one = attack.kind == "control" and view.card(attack.target).power
    if view.turn.actions < 2 or brings_one:
        return False
    busy = (attack.lead, *attack.aid)
    return not any(
        view.card(card).power
        and view.turn.attacked.count(card) + (card in busy) <= amount_of(view, card, "extra_attack")
        for card in view.active.structure.nodes
    )


def setting_up(move: WholeMove) -> list[Choice]:
    """The part of an attack that commits nothing (C5.8)."""
    return [each for each in move.choices if each.verb not in ("declare", "pay", "pass", "roll")]


def planning(question: Question[State], lead: str) -> Planning:
    attack = question.view.attack
    match question.decision.kind:
        case "spending" | "defence":
            yield bribes.bids(question)
        case _ if question.seat != question.view.turn.seat:  # who may at most break in
            yield []
        case "attack" if attack and attack.payments:
            yield bribes.bids(question)
        case "turn" | "target" | "attack":
            yield from AttackPlanner(question).planning(lead)
        case _:
            yield []
