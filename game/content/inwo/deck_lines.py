"""Reads the lines of a plain list, the way people type or post one."""

import re
import unicodedata
from dataclasses import replace

from game.content.inwo.deck_draft import MAX_DESCRIPTION, MAX_NAME, DeckDraft
from game.content.inwo.deck_entries import Entry
from game.content.inwo.deck_reader import MAX_ENTRY, DeckReader
from game.content.names import as_typed

_COMMENT = re.compile(r"(^| )(#|//).*")
_MARKUP = re.compile(r"\*\*|\[/?(b|i|u|\*|list|code|quote|color|size)(=[^]]*)?\]", re.IGNORECASE)
_BULLET = re.compile(
    r"^([-*+>\u2013\u2014] |[\u2022\u00b7\u25e6\u25aa\u2023]|[-*+>](?=\w)|\d+[.)] |\[[ x]\] )"
)
_SECTION = (
    r"((my|the|spare|starting|lead|other) )?"
    r"(illuminati|group|organi[sz]ation|place|personalit(y|ie)|resource|plot|goal|disaster"
    r"|assassination|new world order|nwo|puppet|card|(sub|grand )?total|sum|deck"
    # A spreadsheet's columns.
    r"|name|count|qty|quantity|copie)s?( list)?"
)
_SECTIONS = rf"{_SECTION}( ?([,;&/ ]|and) ?{_SECTION}){{0,3}}"
_TALLY = r"[ ,;:(\[x-]*\d+( cards?)?[)\]]?"
_HEADING = re.compile(rf"(\d+[ ,;]+)?{_SECTIONS}({_TALLY})?", re.IGNORECASE)
_RULING = "=~_`*-"
_LOOKS_LIKE_A_HEADING = re.compile(rf".*:|[=~_`-]{{2}}.*|\[.*\]|\D.* deck({_TALLY})?", re.I)
# A number in brackets may be a heading's total, but these are a card's.
_COUNTED = re.compile(r"^\d+ ?[x\u00d7] | [x\u00d7] ?\d+\b", re.IGNORECASE)
# With these keys, a deck file can be pasted as it stands.
_FIELD = re.compile(r"(name|title|deck|deck name|description|format|version) ?: ?(.+)", re.I)
_CREDIT = re.compile(r"(author|by|date|source|notes?|comments?|strategy) ?: ?.+", re.IGNORECASE)
_LABEL = re.compile(rf"^{_SECTIONS}( ?\(\d+\))? ?: ?", re.IGNORECASE)
# The pieces that a comma can part one entry into: "Blood, Toil, Tears and Sweat, 2".
_MOST_PIECES = 4


def shown(typed: str) -> str:
    """What does not show, such as a byte order mark, means nothing."""
    return "".join(filter(str.isprintable, " ".join(as_typed(typed).split()))).strip()


def without_trimmings(typed: str) -> str:
    """Without its comment, its bullet and a forum's markup."""
    line = _MARKUP.sub("", _COMMENT.sub("", unicodedata.normalize("NFKC", shown(typed))))
    return _BULLET.sub("", line.strip()).strip(" ,;")


def _without_frame(line: str) -> str:
    """What stands between the marks of "== Plots ==", "[Texas]" or "Goals:"."""
    inner = line.strip(f"{_RULING} :")
    return re.sub(r"""^\[+([^][]*)\]+$|^"([^"]*)"$|^'(.*)'$""", r"\1\2\3", inner).strip()


def is_no_entry(line: str) -> bool:
    """Whether it is a rule across the page, or the name of a kind of card."""
    return not any(map(str.isalnum, line)) or bool(_HEADING.fullmatch(_without_frame(line)))


class LineReader:
    def __init__(self, reader: DeckReader) -> None:
        self._reader = reader
        # Such as "== UFOs ==", which is a card only if no other line lists it.
        self._titles: list[tuple[int, str, str]] = []

    def take(self, number: int, typed: str, *, may_be_a_title: bool = False) -> None:
        reader, line = self._reader, without_trimmings(typed)
        if field := _FIELD.fullmatch(shown(typed)):
            reader.draft = _with_field(reader.draft, field[1].casefold(), field[2])
        elif len(line) > MAX_ENTRY:
            reader.refuse(number, "long_line", most=MAX_ENTRY)
        elif reader.card(line) or not (is_no_entry(line) or line.startswith("```")):
            self._take_entries(number, line, may_be_a_title=may_be_a_title)

    def finish(self) -> None:
        for number, line, card in self._titles:
            if card in self._reader.draft.all_cards:
                self._reader.skip(number, line)
            else:
                self._reader.add(number, Entry(card))

    def _take_entries(self, number: int, line: str, *, may_be_a_title: bool) -> None:
        reader, inner = self._reader, _without_frame(line)
        text = _LABEL.sub("", inner) or inner
        looks = may_be_a_title or bool(_LOOKS_LIKE_A_HEADING.fullmatch(line))
        card = reader.card(inner) if looks else None
        if card and reader.pack.cards[card].kind == "illuminati":
            self._titles.append((number, line, card))
        elif entries := self._known_entries(inner) or self._known_entries(text):
            for entry in entries:
                reader.add(number, entry)
        elif _CREDIT.fullmatch(line) or (looks and not _COUNTED.search(text)):
            reader.skip(number, line)
        else:
            reader.add(number, reader.entry(text))

    def _known_entries(self, text: str) -> list[Entry]:
        """One entry, or several with commas between them. None, unless one names a card."""
        reader = self._reader
        if entry := reader.known_entry(text):
            return [entry]
        pieces = [piece.strip() for piece in re.split("[,;]", text) if piece.strip()]
        entries: list[Entry] = []
        while len(pieces) + len(entries) > 1 and pieces:
            longer = range(min(len(pieces), _MOST_PIECES), 1, -1)
            length = next((n for n in longer if reader.known_entry(", ".join(pieces[:n]))), 1)
            entries.append(reader.entry(", ".join(pieces[:length])))
            del pieces[:length]
        return entries if any(reader.card(entry.name) for entry in entries) else []


def _with_field(draft: DeckDraft, key: str, value: str) -> DeckDraft:
    if quoted := re.fullmatch("'(.+)'", value):
        value = quoted[1].replace("''", "'")
    if key == "description":
        return replace(draft, description=value[:MAX_DESCRIPTION].strip())
    return draft if key in ("format", "version") else replace(draft, name=value[:MAX_NAME].strip())
