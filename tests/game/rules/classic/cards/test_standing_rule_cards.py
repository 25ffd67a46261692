"""What each twist and perk changes for as long as it is in force."""

from functools import cache

import pytest

from game.rules.classic import declaring, income
from game.rules.classic.servants import threat
from game.rules.classic.state import Attack
from tests.support.mutants import covers
from tests.support.positions import BAVARIA, group
from tests.support.rule_cards import GROUPS, aligned, always, powered, under, with_each_group

# One each that is Fanatic, Weird, Violent, Peaceful, Straight and Criminal, and nothing else.
ONE_OF_EACH = {
    "retinue": [
        *("Libertarians", "Punk Rockers", "Robot Sea Monsters", "Fnord Motor Company"),
        *("Fast Food Chains", "Russian Campaign Donors", "Multinational Oil Companies"),
    ]
}
CONTROL, DESTROY = ("control",), ("destroy",)


@cache
def plain():
    return under()


def gain(table, lead, target, kind="control"):
    return table.needs(lead, target, kind) - plain().needs(lead, target, kind)


def doubled(*alignments):
    return lambda each: aligned(each.resistance, *alignments)(each)


@covers()
@pytest.mark.parametrize(
    ("card", "added"),
    [
        ("Straight and Narrow", aligned(5, "Straight")),
        ("Convention Season", aligned(5, "Weird")),
        ("Code of Silence", doubled("Criminal")),
        ("Ratings Week", doubled("Media")),
        ("Siege Mentality", lambda each: each.resistance),
        ("Peasants' Revolt", powered(3, (0, 1))),
        ("Too Big to Buy", powered(4, range(5, 99))),
        ("Culture War", always(1)),
        ("Post-Truth", always(1)),
        ("Tinfoil Craze", always(3)),
        ("Witch Hunt", always(4)),
        ("Crunch Time", always(5)),
        ("Revival Tent", aligned(-5, "Fanatic", "Weird")),
        ("Critical Mass", aligned(-2, "Fanatic", "Weird")),
        ("True Believers", aligned(-2, "Fanatic", "Weird")),
        ("Friends in Low Places", aligned(-2, "Criminal", "Violent")),
        ("Mailing List", always(-2)),
    ],
)
def test_resistance_changes_and_counts_wherever_a_group_defends_with_it(card, added):
    table = under(card)
    for name, each in GROUPS.items():
        assert gain(table, BAVARIA, name) == -added(each)
        assert gain(table, BAVARIA, name, "destroy") == (0 if each.power else -added(each))


@covers()
@pytest.mark.parametrize(
    ("card", "kinds", "bonus"),
    [
        ("Loaded Dice", CONTROL + DESTROY, always(3)),
        ("Money-Back Guarantee", CONTROL, always(2)),
        ("Contract Work", CONTROL + DESTROY, aligned(6, "Criminal", "Violent")),
        ("Giant Killer", CONTROL, powered(8, range(3, 99))),
        ("Door to Door", CONTROL, powered(7, (0, 1))),
        ("Phone Tree", CONTROL, powered(5, (0, 1))),
        ("Speaking in Tongues", CONTROL, aligned(6, "Fanatic", "Weird")),
        ("Bake Sale", CONTROL, aligned(5, "Peaceful", "Liberal")),
        ("Neighbourhood Watch", CONTROL, aligned(3, "Peaceful", "Straight")),
        ("Press Pass", CONTROL, aligned(6, "Media")),
    ],
)
def test_a_bonus_goes_by_the_target(card, kinds, bonus):
    table = under(card)
    for name, each in GROUPS.items():
        for kind in CONTROL + DESTROY:
            assert gain(table, BAVARIA, name, kind) == (bonus(each) if kind in kinds else 0)


@covers()
@pytest.mark.parametrize(
    ("card", "bonus"),
    [
        ("True Believers", aligned(10, "Fanatic", "Weird")),
        ("Hired Muscle", aligned(8, "Criminal", "Violent")),
    ],
)
def test_a_bonus_goes_by_the_lead(card, bonus):
    table = under(card)
    assert [name for name, each in GROUPS.items() if gain(table, name, "CIA") != bonus(each)] == []


