"""The errata to Groups and Resources. Those that the card FAQ repeats are tested with it."""

import pytest

from tests.support.cards_among_rivals import answer, final_strength, joiners, versus
from tests.support.inwo import PLAIN, Table
from tests.support.inwo_rivals import Rivals, among, seat

CLOSE = 10
KELLS, CHIP, WAREHOUSE = "Book of Kells", "Clipper Chip", "Warehouse 23"


def test_ama_has_five_when_it_attacks_a_science_group():
    assert Table("A.M.A.*", targets=["Moonbase"]).strength("A.M.A.", "Moonbase") == 3 + 5 - 6


@pytest.mark.parametrize(("leader", "target"), [("Dentists", "Moonbase"), ("Moonbase", "Dentists")])
@pytest.mark.parametrize(("side", "sign"), [("aid", 1), ("oppose", -1)])
def test_ama_joins_any_attack_by_or_on_a_science_group_and_adds_five(leader, target, side, sign):
    table = among(f"{leader}*", rivals=[seat(target), seat("A.M.A.*")])
    before = table.attack(leader, target, "destroy").needed
    assert table.to(2).do(side, "A.M.A.").needed == before + sign * (3 + 5)


def test_anti_nuclear_activists_have_ten_against_the_nuclear_power_companies():
    table = Table("Anti-Nuclear Activists", targets=["Nuclear Power Companies"])
    assert table.strength(PLAIN, "Nuclear Power Companies", "destroy") == 10 + 10 - 4


def test_book_of_kells_adds_one_to_both_powers_of_the_illuminati():
    table = among("Druids", resources=[KELLS])
    assert (table.power(PLAIN), table.global_power(PLAIN)) == (10 + 1, 10 + 1)


def test_book_of_kells_bars_attacks_to_destroy_only_in_a_turn_with_the_extra_token():
    table = among("Druids*", "Dentists", resources=[KELLS]).do("link", KELLS, "Druids")
    assert table.can_attack("Druids", "Dentists", "destroy")
    assert table.do("end_turn").reach("turn").tokens("Druids") == 2
    assert not table.can_attack("Druids", "Dentists", "destroy")


@pytest.mark.parametrize("place", ["Brazil", "Hawaii"])
def test_brazil_and_hawaii_give_their_extra_token_each_turn(place):
    table = among("Wall Street", f"{place} > Wall Street", tokens=0)
    for _ in range(2):
        assert table.do("end_turn").reach("turn").tokens("Wall Street") == 2
        table.do("buy", "Wall Street").do("pay", "Wall Street").settle()


@pytest.mark.parametrize(("plots", "can"), [(["Hoax"], True), ([], False)])
def test_center_for_weird_studies_takes_its_plot_from_the_hand(plots, can):
    center = "Center for Weird Studies"
    table = among("Texas*", resources=[center], plots=plots, waiting=["Mossad"])
    assert table.attack("Texas", "Mossad").settle().offered("play", center) == can


def test_china_has_twenty_against_a_disaster_too():
    table = versus(seat("China"), "Dentists", plots=["Meteor Strike"])
    assert table.strength(PLAIN, "China", "destroy") == 10 - 4 - CLOSE - 20
    assert final_strength(table.play("Meteor Strike")) == 16 - 4 - CLOSE - 20


@pytest.mark.parametrize(("own", "can"), [([CHIP], False), ([], True)])
def test_clipper_chip_is_one_to_a_player_from_hand_or_by_a_deal(own, can):
    table = versus(seat("Japan", resources=[CHIP]), "Texas", resources=own, waiting=[CHIP])
    assert table.offered("bring_out") == can
    theirs = table.state.players[1].resources[0]
    assert table.do("deal", option=1).offered("toggle", theirs) == can


def against_own_faction(*resources, **keys):
    """The first seat takes the last puppet of a second Bavaria, which has these Resources."""
    seats = (
        seat("Texas*", resources=[CHIP]),
        seat("NASA", resources=resources, **keys),
        seat("Japan"),
    )
    return Rivals(*seats, distinct=False, turn=5, dice=[1, 1])


