"""The table offers nothing that the gate would refuse, and outlives a refusal all the same."""

from dataclasses import replace

import pytest

from game.content.text import say
from game.gate.sight import RefusedError
from game.rules.core.decisions import Choice
from scenes.table.loop import TableLoop
from tests.support import sessions
from tests.support.classic_table import click, wait
from tests.support.inwo import seat
from tests.support.inwo_table import go_on, on_offer, sit_down

ON_REFUSAL = TableLoop.on_refusal
DEPTH, SEED, QUESTIONS = 2, 2, 10


def with_a_group_in_hand(driver, **rest):
    own, rival = seat("Texas*", "Japan*", waiting=["Israel"]), seat(illuminati="UFOs", tokens=0)
    return sit_down(driver, own, rival, people=(0,), **rest)


@pytest.mark.slow
def test_a_group_that_has_been_attacked_from_the_hand_cannot_be_put_back(driver):
    with_a_group_in_hand(driver, dice=[6, 6])
    driver.drag("card:Texas", "card:Israel")
    assert "handle" in on_offer(driver)
    click(driver, "declare")
    go_on(driver)
    driver.drag("card:Bavarian Illuminati", "card:Israel")
    assert "call_off" in on_offer(driver)
    assert "handle" not in on_offer(driver)


def test_a_refused_answer_is_explained_and_the_question_stands(driver, monkeypatch):
    session, told = with_a_group_in_hand(driver), []
    monkeypatch.setattr(TableLoop, "on_refusal", ON_REFUSAL)
    monkeypatch.setattr(driver.app, "notify", told.append)
    version = session.version
    assert not driver.scene.loop.prompt.context.choose(Choice("handle", "Texas #9"))
    wait(driver)
    assert (told, session.version) == ([say("gate.refused.no_offer")], version)
    assert "end_turn" in on_offer(driver)


def copy_of(moment):
    return moment._replace(choices=[*moment.choices], events=[*moment.events])


def actions_of(prompt):
    prompt.work()
    yield from (button.action for row in prompt.buttons() for button in row)
    yield from (slot.action for slot in prompt.marks.slots)
    for mark in prompt.marks.cards.values():
        yield from (mark.action, mark.on_drop)


def refused_plans(table, session):
    """Presses everything in the prompt and in those that it leads to, on copies of the game."""
    loop, stage, refused, shown = table.loop, table.loop.mode.stage, [], []
    start = copy_of(session.now)

    def answer(seat, *choices):
        try:
            return loop.hot_seat.answer(seat, *choices)
        except RefusedError:
            refused.append(choices)
            return False

    context = replace(loop.prompt.context, answer=answer, show=shown.append)
    prompts = [loop.mode.prompt_for(context, "seat")]
    for _ in range(DEPTH):
        for action in [action for prompt in prompts for action in actions_of(prompt) if action]:
            action()
            session.go_to(copy_of(start))
            while stage.scene is not table:
                stage.pop()
        prompts = list({(type(each), each.subject): each for each in shown}.values())
        shown.clear()
    return refused


@pytest.mark.slow
@pytest.mark.parametrize("mode", sessions.SHORT)
def test_no_button_or_card_sends_what_is_not_on_offer(driver, mode):
    driver.app.use_settings(replace(driver.app.settings, stop_always=True))
    session, asked = sessions.dealt(mode, seed=SEED), 0
    for choice, _ in zip(
        sessions.turns_of_the_person(session, "greedy"), range(QUESTIONS), strict=False
    ):
        now = copy_of(session.now)
        driver.open(session, resumed=True, kept=False)
        table = driver.app.stage.scenes[0]
        if table.loop.prompt and driver.scene is table:
            asked += 1
            assert not refused_plans(table, session), session.decision.kind
        session.go_to(now)
        session.choose(choice)
    assert asked
