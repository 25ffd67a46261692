"""Failures and prices with One Big Deck (N3.6, N3.12)."""

import pytest

from tests.support.inwo_rivals import among, seat

SHARED = {"decks": "shared"}
SECRETS = "Secrets Man Was Not Meant To Know"


def fail_to_control(**keys):
    table = among("Pentagon*", "Texas*", waiting=["Mossad"], dice=[6, 6], options=SHARED, **keys)
    return table.attack("Pentagon", "Mossad")


def test_n3_6_n3_7_a_failure_is_uncontrolled_at_once_and_may_be_destroyed():
    table = fail_to_control().settle()
    assert (table.state.turn.seat, table.state.uncontrolled) == (0, ("Mossad",))
    assert table.can_attack("Texas", "Mossad", "destroy")


def test_n3_6_vultures_may_take_it_as_it_goes():
    table = fail_to_control(rivals=[seat("Japan", plots=["Vultures"])])
    assert table.reach("response", 1, "rival_failure").play("Vultures").hand(1) == ["Mossad"]


def answering(plot, spare, tokens=1):
    rival = seat("Japan*", tokens=tokens, plots=[plot, *["I Lied"] * spare])
    table = among("Texas", plots=["Kinder and Gentler"], rivals=[rival], options=SHARED)
    return table.play("Kinder and Gentler", "Texas", way=1, price=1)


@pytest.mark.parametrize("plot", ["Hoax", "18 1/2-Minute Gap"])
def test_n3_12_these_cancels_take_three_plots_from_hand_and_none_from_the_decks(plot):
    assert not answering(plot, 2).offered("play", plot)
    table = answering(plot, 3).play(plot)
    assert "I Lied" not in table.hand(1)
    assert (len(table.state.plot_deck), len(table.state.group_deck)) == (5, 5)
    assert table.named("play_cancelled")


@pytest.mark.parametrize("tokens", [0, 1])
def test_n3_12_where_the_deck_was_one_way_to_pay_only_the_others_remain(tokens):
    assert answering(SECRETS, 3, tokens).offered("play", SECRETS) == bool(tokens)


def test_n3_12_the_big_sellout_sells_only_from_hand():
    table = among("Texas", plots=["The Big Sellout"], waiting=["Mossad"], options=SHARED)
    assert [each.card for each in table.play("The Big Sellout").decision.offers("sell")] == [
        "Mossad"
    ]


def test_n3_12_the_flying_saucer_is_paid_for_from_hand():
    keys = {"resources": ["Flying Saucer"], "waiting": ["Xanadu"], "options": SHARED}
    assert not among("Texas", **keys).offered("play", "Flying Saucer")
    table = among("Texas", plots=["I Lied"], **keys).play("Flying Saucer", "Xanadu")
    assert (table.hand(0), len(table.state.plot_deck)) == ([], 5)


def test_n3_12_n16_6_an_agent_is_paid_for_from_hand():
    rivals = [seat("Japan", illuminati="UFOs")]
    table = among(
        "Texas", plots=["UFOs", "I Lied"], waiting=["Mossad"], rivals=rivals, options=SHARED
    )
    table.do("handle", "UFOs").do("plant")
    assert (len(table.player.agents), table.hand(0), len(table.state.plot_deck)) == (1, [], 5)
