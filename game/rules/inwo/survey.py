"""The one way to ask how things stand in a state: its effects, traits, selectors and Power.

It puts `card_matching`, `card_numbers` and `relations` together, and keeps their cache true to
the state. Nothing here is stored in the game, so an effect that ends leaves no trace.
"""

from collections.abc import Collection, Iterable
from typing import Literal

from game.rules.inwo import card_numbers
from game.rules.inwo.card_matching import CardMatcher
from game.rules.inwo.effects_in_force import SILENCING, EffectInForce, gather
from game.rules.inwo.relations import RELATIONS
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Attack
from game.rules.inwo.survey_cache import SurveyCache, layout_of, loose_cards
from game.rules.inwo.vocabulary import AND, NO_LIMIT

# As things are; as Goals see them (N21.9); or without whatever will run out (N9.5).
Basis = Literal["now", "goals", "permanent"]


class Survey(CardMatcher):
    __slots__ = ("facts",)

    relations = RELATIONS

    def __init__(self, state: State, basis: Basis = "now") -> None:
        self.state, self.attack, self.working_out = state, state.attack, ()
        # All that it follows from. Unchanged parts compare by identity, so quickly.
        facts: list[object] = [state.lasting, state.targets, state.uncontrolled, state.fallen]
        if state.links:
            facts += state.links.items()
        if state.pack.minding_tokens:
            facts += filter(state.tokens.__contains__, state.pack.minding_tokens)
        for player in state.players:
            facts += (player.structure, player.plots, player.waiting, player.resources, player.out)
            if player.aside:
                facts += player.aside
        known, self.cache = state.memo.get("survey") or ([], SurveyCache([], [], (), {}))
        if known == facts:
            self.facts: list[object] = known
        else:
            self.facts = facts
            self._refresh_cache()
            state.memo["survey"] = facts, self.cache
        if basis != "now" and self.cache.passing:
            self._narrow(basis)

    def during(self, attack: Attack) -> "Survey":
        """The same survey, with "leader" and "target" meaning those of an attack in mind."""
        twin = object.__new__(Survey)
        twin.state, twin.cache, twin.attack = self.state, self.cache, attack
        twin.facts, twin.working_out = self.facts, ()
        return twin

    def _refresh_cache(self) -> None:
        """Most changes, such as those of a hand, leave all or some of the cache standing."""
        state, kept = self.state, self.cache
        forces, layout = gather(state), layout_of(state)
        same_layout = layout == kept.layout
        same_loose = kept.loose is None or kept.loose == loose_cards(state)
        if same_layout and same_loose and forces == kept.gathered:
            return
        self._fill_cache(forces, layout)
        cache = self.cache
        same_traits = same_loose or (cache.traits, cache.causes) == (kept.traits, kept.causes)
        if same_layout and same_traits and cache.showing == kept.showing:
            cache.numbers, cache.figures = kept.numbers, kept.figures

    def _narrow(self, basis: Basis) -> None:
        now = self.cache
        if basis in now.narrowed:
            self.cache = now.narrowed[basis]
        elif left_out := [force for force in now.passing if not _counts(force, basis)]:
            self._fill_cache([force for force in now.gathered if force not in left_out], now.layout)
            now.narrowed[basis] = self.cache

    def _fill_cache(self, forces: list[EffectInForce], layout: list[object]) -> None:
        cache = self.cache = SurveyCache(forces, layout, self.state.fallen, self.cache.faces)
        families = cache.by_family
        if not cache.shown_families.isdisjoint(SILENCING):
            forces = self._unsilenced(forces)
        conditional = []
        for force in forces:
            families.setdefault(force.family, []).append(force)
            if force.may_sleep:
                conditional.append(force)
        if "trait" in cache.shown_families:
            cache.loose = loose_cards(self.state)
            sight = dict.fromkeys((*self.in_play(), *cache.loose))
            for force in sorted(self.in_force("trait"), key=_layer):
                self._change_traits(force, sight | dict.fromkeys(force.only or force.at.cards))
        for force in conditional:
            if not self._awake(force):
                families[force.family].remove(force)
        cache.forget_numbers()

    def _unsilenced(self, forces: list[EffectInForce]) -> list[EffectInForce]:
        hush = [force for force in self.cache.showing if force.family in SILENCING]
        hush = [force for force in hush if not self._is_overruled(force, hush)]
        sources, suspects = {force.at.source for force in forces}, set(self.state.links)
        for force in hush:
            suspects.update(self.subjects(force, sources))
        silent = [card for card in suspects if self._hushed(hush, card)]
        return [force for force in forces if force.at.source not in silent or force.effect.drawback]

    def _is_overruled(self, force: EffectInForce, hush: list[EffectInForce]) -> bool:
        """A card that another has silenced silences nobody."""
        others = [each for each in hush if each.at.source != force.at.source]
        return not force.effect.drawback and self._hushed(others, force.at.source)

    def _awake(self, force: EffectInForce) -> bool:
        effect, at = force.effect, force.at
        for card in at.cards if force.holds else ():
            if not self.matches(force.holds, card, at):
                return False
        return not effect.provided or bool(self.find(effect.provided, at))

    def _change_traits(self, force: EffectInForce, sight: Collection[str]) -> None:
        """Gaining an alignment loses its opposite (N1.7)."""
        effect, state, cache = force.effect, self.state, self.cache
        verb, _, names = force.at.option.partition(" ")
        for card in self.subjects(force, sight):
            traits = self.traits(card)
            if state.card(card).kind != "group" and force.only != (force.at.source,):  # N1.4
                continue
            if effect.kind in ("realign", "flip"):
                changed = traits
                for name in names.split(AND):
                    changed = self.realigned(changed, verb, name)
            elif effect.kind == "recast":
                changed = self._recast(force, traits)
            elif effect.kind == "lose":
                changed = tuple(trait for trait in traits if trait not in effect.traits)
            elif effect.like:
                models = self.find(effect.like, force.at)
                changed = self.with_traits(traits, self.alignments(models[0]) if models else ())
            else:
                changed = self.with_traits(traits, effect.traits)
            if changed != traits:
                cache.traits[card] = changed
                cache.causes.setdefault(card, []).append(force.at.source)
        cache.forget_numbers()

    def _recast(self, force: EffectInForce, traits: tuple[str, ...]) -> tuple[str, ...]:
        pack, like = self.state.pack, force.effect.like
        kept = tuple(trait for trait in traits if trait not in pack.alignments)
        if not like:
            return tuple(trait for trait in kept if trait not in pack.attributes)
        models = self.find(like, force.at)
        return (*(self.alignments(models[0]) if models else ()), *kept)

    def with_traits(self, traits: tuple[str, ...], gained: Iterable[str]) -> tuple[str, ...]:
        alignments = self.state.pack.alignments
        for name in gained:
            opposite = alignments[name].opposite if name in alignments else ""
            if opposite in traits:
                traits = tuple(trait for trait in traits if trait != opposite)
            if name not in traits:
                traits += (name,)
        return traits

    def realigned(self, traits: tuple[str, ...], verb: str, name: str) -> tuple[str, ...]:
        if verb in ("remove", "leave"):  # "leave" names no alignment
            return tuple(trait for trait in traits if trait != name)
        opposite = self.state.pack.alignments[name].opposite
        return self.with_traits(traits, [opposite if verb == "flip" else name])

    def power(self, card: str) -> int:
        return self.cache.numbers.get((card, "power")) or card_numbers.current(self, card, "power")

    def permanent_power(self, card: str) -> int:
        return (Survey(self.state, "permanent") if self.cache.passing else self).power(card)


def _counts(force: EffectInForce, basis: Basis) -> bool:
    passing = force.temporary and (basis == "permanent" or bool(force.effect.stats))
    return not passing and not force.effect.except_goals


def _layer(force: EffectInForce) -> int:
    """A change that goes by Power waits for those that decide it. A recast comes last."""
    if force.effect.kind == "gain" and force.effect.like:
        return 5
    if force.effect.kind == "recast":
        return 4 if force.effect.like else 3
    if force.effect.except_goals:
        return 2
    if force.steady:
        return 0
    by_power = any(clause.most != NO_LIMIT or clause.least for clause in force.effect.who)
    return 1 if by_power else 0
