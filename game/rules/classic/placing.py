"""Captures, moves and rearrangements: putting a branch on the grid without overlap (C10)."""

from collections.abc import Iterable
from typing import cast

from game.rules.classic import costs, specials, zones
from game.rules.classic.state import Hook, State
from game.rules.core.decisions import CANCEL, DONE, Choice, Decision, Reason
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.structure import Arrow, Side, side_of_exit

RESTORE = Choice("restore")


def destinations(state: State, card: str) -> list[Arrow]:
    """Where a Group can move to. The cells that its branch leaves count as empty (C10.10)."""
    structure = state.active.structure
    if card not in structure:
        return list(structure.open_arrows)
    node = structure.nodes[card]
    here = Arrow(node.master, node.facing)
    return [arrow for arrow in structure.without_branch(card).open_arrows if arrow != here]


def move_refusal(state: State, card: str) -> Reason | None:
    if card == state.active.illuminati:
        return Reason("illuminati_stays")
    if not costs.payable(state, costs.for_move(state)):
        return costs.action_refusal(state)
    return None if destinations(state, card) else Reason("structure_full")


def move_offers(state: State) -> list[Choice]:
    payable = costs.payable(state, costs.for_move(state))
    movable = _movable(state, state.active.structure.groups) if payable else []
    return [Choice("move", card, using=using) for card in movable for using in payable]


def _movable(state: State, cards: Iterable[str]) -> list[str]:
    return [card for card in cards if destinations(state, card)]


def placement(card: str, arrow: Arrow) -> Choice:
    return Choice("place", card, arrow.master, arrow.side)


def arrow_of(choice: Choice) -> Arrow:
    return Arrow(choice.target, cast("Side", choice.option))


def _pick_up(state: State, top: str) -> None:
    player = state.active
    nodes = player.structure.nodes
    player.aside[top] = Hook("", "ahead")
    for card in player.structure.branch(top)[1:]:
        master = nodes[card].master
        exit_ = state.card(master).exits[nodes[master].arrows.index(nodes[card].facing)]
        player.aside[card] = Hook(master, exit_)
    player.structure = player.structure.without_branch(top)


def _put_down(state: State, top: str, arrow: Arrow, reason: str) -> None:
    """Seat a card from aside, then each descendant whose old arrow is open. Others stay aside."""
    player = state.active
    del player.aside[top]
    zones.attach(state, top, arrow, reason)
    seated = [top]
    for master in seated:
        facing = player.structure.nodes[master].facing
        for card, hook in list(player.aside.items()):
            old_arrow = Arrow(master, side_of_exit(facing, hook.exit))
            if hook.master == master and old_arrow in player.structure.open_arrows:
                del player.aside[card]
                zones.attach(state, card, old_arrow, "carried")
                seated.append(card)


def displaced(state: State, card: str, arrow: Arrow) -> list[str]:
    """The descendants that a move would leave without their old arrow."""
    trial = state.copy()
    _pick_up(trial, card)
    _put_down(trial, card, arrow, "moved")
    return list(trial.active.aside)


def _show_aside(state: State, cards: Iterable[str]) -> None:
    for card in cards:
        state.emit("card_moved", card=card, to="aside", reason="lifted", reveals=False)


def _ask_capture(state: State, step: Step) -> Decision:
    """A captured Group goes under the lead (C10.6); a bribed one has no lead (C12.7)."""
    structure = state.active.structure
    arrows = structure.open_arrows_of(step.using) if step.using else structure.open_arrows
    return state.ask("place", *(placement(step.card, arrow) for arrow in arrows), card=step.card)


def _capture(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    state.pool.remove(choice.card)
    zones.attach(state, choice.card, arrow_of(choice), "captured")


def begin_move(state: State, _step: Step, choice: Choice) -> None:
    push(state, Step("move", choice.card, choice.using))


def _ask_move(state: State, step: Step) -> Decision:
    offers = (placement(step.card, arrow) for arrow in destinations(state, step.card))
    return state.ask("place", *offers, CANCEL, card=step.card)


def _move(state: State, step: Step, choice: Choice) -> None:
    player = state.active
    state.steps.pop()
    if step.using:  # a move of the ability step is free, and leaves overlaps to the player
        costs.pay(state, step.using)
        push(state, Step("settle"))
    already_aside = list(player.aside)
    if choice.card in player.structure:
        _pick_up(state, choice.card)
    _put_down(state, choice.card, arrow_of(choice), "moved")
    _show_aside(state, (card for card in player.aside if card not in already_aside))


def _settle(state: State, step: Step) -> None:
    """An overlapping puppet shifts to another arrow of its master, or is lost (C10.7, C10.11)."""
    player = state.active
    if not player.aside:
        return
    card, hook = next(iter(player.aside.items()))
    if player.structure.open_arrows_of(hook.master):
        push(state, Step("shift", card, hook.master), step)
    else:
        del player.aside[card]
        zones.put(state, card, "pool", "crowded_out")
        push(state, step)


def _ask_shift(state: State, step: Step) -> Decision:
    return _ask_capture(state, step)._replace(kind="shift")


def _shift(state: State, _step: Step, choice: Choice) -> None:
    state.steps.pop()
    _put_down(state, choice.card, arrow_of(choice), "shifted")


def begin_rearranging(state: State) -> None:
    state.turn.layout_before = state.active.structure
    push(state, Step("rearrange"))


def _ask_rearrange(state: State, _step: Step) -> Decision:
    """Lifting and placing Groups one by one reaches every legal layout (C13.2)."""
    player = state.active
    groups = player.structure.groups
    return specials.ask_with_specials(
        state,
        "rearrange",
        *([] if player.aside else [DONE]),
        *([] if player.structure == state.turn.layout_before else [RESTORE]),
        *(Choice("move", card) for card in _movable(state, (*groups, *player.aside))),
        *(Choice("lift", card) for card in groups),
    )


def _lift(state: State, _step: Step, choice: Choice) -> None:
    _show_aside(state, state.active.structure.branch(choice.card))
    _pick_up(state, choice.card)


def _restore(state: State, _step: Step, _choice: Choice) -> None:
    player, layout = state.active, state.turn.layout_before
    assert layout is not None
    player.aside.clear()
    player.structure = layout.of(layout.root)
    for card in layout.groups:
        node = layout.nodes[card]
        zones.attach(state, card, Arrow(node.master, node.facing), "carried")


RULES: Rulebook[State] = {
    "capture": Question(_ask_capture, {"place": _capture}),
    "move": Question(_ask_move, {"place": _move, "cancel": finish}),
    "settle": _settle,
    "shift": Question(_ask_shift, {"place": _shift}),
    "rearrange": Question(
        _ask_rearrange,
        {
            "done": finish,
            "restore": _restore,
            "move": begin_move,
            "lift": _lift,
            "play": specials.play,
        },
    ),
}
