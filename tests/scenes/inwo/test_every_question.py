"""Each kind of question that the expansions bring, answered by clicks."""

from typing import get_args

import pytest

from game.content.text import has
from game.gate.gate import Gate
from game.rules.core.verbs import DecisionKind
from scenes.gallery import GalleryScene
from scenes.name_list import NameListScene
from scenes.table.inwo.rivals.prompts import by_decision as among_rivals
from scenes.table.inwo.solitaire.prompts import by_decision as alone
from tests.support.bulk import slow
from tests.support.classic_table import click, wait
from tests.support.inwo_table import on_offer, show_hand
from tests.support.monkey import assert_screen_is_sound
from tests.support.set_questions import QUESTIONS, session_at
from tests.support.sight_checks import check_the_words

ONLY_IN_CLASSIC = {
    *("answer", "buy", "defence", "extra_draw", "fund", "income", "last_call", "overlap"),
    *("part_with", "realign", "receive", "reply", "rival_turn", "second_discard", "share"),
    *("spending", "target", "tax", "tax_bill", "upkeep", "whisperer"),
}


def test_every_kind_of_decision_has_a_prompt():
    kinds = set(get_args(DecisionKind)) - {"", *among_rivals._PROMPTS, *alone._PROMPTS}
    assert {kind for kind in kinds if not has(f"inwo.prompts.choose.{kind}.do")} == ONLY_IN_CLASSIC


def key_of(driver, choice):
    """A card is picked where it lies, and all else is a button."""
    if isinstance(driver.scene, GalleryScene) and not choice.card:
        driver.press("escape")
    word = choice.option or choice.verb
    keys = [f"{choice.verb}.{word}", f"option.{word}", choice.verb, f"card:{choice.card}"]
    found = [key for key in keys if key in on_offer(driver)]
    assert found, f"{choice} is not among {on_offer(driver)}"
    return found[0]


@pytest.mark.parametrize(("mode", "kind"), [slow(*each) for each in QUESTIONS])
def test_an_answer_of_each_sort_is_one_click_away(driver, mode, kind):
    decision = session_at(mode, kind).decision
    choices = decision.choices
    if kind == "name_plot":  # one from the first page
        choices = [each for each in choices if each.option == "Air Magic"]
    assert choices
    for choice in {each.verb: each for each in choices}.values():
        session = session_at(mode, kind)
        check_the_words(Gate(session).ask(decision.seats[0]))
        driver.open(session, resumed=True, kept=False)
        wait(driver)
        show_hand(driver)
        if not isinstance(driver.scene, GalleryScene | NameListScene):
            assert_screen_is_sound(driver)
        click(driver, key_of(driver, choice))
        assert session.choices[:1] == [choice]


@pytest.mark.slow
def test_a_plot_is_named_from_a_later_page_of_a_list_that_can_be_opened_again(driver):
    session = session_at("inwo", "name_plot")
    driver.open(session, resumed=True, kept=False)
    wait(driver)
    click(driver, "close")
    click(driver, "name_plot")
    for page in [key for key in on_offer(driver) if key.startswith("page.")]:
        if "option.Hoax" not in on_offer(driver):
            click(driver, page)
    click(driver, "option.Hoax")
    assert session.choices[0].option == "Hoax"
