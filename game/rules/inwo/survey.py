"""Reads a state: which effects are in force, which traits a card has, which cards fit a selector.

Nothing here is stored in the game, so an effect that ends leaves no trace.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from game.rules.core.alignments import compare
from game.rules.inwo import values
from game.rules.inwo.forces import Force, gather
from game.rules.inwo.records import Attack, Figures, Viewpoint
from game.rules.inwo.relations import RELATIONS
from game.rules.inwo.state import State
from game.rules.inwo.vocabulary import NO_LIMIT, Clause, Selector, Situation, Stat

# As things are; as Goals see them (N21.9); or without whatever will run out (N9.5).
Basis = Literal["now", "goals", "permanent"]

_SILENCING = ("silence", "paralyze")
_FAMILIES = {
    **dict.fromkeys(("add", "set", "raise", "multiply", "go_global"), "stat"),
    **dict.fromkeys(("gain", "lose", "realign", "flip", "read_as"), "trait"),
}


@dataclass(slots=True)
class Findings:
    facts: tuple[object, ...]
    # The effects in force and the cards in play, which a change of hand or Target may leave alone.
    basis: tuple[object, ...]
    # The Groups out of play whose traits have been worked out.
    loose: tuple[str, ...]
    forces: dict[str, list[Force]] = field(default_factory=dict)
    traits: dict[str, tuple[str, ...]] = field(default_factory=dict)
    values: dict[tuple[str, Stat], int] = field(default_factory=dict)
    figures: dict[str, Figures] = field(default_factory=dict)
    # The cards whose effects changed each card's traits.
    causes: dict[str, list[str]] = field(default_factory=dict)


def facts_of(state: State) -> tuple[object, ...]:
    """All that a survey follows from. Unchanged parts compare by identity, so quickly."""
    facts: tuple[object, ...] = (state.lasting, state.targets, state.uncontrolled, state.fallen)
    facts += tuple(state.links.items())
    for player in state.players:
        facts += (player.structure, player.plots, player.waiting, player.resources, player.out)
        facts += tuple(player.aside)
    return facts


def _loose_cards(state: State) -> tuple[str, ...]:
    in_hand = (card for player in state.players for card in player.waiting)
    return (*state.targets, *state.uncontrolled, *in_hand)


class Survey:
    __slots__ = ("attack", "found", "state")

    def __init__(self, state: State, basis: Basis = "now") -> None:
        self.state: State = state
        self.attack: Attack | None = state.attack
        facts, kept = facts_of(state), state.memo.get(basis)
        if kept and kept.facts == facts:
            self.found: Findings = kept
            return
        forces = [force for force in gather(state) if _counts(force, basis)]
        held = [(player.structure, player.resources, *player.aside) for player in state.players]
        found = self.found = Findings(facts, (forces, held, state.fallen), _loose_cards(state))
        alike = kept is not None and kept.basis == found.basis
        if kept and alike and kept.loose == found.loose:
            self.found = replace(kept, facts=facts)
        else:
            self._take_stock(forces)
            if kept and alike:
                found.values, found.figures = kept.values, kept.figures
        state.memo[basis] = self.found

    def during(self, attack: Attack) -> "Survey":
        """The same survey, with "leader" and "target" meaning those of an attack in mind."""
        twin = object.__new__(Survey)
        twin.state, twin.found, twin.attack = self.state, self.found, attack
        return twin

    def _take_stock(self, forces: list[Force]) -> None:
        found = self.found
        found.traits = {each.card: each.traits for each in self.state.fallen}
        if not forces:
            return
        if hush := [force for force in forces if force.effect.kind in _SILENCING]:
            forces = [f for f in forces if f.effect.drawback or not self._hushed(hush, f.at.source)]
        for force in forces:
            family = _FAMILIES.get(force.effect.kind, force.effect.kind)
            found.forces.setdefault(family, []).append(force)
        for force in sorted(self.forces("trait"), key=_layer):
            self._change_traits(force)
        for family, members in found.forces.items():
            found.forces[family] = [force for force in members if self._awake(force)]
        found.values.clear()

    def _hushed(self, hush: Sequence[Force], card: str) -> bool:
        """A linked Resource's ability counts as its Group's (N7.3, N19.2)."""
        state = self.state
        host = state.links.get(card) if state.card(card).kind == "resource" else None
        return self._among(hush, card) or bool(host and self._among(hush, host))

    def silenced(self, card: str) -> bool:
        hush = [force for family in _SILENCING for force in self.forces(family)]
        return bool(hush) and self._hushed(hush, card)

    def _awake(self, force: Force) -> bool:
        effect, at = force.effect, force.at
        if force.holds and not all(self.matches(force.holds, card, at) for card in at.cards):
            return False
        return not effect.provided or bool(self.find(effect.provided, at))

    def _change_traits(self, force: Force) -> None:
        """Gaining an alignment loses its opposite (N1.7)."""
        effect, state, found = force.effect, self.state, self.found
        verb, _, name = force.at.option.partition(" ")
        sight = dict.fromkeys((*self.in_play(), *found.loose, *force.at.cards))
        for card in self.find(effect.who, force.at, sight):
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
        found.values.clear()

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

    def forces(self, family: str) -> Sequence[Force]:
        return self.found.forces.get(family, ())

    def on(self, family: str, card: str) -> list[Force]:
        forces = self.found.forces.get(family)
        return [f for f in forces if self.matches(f.effect.who, card, f.at)] if forces else []

    def has(self, family: str, card: str) -> bool:
        return family in self.found.forces and self._among(self.found.forces[family], card)

    def _among(self, forces: Iterable[Force], card: str) -> bool:
        return any(f.effect.who and self.matches(f.effect.who, card, f.at) for f in forces)

    def of_seat(self, family: str, seat: int) -> list[Force]:
        return [force for force in self.forces(family) if force.at.seat == seat]

    def traits(self, card: str) -> tuple[str, ...]:
        return self.found.traits.get(card) or self.state.pack.cards[card].traits

    def alignments(self, card: str) -> tuple[str, ...]:
        known = self.state.pack.alignments
        return tuple(trait for trait in self.traits(card) if trait in known)

    def opposed(self, one: str, other: str) -> bool:
        meetings = compare(self.alignments(one), self.alignments(other), self.state.pack.alignments)
        return any(relation == "opposed" for relation, _, _ in meetings)

    def power(self, card: str) -> int:
        return values.current(self, card, "power")

    def in_play(self) -> list[str]:
        return [card for player in self.state.players for card in player.in_play]

    def find(
        self, selector: Selector, at: Viewpoint, among: Iterable[str] | None = None
    ) -> list[str]:
        cards = self.in_play() if among is None else among
        return [card for card in cards if self.matches(selector, card, at)]

    def matches(self, selector: Selector, card: str, at: Viewpoint) -> bool:
        for clause in selector:
            if self._fits(clause, card, at):
                return True
        return not selector

    def _fits(self, clause: Clause, card: str, at: Viewpoint) -> bool:
        printed = self.state.pack.cards[card]
        if printed.kind != "group" and not clause.any_kind:
            return False
        if clause.name and clause.name != printed.name:
            return False
        traits = self.found.traits.get(card) or printed.traits
        for trait in clause.traits:
            if trait not in traits:
                return False
        for relation in clause.relations:
            if not RELATIONS[relation](self, card, at):
                return False
        if clause.without and any(trait in traits for trait in clause.without):
            return False
        bounded = clause.least or clause.most != NO_LIMIT
        return not bounded or clause.least <= self.power(card) <= clause.most

    def _regime(self, card: str) -> str:
        structure = self.state.structure_of(card)
        return structure.root if structure else ""

    def meets(self, during: Situation, attack: Attack, at: Viewpoint) -> bool:
        """Whether the cards in an attack are those that an entry asks for, whatever its kind."""

        def anyone(selector: Selector, *cards: str) -> bool:
            return any(card and self.matches(selector, card, at) for card in cards)

        # With "attacker", an exception excuses the card that it names; without, the whole attack.
        attackers = unexcused = attack.attackers if during.attacker or during.unless else []
        if during.unless:
            unexcused = [card for card in attackers if not anyone(during.unless, card)]
        return (
            (not during.target or anyone(during.target, attack.target))
            and (not during.leader or anyone(during.leader, attack.leader))
            and (not during.between or anyone(during.between, attack.leader, attack.target))
            and (not during.master or anyone(during.master, self.state.master_of(attack.target)))
            and (not during.regime or anyone(during.regime, self._regime(attack.target)))
            and (not during.attacker or anyone(during.attacker, *unexcused))
            and (not during.defender or anyone(during.defender, *attack.on_side("oppose")))
            and (bool(during.attacker) or len(unexcused) == len(attackers))
        )


def _counts(force: Force, basis: Basis) -> bool:
    if basis == "now":
        return True
    passing = force.temporary and (basis == "permanent" or bool(force.effect.stats))
    return not passing and force.effect.kind != "read_as"


def _layer(force: Force) -> int:
    """A change that goes by Power waits for those that decide Power, and a reading comes last."""
    by_power = any(clause.most != NO_LIMIT or clause.least for clause in force.effect.who)
    return 2 if force.effect.kind == "read_as" else by_power
