"""The expansions' cards that change what a Group is."""

import pytest

from tests.support.inwo import BLANK_PLOT, BLANK_TARGET, PLAIN, Table, covers
from tests.support.inwo_rivals import Rivals, seat

KING = "The Rhinestone King"
DAY_CARE = "Day Care Centers"


def main_phase(*groups, **keys):
    """A Target that is never dealt with keeps the turn from running on."""
    return Table(*groups, **keys | {"targets": [*keys.get("targets", ()), BLANK_TARGET]})


@covers(DAY_CARE)
def test_day_care_has_its_masters_alignments_and_keeps_them_once_destroyed():
    table = main_phase(
        "Japan", f"{DAY_CARE} > Japan", plots=["Power Corrupts"], tokens=2, dice=[1, 1]
    )
    table.play("Power Corrupts", DAY_CARE)
    assert table.alignments(DAY_CARE) == {"Peaceful", "Government"}
    table.attack(PLAIN, DAY_CARE, "destroy").roll()
    assert (table.zone(DAY_CARE), table.alignments(DAY_CARE)) == (
        "kills",
        {"Peaceful", "Government"},
    )


@covers(DAY_CARE)
def test_n11_3_day_care_is_loyal_to_a_fanatic_master_and_to_no_other_fanatic():
    table = Rivals(seat("Libertarians*"), seat("Dobbstown", f"{DAY_CARE} > Dobbstown"))
    assert table.strength(PLAIN, DAY_CARE) == 10 - 2 - 5 - 4 - 4
    assert table.strength("Libertarians", DAY_CARE) == 1 - 4 - 2 - 5 - 4 - 4


@covers("Orgone Grinder")
def test_the_grinder_leaves_a_personality_strong_and_blank():
    speaker = "The Firebrand Speaker"
    table = main_phase(speaker, "Texas", resources=["Orgone Grinder"], plots=["Power Corrupts"])
    assert not table.offered("link", "Orgone Grinder", "Texas")
    table.do("link", "Orgone Grinder", speaker).play("Power Corrupts", speaker)
    assert (table.power(speaker), table.resistance(speaker)) == (6, 10)
    assert table.traits(speaker) == {"Group", "Personality", "Male"}


@covers("Secret Master")
def test_a_secret_master_is_blank_and_falls_only_to_an_illuminati_or_an_assassin():
    master = {"name": "Gordo Remora", "plots": ["Secret Master"]}
    table = Rivals(seat("Texas*", plots=["Sniper"]), seat(master))
    assert table.traits("Gordo Remora").isdisjoint({"Liberal", "Media"})
    assert not table.can_attack(PLAIN, "Gordo Remora")
    assert not table.can_attack("Texas", "Gordo Remora", "destroy")
    assert table.can_attack(PLAIN, "Gordo Remora", "destroy")
    assert table.play("Sniper").settle().last("attack_hopeless")["needed"] == 10 - 1 - 10 - 20


@covers("Secret Master")
def test_a_secret_master_must_be_a_puppet_of_the_illuminati():
    table = main_phase("Texas", f"{KING} > Texas", plots=["Secret Master"])
    assert not table.offered("play", "Secret Master")
    table = main_phase("Gordo Remora", plots=["Secret Master"]).play("Secret Master")
    assert not table.next_turn().alignments("Gordo Remora")


@covers()
@pytest.mark.parametrize(
    ("card", "trait"),
    [("Pizza for the Secret Meeting", "Secret"), ("Creeping Normality", "SubGenius")],
)
def test_an_attribute_is_lost_for_a_turn(card, trait):
    table = main_phase("Pipe Dream Farm", plots=[card]).play(card)
    assert trait not in table.traits("Pipe Dream Farm")
    assert trait in table.next_turn().traits("Pipe Dream Farm")


@covers("Sufficiently Advanced Technology")
@pytest.mark.parametrize("group", ["L-4 Society", "Stonehenge"])
def test_science_and_magic_become_each_other(group):
    card = "Sufficiently Advanced Technology"
    assert main_phase(group, plots=[card]).play(card).next_turn().traits(group) >= {
        "Science",
        "Magic",
    }


