"""What a survey has worked out. Copies of a state share it until their facts part ways."""

from game.rules.inwo.effects_in_force import EffectInForce
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import Fallen, Figures


class SurveyCache:
    def __init__(
        self,
        gathered: list[EffectInForce],
        layout: list[object],
        fallen: tuple[Fallen, ...],
        faces: dict[str, tuple[object, Figures]],
    ) -> None:
        # What it follows from: every effect, silenced and sleeping ones too, and where cards lie.
        self.gathered, self.layout = gathered, layout
        # The Groups out of play whose traits were worked out; None if no effect changes a trait.
        self.loose: tuple[str, ...] | None = None
        # The effects that values and figures follow from.
        self.showing: list[EffectInForce] = []
        self.shown_families: set[str] = set()
        # The effects that are left out on some other basis, and the cache for each such basis.
        self.passing: list[EffectInForce] = []
        self.narrowed: dict[str, SurveyCache] = {}
        for force in gathered:
            if force.shows:
                self.showing.append(force)
                self.shown_families.add(force.family)
            if force.passing:
                self.passing.append(force)

        # The effects in force, by family.
        self.by_family: dict[str, list[EffectInForce]] = {}
        # Where they may differ from print, and the cards whose effects changed them.
        self.traits = {each.card: each.traits for each in fallen} if fallen else {}
        self.causes: dict[str, list[str]] = {}
        # Filled as they are asked for.
        self.numbers: dict[tuple[str, str], int] = {}
        self.figures: dict[str, Figures] = {}
        self.stat_forces: dict[str, list[EffectInForce]] = {}
        # Handed on from cache to cache: a card's latest figures, with all that they follow from.
        self.faces = faces

    def forget_numbers(self) -> None:
        self.numbers.clear()
        self.stat_forces.clear()


def layout_of(state: State) -> list[object]:
    layout: list[object] = [state.fallen]
    for player in state.players:
        layout += (player.structure, player.resources, *player.aside)
    return layout


def loose_cards(state: State) -> tuple[str, ...]:
    cards = state.targets + state.uncontrolled
    for player in state.players:
        cards += player.waiting
    return cards
