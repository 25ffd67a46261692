"""What a date deals. tests/released holds some dates to their cards."""

from datetime import date, timedelta
from zlib import crc32

import pytest

from game.content import modes
from game.content.ladder import SOLO_MODES
from game.session import daily, deal_codes
from game.session.daily import Season, Twist, daily_deal, twist_on
from game.storage.profile import Result
from tools import deals

FIRST_TWIST = date(2027, 1, 1)


def days(first, count):
    return [first + timedelta(number) for number in range(count)]


def test_the_deal_follows_from_the_date_alone():
    seeds = [daily_deal("servants", date(2027, 1, day)).seed for day in (1, 1, 2, 3)]
    assert seeds[0] == seeds[1]
    assert len(set(seeds)) == 3


@pytest.mark.parametrize("mode", SOLO_MODES)
def test_a_date_before_2027_has_no_twist(mode):
    deal = daily_deal(mode, FIRST_TWIST - timedelta(1))
    assert deal.setup.options == modes.set_up(mode, {"difficulty": "normal"}).options
    assert not deal.twist


@pytest.mark.slow
@pytest.mark.parametrize("mode", SOLO_MODES)
def test_each_twist_comes_up_with_its_rule_and_leaves_the_dates_cards_alone(mode):
    plain = modes.set_up(mode, {"difficulty": "normal"})
    for season in daily.seasons()[mode]:
        lap = [daily_deal(mode, day) for day in days(season.since, len(season.twists))]
        assert sorted(deal.twist for deal in lap) == sorted(each.name for each in season.twists)
        for setup, seed, twist, rule in lap:
            assert rule, twist
            assert deal_codes.decode(deal_codes.encode(setup, seed)) == (setup, seed)
            assert setup.options != plain.options
            assert deals.dealt(setup, seed) == deals.dealt(plain, seed), twist


def test_a_new_season_changes_no_day_before_it():
    known = daily.seasons()["servants"]
    new = Season(since=date(2099, 1, 1), twists=[Twist(name="New")])
    for day in days(new.since - timedelta(60), 60):
        assert twist_on(day, [*known, new]) == twist_on(day, known)
    assert twist_on(new.since, [*known, new]).name == "New"


@pytest.mark.parametrize(
    ("mode", "checksum"), [("servants", 3098860632), ("solitaire", 3389717903)]
)
def test_the_days_of_the_first_season_keep_their_twists(mode, checksum):
    """If this fails, undo the edit, and add a season."""
    twists = [twist_on(day, daily.seasons()[mode][:1]) for day in days(FIRST_TWIST, 60)]
    assert crc32(ascii([(each.name, each.options) for each in twists]).encode()) == checksum


def test_a_streak_counts_deals_finished_on_their_day_and_waits_for_today():
    def result(finished, dealt):
        return Result(
            f"2027-01-0{finished}", "servants", "", "", False, 8, False, f"2027-01-0{dealt}"
        )

    results = [result(1, 1), result(3, 2), result(3, 3), result(4, 4)]
    assert [daily.streak(results, date(2027, 1, day)) for day in (4, 5, 6)] == [2, 2, 0]
