"""What the greedy bot does in positions where the right move is plain."""

import pytest

from game.bots.inwo.rivals import lookahead
from game.bots.inwo.rivals.appraisal import Appraiser
from game.bots.inwo.rivals.attack_options import AttackOptions
from game.bots.roster import seated_bot
from game.content.modes import set_up
from game.lab.option_mixes import mixed_setup
from game.lab.simulation import play_game, simulate
from game.rules.inwo.cards import FACE_DOWN
from game.rules.inwo.state_parts import NOBODY
from tests.support.bulk import slow_but
from tests.support.inwo_rivals import Rivals, among, seat

SECRETS = "Secrets Man Was Not Meant To Know"


def left_to_bots(table, *seats):
    """These seats are played by the bot, and the others pass, until the turn is over."""
    bots, turn = {n: seated_bot("inwo", "greedy", 1, n) for n in seats}, table.state.turn.number
    while table.decision and table.state.turn.number == turn:
        floor, decision = table.floor, table.decision
        choice = (
            bots[floor].choose(table.state.view(floor), decision.for_seat(floor))
            if floor in bots
            else decision.choices[0]
        )
        table.events += table.game.apply(choice)
    return table


def played(table):
    return [event["card"] for event in table.named("played")]


@pytest.mark.parametrize("five_steps", [False, True])
def test_it_uses_a_plot_to_take_a_group_that_it_needs_and_cannot_reach_without(five_steps):
    keys = {"plots": ["Terrorist Nuke"], "waiting": ["Japan"], "tokens": 0, "dice": [3, 3]}
    options = {"five_steps": five_steps, "basic_goal": 3}
    table = left_to_bots(among("Texas*", options=options, **keys), 0)
    assert (played(table), table.state.outcome) == ([table.key("Terrorist Nuke")], ((0,), "goal"))


def test_it_defends_its_group():
    rival = seat("Democrats*", "Mossad* > Democrats")
    table = among("Texas*", "Russia*", rivals=[rival], dice=[1, 1])
    assert left_to_bots(table.attack("Texas", "Mossad", aid=["Russia"]), 1).owner("Mossad") == 1


def test_it_cancels_a_plot_that_would_cost_it_a_group():
    rival = seat("Japan", "Russia > Japan", "Gordo Remora > Russia", plots=[SECRETS])
    table = among("Texas", plots=["Sniper"], rivals=[rival], dice=[1, 1], options={"basic_goal": 5})
    assert left_to_bots(table.play("Sniper").do("done"), 1).owner("Gordo Remora") == 1


def test_it_spoils_a_roll_that_would_cost_it_a_group():
    rival = seat("Democrats", "Mossad > Democrats", plots=["Murphy's Law"])
    table = among("Texas*", rivals=[rival], dice=[1, 1])
    table.attack("Texas", "Mossad").reach("rolled", 1)
    assert left_to_bots(table, 1).owner("Mossad") == 1


@pytest.mark.parametrize("turns", ["standard", "shared"])
def test_it_declares_its_own_win_and_stops_a_rivals(turns):
    def outcome(plots):
        seats = (seat("Texas", "Japan", tokens=0), seat("Dentists", plots=plots), seat("Joggers"))
        return left_to_bots(Rivals(*seats, options={"basic_goal": 3, "turns": turns}), 0, 1)

    assert outcome([]).state.outcome == ((0,), "goal")
    assert outcome(["Whistle Blowers"]).last("claim_failed")["seat"] == 0


@pytest.mark.parametrize(("asked_for", "taken"), [((), True), (("Japan",), False)])
def test_it_takes_a_gift_and_gives_up_no_group(asked_for, taken):
    table = among("Texas*", plots=["Hoax"], rivals=[seat("Japan", "Russia")]).do("deal", option=1)
    for card in ("Hoax", *asked_for):
        table.do("toggle", card)
    assert (left_to_bots(table.do("offer"), 1).hand(1) == ["Hoax"]) == taken


def test_it_gives_up_a_group_without_puppets_to_an_upheaval():
    rival = seat("Dentists", "Japan", "Russia > Japan")
    table = left_to_bots(among("Texas", plots=["Upheaval!"], rivals=[rival]).play("Upheaval!"), 1)
    assert [table.owner(card) for card in ("Dentists", "Japan", "Russia")] == [NOBODY, 1, 1]


def test_it_plays_a_boost_only_on_a_group_that_acts_with_its_full_power():
    """N10.6: Big Media could aid only with Global Power, to which the Plot adds nothing."""
    table = among("Big Media*", plots=["Pulitzer Prize"], rivals=[seat("Japan", "Russia > Japan")])
    judge = Appraiser(table.state.view(0), 0)
    root = table.state.players[0].illuminati
    (objective, *_) = AttackOptions(judge, [root], [table.key("Russia")]).objectives
    assert [(lead.helpers, lead.boosts) for lead in objective.leads] == [
        ((table.key("Big Media"),), ())
    ]


@pytest.mark.parametrize("favoured", [0, 1])
def test_it_helps_to_pay_for_ending_an_order_only_if_that_favours_a_rival(favoured):
    """Gun Control adds 3 Power to each Violent Government Group."""
    groups = [["Pollsters*"], ["Big Media*"]]
    groups[favoured] += ["Texas", "Russia", "Pentagon", "Mossad > Texas", "NATO > Texas"]
    rivals = [seat(*groups[1]), seat("Dentists")]
    table = among(*groups[0], plots=["Sweeping Reforms"], orders=["Gun Control"], rivals=rivals)
    table.play("Sweeping Reforms", way=2).do("pay", "Pollsters")
    assert (table.key("Gun Control") in left_to_bots(table, 1).state.table) == (favoured == 1)


def test_trying_a_move_out_ends_though_it_leaves_a_hand_too_large():
    table = among("Texas*", waiting=["Hidden City"])
    view, decision = table.state.view(0), table.decision
    view.players[1].plots = (FACE_DOWN,) * 6
    state = lookahead.after(Appraiser(view, 0), decision, decision.offers("bring_out")[0])
    assert state.players[0].resources == (table.key("Hidden City"),)


@pytest.mark.parametrize("seed", slow_but([1], range(6)))
def test_it_plays_to_a_win_under_any_options(seed):
    assert play_game(mixed_setup(seed, players=3, round_limit=20), ["greedy"], seed).winners


@pytest.mark.slow
def test_it_beats_random_bots():
    report = simulate(
        set_up("inwo", {"round_limit": "8"}, 3), ["greedy", "random", "random"], range(6)
    )
    assert report.wins[0] >= 5


def test_under_apathy_it_counts_on_no_aid():
    table = among("Texas*", "Pentagon*", "Japan*", plots=["Apathy"], waiting=["Mossad"])
    table.play("Apathy")
    judge = Appraiser(table.state.view(0), 0)
    (objective,) = AttackOptions(judge, ["Texas", "Pentagon", "Japan"], ["Mossad"])._best(
        ["Mossad"], 1
    )
    assert [lead.helpers for lead in objective.leads] == [()] * len(objective.leads) != []


def test_it_cancels_the_relief_of_a_rival_who_is_near_the_goal():
    stricken = {"name": "Hollywood", "devastated": True}
    rivals = [seat("Nuclear Power Companies*", tokens=0)]
    table = among(stricken, "Texas*", "Japan*", tokens=0, rivals=rivals, options={"basic_goal": 5})
    table.do("relief", "Hollywood").do("pay", "Texas").do("pay", "Japan")
    assert table.decision.moment == "acting"
    assert "Hollywood" in left_to_bots(table, 1).state.devastated
