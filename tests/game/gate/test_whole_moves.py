"""Whole moves: what they spend, what they promise, and that the rules keep that promise."""

from itertools import islice

import pytest

from game.gate.classic.attack_plans import AttackPlanner
from game.gate.gate import Gate
from game.gate.hot_seat import HotSeat
from game.gate.moves import WholeMove, all_at_once, usual_or_far_better
from game.gate.offers import price_tag
from game.gate.policies import POLICIES
from game.gate.policy import Question
from game.gate.sight import Answer
from game.rules.core.decisions import Choice
from tests.game.gate.test_conformance import among_people
from tests.support import inwo, inwo_rivals, rivals, sessions
from tests.support.positions import BAVARIA, GNOMES, NETWORK, group, position

# C6.6, N10.4: the successes out of 36 for each number needed.
WAYS = {2: 1, 3: 3, 4: 6, 5: 10, 6: 15, 7: 21, 8: 26, 9: 30, 10: 33}


def chance(needed):
    return pytest.approx(WAYS[needed] / 36)


def moves(mode, table, seat=0, lead=""):
    question = Question(seat, table.state.view(seat), table.decision.for_seat(seat))
    return all_at_once(POLICIES[mode].planning(question, lead))


def move_on(mode, table, target, kind="control", lead=""):
    found = (m for m in moves(mode, table, lead=lead) if (m.kind, m.target) == (kind, target))
    return next(found, None)


def apply(game, move):
    """As at the gate, a move ends at the first roll or reveal."""
    events = []
    for choice in move.choices:
        if not any(event.get("reveals") for event in events):
            events += game.apply(choice)
    return events


def play(table, move):
    table.events += apply(table.game, move)
    return table


def rolled_against(table):
    return next(e["needed"] for e in table.events if e["event"] == "attack_rolled")


def test_a_bribe_stops_at_ten_and_the_move_rolls_c6_5():
    table = position(BAVARIA, money=30, pool=["Pentagon"])
    move = move_on("servants", table, "Pentagon")
    assert move.spend == ((BAVARIA, 10 - (10 - 5)),)
    assert price_tag(move) == "92% for 5 MB"
    assert rolled_against(play(table, move)) == 10


def test_a_short_purse_buys_what_it_can_c8_1():
    move = move_on("servants", position(NETWORK, money=6, pool=["Pentagon"]), "Pentagon")
    assert (move.money, move.odds) == (6, chance(7 - 5 + 6))


def test_a_strong_card_is_kept_to_lead_the_second_attack_c5_5():
    table = position(NETWORK, [group("Texas")], money=30, pool=["Pentagon"])
    move = move_on("servants", table, "Pentagon")
    assert (move.lead, move.aids, move.money) == ("Texas", (), 10 - (6 + 4 - 5))


def test_a_hopeless_attack_is_left_out_c6_3():
    assert not move_on("servants", position(NETWORK, pool=["The Mafia"], money=1), "The Mafia")
    assert move_on("servants", position(NETWORK, pool=["The Mafia"], money=2), "The Mafia")


def test_the_lead_is_chosen_by_alignment_unless_it_is_given_c6_1():
    table = position(NETWORK, [group("Texas", money=1)], money=30, pool=["Pentagon"])
    table.state.turn.actions = 1
    best = move_on("servants", table, "Pentagon")
    # 6 + 4 for Violent + 7 of aid - 5, against the Network's own 7 - 5.
    assert (best.lead, best.aids, best.money, best.odds) == ("Texas", (NETWORK,), 0, chance(10))
    given = move_on("servants", table, "Pentagon", lead=NETWORK)
    assert (given.lead, given.spend) == (NETWORK, ((NETWORK, 8),))


def test_the_lead_pays_before_the_illuminati_c8_1():
    table = position(NETWORK, [group("California", money=2)], money=30, pool=["The Mafia"])
    table.state.turn.actions = 1
    move = move_on("servants", table, "The Mafia", lead="California")
    # 5 + 7 of aid - 4 for Peaceful against Violent - 7 is 1.
    assert move.spend == (("California", 2), (NETWORK, 7))


def test_nothing_is_kept_back_from_an_attack_that_wins_s4_2():
    wing = [group(name) for name in ("CIA", "The Mafia", "California")] + [
        group("Big Media", under="CIA")
    ]
    table = position(BAVARIA, wing, money=3, pool=["Pentagon"])
    table.state.turn.attacked = ("CIA", "Big Media")
    move = move_on("servants", table, "Pentagon", lead=BAVARIA)
    assert move.money == 3
    assert POLICIES["servants"].stakes_of(table.state, move).wins


def test_a_defender_pays_from_the_target_first_as_it_counts_double_c8_2():
    table = rivals.rivals(
        rivals.seat(BAVARIA, money=15),
        rivals.seat(GNOMES, group("Pentagon", money=3), money=30),
        rivals.seat(NETWORK, money=30),
    )
    attack = move_on("classic", table, "Pentagon")
    assert attack.money == 10 - (10 - 5 - 10)
    play(table, attack)
    assert not moves("classic", table, 2)
    (defence,) = moves("classic", table, 1)
    own, (purse, amount) = defence.spend
    assert (own, purse) == (("Pentagon", 3), GNOMES)
    assert play(table, defence).needed == 10 - 2 * 3 - amount


def test_a_defence_buys_the_servants_down_to_no_chance_s3_6():
    table = position(BAVARIA, ["CIA"], money=30, pool=["Pentagon", "Texas"], dice=[5, 1, 1, 1])
    table.carry_on("defence")
    (defence,) = moves("servants", table)
    # 9 + 2 + 12 uncontrolled - 4 for Violent - 6 Power - 10 for closeness is 3.
    assert (defence.spend, defence.odds) == (((BAVARIA, 2),), 1)


