from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from game.content.text import say
from game.session.badges import COLOURS
from game.session.session import Session
from game.ui import access, faces, theme, tokens
from scenes.card_search import shipped
from tests.support.layout_faults import LEAST_CONTRAST
from tests.support.positions import BAVARIA, scenario
from tests.support.recording import weakest_lettering
from tests.support.vision import EYES, contrast, least_distance

# Nine times the least difference that can be seen.
PLAINLY_DIFFERENT = 20
HALOS = (theme.GREEN, theme.RED, theme.BLUE, theme.GOLD)
NEWS = (theme.GREEN, theme.RED, theme.IVORY)


def use(driver, palette):
    driver.app.use_settings(replace(driver.app.settings, palette=palette))


def test_contrast_is_wcags_ratio():
    black, grey, white = (np.full(3, level) for level in (0, 0x76, 255))
    assert contrast(black, white) == pytest.approx(21)
    assert contrast(white, grey) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("colours", [HALOS, NEWS, COLOURS], ids=["halos", "news", "seats"])
def test_the_safe_palette_keeps_meanings_apart_for_every_eye(driver, colours):
    use(driver, "colour_blind")
    shown = [access.shown(colour) for colour in colours]
    assert min(least_distance(shown, eye) for eye in EYES) >= PLAINLY_DIFFERENT


def test_the_simulation_shows_why_the_usual_palette_will_not_do():
    assert least_distance(HALOS, "usual") >= PLAINLY_DIFFERENT
    assert least_distance(HALOS, "deuteranopia") < PLAINLY_DIFFERENT


def test_a_change_of_palette_repaints_what_was_cached(driver):
    canvas = driver.app.stage.canvas
    for palette, wanted in (("usual", theme.RED), ("colour_blind", theme.COLOUR_BLIND[theme.RED])):
        use(driver, palette)
        canvas.plate(canvas.rect, (theme.RED,))
        assert canvas.surface.get_at((99, 99)).hex.upper().startswith(wanted)


def test_in_the_safe_palette_a_halo_comes_with_a_sign(driver, monkeypatch):
    assert len({theme.SIGNS[colour] for colour in HALOS}) == len(HALOS)
    use(driver, "colour_blind")
    driver.open(Session.of_scenario(scenario(BAVARIA, money=10, pool=["Pentagon"])))
    driver.settle()
    drawn, badge = set(), tokens.badge
    monkeypatch.setattr(tokens, "badge", lambda *all_: drawn.add(all_[1]) or badge(*all_))
    driver.click(f"card:{BAVARIA}")
    assert {"icons/check", "icons/ability"} <= drawn


def test_a_new_world_order_names_its_colour():
    captions = {entry.portrait.face.caption for entry in shipped("inwo").entries.values()}
    for colour in ("Red", "Blue", "Yellow"):
        assert say("inwo_cards.caption.order", colour=colour) in captions


@pytest.mark.parametrize("palette", ["usual", "colour_blind"])
def test_the_words_on_cards_and_chips_stand_out(driver, palette):
    use(driver, palette)
    shown = (
        entry.portrait.face
        for pack in ("inwo", "deluxe")
        for entry in shipped(pack).entries.values()
    )
    sorts = {(face.colour, face.finish): face for face in shown}
    pictures = [partial(faces.front.__wrapped__, face, 200) for face in sorts.values()]
    pictures += [partial(tokens.chip.__wrapped__, 30, amount) for amount in (1, 5, 10, 25)]
    pictures.append(partial(tokens.action_token.__wrapped__, 30, 2))
    least = {each.args[0]: weakest_lettering(each) for each in pictures}
    assert {what: ratio for what, ratio in least.items() if ratio < LEAST_CONTRAST} == {}
