"""Buttons and their kin. Each call draws one and registers its spot."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from game.content.text import say
from game.ui import access, theme, tokens
from game.ui.canvas import Canvas, Column, box_at, split
from game.ui.legend import ControlLegend, cap_width, draw_cap
from game.ui.spots import Action, Spot, Spots
from game.ui.theme import Style

_TIP_WIDTH = 270
_LOCK = 14
_TWO_LINES_SIZE = 14
# A key's name goes on its button if it takes no more than this share of it.
_CAP_SHARE = 0.3
TAG_HEIGHT = 19


class Button(NamedTuple):
    key: str
    label: str
    action: Action | None
    tip: str = ""
    hotkey: str = ""
    primary: bool = False
    # Whether it is the chosen one of a set.
    chosen: bool = False
    icon: str = ""
    # Whether it is on and cannot be turned off.
    locked: bool = False


def tabs(
    labels: Mapping[str, str], chosen: str, choose: Callable[[str], object], key: str = "{}"
) -> list[Button]:
    """A button for each name and its label. `key` is the pattern of their keys."""
    return [
        Button(key.format(name), label, partial(choose, name), chosen=name == chosen)
        for name, label in labels.items()
    ]


@dataclass(frozen=True)
class Widgets:
    canvas: Canvas
    spots: Spots
    legend: ControlLegend = field(default_factory=ControlLegend)

    def button(self, rect: FRect, button: Button, fellows: Sequence[str] = ()) -> None:
        """Its label is enlarged no more than those of its `fellows` could be."""
        canvas, enabled = self.canvas, button.action is not None
        spot = Spot(
            button.key,
            rect,
            button.action,
            button.tip,
            button.hotkey,
            default=button.primary,
            main=button.primary,
        )
        hot = self.spots.add(spot)
        ink = theme.IVORY
        if not (enabled or button.locked):
            canvas.plate(rect, ("#15171C",), ("#2E3036",), 5)
            ink = theme.FAINT
        elif button.primary:
            if hot:
                canvas.glow(rect, theme.GOLD + "A0", 8)
            canvas.plate(
                rect, theme.GILT[: 3 if hot else 4], (theme.LIGHT_GOLD, theme.DARK_GOLD), 5
            )
            ink = theme.INK
        elif button.chosen or button.locked:
            canvas.plate(rect, ("#5C4A24", "#3A2E16"), (theme.LIGHT_GOLD, theme.GOLD), 5, 1.5)
            ink = theme.LIGHT_GOLD
        else:
            fill, edge = (theme.BUTTON_HOT, theme.GOLD) if hot else (theme.BUTTON, "#65552F")
            canvas.plate(rect, fill, (edge,), 5)
        if button.icon:
            canvas.icon(f"icons/{button.icon}", rect.height * 0.55, rect.center, ink)
            return
        if button.locked:
            canvas.icon("icons/lock", _LOCK, (rect.left + _LOCK, rect.centery), ink)
            rect = FRect(rect.left + _LOCK, rect.top, rect.width - _LOCK, rect.height)
        shortcut = self.legend.shortcut(spot) if self.spots.keyboard else ""
        cap = cap_width(canvas, shortcut) + 4 if shortcut else 0
        if cap > rect.width * _CAP_SHARE:
            cap = 0
        usual = Style("strong", 15, ink) if rect.height < 36 else Style("title", 16, ink)
        room, narrow = rect.width - 12 - cap, Style("label", 17, ink)
        labels = fellows if fellows and canvas.text_scale > 1 else [button.label]
        style = self._largest(labels, usual, narrow, (room, rect.height - 6))
        middle = (rect.left + 6 + room / 2, rect.centery)
        self._draw_label(button.label, style, box_at(middle, (room, rect.height - 4)))
        if cap:
            draw_cap(canvas, shortcut, rect.right - cap - 1, rect.centery)

    def _draw_label(self, label: str, style: Style, box: FRect) -> None:
        """It takes two small lines sooner than be cut short."""
        canvas, small = self.canvas, Style("label", _TWO_LINES_SIZE, style.colour)
        is_tall = box.height >= 2 * small.size
        if is_tall and canvas.would_cut(label, style, box.width):
            lines = canvas.wrap(label, small, box.width)
            if len(lines) == 2:
                for line, side in zip(lines, (-1, 1), strict=True):
                    middle = box.move(0, side * small.size / 2).center
                    canvas.text(line, small, middle, "center", box.width)
                return
        canvas.text(label, style, box.center, "center", box.width)

    def _largest(self, texts: Sequence[str], usual: Style, narrow: Style, room: Point) -> Style:
        """The narrow typeface is for words that would otherwise be squeezed, or not grow."""
        usual, narrow = (self.canvas.fitted(texts, style, room) for style in (usual, narrow))
        squeezed = any(self.canvas.width_of(text, usual) > room[0] * 1.15 for text in texts)
        return narrow if squeezed or narrow.growth > usual.growth + 0.2 else usual

    def felt(self) -> None:
        """The background of a screen that is not a game."""
        self.canvas.paste(tokens.felt(self.canvas.size, (0.3, 0.42)))

    def row(self, rect: FRect, buttons: Sequence[Button]) -> None:
        shares = [1.6 if button.primary else 1 for button in buttons]
        plain = [button.label for button in buttons if not button.primary]
        for part, button in zip(split(rect, *shares), buttons, strict=True):
            self.button(part, button, () if button.primary else plain)

    def stepper(
        self,
        rect: FRect,
        key: str,
        value: int,
        most: int,
        change: Callable[[int], object],
        limits: tuple[str, str],
        *,
        hotkeys: bool = False,
        least: int = 0,
    ) -> None:
        """A number up to `most`, between a minus and a plus; `limits` say why each stops."""
        size = (rect.height, rect.height)
        for step, icon, sign, limit, corner in (
            (-1, "minus", "-", limits[0], rect.left),
            (1, "plus", "+", limits[1], rect.right - size[0]),
        ):
            allowed = least <= value + step <= most
            button = Button(
                f"{key}.{icon}",
                "",
                partial(change, value + step) if allowed else None,
                tip="" if allowed else limit,
                hotkey=sign if hotkeys else "",
                icon=icon,
            )
            self.button(FRect((corner, rect.top), size), button)
        colour = theme.LIGHT_GOLD if value else theme.MUTED
        self.canvas.text(str(value), theme.NUMBER.tinted(colour), rect.center, "center")

    def cycler(
        self,
        rect: FRect,
        key: str,
        value: str,
        step: Callable[[int], object],
        tip: str = "",
        *,
        limits: tuple[str, str] = ("", ""),
        show_all: Action | None = None,
    ) -> None:
        """One of several values, between arrows. An arrow stops if `limits` says why."""
        left, middle, right = split(rect, rect.h, rect.w - 2 * rect.h - 8, rect.h, gap=4)
        back = None if limits[0] else partial(step, -1)
        onward = None if limits[1] else partial(step, 1)
        self.button(left, Button(f"{key}.left", "", back, limits[0], icon="left"))
        press = show_all or partial(step, 0 if limits[1] else 1)
        self.button(middle, Button(key, value, press, tip))
        self.button(right, Button(f"{key}.right", "", onward, limits[1], icon="right"))

    def field(
        self, rect: FRect, spot: Spot, text: str, hint: str, *, typing: bool = False, icon: str = ""
    ) -> None:
        lit = self.spots.add(spot) or typing
        self.canvas.plate(rect, (theme.INK,), (theme.GOLD if lit else theme.RULE,), 5)
        style = theme.BODY.sized(17) if text or typing else theme.NOTE
        shown = (text + "|" if typing else text) or hint
        margins = 60 if icon else 12
        self.canvas.label(shown, style, rect.inflate(-margins, -4), "center")
        if icon:
            self.canvas.icon(f"icons/{icon}", 18, (rect.left + 18, rect.centery), theme.MUTED)

    def tag(self, at: Point, text: str, colour: str, anchor: str = "center") -> FRect:
        """A small label that stands out on a card."""
        style = theme.LABEL.tinted(colour)
        rect = FRect(0, 0, self.canvas.width_of(text, style) + 12, TAG_HEIGHT).move_to(
            **{anchor: at}
        )
        self.canvas.plate(rect, (theme.INK,), (colour,), 10)
        self.canvas.text(text, style, rect.move(0, -1).center, "center")
        return rect

    def heading(self, column: Column, text: str, style: Style = theme.HEADING) -> None:
        row = column.top(self.canvas.grown(style).size + 9, 8)
        style = self._largest([text], style, Style("label", style.size + 2, style.colour), row.size)
        self.canvas.text(text, style, (row.centerx, row.centery - 2), "center", row.width)
        self.canvas.rule(row.left, row.right, row.bottom)

    def paragraph(
        self, column: Column, text: str, style: Style = theme.BODY, *, centred: bool = False
    ) -> None:
        row = column.top(self.canvas.height_of(text, style, column.free.width))
        self.canvas.paragraph(text, style, row, centred=centred)

    def meter(self, rect: FRect, share: float, paint: theme.Paint) -> None:
        self.canvas.plate(rect, ("#2A2C33",), radius=rect.height)
        if share > 0:
            filled = FRect(
                rect.topleft, (max(rect.width * min(share, 1), rect.height), rect.height)
            )
            self.canvas.plate(filled, paint, radius=rect.height)

    def focus_ring(self, rect: FRect) -> None:
        """Its dark rim sets it off from any glow."""
        self.canvas.plate(rect.inflate(16, 16), ("#00000000",), (theme.INK,), 12, 8)
        self.canvas.plate(rect.inflate(11, 11), ("#FFFFFF00",), ("#FFFFFF",), 10, 4)

    def _hidden_by(self, tip: FRect) -> list[FRect]:
        """The buttons and the tags under a tip. A tag goes with the card whose action it has."""
        under = [each for each in self.spots.all if each.action and tip.colliderect(each.rect)]
        buttons = [each.rect for each in under if each.pickable and not each.inspect]
        tagged = [each.action for each in under if each.readout]
        return buttons + [each.rect for each in self.spots.all if each.action in tagged]

    def focus_and_tip(self) -> None:
        """Drawn last, above the scene."""
        canvas, spot = self.canvas, self.spots.hot
        if spot is None:
            return
        if self.spots.keyboard and not spot.own_ring:
            self.focus_ring(spot.rect)
        whole = [text for rect, text in canvas.cut_short if spot.rect.collidepoint(rect.center)]
        tip = "\n".join(filter(None, (*(text for text in whole if text != spot.tip), spot.tip)))
        if not tip or self.spots.resting or spot.key == self.spots.told:
            return
        if spot.command and spot.action and (shortcut := self.legend.shortcut(spot)):
            tip = say("controls.with_shortcut", tip=tip, key=shortcut)
        style = canvas.grown(theme.BODY.sized(14))
        width = min(canvas.width_of(tip, style) + 2, access.room(_TIP_WIDTH))
        box = FRect(0, 0, width + 20, canvas.height_of(tip, style, width) + 14)
        area = self.spots.tip_area or canvas.rect
        box.midbottom = (spot.rect.centerx, spot.rect.top - 18)
        if spot.rect.left > area.right:
            box.centery = spot.rect.centery
        elif box.top < area.top:
            box.top = spot.rect.bottom + 10
        box.clamp_ip(area.inflate(-8, -8))
        # That of a side panel lies over the table, but off any button or tag there.
        if spot.rect.left > area.right and (covered := self._hidden_by(box)):
            box.bottom = min(rect.top for rect in covered) - 8
            box.clamp_ip(area.inflate(-8, -8))
        canvas.plate(box, ("#2A2620", "#1B1915"), (theme.GOLD,), 5)
        canvas.paragraph(tip, style, box.inflate(-20, -14))
