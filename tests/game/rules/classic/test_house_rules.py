"""The numbers of the written rules that are options, each at its ends and as written."""

import pytest

from game.content import modes
from game.errors import BadInputError
from game.lab.bot_game import BotGame
from game.rules.classic.servants import ending
from game.session import deal_codes
from tests.support import positions
from tests.support import rivals as among_rivals
from tests.support.positions import BAVARIA, GNOMES, group, position
from tests.support.rivals import rivals, seat, spread

TURN = {
    "actions_per_turn": (1, 4),
    "free_transfers": (0, 4),
    "draw_change": (-1, 3),
    "pass_reward": (0, 20),
}
ENDS = {
    "servants": {**TURN, "goal_change": (-5, 10), "turn_limit": (1, 20), "pile_limit": (1, 16)},
    "classic": {**TURN, "grace_turns": (1, 10)},
}
each_mode = pytest.mark.parametrize("mode", ENDS)


def table_of(mode, start="actions", **options):
    if mode == "servants":
        return position(BAVARIA, ["CIA"], money=9, start=start, options=options)
    return rivals(seat(BAVARIA, "CIA", money=9), seat(GNOMES), start=start, options=options)


def transfers_made(table, using):
    made = 0
    while table.can("transfer", BAVARIA, "CIA", using=using, amount=1):
        table.do("transfer", BAVARIA, "CIA", using=using, amount=1)
        made += 1
    return made


@each_mode
@pytest.mark.parametrize(("actions", "free"), [(1, 4), (2, 2), (4, 0)])
def test_c4_4_c4_6_a_turn_has_its_actions_and_then_its_free_transfers(mode, actions, free):
    table = table_of(mode, actions_per_turn=actions, free_transfers=free)
    assert (transfers_made(table, "action"), transfers_made(table, "free")) == (actions, free)


@each_mode
@pytest.mark.parametrize("free", [1, 3, 4])
def test_c4_6_the_first_free_transfer_closes_the_actions_however_many_follow(mode, free):
    table = table_of(mode, free_transfers=free)
    assert table.can("drop", "CIA")
    table.do("transfer", BAVARIA, "CIA", using="free", amount=1)
    assert not table.can("drop", "CIA")


@each_mode
@pytest.mark.parametrize("reward", [0, 5, 20])
def test_c4_10_passing_pays_its_reward(mode, reward):
    table = table_of(mode, pass_reward=reward).do("pass")
    assert sum(event["amount"] for event in table.all("money_moved", reason="passed")) == reward


@pytest.mark.parametrize(("mode", "written"), [("servants", 2), ("classic", 1)])
@pytest.mark.parametrize("change", [-1, 0, 3])
def test_s2_2_c4_3_a_turn_draws_its_cards(mode, written, change):
    undrawn = len(table_of(mode).state.deck)
    table = table_of(mode, start="turn", draw_change=change).carry_on("turn")
    assert undrawn - len(table.state.deck) == written + change


@pytest.mark.parametrize("limit", [1, 8, 20])
def test_s4_time_runs_out_after_the_last_turn(limit):
    state = position(options={"turn_limit": limit}).carry_on("the end").state
    assert (state.outcome.reason, state.turn.number) == ("time", limit)


@pytest.mark.parametrize("limit", [1, 8, 16])
def test_s4_the_game_is_lost_when_the_pile_is_full_and_not_before(limit):
    def outcome_with(count):
        table = position(options={"pile_limit": limit, "turn_limit": 1})
        table.state.pile_count = count
        return table.carry_on("the end").state.outcome.reason

    assert (outcome_with(limit - 1), outcome_with(limit)) == ("time", "pile")


@pytest.mark.parametrize(
    ("change", "groups", "met"),
    [(-5, 6, False), (-5, 7, True), (1, 12, False), (1, 13, True), (10, 13, False)],
)
def test_s4_the_basic_goal_is_twelve_groups_and_the_change(change, groups, met):
    table = position(GNOMES, spread(groups), options={"goal_change": change})
    basic = ending.standing(table.state)[0]
    assert (basic.need, basic.met) == (12 + change, met)


@pytest.mark.parametrize(("grace", "turns", "out"), [(1, 0, True), (10, 8, False), (10, 9, True)])
def test_c16_1_a_seat_with_no_group_is_out_once_its_grace_is_over(grace, turns, out):
    seats = seat(BAVARIA, turns=turns), seat(GNOMES, group("CIA"))
    assert rivals(*seats, options={"grace_turns": grace}).end_turn().player(0).out == out


@each_mode
def test_a_value_beyond_either_end_is_refused_by_name(mode):
    for name, (least, most) in ENDS[mode].items():
        for value in (least - 1, most + 1):
            with pytest.raises(BadInputError, match=name):
                modes.set_up(mode, {name: str(value)})


def test_a_head_start_may_not_fill_the_pile():
    with pytest.raises(BadInputError, match=r"pile_limit.*head start of 4"):
        modes.set_up("servants", {"difficulty": "normal", "pile_limit": "4"})


def test_a_scenario_may_begin_on_any_turn_up_to_the_last():
    assert position(turn=20, options={"turn_limit": 20}).state.turn.number == 20
    with pytest.raises(BadInputError, match="the game ends with turn 8"):
        position(turn=9)


@each_mode
@pytest.mark.parametrize("end", [0, 1])
def test_a_deal_code_carries_the_house_rules(mode, end):
    setup = modes.set_up(mode, {name: str(ends[end]) for name, ends in ENDS[mode].items()})
    again, seed = deal_codes.decode(deal_codes.encode(setup, 7))
    assert (again.options, seed) == (setup.options, 7)


@pytest.mark.slow
@each_mode
@pytest.mark.parametrize("bot", ["random", "greedy", "search"])
@pytest.mark.parametrize("end", [0, 1])
def test_bots_finish_a_game_with_every_house_rule_at_one_end(mode, bot, end):
    options = {name: ends[end] for name, ends in ENDS[mode].items()}
    if mode == "servants":
        game = positions.dealt(**options).game
    else:
        game = among_rivals.dealt(players=2, round_limit=2, **options).game
    for _ in BotGame(mode, game, [bot] * len(game.state.players), 0).moves():
        pass
    assert game.state.outcome
