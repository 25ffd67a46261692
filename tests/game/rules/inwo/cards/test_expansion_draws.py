"""The expansions' cards that draw, discard and win back a player's own cards."""

import pytest

from tests.support.cards_among_rivals import (
    answer,
    chance_to_play,
    final_strength,
    playable,
    versus,
)
from tests.support.inwo import Table, covers
from tests.support.inwo_rivals import Rivals, among, seat

PLOTS = ["Infobahn", "Martyrs", "Slush Fund"]
GROUPS = ["Canada", "Democrats", "France"]
ROOT, FAITHFUL = "Bavarian Illuminati", "Divine Mail Order"
SHARED = {"decks": "shared"}
UNIVERSITY, TRADEMARK = "Illuminati University", "Regi$tered Trademark"


def draws(table):
    """Takes every draw up to the next move, and lists who drew from which deck."""
    found = []
    while table.asked != "turn":
        if table.asked == "draw":
            found.append((table.floor, table.decision.choices[0].option))
        table.first()
    return found


def deck_size(table, number, deck="plots"):
    return len(table.state.deck(deck, number))


@covers(FAITHFUL, "Saucer Landing Strip", "The Sacred Home Page")
@pytest.mark.parametrize(
    ("card", "way", "deck", "count", "tokens"),
    [
        (FAITHFUL, 1, "plots", 1, 1),
        (FAITHFUL, 2, "plots", 3, 0),
        ("Saucer Landing Strip", 1, "plots", 2, 1),
        ("The Sacred Home Page", 1, "groups", 1, 1),
    ],
)
def test_an_action_draws(card, way, deck, count, tokens):
    table = among(f"{card}*", "Texas*").play(card, way=way)
    assert draws(table) == [(0, deck)] * count
    assert [table.tokens(each) for each in (card, "Texas", ROOT)] == [0, 1, tokens]
    assert card not in playable(among(card, "Texas*"))
    assert (card in playable(among(f"{card}*", "Texas*", tokens=0), way)) is bool(tokens)


@covers("Saucer Landing Strip")
def test_the_landing_strip_needs_an_empty_hand():
    assert "Saucer Landing Strip" not in playable(among("Saucer Landing Strip*", plots=PLOTS[:1]))


@covers("The Sacred Home Page")
def test_a7_the_home_page_turns_up_a_card_as_the_turn_starts():
    card = "The Sacred Home Page"
    table = among(card, options=SHARED, start="turn", group_deck=GROUPS).play(card)
    assert table.state.uncontrolled == ("Canada",)
    assert card not in playable(table)


@covers("Eternal Salvation or Triple Your Money Back")
def test_salvation_fills_the_hand_to_five_once_a_game():
    card = "Eternal Salvation or Triple Your Money Back"
    table = among(f"{FAITHFUL}*", "The Hour of Slack*", plots=[card, card, "Martyrs"])
    assert len(draws(table.play(card, pay=FAITHFUL))) == 3
    assert table.tokens(FAITHFUL) == 0
    assert card not in playable(table.do("handle", "Martyrs").do("discard", "Martyrs"))
    assert card not in playable(among("Texas*", plots=[card]))


@covers("X-Day")
@pytest.mark.parametrize(("held", "drawn"), [(2, 2), (5, 4)])
def test_x_day_trades_all_plots_for_up_to_four_once_a_turn(held, drawn):
    table = Rivals(seat(plots=["X-Day", *["Martyrs"] * held], plot_deck=["X-Day"] * 6), seat())
    assert len(draws(table.play("X-Day"))) == drawn
    assert (table.hand(0), "X-Day" in playable(table)) == (["X-Day"] * drawn, False)


@covers("State Lotteries")
@pytest.mark.parametrize(("way", "deck"), [(1, "plots"), (2, "groups")])
def test_the_lotteries_shuffle_a_hand_in_and_draw_one_fewer(way, deck):
    table = among("State Lotteries*", plots=PLOTS, exposed=["Hoax"], waiting=[*GROUPS, "Japan"])
    assert draws(table.play("State Lotteries", way=way)) == [(0, deck)] * 3
    assert (len(table.hand(0)), deck_size(table, 0, deck)) == (7, 6)
    assert "State Lotteries" not in playable(table)


@covers("Rain of Prairie Squid")
def test_the_squid_trade_any_group_cards_for_as_many():
    table = among(plots=["Rain of Prairie Squid"], waiting=GROUPS).play("Rain of Prairie Squid")
    assert draws(table.do("pick", "Canada").do("pick", "France").do("done")) == [(0, "groups")] * 2
    assert (table.zone("Canada"), "Democrats" in table.hand(0)) == ("discards", True)


