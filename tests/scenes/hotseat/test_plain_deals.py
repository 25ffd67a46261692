"""An offer says what it means, and its odds can be relied on."""

import pytest

from game.gate.dealing import bargains
from game.gate.dealing.terms import Lot, Terms
from game.gate.dealing.words import DealWords
from game.rules.core.pledges import Pledge
from tests.support.classic_table import click, words_on_screen
from tests.support.talk_tour import classic_attack

pytestmark = pytest.mark.slow


def test_c8_3_a_stake_counts_only_as_far_as_the_price_leaves_money_for_it(driver):
    """It needs 0. The onlooker pays 5 of its 6 MB, so 4 + 1 MB make it 5: 10 rolls in 36."""
    session, aid = classic_attack(driver), Pledge("aid", 4)
    offer = Terms(0, 2, Lot(pledge=aid), Lot(money=5, pledge=aid))
    odds = bargains.either_way(session.view(None), session.ledger.contest, offer)
    warning, accepted, _ = DealWords("classic", driver.scene.animator.words).odds(odds)
    assert "Moon would have only 1 MB" in warning
    assert accepted == "With the deal: 28%"


def test_nobody_is_offered_a_stake_against_an_attack_that_cannot_succeed(driver):
    session = classic_attack(driver)
    offers = bargains.usual(session.view(None), session.ledger.contest, 2, 1, Lot(money=3), 4)
    assert list(offers) == ["abet"]


def test_a_pact_names_its_side_and_the_log_quotes_the_offer(driver, monkeypatch):
    classic_attack(driver)
    click(driver, "bargain")
    assert "I put 4 behind it if you do" in words_on_screen(driver, monkeypatch)
    click(driver, "bargain.together")
    log = [line.text for line in driver.scene.animator.log]
    assert "Skull to Moon: “Let's each put 4 MB behind this attack.”" in log


def test_a_threat_is_logged_as_a_threat(driver):
    classic_attack(driver)
    click(driver, "break_in.2", "bargain", "bargain.hinder")
    assert any("or else I turn against you" in line.text for line in driver.scene.animator.log)