def test_clipper_chip_is_one_to_a_player_by_inheritance_too():
    table = against_own_faction(CHIP, "Xanadu").attack("Texas", "NASA", aid=[PLAIN]).settle()
    assert table.player.resources == (CHIP, "Xanadu")


def test_clone_arrangers_take_the_kill_away_from_the_killer():
    rival = seat("Clone Arrangers*")
    table = versus(
        rival, "Bjorne", "Dentists", illuminati="Servants of Cthulhu", plots=["Sniper"], dice=[1, 1]
    )
    answer(table.play("Sniper"), 1, "Clone Arrangers").settle()
    assert (table.owner("Bjorne"), table.standing["Servants of Cthulhu"]["destroyed"]) == (
        1,
        (0, 8),
    )


@pytest.mark.parametrize(("leader", "target"), [(PLAIN, "Templars"), ("Templars", "Dentists")])
@pytest.mark.parametrize("side", ["aid", "oppose"])
def test_druids_join_any_attack_by_or_on_a_magic_group_even_a_secret_one(leader, target, side):
    table = versus(seat("Druids*"), "Templars*", "Dentists").attack(leader, target, "destroy")
    assert "Druids" in joiners(table, side)


def test_eliza_is_one_to_a_group():
    table = among("Japan", "Hackers", resources=["Eliza > Japan", "Eliza"])
    assert [table.offered("link", "Eliza #2", host) for host in ("Japan", "Hackers")] == [
        False,
        True,
    ]


def test_flying_saucer_unlinked_takes_over_one_resource_a_turn_for_the_top_plot():
    saucer, waiting = "Flying Saucer", ["Xanadu", "Bigfoot", "Mossad"]
    assert not among("Bjorne", resources=[f"{saucer} > Bjorne"], waiting=waiting).offered(
        "play", saucer
    )
    table = among("Bjorne", resources=[saucer], waiting=waiting).do("play", saucer)
    assert not table.offered("pick", "Mossad")
    table.do("pick", "Xanadu").settle()
    assert (table.owner("Xanadu"), len(table.state.deck("plots", 0))) == (0, 5 - 1)
    assert not table.offered("play", saucer)


@pytest.mark.parametrize(
    ("target", "strength"), [("Las Vegas", 9 - 1), ("Offshore Banks", 9 + 4 - 2)]
)
def test_gnomes_of_zurich_have_four_for_banks_and_nothing_for_corporations(target, strength):
    gnomes = "Gnomes of Zurich"
    assert Table(illuminati=gnomes, targets=[target]).strength(gnomes, target) == strength


def test_israel_ends_a_privilege_for_everybody():
    table = among("Texas*", waiting=["Mossad"], rivals=[seat("Israel*"), seat("Japan*")])
    answer(table.attack("Texas", "Mossad").play(PLAIN), 1, "Israel", option="oppose")
    assert "Japan" in joiners(table, "oppose")


def test_italy_defends_weird_groups_with_no_token():
    assert (
        versus(seat("Italy", "Hackers"), "Dentists").strength(PLAIN, "Hackers")
        == 10 - 4 - CLOSE - 3
    )


@pytest.mark.parametrize(
    ("leader", "aid", "strength"),
    [
        ("NASA", [], 2 - 4),
        ("Las Vegas", [], 2 - 4),
        (PLAIN, ["England"], 10 + 2 - 4),
        (PLAIN, [], 10),
    ],
)
def test_lawyers_add_four_if_government_or_business_leads_or_aids(leader, aid, strength):
    table = versus(seat("Lawyers", "Dentists"), "NASA*", "Las Vegas*", "England*")
    assert table.strength(leader, "Dentists", aid=aid) == strength - 2 - CLOSE


@pytest.mark.parametrize(("group", "can"), [("Lawyers", False), ("Dentists", True)])
def test_lawyers_pay_no_tax(group, can):
    assert (
        Rivals(seat("I.R.S."), seat(group), start="turn")
        .until("allowance")
        .offered("play", "I.R.S.")
        == can
    )


def test_opec_rolls_afresh_as_each_of_its_turns_begins():
    table = among("OPEC", start="turn", dice=[6, 6, 2, 3])
    assert table.until("allowance").power("OPEC") == 12 - 2
    assert table.reach("allowance", 1).power("OPEC") == 12 - 2
    assert table.reach("allowance", 0).power("OPEC") == 5 - 2