@covers()
@pytest.mark.parametrize(
    ("card", "bonus"), [("Critical Mass", 6), ("Friends in Low Places", 6), ("Too Many Cooks", -4)]
)
def test_a_bonus_counts_once_for_each_group(card, bonus):
    assert gain(under(card, options=ONE_OF_EACH), BAVARIA, "Airlines") == bonus
    assert gain(under(card), BAVARIA, "Airlines") == 0


@covers()
@pytest.mark.parametrize(
    ("card", "step"), [("Culture War", 8), ("Post-Truth", 0), ("Echo Chamber", 7)]
)
def test_an_alignment_counts_more_or_less(card, step):
    """Each of the three has Power 5."""
    table = under(card)
    neutral = table.needs("Federal Reserve", "Recyclers")
    assert table.needs("Democrats", "Recyclers") == neutral + step
    assert table.needs("Republicans", "Recyclers") == neutral - step


@covers()
@pytest.mark.parametrize(
    ("card", "target", "most"),
    [
        ("Gift Register", "CIA", 3),
        ("Outbreak of Honesty", "Democrats", 0),
        ("Outbreak of Honesty", "FBI", 20),
        ("Pillars of Society", "FBI", 0),
        ("Pillars of Society", "Texas", 0),
        ("Pillars of Society", "CIA", 20),
    ],
)
def test_a_bribe_is_capped(card, target, most):
    table = under(card, money=20, pool=[target]).attack(BAVARIA, target)
    assert sum(offer.amount for offer in table.decision.offers("pay")) == most


@covers()
@pytest.mark.parametrize(
    ("card", "no_lead", "no_aid"),
    [
        ("Radio Silence", always(0), always(1)),
        ("Gun Amnesty", aligned(1, "Violent", "Criminal"), aligned(1, "Violent", "Criminal")),
        ("Seniority Rules", powered(1, range(4)), always(0)),
        ("Gardening Leave", always(0), always(1)),
    ],
)
def test_some_groups_are_kept_out_of_attacks_but_never_the_illuminati(card, no_lead, no_aid):
    table = under(card)
    state = table.state
    for each in with_each_group(table):
        refused = declaring.lead_refusal(state, "destroy", each.name)
        assert bool(refused) == bool(no_lead(each) or not each.power)
        refused = declaring.aid_refusal(state, Attack("control", BAVARIA), each.name)
        assert bool(refused) == bool(no_aid(each) or not each.transferable)
    assert declaring.lead_refusal(state, "destroy", BAVARIA) is None
    assert declaring.aid_refusal(state, Attack("control", "CIA"), BAVARIA) is None


@covers()
@pytest.mark.parametrize(
    ("card", "added"),
    [
        ("Recession", always(-4)),
        ("Black Monday", always(-2)),
        ("Asset Freeze", powered(-5, range(3, 99))),
        ("Franchise Fees", always(4)),
        ("Bake Sale", powered(6, (0, 1))),
    ],
)
def test_a_groups_income_changes_but_not_below_nothing(card, added):
    table = under(card)
    for each in with_each_group(table):
        earned = income.incomes(table.state, table.state.active)[each.name]
        assert earned == max(max(each.income, 0) + added(each), 0)


@covers()
@pytest.mark.parametrize(
    ("card", "held", "added"),
    [
        ("Austerity Budget", 0, -4),
        ("Cash Advance", 0, -7),
        ("Black Monday", 0, -5),
        ("Trust Fund", 0, -4),
        ("Seat on the Board", 0, 2),
        ("Numbered Accounts", 0, 8),
        ("Gardening Leave", 0, 16),
        ("Tithes", 0, 8),
        ("Protection Money", 0, 10),
        ("Compound Interest", 15, 15),
        ("Compound Interest", 99, 16),
    ],
)
def test_the_illuminatis_income_changes(card, held, added):
    table = under(card, options=ONE_OF_EACH, money=held, start="turn", turn=2)
    assert table.first("money_moved", reason="income", target=BAVARIA)["amount"] == 9 + added


