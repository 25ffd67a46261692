"""A card of whichever game a pack is for, as printed."""

from game.content.packs import Pack
from game.presentation.portraits import classic, inwo
from game.presentation.portraits.portrait import Portrait
from game.rules.inwo.cards import Pack as InwoPack


def portrait(pack: Pack, key: str) -> Portrait:
    return inwo.portrait(pack, key) if isinstance(pack, InwoPack) else classic.portrait(pack, key)
