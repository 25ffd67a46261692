"""No frame that the room may see changes when the hidden cards, money and goals do."""

import pytest

from tests.support.onlooker import Onlooker, PhoneOnlooker
from tests.support.twins import recorded, twin_of

HIDDEN = {"hidden_money": "true", "illuminati": "UFOs"}


def first_leak(driver, record, people, *, peeking):
    driver.resize((960, 540))
    twin, _ = twin_of(record)
    assert twin != record
    one, other = (Onlooker(driver, each, people, peeking=peeking) for each in (record, twin))
    sights = zip(one.watch(), other.watch(), strict=True)
    assert one.hand_overs
    assert len(one.sights) > len(record.choices)
    return next((seen for seen, twins in sights if seen != twins), None)


def test_the_opening_of_inwo(driver):
    record = recorded("inwo", 1, 14, players="2")
    assert first_leak(driver, record, (0, 1), peeking=True) is None


def test_the_opening_of_a_classic_game_with_hidden_money_and_a_secret_goal(driver):
    record = recorded("classic", 2, 14, players="2", **HIDDEN)
    assert {"_richer", "_with_another_goal"} <= twin_of(record)[1]
    assert first_leak(driver, record, (0, 1), peeking=True) is None


@pytest.mark.slow
def test_a_hand_that_stays_up_for_a_public_animation_is_noticed(driver, monkeypatch):
    monkeypatch.setattr("game.gate.screen.is_for_everybody", lambda _: False)
    assert first_leak(driver, recorded("inwo", 1, 14, players="2"), (0, 1), peeking=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "seed", "people", "peeking", "options"),
    [
        ("inwo", 1, (0, 1), True, {"players": "2"}),
        ("inwo", 2, (0, 1, 2), False, {"players": "3"}),
        ("inwo", 3, (0, 2), True, {"players": "3", "preset": "quick"}),
        ("inwo", 4, (0, 1, 2), False, {"players": "3", "preset": "party"}),
        ("inwo", 5, (0, 1), False, {"players": "2", "bot": "random"}),
        ("classic", 4, (0, 1, 2), True, {"players": "3", "bot": "random", "illuminati": "UFOs"}),
        ("classic", 1, (0, 1, 2), True, {"players": "3", "illuminati": "UFOs"}),
        ("classic", 2, (0, 1), False, {"players": "3", **HIDDEN}),
        ("classic", 3, (0, 1, 2), True, {"players": "3", "preset": "deluxe", **HIDDEN}),
    ],
)
def test_whole_games(driver, mode, seed, people, peeking, options):
    record = recorded(mode, seed, round_limit="3", **options)
    assert first_leak(driver, record, people, peeking=peeking) is None


def first_leak_with_phones(driver, record, people, phones):
    """The twins differ in their phones' wishes too."""
    driver.resize((960, 540))
    twin, _ = twin_of(record)
    assert twin != record
    one = PhoneOnlooker(driver, record, people, phones, wishing=True)
    other = PhoneOnlooker(driver, twin, people, phones, wishing=False)
    sights = zip(one.watch(), other.watch(), strict=True)
    assert bool(one.hand_overs) == (people != phones)
    assert len(one.sights) > len(record.choices)
    return next((seen for seen, twins in sights if seen != twins), None)


@pytest.mark.slow
def test_a_phones_hand_on_the_big_screen_is_noticed(driver, monkeypatch):
    monkeypatch.setattr("game.gate.screen.Screen.viewer", 0)
    assert first_leak_with_phones(driver, recorded("inwo", 1, 14, players="2"), (0, 1), (0, 1))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "seed", "people", "phones", "options"),
    [
        ("inwo", 2, (0, 1, 2), (0, 1, 2), {"players": "3"}),
        ("inwo", 1, (0, 1), (1,), {"players": "2"}),
        ("classic", 1, (0, 1, 2), (0, 1, 2), {"players": "3", **HIDDEN}),
        ("classic", 2, (0, 1), (0,), {"players": "3", **HIDDEN}),
    ],
)
def test_whole_games_with_phones(driver, mode, seed, people, phones, options):
    record = recorded(mode, seed, round_limit="2", **options)
    assert first_leak_with_phones(driver, record, people, phones) is None
