"""What the set-ups of the two solo games share: the choice of a rank."""

from functools import partial

from game.content import ladder
from game.content.text import say
from game.session import medals
from game.session.medals import Medal
from game.ui import access, theme
from game.ui.canvas import Column, box_at, split
from game.ui.widgets import Button, Widgets
from scenes.navigator import Navigator
from scenes.ranks import draw_medal, rank_in_full, rank_label
from scenes.setup.ladder import LadderScene
from scenes.setup.screen import SetupScene


class SoloSetup(SetupScene):
    def __init__(self, app: Navigator, options: ladder.Options) -> None:
        super().__init__(app, options)
        results = app.records.profile.results
        self._medals = medals.medals(results, self.mode)
        self.set_rank(medals.rank_to_try(results, self.mode))

    @property
    def rank(self) -> int:
        return int(self.options.rank)

    def set_rank(self, rank: int) -> None:
        self.options = ladder.moved(self.mode, self.options, rank)

    def usual_options(self) -> object:
        return ladder.moved(self.mode, type(self.options)(), self.rank)

    def _show_ladder(self) -> None:
        stage = self._app.stage
        stage.push(LadderScene(stage, self.mode, self.rank, self.set_rank))

    def _medal(self, rank: int) -> Medal | None:
        """That of the chosen Illuminati; or the best of any, if fate is to choose."""
        sides = [self.options.illuminati] if self.options.illuminati else self.illuminati()
        won = [self._medals.get((side, rank)) for side in sides]
        return "gold" if "gold" in won else next(filter(None, won), None)

    def draw_players(self, ui: Widgets, column: Column) -> None:
        self._draw_ranks(ui, column)
        self._draw_rule(ui, column)
        super().draw_players(ui, column)

    def _draw_ranks(self, ui: Widgets, column: Column) -> None:
        steps = ladder.steps(self.mode)
        shares = [2.2 if rank <= 1 else 1 for rank in steps]
        for rank, rect in zip(steps, split(column.top(34, 4), *shares), strict=True):
            label = rank_label(rank) if rank <= 1 else str(rank)
            pick, tip = partial(self.set_rank, rank), rank_in_full(self.mode, rank)
            ui.button(rect, Button(f"rank.{rank}", label, pick, tip, chosen=rank == self.rank))
            if medal := self._medal(rank):
                draw_medal(ui.canvas, medal, (rect.right - 7, rect.top + 4), 20)

    def _draw_rule(self, ui: Widgets, column: Column) -> None:
        words, button = split(column.top(access.room(42, 0.6), 2), 5, 1, gap=12)
        told = rank_in_full(self.mode, self.rank)
        if self._own_pack or self.sets or ladder.rank_of(self.mode, self.options) is None:
            told = say("records.rank.altered", rank=rank_label(self.rank))
        elif self.rank > 1:
            told = say("records.rank.and_before", rule=told, amount=self.rank - 1)
        ui.canvas.block(told, theme.BODY.sized(16).tinted(theme.LIGHT_GOLD), words)
        label = say(f"records.rank.{'in_force' if self.rank > 1 else 'all'}", amount=self.rank)
        show = Button("ladder", label, self._show_ladder)
        ui.button(box_at(button.center, (button.width, 30)), show)
