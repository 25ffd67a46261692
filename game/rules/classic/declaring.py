"""Who may attack whom, and with whose aid (C5, C7)."""

from collections.abc import Iterator
from functools import partial
from itertools import filterfalse

from game.rules.classic import costs
from game.rules.classic.cards import AttackKind, Effect
from game.rules.classic.effects_in_force import ability_of, amount_of, fits, in_force
from game.rules.classic.modifiers import lead_alignments
from game.rules.classic.state import Attack, State
from game.rules.core.decisions import Choice, Reason, because, offered


def kinds(state: State) -> tuple[AttackKind, ...]:
    return ("control", "destroy") if state.solo else ("control", "neutralize", "destroy")


def lead_refusal(state: State, kind: AttackKind, lead: str) -> Reason | None:
    return (
        costs.action_refusal(state)
        or _fitness_refusal(state, lead)
        or _room_refusal(state, kind, lead)
    )


def _fitness_refusal(state: State, lead: str) -> Reason | None:
    if not state.card(lead).power:
        return because("no_power", lead)
    return participation_refusal(state, lead) or _ban(state, "no_lead", lead)


def _ban(state: State, effect: Effect, card: str) -> Reason | None:
    """No rule card keeps the Illuminati out of an attack."""
    for rule, ban in in_force(state, effect):
        if card != state.active.illuminati and fits(state, ban, card):
            return because("banned", rule)
    return None


def _room_refusal(state: State, kind: AttackKind, lead: str) -> Reason | None:
    if kind == "control" and lead not in state.active.structure.with_room:
        return because("no_open_arrow", lead)
    return None


def target_refusal(state: State, kind: AttackKind, lead: str, target: str) -> Reason | None:
    card, owner = state.card(target), state.owner(target)
    if card.kind == "illuminati":
        return because("illuminati_target")
    if owner is None:
        return _uncontrolled_refusal(state, kind, target)
    if target == lead:
        return because("own_lead", target)
    if kind == "destroy":
        return _power_refusal(state, target) or _immunity_refusal(state, lead, target, kind)
    if owner is state.active and kind == "control":
        return because("already_yours", target)
    if owner is state.active:
        return because("not_a_rivals", target)
    if kind == "neutralize" and ability_of(state, target, "never_neutralized"):  # C14.15
        return because("never_neutralized", target)
    return _immunity_refusal(state, lead, target, kind)


def _uncontrolled_refusal(state: State, kind: AttackKind, target: str) -> Reason | None:
    if kind == "neutralize":
        return because("not_a_rivals", target)
    return _power_refusal(state, target) if kind == "destroy" else None


def _power_refusal(state: State, target: str) -> Reason | None:
    if state.card(target).power or _whisper(state):
        return None
    return because("powerless_target", target)


def _immunity_refusal(
    state: State, card: str, target: str, leading: AttackKind | None = None
) -> Reason | None:
    """A lead is judged by what it counts as in that attack (C13.3, C14.4)."""
    owner = None if state.solo else state.owner(target)
    if owner is None or owner is state.active:
        return None
    immunity = ability_of(state, owner.illuminati, "immunity")
    if immunity is None:
        return None
    held = state.alignments(card)
    if leading:
        held = lead_alignments(state, Attack(leading, card, target))
    return because("immune", card) if any(name in immunity.alignments for name in held) else None


def refusal(state: State, kind: AttackKind, lead: str, target: str) -> Reason | None:
    return lead_refusal(state, kind, lead) or target_refusal(state, kind, lead, target)


def aid_refusal(state: State, attack: Attack, card: str) -> Reason | None:
    if card in (attack.lead, attack.target):
        return because("in_the_attack", card)
    if not state.card(card).transferable:
        return because("no_transferable", card)
    if attack.committed:
        return because("aid_fixed")
    return (
        participation_refusal(state, card)
        or _immunity_refusal(state, card, attack.target)
        or _ban(state, "no_aid", card)
    )


def participation_refusal(state: State, card: str) -> Reason | None:
    made = state.turn.attacked.count(card)
    if made and made > amount_of(state, card, "extra_attack"):  # C5.5, C13.8
        return because("has_attacked", card)
    return None


def _whisper(state: State) -> str:
    """A lone player's is spent with the attack. Among rivals it is played first, to be answered."""
    if not state.solo:
        return state.attack.special if state.attack else ""
    whispers = state.pack.having["whisper"]
    for card in state.active.hand:
        if card in whispers:
            return card
    return ""


def _uncontrolled_targets(state: State, kind: AttackKind) -> Iterator[str]:
    """These are the same for every lead."""
    pool = () if kind == "neutralize" else state.pool
    return filterfalse(partial(_uncontrolled_refusal, state, kind), pool)


def _controlled_targets(state: State, kind: AttackKind, lead: str) -> Iterator[str]:
    for player in state.players:
        if kind == "destroy" or player is not state.active:
            for card in player.structure.groups:
                if target_refusal(state, kind, lead, card) is None:
                    yield card


def targets(state: State, kind: AttackKind, lead: str) -> list[str]:
    return [*_uncontrolled_targets(state, kind), *_controlled_targets(state, kind, lead)]


def offers(state: State) -> list[Choice]:
    """Asks each part of `refusal` only as often as its answer can differ."""
    if costs.action_refusal(state):
        return []
    fit = [lead for lead in state.active.structure.nodes if not _fitness_refusal(state, lead)]
    found = []
    for kind in kinds(state) if fit else ():
        open_to_all = any(_uncontrolled_targets(state, kind))
        for lead in fit:
            if _room_refusal(state, kind, lead):
                continue
            if open_to_all or any(_controlled_targets(state, kind, lead)):
                found.append(offered("attack", lead, option=kind))
    return found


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
