"""The manual's worked attacks are the ones that the rules play, and its links lead somewhere."""

import re
from itertools import accumulate

import pytest

from tests.support.own_packs import DOCS
from tools import manual_pictures

PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]


@pytest.mark.parametrize("mode", manual_pictures.ATTACKS)
def test_a_pages_worked_attack_plays_out_as_it_is_told(mode):
    attack = manual_pictures.ATTACKS[mode]
    page = (DOCS / f"{mode}.md").read_text(encoding="utf-8").replace("\N{MINUS SIGN}", "-")
    rows = re.findall(r"\| ([+-]?\d+) \| (\d+) \|$", page, re.MULTILINE)
    changes, totals = [int(row[0]) for row in rows], [int(row[1]) for row in rows]
    roll = manual_pictures.roll_of(attack)
    amounts = [term["amount"] for term in roll["terms"]]

    assert list(accumulate(changes)) == totals
    assert totals[-1] == roll["needed"]
    assert sum(each for each in changes if each > 0) == sum(each for each in amounts if each > 0)
    assert f"The dice show {roll['roll']}," in page
    assert roll["success"]
    assert f"data/scenarios/{attack.scenario}" in page


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for name, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"
