"""Gets each effect, cost, limit and amount of each card wrong: a test of that card must fail."""

from dataclasses import fields, replace
from functools import cache
from itertools import islice
from pathlib import Path

import pytest

from game.content.inwo import hand_forms
from game.rules.core.printed import PrintedCard
from game.rules.inwo.cards import Card, Goal
from game.rules.inwo.grammar import Charge, Clause, Effect, Play, Situation
from game.rules.inwo.vocabulary import TOKEN_CURRENCIES
from tests.support.bulk import slow
from tests.support.inwo import POOL, Table
from tests.support.mutants import checks_by_card, mutants, unnoticed

HERE = Path(__file__).parent

# A card's face, and the words that say when and on what it works. Any other field is got wrong.
SPARED = {
    Card: {each.name for each in fields(PrintedCard)}
    | {"global_power", "attributes", "tags", "colour", "expansion"},
    Play: {"when", "pick", "among", "subject", "during", "rival"},
    Effect: {"who", "like", "during", "stats", "traits", "use", "side"}
    | {"further", "wholly", "drawback", "rival"},
    Goal: {"who", "victims"},
    Situation: set(Situation._fields),
    Clause: {"traits", "without", "relations", "name", "any_kind"},
}

# Faults that no game could show, each with the reason.
_POWERLESS = "it lets a Resource pay too, which has no Power to pay with"
_STANDS = "its reroll stands, so there is no second chance to use it"
HARMLESS = {
    "Angel's Feather": {f"plays[{n}].limit dropped": _STANDS for n in (0, 1)},
    "Are We Having Fun Yet?": {
        f"plays[{n}].prices[0][0].who emptied": _POWERLESS for n in (0, 1, 2, 3)
    },
    "Bulldada": {"plays[0].does[0].amount + 1": "a roll is never over its dice's most"},
    "Bribery": {
        f"plays[0].does[0].amount {fault}": "a roll is never under its dice's least"
        for fault in ("- 1", "dropped")
    },
    "Drug Companies": {"plays[1].does[0].amount - 1": "any amount below 0 only removes"},
    "Luck Plane": {
        f"plays[0].does[0].amount {fault}": "a roll is never under its dice's least"
        for fault in ("- 1", "dropped")
    },
    "Hoax": {"plays[0].prices[0][0].who emptied": _POWERLESS},
    "I.R.S.": {"plays[0].does[0].amount dropped": "the named rival's Plot is always taken"},
    "Murphy's Law": {"plays[0].does[0].amount + 1": "a roll is never over its dice's most"},
    "Plague of Demons": {"plays[0].lasts dropped": "none of its effects stays in force"},
    "Sabotage": {"plays[0].prices[1][0].who emptied": _POWERLESS},
    "Saint Motormouth": {"plays[0].does[0].amount + 1": "a roll is never over its dice's most"},
    "The Rune Club": {
        f"plays[{n}].within {fault}": "no hand holds that much Power"
        for n in (0, 1)
        for fault in ("+ 1", "- 1")
    },
    "The Tyrant's Brain": {"plays[0].does[0].amount dropped": "a draw is of one card at least"},
}


def spared(record):
    if isinstance(record, Charge) and record.pay not in TOKEN_CURRENCIES:
        return {"who"}  # a price in cards has no payer
    if isinstance(record, Play) and record.lasts == "for_good":
        return SPARED[Play] | {"lasts"}  # it sets no limit
    return SPARED.get(type(record), ())


def would_load(card):
    """A pack is refused if an effect on hands has keys that do not go together."""
    plays = (*card.plays, *(play for form in card.forms for play in form.plays))
    return not any(any(hand_forms.problems(effect)) for play in plays for effect in play.does)


@cache
def checks():
    paths = sorted(HERE.glob("*/test_*.py"))
    return checks_by_card(path for path in paths if "@covers" in path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("every", [7, slow(1)])
@pytest.mark.parametrize(
    "name", [n for n, card in POOL.cards.items() if any(mutants(card, spared))]
)
def test_a_test_fails_for_each_fault_in_a_card(name, every, monkeypatch):
    def put_in_play(mutant):
        monkeypatch.setattr(Table, "pack", replace(POOL, cards=POOL.cards | {name: mutant}))

    card = POOL.cards[name]
    faults = dict(islice(mutants(card, spared), 0, None, every))
    faults = {fault: mutant for fault, mutant in faults.items() if would_load(mutant)}
    assert unnoticed(card, faults, checks(), put_in_play) == faults.keys() & HARMLESS.get(name, ())
