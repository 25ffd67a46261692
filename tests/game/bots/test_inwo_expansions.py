"""How the bots play and answer the cards of Assassins and SubGenius, among rivals."""

import pytest

from game.bots.inwo.rivals import housekeeping
from game.bots.inwo.rivals.goal_distance import GoalDistance
from game.bots.roster import seated_bot
from game.rules.inwo import zaps
from game.rules.inwo.state_parts import Attack
from tests.support.cards_among_rivals import versus
from tests.support.inwo_rivals import Rivals, among, seat

CHURCH, SOCIETY = "Church of the SubGenius", "Society of Assassins"
NO_GOVERNMENT = "Anarchists Unite!"
WORLD_ENDS = "The World Ends Tomorrow and You May Die!"
LOW_ROLLS = [1, 2] * 4


@pytest.fixture(params=["greedy", "schemer", pytest.param("search", marks=pytest.mark.slow)])
def play_turn(request):
    def play_turn(table, number=0):
        """One seat is the bot's, and the others pass, until the turn is over."""
        bot, turn = seated_bot("inwo", request.param, 1, number), table.state.turn.number
        while table.decision and table.state.turn.number == turn:
            choice = table.decision.choices[0]
            if table.floor == number:
                choice = bot.choose(table.state.view(number), table.decision.for_seat(number))
            table.events += table.game.apply(choice)
        return table

    return play_turn


def played(table):
    return [table.state.card(event["card"]).name for event in table.named("played")]


def zapped(*groups, **keys):
    """The second seat has been barred from Government Groups, and its turn begins."""
    table = among("Dentists", plots=[NO_GOVERNMENT], rivals=[seat(*groups, **keys)], dice=LOW_ROLLS)
    return table.play(NO_GOVERNMENT, rival=1).settle().reach("takeover", 1)


def test_a_zap_is_laid_on_the_rival_whose_groups_it_bars(play_turn):
    rivals = [seat("Texas", "Japan"), seat("Hackers", "Druids", "Joggers")]
    table = Rivals(
        seat("Dentists", plots=[NO_GOVERNMENT], group_deck=[]), *rivals, options={"basic_goal": 6}
    )
    assert zaps.zapped_seats(play_turn(table).state) == [1]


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
    assert (played(table)[-1], zaps.on(table.state, 1)) == ("Exorcism", [])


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
    keys = {"plots": [WORLD_ENDS], "waiting": ["Japan", "Joggers"], "dice": LOW_ROLLS}
    table = play_turn(among("Gordo Remora*", **keys))
    assert (table.owner("Japan"), table.owner("Joggers")) == (0, 0)


def test_n4_11_it_does_not_give_up_its_claim_for_a_sure_capture(play_turn):
    keys = {"plots": [WORLD_ENDS], "waiting": ["Italy"], "tokens": 0, "dice": LOW_ROLLS}
    table = play_turn(among("Texas*", "Joggers", options={"basic_goal": 3}, **keys))
    assert (played(table), table.state.outcome) == ([], ((0,), "goal"))


def test_a_target_is_softened_before_the_attack(play_turn):
    keys = {"plots": ["Fake Healing"], "waiting": ["Federal Reserve"], "tokens": 0, "dice": [2, 3]}
    assert play_turn(among("Republicans*", **keys)).owner("Federal Reserve") == 0


def test_a_resource_is_fetched_from_the_deck(play_turn):
    own = seat(
        "Stonehenge*",
        "W.I.T.C.H.*",
        illuminati="Adepts of Hermes",
        plots=["Grave Robbers"],
        group_deck=["Crystal Skull", "Joggers"],
    )
    assert play_turn(Rivals(own, seat("Dentists"), seat("Italy"))).owner("Crystal Skull") == 0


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
