"""Cards that make an attack Privileged, break into one, or keep others out (N14)."""

import pytest

from tests.support.cards_among_rivals import answer, chance_to_play, final_strength, joiners, versus
from tests.support.inwo import PLAIN, covers
from tests.support.inwo_rivals import among, seat

ONLOOKER = "Democrats"


def attack_on(target, leader="Big Media", kind="destroy", third=None, **keys):
    """A third seat's Group could oppose with its Global Power."""
    rivals = [seat(target, tokens=0), third or seat(f"{ONLOOKER}*", tokens=0)]
    return among("Big Media*", "Pentagon*", rivals=rivals, **keys).attack(leader, target, kind)


@covers()
@pytest.mark.parametrize(
    ("card", "target", "leader", "way"),
    [
        ("Censorship", "Pollsters", "Pentagon", 1),
        ("Eat the Rich!", "Texas", "Big Media", 1),
        ("Ketchup is a Vegetable", "Mossad", "Pentagon", 1),
        ("Gossip at Eleven", "The Spare Veep", "Big Media", 1),
        ("Privileged Attack", "Mossad", "Pentagon", 1),
        ("Privileged Attack", "Mossad", PLAIN, 2),
        (PLAIN, "Mossad", "Pentagon", 1),
    ],
)
def test_n14_2_a_privileged_attack_keeps_a_third_seat_out(card, target, leader, way):
    plots = [card] * (card != PLAIN)
    assert ONLOOKER in joiners(attack_on(target, leader, plots=plots), "oppose")
    assert ONLOOKER not in joiners(
        attack_on(target, leader, plots=plots).play(card, way=way), "oppose"
    )


def test_media_may_still_join_gossip_at_eleven():
    table = attack_on("The Spare Veep", third=seat("Pollsters*"), plots=["Gossip at Eleven"])
    assert joiners(table.play("Gossip at Eleven"), "oppose") == {"Pollsters"}


@covers("Faction Fight")
def test_faction_fight_adds_five_to_the_agents_and_is_privileged():
    table = attack_on("Mossad", "Pentagon", plots=["Faction Fight"], waiting=["Mossad"])
    assert not table.offered("play", "Faction Fight")
    assert joiners(table.do("agents").play("Faction Fight"), "oppose") == set()
    assert final_strength(table) == 6 - 8 + 10 + 5 - 2 - 10


@covers("The Patient Heir")
def test_an_attack_on_the_heir_is_never_privileged():
    assert ONLOOKER in joiners(attack_on("The Patient Heir").play(PLAIN), "oppose")


def privileged(third, **keys):
    """The Pentagon attacks Hawaii at 6 + 4 - 1 - 10, with a fourth seat looking on."""
    rivals = [seat("Hawaii", tokens=0), third, seat("Republicans*", tokens=0)]
    return (
        among("Pentagon*", rivals=rivals, **keys)
        .attack("Pentagon", "Hawaii", "destroy")
        .play(PLAIN)
    )


@covers()
@pytest.mark.parametrize(
    ("card", "held", "let_in"),
    [
        ("Deep Agent", {"plots": ["Deep Agent"]}, {ONLOOKER, "Republicans"}),
        ("Interference", {"plots": ["Interference"]}, {ONLOOKER}),
        ("The Frog God", {"resources": ["The Frog God*"]}, {ONLOOKER}),
    ],
)
def test_n14_3_a_card_lets_in_its_player_or_everybody(card, held, let_in):
    table = privileged(seat(f"{ONLOOKER}*", tokens=0, **held))
    assert joiners(answer(table, 2, card), "oppose") == let_in


@covers()
@pytest.mark.parametrize(
    ("card", "power"), [("Airport Flower Cult", 2 + 1), ("Pulpit Lobby", 3), ("Israel", 3)]
)
def test_a_group_joins_a_privileged_attack_at_full_power_and_ends_the_privilege(card, power):
    orders = ["Peace in Our Time"] * (card == "Airport Flower Cult")
    table = privileged(seat(f"{card}*", tokens=0), orders=orders)
    before = table.needed
    answer(table, 2, card, option="oppose")
    assert joiners(table, "oppose") == {"Republicans"}
    assert final_strength(table) == before - power


def test_the_defender_too_can_end_a_privilege_with_israel():
    rivals = [seat("Hawaii", "Israel*"), seat(f"{ONLOOKER}*")]
    table = among("Pentagon*", rivals=rivals).attack("Pentagon", "Hawaii", "destroy").play(PLAIN)
    assert ONLOOKER in joiners(answer(table, 1, "Israel"), "oppose")


@covers("Multinational Oil Companies")
def test_the_oil_companies_shut_out_a_rival_who_tries_to_join():
    oil = "Multinational Oil Companies"
    table = among(f"{oil}*", rivals=[seat("Mossad"), seat(f"{ONLOOKER}*")]).attack(
        oil, "Mossad", "destroy"
    )
    table.to(2).do("oppose", ONLOOKER).do("done")
    answer(table, 0, oil)
    assert (final_strength(table), table.tokens(ONLOOKER)) == (6 + 4 - 2 - 10, 1)


@covers()
@pytest.mark.parametrize(
    ("card", "barred"), [("Punk Rockers", "Psychiatrists"), ("The Matinee President", "Pollsters")]
)
def test_a_leader_keeps_a_sort_of_group_from_opposing(card, barred):
    table = versus(seat("Hawaii", f"{barred}*", "Republicans*", tokens=0), f"{card}*")
    assert joiners(table.attack(card, "Hawaii", "destroy"), "oppose") == {"Republicans"}


def test_n14_2_nobody_else_cancels_in_a_privileged_attack():
    assert not chance_to_play(privileged(seat("Supreme Court*")), "Supreme Court", 2)
