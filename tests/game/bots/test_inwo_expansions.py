"""How the bots play and answer the cards of Assassins and SubGenius, among rivals."""

from functools import partial

import pytest

from game.bots.inwo.rivals import contest, housekeeping
from game.bots.inwo.rivals.appraisal import Appraiser
from game.bots.inwo.rivals.goal_distance import GoalDistance
from game.bots.roster import seated_bot
from game.rules.core.decisions import Choice
from game.rules.inwo import zaps
from game.rules.inwo.state_parts import Attack
from tests.support.cards_among_rivals import versus
from tests.support.inwo import BLANK_PLOT
from tests.support.inwo_bot_turns import play_out_turn
from tests.support.inwo_rivals import Rivals, among, seat

CHURCH, SOCIETY = "Church of the SubGenius", "Society of Assassins"
NO_GOVERNMENT = "Anarchists Unite!"
WORLD_ENDS = "The World Ends Tomorrow and You May Die!"
LOW_ROLLS = [1, 2] * 4


@pytest.fixture(params=["greedy", "schemer", pytest.param("search", marks=pytest.mark.slow)])
def play_turn(request):
    return partial(play_out_turn, request.param)


@pytest.fixture(params=["greedy", "schemer"])
def spend_turn(request):
    """For a small gain, against which `search` may rightly keep its token."""
    return partial(play_out_turn, request.param)


def played(table):
    return [table.state.card(event["card"]).name for event in table.named("played")]


def zapped(*groups, **keys):
    """The second seat has been barred from Government Groups, and its turn begins."""
    table = among("Dentists", plots=[NO_GOVERNMENT], rivals=[seat(*groups, **keys)], dice=LOW_ROLLS)
    return table.play(NO_GOVERNMENT, rival=1).settle().reach("takeover", 1)


def test_a_zap_is_laid_on_the_rival_whose_groups_it_bars(spend_turn):
    rivals = [seat("Texas", "Japan"), seat("Hackers", "Druids", "Joggers")]
    table = Rivals(
        seat("Dentists", plots=[NO_GOVERNMENT], group_deck=[]), *rivals, options={"basic_goal": 6}
    )
    assert zaps.zapped_seats(spend_turn(table).state) == [1]


def test_a3_a_zap_cancels_the_attack_that_would_win(play_turn):
    others = seat("Dentists", plots=[NO_GOVERNMENT]), seat("Joggers")
    own = seat("Texas*", waiting=["Russia"])
    table = Rivals(own, *others, dice=LOW_ROLLS, options={"basic_goal": 3})
    play_turn(table.attack("Texas", "Russia", aid=["Bavarian Illuminati"]), 1)
    assert (played(table), len(table.named("attack_cancelled"))) == ([NO_GOVERNMENT], 1)


def test_a_zap_that_would_bar_nothing_is_kept(play_turn):
    assert played(play_turn(among("Dentists", plots=[NO_GOVERNMENT]))) == []


@pytest.mark.parametrize("old_tokens", [0, 1])
def test_a_zap_that_bars_its_hand_is_cleared(play_turn, old_tokens):
    table = zapped("Texas", waiting=["Russia", "Italy", "Joggers"], tokens=old_tokens)
    assert zaps.on(play_turn(table, 1).state, 1) == []
    assert 1 in (table.owner("Russia"), table.owner("Italy"))


def test_a_harmless_zap_is_not_worth_a_token(play_turn):
    table = zapped("Hackers", waiting=["Druids", "Joggers"], tokens=0)
    assert zaps.zapped_seats(play_turn(table, 1).state) == [1]


def test_a_plot_that_clears_zaps_is_aimed_at_its_own(play_turn):
    table = play_turn(
        zapped("Texas", waiting=["Russia", "Joggers"], tokens=0, plots=["Exorcism"]), 1
    )
    assert "Exorcism" in played(table)
    assert zaps.on(table.state, 1) == []


def test_a_freeze_stops_the_attack_that_would_win(play_turn):
    own = seat("Wall Street*", waiting=["Las Vegas"])
    table = Rivals(
        own,
        seat("Dentists", plots=["Junk Bonds"]),
        seat("Joggers"),
        dice=LOW_ROLLS,
        options={"basic_goal": 3},
    )
    play_turn(table.attack("Wall Street", "Las Vegas", aid=["Bavarian Illuminati"]), 1)
    assert (played(table), table.owner("Las Vegas") == 0) == (["Junk Bonds"], False)


