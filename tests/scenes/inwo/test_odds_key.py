"""The colours of the odds have a key while they are on the table."""

import pytest

from game.ui import theme
from scenes.table.tags import colour_of_odds
from tests.support import inwo, inwo_table


@pytest.mark.slow
@pytest.mark.parametrize(("lead", "has_key"), [("Texas*", True), ("Texas", False)])
def test_the_key_is_shown_only_while_an_attack_could_be_made(driver, lead, has_key):
    own = inwo.seat(lead, tokens=0, waiting=["Gun Lobby"], plots=["Law and Order"])
    inwo_table.sit_down(driver, own, inwo.seat("Japan", illuminati="UFOs"), people=(0,))
    assert (driver.spots.find("odds.key") is not None) is has_key


def test_good_odds_that_a_defence_would_ruin_are_red():
    assert (colour_of_odds(92), colour_of_odds(92, defended=0.1)) == (theme.GREEN, theme.RED)
