"""The steps of a turn among rivals, and the abilities that are used in them."""

import pytest

from game.rules.classic.state import FACE_DOWN
from tests.support.positions import BAVARIA, BERMUDA, DELUXE, GNOMES, NETWORK, SERVANTS, group
from tests.support.rivals import POOL, SECRETS, SENATE, rivals, seat


def senate_table(*held):
    return rivals(
        seat(BAVARIA, specials=held, turns=2),
        seat(GNOMES, specials=[SENATE]),
        start="turn",
        deck=["Texas", "Pentagon"],
    )


def test_c4_1_c12_12_the_senate_takes_a_whole_turn_which_does_not_count_towards_c16_1():
    table = senate_table().play(SENATE, by=1)
    assert (table.state.turn.seat, table.cash(0), table.state.pool) == (1, 0, [*POOL, "Texas"])
    assert (table.player(0).turns, table.player(0).out) == (2, False)


def test_c12_12_the_victory_check_still_runs():
    table = rivals(seat(BAVARIA), seat(GNOMES, money=150, specials=[SENATE]), start="turn")
    assert table.play(SENATE, by=1).state.outcome == ((1,), "goal")


def test_c12_12_c12_3_the_senate_is_for_the_start_of_a_rivals_turn_alone():
    table = rivals(seat(BAVARIA, specials=[SENATE]), seat(GNOMES), start="turn")
    assert (table.decision.kind, table.offered("play", 0)) == ("rival_turn", set())
    assert SENATE not in table.carry_on("turn").offered("play")


def test_c12_11_a_voided_senate_leaves_the_turn_alone():
    table = senate_table(SECRETS).do("play", SENATE, seat=1).play(SECRETS, by=0)
    assert (table.state.turn.seat, table.decision.kind, table.cash(0)) == (0, "turn", 9)


def test_c4_3_a_drawn_special_is_shown_only_to_the_drawer():
    table = rivals(seat(BAVARIA), seat(GNOMES), start="turn", deck=["Bribery"])
    told = [table.seen_by(who, "card_moved", reason="kept")[0]["card"] for who in (0, 1)]
    assert (table.player(0).hand, told) == (["Bribery"], ["Bribery", FACE_DOWN])


def test_c13_5_the_network_draws_two():
    table = rivals(seat(NETWORK), seat(GNOMES), start="turn", deck=["Texas", "Bribery", "FBI"])
    assert (table.state.pool, table.player(0).hand) == ([*POOL, "Texas"], ["Bribery"])


def test_c4_5_free_actions_fit_after_the_last_regular_one():
    table = rivals(seat(BAVARIA, "Texas", money=5, specials=["Slush Fund"]), seat(GNOMES))
    for _ in range(2):
        table.do("transfer", BAVARIA, "Texas", using="action", amount=1)
    table.play("Slush Fund").trade(0, 1, give=[("money", 4)]).do("drop", "Texas")
    assert (table.cash(0), table.cash(1), table.groups(0)) == (5 - 2 + 15 - 4, 4, set())
    assert table.state.turn.transfers == 2


@pytest.mark.parametrize(("illuminati", "kind"), [(GNOMES, "share"), (BERMUDA, "rearrange")])
def test_c4_7_the_ability_step_comes_before_the_refill(illuminati, kind):
    table = rivals(seat(illuminati, "Texas", money=5), seat(BAVARIA), pool=[]).do("end_turn")
    assert (table.decision.kind, table.state.pool) == (kind, [])


@pytest.mark.parametrize(
    ("options", "size"), [({}, 3), (DELUXE, 2), ({"refill": 1}, 1), ({"preset": "quick"}, 3)]
)
def test_c4_8_the_pool_is_refilled_and_specials_are_wasted(options, size):
    groups = ["Texas", "Pentagon", "Democrats", "Republicans"]
    table = rivals(seat(BAVARIA), seat(GNOMES), pool=[], deck=["Bribery", *groups], options=options)
    table.end_turn()
    assert table.state.pool == groups[: size + 1]  # the next seat has drawn one too
    assert (table.state.discards, table.player(0).hand) == (["Bribery"], [])


