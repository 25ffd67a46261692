"""Changed figures, a layout that stands still, and a Servants' turn with no dead time."""

import pytest
from pygame import FRect

from game.rules.classic import figures, income
from game.rules.core.decisions import Choice
from game.session.session import Session
from scenes.table.classic.servants.layout import ServantsLayout
from tests.support.classic_table import words_on_screen
from tests.support.layout_faults import faults
from tests.support.positions import BAVARIA, group, scenario
from tests.support.recording import record
from tests.support.rule_cards import GROUPS, PERKS, TWISTS, under
from tests.support.sessions import session_of

STRONG = ["Pentagon", "Texas", "The Mafia", "CIA"]


def sit(driver, **position):
    driver.open(Session.of_scenario(scenario(**position)), resumed=True)
    driver.settle()
    return driver.scene


def test_a_twist_and_a_perk_change_the_face_and_say_why(driver):
    options = {"twists": ["Tinfoil Craze"], "perks": ["Franchise Fees"]}
    table = sit(driver, pool=["Texas"], options=options)
    cards, shown = table.game.pack.cards, table.board.tableau.portrait("Texas")
    texas, added = cards["Texas"], cards["Tinfoil Craze"].amount_of("resistance_change")
    earned = texas.income + cards["Franchise Fees"].amount_of("group_income")
    now = texas.resistance + added
    assert [(each.icon, each.value) for each in shown.face.stats[1:]] == [
        ("resistance", f"{now}*"),
        ("income", f"{earned}*"),
    ]
    told = f"Resistance {now}, printed {texas.resistance}: +{added} from Tinfoil Craze."
    assert shown.changes[0] == told


def test_under_every_rule_card_the_income_shown_is_the_income_paid_c4_2():
    for rule in (*TWISTS, *PERKS):
        state = under(
            rule, money=20, groups=["Texas", "Hipsters"], options={"skim_percent": 50}
        ).state
        for card, paid in income.incomes(state, state.active).items():
            shown = {each.stat: each.now for each in figures.changes(state, card)}
            assert shown.get("income", state.card(card).income) == paid, rule


def test_with_cultists_nothing_moves_as_cards_come_and_go():
    def places(pool, hand, height):
        cells = [(0, north) for north in range(height)]
        window, cards = FRect(0, 0, 1280, 720), [*GROUPS][:pool]
        layout = ServantsLayout(window, cards, hand, [], cells, cultists=2, rule_cards=1)
        return layout.viewport, layout.deck, layout.panel, layout.homes[cards[0]]

    first = places(1, [], 1)
    assert places(6, ["Bribery"], 6) == places(3, [], 4) == first


@pytest.mark.parametrize("count", [7, 9])
def test_a_crowded_pool_wraps_before_its_cards_are_too_small_to_read(count):
    cards = [*GROUPS][:count]
    layout = ServantsLayout(FRect(0, 0, 1280, 720), cards, [], [], [(0, 0)], rule_cards=1)
    assert layout.homes[cards[-1]].width >= 100


@pytest.mark.parametrize(("pool", "thrown"), [([], False), (STRONG, True)])
def test_only_an_attack_that_could_succeed_gets_a_duel_and_dice(driver, pool, thrown):
    # Unaided, their 11 is less than the Gun Lobby's Power of 1 and its 10 for position, plus 2.
    table = sit(driver, groups=[group("Gun Lobby", "north")], pool=pool, dice=[1, 6, 6])
    table.loop.prompt.context.choose(Choice("end_turn"))
    duel = dice = False
    for _ in range(40):
        driver.frame(0.25)
        animator = table.animator
        duel |= animator.duel.sheet is not None
        dice |= animator.tray.thrown and animator.throwing is None
        if table.spots.find("let_roll"):
            table.loop.prompt.context.choose(Choice("roll"))
    assert (duel, dice) == (thrown, thrown)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_lit_row_of_the_die_is_well_laid_out_during_a_defence(driver, size):
    wing = [group("Gun Lobby", "east")]
    table = sit(driver, illuminati=BAVARIA, groups=wing, pool=STRONG, money=30, dice=[2])
    table.loop.prompt.context.choose(Choice("end_turn"))
    driver.settle()
    assert (table.animator.rolled_face, bool(driver.spots.find("let_roll"))) == (2, True)
    assert not [*faults(record(driver.app.stage, size, painting=False))]


def test_the_turn_offers_the_transfer_that_foils_a_cultist(driver, monkeypatch):
    options = {"cultists": ["The Pamphleteer"]}
    table = sit(driver, groups=["Hipsters"], money=20, options=options)
    assert "Foil The Pamphleteer, then end" in words_on_screen(driver, monkeypatch)
    driver.click("gather_and_end")
    moves = [each for each in session_of(table).events if each["event"] == "move_made"]
    assert [each["success"] for each in moves] == [False]


def test_the_ladder_says_how_far_money_goes(driver, monkeypatch):
    options = {"bribe_ceiling": 9, "defence_floor": 4}
    wing = [group("Gun Lobby", "north")]
    table = sit(driver, groups=wing, pool=STRONG, money=60, dice=[1], options=options)
    driver.click("card:The Mafia")
    assert "above 83%" in driver.spots.find("odds.92").tip  # 30 rolls of 36 are 9 or less
    driver.press("escape")
    table.loop.prompt.context.choose(Choice("end_turn"))
    driver.settle()
    assert "below 17%" in driver.spots.find("odds.0").tip  # 6 are 4 or less
    assert "17% at least" in words_on_screen(driver, monkeypatch).lower()
