"""Who may lead, aid or oppose an attack (N10, N11, N12.4, N15)."""

from collections.abc import Mapping, Sequence
from typing import Literal

from game.rules.core.alignments import compare
from game.rules.core.decisions import Choice, Reason, because, offered
from game.rules.core.memo import remembered
from game.rules.inwo import (
    card_numbers,
    freezes,
    masters,
    other_fates,
    privilege,
    rolled_traits,
    shields,
    tokens,
    vacancies,
    zaps,
    zones,
)
from game.rules.inwo.card_matching import is_kind
from game.rules.inwo.effects_in_force import EffectInForce
from game.rules.inwo.grammar import ALWAYS
from game.rules.inwo.state_parts import NOBODY, Attack, Support
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import AttackKind

Side = Literal["aid", "oppose"]
_SECRET = frozenset(["Secret"])


def draft(survey: Survey, kind: AttackKind, leader: str, target: str) -> Attack:
    return _led(kind, survey.state.controller(leader), leader, target)


@remembered
def _led(kind: AttackKind, seat: int, leader: str, target: str) -> Attack:
    return Attack(kind, seat, target, leader, (Support(leader, "lead", seat),))


def with_support(attack: Attack, card: str, side: Side, seat: int) -> Attack:
    return attack._replace(supports=(*attack.supports, Support(card, side, seat)))


def without_pledge(attack: Attack, card: str) -> Attack:
    kept = (s for s in attack.supports if s.card != card or s.spent or s.side == "lead")
    return attack._replace(supports=tuple(kept))


def applying(survey: Survey, family: str, attack: Attack) -> list[EffectInForce]:
    """The effects of one family that have a say in this attack."""
    found = []
    for force in survey.cache.by_family.get(family, ()):
        during = force.effect.during
        if is_kind(attack, during.attacks) and (
            force.on_any_cards or survey.meets(during, attack, force.at)
        ):
            found.append(force)
    return found


def _covers(
    survey: Survey, family: str, attack: Attack, card: str, side: str = ""
) -> list[EffectInForce]:
    found = []
    for force in survey.cache.by_family.get(family, ()):
        is_on = force.effect.side in ("", side) and survey.is_on(force, card)
        if is_on and force in applying(survey, family, attack):
            found.append(force)
    return found


def in_the_dark(survey: Survey, card: str, attack: Attack, *secrets: str) -> bool:
    """Whether Secret Groups among these are out of a card's reach. With X5 none is."""
    simple = survey.state.options.simple_secrecy
    return not simple and cannot_see(survey, card, attack, *secrets)


def cannot_see(survey: Survey, card: str, attack: Attack, *secrets: str) -> bool:
    """N15.1, N15.3"""
    state = survey.state
    for each in secrets:
        if each and "Secret" in survey.traits(each):
            break
    else:
        return False
    card = state.links.get(card, card) if state.card(card).kind == "resource" else card
    if state.card(card).kind != "group" or "Secret" in survey.traits(card):
        return False
    return not _covers(survey, "uncover", attack, card)


def is_kin(survey: Survey, card: str, other: str) -> bool:
    return card == survey.state.master_of(other) or other == survey.state.master_of(card)


def muffled(survey: Survey, force: EffectInForce, attack: Attack) -> bool:
    """Secrecy silences other Groups' bonuses and immunities, but no drawback (N15.2, N15.4)."""
    source = force.at.source
    kin = force.effect.kind != "attack_bonus" and is_kin(survey, source, attack.target)
    if not in_the_dark(survey, source, attack, attack.leader, "" if kin else attack.target):
        return False
    effect = force.effect
    return not (effect.drawback or any("Secret" in each.traits for each in effect.during.target))


