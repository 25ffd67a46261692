"""Any damaged file gives a clear error, or a game that can be played. Never a traceback.

MUTATIONS=2000 in the environment makes a longer run.
"""

import os
import random
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml

from game.bots.random_bot import RandomBot
from game.cli import card_list
from game.content import document, modes, pack_files, packs, scenarios
from game.content.inwo import deck_text, decks
from game.errors import BadInputError
from game.presentation.portraits.by_game import portrait
from game.resources import DATA
from tests.support import mutation
from tests.support.bulk import slow

MUTATIONS = int(os.environ.get("MUTATIONS", "30"))
MOVES = 40
MANUAL = (Path(__file__).parents[3] / "docs" / "formats.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)


def tree_of(text):
    return yaml.load(text, Loader=yaml.CBaseLoader)


@cache
def whole(name):
    tree = {}
    for each in pack_files.read(DATA / "packs" / name):
        for key, value in each.data.items():
            tree[key] = tree.get(key, []) + value if isinstance(value, list) else value
    return tree


@cache
def small(name, seed):
    """A few of a shipped pack's cards, none of which names another."""
    chance, tree, cards = random.Random(seed), dict(whole(name)), packs.load(name).cards

    def stands_alone(entry):
        return not re.search(
            r"cards=\('|Clause\([^=]*=.*? name=['\"]\w", repr(cards[entry["name"]])
        )

    for key in [key for key in pack_files.CARD_SECTIONS if key in tree]:
        fit = list(filter(stands_alone, tree[key]))
        rivals = [entry for entry in fit if entry.get("solo") == "opponent"]
        tree[key] = rivals + chance.sample(
            [entry for entry in fit if entry not in rivals], min(4, len(fit))
        )
    return tree


def play(game, seed):
    bot = RandomBot(seed)
    game.advance()
    for _ in range(MOVES):
        if game.decision:
            game.apply(bot.choose(game.state, game.decision.for_seat(game.decision.seats[0])))


def outcomes(path, original, known, use):
    """How many damaged copies were refused, and how many played."""
    found = Counter()
    for seed in range(MUTATIONS):
        chance, source = random.Random(seed), original(seed)
        if isinstance(source, bytes):
            path.write_bytes(mutation.of_text(source, chance))
        else:
            raw = mutation.of_values(source, known, chance)
            path.write_bytes(raw if seed % 4 else mutation.of_text(raw, chance))
        try:
            use(seed)
            found["played"] += 1
        except BadInputError as error:
            assert error.problems
            assert all(path.name in each or "--option" in each for each in error.problems), seed
            found["refused"] += 1
    return found


@pytest.mark.parametrize(
    ("name", "solo", "rivals"),
    [
        ("second", "servants", ("classic", {})),
        slow("inwo", "solitaire", ("inwo", {"decks": "shared"})),
    ],
)
def test_a_pack_that_stands_alone(tmp_path, name, solo, rivals):
    path = tmp_path / "pack.yaml"

    def use(seed):
        mode, options = rivals if seed % 2 else (solo, {})
        setup = modes.set_up(mode, {"pack": str(path), **options}, 1 + seed % 2)
        card_list.entries(setup.pack)
        for key in setup.pack.cards:
            portrait(setup.pack, key)
        play(setup.game(seed), seed)

    known = mutation.values_by_key(whole(name))
    assert len(outcomes(path, lambda seed: small(name, seed // 20), known, use)) == 2


@pytest.mark.slow
def test_a_pack_on_a_base(tmp_path):
    path = tmp_path / "pack.yaml"
    tree = {
        "base": "second",
        "remove": ["The UFOs", "Hipsters"],
        "changes": [{"name": "Texas", "power": "9"}, {"name": "Bribery", "count": "3"}],
        "groups": whole("second")["groups"][:1],
    }

    def use(seed):
        play(modes.set_up(("servants", "classic")[seed % 2], {"pack": str(path)}).game(seed), seed)

    known = mutation.values_by_key(tree, whole("second"))
    assert len(outcomes(path, lambda _: tree, known, use)) == 2


@pytest.mark.parametrize("file", [slow("deck.yaml"), "deck.txt"])
def test_a_deck(tmp_path, file):
    path, pack = tmp_path / file, packs.load("inwo")
    trees = [document.read(each).data for each in pack_files.yaml_files(DATA / "decks" / "first")]
    lists = [deck_text.dump(draft, pack).encode() for draft in decks.ready_made_drafts(pack, 1)]
    sources = trees if file.endswith("yaml") else lists

    def use(seed):
        play(modes.set_up("inwo", {"lineup": str(path)}, 2).game(seed), seed)

    known = mutation.values_by_key(*trees)
    assert len(outcomes(path, lambda seed: sources[seed % len(sources)], known, use)) == 2


def test_a_collection(tmp_path):
    path = tmp_path / "collection.yaml"
    tree = tree_of(next(each for each in EXAMPLES if each.startswith("collection:")))

    def use(seed):
        play(modes.set_up("solitaire", {"collection": str(path)}).game(seed), seed)

    assert len(outcomes(path, lambda _: tree, mutation.values_by_key(tree), use)) == 2


@pytest.mark.parametrize("mode", list(modes.MODES))
def test_a_scenario(tmp_path, mode):
    path = tmp_path / "scenario.yaml"
    shipped = [
        each.read_text(encoding="utf-8") for each in pack_files.yaml_files(DATA / "scenarios")
    ]
    trees = [tree for tree in map(tree_of, [*EXAMPLES, *shipped]) if "mode" in tree]
    own = [tree for tree in trees if tree["mode"] == mode]

    def use(seed):
        play(scenarios.load(path).game, seed)

    known = mutation.values_by_key(*trees)
    assert len(outcomes(path, lambda seed: own[seed % len(own)], known, use)) == 2
