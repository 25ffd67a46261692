"""The sheet that says who is at the table."""

import pytest

pytestmark = pytest.mark.slow


def test_the_emblem_opens_every_seat_with_its_goal_but_for_a_secret_one(sit_down):
    table, (phone, _) = sit_down("Ada", "<b>Max</b>")
    table.deal("classic", 1, illuminati="UFOs, Gnomes of Zurich")
    table.next_question()
    phone.page.get_by_role("button", name="At the table").tap()
    ufos, gnomes, *_ = phone.page.locator("#sheet .introduction").all_text_contents()
    assert "Goal: a secret" in ufos
    assert "<b>Max</b>" in gnomes
    assert "150" in gnomes
    assert not phone.faults("#sheet")
