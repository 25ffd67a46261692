"""A written position of INWO among rivals, on screen with people at some of its seats."""

from game.content import scenarios
from game.content.document import Document
from game.session.session import Session
from tests.support.classic_table import click, wait

DECKS = {"plot_deck": ["Alternate Goals"] * 4, "group_deck": ["Xanadu"] * 4}


def sit_down(driver, *players, people=(0, 1), start="actions", turn=2, **rest):
    seats = [DECKS | each for each in players]
    data = {"mode": "inwo", "start": start, "turn": turn, "players": seats}
    session = Session.of_scenario(scenarios.play(Document("test", data | rest)))
    session.occupants[:] = [
        each._replace(bot="" if seat in people else "greedy")
        for seat, each in enumerate(session.occupants)
    ]
    driver.open(session)
    wait(driver)
    return session


def on_offer(driver):
    return [spot.key for spot in driver.spots.all if spot.action]


def show_hand(driver):
    """Through the hand-over screen, where there is one."""
    for key in ("show_hand", "show"):
        if key in on_offer(driver):
            click(driver, key)


def go_on(driver):
    """Through every chance to answer."""
    while keys := {"continue", "accept"} & set(on_offer(driver)):
        click(driver, *keys)


def place(driver):
    """Unless the table has settled it."""
    click(driver, *[key for key in on_offer(driver) if key.startswith("slot:")][:1])


def happened(session, name):
    return [event for event in session.events if event["event"] == name]