def test_smof_gives_two_to_any_attempt_and_has_four_more_itself():
    table = Table("S.M.O.F.*", targets=["Wargamers"])
    assert table.strength(PLAIN, "Wargamers") == 10 + 2 - 5
    assert table.strength("S.M.O.F.", "Wargamers") == 1 + 4 + 2 + 4 - 5


@pytest.mark.parametrize("prize", ["Eliza", "Crystal Skull"])
def test_warehouse_23_brings_a_gadget_or_an_artifact_from_hand_or_deck(prize):
    own = seat("Texas", waiting=[WAREHOUSE, "Eliza"], group_deck=["Crystal Skull", "Xanadu"])
    table = Rivals(own, seat("Japan")).do("bring_out", WAREHOUSE).until("fetch")
    assert {each.card for each in table.decision.offers("take")} == {"Eliza", "Crystal Skull"}
    assert table.do("take", prize).settle().owner(prize) == 0


def test_warehouse_23_keeps_a_resource_idle_unseen_and_safe_until_it_is_shown_for_good():
    rival = seat("Japan", plots=["Deasil Engine"])
    table = versus(rival, "Texas", resources=[WAREHOUSE], waiting=["Midas Mill"])
    table.do("bring_out", "Midas Mill", option="hidden").settle().do("end_turn").reach("turn", 1)
    assert (table.power(PLAIN), table.state.view(1).players[0].stash) == (10, ("",))
    assert not table.offered("play", "Deasil Engine")
    table.do("end_turn").reach("response", 0, "knock").do("handle", "Midas Mill").do(
        "unveil", "Midas Mill"
    )
    assert (table.power(PLAIN), table.offered("handle", "Midas Mill")) == (10 + 2, False)


@pytest.mark.parametrize("means", ["Flying Saucer", "The Stars Are Right"])
def test_warehouse_23_can_hide_a_resource_that_a_play_brings(means):
    cards = {"resources": [WAREHOUSE, "Flying Saucer"], "plots": ["The Stars Are Right"]}
    table = among("Texas", waiting=["Xanadu"], **cards).play(means).until("stow")
    assert table.do("option", option="stash").settle().player.stash == ("Xanadu",)


def test_warehouse_23_can_hide_its_first_resource_before_any_rival_sees_it():
    own = seat("Texas", waiting=[WAREHOUSE], group_deck=["Crystal Skull"])
    table = Rivals(own, seat("Japan")).do("bring_out", WAREHOUSE).until("fetch")
    assert "Crystal Skull" not in table.do("take", "Crystal Skull").state.view(1).pack.cards
    assert table.do("option", option="stash").settle().player.stash == ("Crystal Skull",)
    assert all(each.get("card") != "Crystal Skull" for each in table.events)


def test_warehouse_23_changes_hands_with_its_contents():
    table = versus(seat("Japan"), "Texas", resources=[WAREHOUSE], waiting=["Bigfoot"])
    table.do("bring_out", "Bigfoot", option="hidden").settle()
    table.do("deal", option=1).do("toggle", WAREHOUSE).do("offer").do("accept").settle()
    assert table.state.players[1].stash == ("Bigfoot",)


def test_warehouse_23_is_inherited_with_its_contents():
    table = against_own_faction(WAREHOUSE, waiting=["Bigfoot"]).do("end_turn").reach("turn", 1)
    table.do("bring_out", "Bigfoot", option="hidden").settle().do("end_turn").reach("turn")
    assert table.attack("Texas", "NASA", aid=[PLAIN]).settle().player.stash == ("Bigfoot",)


@pytest.mark.parametrize(
    ("plot", "power"), [("Hurricane", 20), ("Rain of Frogs", 10), ("Tornado", 12)]
)
@pytest.mark.parametrize(("way", "change"), [(4, 10), (1, -4)])
def test_weather_satellite_adds_ten_to_a_storm_or_takes_four(plot, power, way, change):
    table = versus(seat("Hawaii"), "Dentists", plots=[plot], resources=["Weather Satellite*"])
    answer(table.play(plot), 0, "Weather Satellite", way=way)
    assert final_strength(table) == power + change - 1 - CLOSE
