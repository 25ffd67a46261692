"""Small packs at the edges of what `check` accepts: the shipped cards, thinned and bent."""

import random
import re
from copy import deepcopy
from functools import cache

import yaml

from game.content import packs
from game.errors import BadInputError
from game.resources import DATA
from tests.support import own_packs

_SECTIONS = ("illuminati", "groups", "specials", "resources", "plots")
_LISTS = (*_SECTIONS, "alignments", "attributes", "tags")
_EDGES = (0, 0, 1, 1, 2, 99, -1, -99, 999)
_KEPT = ("name", "effect", "kind", "when", "does", "pay", "solo")


@cache
def _shipped(name):
    files = [
        yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)
        for path in sorted((DATA / "packs" / name).glob("*.yaml"))
    ]
    return {key: [each for file in files for each in file.get(key, ())] for key in _LISTS}


def _bend(value, chance):
    """Takes numbers to their limits, and leaves keys out."""
    if isinstance(value, list):
        for each in value:
            _bend(each, chance)
    elif isinstance(value, dict):
        for key in list(value):
            if type(value[key]) is int and chance.random() < 0.4:
                value[key] = chance.choice(_EDGES)
            elif key not in _KEPT and type(value[key]) is not int and chance.random() < 0.08:
                del value[key]
            else:
                _bend(value[key], chance)


def write(shipped, seed):
    """Returns the pack's folder. The cards that `check` refuses have been taken out."""
    chance, whole = random.Random(seed), deepcopy(_shipped(shipped))
    data = {"game": packs.SHIPPED[shipped], **{key: whole[key] for key in _LISTS if whole[key]}}
    for section in filter(data.get, _SECTIONS):
        cards = whole[section]
        chosen = random.Random(f"{seed}{section}")
        if section != "illuminati":
            cards = chosen.sample(cards, min(chosen.choice((0, 1, 3, 12, 30, 30)), len(cards)))
        _bend([card for card in cards if section != "illuminati" or chosen.random() < 0.5], chosen)
        data[section] = cards
    if chance.random() < 0.25:
        data["alignments"] = []
        for card in data["groups"]:
            card.pop("alignments", None)
    return _sound_part(data)


def _sound_part(data):
    """With a card on each line, a problem's line number tells the card."""
    lines = [f"game: {data.pop('game')}"]
    for key, entries in data.items():
        lines.append(f"{key}:")
        lines += ["- " + _on_one_line(each) for each in entries]
    while True:
        folder = own_packs.write({"pack.yaml": "\n".join(lines)}, "odd")
        try:
            packs.load_path(folder)
        except BadInputError as error:
            faulty = {int(number) for number in re.findall(r"pack\.yaml:(\d+):", str(error))}
            assert faulty, error
            lines = [line for number, line in enumerate(lines, 1) if number not in faulty]
        else:
            return folder


def _on_one_line(entry):
    listed = yaml.dump([entry], Dumper=_WithoutAliases, default_flow_style=True, width=10**6)
    return listed.strip()[1:-1]


class _WithoutAliases(yaml.CSafeDumper):
    def ignore_aliases(self, _data):
        return True
