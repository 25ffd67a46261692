"""The effects of INWO's cards that version 1 of packs and saves had, and what says the same now.

One effect becomes one effect, as a saved game refers to them by their place in a play. The name of
a classic effect cannot be listed, as a pack's file need not say which game it is for.
"""

# The new word, and the keys that it is given. A pack and a save spell these keys alike.
RETIRED: dict[str, tuple[str, dict[str, object]]] = {
    "read_as": ("gain", {"except_goals": True}),
}


def rewrite(data: object, key: str) -> None:
    """Change each retired effect in a file's plain data, in which `key` names an effect."""
    if isinstance(data, list):
        for each in data:
            rewrite(each, key)
    elif isinstance(data, dict):
        if found := RETIRED.get(str(data.get(key)).casefold()):
            data[key] = found[0]
            data.update(found[1])
        rewrite(list(data.values()), key)
