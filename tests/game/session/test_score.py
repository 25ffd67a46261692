"""The score, par and the medals."""

from dataclasses import replace

import pytest

from game.content import ladder, modes, ranks
from game.gate.open_game import OpenGame
from game.session import achievements, medals
from game.session.feats import Feats
from game.session.par import par_from
from game.session.profile_keeper import ProfileKeeper
from game.session.score import GameScore, ScoreLine, score_of
from game.session.session import Session
from game.session.stored_games import as_session
from game.storage import folder, profile, saves
from game.storage.profile import Profile, Result
from tests.support.driver import QuickThinker
from tests.support.positions import BAVARIA, group, scenario
from tests.support.sessions import dealt, finished, won

# With the Bavarians' own 10, Power 6 + 7 + 5 + 4 + 6 meets their goal of 35.
POWER_38 = [
    group("CIA", side="north"),
    group("The Mafia", side="east"),
    group("California", side="south"),
    group("Big Media", under="CIA"),
    group("Pentagon", side="west"),
]


def played_out(**position):
    session = Session.of_scenario(scenario(BAVARIA, dice=[1, 6, 6], **position))
    while decision := session.decision:
        ending = [each for each in decision.choices if each.verb in ("end_turn", "done")]
        session.choose((*ending, *decision.choices)[0])
    return session


def test_a_win_scores_its_spare_turns_power_and_money_less_its_hints():
    session = played_out(turn=6, money=7, groups=POWER_38)
    session.hints = 2
    score = score_of(Feats(session))
    assert dict(score.lines) == {
        "win": 1,
        "spare_turns": 8 - 6,
        "power": 38,
        "money": 7,
        "hints": 2,
    }
    assert score.total == 500 + 2 * 200 + 38 * 10 + 7 * 2 - 2 * 50


def test_a_loss_scores_only_what_is_left_and_never_less_than_nothing():
    assert dict(score_of(Feats(played_out(turn=8))).lines) == {"power": 10}
    assert GameScore((ScoreLine("power", 10), ScoreLine("hints", 3))).total == 0


@pytest.mark.parametrize("mode", ladder.SOLO_MODES)
def test_whoever_plays_as_greedy_does_makes_par_exactly(mode):
    session = won(mode, rank=0)
    assert score_of(Feats(session)).total == par_from(mode, session.seed, session.opening) > 0


def test_ranked_solitaire_spares_turns_and_not_the_two_targets_of_each():
    session = won("solitaire", rank=1)
    turns = session.state.options.deck_size
    assert Feats(session).spare_turns == turns - session.turn > 0


def test_a_hint_counts_once_for_each_question_and_reaches_the_save():
    kept = dealt("servants", saved=True)
    thinker = QuickThinker()
    thinker.think = lambda *_: None
    game = OpenGame(kept.session, thinker, kept.autosave)
    game.charge_for_hint()
    game.charge_for_hint()
    assert as_session(saves.read(folder.autosave_path("servants"))).hints == 1
    kept.choose(kept.decision.choices[0])
    game.charge_for_hint()
    assert saves.read(folder.autosave_path("servants")).hints == 2


@pytest.mark.parametrize("mode", ladder.SOLO_MODES)
def test_moving_along_the_ladder_gives_each_ranks_own_options(mode):
    options = modes.set_up(mode, {}).options
    for rank in (ranks.HIGHEST, 3, 0):
        options = ladder.moved(mode, options, rank)
        assert options == modes.set_up(mode, {"rank": str(rank)}).options
        assert ladder.rank_of(mode, replace(options, illuminati="Any")) == rank


@pytest.mark.parametrize(
    "easier", [{"turn_limit": "9"}, {"head_start": "0"}, {"cultists": "The Usher"}]
)
def test_a_rank_with_an_option_beside_it_is_no_rank(easier):
    options = modes.set_up("servants", {"rank": "10", **easier}).options
    assert ladder.rank_of("servants", options) is None


@pytest.mark.parametrize(
    ("options", "earned"),
    [({"rank": 8}, True), ({"rank": 7}, False), ({"difficulty": "hard"}, True)],
)
def test_a_win_at_rank_8_or_at_the_hard_level_is_the_hard_way(options, earned):
    session = played_out(turn=6, groups=POWER_38)
    session.state.options = modes.set_up(
        "servants", {k: str(v) for k, v in options.items()}
    ).options
    assert ("hard_way" in achievements.in_game(Feats(session))) == earned


def test_a_result_has_its_rank_and_score_and_later_its_par():
    session = finished("servants", difficulty="written", rank="1")
    records = ProfileKeeper(Profile(), pytest.fail)
    records.record(session)
    records.note_par(session.identity, 1234)
    (result,) = profile.read(profile.path()).results
    assert (result.difficulty, result.rank, result.par) == ("ranked", 1, 1234)
    assert result.score == score_of(Feats(session)).total


def test_a_win_is_silver_and_one_that_beats_par_by_200_is_gold():
    win = Result("", "servants", "UFOs", "ranked", True, 6, rank=1, score=900, par=700)
    results = [
        win,
        replace(win, score=10),
        replace(win, rank=2, par=701),
        replace(win, rank=3, won=False, score=950),
        replace(win, rank=4, practice=True, score=5000),
        replace(win, rank=0, difficulty="", score=5000),
        Result("", "servants", "Network", "written", True, 6),
        Result("", "servants", "Gnomes", "easy", True, 6),
    ]
    expected = {("UFOs", 1): "gold", ("UFOs", 2): "silver", ("Network", 0): "silver"}
    assert medals.medals(results, "servants") == expected
    assert [medals.rank_to_try(results, mode) for mode in ladder.SOLO_MODES] == [3, 1]
    assert medals.rank_to_try([replace(win, rank=10)], "servants") == 10
    assert medals.rank_to_try([replace(win, rank=-4)], "servants") == 1  # edited by hand
    assert [each.score for each in medals.best_scores(results, "servants")] == [950, 900, 900, 10]


def test_only_the_best_score_of_a_deal_is_listed():
    win = Result("", "servants", "UFOs", "ranked", True, 6, rank=1, score=500, seed=7)
    results = [win, replace(win, score=900), replace(win, seed=8), replace(win, rank=2, score=40)]
    assert [each.score for each in medals.best_scores(results, "servants")] == [900, 500, 40]
