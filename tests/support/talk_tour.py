"""Attacks in which a person bargains, in either game, and the screens on the way."""

from game.diplomacy.remarks import Remark
from tests.support import classic_table, inwo, inwo_table, rivals
from tests.support.classic_table import click

_CLASSIC_ONLOOKERS = (
    "The Network",
    "The Bermuda Triangle",
    "The Discordian Society",
    "The Servants of Cthulhu",
    "The Society of Assassins",
    "The UFOs",
)
_INWO_ONLOOKERS = ("The Network", "Bermuda Triangle", "Discordian Society", "UFOs")


def classic_attack(driver, seats=3):
    """Seat 0 attacks seat 1's Hollywood, and is asked. Seat 2 looks on with 6 MB."""
    onlookers = [rivals.seat(each, money=6) for each in _CLASSIC_ONLOOKERS[: seats - 2]]
    session = classic_table.sit_down(
        driver,
        rivals.seat("The Bavarian Illuminati", money=20),
        rivals.seat("The Gnomes of Zurich", "Hollywood"),
        *onlookers,
        people=(0, 2),
    )
    click(driver, "card:The Bavarian Illuminati", "card:Hollywood", "declare_only")
    return session


def inwo_attack(driver, seats=3):
    """Seat 0 attacks seat 1's Mossad, and seat 2 has broken in."""
    onlookers = [inwo.seat(illuminati=each) for each in _INWO_ONLOOKERS[1 : seats - 2]]
    session = inwo_table.sit_down(
        driver,
        inwo.seat("Texas*", "Russia*", plots=["Hoax"]),
        inwo.seat("Democrats", "Mossad > Democrats", illuminati="Gnomes of Zurich"),
        inwo.seat("Japan*", illuminati=_INWO_ONLOOKERS[0], plots=["Sniper"]),
        *onlookers,
        people=(0, 2),
    )
    click(driver, "card:Texas", "card:Mossad", "declare", "break_in.2")
    inwo_table.show_hand(driver)
    return session


def _until_the_offer_is_read(driver):
    if driver.spots.find("show"):
        click(driver, "show")


def talk_tour(driver, mode, seats):
    """Yields a name at each screen."""
    session = (classic_attack if mode == "classic" else inwo_attack)(driver, seats)
    click(driver, "bargain")
    yield "bargaining"
    click(driver, "bargain.buy_off" if mode == "classic" else "bargain.hinder")
    _until_the_offer_is_read(driver)
    yield "an offer"
    if mode == "inwo":
        click(driver, "counter", "ask.promise.aid")
        yield "a counter-offer"
        click(driver, "offer")
        _until_the_offer_is_read(driver)
    session.say(Remark(1, "alarm", 0))
    driver.click("accept", settle=False)
    driver.scene.loop.skip()
    driver.frame(0.5)
    driver.frame(0.5)
    yield "promises and a bubble"
    driver.click("promises", settle=False)
    yield "every promise"