def test_a_freeze_is_laid_on_a_rival_with_tokens_to_spend(play_turn):
    own = seat("Wall Street*", "Federal Reserve*", "I.R.S.*", waiting=["Las Vegas"])
    others = seat("Dentists", plots=["Junk Bonds"]), seat("Joggers")
    table = Rivals(own, *others, options={"basic_goal": 6}, dice=LOW_ROLLS)
    table.attack("Wall Street", "Las Vegas", aid=["Bavarian Illuminati"]).do("done").to(1)
    play_turn(table, 1)
    assert played(table) == ["Junk Bonds"]


def test_it_does_not_freeze_itself(play_turn):
    assert played(play_turn(among("Wall Street*", "I.R.S.*", plots=["Junk Bonds"]))) == []


def test_a4_the_church_keeps_the_slack_that_wins_and_attacks_with_a_group(play_turn):
    keys = {"illuminati": CHURCH, "tokens": 3, "waiting": ["Joggers"], "dice": LOW_ROLLS}
    table = play_turn(among("Texas*", options={"basic_goal": 6}, **keys))
    assert table.state.outcome == ((0,), "goal")


@pytest.mark.parametrize(("held", "left"), [(3, 3), (4, 3)])
def test_a4_near_its_goal_the_church_spends_only_slack_that_does_not_count(play_turn, held, left):
    keys = {"illuminati": CHURCH, "tokens": held, "waiting": ["Joggers"], "dice": LOW_ROLLS}
    table = play_turn(among("Texas", options={"basic_goal": 6}, **keys))
    assert (table.tokens(CHURCH), table.owner("Joggers") == 0) == (left, held == 4)


def test_a4_the_church_plays_for_its_last_slack_and_claims(play_turn):
    keys = {"illuminati": CHURCH, "tokens": 2, "plots": ["More Slack!"]}
    assert play_turn(among("Texas", options={"basic_goal": 5}, **keys)).state.outcome.winners == (
        0,
    )


def test_a4_a_claim_by_slack_is_spoiled_by_taking_one(play_turn):
    church = seat("Texas", illuminati=CHURCH, tokens=3)
    table = Rivals(
        church, seat("Dentists", plots=["AntiSlack"]), seat("Joggers"), options={"basic_goal": 5}
    )
    play_turn(table.do("end_turn").reach("claim").do("claim"), 1)
    assert (table.tokens(CHURCH), table.state.outcome) == (2, None)


def test_a_free_attack_saves_the_churchs_slack(play_turn):
    keys = {"illuminati": CHURCH, "tokens": 3, "waiting": ["Joggers"], "dice": LOW_ROLLS}
    table = play_turn(among("Texas", plots=["Time Control"], options={"basic_goal": 6}, **keys))
    assert table.state.outcome == ((0,), "goal")


def test_the_society_counts_a_secret_group_double_before_it_takes_it():
    table = among("Texas", illuminati=SOCIETY, waiting=["Templars", "Italy"])
    race = GoalDistance(table.state.view(0), 0)
    after = [race.short_after([Attack("control", 0, card)]) for card in ("Templars", "Italy")]
    assert after == [race.short - 2, race.short - 1]


def test_it_does_not_end_a_turn_that_it_could_use_for_one_token(play_turn):
    table = among(
        "Texas", plots=["Repent!"], waiting=["Italy", "Russia"], start="turn", dice=LOW_ROLLS * 3
    )
    assert "Repent!" not in played(play_turn(table))


def test_a_sure_capture_that_ends_the_turn_comes_last(play_turn):
    keys = {"plots": [WORLD_ENDS], "waiting": ["Japan", "Lawyers"], "dice": LOW_ROLLS}
    table = play_turn(among("Gordo Remora*", **keys))
    assert (table.owner("Japan"), table.owner("Lawyers")) == (0, 0)


def test_n4_11_it_does_not_give_up_its_claim_for_a_sure_capture(play_turn):
    keys = {"plots": [WORLD_ENDS], "waiting": ["Italy"], "tokens": 0, "dice": LOW_ROLLS}
    table = play_turn(among("Texas*", "Joggers", options={"basic_goal": 3}, **keys))
    assert (played(table), table.state.outcome) == ([], ((0,), "goal"))


