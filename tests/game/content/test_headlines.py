import re
from itertools import islice, permutations

import pytest

from game.content import headlines, packs, text
from game.content.headlines import HeadlineWriter
from game.content.names import fold

TEMPLATES = {
    key: phrase
    for key, phrase in text._phrases("newspaper").items()
    if key.startswith("newspaper.headline.")
}
NAME = r"\{(?:puppet|master|boss|top|former)\}"
GNOMES, NETWORK = "The Gnomes of Zurich", "The Network"


def chain(*names):
    return [packs.load("second").cards[name] for name in names]


def test_no_headline_depends_on_whether_a_name_is_plural_or_takes_an_article():
    agreeing = r"is|are|was|were|has|have|does|do|says|say|takes|take|gets|get|it|they"
    faults = (
        rf"{NAME}(?: (?:{agreeing})\b|['\N{{RIGHT SINGLE QUOTATION MARK}}])|\b(?:the|an?) {NAME}"
    )
    # Here the name ends a phrase, and the verb belongs to the noun before it.
    of_a_noun = rf"(?:by|of) {NAME} is"
    assert [
        phrase for phrase in TEMPLATES.values() if re.search(faults, re.sub(of_a_noun, "", phrase))
    ] == []


def test_every_headline_can_be_reached_and_names_only_what_its_list_is_sure_of():
    cards = [card for name in packs.shipped_names() for card in packs.load(name).cards.values()]
    known = {fold(card.name) for card in cards}
    known |= {trait for card in cards for trait in headlines._traits(card)}
    for key, phrase in TEMPLATES.items():
        angle, *subjects = key.split(".")[2:-1]
        assert key in headlines.alternatives(key.rpartition(".")[0])
        assert known.issuperset(subjects), key
        assert "{puppet}" in phrase
        assert "{boss}" not in phrase or angle == "deep"
        assert "{former}" not in phrase or angle == "poached"


def test_a_headline_carries_the_whole_chain_without_articles():
    headline = HeadlineWriter().report(chain(GNOMES, "The Mafia", "Texas", "Hipsters"))
    assert headline.chain == ("Gnomes of Zurich", "Mafia", "Texas", "Hipsters")
    assert "Hipsters" in headline.text


def test_the_same_takeovers_make_the_same_news_and_no_joke_is_told_twice():
    groups = ("Texas", "Hipsters", "CIA", "Airlines", "Hollywood")
    takeovers = [chain(GNOMES, *names) for names in islice(permutations(groups, 3), 60)]
    first, second = HeadlineWriter(), HeadlineWriter()
    assert [first.report(each) for each in takeovers] == [second.report(each) for each in takeovers]
    jokes = {re.sub("|".join(groups), "", headline.text) for headline in first.headlines}
    assert len(jokes) == len(takeovers)


def test_the_news_never_runs_out():
    headline_writer = HeadlineWriter()
    assert all(headline_writer.report(chain(GNOMES, "Texas")).text for _ in range(200))


@pytest.mark.parametrize("poached", [False, True])
def test_a_rival_is_named_only_if_it_lost_the_group(poached):
    headline_writer, former = HeadlineWriter(), chain(NETWORK)[0] if poached else None
    told = [headline_writer.report(chain(GNOMES, "Texas"), former).text for _ in range(10)]
    assert any("Network" in each for each in told) == poached


def test_a_card_with_an_alias_is_never_named():
    cards = packs.load("inwo").cards
    headline = HeadlineWriter().report([cards[name] for name in ("UFOs", "Israel", "Big Media")])
    assert "Israel" not in headline.text + headline.chain_text
