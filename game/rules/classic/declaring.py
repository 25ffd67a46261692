"""Who may attack whom, and with whose aid (C5, C7)."""

from game.rules.classic import costs
from game.rules.classic.cards import AttackKind
from game.rules.classic.state import Attack, State
from game.rules.core.decisions import Choice, Reason

KINDS: tuple[AttackKind, ...] = ("control", "destroy")


def lead_refusal(state: State, kind: AttackKind, lead: str) -> Reason | None:
    if refusal := costs.action_refusal(state):
        return refusal
    if not state.card(lead).power:
        return Reason("no_power", lead)
    if refusal := participation_refusal(state, lead):
        return refusal
    if kind == "control" and not state.active.structure.open_arrows_of(lead):
        return Reason("no_open_arrow", lead)
    return None


def target_refusal(state: State, kind: AttackKind, lead: str, target: str) -> Reason | None:
    if state.card(target).kind == "illuminati":
        return Reason("illuminati_target")
    if target == lead:
        return Reason("own_lead", target)
    if kind == "control" and target in state.active.structure:
        return Reason("already_yours", target)
    if kind == "destroy" and not state.card(target).power and not _whisper(state):
        return Reason("powerless_target", target)
    return None


def refusal(state: State, kind: AttackKind, lead: str, target: str) -> Reason | None:
    return lead_refusal(state, kind, lead) or target_refusal(state, kind, lead, target)


def aid_refusal(state: State, attack: Attack, card: str) -> Reason | None:
    if card in (attack.lead, attack.target):
        return Reason("in_the_attack", card)
    if not state.card(card).transferable:
        return Reason("no_transferable", card)
    if attack.committed:
        return Reason("aid_fixed")
    return participation_refusal(state, card)


def participation_refusal(state: State, card: str) -> Reason | None:
    allowed = 1 + state.card(card).amount_of("extra_attack")  # C5.5, C13.8
    return Reason("has_attacked", card) if state.turn.attacked.count(card) >= allowed else None


def _whisper(state: State) -> str:
    return next((card for card in state.active.hand if state.card(card).ability("whisper")), "")


def targets(state: State, kind: AttackKind, lead: str) -> list[str]:
    in_play = (*state.pool, *state.active.structure.groups)
    return [card for card in in_play if target_refusal(state, kind, lead, card) is None]


def offers(state: State) -> list[Choice]:
    return [
        Choice("attack", lead, option=kind)
        for kind in KINDS
        for lead in state.active.structure.nodes
        if lead_refusal(state, kind, lead) is None and targets(state, kind, lead)
    ]


def draft(state: State, kind: AttackKind, lead: str, target: str) -> Attack:
    """A legal attack as it stands before any aid or money."""
    whispered = kind == "destroy" and not state.card(target).power
    return Attack(kind, lead, target, special=_whisper(state) if whispered else "")
