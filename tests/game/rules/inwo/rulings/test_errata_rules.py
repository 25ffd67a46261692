"""The errata to the rulebook and to the INWO Book. Each test is named after its entry."""

import pytest

from game.rules.inwo import goals
from tests.support.cards_among_rivals import answer, final_strength, joiners, versus
from tests.support.inwo import PLAIN
from tests.support.inwo_rivals import Rivals, among, seat

OVERLORDS = "Criminal Overlords"
# With the Illuminati, they make the 50 Power that Bavaria needs: 10 + 7 + 6 * 5 + 3.
MIGHTY = (
    *("New York", "Texas", "Japan", "Pentagon"),
    *("C.I.A. > Texas", "Democrats > Japan", "Brazil > Pentagon"),
)


def test_an_attack_to_control_is_power_less_resistance():
    assert among("Dentists", waiting=["Mossad"]).strength(PLAIN, "Mossad") == 10 - 7


def test_automatic_takeover_may_be_declined():
    table = among("Dentists", waiting=["Mossad"], start="turn").reach("takeover")
    assert table.offered("take_over", "Mossad")
    assert "Mossad" in table.do("done").reach("turn").hand(0)


def test_automatic_takeover_of_a_resource_can_be_had_for_an_illuminati_action():
    table = among("Dentists", waiting=["Xanadu"]).do("bring_out", "Xanadu").settle()
    assert (table.owner("Xanadu"), table.tokens(PLAIN)) == (0, 0)


@pytest.mark.parametrize(("round_", "can"), [(1, False), (2, True)])
def test_beginning_the_game_nobody_attacks_a_seat_before_its_first_turn(round_, can):
    assert versus(seat("Japan"), "Texas", turn=round_).can_attack(PLAIN, "Japan") == can


def test_cancellation_of_the_leader_gives_the_helpers_their_tokens_back():
    table = versus(seat("Supreme Court*"), "Texas*", "Russia*", waiting=["Mossad"])
    answer(table.attack("Texas", "Mossad", aid=["Russia"]), 1, "Supreme Court", "Texas").settle()
    assert (table.tokens("Texas"), table.tokens("Russia"), table.named("attack_rolled")) == (
        0,
        1,
        [],
    )


def test_dead_pile_only_the_assassinated_are_dead():
    table = among("Bjorne", "Elvis", plots=["Sniper"], dice=[1, 1, 1, 1])
    table.play("Sniper", "Bjorne").settle().attack(PLAIN, "Elvis", "destroy").settle()
    assert [each.killed for each in table.state.fallen] == [True, False]


@pytest.mark.parametrize(("dice", "shift", "roll"), [([1, 2], "-2", 2), ([5, 6], "+2", 12)])
def test_die_rolls_are_changed_only_to_what_dice_can_show(dice, shift, roll):
    table = among("EFF*", waiting=["Mossad"], plots=["Computer Virus"], dice=dice)
    table.attack(PLAIN, "Mossad").until("rolled").play("Computer Virus", option=shift).settle()
    assert table.last("roll_changed")["roll"] == roll


def test_discards_from_a_hand_are_face_up():
    table = among("Texas", plots=["Hoax"]).do("handle", "Hoax").do("discard", "Hoax").settle()
    assert table.state.view(1).discards == ("Hoax",)


@pytest.mark.parametrize(
    ("plot", "seen"),
    [("Hoax", True), ("18 1/2-Minute Gap", True), ("Secrets Man Was Not Meant To Know", False)],
)
def test_discards_from_a_deck_are_face_up_unless_the_card_says_otherwise(plot, seen):
    rival = seat("Japan*", plots=[plot], plot_deck=["Sniper", "Sniper"])
    table = versus(rival, "Texas", plots=["Solidarity"])
    answer(table.play("Solidarity"), 1, plot, price=2).settle()
    assert ("Sniper" in table.state.view(0).discards) == seen
    assert len(table.state.deck("plots", 1)) < 2


def test_discards_that_a_rival_forces_are_face_up():
    society = "Society for Creative Anarchism"
    table = versus(seat("Japan", group_deck=["Mossad"]), f"{society}*").play(society, rival=1)
    assert table.settle().state.view(2).discards == ("Mossad",)


def test_dropping_groups_is_not_allowed():
    table = among("Texas*").do("handle", "Texas")
    assert {choice.verb for choice in table.decision.choices} == {"cancel", "drop_token"}


@pytest.mark.parametrize(("turns_done", "out"), [(2, False), (3, True)])
def test_elimination_waits_for_the_end_of_a_third_turn(turns_done, out):
    table = versus(seat("Boy Sprouts"), "Texas*", turn=turns_done + 1, dice=[1, 1])
    table.attack("Texas", "Boy Sprouts", "destroy", aid=[PLAIN]).settle()
    assert (table.zone("Boy Sprouts"), table.state.players[1].out) == ("kills", out)


def test_goals_double_three_groups_at_most_whatever_doubles_them():
    groups = ("Japan", "Hackers", "The Mafia", "Loan Sharks")  # two fit each goal
    table = among(*groups, illuminati="The Network", plots=[OVERLORDS])
    assert table.standing[OVERLORDS]["groups"] == (1 + 4 + 3, 12)


def test_goal_cards_are_out_of_reach_once_they_back_a_claim():
    goal = "Power for its Own Sake"
    rival = seat("Templars*", "Big Media*", plots=["Foiled!", "Hoax"])
    table = versus(rival, *MIGHTY, "Germany > New York", illuminati="UFOs", plots=[goal])
    table.reach("claim").do("claim")
    while table.decision:
        assert not table.offered("play")
        table.first()
    assert table.state.outcome == ((0,), "goal")


