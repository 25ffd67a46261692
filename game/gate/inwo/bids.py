"""What a seat could add to an INWO attack that is under way, on either side."""

from game.bots.inwo.rivals.attack_options import support_of
from game.gate import moves
from game.gate.inwo import saved_tokens, stakes
from game.gate.inwo.attack_plans import AttackPlanner
from game.gate.moves import NO_CHANCE, WholeMove
from game.gate.policy import Question
from game.rules.core import sums
from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.inwo import attack_strength, attacks, joining
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

# How much of an attack's chance tokens must add or take away to be the sensible answer.
_WORTH_THE_TOKENS = 0.15


def whole_moves(question: Question[State]) -> list[WholeMove]:
    """An onlooker is advised to join only against a party that would win."""
    seat, view, _ = question
    attack, at_stake = view.current_attack, stakes.of_attack(view)
    if attack.seat == seat:
        move = AttackPlanner(question).backed(attack, _on_offer(question, "aid"), "back")
        return [move] if move.aids or move.plays else []
    if not at_stake:
        return []
    if seat != at_stake.defender and stakes.onlookers_side(view) == "aid":
        return _help(question, at_stake.odds)
    is_concerned = seat == at_stake.defender or at_stake.wins
    defences = _defences(question, at_stake.odds)
    return [move._replace(advised=move.advised and is_concerned) for move in defences]


def in_the_open(public: State, window: Decision, seat: int) -> WholeMove | None:
    """What a seat that is waited for could do with its tokens, as anybody can work it out."""
    if window.moment != "attack" or not (offers := attacks.support_offers(Survey(public), seat)):
        return None
    question = Question(seat, public, window._replace(choices=(DONE, *offers)))
    return next((move for move in whole_moves(question) if not move.plays), None)


def _on_offer(question: Question[State], side: joining.Side) -> dict[str, int]:
    _, view, decision = question
    cards = [each.card for each in decision.offers(side)]
    support = support_of(Survey(view), view.current_attack, cards, side)
    return {card: amount for card, (amount, _) in support.items()}


def _help(question: Question[State], chance: float) -> list[WholeMove]:
    survey, attack = Survey(question.view), question.view.current_attack
    gap = sums.HIGHEST_SUCCESS - attack_strength.needed(survey, attack)
    cards = tuple(moves.fewest_for(gap, _on_offer(question, "aid"))) if gap > 0 else ()
    for card in cards:
        attack = joining.with_support(attack, card, "aid", question.seat)
    odds = attack_strength.chance(survey, attack)
    if odds <= chance:
        return []
    steps = (*(Choice("aid", card) for card in cards), DONE)
    move = WholeMove("back", attack.leader, attack.target, odds, odds, steps, cards)
    move = saved_tokens.itemised(question.view, move, cards)
    return [move._replace(tokens=len(cards), advised=odds - chance >= _WORTH_THE_TOKENS)]


def _defences(question: Question[State], danger: float) -> list[WholeMove]:
    survey, attack = Survey(question.view), question.view.current_attack
    gap = attack_strength.needed(survey, attack) - NO_CHANCE
    cards = tuple(moves.fewest_for(gap, _on_offer(question, "oppose")))
    for card in cards:
        attack = joining.with_support(attack, card, "oppose", question.seat)
    left = attack_strength.chance(survey, attack)
    if left >= danger:
        return []
    steps, odds = (*(Choice("oppose", card) for card in cards), DONE), 1 - left
    move = WholeMove("oppose", attack.leader, attack.target, odds, odds, steps, cards)
    move = saved_tokens.itemised(question.view, move, cards)
    return [move._replace(tokens=len(cards), advised=danger - left >= _WORTH_THE_TOKENS)]
