"""What a person at a table of INWO is shown first, warned of, and spared."""

import pytest

from game.diplomacy.promises import Contest
from game.gate.dealing import bargains
from game.gate.dealing.temptations import boon_to_a_winner
from game.gate.dealing.terms import Lot, Terms
from game.gate.inwo import interest, pending
from game.gate.inwo.attack_plans import AttackPlanner
from game.gate.inwo.stoppers import Stoppers
from game.gate.moves import all_at_once
from game.gate.policy import Question
from game.gate.sight import Stakes
from game.rules.core.pledges import Pledge
from tests.support.inwo_rivals import Rivals, seat


def question(table, number):
    return Question(number, table.state.view(number), table.decision.for_seat(number))


def test_an_attack_to_destroy_is_led_by_the_group_whose_alignments_oppose_the_target():
    """1 + 8 for two opposites + 7 + 5 + 2 of aid, less 5 + 10, needs 8. The stronger lead, 0."""
    own = seat(
        "Professional Sports*",
        "California*",
        "Flat Earthers*",
        illuminati="Discordian Society",
        tokens=1,
    )
    table = Rivals(own, seat("Triliberal Commission", tokens=0), seat("Druids", tokens=0))
    moves = all_at_once(AttackPlanner(question(table, 0)).planning())
    (move,) = (m for m in moves if (m.kind, m.target) == ("destroy", "Triliberal Commission"))
    assert move.lead == "Flat Earthers"


def on(defender, odds, groups=1, **outcome):
    return Stakes(0, defender, ("",) * groups, odds, **outcome)


def test_h1_only_what_stops_a_held_goal_is_singled_out():
    stakes = {
        "twig": on(1, 0.9),
        "trunk": on(1, 0.3, stops_a_win=True),
        "bough": on(1, 0.6, stops_a_win=True),
        "own goal": on(2, 0.9, wins=True, turns_to_hold=3),
    }
    assert Stoppers.among(stakes, [1]) == (["bough", "trunk"], [])


def test_h1_where_nothing_stops_it_the_three_likely_to_cost_most_groups_are():
    stakes = {"a": on(1, 0.9), "b": on(1, 0.6, 3), "c": on(1, 0.1, 4), "d": on(1, 0.5)}
    assert Stoppers.among(stakes | {"other": on(2, 0.9, 5)}, [1]) == ([], ["b", "a", "d"])


@pytest.mark.parametrize(
    ("by", "asked", "outcome", "boon"),
    [
        (1, "oppose", {"stops_a_win": True}, ("keeps", 1)),
        (1, "stay_out", {"stops_a_win": True}, ("keeps", 1)),
        (0, "aid", {"wins": True}, ("reaches", 0)),
        (0, "aid", {"stops_a_win": True}, None),
        (0, "aid", {"wins": True, "stops_a_win": True, "turns_to_hold": 3}, None),
        (1, "oppose", {}, None),
        (1, "peace", {"stops_a_win": True}, None),
    ],
)
def test_an_offer_is_warned_of_if_it_would_help_a_rival_win(by, asked, outcome, boon):
    offer = Terms(by, 2, Lot(), Lot(pledge=Pledge(asked)))
    assert boon_to_a_winner(offer, on(1, 0.9, **outcome)) == boon


@pytest.mark.parametrize(("last", "order"), [("Pentagon*", [3, 0, 2]), ("Pentagon", [0, 2, 3])])
def test_a_defender_bargains_first_with_whoever_could_help(last, order):
    others = seat("Mossad*", tokens=0), seat("Druids", tokens=0), seat(last, tokens=0)
    table = Rivals(seat("Texas*"), *others)
    table.attack("Texas", "Mossad").do("done").reach("attack", 1)
    _, view, decision = question(table, 1)
    assert bargains.partners(view, Contest(0, 1, "Mossad", 0), 1, decision) == order


@pytest.mark.parametrize(
    ("aid", "plots", "is_asked"),
    [
        ((), [], True),
        (("Pentagon", "Japan", "C.I.A."), [], False),
        (("Pentagon", "Japan", "C.I.A."), ["Martial Law"], True),
    ],
)
def test_a_lone_defender_is_asked_only_if_a_token_or_a_plot_could_matter(aid, plots, is_asked):
    own = seat("Texas*", "Pentagon*", "Japan*", "C.I.A.*", tokens=0)
    defender = seat("Druids", "Mossad* > Druids", tokens=0, plots=plots)
    table = Rivals(own, defender, seat("Joggers", tokens=0))
    table.attack("Texas", "Mossad", aid=aid).do("done").reach("attack", 1, "attack")
    _, view, decision = question(table, 1)
    assert decision.offers("oppose")
    assert interest.has_nothing_to_say(view, decision, 1) != is_asked


def test_n17_5_a_cancellation_tells_the_chance_that_it_would_leave():
    """Without the Pentagon's 6 the attack is as it was before; without its leader there is none."""
    own = seat("Texas*", "Pentagon*", tokens=0)
    defender = seat("Druids", "Secret Service > Druids", tokens=1, plots=["Are We Having Fun Yet?"])
    table = Rivals(own, defender, seat("Joggers", tokens=0))
    table.attack("Texas", "Secret Service", aid=["Pentagon"]).do("done").reach("attack", 1)
    view = table.do("play", "Are We Having Fun Yet?", option="1").state.view(1)
    # 6 + 8 for two alignments - 3 Resistance - 5 for its place needs 6.
    assert pending.chance_if_cancelling(view, "Pentagon") == pytest.approx(15 / 36)
    assert pending.chance_if_cancelling(view, "Texas") == 0
