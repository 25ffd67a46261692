"""Cards leave the two decks of fifteen, at the turn's flip or by an effect (L2.2, L2.8c)."""

from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.inwo import playable, windows, zones
from game.rules.inwo.effects.decks import drawable
from game.rules.inwo.forces import Force
from game.rules.inwo.playable import Window
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey

_SIFTS = ("sift_top", "sift_bottom", "sift_blind")


def _ask_draw(state: State, step: Step) -> Decision:
    offers = (Choice("draw", option=deck) for deck in drawable(state, step.using))
    return state.ask("draw", DONE, *offers, card=step.card)


def _draw(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    more = [step._replace(number=step.number - 1)] if step.number > 1 else []
    dealing = Step("deal_plot" if choice.option == "plots" else "vet_targets")
    push(state, Step("look", using=choice.option), Step("turned"), dealing, *more)


def _sifts(state: State, family: str, deck: str) -> list[Force]:
    forces = Survey(state).of_seat(family, state.turn.seat)
    return [force for force in forces if force.effect.deck in (deck, "either")]


def _look(state: State, step: Step) -> None:
    """Show the cards that abilities let the player choose among."""
    deck = step.using
    cards = state.deck(deck)[::-1]
    if not cards:
        return
    depths = [force.effect.amount for force in _sifts(state, "sift_top", deck)]
    seen = cards[: max(depths, default=len(_sifts(state, "sift_blind", deck)[:1]))]
    seen += cards[-1:] if _sifts(state, "sift_bottom", deck) else ()
    state.looking = tuple(dict.fromkeys(seen)) if len(cards) > 1 else ()
    if state.looking:
        state.emit("deck_searched", amount=len(state.looking), reveals=True)
    push(state, Step("turn_up", using=deck))


def _ask_turn_up(state: State, step: Step) -> Decision:
    deck, seen = state.deck(step.using), state.looking
    blind = len(deck) > 1 and _sifts(state, "sift_blind", step.using) and deck[0] not in seen
    return state.ask(
        "turn_up",
        *([] if deck[-1] in seen else [Choice("top", option=step.using)]),
        *(Choice("take", card) for card in seen),
        *([Choice("bottom", option=step.using)] if blind else []),
        *playable.offers(Survey(state), Window("draw", state.turn.seat)),
        card=next(
            (force.at.source for family in _SIFTS for force in _sifts(state, family, step.using)),
            "",
        ),
        moment="draw",
    )


def _turn_up(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    deck = state.deck(step.using)
    card = choice.card or deck[-1 if choice.verb == "top" else 0]
    depth = max((f.effect.amount for f in _sifts(state, "sift_top", step.using)), default=0)
    passed_over = [each for each in deck[::-1][:depth] if each != card]
    if len(state.looking) < len(deck) and passed_over:
        push(state, Step("put_back", using=step.using, number=len(passed_over)))
    state.looking = ()
    zones.put(state, card, "turned" if step.using == "plots" else "target", "drawn")


def _ask_put_back(state: State, step: Step) -> Decision:
    return state.ask(
        "put_back", Choice("top", option=step.using), Choice("bottom", option=step.using)
    )


def _put_under(state: State, step: Step, _choice: Choice) -> None:
    state.steps.pop()
    deck = state.deck(step.using)
    state.set_deck(step.using, deck[-step.number :] + deck[: -step.number])


RULES: Rulebook[State] = {
    "draw": Question(_ask_draw, {"done": finish, "draw": _draw}),
    "look": _look,
    "turned": lambda state, step: state.emit("cards_turned", flip=step.using == "flip"),
    "turn_up": Question(
        _ask_turn_up, {**dict.fromkeys(("top", "take", "bottom"), _turn_up), "play": windows.play}
    ),
    "put_back": Question(_ask_put_back, {"top": finish, "bottom": _put_under}),
}
