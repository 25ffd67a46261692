"""Reads a state: which effects are in force, which traits a card has, which cards fit a selector.

Nothing here is stored in the game, so an effect that ends leaves no trace.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal

from game.rules.core.alignments import compare
from game.rules.inwo import card_numbers
from game.rules.inwo.effects_in_force import SILENCING, EffectInForce, gather
from game.rules.inwo.grammar import Selector, Situation
from game.rules.inwo.relations import RELATIONS
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack, Viewpoint
from game.rules.inwo.survey_cache import EMPTY_CACHE, SurveyCache, layout_of, loose_cards
from game.rules.inwo.vocabulary import NO_LIMIT

# As things are; as Goals see them (N21.9); or without whatever will run out (N9.5).
Basis = Literal["now", "goals", "permanent"]

_NO_FINDINGS = (None, EMPTY_CACHE)


class Survey:
    __slots__ = ("attack", "cache", "facts", "state", "working_out")

    def __init__(self, state: State, basis: Basis = "now") -> None:
        self.state: State = state
        self.attack: Attack | None = state.attack
        # The numbers that wait for another to be worked out.
        self.working_out: tuple[tuple[str, str], ...] = ()
        # All that it follows from. Unchanged parts compare by identity, so quickly.
        facts: list[object] = [state.lasting, state.targets, state.uncontrolled, state.fallen]
        if state.links:
            facts += state.links.items()
        for player in state.players:
            facts += (player.structure, player.plots, player.waiting, player.resources, player.out)
            if player.aside:
                facts += player.aside
        self.facts = facts
        self.cache: SurveyCache
        known, self.cache = state.memo.get("survey", _NO_FINDINGS)
        if known != facts:
            self._look_again()
            state.memo["survey"] = facts, self.cache
        if basis != "now" and self.cache.passing:
            self._narrow(basis)

    def during(self, attack: Attack) -> "Survey":
        """The same survey, with "leader" and "target" meaning those of an attack in mind."""
        twin = object.__new__(Survey)
        twin.state, twin.cache, twin.attack = self.state, self.cache, attack
        twin.facts, twin.working_out = self.facts, ()
        return twin

    def _look_again(self) -> None:
        """Most changes, such as those of a hand, leave all or some of the findings standing."""
        state, kept = self.state, self.cache
        forces, layout = gather(state), layout_of(state)
        same_layout = layout == kept.layout
        same_loose = kept.loose is None or kept.loose == loose_cards(state)
        if same_layout and same_loose and forces == kept.gathered:
            return
        self._take_stock(forces, layout)
        if same_layout and same_loose and self.cache.showing == kept.showing:
            self.cache.numbers, self.cache.figures = kept.numbers, kept.figures

    def _narrow(self, basis: Basis) -> None:
        now = self.cache
        if basis not in now.narrowed:
            self._take_stock([force for force in now.gathered if _counts(force, basis)], now.layout)
            now.narrowed[basis] = self.cache
        self.cache = now.narrowed[basis]

    def _take_stock(self, forces: list[EffectInForce], layout: list[object]) -> None:
        found = self.cache = SurveyCache(forces, layout, self.state.fallen)
        families = found.by_family
        if hush := [force for force in found.showing if force.family in SILENCING]:
            forces = [f for f in forces if f.effect.drawback or not self._hushed(hush, f.at.source)]
        conditional = []
        for force in forces:
            families.setdefault(force.family, []).append(force)
            if force.holds or force.effect.provided:
                conditional.append(force)
        if "trait" in [force.family for force in found.showing]:
            found.loose = loose_cards(self.state)
            for force in sorted(self.in_force("trait"), key=_layer):
                self._change_traits(force)
        for force in conditional:
            if not self._awake(force):
                families[force.family].remove(force)
        found.forget_numbers()

    def _hushed(self, hush: Sequence[EffectInForce], card: str) -> bool:
        """A linked Resource's ability counts as its Group's (N7.3, N19.2)."""
        state = self.state
        host = state.links.get(card) if state.card(card).kind == "resource" else None
        return self._among(hush, card) or bool(host and self._among(hush, host))

    def silenced(self, card: str) -> bool:
        families = self.cache.by_family
        if "silence" not in families and "paralyze" not in families:
            return False
        return self._hushed([*self.in_force("silence"), *self.in_force("paralyze")], card)

    def _awake(self, force: EffectInForce) -> bool:
        effect, at = force.effect, force.at
        if force.holds and not all(self.matches(force.holds, card, at) for card in at.cards):
            return False
        return not effect.provided or bool(self.find(effect.provided, at))

    def _change_traits(self, force: EffectInForce) -> None:
        """Gaining an alignment loses its opposite (N1.7)."""
        effect, state, found = force.effect, self.state, self.cache
        verb, _, name = force.at.option.partition(" ")
        sight = dict.fromkeys((*self.in_play(), *(found.loose or ()), *force.at.cards))
        for card in self.subjects(force, sight):
            traits = self.traits(card)
            if state.card(card).kind != "group":  # N1.4
                continue
            if effect.kind in ("realign", "flip"):
                changed = self.realigned(traits, verb, name)
            elif effect.kind == "lose":
                changed = tuple(trait for trait in traits if trait not in effect.traits)
            else:
                changed = self.with_traits(traits, effect.traits)
            if changed != traits:
                found.traits[card] = changed
                found.causes.setdefault(card, []).append(force.at.source)
        found.forget_numbers()

    def with_traits(self, traits: tuple[str, ...], gained: Iterable[str]) -> tuple[str, ...]:
        alignments = self.state.pack.alignments
        for name in gained:
            opposite = alignments[name].opposite if name in alignments else ""
            kept = tuple(trait for trait in traits if trait != opposite)
            traits = kept if name in kept else (*kept, name)
        return traits

    def realigned(self, traits: tuple[str, ...], verb: str, name: str) -> tuple[str, ...]:
        if verb == "remove":
            return tuple(trait for trait in traits if trait != name)
        opposite = self.state.pack.alignments[name].opposite
        return self.with_traits(traits, [opposite if verb == "flip" else name])

    def in_force(self, family: str) -> Sequence[EffectInForce]:
        return self.cache.by_family.get(family, ())

    def on(self, family: str, card: str) -> list[EffectInForce]:
        forces = self.cache.by_family.get(family)
        return [force for force in forces if self.is_on(force, card)] if forces else []

    def is_on(self, force: EffectInForce, card: str) -> bool:
        in_question = force.only is None or card in force.only
        return in_question and self.matches(force.effect.who, card, force.at)

    def subjects(self, force: EffectInForce, among: Collection[str]) -> list[str]:
        """Those of some cards that an effect is on."""
        if force.only is not None:
            among = [card for card in dict.fromkeys(force.only) if card in among]
        return self.find(force.effect.who, force.at, among)

    def has(self, family: str, card: str) -> bool:
        return family in self.cache.by_family and self._among(self.cache.by_family[family], card)

    def _among(self, forces: Iterable[EffectInForce], card: str) -> bool:
        for force in forces:  # noqa: SIM110
            if force.effect.who and self.is_on(force, card):
                return True
        return False

    def of_seat(self, family: str, seat: int) -> list[EffectInForce]:
        forces = self.cache.by_family.get(family)
        return [force for force in forces if force.at.seat == seat] if forces else []

    def traits(self, card: str) -> tuple[str, ...]:
        return self.cache.traits.get(card) or self.state.pack.cards[card].traits

    def alignments(self, card: str) -> tuple[str, ...]:
        pack = self.state.pack
        if card not in self.cache.traits:
            return pack.cards[card].alignments
        return tuple([trait for trait in self.traits(card) if trait in pack.alignments])

    def opposed(self, one: str, other: str) -> bool:
        meetings = compare(self.alignments(one), self.alignments(other), self.state.pack.alignments)
        return any(relation == "opposed" for relation, _, _ in meetings)

    def power(self, card: str) -> int:
        return self.cache.numbers.get((card, "power")) or card_numbers.current(self, card, "power")

    def permanent_power(self, card: str) -> int:
        """Without whatever will run out (N9.5)."""
        return (Survey(self.state, "permanent") if self.cache.passing else self).power(card)

    def in_play(self) -> list[str]:
        cards: list[str] = []
        for player in self.state.players:
            cards += player.in_play
        return cards

    def find(
        self, selector: Selector, at: Viewpoint, among: Iterable[str] | None = None
    ) -> list[str]:
        cards = self.in_play() if among is None else among
        if len(selector) == 1 and selector[0].traits:  # one trait rules out most cards
            trait, printed, changed = (
                selector[0].traits[0],
                self.state.pack.cards,
                self.cache.traits,
            )
            cards = [card for card in cards if trait in printed[card].trait_set or card in changed]
        return [card for card in cards if self.matches(selector, card, at)]

    def matches(self, selector: Selector, card: str, at: Viewpoint) -> bool:
        printed, changed = self.state.pack.cards[card], self.cache.traits
        traits = frozenset(changed[card]) if card in changed else printed.trait_set
        is_group = printed.kind == "group"
        for clause in selector:
            if not (traits.issuperset(clause.traits) and (is_group or clause.any_kind)):
                continue
            if clause.name and clause.name != printed.name:
                continue
            if clause.without and not traits.isdisjoint(clause.without):
                continue
            for relation in clause.relations:
                if not RELATIONS[relation](self, card, at):
                    break
            else:
                least, most = clause.least, clause.most
                if (not least and most == NO_LIMIT) or least <= self.power(card) <= most:
                    return True
        return not selector

    def _regime(self, card: str) -> str:
        structure = self.state.structure_of(card)
        return structure.root if structure else ""

    def meets(self, during: Situation, attack: Attack, at: Viewpoint) -> bool:
        """Whether the cards in an attack are those that an entry asks for, whatever its kind."""
        if during.target and not (attack.target and self.matches(during.target, attack.target, at)):
            return False
        if during.leader and not (attack.leader and self.matches(during.leader, attack.leader, at)):
            return False
        if not during.goes_further:
            return True
        anyone, target = self._anyone, attack.target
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

    def _anyone(self, selector: Selector, at: Viewpoint, *cards: str) -> bool:
        for card in cards:  # noqa: SIM110
            if card and self.matches(selector, card, at):
                return True
        return False


def _counts(force: EffectInForce, basis: Basis) -> bool:
    passing = force.temporary and (basis == "permanent" or bool(force.effect.stats))
    return not passing and force.effect.kind != "read_as"


def _layer(force: EffectInForce) -> int:
    """A change that goes by Power waits for those that decide Power, and a reading comes last."""
    by_power = any(clause.most != NO_LIMIT or clause.least for clause in force.effect.who)
    return 2 if force.effect.kind == "read_as" else by_power
