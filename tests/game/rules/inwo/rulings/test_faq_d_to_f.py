"""The card FAQ from Death Mask to Fred Birch. Each test starts with the name of its entry."""

import pytest

from tests.support.cards_among_rivals import answer, final_strength, joiners, versus
from tests.support.inwo import PLAIN
from tests.support.inwo_rivals import Rivals, among, seat

CLOSE = 10
DISCORDIA, GENIUSES = "Discordian Society", "Evil Geniuses for a Better Tomorrow"
SAUCER, BIRCH, CASTRO = "Flying Saucer", "Fred Birch Society", "Fidel Castro"
NETWORK, CAKE, PEOPLE = "The Network", "Let Them Eat Cake!", "Power to the People"
MASKED = {"resources": ["Death Mask > Stonehenge"]}


def test_death_mask_turns_a_failure_into_a_success():
    table = among("Stonehenge*", **MASKED, waiting=["Brazil"], dice=[5, 5]).attack(PLAIN, "Brazil")
    assert table.reach("rolled").do("aid", "Stonehenge").settle().owner("Brazil") == 0


def test_death_mask_turns_a_success_into_a_failure():
    table = versus(seat("Stonehenge*", **MASKED), waiting=["Brazil"], dice=[3, 4])
    table.attack(PLAIN, "Brazil").reach("rolled", 1).do("oppose", "Stonehenge").settle()
    assert table.last("attack_resolved")["result"] == "failed"


def test_discordian_society_uses_the_abilities_of_its_own_straight_and_government_groups():
    table = among("Bill Clinton", illuminati=DISCORDIA, waiting=["Pentagon"])
    assert table.strength(DISCORDIA, "Pentagon") == 7 + 3 - 6


def test_discordian_society_turns_such_groups_on_its_own_but_not_on_another_discordians():
    seats = (seat("Pentagon*", "Wargamers"), seat("Hackers"), seat("Dentists"))
    table = Rivals(*(each | {"illuminati": DISCORDIA} for each in seats))
    assert table.can_attack("Pentagon", "Wargamers", "destroy")
    assert not table.can_attack("Pentagon", "Hackers", "destroy")


def test_discordian_society_gains_nothing_by_hail_eris():
    table = among("Hackers", "California", "Joggers", illuminati=DISCORDIA, plots=["Hail Eris!"])
    assert table.standing["Hail Eris!"] == table.standing[DISCORDIA] == {"groups": (4 + 2, 12)}


@pytest.mark.parametrize(("target", "allowed"), [("Templars", True), ("Subliminals", False)])
def test_druids_attack_and_aid_against_a_secret_group_that_is_magic(target, allowed):
    table = versus(seat(target), "Druids*")
    assert table.can_attack("Druids", target) == allowed
    assert table.attack(PLAIN, target).offered("aid", "Druids") == allowed


def test_druids_take_either_side_when_a_secret_magic_group_attacks():
    table = among("Templars*", rivals=[seat("Subliminals"), seat("Druids*")])
    table.attack("Templars", "Subliminals").to(2)
    assert table.offered("aid", "Druids")
    assert table.offered("oppose", "Druids")


def test_druids_lend_their_full_power_only_for_a_token():
    table = among("Druids*", waiting=["Stonehenge"]).attack(PLAIN, "Stonehenge")
    assert table.needed == 10 - 4
    assert (final_strength(table.do("aid", "Druids")), table.tokens("Druids")) == (10 + 2 - 4, 0)
    assert not joiners(among("Druids", waiting=["Stonehenge"]).attack(PLAIN, "Stonehenge"), "aid")


def test_early_warning_serves_against_one_disaster():
    table = versus(seat("Las Vegas", plots=["Early Warning"]), plots=["Volcano", "Earthquake"])
    answer(table.play("Volcano", "Las Vegas"), 1, "Early Warning")
    assert final_strength(table) == 18 - 2 - 10 - CLOSE
    assert table.zone("Early Warning") == "discards"
    assert final_strength(table.play("Earthquake", "Las Vegas")) == 16 - 2 - CLOSE


