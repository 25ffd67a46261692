import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from game.cli.main import main
from game.content import modes, packs
from game.content.inwo import decks
from game.content.inwo.deck_draft import DeckDraft
from game.errors import BadInputError

PACK = packs.load("inwo", sets=())
READY = decks.ready_made_drafts(PACK, 1)
SECOND = decks.ready_made_drafts(PACK, 2)
MANUAL = Path(__file__).parents[4] / "docs" / "decks.md"


@pytest.fixture
def write(tmp_path):
    def write(text, name="deck.txt", encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding=encoding)
        return tmp_path / name

    return write


def problems(path):
    with pytest.raises(BadInputError) as raised:
        decks.read(path, PACK)
    return [problem.removeprefix(str(path)) for problem in raised.value.problems]


def groups(deck):
    return [PACK.cards[name] for name in deck.cards if PACK.cards[name].kind == "group"]


@pytest.mark.parametrize("ready", [READY, SECOND], ids=["first", "second"])
def test_each_illuminati_has_one_deck_in_an_edition_and_no_two_share_a_group(ready):
    assert sorted(deck.illuminati for deck in ready) == PACK.of_kind("illuminati")
    assert [deck.name for deck in ready] == sorted({deck.name for deck in ready})
    assert max(Counter(group.name for deck in ready for group in groups(deck)).values()) == 1


def test_the_second_edition_spreads_the_fifteen_stoppers_evenly():
    held = [[name for name in deck.cards if PACK.cards[name].expansion] for deck in SECOND]
    assert [len(set(stoppers)) for stoppers in held] == [5] * 9
    assert list(Counter(name for stoppers in held for name in stoppers).values()) == [3] * 15


def test_an_illuminati_stands_for_its_deck_in_the_edition_and_a_name_for_that_deck_in_any():
    def lineup(**options):
        setup = modes.set_up("inwo", {"lineup": "Network, Evil Eye, Prime Time", **options})
        return [deck.name for deck in setup.options.lineup]

    assert lineup() == ["Root Access", "Evil Eye", "Prime Time"]
    assert lineup(deck_edition="2") == ["Zero Day", "Evil Eye", "Prime Time"]


@pytest.mark.parametrize("deck", READY + SECOND, ids=lambda deck: deck.name)
def test_a_ready_made_deck_has_the_typical_split_and_room_for_twelve_groups(deck):
    split = deck.split(PACK)
    assert len(deck.cards) == 44 and deck.description
    assert 12 <= split.group_deck <= 20 and 24 <= split.plots <= 32
    # Seven of eleven puppets must hang from Groups (N2.10); twice the arrows leaves a choice.
    assert sum(len(group.exits) for group in groups(deck)) >= 14
    assert any(PACK.cards[name].is_strike or name == "Upheaval!" for name in deck.cards)


def test_the_bermuda_deck_holds_every_alignment():
    held = {name for group in groups(decks.find("Bermuda Triangle", PACK)) for name in group.traits}
    assert held >= PACK.alignments.keys()


def test_a_deck_is_left_out_of_a_pack_that_lacks_one_of_its_cards():
    smaller = replace(PACK, cards={k: card for k, card in PACK.cards.items() if k != "Japan"})
    missing = set(decks.ready_made(PACK, 1)) - set(decks.ready_made(smaller, 1))
    assert [deck.illuminati for deck in missing] == ["Shangri-La"]


@pytest.mark.parametrize("typed", ["Root Access", " ROOT  access", "the network", "Network"])
def test_a_ready_made_deck_is_found_by_either_name(typed):
    assert decks.find(typed, PACK).name == "Root Access"


def test_find_takes_a_path_or_suggests_a_name(write, tmp_path):
    write("UFOs\n44 Texas", "mine.txt")
    assert decks.find("mine.txt", PACK, tmp_path) == ("mine", "UFOs", ("Texas",) * 44)
    with pytest.raises(BadInputError, match='did you mean "Root Access"'):
        decks.find("root acess", PACK)
    for typed in ("", "x" * 5000, "a\0b"):
        with pytest.raises(BadInputError, match="there is no deck"):
            decks.find(typed, PACK)


