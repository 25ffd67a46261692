import random
from collections import Counter

import pytest

from game.content import packs
from game.content.inwo import deck_schema, deck_text, decks
from game.content.inwo.deck_draft import DeckDraft

PACK = packs.load("inwo")
FORMS = [
    "{n} x {name}",
    "{n}x {name}",
    "{n}x{name}",
    "{n} {name}",
    "{n} \u00d7 {name}",
    "({n}) {name}",
    "{name} x{n}",
    "{name} \u00d7 {n}",
    "{name} ({n})",
    "{name} (x{n})",
    "{name}: {n}",
    "{name}\t{n}",
    '{n},"{name}"',
]
BULLETS = ["", "", "- ", "* ", "\u2022", "  ", "\t", "12. "]
FILLERS = [
    "",
    " \u00a0",
    "# 3 x Hoax",
    "// Texas",
    "Plots:",
    "GROUPS (18)",
    "== Resources ==",
    "**Plots**",
    "[Goals]",
    "Groups & Resources - 20 cards",
    "Plot deck (24)",
    "My Gnomes deck",
    "Total: 45",
    "Qty,Card Name",
    "-------",
    "```text",
]


def cards(text):
    draft, mistakes, _ = deck_text.parse(text, PACK)
    assert mistakes == ()
    return Counter(draft.all_cards)


@pytest.mark.parametrize("form", ["{name}", *FORMS])
def test_every_card_survives_every_form(form):
    names, copies = list(PACK.cards), 1 + ("{n}" in form)
    for start in range(0, len(names), 100):
        part = names[start : start + 100]
        text = "\n".join(form.format(n=2, name=name) for name in part)
        assert cards(text) == dict.fromkeys(part, copies)


@pytest.mark.parametrize("seed", range(40))
def test_a_list_means_the_same_however_it_is_typed(seed):
    chance = random.Random(seed)
    wanted = {name: chance.randint(1, 4) for name in chance.sample(list(PACK.cards), 30)}
    lines = []
    for name, copies in wanted.items():
        line = chance.choice(FORMS).format(n=copies, name=name)
        line = chance.choice([str, str.upper, str.lower])(line)
        line = line.replace("'", chance.choice("'\u2019")).replace(" ", " " * chance.randint(1, 2))
        ending = chance.choice(["", " ", "  # why not"])
        lines += [chance.choice(FILLERS), chance.choice(BULLETS) + line + ending]
    text = chance.choice(["", "\ufeff"]) + chance.choice(["\n", "\r\n", "\r"]).join(lines)
    assert cards(text) == wanted
    first = next((name for name in wanted if PACK.cards[name].kind == "illuminati"), "")
    assert deck_text.parse(text, PACK).draft.illuminati == first


@pytest.mark.parametrize("seed", range(40))
def test_any_text_gives_mistakes_or_a_deck_that_can_be_written_and_read_again(seed, tmp_path):
    chance = random.Random(seed)
    pieces = ["UFOs", "Hoax", "Name:", "Description:", "2", "99", *"\n\n\n x(#:'\"-\0\ufeff\u00bd"]
    text = "".join(chance.choices(pieces, k=80))
    draft, mistakes, _ = deck_text.parse(text, PACK)
    assert all(1 <= line <= text.count("\n") + 1 for line, *_ in mistakes)
    assert deck_text.parse(deck_text.dump(draft, PACK), PACK) == (draft, (), ())
    path = tmp_path / "deck.yaml"
    path.write_bytes(deck_schema.dump(draft))
    assert decks.read_draft(path, PACK).all_cards == draft.all_cards


def test_numbers_that_belong_to_a_name_or_a_numbered_line_are_not_counts():
    text = "18 1/2-Minute Gap\nWarehouse 23\n2 World War 3\nUnlucky 13 2\n3. Texas"
    assert list(cards(text).values()) == [1, 1, 2, 1, 2]


def test_printed_names_and_names_without_their_marks_are_understood():
    text = "Elders of Zion\nupheaval\nmurphys law\nblood toil tears and sweat\ncia"
    assert cards(text).keys() == {
        "The Steering Committee",
        "Upheaval!",
        "Murphy's Law",
        "Blood, Toil, Tears and Sweat",
        "C.I.A.",
    }


def test_a_deck_file_can_be_pasted_as_it_stands():
    for draft in decks.of_every_edition(PACK):
        assert deck_text.parse(deck_schema.dump(draft).decode(), PACK) == (draft, (), ())


def test_an_unknown_name_gets_its_line_and_a_suggestion_and_the_rest_is_kept():
    draft, mistakes, _ = deck_text.parse("Plots:\r\n\r\nEarthqauke x2\r\nHoax", PACK)
    assert draft == DeckDraft(cards=("Hoax",))
    told = [(mistake.line, mistake.with_guess) for mistake in mistakes]
    assert told == [(3, 'there is no card "Earthqauke"; did you mean "Earthquake"?')]


@pytest.mark.parametrize(
    ("text", "line", "limit"),
    [
        ("200 Hoax\nTexas", 2, "200 cards"),
        ("999999999999 Hoax", 1, "200 cards"),
        ("#\n" * 501, 501, "500 lines"),
        ("Hoax " * 50, 1, "200 characters"),
    ],
    ids=["cards", "copies", "lines", "characters"],
)
def test_the_limits_are_stated(text, line, limit):
    (mistake,) = deck_text.parse(text, PACK).mistakes
    assert mistake.line == line and limit in mistake.cause
