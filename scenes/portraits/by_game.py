"""A card of whichever game a pack is for, as printed."""

from game.content.packs import Pack
from game.rules.inwo.cards import Pack as InwoPack
from scenes.portraits import classic, inwo
from scenes.portraits.portrait import Portrait


def portrait(pack: Pack, key: str) -> Portrait:
    return inwo.portrait(pack, key) if isinstance(pack, InwoPack) else classic.portrait(pack, key)
