"""How much it is sensible to pay for or against a classic attack, and from which purses."""

from collections.abc import Sequence

from game.gate.classic import stakes
from game.gate.moves import NO_CHANCE, Spend, WholeMove
from game.gate.policy import Question
from game.rules.classic import rolling
from game.rules.classic.modifiers import OWN_TREASURY_WORTH
from game.rules.classic.state import State
from game.rules.core import sums
from game.rules.core.decisions import Choice

# The Illuminati keep one part in so many of their money, unless the game is at stake.
_RESERVE = 3
# A bid that moves the odds by less than this is money thrown away.
_LEAST_GAIN = 0.05


def purses_of(view: State, cards: Sequence[str], *, all_in: bool) -> list[Spend]:
    """What each card can spare."""
    found = []
    for card in dict.fromkeys(cards):
        held = view.treasury(card)
        if not all_in and view.card(card).kind == "illuminati":
            held -= -(-held // _RESERVE)
        found.append(Spend(card, held))
    return found


def to_close(gap: int, purses: Sequence[Spend], target: str = "") -> tuple[Spend, ...]:
    """From each purse in turn, and no more than it takes. A target's own money counts double."""
    found = []
    for card, held in purses:
        worth = OWN_TREASURY_WORTH if card == target else 1
        if (amount := min(-(-gap // worth), held)) > 0:
            found.append(Spend(card, amount))
            gap -= amount * worth
    return tuple(found)


def paying(
    view: State, seat: int, purses: Sequence[str], spend: Sequence[Spend], side: str = ""
) -> list[Choice]:
    """The payments, and then the roll or, among rivals, the pass that leaves it to the others."""
    if view.solo:
        return [*(Choice("pay", card, amount=amount) for card, amount in spend), rolling.ROLL]
    choices = [Choice("pay", card, option=side, amount=amount, seat=seat) for card, amount in spend]
    # Whoever is seen to have nothing left is not waited for (C8.6).
    left = sum(map(view.treasury, set(purses))) - sum([each.amount for each in spend])
    if left or not spend or view.players[seat].hand or view.options.hidden_money:
        choices.append(Choice("pass", seat=seat))
    return choices


def bids(question: Question[State]) -> list[WholeMove]:
    """For the attacker and the defender; for anybody else, only against an attack that wins."""
    seat, view, decision = question
    attack = view.current_attack
    at_stake = stakes.of_attack(view, attack)
    backing = seat == at_stake.attacker
    if not (backing or seat == at_stake.defender or at_stake.wins):
        return []
    offers = [each for each in decision.offers("pay") if each.option != rolling.FOR]
    cards, needed = [each.card for each in offers], stakes.needed(view, attack)
    gap = sums.HIGHEST_SUCCESS - needed if backing else needed - NO_CHANCE

    def odds_with(spend: Sequence[Spend]) -> float:
        paid = (Choice("pay", card, amount=amount) for card, amount in spend)
        chance = sums.chance(stakes.needed(view, rolling.with_payments(attack, paid)))
        return chance if backing else 1 - chance

    decisive = at_stake.wins or at_stake.stops_a_win
    spend = to_close(gap, purses_of(view, cards, all_in=decisive), attack.target)
    odds = odds_with(spend)
    if odds - odds_with(()) <= (0 if decisive else _LEAST_GAIN):
        return []
    move = WholeMove(
        "back" if backing else "oppose",
        attack.lead,
        attack.target,
        odds,
        odds_with(purses_of(view, cards, all_in=True)),
        tuple(paying(view, seat, cards, spend, offers[0].option)),
        spend=spend,
    )
    return [move]
