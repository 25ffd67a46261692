"""The expansions' Groups and Resources that lead, join or change attacks."""

import pytest

from game.bots.inwo.solitaire import appraisal
from game.gate import defence
from game.rules.inwo import attack_strength, privilege
from game.rules.inwo.survey import Survey
from tests.support.cards_among_rivals import (
    answer,
    chance_to_play,
    final_strength,
    fleeting_strength,
    versus,
)
from tests.support.inwo import PLAIN, Table, covers
from tests.support.inwo_rivals import seat

CLOSE = 10
CHURCH, GURU, RUNES = "Church of Fisticuffs", "The Mountaintop Guru", "The Rune Club"
SAINT, KILLER, LASERS = "Saint Motormouth", "Killer Satellite", "Orbital Mind Control Lasers"


def attack_the_church(dice):
    table = versus(seat(CHURCH), "Japan*", "Red Cross*", "Dentists", dice=dice)
    return table.attack("Japan", CHURCH, "destroy", aid=["Red Cross", PLAIN]).settle()


@covers(CHURCH)
def test_the_church_profits_by_a_failed_attack_and_fells_the_weakest_attacker():
    table = attack_the_church([6, 6])
    assert (len(table.hand(0)), len(table.hand(1))) == (0, 3)
    assert [(each.card, each.credit) for each in table.state.fallen] == [("Red Cross", 1)]


@covers(CHURCH)
def test_whoever_destroys_the_church_draws_for_each_attacker():
    table = attack_the_church([1, 1])
    assert (len(table.state.players[0].plots), len(table.hand(1))) == (3, 0)


@covers("Convenience Stores")
def test_convenience_stores_add_five_to_agents_and_are_hard_to_destroy():
    table = versus(seat("Mossad"), "Convenience Stores", waiting=["Mossad"])
    assert table.strength(PLAIN, "Convenience Stores", "destroy") == 10 - 1 - 10
    assert (
        fleeting_strength(table.attack(PLAIN, "Mossad", "destroy").do("agents")) == 25 - 2 - CLOSE
    )


@covers("Convenience Stores")
def test_convenience_stores_may_help_a_rivals_agents_once():
    table = versus(seat("Mossad", "Convenience Stores"), waiting=["Mossad"], dice=[6, 6])
    answer(table.attack(PLAIN, "Mossad", "destroy").do("agents"), 1, "Convenience Stores")
    assert not chance_to_play(table, "Convenience Stores", 1)
    assert table.last("effect_began")["lasts"] == "attack"
    assert fleeting_strength(table) == 25 - 2 - CLOSE


@covers("Drug Companies")
def test_drug_companies_remove_one_alignment_for_good_and_capture_nothing():
    table = versus(seat("Mossad", "Flat Earthers > Mossad"), "Drug Companies*", dice=[1, 1])
    table.play("Drug Companies", "Flat Earthers").until("option")
    assert {each.option for each in table.decision.offers("option")} == {
        "remove Weird",
        "remove Conservative",
    }
    assert final_strength(table.do("option", option="remove Weird")) == 3 + 10 - 2 - 5
    assert len(table.state.lasting) == 1
    assert (table.owner("Flat Earthers"), table.tokens("Drug Companies")) == (1, 0)
    assert table.next_turn().alignments("Flat Earthers") == {"Conservative"}


@covers("Drug Companies")
def test_drug_companies_change_nothing_by_an_ordinary_capture_or_a_failure():
    table = Table("Drug Companies*", targets=["Liquor Companies"], dice=[1, 1])
    assert table.attack("Drug Companies", "Liquor Companies").roll().alignments("Liquor Companies")
    table = Table("Drug Companies*", "Dentists", dice=[6, 6]).play("Drug Companies")
    assert table.roll().alignments("Dentists") == {"Straight"}


@covers("Drug Companies")
def test_drug_companies_may_dose_their_own_side_twice_over():
    table = versus(seat(), "Drug Companies**", "Hackers", dice=[1] * 4)
    table.play("Drug Companies", "Hackers").until("option").do(
        "option", option="remove Weird"
    ).settle()
    assert table.play("Drug Companies", "Hackers").settle().alignments("Hackers") == set()


@covers(GURU)
def test_the_guru_grows_with_the_greens_and_defends_them_free():
    table = versus(seat(GURU, "Anti-Nuclear Activists"), "Canada")
    assert table.strength(PLAIN, "Anti-Nuclear Activists") == 10 - 5 - CLOSE - 3
    answer(table.attack(PLAIN, "Canada", "destroy"), 1, GURU)
    assert not chance_to_play(table, GURU, 1)
    assert fleeting_strength(table) == 10 - 3 - 3


