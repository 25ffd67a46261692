"""Who may attack whom, and with whose aid (C5, C7)."""

from game.rules.classic import costs
from game.rules.classic.cards import AttackKind
from game.rules.classic.modifiers import lead_alignments
from game.rules.classic.state import Attack, State
from game.rules.core.decisions import Choice, Reason


def kinds(state: State) -> tuple[AttackKind, ...]:
    return ("control", "destroy") if state.solo else ("control", "neutralize", "destroy")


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
    if kind == "neutralize" and state.seat_of(target) in (None, state.turn.seat):
        return Reason("not_a_rivals", target)
    if kind == "neutralize" and state.card(target).ability("never_neutralized"):  # C14.15
        return Reason("never_neutralized", target)
    return _immunity_refusal(state, lead, target, kind)


def _immunity_refusal(
    state: State, card: str, target: str, leading: AttackKind | None = None
) -> Reason | None:
    """A lead is judged by what it counts as in that attack (C13.3, C14.4)."""
    owner = None if state.solo else state.owner(target)
    if owner is None or owner is state.active:
        return None
    immunity = state.card(owner.illuminati).ability("immunity")
    if immunity is None:
        return None
    held = state.alignments(card)
    if leading:
        held = lead_alignments(state, Attack(leading, card, target))
    return Reason("immune", card) if any(name in immunity.alignments for name in held) else None


def refusal(state: State, kind: AttackKind, lead: str, target: str) -> Reason | None:
    return lead_refusal(state, kind, lead) or target_refusal(state, kind, lead, target)


def aid_refusal(state: State, attack: Attack, card: str) -> Reason | None:
    if card in (attack.lead, attack.target):
        return Reason("in_the_attack", card)
    if not state.card(card).transferable:
        return Reason("no_transferable", card)
    if attack.committed:
        return Reason("aid_fixed")
    return participation_refusal(state, card) or _immunity_refusal(state, card, attack.target)


def participation_refusal(state: State, card: str) -> Reason | None:
    allowed = 1 + state.card(card).amount_of("extra_attack")  # C5.5, C13.8
    return Reason("has_attacked", card) if state.turn.attacked.count(card) >= allowed else None


def _whisper(state: State) -> str:
    """A lone player's is spent with the attack. Among rivals it is played first, to be answered."""
    if not state.solo:
        return state.attack.special if state.attack else ""
    return next((card for card in state.active.hand if state.card(card).ability("whisper")), "")


def targets(state: State, kind: AttackKind, lead: str) -> list[str]:
    in_play = state.groups_in_play()
    return [card for card in in_play if target_refusal(state, kind, lead, card) is None]


def has_target(state: State, kind: AttackKind, lead: str) -> bool:
    return any(not target_refusal(state, kind, lead, card) for card in state.groups_in_play())


def offers(state: State) -> list[Choice]:
    return [
        Choice("attack", lead, option=kind)
        for kind in kinds(state)
        for lead in state.active.structure.nodes
        if lead_refusal(state, kind, lead) is None and has_target(state, kind, lead)
    ]


def draft(state: State, kind: AttackKind, lead: str, target: str) -> Attack:
    """A legal attack as it stands before any aid or money."""
    whispered = kind == "destroy" and not state.card(target).power
    return Attack(kind, lead, target, special=_whisper(state) if whispered else "")


def whisper_leads(state: State, target: str) -> list[str]:
    return [
        lead
        for lead in state.active.structure.nodes
        if not (lead_refusal(state, "destroy", lead) or _immunity_refusal(state, lead, target))
    ]


def whisper_targets(state: State) -> list[str]:
    powerless = (card for card in state.groups_in_play() if not state.card(card).power)
    return [card for card in powerless if whisper_leads(state, card)]
