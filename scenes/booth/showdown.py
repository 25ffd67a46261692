"""The short game for two or three: the table, and below it whose go it is and their offers."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.press import Press
from game.content.text import say
from game.gate.showdown import stakes
from game.gate.showdown.director import Director
from game.gate.showdown.positions import HOLDER, ROLES
from game.gate.showdown.questions import Option, Question
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.intents import Intent
from game.ui.scene import Scene
from game.ui.spots import Spots
from game.ui.widgets import Button, Widgets
from scenes.booth.bare_table import BareLoop
from scenes.booth.big_button import draw_big_row
from scenes.booth.navigator import BoothNavigator
from scenes.booth.showdown_dialogs import LEFT_TO_RIGHT, BriefingScene, VerdictScene
from scenes.newspaper.contents import PageContents, contents_of
from scenes.table.hotseat.badge import draw_badge, name_within
from scenes.table.scene import TableScene

_BAND, _BADGE, _PORTRAIT = 160, 84, 84
# A question waits so long, or a touch that bounces would answer for the next visitor.
_SECONDS_BETWEEN_QUESTIONS = 0.5
_LINE = theme.Style("strong", 27)
_PROMISES = theme.Style("strong", 22, theme.LIGHT_GOLD)


class _WithoutButtons(Widgets):
    """For a table that is only looked at, on which a button would invite a useless touch."""

    def button(self, rect: FRect, button: Button, fellows: Sequence[str] = ()) -> None:
        pass


class ShowdownTable(TableScene):
    loop_type = BareLoop
    loop: BareLoop

    def __init__(self, app: BoothNavigator, director: Director) -> None:
        self._booth, self._director, self._pause = app, director, 0.0
        super().__init__(app, director.open(app.thinker))
        self._prize = self.animator.words.name(director.prize)

    def begin(self) -> None:
        self.open()
        self._app.stage.push(BriefingScene(self._app.stage, self.game, self._prize))

    @property
    def question(self) -> Question | None:
        return None if self._pause > 0 else self._director.question

    @property
    def moving(self) -> bool:
        is_still = not (self.animator.moving or self.board.moving or self.loop.mode.bubbles.shown)
        return not (self.question and is_still) and super().moving

    def update(self, seconds: float) -> None:
        self._pause -= seconds
        super().update(seconds)

    def handle(self, intent: Intent) -> None:
        Scene.handle(self, intent)

    def _pick(self, option: Option) -> None:
        if self.question and option in self.question.options:
            self._director.pick(option)
            self._pause = _SECONDS_BETWEEN_QUESTIONS
            self.spots.focus_default()

    def show_results(self) -> None:
        contents = contents_of(self.game, self.loop.mode, Press(self.game.identity))
        # The special goals, which follow the basic one, play no part here.
        contents = contents._replace(meters=contents.meters[:1])
        outcome = self.loop.mode.view.outcome
        if outcome and outcome.reason == "limit":
            contents = self._as_held(contents)
        self._app.stage.push(VerdictScene(self._booth, self.game, contents))

    def _as_held(self, page: PageContents) -> PageContents:
        """To a visitor the holder wins by keeping the prize, and not on points."""
        names = {"holder": self.animator.words.who(HOLDER), "prize": self._prize}
        title, opening = (say(f"showdown.held.{part}", **names) for part in ("title", "story"))
        score = self.animator.words.say("table.results.tally.score")
        tally = {name: figure for name, figure in page.tally.items() if name != score}
        return page._replace(title=title, story=(opening, *page.story[1:]), ranking=(), tally=tally)

    def draw(self, ui: Widgets) -> None:
        canvas, question = ui.canvas, self.question
        band = FRect(0, canvas.rect.bottom - _BAND, canvas.rect.width, _BAND)
        super().draw(_WithoutButtons(canvas.above(band.top), Spots()))
        canvas.fill(band.inflate(0, 2), theme.INK)
        canvas.rule(band.left, band.right, band.top, theme.GOLD)
        who, main, corner = split(band.inflate(-32, -20), 1, 7, 0.4, gap=16)
        menu = partial(self._app.show_menu, self.game)
        ui.button(
            corner.move_to(height=corner.width, bottom=corner.bottom),
            Button("menu", "", menu, say("booth.other_games"), icon="menu"),
        )
        if question:
            self._draw_question(ui, question, who, Column(main))
        else:
            canvas.block(super()._message(), _LINE, main, centred=True)

    def _draw_question(self, ui: Widgets, question: Question, who: FRect, column: Column) -> None:
        occupant, canvas = self.game.hot_seat.occupants[question.seat], ui.canvas
        canvas.plate(who, (occupant.colour,), radius=12)
        name = Column(who).bottom(46)
        face = FRect(who.centerx - _BADGE / 2, who.top + 8, _BADGE, _BADGE)
        draw_badge(canvas, occupant, _BADGE, face)
        style = theme.Style("label", 36, theme.INK)
        canvas.text(occupant.name, style, name.center, "center", name.width - 12)
        canvas.block(question.line, _LINE.tinted(occupant.colour), column.top(50, 6))
        offers = [
            (self._button(option, number, advised=option == question.advised), option.note)
            for number, option in enumerate(question.options, 1)
        ]
        draw_big_row(ui, column.free, offers)

    def _button(self, option: Option, number: int, *, advised: bool) -> Button:
        pick, key = partial(self._pick, option), f"offer.{option.key}"
        return Button(key, option.label, pick, hotkey=str(number), primary=advised)

    def _message(self) -> str:
        return say(
            "showdown.stakes",
            attack=stakes.ATTACK,
            defence=stakes.DEFENCE,
            meddling=stakes.MEDDLING,
        )

    def _draw_panel(self, ui: Widgets, column: Column) -> None:
        """Each seat's portrait and purse, and its promises or else its aim."""
        height = column.free.height / len(ROLES) - 6
        for seat in LEFT_TO_RIGHT:
            occupant, place = self.game.hot_seat.occupants[seat], column.top(height, 6)
            ui.canvas.plate(place, theme.PANEL, (occupant.colour,), 8, 2)
            rows = Column(place.inflate(-20, -12))
            head = rows.top(_PORTRAIT, 2)
            face, beside = split(head, _PORTRAIT, head.width - _PORTRAIT, gap=6)
            draw_badge(ui.canvas, occupant, _PORTRAIT, face)
            lines = Column(beside)
            name, purse = lines.top(beside.height / 2, 0), lines.free
            style = theme.Style("label", 34, occupant.colour)
            called = name_within(ui.canvas, occupant, style, name.width)
            ui.canvas.text(called, style, name.midright, "midright", name.width)
            money = say("showdown.money", amount=self.loop.mode.purse(seat))
            ui.canvas.text(
                money, style.tinted(theme.IVORY), purse.midright, "midright", purse.width
            )
            aim = say(f"showdown.role.{ROLES[seat]}.brief", prize=self._prize)
            if promises := self._promises_of(seat):
                ui.canvas.block(promises, _PROMISES, rows.free)
            else:
                ui.canvas.block(aim, theme.BODY.sized(21), rows.free)

    def _promises_of(self, seat: int) -> str:
        talk, lines = self.loop.mode.talk, []
        for promise in talk.promises:
            if promise.maker == seat:
                key, other = f"showdown.promised.{promise.kind}", talk.occupants[promise.to].name
                lines.append(say(key, other=other, owed=promise.owed))
        return "\n".join(lines)
