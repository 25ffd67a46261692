"""Positions with twists and perks in force."""

from game.content import packs
from game.rules.core.chance import Stream
from game.rules.core.structure import Structure
from tests.support.positions import position

SECOND = packs.load("second")
TWISTS, PERKS = SECOND.of_kind("twist"), SECOND.of_kind("perk")
GROUPS = {key: SECOND.cards[key] for key in SECOND.of_kind("group")}


def under(*cards, options=None, **keys):
    named = {
        "twists": [card for card in cards if card in TWISTS],
        "perks": [card for card in cards if card not in TWISTS],
    }
    return position(options=named | (options or {}), **keys)


def with_each_group(table):
    """Yields each Group of the pack, while it is the player's only one."""
    player = table.state.active
    bare = Structure.of(player.illuminati)
    for group in GROUPS.values():
        player.structure = bare.with_puppet(group.name, group.exits, bare.open_arrows[0])
        yield group


def aligned(amount, *alignments):
    return lambda group: amount if set(alignments) & set(group.alignments) else 0


def powered(amount, powers):
    return lambda group: amount if group.power in powers else 0


def always(amount):
    return lambda _group: amount


def mix(seed):
    """Options with up to seven each of twists, perks, Groups and Specials."""
    whim, stock = Stream(seed), {"twists": TWISTS, "perks": PERKS, "retinue": [*GROUPS]}
    stock["specials"] = SECOND.of_kind("special")
    picked = {
        option: dict.fromkeys(whim.pick(cards) for _ in range(whim.below(8)))
        for option, cards in stock.items()
    }
    return {option: ",".join(cards) for option, cards in picked.items()} | {"preset": "second"}
