"""The cards of a run, each of which enlarges when it is picked."""

from functools import partial

from pygame import FRect

from game.campaign.route_map import Stop
from game.campaign.run import Run
from game.content import packs
from game.presentation.portraits.by_game import portrait
from game.presentation.portraits.portrait import Portrait
from game.rules.classic.cards import Pack
from game.ui import theme
from game.ui.spots import Spot
from game.ui.stage import Stage
from game.ui.widgets import Widgets
from scenes import card_faces
from scenes.zoom import ZoomScene


def stop_in_hand(run: Run) -> Stop:
    """One of those that are next, or else the latest."""
    return next(iter(run.open_stops), run.current_stop or run.stops[0])


class RunCards:
    def __init__(self, stage: Stage, run: Run) -> None:
        """Raises BadInputError if the run's pack has gone."""
        self._stage, self._pack = stage, packs.of_game(Pack, run.start.pack)
        # A stop's game gives the Illuminati its solo powers, but holds only its own rule cards.
        self._as_played = run.setup_of_stop(stop_in_hand(run)).pack
        self._portraits: dict[str, Portrait] = {}

    def portrait(self, card: str) -> Portrait:
        if card not in self._portraits:
            pack = self._as_played if card in self._as_played.cards else self._pack
            self._portraits[card] = portrait(pack, card)
        return self._portraits[card]

    def zoom(self, card: str) -> None:
        self._stage.push(ZoomScene(self._stage, self.portrait(card)))

    def draw(self, ui: Widgets, card: str, rect: FRect, tip: str = "") -> None:
        zoom = partial(self.zoom, card)
        if ui.spots.add(Spot(f"card:{card}", rect, zoom, tip, inspect=zoom)):
            ui.canvas.glow(rect, theme.GOLD, 10)
        card_faces.draw_face(ui.canvas, self.portrait(card).face, rect)
