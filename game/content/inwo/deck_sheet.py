"""Reads a list in which some lines, or all, are rows of a spreadsheet."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from game.content.inwo import deck_lines
from game.content.inwo.deck_entries import Entry, count_in
from game.content.inwo.deck_lines import LineReader
from game.content.inwo.deck_reader import MAX_ENTRY, DeckReader

_DELIMITERS = "\t;|,"
_NAME_COLUMN = re.compile(r"(card ?)?(name|title)s?|cards?")
# As in "Qty, Group, Qty, Plot". Beside a column of names, these say only the kind.
_KIND_COLUMN = re.compile(r"(group|plot|resource)s?( names?)?|illuminati")
_COUNT_COLUMN = re.compile(r"(card ?)?(qty|quantity|count|copies|amount)|(number|no|#) of \w+")
# These may as well number the rows, so they count only where nothing else does.
_NUMBER_COLUMN = re.compile(r"#|n|no|num|number|x")


class _Header(NamedTuple):
    place: int
    delimiter: str
    names: list[int]
    counts: list[int]


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def _columns(titles: Sequence[str], title: re.Pattern[str]) -> list[int]:
    return [index for index, each in enumerate(titles) if title.fullmatch(each)]


def _header(lines: Sequence[str]) -> _Header | None:
    for index, line in enumerate(lines):
        for delimiter in (each for each in _DELIMITERS if each in line):
            cells = map(deck_lines.shown, _cells(line, delimiter))
            titles = [cell.casefold().replace("_", " ").strip('".:* ') for cell in cells]
            counts = _columns(titles, _COUNT_COLUMN) or _columns(titles, _NUMBER_COLUMN)
            names = _columns(titles, _NAME_COLUMN)
            names = names or (_columns(titles, _KIND_COLUMN) if counts else [])
            if names and sum(map(bool, titles)) > 1 and not any(map(str.isdigit, titles)):
                return _Header(index, delimiter, names, counts)
    return None


def read_into(reader: DeckReader, lines: Sequence[str]) -> None:
    plain, header = LineReader(reader), _header(lines)
    for number, line in enumerate(lines[: header.place] if header else lines, start=1):
        if entry := _row_without_header(reader, line):
            reader.add(number, entry)
        else:
            plain.take(number, line, may_be_a_title=header is not None)
    if header and header.counts and len(header.counts) != len(header.names):
        reader.refuse(header.place + 1, "columns")
    elif header:
        _take_rows(reader, plain, header, lines)
    plain.finish()


def _row_without_header(reader: DeckReader, line: str) -> Entry | None:
    """A count and a name in either order, and then cells that are neither."""
    for delimiter in (each for each in _DELIMITERS if each in line and len(line) <= MAX_ENTRY):
        cells = list(filter(None, map(deck_lines.shown, _cells(line, delimiter))))
        counts = [count for count in map(count_in, cells) if count is not None]
        words = [cell for cell in cells if count_in(cell) is None]
        if len(counts) != 1 or not words or reader.known_entry(deck_lines.without_trimmings(line)):
            continue
        cards = [word for word in words if reader.known_entry(word)]
        if len(cards) == 1 and reader.card(cards[0]):
            return Entry(cards[0], counts[0])
        names = [word for word in words if not deck_lines.is_no_entry(word)]
        if names and not cards:
            return Entry(names[0], counts[0])
    return None


def _take_rows(
    reader: DeckReader, plain: LineReader, header: _Header, lines: Sequence[str]
) -> None:
    body = [f"{line}\n" for line in lines[header.place + 1 :]]
    rows, done = csv.reader(body, delimiter=header.delimiter, skipinitialspace=True), 0
    for cells in rows:
        number, (first, *more) = header.place + done + 2, body[done : rows.line_num]
        done = rows.line_num
        if any(_is_card_row(reader, header, _cells(line, header.delimiter)) for line in more):
            reader.refuse(number, "quote")
        elif _header([first]):
            continue
        elif _is_row(reader, header, cells):
            _take_row(reader, header, number, cells)
        else:
            plain.take(number, " ".join([first, *more]))


def _at(cells: Sequence[str], column: int) -> str:
    return deck_lines.shown(cells[column]) if column < len(cells) else ""


def _is_card_row(reader: DeckReader, header: _Header, cells: Sequence[str]) -> bool:
    return len(cells) > 1 and any(reader.card(_at(cells, column)) for column in header.names)


def _is_row(reader: DeckReader, header: _Header, cells: Sequence[str]) -> bool:
    """As against a line of a plain list, which may have a comma in it."""
    if len(cells) < 2:
        return False
    counted = any(count_in(_at(cells, column)[:MAX_ENTRY]) is not None for column in header.counts)
    named = _is_card_row(reader, header, cells)
    if counted and named:
        return True
    line = deck_lines.without_trimmings(header.delimiter.join(cells))
    if not line:  # a cell such as #N/A is no comment
        return counted or named
    return len(line) > MAX_ENTRY or not reader.known_entry(line)


def _take_row(reader: DeckReader, header: _Header, number: int, cells: Sequence[str]) -> None:
    for place, column in enumerate(header.names):
        name = _at(cells, column)
        written = _at(cells, header.counts[place]) if header.counts else ""
        if max(len(name), len(written)) > MAX_ENTRY:
            reader.refuse(number, "long_line", most=MAX_ENTRY)
        elif not reader.card(name) and deck_lines.is_no_entry(name):
            if not name and len(header.names) == 1 and any(map(deck_lines.shown, cells)):
                reader.skip(number, deck_lines.shown(" ".join(cells)))
        elif not written:
            reader.add(number, reader.entry(name))
        elif (copies := count_in(written)) is None:
            reader.refuse(number, "count", found=written, name=name)
        else:
            reader.add(number, Entry(name, copies))
