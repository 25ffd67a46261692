"""The table tells of a better attack, of a bot's defence and of the goal behind a claim."""

import pytest

from tests.support.classic_table import click, words_on_screen
from tests.support.inwo import seat
from tests.support.inwo_table import on_offer, sit_down

GNOMES = "Gnomes of Zurich"


def test_a_group_that_is_far_easier_to_destroy_names_and_opens_that_attack(driver):
    own = seat("Texas*", illuminati="Servants of Cthulhu")
    session = sit_down(
        driver, own, seat("Dentists", "Italy", "Mossad", "Gun Lobby", illuminati=GNOMES), turn=5
    )
    driver.settle()
    print(
        [(m.kind, m.target, m.odds, m.advised) for m in driver.scene.loop.hot_seat.whole_moves(0)]
    )
    assert driver.scene.loop.marks.cards["Dentists"].kind == "destroy"
    click(driver, "card:Dentists")
    assert session.state.attack.kind == "destroy"


def test_an_attacker_whom_a_bot_opposes_is_waited_for_and_may_answer(driver):
    onlooker, bot = seat("Japan", illuminati="UFOs"), seat("Italy*", "Russia*", illuminati=GNOMES)
    own = seat("Texas*", "Mossad*", "New York*", illuminati="Servants of Cthulhu")
    session = sit_down(driver, own, onlooker, bot, turn=5)
    click(driver, "card:Italy", "declare")
    assert any(each.side == "oppose" for each in session.state.attack.supports)
    assert driver.scene.loop.hot_seat.clocks.patience is None
    click(driver, "answer_defence")
    assert driver.scene.loop.prompter.addressee == 0
    assert driver.scene.loop.hot_seat.clocks.patience is None
    assert "show_hand" in on_offer(driver)


def test_n21_10_a_claim_names_its_goal_and_what_counts_double(driver, monkeypatch):
    own = seat("Texas", "Wall Street", "Multinational Oil Companies", illuminati=GNOMES)
    sit_down(
        driver,
        own,
        seat("Dentists", illuminati="UFOs"),
        seat("Italy"),
        turn=4,
        options={"basic_goal": 5},
    )
    click(driver, "end_and_claim")
    shown = words_on_screen(driver, monkeypatch)
    assert "Gnomes of Zurich: 6 of 5 Groups" in shown
    assert "Double: Multinational Oil Companies and Wall Street." in shown


def test_h1_the_table_tells_who_has_only_to_hold_a_goal(driver, monkeypatch):
    rival = seat("Dentists", "Japan", "Russia", "Mossad", illuminati="UFOs")
    options = {"basic_goal": 5, "hold_to_win": True}
    sit_down(driver, seat("Texas*"), rival, seat("Italy"), turn=4, options=options)
    shown = words_on_screen(driver, monkeypatch)
    assert "Wins if it holds" in shown
    assert "or they win as their next turn comes" in shown


@pytest.mark.slow
def test_h1_an_onlooker_is_told_who_would_win_when_and_what_a_threat_is_worth(driver, monkeypatch):
    holder = seat("Japan", "Mossad > Japan", "Druids", "Gun Lobby > Japan", tokens=0)
    seats = seat("Texas*", "Dentists", "Joggers"), holder, seat("Pentagon*")
    session = sit_down(driver, *seats, people=(2,), options={"basic_goal": 5, "hold_to_win": True})
    while session.state.attack.stage != "contest":
        click(driver, "continue")
    shown = words_on_screen(driver, monkeypatch)
    assert "is set to win" in shown
    assert "would win as their next turn comes" in shown
    assert driver.scene.loop.marks.cards["Pentagon"].tag == "Aid +6?"
    assert "defend" not in on_offer(driver)
    click(driver, "bargain")
    assert "92%, or 0% if you hinder with " in words_on_screen(driver, monkeypatch)


@pytest.mark.slow
def test_a_heap_of_offered_cards_is_listed_at_a_width_that_can_be_read(driver):
    plots = ["Martial Law", "Hoax", "Interesting Times", "Cat Juggling"]
    sit_down(driver, seat("Texas*", plots=plots), seat("Japan"), seat(), seat(), people=(0,))
    click(driver, "deal", "rival.1", *(f"card:{plot}" for plot in plots))
    widths = [spot.rect.width for spot in driver.spots.all if spot.key.startswith("goods.")]
    assert len(widths) == 4
    assert min(widths) >= 100


@pytest.mark.slow
def test_n20_a_refused_deal_reopens_with_its_cards_and_can_be_offered_again(driver):
    own = seat("Texas*", plots=["Hoax", "Martial Law"])
    session = sit_down(driver, own, seat("Japan", "Italy", illuminati=GNOMES), seat(), people=(0,))
    assert not driver.spots.find("amend")
    click(driver, "deal", "rival.1", "card:Hoax", "card:Japan", "offer")
    assert session.ledger.approaches[-1].answer == "refused"
    click(driver, "amend", "card:Martial Law")
    assert set(session.state.deal.cards) == {"Hoax", "Japan", "Martial Law"}
    click(driver, "offer")
    assert len(session.ledger.offers(0, 1)) == 2


@pytest.mark.slow
def test_n20_a_deal_refused_before_the_takeover_can_be_amended_at_once(driver):
    seats = seat("Texas*", plots=["Hoax"]), seat("Japan", "Italy", illuminati=GNOMES), seat()
    session = sit_down(driver, *seats, people=(0,), start="turn")
    click(driver, "draw", "deal", "rival.1", "ask.promise.peace", "offer")
    assert session.ledger.approaches[-1].answer == "refused"
    assert "Takeover" in driver.scene.loop.prompt.title
    assert "amend" in on_offer(driver)
