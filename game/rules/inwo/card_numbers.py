"""Power, Global Power and Resistance as they are now (N9)."""

from typing import NamedTuple

from game.rules.inwo.card_matching import CardMatcher, is_kind
from game.rules.inwo.effects_in_force import EffectInForce
from game.rules.inwo.grammar import ALWAYS, is_only
from game.rules.inwo.state_parts import Attack
from game.rules.inwo.vocabulary import Stat, Use


class Purpose(NamedTuple):
    """What a number is wanted for, which some effects depend on."""

    uses: tuple[Use, ...]
    attack: Attack | None = None


def amount_of(matcher: CardMatcher, force: EffectInForce) -> int:
    effect, at = force.effect, force.at
    amount = effect.amount + (at.roll if effect.rolled else 0)
    if effect.per:
        amount *= len(matcher.find(effect.per, at))
    if effect.like:
        models = matcher.find(effect.like, at, dict.fromkeys((*matcher.in_play(), at.source)))
        measure = _unmultiplied if effect.kind in ("set", "raise") else _last_power
        measure = _printed_power if effect.printed else measure
        amount += max((measure(matcher, card) for card in models), default=0)
    return amount


def _last_power(matcher: CardMatcher, card: str) -> int:
    fallen = (each.power for each in matcher.state.fallen if each.card == card)
    return next(fallen, matcher.power(card))


def _printed_power(matcher: CardMatcher, card: str) -> int:
    """With any rule of the card's own that sets it (N9.6)."""
    own = (f for f in changes(matcher, card, "power") if f.at.source == card)
    return _work_out(matcher, card, "power", [f for f in own if f.effect.kind in ("set", "raise")])


def _unmultiplied(matcher: CardMatcher, card: str) -> int:
    forces = [f for f in changes(matcher, card, "power") if f.effect.kind != "multiply"]
    return _work_out(matcher, card, "power", forces)


def _in_question(matcher: CardMatcher, card: str) -> list[EffectInForce]:
    """The effects on numbers that are on a card, and those that may be at some moment."""
    known = matcher.cache.stat_forces
    if card not in known:
        found, traits = [], matcher.traits(card)
        for force in matcher.in_force("stat"):
            if force.only is not None and card not in force.only:
                continue
            if force.steady and force.first_traits and force.first_traits.isdisjoint(traits):
                continue
            if not force.steady or matcher.matches(force.effect.who, card, force.at):
                found.append(force)
        known[card] = found
    return known[card]


def changes(
    matcher: CardMatcher, card: str, stat: Stat, purpose: Purpose | None = None
) -> list[EffectInForce]:
    found = []
    for force in _in_question(matcher, card):
        if (
            stat in force.effect.stats
            and (force.constant or (purpose and _serves(matcher, force, purpose)))
            and (force.steady or matcher.matches(force.effect.who, card, force.at))
        ):
            found.append(force)
    return found


def goes_by_purpose(matcher: CardMatcher, card: str) -> bool:
    """False if a card's numbers are the same whatever they are wanted for."""
    forces = _in_question(matcher, card)
    return bool(forces) and not all(force.constant for force in forces)


def _serves(matcher: CardMatcher, force: EffectInForce, purpose: Purpose) -> bool:
    use, during = force.effect.use, force.effect.during
    if use and use not in purpose.uses:
        return False
    if use and force.effect.provided and not _is_provided(matcher, force):
        return False
    if purpose.attack is None:
        return during == ALWAYS
    any_attack = use == "action" and not during.attacks  # N12.4
    return (any_attack or is_kind(purpose.attack, during.attacks)) and matcher.meets(
        during, purpose.attack, force.at
    )


def _is_provided(matcher: CardMatcher, force: EffectInForce) -> bool:
    selector = force.effect.provided
    among = matcher.state.exposed if is_only(selector, "exposed") else None
    return bool(matcher.find(selector, force.at, among))


def _work_out(
    matcher: CardMatcher, card: str, stat: Stat, forces: list[EffectInForce], extra_factor: int = 0
) -> int:
    """Set, then multiply by the largest factor, then add (N9.1, N9.2)."""
    printed = matcher.state.pack.cards[card]
    base: int = printed.global_power if stat == "global" else getattr(printed, stat)
    if not (forces or extra_factor):
        return base
    factor, added, limited = 1, 0, []
    if len(forces) > 1:
        forces = sorted(forces, key=lambda force: _is_plot(matcher, force))
    for force in forces:
        kind, amount = force.effect.kind, amount_of(matcher, force)
        if kind == "add" and (force.effect.margin or force.effect.instead_of or _tops_up(force)):
            limited.append(force)
        elif kind == "add":
            added += amount
        elif kind == "multiply":
            factor = max(factor, amount)
        elif kind == "grow":
            base += force.at.roll
        elif kind == "set":
            base = (base + 1) // 2 if force.effect.half else amount
        else:
            base = max(base, matcher.permanent_power(card) if kind == "go_global" else amount)
    value = base * (factor + extra_factor) + added
    for force in limited:
        value += _limited_addition(matcher, force, value, forces)
    return max(value, 0)


def _tops_up(force: EffectInForce) -> bool:
    return force.effect.further and force.effect.stats == ("global",)


def _limited_addition(
    matcher: CardMatcher, force: EffectInForce, value: int, forces: list[EffectInForce]
) -> int:
    """One that needs something to add to, stops at a floor, or does not add to certain others."""
    effect, amount = force.effect, amount_of(matcher, force)
    if effect.margin:
        return max(amount, min(effect.margin - value, 0))
    if effect.instead_of:
        others = (f for f in forces if f.effect.kind == "add" and f is not force)
        rivals = (f for f in others if matcher.matches(effect.instead_of, f.at.source, force.at))
        return max(amount - sum(max(amount_of(matcher, f), 0) for f in rivals), 0)
    return amount if value > 0 else 0


def _is_plot(matcher: CardMatcher, force: EffectInForce) -> bool:
    """What an ability sets is a printed value, on which Plots then work (N9.6)."""
    return matcher.state.card(force.at.source).kind == "plot"


def current(matcher: CardMatcher, card: str, stat: Stat) -> int:
    known, key = matcher.cache.numbers, (card, stat)
    if (value := known.get(key)) is not None:
        return value
    waiting = matcher.working_out
    if key in waiting:  # so that cards which go by each other's Power come to an end
        return 0
    matcher.working_out = (*waiting, key)
    value = known[key] = for_purpose(matcher, card, stat, None)
    matcher.working_out = waiting
    return value


def for_purpose(
    matcher: CardMatcher, card: str, stat: Stat, purpose: Purpose | None, extra_factor: int = 0
) -> int:
    if stat == "resistance" and matcher.has("defenceless", card):
        return 0
    if stat == "power" and not (extra_factor or _in_question(matcher, card)):
        return matcher.state.pack.cards[card].power
    value = _work_out(matcher, card, stat, changes(matcher, card, stat, purpose), extra_factor)
    return min(value, _power_for(matcher, card, purpose)) if stat == "global" else value  # N9.4


def _power_for(matcher: CardMatcher, card: str, purpose: Purpose | None) -> int:
    return for_purpose(matcher, card, "power", purpose) if purpose else matcher.power(card)
