import pygame
import pytest

from game.content.inwo import decks
from game.content.inwo.deck_draft import DeckDraft
from game.session import player_decks
from game.storage import deck_files, folder
from game.ui import clipboard
from scenes.decks import legality
from scenes.decks.builder import DeckBuilderScene
from scenes.notice import NoticeScene
from scenes.question import QuestionScene
from scenes.title import TitleScene
from scenes.zoom import ZoomScene


@pytest.fixture
def builder(driver):
    driver.app.show_title()
    driver.settle()
    driver.click("more")
    driver.click("decks")
    driver.edited = driver.scene.edited
    return driver


def type_in(driver, text):
    """A keyboard sends each character both as a key and as text."""
    for character in text:
        driver.press("space" if character == " " else character.lower(), settle=False)
        driver.post(pygame.TEXTINPUT, text=character)
    driver.settle()


def paste(driver, text):
    clipboard.write(text)
    driver.press("v", pygame.KMOD_LCTRL)


def turn_to(driver, ready_made):
    driver.click("open")
    for _ in decks.of_every_edition(driver.edited.pack):
        if f"ready:{ready_made}" in {spot.key for spot in driver.spots.all}:
            return
        driver.click("ready_page.right")


def saved(driver):
    return [stored.draft for stored in player_decks.read(driver.edited.pack).decks]


def test_a_deck_is_built_named_saved_and_reopened_with_the_mouse(builder):
    for key in ("illuminati", "card:UFOs", "kind.group", "trait.Weird", "trait.Computer"):
        builder.click(key)
    for key in ("card:Hackers", "card:Wargamers", "more:Hackers", "fewer:Wargamers", "name"):
        builder.click(key)
    type_in(builder, "Zap 2/3")
    builder.click("agree")
    builder.click("save")
    expected = DeckDraft("Zap 2/3", "UFOs", ("Hackers", "Hackers"))
    assert saved(builder) == [expected]
    assert builder.scene.browser.search.query == ""
    for key in ("close", "more", "decks", "open", "own:deck-1.yaml"):
        builder.click(key)
    assert builder.scene.edited.draft == expected


def test_the_keyboard_alone_builds_and_saves(builder):
    for name, keys in (("ufos", 1), ("texas", 1), ("hoax", 3)):
        type_in(builder, name)
        for _ in range(keys):
            builder.press("return")
    builder.press("delete")
    builder.tab_to("name")
    type_in(builder, "Keys")
    builder.press("return")
    builder.press("s", pygame.KMOD_LCTRL)
    assert saved(builder) == [DeckDraft("Keys", "UFOs", ("Hoax", "Hoax", "Texas"))]


def test_escape_while_naming_brings_the_old_name_back(builder):
    builder.click("name")
    type_in(builder, "Oops")
    builder.press("escape")
    assert builder.scene.edited.draft.name == ""


@pytest.mark.parametrize("name", ["\u0301", "\ufe0f", "\u034f"])
def test_a_name_with_no_width_can_be_shown(builder, name):
    builder.click("name")
    builder.post(pygame.TEXTINPUT, text=name)
    builder.press("return")
    builder.click("save")
    builder.click("open")
    assert saved(builder) == [DeckDraft(name)]


def test_the_verdict_follows_each_change(builder):
    verdicts = [legality.verdict(builder.edited)]
    turn_to(builder, "Root Access")
    for key in ("ready:Root Access", "more:Hoax", "fewer:Hoax", "fewer:Hoax"):
        builder.click(key)
        verdicts.append(legality.verdict(builder.edited))
    assert verdicts == [
        "Choose an Illuminati. Add a Group to lead. 45 cards to go.",
        "Legal, and ready to play.",
        "Remove 1 card.",
        "Legal, and ready to play.",
        "1 card to go.",
    ]


def test_a_right_click_reads_a_card_without_adding_it(builder):
    builder.click("card:UFOs", pygame.BUTTON_RIGHT)
    assert isinstance(builder.scene, ZoomScene) and not builder.edited.has_changes


def test_a_pasted_list_shows_its_mistakes_and_starts_or_joins_a_deck(builder):
    paste(builder, "UFOs\nPlots:\n2 x Hoaks\nTexas x2")
    assert [line for line, *_ in builder.scene.imported.mistakes] == [3]
    builder.click("as_new")
    paste(builder, "Hoax")
    builder.click("merge")
    assert builder.edited.draft == DeckDraft("", "UFOs", ("Hoax", "Texas", "Texas"))
    paste(builder, "")
    assert [spot.key for spot in builder.spots.all] == ["close"]


