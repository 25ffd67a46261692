"""Freezes, and the end of a rival's turn (N19.4, A2, A3, N4.11)."""

import pytest

from game.rules.inwo import hindrances
from tests.support.cards_among_rivals import answer, chance_to_play, versus
from tests.support.inwo import covers
from tests.support.inwo_rivals import Rivals, among, seat

# A Group for each trait that a Freeze names. Those of the first trait can have an action cancelled.
FROZEN = {
    "Backfire": ["Druids"],
    "Bite the Wax Tadpole": ["Big Media"],
    "Five-Year Plan": ["China"],
    "Floating Point Error": ["Hackers"],
    "Hubble Trouble": ["Moonbase", "NASA", "Nuclear Power Companies"],
    "Junk Bonds": ["Bank of England"],
    "Let the Sunshine In": ["Rosicrucians"],
    "Pave the Earth!": ["Canada"],
    "School Prayer": ["TV Preachers", "Canada", "Germany"],
}
# Another Group of the first trait.
PAYERS = {
    "Backfire": "Count Dracula",
    "Bite the Wax Tadpole": "Tabloids",
    "Five-Year Plan": "Fiendish Fluoridators",
    "Floating Point Error": "N.S.A.",
    "Hubble Trouble": "Orbit One",
    "Junk Bonds": "Offshore Banks",
    "Let the Sunshine In": "Subliminals",
    "Pave the Earth!": "Druids",
    "School Prayer": "Reformed Church of Satan",
}
LATER_SORTS = [(card, group) for card, groups in FROZEN.items() for group in groups[1:]]
CASES = [(card, group) for card, groups in FROZEN.items() for group in groups]
BAVARIA, DIAL = "Bavarian Illuminati", "Don't Touch That Dial"


def frozen(table):
    return {each.card for each in hindrances.frozen(table.state)}


@covers()
@pytest.mark.parametrize(("card", "group"), CASES)
def test_a_freeze_holds_its_groups_until_the_turn_ends(card, group):
    table = Rivals(seat(f"{group}*", "Mossad*", plots=[card], tokens=2), seat("The Mafia"))
    table.play(card, way=1, pay=BAVARIA).settle()
    assert (frozen(table), table.tokens(BAVARIA), table.tokens(group)) == ({group}, 1, 1)
    assert [table.offered("lead", each) for each in (group, "Mossad")] == [False, True]
    assert not frozen(table.next_turn())


@covers()
@pytest.mark.parametrize(("card", "group"), CASES)
def test_a_freeze_is_paid_for_by_the_sort_that_it_names(card, group):
    assert among(f"{group}*", plots=[card], tokens=0).offered("play", card)
    assert not among("Mossad*", plots=[card], tokens=0).offered("play", card)


def attacked_by(leader, card, *groups, **keys):
    rival = seat(*groups, plots=[card], **keys)
    table = versus(rival, f"{leader}*")
    return table.attack(leader, "Fred Birch Society", "destroy").do("done")


@covers()
@pytest.mark.parametrize("card", FROZEN)
def test_a_freeze_may_cancel_one_action_instead(card):
    leader = FROZEN[card][0]
    table = answer(attacked_by(leader, card, "Mossad*"), 1, card, leader, way=2).settle()
    assert table.named("attack_cancelled")
    assert (table.tokens("Bermuda Triangle"), frozen(table)) == (0, set())
    assert not chance_to_play(attacked_by(leader, card, "Mossad*", tokens=0), card, 1)
    assert not chance_to_play(attacked_by("Mossad", card, "Italy"), card, 1, way=2)


@covers()
@pytest.mark.parametrize(("card", "group"), [*PAYERS.items(), *LATER_SORTS])
def test_the_named_sorts_may_pay_for_the_cancel(card, group):
    assert chance_to_play(attacked_by(FROZEN[card][0], card, f"{group}*", tokens=0), card, 1, way=2)


@covers("Hubble Trouble")
@pytest.mark.parametrize("leader", ["NASA", "Nuclear Power Companies"])
def test_hubble_trouble_cancels_either_sort(leader):
    table = attacked_by(leader, "Hubble Trouble", "Mossad")
    assert chance_to_play(table, "Hubble Trouble", 1, way=2)


def test_a_frozen_group_defends_only_itself():
    rival = seat("Bank of England*", "Offshore Banks* > Bank of England", tokens=0)
    table = versus(rival, "Texas*", plots=["Junk Bonds"]).play("Junk Bonds", way=1).settle()
    table.attack("Texas", "Bank of England").do("done").reach("attack", 1)
    assert [each.card for each in table.decision.offers("oppose")] == ["Bank of England"]


def test_hubble_trouble_stops_satellites_and_the_lasers():
    orbiting = ["Weather Satellite", "Orbital Mind Control Lasers"]
    table = among("Italy", resources=[*orbiting, "Bigfoot"], plots=["Hubble Trouble"])
    assert frozen(table.play("Hubble Trouble", way=1).settle()) == set(orbiting)


def test_enough_is_enough_thaws_only_its_own_structure():
    plots = ["Junk Bonds", "Enough is Enough"]
    table = versus(
        seat("Offshore Banks"),
        "Bank of England",
        plots=plots,
        start="turn",
        options={"any_time": True},
    )
    table.reach("allowance").play("Junk Bonds", way=1).settle().play("Enough is Enough").settle()
    assert frozen(table) == {"Offshore Banks"}


def attack_on(target, payer, dice):
    rival = seat(target, payer, plots=[DIAL])
    table = versus(rival, "Texas*", "Italy*", dice=dice)
    return table.attack(BAVARIA, target, "destroy").do("done")


@covers(DIAL)
def test_the_dial_ends_the_turn_of_whoever_fails_against_media():
    table = answer(attack_on("Big Media", "Hollywood**", [6, 6]), 1, DIAL).settle()
    assert (table.state.turn.seat, table.tokens("Hollywood"), table.tokens("Texas")) == (1, 1, 1)
    assert not chance_to_play(attack_on("Japan", "Hollywood*", [6, 6]), DIAL, 1)
    assert not chance_to_play(attack_on("Big Media", "Japan*", [6, 6]), DIAL, 1)
