"""Why a schemer turns on a rival, as far as everybody can see."""

from game.bots.bot import Plan
from game.bots.inwo.rivals.goal_distance import at_stake
from game.bots.inwo.rivals.rivalry import Rivalry
from game.diplomacy.remarks import Remark
from game.rules.core.decisions import Decision
from game.rules.inwo import windows
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY

REASONS = ("leader", "grudge", "opportunity")
# A grudge below this sways too little to be called the reason.
_SORE = 0.4


def victim_of(view: State, decision: Decision, plan: Plan) -> tuple[int, str]:
    """The rival that an attack or a play is aimed at, with any card. A secret pick has none."""
    seat = decision.seats[0]
    if not plan or plan[0].verb not in ("lead", "play"):
        return NOBODY, ""
    if plan[0].verb == "play" and windows.play_of(view, plan[0]).secret:
        return NOBODY, ""
    for choice in plan:
        card = {"attack": choice.target, "pick": choice.card}.get(choice.verb, "")
        if card and view.controller(card) not in (NOBODY, seat):
            return view.controller(card), card
        if choice.verb == "rival":
            return int(choice.option), ""
    is_reply = plan[0].verb == "play" and windows.play_of(view, plan[0]).needs_rival
    return (decision.owner if is_reply and decision.owner != seat else NOBODY), ""


def against(judge: Rivalry, victim: int, card: str = "") -> Remark | None:
    """Small opportunities go without saying."""
    if judge.is_well_ahead(victim):
        return Remark(judge.seat, "leader", victim, card)
    if judge.manners.grudge(victim) >= _SORE:
        return Remark(judge.seat, "grudge", victim, card)
    if card and len(at_stake(judge.view, card)) > 1:
        return Remark(judge.seat, "opportunity", victim, card)
    return None
