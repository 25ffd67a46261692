"""The controls with which a promise is put into a deal."""

from collections.abc import Callable, Sequence

from game.content.text import say
from game.rules.core.pledges import MOST_PLEDGED, WITH_AN_AMOUNT, Pledge
from game.ui import theme
from game.ui.canvas import Column, split
from game.ui.widgets import Widgets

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
    """One of `kinds` or none, and under that its amount."""
    ring = list(dict.fromkeys(("", *kinds, pledge.kind)))

    def step(by: int) -> None:
        kind = ring[(ring.index(pledge.kind) + by) % len(ring)]
        change(Pledge(kind, (pledge.amount or USUAL_AMOUNT) if kind in WITH_AN_AMOUNT else 0))

    def set_amount(amount: int) -> None:
        change(pledge._replace(amount=amount))

    name, tip = say(f"talk.kind.{pledge.kind or 'none'}"), ""
    if pledge.kind:
        name, tip = say("talk.pledge.promises", kind=name), say(f"talk.meaning.{pledge.kind}")
    ui.cycler(column.top(28, 4), f"{key}.promise", name, step, tip)
    if pledge.kind in WITH_AN_AMOUNT:
        label = say(f"talk.pledge.amount.{mode}")
        draw_amount(ui, column, f"{key}.promised", label, pledge.amount, set_amount)