@covers('Drs. for "Bob"')
def test_the_doctors_defend_a_subgenius_group_free():
    table = versus(seat('Drs. for "Bob"', SAINT))
    assert table.strength(PLAIN, SAINT) == 10 - 1 - CLOSE - 2


@covers("Militia")
def test_the_militia_grows_with_each_kill_and_shrinks_with_each_failure():
    victims = ["Center for Disease Control", "Japan", "Canada"]
    table = versus(seat(), "Militia****", *victims, dice=[6, 6, 1, 1, 1, 1, 6, 6], tokens=5)
    powers = []
    for victim in ("Japan", "Japan", "Center for Disease Control", "Canada"):
        powers.append(table.attack(PLAIN, victim, "destroy", ["Militia"]).settle().power("Militia"))
    assert powers == [1, 2, 3, 2]


@covers("Food Police")
def test_science_may_join_the_side_of_the_food_police():
    table = versus(seat("Mossad"), "Food Police*", "Moonbase*")
    assert table.strength("Food Police", "Mossad", aid=["Moonbase"]) == 1 + 3 - 7 - CLOSE
    table = versus(seat("Food Police*", "Moonbase*", "Dentists"))
    assert table.attack(PLAIN, "Food Police").to(1).offered("oppose", "Moonbase")
    table = versus(seat("Food Police*", "Moonbase*", "Dentists")).attack(PLAIN, "Dentists").to(1)
    assert not table.offered("oppose", "Moonbase")
    assert table.do("oppose", "Food Police").offered("oppose", "Moonbase")


@covers("Food Police")
def test_the_food_police_may_be_played_once_as_a_plot_that_makes_a_group_science():
    table = versus(seat("Dentists"), "Italy", waiting=["Food Police", "Food Police"])
    table.play("Food Police", "Dentists").settle()
    assert "Science" in table.traits("Dentists")
    assert table.last("effect_began")["lasts"] == "linked"
    assert not table.offered("play")


@covers("Food Police")
def test_the_food_police_are_no_plot_while_they_are_in_play():
    assert not versus(seat("Food Police"), "Italy", waiting=["Food Police"]).offered("play")


@covers("Pale People in Black")
def test_the_pale_people_ignore_opposed_alignments_and_cannot_be_destroyed():
    pale = "Pale People in Black"
    table = versus(seat("Dentists"), "Hackers*", f"{pale}*")
    assert table.strength("Hackers", "Dentists", aid=[pale]) == 3 + 1 - 2 - CLOSE
    assert not table.can_attack(PLAIN, pale, "destroy")


@covers("Shock Jocks")
def test_shock_jocks_pass_for_straight_and_bring_their_master():
    table = versus(seat("Dentists"), "Italy*", "Shock Jocks* > Italy")
    assert table.strength("Shock Jocks", "Dentists", aid=["Italy"]) == 1 + 4 + 3 - 2 - CLOSE
    assert table.strength("Shock Jocks", "Dentists", "destroy") == 1 + 4 - 1 - CLOSE


@covers(RUNES)
@pytest.mark.parametrize(("way", "sign"), [(1, 1), (2, -1)])
def test_the_rune_club_gives_up_groups_for_their_power(way, sign):
    table = versus(seat(), f"{RUNES}*", "Hawaii", waiting=["Texas", "Mossad"], plots=["No Beer!"])
    table.play("No Beer!").play(RUNES, ["Texas", "Mossad"], way=way)
    assert fleeting_strength(table) == 16 - 1 + sign * (6 + 2)
    assert (table.hand(0), table.tokens(RUNES), table.tokens(PLAIN)) == ([], 0, 1)


@covers(RUNES)
def test_the_rune_club_is_safe_with_the_brain_linked():
    table = versus(seat(), RUNES, resources=["The Tyrant's Brain"])
    assert table.can_attack(PLAIN, RUNES, "destroy")
    assert not table.do("link", "The Tyrant's Brain", RUNES).can_attack(PLAIN, RUNES, "destroy")