def test_goal_cards_beyond_one_must_go_at_once():
    """Nobody can be caught with two, so nobody loses by it."""
    table = Rivals(seat("Texas", plots=[OVERLORDS], plot_deck=["Hail Eris!"]), seat("Japan"))
    table.do("buy", PLAIN).until("goal_limit", "turn")
    assert {each.card for each in table.decision.offers("discard")} == {OVERLORDS, "Hail Eris!"}


def test_immunity_bars_attacks_aid_and_abilities():
    rival = seat("Hackers", illuminati="Discordian Society")
    table = versus(rival, "I.R.S.*", "Post Office*", "Cattle Mutilators")
    assert not table.can_attack("I.R.S.", "Hackers")
    assert not table.offered("play", "Post Office")
    assert not joiners(table.attack(PLAIN, "Hackers"), "aid")


def test_links_move_once_a_turn():
    soldiers = "Cyborg Soldiers"
    table = among("Texas", "Mossad", resources=[soldiers]).do("link", soldiers, "Texas")
    assert not table.offered("link", soldiers)
    assert table.do("end_turn").reach("turn").offered("link", soldiers, "Mossad")


def test_links_tie_a_personality_to_a_place_that_says_so():
    table = among("Moonbase", "Bjorne", plots=["Sniper"]).play("Moonbase", "Bjorne").settle()
    assert final_strength(table.play("Sniper")) == 10 - 1 - 6


def test_memory_of_cards_lasts_through_a_stay_in_hand():
    puppet = {"name": "NASA", "master": "EFF", "plots": ["Commitment"]}
    table = among("EFF", puppet, tokens=2, dice=[1, 1, 1, 1])
    assert table.attack(PLAIN, "EFF", "destroy").settle().hand(0) == ["NASA"]
    assert table.attack(PLAIN, "NASA").settle().resistance("NASA") == 8


def test_memory_of_cards_ends_with_their_destruction():
    table = among(
        {"name": "Bjorne", "plots": ["Commitment"]},
        "Clone Arrangers*",
        plots=["Sniper"],
        dice=[1, 1],
    )
    answer(table.play("Sniper"), 0, "Clone Arrangers").settle()
    assert (table.owner("Bjorne"), table.resistance("Bjorne")) == (0, 4)


def test_nwo_cards_take_effect_in_the_order_played():
    table = among("Gun Lobby", plots=["Political Correctness", "Law and Order", "Solidarity"])
    assert "Criminal" in table.play("Political Correctness").settle().alignments("Gun Lobby")
    assert "Criminal" not in table.play("Law and Order").settle().alignments("Gun Lobby")
    assert table.play("Solidarity").settle().zone("Political Correctness") == "discards"


def test_permanent_changes_of_power_count_for_goals_and_temporary_ones_do_not():
    table = among("Texas*", plots=["Terrorist Nuke"], orders=["Law and Order"], waiting=["Mossad"])
    table.attack("Texas", "Mossad").play("Terrorist Nuke").until("attack", "rolled")
    assert table.standing[PLAIN]["power"] == (10 + 6 + 2, 50)


@pytest.mark.parametrize(("helper", "can"), [("Hackers*", False), ("Big Media*", True)])
def test_relief_takes_three_times_printed_power(helper, can):
    france = {"name": "France", "devastated": True, "plots": ["Emergency Powers"]}
    table = among(france, helper, "Republicans*", tokens=0)  # 3 or 4, and 5, against 3 x 3
    assert table.offered("relief", "France") == can


@pytest.mark.parametrize(("kin", "can"), [("Russia", True), ("Nancy Reagan", False)])
def test_secret_groups_are_aided_by_kin_that_otherwise_qualify(kin, can):
    groups = (f"{kin}*", f"N.S.A.* > {kin}", "Texas*")
    table = among(*groups, waiting=["Mossad"], tokens=0).attack("N.S.A.", "Mossad")
    assert joiners(table, "aid") == ({kin} if can else set())


def test_timing_lets_a_later_card_undo_an_earlier_one():
    secrets = "Secrets Man Was Not Meant To Know"
    table = versus(seat("Japan*", plots=["Hoax"]), "Dentists", plots=["Solidarity", secrets])
    answer(answer(table.play("Solidarity"), 1, "Hoax"), 0, secrets, price=1).settle()
    assert table.resistance("Dentists") == 2 * 2


@pytest.mark.parametrize(("takes_over", "tokens"), [(True, 0), (False, 1)])
def test_two_player_rules_charge_the_illuminatis_token_for_a_takeover(takes_over, tokens):
    table = Rivals(seat("Texas", waiting=["Mossad"], tokens=0), seat("Japan"), start="turn")
    if takes_over:
        table.reach("takeover").do("take_over", "Mossad")
    assert table.reach("turn").tokens(PLAIN) == tokens


def test_two_player_rules_keep_the_second_seat_off_the_first_for_a_turn():
    table = Rivals(seat("Texas"), seat("Japan*"), turn=1, active=2)
    assert not table.can_attack("Japan", "Texas", "destroy")


@pytest.mark.parametrize(("round_", "asked"), [(1, "allowance"), (2, "claim")])
def test_winning_is_impossible_in_the_first_round(round_, asked):
    assert among(*MIGHTY, turn=round_).do("end_turn").settle().asked == asked


def test_inwo_book_averages_the_parts_of_a_goal():
    groups = ("Pentagon", "CFL-AIO", "Vatican City", "Hackers", "The Mafia > Pentagon")
    progress = goals.standing(among(*groups, illuminati="Bermuda Triangle").state, 0)[-1]
    assert progress.counts == (("power", 33, 35), ("alignments", 10, 10))
    assert progress.share == pytest.approx((1 + 33 / 35) / 2)
