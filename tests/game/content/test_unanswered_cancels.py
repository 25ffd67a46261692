"""A scenario need not say that nobody cancels an action outside an attack (N17.5)."""

import pytest

from game.content import scenarios
from game.errors import BadInputError

POSITION = """
mode: inwo
start: actions
turn: 2
players:
  - {illuminati: UFOs, tokens: 1, groups: [{name: Texas, tokens: 1}], waiting: [Xanadu]}
  - {illuminati: The Network, groups: [{name: Nuclear Power Companies, tokens: 1}]}
choices:
  - {do: bring_out, card: Xanadu}
"""


def resources_after(tmp_path, *choices):
    path = tmp_path / "position.yaml"
    path.write_text(POSITION + "".join(f"  - {each}\n" for each in choices), encoding="utf-8")
    return list(scenarios.load(path).game.state.players[0].resources)


@pytest.mark.parametrize("passes", [[], ["{do: done}"]])
def test_the_action_stands_whether_or_not_the_pass_is_written(tmp_path, passes):
    assert resources_after(tmp_path, *passes, "{do: lead, card: Texas}") == ["Xanadu"]


def test_a_written_cancel_is_played(tmp_path):
    assert resources_after(tmp_path, "{do: play, card: Nuclear Power Companies}") == []


def test_a_choice_that_fits_nothing_is_still_refused(tmp_path):
    with pytest.raises(BadInputError, match='"dance" is not on offer'):
        resources_after(tmp_path, "{do: dance}")
