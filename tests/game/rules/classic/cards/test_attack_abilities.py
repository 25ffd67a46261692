"""What each card of each edition adds to an attack or a defence, and where it adds nothing."""

import pytest

from game.rules.classic.modifiers import attack_terms
from game.rules.classic.state import Attack
from tests.support.mutants import covers
from tests.support.positions import ASSASSINS, BAVARIA, DISCORDIA, GNOMES, SERVANTS, group
from tests.support.rivals import EDITIONS, chain, edition_of, seat

CONTROL, NEUTRALIZE, DESTROY = ALL = ("control", "neutralize", "destroy")
LASERS = "Orbital Mind Control Lasers"
# It has no alignment in either edition, and no card names it.
OIL = "Multinational Oil Companies"
SECOND, DELUXE = ("second",), ("deluxe",)

# The attacks that a card helps. Then for each target its bonus, or a pair: as owned, and as lead.
BONUSES = [
    (EDITIONS, "Anti-Nuclear Activists", [DESTROY], {"Nuclear Power Companies": 2, "Texas": 0}),
    (EDITIONS, "Clone Arrangers", [DESTROY], {OIL: 3, "Convenience Stores": 3}),
    (EDITIONS, "Cycle Gangs", [DESTROY], {OIL: 2, "Texas": 2}),
    (EDITIONS, "Evil Geniuses for a Better Tomorrow", ALL, {LASERS: 4}),
    (EDITIONS, "Hackers", [NEUTRALIZE], {OIL: 3}),
    (
        EDITIONS,
        "Import/Export Cartel",
        [CONTROL],
        {"Cycle Gangs": 4, "Hollywood": 4, "Punk Rockers": 4},
    ),
    (EDITIONS, "Junk Mail", [CONTROL], {"Post Office": 4}),
    (EDITIONS, "Science Fiction Fans", [CONTROL], {"Punk Rockers": 2}),
    (EDITIONS, "Semiconscious Liberation Army", [DESTROY], {OIL: 1, "Texas": 1}),
    (SECOND, "Antifa", [DESTROY], {OIL: 2, "Texas": 2}),
    (SECOND, "Big Media", [CONTROL], {"Video Games": 2}),
    (SECOND, "Boy Sprouts", [CONTROL], {"Airlines": 3}),
    (SECOND, "Coffee Shops", [CONTROL, NEUTRALIZE], {"Spammers": 2}),
    (SECOND, "Democrats", [CONTROL], {"Recyclers": 2}),
    (SECOND, "FBI", [DESTROY], {"Texas": 5, "IRS": 5, "The Mafia": 10}),
    (SECOND, "Fiendish Fluoridators", [NEUTRALIZE], {OIL: 3}),
    (SECOND, "Health Food Stores", [CONTROL], {"Anti-Nuclear Activists": 2, "California": 2}),
    (SECOND, "Hollywood", [CONTROL], {OIL: 2, "Texas": 2, "Spammers": 4}),
    (SECOND, "L-4 Society", ALL, {LASERS: (4, 10)}),
    (SECOND, "Madison Avenue", [CONTROL], {"Spammers": 3}),
    (SECOND, "The Mafia", [CONTROL], {"Junk Mail": (3, 6)}),
    (SECOND, "Professional Sports", [CONTROL], {"Spammers": 3}),
    (SECOND, "Psychiatrists", [NEUTRALIZE], {OIL: 2}),
    (SECOND, "Republicans", [CONTROL], {"Texas": 2}),
    (SECOND, "Tabloids", [CONTROL], {"Convenience Stores": 3}),
    (SECOND, "TV Preachers", [CONTROL], {"Moral Minority": 3}),
    (DELUXE, "Feminists", [CONTROL], {"Democrats": 3}),
    (DELUXE, "Health Food Stores", [CONTROL], {"Anti-Nuclear Activists": 2, "California": 0}),
    (DELUXE, "International Communist Conspiracy", [CONTROL], {"KGB": 3}),
    (DELUXE, "KGB", [DESTROY], {OIL: 2, "Texas": 2}),
    (DELUXE, "L-4 Society", ALL, {LASERS: (0, 4)}),
    (DELUXE, "Madison Avenue", [CONTROL], {"Big Media": 5, "Empty Vee": 5}),
    (DELUXE, "The Mafia", [CONTROL], {"Junk Mail": (0, 3)}),
    (DELUXE, "Militia", [DESTROY], {"KGB": 6}),
    (DELUXE, "Phone Phreaks", ALL, {"The Phone Company": 3}),
    (DELUXE, "S.M.O.F.", [CONTROL], {"Science Fiction Fans": (0, 5), "Trekkies": (0, 2)}),
    (DELUXE, "Tabloids", [CONTROL], {"Convenience Stores": (0, 3)}),
    (DELUXE, "TV Preachers", [CONTROL], {"Moral Minority": (0, 3)}),
    (DELUXE, "Video Games", [CONTROL], {"Convenience Stores": (0, 3)}),
]


