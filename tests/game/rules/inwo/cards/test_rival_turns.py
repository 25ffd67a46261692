"""Cards that act on a turn, a takeover, a deal or a victory."""

import pytest

from game.rules.inwo import goals
from tests.support.cards_among_rivals import (
    answer,
    chance_to_play,
    final_strength,
    playable,
    versus,
)
from tests.support.inwo import covers
from tests.support.inwo_rivals import Rivals, among, seat

SENATE = "Senate Investigating Committee"


def taking_over(rival, group="Canada"):
    table = versus(rival, "Texas", waiting=[group, "Japan"], start="turn")
    return table.reach("takeover").do("take_over", group)


@covers("Botched Contact")
def test_botched_contact_leaves_another_card_for_the_takeover():
    table = answer(taking_over(seat("Italy", plots=["Botched Contact"])), 1, "Botched Contact")
    assert [table.offered("take_over", card) for card in ("Canada", "Japan")] == [False, True]


@covers("Sabotage")
def test_sabotage_costs_the_rival_the_takeover():
    table = answer(taking_over(seat("Italy", plots=["Sabotage"])), 1, "Sabotage")
    assert (table.asked, "Canada" in table.hand(0)) == ("turn", True)


@covers("Immortality Serum")
def test_the_serum_seizes_a_personality_that_cannot_then_be_killed():
    rival = seat("Italy", resources=["Immortality Serum"])
    table = versus(rival, "Texas", waiting=["Bjorne"], plots=["Sniper"], start="turn", dice=[1, 1])
    answer(table.reach("takeover").do("take_over", "Bjorne"), 1, "Immortality Serum")
    table.do("place", "Bjorne", "Italy")
    assert table.settle().owner("Bjorne") == 1
    assert table.strength("Bavarian Illuminati", "Bjorne", "destroy") == 10 - 1 - 5 - 5
    assert table.play("Sniper").settle().owner("Bjorne") == 1


@covers("Power Grab")
def test_power_grab_takes_over_a_second_card_and_ends_the_turn():
    table = among("Texas", waiting=["Canada", "Japan"], plots=["Power Grab"], start="turn")
    table.reach("takeover").do("take_over", "Canada").reach("turn").play("Power Grab")
    table.do("take_over", "Japan").first()
    assert (table.owner("Japan"), table.tokens("Japan")) == (0, 1)
    assert not table.offered("lead")


@covers(SENATE)
def test_the_senate_leaves_a_rival_only_draws_and_tokens():
    table = versus(seat("Pentagon*", plots=[SENATE]), "Texas", waiting=["Japan"], start="turn")
    answer(table, 1, SENATE)
    assert table.reach("allowance").offered("draw")
    assert (table.reach("turn").offered("lead"), table.tokens("Texas")) == (False, 1)


def test_the_senate_cannot_summon_discordia():
    rival = seat("Pentagon*", plots=[SENATE])
    table = versus(rival, "Texas", illuminati="Discordian Society", start="turn")
    assert not chance_to_play(table, SENATE, 1)


@covers("Unlucky 13")
def test_unlucky_13_stops_drawing_and_buying_plots():
    table = answer(
        versus(seat("Druids*", plots=["Unlucky 13"]), "Texas", start="turn"), 1, "Unlucky 13"
    )
    assert not table.offered("draw", option="plots")
    assert not table.reach("turn").offered("buy")


@covers("Seize the Time!")
def test_seize_the_time_takes_a_bare_turn_first():
    table = versus(seat("Italy", plots=["Seize the Time!"]), "Texas", start="turn")
    answer(table, 1, "Seize the Time!").until("turn")
    assert (table.floor, table.tokens("Italy"), table.tokens("Bermuda Triangle")) == (1, 1, 0)
    assert table.do("end_turn").until("turn").floor == 0


def let_slip(plot):
    table = versus(seat("Japan*", plots=[plot]), "Texas*", waiting=["Mossad"], dice=[6, 6, 1, 1])
    return answer(table.attack("Texas", "Mossad").settle().do("end_turn"), 1, plot)


@covers("Vultures")
def test_vultures_take_a_group_that_a_rival_failed_to_control():
    assert let_slip("Vultures").hand(1) == ["Mossad"]


@covers("Opportunity Knocks")
def test_opportunity_knocks_attacks_it_out_of_turn_at_plus_five():
    table = let_slip("Opportunity Knocks").do("attack", "Japan", "Mossad", "control")
    assert final_strength(table) == 6 + 4 - 4 + 5 - 7
    assert table.owner("Mossad") == 1


