"""A run's course, rewards, code and story. The rules are in docs/campaign.md."""

from dataclasses import replace

import pytest

from game.campaign import start
from game.campaign.career import Career
from game.campaign.run import OutOfTurnError, Run
from game.campaign.start import Start
from game.campaign.stock import most_unlocks, unlock
from game.campaign.story import story_of
from game.campaign.visits import Reward
from game.errors import BadInputError
from game.rules.core.chance import MAX_SEED, Stream
from game.session import code_digits, deal_codes
from tests.support.runs import LOSS, WIN, begun, played, take, visit


def test_r2_1_six_wins_complete_a_run_and_the_last_pays_nothing():
    run = played([WIN] * 5)
    assert run.phase == "route"
    visit(run, WIN)
    assert (run.phase, run.rewards, run.open_stops) == ("won", (), [])


def test_r2_2_a_first_loss_leads_on_with_no_reward_and_a_second_ends_the_run():
    run = played([LOSS])
    assert (run.losses_left, run.perks) == (1, ())
    assert {stop.leg for stop in run.open_stops} == {1}
    visit(run, LOSS)
    assert (run.phase, run.open_stops) == ("lost", [])


def test_r2_3_after_a_first_loss_to_cthulhu_it_is_met_again_with_another_deal():
    run = played([WIN] * 5)
    first_deal = run.seed_of_stop(run.stops[-1])
    last = visit(run, LOSS)
    assert run.open_stops == [last]
    assert run.seed_of_stop(last) != first_deal
    visit(run, WIN)
    assert run.phase == "won"


def test_r2_4_a_choice_stands_and_a_result_counts_once():
    run = begun()
    with pytest.raises(OutOfTurnError):
        run.choose_stop(run.legs[1][0].number)
    run.choose_stop(0)
    with pytest.raises(OutOfTurnError):
        run.choose_stop(1)
    run.record_result(WIN)
    with pytest.raises(OutOfTurnError):
        run.record_result(WIN)
    with pytest.raises(OutOfTurnError):
        run.choose_reward(Reward("group", "Airlines"))
    assert (len(run.visits), run.phase, run.open_stops) == (1, "reward", [])


@pytest.mark.parametrize(("danger", "group"), [(1, "Hollywood"), (2, "Texas")])
def test_r3_1_a_win_offers_the_best_group_that_the_stop_allows_a_perk_and_a_special(danger, group):
    run = begun()
    visit(run, WIN, danger)
    assert [each.kind for each in run.rewards] == ["group", "perk", "special"]
    assert run.rewards[0].card == group
    run.choose_reward(run.rewards[0])
    assert (run.retinue, run.phase) == ((group,), "route")


def test_r3_2_the_most_dangerous_stops_pay_twice():
    run = next(
        run
        for run in (played([LOSS], seed) for seed in range(20))
        if any(stop.danger == 3 for stop in run.open_stops)
    )
    visit(run, WIN, danger=3)
    take(run, "group")
    assert run.retinue == ("Texas", "California")


def test_r3_3_rewards_are_in_every_later_game():
    run = begun()
    for kind in ("group", "perk", "special"):
        visit(run, WIN)
        take(run, kind)
    for stop in (run.open_stops[0], run.stops[-1]):
        state = run.setup_of_stop(stop).game(run.seed_of_stop(stop)).state
        assert set(state.active.structure.groups) == set(run.retinue) != set()
        assert set(state.active.hand) == set(run.specials) != set()
        assert set(state.options.perks) == set(run.perks) != set()


def test_r3_4_each_group_that_stays_adds_one_to_the_groups_needed():
    with_groups, with_perks = (played([WIN] * 2, kind=kind) for kind in ("group", "perk"))
    more, usual = (run.setup_of_stop(run.stops[-1]).options for run in (with_groups, with_perks))
    assert more.goal_change - usual.goal_change == len(with_groups.retinue) >= 2


def test_r3_4_a_second_perk_is_offered_in_place_of_a_fifth_group():
    run = played([WIN] * 4, kind="group")
    visit(run, WIN)
    assert len(run.retinue) == 4
    assert [each.kind for each in run.rewards] == ["perk", "perk", "special"]


