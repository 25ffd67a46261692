"""A target's odds count the money that could be used, on both sides."""

import pytest

from game.gate.advice_words import prize
from game.gate.classic.attack_plans import uses_last_attacker
from game.rules.classic.state import Attack
from tests.game.gate.test_whole_moves import chance, move_on
from tests.support import rivals
from tests.support.positions import BAVARIA, GNOMES, NETWORK, group


@pytest.mark.parametrize("target", ["Punk Rockers", "Science Fiction Fans"])
def test_c8_1_a_poor_group_is_priced_at_good_odds_like_any_other(target):
    groups = [group("Nuclear Power Companies")]
    table = rivals.rivals(
        rivals.seat(GNOMES, money=22, groups=groups), rivals.seat(BAVARIA), pool=[target]
    )
    assert move_on("classic", table, target, lead="Nuclear Power Companies").odds >= 26 / 36


def attack_on_the_cia(**options):
    owner = rivals.seat(NETWORK, money=2, groups=[group("CIA", money=2)])
    table = rivals.rivals(rivals.seat(BAVARIA, money=60), owner, pool=[], options=options)
    return move_on("classic", table, "CIA")


def test_c8_the_defence_counts_the_illuminatis_money_once_and_the_targets_twice():
    move = attack_on_the_cia()
    needed = next(n for n in range(8, 11) if move.odds == chance(n))
    assert move.defence == (1, chance(needed - 2 - 2 * 2))


def test_c8_3_the_richest_onlooker_could_spoil_an_attack_on_an_uncontrolled_group():
    seats = (rivals.seat(BAVARIA), rivals.seat(NETWORK, money=1), rivals.seat(GNOMES, money=30))
    move = move_on("classic", rivals.rivals(*seats, pool=["Morticians"]), "Morticians")
    assert move.defence == (2, 0)


def test_hidden_money_is_not_given_away_by_the_defence():
    assert attack_on_the_cia(hidden_money=True).defence is None


def test_c5_5_the_last_attacker_is_spared_where_money_does_as_well():
    lead = "Nuclear Power Companies"
    table = rivals.rivals(
        rivals.seat(GNOMES, money=12, groups=[group(lead, money=3)]),
        rivals.seat(BAVARIA),
        pool=["Morticians"],
    )
    assert uses_last_attacker(table.state, Attack("control", lead, "Morticians", aid=(GNOMES,)))
    move = move_on("classic", table, "Morticians", lead=lead)
    assert move.aids == ()
    assert move.odds >= 26 / 36


def test_a_hint_says_what_its_target_would_bring():
    class Names:
        name = staticmethod(str)

    table = rivals.rivals(rivals.seat(GNOMES), rivals.seat(BAVARIA), pool=["Morticians"])
    plan = move_on("classic", table, "Morticians").choices
    assert prize(plan, table.state.pack.cards, Names()) == "Morticians would bring 2 MB a turn."
