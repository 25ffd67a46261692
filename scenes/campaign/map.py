"""Between games: where the run has been, what it holds, and where it goes next."""

from functools import partial

from pygame import FRect

from game.campaign.route_map import Stop
from game.campaign.run import Run
from game.content.text import say
from game.errors import BadInputError
from game.ui import scroll, sound, theme
from game.ui.canvas import Column, split
from game.ui.scene import Scene
from game.ui.spots import Spot
from game.ui.widgets import Button, Widgets
from scenes.campaign.board import Board
from scenes.campaign.cards import RunCards, stop_in_hand
from scenes.campaign.closing import ClosingScene
from scenes.campaign.decisions import cause, decide
from scenes.campaign.dossier import Dossier
from scenes.campaign.holdings import draw_holdings
from scenes.campaign.menu import RunMenu
from scenes.campaign.rewards import RewardScene
from scenes.navigator import Navigator
from scenes.question import QuestionScene

_DOSSIER_WIDTH = 322
_LIFE = 30


def open_map(app: Navigator, run: Run) -> None:
    """A run whose pack has gone, or has lost a card, must not bar the way to another."""
    try:
        scene = MapScene(app, run)
    except BadInputError as error:
        if run.is_over:
            raise
        abandon = partial(decide, app, app.campaign.abandon, app.show_campaign)
        answer = Button("abandon", say("campaign.abandon.agree"), abandon)
        words = say("campaign.stranded.title"), say("campaign.stranded.message", cause=cause(error))
        app.stage.push(QuestionScene(app.stage, *words, [answer]))
    else:
        scene.open()


class MapScene(Scene):
    """Of the run as it stood when this opened. Each decision opens the map anew."""

    def __init__(self, app: Navigator, run: Run) -> None:
        super().__init__()
        self._app, self._run = app, run
        self._cards = RunCards(app.stage, run)
        self._board = Board(run, self._cards, self._select)
        self._dossier = Dossier(run, self._cards)
        self._selected = None if len(run.open_stops) > 1 else stop_in_hand(run)

    def open(self) -> None:
        """Under whatever the run is waiting to show."""
        self._app.stage.show(self)
        if self._run.phase == "reward":
            self._show_rewards()
        elif self._run.is_over:
            self._show_closing()

    def back(self) -> None:
        self._app.stage.push(RunMenu(self._app, self._run))

    def _select(self, stop: Stop) -> None:
        self._selected = stop
        sound.play("effects", "card-slide")
        if stop in self._run.open_stops:
            self.spots.focus_on("go")

    def _go(self, stop: Stop) -> None:
        decide(self._app, partial(self._app.campaign.choose_stop, stop.number), self._play)

    def _play(self) -> None:
        self._app.show_run()  # which stays, should the game not open
        decide(self._app, self._app.play_stop, self._app.show_campaign_notices)

    def _show_rewards(self) -> None:
        self._app.stage.push(RewardScene(self._app, self._run, self._cards))

    def _show_closing(self) -> None:
        self._app.stage.push(ClosingScene(self._app, self._run, self._cards))

    def draw(self, ui: Widgets) -> None:
        ui.felt()
        page = ui.canvas.rect.inflate(-20, -16)
        left, right = split(page, page.width - _DOSSIER_WIDTH, _DOSSIER_WIDTH, gap=10)
        column = Column(left)
        header, holdings = column.top(36), column.bottom(112, 8)
        self._board.draw(ui, column.free, self._selected)
        ui.canvas.panel(right)
        self._draw_panel(ui, Column(right.inflate(-26, -22)))
        draw_holdings(ui, holdings, self._run, self._cards)
        self._draw_header(ui, header)

    def _draw_header(self, ui: Widgets, row: FRect) -> None:
        canvas, run = ui.canvas, self._run
        menu, title, lives = split(row, row.height, row.width - 260, 220, gap=12)
        ui.button(menu, Button("menu", "", self.back, say("campaign.menu.title"), icon="menu"))
        canvas.label(self._heading(), theme.HEADING.sized(22), title)
        tip = say("campaign.map.lives_tip", amount=run.losses_left)
        ui.spots.add(Spot("lives", lives, tip=tip, readout=True))
        words = lives.move_to(width=lives.width - run.losses_allowed * (_LIFE + 4) - 6)
        left = say("campaign.map.lives", amount=run.losses_left)
        canvas.label(left, theme.NUMBER, words, "midright")
        for life in range(run.losses_allowed):
            at = (words.right + 6 + (life + 0.5) * (_LIFE + 4), row.centery)
            if life < run.losses_left:
                canvas.icon("emblems/hidden-hand", _LIFE + 4, at)
            else:
                canvas.icon("icons/skull", _LIFE - 4, at, theme.RED)

    def _heading(self) -> str:
        run, stop = self._run, stop_in_hand(self._run)
        key = "last" if run.phase == "route" and stop.is_last else run.phase
        return say(f"campaign.map.heading.{key}", leg=stop.leg + 1, legs=len(run.legs))

    def _draw_panel(self, ui: Widgets, column: Column) -> None:
        ui.button(column.bottom(44, 8), self._onward())
        shown = self._board.pointed_at(ui) or self._selected
        is_ahead = shown and shown.leg >= stop_in_hand(self._run).leg
        self._cards.stop = shown if shown and is_ahead else stop_in_hand(self._run)
        if shown:
            self._dossier.draw(ui, column, shown)
            return
        ui.heading(column, say("campaign.map.advice.title"))
        advice = say("campaign.map.advice.text").split("\n")
        scroll.paragraphs(ui, "advice", column, [(line, theme.BODY.sized(17)) for line in advice])

    def _onward(self) -> Button:
        run, stop = self._run, self._selected
        if run.is_over:
            return Button("go", say("campaign.map.closing"), self._show_closing, primary=True)
        if run.phase == "reward":
            return Button("go", say("campaign.map.reward"), self._show_rewards, primary=True)
        if run.phase == "game":
            return Button("go", say("campaign.map.resume"), self._play, primary=True)
        if stop is None or stop not in run.open_stops:
            return Button("go", say("campaign.map.go"), None, say("campaign.map.no_road"))
        label = say("campaign.map.again" if stop == run.current_stop else "campaign.map.go")
        return Button("go", label, partial(self._go, stop), primary=True)
