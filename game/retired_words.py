"""The effects of INWO's cards that version 1 of packs and saves had, and what says the same now.

One effect becomes one effect, as a saved game refers to them by their place in a play. The name of
a classic effect cannot be listed, as a pack's file need not say which game it is for.
"""

from typing import NamedTuple

# Most old words ignored these keys, which may change what a new one does.
_TELLING_KEYS = ("amount", "deck", "further", "like", "optional", "side", "who", "wholly")


class Successor(NamedTuple):
    word: str
    # The keys that it is given. A pack and a save spell these alike.
    given: dict[str, object]
    # Those of the telling keys that the old word read. The others are dropped.
    kept: tuple[str, ...] = ()


RETIRED = {
    "add_payer": Successor("add_power", {}),
    "assassinate": Successor("make_instant", {"wholly": True}),
    "no_agents": Successor("weigh_agents", {}),
    "rival_draws": Successor("reward", {"deck": "groups"}),
    "move_rival": Successor("move", {"whose": "rivals", "rival": True}),
    "take_linked": Successor("take_over", {"to": "link"}),
    "see_first_draw": Successor("see_draws", {}),
    "read_as": Successor("gain", {"except_goals": True}, ("who",)),
    "untaxable": Successor("exempt", {}, ("who",)),
    "see_plots": Successor("see", {}, ("amount",)),
    "see_random_plots": Successor("see", {}, ("amount",)),
    "see_groups": Successor("see", {"deck": "groups"}, ("amount",)),
    "show_groups": Successor("expose", {"deck": "groups"}, ("amount",)),
    "expose_plots": Successor("expose", {}),
    "expose_random_plots": Successor("expose", {}, ("amount",)),
    "expose_split": Successor("expose", {"until": 1, "optional": True}),
    "expose_own": Successor("expose", {"whose": "own"}),
    "expose_mutually": Successor("reciprocate", {}),
    "audit": Successor("send", {"to": "hand", "further": True}),
    "discard_seen_plot": Successor("send", {}),
    "steal_seen_plot": Successor("send", {"to": "hand", "optional": True, "face_up": True}),
    "discard_exposed": Successor("send", {"source": "exposed"}, ("who",)),
    "steal_exposed": Successor(
        "send", {"source": "exposed", "to": "hand", "face_up": True}, ("who",)
    ),
    "bury_exposed": Successor("send", {"source": "exposed", "to": "bottom"}, ("who",)),
    "steal_group_card": Successor("send", {"deck": "groups", "to": "hand"}, ("amount", "who")),
    "discard_group_card": Successor("send", {"deck": "groups"}, ("amount", "who")),
    "burn_rival_deck": Successor("send", {"source": "top"}, ("amount", "deck")),
}

# Words that remain, each with a key that it ignored and now reads.
_ONCE_IGNORED = {"forbid": "wholly", "replace": "like", "strike_power": "side"}


def rewrite(data: object, key: str) -> None:
    """Change each retired effect in a file's plain data, in which `key` names an effect."""
    if isinstance(data, list):
        for each in data:
            rewrite(each, key)
    elif isinstance(data, dict):
        word = str(data.get(key)).casefold()
        if successor := RETIRED.get(word):
            _hand_over(data, key, successor)
        elif ignored := _ONCE_IGNORED.get(word):
            data.pop(ignored, None)
        rewrite(list(data.values()), key)


def _hand_over(effect: dict[str, object], key: str, successor: Successor) -> None:
    for ignored in set(_TELLING_KEYS).difference(successor.kept):
        effect.pop(ignored, None)
    if str(effect.get("deck")).casefold() == "either":  # that always burned the Group deck
        effect["deck"] = "groups"
    effect.update({key: successor.word, **successor.given})
