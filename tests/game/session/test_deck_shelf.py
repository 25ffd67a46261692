from dataclasses import replace

import pytest

from game.content import packs
from game.content.inwo.deck_draft import DeckDraft
from game.session import player_decks
from game.storage import deck_files, folder

PACK = packs.load("inwo")
LEGAL = DeckDraft("Lone Star", "UFOs", ("Texas",) * 44)


def put(name, content):
    folder.write_atomically(deck_files.home() / name, content)
    return deck_files.home() / name


def test_unfinished_decks_are_kept_but_only_legal_ones_are_offered():
    assert player_decks.legal_decks(PACK) == ()
    drafts = [DeckDraft("Empty"), DeckDraft("half", cards=("Hoax",)), LEGAL]
    for draft in reversed(drafts):
        player_decks.save(draft, PACK)
    assert [stored.draft for stored in player_decks.read(PACK).decks] == drafts
    assert player_decks.legal_decks(PACK) == (("Lone Star", "UFOs", ("Texas",) * 44),)


@pytest.mark.parametrize("name", ["../../up", "C:\\nul", "a: b #c", "No", "*é* {0}", "x" * 60])
def test_a_name_stays_text(name, home):
    stored = player_decks.save(replace(LEGAL, name=name), PACK)
    assert [path for path in home.parent.rglob("*") if path.is_file()] == [stored.path]
    assert stored.path == home / "decks" / "deck-1.yaml"
    assert player_decks.legal_decks(PACK)[0].name == name


def test_a_name_in_use_gains_a_number_but_a_deck_keeps_its_own():
    first = player_decks.save(LEGAL, PACK)
    assert player_decks.save(LEGAL, PACK, first) == first
    assert player_decks.save(LEGAL, PACK).draft.name == "Lone Star (2)"
    assert player_decks.save(DeckDraft("root access"), PACK).draft.name == "root access (2)"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"cards: [Texas", "not valid YAML"),
        (b"cards: [Texsa]", '"Texas"'),
        (b"format: hidden-hand deck\nversion: 2\npiles: []", "newer version"),
    ],
)
def test_a_damaged_file_is_reported_and_never_overwritten(content, cause):
    opened = player_decks.save(LEGAL, PACK)
    opened.path.write_bytes(content)
    saved = player_decks.save(LEGAL, PACK, opened)
    (intact,), (damaged,) = player_decks.read(PACK)
    assert intact == saved and cause in damaged.problems[0]
    assert opened.path.read_bytes() == content


def test_a_plain_list_in_the_folder_is_offered_and_left_as_typed():
    path = put("Lone Star.txt", b"ufos\n44 texas")
    put("._Lone Star.txt", b"\0\5")
    (stored,), damaged = player_decks.read(PACK)
    assert (stored.draft, damaged) == (LEGAL, [])
    assert player_decks.save(stored.draft, PACK, stored).path != path
    assert path.read_bytes() == b"ufos\n44 texas"


def test_a_file_of_version_1_always_opens():
    head = b"format: hidden-hand deck\nversion: 1\n"
    put("deck-1.yaml", head + b"name: Lone Star\nilluminati: UFOs\ncards:\n- 44 x Texas\n")
    assert player_decks.legal_decks(PACK) == (LEGAL.deck_list,)
