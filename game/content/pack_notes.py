"""What a player should know of a pack that loads."""

from game.content import packs
from game.content.inwo import decks
from game.content.packs import Pack
from game.content.text import say
from game.rules.inwo.cards import Pack as InwoPack


def pictured(pack: Pack) -> int:
    """How many cards have a picture or a scan."""
    return sum(bool(card.picture or card.scan) for card in pack.cards.values())


def about_decks(pack: Pack) -> list[str]:
    """What becomes of the ready-made INWO decks."""
    if not isinstance(pack, InwoPack):
        return []
    notes = [why for edition in decks.EDITIONS for why in decks.left_out(pack, edition).values()]
    if not decks.of_every_edition(pack):
        return [say("packs.no_decks")]
    if pack.cards.keys() - packs.load("inwo").cards.keys():
        notes.append(say("packs.new_cards"))
    return notes
