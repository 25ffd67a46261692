"""What the cultists' announced moves would cost, and the plays that avert them."""

from collections.abc import Iterator

from game.bots.bot import Plan
from game.bots.classic.servants.worth import MB_WORTH, group_worth
from game.rules.classic import costs
from game.rules.classic.servants import ending, omens
from game.rules.classic.servants.omens import Omen
from game.rules.classic.state import Attack, State
from game.rules.core import branches, sums
from game.rules.core.decisions import Choice, Decision

SPECIAL_WORTH = 4.0
# A card on the pile: with room to spare, with none, and the one that loses the game.
_ROOMY_PILE, _TIGHT_PILE, _FULL_PILE = 3.0, 8.0, 40.0


def _pile_cost(view: State) -> float:
    room = ending.room_on_pile(view)
    if room <= 0:
        return _FULL_PILE
    return _ROOMY_PILE if room > ending.turns_left(view) + 1 else _TIGHT_PILE


def _harm(view: State, omen: Omen) -> float:
    """What a move costs if it succeeds."""
    match omen.move:
        case "recruit" | "stake_out" | "tithe":
            return _pile_cost(view)
        case "embezzle":
            return MB_WORTH * min(omen.amount, view.treasury(omen.card))
        case "pilfer":
            return SPECIAL_WORTH
        case "lure" | "smite" | "devour":
            lost = sum(group_worth(view, card) for card in view.active.structure.branch(omen.card))
            return lost + (_pile_cost(view) if omen.move == "devour" else 0)


def _risk(view: State, omen: Omen) -> float:
    return omen.chance * _harm(view, omen) if omen.chance else 0.0


def danger(view: State) -> float:
    """What the moves are expected to cost, if the turn ends now."""
    return sum(_risk(view, omen) for omen in omens.forecast(view))


def relief(view: State, attack: Attack) -> float:
    """What an attack's success would avert."""
    saved = 0.0
    for intent in view.intents:
        if intent.card not in (attack.lead, attack.target):
            continue
        omen = omens.omen_of(view, intent)
        gains_puppet = attack.kind == "control" and attack.lead == omen.card
        if attack.target == omen.card or (gains_puppet and omen.move == "lure"):
            saved += _risk(view, omen)
        elif gains_puppet and omen.needed is not None:
            safer = omen.chance - sums.chance(omen.needed - omens.PUPPET_GUARD)
            saved += safer * _harm(view, omen)
    return saved


def cost_of_using(view: State, card: str) -> float:
    """In an attack, where it is watched."""
    watched = any(each.move == "stake_out" and each.card == card for each in view.intents)
    return _pile_cost(view) if watched and card not in view.turn.attacked else 0.0


def set_aside(view: State) -> int:
    """The Illuminati's money that a tithe will take."""
    return sum(each.amount for each in view.intents if each.move == "tithe")


def change_by_transfer(view: State, transfer: Choice) -> float:
    """How much danger it averts; below 0 if it adds some."""
    if not view.intents:
        return 0.0
    after = view.copy()
    after.money[transfer.card] -= transfer.amount
    after.money[transfer.target] = after.treasury(transfer.target) + transfer.amount
    return danger(view) - danger(after)


def transfers(view: State, offers: list[Choice]) -> Iterator[Choice]:
    """Those that take money out of harm's way, or bring just what a move asks for."""
    for omen in (each for each in omens.forecast(view) if each.chance):
        lacking = omen.amount - view.treasury(omen.card)
        for offer in offers:
            if omen.move == "embezzle" and offer.card == omen.card:
                yield offer
            elif omen.move in ("lure", "tithe") and offer.target == omen.card:
                yield offer._replace(amount=min(lacking, offer.amount))


def price(view: State, using: str) -> float:
    """Of a Special that is handed in. One that is about to be stolen is free."""
    if using not in view.active.hand:
        return 0.0
    doomed = any(each.move == "pilfer" and each.card == using for each in view.intents)
    return 0.0 if doomed else SPECIAL_WORTH


def escapes(view: State, decision: Decision) -> Iterator[tuple[float, Plan]]:
    """Each way to move a marked Group, with what that gains."""
    for omen in (each for each in omens.forecast(view) if each.needed is not None):
        place = _refuge(view, omen.card)
        for offer in decision.offers("move"):
            if place and offer.card == omen.card:
                yield _risk(view, omen) - price(view, offer.using), (offer, place)


def _refuge(view: State, card: str) -> Choice | None:
    """Another place with room for its whole branch, on the same wing if it can be."""
    structure = view.active.structure
    here, rest = structure.nodes[card], structure.without_branch(card)
    fitting = []
    for arrow in branches.destinations(structure, card):
        moved = rest.with_puppet(card, view.card(card).exits, arrow)
        has_room = len(moved.open_arrows_of(card)) >= len(structure.puppets(card))
        if has_room and moved.nodes[card].cell != here.cell:
            fitting.append(arrow)
    fitting.sort(key=lambda arrow: structure.wing_at(arrow) != here.wing)
    return branches.placement(card, fitting[0]) if fitting else None


def best_escape(view: State, decision: Decision, action_worth: float) -> Plan:
    """Empty unless one gains more than the action or the Special that it takes."""
    gains = [
        (gain - (action_worth if plan[0].using == costs.ACTION else 0), plan)
        for gain, plan in escapes(view, decision)
    ]
    return max([(0.0, ()), *gains], key=lambda each: each[0])[1]


def best_transfer(view: State, offers: list[Choice]) -> Plan:
    """Empty unless one averts something."""
    gains = [(change_by_transfer(view, each), (each,)) for each in transfers(view, offers)]
    return max([(0.0, ()), *gains], key=lambda each: each[0])[1]
