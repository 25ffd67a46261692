"""The Society of Assassins, and the Science Alarmists (A1)."""

import pytest

from tests.support.cards_among_rivals import answer, chance_to_play, versus
from tests.support.inwo import Table, covers
from tests.support.inwo_rivals import among, seat

SOCIETY, ALARMISTS = "Society of Assassins", "Science Alarmists"


@covers(SOCIETY)
def test_its_fanatics_have_global_power():
    table = among("Hackers", "Mossad", illuminati=SOCIETY)
    assert (table.global_power("Hackers"), table.global_power("Mossad")) == (3, 1)


@covers(SOCIETY)
@pytest.mark.parametrize(("kind", "gain"), [("control", 8), ("destroy", 0)])
def test_its_fanatics_match_others_where_that_helps_them_attack(kind, gain):
    def strength(illuminati):
        table = versus(seat("Moonies"), "Libertarians*", illuminati=illuminati)
        return table.strength("Libertarians", "Moonies", kind)

    assert strength(SOCIETY) == strength("UFOs") + gain


@covers(SOCIETY)
@pytest.mark.parametrize(("kind", "loss"), [("control", 4), ("destroy", 8)])
def test_its_fanatics_match_a_master_or_a_destroyer_in_defence(kind, loss):
    def strength(illuminati):
        rival = seat("Rifkinites", "Moonies > Rifkinites", illuminati=illuminati)
        return versus(rival, "Libertarians*").strength("Libertarians", "Moonies", kind)

    assert strength(SOCIETY) == strength("UFOs") - loss


@covers(SOCIETY)
@pytest.mark.parametrize(("rivals", "count"), [("Italy", 3), ("Subliminals", 2)])
def test_a_secret_group_counts_double_unless_a_rival_has_a_stronger(rivals, count):
    table = versus(seat(rivals), "Rosicrucians", illuminati=SOCIETY)
    assert table.standing[SOCIETY]["groups"][0] == count


@covers(SOCIETY)
def test_alone_its_fanatics_count_double_too():
    table = Table(
        "Rosicrucians", "Moonies", "Italy*", illuminati=SOCIETY, options={"lone_powers": True}
    )
    assert table.standing[SOCIETY]["groups"][0] == 6


@covers(ALARMISTS)
def test_the_alarmists_may_refuse_a_science_or_green_takeover():
    def taking_over(group):
        table = versus(seat(ALARMISTS), "Texas", waiting=[group, "Mossad"], start="turn")
        return table.reach("takeover").do("take_over", group)

    for group in ("Nuclear Power Companies", "Canada"):
        table = answer(taking_over(group), 1, ALARMISTS).reach("takeover")
        assert group in table.hand(0)
        assert [table.offered("take_over", each) for each in (group, "Mossad")] == [False, True]
    assert not chance_to_play(taking_over("Italy"), ALARMISTS, 1)