def immunity(survey: Survey, attack: Attack) -> str:
    """The card that shields the target from those now attacking, if any (N15.5, N15.9)."""
    for force in survey.in_force("immune"):
        during = force.effect.during
        against_some = bool(during.attacker or during.leader)
        if (
            attack.kind in (during.attacks or (attack.kind,))
            and survey.meets(during, attack, force.at)
            and (not during.attacker or _has_culprit(survey, force, attack))
            and not (against_some and force.at.seat == attack.seat != NOBODY)
            and not (against_some and muffled(survey, force, attack))
            and (against_some or not other_fates.is_fair_game(survey, attack.target))
        ):
            return force.at.source
    return ""


def _has_culprit(survey: Survey, force: EffectInForce, attack: Attack) -> bool:
    return any(shields.is_wary_of(survey, force, card) for card in attack.attackers)


def as_led(attack: Attack) -> Attack:
    """The attack without anybody's aid."""
    supports = attack.supports[:1] if attack.on_side("lead") else ()
    return attack._replace(supports=supports, used=(), bonuses=(), agents=None)


def immunity_to_aid(survey: Survey, attack: Attack, card: str, seat: int) -> str:
    if not _may_be_immune(survey, attack, card):
        return ""
    return immunity(survey, with_support(as_led(attack), card, "aid", seat))


def _may_be_immune(survey: Survey, attack: Attack, helper: str) -> bool:
    """A quick test: whether any immunity is about the target, and one of those that attack it."""
    for force in survey.in_force("immune"):
        during, at = force.effect.during, force.at
        if survey.matches(during.target, attack.target, at) and survey.anyone(
            during.attacker, at, helper, attack.leader, attack.card
        ):
            return True
    return False


def ban(survey: Survey, attack: Attack) -> Reason | None:
    for force in applying(survey, "forbid", attack):
        if attack.seat != NOBODY and _binds(survey, force, attack.seat):
            return because("forbidden", force.at.source)
    if attack.kind == "control" and attack.seat != NOBODY and survey.in_force("no_entry"):
        return zaps.entry_refusal(survey.state, attack.target, attack.seat)
    return None


def _binds(survey: Survey, ban: EffectInForce, seat: int) -> bool:
    """A ban that names neither an Illuminati nor a leader is on its own player."""
    if ban.effect.who:
        return survey.is_on(ban, survey.state.players[seat].illuminati)
    return bool(ban.effect.during.leader) or ban.at.seat in (seat, NOBODY)


def attack_refusal(survey: Survey, attack: Attack) -> Reason | None:
    """Whatever forbids an attack, apart from tokens and turns."""
    kind, seat, leader, target = attack.kind, attack.seat, attack.leader, attack.target
    if (found := _shield_refusal(survey, attack)) or seat == NOBODY:
        return found
    if target == leader and survey.state.card(target).kind == "group":
        return because("own_lead", target)
    if attack.sparing:  # it needs no open arrow, and may be on its player's own Group
        kind = "destroy"
    return (
        _target_refusal(survey, kind, seat, target)
        or _leader_refusal(survey, kind, seat, leader, target)
        or ban(survey, attack)
    )


def attack_offers(
    survey: Survey, seat: int, leaders: Sequence[str], targets: Mapping[AttackKind, Sequence[str]]
) -> list[Choice]:
    """Those that `attack_refusal` allows. What goes by the target alone is asked once."""
    if vacancies.are_unusual(survey.state, seat):
        return [
            offered("attack", leader, target, kind)
            for leader in leaders
            for kind, cards in targets.items()
            for target in cards
            if attack_refusal(survey, _led(kind, seat, leader, target)) is None
        ]
    found: list[Choice] = []
    surveyed: dict[AttackKind, tuple[list[str], set[str]]] = {}
    for leader in leaders:
        for kind, cards in targets.items():
            if not cards or _leader_refusal(survey, kind, seat, leader):
                continue
            if kind not in surveyed:
                unrefused = _open_targets(survey, kind, seat, cards)
                surveyed[kind] = unrefused, _watched(survey, kind, seat, leaders, unrefused)
            open_targets, watched = surveyed[kind]
            for target in open_targets:
                if target == leader:
                    continue
                if target in watched:
                    attack = _led(kind, seat, leader, target)
                    if _shield_refusal(survey, attack) or ban(survey, attack):
                        continue
                found.append(offered("attack", leader, target, kind))
    return found


