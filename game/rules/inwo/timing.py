"""Which plays each moment is open to (N4.6, N4.12, N14, N18.1, P2.1, X3.3, X4)."""

from dataclasses import dataclass

from game.rules.core.decisions import Reason, because
from game.rules.core.memo import remembered
from game.rules.inwo import attacks, freezes, privilege, shields, zaps
from game.rules.inwo.grammar import Play
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Viewpoint
from game.rules.inwo.survey import Survey

_ANY_TIME = ("any", "calm")
# The moments that each window is open to, where that is not just the one that it is named after.
_OPEN_TO: dict[str, tuple[str, ...]] = {
    "plot": (*_ANY_TIME, "turn", "action"),
    "main": (*_ANY_TIME, "turn", "action", "end"),
    "closing": (*_ANY_TIME, "end"),
    "ended": ("end",),
    "attack": ("any", "action", "attack", "announced"),
    "supported": ("attack",),
    "acting": ("announced",),
    "spent": ("spent", "rival_discard", "plot_discard"),
    "rival_discard": ("rival_discard", "plot_discard"),
    **dict.fromkeys(("knock", "claim", "hand_limit"), _ANY_TIME),
}
_OWN_INITIATIVE = ("start", "main", "closing", "ended", "hand_limit")
_OWN_MOMENTS = ("spent", "captured")
_AT_A_RIVAL = (
    "entered",
    "repelled",
    "rival_draw",
    "rival_drew",
    "rival_discard",
    "rival_failure",
    "rival_takeover",
)
_CANCELS = ("cancel_action", "cancel_plot")
_GATE_CRASHERS = ("end_privilege", "enter_privilege", "barge_in")


@dataclass(frozen=True, slots=True)
class Window:
    moment: str
    seat: int
    # The card that something has just happened to, or the Plot that has launched this attack.
    subject: str = ""
    # The seat that it has happened to.
    owner: int = NOBODY


# The same few are open again and again.
window_at = remembered(Window)


def open_to(state: State, window: Window) -> tuple[str, ...]:
    moment = window.moment
    if moment == "start":
        any_time = _ANY_TIME if state.options.any_time or not state.solo else ()
        return ("start", *any_time, "tokens") if state.solo else ("start", *any_time)
    moments = _OPEN_TO.get(moment) or (moment,)
    if moment != "main" or state.solo:
        return moments
    if not state.turn.noted(window.seat, "began"):
        moments += ("tokens", "takeover")
    return tuple(each for each in moments if each != "end") if state.shared_turns else moments


def refusal(survey: Survey, window: Window, card: str, play: Play) -> Reason | None:
    state = survey.state
    if play.needs_rival and state.solo:
        return because("needs_rival")
    for moment in open_to(state, window):
        if moment in play.moments:
            break
    else:
        return because("not_now")
    if play.from_hand != (card in state.players[window.seat].waiting):
        return because("not_now")
    if play.granted != (card in state.table) and state.card(card).grants:
        return because("not_now")
    if play.granted and not play.communal and zaps.bearer(state, card) != window.seat:
        return because("not_now")
    if freezes.grounds(state, window.seat):
        return because("grounded")
    if window.moment == "acting" and "cancel_action" not in play.kinds:
        return because("not_now")
    if window.moment == "plot" and card not in state.turned and play.when[0] not in _ANY_TIME:
        return because("plot_first")  # L2.8g
    if state.turn.round < play.from_turn:
        return because("too_early", amount=play.from_turn)
    if state.attack and (found := _attack_refusal(survey, window, card, play)):
        return found
    if state.solo:
        return None
    return _turn_refusal(state, window, card, play) or _party_refusal(
        survey, window, card, play, moment
    )


def is_action(state: State, card: str, play: Play) -> bool:
    """P2.1"""
    return play.costs_tokens or "strike" in play.kinds or state.card(card).is_order(play)


def _turn_refusal(state: State, window: Window, card: str, play: Play) -> Reason | None:
    turn, seat, shared = state.turn, window.seat, state.shared_turns
    if turn.noted(seat, "no_playing") and (state.card(card).kind == "plot" or play.from_hand):
        return because("no_playing")
    if turn.noted(seat, "no_acting") and (window.moment in _OWN_INITIATIVE or not shared):
        return because("no_acting")
    if "slack" in play.kinds and turn.claimants:
        return because("claim_made")
    early = window.moment == "start" and "start" not in play.when and not state.options.any_time
    late = shared and window.moment in ("closing", "hand_limit") and "end" not in play.when
    if (early or late) and (is_action(state, card, play) if shared else play.costs_tokens):
        return because("main_phase_only")
    return None


def _party_refusal(
    survey: Survey, window: Window, card: str, play: Play, moment: str
) -> Reason | None:
    """Some moments are only for the seat that they concern, and some only for its rivals."""
    state, seat, owner = survey.state, window.seat, window.owner
    if moment in _OWN_MOMENTS and owner != seat:
        return because("not_now")
    if owner == seat and (moment in _AT_A_RIVAL or moment == "rival_turn"):
        return because("not_now")
    if moment in _AT_A_RIVAL:
        reached = shields.reaches(survey, Viewpoint(card, seat), state.players[owner].illuminati)
        return None if reached else because("no_rival")
    if moment in ("announced", "rolled", "relief") and shields.protected(state, owner, seat):
        return None if play.subject and "cancel_plot" not in play.kinds else because("first_turn")
    return None


def _attack_refusal(survey: Survey, window: Window, card: str, play: Play) -> Reason | None:
    state, attack = survey.state, survey.state.current_attack
    is_order = state.card(card).is_order(play)
    if (is_order or play.unprivileged) and privilege.is_privileged(survey):
        return because("privileged")
    if is_order and attack.instant:
        return because("instant")
    if privilege.is_outsider(survey, window.seat) and play.kinds.isdisjoint(_GATE_CRASHERS):
        return because("privileged")
    if window.moment == "supported" and "cancel_action" not in play.kinds:
        return because("not_now")
    if window.moment != "attack" or attack.seat == NOBODY:
        return None
    if attacks.in_five_steps(state):
        return None if _suits_step(attack.stage, play) else because("wrong_step")
    as_declared = window.seat == attack.seat and attack.stage == "declare"
    late = not as_declared and not play.kinds.isdisjoint(("privilege", "combine"))
    return because("only_as_declared") if late else None  # N14.1


def _suits_step(stage: str, play: Play) -> bool:
    """X3.3"""
    cancels = not play.kinds.isdisjoint(_CANCELS) and "copy" not in _relations(play)
    launches = not play.kinds.isdisjoint(("make_instant", "combine"))
    match stage:
        case "declare":
            return play.lasts == "action" or launches
        case "initiation":
            return cancels or ("any" in play.when and bool(play.standing))
        case "privilege":
            return "privilege" in play.kinds
    return not (cancels or launches or "privilege" in play.kinds)


def _relations(play: Play) -> set[str]:
    return {relation for clause in play.pick for relation in clause.relations}
