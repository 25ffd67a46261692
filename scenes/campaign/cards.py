"""The cards of a run, each of which enlarges when it is picked."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.campaign.route_map import Stop
from game.campaign.run import Run
from game.content import packs
from game.content.text import say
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
    """The one that is being played, or one of those that come next, or else the last."""
    here = run.current_stop
    if run.phase == "reward" and here and here.roads:
        return run.stops[here.roads[0]]
    return next(iter(run.open_stops), here or run.stops[0])


def illuminati_at(run: Run, stop: Stop, note: str) -> Portrait:
    """With the powers and the goal that it has at that stop."""
    pack = run.setup_of_stop(stop).pack
    shown, goal = portrait(pack, run.illuminati), pack.cards[run.illuminati].goal
    return shown._replace(changes=(note,)) if goal and goal.amount else shown


class RunCards:
    def __init__(self, stage: Stage, run: Run) -> None:
        """Raises BadInputError if the run's pack has gone."""
        self._stage, self._run, self._pack = stage, run, packs.of_game(Pack, run.start.pack)
        # The stop whose goal the Illuminati shows.
        self.stop = stop_in_hand(run)
        # A stop's game gives the Illuminati its solo powers, but holds only its own rule cards.
        self._as_played = run.setup_of_stop(self.stop).pack
        self._portraits: dict[str, Portrait] = {}
        self._illuminati_by_stop: dict[int, Portrait] = {}

    @property
    def playable(self) -> Sequence[str]:
        return self._pack.illuminati("player")

    def _illuminati(self) -> Portrait:
        stop = self.stop
        if stop.number not in self._illuminati_by_stop:
            note = say("rule_cards.changed.goal", stop=stop.name)
            self._illuminati_by_stop[stop.number] = illuminati_at(self._run, stop, note)
        return self._illuminati_by_stop[stop.number]

    def portrait(self, card: str) -> Portrait:
        if card == self._run.illuminati:
            return self._illuminati()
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
