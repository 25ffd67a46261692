import pytest

from game.rules.classic.servants import ending, setup
from tests.support.positions import (
    BAVARIA,
    BERMUDA,
    DISCORDIA,
    GNOMES,
    NETWORK,
    SERVANTS,
    UFOS,
    dealt,
    group,
    position,
)

INCOMES = {BAVARIA: 9, BERMUDA: 9, DISCORDIA: 8, GNOMES: 12, NETWORK: 9, UFOS: 8}
TOP = ["Texas", "CIA", "FBI", "IRS", "FEMA", "Airlines", "Hipsters"]


def test_s1_1_c3_3_one_of_six_illuminati_is_dealt_and_paid_again_on_its_first_turn():
    tables = [dealt(seed).carry_on("buy") for seed in range(60)]
    assert {table.state.active.illuminati for table in tables} == set(INCOMES)
    for table in tables:
        illuminati = table.state.active.illuminati
        assert table.state.servants == SERVANTS
        assert table.state.treasury(illuminati) == 2 * INCOMES[illuminati]


def test_s1_1_choosing_an_illuminati_does_not_change_the_deal():
    assert dealt(4, illuminati=GNOMES).state.deck == dealt(4, illuminati=UFOS).state.deck


def test_s1_2_four_groups_start_uncontrolled():
    for seed in range(20):
        table = dealt(seed)
        del table.events[table.events.index(table.first("turn_started")) :]
        assert [table.state.card(card).kind for card in table.moved(to="pool")] == ["group"] * 4
        assert table.moved(to="hand") == []


def test_s1_2_a_special_on_the_way_goes_under_the_deck():
    state = position(deck=["Bribery", "Texas"]).state
    setup.turn_up_group(state)
    assert (state.pool, state.deck[0], state.active.hand) == (["Texas"], "Bribery", [])


def test_option_a_larger_starting_area():
    assert len(dealt(1, starting_groups=7, illuminati=NETWORK).state.pool) == 7


@pytest.mark.parametrize(("answer", "drawn"), [("draw", 3), ("done", 2)])
def test_s1_3_the_networks_extra_card_is_optional_and_comes_first(answer, drawn):
    table = position(NETWORK, start="turn", deck=TOP)
    assert table.state.pool == []
    assert table.do(answer).state.pool == TOP[:drawn]


def test_s1_4_the_ufos_have_no_special_goal():
    assert [each.goal.kind for each in ending.standing(position(UFOS).state)] == ["groups"]


def test_option_c13_8_the_ufos_choose_among_the_other_seven_goals():
    table = position(UFOS, pool=["Airlines"], options={"ufos_choose_goal": True}, dice=[1, 1])
    assert len(table.decision.choices) == 7
    table.do("goal", SERVANTS).attack(UFOS, "Airlines", "destroy").do("roll")
    assert ending.standing(table.state)[1][1:3] == (1, 8)


def test_s1_5_discordia_has_no_immunity():
    table = position(
        DISCORDIA, ["Airlines"], pool=["Pentagon"], start="servants-turn", dice=[1, 1, 1]
    )
    assert table.first("attack_rolled", lead="Pentagon")["success"]


def test_s1_6_there_is_no_privilege_and_no_neutralizing():
    table = position(groups=["Texas"], money=20, specials=["Deep Agent"], pool=["CIA"])
    assert {offer.option for offer in table.decision.offers("attack")} == {"control", "destroy"}
    assert {offer.verb for offer in table.attack(BAVARIA, "CIA").decision.choices} == {
        "roll",
        "pay",
        "cancel",
    }


def test_s2_1_s2_2_income_then_two_cards_and_a_special_is_kept_unreplaced():
    table = position(start="turn", deck=["Bribery", "Texas", "CIA"])
    assert table.state.treasury(BAVARIA) == 9
    assert (table.state.pool, table.state.active.hand) == (["Texas"], ["Bribery"])


@pytest.mark.parametrize(("count", "price"), [(1, 1), (2, 3), (3, 6), (4, 10)])
def test_s2_3_buying_cards_once(count, price):
    table = position(money=11, start="turn", deck=TOP).do("buy", amount=count)
    assert (table.state.pool, table.state.treasury(BAVARIA)) == (TOP[: 2 + count], 20 - price)
    assert table.decision.kind == "turn"


def test_s2_3_only_the_illuminatis_treasury_pays():
    table = position(groups=[group("Pentagon", money=50)], start="turn", deck=TOP)
    assert table.can("buy", amount=3)
    assert not table.can("buy", amount=4)


def test_c4_11_an_empty_deck_gives_nothing_and_play_goes_on():
    table = position(dice=[6, 1])
    table.state.deck.clear()
    table.do("end_turn")
    assert (table.decision.kind, table.state.turn.number, table.state.pool) == ("turn", 2, [])


def test_s2_4_a_special_is_handed_in_for_a_transfer_or_a_move_and_no_action():
    table = position(groups=["Texas"], money=4, specials=["Slush Fund", "Ninjas"])
    table.do("transfer", BAVARIA, "Texas", using="Slush Fund", amount=3)
    table.do("move", "Texas", using="Ninjas").do("place", "Texas", BAVARIA, "south")
    state = table.state
    assert (state.treasury(BAVARIA), state.treasury("Texas")) == (1, 3)
    assert table.structure.nodes["Texas"].cell == (0, -1)
    assert (state.turn.actions, state.turn.transfers, state.active.hand) == (2, 2, [])


def test_s2_5_two_free_transfers_and_then_the_ability():
    table = position(GNOMES, ["Texas"], money=4)
    for _ in range(2):
        table.do("transfer", GNOMES, "Texas", using="free", amount=1)
    assert table.decision.kind == "share"


def test_s2_6_the_pool_is_not_refilled_and_the_dead_do_not_help_the_servants():
    table = position(groups=["Pentagon"], money=1, pool=["Airlines"], dice=[1, 1, 1])
    table.attack(BAVARIA, "Airlines", "destroy").do("roll").do("end_turn")
    assert (table.state.pool, table.state.dead, table.state.pile_count) == ([], ["Airlines"], 0)
    assert table.first("attack_declared", by_servants=True)["strength"] == 11
