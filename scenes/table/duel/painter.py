"""Draws the duel over the middle of the table, with the cards that it hides on a bench."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect, Vector2

from game.content.text import say
from game.presentation import billing
from game.presentation.attack_sheet import Sheet
from game.rules.core.sums import Term
from game.ui import faces, theme
from game.ui.canvas import box_at, split
from game.ui.motion import ease_out
from game.ui.spots import Spot
from game.ui.sprites import CardSprite
from game.ui.widgets import Button, Widgets
from scenes.card_faces import card_box
from scenes.table.board_painter import CARD_SPOT, let_tag_pick
from scenes.table.duel import spectacle, term_list
from scenes.table.duel.dice import draw_lone_throw, draw_roll
from scenes.table.duel.duel import Duel
from scenes.table.duel.headline import draw_headline
from scenes.table.duel.layout import STAKES_LINE, DuelLayout, arena_of, inner_width, left_in_sight
from scenes.table.duel.odds import draw_odds, paint_of_chance
from scenes.table.duel.tally import SIDES, Side, side_of
from scenes.table.hotseat.badge import draw_badge, name_within
from scenes.table.marks import Mark, Marks
from scenes.table.mode import TableMode
from scenes.table.names import draw_name
from scenes.table.prompts.pricing import warning_of
from scenes.table.tags import draw_tag

_UNMARKED = Mark()
# The fill and the edge of the band behind high stakes.
_BANDS = {
    "alarm": ((theme.BLOOD, "#5A0F16"), (theme.ALARM,)),
    "good": (("#1C6B45", "#0E3D28"), (theme.GREEN,)),
}
# How far into its opening a duel's words appear, so that its floor has a frame to itself.
_WORDS_FROM = 0.15
_PORTRAIT = 34


def draw_duel(ui: Widgets, mode: TableMode[Any, Any], marks: Marks) -> None:
    animator, area = mode.animator, arena_of(mode.board.layout)
    if sheet := animator.duel.sheet:
        animator.duel.stand_in(area)
        _Painter(ui, mode, marks, animator.duel, sheet).draw(animator.duel.arena)
    else:
        animator.duel.in_use = [area] if animator.throwing else []
        draw_lone_throw(ui.canvas, area, animator)


@dataclass(frozen=True)
class _Painter:
    ui: Widgets
    mode: TableMode[Any, Any]
    marks: Marks
    duel: Duel
    sheet: Sheet

    @property
    def _paint(self) -> theme.Paint:
        return theme.EMBER if self.sheet.hostile and not self.duel.billing.suits_you else theme.GILT

    @property
    def _fighters(self) -> dict[Side, str]:
        return {"attack": self.sheet.attacker, "defence": self.sheet.target}

    def draw(self, area: FRect) -> None:
        ui, duel, words = self.ui, self.duel, self.mode.animator.words
        bench = self._benched(area)
        rows = max(len(duel.tally.entries(side)) for side in SIDES)
        duel.bench_places = len(bench) or duel.bench_places
        width, steps = inner_width(area) - 12, bool(self.sheet.steps)
        stakes, remark = self._stakes(width), self._remark(width)
        lines = max(len(stakes), len(remark))
        layout = DuelLayout(area, rows, duel.bench_places, steps=steps, stakes=lines)
        if not bench:
            layout.lend_bench_to_terms()
        duel.in_use = [] if duel.peeking else layout.in_use
        if duel.peeking:
            self._draw_folded(layout)
            return
        in_sight = (spot for spot in ui.spots.all if not area.collidepoint(spot.rect.center))
        ui.spots.all = [spot._replace(rect=left_in_sight(spot.rect, area)) for spot in in_sight]
        ui.canvas.lettered = [rect for rect in ui.canvas.lettered if not area.colliderect(rect)]
        tints = (duel.billing.attacker.colour, duel.billing.defender.colour)
        with ui.canvas.clipped(area.inflate(0, -area.height * (1 - ease_out(duel.opening)))):
            if duel.opening > 0:
                spectacle.draw_floor(ui.canvas, area, *tints)
            spectacle.draw_light(ui.canvas, layout, duel)
            dice = layout.middle
            if duel.opening > _WORDS_FROM:
                dice = self._draw_words(layout, remark or stakes)
        self._draw_cards(layout, bench)
        for side, corner in layout.corners.items():
            source = partial(self._source_of, layout)
            entries = duel.tally.entries(side)
            term_list.draw_flights(ui.canvas, corner.terms, entries, source, words)
        draw_roll(ui.canvas, dice, self.mode.animator.tray, self.sheet.roll)
        spectacle.draw_outcome(ui.canvas, layout, duel)
        if not duel.verdict:
            ui.button(layout.peek, self._peek_button("peek"))

    def _draw_words(self, layout: DuelLayout, stakes: tuple[str, ...]) -> FRect:
        """Returns the room that is left for the dice."""
        ui, animator, tally = self.ui, self.mode.animator, self.duel.tally
        self._draw_heading(layout, stakes)
        dice = draw_odds(ui, layout.middle, self.sheet, tally.needed, self._paint, animator.words)
        for side, corner in layout.corners.items():
            self._draw_owner(corner.name, side)
            term_list.draw_terms(ui, corner.terms, tally, side, animator)
        return dice

    def _benched(self, area: FRect) -> list[str]:
        def is_hidden(card: str) -> bool:
            sprite = self.mode.board.sprites.get(card)
            return sprite is not None and area.collidepoint(sprite.rect.center)

        usable = (card for card, mark in self.marks.cards.items() if mark.action or mark.on_drop)
        order = list(self.mode.board.sprites)
        hidden = [card for card in usable if is_hidden(card) and card not in self.sheet.parties[1:]]
        return sorted(hidden, key=order.index)

    def _peek_button(self, name: str) -> Button:
        return Button(
            "peek", say(f"duel.{name}.label"), self.duel.peek, say(f"duel.{name}.tip"), "v"
        )

    def _draw_folded(self, layout: DuelLayout) -> None:
        canvas, words = self.ui.canvas, self.mode.animator.words
        tab = layout.peek.inflate(8, 8).union(layout.peek.move(-70, 0))
        canvas.panel(tab)
        paint = paint_of_chance(words.chance_of(self.sheet.terms), self._paint)
        style = theme.NUMBER.sized(26).tinted(paint)
        canvas.text(
            words.percent_of(self.sheet.terms), style, (tab.left + 35, tab.centery), "center"
        )
        self.ui.button(layout.peek, self._peek_button("return"))

    def _stakes(self, width: float) -> tuple[str, ...]:
        """They take another line sooner than a size that would not read from a sofa."""
        canvas, words = self.ui.canvas, self.mode.animator.words
        lines = billing.stakes_lines(self.sheet, self.duel.billing, words)
        if self.sheet.defence:
            warning = warning_of(self.sheet.defence, words)
            both = f"{lines[0]} \N{MIDDLE DOT} {warning}"
            lines[:1] = (
                [both] if canvas.width_of(both, theme.NUMBER) <= width else [lines[0], warning]
            )
        return canvas.wrap("\n".join(lines), theme.NUMBER, width)

    def _remark(self, width: float) -> tuple[str, ...]:
        """What became of the stakes, once there is a verdict."""
        duel, words = self.duel, self.mode.animator.words
        if not duel.verdict:
            return ()
        told = billing.remark_on(duel.verdict.moment, self.sheet, duel.billing, words)
        return self.ui.canvas.wrap(told, theme.NUMBER, width)

    def _draw_heading(self, layout: DuelLayout, lines: tuple[str, ...]) -> None:
        canvas, words, duel = self.ui.canvas, self.mode.animator.words, self.duel
        if verdict := duel.verdict:
            title, paint = verdict.headline, theme.GILT if verdict.welcome else theme.EMBER
        else:
            title, paint = billing.title_of(self.sheet, duel.billing, words), self._paint
        style = theme.HEADING.sized(32 if verdict else 26).tinted(paint)
        draw_headline(canvas, title, style, layout.title)
        block = box_at(layout.stakes.center, (layout.stakes.width, len(lines) * STAKES_LINE))
        foregone = None if self.sheet.chance else False
        if tone := billing.band_of(duel.billing, success=verdict.success if verdict else foregone):
            widest = max(canvas.width_of(line, theme.NUMBER) for line in lines)
            band = box_at(block.center, (widest + 36, block.height + 4))
            canvas.plate(band.clip(layout.stakes), *_BANDS[tone], 14)
        for index, line in enumerate(lines):
            row = block.move_to(height=STAKES_LINE).move(0, index * STAKES_LINE)
            draw_headline(canvas, line, theme.NUMBER, row)
        if self.sheet.steps:
            self._draw_steps(layout.steps)

    def _draw_steps(self, row: FRect) -> None:
        ui, words, steps = self.ui, self.mode.animator.words, self.sheet.steps
        for name, part in zip(steps, split(row, *[1] * len(steps), gap=3), strict=True):
            now, tip = name == self.sheet.step, words.say(f"table.step.{name}.tip")
            ui.spots.add(Spot(f"attack_step.{name}", part, tip=tip, readout=True))
            ui.canvas.plate(part, theme.GILT if now else ("#24262E",), radius=4)
            style = theme.LABEL.tinted(theme.INK if now else theme.MUTED)
            ui.canvas.label(words.say(f"table.step.{name}.label"), style, part, "center")

    def _draw_owner(self, row: FRect, side: Side) -> None:
        """A name in its colour, and the side's total."""
        canvas, billed = self.ui.canvas, self.duel.billing
        party = billed.attacker if side == "attack" else billed.defender
        total = self.duel.tally.total(side)
        figure = str(total if side == "attack" else -total).replace("-", "\N{MINUS SIGN}")
        style = theme.HEADING.sized(theme.SOFA).tinted(party.colour)
        bot = self.mode.hot_seat.occupants[party.seat or 0] if party.is_bot else None
        margin = _PORTRAIT + 4 if bot else 0
        room = row.width - 56 - margin
        if canvas.width_of(party.name, style) > room:
            style = theme.NUMBER.tinted(party.colour)
        shown = name_within(canvas, bot, style, room) if bot else party.name
        width = min(canvas.width_of(shown, style), room)
        line = box_at(row.center, (width + 54, row.height)).move(margin / 2, 0)
        name, badge = split(line, width, 46, gap=8)
        if bot:
            draw_badge(canvas, bot, _PORTRAIT, name.move(-margin, -2))
        if canvas.width_of(party.name, style) > width:
            self.ui.spots.add(Spot(f"sheet.owner.{side}", name, tip=party.name, readout=True))
        draw_name(canvas, shown, style, name.inflate(1, 0))
        colour = term_list.COLOURS[side]
        canvas.plate(badge, (theme.INK,), (colour,), 14, 1.5)
        canvas.text(figure, theme.NUMBER.sized(24).tinted(colour), badge.center, "center", 40)

    def _draw_cards(self, layout: DuelLayout, bench: list[str]) -> None:
        duel, canvas = self.duel, self.ui.canvas
        homes = dict(zip(bench, layout.bench, strict=False))
        homes |= {card: layout.corners[side].card for side, card in self._fighters.items()}
        duel.sprites = {
            card: duel.sprites.get(card) or self._summon(card, home) for card, home in homes.items()
        }
        shifts = {card: spectacle.shift_of(side, duel) for side, card in self._fighters.items()}
        # Cards on their way in are enlarged one a frame, and none while the duel opens.
        may_enlarge = duel.opening == 1
        for card, home in homes.items():
            sprite, face = duel.sprites[card], self.mode.board.face(card)
            sprite.follow(tuple(home), home.move(shifts.get(card, (0, 0))))
            may_wait = sprite.travelling and not may_enlarge
            if may_wait and sprite.blank:
                sprite.compose(face, canvas.px(faces.CARD.width))
            elif not may_wait and sprite.needs_composing(face, canvas.px(home.width)):
                sprite.compose(face, canvas.px(home.width))
                may_enlarge = False
            self._draw_card(card, sprite)

    def _summon(self, card: str, home: FRect) -> CardSprite:
        """It sets off from where it lies, or else from above."""
        sprite = CardSprite()
        if on_the_table := self.mode.board.sprites.get(card):
            sprite.look_like(on_the_table)
        sprite.hold(self.mode.board.rect_of(card, card_box((home.centerx, 0), 60)))
        return sprite

    def _draw_card(self, card: str, sprite: CardSprite) -> None:
        ui, mark = self.ui, self.marks.cards.get(card, _UNMARKED)
        default, inspect = mark.default and ui.spots.keyboard, partial(self.mode.inspect, card)
        key = CARD_SPOT + card
        ui.spots.all = [spot for spot in ui.spots.all if spot.key != key]
        hot = ui.spots.add(Spot(key, sprite.rect, mark.action, mark.tip, "", default, inspect))
        sprite.lifted = hot and mark.action is not None
        fights = card in self._fighters.values()
        sprite.draw(ui.canvas, halo=mark.halo, dimmed=spectacle.is_beaten(card, self.duel))
        if sprite.travelling:
            return
        rect = sprite.shown
        right = rect.right + 4
        can_defend = self.sheet.hostile and card == self.sheet.target and mark.action
        if mark.tag and (can_defend or not fights):
            tag = draw_tag(ui, rect, mark.tag, mark.halo or theme.MUTED)
            let_tag_pick(ui, card, tag)
            right = tag.left - 2 if tag.top < rect.top else right
        self.mode.ornament(ui, card, rect, right, self.marks)

    def _source_of(self, layout: DuelLayout, term: Term) -> Vector2:
        """The card that a term comes from, wherever that lies; or else its side's own."""
        own = layout.corners[side_of(term)].card
        card = term.names[0] if term.names else ""
        return Vector2((self.duel.place_of(card) or self.mode.board.rect_of(card, own)).center)
