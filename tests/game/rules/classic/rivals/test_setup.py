"""Dealing a game, its options, and what each seat may know."""

import pytest

from game.errors import BadInputError
from game.rules.classic.rivals import ending
from game.rules.classic.state import FACE_DOWN
from tests.support.positions import BAVARIA, GNOMES, NETWORK, SERVANTS, UFOS, group
from tests.support.rivals import dealt, rivals, seat

PAIR = {"players": 2, "illuminati": f"{BAVARIA},{GNOMES}"}


@pytest.mark.parametrize("preset", ["second", "deluxe", "quick"])
@pytest.mark.parametrize("players", range(2, 9))
def test_c3_1_c3_2_every_seat_has_its_own_illuminati(players, preset):
    table = dealt(players=players, preset=preset)
    assert len({each.illuminati for each in table.state.view(None).players}) == players


@pytest.mark.parametrize("players", [1, 9])
def test_c3_1_other_numbers_cannot_play(players):
    with pytest.raises(BadInputError):
        dealt(players=players)


def test_c3_2_the_deal_is_random_and_no_illuminati_sits_twice():
    assert len({dealt(seed).player(0).illuminati for seed in range(60)}) == 8
    with pytest.raises(BadInputError):
        dealt(illuminati=f"{GNOMES},{GNOMES}")
    with pytest.raises(BadInputError):
        rivals(seat(GNOMES), seat(GNOMES))


def test_c3_3_one_income_to_begin_with_and_another_on_the_first_turn():
    table = dealt(dice=[6, 6, 1, 1], **PAIR)
    assert (table.cash(0), table.cash(1)) == (9 + 9, 12)


def test_c3_4_c13_8_the_ufos_pick_any_of_seven_goals_in_secret_before_the_pool():
    table = dealt(players=2, illuminati=f"{BAVARIA},{UFOS}")
    assert (table.decision.kind, table.decision.seats, table.state.pool) == ("goal", (1,), [])
    assert len(table.offered("goal")) == 8 - 1
    table.do("goal", GNOMES)
    assert table.state.view(1).players[1].goal.amount == 150
    assert table.state.view(0).players[1].goal is None
    assert "card" not in table.seen_by(0, "goal_chosen")[0]


@pytest.mark.parametrize(("preset", "deck"), [("second", 102), ("deluxe", 98)])
def test_c3_5_four_groups_are_turned_up_and_specials_go_back(preset, deck):
    for seed in range(12):
        table = dealt(seed, preset=preset, **PAIR)
        state, names = table.state, [event["event"] for event in table.events]
        early = table.events[: names.index("rolled_for_first")]
        assert [event["to"] for event in early if "to" in event] == ["pool"] * 4
        assert len(state.deck) + len(state.pool) + len(state.active.hand) == deck


def test_c3_6_only_those_tied_for_top_roll_again_and_turns_go_round():
    lineup = f"{BAVARIA},{GNOMES},{NETWORK}"
    table = dealt(dice=[5, 5, 1, 2, 4, 6, 1, 1, 2, 2], players=3, illuminati=lineup)
    assert [event["seats"] for event in table.all("rolled_for_first")] == [[0, 1, 2], [0, 2]]
    table.end_turn().end_turn().end_turn()
    turns = [(event["seat"], event["round"]) for event in table.all("turn_started")]
    assert turns == [(2, 1), (0, 1), (1, 1), (2, 2)]


@pytest.mark.parametrize(("players", "raise_"), [(6, 0), (7, 3), (8, 5)])
def test_c17_5_a_crowd_raises_only_the_illuminatis_income(players, raise_):
    table = dealt(players=players, illuminati=GNOMES, crowd_income=True)
    assert table.first("money_moved", target=GNOMES)["amount"] == 12 + raise_
    assert table.state.card("Texas").income == 4
    assert dealt(players=players).state.card(GNOMES).income == 12


def test_c17_3_c1_4_everybody_picks_a_goal_and_the_ufos_gain_power():
    table = dealt(players=2, illuminati=f"{SERVANTS},{UFOS}", hidden_goals=True)
    assert table.decision.seats == (0,)
    table.do("goal", GNOMES)
    assert table.decision.seats == (1,)
    table.do("goal", GNOMES)
    assert [each.goal for each in table.state.view(None).players] == [None, None]
    ufos = table.state.card(UFOS)
    assert (ufos.power, ufos.transferable, table.state.card(SERVANTS).power) == (6 + 1, 6 + 1, 9)


def test_the_quick_preset_takes_four_groups_off_the_goal_and_lasts_six_rounds():
    table = dealt(preset="quick", **PAIR)
    assert ending.standing(table.state, 0)[0].need == 13 - 4
    assert table.state.options.round_limit == 6


def test_c1_6_a_rival_sees_how_many_specials_but_not_which():
    table = rivals(seat(BAVARIA), seat(GNOMES, money=7, specials=["Bribery", "Ninjas"]))
    seen = table.state.view(0)
    assert seen.players[1].hand == [FACE_DOWN] * 2
    assert set(seen.deck) == {FACE_DOWN}
    assert seen.treasury(GNOMES) == 7
    assert table.state.view(1).players[1].hand == ["Bribery", "Ninjas"]


def hidden_money_table():
    return rivals(
        seat(BAVARIA, group("Texas", money=5), money=9),
        seat(GNOMES, group("Hollywood", money=7), money=4),
        options={"hidden_money": True},
        dice=[1, 1],
    )


def test_c1_6_hidden_money_shows_a_seat_only_its_own_treasuries_and_transfers():
    table = hidden_money_table().do("transfer", BAVARIA, "Texas", using="action", amount=3)
    assert table.state.view(0).money == {BAVARIA: 9 - 3, "Texas": 5 + 3}
    assert table.state.view(None).money == {}
    told = [table.seen_by(who, "money_moved", reason="transfer")[0] for who in (0, 1, None)]
    assert [event["amount"] for event in told] == [3, 0, 0]


def test_c1_6_an_onlooker_is_not_told_what_a_lost_or_captured_group_held():
    table = hidden_money_table().do("drop", "Texas")
    table.declare(BAVARIA, "Hollywood").pay(0, 2).resolve()
    for reason in ("lost", "plundered"):
        assert table.seen_by(None, "money_moved", reason=reason)[0]["amount"] == 0


def test_c1_6_with_hidden_money_even_a_penniless_seat_is_asked():
    for hidden, asked in ((True, (0, 1)), (False, (0,))):
        table = rivals(seat(BAVARIA), seat(GNOMES), options={"hidden_money": hidden})
        assert table.declare(BAVARIA, "Hipsters").decision.seats == asked
