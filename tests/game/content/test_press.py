"""Front pages do not repeat themselves."""

import pytest

from game.content import text
from game.content.headlines import Headline, alternatives
from game.content.press import Press
from game.session.profile_keeper import ProfileKeeper
from game.storage import profile
from game.storage.profile import Profile

LISTS = {
    key.removesuffix(".1")
    for key in text._phrases("newspaper")
    if key.endswith(".1") and not key.startswith("newspaper.headline.")
} - {"newspaper.page.filler"}


def page(press):
    lines = [press.line(key, turn=3, amount=8, chain="A to obey B") for key in sorted(LISTS)]
    return [*lines, *press.headlines()]


def test_no_ten_pages_in_a_row_share_a_line_however_they_end():
    pages, printed = [], []
    for number in range(25):
        press = Press(str(number), printed)
        pages.append(page(press))
        printed.append(press.printed)
        lines = [line for each in pages[-10:] for line in each]
        assert len(set(lines)) == len(lines)


def test_a_joke_from_a_recent_page_gives_way_to_the_next_best():
    keys = alternatives("newspaper.headline.any")[:7]
    news = [Headline(key, (), 0, key) for key in keys]
    assert Press("", [[keys[0]]]).headlines(news) == list(keys[1:6])


def test_the_profile_remembers_pages_and_prints_the_same_one_again():
    pages = []
    for occasion in ("first", "second", "second"):
        stored = profile.read(profile.path()) if pages else Profile()
        records = ProfileKeeper(stored, pytest.fail)
        pages.append(page(press := records.press(occasion)))
        records.remember(press)
    assert set(pages[0]).isdisjoint(pages[1])
    assert pages[1] == pages[2]
