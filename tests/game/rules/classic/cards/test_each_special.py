"""Each Special of each edition does what it says (C12)."""

import pytest

from tests.support.mutants import covers
from tests.support.positions import BAVARIA, GNOMES, NETWORK
from tests.support.rivals import EDITIONS, SECRETS, SENATE, edition_of, seat

each_edition = pytest.mark.parametrize("edition", EDITIONS)


def holding(edition, card, **keys):
    own, rival = seat(BAVARIA, "Texas", specials=[card]), seat(GNOMES, specials=["Deep Agent"])
    return edition_of(edition, own, rival, pool=["Democrats", "Morticians"], **keys)


@covers()
@each_edition
@pytest.mark.parametrize(
    ("card", "amount", "then"),
    [
        ("Slush Fund", 15, "turn"),
        ("Swiss Bank Account", 25, "turn"),
        ("White Collar Crime", 5, "share"),
    ],
)
def test_c12_13_c12_14_money_from_the_bank(card, amount, then, edition):
    table = holding(edition, card).play(card)
    assert (table.cash(0), table.decision.kind) == (amount, then)


@covers()
@each_edition
@pytest.mark.parametrize(("card", "roll"), [("Assassination", 2), ("Murphy's Law", 12)])
def test_c12_6_a_roll_is_set(card, roll, edition):
    table = holding(edition, card, dice=[3, 4]).declare(BAVARIA, "Democrats").all_pass("spending")
    assert table.play(card, by=0).first("roll_changed")["roll"] == roll


@covers("Bribery")
@each_edition
def test_c12_7_bribery_takes_a_group(edition):
    assert "Democrats" in holding(edition, "Bribery").play("Bribery", "Democrats").resolve().groups(
        0
    )


@covers("Computer Espionage")
@each_edition
def test_c12_8_espionage_shows_a_hand(edition):
    table = holding(edition, "Computer Espionage").play("Computer Espionage", GNOMES, "specials")
    assert table.seen_by(0, "spied")[0]["cards"] == ["Deep Agent"]


@covers("Market Manipulation")
@each_edition
def test_c12_9_incomes_are_doubled(edition):
    table = holding(edition, "Market Manipulation", start="income").play("Market Manipulation")
    assert (table.cash(0), table.state.treasury("Texas")) == (2 * 9, 2 * 4)


@covers()
@pytest.mark.parametrize(
    ("edition", "card"), [("second", "Media Blitz"), ("deluxe", "Media Campaign")]
)
def test_c12_10_a_dead_group_returns(edition, card):
    assert (
        "Pentagon"
        in holding(edition, card, destroyed=["Pentagon"]).play(card, "Pentagon").state.pool
    )


@covers(SECRETS)
@each_edition
def test_c12_11_a_special_is_voided(edition):
    table = edition_of(
        edition, seat(BAVARIA, specials=["Slush Fund"]), seat(GNOMES, specials=[SECRETS])
    )
    assert table.do("play", "Slush Fund").play(SECRETS, by=1).cash(0) == 0


@covers(SENATE)
@each_edition
def test_c12_12_a_turn_is_skipped(edition):
    table = edition_of(edition, seat(BAVARIA), seat(GNOMES, specials=[SENATE]), start="turn")
    assert (table.play(SENATE, by=1).state.turn.seat, table.cash(0)) == (1, 0)


@covers("Whispering Campaign")
@each_edition
def test_c7_9_a_powerless_group_is_destroyed(edition):
    own = seat(BAVARIA, specials=["Whispering Campaign"])
    table = edition_of(edition, own, seat(GNOMES), pool=["Morticians"], dice=[1, 1])
    table.play("Whispering Campaign", "Morticians")
    assert table.do("declare").resolve().state.dead == ["Morticians"]


@covers()
@each_edition
@pytest.mark.parametrize(("card", "payers"), [("Deep Agent", {0, 1, 2}), ("Interference", {0, 1})])
def test_c9_4_c9_5_privilege_is_ended_or_entered(card, payers, edition):
    seats = seat(BAVARIA, money=9), seat(GNOMES, money=1, specials=[card]), seat(NETWORK, money=1)
    table = edition_of(edition, *seats, pool=["Texas"]).attack(BAVARIA, "Texas").do("buy_privilege")
    assert {offer.seat for offer in table.play(card, by=1).decision.offers("pay")} == payers


@covers("Ninjas")
def test_c12_15_ninjas_discard_an_uncontrolled_group():
    assert holding("second", "Ninjas").play("Ninjas", "Democrats").state.pool == ["Morticians"]


@covers("Time Warp")
def test_c12_16_time_warp_gives_one_more_action():
    assert holding("second", "Time Warp").play("Time Warp").state.turn.actions == 2 + 1
