"""Effects on decks and hands. The mode's own "draw" step says what becomes of a drawn card."""

from game.rules.core.decisions import DONE, Choice, Decision, Reason
from game.rules.core.engine import Question, Rulebook, Step, push
from game.rules.inwo import moving, values, zones
from game.rules.inwo.effects.deed import Handler
from game.rules.inwo.forces import Force
from game.rules.inwo.records import Draft, Viewpoint
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Effect, Kind


def drawable(state: State, deck: str) -> list[str]:
    """A Group drawn after the main phase could not be dealt with."""
    late = state.turn.phase in ("closing", "ended")
    names = ("plots", "groups") if deck == "either" else (deck,)
    return [name for name in names if state.deck(name) and not (late and name == "groups")]


def _draw(state: State, effect: Effect, made: Draft) -> None:
    if count := values.amount_of(Survey(state), Force(effect, made.at)):
        push(state, Step("draw", made.at.source, effect.deck, made.at.seat, count))


def _draw_refusal(survey: Survey, effect: Effect, _at: Viewpoint) -> Reason | None:
    if survey.state.attack:  # a drawn Disaster would start another (N24.8)
        return Reason("not_in_attack")
    return None if drawable(survey.state, effect.deck) else Reason("nothing_to_draw")


def deck_being_drawn(state: State) -> str:
    return next(step.using for step in reversed(state.steps) if step.name == "turn_up")


def _search(state: State, _effect: Effect, _made: Draft) -> None:
    deck = deck_being_drawn(state)
    cards = list(state.deck(deck))
    state.chance.cards.shuffle(cards)
    state.set_deck(deck, tuple(cards))
    _look(state, tuple(sorted(cards)))


def _look(state: State, cards: tuple[str, ...]) -> None:
    state.looking = cards
    state.emit("deck_searched", amount=len(cards), reveals=True)


def _search_refusal(survey: Survey, effect: Effect, _at: Viewpoint) -> Reason | None:
    state = survey.state
    deck = deck_being_drawn(state)
    useful = effect.deck in ("either", deck) and max(len(state.looking), 1) < len(state.deck(deck))
    return None if useful else Reason("nothing_to_draw")


def _peek(state: State, effect: Effect, made: Draft) -> None:
    top_first = state.plot_deck[::-1]
    cards = top_first[: effect.amount] if made.at.option == "top" else top_first[-effect.amount :]
    state.emit("cards_seen", cards=list(cards), end=made.at.option, reveals=True)


def _fetch(state: State, effect: Effect, made: Draft) -> None:
    cards = (*state.in_hand(made.at.seat), *sorted(state.group_deck))
    found = Survey(state).find(effect.who, made.at, cards)
    _look(state, tuple(card for card in found if not zones.entry_refusal(state, card)))
    push(state, Step("fetch", made.at.source, seat=made.at.seat))


def _ask_fetch(state: State, step: Step) -> Decision:
    return state.ask(
        "fetch", *(Choice("take", card) for card in state.looking), DONE, card=step.card
    )


def _take_fetched(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    state.looking = ()
    if choice.card:
        moving.take_resource(state, choice.card, step.seat)


def _take_back(state: State, _effect: Effect, made: Draft) -> None:
    zones.put(state, made.subject, "hand", "returned", made.at.seat)
    push(state, Step("hand_limit", seat=made.at.seat))


def _salvage(state: State, _effect: Effect, made: Draft) -> None:
    zones.put(state, made.subject, "resources", "salvaged", made.at.seat)


HANDLERS: dict[Kind, Handler] = {
    "draw": Handler(_draw, _draw_refusal),
    "search": Handler(_search, _search_refusal),
    "peek": Handler(
        _peek, options=lambda survey, *_: ("top", "bottom") * bool(survey.state.plot_deck)
    ),
    "fetch": Handler(_fetch),
    "take_back": Handler(_take_back),
    "salvage": Handler(_salvage),
}

RULES: Rulebook[State] = {
    "fetch": Question(_ask_fetch, {"take": _take_fetched, "done": _take_fetched}),
}
