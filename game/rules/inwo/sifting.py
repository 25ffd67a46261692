"""One card leaves a deck, perhaps picked from several. The mode's "land" step says where to."""

from game.rules.core.decisions import Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.inwo import playable, windows
from game.rules.inwo.forces import Force
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import Window

_SIFTS = ("sift_top", "sift_bottom", "sift_blind")


def _sifts(state: State, family: str, step: Step) -> list[Force]:
    forces = Survey(state).of_seat(family, step.seat)
    return [force for force in forces if force.effect.deck in (step.using, "either")]


def _look(state: State, step: Step) -> None:
    """Show the cards that abilities let the player choose among."""
    cards = state.deck(step.using, step.seat)[::-1]
    if not cards:
        return
    depths = [force.effect.amount for force in _sifts(state, "sift_top", step)]
    seen = cards[: max(depths, default=len(_sifts(state, "sift_blind", step)[:1]))]
    seen += cards[-1:] if _sifts(state, "sift_bottom", step) else ()
    state.looking, state.looker = tuple(dict.fromkeys(seen)) if len(cards) > 1 else (), step.seat
    if state.looking:
        state.emit("deck_searched", amount=len(state.looking), seat=step.seat, reveals=True)
    push(state, step._replace(name="turn_up"))


def _ask_turn_up(state: State, step: Step) -> Decision:
    deck = state.deck(step.using, step.seat)
    if not deck:  # it went to pay for an answer
        return state.ask("turn_up", Choice("done"), seat=step.seat)
    seen = [card for card in state.looking if card in deck]
    blind = len(deck) > 1 and _sifts(state, "sift_blind", step) and deck[0] not in seen
    sifters = (force.at.source for family in _SIFTS for force in _sifts(state, family, step))
    return state.ask(
        "turn_up",
        *([] if deck[-1] in seen else [Choice("top", option=step.using)]),
        *(Choice("take", card) for card in seen),
        *([Choice("bottom", option=step.using)] if blind else []),
        *playable.offers(Survey(state), Window("draw", step.seat)),
        card=next(sifters, ""),
        moment="draw",
        seat=step.seat,
    )


def _turn_up(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    deck = state.deck(step.using, step.seat)
    card = choice.card or deck[-1 if choice.verb == "top" else 0]
    depth = max((force.effect.amount for force in _sifts(state, "sift_top", step)), default=0)
    passed_over = [each for each in deck[::-1][:depth] if each != card]
    if len(state.looking) < len(deck) and passed_over:
        push(state, step._replace(name="put_back", number=len(passed_over)))
    state.looking = ()
    push(state, step._replace(name="land", card=card))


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
