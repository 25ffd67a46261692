"""A whole game in each mode, from the title to the results, with one device alone."""

from dataclasses import replace

import pygame
import pytest

from scenes.gallery import GalleryScene
from scenes.results import ResultsScene
from scenes.table.scene import TableScene
from tests.support.bulk import slow_but
from tests.support.classic_table import wait
from tests.support.sessions import session_of

DEVICE_EVENTS = {
    "keyboard": {pygame.KEYDOWN, pygame.KEYUP},
    "controller": {pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP},
    "touch": {pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP},
}
SHORT_GAMES = {
    "servants": ["card:The Bavarian Illuminati"],
    "solitaire": ["card:Bavarian Illuminati"],
    "classic": ["remove.3", "length.short"],
    "inwo": ["remove.3", "preset.quick", "rules"],
}
FEWER_ROUNDS = {"classic": ("round_limit.minus", 3), "inwo": ("round_limit.left", 4)}
ONWARD = ("show", "accept", "refuse", "end_turn")


class Player:
    def __init__(self, driver, device):
        self.driver, self.device = driver, device
        self.attacked = False

    def pick(self, *keys):
        for key in keys:
            self.driver.choose(key, self.device, settle=False)
            wait(self.driver)

    def set_up(self, mode):
        self.pick("new", f"mode.{mode}", "seed", "key.4", "agree")
        setup = self.driver.scene
        self.pick(*SHORT_GAMES[mode])
        if mode in FEWER_ROUNDS:
            key, rounds = FEWER_ROUNDS[mode]
            while setup.options.round_limit != rounds:
                self.pick(key)
        self.pick(*["close"] * (self.driver.scene is not setup), "begin")

    def try_an_attack(self, loop):
        """With the first card that glows, on the likeliest Group."""
        glowing = (card for card, mark in loop.marks.cards.items() if mark.halo and mark.on_grab)
        if lead := next(glowing, None):
            self.pick(f"card:{lead}")
            marks = loop.marks.cards.items()
            odds = {card: int(mark.tag.split("%")[0]) for card, mark in marks if "%" in mark.tag}
            self.pick(f"card:{max(odds, key=odds.get)}" if odds else "back")
            self.attacked = bool(odds)
        return bool(lead)

    def take_a_step(self):
        driver = self.driver
        usable = [spot.key for spot in driver.spots.all if spot.action]
        if (first := driver.spots.first_stop) in usable:  # neither of two picks is proposed
            assert self.device == "touch" or driver.spots.hot.key == first
            return self.pick(first)
        if isinstance(driver.scene, TableScene) and "end_turn" in usable and not self.attacked:
            self.attacked = not self.try_an_attack(driver.scene.loop) or self.attacked
            if driver.spots.find("end_turn") is None:
                return None
        slots = (key for key in usable if key.startswith("slot:"))
        onward = (key for key in ONWARD if key in usable)
        return self.pick(next(onward, None) or next(slots, None) or self.proposed())

    def proposed(self):
        """Where the focus is. A finger has none: it takes the main button, or the card proposed."""
        spots = self.driver.spots
        if self.device != "touch":
            return spots.hot.key
        if spots.default:
            return spots.default.key
        if isinstance(self.driver.scene, GalleryScene):
            return next(spot.key for spot in spots.all if spot.key.startswith("card:"))
        marks = self.driver.scene.loop.marks.cards
        return next(f"card:{card}" for card, mark in marks.items() if mark.default)


@pytest.mark.parametrize("device", slow_but(["keyboard"], DEVICE_EVENTS))
@pytest.mark.parametrize("mode", slow_but(["servants", "classic"], SHORT_GAMES))
def test_a_whole_game_from_the_title_to_the_results(driver, monkeypatch, mode, device):
    sent, post = set(), driver.post
    monkeypatch.setattr(driver, "post", lambda kind, **rest: sent.add(kind) or post(kind, **rest))
    driver.app.use_settings(replace(driver.app.settings, speed="instant"))
    driver.app.show_title()
    driver.settle()
    player = Player(driver, device)
    player.set_up(mode)
    session = None
    for _ in range(300):
        if isinstance(driver.scene, ResultsScene):
            break
        session = session_of(driver.scene) if hasattr(driver.scene, "loop") else session
        if device != "touch":
            assert driver.spots.keyboard and driver.spots.hot, "the focus must always show"
        player.take_a_step()

    assert (session.mode.name, session.seed, session.decision) == (mode, 4, None)
    assert any(choice.verb == "attack" and choice.seat in (0, None) for choice in session.choices)
    assert sent == DEVICE_EVENTS[device]
