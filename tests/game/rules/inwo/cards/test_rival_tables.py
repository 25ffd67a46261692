"""Cards that act on a rival's Groups, tokens and Resources."""

import pytest

from tests.support.cards_among_rivals import answer, chance_to_play, final_strength, versus
from tests.support.inwo import covers
from tests.support.inwo_rivals import among, seat


def tokens(table, *cards):
    return [table.tokens(card) for card in cards]


@covers("Full Moon")
def test_full_moon_may_reload_a_rivals_fanatics():
    table = versus(seat("Hackers", "Trekkies"), "Libertarians", plots=["Full Moon"]).play(
        "Full Moon"
    )
    assert tokens(table.do("pick", "Hackers").do("done"), "Hackers", "Trekkies") == [1, 0]


@covers("Market Manipulation")
def test_market_manipulation_strips_any_banks_and_one_corporate_group():
    groups = ("Federal Reserve", "I.R.S.", "Hawaii", "Las Vegas")
    table = versus(seat(*(f"{card}*" for card in groups)), "Texas", plots=["Market Manipulation"])
    table.play("Market Manipulation").do("pick", "Federal Reserve").do("pick", "I.R.S.").do(
        "pick", "Hawaii"
    )
    assert (tokens(table, *groups), table.asked) == ([0, 0, 0, 1], "turn")


@covers("Miracle Diet Plan")
def test_the_diet_plan_strips_all_tokens_of_one_rival_group():
    table = versus(seat("England**", "Italy*"), "A.M.A.", "Pollsters*", plots=["Miracle Diet Plan"])
    table.play("Miracle Diet Plan").do("pick", "England")
    assert (tokens(table, "England", "Italy"), table.asked) == ([0, 1], "turn")


@covers("Reach Out...")
def test_reach_out_strips_one_rival_and_yourself_but_no_resource():
    rivals = [seat("Italy*", resources=["Bigfoot*"]), seat("France*")]
    table = among("Texas*", plots=["Reach Out..."], rivals=rivals).play("Reach Out...", rival=1)
    assert tokens(table, "Texas", "Italy", "Bigfoot", "France") == [0, 0, 1, 1]


@covers("Scandal")
def test_scandal_strips_a_rivals_groups_of_one_of_the_payers_alignments():
    table = versus(seat("Italy*", "Pentagon*"), "Big Media*", "Democrats*", plots=["Scandal"])
    table.play("Scandal").do("option", option="Liberal")
    assert tokens(table, "Italy", "Pentagon", "Democrats") == [0, 1, 1]


@covers()
@pytest.mark.parametrize(
    ("card", "groups", "plots"),
    [("S.M.O.F.", ["S.M.O.F."], []), ("Gremlins", ["Texas"], ["Gremlins"])],
)
def test_one_token_is_stripped_for_free(card, groups, plots):
    assert versus(seat("Hackers**"), *groups, plots=plots).play(card).tokens("Hackers") == 1


@covers("Gremlins")
def test_gremlins_send_a_gadget_back_to_hand():
    table = versus(
        seat("Mossad", resources=["Cyborg Soldiers > Mossad"]), "Texas", plots=["Gremlins"]
    )
    assert (table.play("Gremlins").hand(1), table.power("Mossad")) == (["Cyborg Soldiers"], 2)


@covers("Dead Air")
def test_dead_air_strips_the_media_that_you_pick():
    table = versus(seat("Pollsters*", "Tabloids*"), "Texas", plots=["Dead Air"]).play("Dead Air")
    assert tokens(table.do("pick", "Tabloids").do("done"), "Pollsters", "Tabloids") == [1, 0]


@covers("Dead Air")
def test_dead_air_cancels_all_the_media_that_have_just_aided_and_strips_another():
    own = ("Democrats*", "Hollywood*", "Glossy Magazines*", "Pollsters*")
    table = versus(seat("Italy", plots=["Dead Air"]), *own, waiting=["Feminists"])
    table.attack("Democrats", "Feminists", aid=["Hollywood", "Glossy Magazines"])
    answer(table, 1, "Dead Air", "Hollywood", way=1).do("pick", "Pollsters")
    assert (final_strength(table), table.tokens("Pollsters")) == (6 + 4 - 2, 0)


@covers("Phone Phreaks")
def test_phone_phreaks_move_a_rivals_group_that_is_not_next_to_its_illuminati():
    table = versus(seat("Italy", "France", "Mossad > Italy"), "Phone Phreaks*")
    table.play("Phone Phreaks", way=2).do("place", "Mossad", "France")
    assert (table.state.master_of("Mossad"), table.floor, table.asked) == ("France", 0, "turn")


@covers()
@pytest.mark.parametrize(
    ("card", "resource"), [("Hex", "Crystal Skull"), ("The Weak Link", "Principia Discordia")]
)
def test_a_plot_destroys_a_rivals_resource_of_its_sort(card, resource):
    table = versus(seat("Italy", resources=[resource, "Xanadu"]), "Texas", plots=[card]).play(card)
    assert (table.zone(resource), table.owner("Xanadu")) == ("dead", 1)


