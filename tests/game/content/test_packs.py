from collections import Counter
from typing import get_args

import pytest

from game.content import packs
from game.content.classic import pack_schema
from game.content.classic.card_text import rules_text
from game.errors import BadInputError
from game.resources import ASSETS
from game.rules.classic.cards import Effect

CLASSIC_PACKS = ("second", "deluxe")

SMALL = """\
name: Small
alignments:
  - {name: Weird, glyph: weird, colour: "#8449C9", opposite: Straight}
  - {name: Straight, glyph: straight, colour: "#64798C", opposite: Weird}
groups:
  - name: Café Society
    emblem: coffee-shops
    power: 2
    resistance: 3
    income: 1
    alignments: [Weird]
    arrows: [left]
    abilities:
      - {effect: attack_bonus, attacks: [control], amount: 2, cards: [Café Society]}
"""


def groups(name):
    return [card for card in packs.load(name).cards.values() if card.kind == "group"]


def load(tmp_path, content):
    path = tmp_path / "small.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return packs.load_path(path)


def problems(tmp_path, content):
    with pytest.raises(BadInputError) as caught:
        load(tmp_path, content)
    return [problem.removeprefix(str(tmp_path / "small.yaml")) for problem in caught.value.problems]


@pytest.mark.parametrize(
    ("name", "counts", "powerless"), [("second", (8, 85, 17), 27), ("deluxe", (8, 83, 15), 21)]
)
def test_c1_1_c1_3_the_decks_are_whole(name, counts, powerless):
    kinds = Counter(card.kind for card in packs.load(name).cards.values())
    assert (kinds["illuminati"], kinds["group"], kinds["special"]) == counts
    assert sum(not card.power for card in groups(name)) == powerless
    assert all(bool(card.power) == bool(card.exits) for card in groups(name))


@pytest.mark.parametrize(
    ("name", "sums", "alignments"),
    [
        (
            "second",
            [175, 43, 353, 193],
            {
                "Weird": 22,
                "Violent": 20,
                "Criminal": 16,
                "Media": 16,
                "Peaceful": 16,
                "Liberal": 15,
                "Straight": 15,
                "Conservative": 13,
                "Fanatic": 10,
            },
        ),
        (
            "deluxe",
            [191, 37, 354, 188],
            {
                "Violent": 23,
                "Weird": 19,
                "Liberal": 17,
                "Conservative": 16,
                "Straight": 14,
                "Fanatic": 12,
                "Criminal": 10,
                "Government": 9,
                "Communist": 9,
                "Peaceful": 8,
            },
        ),
    ],
)
def test_c2_5_data_checks(name, sums, alignments):
    cards = groups(name)
    columns = ("power", "transferable", "resistance", "income")
    assert [sum(getattr(card, column) for card in cards) for column in columns] == sums
    assert Counter(each for card in cards for each in card.alignments) == alignments
    assert set(packs.load(name).alignments) == set(alignments)


def test_c2_5_the_second_edition_has_96_arrows():
    assert sum(len(card.exits) for card in groups("second")) == 96


@pytest.mark.parametrize("name", CLASSIC_PACKS)
def test_every_card_has_its_own_emblem_and_words_for_each_ability(name):
    cards = set(packs.load(name).cards.values())
    drawings = {(ASSETS / "emblems" / f"{card.emblem}.svg").read_bytes() for card in cards}
    assert len(drawings) == len(cards)
    for card in cards:
        sentences = [line for line in rules_text(card) if not line.endswith(":")]
        assert len(sentences) == len(card.abilities) + bool(card.goal)


def test_the_vocabulary_is_all_checked_and_all_used():
    shipped = (card for name in CLASSIC_PACKS for card in packs.load(name).cards.values())
    used = {ability.effect for card in shipped for ability in card.abilities}
    assert used == {*pack_schema.EFFECT_USAGE, *pack_schema.RULE_USAGE} == set(get_args(Effect))


def test_rules_text_comes_from_the_entries():
    assert rules_text(packs.load("second").cards["The Mafia"]) == [
        "+3 on your attacks to control a Criminal Group, or +6 when it leads."
    ]


