"""The bots plan around what the cultists announce."""

import pytest

from tests.support.positions import BAVARIA, BERMUDA, GNOMES, group, played_by, position

BOTS = ["greedy", pytest.param("search", marks=pytest.mark.slow)]


def is_held_off(bot, cultist, illuminati=BAVARIA, **rest):
    table = position(illuminati, options={"cultists": [cultist]}, turn=3, **rest)
    for _ in played_by(bot, table):
        if made := table.all("move_made"):
            return not made[0]["success"]
    raise AssertionError("the cultist never moved")


@pytest.mark.parametrize("bot", BOTS)
def test_it_takes_the_group_that_would_be_recruited(bot):
    assert is_held_off(bot, "The Headhunter", pool=["Pentagon", "Airlines"], money=9, dice=[1] * 4)


@pytest.mark.parametrize("bot", BOTS)
def test_it_funds_the_group_that_would_be_lured(bot):
    assert is_held_off(bot, "The Pamphleteer", groups=["Pentagon"], money=9)


def test_greedy_moves_a_marked_group():
    assert is_held_off("greedy", "The Astrologer", groups=["Hollywood"], dice=[1, 1])


def test_greedy_rearranges_a_marked_group_out_of_the_way_for_nothing():
    table = position(BERMUDA, ["Hollywood"], options={"cultists": ["The Astrologer"]}, dice=[1, 1])
    table.do("end_turn")
    next(each for each in played_by("greedy", table) if each.all("move_made"))
    assert not table.first("move_made")["success"]


def test_greedy_leaves_a_watched_group_out_when_another_will_do():
    assert is_held_off(
        "greedy", "The Curtain Twitcher", groups=["Texas"], pool=["Gun Lobby"], money=9
    )


@pytest.mark.parametrize("illuminati", [BAVARIA, GNOMES])
def test_greedy_empties_the_purse_that_would_be_robbed_and_does_not_refill_it(illuminati):
    groups = [group("Texas", money=3)]
    assert is_held_off("greedy", "The Treasurer", illuminati, groups=groups, money=9)
