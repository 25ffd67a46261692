"""The expansions' Groups and Resources that change numbers, or help or hinder attacks."""

import pytest

from game.rules.inwo.survey import Survey
from tests.support.inwo import BLANK_TARGET, PLAIN, Table, covers
from tests.support.inwo_rivals import Rivals, seat

# Power 1, Resistance 4, one arrow, and no alignment or attribute.
KING = "The Rhinestone King"


def main_phase(*groups, **keys):
    """A Target that is never dealt with keeps the turn from running on."""
    return Table(*groups, **keys | {"targets": [*keys.get("targets", ()), BLANK_TARGET]})


def raid(target, *others, kind="destroy", **keys):
    """What Bavaria needs against a rival's Group, without its Power of 10 and the closeness."""
    return Rivals(seat(), seat(target, *others, **keys)).strength(PLAIN, target, kind)


@covers()
@pytest.mark.parametrize(
    ("card", "target", "needed"),
    [
        ("The Green Party", "Joggers", 10 - 2 + 4),
        ("Speakers in Tongues", "Pulpit Lobby", 10 - 5 + 3),
        ("Dobbstown", "Connie Dobbs", 10 - 4 + 5),
        ("Dobbstown", "Rogue SubGenii", 10 - 5),
        ("The Loudest Deputy", "China", 10 - 4),
    ],
)
def test_n10_11_a_bonus_serves_any_attempt_unless_it_is_direct(card, target, needed):
    assert main_phase(card, targets=[target]).strength(PLAIN, target) == needed


@covers("The Loudest Deputy")
def test_the_deputy_controls_communists_and_russia_best():
    table = main_phase("The Loudest Deputy*", targets=["China", "Russia"])
    assert table.strength("The Loudest Deputy", "China") == 2 - 4 + 5
    # Both are Violent, and Russia's own card gives Communists another 4.
    assert table.strength("The Loudest Deputy", "Russia") == 2 + 4 - 5 + 4 + 10


@covers("The Green Party", "Swing Dancers")
def test_power_goes_by_the_other_groups_of_a_kind():
    table = main_phase("The Green Party", "Swing Dancers", "Joggers", "Democrats")
    assert [*map(table.power, ("The Green Party", "Joggers", "Swing Dancers"))] == [4, 2, 1 + 2]


@covers("The Firebrand Speaker")
def test_the_speaker_helps_everybody_destroy_liberals_and_himself_most():
    speaker = "The Firebrand Speaker"
    assert raid("Democrats", speaker) == -6 + 5
    table = main_phase(f"{speaker}*", "Democrats")
    assert table.strength(speaker, "Democrats", "destroy") == 3 + 4 - 6 + 5 + 5


@covers("Australia")
@pytest.mark.parametrize(("weekend", "factor"), [(False, 2), (True, 4)])
def test_australia_is_hard_to_take_once_controlled_and_guards_organizations(weekend, factor):
    rival = seat("Australia", "Democrats", "Japan")
    table = Rivals(seat(), rival, options={"weekend": weekend})
    needed = [
        table.strength(PLAIN, each, "destroy") for each in ("Australia", "Democrats", "Japan")
    ]
    assert (table.resistance("Australia"), needed) == (6 * factor, [-3 - 10, -6 - 4, -6])
    assert main_phase(targets=["Australia"]).resistance("Australia") == 6


@covers("False Prophets")
def test_false_prophets_help_only_against_a_rivals_church():
    table = Rivals(seat("False Prophets", "Pulpit Lobby"), seat("Rhinestone Church"))
    assert table.strength(PLAIN, "Rhinestone Church") == 10 - 3 - 10 + 4
    assert table.strength(PLAIN, "Pulpit Lobby", "destroy") == 10 - 3


@covers("Mutant Lonely Hearts")
def test_the_lonely_hearts_hinder_rivals_wherever_the_weird_target_is():
    table = Rivals(seat(waiting=["Psychiatrists"]), seat("Mutant Lonely Hearts"))
    assert table.strength(PLAIN, "Psychiatrists") == 10 - 6 - 2
    table = Rivals(seat("Mutant Lonely Hearts", waiting=["Psychiatrists"]), seat(KING))
    assert table.strength(PLAIN, "Psychiatrists") == 10 - 6


def test_the_lonely_hearts_hinder_the_attacker_and_are_no_part_of_resistance():
    own = seat("Big Media*", plots=["Resistance is Useless!"], waiting=["Psychiatrists"])
    table = Rivals(own, seat("Mutant Lonely Hearts"))
    table.play("Resistance is Useless!", "Psychiatrists").settle()
    assert table.strength(PLAIN, "Psychiatrists") == 10 - 0 - 2


