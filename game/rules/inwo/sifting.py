"""One card leaves a deck, perhaps picked from several. The mode's "land" step says where to."""

from game.rules.core.decisions import DONE, Choice, Decision, offered
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.inwo import playable, windows
from game.rules.inwo.forces import Force
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import Window

_SIFTS = ("sift_top", "sift_bottom", "sift_blind")


def _sifts(state: State, step: Step) -> list[Force]:
    """The abilities that give a seat a choice of cards from this deck."""
    survey = Survey(state)
    found: list[Force] = []
    for family in _SIFTS:
        for force in survey.forces(family):
            if force.at.seat == step.seat and force.effect.deck in (step.using, "either"):
                found.append(force)
    return found


def _any(sifts: list[Force], family: str) -> bool:
    return any(force.family == family for force in sifts)


def _depth(sifts: list[Force]) -> int:
    return max((force.effect.amount for force in sifts if force.family == "sift_top"), default=0)


def _look(state: State, step: Step) -> None:
    """Show the cards that abilities let the player choose among."""
    cards = state.deck(step.using, step.seat)[::-1]
    if not cards:
        return
    state.looking, state.looker = (), step.seat
    if len(cards) > 1 and (sifts := _sifts(state, step)):
        seen = cards[: _depth(sifts) or _any(sifts, "sift_blind")]
        seen += cards[-1:] if _any(sifts, "sift_bottom") else ()
        state.looking = tuple(dict.fromkeys(seen))
        state.emit("deck_searched", amount=len(state.looking), seat=step.seat, reveals=True)
    push(state, Step("turn_up", *step[1:]))


def _ask_turn_up(state: State, step: Step) -> Decision:
    deck = state.deck(step.using, step.seat)
    if not deck:  # it went to pay for an answer
        return state.ask("turn_up", DONE, seat=step.seat)
    seen, sifts = [card for card in state.looking if card in deck], _sifts(state, step)
    offers = [] if deck[-1] in seen else [offered("top", "", "", step.using)]
    offers += [offered("take", card) for card in seen]
    if sifts and _any(sifts, "sift_blind") and len(deck) > 1 and deck[0] not in seen:
        offers.append(offered("bottom", "", "", step.using))
    offers += playable.offers(Survey(state), Window("draw", step.seat))
    return Decision(
        "turn_up", (step.seat,), tuple(offers), sifts[0].at.source if sifts else "", "draw"
    )


def _turn_up(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    deck = state.deck(step.using, step.seat)
    card = choice.card or deck[-1 if choice.verb == "top" else 0]
    if len(state.looking) < len(deck) and (sifts := _sifts(state, step)):
        passed_over = [each for each in deck[::-1][: _depth(sifts)] if each != card]
        if passed_over:
            push(state, step._replace(name="put_back", number=len(passed_over)))
    state.looking = ()
    push(state, Step("land", card, *step[2:]))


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
