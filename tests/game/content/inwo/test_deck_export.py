"""Decks written for LackeyCCG, and the spellings that its decks have."""

from xml.etree.ElementTree import fromstring

import pytest

from game.content import document, packs
from game.content.inwo import deck_export, deck_text, decks
from game.content.inwo.deck_draft import DeckDraft
from game.resources import DATA
from game.session import player_decks
from game.storage import folder

PACK = packs.load("inwo")


def exported(illuminati, *printed):
    draft = deck_text.parse("\n".join((illuminati, *printed)), PACK).draft
    return {
        zone.get("name"): {(card.findtext("name"), card.findtext("set")) for card in zone}
        for zone in fromstring(deck_export.as_lackey(draft, PACK)).iter("superzone")
    }


def test_an_export_has_the_plugins_zones_spellings_and_sets():
    cards = ("Bill Clinton", "Xanadu", "Hoax", "UFOs", "Earth First", "More Slack!")
    assert exported("Church of the SubGenius", *cards) == {
        "Lead Cards": {("Church of the SubGenius 1", "Subgenius")},
        "Group Deck": {("Bill Clinton", "Limited"), ("Xanadu", "Limited")},
        "Plot Deck": {
            ("Hoax!", "Limited"),
            ("UFOs", "Limited"),
            ("Earth First!", "Assassins"),
            ("More Slack", "Subgenius"),
        },
    }


def test_every_card_comes_back_from_an_export():
    names = sorted(PACK.cards)
    for start in range(0, len(names), 190):
        draft = DeckDraft('<A> & "B" é', "UFOs", tuple(names[start : start + 190]), "All of them.")
        assert deck_text.parse(deck_export.as_lackey(draft, PACK).decode(), PACK) == (draft, (), ())


@pytest.mark.parametrize(
    ("name", "stem"),
    [("../../x", "INWO_x"), ("CON", "INWO_CON"), ("", "INWO"), ("a:b\\c?. ", "INWO_a_b_c")],
)
def test_a_decks_name_is_made_safe_for_its_file_and_nothing_is_overwritten(name, stem):
    paths = [player_decks.export(DeckDraft(name, card), PACK) for card in ("UFOs", "Shangri-La")]
    assert paths == [folder.home() / "exports" / f"{stem}{end}.dek" for end in ("", "-2")]
    assert decks.read_draft(paths[0], PACK).illuminati == "UFOs"


@pytest.mark.parametrize(
    ("written", "card"),
    [
        ("Church of the Subgenius 3", "Church of the SubGenius"),
        ("World War 3", "World War 3"),
        ("Blood, Sweat, Toil and Tears", "Blood, Toil, Tears and Sweat"),
    ],
)
def test_a_pictures_number_and_the_order_of_a_long_name_do_not_matter(written, card):
    read = deck_text.parse(f"<deck><card><name>{written}</name></card></deck>", PACK)
    assert read.draft.all_cards == (card,)


def test_each_of_the_plugins_spellings_is_written_for_some_card():
    draft = DeckDraft(cards=tuple(PACK.cards))
    written = {name.text for name in fromstring(deck_export.as_lackey(draft, PACK)).iter("name")}
    assert written.issuperset(document.read(DATA / "lackey.yaml").data["spellings"])
