"""The card FAQ from Apathy to Currency Speculation. Each test starts with the name of its entry."""

import pytest

from tests.support.cards_among_rivals import (
    answer,
    chance_to_play,
    exposed,
    final_strength,
    joiners,
    playable,
    versus,
)
from tests.support.inwo import PLAIN
from tests.support.inwo_rivals import among, seat

CLOSE = 10
ARK, FUN, CIA = "Ark of the Covenant", "Are We Having Fun Yet?", "C.I.A."
CTHULHU, DISCORDIA = "Servants of Cthulhu", "Discordian Society"
NUKE, DRACULA, COMBINED = "Terrorist Nuke", "Count Dracula", "Combined Disasters"


def test_apathy_in_mid_attack_wastes_the_aid_already_given():
    table = versus(seat("Joggers", plots=["Apathy"]), "Italy*", waiting=["Brazil"])
    answer(table.attack(PLAIN, "Brazil", aid=["Italy"]).do("done"), 1, "Apathy")
    assert (final_strength(table), table.tokens("Italy")) == (10 - 3, 0)


def test_ark_of_the_covenant_avenges_the_last_group_of_a_player_who_is_then_out():
    rival = seat("Texas*", plots=[NUKE])
    table = versus(rival, "Dentists", resources=[ARK], turn=5, dice=[1, 1])
    table.play(ARK, "Dentists").settle().do("end_turn").reach("turn", 1)
    table.attack("Texas", "Dentists", "destroy").play(NUKE, "Texas", way=1).settle()
    assert (table.zone("Texas"), table.player.out) == ("kills", True)


def test_ark_of_the_covenant_spares_cthulhu_whose_last_group_is_its_eighth_victim():
    kills = ["Italy", "Japan", "Brazil", "Texas", "France", "Russia", "Canada"]
    table = among("Hackers", illuminati=CTHULHU, resources=[ARK], kills=kills, turn=5, dice=[1, 1])
    table.play(ARK, "Hackers").settle().attack(CTHULHU, "Hackers", "destroy").settle()
    assert table.do("end_turn").reach("claim").do("claim").settle().won


def test_are_we_having_fun_yet_takes_away_the_defence_of_china():
    table = versus(seat("China"), "Democrats*", plots=[FUN]).attack(PLAIN, "China", "destroy")
    assert table.needed == 10 - 4 - 20 - CLOSE
    assert final_strength(table.play(FUN, "China", way=2)) == 10 - 4 - CLOSE


def test_are_we_having_fun_yet_takes_away_the_power_of_an_illuminati():
    table = versus(seat("Joggers", plots=[FUN]), "Dentists", illuminati=CTHULHU)
    table.attack(CTHULHU, "Dentists", "destroy").do("done")
    assert final_strength(answer(table, 1, FUN, CTHULHU, way=2)) == 9 - 1


def discordia_without_immunity(*payers):
    rival = seat("Hackers", illuminati=DISCORDIA)
    table = versus(rival, "England*", *payers, plots=[FUN]).attack(PLAIN, "Hackers")
    assert not table.offered("aid", "England")
    return table.play(FUN, DISCORDIA, way=2, pay=[card.rstrip("*") for card in payers])


def test_are_we_having_fun_yet_lets_a_government_aid_against_discordia():
    table = discordia_without_immunity("Democrats*", "Republicans*")
    assert "England" in joiners(table, "aid")


def test_are_we_having_fun_yet_may_be_paid_by_groups_that_discordia_is_immune_to():
    """Against the FAQ: by the Handbook no immunity stops a Plot, whoever pays for it (N15.8)."""
    assert "England" in joiners(discordia_without_immunity("Texas*", "Japan*"), "aid")


def test_are_we_having_fun_yet_lets_a_government_lead_against_discordia():
    table = versus(seat("Hackers", illuminati=DISCORDIA), "Texas*", "Japan*", plots=[FUN])
    assert not table.can_attack("Texas", "Hackers")
    table.play(FUN, DISCORDIA, way=4, pay=PLAIN).settle()
    table.attack("Japan", "Hackers").do("cancel")
    assert final_strength(table.attack("Texas", "Hackers")) == 6 - 4 - CLOSE
    assert not table.can_attack("Japan", "Hackers")


def test_are_we_having_fun_yet_is_played_as_an_ability_is_declared():
    """The entry's own example is a card that the game lacks, so another revival stands in."""
    rival = seat("Clone Arrangers*", "Bjorne > Clone Arrangers")
    table = versus(rival, "Texas*", plots=["Sniper", FUN], dice=[1, 1]).play("Sniper", "Bjorne")
    answer(answer(table, 1, "Clone Arrangers"), 0, FUN, "Clone Arrangers", way=3, pay=PLAIN)
    assert table.settle().zone("Bjorne") == "kills"