def test_a_copied_list_pastes_back_as_the_same_deck(builder):
    turn_to(builder, "Prime Time")
    for key in ("ready:Prime Time", "copy"):
        builder.click(key)
    copied = builder.edited.draft
    for key in ("new", "paste", "as_new"):
        builder.click(key)
    assert builder.edited.draft == copied and builder.edited.has_changes


def test_every_card_of_an_overlong_deck_can_be_reached(builder):
    names = builder.edited.pack.of_kind("group")[:60]
    paste(builder, "\n".join(names))
    builder.click("as_new")
    keys = {spot.key for spot in builder.spots.all}
    builder.click("deck.right")
    assert keys | {spot.key for spot in builder.spots.all} >= {f"fewer:{name}" for name in names}


@pytest.mark.parametrize("way_out", [["close"], ["new"], ["open"], ["paste", "as_new"]])
def test_unsaved_work_is_never_dropped_without_asking(builder, way_out):
    clipboard.write("Texas")
    builder.click("card:UFOs")
    for key in (*way_out, "cancel"):
        builder.click(key)
    assert builder.scene.edited.draft.illuminati == "UFOs" and not saved(builder)
    for key in (*way_out, "save"):
        builder.click(key)
    assert saved(builder) == [DeckDraft("Untitled deck", "UFOs")]


def test_closing_the_window_asks_once(builder):
    builder.click("card:UFOs")
    builder.post(pygame.WINDOWCLOSE)
    builder.post(pygame.QUIT)
    builder.settle()
    assert builder.app.stage.running
    builder.click("cancel")
    assert isinstance(builder.scene, DeckBuilderScene)
    builder.post(pygame.QUIT)
    builder.settle()
    builder.click("discard")
    assert not builder.app.stage.running and not saved(builder)


def test_a_save_that_fails_is_told_and_keeps_the_deck_open(builder):
    folder.write_atomically(deck_files.home(), b"a file where the folder should be")
    for key in ("card:UFOs", "close", "save"):
        builder.click(key)
    assert isinstance(builder.scene, NoticeScene)
    builder.click("close")
    assert builder.scene.edited.has_changes


def test_deleting_asks_first(builder):
    for key in ("card:UFOs", "save", "delete"):
        builder.click(key)
    builder.press("return")
    assert isinstance(builder.scene, QuestionScene) and saved(builder)
    builder.click("delete")
    builder.click("close")
    assert isinstance(builder.scene, TitleScene) and not saved(builder)


def test_a_damaged_file_is_listed_with_its_mistake(builder):
    folder.write_atomically(deck_files.home() / "old.yaml", b'cards: [Texsa, "\\0"]')
    builder.click("open")
    builder.click("own:old.yaml")
    assert "Texsa" in builder.scene.message


def test_the_title_has_room_for_a_saved_game_of_four_modes(driver, monkeypatch):
    modes = ["inwo", "servants", "solitaire", "classic"]
    monkeypatch.setattr(folder, "autosaved_slots", lambda: modes)
    driver.app.use_settings(driver.app.settings)  # it is not the first launch
    driver.app.show_title()
    driver.settle()
    rects = [spot.rect for spot in driver.spots.all]
    assert sum(spot.key.startswith("continue") for spot in driver.spots.all) == 4
    assert all(len(rect.collidelistall(rects)) == 1 and rect.bottom < 680 for rect in rects)


def test_a_guess_is_accepted_with_a_click_for_every_line_that_has_the_name(builder):
    paste(builder, "UFOs\nOMCL x2\nOMCL")
    builder.click("guess.0.0")
    assert builder.scene.imported.mistakes == ()
    builder.click("as_new")
    assert builder.scene.edited.draft.cards == ("Orbital Mind Control Lasers",) * 3


def test_a_file_with_an_unknown_card_opens_without_it_and_is_left_alone(builder):
    text = "<deck><card><name>UFOs</name></card><card><name>Old Maid</name></card></deck>"
    path = deck_files.home() / "Posted.dek"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    builder.click("open")
    builder.click("own:Posted.dek")
    assert [each.unknown for each in builder.scene.imported.mistakes] == ["Old Maid"]
    builder.click("as_new")
    builder.click("save")
    draft = builder.scene.edited.draft
    assert (draft.name, draft.all_cards, path.read_text()) == ("Posted", ("UFOs",), text)
