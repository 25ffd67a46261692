"""Headlines and sounds at the table, and the front page."""

import errno
from dataclasses import replace
from itertools import combinations, product

import pygame
import pytest
from pygame import FRect

from game.bots.roster import GUIDES
from game.content import modes
from game.content.press import Press
from game.rules.classic.state import Outcome
from game.session.session import Session
from game.storage import folder
from game.ui import lettering, sound
from scenes.newspaper import diagram, front_page, printing
from scenes.newspaper.clipping import Clipping
from scenes.newspaper.contents import contents_of
from scenes.results import ResultsScene
from tests.support.classic_table import sit_down, words_on_screen
from tests.support.positions import BAVARIA, GNOMES, NETWORK
from tests.support.rivals import seat
from tests.support.sessions import session_of


@pytest.fixture(scope="module")
def finished():
    session = Session.deal(modes.set_up("servants", {}), 3)
    bot = GUIDES["servants"].greedy(0)
    while session.decision:
        session.choose(bot.choose(session.view(), session.decision))
    return session


@pytest.fixture
def results(driver, finished):
    driver.open(finished, resumed=True)
    driver.settle()
    assert isinstance(driver.scene, ResultsScene)
    return driver.scene


@pytest.fixture
def heard(monkeypatch):
    names = []

    def play(group, name, _strength=1):
        assert (sound.SOUNDS / group / f"{name}-1.wav").exists()
        names.append(name)

    monkeypatch.setattr(sound, "play", play)
    return names


@pytest.fixture
def table(driver):
    sit_down(driver, seat(BAVARIA, "Hollywood"), seat(GNOMES, "Texas"), seat(NETWORK), people=[0])
    return driver.scene


def capture(card, master):
    move = {"card": card, "to": "structure", "master": master, "side": "north"}
    return {"event": "card_moved", "reason": "captured", **move}


def test_a_takeover_is_logged_and_its_clipping_covers_no_card_and_holds_nothing_up(driver, table):
    table.animator.play([capture("Hipsters", "Hollywood")], lambda _: 0)
    for _ in range(4):
        driver.frame(0.4)
    (clipping,) = (effect for effect in table.animator.effects if isinstance(effect, Clipping))
    assert clipping.headline.chain == ("Bavarian Illuminati", "Hollywood", "Hipsters")
    assert table.animator.log[-1].text == clipping.headline.text
    assert clipping.rect.collidelist([each.rect for each in table.board.sprites.values()]) < 0
    assert not table.animator.busy


def test_a_game_has_the_same_headlines_whether_watched_or_resumed(driver, finished):
    told = []
    for resumed in (True, False):
        driver.open(finished, resumed=resumed)
        animator = driver.app.stage._scenes[0].animator
        animator.skip()
        told.append(animator.headline_writer.headlines)
    assert told[0] == told[1]
    assert len(told[0]) == sum(event.get("reason") == "captured" for event in finished.events)


def test_a_watched_game_is_heard_from_the_cards_to_the_dice(driver, finished, heard):
    driver.open(finished)
    animator = driver.scene.animator
    while animator.busy:
        animator.update(0.25)
    assert {"card-slide", "card-place", "chips", "die-wall", "die-die", "takeover"} <= set(heard)
    assert heard[-1] == ("win" if finished.view().outcome.winners else "defeat")


@pytest.mark.parametrize("hurry", ["skip", "instant"])
def test_a_game_that_is_not_watched_sounds_only_its_end(driver, finished, heard, hurry):
    driver.open(finished)
    table = driver.scene
    if hurry == "skip":
        table.animator.skip()
    else:
        driver.app.settings = replace(driver.app.settings, speed="instant")
    while driver.scene is table:
        table.update(1 / 60)
    assert heard in (["win"], ["defeat"])


@pytest.mark.parametrize(("target", "stings"), [("Hollywood", ["loss"]), ("Texas", [])])
def test_only_a_persons_loss_is_mourned(table, heard, target, stings):
    attack = {"kind": "destroy", "target": target, "by_servants": False, "success": True}
    table.animator.play([{"event": "attack_resolved", **attack}], lambda _: 0)
    table.animator.update(1 / 60)
    assert heard == stings


def test_seven_achievements_are_all_shown_whole(driver, results, monkeypatch):
    honours = [f"Achievement: A Very Long and Winding Name {n}" for n in range(7)]
    results.contents = results.contents._replace(honours=honours)
    shown = words_on_screen(driver, monkeypatch)
    assert all(honour in shown for honour in honours)


def test_a_shared_win_shows_every_winner(table):
    mode = table.loop.mode
    mode.view.outcome = Outcome(winners=(0, 1, 2), reason="goal")
    structures = contents_of(table.game, mode, Press("")).structures
    assert [next(iter(each.seats)) for each in structures] == [BAVARIA, GNOMES, NETWORK]
    assert [each.owner for each in structures] == [
        each.name for each in session_of(table).occupants
    ]


@pytest.mark.parametrize(("columns", "rows"), [(1, 1), (1, 9), (11, 2), (7, 7)])
def test_any_structure_fits_its_picture_with_no_card_on_another(columns, rows):
    area = FRect(300, 200, 620, 340)
    cells = {str(cell): cell for cell in product(range(columns), range(-rows, 0))}
    places = list(diagram.arrange(cells, area).values())
    assert all(area.inflate(1, 1).contains(place) for place in places)
    assert not any(one.colliderect(other) for one, other in combinations(places, 2))


def test_all_print_stands_out_from_the_paper_as_wcag_asks():
    def luminance(colour):
        parts = pygame.Color(colour).normalized[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    for style in front_page.STYLES.values():
        assert luminance(front_page.PAPER) / luminance(style.colour) >= 4.5


def test_the_page_is_saved_at_one_size_without_buttons_and_says_where(
    driver, results, home, monkeypatch
):
    driver.click("more")
    driver.click("print")
    (path,) = (home / "front-pages").iterdir()
    assert pygame.image.load(path).size == (2560, 1440)
    assert path.name in driver.scene.message.replace("\n", "")

    printed, line = [], lettering.line
    monkeypatch.setattr(lettering, "line", lambda t, *rest: printed.append(t) or line(t, *rest))
    printing.save(results.contents)
    assert "The Daily Denial" in printed
    assert "Play Again" not in printed


@pytest.mark.usefixtures("results")
def test_a_full_disk_gets_a_notice_and_no_broken_picture(driver, home, monkeypatch):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(folder.os, "fsync", full)
    driver.click("more")
    driver.click("print")
    assert "No space left" in driver.scene.message
    assert list((home / "front-pages").iterdir()) == []
