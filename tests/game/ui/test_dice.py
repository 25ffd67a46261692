from itertools import product

import pygame
import pytest

from game.ui import theme
from game.ui.dice import cube, physics
from game.ui.dice.tray import Tray

ROLLS = list(product(range(1, 7), repeat=2))


def knocks_on(throw, surface):
    return [knock for knock in throw.knocks if knock.against == surface]


def top_face(pose):
    heights = {face: axis.z for face, axis in enumerate(pose.axes, start=1)}
    heights |= {7 - face: -height for face, height in heights.items()}
    face = max(heights, key=heights.get)
    assert heights[face] == pytest.approx(1)
    return face


@pytest.mark.parametrize("roll", ROLLS)
def test_the_face_on_top_of_each_resting_die_is_the_roll(roll):
    for seed in range(5):
        tracks = physics.throw(roll, seed * 36 + ROLLS.index(roll)).tracks
        assert tuple(top_face(track[-1]) for track in tracks) == roll


@pytest.mark.parametrize("face", range(1, 7))
def test_the_drawn_die_shows_that_many_whole_pips(face):
    image = cube.draw(physics.throw([face], seed=face).tracks[0][-1].axes, 120)
    pips = pygame.mask.from_threshold(image, theme.INK, (30, 30, 30, 255)).connected_components()
    # Pips on the sides are seen at a slant, at under half the area of those on top.
    areas = [pip.count() for pip in pips]
    assert sum(area > 0.6 * max(areas) for area in areas) == face


def test_dice_tumble_collide_stay_in_the_tray_and_settle_without_a_jump():
    throws = [physics.throw((2, 5), seed) for seed in range(100)]
    assert sum(bool(knocks_on(throw, "die")) for throw in throws) > 70
    for throw in throws:
        assert knocks_on(throw, "wall")
        assert throw.seconds < 2
        for track in throw.tracks:
            assert all(0 < p.x < physics.TRAY[0] and 0 < p.y < physics.TRAY[1] for p in track)
            assert min(pose.axes[1].z * track[-1].axes[1].z for pose in track) < 0.9
            for before, after in zip(track[-2].axes, track[-1].axes, strict=True):
                assert before.distance_to(after) < 0.01


def test_a_die_knocks_more_softly_on_each_wall_as_it_slows():
    throws = [knocks_on(physics.throw([3], seed), "wall") for seed in range(20)]
    early = [knock.strength for knocks in throws for knock in knocks if knock.seconds < 0.3]
    late = [knock.strength for knocks in throws for knock in knocks if knock.seconds > 0.6]
    assert 0 <= max(late) < sum(early) / len(early) <= 1


def test_the_tray_tells_of_each_knock_once_at_any_frame_rate():
    for step in (1 / 144, 1 / 30):
        tray, heard = Tray(), []
        tray.roll((2, 5), seed=7)
        while tray.moving:
            heard += tray.update(step)
        assert heard == physics.throw((2, 5), seed=7).knocks != []
