"""One HTML page that needs no other file. It is built as a tree, so all text is escaped."""

from base64 import b64encode
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from game.content.text import say
from game.lab import plots, tables
from game.lab.tables import Table
from game.lab.totals import ExperimentTotals

_STYLE = """
body { margin: 0; color: #22262d; background: #f4f1e8; font: 15px/1.5 system-ui, sans-serif; }
header { padding: 1.6rem 0; color: #f0e8d4; background: #1a4842; }
header > *, main { max-width: 62rem; margin: .5rem auto; padding: 0 1rem; }
h1, h2 { font-family: Georgia, serif; font-weight: 600; }
h1 { color: #fae5a8; }
h2 { margin: 0; font-size: 1.25rem; }
code { display: block; color: #d4af62; overflow-wrap: anywhere; }
nav { display: flex; flex-wrap: wrap; gap: .2rem 1.2rem; margin: 1rem 0; font-size: .9rem; }
a { color: #1a6a5e; }
section { margin: 1rem 0; padding: 1.2rem; background: #fff; border-radius: 8px; overflow-x: auto; }
section p { margin: .2rem 0 .8rem; color: #5b616b; }
img { display: block; width: 100%; }
table { width: 100%; margin-top: .6rem; border-collapse: collapse; font-size: .9rem; }
th, td { padding: .25rem .6rem; text-align: left; border-bottom: 1px solid #e6e2d8; }
th { color: #5b616b; font-weight: 600; }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
"""


class _Section(NamedTuple):
    table: Table
    picture: bytes


def page(totals: ExperimentTotals, seeds: range, command: str) -> str:
    title = say("lab.report.title", mode=totals.mode)
    root = Element("html", lang="en")
    head = SubElement(root, "head")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    _add(head, "title", title)
    _add(head, "style", _STYLE)
    body = SubElement(root, "body")
    header, main = SubElement(body, "header"), SubElement(body, "main")
    _add(header, "h1", title)
    _add(header, "code", command)
    _add(header, "p", tables.method(totals, seeds))
    contents = SubElement(main, "nav")
    with plots.style():
        for number, section in enumerate(_sections(totals), 1):
            _add(contents, "a", section.table.title, href=f"#part-{number}")
            _fill(SubElement(main, "section", id=f"part-{number}"), section)
    return f"<!doctype html>\n{tostring(root, encoding='unicode', method='html')}\n"


def _sections(totals: ExperimentTotals) -> Iterator[_Section]:
    wins, *others = (
        _Section(tables.of_measure(totals, measure), plots.estimates(rows, measure.is_share))
        for measure in totals.measures
        if (rows := totals.rows(measure))
    )
    yield wins
    yield _Section(tables.of_endings(totals), plots.endings(totals))
    pace = Table(say("lab.pace.title"), say("lab.pace.note"), [])
    yield _Section(pace, plots.wins_by_round(totals))
    yield from others
    for tally in tables.with_many_sides(totals):
        yield _Section(tables.of_sides(tally), plots.estimates(tally.side_rows(), is_share=True))


def _fill(parent: Element, section: _Section) -> None:
    table = section.table
    _add(parent, "h2", table.title)
    _add(parent, "p", table.note)
    source = f"data:image/svg+xml;base64,{b64encode(section.picture).decode()}"
    SubElement(parent, "img", src=source, alt=say("lab.report.picture", title=table.title))
    if not table.lines:
        return
    grid = SubElement(parent, "table")
    for number, line in enumerate(table.lines):
        row = SubElement(grid, "tr")
        for column, words in enumerate(line):
            kind = {"class": "number"} if table.is_number(column) else {}
            _add(row, "td" if number else "th", words, **kind)


def _add(parent: Element, tag: str, text: str, **attributes: str) -> None:
    SubElement(parent, tag, attributes).text = text
