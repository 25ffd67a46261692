"""Moves within a structure: of a tempting branch to safety, or off an arrow that is needed."""

from collections.abc import Iterator
from heapq import nlargest

from game.bots.inwo.rivals import expected_losses, moves
from game.bots.inwo.rivals.appraisal import Appraiser
from game.bots.inwo.rivals.moves import Move
from game.rules.core.branches import placement
from game.rules.core.decisions import Choice, Decision
from game.rules.core.events import BANK
from game.rules.core.structure import Arrow
from game.rules.inwo import moving, tokens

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
