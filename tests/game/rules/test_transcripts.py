import pytest

from tools import transcripts


@pytest.mark.parametrize("mode", transcripts.GAMES)
def test_the_written_choices_give_the_written_game(mode):
    """After a deliberate change of rule, run `python -m tools.transcripts` and read the diff."""
    assert list(transcripts.played(mode)) == transcripts.written(mode)
