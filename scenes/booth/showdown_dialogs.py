"""Before a showdown, who is who and what each wants; after it, the verdict and the front page."""

from functools import partial

from game.content import cast
from game.content.text import say
from game.gate import booth
from game.gate.open_game import OpenGame
from game.gate.showdown.positions import HOLDER, LEADER, ROLES, THIRD
from game.ui import theme
from game.ui.canvas import Column, box_at, split
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets
from scenes.booth.big_button import draw_big_button
from scenes.booth.dialogs import InitialsScene
from scenes.booth.navigator import BoothNavigator
from scenes.dialog import Dialog
from scenes.ending import EndingDialog
from scenes.newspaper.contents import PageContents
from scenes.newspaper.front_page import draw_front_page
from scenes.table.hotseat.badge import draw_badge

# As the visitors stand before the screen.
LEFT_TO_RIGHT = (LEADER, THIRD, HOLDER)
_BADGE = 96


class BriefingScene(Dialog):
    def __init__(self, stage: Stage, game: OpenGame, prize: str) -> None:
        super().__init__(stage)
        self._occupants = game.hot_seat.occupants
        names = {role: self._occupants[seat].name for seat, role in enumerate(ROLES)}
        self._say = partial(say, prize=prize, **names)

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("showdown.title"), (1200, 680))
        begin = Button("begin", say("showdown.begin"), self.back, primary=True)
        draw_big_button(ui, box_at(column.bottom(68, 14).center, (480, 68)), begin)
        premise = self._say("showdown.premise")
        ui.canvas.block(premise, theme.Style("strong", 25), column.top(72, 10), centred=True)
        for seat, place in zip(LEFT_TO_RIGHT, split(column.free, 1, 1, 1, gap=16), strict=True):
            ui.canvas.plate(place, theme.PANEL, (self._occupants[seat].colour,), 12, 3)
            self._draw_role(ui, Column(place.inflate(-28, -24)), seat)

    def _draw_role(self, ui: Widgets, column: Column, seat: int) -> None:
        canvas, occupant, key = ui.canvas, self._occupants[seat], f"showdown.role.{ROLES[seat]}"
        draw_badge(canvas, occupant, _BADGE, box_at(column.top(_BADGE).center, (_BADGE, _BADGE)))
        character, width = cast.characters().get(occupant.character), column.free.width
        name = theme.Style("label", 38, occupant.colour)
        canvas.text(occupant.name, name, column.top(44, 0).center, "center", width)
        who = say("showdown.bot" if character else f"{key}.place")
        canvas.text(who, name.sized(26), column.top(30, 4).center, "center", width)
        title = theme.HEADING.sized(26)
        canvas.text(say(f"{key}.title"), title, column.top(38).center, "center", width)
        want = self._say(f"{key}.want")
        if character:
            want = self._say("showdown.bots_want", about=character.about)
        canvas.block(want, theme.BODY.sized(24), column.free, centred=True)


class VerdictScene(EndingDialog):
    def __init__(self, app: BoothNavigator, game: OpenGame, contents: PageContents) -> None:
        super().__init__(app.stage)
        self._app, self._contents, seats = app, contents, game.hot_seat
        self._visitors = len(seats.people)
        seat = seats.view().outcome.winners[0]
        winner, self._score = seats.occupants[seat], booth.score_of(seats.view(), "showdown", seat)
        self._may_sign = seat in seats.people and app.board.would_list(self._score)
        outcomes = [each.outcome for each in seats.ledger.verdicts]
        kept, broken = outcomes.count("kept"), outcomes.count("broken")
        self._verdict = say("showdown.verdict", who=winner.name, kept=kept, broken=broken)
        self._winner = winner.name
        self._style = theme.Style("label", 32, winner.colour)

    def back(self) -> None:
        if self._may_sign:
            title = say("showdown.initials", who=self._winner)
            self.stage.push(InitialsScene(self._app, self._score, title))
        else:
            self._app.show_board()

    def draw(self, ui: Widgets) -> None:
        column = Column(box_at(ui.canvas.rect.center, (1256, 702)))
        foot = column.bottom(56, 8)
        ui.canvas.panel(foot)
        verdict, buttons = split(foot.inflate(-24, -10), 1.5, 1, gap=16)
        ui.canvas.text(self._verdict, self._style, verdict.midleft, width=verdict.width)
        again = partial(self._app.seat_company, self._visitors)
        onward = say("showdown.sign" if self._may_sign else "showdown.finish", who=self._winner)
        ui.row(
            buttons,
            [
                Button("finish", onward, self.back, primary=self._may_sign),
                Button("another", say("showdown.again"), again, primary=not self._may_sign),
            ],
        )
        draw_front_page(ui, column.free, self._contents)
