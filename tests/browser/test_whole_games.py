"""Whole games, played on the pages alone."""

import pytest

from game.phones.messages import Choose, Wishes

pytestmark = pytest.mark.slow

NAMES = ("Ada", "Bert", "Cleo")
# `greedy` proposes no deal, so one is made as soon as it can be. Each step is any of its verbs.
A_DEAL = (("deal", "propose"), ("give", "toggle"), ("offer",), ("accept",))


def answers(table, errand=()):
    """Yields a seat, its ask, an offer and its amount, until the game is over."""
    errand = list(errand)
    while not table.game.is_over:
        seat, ask = table.next_question()
        wanted = [each for each in ask.offers if errand and each.choices[0].verb in errand[0]]
        if wanted:
            del errand[0]
            yield seat, ask, wanted[0], min(wanted[0].most, 2)
        else:
            yield seat, ask, *table.greedy_answer(seat, ask)


def tap(table, phone, ask, offer, amount):
    """The verbs that it came to."""
    phone.answer(ask.id, offer.id, amount)
    sent = table.take(Choose)
    assert (sent.ask, sent.offer, sent.amount or 0) == (ask.id, offer.id, amount)
    return {choice.verb for choice in offer.choices}


def reload_and_compare(table, phone, seat, ask):
    phone.wait_for(ask.id)
    duel = phone.page.locator("#duel").inner_text()
    phone.page.reload()
    table.take(Wishes)
    phone.wait_for(ask.id)
    assert table.phones.ask(seat) == ask
    assert table.room.present == {0, 1, 2}
    assert phone.page.locator("#ask .question").text_content() == ask.text
    assert phone.page.locator("#duel").inner_text() == duel != ""


def ask_to_be_asked_everything(table, phone):
    phone.page.get_by_role("button", name="Settings").tap()
    phone.page.get_by_role("switch").first.tap()
    assert not table.take(Wishes).pass_unless_i_can_answer
    phone.page.get_by_role("button", name="Close").tap()


def assert_that_all_see_the_end(table, phones):
    winners = table.session.state.outcome.winners
    for seat, phone in enumerate(phones):
        ending = phone.page.locator("#outcome .end")
        assert str(table.session.seed) in ending.inner_text()
        assert (ending.get_attribute("data-won") is not None) == (seat in winners)
        assert phone.faults() == []


@pytest.mark.parametrize(
    ("mode", "seed", "options", "moves"),
    [
        ("classic", 1, {}, {"attack", "aid", "pay", "place", "accept"}),
        (
            "inwo",
            2,
            {"basic_goal": "5"},
            {"lead", "aid", "play", "place", "accept", "claim"},
        ),
    ],
    ids=["classic", "inwo"],
)
def test_three_phones_play_a_whole_game_and_one_reloads_in_mid_attack(
    sit_down, mode, seed, options, moves
):
    table, phones = sit_down(*NAMES)
    table.deal(mode, seed, **options)
    ask_to_be_asked_everything(table, phones[0])
    made, has_reloaded = set(), False
    for seat, ask, offer, amount in answers(table, A_DEAL):
        if table.session.state.attack and table.phones.sight(seat).window and not has_reloaded:
            reload_and_compare(table, phones[seat], seat, ask)
            has_reloaded = True
        made |= tap(table, phones[seat], ask, offer, amount)
    assert has_reloaded
    assert moves <= made
    assert table.session.state.outcome.reason == "goal"
    assert_that_all_see_the_end(table, phones)


def test_one_phone_plays_a_whole_solo_game(sit_down):
    table, (phone,) = sit_down("Ada")
    table.deal("servants", 0, turn_limit="2")
    made = set()
    for _, ask, offer, amount in answers(table):
        made |= tap(table, phone, ask, offer, amount)
    assert {"attack", "roll"} <= made
    assert_that_all_see_the_end(table, [phone])
