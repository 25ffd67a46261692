"""The player's own packs in the window."""

import shutil

import pytest

from game.content import card_sets, packs
from game.presentation.portraits import inwo
from game.presentation.portraits.by_game import portrait
from game.session import player_decks
from game.ui import faces, own_art
from scenes.notice import NoticeScene
from scenes.setup.screen import SetupScene
from tests.support.own_packs import install, load, picture, write
from tests.support.sessions import resumed, session_of


def open_packs(driver, mode):
    driver.app.show_setup(mode)
    driver.settle()
    driver.click("pack")


@pytest.mark.parametrize(
    ("mode", "example", "other"),
    [
        ("servants", "night-shift", "graveyard-shift"),
        ("classic", "night-shift", "graveyard-shift"),
        ("solitaire", "graveyard-shift", "night-shift"),
        ("inwo", "graveyard-shift", "night-shift"),
    ],
)
def test_a_pack_is_chosen_at_set_up_in_every_mode(driver, monkeypatch, mode, example, other):
    install(example), install(other)
    dealt = []
    monkeypatch.setattr(driver.app, "deal", lambda setup, *_: dealt.append(setup))
    open_packs(driver, mode)
    assert driver.spots.find(f"pack:{other}").action is None
    driver.click(f"pack:{example}")
    if mode == "inwo":
        assert "Ready-made decks hold no new cards" in driver.scene.message
        driver.click("close")
    if mode == "servants":
        driver.click("rank.0")
    driver.click("begin")
    in_play = card_sets.only(packs.load(example), ())
    assert (dealt[0].options.pack, dealt[0].pack) == (example, in_play)


def test_a_broken_pack_is_listed_with_its_problems_until_it_is_mended(driver):
    write({"pack.yaml": "base: second\nremove: [Texs]\npowr: 1"})
    open_packs(driver, "servants")
    driver.click("pack:mine")
    assert '"Texs"' in driver.scene.message
    assert '"powr"' in driver.scene.message
    driver.click("close")
    write({"pack.yaml": "base: second\nremove: [Texas]"})
    driver.click("reload")
    driver.click("pack:mine")
    assert isinstance(driver.scene, SetupScene)
    assert "Texas" not in driver.scene.pack.cards


@pytest.mark.parametrize(("mode", "game"), [("classic", "classic"), ("solitaire", "inwo")])
def test_a_pack_with_too_few_cards_says_so_instead_of_dealing(driver, mode, game):
    write({"pack.yaml": f"game: {game}"})
    open_packs(driver, mode)
    driver.click("pack:mine")
    driver.click("begin")
    assert isinstance(driver.scene, NoticeScene)
    assert "the pack needs" in driver.scene.message


@pytest.mark.usefixtures("driver")
def test_a_scanned_card_still_shows_its_changed_figures():
    pack = load({"pack.yaml": "base: inwo", "scans/Texas.png": picture("#FF0000")})
    figures = pack.cards["Texas"].figures
    printed, stronger, realigned = (
        faces.front(inwo.portrait(pack, "Texas", now=now).face, 150)
        for now in (figures, figures._replace(power=20), figures._replace(traits=("Weird",)))
    )
    assert printed.get_at((50, 36))[:3] == (255, 0, 0)

    def pixels(image, area):
        return image.subsurface(area).copy().get_buffer().raw

    strip, badges = (0, 73, 150, 27), (110, 3, 18, 18)
    assert pixels(stronger, strip) != pixels(printed, strip)
    assert pixels(realigned, badges) != pixels(printed, badges)


def test_a_save_whose_pack_and_pictures_have_gone_opens_with_drawn_cards(driver):
    folder = write({"pack.yaml": "base: second", "scans/Network.png": picture()})
    open_packs(driver, "servants")
    driver.click("pack:mine")
    driver.click("card:The Network")
    driver.click("rank.0")
    driver.click("begin")
    shutil.rmtree(folder)
    own_art.forget()
    driver.app.resume("servants")
    driver.settle()
    face = portrait(resumed("servants").pack, "The Network").face
    drawn = portrait(packs.load("second"), "The Network").face
    assert face.scan
    assert faces.front(face, 150).get_buffer().raw == faces.front(drawn, 150).get_buffer().raw


def test_the_deck_builder_offers_the_cards_of_the_pack_chosen_at_set_up(driver):
    install("graveyard-shift")
    pack, usual = packs.load("graveyard-shift"), packs.load("inwo")
    new = next(name for name in pack.of_kind("group") if name not in usual.cards)
    open_packs(driver, "inwo")
    for key in ("pack:graveyard-shift", "close", "decks"):
        driver.click(key)
    for letter in new.lower():
        driver.press("space" if letter == " " else letter)
    driver.click(f"card:{new}")
    driver.click("save")
    assert [stored.draft.cards for stored in player_decks.read(pack).decks] == [(new,)]


def test_a_packs_set_is_dealt_only_once_it_is_added_in_the_set_up(driver, home):
    (home / "packs").mkdir(parents=True)
    ants = "{name: Ants, set: zoo, power: 1, resistance: 1, income: 1}"
    (home / "packs" / "zoo.yaml").write_text(f"base: second\ngroups: [{ants}]")
    driver.app.show_setup("servants")
    driver.settle()
    driver.click("pack")
    driver.click("pack:zoo.yaml")
    assert "Ants" not in driver.scene.pack.cards
    driver.tab_to("set.zoo")
    driver.click("begin")
    assert "Ants" in session_of(driver.scene).pack.cards
