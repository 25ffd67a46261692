import ast
import re
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from pygame import FRect

from game.ui import theme
from game.ui.scene import Scene
from game.ui.widgets import Button
from tests.support.recording import record

ROOT = Path(__file__).parents[3]
# SDL's names for keys and buttons, and the article that a search of card names ignores.
NEVER_SHOWN = {"page up", "page down", "button ", "trigger ", "the "}
WORDS = re.compile(r"(^| )[a-z]{2,} | [a-z]{2,}$")
LINES = [f"Line {number}" for number in range(60)]


def words(driver):
    recording = record(driver.app.stage, (1280, 720), painting=False)
    return [line.text for line in recording.of("text")]


@pytest.fixture
def long_notice(driver):
    driver.app.use_settings(replace(driver.app.settings, text_size=150))
    driver.app.show_title()
    driver.app.notify("\n".join(LINES))
    driver.settle()


@pytest.mark.parametrize("size", [100, 125, 150])
def test_a_paragraph_grows_by_the_chosen_share(driver, size):
    usual = driver.app.stage.canvas.height_of("Word", theme.BODY, 500)
    driver.app.use_settings(replace(driver.app.settings, text_size=size))
    grown = driver.app.stage.canvas.height_of("Word", theme.BODY, 500)
    assert grown == pytest.approx(usual * size / 100)


@pytest.mark.usefixtures("long_notice")
@pytest.mark.parametrize("device", ["mouse", "keyboard", "controller"])
def test_scrolling_passes_over_no_line(driver, device):
    read = set(words(driver))
    assert LINES[-1] not in read
    for _ in LINES:
        if driver.spots.find("scroll.dialog.down").action:
            driver.choose("scroll.dialog.down", device)
            read.update(words(driver))
    assert read >= set(LINES)


@pytest.mark.usefixtures("long_notice")
def test_the_wheel_scrolls(driver):
    driver.move((640, 360))
    driver.post(pygame.MOUSEWHEEL, x=0, y=-1, precise_x=0, precise_y=-1)
    driver.settle()
    assert LINES[0] not in words(driver)


def test_a_label_that_is_cut_short_is_told_whole_by_its_tip(driver):
    class Cramped(Scene):
        def back(self):
            pass

        def draw(self, ui):
            ui.button(FRect(300, 300, 50, 30), Button("cramped", "Nine long words", print))

    driver.app.stage.show(Cramped())
    assert words(driver) == ["Nine long words"] * 2


def phrases_in(tree):
    """Strings that read as words, apart from documentation and what only a programmer sees."""
    notes = (node for node in ast.walk(tree) if isinstance(node, ast.Expr | ast.Assert))
    asides = (n for n in notes if isinstance(n, ast.Assert) or isinstance(n.value, ast.Constant))
    unseen = {inner for node in asides for inner in ast.walk(node)}
    for node in ast.walk(tree):
        is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
        if is_text and node not in unseen and WORDS.search(node.value) and '="' not in node.value:
            yield node.value


def test_no_phrase_of_the_interface_is_written_in_the_source():
    assert list(phrases_in(ast.parse('ui.paragraph(c, "Pick a card")'))) == ["Pick a card"]
    sources = [*(ROOT / "scenes").rglob("*.py"), *(ROOT / "game" / "ui").rglob("*.py")]
    found = {phrase for path in sources for phrase in phrases_in(ast.parse(path.read_bytes()))}
    assert found - NEVER_SHOWN == set()
