"""Throws flat boxes with pymunk, then turns their track into cubes that land on given faces.

The cube's orientation is worked backwards from the last frame, so nothing is left to correct.
"""

import math
import random
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

import pymunk
from pygame import Vector3

TRAY = (276.0, 118.0)
DIE_SIDE = 38.0
FRAMES_A_SECOND = 60

# More than anybody could tell apart, with other faces each time.
_PATHS = 24
_SUBSTEPS = 4
_MOST_FRAMES = 150
_WALL = 60
# A tilted cube is wider than its flat box, so the walls stand in from the drawn rim.
_INSET = 12
_DRAG = 0.962
_FRICTION = 2.6
_SPIN_FRICTION = 0.08
_SLIDES_UNDER = 0.55
# The impulse of a knock at full strength: a fresh throw straight into a wall.
_HARDEST_KNOCK = 1400
# The distance in one frame of a die that tips over at full strength.
_FASTEST_TUMBLE = 18
_UP = Vector3(0, 0, 1)

Axes = tuple[Vector3, Vector3, Vector3]


class Pose(NamedTuple):
    x: float
    y: float
    # The outward directions of the faces 1, 2 and 3; 6, 5 and 4 are opposite them.
    axes: Axes


class Collision(NamedTuple):
    seconds: float
    against: Literal["die", "wall", "felt"]
    # From 0 to 1.
    strength: float


class Throw(NamedTuple):
    tracks: list[list[Pose]]
    knocks: list[Collision]

    @property
    def seconds(self) -> float:
        return len(self.tracks[0]) / FRAMES_A_SECOND


class _Flat(NamedTuple):
    x: float
    y: float
    angle: float


def throw(faces: Sequence[int], seed: int) -> Throw:
    frames, knocks = _slide(len(faces), seed % _PATHS)
    tracks = [_tumble([frame[i] for frame in frames], face) for i, face in enumerate(faces)]
    return Throw(tracks, sorted([*knocks, *(each for track in tracks for each in _tips(track))]))


def rehearse() -> None:
    """Work out every path of a pair of dice, which would otherwise hold up a frame each."""
    for path in range(_PATHS):
        _slide(2, path)


@cache
def _slide(dice: int, path: int) -> tuple[list[list[_Flat]], list[Collision]]:
    whim = random.Random(path)
    space = _tray()
    bodies = [_launch(space, lane, dice, whim) for lane in range(dice)]
    frames: list[list[_Flat]] = []
    knocks: list[Collision] = []

    def listen(arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        if arbiter.is_first_contact:
            seconds, on_wall = len(frames) / FRAMES_A_SECOND, space.static_body in arbiter.bodies
            strength = math.sqrt(min(arbiter.total_impulse.length / _HARDEST_KNOCK, 1))
            knocks.append(Collision(seconds, "wall" if on_wall else "die", strength))

    space.on_collision(post_solve=listen)
    while len(frames) < _MOST_FRAMES and any(
        b.velocity.length or b.angular_velocity for b in bodies
    ):
        for _ in range(_SUBSTEPS):
            space.step(1 / FRAMES_A_SECOND / _SUBSTEPS)
        for body in bodies:
            _slow(body)
        frames.append([_Flat(body.position.x, body.position.y, body.angle) for body in bodies])
    return frames, knocks


def _tips(track: list[Pose]) -> Iterator[Collision]:
    """A cube knocks on the felt whenever another face comes uppermost."""

    def upright(pose: Pose) -> int:
        return max(range(3), key=lambda index: abs(pose.axes[index].z))

    for frame, (before, after) in enumerate(pairwise(track), start=1):
        if upright(before) != upright(after):
            moved = math.hypot(after.x - before.x, after.y - before.y)
            yield Collision(frame / FRAMES_A_SECOND, "felt", min(moved / _FASTEST_TUMBLE, 1))


def _tray() -> pymunk.Space:
    space = pymunk.Space()
    near, right, bottom = _INSET - _WALL, TRAY[0] - _INSET + _WALL, TRAY[1] - _INSET + _WALL
    corners = [(near, near), (right, near), (right, bottom), (near, bottom), (near, near)]
    for start, end in pairwise(corners):
        wall = pymunk.Segment(space.static_body, start, end, _WALL)
        wall.elasticity, wall.friction = 0.9, 0.3
        space.add(wall)
    return space


def _launch(space: pymunk.Space, lane: int, lanes: int, whim: random.Random) -> pymunk.Body:
    body = pymunk.Body()
    box = pymunk.Poly.create_box(body, (DIE_SIDE - 6, DIE_SIDE - 6), radius=5)
    box.mass, box.elasticity, box.friction = 1, 0.85, 0.3
    body.position = (_INSET + DIE_SIDE * (0.8 + 1.2 * lane), TRAY[1] * (lane + 1) / (lanes + 1))
    body.angle = whim.uniform(-0.3, 0.3)
    body.velocity = (whim.uniform(800, 1100), whim.uniform(100, 330) * (-1) ** lane)
    body.angular_velocity = whim.uniform(-12, 12)
    space.add(body, box)
    return body


def _slow(body: pymunk.Body) -> None:
    speed = max(body.velocity.length * _DRAG - _FRICTION, 0)
    spin = max(abs(body.angular_velocity) * _DRAG - _SPIN_FRICTION, 0)
    body.velocity = body.velocity.normalized() * speed
    body.angular_velocity = math.copysign(spin, body.angular_velocity)


def _resting(face: int, angle: float) -> list[Vector3]:
    axis, sign = (face - 1, 1) if face <= 3 else (6 - face, -1)
    up, along = _UP * sign, Vector3(math.cos(angle), math.sin(angle), 0)
    axes = [up, along, up.cross(along)]
    return [axes[(index - axis) % 3] for index in range(3)]


def _tumble(track: list[_Flat], face: int) -> list[Pose]:
    axes = _resting(face, track[-1].angle)
    poses = []
    for later, earlier in pairwise([*reversed(track), track[0]]):
        poses.append(Pose(later.x, later.y, (axes[0], axes[1], axes[2])))
        moved = Vector3(later.x - earlier.x, later.y - earlier.y, 0)
        if roll := max(0, moved.length() - _SLIDES_UNDER) / (DIE_SIDE * 0.6):
            axes = [axis.rotate_rad(-roll, _UP.cross(moved)) for axis in axes]
        axes = [axis.rotate_z_rad(earlier.angle - later.angle) for axis in axes]
    return poses[::-1]
