"""When a bot sells its silence to a visitor, and whether it stays bought.

A `schemer` would never let a winning attack pass for money, as it does not foresee that the money
pays for its own. Here that trade is the game, so its character decides.
"""

from typing import Any

from game.content import cast
from game.diplomacy.remarks import Remark
from game.gate.showdown.questions import STAYS_OUT
from game.gate.showdown.stakes import BIG_BRIBE, SMALL_BRIBE
from game.rules.classic import rolling
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.rivals import deals
from game.rules.classic.state import State
from game.rules.core import sums
from game.rules.core.chance import Stream
from game.rules.core.decisions import Choice
from game.session.session import Session

# A character that is at least so greedy cannot resist even the small bribe.
_GREEDY = 0.5
_PERCENT = 100


def venal_choice(session: Session[Any], seat: int) -> Choice | None:
    """None leaves it to the bot, which then usually breaks any promise to stay out."""
    temperament = cast.characters()[session.occupants[seat].character].temperament
    deal, ledger = session.state.deal, session.ledger
    if deal is None:
        promised = ledger.would_break(seat, "oppose")
        is_bought = any(each.to in session.people for each in promised)
        if is_bought and (owed := ledger.due(seat, "oppose")):
            return _for_its_own_win(session.state, seat, owed)
        whim = Stream(~session.seed + ledger.turn).below(_PERCENT) / _PERCENT
        return Choice("pass", seat=seat) if is_bought and whim < temperament["honesty"] else None
    if deal.proposer not in session.people or deal.takes != STAYS_OUT:
        return None
    price = SMALL_BRIBE if temperament["greed"] >= _GREEDY else BIG_BRIBE
    if deal.gives.money < price or ledger.record(deal.proposer, "broken", seat):
        return None
    session.say(Remark(seat, "agreed", deal.proposer))
    return deals.ACCEPT


def _for_its_own_win(state: State, seat: int, owed: int) -> Choice:
    """Paid by both sides, it must betray one, and it can win only if the attack fails."""
    if not sums.chance(sums.needed(attack_terms(state, state.current_attack))):
        return Choice("pass", seat=seat)
    purse = state.players[seat].illuminati
    return Choice("pay", purse, option=rolling.AGAINST, amount=owed, seat=seat)
