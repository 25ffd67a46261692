"""The duel while a player puts an attack together."""

import pytest
from pygame import FRect

from scenes.lessons.puzzle import begin_puzzle
from scenes.table.duel.layout import arena_of, left_in_sight


def compose_an_attack(driver):
    begin_puzzle(driver.app, "aid")
    driver.settle(5)
    for key in ("close", "card:Texas", "card:The Mafia"):
        driver.click(key)
    return driver.scene


def test_the_aid_that_the_duel_covers_is_on_its_bench(driver):
    table = compose_an_attack(driver)
    arena, duel = arena_of(table.board.layout), table.animator.duel
    aid = [card for card, mark in table.loop.marks.cards.items() if mark.action]
    benched = [card for card in aid if card in duel.sprites and card not in duel.sheet.parties]
    assert benched
    assert arena.contains(driver.spots.find(f"card:{benched[0]}").rect)
    before = duel.sheet.needed
    driver.click(f"card:{benched[0]}")
    assert driver.scene.animator.duel.sheet.needed != before


@pytest.mark.parametrize("device", ["mouse", "keyboard", "controller"])
def test_any_device_can_peek_at_the_table_and_come_back(driver, device):
    table = compose_an_attack(driver)
    driver.choose("peek", device)
    assert not driver.spots.find("sheet.total")
    assert (
        table.board.sprites["Texas"]
        .rect.inflate(1, 1)
        .contains(driver.spots.find("card:Texas").rect)
    )
    driver.choose("peek", device)
    assert driver.spots.find("sheet.total")


@pytest.mark.parametrize(("others", "is_kept"), [((), True), (("deal",), False)])
def test_terms_that_were_pencilled_in_play_out_with_a_bid_but_not_with_a_deal(
    driver, others, is_kept
):
    animator = compose_an_attack(driver).animator
    pencilled = animator.duel.sheet
    animator.board.tableau.contest = pencilled.parties
    animator._begin([{"event": name} for name in (*others, "money_moved")])
    assert (animator.sheet == pencilled) == is_kept


def test_a_card_that_the_duel_half_covers_is_pressed_only_where_it_shows():
    arena = FRect(100, 100, 500, 400)
    assert left_in_sight(FRect(300, 50, 90, 63), arena) == FRect(300, 50, 90, 50)
    assert left_in_sight(FRect(590, 200, 90, 63), arena) == FRect(600, 200, 80, 63)
