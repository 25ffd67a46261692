"""Deck lists as people post them, export them from spreadsheets and save them from LackeyCCG."""

from collections import Counter

import pytest

from game.content import packs
from game.content.inwo import deck_text, decks
from game.errors import BadInputError

PACK = packs.load("inwo", sets=())
ROWS = [("Gnomes of Zurich", 1), ("Texas", 1), ("Blood, Toil, Tears and Sweat", 23), ("Hoax", 20)]
LACKEY = """<deck version="0.8">
  <meta><game>INWO</game></meta>
  <superzone name="Plot Deck">
    <card><name id="7">UFOs</name><set>Limited</set></card>
    <card><name>Savings & Loan Scam</name><set>Limited</set></card>
    <card><name>Savings &amp; Loan Scam</name></card>
    <card><name>Murphy&apos;s Law</name></card>
  </superzone>
  <superzone name="Lead Cards"><card><name>Shangri-La</name></card></superzone>
</deck>"""


def cards(text):
    draft, mistakes, _ = deck_text.parse(text, PACK)
    assert mistakes == ()
    return Counter(draft.all_cards)


@pytest.mark.parametrize(
    ("line", "card", "copies"),
    [
        ("(NWO) Gun Control x2", "Gun Control", 2),
        ("NWO Fear and Loathing", "Fear and Loathing", 1),
        ("NWO: (Red) Solidarity", "Solidarity", 1),
        ("Blue NWO: 2 Energy Crisis", "Energy Crisis", 2),
        ("2 NWO - Energy Crisis", "Energy Crisis", 2),
        ("Law and Order (Yellow NWO) x3", "Law and Order", 3),
        ("[Goal] Criminal Overlords", "Criminal Overlords", 1),
        ("Plot: Red Scare", "Red Scare", 1),
        ("Clone Arrangers (lead)", "Clone Arrangers", 1),
        ("Kinder & Gentler x 4", "Kinder and Gentler", 4),
        ("Savings and Loan Scam", "Savings & Loan Scam", 1),
        ("NWO: World War Three", "World War 3", 1),
        ("World War III x2", "World War 3", 2),
        ("Warehouse Twenty-Three", "Warehouse 23", 1),
        ("three Power Grabs", "Power Grab", 3),
        ("2 copies of Hoax", "Hoax", 2),
        ("Mafia, The", "The Mafia", 1),
        ("Bj\u00f6rne", "Bjorne", 1),
        ("Hoax x2 - best card in the deck", "Hoax", 2),
        ("2 Hoax (for the 3rd turn)", "Hoax", 2),
        ("Hoax (a favourite) x2", "Hoax", 2),
        ("The Rhinestone King (Elvis)", "The Rhinestone King", 1),
        ("--Earthquake", "Earthquake", 1),
        ("[[Texas]]", "Texas", 1),
        ("[UFOs]", "UFOs", 1),
        ("__Hoax x2__", "Hoax", 2),
        ("[b]Texas:[/b]", "Texas", 1),
        ("| 2 | Hoax | a remark |", "Hoax", 2),
    ],
)
def test_a_posted_line_gives_its_card(line, card, copies):
    assert cards(line) == {card: copies}


def test_cards_may_share_a_line():
    text = "Plots: Hoax x2, Blood, Toil, Tears and Sweat; 3 Fnord!"
    assert cards(text) == {"Hoax": 2, "Blood, Toil, Tears and Sweat": 1, "Fnord!": 3}


@pytest.mark.parametrize("name", ["Hoax", "Hoaks", "Wrong Number"])
@pytest.mark.parametrize(
    "form",
    [
        *("--{}", "== {} ==", "[{}]", "{}:", "~~{}~~", "{} for the deck", "{} x2 in my deck"),
        *(
            "Texas - {} x2",
            "Texas, {}",
            "Note: {}",
            "Qty,Name\n1,{}",
            "Qty,Name\n{}",
            "{}\nQty,Name",
        ),
    ],
)
def test_no_card_vanishes_without_a_message(form, name):
    draft, mistakes, skipped = deck_text.parse(form.format(name), PACK)
    assert name in draft.cards or mistakes or skipped


@pytest.mark.parametrize("line", ["Hoax - Texas", "Hoax (x2, a favourite)", "Hoax - 2 for luck"])
def test_another_card_or_a_count_is_not_taken_for_a_remark(line):
    assert deck_text.parse(line, PACK).mistakes


def test_a_title_does_not_add_a_second_illuminati():
    draft, _, (title,) = deck_text.parse("== UFOs ==\n1 UFOs", PACK)
    assert (draft.all_cards, title.line) == (("UFOs",), 1)


