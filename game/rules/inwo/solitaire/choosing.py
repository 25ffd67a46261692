"""Two Plots and two Targets turn up, and the player has one of each (L4.1 to L4.3)."""

from game.rules.core.decisions import NO_QUESTION, Choice, Decision, offered
from game.rules.core.engine import Question, Rulebook, Step, finish
from game.rules.inwo import zones
from game.rules.inwo.state import State

# The number of a "look" step whose card is one of the turn's two.
ONE_OF_TWO = 1


def _ask_plot(state: State, _step: Step) -> Decision:
    """A Disaster or an Assassination cannot be refused, and costs no pick."""
    if len(state.turned) < 2 or any(state.card(plot).is_strike for plot in state.turned):
        return NO_QUESTION
    return state.ask("two_plots", *(offered("take", plot) for plot in state.turned))


def _take_plot(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    for plot in state.turned:
        if plot != choice.card:
            zones.put(state, plot, "discards", "passed_over")


def excuse_copies(state: State) -> None:
    """A card that cannot enter play is no alternative, so the other Target stays on offer."""
    if any(zones.entry_refusal(state, card) for card in state.turn.pair):
        state.turn.pair = ()


def alternatives(state: State) -> tuple[str, ...]:
    """The two Targets, for as long as neither has been picked."""
    pair = tuple(card for card in state.turn.pair if card in state.targets)
    return pair if len(pair) > 1 else ()


def passed_over(state: State) -> str:
    """The Target that is left once the other has been attacked, taken or used."""
    left = [card for card in state.turn.pair if card in state.targets]
    return left[0] if 0 < len(left) < len(state.turn.pair) else ""


def let_go(state: State, _step: Step, choice: Choice) -> None:
    reason = "passed_over" if choice.card == passed_over(state) else "let_go"
    if choice.card in state.turn.pair:
        state.turn.pair = ()
    zones.discard(state, choice.card, reason)


RULES: Rulebook[State] = {"two_plots": Question(_ask_plot, {"take": _take_plot, "done": finish})}
