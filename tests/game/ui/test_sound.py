import wave
from array import array
from itertools import pairwise

import pygame
import pytest

from game.ui import sound

FULL_SCALE = 32767


def samples(path):
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


@pytest.fixture
def mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    mixer = sound.Mixer()
    mixer.set_volumes(effects=100, stings=0, music=50)
    yield mixer
    pygame.mixer.quit()


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def test_the_settings_open_no_device(mixer):
    mixer.set_volumes(effects=10, stings=10, music=10)
    assert not pygame.mixer.get_init()


def test_without_a_device_the_game_goes_on_in_silence():
    mixer = sound.Mixer()
    mixer.set_volumes(effects=100, stings=100, music=100)
    mixer.play("stings", "win")
    assert not pygame.mixer.get_init()


def test_each_group_has_a_volume_of_its_own_and_a_sound_does_not_pile_up(mixer, monkeypatch):
    monkeypatch.setattr(sound, "monotonic", lambda: 0)
    mixer.play("stings", "win")
    for _ in range(5):
        mixer.play("effects", "card-burn", strength=0.5)
    assert [each.get_volume() for each in playing()] == [0.5]
    assert pygame.mixer.music.get_busy()
    mixer.set_volumes(effects=100, stings=0, music=0)
    assert pygame.mixer.music.get_volume() == 0


def test_one_sound_of_each_group_at_once_cannot_clip():
    peaks = [
        max(max(map(abs, samples(path))) for path in group.glob("*.wav"))
        for group in sound.SOUNDS.iterdir()
    ]
    assert len(peaks) == 3
    assert sum(peaks) <= FULL_SCALE


def test_no_sound_clicks_at_its_ends_nor_the_music_at_its_seam():
    ends = {samples(path)[end] for path in sound.SOUNDS.glob("*/*-?.wav") for end in (0, -1)}
    assert ends == {0}
    bed = samples(sound.SOUNDS / "music" / "bed.wav")
    assert abs(bed[0] - bed[-1]) <= max(abs(a - b) for a, b in pairwise(bed[-200:]))
