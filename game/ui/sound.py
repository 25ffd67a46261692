"""The mixer. It opens when first needed, and without a sound device it does nothing."""

from collections import Counter
from functools import cache
from math import inf
from time import monotonic
from typing import Literal

import pygame

from game.resources import ASSETS

Group = Literal["effects", "stings", "music"]

SOUNDS = ASSETS / "sounds"
_CHANNELS = 16
# Loudness is heard on a curve, so even steps of the setting need uneven steps of gain.
_TAPER = 1.5
_FADE_IN_MS = 2500
# A sound asked for again within so many seconds is left out, unless it is louder.
_LEAST_GAP: dict[Group, float] = {"effects": 0.045, "stings": 1.0}
_SAMPLES: dict[Group, str] = {"effects": "chips", "stings": "takeover"}


@cache
def _takes(group: Group, name: str) -> list[pygame.Sound]:
    """A frequent sound has several, which are played in turn."""
    return [pygame.Sound(path) for path in sorted((SOUNDS / group).glob(f"{name}-[0-9].wav"))]


def read_all() -> None:
    """Each sound is otherwise read when it is first played."""
    for group in _SAMPLES if pygame.mixer.get_init() else ():
        for path in (SOUNDS / group).glob("*-1.wav"):
            _takes(group, path.stem.removesuffix("-1"))


class Mixer:
    def __init__(self) -> None:
        self._gains: dict[Group, float] = {}
        self._tried = False
        # When each sound was last played, and with what gain.
        self._last_played: dict[str, tuple[float, float]] = {}
        self._plays: Counter[str] = Counter()

    def start(self) -> None:
        """Opening a device is slow, so this must wait until something is on screen."""
        if self._tried:
            return
        self._tried = True
        try:
            pygame.mixer.init()
        except pygame.error:
            return
        _takes.cache_clear()
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.music.load(SOUNDS / "music" / "bed.wav")
        pygame.mixer.music.set_volume(self._gains.get("music", 0))
        pygame.mixer.music.play(loops=-1, fade_ms=_FADE_IN_MS)

    def set_volumes(self, *, effects: int, stings: int, music: int) -> None:
        """In percent. A volume that changes is heard at once."""
        percents: dict[Group, int] = {"effects": effects, "stings": stings, "music": music}
        before = self._gains
        self._gains = {group: (percent / 100) ** _TAPER for group, percent in percents.items()}
        if pygame.mixer.get_init():
            pygame.mixer.music.set_volume(self._gains["music"])
            for group, sample in _SAMPLES.items():
                if before and before[group] != self._gains[group]:
                    self.play(group, sample)

    def play(self, group: Group, name: str, strength: float = 1) -> None:
        self.start()
        gain, now = self._gains.get(group, 0) * strength, monotonic()
        then, gain_then = self._last_played.get(name, (-inf, 0))
        masked = now - then < _LEAST_GAP[group] and gain <= gain_then
        if masked or not (gain and pygame.mixer.get_init()):
            return
        takes = _takes(group, name)
        take = takes[self._plays[name] % len(takes)]
        self._plays[name] += 1
        self._last_played[name] = (now, gain)
        take.set_volume(gain)
        take.play()


_mixer = Mixer()
start, set_volumes, play = _mixer.start, _mixer.set_volumes, _mixer.play