def test_c4_10_c4_9_passing_still_refills_and_checks_for_victory():
    table = rivals(seat(GNOMES, money=145), seat(BAVARIA), pool=[]).do("pass")
    assert (len(table.state.pool), table.cash(0)) == (3, 145 + 5)
    assert table.state.outcome == ((0,), "goal")


def test_c4_10_a_deal_rules_out_passing_only_if_it_is_made_and_is_ones_own():
    table = rivals(seat(BAVARIA, money=5), seat(GNOMES, money=5), seat(NETWORK))
    table.propose(0, 1, give=[("money", 1)]).do("offer").do("refuse")
    assert table.trade(1, 2, give=[("money", 1)]).can("pass")
    assert not table.trade(0, 1, give=[("money", 1)]).can("pass")


def test_ce16_c4_2_income_then_tax_then_upkeep():
    table = rivals(
        seat(GNOMES, "I.R.S.", "Post Office", "Yuppies", specials=["Market Manipulation"]),
        seat(BAVARIA, money=9),
        seat(NETWORK, money=1),
        seat(SERVANTS),
        start="income",
        options=DELUXE,
        pool=[],
    )
    table.play("Market Manipulation").carry_on("turn")
    assert table.state.wealth(table.player(0)) == 2 * 12 + 2 * 5 + (2 + 1 + 0) - 1 == 36
    assert [table.cash(rival) for rival in (1, 2, 3)] == [9 - 2, 0, 0]
    assert table.state.treasury("I.R.S.") == 2 + 1
    paid = [event["reason"] for event in table.all("money_moved") if event["reason"] != "placed"]
    assert paid == ["income", "income", "tax", "tax", "upkeep"]


def test_c14_2_c1_2_the_owner_lets_one_off_and_the_payer_splits_the_bill():
    table = rivals(
        seat(BAVARIA, "IRS"),
        seat(GNOMES, money=9),
        seat(NETWORK, group("Texas", money=1), money=4),
        start="income",
    )
    table.do("spare", GNOMES).do("done")
    assert table.decision.seats == (2,)
    assert not table.can("pay", "Texas", amount=2)
    assert not table.can("done")
    table.do("pay", "Texas", amount=1)
    assert (table.cash(1), table.cash(2), table.state.treasury("IRS")) == (9, 4 - 1, 2)


def test_c14_13_the_cia_buys_private_looks_with_its_own_money():
    table = rivals(
        seat(BAVARIA, group("CIA", money=14), money=20),
        seat(GNOMES, specials=["Bribery", "Ninjas"]),
        seat(NETWORK, specials=["Slush Fund"]),
    )
    assert not table.attack(BAVARIA, "Hipsters").offered("spy")
    table.do("cancel").do("spy", "CIA", GNOMES).do("spy", "CIA", NETWORK)
    assert (table.state.treasury("CIA"), table.state.turn.actions) == (14 - 5 - 5, 2)
    assert not table.offered("spy")
    assert table.seen_by(0, "spied")[0]["cards"] == ["Bribery", "Ninjas"]
    assert "cards" not in table.seen_by(2, "spied")[0]
    assert table.state.view(2).players[0].intel == ()


def test_c14_7_the_lasers_change_a_rivals_group_for_this_turn():
    lasers = "Orbital Mind Control Lasers"
    table = rivals(seat(BAVARIA, lasers, "Democrats"), seat(GNOMES, "Texas"))
    table.do("use", lasers).do("reverse", target="Texas", option="Conservative")
    assert table.needs("Democrats", "Texas") == 5 + 4 + 2 - 6 - 10
    assert "Conservative" in table.end_turn().state.alignments("Texas")
