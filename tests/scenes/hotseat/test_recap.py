"""What somebody is told of the time in which they looked away."""

from game.presentation.wording import Line
from scenes.table.hotseat.notice import recap

MISSED = [
    Line("Ann draws.", weight=-1),
    Line("Ann attacks Texas."),
    Line("Ann takes Texas.", weight=2),
    Line("Texas denies everything", flavour=True),
]


def test_events_are_told_in_order_a_row_each_without_headlines():
    assert recap(MISSED, 4) == ["Meanwhile: Ann draws.", "Ann attacks Texas.", "Ann takes Texas."]


def test_routine_gives_way_where_rows_are_short():
    told = ["Meanwhile: Ann attacks Texas.", "Ann takes Texas. (1 more in the log)"]
    assert recap(MISSED, 2) == told