def test_a_short_deck_is_told_what_was_taken_for_a_heading(tmp_path):
    path = tmp_path / "short.txt"
    path.write_text("UFOs\nTexas\n[Hoaks]\n42 Hoax")
    with pytest.raises(BadInputError, match=r'short.txt:3: "\[Hoaks\]" is taken for a heading'):
        decks.read(path, PACK)


@pytest.mark.parametrize(
    ("typed", "guess"),
    [
        ("Secrets MWNMTK", "Secrets Man Was Not Meant To Know"),
        ("OMCL x2", "Orbital Mind Control Lasers"),
        ("Intl Weather Org", "International Weather Organization"),
        ("NWO: Pol. Correct.", "Political Correctness"),
        ("Gnomes", "Gnomes of Zurich"),
        ("Hilary Clinton (lead)", "The Power Spouse"),
        ("Sorry, Wrong Number", None),
        ("Crusade", None),
    ],
)
def test_a_guess_is_a_likely_one_and_can_be_accepted(typed, guess):
    (mistake,) = deck_text.parse(typed, PACK).mistakes
    assert next(iter(mistake.guesses), None) == guess
    if guess:
        draft, mistakes, _ = deck_text.parse(typed, PACK, {mistake.unknown: guess})
        assert (set(draft.all_cards), mistakes) == ({guess}, ())


@pytest.mark.parametrize(
    ("head", "row"),
    [
        ('"Qty","Name"', '"{n}","{name}"'),
        ("Qty,Name,Remarks", '{n},"{name}",checked'),
        ("Qty,Name,Remarks", '{n},"{name}","good with\nTexas"'),
        ("sep=;\nMy cards;;\n;;\nCard Name;Power;Copies", "{name};6;{n},0"),
        ("#\tType\tCard\tCount", "7\tPlot\t{name}\t{n}"),
        ("| Card | Qty |\n|---|---|", "| {name} | {n} |"),
        ("", '"{n}","{name}","checked"'),
        ("", "{name}\tPlot\t{n}"),
    ],
)
def test_a_spreadsheet_is_read_by_its_columns(head, row):
    rows = (row.format(n=copies, name=name) for name, copies in ROWS)
    assert cards("\n".join([head, *rows])) == dict(ROWS)


def test_a_spreadsheet_may_have_two_lists_side_by_side():
    text = "Qty,Group,Qty,Plot\n1,Texas,2,Hoax\n,,3,Fnord!"
    assert cards(text) == {"Texas": 1, "Hoax": 2, "Fnord!": 3}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Qty,Name,Notes\n1.5,Hoax,", 2, 'not "1.5"'),
        ("Qty,Name\n#N/A,Hoax", 2, 'not "#N/A"'),
        ("Name,Qty\n#REF!,2", 2, 'no card "#REF!"'),
        ("Qty,Name\n-2,Hoax", 2, "1 or more"),
        ("Qty,Name,Notes\n1,Hoaks,Texas", 2, 'no card "Hoaks"'),
        ('Qty,Name,Notes\n1,Hoax,"open\n1,Texas,\n', 2, "quotation mark"),
        ("Qty,Name,Copies\n1,Hoax,2", 1, "which column"),
        ("\n" + LACKEY.replace("UFOs", "Go Fish"), 5, 'no card "Go Fish"'),
        (LACKEY.replace("UFOs", " "), 4, "no <name>"),
        (LACKEY.removesuffix("</deck>"), 10, "not valid XML"),
        ('<!DOCTYPE deck [<!ENTITY a "UFOs">]>' + LACKEY, 1, "entities"),
        (LACKEY.replace("UFOs", "&a;"), 4, "undefined entity"),
        ("<deck>" + "<a>" * 20, 1, "20 levels"),
        ('<?xml version="1.0"?><html/>', 1, "not a LackeyCCG deck"),
        (LACKEY + " " * 100_000, 1, "100,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_in_a_sheet_or_in_xml_is_told_with_its_line(text, line, cause):
    (mistake,) = deck_text.parse(text, PACK).mistakes
    assert mistake.line == line and cause in mistake.cause


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_lackey_file_starts_with_the_illuminati_among_its_lead_cards(tmp_path, encoding):
    path = tmp_path / "Calm.dek"
    path.write_text(LACKEY, encoding=encoding, newline="\r\n")
    draft = decks.read_draft(path, PACK)
    assert (draft.name, draft.illuminati) == ("Calm", "Shangri-La")
    assert Counter(draft.cards) == {"UFOs": 1, "Savings & Loan Scam": 2, "Murphy's Law": 1}
