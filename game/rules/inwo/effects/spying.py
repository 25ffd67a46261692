"""`see`: a player looks at cards of a rival's hand, or of a deck."""

from game.rules.core.decisions import Choice, Decision, Reason
from game.rules.core.engine import Question, Rulebook, Step, push
from game.rules.core.events.inwo import CardsSeen
from game.rules.inwo import hands
from game.rules.inwo.effects import holdings
from game.rules.inwo.effects.deed import Handler
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Draft, Viewpoint
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import Kind

_TOPS = {"top": "plots", "group_top": "groups"}


def _see(state: State, effect: Effect, made: Draft) -> None:
    at = made.at
    if effect.source == "top":
        if _tops(Survey(state), at):
            push(state, Step("which_deck", at.source, seat=at.seat, number=effect.amount))
        return
    cards = holdings.in_reach(Survey(state), effect, at, at.rival)
    seen = holdings.at_random(state, cards, effect.amount) if effect.amount else sorted(cards)
    if effect.source == "deck":
        hands.show(state, at.seat, "deck", at.rival, seen)
    else:
        hands.show(state, at.seat, "plots" if effect.deck == "plots" else "groups", at.rival, seen)


def _tops(survey: Survey, at: Viewpoint) -> list[str]:
    """Of the player's own decks, and with own decks of anybody's: "top", "group_top 2"."""
    state = survey.state
    rivals = holdings.reachable_rivals(survey, at) if state.options.decks == "own" else []
    return [
        top if seat == at.seat else f"{top} {seat}"
        for seat in (at.seat, *rivals)
        for top, deck in _TOPS.items()
        if state.deck(deck, seat)
    ]


def _refusal(survey: Survey, effect: Effect, at: Viewpoint) -> Reason | None:
    return Reason("nothing_to_pick") if effect.source == "top" and not _tops(survey, at) else None


def _ask_deck(state: State, step: Step) -> Decision:
    tops = _tops(Survey(state), Viewpoint(step.card, step.seat))
    offers = (Choice("option", option=top) for top in tops)
    return state.ask("which_deck", *offers, card=step.card, seat=step.seat)


def _see_top(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    top, _, rival = choice.option.partition(" ")
    whose = int(rival or step.seat)
    cards = state.deck(_TOPS[top], whose)[::-1][: step.number]
    if state.solo:
        state.emit(CardsSeen(event="cards_seen", cards=list(cards), end=top, reveals=True))
    else:
        hands.show(state, step.seat, "top" if top == "top" else "group_top", whose, cards)


def _look_away(state: State, _step: Step) -> None:
    state.looking = ()


HANDLERS: dict[Kind, Handler] = {"see": Handler(_see, _refusal, fits_rival=holdings.has_any)}

RULES: Rulebook[State] = {
    "which_deck": Question(_ask_deck, {"option": _see_top}),
    "look_away": _look_away,
}
