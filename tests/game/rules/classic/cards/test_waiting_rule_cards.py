"""What each twist and perk does when the thing that it waits for happens, and only then."""

import pytest

from game.rules.core.events import BANK
from tests.support.mutants import covers
from tests.support.positions import BAVARIA, group
from tests.support.rule_cards import under

LOWEST, HIGHEST = [1, 1], [6, 6]
NORTH = 1


def attacked(card, target="Gun Lobby", kind="control", dice=LOWEST, bribe=20):
    """Without the bribe, Bavaria needs 7 to control the Gun Lobby."""
    table = under(card, money=50, pool=[target, "Texas"], groups=["CIA"], dice=dice * 2)
    table.attack(BAVARIA, target, kind)
    if bribe:
        table.do("pay", BAVARIA, amount=bribe)
    return table.do("roll")


def assaulted(card, dice):
    wing = [group("Airlines", side="north")]
    keys = {"pool": ["Texas"], "start": "servants-turn", "dice": [NORTH, *dice]}
    return under(card, money=50, groups=wing, options={"servants_bonus": 10}, **keys).do("roll")


HAPPENINGS = {
    "start": lambda card: under(card, start="turn"),
    "capture": attacked,
    "long_shot": lambda card: attacked(card, bribe=0),
    "kill": lambda card: attacked(card, kind="destroy"),
    "failure": lambda card: attacked(card, dice=HIGHEST),
    "repelled": lambda card: assaulted(card, HIGHEST),
    "loss": lambda card: assaulted(card, LOWEST),
}


def gained(table):
    moves = table.all("money_moved", reason="rule")
    return sum(each["amount"] * (1 if each["source"] == BANK else -1) for each in moves)


@covers()
@pytest.mark.parametrize(
    ("card", "money"),
    [
        ("Cash Advance", {"start": 12}),
        ("Stamp Duty", {"capture": -2, "long_shot": -2}),
        ("Finder's Fee", {"capture": 4, "long_shot": 4}),
        ("Expense Account", {"capture": 6}),
        ("Bad Press", {"failure": -5}),
        ("Witch Hunt", {"failure": -4}),
        ("Money-Back Guarantee", {"failure": 15}),
        ("Danegeld", {"repelled": -4, "loss": -8}),
        ("Golden Parachute", {"loss": 20}),
        ("Trust Fund", {"start": 30}),
        ("Compound Interest", {"start": 8}),
        ("Side Bet", {"long_shot": 10}),
        ("Insurance Fraud", {"failure": 12, "loss": 12}),
        ("Hazard Pay", {"repelled": 8}),
    ],
)
def test_money_changes_hands(card, money):
    for name, happen in HAPPENINGS.items():
        assert gained(happen(card)) == money.get(name, 0), name


@covers()
@pytest.mark.parametrize(
    ("card", "usual", "earned_by"),
    [
        ("Work to Rule", 1, {"capture", "long_shot"}),
        ("Hot Streak", 2, {"long_shot"}),
        ("Contract Work", 2, {"kill"}),
        ("Mulligan", 2, {"failure"}),
        ("Side Bet", 2, {"failure"}),
    ],
)
def test_the_action_comes_back(card, usual, earned_by):
    for name in ("capture", "long_shot", "kill", "failure"):
        left = HAPPENINGS[name](card).state.turn.actions
        assert left == usual - 1 + (name in earned_by), name


@covers()
@pytest.mark.parametrize(
    ("card", "target", "left"),
    [
        ("Speaking in Tongues", "Libertarians", 2),
        ("Speaking in Tongues", "Punk Rockers", 2),
        ("Speaking in Tongues", "Airlines", 1),
        ("Phone Tree", "Punk Rockers", 2),
        ("Phone Tree", "Airlines", 1),
        ("Seat on the Board", "FBI", 2),
        ("Seat on the Board", "Madison Avenue", 1),
        ("Franchise Fees", "FBI", 2),
        ("Franchise Fees", "Punk Rockers", 1),
        ("Echo Chamber", "Gun Lobby", 2),
        ("Echo Chamber", "Recyclers", 2),
        ("Echo Chamber", "Airlines", 1),
    ],
)
def test_only_some_captures_give_an_action(card, target, left):
    assert attacked(card, target).state.turn.actions == left


@covers("Tithes")
def test_only_some_captures_pay():
    targets = ("Libertarians", "Punk Rockers", "Airlines")
    assert [gained(attacked("Tithes", each)) for each in targets] == [10, 10, 0]


@covers("Money-Back Guarantee")
def test_a_long_shots_bribe_comes_back():
    """Against the Gun Lobby a lead of Power 1 is far from sure, even with its bribe."""
    table = under(
        "Money-Back Guarantee", money=9, groups=["Airlines"], pool=["Gun Lobby"], dice=LOWEST
    )
    table.attack("Airlines", "Gun Lobby").do("pay", BAVARIA, amount=4).do("roll")
    assert gained(table) == 4


@covers("Money-Back Guarantee")
def test_no_more_than_15_mb_of_it_comes_back():
    """Power 1, the perk's 2 and 16 MB, against Resistance 8 and an opposed alignment, need 7."""
    army = "Semiconscious Liberation Army"
    table = under("Money-Back Guarantee", money=20, groups=["Airlines"], pool=[army], dice=LOWEST)
    table.attack("Airlines", army).do("pay", BAVARIA, amount=16).do("roll")
    assert gained(table) == 15


def test_a_retry_frees_the_attackers_once_a_turn():
    table = attacked("Mulligan", dice=HIGHEST).attack(BAVARIA, "Gun Lobby").do("roll")
    assert table.state.turn.actions == 1
    assert not table.can("attack", BAVARIA, option="control")


def test_needing_8_is_no_long_shot():
    assert gained(attacked("Side Bet", bribe=1)) == 0


def test_a_hopeless_attack_earns_nothing_by_failing():
    assert gained(attacked("Insurance Fraud", "Robot Sea Monsters", dice=HIGHEST, bribe=0)) == 12
    table = under("Insurance Fraud", groups=["Airlines"], pool=["CIA"])
    assert gained(table.attack("Airlines", "CIA").do("roll")) == 0


def test_a_fine_takes_no_more_than_there_is():
    table = under("Bad Press", money=2, groups=["CIA"], pool=["FBI"], dice=HIGHEST)
    table.attack(BAVARIA, "FBI").do("roll")
    assert table.state.treasury(BAVARIA) == 0
    assert table.first("rule_applied", card="Bad Press", reason="fined")["amount"] == 2