def test_a_target_is_softened_before_the_attack(play_turn):
    keys = {"plots": ["Fake Healing"], "waiting": ["Federal Reserve"], "tokens": 0, "dice": [2, 3]}
    assert play_turn(among("Republicans*", **keys)).owner("Federal Reserve") == 0


def test_a_resource_is_fetched_from_the_deck(spend_turn):
    own = seat(
        "Stonehenge*",
        "W.I.T.C.H.*",
        illuminati="Adepts of Hermes",
        plots=["Grave Robbers"],
        group_deck=["Crystal Skull", "Joggers"],
    )
    assert spend_turn(Rivals(own, seat("Dentists"), seat("Italy"))).owner("Crystal Skull") == 0


@pytest.mark.parametrize(("other", "redraws"), [("Slackfusion", True), ("Hoax", False)])
def test_a_hand_is_redrawn_only_if_it_is_poor(play_turn, other, redraws):
    table = play_turn(among("Texas", plots=["X-Day", other, other], tokens=0))
    assert ("X-Day" in played(table)) == redraws


def test_an_attack_that_cannot_take_its_target_is_not_taken_for_a_capture(play_turn):
    table = among("Drug Companies*", tokens=0, rivals=[seat("Hackers", "Joggers > Hackers")])
    assert played(play_turn(table)) == []


def test_a_bot_fishes_for_a_plot_that_it_knows_to_be_in_the_game():
    table = versus(seat(plots=["Martyrs"]), plots=["Go Fish", "Stock Split"]).play("Go Fish")
    view = table.until("name_plot").state.view(0)
    (choice,) = housekeeping.likely_plot(view, table.decision)
    assert choice.option in ("Go Fish", "Stock Split")


def leader_who_moves_last(*groups, **keys):
    """The third seat is a Group short, and all its Groups are Government."""
    own = seat(*groups, plots=[NO_GOVERNMENT], group_deck=[], **keys)
    leader = seat("Texas", "Japan", "Russia", tokens=0)
    return Rivals(own, seat("Hackers"), leader, options={"basic_goal": 5}, dice=LOW_ROLLS)


@pytest.mark.parametrize("name", ["schemer", pytest.param("search", marks=pytest.mark.slow)])
def test_the_token_is_kept_for_a_zap_just_before_the_leaders_turn(name):
    table = play_out_turn(name, leader_who_moves_last("Dentists", waiting=["Joggers"]))
    assert (played(table), table.tokens("Bavarian Illuminati")) == ([], 1)
    play_out_turn(name, table)
    assert (zaps.on(table.state, 2) != [], table.state.turn.seat) == (True, 2)


def test_the_token_goes_to_an_attack_if_the_zap_would_not_bite(play_turn):
    table = among("Dentists", plots=[NO_GOVERNMENT], waiting=["Lawyers"], dice=LOW_ROLLS)
    assert play_turn(table).owner("Lawyers") == 0


def test_a_bank_is_kept_back_to_freeze_the_leaders_banks():
    own = seat("Savings and Loans*", plots=["Junk Bonds"], waiting=["Joggers"], tokens=0)
    banks = ("Wall Street", "Federal Reserve", "Switzerland")
    leader = seat(*banks, tokens=0, waiting=["Texas", "Dentists"])
    table = Rivals(own, leader, seat("Hackers"), options={"basic_goal": 5}, dice=LOW_ROLLS)
    assert play_out_turn("schemer", table).tokens("Savings and Loans") == 1

    names = ("schemer", "greedy", "greedy")
    bots = [seated_bot("inwo", name, 1, number) for number, name in enumerate(names)]
    while table.decision and table.state.turn.seat == 1:
        view, decision = table.state.view(table.floor), table.decision.for_seat(table.floor)
        table.events += table.game.apply(bots[table.floor].choose(view, decision))
    assert played(table) == ["Junk Bonds"]


def test_a_bank_pays_for_the_freeze_that_saves_a_group(play_turn):
    victim = seat("Wall Street*", "Hackers", "Joggers > Hackers", plots=["Junk Bonds"], tokens=0)
    table = Rivals(seat("Federal Reserve*"), victim, seat("Dentists"), dice=LOW_ROLLS)
    play_turn(table.attack("Federal Reserve", "Joggers", aid=["Bavarian Illuminati"]), 1)
    assert (played(table), table.owner("Joggers")) == (["Junk Bonds"], 1)
    assert table.tokens("Wall Street") == 0


