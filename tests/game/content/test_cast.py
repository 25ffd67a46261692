"""The cast: its data, its portraits, its voices, and who sits where."""

from itertools import combinations, pairwise, product
from math import dist
from typing import get_args

import pytest

from game.bots.temperament import Temperament
from game.content import cast, voices
from game.content.voices import Occasion, Voices
from game.diplomacy.remarks import Reason, Remark
from game.errors import BadInputError
from game.resources import ASSETS, DATA
from game.session.badges import COLOURS

CAST = cast.characters()
NAMES = ("Ann", "Bob")


def test_the_largest_table_can_be_filled_with_different_characters():
    assert len(set(cast.draw(1, [""] * len(COLOURS)))) == len(COLOURS)


def test_a_seed_draws_the_same_characters_and_leaves_a_chosen_one_where_it_is():
    for seed in range(20):
        drawn = cast.draw(seed, ["", "purl", "", ""])
        assert drawn == cast.draw(seed, ["", "purl", "", ""])
        assert (drawn[1], drawn.count("purl")) == ("purl", 1)
    assert {cast.draw(seed, [""])[0] for seed in range(100)} == set(CAST)


def test_temperaments_lie_far_apart_and_span_every_trait():
    every = [Temperament(**each.temperament) for each in CAST.values()]
    assert min(dist(one, other) for one, other in combinations(every, 2)) > 0.45
    assert all(min(trait) <= 0.1 and max(trait) >= 0.9 for trait in zip(*every, strict=True))


def test_each_character_has_a_portrait_and_a_voice_and_none_is_left_over():
    assert {f"portraits/{path.stem}" for path in (ASSETS / "portraits").iterdir()} == {
        each.portrait for each in CAST.values()
    }
    assert {path.stem for path in (DATA / "voices").iterdir()} == {*CAST, voices.PLAIN}


@pytest.mark.parametrize("character", [*CAST, ""])
def test_a_character_says_every_reason_briefly_and_never_twice_running(character):
    for reason, card, amount in product(get_args(Reason), ("", "Mafia"), (0, 7)):
        talk, remark = Voices("classic", str), Remark(0, reason, 1, card, amount)
        said = [talk.words(remark, character, NAMES) for _ in range(4)]
        assert all(one != following for one, following in pairwise(said))
        assert all(len(line) <= 60 and "{" not in line for line in said)
        assert all("Bob" in line or "Mafia" in line for line in said)
        if amount and reason in ("price", "threat", "rally"):
            assert all("7 MB" in line for line in said)
    assert all(0 < len(voices.on_occasion(character, x)) <= 60 for x in get_args(Occasion))


def test_no_two_characters_share_a_line():
    lines = [x for key in CAST for each in voices.voice_of(key).values() for x in each]
    assert len(lines) == len(set(lines))


def test_a_name_with_braces_is_said_as_typed():
    assert "{card}" in Voices("inwo", str).words(Remark(0, "thanks", 1), "purl", ("", "{card}"))


@pytest.mark.parametrize(
    ("name", "right", "wrong", "complaint"),
    [
        ("cast", "greed: 0.55", "greed: 1.5", r"yaml:7: greed: .*less than or equal to 1"),
        ("cast", "greed: 0.55", "gred: 0.55", 'unknown key "gred".*greed'),
        ("cast", "name: Tuppence", "name: granny purl", "two characters are"),
        ("voices/purl", "nagged:", "naged:", 'unknown key "naged".*nagged'),
        ("voices/purl", "deaf, {who}", "deaf, {whom}", "{whom} cannot be filled in"),
        ("voices/purl", "deaf, {who}", "deaf, {who", "a brace is not closed"),
        ("voices/purl", "deaf, {who}", "deaf, {card}", '"nagged" needs 2 or more'),
    ],
)
def test_a_mistake_in_the_data_is_named(tmp_path, name, right, wrong, complaint):
    path = tmp_path / "faulty.yaml"
    path.write_text((DATA / f"{name}.yaml").read_text().replace(right, wrong))
    with pytest.raises(BadInputError, match=complaint):
        (cast.read if name == "cast" else voices.read)(path)
