"""The table as a person plays it who sees every chance coming, and lets all the others go by."""

from typing import Any

from game.bots.roster import seated_bot
from game.gate.gate import Gate
from game.gate.open_game import OpenGame
from game.gate.sight import RefusedError
from game.session.session import Session
from scenes.app import App
from scenes.table.hotseat.hand_over import HandOverScene
from scenes.table.loop import TableLoop
from scenes.table.scene import TableScene
from tools.clicks.script import PASSES


def _first_to_act(session: Session[Any]) -> int | None:
    """The seat for which `greedy` would do more than pass in the window that is open."""
    window, game = Gate(session).window, session.now.game.copy()
    for seat in window.seats if window else ():
        decision = game.decision
        if not (window and decision) or decision.kind != window.kind or decision.seats[0] != seat:
            break
        bot = seated_bot(session.mode.name, "greedy", session.seed, seat)
        choice = bot.choose(game.state.view(seat), decision.for_seat(seat))
        if choice.verb not in PASSES:
            return seat
        if game.apply(choice):
            break
    return None


class AttentiveLoop(TableLoop):
    """At instant speed no events play out, so it lingers where somebody would break into them."""

    session: Session[Any]
    _keen: tuple[int, int | None] = (-1, None)

    @property
    def keen_seat(self) -> int | None:
        if self._keen[0] != self.session.version:
            self._keen = (self.session.version, _first_to_act(self.session))
        return self._keen[1]

    @property
    def lingers(self) -> bool:
        hot_seat = self.hot_seat
        if self.keen_seat is None or hot_seat.is_broken_into or hot_seat.stepped_in is not None:
            return False
        return bool(Gate(self.session).routine_move(stop_always=False, unobserved=hot_seat.viewer))

    def on_refusal(self, refusal: RefusedError) -> None:
        raise refusal

    def _pass_by(self) -> bool:
        return not self.lingers and super()._pass_by()

    def _catch_up(self) -> None:
        if not self.lingers:
            super()._catch_up()


class AttentiveTable(TableScene):
    loop: AttentiveLoop

    def __init__(self, app: App, session: Session[Any]) -> None:
        self._session = session
        super().__init__(app, OpenGame(session, app.thinker))

    def _new_loop(self) -> AttentiveLoop:
        loop = AttentiveLoop(self._app, self.game, self.spots, self.show_results, self._hear)
        loop.session = self._session
        return loop

    @property
    def seat_to_break_in(self) -> int | None:
        loop = self.loop
        is_asked = loop.keen_seat in (loop.prompter.addressee, loop.hot_seat.stepped_in)
        return None if is_asked or self._app.stage.scene is not self else loop.keen_seat

    def goes_on_by_itself(self) -> bool:
        top, loop = self._app.stage.scene, self.loop
        if top is not self:
            return isinstance(top, HandOverScene) and top.counting_down
        if not loop.caught_up:
            return not loop.lingers
        if loop.prompter.has_work:  # a hand-over opens a frame after its question
            return True
        hot_seat, keen = loop.hot_seat, loop.keen_seat
        if not loop.counting_down:
            return False
        if keen is None or hot_seat.settling.coming:
            return keen is None
        # The clock passes for nobody who is yet to be asked by name.
        return keen not in hot_seat.passers(hot_seat.clocks.asked)
