"""The cards that the duel hides lie on a bench below its sums."""

from dataclasses import replace

import pytest

from tests.support.talk_tour import talk_tour


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
@pytest.mark.parametrize("text_size", [100, 150])
def test_a_lifted_cards_tag_stays_above_it_and_clear_of_the_sums(driver, size, text_size):
    driver.resize(size)
    driver.app.use_settings(replace(driver.app.settings, reduced_motion=True, text_size=text_size))
    next(name for name in talk_tour(driver, "inwo", 6) if "bubble" in name)
    for card in ("The Network", "Japan"):
        lying = driver.spots.find(f"card:{card}").rect
        driver.move(driver.where(f"card:{card}"))
        driver.frame(0.2)
        assert driver.scene.animator.duel.sprites[card].shown.top < lying.top
        tag = driver.spots.find(f"tag:{card}").rect
        sums = [spot.rect for spot in driver.spots.all if spot.key.startswith("sheet.")]
        assert max(each.bottom for each in sums) < tag.top < lying.top
