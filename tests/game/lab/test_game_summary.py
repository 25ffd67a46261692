import pytest

from game.content import modes, scenarios
from game.lab import game_summary
from game.lab.arms import Arm
from game.lab.bot_game import BotGame
from game.lab.endings import endings
from game.lab.totals import ExperimentTotals
from game.lab.waiting import WaitCounter
from game.rules.classic.state import State
from game.rules.core.decisions import DONE, Choice, Decision
from game.rules.inwo.state_parts import Outcome

BANKS = ["Wall Street", "Federal Reserve", "I.R.S."]


def arm(mode, bot="random", **options):
    setup = modes.set_up(mode, {key: str(value) for key, value in options.items()})
    return Arm(mode, setup, (bot,) * setup.players)


def test_a_wait_counts_only_the_real_decisions_of_others_between_two_actions():
    waits = WaitCounter()

    def decide(seat, kind, verb, *, forced=False):
        choice = Choice(verb)
        waits.note(Decision(kind, (seat,), (choice,) if forced else (choice, DONE)), choice)

    decide(0, "turn", "lead")
    decide(0, "target", "attack")
    decide(1, "response", "oppose")
    decide(2, "response", "pass", forced=True)
    decide(0, "turn", "lead")
    decide(0, "turn", "end_turn")
    decide(1, "turn", "buy")
    decide(1, "turn", "lead")
    decide(1, "turn", "end_turn")
    decide(0, "turn", "move")
    assert (waits.lengths, waits.handed_over) == ([1, 3], [3])


def test_a_blind_bot_is_made_no_view(monkeypatch):
    monkeypatch.delattr(State, "view")
    assert list(BotGame.dealt(arm("servants").setup, ["random"], 0).moves())
    with pytest.raises(AttributeError, match="view"):
        list(BotGame.dealt(arm("servants").setup, ["greedy"], 0).moves())


def test_a_game_cut_off_after_two_rounds_is_nobodys_win():
    game = game_summary.of_game(arm("classic", round_limit=2, illuminati="UFOs"), 0)
    assert (game.rounds, game.winners, game.ending) == (2, (), "Round limit")
    assert (game.sides[0], len(game.sides)) == ("The UFOs", 4)


def test_s3_8_each_early_success_of_the_servants_puts_a_second_card_on_the_pile():
    """From four, the pile reaches eight in two turns only if both attacks succeed."""
    hard = arm("servants", "greedy", head_start=4, servants_bonus=30)
    games = [game_summary.of_game(hard, seed) for seed in range(12)]
    assert {game.rounds for game in games if game.early_blows == 2} == {2}
    assert all(game.rounds > 2 for game in games if game.early_blows == 0)


@pytest.mark.parametrize(("options", "share"), [({}, 0), ({"cultists": "The Usher"}, 1)])
def test_the_usher_threatens_every_turn_and_the_written_game_none(options, share):
    assert game_summary.of_game(arm("servants", "greedy", **options), 0).threatened == share


def test_one_big_deck_names_the_sides_once_they_are_chosen():
    game = game_summary.of_game(arm("inwo", decks="shared", players=2, round_limit=1), 0)
    assert set(game.sides) <= set(arm("solitaire").setup.pack.of_kind("illuminati"))


@pytest.mark.parametrize(
    ("groups", "expected"), [(BANKS, "Special Goal"), ([*BANKS, "Texas"], "Basic Goal")]
)
def test_a_win_is_by_the_special_goal_only_if_it_needed_the_doubling(tmp_path, groups, expected):
    placed = ", ".join(f"{{name: {name}}}" for name in groups)
    path = tmp_path / "won.yaml"
    path.write_text(
        "{mode: solitaire, start: actions, options: {basic_goal: 5},"
        f" players: [{{illuminati: Gnomes of Zurich, tokens: 1, groups: [{placed}]}}]}}"
    )
    state = scenarios.load(path).game.state
    state.outcome = Outcome((0,), "goal")
    assert endings("solitaire", state) == (expected,)


def test_each_side_in_a_shared_win_is_credited_with_its_own_goal():
    only = arm("classic", round_limit=1)
    shared = {"sides": ("A", "B", "C", "D"), "winners": (1, 3), "endings": ("Power", "Money")}
    totals = ExperimentTotals([only])
    totals.add([game_summary.of_game(only, 0)._replace(**shared)])
    assert totals.tallies[0].wins_of_side == {"B": {"Power": 1}, "D": {"Money": 1}}


def test_differences_are_taken_seed_by_seed():
    """A second arm that is always a round longer differs by exactly one, however games vary."""
    both = [arm("servants")] * 2
    totals, game = ExperimentTotals(both), game_summary.of_game(both[0], 0)
    for rounds in range(1, 8):
        totals.add([game._replace(rounds=rounds), game._replace(rounds=rounds + 1)])
    first, second = totals.rows(next(m for m in totals.measures if m.key == "rounds"))
    assert (first.estimate.value, first.difference) == (4, None)
    assert second.difference == (1, (1, 1))