@covers("Glorps")
def test_glorps_count_double_to_destroy_a_subgenius():
    table = main_phase("Glorps*", "Rogue SubGenii", KING)
    assert table.strength("Glorps", "Rogue SubGenii", "destroy") == 3 * 2 - 2
    assert table.strength("Glorps", KING, "destroy") == 3 - 1


@covers("Glorps")
@pytest.mark.parametrize(
    ("mine", "theirs", "factor"), [("exposed", "plots", 3), ("plots", "exposed", 2)]
)
def test_glorps_count_triple_once_their_player_has_exposed_the_antibob(mine, theirs, factor):
    goal = ['The Anti"Bob"']
    table = Rivals(seat("Glorps*", "Rogue SubGenii", **{mine: goal}), seat(KING, **{theirs: goal}))
    assert table.strength("Glorps", "Rogue SubGenii", "destroy") == 3 * factor - 2


@covers("S.P.U.T.U.M.")
def test_sputum_counts_triple_against_a_personality():
    table = main_phase("S.P.U.T.U.M.*", KING, "Boy Sprouts")
    assert table.strength("S.P.U.T.U.M.", KING, "destroy") == 1 * 3 - 1
    assert table.strength("S.P.U.T.U.M.", "Boy Sprouts", "destroy") == 1 + 4 + 4 - 1


@covers("SubGenius FisTemples")
def test_the_fistemples_harden_their_puppets():
    table = main_phase("SubGenius FisTemples", f"{KING} > SubGenius FisTemples")
    assert (table.resistance(KING), table.resistance("SubGenius FisTemples")) == (4 + 5, 3)


@covers("Church of Middle America")
@pytest.mark.parametrize(
    ("master", "figures"), [("The Ranting Reverend", (5, 4)), ("Dobbstown", (5, 0)), (KING, (1, 1))]
)
def test_middle_america_lifts_a_subgenius_master(master, figures):
    table = main_phase(master, f"Church of Middle America > {master}")
    assert (table.power(master), table.global_power(master)) == figures


@covers("The Perennial Candidate")
def test_n9_6_the_candidate_has_the_printed_power_of_a_political_puppet():
    def power(puppet):
        groups = ("The Perennial Candidate", f"{puppet} > The Perennial Candidate", "Japan")
        return main_phase(*groups, orders=["Gun Control"]).power("The Perennial Candidate")

    # Gun Control gives him 1, as a Criminal; the 3 that it gives the C.I.A. is not printed.
    assert [*map(power, ("C.I.A.", "Republicans", "The Mafia"))] == [6 + 1, 5 + 1, 1 + 1]


@covers("EPA")
def test_the_epa_silences_nuclear_power_while_it_has_a_token():
    def is_silenced(table):
        return Survey(table.state).silenced("Nuclear Power Companies")

    table = Rivals(seat("EPA*", KING), seat("Nuclear Power Companies"))
    assert is_silenced(table.attack("EPA", KING, "destroy"))
    assert not is_silenced(table.do("done").settle())


@covers("Connie Dobbs")
def test_connie_and_her_puppets_are_indestructible_while_she_is_herself():
    rival = seat("Connie Dobbs", f"{KING} > Connie Dobbs", "Boy Sprouts")
    table = Rivals(seat(plots=["Creeping Normality"]), rival)
    targets = ("Connie Dobbs", KING, "Boy Sprouts")
    assert [table.can_attack(PLAIN, each, "destroy") for each in targets] == [False, False, True]
    assert table.play("Creeping Normality").settle().can_attack(PLAIN, KING, "destroy")


@covers("Doctor Stringbean")
def test_the_doctor_shields_other_subgenius_personalities_while_he_is_one():
    ward = "The Ranting Reverend"
    table = Rivals(seat(plots=["Creeping Normality"]), seat("Doctor Stringbean", ward))
    assert (table.can_attack(PLAIN, ward), table.can_attack(PLAIN, "Doctor Stringbean")) == (0, 1)
    assert table.play("Creeping Normality", "Doctor Stringbean").settle().can_attack(PLAIN, ward)


