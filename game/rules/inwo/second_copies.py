"""A player who comes by two copies of a one-to-a-player Plot picks one to lose (N7.6)."""

from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.inwo import zones
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Lasting


def check(state: State) -> None:
    if state.lasting_plays().two_copies and not state.under_way("one_copy"):
        push(state, Step("one_copy"))


def _ask(state: State, _step: Step) -> Decision:
    if not (copies := state.lasting_plays().two_copies):
        return state.ask("one_copy", DONE)
    offers = dict.fromkeys(Choice("pick", _host(each)) for each in copies)
    return state.ask("one_copy", *offers, card=copies[0].at.source, seat=copies[0].at.seat)


def _host(copy: Lasting) -> str:
    return copy.at.cards[0] if copy.at.cards else copy.at.source


def _drop(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    lost = next(each for each in state.lasting_plays().two_copies if _host(each) == choice.card)
    zones.end(state, lost.at.source, lost.play, lost.at.cards)


RULES: Rulebook[State] = {"one_copy": Question(_ask, {"pick": _drop, "done": finish})}
