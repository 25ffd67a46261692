"""Packs of the player's own: what docs/packs.md promises."""

import json
import re
import struct
import zlib
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from game import picture_files
from game.cli.main import main
from game.content import modes, pack_notes, packs
from game.content.inwo import decks
from game.errors import BadInputError
from game.resources import DATA
from tests.support.own_packs import DOCS, EXAMPLES, install, load, picture, problems, write

SECOND = packs.load("second")
BASE = "base: second\n"
NEW = "{name: Owls, power: 1, resistance: 2, income: 3}"
GUIDE = (DOCS / "packs.md").read_text(encoding="utf-8")


def test_a_pack_adds_changes_and_removes_cards_and_leaves_the_rest():
    cards = packs.load_path(EXAMPLES / "night-shift").cards
    assert cards.keys() - SECOND.cards.keys() == {"Night Librarians"}
    assert SECOND.cards.keys() - cards.keys() == {"Hipsters"}
    assert replace(cards["Airlines"], scan="") == replace(SECOND.cards["Airlines"], income=3)
    assert [key for key in SECOND.cards if cards.get(key) != SECOND.cards[key]] == [
        "Airlines",
        "Hipsters",
    ]
    assert load({"pack.yaml": BASE}) == replace(SECOND, name="mine")


def test_a_card_with_a_shipped_name_replaces_it_whole():
    card = load({"pack.yaml": f"{BASE}groups: [{NEW.replace('Owls', 'the AIRLINES')}]"}).cards[
        "Airlines"
    ]
    assert (card.income, card.abilities, card.alignments) == (3, (), ())


def test_a_card_that_others_name_can_be_removed():
    assert "The UFOs" in SECOND.cards["Alien Abductors"].abilities[0].cards
    assert "The UFOs" not in load({"pack.yaml": f"{BASE}remove: [UFOs]"}).cards


@pytest.mark.parametrize(
    ("mode", "example", "options"),
    [
        ("servants", "night-shift", []),
        ("classic", "night-shift", ["--option", "round_limit=2"]),
        ("solitaire", "graveyard-shift", []),
        ("inwo", "graveyard-shift", ["--option", "round_limit=1", "--players", "2"]),
    ],
)
def test_the_examples_play_by_name_in_every_mode(capsys, mode, example, options):
    install(example)
    command = ["simulate", mode, "--games", "1", "--bot", "greedy", "--jobs", "1", "--json"]
    assert main([*command, "--option", f"pack={example.upper()}", *options]) == 0
    assert json.loads(capsys.readouterr().out)["games"] == 1


def test_the_guide_builds_the_example_and_prints_what_check_does(capsys):
    steps = re.findall(r"```yaml\n(.*?)```", GUIDE.partition("## Reference")[0], re.DOTALL)
    folder = install("night-shift")
    example = packs.load("night-shift")
    (folder / "pack.yaml").write_text("".join(steps), encoding="utf-8")
    assert packs.load("night-shift") == example
    assert main(["check", "night-shift"]) == 0
    assert capsys.readouterr().out in GUIDE


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("remove: [Texs]", ':2: there is no card "Texs"; did you mean "Texas"?'),
        ("remove: [Texas, texas]", ':2: "Texas" is removed twice'),
        (
            "changes:\n- {name: Texs, power: 1}",
            ':3: there is no card "Texs"; did you mean "Texas"?',
        ),
        ("changes:\n- name: Texas\n  powr: 1", ':4: unknown key "powr"; did you mean "power"?'),
        ("changes:\n- name: Texas\n  powr:", ':4: unknown key "powr"; did you mean "power"?'),
        ("changes:\n- {name: Texas, power: 0}", ":3: a Group of Power 0 has no arrows"),
        ("changes:\n- {name: Texas}\n- {name: texas}", ':4: there is already a card named "Texas"'),
        ("remove: [Texas]\nchanges: [{name: Texas}]", ':3: "Texas" is both changed and removed'),
        ("game: inwo", ':2: the base "second" is a pack for the game classic'),
        ("base: second", ':2: "base" is given twice (first on line 1)'),
    ],
)
def test_a_mistake_on_a_base_is_told_once_with_its_line(text, problem):
    assert problems({"pack.yaml": BASE + text}) == [f"pack.yaml{problem}"]


