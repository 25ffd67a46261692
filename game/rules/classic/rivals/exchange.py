"""Carries out a deal: money, Specials, and Groups with their puppets (C11.2 to C11.5)."""

from game.rules.classic import costs, zones
from game.rules.classic.placing import MOVER
from game.rules.classic.state import Deal, Player, Share, State
from game.rules.core import branches
from game.rules.core.branches import arrow_of, placement
from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.core.engine import Question, Rulebook, Step, finish, push
from game.rules.core.structure import neighbour


def shares(state: State, deal: Deal) -> list[tuple[Player, Player, Share]]:
    """Who gives what to whom."""
    proposer, partner = state.players[deal.proposer], state.players[deal.partner]
    return [(proposer, partner, deal.gives), (partner, proposer, deal.takes)]


def carry_out(state: State, deal: Deal) -> None:
    seats = ((deal.proposer, deal.partner), (deal.partner, deal.proposer))
    picks, receipts = [], []
    state.turn.may_pass &= state.turn.seat not in seats[0]
    for (giver, receiver, share), (own, other) in zip(shares(state, deal), seats, strict=True):
        zones.move_money(state, giver.illuminati, receiver.illuminati, share.money, "deal")
        # A giver picks among the cards held before the deal, which are the first in the hand.
        held = len(giver.hand)
        picks += [
            Step("part_with", receiver.illuminati, "", own, held - n) for n in range(share.specials)
        ]
        for card in share.groups:
            costs.pay(state, costs.ACTION)
            hooks = branches.pick_up(giver, card)
            receiver.aside |= hooks
            branches.show_aside(state, hooks, other)
        receipts += [Step("receive", seat=other)] if share.groups else []
    push(state, *picks, *receipts, Step("eliminations"))


def _ask_part_with(state: State, step: Step) -> Decision:
    offers = tuple(
        Choice("hand_over", card) for card in state.players[step.seat].hand[: step.number]
    )
    return Decision("part_with", (step.seat,), offers, step.card)


def _part_with(state: State, step: Step, choice: Choice) -> None:
    state.steps.pop()
    receiver = state.seat_of(step.card)
    assert receiver is not None
    zones.take_from_hand(state, choice.card, step.seat)
    zones.give(state, choice.card, receiver, "given")


def _in_the_way(player: Player, master: str) -> list[str]:
    """Groups that block the arrows of a new puppet's master, and that it does not hang from."""
    structure = player.structure
    if master not in structure:
        return []
    node = structure.nodes[master]
    cells = [neighbour(node.cell, side) for side in node.arrows]
    blockers = (card for card in structure.groups if structure.nodes[card].cell in cells)
    return [card for card in blockers if master not in structure.branch(card)]


def _ask_receive(state: State, step: Step) -> Decision:
    """Where there is no room, the receiver picks which card goes to the pool, old or new."""
    player = state.players[step.seat]
    if not player.aside:
        return Decision("receive", (step.seat,), (DONE,))
    card, hook = next(iter(player.aside.items()))
    structure = player.structure
    arrows = structure.open_arrows_of(hook.master) if hook.master else structure.open_arrows
    offers = [placement(card, arrow) for arrow in arrows]
    losses = [Choice("lose", each) for each in (card, *_in_the_way(player, hook.master))]
    return Decision("place" if offers else "overlap", (step.seat,), tuple(offers or losses), card)


def _lose(state: State, step: Step, choice: Choice) -> None:
    if state.players[step.seat].aside.pop(choice.card, None):
        zones.put(state, choice.card, "pool", "crowded_out")
    else:
        zones.remove_group(state, choice.card, "pool", "crowded_out")


RULES: Rulebook[State] = {
    "part_with": Question(_ask_part_with, {"hand_over": _part_with}),
    "receive": Question(
        _ask_receive,
        {
            "done": finish,
            "place": lambda state, _, choice: MOVER.move(
                state, choice.card, arrow_of(choice), "received"
            ),
            "lose": _lose,
        },
    ),
}
