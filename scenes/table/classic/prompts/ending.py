"""The ways to end a turn: as things stand, by gathering money first, or with an ability."""

from game.content.text import listing, say
from game.gate.classic import gathering
from game.rules.classic.cards import Effect
from game.rules.classic.effects_in_force import ability_of
from game.rules.classic.turn import END_TURN
from game.rules.core.decisions import DONE
from game.ui.widgets import Button
from scenes.table.classic.prompts.base import Prompt

_LAST_WORDS: tuple[Effect, ...] = ("share_money", "rearrange")


class TurnEnder:
    def __init__(self, prompt: Prompt) -> None:
        self._prompt, self._context = prompt, prompt.context
        view = self._context.view
        illuminati, groups = view.active.illuminati, view.active.structure.groups
        self._abilities = [e for e in _LAST_WORDS if groups and ability_of(view, illuminati, e)]
        self._transfers = gathering.free_transfers(view)
        shares = "share_money" in self._abilities
        self._shares = gathering.shares(view, self._transfers) if shares else []

    def _end(self, *, gather: bool) -> None:
        """The Illuminati's ability has a button of its own, so it is not asked about again."""
        context, seat = self._context, self._context.seat
        plan = (*(self._transfers if gather else ()), END_TURN)
        context.choose(*context.hot_seat.feasible(seat, plan))
        for _ in self._abilities:
            question = context.hot_seat.question(seat)
            if question and question.decision.kind in ("share", "rearrange"):
                sharing = gather and question.decision.kind == "share"
                shares = context.hot_seat.feasible(seat, tuple(self._shares)) if sharing else []
                context.choose(*shares, DONE)

    def end_button(self) -> Button:
        return self._prompt.button("end_turn", lambda: self._end(gather=False), hotkey="e")

    def gather_button(self) -> Button | None:
        if not (self._transfers or self._shares):
            return None
        button = self._prompt.button("gather_and_end", lambda: self._end(gather=True), hotkey="g")
        name = self._context.name
        sent = [
            say(
                "prompts.sends",
                source=name(each.card),
                amount=each.amount,
                target=name(each.target),
            )
            for each in (*self._transfers, *self._shares)
        ]
        promise = say("prompts.gather_is_safe") if self._context.view.solo else ""
        return button._replace(tip=f"{listing(sent, 'and')}. {promise}".strip())

    def ability_buttons(self) -> list[Button]:
        end = self._context.to_choose(END_TURN)
        return [self._prompt.button(f"end_and_{effect}", end) for effect in self._abilities]
