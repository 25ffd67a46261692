"""What a card's face shows now: its numbers, traits and arrows, and the cards that caused them."""

from collections.abc import Collection, Iterable, Mapping
from itertools import filterfalse

from game.rules.core.structure import EXITS, Exit, exit_towards
from game.rules.inwo.card_matching import CardMatcher
from game.rules.inwo.card_numbers import amount_of, changes, current
from game.rules.inwo.effects_in_force import EffectInForce
from game.rules.inwo.state_parts import Figures
from game.rules.inwo.vocabulary import Stat

_STATS: tuple[Stat, ...] = ("power", "global", "resistance")
OF_ARROWS = ("add_arrow", "all_arrows", "seal_arrows")
# The other families that are named as causes of a card's figures.
_MARKS = ("defenceless", *OF_ARROWS, "silence", "idle", "paralyze")


def exits(matcher: CardMatcher, card: str) -> tuple[Exit, ...]:
    state = matcher.state
    found = state.card(card).exits
    if matcher.cache.by_family.keys().isdisjoint(OF_ARROWS):
        return found
    for force in matcher.on("add_arrow", card):
        found += tuple(e for e in EXITS if e == force.at.option and e not in found)
    if matcher.has("all_arrows", card):
        found += tuple(exit_ for exit_ in EXITS if exit_ not in found)
    if not matcher.has("seal_arrows", card):
        return found
    in_use = [hook.exit for p in state.players for hook in p.aside.values() if hook.master == card]
    if structure := state.structure_of(card):
        nodes = structure.nodes
        in_use += [
            exit_towards(nodes[card].facing, nodes[p].facing) for p in structure.puppets(card)
        ]
    return tuple(exit_ for exit_ in found if exit_ in in_use)


def figures(matcher: CardMatcher, card: str) -> Figures:
    return all_figures(matcher, (card,))[card]


def all_figures(matcher: CardMatcher, cards: Iterable[str]) -> Mapping[str, Figures]:
    """Those of at least these cards. Most are as printed, as no effect is on them."""
    cache, printed = matcher.cache, matcher.state.pack.cards
    known = cache.figures
    if not (fresh := dict.fromkeys(filterfalse(known.__contains__, cards))):
        return known
    marked = set(matcher.state.links)
    for force in cache.showing:
        if force.family in _MARKS:
            marked.update(matcher.subjects(force, fresh))
    forces = _always_in_question(matcher, fresh)
    for card in fresh:
        face = printed[card]
        if card in marked:
            known[card] = _figures(matcher, card)
        elif card in forces or card in cache.traits or face.global_power > face.power:  # N9.4
            known[card] = _unmarked_figures(matcher, card, forces.get(card, []))
        else:
            known[card], cache.numbers[card, "power"] = face.figures, face.power
    return known


def _unmarked_figures(matcher: CardMatcher, card: str, forces: list[EffectInForce]) -> Figures:
    """A change elsewhere on the table leaves them as they were, unless an effect looks there."""
    for force in forces:
        if not force.fixed:
            return _figures(matcher, card)
    cache = matcher.cache
    facts = (matcher.state.card(card), forces, cache.traits.get(card), cache.causes.get(card))
    latest = cache.faces.get(card)
    if latest is None or latest[0] != facts:
        latest = cache.faces[card] = facts, _figures(matcher, card)
    cache.numbers[card, "power"] = latest[1].power
    return latest[1]


def _figures(matcher: CardMatcher, card: str) -> Figures:
    printed, families = matcher.state.card(card), matcher.cache.by_family
    causes = []
    for stat in _STATS if "stat" in families else ():
        for force in changes(matcher, card, stat):
            if force.effect.kind != "add" or amount_of(matcher, force):
                causes.append(force.at.source)
    for family in _MARKS:
        if family in families:
            causes += [force.at.source for force in matcher.on(family, card)]
    causes += matcher.cache.causes.get(card, ())
    power = matcher.power(card)
    now = Figures(
        power,
        current(matcher, card, "global"),
        current(matcher, card, "resistance"),
        matcher.traits(card),
        exits(matcher, card),
        silenced=matcher.silenced(card) and bool(printed.abilities or printed.plays),
        idle=matcher.has("idle", card) or bool(printed.power and not power),
    )
    if now == printed.figures:
        return printed.figures
    return now._replace(causes=tuple(dict.fromkeys(causes)))


def _always_in_question(
    matcher: CardMatcher, cards: Collection[str]
) -> dict[str, list[EffectInForce]]:
    """The effects on numbers that may be on each card, but for those that wait for a purpose."""
    found: dict[str, list[EffectInForce]] = {}
    for force in matcher.in_force("stat"):
        if force.constant:
            named = cards if force.only is None else [c for c in force.only if c in cards]
            for card in matcher.subjects(force, cards) if force.steady else named:
                found.setdefault(card, []).append(force)
    return found
