"""How far a rival could bring an attack down, by what everybody can see."""

from collections.abc import Callable

from game.bots.inwo.rivals.attack_options import support_of
from game.gate.dealing.terms import owner_of
from game.gate.moves import Defence
from game.rules.classic.modifiers import OWN_TREASURY_WORTH
from game.rules.classic.state import Attack as ClassicAttack
from game.rules.classic.state import State as ClassicState
from game.rules.core import sums
from game.rules.inwo import attack_strength
from game.rules.inwo.state import State as InwoState
from game.rules.inwo.state_parts import Attack
from game.rules.inwo.survey import Survey


def with_money(view: ClassicState, attack: ClassicAttack, needed: int) -> Defence | None:
    """By the rival who could do most (C8.2, C8.3). None if nobody could, or money is hidden."""
    if view.solo or view.options.hidden_money:
        return None
    owner, means = view.seat_of(attack.target), {}
    for seat in view.in_order(view.turn.seat):
        may_bid = seat == owner or not attack.privileged or seat in attack.admitted
        if may_bid and seat != view.turn.seat:
            own = OWN_TREASURY_WORTH * view.treasury(attack.target) if seat == owner else 0
            means[seat] = own + view.treasury(view.players[seat].illuminati)
    if not means:
        return None
    richest = max(means, key=means.__getitem__)
    return _lowered(richest, needed, means[richest], sums.chance)


def with_tokens(view: InwoState, attack: Attack, needed: int) -> Defence | None:
    """Hidden Plots are not counted."""
    seat = owner_of(view, attack.target)
    if seat is None or seat == attack.seat:
        return None
    odds_at = sums.odds_by_total(attack_strength.terms(Survey(view), attack))
    return _lowered(seat, needed, _opposition(view, attack, seat), odds_at)


def helpless_defender(public: ClassicState | InwoState, target: str) -> int | None:
    """A target's owner, if everybody can see that it has nothing to defend it with (C8.2)."""
    seat = owner_of(public, target)
    if public.solo or seat is None or seat == public.turn.seat:
        return None
    player = public.players[seat]
    if isinstance(public, ClassicState):
        has_money = public.treasury(target) or public.treasury(player.illuminati)
        return None if has_money or public.options.hidden_money else seat
    if (attack := public.attack) is None or attack.target != target:
        return None if any(card in public.tokens for card in player.structure.nodes) else seat
    if seat == attack.seat or attack.instant:
        return None
    return None if _opposition(public, attack, seat) else seat


def _opposition(view: InwoState, attack: Attack, seat: int) -> int:
    ready = [card for card in view.players[seat].structure.nodes if card in view.tokens]
    return sum(amount for amount, _ in support_of(Survey(view), attack, ready, "oppose").values())


def _lowered(seat: int, needed: int, by: int, odds_at: Callable[[int], float]) -> Defence | None:
    odds = odds_at(needed - by)
    return Defence(seat, odds) if odds < odds_at(needed) else None
