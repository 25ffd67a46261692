"""Finds a pack's pictures and scans: those that its cards name, and those named after a card."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Any

from game import picture_files
from game.content import pack_files
from game.content.document import Document
from game.content.names import Names, letters_of
from game.errors import BadInputError

# A card's key, and the folder in which a file with the card's name does as well.
_FOLDERS = {"picture": "pictures", "scan": "scans"}
# Notes, and what Windows leaves behind.
_NO_PICTURES = (".txt", ".md", ".db", ".ini")


class PictureFinder:
    def __init__(self, folder: Path, *, decode: bool) -> None:
        self._folder, self._decode = folder, decode
        self._files: dict[str, dict[str, str]] = {}
        # The problems that belong to no YAML file.
        self.report = Document(str(folder))

    def take_named(self, files: Sequence[Document]) -> None:
        for document, at, entry in pack_files.named_entries(files, pack_files.CARD_SECTIONS):
            for key in _FOLDERS:
                if (typed := entry.get(key)) and isinstance(typed, str):
                    try:
                        self._take(entry["name"], key, self._path_of(typed))
                    except BadInputError as error:
                        document.complain((*at, key), f'{key}: "{typed[:100]}": {error}')

    def take_folders(self, files: Sequence[Document], removed: Sequence[str]) -> None:
        entries = pack_files.named_entries(files, pack_files.CARD_SECTIONS)
        cards = dict.fromkeys(removed, "") | {
            entry["name"]: str(entry.get("printed_name", "")) for _, _, entry in entries
        }
        names = Names("card", cards, {printed: name for name, printed in cards.items() if printed})
        # A file's name cannot hold every mark that a card's can.
        by_letters = {letters_of(spelling): names.find(spelling) for spelling in names}
        taken = set(map(os.path.realpath, self._taken()))
        for key, path in self._loose_files():
            if os.path.realpath(path) in taken:
                continue
            try:
                if card := names.find(path.stem) or by_letters.get(letters_of(path.stem)):
                    self._take(card, key, path)
                elif not files[-1].may_be_unread(path.stem):
                    raise BadInputError(names.unknown(path.stem))
            except BadInputError as error:
                self.report.problems.append(f"{path}: {error}")

    def illustrate(self, cards: dict[str, Any]) -> None:
        """The copies of a card stay one definition."""
        pictured = {
            name: replace(cards[name], **files)
            for name, files in self._files.items()
            if name in cards
        }
        cards.update({key: pictured.get(card.name, card) for key, card in cards.items()})

    def _taken(self) -> list[str]:
        return [path for files in self._files.values() for path in files.values()]

    def _loose_files(self) -> list[tuple[str, Path]]:
        keys, found = {folder: key for key, folder in _FOLDERS.items()}, []
        for folder in pack_files.visible(self._folder):
            if (key := keys.get(folder.name.casefold())) and os.path.isdir(folder):  # noqa: PTH112
                try:
                    pack_files.confined(folder, self._folder)
                except BadInputError as error:
                    self.report.problems.append(f"{folder}: {error}")
                else:
                    found += [(key, path) for path in pack_files.visible(folder)]
        return [
            (key, path)
            for key, path in found
            if path.suffix.casefold() not in _NO_PICTURES and not os.path.isdir(path)  # noqa: PTH112
        ]

    def _path_of(self, typed: str) -> Path:
        """The same names are refused on every system, so that a pack can be passed on."""
        if "\\" in typed:
            raise BadInputError("write / between folders, not a backslash")
        if PureWindowsPath(typed).anchor or ":" in typed or ".." in typed.split("/"):
            raise BadInputError("name a file inside the pack's folder, such as scans/texas.jpg")
        if not typed.isprintable():
            raise BadInputError("the name holds a character that cannot be shown")
        return self._folder / typed

    def _take(self, card: str, key: str, path: Path) -> None:
        real, files = pack_files.confined(path, self._folder), self._files.setdefault(card, {})
        if key in files:
            raise BadInputError(f'"{card}" already has the {key} {Path(files[key]).name}')
        if str(real) != str(real).encode(errors="replace").decode():  # a save could not hold it
            raise BadInputError("rename the file or its folder: the name is not valid Unicode")
        if self._decode:
            picture_files.decoded(real, 1)
        else:
            picture_files.check(real)
        files[key] = str(real)
