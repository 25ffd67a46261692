from concurrent.futures import ThreadPoolExecutor

import pytest

from game.content import text
from game.content.modes import MODES
from game.rules.core.decisions import Choice
from game.session import achievements
from game.session.feats import Feats
from game.session.profile_keeper import ProfileKeeper
from game.session.session import Session
from game.storage import folder, profile
from game.storage.profile import Profile, Result
from tests.support.positions import BAVARIA, group, scenario
from tests.support.sessions import dealt, finished


@pytest.fixture
def records():
    return ProfileKeeper(Profile(), pytest.fail)


def last_turn(target, dice, pay=0, **position):
    """One attack in the Servants' last turn, and then the first choice to the end."""
    session = Session.of_scenario(scenario(BAVARIA, pool=[target], dice=dice, turn=8, **position))
    payment = [Choice("pay", BAVARIA, amount=pay)] * bool(pay)
    opening = (Choice("attack", BAVARIA, option="control"), Choice("target", target=target))
    session.gesture(0, [*opening, *payment, Choice("roll")])
    while session.decision:
        session.choose(session.decision.choices[0])
    return session


POWER_32 = [
    group("CIA", side="north"),
    group("The Mafia", side="east"),
    group("California", side="south"),
    group("Big Media", under="CIA"),
]


@pytest.mark.parametrize(
    ("game", "earned"),
    [
        # Power 10 against Resistance 6 needs 4.
        (lambda: last_turn("Texas", [1, 1, 2]), {"long_shot", "snake_eyes"}),
        (lambda: last_turn("Texas", [6, 6, 2], pay=15, money=15), {"sure_thing", "big_spender"}),
        (lambda: last_turn("Texas", [3, 4, 2]), set()),
        (
            lambda: last_turn("Pentagon", [3, 3, 1, 6, 6], pay=3, money=3, groups=POWER_32),
            {"compass", "untouched", "photo_finish"},
        ),
    ],
)
def test_a_game_earns_what_was_done_in_it_won_or_lost(game, earned):
    assert set(achievements.in_game(Feats(game()))) == earned


def test_each_achievement_has_words():
    keys = (f"records.achievement.{n}.{part}" for n in achievements.ALL for part in ("name", "how"))
    assert all(map(text.has, keys))
    assert len(achievements.ALL) >= 25


@pytest.mark.parametrize("mode", MODES)
def test_a_finished_game_of_any_mode_goes_on_the_record(records, mode):
    session = finished(mode, bot="greedy")
    assert "first_day" in records.record(session)
    assert "first_day" not in records.record(session)
    (first,) = profile.read(profile.path()).results
    assert (first.mode, first.won) == (mode, 0 in session.view().outcome.winners)
    own = [attack for attack in Feats(session).attacks if attack.own]
    assert own
    assert not any(attack.suffered for attack in own)


def test_practice_earns_nothing_of_its_own_and_is_left_out_of_the_statistics(records):
    session = last_turn("Texas", [1, 1, 2])
    session.practice = True
    assert records.record(session) == ["first_day"]
    assert records.tallies("servants", lambda _: "") == {}


def test_statistics_go_by_any_key(records):
    games = [("UFOs", True, 7), ("UFOs", True, 5), ("Gnomes", False, 8), ("UFOs", False, 3)]
    records.profile.results = [Result("", "servants", who, "", won, n) for who, won, n in games]
    records = records.tallies("servants", lambda result: result.illuminati)
    assert records == {"UFOs": (3, 2, 5, 2), "Gnomes": (1, 0, 0, 0)}


def test_copies_that_write_at_once_lose_nothing():
    def mark(number):
        ProfileKeeper(Profile(), pytest.fail).mark_done(f"puzzle:{number}")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(mark, range(12)))
    stored = profile.read(profile.path())
    assert len(stored.done) == 12
    assert "puzzler" in stored.achievements


def test_what_could_not_be_written_is_written_with_the_next_change():
    problems = []
    records = ProfileKeeper(Profile(), problems.append)
    folder.write_atomically(profile.path(), b"{")
    records.mark_done("lesson:one")
    assert records.has_done("lesson:one")
    assert (len(problems), profile.path().read_bytes()) == (1, b"{")
    profile.path().unlink()
    records.mark_done("lesson:two")
    assert profile.read(profile.path()).done == ["lesson:one", "lesson:two"]


def test_taking_a_bots_seat_makes_a_game_practice():
    session = dealt("classic")
    session.reseat(0, session.occupants[0]._replace(bot="greedy"))
    assert not session.practice
    session.reseat(1, session.occupants[1]._replace(bot=""))
    assert session.practice


@pytest.mark.parametrize(
    "house_rule",
    [
        *({"goal_change": "-1"}, {"pile_limit": "7"}, {"turn_limit": "1"}),
        *({"actions_per_turn": "1"}, {"free_transfers": "0"}),
        *({"draw_change": "-1"}, {"pass_reward": "6"}),
    ],
)
def test_a_game_with_a_house_rule_is_not_as_written(house_rule):
    assert Feats(finished("servants", **house_rule)).level == ""


def test_a_level_counts_only_under_otherwise_usual_rules():
    assert Feats(finished("servants", difficulty="hard", illuminati="UFOs")).level == "hard"
    assert Feats(finished("servants", difficulty="hard", starting_groups="0")).level == ""
