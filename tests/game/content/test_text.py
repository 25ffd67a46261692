import re
from pathlib import Path

import pytest

import game
import scenes
from game.content import agreement, text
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
    keys = [key for key in keys if not key.endswith((".yaml", ".json"))]  # those name files
    keys += [f"rules.why.{code}" for code in re.findall(r'(?:Reason|because)\(\s*"(\w+)"', SOURCE)]
    assert len(keys) > 100
    modes = ("", "inwo_table.", "solitaire.", "classic.", "inwo.")
    assert [key for key in keys if not any(is_known(mode + key) for mode in modes)] == []


def test_a_name_is_never_read_as_a_template():
    assert text.say("prompts.play_card", card="{0.__class__}") == "Play {0.__class__}"


@pytest.mark.parametrize(
    ("card", "sentence"),
    [("C.I.A.", "Ada uses C.I.A."), ("Fnord!", "Ada uses Fnord!"), ("Hoax", "Ada uses Hoax.")],
)
def test_a_sentence_ends_once(card, sentence):
    assert text.say("inwo.news.announced", who="Ada", card=card) == sentence


@pytest.mark.parametrize(
    ("card", "verb"),
    [
        *((name, "earn") for name in ("Hipsters", "The UFOs", "The Gnomes of Zurich")),
        *((name, "earn") for name in ("The Men in Black", "Pale People in Black", "Militias")),
        *((name, "earns") for name in ("Texas", "I.R.S.", "Red Cross", "Society of Assassins")),
        *((name, "earns") for name in ("Las Vegas", "Computer Virus", "Fake News", "Big Media")),
    ],
)
def test_a_verb_agrees_with_a_name(card, verb):
    said = text.say("rules.event.money_moved.income", target=card, amount=3)
    assert said == f"{card} {verb} 3 MB."


@pytest.mark.parametrize(
    ("value", "article"),
    [
        *((value, "an") for value in (8, 11, 18, "83%", "11%", "Evil", "F.B.I.", "NWO", "hour")),
        *((value, "a") for value in (1, 7, 12, "100%", "110", "Unique", "UFO", "Weird", "C.I.A.")),
    ],
)
def test_an_article_goes_by_sound(value, article):
    assert agreement.article(value) == article


def test_a_noun_agrees_with_a_number():
    said = [text.say("hints.review.cost", turn=2, amount=amount) for amount in (1, 2)]
    assert said == ["Turn 2: about 1 point", "Turn 2: about 2 points"]


def test_no_phrase_leaves_an_article_or_a_verb_to_luck():
    """A card's name that starts a sentence is its subject. Headlines use the past instead."""
    subject = r"(^|[.!?] )\{(card|target|source|attacker|lead|master)\} (now )?[a-z]+s\b"
    topics = {path.stem for path in (DATA / "text").glob("*.yaml")} - {"news", "inwo"}
    phrases = {key: each for topic in topics for key, each in text._phrases(topic).items()}
    unsafe = re.compile(rf"{subject}|\b[Aa]n? \{{", re.MULTILINE)
    assert [key for key, phrase in phrases.items() if unsafe.search(phrase)] == []