@covers("Rain of Prairie Squid")
def test_a7_the_squid_deal_the_uncontrolled_area_anew():
    table = among(plots=["Rain of Prairie Squid"], uncontrolled=GROUPS, options=SHARED)
    moves = [e["to"] for e in table.play("Rain of Prairie Squid").named("card_moved")]
    assert (moves.count("deck"), len(table.state.uncontrolled), deck_size(table, 0, "groups")) == (
        3,
        3,
        5,
    )


@covers("Miraculous Manifestation")
def test_a_manifestation_has_everyone_draw_a_group_card_that_you_see():
    table = versus(seat(group_deck=GROUPS), plots=["Miraculous Manifestation"])
    assert draws(table.play("Miraculous Manifestation")) == [(0, "groups")]
    assert (table.hand(1), len(table.hand(2))) == (["Canada"], 1)
    assert [each.whose for each in table.state.players[0].intel] == [1, 2]


@covers("Miraculous Manifestation")
def test_a7_a_manifestation_fills_the_uncontrolled_area():
    table = among(plots=["Miraculous Manifestation"], options=SHARED)
    assert len(table.play("Miraculous Manifestation").state.uncontrolled) == 3


@covers("Give Me Slack, or Give Me Food")
def test_a_used_plot_comes_back_for_another():
    card, scam = "Give Me Slack, or Give Me Food", "Savings & Loan Scam"
    table = among(plots=[card, scam, "Martyrs"]).play(scam).do("done")
    assert table.play(card).hand(0) == [scam]


@covers("MWOWM")
@pytest.mark.parametrize(("die", "hand"), [(3, ["Martyrs"]), (4, [])])
def test_mwowm_takes_a_discarded_plot_on_three_or_less(die, hand):
    table = versus(seat("MWOWM*"), plots=["Martyrs"], dice=[die, 6])
    answer(table.do("handle", "Martyrs").do("discard", "Martyrs"), 1, "MWOWM").settle()
    assert (table.hand(1), table.tokens("MWOWM")) == (hand, 0)


@covers("Recycling Centers")
def test_recycling_returns_a_group_card_discarded_this_turn_to_whoever_lost_it():
    card = "Recycling Centers"
    table = versus(seat(f"{card}*"), waiting=["Canada", "Bigfoot"])
    for each in ("Canada", "Bigfoot"):
        table.do("handle", each).do("discard", each)
    answer(table.do("end_turn"), 1, card)
    assert (table.hand(0), table.tokens(card)) == (["Canada"], 0)


@covers("The Hour of Slack")
@pytest.mark.parametrize(("target", "drawn"), [("Italy", [(1, "plots")]), ("Flat Earthers", [])])
def test_n10_2_the_hour_of_slack_draws_as_an_attack_on_you_binds(target, drawn):
    rivals = [seat("The Hour of Slack", "Italy"), seat("Flat Earthers")]
    table = among(rivals=rivals, dice=[6, 6]).attack(ROOT, target, "destroy")
    assert draws(table) == drawn


@covers("Supersonic Cave Horrors")
@pytest.mark.parametrize(
    ("aid", "target", "count"),
    [(True, "Punk Rockers", 1), (False, "Punk Rockers", 0), (True, "Comic Books", 0)],
)
def test_the_horrors_draw_when_they_help_destroy_a_rivals_group(aid, target, count):
    card = "Supersonic Cave Horrors"
    table = versus(seat("Texas", "Punk Rockers > Texas"), f"{card}*", "Comic Books", dice=[1, 1])
    assert draws(table.attack(ROOT, target, "destroy", [card] * aid)) == [(0, "plots")] * count
    assert table.last("attack_resolved")["success"]


@covers("Australian Rules")
@pytest.mark.parametrize("kind", ["control", "destroy"])
@pytest.mark.parametrize(("dice", "decks"), [([1, 1], ["plots", "groups"]), ([6, 6], ["plots"])])
def test_australian_rules_reward_an_attack_on_a_rival_and_its_success(kind, dice, decks):
    rival = seat("Texas", "Italy > Texas", "Punk Rockers > Italy")
    table = versus(rival, plots=["Australian Rules"], dice=dice)
    table.play("Australian Rules").attack(ROOT, "Punk Rockers", kind)
    assert draws(table) == [(0, deck) for deck in decks]


