"""Seeded properties of maps, and what they are drawn from. The rules are in docs/campaign.md."""

import pytest

from game.campaign import stock
from game.campaign.plan import plan
from game.campaign.route_map import draw_map
from game.content import modes, packs
from game.content.text import has
from game.rules.core.chance import Stream
from tests.support import own_packs
from tests.support.runs import begun

SEEDS = range(12)


@pytest.fixture(scope="module")
def runs():
    return [begun(seed, unlocked=seed % (stock.most_unlocks() + 1)) for seed in SEEDS]


def test_r1_1_every_stop_is_reached_and_every_road_leads_a_leg_nearer_to_cthulhu(runs):
    for run in runs:
        *before, (last,) = run.legs
        assert (len(run.legs), last.cultists, last.roads) == (6, ("Cthulhu",), ())
        for leg, following in zip(before, run.legs[1:], strict=True):
            ends = {road for stop in leg for road in stop.roads}
            assert ends == {stop.number for stop in following}


def test_r1_1_there_is_a_choice_before_every_stop_but_the_last(runs):
    for run in runs:
        assert len(run.open_stops) > 1
        assert all(len(stop.roads) > 1 for leg in run.legs[:-2] for stop in leg)


def paths(stops, stop):
    onward = [path for road in stop.roads for path in paths(stops, stops[road])]
    return [[stop, *path] for path in onward or [[]]]


@pytest.mark.parametrize("pack", ["second", "deluxe"])
@pytest.mark.parametrize("unlocked", range(stock.most_unlocks() + 1))
def test_r1_2_no_place_twist_or_cultist_comes_twice_along_any_path(pack, unlocked):
    cards = stock.stock(packs.load(pack), unlocked)
    for seed in SEEDS:
        stops = draw_map(cards, Stream(seed))
        assert all(stop.twists and stop.cultists for stop in stops[:-1])
        for path in (path for stop in stops if stop.leg == 0 for path in paths(stops, stop)):
            met = [name for stop in path for name in (stop.place, *stop.twists, *stop.cultists)]
            assert len(set(met)) == len(met)


def test_r1_2_no_twist_is_on_a_map_twice(runs):
    for run in runs:
        twists = [twist for stop in run.stops for twist in stop.twists]
        assert len(set(twists)) == len(twists) == 14


@pytest.mark.parametrize("count", range(1, 9))
def test_r1_2_a_small_cult_comes_round_again_only_when_all_have_come(count):
    stops = draw_map(stock.Stock({}, {}, tuple("ABCDEFGH"[:count])), Stream(count))
    assert all(len(set(stop.cultists)) == len(stop.cultists) for stop in stops)
    for path in paths(stops, stops[0]):
        assert len({name for stop in path[:-1] for name in stop.cultists}) == min(count, 6)


def test_r1_3_a_stops_game_lasts_four_to_seven_turns_under_the_cards_that_it_shows(runs):
    run = runs[-1]
    for stop in run.stops:
        options = run.setup_of_stop(stop).options
        assert 4 <= options.turn_limit <= 7
        assert (set(options.twists), options.cultists) == (set(stop.twists), stop.cultists)
        assert options.illuminati == run.illuminati


def test_r1_4_within_a_leg_more_danger_is_a_harder_game_and_better_pay(runs):
    run = runs[0]
    safe, risky, deadly = sorted(run.legs[1], key=lambda stop: stop.danger)
    cards = packs.load("second").cards
    assert [cards[stop.twists[0]].severity for stop in (safe, risky, deadly)] == [1, 2, 3]
    assert [(stop.picks, stop.group_power) for stop in (safe, risky, deadly)] == [
        (1, 3),
        (1, None),
        (2, None),
    ]


def test_a_handicap_reaches_the_games_of_its_illuminati():
    for handicap in plan().handicaps:
        run = begun(illuminati=handicap.illuminati)
        stop, options = run.stops[0], run.setup_of_stop(run.stops[0]).options
        for name, amount in handicap.adds.items():
            assert getattr(options, name) == int(stop.options[name]) + amount


def test_a_seed_fixes_the_map_whoever_plays_it(runs):
    assert begun(0, unlocked=0, illuminati="The UFOs").stops == runs[0].stops
    assert len({str(run.stops) for run in runs}) == len(SEEDS)


def test_r4_1_a_run_meets_only_what_is_unlocked(runs):
    cards = packs.load("second").cards
    for run in runs:
        met = [name for stop in run.stops for name in (*stop.twists, *stop.cultists)]
        assert max(cards[name].tier for name in (*met, *run.perks_in_stock)) == run.start.unlocked


def test_r4_1_every_unlock_adds_as_many_twists_and_perks_and_the_last_leaves_none_out():
    lots = [stock.unlock(number + 1) for number in range(stock.most_unlocks())]
    assert {(len(lot.twists), len(lot.perks)) for lot in lots} == {(4, 5)}
    assert max(card.tier for card in packs.load("second").cards.values()) == len(lots)


def test_every_place_has_its_words():
    places = [place for leg in plan().legs for place in leg.places]
    assert all(has(f"places.{place}.{part}") for place in places for part in ("name", "blurb"))


@pytest.mark.slow
def test_r4_3_a_packs_own_twists_and_perks_join_from_the_first_run():
    ability = "abilities: [{effect: attack_bonus, amount: 1, attacks: [control]}]"
    own_packs.write(
        {
            "pack.yaml": "base: second\n"
            f"twists: [{{name: Fog, severity: 1, {ability}}}]\nperks: [{{name: Luck, {ability}}}]\n"
        }
    )
    cards = stock.stock(packs.load("mine"), unlocked=0)
    assert ("Fog" in cards.twists, "Luck" in cards.perks) == (True, True)
    run = begun(pack="mine", unlocked=0, perks=("Luck",))
    assert run.setup_of_stop(run.stops[0]).options.perks == ("Luck",)
    assert begun(pack="mine").code == ""


@pytest.mark.parametrize(("percent", "power"), [(50, 18), (100, 35), (120, 42)])
def test_r1_3_an_illuminatis_own_goal_is_scaled_and_rounded_up(percent, power):
    options = {"illuminati": "Bavarian Illuminati", "special_goal_percent": str(percent)}
    state = modes.set_up("servants", options).game(1).state
    assert state.active.goal.amount == state.card(state.active.illuminati).goal.amount == power
