"""The duel's floor and light, and what each verdict does to the two cards."""

import math
import random

import pygame
from pygame import FRect, Surface, Vector2

from game.content.text import say
from game.presentation.moments import Moment
from game.ui import access, art, strikes, theme
from game.ui.canvas import Canvas, box_at
from game.ui.easel import box_of
from game.ui.motion import ease_out
from game.ui.picture_cache import cached
from scenes.table.duel.duel import Duel, Verdict
from scenes.table.duel.layout import DuelLayout
from scenes.table.duel.tally import Side

_FLOOR = "#0C0E13"
_TINT = 0.24
_LUNGE_SECONDS = 0.3
_LUNGE = 46
_SPARKS: dict[Moment, int] = {
    "winning": 70,
    "long_shot": 60,
    "win_stopped": 50,
    "win_denied": 40,
    "branch": 36,
    "destroyed": 30,
    "just_enough": 14,
}
_RADIANT = ("winning", "long_shot", "win_stopped", "win_denied", "branch")
_RAYS = 14


def draw_floor(canvas: Canvas, area: FRect, left: str, right: str) -> None:
    place = canvas.pixels(area)
    canvas.paste(_floor(place.size, left, right, canvas.px(1.5)), place.topleft)


@cached
def _floor(size: art.Size, left: str, right: str, rim: int) -> Surface:
    """Each side's colour, fading to the dark between them. Opaque, so that it is quick to draw."""
    rows = [
        [art.shade(_FLOOR, access.shown(colour), _TINT * depth) for colour in (left, right)]
        for depth in (0.35, 1, 0.1)
    ]
    seed = Surface((5, len(rows)))
    seed.fill(_FLOOR)
    for y, (first, last) in enumerate(rows):
        seed.set_at((0, y), first)
        seed.set_at((4, y), last)
        seed.set_at((1, y), art.shade(first, _FLOOR, 0.4))
        seed.set_at((3, y), art.shade(last, _FLOOR, 0.4))
    image = pygame.transform.smoothscale(seed, size)
    pygame.draw.rect(image, theme.DARK_GOLD, image.get_rect(), rim)
    return image


def _colour(verdict: Verdict) -> str:
    return theme.GOLD if verdict.welcome else theme.ALARM


def draw_light(canvas: Canvas, layout: DuelLayout, duel: Duel) -> None:
    """Behind whichever card came out on top; rays, if that is a wonder."""
    verdict = duel.verdict
    if verdict is None:
        return
    card = layout.corners["attack" if verdict.success else "defence"].card
    if verdict.moment in _RADIANT:
        centre, age = Vector2(card.center) * canvas.scale, duel.verdict_age
        reach = canvas.px(layout.area.width * ease_out(min(age / 0.7, 1)))
        colour = art.shade(_FLOOR, access.shown(_colour(verdict)), 0.26)
        bounds = box_of(canvas.pixels(layout.area))
        with canvas.clipped(layout.area.inflate(-4, -4)):
            for index in range(_RAYS):
                ray = Vector2(reach, 0).rotate(360 * index / _RAYS + 9 * age)
                corners = tuple(map(tuple, (centre, centre + ray, centre + ray.rotate(9))))
                canvas.stroke(bounds, pygame.draw.polygon, colour, corners)
    if duel.verdict_age >= _LUNGE_SECONDS:
        # Lowered, so that the name above the card stays readable.
        canvas.halo(card.inflate(0, -16).move(0, 8), _colour(verdict), 26)


def shift_of(side: Side, duel: Duel) -> Vector2:
    """The attacker lunges. A target that is hit reels, and one that holds throws it back."""
    verdict, age = duel.verdict, duel.verdict_age
    if verdict is None or verdict.moment == "hopeless" or access.current().still:
        return Vector2()
    if age < _LUNGE_SECONDS:
        lunge = math.sin(math.pi * age / _LUNGE_SECONDS)
        return Vector2(_LUNGE * lunge if side == "attack" else 0, 0)
    if (side == "defence") != verdict.success:
        return Vector2()
    since = age - _LUNGE_SECONDS
    force = 14 if verdict.moment in ("destroyed", "fumble") else 7
    return Vector2(math.sin(since * 48) * force * max(1 - since / 0.5, 0), 0)


def is_beaten(card: str, duel: Duel) -> bool:
    verdict, sheet = duel.verdict, duel.sheet
    return bool(verdict and sheet and not verdict.success and card == sheet.attacker)


def draw_outcome(canvas: Canvas, layout: DuelLayout, duel: Duel) -> None:
    verdict, sheet = duel.verdict, duel.sheet
    if verdict is None or sheet is None or duel.verdict_age < _LUNGE_SECONDS / 2:
        return
    age = duel.verdict_age - _LUNGE_SECONDS / 2
    target = duel.place_of(sheet.target) or layout.corners["defence"].card
    if verdict.success and sheet.kind == "control":
        canvas.plate(target.inflate(6, 6), ("#00000000",), (duel.billing.attacker.colour,), 10, 5)
    elif verdict.success and sheet.kind != "neutralize":
        canvas.blit(strikes.cracks(canvas.pixels(target).size), target.center)
    if verdict.moment not in ("success", "failure"):
        _draw_stamp(canvas, layout, duel, verdict, age)
    if not access.current().still:
        with canvas.clipped(layout.area):
            _draw_sparks(canvas, Vector2(target.center), verdict, age)


def _draw_stamp(
    canvas: Canvas, layout: DuelLayout, duel: Duel, verdict: Verdict, age: float
) -> None:
    """The moment's name drops across the foot of the card that lost."""
    card = layout.corners["defence" if verdict.success else "attack"].card
    text = say(f"duel.stamp.{verdict.moment}", groups=duel.billing.prize.groups)
    style = theme.HEADING.sized(24).tinted(theme.INK)
    drop = 40 * (1 - ease_out(min(age / 0.18, 1)))
    at = (card.centerx, card.bottom - 16 - drop)
    band = box_at(at, (canvas.width_of(text, style) + 32, 38)).clamp(layout.area)
    canvas.glow(band, "#000000C0", 10)
    canvas.plate(band, theme.GILT if verdict.welcome else theme.EMBER, (theme.INK,), 4, 2)
    canvas.text(text, style, band.center, "center")


def _draw_sparks(canvas: Canvas, centre: Vector2, verdict: Verdict, age: float) -> None:
    scatter = random.Random(0)
    for _ in range(_SPARKS.get(verdict.moment, 0)):
        throw = Vector2(scatter.uniform(90, 340), 0).rotate(scatter.uniform(0, 360))
        life, colour = (
            age / scatter.uniform(0.7, 1.5),
            scatter.choice((_colour(verdict), theme.IVORY)),
        )
        if life < 1:
            at = centre + throw * ease_out(life) + (0, 70 * life * life)
            canvas.dot(at, 4 * (1 - life) + 0.5, colour)