def test_all_mistakes_are_told_at_once_and_none_is_made_up():
    cards = """groups:
  - name: Owls
    power: lots
    alignments: [[], Wierd]
    abilities:
      - {effect: atack_bonus}
      - {effect: attack_bonus, attacks: [control], amount: 1, cards: [Bats, Owls, Texs]}
    income: 1
"""
    found = problems(
        {
            "a.yaml": "groups:\n  - name: Bats\n   power: [",
            "b.yaml": cards,
            "pack.yaml": "base: secnd\nremove: [Nobody]",
            "scans/Texs.png": picture(),
            "scans/Bats.png": picture(),
        }
    )
    expected = [
        "scans/Texs.png: there is no card",
        "a.yaml:3: not valid YAML",
        'b.yaml:2: "resistance" is missing',
        "b.yaml:3: power: should be a valid integer",
        "b.yaml:4: alignments: should be a valid string",
        'b.yaml:4: there is no alignment "Wierd"',
        'b.yaml:6: effect: "atack_bonus" is not known',
        'b.yaml:7: there is no card "Texs"',
        'pack.yaml:1: base: "secnd" is not known; did you mean "second"?',
        'pack.yaml:2: there is no card "Nobody"',
    ]
    assert [line[: len(start)] for line, start in zip(found, expected, strict=True)] == expected


def test_a_broken_first_file_still_says_which_game_the_others_are_for():
    group = "groups: [{name: Owls, power: 1, global: 1, resistance: 2}]"
    (problem,) = problems({"pack.yaml": "game: inwo\nname: [", "groups.yaml": group})
    assert "not valid YAML" in problem


def test_two_files_cannot_name_different_bases():
    found = problems({"a.yaml": BASE, "b.yaml": "base: deluxe"})
    assert found == ['b.yaml:1: "base" is already "second" in a.yaml']


def test_ready_made_decks_go_on_working_or_say_why_not():
    shipped = decks.ready_made(packs.load("inwo"), 1)
    lost = next(deck for deck in shipped if deck.illuminati == "UFOs")
    pack = load({"pack.yaml": "base: inwo\nremove: [UFOs]\nchanges: [{name: Texas, power: 1}]"})
    assert decks.ready_made(pack, 1) == tuple(deck for deck in shipped if deck != lost)
    why = f"The ready-made deck {lost.name} is left out, as the pack lacks UFOs."
    assert pack_notes.about_decks(pack) == [why, why.replace(lost.name, "Smear Campaign")]
    with pytest.raises(BadInputError, match=why):
        decks.find(lost.name, pack)


def test_another_deal_says_so_if_the_pack_has_lost_a_chosen_card():
    write({"pack.yaml": BASE})
    state = modes.set_up("classic", {"pack": "mine", "illuminati": "UFOs"}).game(1).state
    write({"pack.yaml": f"{BASE}remove: [UFOs]"})
    with pytest.raises(BadInputError, match='no longer has "The UFOs"'):
        modes.CLASSIC.pack_of(state)


def test_l1_3_a_starter_collection_must_be_sure_of_a_group():
    cards = "illuminati: [{name: I, power: 5}]\ngroups: [{name: G, power: 0, resistance: 0}]\n"
    resources = "".join(f"- name: R{number}\n" for number in range(40))
    write({"pack.yaml": f"game: inwo\n{cards}resources:\n{resources}"})
    with pytest.raises(BadInputError, match="may hold no Group"):
        modes.set_up("solitaire", {"pack": "mine"})
    assert modes.set_up("solitaire", {"pack": "mine", "collection": "whole"}).game(1)


def test_a_scan_takes_one_line_or_just_the_cards_name():
    cards = load(
        {
            "pack.yaml": f"{BASE}changes: [{{name: Texas, scan: scans/img 001.jpg}}]",
            "scans/img 001.jpg": picture(),
            "scans/bavarian_illuminati.JPEG": picture(),
            "scans/Interference.png": picture(),
            "scans/Thumbs.db": b"",
        }
    ).cards
    assert {key: Path(card.scan).name for key, card in cards.items() if card.scan} == {
        "Texas": "img 001.jpg",
        "The Bavarian Illuminati": "bavarian_illuminati.JPEG",
        "Interference": "Interference.png",
        "Interference #2": "Interference.png",
    }
    assert cards["Interference"] is cards["Interference #2"]


