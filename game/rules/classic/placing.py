"""Captures, moves and rearrangements: putting a branch on the grid without overlap (C10)."""

from game.rules.classic import costs, specials, zones
from game.rules.classic.state import State
from game.rules.core import branches
from game.rules.core.branches import Mover, arrow_of, destinations, placement
from game.rules.core.decisions import CANCEL, Choice, Decision, Reason, because, offered
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.events import BANK

MOVER = Mover[State](
    zones.attach, lambda state, card: zones.put(state, card, "pool", "crowded_out")
)


def move_refusal(state: State, card: str) -> Reason | None:
    if card == state.active.illuminati:
        return because("illuminati_stays")
    if not costs.payable(state, costs.for_move(state)):
        return costs.action_refusal(state)
    return None if destinations(state.active.structure, card) else because("structure_full")


def move_offers(state: State) -> list[Choice]:
    structure, payable = state.active.structure, costs.payable(state, costs.for_move(state))
    movable = branches.movable(structure, structure.groups) if payable else []
    return [offered("move", card, using=using) for card in movable for using in payable]


def _ask_capture(state: State, step: Step) -> Decision:
    """A captured Group goes under the lead (C10.6); a bribed one has no lead (C12.7)."""
    structure = state.active.structure
    arrows = structure.open_arrows_of(step.using) if step.using else structure.open_arrows
    return state.ask("place", *(placement(step.card, arrow) for arrow in arrows), card=step.card)


def _capture(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    owner = state.owner(choice.card)
    if owner is None:
        state.pool.remove(choice.card)
        zones.attach(state, choice.card, arrow_of(choice), "captured")
        return
    for card in owner.structure.branch(choice.card):  # C10.8
        zones.move_money(state, card, BANK, (state.treasury(card) + 1) // 2, "plundered")
    hooks = state.active.aside = branches.pick_up(owner, choice.card)
    MOVER.move(state, choice.card, arrow_of(choice), "captured")
    branches.show_aside(state, hooks, state.turn.seat)
    push(state, Step("settle"))


def begin_move(state: State, _step: Step, choice: Choice) -> None:
    push(state, Step("move", choice.card, choice.using))


def _ask_move(state: State, step: Step) -> Decision:
    arrows = destinations(state.active.structure, step.card)
    offers = (placement(step.card, arrow) for arrow in arrows)
    return state.ask("place", *offers, CANCEL, card=step.card)


def _move(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    if step.using:  # a move of the ability step is free, and leaves overlaps to the player
        costs.pay(state, step.using)
        push(state, Step("settle"))
    MOVER.move(state, choice.card, arrow_of(choice))


def _ask_rearrange(state: State, _step: Step) -> Decision:
    return specials.ask_with_specials(state, "rearrange", *branches.rearranging_offers(state))


RULES: Rulebook[State] = {
    **MOVER.rules,
    "capture": Question(_ask_capture, {"place": _capture}),
    "move": Question(_ask_move, {"place": _move, "cancel": finish}),
    "rearrange": Question(
        _ask_rearrange,
        {
            "done": finish,
            "restore": MOVER.restore,
            "move": begin_move,
            "lift": branches.lift,
            "play": specials.play,
        },
    ),
}
