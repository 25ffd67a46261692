"""What must hold at every decision of seeded games, under every option."""

import re
from pathlib import Path

import pytest

from game.rules.classic.servants.rulebook import RULEBOOK
from game.rules.core.engine import Game
from game.storage import saves
from tests.support.bulk import slow_but
from tests.support.positions import dealt, played_by
from tests.support.rule_cards import mix

STEPS = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}
# The seeds from here on have twists, perks, a retinue and Specials.
MIXED = 1000


def game(seed):
    """Greedy builds the large structures that random play would then never be tried on."""
    table = dealt(
        seed,
        ufos_choose_goal=seed % 3 == 0,
        targeting="best" if seed % 5 == 0 else "die",
        starting_groups=seed % 9,
        rank=seed % 11 if seed % 4 == 3 else 0,
        **(mix(seed) if seed >= MIXED else {"preset": ("second", "deluxe")[seed % 2]}),
    )
    for _ in played_by("greedy", table):
        if table.state.turn.number > seed % 6:
            break
        yield table
    yield from played_by("random", table, seed)


def seeds(quick, count):
    """Of plain games and of mixed ones. The quick suite has two of those."""
    every = [*range(count), *range(MIXED, MIXED + 2 * count)]
    return slow_but([*range(quick), *range(MIXED, MIXED + min(quick, 2))], every)


def arrow_vectors(state, card):
    node = state.active.structure.nodes[card]
    if not node.master:
        return list(STEPS.values())
    x, y = STEPS[node.facing]
    return [{"ahead": (x, y), "left": (-y, x), "right": (y, -x)}[e] for e in state.card(card).exits]


def assert_sound(state):
    player = state.active
    nodes = player.structure.nodes
    places = [
        state.deck,
        state.pool,
        state.dead,
        state.discards,
        state.pile,
        player.hand,
        player.aside,
        player.structure.groups,
    ]
    assert sorted(card for place in places for card in place) == sorted(state.pack.deck())

    assert len({node.cell for node in nodes.values()}) == len(nodes)
    for card in player.structure.groups:
        node = nodes[card]
        master = nodes[node.master]
        offset = (node.cell[0] - master.cell[0], node.cell[1] - master.cell[1])
        assert offset == STEPS[node.facing]
        assert offset in arrow_vectors(state, node.master)
        assert node.depth == master.depth + 1

    for card, amount in state.money.items():
        assert amount >= 0
        assert amount == 0 or card in nodes or card in player.aside


@pytest.mark.parametrize("seed", seeds(18, 90))
def test_cards_structure_and_money_stay_sound_and_the_game_ends(seed):
    for decisions, table in enumerate(game(seed)):
        assert_sound(table.state)
        assert decisions < 1000
        assert table.decision is None or len(table.decision.choices) > 1
    assert table.state.outcome
    assert table.state.turn.number <= 8


@pytest.mark.parametrize("seed", seeds(6, 18))
def test_every_offered_choice_applies(seed):
    for table in game(seed):
        for choice in table.decision.choices if table.decision else ():
            trial = table.game.copy()
            trial.apply(choice)
            assert_sound(trial.state)


@pytest.mark.parametrize("seed", seeds(1, 12))
def test_saving_and_loading_at_any_decision_changes_nothing(seed, tmp_path):
    path = tmp_path / "save.json"
    for table in game(seed):
        save = saves.Save("servants", seed, table.state, [], table.events)
        saves.write(path, save)
        loaded = saves.read(path)
        assert loaded == save
        resumed = Game(RULEBOOK, loaded.state)
        assert resumed.advance() == []
        assert resumed.decision == table.decision
        if table.decision:
            choice = table.decision.choices[-1]
            assert resumed.apply(choice) == table.game.copy().apply(choice)


def test_every_rule_of_the_challenge_is_named_by_a_test():
    tests = Path(__file__).parents[4]
    manual = (tests.parent / "docs" / "servants.md").read_text(encoding="utf-8")
    rules = set(re.findall(r"^\| S(\d)\.(\d) ", manual, re.MULTILINE))
    sources = (path.read_text(encoding="utf-8") for path in tests.rglob("test_*.py"))
    names = " ".join(re.findall(r"def (test_\w+)", "".join(sources)))
    assert len(rules) == 28
    assert rules <= set(re.findall(r"(?<=_)s(\d)_(\d)(?=_)", names))
