"""How to play, with our rulings marked."""

from functools import partial

from pygame import FRect

from game.content import packs
from game.content.text import has, say
from game.ui import theme, tokens
from game.ui.canvas import Column, split
from game.ui.intents import Intent
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes import card_faces
from scenes.dialog import Dialog
from scenes.portraits.either import portrait

# For each mode: the pack that its examples come from, and its pages.
GUIDES = {
    "servants": ("second", ("aim", "turn", "attacks", "servants", "rulings", "controls")),
    "solitaire": (
        "inwo",
        (
            "solo_aim",
            "solo_turn",
            "solo_attacks",
            "solo_dangers",
            "solo_rulings",
            "solo_card_rulings",
            "solo_controls",
        ),
    ),
    "classic": (
        "second",
        ("couch_aim", "couch_cards", "couch_attacks", "couch_deals", "couch_controls"),
    ),
    "inwo": (
        "inwo",
        (
            "cabal_aim",
            "cabal_turn",
            "cabal_attacks",
            "cabal_plots",
            "cabal_variants",
            "cabal_controls",
        ),
    ),
}


class HelpScene(Dialog):
    def __init__(self, stage: Stage, mode: str) -> None:
        super().__init__(stage)
        self._open(mode)

    def _open(self, mode: str) -> None:
        self._mode, (self._pack, self._pages) = mode, GUIDES[mode]
        self._page = self._pages[0]

    def _turn_to(self, page: str) -> None:
        self._page = page

    def handle(self, intent: Intent) -> None:
        if intent.kind == "navigate" and intent.by[0]:
            pages = self._pages
            self._turn_to(pages[(pages.index(self._page) + round(intent.by[0])) % len(pages)])
        else:
            super().handle(intent)

    def _draw_example(self, ui: Widgets, row: FRect) -> None:
        canvas, pack = ui.canvas, packs.load(self._pack)
        *cards, text = say(f"help.{self._page}.example").split(" | ")
        canvas.plate(row, ("#16302D",), (theme.RULE,), 8)
        left = row.left + 14
        for card in cards:
            rect = card_faces.card_box((left + 78, row.centery), 156)
            card_faces.draw_face(canvas, portrait(pack, card).face, rect)
            left = rect.right + 12
        style, width = theme.BODY.sized(16.5).tinted(theme.LIGHT_GOLD), row.right - left - 22
        height = canvas.height_of(text, style, width)
        canvas.paragraph(text, style, FRect(left + 8, row.centery - height / 2, width, height))

    def draw(self, ui: Widgets) -> None:
        canvas = ui.canvas
        column = self.frame(ui, say("menus.help"), (1160, 690))
        ui.row(
            column.top(34, 18),
            [
                Button(
                    page,
                    say(f"help.{page}.title"),
                    partial(self._turn_to, page),
                    chosen=page == self._page,
                )
                for page in self._pages
            ],
        )
        foot = column.free.move(0, column.free.height - 36)
        for rect, mode in zip(
            split(FRect(foot.topleft, (440, 32)), *[1] * len(GUIDES)), GUIDES, strict=True
        ):
            name = say(f"menus.short_mode.{mode}")
            ui.button(
                rect,
                Button(mode + ".guide", name, partial(self._open, mode), chosen=mode == self._mode),
            )
        self.close_button(ui, column)
        if has(f"help.{self._page}.example"):
            self._draw_example(ui, column.bottom(128))
        # Each line of a page is "picture | heading | text".
        entries = [line.split(" | ") for line in say(f"help.{self._page}.entries").splitlines()]
        half = (len(entries) + 1) // 2
        for area, part in zip(
            split(column.free, 1, 1, gap=30), (entries[:half], entries[half:]), strict=True
        ):
            words = Column(FRect(area.left + 62, area.top, area.width - 62, area.height))
            for picture, heading, text in part:
                badge = tokens.badge(canvas.px(50), picture, "#1C2B33", theme.GOLD, theme.GILT)
                canvas.blit(badge, (area.left, words.free.top), "topleft")
                canvas.text(heading, theme.HEADING.sized(17), words.top(22, 2).midleft)
                ui.paragraph(words, text, theme.BODY.sized(17.5))
                words.top(6)
