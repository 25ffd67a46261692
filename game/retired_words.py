"""The effects of INWO's cards that version 1 of packs and saves had, and what says the same now.

One effect becomes one effect, as a saved game refers to them by their place in a play. The name of
a classic effect cannot be listed, as a pack's file need not say which game it is for.
"""

# The new word, and the keys that it is given. A pack and a save spell these keys alike.
RETIRED: dict[str, tuple[str, dict[str, object]]] = {
    "add_payer": ("add_power", {}),
    "assassinate": ("make_instant", {}),
    "no_agents": ("weigh_agents", {}),
    "rival_draws": ("reward", {"deck": "groups"}),
    "move_rival": ("move", {"whose": "rivals", "rival": True}),
    "take_linked": ("take_over", {"to": "link"}),
    "see_first_draw": ("see_draws", {}),
    "read_as": ("gain", {"except_goals": True}),
    "see_plots": ("see", {}),
    "untaxable": ("exempt", {}),
    "see_random_plots": ("see", {}),
    "see_groups": ("see", {"deck": "groups"}),
    "show_groups": ("expose", {"deck": "groups"}),
    "expose_plots": ("expose", {"amount": 0}),
    "expose_random_plots": ("expose", {}),
    "expose_split": ("expose", {"until": 1, "optional": True, "amount": 0}),
    "expose_own": ("expose", {"whose": "own", "amount": 0}),
    "expose_mutually": ("reciprocate", {}),
    "audit": ("send", {"to": "hand", "further": True, "amount": 0}),
    "discard_seen_plot": ("send", {"amount": 0}),
    "steal_seen_plot": ("send", {"to": "hand", "optional": True, "face_up": True, "amount": 0}),
    "discard_exposed": ("send", {"source": "exposed", "amount": 0}),
    "steal_exposed": ("send", {"source": "exposed", "to": "hand", "face_up": True, "amount": 0}),
    "bury_exposed": ("send", {"source": "exposed", "to": "bottom", "amount": 0}),
    "steal_group_card": ("send", {"deck": "groups", "to": "hand"}),
    "discard_group_card": ("send", {"deck": "groups"}),
    "burn_rival_deck": ("send", {"source": "top"}),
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