@pytest.mark.parametrize(
    ("plot", "group", "undone"),
    [
        ("Dictatorship", "Italy", False),
        ("Messiah", "Al Gore", False),
        ("Commitment", "Italy", True),
    ],
)
def test_backlash_undoes_only_a_plot_that_made_one_change(plot, group, undone):
    table = among(f"{group}*", "France*", tokens=0, plots=[plot, "Backlash"]).play(plot, group)
    assert table.settle().offered("play", "Backlash") == undone


def test_bjorne_is_male():
    table = versus(seat("Bjorne"), "Pollsters*", plots=["Bimbo at Eleven"])
    table.attack("Pollsters", "Bjorne", "destroy").play("Bimbo at Eleven")
    assert final_strength(table) == 2 + 5 - 1 - CLOSE


def test_book_of_kells_gives_a_token():
    table = among("Stonehenge", resources=["Book of Kells > Stonehenge"], start="turn")
    assert table.reach("turn").tokens("Stonehenge") == 2


@pytest.mark.parametrize(
    ("first", "second", "captured"),
    [("Murphy's Law", "Bribery", True), ("Bribery", "Murphy's Law", False)],
)
def test_bribery_and_murphys_law_each_overrule_the_other(first, second, captured):
    rivals = [seat("Joggers", plots=[first]), seat("Dentists", plots=[second])]
    table = among(waiting=["Brazil"], rivals=rivals, dice=[3, 4]).attack(PLAIN, "Brazil")
    answer(answer(table, 1, first), 2, second).settle()
    assert (table.owner("Brazil") == 0) == captured


def test_center_for_weird_studies_is_paid_from_hand_and_not_from_the_deck():
    center = "Center for Weird Studies"

    def after_an_attack(plots):
        table = among("Texas*", resources=[center], plots=plots, waiting=["Japan"])
        return table.attack("Texas", "Japan").settle()

    assert not after_an_attack([]).offered("play", center)
    table = after_an_attack(["Hoax"]).play(center, "Texas").settle()
    assert (table.zone("Hoax"), len(table.player.plot_deck)) == ("discards", 5)


def cia_on(target, *groups, guards=(), **keys):
    table = versus(seat(target, *guards), f"{CIA}*", *groups, **keys)
    return table.attack(CIA, target, "destroy")


def test_cia_assassinates_without_the_aid_of_other_groups():
    table = cia_on("Gordo Remora", "Texas*", "Republicans*").play(CIA)
    assert joiners(table, "aid") == set()


def test_cia_assassination_counts_only_bonuses_that_name_it():
    table = cia_on("Gordo Remora", "Madison Avenue", illuminati=CTHULHU)
    assert table.needed == 6 + 2 + 4 - 1 - CLOSE
    assert final_strength(table.play(CIA)) == 6 + 4 - 1 - CLOSE


def test_cia_assassination_counts_opposed_alignments():
    assert final_strength(cia_on("Bjorne").play(CIA)) == 6 + 4 - 1 - CLOSE


@pytest.mark.parametrize("plays", [[(CIA,), (NUKE, CIA)], [(NUKE, CIA), (CIA,)]])
def test_cia_assassination_takes_a_boost_as_it_is_announced_and_kills(plays):
    table = cia_on("Gordo Remora", plots=[NUKE], dice=[1, 1])
    for play in plays:
        table.play(*play)
    assert final_strength(table) == 6 + 10 - 1 - CLOSE
    assert table.state.fallen[0].killed


def test_cia_assassination_takes_no_boost_later():
    table = cia_on("Gordo Remora", plots=[NUKE]).play(CIA).do("done")
    assert not chance_to_play(table, NUKE, 0)


def test_cia_assassination_is_an_action_that_can_be_cancelled():
    companies = "Nuclear Power Companies"
    table = cia_on("Gordo Remora", guards=[f"{companies}*"]).play(CIA).reach("attack", 1)
    assert table.state.attack.kind == "assassination"
    assert table.play(companies, CIA).settle().named("attack_cancelled")


def test_clipper_chip_cannot_be_brought_out_twice_by_one_player():
    chip = "Clipper Chip"
    assert among("Texas", waiting=[chip]).offered("bring_out")
    assert not among("Texas", resources=[chip], waiting=[chip]).offered("bring_out")


def test_clipper_chip_does_not_double_up_by_a_gift():
    chip = "Clipper Chip"
    table = versus(seat("Italy", resources=[chip]), "Texas", resources=[chip])
    table.do("deal", option=1)
    assert {choice.card for choice in table.decision.offers("toggle")} == {"Texas", "Italy"}


def test_clone_arrangers_add_to_any_attempt_and_need_not_lead():
    assert among("Clone Arrangers", waiting=["Bjorne"]).strength(PLAIN, "Bjorne") == 10 + 4 - 4