def bonuses(state, lead, target):
    """By the kind of attack."""
    terms = {kind: attack_terms(state, Attack(kind, lead, target)) for kind in ALL}
    return {kind: sum(t.amount for t in terms[kind] if t.reason == "bonus") for kind in ALL}


def only_in(kinds, amount):
    return {kind: amount if kind in kinds else 0 for kind in ALL}


@covers()
@pytest.mark.parametrize(
    ("edition", "card", "kinds", "targets"),
    [(edition, *row) for editions, *row in BONUSES for edition in editions],
)
def test_c14_1_printed_bonuses(edition, card, kinds, targets):
    targets = {OIL: 0} | targets
    state = edition_of(edition, seat(BAVARIA, card), seat(GNOMES, *targets)).state
    for target, figure in targets.items():
        owned, leading = figure if isinstance(figure, tuple) else (figure, figure)
        assert bonuses(state, BAVARIA, target) == only_in(kinds, owned)
        assert bonuses(state, card, target) == only_in(kinds, leading)


@covers()
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    ("card", "kind", "on_the_weird", "on_others"),
    [(DISCORDIA, CONTROL, 4, 0), (SERVANTS, DESTROY, 2, 2), (ASSASSINS, NEUTRALIZE, 4, 4)],
)
def test_c13_3_c13_6_c13_7_an_illuminatis_bonus(card, kind, on_the_weird, on_others, edition):
    state = edition_of(edition, seat(card, "Texas"), seat(GNOMES, "Flat Earthers", OIL)).state
    assert bonuses(state, "Texas", "Flat Earthers") == only_in([kind], on_the_weird)
    assert bonuses(state, "Texas", OIL) == only_in([kind], on_others)


@covers(DISCORDIA)
@pytest.mark.parametrize("kind", ALL)
@pytest.mark.parametrize(
    ("edition", "lead", "refusal"),
    [
        ("second", "Republicans", "immune"),
        ("second", "Fast Food Chains", "immune"),
        ("second", "Federal Reserve", None),
        ("deluxe", "Republicans", None),
        ("deluxe", "Fast Food Chains", "immune"),
        ("deluxe", "Federal Reserve", "immune"),
    ],
)
def test_c13_3_discordias_immunity(kind, edition, lead, refusal):
    seats = seat(BAVARIA, lead), seat(DISCORDIA, *chain("Democrats", "Hollywood"))
    assert edition_of(edition, *seats).why_not(lead, "Hollywood", kind) == refusal


@covers("Gun Lobby")
@pytest.mark.parametrize(
    ("edition", "lead", "strength"),
    [
        ("second", "Recyclers", 2 - 4 - 10),
        ("second", "Tabloids", 2 - 3),
        ("deluxe", "Recyclers", 2 - 4 - 10),
        ("deluxe", "Tabloids", 2 - 10),
        ("deluxe", LASERS, 4 - 10),
        ("deluxe", OIL, 6 - 3),
    ],
)
def test_c14_6_whom_the_gun_lobby_resists(edition, lead, strength):
    table = edition_of(edition, seat(BAVARIA, lead), seat(GNOMES), pool=["Gun Lobby"])
    assert table.needs(lead, "Gun Lobby") == strength


@covers("Chinese Campaign Donors")
def test_c14_4_the_donors_are_government_in_place_of_communist_only_to_control_it():
    donors = "Chinese Campaign Donors"
    table = edition_of("deluxe", seat(BAVARIA, donors), seat(GNOMES), pool=["Post Office", "KGB"])
    assert table.needs(donors, "Post Office") == 3 - 3 + 4
    assert table.needs(donors, "Post Office", DESTROY) == 3 - 4 + 4
    assert table.needs(donors, "KGB") == 3 - 6 + 4


@covers()
@pytest.mark.parametrize(
    ("edition", "card", "against_control", "against_destroy"),
    [
        ("second", "Bloggers", 10, 10),
        ("second", "Vloggers", 5, 5),
        ("second", "FEMA", 0, 5),
        ("second", "Preppers", 2, 0),
        ("deluxe", "Survivalists", 2, 0),
    ],
)
def test_c14_9_c14_12_c14_14_a_puppet_guards(edition, card, against_control, against_destroy):
    table = edition_of(edition, seat(BAVARIA), seat(GNOMES, "Texas", group(card, under="Texas")))
    assert table.needs(BAVARIA, "Texas") == 10 - 6 - 10 - against_control
    assert table.needs(BAVARIA, "Texas", DESTROY) == 10 - 6 - 10 - against_destroy


@covers("New York")
@pytest.mark.parametrize(
    ("edition", "refusal"), [("second", "never_neutralized"), ("deluxe", None)]
)
def test_c14_15_only_one_editions_new_york_cannot_be_neutralized(edition, refusal):
    table = edition_of(edition, seat(BAVARIA), seat(GNOMES, "New York"))
    assert table.why_not(BAVARIA, "New York", NEUTRALIZE) == refusal
