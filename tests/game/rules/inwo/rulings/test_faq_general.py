"""The card FAQ's general classifications. Each test starts with the name of its entry."""

import pytest

from game.bots.roster import seated_bot
from tests.support.cards_among_rivals import answer, exposed, final_strength, playable, versus
from tests.support.inwo import PLAIN, Table
from tests.support.inwo_rivals import Rivals, among, seat

CLOSE = 10
NUKE, PRIZE, GOAL = "Terrorist Nuke", "Nobel Peace Prize", "Hail Eris!"


def test_plus_ten_cards_spent_on_defence_add_nothing_to_a_later_attack():
    table = among("Texas*", "Hackers*", plots=[NUKE], waiting=["Joggers"])
    table.attack("Hackers", "Texas", "destroy").play(NUKE, "Texas", way=2)
    assert final_strength(table) == 3 - 6 - 10
    assert table.zone(NUKE) == "table"
    assert table.strength("Texas", "Joggers") == 6 - 2


def test_plus_ten_cards_of_different_names_add_up():
    table = among("Texas*", plots=[NUKE, "Martial Law"], waiting=["Joggers"])
    table.attack("Texas", "Joggers").play(NUKE, "Texas", way=1).play("Martial Law", "Texas", way=1)
    assert final_strength(table) == 6 + 10 + 10 - 2


def test_plus_ten_cards_of_one_name_do_not():
    table = among("Texas*", plots=[NUKE, NUKE, "Martial Law"], waiting=["Joggers"])
    table.attack("Texas", "Joggers").play(NUKE, "Texas", way=1)
    assert playable(table) - {PLAIN} == {"Martial Law"}


def test_agent_cards_get_past_an_immunity_to_their_alignment():
    table = versus(seat("Brazil", illuminati="Discordian Society"), waiting=["Brazil"])
    table.attack(PLAIN, "Brazil").do("agents")
    assert final_strength(table) == 10 + 10 - 3 - CLOSE


def test_alignment_changers_need_no_group_beside_the_illuminati():
    table = among("Democrats*", "Dentists", plots=["Liberal Agenda"])
    table.play("Liberal Agenda", "Dentists", price=1).settle()
    assert "Liberal" in table.alignments("Dentists")
    assert (table.tokens(PLAIN), table.tokens("Democrats")) == (0, 1)


@pytest.mark.parametrize(
    ("payers", "target", "enough"),
    [
        (["Democrats*"], "Brazil", True),  # 6 against 3
        (["Feminists*"], "Brazil", False),  # 2 against 3
        (["Democrats*"], "Republicans", False),  # 6 against 2 x 4
        (["Democrats*", "Feminists*"], "Republicans", True),
        (["Texas*"], "Brazil", False),
    ],
)
def test_alignment_changers_otherwise_take_matching_power_up_to_the_resistance(
    payers, target, enough
):
    table = Table(*payers, target, tokens=0, plots=["Liberal Agenda"])
    if table.offered("play", "Liberal Agenda"):
        table.play("Liberal Agenda", target) if enough else table.do("play", "Liberal Agenda")
    assert ("Liberal" in table.alignments(target)) == enough
    assert not table.offered("pick", target)


@pytest.mark.parametrize("payer", ["Wargamers", "Conspiracy Theorists"])
def test_alignment_changers_take_one_token_of_any_power_when_nothing_resists(payer):
    plot = "Jake Day"
    assert not among(payer, "Hollywood", tokens=0, plots=[plot]).offered("play", plot)
    table = among(f"{payer}*", "Hollywood", tokens=0, plots=[plot]).play(plot, "Hollywood").settle()
    assert ("Weird" in table.alignments("Hollywood"), table.tokens(payer)) == (True, 0)


def test_goals_are_exposed_like_any_plot_and_can_then_be_foiled():
    rival = seat("Hackers", plots=[GOAL])
    table = versus(rival, "Big Media*", "Wall Street*", plots=["The Auditor from Hell", "Foiled!"])
    assert not table.offered("play", "Foiled!")
    table.play("The Auditor from Hell").until("audit").do("expose_all").settle()
    assert exposed(table, 1) == [GOAL]
    assert table.play("Foiled!").settle().zone(GOAL) == "discards"


def claim_by_goal_card(*plots):
    """The Hackers count twice, which makes the five Groups of this game's Basic Goal."""
    rival = seat("Big Media*", plots=list(plots))
    own = ("Hackers", "Dentists", "Joggers")
    table = versus(rival, *own, plots=[GOAL], options={"basic_goal": 5})
    return table.do("end_turn").reach("claim").do("claim").reach("response", 1, "claim")


