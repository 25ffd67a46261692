"""Every seat is in sight, and its tiles are cards like any other."""

from dataclasses import replace
from itertools import combinations

import pytest
from pygame import FRect, image

from game.gate.sight import Standing
from game.presentation.alarms import is_one_step_away
from scenes.table.hotseat import seating
from scenes.table.layout import Layout
from tests.support.classic_table import click, sit_down
from tests.support.positions import BAVARIA, GNOMES
from tests.support.rivals import seat


def face_a_rival(driver):
    return sit_down(driver, seat(BAVARIA, money=40), seat(GNOMES, "Hollywood"), people=(0,))


@pytest.mark.parametrize("seats", range(2, 9))
@pytest.mark.parametrize("focus", [0, -1])
def test_no_panel_or_tile_lies_on_another_or_on_the_middle(seats, focus):
    window = FRect(0, 0, 1280, 720)
    layout = Layout(window, seating.corner_height(seats), seating.wing_width(seats))
    panels = seating.lay_panels(layout, seats, focus % seats)
    rects = [layout.middle, layout.panel, *(panel.rect for panel in panels)]
    assert len(panels) == seats
    assert not [pair for pair in combinations(rects, 2) if pair[0].colliderect(pair[1])]
    cross = {"root": (0, 0), "north": (0, 1), "far": (0, 2), "east": (1, 0), "west": (-1, 0)}
    assert all(window.contains(panel.rect) for panel in panels)
    assert not seating.lay_tiles(panels.pop(focus).body, cross, []), "it lies in the middle"
    for panel in panels:
        tiles = seating.lay_tiles(panel.body, cross, ["one", "two"]).values()
        assert len(tiles) == 7
        assert all(panel.rect.contains(tile) for tile in tiles)
        assert not [pair for pair in combinations(tiles, 2) if pair[0].colliderect(pair[1])]


@pytest.mark.parametrize(
    ("have", "need", "alarming"),
    [(11, 12, True), (10, 12, False), (140, 150, True), (100, 150, False), (0, 0, False)],
)
def test_a_seat_is_alarming_one_step_from_its_goal(have, need, alarming):
    assert is_one_step_away(Standing(0, "groups", have, need)) == alarming


def test_a_card_dropped_on_a_rivals_tile_attacks_it_with_no_change_of_view(driver):
    face_a_rival(driver)
    table = driver.scene
    assert table.board.is_tile("Hollywood")
    driver.drag(f"card:{BAVARIA}", "card:Hollywood")
    assert table.loop.marks.beam == (BAVARIA, "Hollywood")
    assert table.board.tableau.focus == 0


@pytest.mark.parametrize("still", [False, True])
def test_picking_a_name_grows_its_tiles_into_cards(driver, still):
    driver.app.use_settings(replace(driver.app.settings, reduced_motion=still))
    face_a_rival(driver)
    board = driver.scene.board
    driver.click("seat.1", settle=False)
    driver.frame(0)
    assert board.sprites["Hollywood"].travelling != still
    click(driver, "seat.1")
    assert board.is_tile(BAVARIA)
    assert board.layout.viewport.contains(driver.spots.find("card:Hollywood").rect)


def test_a_click_on_the_bare_part_of_a_panel_looks_at_that_seat(driver):
    face_a_rival(driver)
    corner = driver.scene.board.layout.seating.panels[1].rect.move(-3, -3).bottomright
    driver.spots.at(corner).action()
    assert driver.scene.board.tableau.focus == 1


def test_a_kept_panel_follows_what_lies_on_its_cards(driver):
    face_a_rival(driver)
    # A target shows its odds in place of its chips, and an Illuminati is no target.
    card = next(iter(driver.scene.board.tableau.structures[1]))
    tile = driver.app.stage.canvas.pixels(driver.spots.find(f"card:{card}").rect)

    def pixels():
        driver.move((1, 1))
        return image.tobytes(driver.app.stage.canvas.surface.subsurface(tile), "RGB")

    before = pixels()
    assert pixels() == before
    driver.scene.board.tableau.chips[card] = 17
    assert pixels() != before