@covers(RUNES)
def test_the_rune_club_is_no_shelter_for_the_brain():
    table = versus(seat(plots=["The Weak Link"]), RUNES, resources=["The Tyrant's Brain"])
    table.do("link", "The Tyrant's Brain", RUNES).do("end_turn").reach("turn", 1)
    table.play("The Weak Link").settle()
    assert table.owner("The Tyrant's Brain") < 0


@covers("Black Helicopters")
@pytest.mark.parametrize("leader", ["Mossad", PLAIN])
def test_black_helicopters_privilege_their_groups_attacks_and_stay_linked(leader):
    table = versus(seat("Dentists"), "Mossad*", "Italy", resources=["Black Helicopters > Mossad"])
    assert not table.offered("link")
    assert privilege.is_privileged(Survey(table.attack(leader, "Dentists").state)) == (
        leader != PLAIN
    )


@covers("Black Helicopters")
def test_black_helicopters_go_when_their_group_is_neither_secret_nor_government():
    table = versus(
        seat(), "Mossad", "Vampires", "Dentists", resources=["Black Helicopters", f"{LASERS}*"]
    )
    assert {each.target for each in table.decision.offers("link")} == {"Mossad", "Vampires"}
    table.do("link", "Black Helicopters", "Mossad")
    table.play(LASERS, "Mossad", option="remove Government").settle()
    assert table.zone("Black Helicopters") == "discards"


def lasers_fired(resource, **keys):
    table = versus(seat(resources=[f"{resource}*"]), "Dentists", resources=[f"{LASERS}*"], **keys)
    return table.play(LASERS, "Dentists", option="remove Straight")


@covers("Blivit")
def test_a_blivit_cancels_a_resources_action():
    table = answer(lasers_fired("Blivit"), 1, "Blivit").settle()
    assert (table.alignments("Dentists"), table.tokens("Blivit")) == ({"Straight"}, 0)


@covers("Blivit")
def test_a_blivit_wards_off_nuclear_power_until_a_new_one_destroys_it():
    nuclear = "Nuclear Power Companies"
    table = versus(seat("Dentists", resources=["Blivit"]), f"{nuclear}*", waiting=["Blivit"])
    assert not table.can_attack(nuclear, "Dentists")
    assert table.do("bring_out").settle().can_attack(nuclear, "Dentists")
    assert len(table.player.resources) == 1


def survivors(table, *cards):
    return tuple(table.settle().owner(card) >= 0 for card in cards)


@covers(KILLER)
def test_a_killer_satellite_rams_for_sure_and_cancels_what_was_announced():
    table = answer(lasers_fired(KILLER), 1, KILLER, way=1)
    assert (survivors(table, LASERS, KILLER), table.alignments("Dentists")) == (
        (False, False),
        {"Straight"},
    )


@covers(KILLER)
@pytest.mark.parametrize("die", range(1, 7))
def test_a_killer_satellite_takes_its_chance(die):
    table = answer(lasers_fired(KILLER, dice=[die]), 1, KILLER, way=3)
    assert survivors(table, LASERS, KILLER) == (die in (4, 6), die < 4)
    assert (bool(table.alignments("Dentists")), table.tokens(KILLER)) == (die not in (4, 6), 0)
    table = versus(seat(resources=["Weather Satellite"]), resources=[f"{KILLER}*"], dice=[die])
    table.play(KILLER, way=2).settle()
    gone = {each.card for each in table.state.fallen}
    assert ("Weather Satellite" in gone, KILLER in gone) == (die <= 5, die >= 5)
    assert not table.tokens(KILLER)


@covers(KILLER)
@pytest.mark.parametrize(("way", "bonus", "owner"), [(4, 5, 0), (5, 15, -1)])
def test_a_killer_satellite_aids_an_attack_on_a_space_place(way, bonus, owner):
    table = versus(seat("Moonbase"), resources=[f"{KILLER}*"])
    table.attack(PLAIN, "Moonbase", "destroy").play(KILLER, way=way)
    assert fleeting_strength(table) == 10 + bonus - 3 - CLOSE
    assert (table.owner(KILLER), table.tokens(KILLER)) == (owner, 0)


@covers(KILLER)
def test_a_killer_satellite_does_nothing_without_its_token():
    table = versus(
        seat("Moonbase", resources=[LASERS, "Weather Satellite"]), "Italy*", resources=[KILLER]
    )
    assert not table.offered("play", KILLER)
    assert not table.attack(PLAIN, "Moonbase", "destroy").offered("play", KILLER)


