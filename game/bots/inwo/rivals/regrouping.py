"""Moves within a structure: of a tempting branch to safety, or off an arrow that is needed."""

from collections.abc import Iterable, Iterator
from heapq import nlargest

from game.bots.bot import Plan
from game.bots.inwo.rivals import expected_losses, moves
from game.bots.inwo.rivals.appraisal import Appraiser
from game.bots.inwo.rivals.moves import Move
from game.rules.core.branches import placement
from game.rules.core.decisions import Choice, Decision
from game.rules.core.events import BANK
from game.rules.core.structure import Arrow, Structure
from game.rules.inwo import moving, tokens, windows
from game.rules.inwo.rivals import targets

_WORTH_TRYING = 1.5


def promising(judge: Appraiser, decision: Decision, count: int) -> Iterator[Move]:
    """The gain of each is only its price, as the rest shows in the plan for the turn."""
    found = (each for offer in decision.offers("move") for each in _best_place(judge, offer.card))
    for _, card, arrow in nlargest(count, found):
        state = judge.view.copy()
        payer = min(moving.payers(state, card, arrow), key=judge.survey.power)
        tokens.move(state, payer, BANK, "spent")
        moving.MOVER.move(state, card, arrow)
        if not state.mid_move:
            plan = Choice("move", card), placement(card, arrow), Choice("pay", payer)
            yield Move(-judge.price(payer), plan, state)


def at_the_end(judge: Appraiser, decision: Decision) -> Plan:
    """A free rearrangement of the whole structure, such as the Bermuda Triangle's (N4.8)."""
    for offer in decision.offers("play"):
        play = windows.play_of(judge.view, offer)
        is_free = play.kinds == {"rearrange"} and play.when == ("end",)
        if is_free and _best_move(judge, judge.view.players[judge.seat].structure.groups):
            return (offer,)
    return ()


def for_free(judge: Appraiser, decision: Decision) -> Plan:
    """In a rearrangement."""
    structure = judge.view.players[judge.seat].structure
    return _best_move(judge, [o.card for o in decision.offers("move") if o.card in structure])


def _best_move(judge: Appraiser, cards: Iterable[str]) -> Plan:
    """The one move that most betters the layout, and leaves no puppet without its place."""
    view, structure = judge.view, judge.view.players[judge.seat].structure
    now, found = _layout_worth(judge, structure), []
    for card in cards:
        for arrow in moving.destinations(view, card):
            state = view.copy()
            moving.MOVER.move(state, card, arrow)
            if not state.mid_move:
                gain = _layout_worth(judge, state.players[judge.seat].structure) - now
                found.append(Move(gain, (Choice("move", card), placement(card, arrow))))
    return moves.best(found).plan


def _layout_worth(judge: Appraiser, structure: Structure) -> float:
    """Strong cards with room to lead a capture, less what rivals are likely to take."""
    kept = *targets.leaders(judge.view, judge.seat), *judge.view.players[judge.seat].plots
    loss = expected_losses.ExpectedLosses(judge.danger, judge.survey, structure).loss(kept)
    leading = sum(moves.leading_worth(judge, card) for card in sorted(structure.with_room))
    return leading - judge.group_lost * loss


def _best_place(judge: Appraiser, card: str) -> list[tuple[float, str, Arrow]]:
    view, survey = judge.view, judge.survey
    structure = view.players[judge.seat].structure
    rest, size = structure.without_branch(card), len(structure.branch(card))
    old_master = structure.nodes[card].master

    def risk(master: str) -> float:
        return judge.group_lost * expected_losses.added(
            judge.danger, survey, rest, master, card, size
        )

    is_blocked = old_master not in structure.with_room and tokens.free(view, old_master)
    freed = moves.leading_worth(judge, old_master) if is_blocked else 0
    arrows = (arrow for arrow in moving.affordable(view, card) if arrow.master != old_master)
    gains = ((freed + risk(old_master) - risk(arrow.master), card, arrow) for arrow in arrows)
    return nlargest(1, (each for each in gains if each[0] > _WORTH_TRYING))
