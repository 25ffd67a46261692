"""What the table answers for a person can be changed, undone, held back or switched off."""

from dataclasses import replace

import pytest

from game.gate.classic.policy import ServantsPolicy
from game.session.session import Session
from tests.support.classic_table import sit_down
from tests.support.positions import BAVARIA, GNOMES, group, scenario
from tests.support.rivals import seat
from tests.support.rule_cards import GROUPS


@pytest.fixture
def sit(driver, monkeypatch):
    """At a table which takes the first offer of one verb to be the only sensible one."""

    def sit(verb):
        def obvious(_policy, question):
            return tuple(question.decision.offers(verb)[:1])

        monkeypatch.setattr(ServantsPolicy, "obvious", obvious)
        position = scenario(groups=[group("Texas", "north")], money=9, pool=["Airlines"])
        session = Session.of_scenario(position)
        driver.open(session, resumed=True)
        driver.frame(0)
        return session

    return sit


def verbs(session):
    return [choice.verb for choice in session.choices]


def begin_an_attack(driver, session):
    driver.answer(session.decision.offers("attack")[0])
    driver.settle()


def test_change_asks_the_question_and_undo_and_redo_step_through_it(driver, sit):
    session = sit("target")
    begin_an_attack(driver, session)
    assert verbs(session) == ["attack", "target"]
    driver.click("change")
    assert verbs(session) == ["attack"]
    assert not driver.spots.find("change")
    for key, made in (("undo", []), ("redo", ["attack"]), ("redo", ["attack", "target"])):
        driver.frame(1)
        driver.click(key)
        assert verbs(session) == made


def test_ask_everything_settles_nothing(driver, sit):
    driver.app.settings = replace(driver.app.settings, stop_always=True)
    session = sit("target")
    begin_an_attack(driver, session)
    assert verbs(session) == ["attack"]


def test_a_lone_player_is_asked_what_cannot_be_undone_and_no_clock_runs(driver, sit):
    session = sit("end_turn")
    driver.frame(60)
    assert not (session.choices or driver.spots.find("hold"))


def test_a_lone_players_upkeep_is_paid_at_once_though_a_draw_follows_c14_3(driver):
    costly = next(key for key, card in GROUPS.items() if card.ability("upkeep"))
    position = scenario(groups=["Texas", group(costly, under="Texas")], start="turn", deck=["FBI"])
    session = Session.of_scenario(position)
    assert session.decision.kind == "upkeep"
    driver.open(session, resumed=True)
    driver.settle()
    assert (verbs(session)[0], session.decision.kind) == ("charge", "turn")


@pytest.fixture
def among_rivals(driver, monkeypatch):
    def obvious(_policy, question):
        return tuple(question.decision.offers("end_turn"))

    monkeypatch.setattr(ServantsPolicy, "obvious", obvious)
    return sit_down(driver, seat(BAVARIA), seat(GNOMES), people=(0,))


def test_among_rivals_what_cannot_be_undone_is_announced_first(driver, among_rivals):
    assert driver.spots.find("hold")
    assert not among_rivals.choices
    driver.frame(10)
    assert verbs(among_rivals)[0] == "end_turn"


def test_wait_stops_the_countdown(driver, among_rivals):
    driver.click("hold", settle=False)
    driver.frame(10)
    assert not among_rivals.choices