@pytest.mark.parametrize("left_over", ["Hackers", "Hackers*", "Hackers**"])
def test_eliza_gives_an_extra_token_which_does_not_pile_up(left_over):
    table = among(left_over, resources=["Eliza > Hackers"], start="turn")
    assert table.reach("turn").tokens("Hackers") == 2


def test_eliza_cannot_join_another_copy_on_one_group():
    table = among("Hackers", "Wargamers", resources=["Eliza > Hackers", "Eliza"])
    spare = table.player.resources[1]
    assert table.offered("link", spare, "Wargamers")
    assert not table.offered("link", spare, "Hackers")


def test_eliza_crashes_when_an_attack_that_she_aids_rolls_twelve():
    table = among("Hackers*", resources=["Eliza > Hackers"], waiting=["Brazil"], dice=[6, 6])
    assert table.attack(PLAIN, "Brazil", aid=["Hackers"]).settle().zone("Eliza") == "discards"


def test_eliza_does_not_crash_when_an_attack_that_she_opposes_does():
    table = versus(seat("Hackers*", resources=["Eliza > Hackers"]), waiting=["Brazil"], dice=[6, 6])
    table.attack(PLAIN, "Brazil").to(1).do("oppose", "Hackers").settle()
    assert (table.last("attack_rolled")["roll"], table.owner("Eliza")) == (12, 1)


def test_eliza_does_not_crash_for_the_twelve_of_a_murphys_law_that_she_pays_for():
    rival = seat("Joggers", illuminati=NETWORK, resources=[f"Eliza > {NETWORK}"])
    table = versus(rival | {"plots": ["Murphy's Law"]}, waiting=["Brazil"], dice=[1, 1])
    answer(table.attack(PLAIN, "Brazil"), 1, "Murphy's Law").settle()
    assert (table.last("attack_resolved")["result"], table.owner("Eliza")) == ("failed", 1)


def test_eliza_serves_the_network_at_once_if_she_comes_before_the_token_step():
    table = among("Joggers", illuminati=NETWORK, tokens=0, waiting=["Eliza"], start="turn")
    assert table.reach("takeover").do("take_over", "Eliza").reach("turn").tokens(NETWORK) == 2


def test_eliza_gives_no_token_on_her_first_turn_if_she_comes_after_it():
    table = among("Joggers", illuminati=NETWORK, waiting=["Eliza"]).do("bring_out", "Eliza")
    assert table.settle().do("link", "Eliza", NETWORK).tokens(NETWORK) == 0


def test_eliza_reaches_any_other_group_too_late_for_that_turns_tokens():
    """Against the FAQ: by the Handbook a link is made in the main phase (N7.2)."""
    table = among("Hackers", waiting=["Eliza"], start="turn").reach("takeover")
    table.do("take_over", "Eliza").reach("turn").do("link", "Eliza", "Hackers")
    assert table.tokens("Hackers") == 1


def rival_after_geniuses_take_soulburner(rival):
    table = versus(rival, "Dentists", f"{GENIUSES}*", waiting=["Soulburner"], dice=[1, 1])
    return table.play(GENIUSES).settle().do("end_turn").reach("turn", 1)


@pytest.mark.parametrize(("kind", "taken"), [("control", 1), ("destroy", 2)])
def test_evil_geniuses_set_off_a_linked_soulburner_as_they_fall(kind, taken):
    boosts = ["Terrorist Nuke", "Martial Law"]
    table = rival_after_geniuses_take_soulburner(seat("Pentagon*", plots=boosts))
    table.attack("Pentagon", GENIUSES, kind)
    for plot in boosts:
        table.play(plot, "Pentagon", way=1)
    assert len(table.settle().hand(0)) == taken


@pytest.mark.parametrize(("gadget", "allowed"), [("Eliza", False), ("Cyborg Soldiers", True)])
def test_evil_geniuses_take_no_gadget_that_cannot_be_linked_to_them(gadget, allowed):
    assert among(f"{GENIUSES}*", waiting=[gadget]).offered("play", GENIUSES) == allowed


