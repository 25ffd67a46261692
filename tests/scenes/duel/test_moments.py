"""Which moment each kind of result gets, how long it takes, and which terms fly in."""

import pytest
from pygame import FRect

from game.presentation.attack_sheet import Sheet
from game.presentation.moments import BRIEF, GRAND, USUAL, Prize, moment_of, pace_of, seconds_for
from game.rules.core.sums import Term
from scenes.table.duel.layout import DuelLayout
from scenes.table.duel.tally import Tally
from scenes.table.duel.term_list import rows_for

POWER = Term("strength", "power", 6, ("Texas",))
RESISTANCE = Term("defence", "resistance", -4)
AID = Term("strength", "aid", 2, ("Hollywood",))


def sheet(kind, needed, roll=0, margin=0):
    return Sheet(kind, "Texas", "CIA", [POWER._replace(amount=needed)], False, roll, margin)


@pytest.mark.parametrize(
    ("attack", "prize", "moment"),
    [
        (sheet("control", 8, 6), Prize(), "success"),
        (sheet("control", 8, 8), Prize(), "just_enough"),
        (sheet("control", 14, 10), Prize(), "just_enough"),
        (sheet("control", 4, 3), Prize(), "long_shot"),
        (sheet("control", 8, 6), Prize(groups=3), "branch"),
        (sheet("destroy", 8, 6), Prize(groups=3), "destroyed"),
        (sheet("assassination", 8, 6), Prize(), "destroyed"),
        (sheet("disaster", 9, 4, margin=5), Prize(), "destroyed"),
        (sheet("disaster", 9, 5, margin=5), Prize(wins=True), "success"),
        (sheet("control", 4, 3), Prize(wins=True), "winning"),
        (sheet("neutralize", 8, 6), Prize(stops_a_win=True), "win_stopped"),
        (sheet("control", 8, 10), Prize(), "failure"),
        (sheet("control", 8, 9), Prize(stops_a_win=True), "narrow_miss"),
        (sheet("control", 10, 11), Prize(), "fumble"),
        (sheet("control", 15, 12), Prize(), "fumble"),
        (sheet("control", 8, 9), Prize(wins=True), "win_denied"),
        (sheet("control", 1, 2), Prize(wins=True), "hopeless"),
    ],
)
def test_each_kind_of_result_has_its_moment(attack, prize, moment):
    success = attack.roll <= min(attack.needed, 10)
    assert moment_of(attack, prize, success=success) == moment


@pytest.mark.parametrize(
    ("needed", "prize", "by_bot", "pace"),
    [
        (7, Prize(), False, USUAL),
        (7, Prize(held=True), True, USUAL),
        (7, Prize(), True, BRIEF),
        (10, Prize(), False, BRIEF),
        (1, Prize(wins=True), False, BRIEF),
        (10, Prize(wins=True), True, GRAND),
        (7, Prize(groups=4, held=True), True, GRAND),
    ],
)
def test_foregone_and_routine_attacks_are_brief_and_big_ones_slow(needed, prize, by_bot, pace):
    assert pace_of(sheet("control", needed), prize, by_bot=by_bot) == pace


def test_a_surprise_gets_its_time_even_in_a_brief_attack():
    assert seconds_for("fumble", BRIEF) > seconds_for("failure", USUAL)


def test_only_the_difference_flies_in():
    tally = Tally()
    tally.follow([POWER, RESISTANCE])
    assert tally.needed == 0
    tally.update(5)
    tally.follow([POWER, AID, RESISTANCE])
    assert [entry.term for entry in tally.entries() if entry.flight < 1] == [AID]
    assert tally.needed == 6 - 4
    tally.update(5)
    assert (tally.needed, tally.moving) == (6 + 2 - 4, False)


def test_a_dozen_terms_fit_a_narrow_table_above_its_bench():
    area = FRect(0, 0, 600, 440)
    box = DuelLayout(area, rows=12, benched=8, steps=True).corners["attack"].terms
    rows = rows_for([False] * 12, box)
    assert len(rows) == 12
    assert all(box.inflate(1, 1).contains(row) and row.height >= 17 for row in rows)


def test_terms_take_an_empty_benchs_room_before_a_second_column():
    layout = DuelLayout(FRect(0, 0, 566, 468), rows=10, benched=2, steps=True, stakes=2)
    layout.lend_bench_to_terms()
    box = layout.corners["attack"].terms
    assert layout.area.contains(box)
    assert {row.width for row in rows_for([False] * 10, box)} == {box.width}
