"""Names and scores take at least 3% of the screen's height, so that they read from a sofa."""

import re

import pytest

from game.bots.roster import seated_bot
from game.ui.canvas import Canvas
from game.ui.stills import Stills
from tests.support.recording import draw_afresh
from tests.support.sessions import dealt

LEAST = 0.03 * 720
SCORE = re.compile(r"\d+ ?(/| of )\s?\d+|(Turn|Round) \d+.*|\d+ more turns")


def lines_drawn(driver, monkeypatch):
    lines, draw = [], Canvas.text

    def text(canvas, words, style, *place, **named):
        rect = draw(canvas, words, style, *place, **named)
        lines.append((words, style.size, rect))
        return rect

    monkeypatch.setattr(Canvas, "text", text)
    monkeypatch.setattr(Stills, "show", draw_afresh)
    driver.move((1, 1))
    return lines


@pytest.mark.parametrize(
    ("mode", "options", "least_scores"),
    [
        ("servants", {}, 4),
        ("solitaire", {}, 3),
        ("classic", {"players": "8"}, 8),
        pytest.param("inwo", {"players": "6"}, 6, marks=pytest.mark.slow),
    ],
)
def test_names_and_scores_read_from_a_sofa(driver, monkeypatch, mode, options, least_scores):
    session = dealt(mode, **options)
    while options and session.decision.kind != "turn":
        seat = session.decision.seats[0]
        bot = seated_bot(mode, "greedy", 0, seat)
        session.choose(bot.choose(session.view(seat), session.decision.for_seat(seat)))
    if options:
        acting = session.decision.seats[0]
        seats = enumerate(session.occupants)
        session.occupants[:] = [o._replace(bot="" if n == acting else "greedy") for n, o in seats]
    driver.open(session, resumed=True)
    layout = driver.scene.board.layout
    places = [layout.top_bar, layout.status, layout.wing]
    lines = [each for each in lines_drawn(driver, monkeypatch) if each[2].collidelist(places) >= 0]
    names = {each.name for each in session.occupants} if options else set()
    scores = [size for words, size, _ in lines if SCORE.fullmatch(words)]
    named = {words: size for words, size, _ in lines if words in names}
    assert len(scores) >= least_scores
    assert named.keys() == names
    assert min([*scores, *named.values()]) >= LEAST
