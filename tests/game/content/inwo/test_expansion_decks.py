from collections import Counter

import pytest

from game.content import card_sets, modes
from game.content.inwo import decks
from tests.support.inwo import BASE_POOL, POOL

BOTH = "assassins,subgenius"


def stock(**options):
    return {deck.illuminati: deck.name for deck in modes.set_up("inwo", options).options.stock}


def test_each_illuminati_has_a_deck_for_the_sets_and_no_two_share_a_group():
    drafts = decks.of_expansions(POOL)
    assert sorted(draft.illuminati for draft in drafts) == POOL.of_kind("illuminati")
    held = Counter(name for draft in drafts for name in draft.cards)
    assert [name for name in POOL.of_kind("group") if held[name] > 1] == []


def test_n2_1_each_is_legal_with_the_typical_split_five_stoppers_and_cards_of_its_sets():
    for draft in decks.of_expansions(POOL):
        cards, split = [POOL.cards[name] for name in draft.cards], draft.split(POOL)
        sets = Counter(card.card_set for card in cards)
        assert draft.faults(POOL) == [] and draft.description, draft.name
        assert 12 <= split.group_deck <= 20 and 24 <= split.plots <= 32, draft.name
        assert sum(len(card.exits) for card in cards if card.kind == "group") >= 14, draft.name
        assert sets["stoppers"] == 5, draft.name
        assert sets["assassins"] + sets["subgenius"] >= 10, draft.name


def test_with_both_sets_only_their_decks_are_dealt_and_with_neither_none():
    assert set(stock(sets=BOTH).values()) == {draft.name for draft in decks.of_expansions(POOL)}
    assert modes.set_up("inwo", {}).options.stock == decks.ready_made(BASE_POOL, 1)


@pytest.mark.parametrize(
    ("name", "network", "ufos"),
    [("assassins", "Low Orbit", "Smear Campaign"), ("subgenius", "Zero Day", "Final Broadcast")],
)
def test_with_one_set_the_editions_deck_stands_in_for_one_that_needs_the_other(name, network, ufos):
    pack = card_sets.only(POOL, [name])
    dealt = {deck.illuminati: deck for deck in decks.stock(pack, 2)}
    assert (len(dealt), dealt["The Network"].name, dealt["UFOs"].name) == (10, network, ufos)
    held = Counter(card for deck in dealt.values() for card in deck.cards)
    assert [group for group in pack.of_kind("group") if held[group] > 1] == []


def test_a_deck_named_in_the_lineup_turns_on_its_own_sets_and_no_more():
    options = modes.set_up("inwo", {"lineup": "Church of the SubGenius, Network"}).options
    assert [deck.name for deck in options.lineup] == ["Early Retirement", "Root Access"]
    assert options.sets == ("subgenius",)
    options = modes.set_up("inwo", {"lineup": "Network", "sets": BOTH}).options
    assert options.lineup[0].name == "Low Orbit"
