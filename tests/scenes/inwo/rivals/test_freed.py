"""The log tells who got free of what (N19.1, N19.2)."""

import pytest

from game.presentation.inwo_wording import InwoRivalsWording
from game.storage.occupant import Occupant
from tests.support.inwo import POOL


@pytest.mark.parametrize(
    ("card", "cards", "told"),
    [
        ("Brushfire War", [], "Moon is no longer Zapped by Brushfire War."),
        ("Cat Juggling", ["Canada"], "Canada is no longer paralyzed by Cat Juggling."),
        ("Martial Law", ["Canada"], None),
    ],
)
def test_the_end_of_a_zap_or_a_paralysis_is_logged(card, cards, told):
    words = InwoRivalsWording(POOL, [Occupant(name, "", "") for name in ("Skull", "Moon")])
    words.line({"event": "played", "seat": 0, "card": card, "cards": cards, "rival": 1})
    line = words.line({"event": "effect_ended", "card": card, "cards": cards})
    assert (line[0] if line else None) == told
