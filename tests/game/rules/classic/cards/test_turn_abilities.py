"""What each card of each edition does to money, draws and actions."""

import pytest

from tests.support.mutants import covers
from tests.support.positions import (
    ASSASSINS,
    BAVARIA,
    BERMUDA,
    DISCORDIA,
    GNOMES,
    NETWORK,
    SERVANTS,
    UFOS,
    group,
)
from tests.support.rivals import EDITIONS, chain, edition_of, seat

LASERS, FORWARDS = "Orbital Mind Control Lasers", "Re: Re: RE: Fwd: Fwd: Re: Email Forwards"
each_edition = pytest.mark.parametrize("edition", EDITIONS)


def holding(illuminati, *groups, **keys):
    return seat(illuminati, *groups, **keys | ({"goal": BAVARIA} if illuminati == UFOS else {}))


def after_income(edition, own, rival=NETWORK):
    return edition_of(edition, own, seat(rival, money=9), start="income").carry_on("turn")


@covers()
@pytest.mark.parametrize(
    ("card", "illuminati", "income"),
    [
        ("Airlines", BERMUDA, 9),
        ("Alien Abductors", UFOS, 8),
        ("Arms Smugglers", SERVANTS, 7),
        ("Chain Letters", GNOMES, 12),
        ("High Fashion", DISCORDIA, 8),
        ("Pale People in Black", ASSASSINS, 8),
        ("Public Art", BAVARIA, 9),
        ("Spammers", NETWORK, 9),
    ],
)
def test_c14_10_a_favourite_pays_two_more_to_its_own_illuminati(card, illuminati, income):
    rival = SERVANTS if illuminati == NETWORK else NETWORK
    assert after_income("second", holding(illuminati, card), rival).cash(0) == income + 2


@covers(FORWARDS)
@pytest.mark.parametrize(("master", "income"), [("Online Videos", 4 + 1), ("Texas", 4)])
def test_c14_11_the_forwards_pay_a_media_master_one_more(master, income):
    table = after_income("second", seat(BAVARIA, *chain(master, FORWARDS)))
    assert table.state.treasury(master) == income


@covers()
@pytest.mark.parametrize(("edition", "card"), [("second", "IRS"), ("deluxe", "I.R.S.")])
def test_c14_2_the_tax_is_two(edition, card):
    table = after_income(edition, seat(BAVARIA, card))
    assert (table.state.treasury(card), table.cash(1)) == (2, 9 - 2)


@covers("Post Office")
@each_edition
def test_c14_3_the_upkeep_is_one(edition):
    assert after_income(edition, seat(BAVARIA, "Post Office")).cash(0) == 9 - 1


@covers("Federal Reserve")
@each_edition
def test_c14_5_the_reserve_pays_to_any_card(edition):
    own = seat(BAVARIA, "Texas", group("Federal Reserve", money=1))
    table = edition_of(edition, own, seat(GNOMES))
    assert table.can("transfer", "Federal Reserve", "Texas", using="action", amount=1)


@covers("Recyclers")
@each_edition
def test_c14_8_a_draw_costs_the_recyclers_five(edition):
    table = edition_of(
        edition, seat(BAVARIA, group("Recyclers", money=9)), seat(GNOMES), deck=["Texas"]
    )
    table.do("use", "Recyclers")
    assert (table.state.treasury("Recyclers"), table.state.pool) == (9 - 5, ["Texas"])


@covers("CIA")
def test_c14_13_a_look_costs_the_cia_five():
    table = edition_of(
        "second", seat(BAVARIA, group("CIA", money=9)), seat(GNOMES, specials=["Bribery"])
    )
    assert table.do("spy", "CIA", GNOMES).state.treasury("CIA") == 9 - 5


@covers(LASERS)
@each_edition
def test_c14_7_the_lasers_change_an_alignment(edition):
    table = edition_of(edition, seat(BAVARIA, LASERS), seat(GNOMES, "Democrats"))
    table.do("use", LASERS).do("reverse", target="Democrats", option="Liberal")
    assert table.state.alignments("Democrats") == ("Conservative",)


@covers(BAVARIA)
@each_edition
def test_c9_2_privilege_costs_bavaria_five(edition):
    table = edition_of(edition, seat(BAVARIA, money=9), seat(GNOMES), pool=["Texas"])
    assert table.attack(BAVARIA, "Texas").do("buy_privilege").cash(0) == 9 - 5


@covers()
@each_edition
@pytest.mark.parametrize(("card", "step"), [(GNOMES, "share"), (BERMUDA, "rearrange")])
def test_c13_2_c13_4_the_ability_step(card, step, edition):
    table = edition_of(edition, seat(card, "Texas", money=5), seat(BAVARIA))
    assert table.do("end_turn").decision.kind == step


@covers(NETWORK)
@each_edition
def test_c13_5_the_network_draws_two_and_no_third(edition):
    deck = ["Texas", "Pentagon", "Democrats"]
    table = edition_of(edition, seat(NETWORK), seat(GNOMES), start="turn", deck=deck)
    assert table.state.pool == deck[:2]


@covers(UFOS)
@each_edition
def test_c13_8_the_ufos_take_part_in_two_attacks(edition):
    table = edition_of(edition, holding(UFOS), seat(GNOMES), pool=["Texas"], dice=[6, 6] * 2)
    table.state.turn.actions = 3  # no Deluxe card gives a third
    for _ in range(2):
        table.declare(UFOS, "Texas").resolve()
    assert (table.state.turn.seat, table.decision.offers("attack")) == (0, [])
