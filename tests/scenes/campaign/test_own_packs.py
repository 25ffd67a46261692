"""A run with a pack of the player's own (R4.3 of docs/campaign.md)."""

import shutil
from dataclasses import replace

import pytest

from game.campaign.visits import HeldGroup
from scenes.campaign.beginning import BeginningScene
from scenes.campaign.map import MapScene
from scenes.notice import NoticeScene
from scenes.question import QuestionScene
from tests.support import own_packs
from tests.support.runs import WIN, begun, visit

LUCK = "perks: [{name: Luck, abilities: [{effect: illuminati_income, amount: 1}]}]"


def write(cards):
    return own_packs.write({"pack.yaml": f"base: second\n{cards}\n"})


def choose_the_pack(driver):
    driver.app.show_campaign()
    driver.settle()
    for key in ("pack", "pack:mine"):
        driver.choose(key, "keyboard")


@pytest.mark.slow
def test_a_pack_is_chosen_before_a_run_and_its_perk_is_in_stock(driver):
    write(LUCK)
    choose_the_pack(driver)
    driver.choose("begin", "mouse")
    assert "Luck" in driver.app.campaign.run.perks_in_stock


@pytest.mark.slow
def test_a_pack_without_cthulhu_is_refused_as_it_is_chosen(driver):
    write("remove: [Cthulhu]")
    choose_the_pack(driver)
    assert isinstance(driver.scene, NoticeScene)
    driver.scene.back()
    driver.settle()
    driver.choose("begin", "mouse")
    assert driver.app.campaign.run.start.pack == "second"


@pytest.mark.slow
def test_a_run_whose_pack_has_gone_waits_for_it_or_can_be_abandoned(driver):
    folder, app = write(LUCK), driver.app
    app.campaign.begin(pack="mine")
    shutil.rmtree(folder)
    app.show_campaign()
    assert isinstance(driver.scene, QuestionScene)
    write(LUCK)
    app.show_campaign()
    assert isinstance(driver.scene, MapScene)

    shutil.rmtree(folder)
    with app.recovering():
        driver.settle()
    driver.settle()
    assert isinstance(driver.scene, NoticeScene)
    driver.scene.back()
    app.show_campaign()
    driver.settle()
    driver.choose("abandon", "mouse")
    assert isinstance(driver.scene, BeginningScene)
    assert [each.won for each in app.campaign.career.past] == [False]


def test_a_group_that_no_option_could_list_is_not_offered():
    run = begun()
    groups = (HeldGroup("Dewey, Cheatham and Howe", 9), HeldGroup("Texas", 6))
    visit(run, replace(WIN, groups=groups), danger=2)
    assert run.rewards[0].card == "Texas"