@pytest.mark.parametrize(
    "saved",
    [
        SMALL.encode("utf-8-sig"),
        SMALL.encode("utf-16"),
        SMALL.replace("Café Society", "Cafe\u0301\u00a0Society").replace("left", "\uff4ceft"),
        SMALL.replace("\n", "  \r\n").encode(),
        SMALL.replace("[Weird]", "[ WEIRD ]")
        .replace("power:", "Power :")
        .replace("[left]", "[Left]"),
        SMALL.replace("[Café Society]", "[cafe\u0301  society]").replace(
            "resistance: 3", "resistance: 03"
        ),
    ],
)
def test_a_file_as_people_save_it_loads_like_a_clean_one(tmp_path, saved):
    assert load(tmp_path, saved) == load(tmp_path, SMALL)


@pytest.mark.parametrize("name", ["No", "on", "010", "1:30", "2020-13-45", "null"])
def test_a_name_that_yaml_would_reinterpret_stays_text(tmp_path, name):
    assert list(load(tmp_path, SMALL.replace("Café Society", name)).cards) == [name]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("[Weird]", "[Wierd]", ':11: there is no alignment "Wierd"; did you mean "Weird"?'),
        (
            "[Café Society]",
            "[Cafe Socety]",
            ':14: there is no card "Cafe Socety"; did you mean "Café Society"?',
        ),
        (
            "coffee-shops",
            "cofee-shops",
            ':7: there is no emblem "cofee-shops"; did you mean "coffee-shops"?',
        ),
        ("arrows:", "arows:", ':12: unknown key "arows"; did you mean "arrows"?'),
        (
            "attack_bonus",
            "atack_bonus",
            ':14: effect: "atack_bonus" is not known; did you mean "attack_bonus"?',
        ),
        ("    income: 1\n", "", ':6: "income" is missing'),
        ("power: 2", "power: lots", ':8: power: should be a valid integer (found "lots")'),
        ("power: 2", "power: 0", ":12: a Group of Power 0 has no arrows"),
        ("[Weird]", "[Weird, Straight]", ":11: a Group cannot be both Weird and Straight"),
        (
            "attack_bonus, attacks: [control]",
            "favourite",
            ':14: favourite names only cards of the kind illuminati, not "Café Society"',
        ),
        ("[left]", "[left, left]", ':12: "left" is listed twice'),
        (
            "income: 1",
            "income: 1\n    income: 2",
            ':11: "income" is given twice (first on line 10)',
        ),
        ("attacks: [control], ", "", ':14: attack_bonus needs "attacks"'),
        (", opposite: Weird", "", ':3: "Straight" must name "Weird" as its opposite too'),
        ("[Weird]", "Weird", ":11: alignments: expected a list, such as [first, second]"),
    ],
)
def test_a_mistake_gets_its_line_and_cause(tmp_path, right, wrong, message):
    assert problems(tmp_path, SMALL.replace(right, wrong)) == [message]


def test_several_mistakes_are_reported_together(tmp_path):
    assert (
        len(problems(tmp_path, SMALL.replace("[Weird]", "[Odd]").replace("coffee-", "tea-"))) == 2
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the file is empty"),
        ("groups: [", "not valid YAML"),
        ("groups:\n\t- name: X", "replace the tab"),
        ("```yaml\nname: Small\n```", "delete the lines that start with ```"),
        ("- 1", 'expected "key: value" entries'),
        (SMALL.encode("cp1252"), "save the file as UTF-8"),
        ("a: &a [1]\nb: *a", "aliases"),
        ("[" * 21 + "]" * 21, "nested more than 20"),
        ("[" * 50_000, "nest"),
        ("#" * 2_000_001, "larger than 2,000,000 bytes"),
        ("name: !!python/object/apply:os.getcwd []", "should be a valid string"),
    ],
    ids=range(11),
)
def test_a_file_that_is_no_pack_is_refused_with_the_cause(tmp_path, content, cause):
    assert cause in problems(tmp_path, content)[0]