@covers("Attitude Mutation")
@pytest.mark.parametrize(("group", "way", "left"), [("Texas", 1, 2), (KING, 2, 1)])
def test_a_mutation_is_free_next_to_the_illuminati_and_else_the_masters_action(group, way, left):
    card = "Attitude Mutation"
    table = main_phase("Texas**", f"{KING}* > Texas", plots=[card] * 2)
    table.play(card, group, way=way, option="add Weird")
    assert ("Weird" in table.traits(group), table.tokens("Texas")) == (True, left)
    assert not table.offered("play", f"{card} #2")
    assert "Weird" not in table.next_turn().traits(group)
    assert not main_phase("Texas", f"{KING}* > Texas", plots=[card]).offered("play", card, option=2)


@covers("Strange Bedfellows")
def test_bedfellows_reverse_several_alignments_for_one_action_and_no_goal():
    card, goal = "Strange Bedfellows", "The Corporate Masters"
    table = main_phase("Japan*", KING, plots=[card], goals=[goal], dice=[6, 6])
    table.play(card, "Japan", option="flip Peaceful + Government")
    assert table.alignments("Japan") == {"Violent", "Corporate"}
    assert table.standing[goal]["groups"] == (3, 10)
    assert "Peaceful" in table.attack("Japan", KING, "destroy").roll().traits("Japan")


@covers("Strange Bedfellows")
def test_bedfellows_may_last_for_the_token_step_instead():
    card, goal = "Strange Bedfellows", "The Corporate Masters"
    own = seat("Japan", "Hawaii > Japan", plots=[card, goal])
    table = Rivals(own, seat(KING), start="turn").reach("allowance")
    table.play(card, "Japan", way=2, option="flip Peaceful + Government").settle()
    assert table.standing[goal]["groups"][0] == 3
    assert (table.reach("turn").tokens("Japan"), "Government" in table.traits("Japan")) == (2, True)


@covers("OverMan", "False OverMan")
def test_a_personality_becomes_one_sort_of_overman_or_the_other():
    princess, plots = "The Fairy-Tale Princess", ["OverMan", "False OverMan"]
    table = main_phase(princess, plots=plots).play("OverMan")
    assert not table.offered("play", "False OverMan")
    assert (table.next_turn().power(princess), table.global_power(princess)) == (3, 3)
    table = main_phase(princess, plots=plots).play("False OverMan")
    assert not table.offered("play", "OverMan")
    assert (table.next_turn().power(princess), table.global_power(princess)) == (3, 0)
    assert table.alignments(princess) == {"Violent", "Straight", "Liberal"}
    lifted = {"name": princess, "plots": ["Messiah"]}
    assert main_phase(lifted, plots=plots).play("OverMan").global_power(princess) == 3


@covers("The First OverMan")
def test_the_first_overman_converts_weird_puppets_and_takes_neither_plot():
    first = "The First OverMan"
    groups = (first, f"Wargamers > {first}", f"Joggers > {first}", "Psychiatrists")
    table = main_phase(*groups, plots=["OverMan", "False OverMan"])
    converts = [each for each in table.player.structure.groups if "SubGenius" in table.traits(each)]
    assert converts == [first, "Wargamers"]
    assert not table.offered("play")


@covers("Fake Healing")
def test_fake_healing_leaves_a_group_in_hand_no_resistance_for_a_turn():
    table = Rivals(seat(plots=["Fake Healing"], waiting=["Japan"]), seat(KING))
    assert table.play("Fake Healing").settle().strength(PLAIN, "Japan") == 10
    assert table.next_turn().resistance("Japan") == 8


@covers("Fake Healing")
def test_a7_fake_healing_reaches_the_uncontrolled_area():
    own, rules = seat(plots=["Fake Healing"]), {"decks": "shared"}
    table = Rivals(own, seat(KING), options=rules, uncontrolled=["Japan"])
    assert table.play("Fake Healing").settle().strength(PLAIN, "Japan") == 10


