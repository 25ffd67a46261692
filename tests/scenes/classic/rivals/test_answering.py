"""The moment to answer a Special says who uses it, how, and on what."""

from game.rules.core.decisions import Choice
from tests.support.classic_table import sit_down, wait
from tests.support.positions import BAVARIA, GNOMES
from tests.support.rivals import seat

SECRETS = "Secrets Man Was Not Meant to Know"


def use_ninjas(driver, *choices):
    players = seat(BAVARIA, specials=["Ninjas"]), seat(GNOMES, specials=[SECRETS])
    session = sit_down(driver, *players)
    for choice in choices:
        session.choose(choice)
    driver.open(session, resumed=True)
    wait(driver)
    return session.occupants[0].name


def test_c12_15_ninjas_are_told_with_their_player_and_target(driver):
    who = use_ninjas(driver, Choice("play", "Ninjas", "Hipsters"))
    assert f"{who} plays Ninjas on Hipsters" in driver.scene.loop.prompt.instruction


def test_c9_1_a_discard_for_privilege_is_not_shown_as_a_play(driver):
    attack = Choice("attack", BAVARIA, option="control"), Choice("target", target="Hipsters")
    who = use_ninjas(driver, *attack, Choice("privilege", "Ninjas"))
    prompt = driver.scene.loop.prompt
    assert f"{who} discards Ninjas to make the attack on Hipsters privileged" in prompt.instruction
    assert not prompt.subject