def test_clone_arrangers_take_the_original_off_the_destroyed_pile():
    rival = seat("Clone Arrangers*", "Gordo Remora > Clone Arrangers")
    table = versus(rival, "Texas", plots=["Sniper"], illuminati=CTHULHU, dice=[1, 1])
    answer(table.play("Sniper", "Gordo Remora"), 1, "Clone Arrangers").settle()
    assert (table.owner("Gordo Remora"), table.standing[CTHULHU]["destroyed"]) == (1, (0, 8))


@pytest.mark.parametrize(
    ("place", "second", "allowed"),
    [
        ("Moonbase", "The Oregon Crud", False),
        ("Las Vegas", "Tidal Wave", False),
        ("Brazil", "Volcano", False),
        ("Las Vegas", "The Oregon Crud", True),
    ],
)
def test_combined_disasters_need_a_second_that_could_strike_alone(place, second, allowed):
    table = versus(seat(place), plots=["Earthquake", second, COMBINED]).play("Earthquake", place)
    assert (COMBINED in playable(table)) == allowed


def test_combined_disasters_cancelled_leave_the_first_to_strike_and_the_second_hidden():
    table = versus(seat("Las Vegas", plots=["Hoax"]), plots=["Earthquake", "Volcano", COMBINED])
    table.play("Earthquake", "Las Vegas").play(COMBINED, "Volcano")
    assert final_strength(answer(table, 1, "Hoax")) == 16 - 2 - CLOSE
    assert (table.zone(COMBINED), table.hand(0), exposed(table, 0)) == ("discards", ["Volcano"], [])


def test_count_dracula_attacks_the_vampires_though_they_are_secret():
    table = versus(seat("Vampires", "Templars"), f"{DRACULA}*")
    assert table.can_attack(DRACULA, "Vampires")
    assert not table.can_attack(DRACULA, "Templars")


def test_count_dracula_outlives_an_attack_and_an_assassination_without_magic():
    table = among(DRACULA, plots=["Sniper"], dice=[1] * 4)
    table.attack(PLAIN, DRACULA, "destroy").settle().play("Sniper", DRACULA).settle()
    assert table.owner(DRACULA) == 0


def test_count_dracula_once_destroyed_is_killed_and_never_returns():
    own = (DRACULA, "Stonehenge*", "Big Media*", "Clone Arrangers*")
    table = among(*own, plots=["Clone", "Media Blitz"], waiting=[DRACULA], dice=[1, 1])
    table.attack(PLAIN, DRACULA, "destroy", aid=["Stonehenge"])
    assert not chance_to_play(table, "Clone Arrangers", 0)
    assert (table.state.fallen[0].killed, playable(table)) == (True, set())


def test_count_dracula_differs_from_a_made_vampire_whom_any_attack_destroys():
    table = among("Vampires*", waiting=["Gordo Remora"], dice=[1] * 4)
    table.attack("Vampires", "Gordo Remora").settle()
    table.attack(PLAIN, "Gordo Remora", "destroy").settle()
    (fallen,) = table.state.fallen
    assert (fallen.card, fallen.killed, fallen.for_good) == ("Gordo Remora", False, False)


@pytest.mark.parametrize(
    ("deck", "cards"), [("plots", {"Sniper", "Volcano"}), ("groups", {"Italy", "Japan"})]
)
def test_crop_circles_search_only_the_players_own_deck_that_is_being_drawn_from(deck, cards):
    decks = {"plot_deck": ["Sniper", "Volcano"], "group_deck": ["Italy", "Japan"]}
    table = versus(seat("Stonehenge*", plots=["Crop Circles"], **decks), "Dentists")
    table.do("end_turn").reach("allowance", 1)
    if deck == "groups":
        table.do("done")
    table.do("draw").play("Crop Circles").until("turn_up", "sift", "take_card")
    assert {choice.card for choice in table.decision.choices if choice.card} == cards


def test_crop_circles_do_not_answer_the_draw_of_a_rival():
    table = versus(seat("Stonehenge*", plots=["Crop Circles"]), "Dentists")
    assert not chance_to_play(table.do("buy"), "Crop Circles", 1)


def test_currency_speculation_is_spent_on_the_action_or_defence_at_hand():
    plot, bank = "Currency Speculation", "Federal Reserve"
    table = versus(seat("Savings and Loans", plots=[plot]), f"{bank}*", plots=[plot])
    table.attack(bank, "Savings and Loans").play(plot, bank, way=1).do("done")
    table.to(1).play(table.state.players[1].plots[0], way=2)
    assert final_strength(table) == 3 * 5 + 6 - 3 * 3 - CLOSE  # it has +6 on Banks
    assert not table.state.table