@covers("Head Launching")
def test_a_head_launching_costs_the_groups_action_and_two_plots():
    card = "Head Launching"
    table = main_phase("Texas**", plots=[card, *[BLANK_PLOT] * 3]).play(card)
    assert (table.tokens("Texas"), table.tokens(PLAIN), len(table.player.plots)) == (1, 1, 1)
    assert table.next_turn().global_power("Texas") == 6
    assert not main_phase("Texas", f"{KING}", plots=[card, *[BLANK_PLOT] * 2]).offered("play", card)


@covers("Nental Ife")
def test_nental_ife_makes_a_subgenius_personality_global():
    card, doctor = "Nental Ife", "Doctor Stringbean"
    table = main_phase(f"{doctor}**", plots=[card]).play(card)
    assert (table.tokens(doctor), table.next_turn().global_power(doctor)) == (1, 2)
    assert not main_phase(doctor, f"{KING}*", plots=[card]).offered("play", card)


@covers()
@pytest.mark.parametrize("card", ["Nental Ife", "13013"])
def test_n7_6_a_link_is_lost_with_the_attribute(card):
    doctor = {"name": "Doctor Stringbean", "plots": [card]}
    table = main_phase(doctor, resources=["Orgone Grinder"])
    assert table.do("link", "Orgone Grinder", "Doctor Stringbean").zone(card) == "discards"


@covers("13013")
def test_n8_8_a_player_has_one_13013_in_play():
    table = main_phase("Dobbstown*", "Connie Dobbs*", plots=["13013"] * 2).play(
        "13013", "Dobbstown"
    )
    assert not table.offered("play", "13013 #2")


def fed_hawaii(*rival_groups):
    own = seat("Hawaii", "EPA**", plots=["Frankenfood"])
    table = Rivals(own, seat(*rival_groups))
    return table.play("Frankenfood", option="add Weird").settle()


@covers("Frankenfood")
def test_frankenfood_only_adds_an_alignment_for_a_science_action():
    table = main_phase("Hawaii", "EPA*", plots=["Frankenfood"]).do("play", "Frankenfood")
    assert table.offered("option", option="add Weird")
    for change in ("add Government", "remove Corporate", "flip Corporate"):
        assert not table.offered("option", option=change)
    assert not main_phase("Hawaii*", "EPA", plots=["Frankenfood"]).offered("play", "Frankenfood")
    table = fed_hawaii(KING)
    assert (table.tokens("EPA"), "Weird" in table.next_turn().traits("Hawaii")) == (1, True)


@covers("Frankenfood")
def test_frankenfood_ends_free_for_its_player_and_for_six_science_power_for_a_rival():
    def rivals_turn(*groups):
        return fed_hawaii(*groups).do("end_turn").reach("turn", 1)

    assert fed_hawaii(KING).play("Frankenfood", way=2).settle().zone("Frankenfood") == "discards"
    assert not rivals_turn("Phone Company", "Texas").offered("play", "Frankenfood")
    table = rivals_turn("Clone Arrangers").play("Frankenfood").settle()
    assert (table.alignments("Hawaii"), table.tokens("Clone Arrangers")) == ({"Corporate"}, 0)


@covers()
@pytest.mark.parametrize(
    ("card", "group", "answers"),
    [
        ("Frankenfood", "Hawaii", {"option": "add Weird"}),
        ("Sufficiently Advanced Technology", "EPA", {"way": 1}),
        ("Sufficiently Advanced Technology", "Stonehenge", {"way": 2}),
        ("Watermelons", "EPA", {"way": 2}),
        ("The Big Prawn", "Hawaii", {"option": "leave"}),
        ("OverMan", KING, {}),
        ("False OverMan", KING, {}),
        ("Head Launching", "EPA", {}),
        ("The Monday Flu", KING, {}),
    ],
)
def test_n7_1_a_card_is_linked_to_the_group_that_it_changes(card, group, answers):
    held = (
        {"resources": [card]} if card == "The Big Prawn" else {"plots": [card, *[BLANK_PLOT] * 2]}
    )
    table = Rivals(seat("Hawaii", "EPA*", "Stonehenge", KING, **held), seat("Texas"))
    began = table.play(card, group, **answers).settle().named("effect_began")[0]
    assert (began["cards"], began["lasts"]) == ([group], "linked")
