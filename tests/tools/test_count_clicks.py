import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.rules.core.decisions import CANCEL, DONE, Choice
from tools.clicks.script import deeds_of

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
    tool = Path(__file__).parents[2] / "tools" / "count_clicks.py"
    command = [sys.executable, tool, "--json", "--mode=servants", "--games=1", "--turns=2"]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(run.stdout)["servants"] >= 2  # an attack is picked, and rolled
    assert "not reached {}" in run.stderr