def test_goals_shown_for_a_win_are_safe_from_cards_for_exposed_plots():
    table = claim_by_goal_card("Foiled!")
    assert not table.offered("play", "Foiled!")
    assert table.settle().won


def test_goals_stay_exposed_after_a_claim_has_failed():
    table = claim_by_goal_card("Foiled!", "Straighten Up")
    table.play("Straighten Up", "Hackers").reach("turn", 1)
    assert (table.won, exposed(table, 0)) == (False, [GOAL])
    assert table.offered("play", "Foiled!")


@pytest.mark.parametrize("second", [GOAL, "Kill for Peace!"])
def test_goals_are_held_one_at_a_time_even_if_they_are_alike(second):
    table = Rivals(seat("Texas", plots=[GOAL], plot_deck=[second]), seat("Italy"), seat("Japan"))
    assert table.do("buy").asked == "goal_limit"


def test_instant_attacks_count_closeness_but_no_bonus_between_factions():
    seats = seat("Dentists", plots=["Volcano"]), seat("Las Vegas"), seat("Joggers")
    table = Rivals(*seats, distinct=False)
    assert table.strength("Bavarian Illuminati", "Las Vegas", "destroy") == 10 + 5 - 2 - CLOSE
    assert final_strength(table.play("Volcano", "Las Vegas")) == 18 - 2 - CLOSE


def test_paralyze_is_lifted_on_another_seats_turn():
    table = versus(seat("Red Cross", plots=["Hoax"]), "Texas*", plots=["Cat Juggling"])
    table.play("Cat Juggling", "Red Cross", price=1).settle().do("end_turn").reach(
        "response", 1, "knock"
    )
    table.do("cure", "Red Cross").until("response", "allowance")
    assert (table.zone("Cat Juggling"), table.state.turn.seat) == ("discards", 0)


def test_paralyze_is_lifted_in_the_middle_of_a_claim():
    rival = seat("Texas", plots=["Cat Juggling"])
    table = versus(rival, "Red Cross", "Dentists", "Joggers", options={"basic_goal": 4})
    table.do("end_turn").reach("claim").do("claim").reach("response", 1, "claim")
    table.play("Cat Juggling", "Red Cross").reach("response", 0, "claim")
    assert table.standing[""]["groups"] == (3, 4)
    assert table.do("cure", "Red Cross").settle().won


def capture_a_second_prize(own):
    rival = seat("Texas", "Italy > Texas", "Red Cross* > Italy", plots=[PRIZE])
    table = versus(rival, f"{own}*", plots=[PRIZE], dice=[1, 1])
    table.play(PRIZE, own).settle().attack(PLAIN, "Red Cross").do("done")
    answer(table, 1, PRIZE, "Red Cross")
    return table.until("one_copy", "turn")


@pytest.mark.parametrize(
    ("loser", "powers"), [("Fnord Motor Company", (2, 6)), ("Red Cross", (6, 2))]
)
def test_power_boosting_cards_leave_their_player_one_copy_after_a_capture(loser, powers):
    table = capture_a_second_prize("Fnord Motor Company").do("pick", loser).settle()
    assert table.owner("Red Cross") == 0
    assert (table.power("Fnord Motor Company"), table.power("Red Cross")) == powers


def test_power_boosting_cards_stay_with_the_weaker_group_of_a_bot():
    table = capture_a_second_prize("Supreme Court")
    choice = seated_bot("inwo", "greedy", 1, 0).choose(
        table.state.view(0), table.decision.for_seat(0)
    )
    assert choice.card == "Supreme Court"


@pytest.mark.parametrize(
    ("group", "bonus"),
    [
        ("Hollywood", 3),
        ("Silicon Valley", 3),
        ("Wall Street", 3),
        ("Madison Avenue", 3),
        ("Las Vegas", 3),
        ("Hawaii", 3),
        ("Tobacco Companies", 0),
        ("Dinosaur Park", 0),
    ],
)
def test_united_states_cards_are_those_named_after_a_place_there(group, bonus):
    """Bill Clinton's entry asks the same."""

    def strength(personality):
        table = versus(seat(group), personality, "Democrats*", plots=["Nationalization"])
        return table.play("Nationalization", group).settle().strength("Democrats", group)

    assert strength("Bill Clinton") - strength("Dan Quayle") == bonus
