"""Instant attacks, Devastation and Relief (N12, N13)."""

import pytest

from tests.support.inwo import PLAIN, Table

SECRETS = "Secrets Man Was Not Meant To Know"


def flip(plot, *groups, **keys):
    return Table(*groups, start="flip", plot_deck=[plot, *["I Lied"] * 4], **keys)


def ruined(name, **keys):
    return {"name": name, "devastated": True, **keys}


def test_n12_1_an_attack_by_a_plot_is_not_called_off():
    table = flip("Volcano", "Hawaii", plots=["Early Warning"])
    assert (table.asked, table.offered("cancel")) == ("attack", False)


def test_n12_2_the_targets_power_is_taken_as_it_was_at_the_declaration():
    table = flip(
        "Tidal Wave", "Japan", resources=["Clipper Chip"], plots=["Privatization"], dice=[6, 6]
    )
    assert table.needed == 24 - (6 + 2) - 10
    table.play("Privatization", "Japan").roll()
    assert table.power("Japan") == 6
    assert table.last("attack_rolled")["needed"] == 24 - (6 + 2) - 10


def test_n12_3_only_a_bonus_that_names_the_attack_counts():
    def strength(plot, victim):
        return flip(plot, victim, "Paranoids").last("attack_declared")["needed"]

    assert strength("Sniper", "Gordo Remora") == 10 - 1 - 10 - 2
    assert strength("Volcano", "Hawaii") == 18 - 1 - 10


def test_n12_3_a_ten_does_not_defend_against_a_disaster():
    table = flip("Volcano", "Hawaii", plots=["Stock Split", "Early Warning"])
    assert (table.asked, table.offered("play", "Stock Split")) == ("attack", False)


def test_n12_3_a_place_that_is_immune_is_not_struck():
    table = flip("Tornado", "The Great Pyramid")
    assert (table.named("attack_declared"), table.zone("Tornado")) == ([], "discards")


def test_n12_4_an_admitted_group_can_be_boosted():
    table = flip("Volcano", "Hawaii", "Ninjas*", plots=["Earth Magic", "Terrorist Nuke"])
    table.play("Earth Magic").do("oppose", "Ninjas").play("Terrorist Nuke", "Ninjas", way=1).roll()
    assert table.last("attack_hopeless")["needed"] == 18 - 1 - 10 - (1 + 10)


def test_n12_5_the_target_spends_no_token_until_the_attack_is_over():
    table = flip("Sniper", "Gordo Remora*", plots=["Self-Esteem", "Commitment"])
    assert (table.asked, table.offered("play", "Self-Esteem")) == ("attack", False)
    assert table.roll().offered("play", "Self-Esteem")


def test_n12_7_only_an_assassination_kills():
    shot = flip("Sniper", "Democrats", "Gordo Remora > Democrats", dice=[1, 1]).roll()
    beaten = Table("Gordo Remora", dice=[1, 1]).attack(PLAIN, "Gordo Remora", "destroy").roll()
    assert [table.state.fallen[0].killed for table in (shot, beaten)] == [True, False]


def test_n13_1_groups_oppose_a_disaster_that_is_not_instant():
    table = flip("Epidemic", "Hawaii", "Wall Street*")
    assert table.do("oppose", "Wall Street").needed == 14 - 1 - 10 - 4


def test_n13_2_a_disaster_that_misses_still_strips_one_token():
    table = flip("Earthquake", "England**").roll()
    assert table.last("attack_hopeless")["needed"] == 12 - 2 - 10
    assert table.tokens("England") == 2 - 1


def test_n13_2_the_token_returns_if_the_disaster_is_cancelled():
    table = flip("Volcano", "Hawaii*", plots=[SECRETS])
    assert table.tokens("Hawaii") == 0
    table.play(SECRETS, price=1)
    assert (table.tokens("Hawaii"), table.named("attack_rolled")) == (1, [])
    assert table.zone("Volcano") == "discards"


def test_n13_2_an_assassination_strips_no_token():
    assert flip("Sniper", "Gordo Remora*").roll().tokens("Gordo Remora") == 1


@pytest.mark.parametrize(
    ("plot", "dice", "result"),
    [
        # 18 - 1 - 10 = 7, and a margin of 2 destroys.
        ("Volcano", [2, 3], "destroyed"),
        ("Volcano", [3, 3], "devastated"),
        ("Volcano", [3, 4], "devastated"),
        ("Volcano", [4, 4], "failed"),
        ("Hurricane", [1, 1], "devastated"),
    ],
)
def test_n13_3_the_margin_decides_between_devastation_and_destruction(plot, dice, result):
    assert flip(plot, "Hawaii", dice=dice).roll().last("attack_resolved")["result"] == result


def test_n13_4_a_devastated_branch_loses_its_tokens_and_gets_none():
    table = flip(
        *("Hurricane", "Hawaii*", "Democrats* > Hawaii", "Dentists* > Democrats", "Joggers*"),
        plots=["Vultures"],
        dice=[1, 1],
    ).roll()
    assert table.state.tokens == {PLAIN: 1, "Joggers": 1}
    assert not table.offered("shift")
    assert not table.offered("trade")
    assert table.next_turn().state.tokens == {PLAIN: 1, "Joggers": 1}


def test_n13_5_a_group_moved_out_is_free_again():
    table = Table(ruined("Hawaii"), "Dentists > Hawaii", plots=["Vultures"])
    assert table.standing[""] == {"groups": (1, 10)}
    table.do("move", "Dentists").do("place", target=PLAIN, option="south").do("pay", PLAIN)
    assert table.standing[""] == {"groups": (2, 10)}
    assert table.offered("trade", target="Dentists")


def test_n13_5_a_group_moved_in_loses_its_token():
    table = Table(ruined("Hawaii"), "Dentists*", plots=["Vultures"])
    table.do("move", "Dentists").do("place", target="Hawaii").do("pay", PLAIN)
    assert (table.tokens("Dentists"), table.standing[""]) == (0, {"groups": (1, 10)})


def test_n13_6_n24_6_a_devastated_place_resists_with_half_its_whole_power():
    table = Table(ruined("Brazil"), resources=["Clipper Chip"])
    assert table.strength(PLAIN, "Brazil", "destroy") == 10 - (3 + 2) // 2


def test_n13_6_one_relief_ends_two_devastations():
    table = flip("Hurricane", ruined("Hawaii"), dice=[1, 1]).roll()
    assert table.last("attack_resolved")["result"] == "devastated"
    assert table.do("relief").do("pay", PLAIN).state.devastated == ()


def test_n13_7_n24_5_relief_takes_three_times_printed_power_from_any_groups():
    def table(*helpers):
        return Table(ruined("Brazil"), *helpers, resources=["Clipper Chip"], tokens=0)

    assert not table("Democrats*", "Feminists*").offered("relief")  # 6 + 2 < 3 * 3
    relieved = table("Democrats*", "Templars*", "Joggers*").do("relief")
    relieved.do("pay", "Democrats").do("pay", "Templars")
    assert (relieved.state.devastated, relieved.state.tokens) == ((), {"Joggers": 1})


def test_n13_7_relief_that_is_given_up_costs_nothing():
    table = Table(ruined("Brazil"), "Democrats*").do("relief").do("pay", "Democrats").do("cancel")
    assert (table.state.devastated, table.tokens("Democrats")) == (("Brazil",), 1)


def test_n24_5_a_devastated_branch_keeps_its_passive_abilities():
    table = Table(ruined("Finland"), targets=["Video Games"])
    assert table.strength(PLAIN, "Video Games") == 10 + 2 - 3
