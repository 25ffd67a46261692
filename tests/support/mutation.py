"""Seeded damage to a file: the slips that people make, and worse."""

import copy
import re

import yaml

ODD_VALUES = (
    *(
        "",
        "0",
        "1",
        "2",
        "-1",
        "99",
        "1e9",
        "9" * 5000,
        "null",
        "true",
        "{x}",
        "%s",
        "\0",
        "\u202e",
    ),
    *("..", "/", "Texas #2", "x" * 300, "é", [], {}, [[]], [""], [{}], {"name": ""}, ["1"]),
)
ODD_BYTES = (b":", b"- ", b"\n", b"\t", b"[", b"}", b'"', b"#", b"&a ", b"*a", b"\xff", b"\0", b"9")


def slots(tree):
    """Each container in a tree, with each of its keys."""
    if isinstance(tree, dict | list):
        for key in list(tree) if isinstance(tree, dict) else range(len(tree)):
            yield tree, key
            yield from slots(tree[key])


def values_by_key(*trees):
    found = {}
    for tree in trees:
        for holder, key in slots(tree):
            if isinstance(holder, dict):
                found.setdefault(key, []).append(holder[key])
    return found


def of_values(tree, known, chance):
    """Well-formed YAML. Most changes borrow what the same key says elsewhere, so many load."""
    tree = copy.deepcopy(tree)
    for _ in range(chance.randint(1, 2)):
        holder, key = chance.choice(list(slots(tree)) or [({"": ""}, "")])
        way = chance.random()
        if way < 0.2:
            del holder[key]
        elif way < 0.4:
            holder[key] = copy.deepcopy(chance.choice(ODD_VALUES))
        elif isinstance(holder, list):
            holder.insert(key, copy.deepcopy(chance.choice(holder)))
        else:
            key = chance.choice(list(known)) if way < 0.5 or key not in known else key
            holder[key] = copy.deepcopy(chance.choice(known[key]))
    return yaml.dump(tree, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False).encode()


def of_text(raw, chance):
    pieces = re.split(rb"(\W)", raw) if chance.random() < 0.5 else raw.splitlines(keepends=True)
    at = chance.randrange(len(pieces))
    pieces[at : at + 1] = chance.choice(
        [[], [pieces[at]] * 2, [chance.choice(pieces)], [chance.choice(ODD_BYTES), pieces[at]]]
    )
    return b"".join(pieces[: at + 1] if chance.random() < 0.1 else pieces)
