"""One card leaves a deck, perhaps picked from several. The mode's "land" step says where to."""

from game.rules.core.decisions import NO_QUESTION, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events.inwo import DeckSearched
from game.rules.inwo import playable, windows
from game.rules.inwo.effects_in_force import EffectInForce
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import window_at

_SIFTS = ("sift_top", "sift_bottom", "sift_blind")


def _sifts(survey: Survey, step: Step) -> list[EffectInForce]:
    """The abilities that give a seat a choice of cards from this deck."""
    found: list[EffectInForce] = []
    for family in _SIFTS:
        for force in survey.in_force(family):
            if force.at.seat == step.seat and force.effect.deck in (step.using, "either"):
                found.append(force)
    return found


def _has(sifts: list[EffectInForce], family: str) -> bool:
    return any(force.family == family for force in sifts)


def _depth(sifts: list[EffectInForce]) -> int:
    return max((force.effect.amount for force in sifts if force.family == "sift_top"), default=0)


def _look(state: State, step: Step) -> None:
    """Show the cards that abilities let the player choose among."""
    deck, survey = state.deck(step.using, step.seat), Survey(state)
    if not deck:
        return
    state.looking, state.looker = (), step.seat
    if len(deck) > 1 and (sifts := _sifts(survey, step)):
        seen = deck[::-1][: _depth(sifts) or _has(sifts, "sift_blind")]
        seen += deck[:1] if _has(sifts, "sift_bottom") else ()
        state.looking = tuple(dict.fromkeys(seen))
        state.emit(
            DeckSearched(
                event="deck_searched", amount=len(state.looking), seat=step.seat, reveals=True
            )
        )
    elif not playable.sources(state, window_at("draw", step.seat)):  # there is nothing to ask
        _land(state, step, deck[-1])
        return
    push(state, step._replace(name="turn_up"))


def _land(state: State, step: Step, card: str) -> None:
    push(state, Step("land", card, step.using, step.seat, step.number, step.owner))


def _ask_turn_up(state: State, step: Step) -> Decision:
    deck, survey = state.deck(step.using, step.seat), Survey(state)
    if not deck:  # it went to pay for an answer
        return NO_QUESTION
    seen, sifts = [card for card in state.looking if card in deck], _sifts(survey, step)
    blind = len(deck) > 1 and _has(sifts, "sift_blind") and deck[0] not in seen
    return state.ask(
        "turn_up",
        *([] if deck[-1] in seen else [Choice("top", option=step.using)]),
        *(Choice("take", card) for card in seen),
        *([Choice("bottom", option=step.using)] if blind else []),
        *playable.offers(survey, window_at("draw", step.seat)),
        card=sifts[0].at.source if sifts else "",
        moment="draw",
        seat=step.seat,
    )


def _turn_up(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    deck = state.deck(step.using, step.seat)
    card = choice.card or deck[-1 if choice.verb == "top" else 0]
    depth = _depth(_sifts(Survey(state), step))
    passed_over = [each for each in deck[::-1][:depth] if each != card]
    if len(state.looking) < len(deck) and passed_over:
        push(state, step._replace(name="put_back", number=len(passed_over)))
    state.looking = ()
    _land(state, step, card)


def _ask_put_back(state: State, step: Step) -> Decision:
    ends = (Choice(end, option=step.using) for end in ("top", "bottom"))
    return state.ask("put_back", *ends, seat=step.seat)


def _put_under(state: State, step: Step, _choice: Choice) -> None:
    state.steps.pop()
    deck = state.deck(step.using, step.seat)
    state.set_deck(step.using, deck[-step.number :] + deck[: -step.number], step.seat)


RULES: Rulebook[State] = {
    "look": _look,
    "turn_up": Question(
        _ask_turn_up,
        {
            **dict.fromkeys(("top", "take", "bottom"), _turn_up),
            "play": windows.play,
            "done": finish,
        },
    ),
    "put_back": Question(_ask_put_back, {"top": finish, "bottom": _put_under}),
}
