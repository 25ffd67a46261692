"""Writes a deck for the INWO plugin of LackeyCCG, with its zones, its spellings and its sets."""

from functools import cache
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.content import card_sets, document
from game.content.inwo import deck_lackey, deck_names
from game.content.inwo.deck_draft import DeckDraft
from game.content.validation import Schema
from game.resources import DATA
from game.rules.inwo.cards import Pack


class _Plugin(Schema):
    sets: dict[str, str]
    spellings: list[str]


@cache
def _plugin() -> _Plugin:
    return document.read(DATA / "lackey.yaml").require(_Plugin)


def as_lackey(draft: DeckDraft, pack: Pack) -> bytes:
    """A deck names no lead Group, so that stays in the Group deck for its player to pick."""
    names = deck_names.of(pack)
    spellings = {deck_lackey.card_of(name, names): name for name in _plugin().spellings}
    zones = {
        "Lead Cards": [draft.illuminati] if draft.illuminati else [],
        "Group Deck": [card for card in draft.cards if pack.cards[card].deck == "groups"],
        "Plot Deck": [card for card in draft.cards if pack.cards[card].deck == "plots"],
    }
    deck = Element("deck", version="0.8")
    meta = SubElement(deck, "meta")
    for tag, text in (("game", "INWO"), ("title", draft.name), ("description", draft.description)):
        if text:
            SubElement(meta, tag).text = "".join(filter(str.isprintable, text))
    entries = []
    for name, cards in zones.items():
        if cards:
            zone = SubElement(deck, "superzone", name=name)
            entries += [(SubElement(zone, "card"), card) for card in cards]
    indent(deck, "\t")  # while the cards are empty, so that each keeps to one line
    for entry, card in entries:
        card_set = card_sets.printed_in(pack, card)
        SubElement(entry, "name").text = spellings.get(card, pack.cards[card].printed_name or card)
        SubElement(entry, "set").text = _plugin().sets.get(card_set, card_set)
    return (tostring(deck, encoding="unicode") + "\n").encode()
