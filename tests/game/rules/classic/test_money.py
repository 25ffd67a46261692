import pytest

from tests.support.positions import (
    BAVARIA,
    DELUXE,
    GNOMES,
    NETWORK,
    group,
    position,
)

FORWARDS = "Re: Re: RE: Fwd: Fwd: Re: Email Forwards"
CHAIN = [group("Texas"), group("Federal Reserve", under="Texas", money=6), group("CIA", "south")]


def treasuries(table):
    return {card: table.state.treasury(card) for card in table.structure.nodes}


def test_c1_5_c4_2_each_card_earns_into_its_own_treasury_and_the_pool_earns_nothing():
    table = position(groups=["Texas"], pool=["California"], start="turn")
    assert table.state.money == {BAVARIA: 9, "Texas": 4}


def test_ce23_c14_10_c14_11_favourites_and_forwards():
    groups = ["Spammers", "Online Videos", group(FORWARDS, under="Online Videos")]
    table = position(NETWORK, groups, start="turn")
    assert treasuries(table) == {NETWORK: 11, "Spammers": 3, "Online Videos": 5, FORWARDS: 1}


def test_c14_10_c14_11_neither_helps_the_wrong_card():
    table = position(groups=["Spammers", "Texas", group(FORWARDS, under="Texas")], start="turn")
    assert (treasuries(table)[BAVARIA], treasuries(table)["Texas"]) == (9, 4)


def test_ce16_c12_9_market_manipulation_doubles_income_but_not_upkeep():
    groups = ["I.R.S.", "Post Office", "Yuppies"]
    table = position(GNOMES, groups, specials=["Market Manipulation"], start="turn", options=DELUXE)
    table.do("play", "Market Manipulation")
    assert treasuries(table) == {GNOMES: 24 - 1, "I.R.S.": 0, "Post Office": 0, "Yuppies": 10}


def test_c14_3_the_owner_picks_who_pays_the_upkeep():
    table = position(groups=["Texas", group("Post Office", under="Texas")], start="turn")
    assert {offer.card for offer in table.decision.choices} == {BAVARIA, "Texas"}
    assert treasuries(table.do("charge", "Texas")) == {BAVARIA: 9, "Texas": 3, "Post Office": 0}


def test_c10_1_a_transfer_goes_to_a_master_or_puppet_and_c14_5_from_the_reserve_anywhere():
    offers = position(groups=CHAIN, money=2).decision.offers("transfer")
    assert {o.target for o in offers if o.card == BAVARIA} == {"Texas", "CIA"}
    assert {o.target for o in offers if o.card == "Federal Reserve"} == {BAVARIA, "Texas", "CIA"}


def test_c10_2_c4_6_money_travels_on_and_free_transfers_come_after_the_actions():
    table = position(groups=CHAIN, money=2, pool=["Hipsters"])
    table.do("transfer", BAVARIA, "Texas", using="action", amount=2)
    assert table.state.turn.actions == 1
    table.do("transfer", "Texas", "Federal Reserve", using="free", amount=2)
    assert {offer.verb for offer in table.decision.choices} == {"end_turn", "transfer"}
    assert table.state.treasury("Federal Reserve") == 8


def test_c13_4_the_gnomes_share_out_their_money_at_the_end_of_the_turn():
    table = position(GNOMES, CHAIN, money=3).do("end_turn")
    table.do("transfer", GNOMES, "Federal Reserve", amount=3).do(
        "transfer", "Federal Reserve", "CIA", amount=7
    )
    assert treasuries(table) == {GNOMES: 0, "Texas": 0, "Federal Reserve": 2, "CIA": 7}


def test_c4_10_passing_pays_five_and_skips_the_ability_step():
    table = position(GNOMES, ["Texas"], money=1, dice=[1]).do("pass")
    assert (table.decision.kind, table.state.treasury(GNOMES)) == ("defence", 6)


@pytest.mark.parametrize("play", [("drop", "Texas"), ("play", "Slush Fund")])
def test_c4_10_any_play_since_the_draw_rules_out_passing(play):
    table = position(groups=["Texas"], specials=["Slush Fund"], pool=["CIA"])
    assert table.can("pass")
    assert not table.do(*play).can("pass")


def test_c4_10_a_play_before_the_draw_or_a_purchase_does_not():
    table = position(specials=["Slush Fund"], start="turn", deck=["Texas", "CIA", "FBI"])
    assert table.do("play", "Slush Fund").do("buy", amount=1).can("pass")