def test_r3_5_a_perk_of_a_build_that_has_been_begun_is_offered_far_more_often_than_by_chance():
    kindred = 0
    for seed in range(30):
        run = played([WIN], seed)
        visit(run, WIN)
        held, offered = (run.perks_in_stock[perk] for perk in (run.perks[0], run.rewards[1].card))
        kindred += held == offered
    assert 9 <= kindred <= 21, "about a half, where chance gives a sixth"


@pytest.mark.parametrize("seed", range(10))
def test_any_run_ends_within_seven_games_and_is_never_offered_what_it_holds(seed):
    run, whim = begun(seed), Stream(seed)
    while not run.is_over:
        run.choose_stop(whim.pick(run.open_stops).number)
        run.record_result(whim.pick((WIN, WIN, WIN, WIN, LOSS)))
        while run.rewards:
            held = {*run.retinue, *run.perks, *run.specials}
            assert len({each.card for each in run.rewards} - held) == 3
            run.choose_reward(whim.pick(run.rewards))
    losses = sum(not each.result.won for each in run.visits)
    assert len(run.visits) <= 7
    assert (run.phase, losses) in {("won", 0), ("won", 1), ("lost", 2)}


@pytest.mark.parametrize("results", [[LOSS, LOSS], [WIN] * 6])
def test_r4_1_a_run_that_ends_unlocks_the_next_lot_once_won_or_lost(results):
    career = Career(run=played(results))
    career.note_an_end()
    career.note_an_end()
    assert (len(career.past), career.unlocked, career.just_unlocked) == (1, 1, unlock(1))


def test_r4_1_unlocks_run_out():
    career = Career()
    for seed in range(most_unlocks() + 1):
        career.run = played([LOSS, LOSS], seed)
        career.note_an_end()
    assert (career.unlocked, career.just_unlocked) == (most_unlocks(), None)


@pytest.mark.parametrize(("games", "unlocked"), [(1, 0), (2, 1)])
def test_r2_5_an_abandoned_run_is_lost_and_unlocks_only_after_two_games(games, unlocked):
    career = Career(run=played([WIN] * games))
    career.abandon()
    assert ([each.won for each in career.past], career.unlocked) == ([False], unlocked)


@pytest.mark.parametrize(
    "beginning", [Start(0), Start(999_999, 2, "The Network"), Start(MAX_SEED, 1, "", "deluxe")]
)
def test_r4_2_a_code_gives_the_same_run_with_the_same_unlocks(beginning):
    run = Run.begin(beginning)
    assert Run.begin(start.decode(f" {run.code.lower()} ")) == run


def test_a_mistyped_a_newer_or_another_kind_of_code_is_refused():
    code = begun().code
    slip = code[:-1] + ("2" if code[-1] != "2" else "3")
    newer = code_digits.spell([(0, 2), (0, 1_000_000), (15, 16)])
    for typed, cause in (
        (slip, "no run code"),
        (code[4:], "begins with"),
        (f"RUN{newer}", "newer"),
    ):
        with pytest.raises(BadInputError, match=cause):
            start.decode(typed)
    with pytest.raises(BadInputError):
        deal_codes.decode(code)


def test_the_story_has_each_game_and_picks_out_the_closest():
    narrow = replace(WIN, turns=4, spare_turns=0)
    story = story_of(played([WIN, narrow, LOSS, WIN, LOSS]))
    assert (story.ending, story.turns) == ("lost", 3 + 4 + 4 + 3 + 4)
    assert [each.stop.leg for each in story.defeats] == [2, 4]
    assert story.closest_call == story.chapters[1]
    assert story.perks == tuple(each.card for win in story.wins for each in win.taken)


def test_r4_2_a_kept_code_keeps_its_map():
    """If this fails, a change to the plan or to a rule card has changed everybody's codes."""
    run = Run.begin(start.decode("RUN-PAEG-4M7"))
    found = [(stop.place, *stop.twists, *stop.cultists) for stop in run.legs[4]]
    assert found == [
        ("fishing_village", "Tinfoil Craze", "The Cloakroom Attendant", "The Usher"),
        ("ghost_ship", "Gift Register", "The Cloakroom Attendant", "The Usher"),
    ]
