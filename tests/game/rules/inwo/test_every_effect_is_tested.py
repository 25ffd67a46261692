"""Takes each entry off each card in turn: one of the card's own tests must then fail."""

import runpy
from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from tests.support.inwo import POOL, Table

HERE = Path(__file__).parent


@cache
def checks_by_card():
    """A parametrised test names its card in a parameter called `card`."""
    found = defaultdict(list)
    for path in (*sorted(HERE.glob("cards/test_*.py")), HERE / "rivals" / "test_inwo2.py"):
        for test in runpy.run_path(str(path)).values():
            for arguments in cases(test) if hasattr(test, "covers") else ():
                for name in (*test.covers, *filter(None, [arguments.get("card")])):
                    found[name].append((test, arguments))
    return found


def cases(test):
    marks = [mark for mark in getattr(test, "pytestmark", ()) if mark.name == "parametrize"]
    if not marks:
        return [{}]
    ((names, rows),) = (mark.args for mark in marks)
    names = [names] if isinstance(names, str) else names
    return [dict(zip(names, row if len(names) > 1 else [row], strict=True)) for row in rows]


def without(items, index):
    return items[:index] + items[index + 1 :]


def with_other(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


def lesser_forms(form):
    """A card, or one of its forms, without one goal or one effect of a play."""
    for index, goal in enumerate(form.goals):
        yield f"goal {index + 1} ({goal.kind})", replace(form, goals=without(form.goals, index))
    for number, play in enumerate(form.plays):
        for key in ("does", "otherwise"):
            for index, effect in enumerate(getattr(play, key)):
                lesser = replace(play, **{key: without(getattr(play, key), index)})
                plays = with_other(form.plays, number, lesser)
                yield f"play {number + 1}, {effect.kind}", replace(form, plays=plays)


def mutants(card):
    for index in range(len(card.abilities)):
        yield f"ability {index + 1}", replace(card, abilities=without(card.abilities, index))
    yield from lesser_forms(card)
    for index, form in enumerate(card.forms):
        for entry, lesser in lesser_forms(form):
            forms = with_other(card.forms, index, lesser)
            yield f"{form.switch}: {entry}", replace(card, forms=forms)


def fails(test, arguments):
    try:
        test(**arguments)
    except Exception:
        return True
    return False


@pytest.mark.parametrize("name", [name for name, card in POOL.cards.items() if any(mutants(card))])
def test_a_test_fails_without_each_effect(name, monkeypatch):
    card = POOL.cards[name]
    checks = checks_by_card()[name] + checks_by_card()[card.printed_name]
    assert not any(fails(*check) for check in checks)
    unnoticed = []
    for entry, mutant in mutants(card):
        monkeypatch.setattr(Table, "pack", replace(POOL, cards=POOL.cards | {name: mutant}))
        if not any(fails(*check) for check in checks):
            unnoticed.append(entry)
    assert unnoticed == []
