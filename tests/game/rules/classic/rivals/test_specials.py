"""Specials that are aimed at rivals, answered by them, or played in their turns."""

import pytest

from tests.support.positions import BAVARIA, DELUXE, GNOMES, NETWORK, SERVANTS, group
from tests.support.rivals import POOL, SECRETS, SENATE, chain, rivals, seat

WHISPER = "Whispering Campaign"
ESPIONAGE = "Computer Espionage"
ANY_TIME = {"Slush Fund", "Swiss Bank Account", "White Collar Crime", "Media Blitz", ESPIONAGE}
TIMED = ["Ninjas", SENATE, "Murphy's Law", "Bribery", "Time Warp", "Market Manipulation", WHISPER]


def test_c12_3_c12_4_what_a_rival_can_play_at_each_moment_of_a_turn():
    table = rivals(
        seat(BAVARIA, specials=["Interference"]),
        seat(GNOMES, specials=[*ANY_TIME, *TIMED, "Deep Agent", SECRETS]),
        start="turn",
        destroyed=["Texas"],
        deck=["FBI"],
        dice=[6, 6],
    )
    assert table.offered("play", 1) == {*ANY_TIME, "Ninjas", SENATE}
    assert table.carry_on("turn").declare(BAVARIA, "Hipsters").offered("play", 1) == ANY_TIME
    assert table.all_pass("spending").offered("play", 1) == {"Murphy's Law"}
    assert table.resolve().do("end_turn").offered("play", 1) == {*ANY_TIME, "Ninjas"}


@pytest.mark.parametrize(
    ("special", "target"),
    [("Bribery", "Hipsters"), (WHISPER, "Hipsters"), ("Slush Fund", ""), ("Time Warp", "")],
)
def test_c12_11_a_voided_special_does_nothing_and_uses_no_action(special, target):
    table = rivals(seat(BAVARIA, specials=[special]), seat(GNOMES, specials=[SECRETS]))
    table.do("play", special, target).play(SECRETS, by=1)
    assert (table.decision.kind, table.state.turn.actions, table.cash(0)) == ("turn", 2, 0)
    assert (table.state.pool, table.state.discards) == (POOL, [special, SECRETS])


def test_c12_11_c8_7_a_voided_murphy_leaves_the_roll_as_thrown():
    seats = seat(BAVARIA, specials=[SECRETS]), seat(GNOMES, specials=["Murphy's Law"])
    table = rivals(*seats, dice=[2, 2]).declare(BAVARIA, "Hipsters").all_pass("spending")
    table.do("play", "Murphy's Law", seat=1).play(SECRETS, by=0).resolve()
    assert table.groups(0) == {"Hipsters"}


def test_c12_11_c1_6_whoever_holds_any_special_is_asked_until_the_secrets_are_gone():
    seats = seat(BAVARIA, specials=["Slush Fund"]), seat(GNOMES), seat(NETWORK, specials=["Ninjas"])
    table = rivals(*seats).do("play", "Slush Fund")
    assert (table.decision.kind, table.decision.seats, table.cash(0)) == ("answer", (2,), 0)
    table = rivals(*seats, discards=[SECRETS]).do("play", "Slush Fund")
    assert (table.decision.kind, table.cash(0)) == ("turn", 15)


def test_c12_8_espionage_shows_a_hand_to_its_player_alone():
    table = rivals(seat(BAVARIA, specials=[ESPIONAGE]), seat(GNOMES, specials=["Ninjas"]))
    assert not table.can("play", ESPIONAGE, GNOMES, "money")  # open anyway (C1.6)
    table.play(ESPIONAGE, GNOMES, "specials")
    assert [table.seen_by(who, "spied")[0].get("cards") for who in (0, None)] == [["Ninjas"], None]


def test_c12_8_espionage_counts_one_hidden_treasury():
    seats = seat(BAVARIA, specials=[ESPIONAGE]), seat(GNOMES, group("Texas", money=7))
    table = rivals(*seats, options={"hidden_money": True}).play(ESPIONAGE, "Texas", "money")
    assert [table.seen_by(who, "spied")[0].get("amount") for who in (0, None)] == [7, None]


def test_c12_14_a_defender_moves_its_money_onto_the_target():
    table = rivals(seat(BAVARIA), seat(GNOMES, "Texas", money=2, specials=["White Collar Crime"]))
    table.declare(BAVARIA, "Texas", "neutralize").play("White Collar Crime", by=1)
    assert table.decision.seats == (1,)
    table.do("transfer", GNOMES, "Texas", amount=2 + 5).do("done").pay(1, 7, "Texas")
    assert table.first("attack_rolled")["needed"] == 10 + 6 - 6 - 10 - 2 * 7


def test_ce12_c7_9_c5_9_a_whisper_on_a_rivals_group_cannot_be_called_off():
    held = chain("Pentagon", "Fnord Motor Company", "Trekkies")
    seats = seat(SERVANTS, specials=[WHISPER]), seat(GNOMES, *held, "Survivalists", money=1)
    table = rivals(*seats, options=DELUXE, pool=[], dice=[1, 2])
    assert table.why_not(SERVANTS, "Trekkies", "destroy") == "powerless_target"
    assert not table.play(WHISPER, "Trekkies").can("cancel")
    assert table.do("declare").needed == 9 + 2 - 4 - 2 - 2
    assert not table.can("cancel", seat=0)
    assert (table.resolve().state.dead, table.state.turn.actions) == (["Trekkies"], 2 - 1)


def test_c12_7_bribery_takes_no_rivals_group_and_opens_no_bidding():
    table = rivals(seat(BAVARIA, specials=["Bribery"]), seat(GNOMES, "Texas", money=9))
    assert [offer.target for offer in table.decision.offers("play")] == POOL
    assert table.play("Bribery", "Hipsters").decision.kind == "place"


@pytest.mark.parametrize(("options", "name"), [({}, "Media Blitz"), (DELUXE, "Media Campaign")])
def test_c12_10_a_group_revived_by_a_rival_counts_again(options, name):
    seats = seat(SERVANTS, "Texas"), seat(GNOMES, specials=[name])
    table = rivals(*seats, pool=["Hollywood", "Democrats"], options=options, dice=[1, 1] * 3)
    table.declare(SERVANTS, "Hollywood", "destroy").resolve()
    table.declare("Texas", "Democrats").play(name, "Hollywood", by=1).do("cancel", seat=0)
    assert (table.state.dead, table.player(0).destroyed) == ([], 1)
    assert table.declare("Texas", "Hollywood", "destroy").resolve().player(0).destroyed == 2


def test_c4_3_a_special_may_be_kept_face_up_for_all_to_see():
    table = rivals(seat(BAVARIA, specials=["Deep Agent", WHISPER]), seat(GNOMES))
    assert table.state.view(1).players[0].hand == ["", ""]
    table.do("expose", WHISPER)
    assert table.state.view(1).players[0].hand == [WHISPER, ""]
    assert [each.card for each in table.decision.offers("expose")] == ["Deep Agent"]
    assert table.decision.offers("pass")
