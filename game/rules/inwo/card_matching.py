"""Which cards fit a selector, and so which cards and attacks an effect in force is on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from game.rules.core.alignments import Alignment, compare
from game.rules.inwo.effects_in_force import EffectInForce
from game.rules.inwo.grammar import Selector, Situation, first_traits
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack, Viewpoint
from game.rules.inwo.survey_cache import SurveyCache
from game.rules.inwo.vocabulary import NO_LIMIT, ORDINARY_ATTACKS, AttackKind, Relation

RelationTest = Callable[["CardMatcher", str, Viewpoint], bool]


def is_kind(attack: Attack, kinds: Sequence[AttackKind]) -> bool:
    """Unless it names them, no modifier counts in Instant attacks (N12.3)."""
    kinds = kinds or ORDINARY_ATTACKS
    return attack.kind in kinds or (
        attack.kind == "disaster" and not attack.instant and "destroy" in kinds
    )


class CardMatcher(ABC):
    """A selector may go by Power or by a relation, and both go by selectors in their turn.

    So they are left open here. `Survey` supplies them, from modules that build on this one.
    """

    __slots__ = ("attack", "cache", "state", "working_out")

    relations: ClassVar[Mapping[Relation, RelationTest]]

    state: State
    attack: Attack | None
    cache: SurveyCache
    # The numbers that wait for another to be worked out.
    working_out: tuple[tuple[str, str], ...]

    @abstractmethod
    def power(self, card: str) -> int: ...

    @abstractmethod
    def permanent_power(self, card: str) -> int:
        """Without whatever will run out (N9.5)."""

    def in_force(self, family: str) -> Sequence[EffectInForce]:
        return self.cache.by_family.get(family, ())

    def on(self, family: str, card: str) -> list[EffectInForce]:
        found = []
        for force in self.cache.by_family.get(family, ()):
            if self.is_on(force, card):
                found.append(force)
        return found

    def is_on(self, force: EffectInForce, card: str) -> bool:
        in_question = force.only is None or card in force.only
        return in_question and self.matches(force.effect.who, card, force.at)

    def subjects(self, force: EffectInForce, among: Collection[str]) -> list[str]:
        """Those of some cards that an effect is on."""
        if force.only is None:
            cards = self._shortlist(force.effect.who, force.at, among)
        else:
            cards = filter(among.__contains__, dict.fromkeys(force.only))
        return self._fitting(force.effect.who, force.at, cards)

    def has(self, family: str, card: str) -> bool:
        families = self.cache.by_family
        return family in families and self._among(families[family], card)

    def _among(self, forces: Iterable[EffectInForce], card: str) -> bool:
        for force in forces:
            who = force.effect.who
            in_question = who and (force.only is None or card in force.only)
            if in_question and self.matches(who, card, force.at):
                return True
        return False

    def of_seat(self, family: str, seat: int) -> list[EffectInForce]:
        forces = self.cache.by_family.get(family)
        return [force for force in forces if force.at.seat == seat] if forces else []

    def silenced(self, card: str) -> bool:
        families = self.cache.by_family
        if "silence" not in families and "paralyze" not in families:
            return False
        return self._hushed([*self.in_force("silence"), *self.in_force("paralyze")], card)

    def _hushed(self, hush: Sequence[EffectInForce], card: str) -> bool:
        """A linked Resource's ability counts as its Group's (N7.3, N19.2)."""
        state = self.state
        host = state.links.get(card) if state.card(card).kind == "resource" else None
        return self._among(hush, card) or bool(host and self._among(hush, host))

    def traits(self, card: str) -> tuple[str, ...]:
        return self.cache.traits.get(card) or self.state.pack.cards[card].traits

    def alignments(self, card: str) -> tuple[str, ...]:
        pack = self.state.pack
        if card not in self.cache.traits:
            return pack.cards[card].alignments
        return tuple([trait for trait in self.traits(card) if trait in pack.alignments])

    def alignments_between(self, one: str, other: str, *willing: str) -> Mapping[str, Alignment]:
        """How alignments meet for two cards: an effect may make one match itself.

        An optional one does so only for the `willing` cards, which a match would help.
        """
        known = self.state.pack.alignments
        for force in self.cache.by_family.get("unite", ()):
            if force.effect.optional and not self.anyone(force.effect.who, force.at, *willing):
                continue
            if self._pairs(force, one, other) or self._pairs(force, other, one):
                united = (known[name] for name in force.effect.traits if name in known)
                known = known | {each.name: replace(each, with_itself="shared") for each in united}
        return known

    def _pairs(self, force: EffectInForce, one: str, other: str) -> bool:
        sides = ((force.effect.who, one), (force.effect.like, other))
        return all(not sort or self.anyone(sort, force.at, card) for sort, card in sides)

    def opposed(self, one: str, other: str) -> bool:
        known = self.alignments_between(one, other)
        meetings = compare(self.alignments(one), self.alignments(other), known)
        return any(relation == "opposed" for relation, _, _ in meetings)

    def in_play(self) -> list[str]:
        cards: list[str] = []
        for player in self.state.players:
            cards += player.in_play
        return cards

    def find(
        self, selector: Selector, at: Viewpoint, among: Iterable[str] | None = None
    ) -> list[str]:
        cards = self.in_play() if among is None else among
        return self._fitting(selector, at, self._shortlist(selector, at, cards))

    def _fitting(self, selector: Selector, at: Viewpoint, cards: Iterable[str]) -> list[str]:
        found = []
        for card in cards:
            if self.matches(selector, card, at):
                found.append(card)
        return found

    def _shortlist(self, selector: Selector, at: Viewpoint, cards: Iterable[str]) -> Iterable[str]:
        """Without those that plainly do not fit, as most cards do not."""
        if len(selector) == 1:
            clause = selector[0]
            if "self" in clause.relations:
                return filter(at.source.__eq__, cards)
            if "chosen" in clause.relations:
                return filter(at.cards.__contains__, cards)
            if "master" in clause.relations or "puppet" in clause.relations:
                return filter(self._next_to(at.source).__contains__, cards)
            if clause.name:
                return self._named(clause.name, cards)
        return self.bearers(first_traits(selector), cards)

    def bearers(self, traits: frozenset[str], cards: Iterable[str]) -> Iterable[str]:
        """Those with any of these traits; all of them if none is asked for."""
        if not traits:
            return cards
        printed, changed, found = self.state.pack.cards, self.cache.traits, []
        for card in cards:
            if not traits.isdisjoint(changed[card] if card in changed else printed[card].trait_set):
                found.append(card)
        return found

    def _next_to(self, card: str) -> list[str]:
        structure = self.state.structure_of(card)
        return structure.adjacent(card) if structure else []

    def _named(self, name: str, cards: Iterable[str]) -> list[str]:
        printed = self.state.pack.cards
        return [card for card in cards if printed[card].name == name]

    def matches(self, selector: Selector, card: str, at: Viewpoint) -> bool:
        printed, changed = self.state.pack.cards[card], self.cache.traits
        traits = frozenset(changed[card]) if card in changed else printed.trait_set
        is_group = printed.kind == "group"
        for clause in selector:
            if not (traits.issuperset(clause.traits) and (is_group or clause.any_kind)):
                continue
            _, without, relations, name, least, most, _ = clause
            if (name and name != printed.name) or (without and not traits.isdisjoint(without)):
                continue
            for relation in relations:
                if not self.relations[relation](self, card, at):
                    break
            else:
                if "printed" in relations and not printed.trait_set.issuperset(clause.traits):
                    continue
                if (not least and most == NO_LIMIT) or least <= self.power(card) <= most:
                    return True
        return not selector

    def meets(self, during: Situation, attack: Attack, at: Viewpoint) -> bool:
        """Whether the cards in an attack are those that an entry asks for, whatever its kind."""
        if during.target and not (attack.target and self.matches(during.target, attack.target, at)):
            return False
        if during.leader and not (attack.leader and self.matches(during.leader, attack.leader, at)):
            return False
        return not during.goes_further or self._meets_further(during, attack, at)

    def _meets_further(self, during: Situation, attack: Attack, at: Viewpoint) -> bool:
        anyone, target = self.anyone, attack.target
        # With "attacker", an exception excuses the card that it names; without, the whole attack.
        attackers = unexcused = attack.attackers if during.attacker or during.unless else []
        if during.unless:
            unexcused = [card for card in attackers if not anyone(during.unless, at, card)]
        acting = unexcused
        if attack.agents and not any("copy" in each.relations for each in during.attacker):
            # Agents can make an attack Magic (N1.9), but are no Group that attacks.
            acting = [card for card in unexcused if card != attack.agents.card]
        return (
            (not during.between or anyone(during.between, at, attack.leader, target))
            and (not during.master or anyone(during.master, at, self.state.master_of(target)))
            and (not during.regime or anyone(during.regime, at, self._regime(target)))
            and (not during.attacker or anyone(during.attacker, at, *acting))
            and (not during.defender or anyone(during.defender, at, *attack.on_side("oppose")))
            and (bool(during.attacker) or len(unexcused) == len(attackers))
        )

    def _regime(self, card: str) -> str:
        structure = self.state.structure_of(card)
        return structure.root if structure else ""

    def anyone(self, selector: Selector, at: Viewpoint, *cards: str) -> bool:
        for card in cards:  # noqa: SIM110
            if card and self.matches(selector, card, at):
                return True
        return False
