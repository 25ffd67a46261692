"""The named saves and the replays."""

from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import FRect

from game import files
from game.content.text import say
from game.errors import BadInputError
from game.gate.open_game import OpenGame
from game.session.replay_filter import ReplayFilter, when_played
from game.session.stored_games import SaveSummary, listing
from game.storage import folder
from game.ui import theme
from game.ui.canvas import Column, box_at, split
from game.ui.widgets import Button, Widgets, tabs
from scenes.entry import EntryScene
from scenes.navigator import Navigator
from scenes.notice import describe_error
from scenes.pager import PagedDialog, Pager
from scenes.question import QuestionScene

_TABS = {"saves": folder.named_saves, "replays": folder.replays}
_ROWS = 6


def ask_for_a_name(app: Navigator, game: OpenGame) -> None:
    def write(title: str) -> None:
        try:
            game.save_as(title)
        except OSError as error:
            app.notify(say("menus.notice.not_saved", problem=describe_error(error)))
        else:
            app.notify(say("archive.saved", title=title), say("archive.saved_title"))

    def accept(title: str) -> None:
        if not folder.named_save_path(title).exists():
            write(title)
            return
        answer = Button("replace", say("archive.replace"), partial(write, title))
        message = say("archive.taken", title=title)
        app.stage.push(QuestionScene(app.stage, say("archive.name.title"), message, [answer]))

    mode = say(f"menus.short_mode.{game.mode}")
    key = "lobby.secret.usual_name" if game.seed_is_secret else "archive.usual_name"
    usual = say(key, mode=mode, seed=game.seed, turn=game.hot_seat.view().turn.number)
    app.stage.push(EntryScene(app.stage, "archive.name", usual, accept))


def _summary(save: SaveSummary) -> str:
    standing = {None: "open", True: "won", False: "lost"}[save.won]
    parts = (
        say(f"menus.mode.{save.mode}"),
        save.illuminati,
        say(f"archive.standing.{standing}", turn=save.turn),
        say("records.practice") if save.practice else "",
    )
    return " · ".join(filter(None, parts))


def _replay_filter_label(replay_filter: ReplayFilter, part: str) -> str:
    value = getattr(replay_filter, part)
    if not value:
        return say(f"archive.sieve.any.{part}")
    if part == "mode":
        return say(f"menus.mode.{value}")
    return f"{replay_filter.month}-{value}" if part == "day" else replay_filter.month


class ArchiveScene(PagedDialog):
    def __init__(self, app: Navigator, tab: str = "") -> None:
        super().__init__(app.stage)
        self._app = app
        # Only the files on the page are read, as there may be thousands.
        self._read: dict[Path, SaveSummary | BadInputError] = {}
        self._open(tab or ("saves" if folder.named_saves() else "replays"))

    def _open(self, tab: str) -> None:
        self._tab, self._all = tab, _TABS[tab]()
        self._sift(ReplayFilter())

    def _sift(self, replay_filter: ReplayFilter) -> None:
        self._replay_filter, self._paths = replay_filter, replay_filter.sift(self._all)
        self._pager = Pager("page", _ROWS)

    def _step_replay_filter(self, part: str, step: int) -> None:
        choices = self._replay_filter.choices(part, self._all)
        at = choices.index(getattr(self._replay_filter, part))
        self._sift(self._replay_filter.with_part(part, choices[(at + step) % len(choices)]))

    def _save_at(self, path: Path) -> SaveSummary | BadInputError:
        try:
            return self._read.get(path) or listing(path)
        except BadInputError as error:
            return error

    def _delete(self, path: Path) -> None:
        try:
            files.remove(path)
        except OSError as error:
            self._app.notify(describe_error(error))
        self._all = _TABS[self._tab]()
        self._paths = self._replay_filter.sift(self._all)
        if not self._paths:
            self._sift(ReplayFilter())

    def _ask_to_delete(self, path: Path, name: str) -> None:
        answer = Button("delete", say("archive.delete"), partial(self._delete, path))
        message = say("archive.really_delete", title=name)
        self.stage.push(QuestionScene(self.stage, say("archive.delete"), message, [answer]))

    def draw(self, ui: Widgets) -> None:
        column = self.frame(ui, say("archive.title"), (1000, 700))
        labels = {name: say(f"archive.{name}.tab") for name in _TABS}
        ui.row(box_at(column.top(34, 12).center, (420, 34)), tabs(labels, self._tab, self._open))
        if self._tab == "replays" and (len(self._all) > _ROWS or any(self._replay_filter)):
            self._draw_replay_filter(ui, column.top(30, 8))
        self.close_button(ui, column)
        self._read = {path: self._save_at(path) for path in self._pager.shown(self._paths)}
        self.draw_pager(ui, column)
        if not self._paths:
            empty = say(f"archive.{self._tab}.empty")
            ui.paragraph(column, empty, theme.QUIP.sized(20), centred=True)
        for index, (path, save) in enumerate(self._read.items()):
            self._draw_row(ui, column.top(62), index, path, save)

    def _draw_replay_filter(self, ui: Widgets, row: FRect) -> None:
        for part, rect in zip(ReplayFilter._fields, split(row, 1.3, 1, 1, gap=16), strict=True):
            label = _replay_filter_label(self._replay_filter, part)
            if part == "day" and not self._replay_filter.month:
                ui.button(rect, Button("sieve.day", label, None, say("archive.sieve.month_first")))
            else:
                ui.cycler(rect, f"sieve.{part}", label, partial(self._step_replay_filter, part))

    def _draw_row(
        self, ui: Widgets, rect: FRect, index: int, path: Path, save: SaveSummary | BadInputError
    ) -> None:
        ui.canvas.plate(rect, theme.BUTTON, (theme.RULE,), 8)
        words, controls = split(rect.inflate(-24, -10), 2, 1)
        name, buttons = path.name, []
        if isinstance(save, BadInputError):
            about = say("archive.unreadable")
            buttons = [
                Button(f"why.{index}", say("archive.why"), partial(self._app.notify, str(save)))
            ]
        else:
            when = ""
            if path.exists():
                when = f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d %H:%M}"
            name, about = save.title or when_played(path) or when, _summary(save)
            watch = partial(self._app.watch, partial(self._app.lobby.watch, path))
            buttons = [Button(f"watch.{index}", say("archive.watch"), watch)]
            if save.won is None:
                load = partial(
                    self._app.replace_game, save.mode, partial(self._app.lobby.load, path)
                )
                buttons.append(Button(f"load.{index}", say("archive.load"), load))
        delete = partial(self._ask_to_delete, path, name)
        buttons.append(Button(f"delete.{index}", say("archive.delete"), delete))
        ui.row(box_at(controls.center, (controls.width, 32)), buttons)
        lines = Column(words)
        ui.canvas.label(name, theme.LABEL.sized(19), lines.top(28, 0))
        ui.canvas.label(about, theme.NOTE.sized(15), lines.free)
