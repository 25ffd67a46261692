"""Names, scores, stakes and odds take at least 3% of the screen's height, to read from a sofa."""

import re
from dataclasses import replace

import pytest

from game.bots.roster import seated_bot
from game.content.modes import set_up
from game.presentation import billing
from game.session.seating import usual_occupants
from game.session.session import Session
from game.ui.canvas import Canvas
from game.ui.stills import Stills
from tests.support.classic_table import sit_down, wait
from tests.support.positions import BAVARIA, GNOMES
from tests.support.recording import draw_afresh
from tests.support.rivals import seat as seated
from tests.support.sessions import dealt

LEAST = 0.03 * 720
SCORE = re.compile(r"\d+ ?(/| of )\s?\d+|(Turn|Round) \d+.*|\d+ more turns|Score \d+")
ODDS = re.compile(r"(\d+\N{EN DASH})?\d+%")
# For each game: options that let structures grow large, and a round by which they have.
LATE = {
    "classic": ({"marathon": "true"}, 8),
    "inwo": ({"preset": "inwo2", "decks": "shared", "basic_goal": "15"}, 3),
}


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
    # A character may go without its title.
    names = {each.name.split()[-1] for each in session.occupants} if options else set()
    scores = [size for words, size, _ in lines if SCORE.fullmatch(words)]
    named = {name: size for words, size, _ in lines for name in names if words.endswith(name)}
    assert len(scores) >= least_scores
    assert named.keys() == names
    assert min([*scores, *named.values()]) >= LEAST


def test_long_stakes_take_another_line_and_keep_their_size(driver, monkeypatch):
    monkeypatch.setattr(billing, "stakes_lines", lambda *_: [" ".join(["Everything"] * 10)])
    sit_down(driver, seated(BAVARIA, money=40), seated(GNOMES, "Hollywood"), people=(0,))
    driver.drag(f"card:{BAVARIA}", "card:Hollywood")
    stakes = [line for line in lines_drawn(driver, monkeypatch) if "Everything" in line[0]]
    assert len({rect.top for _, _, rect in stakes}) == 2
    assert min(size for _, size, _ in stakes) >= LEAST


@pytest.mark.parametrize("text_size", [100, pytest.param(150, marks=pytest.mark.slow)])
def test_a_duels_owners_odds_and_stakes_read_from_a_sofa(driver, monkeypatch, text_size):
    driver.app.use_settings(replace(driver.app.settings, text_size=text_size))
    seats = seated(BAVARIA, money=40), seated(GNOMES, "Hollywood")
    session = sit_down(driver, *seats, people=(0,))
    for seat, name in enumerate(("Ada", "Wilhelmina Montmorency W")):
        session.occupants[seat] = session.occupants[seat]._replace(name=name)
    driver.open(session, resumed=True)
    wait(driver)
    driver.drag(f"card:{BAVARIA}", "card:Hollywood")
    arena = driver.scene.animator.duel.arena
    lines = [line for line in lines_drawn(driver, monkeypatch) if arena.contains(line[2])]
    for told in ("You", "Wilhelm.*", ODDS, "or less", "Would take .*"):
        assert min(size for words, size, _ in lines if re.fullmatch(told, words)) >= LEAST, told


@pytest.mark.slow
def test_a_long_verdict_takes_another_line_and_keeps_its_size(driver, monkeypatch):
    monkeypatch.setattr(billing, "remark_on", lambda *_: " ".join(["Everything"] * 10))
    sit_down(driver, seated(BAVARIA, money=40), seated(GNOMES, "Hollywood"), people=(0,))
    driver.drag(f"card:{BAVARIA}", "card:Hollywood")
    driver.click("declare", settle=False)
    for _ in range(300):
        if driver.scene.animator.duel.verdict:
            break
        driver.frame(0.2)
    remark = [line for line in lines_drawn(driver, monkeypatch) if "Everything" in line[0]]
    assert len({rect.top for _, _, rect in remark}) == 2
    assert min(size for _, size, _ in remark) >= LEAST


def late_turn(mode, seats):
    """A person in the first seat is about to act, among bots."""
    options, late_round = LATE[mode]
    session = Session.deal(set_up(mode, options, seats), 3, usual_occupants(seats))
    bots = [seated_bot(mode, "greedy", 1, seat) for seat in range(seats)]
    while True:
        seat, is_late = session.decision.seats[0], session.state.turn.round >= late_round
        if is_late and seat == 0 and session.decision.kind == "turn":
            return session
        session.choose(bots[seat].choose(session.view(seat), session.decision.for_seat(seat)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "seats"),
    [*(("classic", seats) for seats in range(2, 9)), *(("inwo", seats) for seats in range(2, 7))],
)
def test_every_seat_and_target_reads_from_a_sofa_late_in_a_game(driver, monkeypatch, mode, seats):
    session = late_turn(mode, seats)
    driver.open(session, resumed=True, kept=False)
    driver.settle()
    layout, marks = driver.scene.board.layout, driver.scene.loop.marks.cards
    lines = lines_drawn(driver, monkeypatch)

    def is_odds(words, rect):
        return ODDS.search(words) and not layout.panel.colliderect(rect)  # the log lies there

    def legible_in(place):
        return [text for text, size, rect in lines if size >= LEAST and place.colliderect(rect)]

    assert min(size for words, size, rect in lines if is_odds(words, rect)) >= LEAST
    targets = {card: mark.tag for card, mark in marks.items() if "%" in mark.tag}
    assert targets.keys() & layout.tiles.keys()
    for seat, panel in enumerate(layout.seating.panels):
        words = legible_in(panel.rect)
        name = session.occupants[seat].name
        assert name in words or name.split()[-1] in words  # a character may go without its title
        assert any(map(SCORE.fullmatch, words))
        if targets.keys() & layout.seating.tiles[seat].keys():
            assert any(map(ODDS.fullmatch, words)), "a glance tells the odds against a seat"
    for card in sorted(targets.keys() & layout.tiles.keys()):
        driver.move(layout.tiles[card].center)
        lines.clear()
        driver.move(layout.tiles[card].move(1, 0).center)
        assert ODDS.search(targets[card])[0] in legible_in(layout.tiles[card].inflate(160, 50))
