"""Guests for the window's room, who reach it without a socket."""

import json
import math

import pygame


class Guest:
    is_behind = False

    def __init__(self, driver, **join):
        self.heard, self.closed = [], False
        self._driver, self._room = driver, driver.app.hosting.room
        self._room.receive(self, json.dumps({"type": "join", **join}))
        self._let_the_room_work()

    def _let_the_room_work(self):
        self._driver.app.stage.use_spare_time(math.inf)
        self._driver.frame()

    def send(self, text, **_):
        self.heard.append(json.loads(text))

    def close(self):
        self.closed = True

    def drop(self):
        self._room.dropped(self)
        self._let_the_room_work()

    def last(self, kind):
        self._let_the_room_work()
        return next(each for each in reversed(self.heard) if each["type"] == kind)

    @property
    def token(self):
        return self.last("seated")["token"]


def pick(driver, *keys):
    """Spots in quick succession, which as clicks would count as a double one."""
    for key in keys:
        assert driver.spots.find(key), key
        driver.scene.activate(driver.spots.find(key))
        driver.app.stage.frame([pygame.Event(pygame.WINDOWENTER)], 0)


def open_lobby(driver, mode="classic"):
    driver.app.show_setup(mode)
    driver.frame()
    pick(driver, "phones")
    return driver.scene