@covers("Counterspell")
@pytest.mark.parametrize("disaster", [True, False])
def test_counterspell_destroys_a_magic_resource_that_is_used_on_you(disaster):
    spear = "Spear of Longinus"
    table = versus(
        seat("Italy", plots=["Counterspell"]), "Texas*", resources=[spear], plots=["Volcano"]
    )
    table = (
        table.play("Volcano", "Italy") if disaster else table.attack("Texas", "Italy", "destroy")
    )
    assert answer(table.play(spear), 1, "Counterspell").zone(spear) == "dead"


@covers("The Expendable Squad")
@pytest.mark.parametrize(
    ("die", "left"), [(1, [-1, 0]), (2, [-1, -1]), (5, [-1, -1]), (6, [1, -1])]
)
def test_the_squad_destroys_on_1_to_5_and_dies_on_2_to_6(die, left):
    squad = "The Expendable Squad"
    table = versus(seat("Italy", resources=["Xanadu"]), "Texas", resources=[squad], dice=[die])
    assert [table.play(squad).settle().owner("Xanadu"), table.owner(squad)] == left


@covers("Count Dracula")
def test_a_magic_artifact_is_safe_with_count_dracula():
    table = versus(seat("Italy", plots=["Hex"]), "Count Dracula", resources=["Crystal Skull"])
    table.do("link", "Crystal Skull", "Count Dracula").do("end_turn")
    assert not chance_to_play(table, "Hex", 1)


@covers("Warehouse 23")
def test_a_resource_lies_idle_in_warehouse_23_until_it_is_revealed():
    table = among("Texas", resources=["Warehouse 23"], waiting=["Bigfoot"])
    assert table.do("bring_out", "Bigfoot", option="hidden").owner("Bigfoot") == -1
    table.do("handle", "Bigfoot").do("unveil", "Bigfoot")
    assert (table.owner("Bigfoot"), table.tokens("Bigfoot")) == (0, 1)


@covers("Forgery")
def test_forgery_ousts_a_rivals_unique_resource():
    table = versus(
        seat("Italy", resources=["Xanadu"]), "Texas", waiting=["Xanadu"], plots=["Forgery"]
    )
    assert not table.offered("bring_out")
    table.play("Forgery").do("bring_out")
    assert [len(player.resources) for player in table.state.players] == [1, 0, 0]


@covers()
@pytest.mark.parametrize(
    ("card", "plot", "pick"),
    [
        ("Deasil Engine", "Deasil Engine", "Eliza"),
        ("Cover-Up", "Exposed!", "Templars"),
        ("Computer Security", "The Internet Worm", ()),
    ],
)
def test_a_plot_cancels_one_that_it_names(card, plot, pick):
    rival = seat("Templars", "Hackers*", resources=["Eliza"], plots=[card])
    table = versus(rival, "Big Media*", plots=[plot]).play(plot, pick, rival=1)
    cancelled = answer(table, 1, card).settle().last("play_cancelled")["card"]
    assert table.state.card(cancelled).name == plot


@covers("Are We Having Fun Yet?")
def test_having_fun_cancels_a_passive_ability_even_in_a_disaster():
    fun = "Are We Having Fun Yet?"
    table = versus(seat("Hawaii", "Red Cross"), "Texas*", plots=["Volcano", fun]).play(
        "Volcano", "Hawaii"
    )
    assert final_strength(table.play(fun, "Red Cross", pay="Texas")) == 18 - 1 - 10


@covers("Are We Having Fun Yet?")
@pytest.mark.parametrize("payer", ["Texas", "Bavarian Illuminati"])
def test_having_fun_silences_a_group_for_the_next_attack(payer):
    fun = "Are We Having Fun Yet?"
    table = versus(seat("China"), "Texas*", "Democrats*", plots=[fun])
    assert table.play(fun, "China", pay=payer).settle().tokens(payer) == 0
    assert table.strength("Democrats", "China", "destroy") == 6 - 4 - 10


@covers("Are We Having Fun Yet?")
def test_having_fun_cancels_an_ability_that_costs_no_token():
    fun = "Are We Having Fun Yet?"
    table = versus(seat("Hackers*", plots=[fun]), "S.M.O.F.", "Texas").play("S.M.O.F.")
    assert answer(table, 1, fun, pay="Bermuda Triangle").settle().tokens("Hackers") == 1


@covers()
@pytest.mark.parametrize(("card", "resistance"), [("Commitment", 8), ("Never Surrender", 12)])
def test_a_group_that_a_rival_attacks_from_hand_can_be_hardened(card, resistance):
    table = versus(seat("Italy", plots=[card]), "Texas", waiting=["Hackers"])
    answer(table.attack("Bavarian Illuminati", "Hackers"), 1, card, "Hackers")
    assert final_strength(table) == 10 - resistance


@covers("Rhinestone Church")
def test_the_church_has_power_four_while_a_rival_has_the_king():
    assert versus(seat("The Rhinestone King"), "Rhinestone Church").power("Rhinestone Church") == 4


def test_the_holy_grail_may_guard_a_rivals_place():
    table = versus(
        seat("Hawaii"), "Texas", resources=["The Holy Grail"], plots=["Volcano"], dice=[1, 1]
    )
    assert (
        table.play("The Holy Grail", "Hawaii").play("Volcano", "Hawaii").settle().owner("Hawaii")
        == 1
    )
