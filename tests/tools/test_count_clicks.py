import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.rules.core.decisions import CANCEL, DONE, Choice
from tests.support.inwo import seat
from tests.support.inwo_table import happened, sit_down
from tools.clicks.pointer import Pointer
from tools.clicks.script import Move, Step, deeds_of
from tools.clicks.search import Search, Sent
from tools.clicks.table import AttentiveTable
from tools.count_clicks import WatchedSession, play, turns_in

TOOL = Path(__file__).parents[2] / "tools" / "count_clicks.py"
ATTACK, AID = Choice("attack", "CIA", option="control"), Choice("aid", "FBI")


def test_a_move_is_the_same_in_any_order_and_after_second_thoughts():
    straight = [ATTACK, AID, Choice("pay", "CIA", amount=5)]
    winding = [
        *(Choice("attack", "IRS", option="destroy"), CANCEL, ATTACK),
        *(Choice("pay", "CIA", amount=2), Choice("aid", "IRS"), Choice("withdraw", "IRS")),
        *(AID, Choice("pay", "CIA", amount=3), DONE),
    ]
    assert deeds_of(winding) == deeds_of(straight)
    assert deeds_of([*straight, Choice("pay", "CIA", amount=1)]) != deeds_of(straight)


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="the search forks")
def test_the_count_prints_only_json_and_reaches_every_move():
    command = [sys.executable, TOOL, "--json", "--mode=servants", "--games=1", "--turns=2"]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(run.stdout)["servants"] >= 2  # an attack is picked, and rolled
    assert "not reached {}" in run.stderr


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="the search forks")
def test_the_count_goes_on_to_the_front_page_of_a_game():
    command = [sys.executable, TOOL, "--json", "--mode=servants", "--games=1"]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(run.stdout)["servants"] >= 2
    assert "not reached {}" in run.stderr


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="the search forks")
def test_an_onlooker_who_opposes_a_winning_attack_is_charged_for_it(driver):
    leader = seat("Texas*", "Russia", "Israel", waiting=["Italy"])
    idle = seat("Democrats", illuminati="UFOs", tokens=0, plots=["Alternate Goals"])
    onlooker = seat("Dentists", illuminati="Shangri-La")
    options = {"basic_goal": 5}
    dealt = sit_down(driver, leader, idle, onlooker, people=(0, 1, 2), options=options, turn=7)
    session = WatchedSession(**vars(dealt))
    count = play(driver.app, session, turns=turns_in(session))
    assert [each["reason"] for each in happened(session, "joined")][-1] == "oppose"
    assert count.by_question["attack"] >= 2  # the declaration, and the answer to it
    assert count.clicks == count.by_question.total()
    assert not count.unreached


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="the search forks")
def test_the_search_reaches_a_price_that_several_groups_pay(driver):
    payers = ["Red Cross", "Center for Disease Control", "Boy Sprouts"]
    own = seat(*(f"{card}*" for card in payers), "Japan*", plots=["Waiting Period"])
    dealt = sit_down(driver, own, seat("Texas", illuminati="UFOs"), people=(0,), turn=5)
    session, steps = WatchedSession(**vars(dealt)), []
    game, price = session.now.game.copy(), Choice("price", option="2")
    plan = [Choice("play", "Waiting Period", option="1"), price]
    for choice in (*plan, *(Choice("pay", card) for card in payers)):
        if (decision := game.decision).allows(choice):
            steps.append(Step(decision, choice, game.apply(choice), game.state.copy()))
    assert len(steps) > len(plan) + 1
    AttentiveTable(driver.app, session).open()
    driver.settle()
    begun = len(session.choices)

    def sent():
        return Sent(session.choices[begun:], session.stops)

    assert Search(Pointer(driver.app.stage), Move(steps, []), sent).shortest()
