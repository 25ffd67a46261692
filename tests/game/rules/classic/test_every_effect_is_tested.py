"""Gets each ability and goal of each card wrong: a test of that card must fail."""

from dataclasses import fields, replace
from functools import cache
from pathlib import Path

import pytest

from game.content import packs
from game.rules.classic.cards import RULE_KINDS, Card
from game.rules.core.printed import PrintedCard
from tests.support.mutants import checks_by_card, mutants, unnoticed

PACKS = {name: packs.load(name) for name in ("second", "deluxe")}
FACE = {each.name for each in fields(PrintedCard)} | {"transferable", "income", "count", "solo"}
FOR_THE_CAMPAIGN = {"severity", "build", "tier"}


def spared(record):
    return FACE | FOR_THE_CAMPAIGN if isinstance(record, Card) else ()


@cache
def checks():
    return checks_by_card(sorted(Path(__file__).parent.glob("cards/test_*.py")))


@pytest.mark.parametrize(
    ("edition", "name"),
    [
        (edition, name)
        for edition, pack in PACKS.items()
        for name, card in pack.cards.items()
        if name == card.name and (card.abilities or card.goal) and card.kind not in RULE_KINDS
    ]
    # The editions share these.
    + [
        pytest.param("second", name, marks=pytest.mark.slow if index % 12 else ())
        for index, (name, card) in enumerate(PACKS["second"].cards.items())
        if card.kind in RULE_KINDS
    ],
)
def test_a_test_fails_for_each_fault_in_a_card(edition, name, monkeypatch):
    pack = PACKS[edition]

    def put_in_play(mutant):
        copies = {key: mutant for key, card in pack.cards.items() if card.name == name}
        wrong = PACKS | {edition: replace(pack, cards=pack.cards | copies)}
        monkeypatch.setattr(packs, "load", lambda wanted, _folder, _sets: wrong[wanted])

    card = pack.cards[name]
    assert unnoticed(card, dict(mutants(card, spared)), checks(), put_in_play) == set()
