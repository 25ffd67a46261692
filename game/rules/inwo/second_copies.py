"""A player who comes by two copies of a one-to-a-player Plot picks one to lose (N7.6)."""

from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.inwo import zones
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Lasting


def check(state: State) -> None:
    several = len(state.lasting_plays().one_to_a_player) > 1
    if several and _linked_copies(state) and not state.under_way("one_copy"):
        push(state, Step("one_copy"))


def _linked_copies(state: State) -> list[Lasting]:
    """Two copies of such a Plot that serve one seat, if there are any."""
    seen: dict[tuple[int, str], Lasting] = {}
    for each in state.lasting_plays().one_to_a_player:
        earlier = seen.setdefault((each.at.seat, state.card(each.at.source).name), each)
        if earlier is not each:
            return [earlier, each]
    return []


def _ask(state: State, _step: Step) -> Decision:
    if not (copies := _linked_copies(state)):
        return state.ask("one_copy", DONE)
    offers = dict.fromkeys(Choice("pick", _host(each)) for each in copies)
    return state.ask("one_copy", *offers, card=copies[0].at.source, seat=copies[0].at.seat)


def _host(copy: Lasting) -> str:
    return copy.at.cards[0] if copy.at.cards else copy.at.source


def _drop(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    lost = next(each for each in _linked_copies(state) if _host(each) == choice.card)
    zones.end(state, lost.at.source, lost.play, lost.at.cards)


RULES: Rulebook[State] = {"one_copy": Question(_ask, {"pick": _drop, "done": finish})}
