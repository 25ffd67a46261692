"""Money in an attack, interference, and privilege."""

import pytest

from tests.support.positions import BAVARIA, DELUXE, GNOMES, NETWORK, SERVANTS, group
from tests.support.rivals import SECRETS, rivals, seat

JUNK = ["Bribery", "Media Blitz", "Market Manipulation"]


def contest(hands=None, **rest):
    """Bavaria is to attack Hollywood, which seat 2 holds at depth 2."""
    hands = [(hands or {}).get(number, ()) for number in range(4)]
    held = group("Pentagon", money=9), group("Hollywood", under="Pentagon", money=9)
    return rivals(
        seat(BAVARIA, group("Texas", money=9), money=20, specials=hands[0]),
        seat(NETWORK, group("Democrats", money=9), money=9, specials=hands[1]),
        seat(GNOMES, *held, money=9, specials=hands[2]),
        seat(SERVANTS, money=9, specials=hands[3]),
        pool=["Morticians"],
        **rest,
    )


def privileged(hands=None):
    return contest(hands).attack(BAVARIA, "Hollywood").do("buy_privilege")


def payers(table):
    return {offer.seat for offer in table.decision.offers("pay")}


def ce13(table):
    needed = [table.declare(BAVARIA, "Hollywood").needed, table.pay(0, 6).needed]
    needed.append(table.pay(2, 2, "Hollywood").pay(2, 1).needed)
    return [*needed, table.pay(1, 3, side="against").needed, table.pay(0, 5).needed]


@pytest.mark.parametrize("options", [{}, DELUXE])
def test_ce13_c8_4_c8_5_every_payment_moves_the_number_and_goes_to_the_bank(options):
    table = contest(options=options)
    assert ce13(table) == [10 - 0 - 5, 5 + 6, 11 - 2 * 2 - 1, 6 - 3, 3 + 5]
    assert [table.cash(number) for number in range(4)] == [20 - 6 - 5, 9 - 3, 9 - 1, 9]
    assert table.all_pass().first("attack_rolled")["needed"] == 8


def test_ce14_c12_6_c8_7_the_defender_has_the_last_word():
    table = contest({0: ["Assassination"], 2: ["Murphy's Law", "Slush Fund"]}, dice=[4, 5])
    ce13(table)
    table.all_pass("spending")
    assert {offer.verb for offer in table.decision.choices} == {"pass", "play"}
    assert table.offered("play", 2) == {"Murphy's Law"}
    table.do("pass", seat=2).play("Assassination", by=0).play("Murphy's Law", by=2)
    assert [event["roll"] for event in table.all("roll_changed")] == [2, 12]
    assert "Hollywood" in table.resolve().groups(2)


def test_c8_1_c8_2_c8_3_each_seat_has_its_own_purses():
    table = contest().declare("Texas", "Hollywood")
    purses = [table.offered("pay", number) for number in range(4)]
    assert purses == [{"Texas", BAVARIA}, {NETWORK}, {"Hollywood", GNOMES}, {SERVANTS}]
    assert not table.can("pay", NETWORK, option="for", amount=9 + 1, seat=1)


def test_c8_6_the_attacker_then_the_defender_then_the_rest_round_and_round():
    table = contest({1: ["Slush Fund"]}).declare(BAVARIA, "Hollywood")
    assert table.decision.seats == (0, 2, 1, 3)
    assert table.play("Slush Fund", by=1).decision.seats == (3, 0, 2, 1)
    assert table.pay(0, 1).decision.seats == (2, 1, 3, 0)


def test_c8_6_a_pass_holds_until_the_next_change_and_sides_can_be_switched():
    table = contest().declare(BAVARIA, "Hollywood")
    for number in (0, 2, 1):
        table.do("pass", seat=number)
    assert table.decision.seats == (3,)
    assert table.pay(3, 4, side="for").decision.seats == (0, 2, 1, 3)
    assert table.pay(2, 1).pay(3, 2, side="against").needed == 5 + 4 - 1 - 2
    assert not table.all("attack_rolled")
    assert len(table.all_pass().all("attack_rolled")) == 1


def test_c5_8_c5_9_a_declared_attack_is_called_off_for_nothing_until_anybody_pays():
    table = contest().declare(BAVARIA, "Hollywood").do("cancel", seat=0)
    assert table.state.turn.actions == 2
    table.declare(BAVARIA, "Hollywood").pay(3, 1, side="against")
    assert (table.can("cancel", seat=0), table.state.turn.actions) == (False, 2 - 1)


