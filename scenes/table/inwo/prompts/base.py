"""The context and the prompt, for an INWO state."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from game.gate.moves import WholeMove
from game.gate.views import InwoView
from game.rules.core.decisions import Choice
from game.ui import theme
from game.ui.spots import Action
from game.ui.widgets import Button
from scenes.table.marks import lit
from scenes.table.prompts import prompt

PromptContext = prompt.PromptContext[InwoView]
Prompt = prompt.Prompt[InwoView]
Rows = list[list[Button]]

# In a prompt's marks: the token that waits to be placed.
SUPPLY = ""
# The odds at which letting a Target go is questioned.
WORTH_A_WARNING = 0.25


class CardChoicePrompt(Prompt):
    """One of some cards is to be picked: on the table, or laid out where they are not in sight."""

    def __init__(
        self,
        context: PromptContext,
        key: str,
        offers: Mapping[str, Choice],
        parent: Prompt | None = None,
        tag: Callable[[str], str] = lambda _: "",
        **values: object,
    ) -> None:
        super().__init__(context, key, parent, **values)
        self._offers, self._tag = offers, tag
        board = context.animator.board
        layout = board.tableau.lay_out(context.stage.canvas.rect)
        in_sight = [card for card in offers if card in layout.homes or card in board.tableau.seats]
        self._laid_out = len(in_sight) < len(offers)
        for card in offers:
            self.marks.cards[card] = lit(context.to_choose(offers[card]), theme.GREEN, tag(card))
        self.marks.focus_first(in_sight)

    def opened(self) -> None:
        if self._laid_out:
            heading = (self.title, self.instruction)
            self.context.browse(heading, list(self._offers), self._pick, None, self._tag)

    def _pick(self, card: str) -> None:
        self.context.choose(self._offers[card])

    def buttons(self) -> Sequence[Sequence[Button]]:
        show = [[self.main_button("see_cards", self.opened)]] if self._laid_out else []
        return [*super().buttons(), *show]


def planned(context: PromptContext) -> list[WholeMove]:
    return [] if context.is_puzzle else context.hot_seat.whole_moves(context.seat)


def when_planned(
    context: PromptContext, lead: str, then: Callable[[list[WholeMove]], None]
) -> Iterator[None]:
    """For `Prompt.spread`: a crowded table has more attacks to plan than a frame has time for."""
    if context.is_puzzle:
        then([])
        return
    for moves in context.hot_seat.planning(context.seat, lead):
        if moves is None:
            yield
        else:
            then(moves)


def by_card(offers: Sequence[Choice]) -> dict[str, Choice]:
    return {offer.card: offer for offer in offers if offer.card}


def closing_action(home: Prompt, offer: Choice) -> Action:
    """Whatever ends the main phase lets the Target go, so a good one is confirmed first."""
    context = home.context

    def close() -> None:
        moves = context.hot_seat.whole_moves(context.seat)
        within_reach = {
            m.target for m in moves if m.kind == "control" and m.odds >= WORTH_A_WARNING
        }
        within_reach |= {each.card for each in context.decision.offers("take")}
        if card := next((each for each in context.view.targets if each in within_reach), ""):
            agree = home.button(f"{offer.verb}_anyway", context.to_choose(offer), hotkey="y")
            context.show(prompt.ConfirmPrompt(home, "forfeit", agree, {"card": context.name(card)}))
        else:
            context.choose(offer)

    return close