def _open_targets(survey: Survey, kind: AttackKind, seat: int, cards: Sequence[str]) -> list[str]:
    """Those with no `_target_refusal`, which is the same for all the Groups of a structure."""
    verdicts: dict[str, Reason | None] = {}
    for player in survey.state.players:
        if groups := player.structure.groups:
            verdicts |= dict.fromkeys(groups, _target_refusal(survey, kind, seat, groups[0]))
    return [
        card
        for card in cards
        if not (verdicts[card] if card in verdicts else _target_refusal(survey, kind, seat, card))
    ]


def _watched(
    survey: Survey, kind: AttackKind, seat: int, leaders: Sequence[str], targets: list[str]
) -> set[str]:
    """The targets from which secrecy, an immunity or a ban could keep one of these leaders."""
    if survey.in_force("no_entry"):
        return set(targets)
    found = set(survey.bearers(_SECRET, targets))
    for force in (*survey.in_force("immune"), *survey.in_force("forbid")):
        during, at = force.effect.during, force.at
        culprit = during.leader or during.attacker
        if culprit and force.family == "immune" and at.seat == seat != NOBODY:  # N15.9
            continue
        if kind in (during.attacks or (kind,)) and survey.anyone(culprit, at, *leaders):
            found.update(survey.find(during.target, at, targets))
    return found


def _shield_refusal(survey: Survey, attack: Attack) -> Reason | None:
    if attack.leader and in_the_dark(survey, attack.leader, attack, attack.target):
        return because("secret", attack.target)
    shield = immunity(survey, attack)
    return because("immune", shield) if shield else None


def _target_refusal(survey: Survey, kind: AttackKind, seat: int, target: str) -> Reason | None:
    state = survey.state
    if state.card(target).kind != "group" and not survey.has("landmark", target):
        return because("illuminati_target")
    owner = state.controller(target)
    if owner == NOBODY:
        return zones.entry_refusal(state, target)
    if owner == seat:
        return because("already_yours", target) if kind == "control" else None
    return because("first_turn", target) if shields.in_truce(state, owner, seat) else None


def _leader_refusal(
    survey: Survey, kind: AttackKind, seat: int, leader: str, target: str = ""
) -> Reason | None:
    state = survey.state
    if tokens.paralyzed(state, leader):
        return because("paralyzed", leader)
    if kind == "control" and vacancies.are_unusual(survey.state, seat):
        if other_fates.is_fair_game(survey, target) or masters.is_stuck(survey, target):
            return None  # it will not be kept
        if vacancies.may_be_foisted(state, target, seat):
            return None
        return masters.control_refusal(survey, leader, target)
    if kind == "control" and leader not in state.players[seat].structure.with_room:
        return because("no_open_arrow", leader)
    return None


def guises(survey: Survey, card: str) -> list[tuple[str, ...]]:
    """Every set of alignments that a Group may act under, its own first."""
    found = [survey.alignments(card)]
    for force in survey.on("pose", card):
        limited, attack = force.effect.during != ALWAYS, survey.attack
        if limited and not (attack and force in applying(survey, "pose", attack)):
            continue
        for name in force.effect.traits or survey.alignments(force.at.source):
            found += [survey.with_traits(each, [name]) for each in found]
    return list(dict.fromkeys(found)) if len(found) > 1 else found


def uses_full_power(survey: Survey, attack: Attack, card: str, side: Side) -> bool:
    """Otherwise it joins with Global Power (N10.6 to N10.8, N24.4)."""
    if _covers(survey, "admit", attack, card, side):
        return True
    if attack.instant:
        return False
    if side == "oppose" and (card == attack.target or is_kin(survey, card, attack.target)):
        return True
    wanted = "opposed" if side == "aid" and attack.kind != "control" else "shared"
    willing = (card, attack.target) if side == "oppose" else (card,) if wanted == "shared" else ()
    theirs = survey.alignments(attack.target)
    known = survey.alignments_between(card, attack.target, *willing)
    for guise in guises(survey, card) if side == "aid" else [survey.alignments(card)]:
        for relation, _, _ in compare(guise, theirs, known):
            if relation == wanted:
                return True
    return False


