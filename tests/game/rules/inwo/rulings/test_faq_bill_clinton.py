"""The card FAQ on Bill Clinton, who is Liberal on a die of 1 to 3."""

import pytest

from tests.support.cards_among_rivals import final_strength, versus
from tests.support.inwo import PLAIN, Table
from tests.support.inwo_rivals import Rivals, among, seat

BILL, PEOPLE = "Bill Clinton", "Power to the People"
FURTHER = 5
LIBERAL, NOT_LIBERAL = 3, 4
either_way = pytest.mark.parametrize(("die", "liberal"), [(LIBERAL, True), (NOT_LIBERAL, False)])


def his_rolls(table):
    return [each for each in table.named("dice_rolled") if each["card"] == table.key(BILL)]


@either_way
def test_his_die_is_rolled_when_nobody_can_call_off_or_add_to_his_attack(die, liberal):
    table = among(f"{BILL}*", "Democrats*", waiting=["Feminists"], dice=[die, 1, 1])
    table.attack(BILL, "Feminists")
    while table.asked == "attack":
        assert not his_rolls(table)
        table.first()
    assert final_strength(table) == 4 + 4 * liberal - 2


@either_way
def test_his_die_decides_whether_an_attack_on_him_has_any_hope(die, liberal):
    table = among(BILL, "Republicans*", dice=[die, 1, 1]).attack("Republicans", BILL, "destroy")
    assert final_strength(table) == 5 + 4 * liberal - 4
    assert (table.zone(BILL) == "kills") == liberal


@either_way
def test_his_die_decides_the_loyalty_of_a_liberal_puppet(die, liberal):
    table = versus(seat(BILL, f"Feminists > {BILL}"), dice=[die, 6, 6]).attack(PLAIN, "Feminists")
    assert final_strength(table) == 10 - 2 - 4 * liberal - FURTHER


@either_way
def test_his_die_decides_whether_his_aid_on_that_alignment_counts(die, liberal):
    table = among(f"{BILL}*", waiting=["Democrats"], dice=[die, 6, 6])
    assert final_strength(table.attack(PLAIN, "Democrats", aid=[BILL])) == 10 + 4 * liberal - 4


def test_one_die_serves_a_whole_action():
    rival = seat(f"{BILL}*", f"Feminists > {BILL}")
    table = versus(rival, dice=[LIBERAL]).attack(PLAIN, "Feminists").to(1).do("oppose", BILL)
    assert final_strength(table) == 10 - 2 - 4 - 4 - FURTHER
    assert len(his_rolls(table)) == 1


def four_liberals_but_for_him():
    kills = ["Republicans", "Gun Lobby", "Texas", "Germany"]
    return seat(BILL, "Democrats", "Feminists", "Italy", plots=[PEOPLE], kills=kills)


@either_way
@pytest.mark.parametrize("number", [0, 1])
def test_for_a_claim_on_any_turn_his_die_is_rolled_once_all_have_passed(die, liberal, number):
    others = [seat("Joggers", plots=["Hoax"]), seat("Dentists", plots=["Hoax"])]
    others.insert(number, four_liberals_but_for_him())
    table = Rivals(*others, dice=[die]).do("end_turn").reach("claim", number).do("claim")
    assert not his_rolls(table.reach("response", 2, "claim"))
    assert (table.settle().won, len(his_rolls(table))) == (liberal, 1)


def test_no_die_is_rolled_for_a_claim_that_does_not_depend_on_him():
    table = among(BILL, "Joggers", "Dentists", options={"basic_goal": 4}).do("end_turn")
    assert table.reach("claim").do("claim").settle().won
    assert not his_rolls(table)


def destroyed_with_three_liberals():
    kills = [BILL, "Democrats", "Feminists", "Italy"]
    return ("Republicans", "Gun Lobby", "Texas", "Germany"), kills


@either_way
def test_his_die_is_still_rolled_once_he_is_destroyed(die, liberal):
    groups, kills = destroyed_with_three_liberals()
    table = among(*groups, kills=kills, plots=["Let Them Eat Cake!"], dice=[die]).do("end_turn")
    assert table.reach("claim").do("claim").settle().won == liberal


@either_way
def test_a_lone_player_rolls_for_him_too_once_he_is_destroyed(die, liberal):
    groups, kills = destroyed_with_three_liberals()
    table = Table(*groups, kills=kills, goals=["Let Them Eat Cake!"], dice=[die])
    assert table.next_turn().won == liberal


@either_way
def test_with_shared_phases_his_die_comes_as_the_turn_is_judged_and_lasts_no_longer(die, liberal):
    seats = four_liberals_but_for_him(), seat("Joggers"), seat("Dentists")
    table = Rivals(*seats, options={"turns": "shared"}, dice=[die])
    while not table.offered("claim"):
        table.first()
    assert not his_rolls(table.do("claim"))
    assert table.next_turn().won == liberal
    assert table.won or not table.state.lasting


@either_way
def test_with_five_steps_his_die_comes_before_the_base_roll_is_fixed(die, liberal):
    keys = {"options": {"five_steps": True}, "dice": [die, 6, 6]}
    table = among(f"{BILL}*", waiting=["Feminists"], **keys).attack(BILL, "Feminists")
    assert (final_strength(table), len(his_rolls(table))) == (4 + 4 * liberal - 2, 1)


def test_no_die_is_rolled_for_a_puppet_whose_defence_it_cannot_change():
    table = versus(seat(BILL, f"Hackers > {BILL}")).attack(PLAIN, "Hackers")
    assert (final_strength(table), his_rolls(table)) == (10 - 4 - FURTHER, [])