def with_the_saint(dice):
    table = Table(f"{SAINT}*", "Hackers*", targets=["Flat Earthers"], tokens=4, dice=dice)
    return table.attack(PLAIN, "Flat Earthers", aid=[SAINT, "Hackers"])


@covers(SAINT)
@pytest.mark.parametrize(
    ("dice", "success", "tokens"),
    [([5, 6], True, 3), ([6, 6], False, 3), ([1, 1], False, 2), ([1, 2], True, 3)],
)
def test_with_the_saint_an_eleven_succeeds_and_a_natural_two_fails(dice, success, tokens):
    table = with_the_saint(dice).roll()
    assert (table.last("attack_resolved")["success"], table.tokens(PLAIN)) == (success, tokens)
    assert [each["roll"] for each in table.named("roll_changed")] == [12] * (dice == [1, 1])


def test_the_odds_with_the_saint_leave_out_only_two_and_twelve():
    state = with_the_saint([]).state
    assert attack_strength.chance(Survey(state), state.attack) == 34 / 36
    assert appraisal.odds(state) == 34 / 36


def test_a_defence_against_the_saint_is_judged_by_his_odds():
    """The target's token brings 10 + 2 - 2 - 5 down to 3, and his 2 fails."""
    rival = seat("Mossad", "Flat Earthers* > Mossad", tokens=0)
    table = versus(rival, f"{SAINT}*").attack(PLAIN, "Flat Earthers", aid=[SAINT])
    state = table.state
    assert defence.with_tokens(state, state.attack, table.needed).odds == 2 / 36


@covers(SAINT)
def test_the_saint_aids_an_attack_on_a_secret_group_whatever_its_alignments():
    table = versus(seat("Fiendish Fluoridators"), f"{SAINT}*")
    assert table.strength(PLAIN, "Fiendish Fluoridators", aid=[SAINT]) == 10 + 2 - 5 - CLOSE


def runes_cast(rival):
    """With X5, any Group may cancel a Secret one's action."""
    table = versus(rival, f"{RUNES}*", waiting=["Texas"], options={"simple_secrecy": True})
    return table.attack(PLAIN, "Hawaii", "destroy").play(RUNES, "Texas", way=1)


def test_n17_6_the_rune_clubs_groups_are_lost_though_it_is_cancelled():
    nuclear = "Nuclear Power Companies"
    table = answer(runes_cast(seat("Hawaii", f"{nuclear}*")), 1, nuclear, RUNES)
    assert (final_strength(table), table.zone("Texas")) == (10 - 1 - CLOSE, "discards")


def test_lemmings_answer_the_rune_clubs_discards():
    lemmings = "Go, Lemmings, Go!"
    table = answer(runes_cast(seat("Hawaii", plots=[lemmings])), 1, lemmings)
    assert (final_strength(table), len(table.state.deck("groups", 0))) == (16 - 1 - CLOSE, 5 - 2)


@covers("Blivit")
def test_a_new_blivit_cancels_the_action_that_the_old_one_has_just_taken():
    table = answer(lasers_fired("Blivit", waiting=["Blivit"]), 1, "Blivit")
    answer(table, 0, "Blivit").settle()
    assert (table.alignments("Dentists"), table.tokens(PLAIN)) == (set(), 0)
    assert [len(each.resources) for each in table.state.players[:2]] == [2, 0]


def test_n24_3_a_blivits_action_waits_for_whoever_might_hide_another():
    table = lasers_fired("Blivit", waiting=["Texas"])
    assert chance_to_play(table, "Blivit", 1)
    table.game.apply(table.decision.offers("play")[0])
    assert (table.asked, table.floor, table.decision.card) == ("response", 0, "Blivit")


@covers(CHURCH)
def test_the_church_answers_an_attack_that_was_made_instant():
    table = versus(seat(CHURCH), "Texas*", plots=["Special Delivery"], dice=[6, 6])
    table.attack("Texas", CHURCH, "destroy").play("Special Delivery").settle()
    assert ([each.card for each in table.state.fallen], len(table.hand(1))) == (["Texas"], 1)


def test_what_drug_companies_removed_stays_removed_when_they_are_destroyed():
    table = versus(seat(), "Drug Companies*", "Hackers", dice=[1] * 4)
    table.play("Drug Companies", "Hackers").until("option").do("option", option="remove Weird")
    table.settle().attack(PLAIN, "Drug Companies", "destroy").settle()
    assert (table.owner("Drug Companies"), table.alignments("Hackers")) == (-1, {"Fanatic"})