def support_refusal(survey: Survey, attack: Attack, card: str, side: Side) -> Reason | None:
    state, target = survey.state, attack.target
    joined = pledged = 0
    for each in attack.supports:
        if each.card == card:
            joined, pledged = joined + 1, pledged + (not each.spent)
    if card == target and side == "aid":
        return because("in_the_attack", card)
    if joined and card != target and joined >= tokens.most_in_an_attack(survey, card):
        return because("in_the_attack", card)
    if attack.instant and card == target:
        return because("instant_target", card)
    lasting = state.lasting_plays()
    if card in lasting.paralyzed:
        return because("paralyzed", card)
    if lasting.any_freeze and card != target and freezes.on(state, card):  # N19.4
        return because("frozen", card)
    if privilege.keeps_out(survey, card):
        return because("privileged")
    if side == "aid" and (apathy := no_aid(survey, attack, card)):
        return because("forbidden", apathy)
    if state.tokens.get(card, 0) <= pledged:
        return because("no_token", card)
    if attack.rolled and not _covers(survey, "join_late", attack, card, side):
        return because("too_late")
    if attack.instant and not _has_ticket(survey, attack, card, side):
        return because("instant")
    if barred := _covers(survey, "bar", attack, card, side):
        return because("forbidden", barred[0].at.source)
    return _secrecy_refusal(survey, attack, card, side) or _strength_refusal(
        survey, attack, card, side
    )


def no_aid(survey: Survey, attack: Attack, card: str) -> str:
    """The card that keeps a Group from aiding one that another leads."""
    forces = survey.in_force("no_aid") if attack.leader not in ("", card) else ()
    return forces[0].at.source if forces else ""


def global_power(survey: Survey, card: str) -> int:
    return 0 if survey.in_force("no_global") else card_numbers.current(survey, card, "global")


def _has_ticket(survey: Survey, attack: Attack, card: str, side: Side) -> bool:
    """An amount on an admission is the number of Groups that it lets in."""
    return any(
        not force.effect.amount or len(attack.on_side(side)) < force.effect.amount
        for force in _covers(survey, "admit", attack, card, side)
    )


def _secrecy_refusal(survey: Survey, attack: Attack, card: str, side: Side) -> Reason | None:
    """Kin may defend a Secret target, and aid a Secret leader."""
    target, leader = attack.target, attack.leader
    if in_the_dark(survey, card, attack, target) and not (
        side == "oppose" and is_kin(survey, card, target)
    ):
        return because("secret", target)
    if side == "aid" and in_the_dark(survey, card, attack, leader):
        return None if is_kin(survey, card, leader) else because("secret", leader)
    return None


def _may_come_to_fit(survey: Survey, attack: Attack, card: str, side: Side) -> bool:
    """Whether a die that is still to be rolled could give a Group the alignment that it needs."""
    state = survey.state
    too_late = attack.rolled or state.options.five_steps
    if too_late or not (rolls := rolled_traits.rolls_in_attack(state, (card, attack.target))):
        return False
    return uses_full_power(Survey(rolled_traits.if_lucky(state, rolls)), attack, card, side)


def _strength_refusal(survey: Survey, attack: Attack, card: str, side: Side) -> Reason | None:
    seat = survey.state.controller(card)
    if side == "aid" and (shield := immunity_to_aid(survey, attack, card, seat)):
        return because("immune", shield)
    if uses_full_power(survey, attack, card, side) or global_power(survey, card):
        return None
    if _may_come_to_fit(survey, attack, card, side):
        return None
    against = side == "aid" and attack.kind != "control"
    return because("needs_opposite" if against else "needs_likeness", card)
