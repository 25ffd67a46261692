"""The colours of the odds have a key while they are on the table."""

import pytest

from game.ui import theme
from scenes.table.duel.odds import paint_of_chance
from scenes.table.hotseat.tile_odds import odds_of
from scenes.table.marks import Mark
from tests.support import inwo, inwo_table


@pytest.mark.slow
@pytest.mark.parametrize(("lead", "has_key"), [("Texas*", True), ("Texas", False)])
def test_the_key_is_shown_only_while_an_attack_could_be_made(driver, lead, has_key):
    own = inwo.seat(lead, tokens=0, waiting=["Gun Lobby"], plots=["Law and Order"])
    inwo_table.sit_down(driver, own, inwo.seat("Japan", illuminati="UFOs"), people=(0,))
    assert (driver.spots.find("odds.key") is not None) is has_key


def test_good_odds_that_a_defence_would_ruin_are_green_in_a_red_rim():
    safe, unsafe = odds_of(Mark(tag="92%")), odds_of(Mark(tag="92%", defended=0.1))
    assert (safe.colour, safe.rim) == (theme.GREEN, theme.GREEN)
    assert (unsafe.colour, unsafe.rim) == (theme.GREEN, theme.RED)


def test_the_duel_grades_a_chance_as_the_table_does_but_a_threat_is_never_green():
    paints = [paint_of_chance(ways / 36, theme.GILT) for ways in (26, 15, 1)]
    assert paints == [(theme.GREEN,), (theme.LIGHT_GOLD,), (theme.RED,)]
    assert paint_of_chance(33 / 36, theme.EMBER) == theme.EMBER
