"""The controls with which a promise is put into a deal."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.text import say
from game.rules.core.pledges import MOST_PLEDGED, NO_PLEDGE, WITH_AN_AMOUNT, Pledge
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.widgets import Button, Widgets

USUAL_AMOUNT = 3


def draw_amount(
    ui: Widgets,
    column: Column,
    key: str,
    label: str,
    amount: int,
    change: Callable[[int], object],
    most: int = MOST_PLEDGED,
) -> None:
    words, stepper = split(column.top(28, 4), 1.3, 1)
    ui.canvas.label(label, theme.BODY.sized(16), words)
    limits = (say("talk.pledge.least"), say("talk.pledge.most"))
    ui.stepper(stepper, key, amount, most, change, limits, least=1)


def draw_pledge(
    ui: Widgets,
    column: Column,
    key: str,
    mode: str,
    kinds: Sequence[str],
    pledge: Pledge,
    change: Callable[[Pledge], object],
) -> None:
    """All the `kinds` side by side, and under them the amount. A second press takes one back."""

    def pick(kind: str) -> None:
        amount = (pledge.amount or USUAL_AMOUNT) if kind in WITH_AN_AMOUNT else 0
        change(NO_PLEDGE if kind == pledge.kind else Pledge(kind, amount))

    def set_amount(amount: int) -> None:
        change(pledge._replace(amount=amount))

    buttons = [
        Button(
            f"{key}.promise.{kind}",
            say(f"talk.kind.{kind}"),
            partial(pick, kind),
            say(f"talk.meaning.{kind}"),
            chosen=kind == pledge.kind,
        )
        for kind in dict.fromkeys((*kinds, pledge.kind))
        if kind
    ]
    ui.row(column.top(28, 4), buttons)
    if pledge.kind in WITH_AN_AMOUNT:
        label = say(f"talk.pledge.amount.{mode}")
        draw_amount(ui, column, f"{key}.promised", label, pledge.amount, set_amount)