def test_inwo_adds_only_the_tokens_that_it_takes_n10_6():
    table = inwo.Table("Pentagon*", "Loan Sharks*", tokens=0, targets=["Texas"], dice=[1, 1])
    move = move_on("solitaire", table, table.key("Texas"))
    # 6 + 8 for Violent and Government - 6 is 8, and the Loan Sharks are Violent too.
    assert (move.lead, move.aids) == (table.key("Pentagon"), (table.key("Loan Sharks"),))
    assert price_tag(move) == "92% for 2 tokens"
    assert rolled_against(play(table, move)) == 8 + 3


def test_a_plot_is_played_where_tokens_are_not_enough_n8_7():
    table = inwo.Table("Dentists*", tokens=0, plots=["Just Say No"], targets=["Texas"], dice=[1, 1])
    move = move_on("solitaire", table, table.key("Texas"), "destroy")
    assert (move.plays, move.odds) == ((table.key("Just Say No"),), chance(1 + 10 - 6))
    assert rolled_against(play(table, move)) == 5


def test_an_inwo_move_declares_and_the_defender_may_oppose_n10_7():
    table = inwo_rivals.among(
        "Pentagon*", rivals=[inwo_rivals.seat("Hollywood", "Texas* > Hollywood", tokens=0)]
    )
    move = move_on("inwo", table, table.key("Texas"), lead=table.key("Pentagon"))
    # 6 + 8 - 6 - 5 for closeness, and the Illuminati's Global Power of 10.
    assert play(table, move).needed == 13
    (defence,) = moves("inwo", table.to(1), 1)
    assert (defence.aids, defence.odds) == ((table.key("Texas"),), 1)  # N10.9: 13 - 2 * 6


def test_hidden_money_makes_a_bribe_only_for_whoever_has_the_screen():
    session, gate = among_people("classic", 1)
    state = session.state
    state.options = type(state.options)(players=3, hidden_money=True)
    while session.decision.kind != "turn":
        session.choose(session.decision.choices[0])
    screen, seat = HotSeat(gate), session.decision.seats[0]
    assert not any(move.money for move in screen.whole_moves(seat))
    screen.hand_to(seat, 0)
    assert any(move.money for move in screen.whole_moves(seat))


@pytest.mark.parametrize("steps", [1, 2, 50])
def test_moves_that_are_planned_ahead_are_those_of_the_question_that_is_asked(steps):
    session, planned = sessions.dealt("solitaire", 1), 0
    screen = HotSeat(Gate(session))
    for choice in islice(sessions.turns_of_the_person(session, "greedy"), 8):
        afresh = HotSeat(Gate(session)).whole_moves(0)
        assert screen.whole_moves(0) == afresh  # what was planned before the last choice has lapsed
        for _ in range(steps):
            screen.forethought.step()
        assert screen.whole_moves(0) == afresh
        planned += len(afresh)
        session.choose(choice)
    assert planned


def test_an_ask_offers_a_whole_move_after_its_single_choices():
    session = sessions.dealt("servants")
    while session.decision.kind != "turn":
        session.choose(session.decision.choices[0])
    gate, singles = Gate(session), session.decision.choices
    ask = gate.ask(0)
    assert [offer.choices[0] for offer in ask.offers[: len(singles)]] == list(singles)
    whole = ask.offers[len(singles)]
    assert whole.choices[-1] == Choice("roll")
    gate.answer(0, Answer(ask.id, whole.id))
    assert whole.odds == chance(min(rolled_against(session), 10))


@pytest.mark.slow
@pytest.mark.parametrize("mode", sessions.SHORT)
def test_every_whole_move_of_a_game_can_be_played(mode):
    session, tried = sessions.dealt(mode, 1), 0
    for choice in sessions.turns_of_the_person(session, "greedy"):
        for move in all_at_once(Gate(session).policy.planning(Gate(session).question(0))):
            apply(session.now.game.copy(), move)
            tried += 1
        session.choose(choice)
    assert tried


def test_a_plot_that_multiplies_counts_in_the_best_odds_but_is_not_assumed_if_it_costs_a_group():
    table = inwo.Table(
        "Pentagon*", tokens=0, plots=["Sucked Dry and Cast Aside!"], targets=["Mossad"]
    )
    move = move_on("solitaire", table, table.key("Mossad"))
    # Four times Power 6 is more than any roll needs.
    assert (move.plays, move.odds, move.best_odds) == ((), chance(6 + 8 - 7), chance(10))


@pytest.mark.parametrize(
    ("control", "destroy", "shown"),
    [(0.03, 0.92, "destroy"), (0.42, 0.58, "control"), (0.5, 0.92, "control")],
)
def test_another_kind_is_shown_only_if_the_usual_is_poor_and_it_far_better(control, destroy, shown):
    usual = WholeMove("control", "Texas", "Italy", control, control, ())
    other = usual._replace(kind="destroy", odds=destroy)
    assert usual_or_far_better(usual, [other]).kind == shown


def test_c6_a_rivals_group_that_is_far_easier_to_neutralize_opens_that_attack():
    table = rivals.rivals(rivals.seat(BAVARIA, money=8), rivals.seat(GNOMES, "Loan Sharks"))
    planner = AttackPlanner(Question(0, table.state.view(0), table.decision.for_seat(0)))
    assert 0 < planner.move("control", "Loan Sharks").odds < 0.5
    assert planner.likeliest_move("Loan Sharks").kind == "neutralize"
