import random

import pytest

from game.content import scenarios
from game.errors import BadInputError

TEXT = """\
mode: servants
start: actions
players:
  - illuminati: gnomes of zurich
    money: 5
    specials: [Interference, interference]
    groups:
      - {name: GUN LOBBY, side: East}
      - {name: Internet Pr0n, master: Gun Lobby}
uncontrolled: [men in black, C.I.A.]
dice: [2, 3]
choices:
  - {do: attack, card: The Gnomes of Zurich, option: control}
  - {do: target, target: CIA}
  - {do: pay, amount: 3}
  - {do: roll}
"""


def load(tmp_path, text):
    path = tmp_path / "s.yaml"
    path.write_text(text, encoding="utf-8")
    return scenarios.load(path)


def test_a_scenario_takes_names_as_typed_and_plays_its_choices(tmp_path):
    scenario = load(tmp_path, TEXT)
    state = scenario.game.state
    assert state.active.structure.nodes["Incognito Tabs"].cell == (1, 1)
    assert state.active.hand == ["Interference", "Interference #2"]
    assert len(state.deck) == 102 - 6
    rolled = next(event for event in scenario.events if event["event"] == "attack_rolled")
    assert (rolled["needed"], rolled["roll"], rolled["success"]) == (7 + 3 - 5, 5, True)
    assert scenario.game.decision.kind == "place"


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (
            "men in black",
            "men in blak",
            ':10: there is no card "men in blak"; did you mean "The Men in Black"?',
        ),
        ("men in black", "Gun Lobby", ':10: "Gun Lobby" is already placed'),
        ("men in black", "Bribery", ':10: "Bribery" is not a Group'),
        ("master: Gun Lobby", "master: Texas", ':9: "Texas" must be an earlier Group here'),
        (
            "master: Gun Lobby",
            "side: east",
            ':9: "The Gnomes of Zurich" has no open arrow to the east',
        ),
        ("gnomes of zurich", "servants of cthulhu", ":4: The Servants of Cthulhu cannot be played"),
        (
            "gnomes of zurich",
            "gnomes of zurik",
            ':4: there is no Illuminati "gnomes of zurik"; did you',
        ),
        ("[2, 3]", "[2, 7]", ":11: dice: should be less than or equal to 6"),
        (", option: control", "", ":13: 2 choices fit; give option"),
        (
            "option: control",
            "option: contrl",
            ':13: option: "contrl" is not on offer; "turn" takes: control, destroy',
        ),
        (
            "gnomes of zurich",
            "Gnomes",
            ':4: there is no Illuminati "Gnomes"; did you mean "The Gnomes of Zurich"?',
        ),
        (
            "Internet Pr0n",
            "Internet Pron",
            ':9: there is no card "Internet Pron"; did you mean "Internet Pr0n"?',
        ),
        (
            "mode: servants",
            "mode: servants\noptions: {illuminati: UFOs}",
            ":2: this is not the Illuminati",
        ),
        ("amount: 3", "amount: 6", ':15: "amount" must be from 1 to 5'),
        (
            "do: roll",
            "do: pass",
            ':16: do: "pass" is not on offer; "attack" takes: roll, pay',
        ),
    ],
)
def test_a_mistake_gets_its_file_line_and_cause(tmp_path, right, wrong, message):
    with pytest.raises(BadInputError) as caught:
        load(tmp_path, TEXT.replace(right, wrong))
    assert caught.value.problems[0].startswith(f"{tmp_path / 's.yaml'}{message}")


def test_a_mangled_scenario_gives_a_clear_error_or_a_game(tmp_path):
    whim, refused = random.Random(1), 0
    for _ in range(400):
        start = whim.randrange(len(TEXT))
        junk = whim.choice(["", "[", "]", ":", "- ", "\n", "{}", "9", "\t", "'", "é", "? "])
        try:
            load(tmp_path, TEXT[:start] + junk + TEXT[start + whim.randrange(6) :])
        except BadInputError as error:
            refused += 1
            assert all(problem.startswith(f"{tmp_path / 's.yaml'}:") for problem in error.problems)
    assert 200 < refused < 400
