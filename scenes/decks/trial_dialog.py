"""Tries the deck: how fast it is, and the cards that did nothing, which a click takes out."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.content.text import say
from game.lab import deck_trial
from game.lab.deck_trial import Usage
from game.session.edited_deck import EditedDeck
from game.ui import access, theme
from game.ui.canvas import Column, split
from game.ui.spots import Spot
from game.ui.stage import Stage
from game.ui.widgets import Button, Widgets, tabs
from scenes import card_faces, gallery
from scenes.card_search import Entry
from scenes.decks import trial_speed
from scenes.decks.trial_run import BATCH, MOST_GAMES, TrialRun
from scenes.notice import NoticeScene
from scenes.pager import PagedDialog, Pager
from scenes.zoom import ZoomScene

_LISTS = {"idle": deck_trial.idle, "unseen": deck_trial.unseen}
_CARDS_A_PAGE = 12
_WIDEST_CARD = 200


class TrialScene(PagedDialog):
    def __init__(
        self, stage: Stage, edited: EditedDeck, cards: Mapping[str, Entry], run: TrialRun
    ) -> None:
        super().__init__(stage)
        self._edited, self._cards, self.run = edited, cards, run
        self._tried = edited.draft
        self._show("idle")

    @property
    def moving(self) -> bool:
        return self.run.running

    def update(self, _seconds: float) -> None:
        try:
            self.run.advance()
        except Exception as error:  # whatever befalls a game, the unsaved deck must outlive it
            self.run.stop()
            self.stage.push(NoticeScene(self.stage, say("decks.trial.failed", problem=repr(error))))

    def back(self) -> None:
        self.run.stop()
        super().back()

    def _show(self, name: str) -> None:
        self._list, self._pager = name, Pager("page", _CARDS_A_PAGE)

    def _put_back(self) -> None:
        self._edited.draft = self._tried

    def _zoom(self, card: str) -> None:
        self.stage.push(ZoomScene(self.stage, self._cards[card].portrait))

    def draw(self, ui: Widgets) -> None:
        run, column = self.run, self.frame(ui, say("decks.trial.title"), (1240, 704))
        ui.row(column.bottom(38, 8).inflate(-400, 0), self._buttons())
        own = self._tried.name or say("decks.untitled")
        ready_made = say("decks.trial.yardstick", name=run.bench.yardstick.name)
        for name, trials in ((own, run.own), (ready_made, run.yardstick)):
            trial_speed.draw(ui, column.top(54, 6), name, trials, run.wanted)
        games = run.wanted if run.running else len(run.own)
        caveat = say(
            "decks.trial.caveat", amount=games, rivals=deck_trial.RIVALS, rounds=deck_trial.ROUNDS
        )
        if games:
            ui.paragraph(column, caveat, theme.NOTE.sized(15), centred=True)
        if run.running:
            self._draw_progress(ui, column.free)
        elif games:
            self._draw_lists(ui, column)
        else:
            _draw_remark(ui, column.free, say("decks.trial.no_games"))

    def _buttons(self) -> list[Button]:
        run = self.run
        if run.running:
            more = Button("run", say("decks.trial.stop"), run.stop)
        else:
            label = say(
                "decks.trial.more.label", amount=min(BATCH, MOST_GAMES - run.wanted) or BATCH
            )
            action = run.extend if run.wanted < MOST_GAMES else None
            more = Button("run", label, action, say("decks.trial.more.tip", most=MOST_GAMES))
        put_back = self._put_back if self._edited.draft != self._tried else None
        return [
            more,
            Button("put_back", say("decks.trial.put_back"), put_back),
            Button("close", say("menus.close"), self.back, primary=True),
        ]

    def _draw_progress(self, ui: Widgets, area: FRect) -> None:
        run = self.run
        playing = say("decks.trial.playing", game=len(run.yardstick) + 1, games=run.wanted)
        _draw_remark(ui, area.move(0, -20), playing)
        ui.meter(
            FRect(0, 0, 480, 10).move_to(center=area.move(0, 16).center),
            run.share_done,
            (theme.GOLD,),
        )

    def _draw_lists(self, ui: Widgets, column: Column) -> None:
        lists = {name: find(self.run.bench.deck, self.run.own) for name, find in _LISTS.items()}
        labels = {name: say(f"decks.trial.{name}.tab", amount=len(lists[name])) for name in lists}
        choice, hint, pages = split(column.top(30, 4), 1.6, 1.9, 1, gap=12)
        ui.row(choice, tabs(labels, self._list, self._show, "list.{}"))
        shown = self._pager.shown(lists[self._list])
        if self._pager.pages > 1:
            self._pager.draw(ui, pages)
        if not shown:
            _draw_remark(ui, column.free, say(f"decks.trial.{self._list}.none"))
            return
        ui.canvas.label(say("decks.trial.hint"), theme.BODY, hint, "center")
        caption = access.room(22)
        places = gallery.grid(column.free, len(shown), _WIDEST_CARD, caption)
        for usage, rect in zip(shown, places, strict=True):
            self._draw_card(ui, rect, usage)
            below = FRect(rect.left, rect.bottom + 2, rect.width, caption)
            words = say(f"decks.trial.{self._list}.card", used=usage.used, drawn=usage.drawn)
            ui.canvas.label(words, theme.LABEL, below, "center")

    def _draw_card(self, ui: Widgets, rect: FRect, usage: Usage) -> None:
        card, portrait = usage.card, self._cards[usage.card].portrait
        copies = self._edited.draft.cards.count(card)
        action = partial(self._edited.remove if copies else self._edited.add, card)
        spot = Spot(f"card:{card}", rect, action, inspect=partial(self._zoom, card))
        if ui.spots.add(spot):
            ui.canvas.glow(rect, theme.GOLD)
        card_faces.draw_face(ui.canvas, portrait.face, rect)
        tag = say("decks.copies", amount=copies) if copies else say("decks.trial.taken_out")
        ui.tag((rect.right, rect.top - 2), tag, theme.GREEN if copies else theme.RED, "midright")


def _draw_remark(ui: Widgets, area: FRect, text: str) -> None:
    ui.canvas.text(text, theme.QUIP.sized(22), area.center, "center", area.width)
