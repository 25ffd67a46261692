"""Takes whatever looks best right now, by the appraisal of one step."""

from collections import Counter
from collections.abc import Callable, Sequence

from game.bots.bot import PlanningBot
from game.bots.rivals import attacking, bidding, dealing
from game.bots.rivals.appraisal import GROUP, Appraiser
from game.bots.rivals.attacking import plays
from game.rules.classic import costs
from game.rules.classic.rivals import deals, ending
from game.rules.classic.state import State
from game.rules.classic.turn import END_TURN, PASS
from game.rules.core import sums
from game.rules.core.branches import arrow_of, placement
from game.rules.core.decisions import Choice, Decision
from game.rules.core.structure import SIDES

_TURNS_BETWEEN_OFFERS = 2
_DANGEROUS = 0.5


class GreedyBot(PlanningBot[State]):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._next_offer = 0
        self._asked: set[dealing.Request] = set()

    def _make_plan(self, view: State, decision: Decision, /) -> Sequence[Choice]:
        seat = decision.choices[0].seat
        mind = Appraiser(view, decision.seats[0] if seat is None else seat)
        if cash := plays(view, decision, "gain_money"):
            return cash[:1]
        if decision.kind == "goal":
            return [self._whim.pick(decision.choices)]
        if decision.kind == "turn":
            if ending.has_won(view, mind.seat):
                return [END_TURN]
            return _act(mind, decision) or self._haggle(mind, decision) or _wind_up(mind, decision)
        tactic = _TACTICS.get(decision.kind)
        return tactic(mind, decision) if tactic else []

    def _haggle(self, mind: Appraiser, decision: Decision) -> list[Choice]:
        """Offers are spaced out, and nobody is asked twice for the same thing."""
        if mind.player.turns < self._next_offer or not mind.view.turn.actions_open:
            return []
        deal = dealing.proposal(mind, self._asked)
        if deal is None:
            return []
        self._next_offer = mind.player.turns + _TURNS_BETWEEN_OFFERS
        self._asked.add((deal.partner, deal.takes))
        partner = mind.view.players[deal.partner].illuminati
        opening = [offer for offer in decision.offers("propose") if offer.target == partner]
        return [*opening, *deals.choices_for(deal), deals.OFFER] if opening else []


def _act(mind: Appraiser, decision: Decision) -> list[Choice]:
    view = mind.view

    def worth(play: Choice) -> tuple[bool, float]:
        return mind.wins_with(play.target, mind.seat), mind.group(play.target, mind.seat)

    if bribes := plays(view, decision, "bribe"):
        return [max(bribes, key=worth)]
    if not view.turn.actions:
        return plays(view, decision, "extra_action")[:1] if view.pool else []
    revivals = sorted(plays(view, decision, "revive"), key=worth)[-1:]
    return attacking.begin(mind, decision) or _spread(mind, decision) or revivals


def _spread(mind: Appraiser, decision: Decision) -> list[Choice]:
    """Split the largest wing onto a free arrow of the Illuminati, so one attack cannot take all."""
    structure, root = mind.player.structure, mind.player.illuminati
    arrows = structure.open_arrows_of(root)
    wings = Counter(structure.nodes[card].wing for card in structure.groups)

    def relief(move: Choice) -> int:
        size = len(structure.branch(move.card))
        return size * (wings[structure.nodes[move.card].wing] - size)

    move = max(decision.offers("move"), key=relief, default=None)
    if not (arrows and move and relief(move)):
        return []
    # Opposite the wing that it leaves, the branch has most room.
    side = SIDES[SIDES.index(structure.nodes[move.card].wing) - 2]
    return [move, placement(move.card, max(arrows, key=lambda arrow: arrow.side == side))]


def _wind_up(mind: Appraiser, decision: Decision) -> list[Choice]:
    """Money goes inwards, to back any attack. On a master it stays, as there it defends double."""
    if decision.allows(PASS):
        return [PASS]
    structure = mind.player.structure
    inwards = [
        offer
        for offer in decision.offers("transfer")
        if offer.using == costs.FREE
        and offer.target == structure.nodes[offer.card].master
        and not structure.puppets(offer.card)
    ]
    return sorted(inwards, key=lambda offer: offer.amount / structure.nodes[offer.card].depth)[-1:]


def _place(mind: Appraiser, decision: Decision) -> list[Choice]:
    """Keep as many arrows open as possible."""
    structure, exits = mind.player.structure, mind.view.card(decision.card).exits
    return sorted(
        decision.offers("place"),
        key=lambda offer: (
            -len(structure.with_puppet(offer.card, exits, arrow_of(offer)).open_arrows)
        ),
    )[:1]


def _before_turn(mind: Appraiser, decision: Decision) -> list[Choice]:
    """Take away the turn of a likely winner, or else the uncontrolled Group that they need."""
    view, seat = mind.view, mind.view.turn.seat
    if seat == mind.seat:
        return []
    skips = plays(view, decision, "skip_turn") if mind.danger(seat) > _DANGEROUS else []
    removals = plays(view, decision, "remove_group")
    return [*skips, *(play for play in removals if mind.wins_with(play.target, seat))][:1]


def _harms(mind: Appraiser) -> bool:
    """Whether the Special just used harms us in an attack that matters, or helps a leader."""
    view, made = mind.view, mind.view.pending[-1]
    card, attack = view.card(made.cards[0]), view.attack
    for_its_text = made.purpose == "text"
    if attack and abs(stake := mind.stake(attack)) > GROUP:
        if attack.roll and card.ability("set_roll"):
            return sums.succeeds(card.amount_of("set_roll"), attack.needed) != (stake > 0)
        return (made.seat == view.turn.seat) == (stake < 0)
    if for_its_text and card.ability("skip_turn"):
        return view.turn.seat == mind.seat
    if for_its_text and card.ability("bribe") and mind.wins_with(made.target, made.seat):
        return True
    return mind.danger(made.seat) > _DANGEROUS


def _answer(mind: Appraiser, decision: Decision) -> list[Choice]:
    vetoes = plays(mind.view, decision, "cancel_special")
    return vetoes[:1] if vetoes and _harms(mind) else []


def _part_with(mind: Appraiser, decision: Decision) -> list[Choice]:
    offers = (offer for offer in decision.choices if offer.card)
    return sorted(offers, key=lambda offer: mind.usefulness(offer.card))[:1]


def _share(mind: Appraiser, decision: Decision) -> list[Choice]:
    return [
        offer for offer in decision.offers("transfer") if offer.target == mind.player.illuminati
    ][:1]


def _income(mind: Appraiser, decision: Decision) -> list[Choice]:
    return plays(mind.view, decision, "double_income")[:1] if len(mind.player.cards) > 3 else []


_TACTICS: dict[str, Callable[[Appraiser, Decision], Sequence[Choice]]] = {
    "income": _income,
    "rival_turn": _before_turn,
    "attack": attacking.declare,
    "spending": bidding.spend,
    "rolled": bidding.change_roll,
    "answer": _answer,
    "second_discard": _part_with,
    "part_with": _part_with,
    "reply": dealing.reply,
    "place": _place,
    "shift": _place,
    "share": _share,
}
