"""The page without a pointer: controls are found by role and name, and reached by Tab."""

import pytest

from game.phones.messages import Choose, Wishes

pytestmark = pytest.mark.slow

MOST_TABS = 80


def tab_to(phone, control):
    element = control.element_handle()
    for _ in range(MOST_TABS):
        if element.evaluate("(element) => element.matches(':focus-visible')"):
            return
        phone.page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {control}")


def press(phone, name):
    phone.glance()
    tab_to(phone, phone.page.get_by_role("button", name=name).last)
    phone.page.keyboard.press("Enter")


def test_a_player_joins_and_makes_the_first_attack_by_keyboard(new_table, new_phone):
    table = new_table(1)
    phone = new_phone(table.server)
    phone.page.goto(table.server.page_url())
    tab_to(phone, phone.page.get_by_role("textbox", name="Your name"))
    phone.page.keyboard.type("Ada\n")
    table.take(Wishes)
    table.deal("servants", 0)
    assert table.room.guests[0].name == "Ada"

    ask = table.phones.ask(0)
    phone.wait_for(ask.id)
    press(phone, ask.offers[0].label)
    assert table.take(Choose).offer == 0

    ask = table.phones.ask(0)
    phone.wait_for(ask.id)
    press(phone, "Take control of")
    press(phone, "Roll")
    assert ask.offers[table.take(Choose).offer].move.kind == "control"
    phone.page.get_by_role("img", name="The dice show").wait_for()