def test_c7_7_nobody_defends_an_own_group_but_rivals_interfere():
    table = contest().declare(BAVARIA, "Texas", "destroy")
    assert table.offered("pay", 0) == {BAVARIA}
    assert table.pay(2, 3, side="against").needed == 10 - 6 - 3


def test_c16_4_of_two_players_the_rival_interferes_only_in_the_pool():
    table = rivals(seat(BAVARIA), seat(GNOMES, "Texas", money=5)).declare(BAVARIA, "Texas")
    assert [offer.option for offer in table.decision.offers("pay")] == [""]
    table.do("cancel", seat=0).declare(BAVARIA, "Hipsters")
    assert {offer.option for offer in table.decision.offers("pay")} == {"for", "against"}


def test_c9_1_c9_3_c5_9_a_discard_has_no_effect_but_to_shut_the_others_out():
    table = contest({0: ["Slush Fund"]}).attack(BAVARIA, "Hollywood").do("privilege", "Slush Fund")
    assert (table.cash(0), table.state.discards, payers(table)) == (20, ["Slush Fund"], {0, 2})
    assert not table.decision.offers("propose")
    assert not table.can("cancel", seat=0)


def test_c9_1_privilege_cannot_be_claimed_after_declaring():
    table = contest({0: JUNK}).declare(BAVARIA, "Hollywood")
    verbs = {offer.verb for offer in table.decision.choices}
    assert verbs == {"pass", "pay", "propose", "cancel"}


def test_c9_2_c13_1_bavaria_buys_privilege_once_a_turn_for_any_lead():
    table = contest({0: ["Bribery"]}, dice=[6, 6]).attack("Texas", "Hollywood").do("buy_privilege")
    assert (table.cash(0), table.needed, payers(table)) == (20 - 5, 6 - 0 - 4 - 5, {0, 2})
    table.resolve().attack(BAVARIA, "Hollywood")
    assert (table.can("buy_privilege"), table.can("privilege", "Bribery")) == (False, True)


@pytest.mark.parametrize(
    ("illuminati", "money", "able"), [(BAVARIA, 5, True), (BAVARIA, 4, False), (GNOMES, 9, False)]
)
def test_c9_2_it_takes_five_on_the_bavarian_card(illuminati, money, able):
    table = rivals(seat(illuminati, group("Texas", money=9), money=money), seat(NETWORK))
    assert table.attack("Texas", "Hipsters").can("buy_privilege") == able


def test_c9_3_specials_are_still_played_under_privilege():
    table = privileged({2: ["Slush Fund"]}).play("Slush Fund", by=2)
    assert table.pay(2, 9 + 15).needed == 5 - 24


def test_c9_4_deep_agent_ends_privilege():
    assert not contest({1: ["Deep Agent"]}).declare(BAVARIA, "Hollywood").offered("play", 1)
    table = privileged({1: ["Deep Agent"]}).play("Deep Agent", by=1)
    assert payers(table) == {0, 1, 2, 3}
    assert table.decision.offers("propose")


def test_c9_4_two_discards_of_one_player_end_privilege():
    table = privileged({1: JUNK[:2], 3: JUNK[2:]})
    assert {offer.seat for offer in table.decision.offers("abolish")} == {1}
    table.do("abolish", *JUNK[:2], seat=1).all_pass("answer")
    assert (payers(table), table.state.discards) == ({0, 1, 2, 3}, JUNK[:2])


def test_c9_5_interference_admits_only_its_player():
    table = privileged({1: ["Interference"]}).play("Interference", by=1)
    assert (payers(table), table.decision.offers("propose")) == ({0, 1, 2}, [])
    assert table.pay(1, 2, side="for").needed == 5 + 2


@pytest.mark.parametrize(("answer", "paying"), [(("discard", JUNK[2]), 4), (("done",), 2)])
def test_c9_6_a_cancelled_discard_is_replaced_or_the_other_is_wasted(answer, paying):
    table = privileged({0: [SECRETS], 1: JUNK}).do("abolish", *JUNK[:2], seat=1)
    table.play(SECRETS, by=0).do(*answer)
    assert len(payers(table)) == paying
    assert {*JUNK[:2], SECRETS} <= {*table.state.discards}


def test_c9_7_a_cancelled_discard_leaves_the_attack_open_and_committed():
    table = contest({0: JUNK, 3: [SECRETS]}).attack(BAVARIA, "Hollywood").do("privilege", JUNK[0])
    table.play(SECRETS, by=3)
    assert payers(table) == {0, 1, 2, 3}
    assert {offer.verb for offer in table.decision.choices} == {"pass", "pay", "propose"}
