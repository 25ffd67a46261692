"""After a win: three large cards, of which one is kept."""

from functools import partial

from pygame import FRect

from game.campaign.run import Run
from game.campaign.visits import Reward
from game.content.text import say
from game.ui import access, faces, scroll, sound, theme
from game.ui.canvas import Column, box_at, split
from game.ui.motion import ease_out
from game.ui.widgets import Button, Widgets
from scenes import card_faces
from scenes.campaign.cards import RunCards
from scenes.campaign.decisions import decide
from scenes.campaign.holdings import draw_holdings
from scenes.ending import EndingDialog
from scenes.navigator import Navigator

_CARD_WIDTH = 300
_SECONDS_APART, _SECONDS_TO_RISE = 0.15, 0.3
_RISE = 30


class RewardScene(EndingDialog):
    def __init__(self, app: Navigator, run: Run, cards: RunCards) -> None:
        super().__init__(app.stage)
        self._app, self._run, self._cards = app, run, cards
        sound.play("effects", "shuffle")

    def _take(self, reward: Reward) -> None:
        sound.play("effects", "card-place")
        decide(self._app, partial(self._app.campaign.choose_reward, reward), self._app.show_run)

    def draw(self, ui: Widgets) -> None:
        run = self._run
        title = say("campaign.reward.title", amount=run.picks_left)
        column = self.frame(ui, title, (1200, 700))
        holdings, look = split(column.bottom(100, 10), 5.4, 1, gap=12)
        offers = split(column.free, *[1] * len(run.rewards), gap=16)
        for index, (reward, area) in enumerate(zip(run.rewards, offers, strict=True)):
            self._draw_offer(ui, area, index, reward)
        draw_holdings(ui, holdings, run, self._cards)
        to_map = Button("close", say("campaign.reward.look"), self.back)
        ui.button(box_at(look.center, (look.width, 44)), to_map)

    def _draw_offer(self, ui: Widgets, area: FRect, index: int, reward: Reward) -> None:
        canvas, card = ui.canvas, self._cards.portrait(reward.card)
        canvas.plate(area, theme.BUTTON, (theme.RULE,), 8)
        column = Column(area.inflate(-28, -22))
        take = partial(self._take, reward)
        label = say(f"campaign.reward.{reward.kind}.take")
        ui.button(column.bottom(42), Button(f"take.{index}", label, take, hotkey=str(index + 1)))
        kind = say(f"campaign.reward.{reward.kind}.about")
        canvas.label(kind, theme.LABEL.sized(19).tinted(theme.LIGHT_GOLD), column.top(26), "center")
        width = _CARD_WIDTH / access.room(1, 0.4)
        place = card_faces.card_box(column.top(width / faces.ASPECT + 24).center, width)
        if risen := self._risen(index):
            place.y += _RISE * (1 - risen)
            self._cards.draw(ui, reward.card, place)
            card_faces.draw_printed_arrows(canvas, card.exits, place, 13)
        blocks = [(line, theme.BODY.sized(17)) for line in card.lines]
        blocks.append((card.quip, theme.QUIP.sized(19)))
        scroll.paragraphs(ui, f"reward.{index}", column, blocks, centred=True)

    def _risen(self, index: int) -> float:
        """The cards come up one after another."""
        if access.current().still:
            return 1
        return ease_out(min(max(self.age - index * _SECONDS_APART, 0) / _SECONDS_TO_RISE, 1))
