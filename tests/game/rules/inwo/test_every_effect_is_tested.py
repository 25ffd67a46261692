"""Takes each entry off each card in turn: one of the card's own tests must then fail."""

import runpy
from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from tests.support.inwo import POOL, Table


@cache
def checks_by_card():
    """A parametrised test names its card in a parameter called `card`."""
    found = defaultdict(list)
    for path in sorted(Path(__file__).with_name("cards").glob("test_*.py")):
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


def mutants(card):
    """The card without one of the entries that work for a lone player."""
    for index, effect in enumerate(card.abilities):
        if not effect.needs_rival:
            yield f"ability {index + 1}", replace(card, abilities=without(card.abilities, index))
    for index, goal in enumerate(card.goals):
        if goal.kind != "rivals":
            yield f"goal {index + 1}", replace(card, goals=without(card.goals, index))
    for number, play in enumerate(card.plays):
        for key in () if play.needs_rival else ("does", "otherwise"):
            for index, effect in enumerate(getattr(play, key)):
                if not effect.needs_rival:
                    lesser = replace(play, **{key: without(getattr(play, key), index)})
                    plays = (*card.plays[:number], lesser, *card.plays[number + 1 :])
                    yield f"play {number + 1}, {effect.kind}", replace(card, plays=plays)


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