@pytest.mark.parametrize(
    "typed", ["{outside}", "../outside.png", "a/../../outside.png", "C:x.png", "..\\outside.png"]
)
def test_a_pack_cannot_name_a_file_outside_its_folder(typed):
    outside = write({"../outside.png": picture()}).parent / "outside.png"
    text = f"{BASE}changes: [{{name: Texas, scan: {json.dumps(typed.format(outside=outside))}}}]"
    (problem,) = problems({"pack.yaml": text})
    assert "inside the pack's folder" in problem or "not a backslash" in problem


@pytest.mark.parametrize(
    ("link", "target"),
    [("more.yaml", "more.yaml"), ("scans", "."), ("scans/Texas.png", "Texas.png")],
)
def test_a_link_cannot_lead_outside_the_folder(link, target):
    other = write({"more.yaml": f"groups: [{NEW}]", "Texas.png": picture()}, "other")
    path = write({"pack.yaml": BASE}) / link
    path.parent.mkdir(exist_ok=True)
    try:
        path.symlink_to(other / target)
    except OSError:
        pytest.skip("this account may not make links")
    assert problems({}) == [f"{link}: this is a link to something outside the pack's folder"]


def png(size=(30, 20), claimed=None):
    """A PNG whose header may claim another size."""
    file = BytesIO()
    Image.effect_mandelbrot(size, (-2, -1, 1, 1), 50).save(file, "PNG")
    raw = file.getvalue()
    header = raw[12:16] + struct.pack(">II", *(claimed or size)) + raw[24:29]
    return raw[:12] + header + struct.pack(">I", zlib.crc32(header)) + raw[33:]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (lambda: {"scans/Texas.png": png(claimed=(5001, 5000))}, "more than 25,000,000 pixels"),
        (lambda: {"scans/Texas.png": png(claimed=(10**5, 10**5))}, "more than 25,000,000 pixels"),
        (lambda: {"scans/Texas.png": bytes(30_000_001)}, "larger than 30,000,000 bytes"),
        (lambda: {"scans/Texas.gif": picture()}, "not a PNG or JPEG"),
        (lambda: {"scans/Texas.png": png()[:-40]}, "cannot be read"),
        (lambda: dict.fromkeys(["scans/Texas.png", "scans/Texas.jpg"], png()), "already has"),
        (lambda: {f"{n}.yaml": "" for n in range(500)}, "more than 500 YAML files"),
        (lambda: {f"{n}.yaml": "#" * 1_700_000 for n in range(3)}, "more than 5,000,000 bytes"),
        (lambda: {"a.yaml": f"groups: [{'a,' * 4900}]"}, "more than 5,000 cards"),
        (lambda: {"a.yaml": f"remove: [{'a,' * 5001}]"}, "more than 5,000 entries"),
        (lambda: {"a.yaml": f"alignments: [{'a,' * 500}]"}, "more than 500 alignments"),
        (lambda: {"a.yaml": "changes: [{name: Bribery, count: 21}]"}, "less than or equal to 20"),
    ],
)
def test_what_is_past_a_limit_or_no_picture_is_refused(files, cause):
    (problem,) = problems({"pack.yaml": BASE, **files()}, decode_pictures=True)
    assert cause in problem


def test_a_photo_is_turned_upright_and_a_16_bit_scan_keeps_its_grey(tmp_path):
    facts = Image.Exif()
    facts[0x0112] = 6  # taken with the camera on its side
    picture().save(tmp_path / "photo.jpg", exif=facts)
    assert picture_files.decoded(tmp_path / "photo.jpg", 100).size == (20, 30)
    Image.new("I;16", (4, 4), 0x8000).save(tmp_path / "grey.png")
    assert picture_files.decoded(tmp_path / "grey.png", 100).getpixel((0, 0))[:3] == (128,) * 3


@pytest.mark.parametrize("kind", ["lesson", "puzzle"])
def test_check_knows_lessons_and_puzzles(capsys, kind):
    assert main(["check", str(min((DATA / f"{kind}s").rglob("*.yaml")))]) == 0
    assert f"OK, a {kind}" in capsys.readouterr().out
