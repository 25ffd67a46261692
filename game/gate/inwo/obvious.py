"""The INWO questions that have only one sensible answer."""

from collections.abc import Callable

from game.bots.inwo.solitaire import appraisal, trials
from game.gate.inwo import interest
from game.gate.policy import Question
from game.rules.core import sums
from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.verbs import DecisionKind, Verb
from game.rules.inwo import attack_strength, goals, hands, rolled_traits, tokens, triggers, windows
from game.rules.inwo.cards import FACE_DOWN
from game.rules.inwo.solitaire import targets
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

Answer = tuple[Choice, ...]
Rule = Callable[[Question[State]], Answer]

# A token's home is plain if the token is worth this many times as much there as anywhere else.
_CLEAR_LEAD = 1.75
_NOW_OR_NEVER = {"start", "tokens", "takeover", "end"}
_SPENDING: tuple[Verb, ...] = (
    *("lead", "attack", "move", "relief", "cure", "claim"),
    *("shift", "trade", "bring_out", "buy", "buy_group"),
)


def fleeting_plays(view: State, decision: Decision) -> list[Choice]:
    """Those whose moment is about to pass."""
    offers = decision.offers("play")
    return [each for each in offers if _NOW_OR_NEVER.intersection(windows.play_of(view, each).when)]


def has_room_for_a_plot(view: State, seat: int) -> bool:
    survey = Survey(view)
    return len(hands.counted(survey, seat)) < hands.plot_limit(survey, seat)


def _sees_the_hand(view: State, seat: int) -> bool:
    player = view.players[seat]
    return FACE_DOWN not in (*player.plots, *player.waiting, *player.stash)


def _waits_for_an_attack(view: State, offer: Choice) -> bool:
    """A bonus to defence is legal at any time, but is better kept until it is needed."""
    play = windows.play_of(view, offer)
    return play.lasts != "linked" and all(effect.use == "defence" for effect in play.does)


def _end_if_spent(question: Question[State]) -> Answer:
    """Never with a win in the air, or with a hand that could hold something to play."""
    seat, view, decision = question
    unlinked = [offer for offer in decision.offers("link") if offer.card not in view.links]
    plays = [each for each in decision.offers("play") if not _waits_for_an_attack(view, each)]
    if unlinked or plays or any(offer.verb in _SPENDING for offer in decision.choices):
        return ()
    if view.turn.claimants or not _sees_the_hand(view, seat) or goals.has_won(view, seat):
        return ()
    return tuple(decision.offers("end_turn"))


def _only_payer(question: Question[State]) -> Answer:
    """Which of several tokens is best spared depends on what their owner means to do next."""
    payers = question.decision.offers("pay")
    return tuple(payers) if len(payers) == 1 else ()


# Solitaire.


def _plain_home(question: Question[State]) -> Answer:
    if question.view.coming and len(question.decision.choices) > 1:
        return ()  # it depends on which of those Targets the player is after
    survey = Survey(question.view)
    worths = {each: appraisal.token_worth(survey, each.card) for each in question.decision.choices}
    best, *others = sorted(worths, key=lambda offer: -worths[offer])
    return (best,) if all(worths[best] >= _CLEAR_LEAD * worths[each] for each in others) else ()


def _keep_if_room(question: Question[State]) -> Answer:
    """Whatever could be played now can still be played from the hand (L2.3e)."""
    seat, view, decision = question
    return tuple(decision.offers("keep")) if has_room_for_a_plot(view, seat) else ()


def _adopt_if_room(question: Question[State]) -> Answer:
    return tuple(offer for offer in question.decision.offers("adopt") if not offer.target)


def sure_win(question: Question[State]) -> Answer:
    """Ending a lone player's turn, if no die and no card can still undo the win (L3)."""
    seat, view, decision = question
    ends = tuple(decision.offers("end_turn"))
    if not (ends and goals.has_won(view, seat)):
        return ()
    in_doubt = rolled_traits.deciding_rolls(view, [seat]) or triggers.due(view, "end", seat)
    return () if in_doubt else ends


