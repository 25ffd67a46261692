"""What docs/messages.md promises."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.content import text

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs" / "messages.md").read_text(encoding="utf-8")


def test_every_code_of_a_refusal_is_documented():
    codes = [key.partition(".")[2] for key in text.topic("room") if key.startswith("refused.")]
    assert [code for code in codes if f"`{code}`" not in MANUAL] == []


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["classic", "inwo"])
def test_the_example_bot_plays_a_hosted_game_to_its_end(mode):
    (bot,) = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    host = [sys.executable, "-m", "game", "host", mode, "--seed", "1", "--players", "3"]
    host += ["--people", "1", "--option", "round_limit=2"]
    with subprocess.Popen(host, cwd=ROOT, stdout=subprocess.PIPE) as table:
        try:
            socket = json.loads(table.stdout.readline())["socket"]
            command = [sys.executable, "-c", bot, socket, "Robbie"]
            said = subprocess.check_output(command, text=True, timeout=120)
        finally:
            table.kill()
    assert re.fullmatch(r"Winners: \[[\d, ]*\]\n", said)