@covers("Australian Rules")
def test_australian_rules_give_nothing_for_your_own_group():
    table = among("Comic Books", orders=["Australian Rules"], dice=[1, 1])
    assert draws(table.attack(ROOT, "Comic Books", "destroy")) == []


@covers(TRADEMARK)
@pytest.mark.parametrize(("die", "left"), [(1, 4), (2, 5)])
def test_a_trademark_costs_a_plot_on_a_one(die, left):
    table = among(f"{FAITHFUL}*", plots=[TRADEMARK], dice=[die, 6]).play(TRADEMARK, FAITHFUL)
    table.play(FAITHFUL, way=1).do("done").settle()
    assert deck_size(table, 0) == left


@covers(TRADEMARK)
def test_a_trademark_catches_whoever_attacks_its_group():
    rival = seat("Texas", "Punk Rockers > Texas")
    table = versus(rival, plots=[TRADEMARK], dice=[6, 6, 1]).play(TRADEMARK, "Punk Rockers")
    table.attack(ROOT, "Punk Rockers", "destroy").until("turn")
    assert (deck_size(table, 0), deck_size(table, 1)) == (4, 5)


@covers(UNIVERSITY)
@pytest.mark.parametrize(
    ("choice", "hand", "deck"),
    [
        (("pick", "Martyrs"), [], 5),
        (("option", "", "", "top_group"), ["Martyrs"], 4),
        (("done",), ["Martyrs", "Texas"], 5),
    ],
)
def test_the_university_costs_a_card_a_turn_or_closes(choice, hand, deck):
    table = among(UNIVERSITY, f"Texas > {UNIVERSITY}", plots=["Martyrs"]).do("end_turn")
    table.until("forfeit", "allowance").do(*choice)
    assert (table.hand(0), deck_size(table, 0, "groups")) == (hand, deck)


@covers(UNIVERSITY)
def test_the_university_shields_its_master_and_puppets():
    rival = seat("Texas", f"{UNIVERSITY} > Texas", f"Hawaii > {UNIVERSITY}", "Italy", "Japan")
    table = versus(rival, "C.I.A.*")
    places = ("Texas", UNIVERSITY, "Hawaii", "Italy")
    assert [table.can_attack("C.I.A.", each, "destroy") for each in places] == [0, 0, 0, 1]
    table = versus(rival, plots=["Earthquake"]).do("play", "Earthquake")
    assert [table.offered("pick", each) for each in places] == [0, 0, 0, 1]


@covers("Intrigue Island")
def test_the_island_buys_four_defence_against_a_disaster_for_each_top_plot():
    def struck(times):
        table = versus(seat("Intrigue Island"), plots=["Tornado"], dice=[6, 6])
        table.play("Tornado", "Intrigue Island")
        for _ in range(times):
            answer(table, 1, "Intrigue Island")
        return final_strength(table), deck_size(table, 1)

    assert struck(2) == (struck(0)[0] - 8, 3)


@covers("Intrigue Island")
@pytest.mark.parametrize(("group", "can_lie"), [("Intrigue Island", False), ("Texas", True)])
def test_the_island_is_immune_to_a_lie(group, can_lie):
    table = versus(seat(group), plots=["I Lied", "Martyrs"])
    table.do("deal", option=1).do("toggle", "Martyrs").do("offer").do("accept")
    assert chance_to_play(table, "I Lied", 0) is can_lie


def test_l2_8d_a_lone_player_sees_and_redraws_targets():
    table = Table(plots=["Rain of Prairie Squid"], targets=["Canada"], target_deck=GROUPS[1:])
    table.play("Rain of Prairie Squid").do("pick", "Canada").do("draw", option="groups")
    assert table.state.targets == ("Democrats",)


@covers(TRADEMARK)
def test_a_trademark_is_a_link_that_outlasts_the_turn():
    table = among("Texas", plots=[TRADEMARK]).play(TRADEMARK, "Texas")
    assert table.last("effect_began")["lasts"] == "linked"
    assert table.do("end_turn").reach("turn", 1).zone(TRADEMARK) == "table"


@covers(TRADEMARK)
def test_a_roll_for_a_trademark_leaves_the_attacks_roll_standing():
    table = among("Comic Books", "Hackers*", plots=[TRADEMARK, "Computer Virus"], dice=[3, 3, 1])
    table.play(TRADEMARK, "Hackers").attack(ROOT, "Comic Books", "destroy").until("rolled")
    table.play("Computer Virus", option="-2").settle()
    assert (table.last("attack_resolved")["success"], deck_size(table, 0)) == (True, 4)
