"""The check command: tells what kind of file it is given, and all that is wrong with it."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from game.campaign import career_file
from game.cli import card_list
from game.content import card_sets, document, lessons, pack_notes, packs, puzzles, scenarios
from game.content.inwo import deck_schema, decks
from game.content.inwo import options as inwo_options
from game.content.inwo.deck_draft import DeckDraft
from game.content.pack_files import YAML_SUFFIXES, yaml_files
from game.errors import BadInputError
from game.rules.inwo.cards import Pack
from game.storage import folder, saves

_SCENARIO_KEYS = {"mode", "players", "uncontrolled"}


def run(arguments: Namespace) -> None:
    print(f"{arguments.path}: OK, {_examine(arguments.path, arguments.pack)}")


def _examine(path: Path, pack_name: str) -> str:
    if not path.exists() and not path.suffix:
        return _examine_pack(packs.locate(str(path)))
    if path.is_dir():
        return _examine_pack(path)
    if path.name == folder.campaign_path().name:
        career_file.read(path)
        return "a campaign"
    if path.suffix.casefold() == ".json":
        return f"a save at turn {saves.read(path).state.turn.number}"
    try:
        written = document.read(path)
    except BadInputError:
        if _is_part_of_a_pack(path):
            return _examine_pack(path.parent)
        if _is_named_as_yaml(path):
            raise
        return _examine_deck(path, pack_name)
    return _examine_document(path, written, pack_name)


def _examine_document(path: Path, written: document.Document, pack_name: str) -> str:
    keys = set(written.data) if isinstance(written.data, dict) else set()
    if "steps" in keys:
        lessons.build(written, path.parent)
        return "a lesson"
    if "solution" in keys:
        puzzles.build(written, path.parent)
        return "a puzzle"
    if keys & _SCENARIO_KEYS:
        scenarios.play(written, path.parent)
        return "a scenario"
    if "collection" in keys:
        pack = packs.of_game(Pack, pack_name)
        cards = inwo_options.listed_cards(written, pack)
        return f"a collection of {len(cards)} cards{_sets_note(pack, cards)}"
    if _is_part_of_a_pack(path):
        return _examine_pack(path.parent)
    # A file that is not named as YAML is a plain list, unless its keys say otherwise.
    if deck_schema.is_deck(written) or not (_is_named_as_yaml(path) or keys & {"game", "base"}):
        return _examine_deck(path, pack_name)
    return _examine_pack(path)


def _is_named_as_yaml(path: Path) -> bool:
    return any(suffix.casefold() in YAML_SUFFIXES for suffix in path.suffixes)


def _is_part_of_a_pack(path: Path) -> bool:
    """One file of a pack may name cards and alignments in the others."""
    head = path.with_name("pack.yaml")
    return head.is_file() and path in yaml_files(path.parent)


def _examine_pack(path: Path) -> str:
    pack = packs.load_path(path, decode_pictures=True)
    pictured = pack_notes.pictured(pack)
    census = card_list.census(pack) + (f"; {pictured} with a picture or a scan" if pictured else "")
    return "\n".join([f"a pack of {census}", *pack_notes.about_decks(pack)])


def _examine_deck(path: Path, pack_name: str) -> str:
    pack = packs.of_game(Pack, pack_name)
    deck = decks.read(path, pack)
    split = DeckDraft(*deck).split(pack)
    sizes = f"Group deck {split.group_deck}, Plot deck {split.plots}"
    note = _sets_note(pack, (deck.illuminati, *deck.cards))
    return f'the deck "{deck.name}" for {deck.illuminati} ({sizes}){note}'


def _sets_note(pack: Pack, cards: Iterable[str]) -> str:
    needed = card_sets.needed(pack, cards)
    return f"; it needs sets={','.join(needed)}" if needed else ""
