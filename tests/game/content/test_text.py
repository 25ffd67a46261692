import re
from pathlib import Path

import pytest

import game
import scenes
from game.content import text
from game.resources import DATA

SOURCE = "".join(
    path.read_text(encoding="utf-8")
    for package in (game, scenes)
    for path in Path(package.__file__).parent.rglob("*.py")
    if "bots" not in path.parts
)


def is_known(key):
    """As a phrase, or as the beginning of some."""
    topic = key.partition(".")[0]
    return text.has(key) or any(each.startswith(f"{key}.") for each in text._phrases(topic))


def test_every_phrase_and_reason_named_in_the_source_has_words():
    topics = "|".join(path.stem for path in (DATA / "text").glob("*.yaml"))
    keys = re.findall(rf'"((?:{topics})\.[a-z_.]+)"', SOURCE)
    keys += [f"rules.why.{code}" for code in re.findall(r'(?:Reason|because)\(\s*"(\w+)"', SOURCE)]
    assert len(keys) > 100
    modes = ("", "solitaire.", "couch.", "cabal.")
    assert [key for key in keys if not any(is_known(mode + key) for mode in modes)] == []


def test_a_name_is_never_read_as_a_template():
    assert text.say("prompts.play_card", card="{0.__class__}") == "Play {0.__class__}"


@pytest.mark.parametrize(
    ("card", "sentence"),
    [("C.I.A.", "Ada uses C.I.A."), ("Fnord!", "Ada uses Fnord!"), ("Hoax", "Ada uses Hoax.")],
)
def test_a_sentence_ends_once(card, sentence):
    assert text.say("cabal.news.announced", who="Ada", card=card) == sentence