def test_evil_geniuses_keep_a_link_from_moving_but_not_from_destruction():
    table = among(
        GENIUSES, "Texas", resources=[f"Cyborg Soldiers > {GENIUSES}"], plots=["Deasil Engine"]
    )
    assert not table.offered("link", "Cyborg Soldiers")
    assert table.play("Deasil Engine", "Cyborg Soldiers").settle().zone("Cyborg Soldiers") == "dead"


def test_evil_geniuses_do_not_keep_a_resource_from_forgery():
    rival = seat("Texas", plots=["Forgery"], waiting=["Soulburner"])
    table = rival_after_geniuses_take_soulburner(rival).play("Forgery").settle()
    table.do("bring_out", table.state.players[1].waiting[0]).settle()
    assert [len(player.resources) for player in table.state.players[:2]] == [0, 1]


def test_forgery_brings_no_takeover_of_its_own():
    rival = seat("Texas", resources=["Soulburner"])
    table = versus(rival, tokens=0, plots=["Forgery"], waiting=["Soulburner"])
    table.play("Forgery").settle()
    assert (table.player.resources, table.offered("bring_out")) == ((), False)


def test_fidel_castro_keeps_a_plot_that_still_counts_towards_the_limit():
    table = among(CASTRO, illuminati="Bermuda Triangle", plots=["Hoax", *["I Lied"] * 5])
    table.play(CASTRO, "Hoax").settle().do("end_turn")
    assert table.until("hand_limit", "allowance").asked == "hand_limit"


def test_flying_saucer_brings_a_resource_whatever_the_automatic_takeover_was():
    table = among(resources=[SAUCER], waiting=["Texas", "Eliza"], start="turn").reach("takeover")
    table.do("take_over", "Texas").reach("turn").play(SAUCER, "Eliza").settle()
    assert (table.owner("Texas"), table.owner("Eliza")) == (0, 0)


def test_flying_saucer_works_on_the_turn_that_it_arrives():
    table = among("Texas", waiting=[SAUCER, "Eliza"], start="turn").reach("takeover")
    table.do("take_over", SAUCER).reach("turn").play(SAUCER, "Eliza").settle()
    assert table.owner("Eliza") == 0


def test_flying_saucer_needs_the_main_phase_which_power_grab_skips():
    waiting = ["Texas", "Italy", "Eliza"]
    table = among(resources=[SAUCER], waiting=waiting, plots=["Power Grab"], start="turn")
    assert not table.reach("takeover").offered("play", SAUCER)
    table.do("take_over", "Texas").reach("turn").play("Power Grab").reach("takeover")
    table.do("take_over", "Italy")
    while table.state.turn.seat == 0:
        assert not table.offered("play", SAUCER)
        table.first()


def test_flying_saucer_used_first_rules_out_power_grab():
    waiting = ["Texas", "Italy", "Eliza"]
    table = among(resources=[SAUCER], waiting=waiting, plots=["Power Grab"], start="turn")
    table.reach("takeover").do("take_over", "Texas").reach("turn").play(SAUCER, "Eliza").settle()
    assert not table.offered("play", "Power Grab")


def holding_goal(goal, *groups, **keys):
    return among(
        *groups, rivals=[seat("Joggers"), seat("Dentists")], plots=[goal, "Liberal Agenda"], **keys
    )


def test_fred_birch_society_is_two_conservative_groups_controlled_or_destroyed():
    assert holding_goal(CAKE, BIRCH).standing[CAKE]["held"][0] == 2
    assert holding_goal(PEOPLE, "Italy", kills=[BIRCH]).standing[PEOPLE]["victims"][0] == 2


@pytest.mark.parametrize(("goal", "held"), [(PEOPLE, 1), (CAKE, 2)])
def test_fred_birch_society_turned_liberal_is_one_liberal_and_still_two_conservatives(goal, held):
    table = holding_goal(goal, BIRCH).play("Liberal Agenda", BIRCH).settle()
    assert table.standing[goal]["held"][0] == held
