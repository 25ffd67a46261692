"""How a run ended, as a front page; what it unlocked; and the way to another."""

from game.campaign.run import Run
from game.content.text import say
from game.ui.canvas import Column, box_at
from game.ui.widgets import Button, Widgets
from scenes.campaign.cards import RunCards
from scenes.campaign.decisions import code_button
from scenes.campaign.story_page import contents_of_run, standing_of
from scenes.ending import EndingDialog
from scenes.gallery import GalleryScene
from scenes.navigator import Navigator
from scenes.newspaper.front_page import draw_front_page
from scenes.newspaper.printing import print_button

_SIZE = (1256, 702)


class ClosingScene(EndingDialog):
    def __init__(self, app: Navigator, run: Run, cards: RunCards) -> None:
        super().__init__(app.stage)
        self._app, self._run, self._cards = app, run, cards
        new = app.campaign.career.just_unlocked
        self._unlocked = [*new.perks, *new.twists, *new.cultists] if new else []
        self._again = Button("again", say("campaign.page.again"), app.show_campaign, primary=True)
        press = app.records.press(run.identity)
        page = contents_of_run(run, cards, press, len(self._unlocked))
        standing = standing_of(run, app.campaign.career, cards.playable)
        self.contents = page._replace(honours=[*standing, *page.honours])
        app.records.remember(press)

    def _show_unlocked(self) -> None:
        heading = say("campaign.unlocked.title"), say("campaign.unlocked.note")
        cards = {card: self._cards.portrait(card) for card in self._unlocked}
        self.stage.push(GalleryScene(self.stage, heading, cards, button=self._again))

    def draw(self, ui: Widgets) -> None:
        column = Column(box_at(ui.canvas.rect.center, _SIZE))
        ui.row(column.bottom(35, 8), self._buttons())
        draw_front_page(ui, column.free, self.contents, self.age)

    def _buttons(self) -> list[Button]:
        app = self._app
        buttons = [
            Button("title", say("menus.pause.to_title"), app.show_title, hotkey="t"),
            Button("look", say("campaign.reward.look"), self.back),
            code_button(app, self._run),
            print_button(app, self.contents),
        ]
        if not self._unlocked:
            return [*buttons, self._again]
        unlocked = Button("unlocked", say("campaign.unlocked.show"), self._show_unlocked)
        return [*buttons, self._again._replace(primary=False), unlocked._replace(primary=True)]
