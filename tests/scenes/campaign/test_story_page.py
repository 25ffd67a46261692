"""A run's front page repeats no line of the nine pages before it."""

from dataclasses import replace

import pytest

from game.content.press import Press
from scenes.campaign import story_page
from scenes.campaign.cards import RunCards
from tests.support.runs import LOSS, WIN, played

OVERRUN = replace(LOSS, ending="pile")
NARROW = replace(WIN, spare_turns=0)


@pytest.mark.parametrize(
    "careers",
    [
        [[]] * 10,
        [[WIN]] * 5,
        [[LOSS, LOSS]] * 4,
        [[OVERRUN, OVERRUN]] * 4,
        [[NARROW, WIN]] * 4,
        [[WIN] * 6] * 2,
        [[WIN] * 6, [WIN] * 5, [WIN] * 2],
    ],
    ids=lambda careers: f"{len(careers)} runs of {len(careers[0])}",
)
def test_as_many_runs_as_fit_in_ten_pages_share_no_line(careers):
    """Each game prints a page too. The runs are on one map, so a phrase would read the same."""
    earlier, lines = [], []
    for number, results in enumerate(careers):
        run = played(results)
        run.abandon()
        earlier += [[]] * len(results)
        press = Press(f"page {number}", earlier)
        page = story_page.contents_of_run(run, RunCards(None, run), press, unlocked=0)
        earlier.append(press.printed)
        lines += [page.title, page.subhead, page.caption, *page.story, *page.headlines]
    assert len(set(lines)) == len(lines)