@covers()
@pytest.mark.parametrize(
    ("card", "actions", "transfers", "draws", "reward"),
    [
        ("Postal Strike", 2, 1, 2, 0),
        ("Asset Freeze", 2, 1, 2, 5),
        ("Slow News Day", 2, 2, 1, 5),
        ("Recruitment Drive", 2, 2, 3, 5),
        ("Work to Rule", 1, 2, 2, 5),
        ("Crunch Time", 3, 2, 2, 5),
        ("Overtime", 3, 2, 2, 5),
        ("Mailing List", 2, 2, 3, 5),
        ("Car Pool", 2, 4, 2, 5),
        ("Finder's Fee", 2, 2, 3, 5),
        ("Press Pass", 2, 2, 3, 5),
        ("Revival Tent", 2, 2, 4, 5),
    ],
)
def test_a_turn_allows_more_or_less(card, actions, transfers, draws, reward):
    top = ["CIA", "FBI", "Texas", "Pentagon"]
    one_more = {"pass_reward": 6, "actions_per_turn": 3}  # so that no floor hides a fault
    table = under(card, start="turn", deck=top, options=one_more).carry_on("turn")
    assert (table.state.turn.actions, table.state.turn.transfers) == (actions + 1, transfers)
    assert table.state.pool == top[:draws]
    assert table.can("attack", BAVARIA, option="control")
    assert table.do("pass").first("money_moved", reason="passed")["amount"] == reward + 1


@covers()
@pytest.mark.parametrize(
    ("card", "added"),
    [
        ("Blood Moon", always(6)),
        ("Recruitment Drive", always(10)),
        ("The Stars Align", always(16)),
        ("Open Season", aligned(12, "Peaceful", "Liberal")),
        ("Lightning Rod", aligned(5, "Weird", "Fanatic")),
        ("Neighbourhood Watch", aligned(-8, "Peaceful", "Straight")),
        ("Golden Parachute", always(-6)),
        ("Panic Room", always(-12)),
        ("Car Pool", always(-8)),
        ("Hazard Pay", always(-4)),
        ("Body Double", always(-3)),
        ("Witness Protection", powered(-20, range(3))),
        ("True Believers", aligned(-15, "Fanatic", "Weird")),
        ("Protection Money", aligned(-10, "Criminal", "Violent")),
    ],
)
def test_the_servants_need_more_or_less(card, added):
    table, usual = under(card), under()
    for each, _ in zip(with_each_group(table), with_each_group(usual), strict=True):
        needed = threat.best_needed(table.state, each.name)
        assert needed == threat.best_needed(usual.state, each.name) + added(each)


@covers()
@pytest.mark.parametrize(("card", "added"), [("Lightning Rod", 10), ("Neighbourhood Watch", -16)])
def test_the_servants_strength_counts_once_for_each_group(card, added):
    assert threat.strength(under(card, options=ONE_OF_EACH).state) == 9 + 2 + added


@covers()
@pytest.mark.parametrize(
    ("card", "times"), [("Body Double", 2), ("Hot Streak", 2), ("Overtime", 2)]
)
def test_the_illuminati_attacks_more_than_once(card, times):
    table = under(card, pool=["CIA"], dice=[6] * 2 * times, options={"actions_per_turn": 3})
    for _ in range(times):
        table.attack(BAVARIA, "CIA").do("roll")
    assert table.first("servants_turn_started")


@covers()
@pytest.mark.parametrize(
    ("card", "question"), [("Numbered Accounts", "share"), ("Car Pool", "rearrange")]
)
def test_a_perk_lends_another_illuminatis_ability(card, question):
    table = under(card, groups=[group("CIA", money=3)])
    assert table.do("end_turn").decision.kind == question
