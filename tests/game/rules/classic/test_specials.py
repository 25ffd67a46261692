import pytest

from game.rules.classic import specials
from tests.support.positions import BAVARIA, group, position


@pytest.mark.parametrize(("card", "amount"), [("Slush Fund", 15), ("Swiss Bank Account", 25)])
def test_c12_13_c12_1_c12_2_money_for_no_action_and_the_card_is_gone(card, amount):
    state = position(groups=["Texas"], specials=[card]).do("play", card).state
    assert (state.treasury(BAVARIA), state.turn.actions) == (amount, 2)
    assert (state.active.hand, state.discards) == ([], [card])


def test_c12_14_white_collar_crime_pays_five_and_shares_out_everything():
    groups = ["Texas", group("Hipsters", under="Texas", money=2)]
    table = position(groups=groups, specials=["White Collar Crime"]).do(
        "play", "White Collar Crime"
    )
    table.do("transfer", BAVARIA, "Hipsters", amount=5).do("done")
    assert (table.state.treasury("Hipsters"), table.decision.kind) == (7, "turn")


def test_c12_7_bribery_takes_a_group_to_any_arrow_for_an_action_and_no_attack():
    table = position(
        groups=[group("Texas", "north", money=5)], specials=["Bribery"], pool=["New York", "CIA"]
    )
    table.do("play", "Bribery", "New York").do("place", "New York", "Texas", "west")
    assert (table.decision.kind, table.state.turn.actions) == ("turn", 1)
    assert table.can("attack", "Texas", option="control")
    assert table.all("attack_rolled") == []


def test_c12_7_bribery_needs_an_open_arrow():
    full = ["Hipsters", "Cosplayers", "Morticians", "Spammers"]
    assert not position(groups=full, specials=["Bribery"], pool=["CIA"]).can(
        "play", "Bribery", "CIA"
    )


def test_c12_16_time_warp_adds_an_action_but_not_after_a_free_transfer():
    table = position(groups=["Texas"], money=2, specials=["Time Warp"])
    late = position(groups=["Texas"], money=2, specials=["Time Warp"])
    assert table.do("play", "Time Warp").state.turn.actions == 3
    assert not late.do("transfer", BAVARIA, "Texas", using="free", amount=1).can(
        "play", "Time Warp"
    )


def test_c12_15_ninjas_discard_beyond_the_reach_of_media_blitz():
    table = position(specials=["Ninjas", "Media Blitz"], pool=["Texas", "CIA"])
    table.attack(BAVARIA, "CIA")
    assert not table.can("play", "Ninjas", "Texas")
    table.do("cancel").do("play", "Ninjas", "Texas")
    assert (table.state.discards, table.state.active.destroyed) == (["Ninjas", "Texas"], 0)
    assert table.decision.offers("play") == []


def test_c12_10_media_blitz_revives_a_dead_group():
    state = (
        position(specials=["Media Blitz"], destroyed=["Texas"])
        .do("play", "Media Blitz", "Texas")
        .state
    )
    assert (state.pool, state.dead) == (["Texas"], [])


def test_c7_9_a_whispering_campaign_allows_one_attack_and_is_spent_on_a_failure():
    table = position(
        groups=["Texas"], specials=["Whispering Campaign"], pool=["Hipsters", "CIA"], dice=[6, 6]
    )
    assert table.attack(BAVARIA, "Hipsters", "destroy").needed == 10 - 3
    table.do("roll").do("attack", "Texas", option="destroy")
    assert table.state.discards == ["Whispering Campaign"]
    assert not table.can("target", target="Hipsters")


def test_c12_6_assassination_turns_a_miss_into_a_two():
    table = position(specials=["Assassination"], pool=["Texas"], dice=[6, 6]).attack(
        BAVARIA, "Texas"
    )
    assert not table.can("play", "Assassination")
    assert not table.do("roll").decision.routine
    assert table.do("play", "Assassination").first("attack_resolved")["success"]


def test_c12_6_a_two_still_fails_when_less_is_needed():
    table = position(groups=["Airlines"], specials=["Assassination"], pool=["Texas"], dice=[6, 6])
    assert table.attack("Airlines", "Texas").do("roll").decision.routine
    assert not table.do("play", "Assassination").first("attack_resolved")["success"]


def test_ce14_c12_5_the_later_special_prevails():
    table = position(specials=["Assassination", "Murphy's Law"], pool=["Recyclers"], dice=[4, 5])
    table.attack(BAVARIA, "Recyclers").do("roll").do("play", "Assassination").do(
        "play", "Murphy's Law"
    )
    assert [event["roll"] for event in table.all("roll_changed")] == [2, 12]
    assert not table.first("attack_resolved")["success"]


def test_c8_7_no_money_counts_after_the_throw():
    table = position(money=9, specials=["Assassination", "Slush Fund"], pool=["Texas"])
    table.attack(BAVARIA, "Texas").do("roll")
    assert [offer.card for offer in table.decision.choices] == ["", "Assassination"]


def test_c12_4_any_time_includes_each_turns_start_and_the_victory_check():
    table = position(specials=["Slush Fund"], start="turn", deck=["Texas", "CIA"])
    moments = []
    while table.state.turn.number == 1:
        if table.can("play", "Slush Fund"):
            moments.append(table.decision.kind)
        table.do(*table.decision.choices[0])
    assert moments == ["income", "buy", "turn", "rival_turn", "last_call"]


@pytest.mark.parametrize(
    "card",
    ["Computer Espionage", "Deep Agent", "Interference", "Secrets Man Was Not Meant to Know"],
)
def test_s5_4_a_special_that_needs_a_rival_says_so_and_can_be_handed_in(card):
    table = position(groups=["Texas"], money=1, specials=[card])
    assert specials.refusal(table.state, card, "actions").code == "needs_rival"
    assert table.decision.offers("play") == []
    assert table.can("transfer", BAVARIA, "Texas", using=card, amount=1)


def test_c12_4_a_slush_fund_can_pay_for_the_gift_to_a_captive():
    table = position(money=1, specials=["Slush Fund"], pool=["Texas"], dice=[1, 1])
    table.attack(BAVARIA, "Texas").do("roll").carry_on("fund").do("play", "Slush Fund")
    assert table.can("transfer", BAVARIA, "Texas", amount=16)
