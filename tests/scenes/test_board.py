"""The board: enlarged cards, tags, ghosts, and the room that the structure gets."""

import pytest
from pygame import FRect

from game.gate.spaces import beats_or_equals_all
from game.rules.core.decisions import Choice
from game.session.session import Session
from game.ui import theme
from scenes.table import framing, tags
from scenes.table.marks import Mark
from tests.support.layout_faults import faults
from tests.support.positions import BAVARIA, group, scenario
from tests.support.recording import record
from tests.support.sessions import session_of

WINDOW = (1280, 720)
POOL = ["Pentagon", "Airlines", "Antifa", "Bloggers", "FBI", "FEMA", "Hackers", "Tabloids"]
TOWER = [
    group("CIA", "north"),
    group("The Mafia", "north", "CIA"),
    group("Big Media", "north", "The Mafia"),
    group("Texas", "south"),
]


@pytest.fixture
def sit(driver):
    def sit(**position):
        driver.open(Session.of_scenario(scenario(**{"pool": POOL[:2], **position})))
        driver.settle()
        return driver.scene

    return sit


def nodes(table):
    return session_of(table).state.active.structure.nodes


def test_a_card_is_enlarged_where_it_lies_and_its_neighbour_can_still_be_reached(driver, sit):
    table = sit(pool=POOL)
    driver.move(driver.where("card:Pentagon"))
    driver.settle()
    small, (large, text) = driver.spots.find("card:Pentagon").rect, table.close_up.rects
    assert large.width > 1.8 * small.width
    assert large.collidepoint(small.center)
    assert not text.colliderect(large)
    assert FRect((0, 0), WINDOW).contains(large.union(text))

    assert large.colliderect(driver.spots.find("card:Airlines").rect)
    driver.move(driver.where("card:Airlines"))
    driver.settle()
    assert table.close_up.card == "Airlines"


def test_a_drag_leaves_its_target_in_sight(driver, sit):
    table = sit()
    driver.grab(f"card:{BAVARIA}")
    driver.move(driver.where("card:Pentagon"))
    driver.settle()
    assert table.close_up.card == ""
    dragged, target = (table.board.sprites[card].rect for card in (BAVARIA, "Pentagon"))
    assert not dragged.colliderect(target)


def test_a_full_pool_of_prices_is_told_in_full_and_covers_nothing(driver, sit):
    table = sit(pool=POOL)
    table.loop.marks.cards |= dict.fromkeys(POOL, Mark(print, theme.GREEN, "92% for 15 MB"))
    recording = record(driver.app.stage, WINDOW, painting=False)
    lines = [line.text for line in recording.of("text")]
    assert (lines.count("92%"), lines.count("for 15 MB")) == (len(POOL), len(POOL))
    assert faults(recording) == []


def test_odds_are_coloured_by_how_good_they_are():
    colours = [tags.colour_of_odds(percentage) for percentage in (92, 58, 17)]
    assert colours == [theme.GREEN, theme.LIGHT_GOLD, theme.RED]


def test_ghosts_tell_what_a_space_gives_and_risks_c6_1_c10_5_s3_1(sit):
    context = sit(groups=[group("CIA", "north"), group("The Mafia", "east")]).loop.prompt.context
    slots = context.slots("Pentagon", context.player.structure.open_arrows, lambda _: None)
    notes = {slot.key: [note.text for note in slot.notes] for slot in slots}
    assert notes[f"slot:{BAVARIA}:south"] == ["+10 defence", "opens the south to the Servants"]
    corner = ["+5 defence", "blocks an arrow", "loses an arrow", "falls with CIA"]
    assert notes["slot:CIA:east"] == corner
    assert [slot.arrow.master for slot in slots if slot.best] == [BAVARIA]


@pytest.mark.parametrize("corner", ["topleft", "bottomright"])
def test_a_drop_anywhere_on_a_shared_space_takes_the_better_master(driver, sit, corner):
    # A Group with no arrows loses none; and only the CIA has a puppet to be lost along with it.
    others = [group("The Mafia", "east"), group("Hipsters", "south")]
    table = sit(groups=[group("CIA", "north"), group("Texas", "west", "CIA"), *others])
    driver.grab("card:Hipsters")
    driver.settle()
    driver.drop(getattr(table.board.place_of((1, 1)).inflate(-12, -12), corner))
    seat = table.board.tableau.seats["Hipsters"]
    assert (seat.cell, seat.master) == ((1, 1), "The Mafia")


def test_equal_spaces_are_not_asked_and_the_others_stay_one_click_away(driver, sit):
    table = sit(dice=[1, 1], money=5)
    driver.answer(Choice("attack", BAVARIA, option="control"), Choice("target", target="Airlines"))
    driver.answer(Choice("roll"))
    driver.settle()
    assert nodes(table)["Airlines"].facing == "north"
    driver.click(f"other_space:{BAVARIA}:west")
    assert nodes(table)["Airlines"].facing == "west"
    assert driver.spots.find(f"other_space:{BAVARIA}:north")


def test_a_trade_off_between_spaces_is_not_settled(sit):
    """The best sheltered space opens a side to the Servants."""
    context = sit(groups=[group("CIA", "north"), group("The Mafia", "east")]).loop.prompt.context
    slots = context.slots("Pentagon", context.player.structure.open_arrows, lambda _: None)
    best, *others = (slot.space for slot in slots)
    assert not beats_or_equals_all(best, others)
    assert beats_or_equals_all(best, [each for each in others if each.defence == 10])


@pytest.mark.parametrize("pool", [2, 8])
def test_a_structure_five_cards_tall_keeps_them_130_wide(sit, pool):
    table = sit(groups=TOWER, pool=POOL[:pool], specials=["Murphy's Law"])
    assert table.board.sprites["CIA"].rect.width >= 130


def test_a_tall_structure_is_turned_but_a_square_one_stays_as_it_lies():
    viewport, tower = FRect(0, 0, 800, 440), [(0, north) for north in range(5)]
    square = [(0, 0), (0, 1), (1, 0)]
    assert framing.is_better_turned(tower, viewport, turned=False)
    assert not framing.is_better_turned(square, viewport, turned=False)
    assert framing.is_better_turned(square, viewport, turned=True)