@covers("Corruption")
def test_corruption_spoils_relief_and_bars_another_try():
    italy = {"name": "Italy", "devastated": True}
    rival = seat("France", plots=["Corruption"])
    table = versus(rival, italy, "Red Cross*", "Center for Disease Control*").play("Red Cross")
    answer(table, 1, "Corruption").settle()
    assert table.state.devastated == ("Italy",)
    assert not table.offered("relief")
    assert not table.offered("play", "Center for Disease Control")


@covers("I Lied")
def test_i_lied_keeps_your_side_of_a_deal():
    table = versus(seat("Italy", waiting=["Japan"]), "Texas", plots=["I Lied"], waiting=["Canada"])
    table.do("deal", option=1).do("toggle", "Canada").do("offer")
    table.do("toggle", "Japan").do("offer").do("accept")
    assert answer(table, 0, "I Lied").settle().hand(0) == ["Canada", "Japan"]


@covers("Unmasked!")
def test_unmasked_swaps_the_illuminati_and_loses_its_agent():
    rival = seat("Italy", illuminati="The Network")
    table = versus(rival, "Texas", plots=["Unmasked!", "The Network"], agents=["The Network"])
    player = table.play("Unmasked!").player
    assert (table.state.card(player.illuminati).name, player.agents) == ("The Network", ())
    assert (table.state.master_of("Texas"), table.state.tokens[player.illuminati]) == (
        player.illuminati,
        1,
    )


@covers("Purge")
def test_purge_destroys_the_agents_of_your_illuminati():
    table = versus(seat("Italy", agents=["Bavarian Illuminati"]), "Texas", plots=["Purge"])
    assert table.play("Purge", way=2).state.players[1].agents == ()


@covers("Nevermore!")
def test_nevermore_bans_a_plot_and_stays_for_anybody_to_use():
    rival = seat("Italy", plots=["Nevermore!"])
    table = versus(rival, "Texas", plots=["Commitment", "Commitment", "Solidarity"])
    answer(table.play("Commitment", "Texas"), 1, "Nevermore!", price=1).settle()
    assert playable(table) == {"Solidarity", "Texas"}
    assert table.play("Solidarity").offered("play", "Nevermore!")


@covers("Sultan of Slack")
def test_sultan_of_slack_bars_the_special_goal_of_an_illuminati_with_fewer_tokens():
    rivals = [seat("Italy", tokens=0), seat("France", illuminati="Shangri-La")]
    table = among("Texas", plots=["Sultan of Slack"], rivals=rivals).play("Sultan of Slack")
    assert [list(table.standing_of(number)) for number in (1, 2)] == [[""], ["", "Shangri-La"]]


@covers("Fratricide")
def test_fratricide_wins_by_the_last_puppets_of_two_rivals():
    rivals = [seat("Hawaii", tokens=0), seat("Las Vegas", tokens=0), seat("Italy")]
    keys = {"plots": ["Volcano", "The Oregon Crud"], "goals": ["Fratricide"], "dice": [1, 1, 1, 1]}
    table = among("Texas", rivals=rivals, turn=4, **keys).play("Volcano", "Hawaii").settle()
    assert table.standing["Fratricide"] == {"rivals": (1, 2)}
    assert goals.has_won(table.play("The Oregon Crud", "Las Vegas").settle().state, 0)


def reforming(*media):
    rivals = [seat(media[1]), seat(media[2])]
    table = among(media[0], plots=["Sweeping Reforms"], orders=["Solidarity"], rivals=rivals)
    return table.play("Sweeping Reforms", way=2)


@covers("Sweeping Reforms")
def test_sweeping_reforms_may_be_paid_for_by_several_players():
    table = reforming("Pollsters*", "Tabloids*", "Big Media*").do("pay", "Pollsters").do("done")
    assert (table.floor, table.tokens("Pollsters")) == (2, 1)
    table.do("pay", "Big Media")
    assert [table.tokens(card) for card in ("Pollsters", "Tabloids", "Big Media")] == [0, 1, 0]
    assert table.zone("Solidarity") == "discards"


def test_sweeping_reforms_that_nobody_helps_with_cost_nothing_and_wait_a_turn():
    table = reforming("Pollsters*", "Tabloids*", "Big Media*").do("pay", "Pollsters").settle()
    assert (table.hand(0), table.tokens("Pollsters")) == (["Sweeping Reforms"], 1)
    assert "Solidarity" in table.state.table
    assert not table.offered("play", "Sweeping Reforms")


@covers()
@pytest.mark.parametrize(
    ("card", "group", "power"),
    [
        ("Gun Control", "Mossad", 2 + 3),
        ("Bigger Business", "Hawaii", 1 + 2),
        ("Energy Crisis", "Wall Street", 4 - 2),
    ],
)
def test_n18_1_a_new_world_order_is_the_same_for_a_rival(card, group, power):
    assert Rivals(seat("Italy", plots=[card]), seat(group)).play(card).power(group) == power
