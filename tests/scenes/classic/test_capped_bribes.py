"""The table says when a rule card, and not the purse, ends a bribe."""

from game.content.modes import set_up
from game.rules.core.decisions import Choice
from game.session.session import Session
from tests.support.positions import BAVARIA


def test_the_cap_is_named_where_no_more_can_be_paid(driver):
    session = Session.deal(
        set_up("servants", {"illuminati": BAVARIA, "twists": "Gift Register"}), 4
    )
    while session.decision.kind != "turn":
        session.choose(session.decision.choices[0])
    session.choose(Choice("attack", BAVARIA, option="control"))
    session.choose(Choice("target", target="New York"))
    driver.open(session, resumed=True)
    driver.settle()
    assert "Gift Register" in driver.spots.find("odds.92").tip
