"""The expansions' cards that change a roll, cancel an action or settle an attack."""

import pytest

from tests.support.cards_among_rivals import (
    answer,
    chance_to_play,
    fleeting_strength,
    joiners,
    versus,
)
from tests.support.inwo import BLANK_PLOT, PLAIN, covers
from tests.support.inwo_rivals import seat

CLOSE = 10
BABBLE, WORLD = "The Babble Engine", "The World Ends Tomorrow and You May Die!"


def rolling(dice, *groups, rival=None, **keys):
    """An attack that needs 8 or less."""
    table = versus(rival or seat(), *groups, waiting=["Dentists"], dice=dice, **keys)
    return table.attack(PLAIN, "Dentists")


def won(table):
    return table.settle().last("attack_resolved")["success"]


@covers()
@pytest.mark.parametrize(("card", "roll"), [("Bulldada", 12), ("Luck Plane", 2)])
def test_three_other_plots_set_a_roll(card, roll):
    table = answer(rolling([3, 4], plots=[card, *[BLANK_PLOT] * 4]), 0, card).settle()
    assert (table.last("roll_changed")["roll"], len(table.player.plots)) == (roll, 1)


@covers("S.C.A.M.")
def test_a_personality_makes_a_rival_reroll_even_a_failure():
    table = rolling([6, 6, 1, 1], rival=seat("Elvis*", plots=["S.C.A.M."]))
    assert (won(answer(table, 1, "S.C.A.M.")), table.tokens("Elvis")) == (True, 0)
    assert not chance_to_play(rolling([6, 6], "Elvis*", plots=["S.C.A.M."]), "S.C.A.M.", 0)
    assert not chance_to_play(rolling([6, 6], rival=seat(plots=["S.C.A.M."])), "S.C.A.M.", 1)


@covers("Shordurpersav")
@pytest.mark.parametrize(
    ("groups", "tokens", "able"),
    [
        ([], 2, True),
        (['Drs. for "Bob"*', "Saint Motormouth*"], 1, True),
        (['Drs. for "Bob"*', "Elvis*"], 1, False),
    ],
)
def test_shordurpersav_rerolls_for_an_illuminati_or_two_subgenius_actions(groups, tokens, able):
    table = rolling([6, 6, 1, 1], *groups, tokens=tokens, plots=["Shordurpersav"])
    assert chance_to_play(table, "Shordurpersav", 0) == able
    assert not able or won(table.play("Shordurpersav"))


@covers("Shordurpersav")
def test_shordurpersav_is_not_for_a_rivals_roll():
    table = rolling([1, 1], rival=seat(plots=["Shordurpersav"]))
    assert not chance_to_play(table, "Shordurpersav", 1)


@covers(BABBLE)
def test_the_babble_engine_shifts_its_players_roll_by_one_once():
    table = answer(rolling([4, 5], "Hackers*", resources=[BABBLE]), 0, BABBLE, option="-1")
    assert not chance_to_play(table, BABBLE, 0)
    assert (won(table), table.last("roll_changed")["roll"], table.owner(BABBLE)) == (True, 8, 0)
    assert table.state.turn.seat == 0
    assert not chance_to_play(rolling([4, 5], rival=seat(resources=[BABBLE])), BABBLE, 1)


@covers(BABBLE)
@pytest.mark.parametrize("dice", [[5, 6], [6, 6]])
def test_a_natural_eleven_or_twelve_costs_the_babble_engine_and_the_turn(dice):
    table = rolling(dice, "Hackers*", resources=[BABBLE]).settle()
    assert table.owner(BABBLE) in (1, 2)
    assert table.state.turn.seat == 1


@covers(BABBLE)
def test_a_natural_twelve_out_of_turn_ends_nobodys_turn():
    table = versus(seat("Hawaii", resources=[BABBLE], plots=["Tornado"]), "Texas*", dice=[6, 6])
    answer(table.do("end_turn"), 1, "Tornado").until("rolled", "response", "turn", "allowance")
    assert table.owner(BABBLE) != 1
    assert not table.state.turn.noted(0, "no_acting")


@covers("Teflon Coating")
def test_teflon_cancels_all_media_aid_and_admits_no_more():
    rival = seat("George Bush", plots=["Teflon Coating"])
    table = versus(rival, "Big Media*", "Tabloids*", "Cable TV* > Big Media", "Democrats*")
    table.attack(PLAIN, "George Bush", aid=["Big Media", "Tabloids"])
    assert joiners(answer(table, 1, "Teflon Coating", "Tabloids"), "aid") & {
        "Cable TV",
        "Democrats",
    } == {"Democrats"}
    assert fleeting_strength(table) == 10 - 3 - CLOSE


@covers("Decency is OK!")
def test_decency_cancels_the_whole_attack_that_a_weird_group_aids():
    table = rolling([1, 1], "Hackers*", rival=seat(plots=["Decency is OK!"])).do("aid", "Hackers")
    answer(table, 1, "Decency is OK!").settle()
    assert (len(table.named("attack_cancelled")), table.tokens("Hackers")) == (1, 0)


@covers("Official, Divine, All-Inclusive Excuse")
def test_the_excuse_makes_even_an_assassination_fail():
    excuse = "Official, Divine, All-Inclusive Excuse"
    table = versus(seat(plots=[excuse]), "Elvis", plots=["Sniper"], dice=[1, 1]).play("Sniper")
    assert not won(answer(table, 1, excuse))
    assert not table.state.lasting


@covers("They May Be Pink...")
def test_the_weird_may_defend_the_straight():
    table = versus(seat("Dentists", "Flat Earthers*", plots=["They May Be Pink..."]))
    answer(table.attack(PLAIN, "Dentists"), 1, "They May Be Pink...").reach("attack", 1)
    assert fleeting_strength(table.do("oppose", "Flat Earthers")) == 10 - 2 - CLOSE - 1


@covers(WORLD)
@pytest.mark.parametrize(
    ("leader", "able"), [("Cable TV", True), ("Italy", True), ("Hackers", False)]
)
def test_the_world_ends_takes_a_group_from_hand_with_no_roll_and_ends_the_turn(leader, able):
    table = versus(seat(), f"{leader}*", waiting=["Japan"], plots=[WORLD]).attack(leader, "Japan")
    assert table.offered("play", WORLD) == able
    if able:
        assert table.play(WORLD).settle().state.turn.seat == 1
        assert (table.settle().state.master_of("Japan"), table.named("attack_rolled")) == (
            leader,
            [],
        )
