"""The coach goes by what happens in the game, however the player brings it about."""

import pytest

from game.content import document, lessons
from game.content.text import say
from game.gate.coach import Coach
from game.rules.core.decisions import Choice
from game.session.achievements import LESSONS
from tests.support.driver import QuickThinker
from tests.support.positions import BAVARIA

DISCORDIA = "The Discordian Society"


def coach_of(name):
    coach = Coach(lessons.load(name), QuickThinker())
    coach.note_the_position()
    return coach


def play(coach, *choices):
    hot_seat = coach.game.hot_seat
    for choice in choices:
        hot_seat.answer(0, choice)
    while hot_seat.let_a_bot_move():
        pass
    coach.note_the_position()


def attack(coach, lead, target):
    opening = Choice("attack", lead, option="control"), Choice("target", target=target)
    play(coach, *opening, Choice("roll"))


def test_there_are_as_many_lessons_as_the_achievement_counts():
    assert len(lessons.NAMES) == LESSONS


@pytest.mark.parametrize("target", ["California", "Public Art", "Hackers"])
def test_an_aim_has_several_right_answers(target):
    coach = coach_of("servants")
    attack(coach, DISCORDIA, target)
    play(coach, Choice("place", target, DISCORDIA, "east"))
    assert coach.step.say == "another"
    assert coach.remark().event["card"] == target


def test_a_missed_roll_is_remarked_on_and_can_be_tried_again():
    coach = coach_of("moving")
    start = coach.game.hot_seat.view()
    assert not coach.can_try_again
    attack(coach, "Gun Lobby", "CIA")  # 2 + 4 for Violent - 5 makes 1
    assert (coach.remark().phrase, coach.steps_done) == ("lessons.miss.hopeless", 0)
    coach.try_again()
    assert (coach.game.hot_seat.view(), coach.remark()) == (start, None)


def test_trying_again_keeps_the_aims_that_were_met_and_a_second_press_does_not():
    coach = coach_of("moving")
    play(coach, *coach.example())
    attack(coach, BAVARIA, "CIA")  # it needs 5, and the dice show 8
    assert coach.remark().phrase == "lessons.miss.short"
    coach.try_again()
    assert coach.step.say == "take"
    coach.try_again()
    assert coach.step.say == "move"


def test_an_undo_takes_back_the_aim_that_the_move_met():
    coach = coach_of("moving")
    coach.game.hot_seat.answer(0, *coach.example())
    assert coach.steps_done == 1
    coach.game.undo()
    assert coach.steps_done == 0


def test_a_mean_offer_is_not_a_deal_until_the_rivals_price_is_accepted():
    coach = coach_of("deals")
    play(coach, *coach.example())
    assert coach.step.say == "strike"
    play(coach, *coach.example())
    assert coach.step is None


def test_a_lesson_of_version_1_is_read_as_notes_that_ring_their_spots(tmp_path):
    path = tmp_path / "old.yaml"
    path.write_text(
        "mode: servants\nwords: school.lesson.servants\nplayers: [{illuminati: Network}]\n"
        "steps: [{say: take, click: roll, look: [panel]}]\n"
    )
    coach = Coach(lessons.build(document.read(path), tmp_path), QuickThinker())
    assert say(coach.lesson.phrase(coach.step, "aim"))
    coach.read_on()
    assert coach.step is None