def test_the_manuals_two_examples_are_one_deck_and_pass_check(write, capsys):
    examples = re.findall(r"```(yaml|text)\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)
    paths = [write(text, f"deck.{kind}") for kind, text in examples]
    cards = ("Hoax",) * 20 + ("Stock Split",) * 23 + ("Wall Street",)
    assert [decks.read(p, PACK) for p in paths] == [("Paper Trail", "Gnomes of Zurich", cards)] * 2
    for path in paths:
        assert main(["check", str(path)]) == 0
        assert "Group deck 1, Plot deck 43" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("UFOs\n43 Texas", "this one has 44, so add 1"),
        ("UFOs\n45 Texas", "this one has 46, so remove 1"),
        ("45 Texas", "needs an Illuminati"),
        ("UFOs\n40 Hoax\n4 Xanadu", "needs a Group"),
    ],
)
def test_n2_1_an_illegal_deck_is_refused(write, text, cause):
    (problem,) = problems(write(text))
    assert cause in problem
    assert main(["check", str(write(text))]) == 2


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("deck.txt", "UFOs\nLighthouse Keepers\n43 Strong Coffee"),
        ("mine.yaml", "collection: [Lighthouse Keepers, Strong Coffee, UFOs]"),
    ],
)
def test_check_knows_the_cards_of_the_pack_that_is_named(write, capsys, name, text):
    line, examples = ["check", str(write(text, name))], MANUAL.with_name("example-packs")
    assert main([*line, "--pack", str(examples / "graveyard-shift")]) == 0
    assert main(line) == 2
    assert 'there is no card "Lighthouse Keepers"' in capsys.readouterr().err
    assert main([*line, "--pack", str(examples / "night-shift")]) == 2
    assert "a pack for the other game" in capsys.readouterr().err


def test_n16_6_spare_illuminati_count_in_the_plot_deck(write):
    deck = decks.read(write("Texas\n2 UFOs\nNetwork\n41 Hoax"), PACK)
    assert deck.illuminati == "UFOs"
    assert DeckDraft(*deck).split(PACK) == (1, 0, 43)


def test_all_mistakes_are_told_at_once(write):
    text = "illuminati: Netwrk\ncards:\n  - Texsa\n  - {name: Hoax, copies: 0}\n  - 50 x Hoax"
    assert problems(write(text, "deck.yaml"))[:3] == [
        ':1: there is no Illuminati "Netwrk"; did you mean "The Network"?',
        ':3: there is no card "Texsa"; did you mean "Texas"?',
        ":4: the number of copies must be 1 or more, not 0",
    ]
    assert "remove 5" in problems(write(text, "deck.yaml"))[3]


def test_a_misspelt_card_is_not_also_told_as_a_missing_one(write):
    assert problems(write("UFOs\n\n44 x Texsa")) == [
        ':3: there is no card "Texsa"; did you mean "Texas"?'
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_is_read_as_editors_save_it(write, encoding):
    path = write("UFOs\nTexas\n43 \u00d7 Murphy\u2019s Law", encoding=encoding)
    assert decks.read(path, PACK).cards.count("Murphy's Law") == 43


def test_a_file_that_is_too_large_or_not_unicode_says_so(write):
    assert "larger than 100,000 bytes" in problems(write("#" * 100_001))[0]
    (problem,) = problems(write("UFOs\nMurphy\u2019s Law", encoding="cp1252"))
    assert problem.startswith(":2:") and "UTF-8" in problem


def test_each_ready_made_deck_has_three_stoppers_and_all_fifteen_are_dealt():
    held = [[name for name in deck.cards if PACK.cards[name].expansion] for deck in READY]
    assert {len(each) for each in held} == {3}
    assert len({name for each in held for name in each}) == 15
