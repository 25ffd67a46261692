"""Every scene, in both palettes and at every size of text and window, passes the layout check."""

import pkgutil
from collections import Counter
from dataclasses import replace
from importlib import import_module
from itertools import chain, islice

import pytest

import scenes
from game.ui.scene import Scene
from tests.support.booth import BoothDriver
from tests.support.booth_tour import booth_screens
from tests.support.layout_faults import faults
from tests.support.menu_tour import menus
from tests.support.recording import record
from tests.support.table_tour import tables
from tests.support.talk_tour import talk_tour

SMALLEST, *LARGER = (1280, 720), (1920, 1080), (3840, 2160)


def every_scene():
    for module in pkgutil.walk_packages(scenes.__path__, "scenes."):
        import_module(module.name)
    found = [Scene]
    for each in found:
        found += each.__subclasses__()
    return {each for each in found if each.__module__.startswith("scenes.")}


def talks(driver):
    return [talk_tour(driver, *table) for table in (("classic", 8), ("classic", 4), ("inwo", 6))]


def every_screen(driver):
    for name in chain(tables(driver), *talks(driver), menus(driver)):
        yield name, driver.app.stage
    visitor = BoothDriver()
    try:
        for name in booth_screens(visitor):
            yield name, visitor.app.stage
    finally:
        visitor.app.stage.window.destroy()


def test_the_first_menus_pass_the_layout_check(driver):
    driver.app.use_settings(replace(driver.app.settings, reduced_motion=True))
    for name in islice(menus(driver), 12):
        assert not [*faults(record(driver.app.stage, SMALLEST, painting=True))], name


@pytest.mark.slow
@pytest.mark.parametrize(
    ("look", "sizes", "least_enlarged"),
    [
        ({}, [], 0),
        ({"text_size": 150, "palette": "colour_blind", "speed": "instant"}, LARGER, 0.75),
    ],
    ids=["as it comes", "every aid at once"],
)
def test_nothing_is_clipped_overlapping_off_screen_or_faint(driver, look, sizes, least_enlarged):
    app, found, visited, letters, screens = driver.app, {}, set(), Counter(), 0
    app.use_settings(replace(app.settings, reduced_motion=True, **look))
    for name, stage in every_screen(driver):
        screens += 1
        visited.update(type(stage.scene).__mro__)
        for size in (*sizes, SMALLEST):
            recording = record(stage, size, painting=size == SMALLEST)
            for fault in faults(recording):
                found.setdefault(fault, f"{name} at {size}")
        for line in recording.of("text"):
            letters[line.growth] += len(line.text) * (line.layer < recording.layer)

    enlarged = sum(n for growth, n in letters.items() if growth > 1) / letters.total()
    whole = letters[1.5] / letters.total()
    print(f"{screens} screens; {enlarged:.0%} of letters enlarged, {whole:.0%} in full")
    assert not found, "\n".join(f"{place}: {fault}" for fault, place in found.items())
    assert every_scene() - visited == set()
    assert enlarged >= least_enlarged
