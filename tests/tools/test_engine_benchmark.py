import pytest

pytest.importorskip("catanatron", reason="needs the benchmark extra")

from tools.engine_benchmark import Engine, our_engine, report


def test_a_tick_without_a_real_choice_is_not_counted_as_a_decision():
    engine = Engine("made up", lambda _seed: ((None, real) for real in (True, False, True)))
    engine.time_a_game()
    assert (engine.games, engine.decisions) == (1, 2)


def test_the_game_that_is_copied_is_under_way():
    game = our_engine("servants").halfway(1)
    assert game.decision
    assert game.state.turn.number > 1


def test_play_is_judged_against_catanatrons_real_decisions():
    theirs = Engine("catanatron", None, 1, decisions=40, seconds=1, copy_seconds=[6])
    ours = Engine("classic", None, 1, decisions=120, seconds=2, copy_seconds=[2])
    verdict = " ".join(list(report([ours], theirs))[-1].split())
    assert verdict == "classic 1.50 (target 2.0, MISSED) 3.00 (target 2.0, met)"
