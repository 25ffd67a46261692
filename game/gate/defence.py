"""How far the owner of a target could bring an attack down, by what everybody can see."""

from game.bots.inwo.rivals.attack_options import support_of
from game.gate.moves import Defence
from game.rules.classic.modifiers import OWN_TREASURY_WORTH
from game.rules.classic.state import State as ClassicState
from game.rules.core import sums
from game.rules.inwo.state import State as InwoState
from game.rules.inwo.state_parts import Attack
from game.rules.inwo.survey import Survey


def with_money(view: ClassicState, target: str, needed: int) -> Defence | None:
    """None if nobody could lower the odds, or if their money is hidden."""
    seat = view.seat_of(target)
    if seat is None or seat == view.turn.seat or view.options.hidden_money:
        return None
    purse = view.treasury(view.players[seat].illuminati)
    return _lowered(seat, needed, OWN_TREASURY_WORTH * view.treasury(target) + purse)


def with_tokens(view: InwoState, attack: Attack, needed: int) -> Defence | None:
    """Hidden Plots are not counted."""
    owners = (seat for seat, each in enumerate(view.players) if attack.target in each.structure)
    seat = next(owners, None)
    if seat is None or seat == attack.seat:
        return None
    ready = [card for card in view.players[seat].structure.nodes if card in view.tokens]
    support = support_of(Survey(view), attack, ready, "oppose")
    return _lowered(seat, needed, sum(amount for amount, _ in support.values()))


def _lowered(seat: int, needed: int, by: int) -> Defence | None:
    odds = sums.chance(needed - by)
    return Defence(seat, odds) if odds < sums.chance(needed) else None