def _lone_turn(question: Question[State]) -> Answer:
    _, view, decision = question
    if resources := trials.free_resources(view, decision):
        return (resources[0],)
    if decision.offers("take"):  # it is one of two Targets
        return ()
    survey = Survey(view)
    for offer in decision.offers("face"):
        attack = targets.copy_attack(survey, offer.card)
        if not (attack and sums.chance(attack_strength.needed(survey, attack))):
            return (offer,)
    return _end_if_spent(question)


# Among rivals.


def _turn_among_rivals(question: Question[State]) -> Answer:
    """A play that lasts for the turn, such as a Freeze, is not cut short unasked."""
    seat, view, _ = question
    own = (each for each in view.lasting if each.at.seat == seat)
    in_force = any(view.play_of(each).lasts == "turn" for each in own)
    return () if in_force else _end_if_spent(question)


def _free_draw(question: Question[State]) -> Answer:
    """Buying is offered again before the takeover."""
    _, view, decision = question
    if fleeting_plays(view, decision):
        return ()
    return tuple(decision.offers("draw")) or (DONE,)


def _are_about_to_be_replaced(view: State, seat: int) -> bool:
    """Whether every token that a seat has left would come back in the next step (N4.5)."""
    if view.turn.phase != "beginning" or view.turn.seat != seat or view.options.players == 2:
        return False
    survey, holders = Survey(view), tokens.ready(view, view.players[seat].structure.nodes)
    saves = any(survey.has("hoard", card) for card in holders)
    return not (saves or view.turn.noted(seat, "no_illuminati_token"))


def _before_the_takeover(question: Question[State]) -> Answer:
    seat, view, decision = question
    if fleeting_plays(view, decision):
        return ()
    if purchases := decision.offers("buy"):
        free = _are_about_to_be_replaced(view, seat) and has_room_for_a_plot(view, seat)
        return (purchases[0],) if free else ()
    return (DONE,) if _sees_the_hand(view, seat) and not decision.offers("take_over") else ()


def _any_leftover(question: Question[State]) -> Answer:
    seat, view, decision = question
    if not _are_about_to_be_replaced(view, seat):
        return ()
    survey = Survey(view)
    return tuple(sorted(decision.offers("pay"), key=lambda offer: survey.power(offer.card))[:1])


def _nothing_to_add(question: Question[State]) -> Answer:
    """To one's own attack. Its maker has another say whenever a rival joins in."""
    seat, view, decision = question
    attack = view.attack
    if not (attack and attack.seat == seat and attack.committed and decision.allows(DONE)):
        return ()
    if attack.stage not in ("declare", "contest") or decision.offers("withdraw"):
        return ()
    plays = [each for each in interest.useful(view, decision, seat) if each.verb == "play"]
    if any("privilege" in windows.play_of(view, each).kinds for each in plays):
        return ()
    at_best = attack_strength.needed(Survey(view), attack) >= sums.HIGHEST_SUCCESS
    more = plays or decision.offers("aid") or decision.offers("agents")
    return (DONE,) if at_best or (_sees_the_hand(view, seat) and not more) else ()


def _open_claim(question: Question[State]) -> Answer:
    """By the seat that has ended its turn, if that shows no card and nobody else has claimed."""
    seat, view, decision = question
    if view.shared_turns or view.turn.seat != seat or view.turn.claimants:
        return ()
    return tuple(decision.offers("claim")) if goals.has_won(view.view(None), seat) else ()


_ALONE: dict[DecisionKind, Rule] = {
    "token": _plain_home,
    "plot": _keep_if_room,
    "goal": _adopt_if_room,
    "turn": _lone_turn,
    "mover": _only_payer,
}
_AMONG_RIVALS: dict[DecisionKind, Rule] = {
    "allowance": _free_draw,
    "takeover": _before_the_takeover,
    "second_token": _any_leftover,
    "attack": _nothing_to_add,
    "turn": _turn_among_rivals,
    "claim": _open_claim,
    "mover": _only_payer,
}


def answer(question: Question[State]) -> Answer:
    rule = (_ALONE if question.view.solo else _AMONG_RIVALS).get(question.decision.kind)
    return rule(question) if rule else ()
