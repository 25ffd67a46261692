"""A turn is not ended by accident."""

import pygame

from game.session.session import Session
from tests.support.classic_table import click
from tests.support.positions import scenario


def test_a_second_click_where_end_turn_was_goes_back(driver):
    session = Session.of_scenario(scenario(money=9, pool=["Airlines"]))
    driver.open(session, resumed=True)
    driver.settle()
    place = driver.where("end_turn")
    click(driver, "end_turn")
    assert driver.spots.find("back").rect.top > driver.spots.find("end_turn").rect.top
    driver.move(place)
    driver.button(pygame.MOUSEBUTTONDOWN, place)
    driver.button(pygame.MOUSEBUTTONUP, place)
    assert not session.choices
