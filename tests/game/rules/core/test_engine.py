import pytest

from game.rules.core.decisions import Choice, IllegalChoiceError
from tests.support.positions import BAVARIA, dealt, position


@pytest.mark.parametrize(
    "choice",
    [
        Choice("dance"),
        Choice("attack", "Texas", option="control"),
        Choice("transfer", BAVARIA, "Hollywood", using="action", amount=6),
        Choice("transfer", BAVARIA, "Hollywood", using="action", amount=0),
        Choice("transfer", BAVARIA, "Hollywood", using="action", amount=-1),
        Choice("end_turn", amount=1),
    ],
)
def test_an_illegal_choice_raises_and_changes_nothing(choice):
    table = position(groups=["Hollywood"], money=5, pool=["Texas"])
    before = table.state.copy()
    with pytest.raises(IllegalChoiceError):
        table.game.apply(choice)
    assert table.state == before


def test_a_finished_game_takes_no_choice():
    table = dealt().carry_on(until=None)
    with pytest.raises(IllegalChoiceError):
        table.do("done")


def test_playing_on_a_copy_leaves_the_game_alone():
    table, twin = dealt(3), dealt(3)
    copy = table.game.copy()
    while copy.decision:
        copy.apply(copy.decision.choices[0])
    assert table.state == twin.state


def test_a_view_hides_the_order_of_the_deck_and_the_dice():
    one, other = (position(pool=["Texas"], seed=seed).state for seed in (1, 2))
    assert one != other
    assert one.view(0) == other.view(0)