def test_a_branch_loses_its_tokens_in_its_own_turn(play_turn):
    own = seat("Texas*", "Japan* > Texas", "Russia* > Texas", waiting=["Joggers"])
    others = seat("Dentists", plots=["False Slack"]), seat("Hackers")
    table = Rivals(own, *others, options={"basic_goal": 7}, dice=LOW_ROLLS)
    play_turn(table.attack("Bavarian Illuminati", "Joggers"), 1)
    assert [table.tokens(card) for card in ("Texas", "Japan", "Russia")] == [0, 0, 0]


def test_a_turn_with_nothing_left_in_it_pays_to_take_the_churchs_slack(play_turn):
    idle = ("Dentists*", "Joggers*", "Druids*", "Hackers*")
    own = seat(*idle, plots=["Stark Fist of Removal"], group_deck=[])
    table = Rivals(own, seat(illuminati=CHURCH, tokens=3), seat(), options={"basic_goal": 6})
    assert play_turn(table).tokens(CHURCH) == 0


def test_a_spare_token_fills_the_hand_as_a_rival_knocks(play_turn):
    plot = "Eternal Salvation or Triple Your Money Back"
    table = Rivals(seat("Dentists"), seat("Saint Motormouth*", plots=[plot]), seat("Joggers"))
    assert len(play_turn(table, 1).state.players[1].plots) == 5


def test_a_spare_token_halves_a_full_hand_as_a_rival_knocks(spend_turn):
    own = seat("Texas", "Japan", plots=["Hoax"] * 4)
    table = Rivals(
        own,
        seat("Dentists", plots=["The Space Overlord"]),
        seat("Joggers"),
        options={"basic_goal": 4},
    )
    assert len(spend_turn(table, 1).state.players[0].plots) == 2


@pytest.mark.parametrize("raids", [True, False])
def test_a_bounty_on_raids_is_laid_only_before_its_own(spend_turn, raids):
    rival = seat("Hackers", "Joggers > Hackers", tokens=0) if raids else seat()
    own = seat("Texas*", "Japan*", plots=["Australian Rules"], group_deck=[])
    table = spend_turn(Rivals(own, rival, seat(), dice=LOW_ROLLS * 2))
    assert played(table) == ["Australian Rules"] * raids


@pytest.mark.parametrize("plot", ["Luck Plane", "Shordurpersav"])
def test_a_dice_plot_saves_the_attack_that_wins(play_turn, plot):
    keys = {"plots": [plot, *[BLANK_PLOT] * 3], "waiting": ["Joggers"], "dice": [6, 6, 1, 2]}
    table = among("Texas*", options={"basic_goal": 3}, **keys).attack("Texas", "Joggers")
    play_turn(table.reach("rolled"))
    assert (played(table), table.state.outcome) == ([plot], ((0,), "goal"))


@pytest.mark.parametrize("plot", ["Bulldada", "S.C.A.M."])
def test_a_dice_plot_spoils_the_attack_that_would_win(play_turn, plot):
    others = seat("Gordo Remora*", plots=[plot, *[BLANK_PLOT] * 3]), seat("Dentists")
    own = seat("Texas*", waiting=["Joggers"])
    table = Rivals(own, *others, dice=[1, 2, 6, 6], options={"basic_goal": 3})
    play_turn(table.attack("Texas", "Joggers").reach("rolled", 1), 1)
    assert (played(table), table.owner("Joggers") == 0) == ([plot], False)


def test_it_takes_the_group_that_a_goal_card_counts_twice_and_claims(play_turn):
    keys = {"plots": ["Brag of the SubGenius"], "waiting": ["Joggers", "Dobbstown"]}
    table = play_turn(among("Dentists", options={"basic_goal": 4}, dice=[1, 2], **keys))
    assert (table.owner("Dobbstown"), table.state.outcome) == (0, ((0,), "goal"))


def test_a_steady_attack_at_ten_is_still_worth_aiding():
    """2 + 10 - 2 is the most that a plain attack can use, but here an 11 can succeed."""
    table = among("Saint Motormouth*", "Japan*", waiting=["Joggers"], options={"basic_goal": 4})
    table.attack("Saint Motormouth", "Joggers", aid=["Bavarian Illuminati"])
    judge = Appraiser(table.state.view(0), 0)
    plan = contest.in_attack(judge, table.decision)
    assert plan == (Choice("aid", table.key("Japan")),)
