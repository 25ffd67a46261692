"""The ways in from the loop: alone, or two or three at one screen."""

from functools import partial

from pygame import FRect

from game.content.text import say
from game.ui.canvas import Column
from game.ui.intents import Intent
from game.ui.scene import Scene
from game.ui.spots import Action
from game.ui.widgets import Button, Widgets
from scenes.booth.big_button import draw_big_button
from scenes.booth.navigator import BoothNavigator
from scenes.dialog import Dialog

_GAP = 10


def is_a_touch(intent: Intent) -> bool:
    """Anything but a mouse or a stick that is nudged."""
    return intent.kind not in ("point", "grab", "drag", "pan")


def draw_invitation(ui: Widgets, rect: FRect, app: BoothNavigator) -> None:
    column = Column(rect)
    for key, begin in (("alone", app.welcome), ("together", partial(app.ask_how_many, 2))):
        button = Button(key, say(f"booth.invitation.{key}"), begin, primary=True)
        draw_big_button(ui, column.top((rect.height - _GAP) / 2, _GAP), button)


def answer_invitation(scene: Scene, intent: Intent, app: BoothNavigator) -> None:
    """Any touch, key or button that misses the invitation asks instead."""
    if intent.at is not None:
        scene.spots.point_at(intent.at)
        scene.spots.settle()
    if intent.kind in ("pick", "drop") and scene.spots.hot:
        scene.activate(scene.spots.hot)
    elif is_a_touch(intent):
        app.ask_how_many()


class CompanyScene(Dialog):
    def __init__(self, app: BoothNavigator, fewest: int) -> None:
        super().__init__(app.stage)
        self._app, self._fewest = app, fewest

    def draw(self, ui: Widgets) -> None:
        app, column = self._app, self.frame(ui, say("booth.company.title"), (760, 500))
        ways: dict[str, Action] = {
            "one": app.welcome,
            "two": partial(app.seat_company, 2),
            "three": partial(app.seat_company, 3),
        }
        offered = list(ways.items())[self._fewest - 1 :]
        height = column.free.height / len(offered) - _GAP
        for number, (name, begin) in enumerate(offered, self._fewest):
            key, is_first = f"booth.company.{name}", number == self._fewest
            button = Button(name, say(f"{key}.label"), begin, "", str(number), primary=is_first)
            draw_big_button(ui, column.top(height, _GAP), button, say(f"{key}.note"))