@covers("The Pickled Premier")
def test_the_premier_serves_the_group_that_he_is_linked_to():
    link = [f"The Pickled Premier > {KING}"]
    table = main_phase(f"{KING}*", resources=link, targets=["China"])
    assert (table.strength(KING, "China"), table.strength(PLAIN, "China")) == (1 - 4 + 5, 10 - 4)
    table = main_phase("China", "Texas", resources=["The Pickled Premier"])
    assert table.do("link", "The Pickled Premier", "China").global_power("China") == 4
    assert main_phase("Texas", resources=["The Pickled Premier > Texas"]).global_power("Texas") == 0


@covers("Power Satellite")
def test_a_power_satellite_lifts_and_guards_one_place():
    table = main_phase("Orbit One", "Brazil", "Hawaii", resources=["Power Satellite"] * 2)
    hosts = [
        table.offered("link", "Power Satellite", each) for each in table.player.structure.groups
    ]
    assert hosts == [True, True, False]
    assert table.do("link", "Power Satellite", "Brazil").power("Brazil") == 3 + 2
    assert not table.offered("link", "Power Satellite #2", "Brazil")
    assert raid("Brazil", resources=["Power Satellite > Brazil"]) == -(3 + 2) - 5


@covers("Sacred Stencil")
def test_the_stencil_guards_against_destruction_alone():
    assert raid(KING, resources=["Sacred Stencil"]) == -1 - 5
    assert raid(KING, kind="control", resources=["Sacred Stencil"]) == -4


@covers("The True Pipe")
@pytest.mark.parametrize(
    ("others", "gain"),
    [([], 2), (["Book of Kells"], 2), (["Hidden City"], 2), (["Hidden City", "Book of Kells"], 3)],
)
def test_the_pipe_does_not_add_to_other_resources(others, gain):
    table = main_phase(resources=["The True Pipe", *others])
    assert (table.power(PLAIN), table.global_power(PLAIN)) == (10 + gain, 10 + gain)


@covers('Three-Fisted Tales of "Bob"')
def test_the_tales_lift_a_subgenius_place():
    tales = 'Three-Fisted Tales of "Bob"'
    table = main_phase("Dobbstown", "Texas", resources=[tales])
    assert not table.offered("link", tales, "Texas")
    table.do("link", tales, "Dobbstown")
    assert (table.power("Dobbstown"), table.global_power("Dobbstown")) == (5, 5)


@covers("The Big Prawn")
def test_the_prawn_doubles_one_place_for_good_and_may_realign_it():
    table = main_phase("Brazil", "Hawaii", resources=["The Big Prawn"])
    table.play("The Big Prawn", "Brazil", option="flip Government")
    assert not table.offered("play", "The Big Prawn")
    assert (table.next_turn().power("Brazil"), table.alignments("Brazil")) == (6, {"Corporate"})
    table = main_phase("Brazil", resources=["The Big Prawn"]).play("The Big Prawn", option="leave")
    assert table.alignments("Brazil") == {"Government"}


@covers("The Big Prawn")
def test_the_prawn_and_its_place_fall_together():
    def with_prawn(**keys):
        table = Rivals(seat("Hawaii", resources=["The Big Prawn"]), seat(KING, **keys), dice=[1, 1])
        return table.play("The Big Prawn", option="leave").settle().first().reach("turn", 1)

    table = with_prawn(plots=["Hurricane"]).play("Hurricane", "Hawaii").settle()
    assert (table.state.devastated, table.zone("The Big Prawn")) == (("Hawaii",), "dead")
    table = with_prawn(resources=["The Expendable Squad"]).play("The Expendable Squad").settle()
    assert (table.state.devastated, table.zone("The Big Prawn")) == (("Hawaii",), "dead")
    assert table.state.fallen[0].for_good


def test_the_prawns_change_of_alignment_outlasts_it():
    rival = seat(KING, resources=["The Expendable Squad"])
    table = Rivals(seat("Brazil", resources=["The Big Prawn"]), rival, dice=[1, 1])
    table.play("The Big Prawn", option="flip Government").settle().first().reach("turn", 1)
    assert table.play("The Expendable Squad").settle().zone("The Big Prawn") == "dead"
    assert (table.power("Brazil"), table.alignments("Brazil")) == (3, {"Corporate"})


def test_n7_4_a_captured_prawn_stays_with_its_place():
    own = seat("Texas", "Japan > Texas", "Hawaii > Japan", resources=["The Big Prawn"])
    table = Rivals(own, seat("Brazil"), dice=[1, 1])
    table.play("The Big Prawn", "Hawaii", option="leave").settle().first().reach("turn", 1)
    table.attack("Bermuda Triangle", "Hawaii").settle()
    assert table.owner("The Big Prawn") == 1
    assert not table.offered("play", "The Big Prawn")
