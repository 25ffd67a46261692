import pytest

from game.content import modes
from game.lab import arms
from game.resources import DATA

SPEED_DECKS = sorted((DATA / "speed-decks").glob("*.yaml"))


def test_each_option_set_meets_each_varied_value_on_top_of_the_common_options():
    common, sets = {"targeting": "best", "starting_groups": "1"}, [{}, {"preset": "deluxe"}]
    planned = arms.plan("servants", common, ["random"], sets, [("Starting-Groups", ["2", "3"])])
    options = [arm.setup.options for arm in planned]
    assert [(each.pack, each.starting_groups) for each in options] == [
        ("second", 2),
        ("second", 3),
        ("deluxe", 2),
        ("deluxe", 3),
    ]
    assert {each.targeting for each in options} == {"best"}
    assert planned[3].label == "preset=deluxe, starting_groups=3"


@pytest.mark.parametrize(
    ("mode", "count"), [("servants", 6), ("classic", 8), ("solitaire", 9), ("inwo", 9)]
)
def test_illuminati_alone_gives_the_first_seat_each_one_that_it_can_play(mode, count):
    planned = arms.plan(mode, {}, ["random"], varied=[("illuminati", [])])
    states = [arm.setup.game(0).state for arm in planned]
    dealt = [state.card(state.players[0].illuminati).name for state in states]
    assert dealt == [arm.label for arm in planned]
    assert len(set(dealt)) == count


def test_varying_the_bot_changes_the_first_seat_alone():
    planned = arms.plan("classic", {"players": "3"}, ["random"], varied=[("bot", ["Greedy"])])
    assert planned[0].seated == ("greedy", "random", "random")


def test_the_speed_decks_are_legal_and_are_never_dealt_to_a_seat():
    setup = modes.set_up("inwo", {"lineup": ",".join(map(str, SPEED_DECKS))})
    assert len(setup.options.lineup) == 3
    assert not set(setup.options.lineup) & set(setup.options.stock)
