"""Every rule reads standing effects from one place, so that a new source reaches them all."""

import sys

import pytest

from game.rules.classic import effects_in_force, income
from game.rules.classic.cards import Ability
from tests.support.positions import BAVARIA, GNOMES, position
from tests.support.rivals import rivals, seat


@pytest.fixture
def lend(monkeypatch):
    """Gives a card an ability that is not printed on it, as a second source would."""
    printed = effects_in_force.gather

    def lend(bearer, ability):
        def gather(state, cards, *effects):
            lent = [(bearer, ability)] if bearer in cards and ability.effect in effects else []
            return printed(state, cards, *effects) + lent

        for name, module in list(sys.modules.items()):
            if name.startswith("game.rules.") and getattr(module, "gather", None) is printed:
                monkeypatch.setattr(module, "gather", gather)

    return lend


def test_c14_1_an_attack_counts_a_lent_bonus(lend):
    table = rivals(seat(BAVARIA), seat(GNOMES, "CIA"))
    plain = table.needs(BAVARIA, "CIA")
    lend(BAVARIA, Ability("attack_bonus", 3, attacks=("control",)))
    assert table.needs(BAVARIA, "CIA") == plain + 3


def test_c14_14_a_lent_guard_defends_the_structure(lend):
    table = rivals(seat(BAVARIA), seat(GNOMES, "CIA"))
    plain = table.needs(BAVARIA, "CIA")
    lend(GNOMES, Ability("guard_structure", 4, attacks=("control",)))
    assert table.needs(BAVARIA, "CIA") == plain - 4


def test_c14_10_income_counts_a_lent_favour(lend):
    state = position(BAVARIA, ["CIA"]).state
    lend("CIA", Ability("favourite", 2, cards=(BAVARIA,)))
    assert income.incomes(state, state.active)[BAVARIA] == 9 + 2


def test_c14_15_a_lent_protection_refuses_the_attack(lend):
    lend("CIA", Ability("never_neutralized"))
    table = rivals(seat(BAVARIA), seat(GNOMES, "CIA"))
    assert table.why_not(BAVARIA, "CIA", "neutralize") == "never_neutralized"


def test_a_lent_draw_is_offered(lend):
    lend(BAVARIA, Ability("extra_draw", 1))
    assert position(BAVARIA, start="turn").decision.kind == "extra_draw"
