"""The deck builder's sets, files and trial games."""

import pygame
import pytest

from game.content.inwo import decks
from game.content.inwo.deck_draft import DeckDraft
from game.lab import deck_trial
from game.lab.deck_trial import Trial
from game.storage import folder
from scenes.card_search import Search, shipped
from scenes.decks import legality, trial_speed
from scenes.notice import NoticeScene


@pytest.fixture
def builder(driver):
    driver.app.show_title()
    driver.app.open("decks")
    driver.settle()
    driver.edited = driver.scene.edited
    return driver


@pytest.fixture
def trier(builder, monkeypatch):
    """With a legal deck, whose games leave its first card unused."""
    builder.edited.start(decks.of_every_edition(builder.edited.pack)[0])

    def play(_bench, deck, _seed):
        return Trial(5, 1, frozenset(deck.cards), frozenset(deck.cards) - {deck.cards[0]})

    monkeypatch.setattr(deck_trial, "play", play)
    builder.press("tab")
    return builder


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.settle()


@pytest.mark.slow
def test_the_pool_is_filtered_by_set_and_the_deck_says_which_it_needs(builder):
    assert legality.sets_needed(builder.edited) == "Needs no expansion."
    for key in ("kind.illuminati", "set.left", "card:Church of the SubGenius"):
        builder.click(key)
    assert len(builder.scene.browser.found) == 1
    for key in ("set.left", "card:Society of Assassins"):
        builder.click(key)
    assert legality.sets_needed(builder.edited) == "Needs the Assassins and SubGenius sets."


def test_every_renamed_card_is_found_by_its_printed_name():
    cards = shipped("inwo")
    for name, card in cards.pack.cards.items():
        if card.printed_name:
            assert cards.entries[name] in Search(cards, card.printed_name).results()


@pytest.mark.slow
def test_an_export_says_where_it_went_and_is_imported_by_dropping_it(builder):
    draft = DeckDraft("Zap 2/3", "UFOs", ("Hoax", "Texas"))
    builder.edited.start(draft)
    builder.press("tab")
    builder.click("export")
    path = folder.home() / "exports" / "INWO_Zap_2_3.dek"
    assert "".join(str(path).split()) in "".join(builder.scene.message.split())
    builder.edited.start(DeckDraft())
    drop(builder, path)
    builder.click("as_new")
    assert builder.edited.draft == draft


def test_a_dropped_file_that_is_no_deck_is_told_of_and_changes_nothing(builder, tmp_path):
    builder.edited.add("Texas")
    (tmp_path / "cat.png").write_bytes(b"\x89PNG\xff\xfe")
    for path in (tmp_path / "cat.png", tmp_path, tmp_path / "gone.dek"):
        drop(builder, path)
        assert isinstance(
            builder.scene, NoticeScene
        ) and path.name in builder.scene.message.replace("\n", "")
    assert builder.edited.draft.cards == ("Texas",)


@pytest.mark.slow
@pytest.mark.parametrize("device", ["keyboard", "controller"])
def test_a_trials_unused_card_is_taken_out_and_put_back(trier, device):
    tried = trier.edited.draft
    trier.choose("try", device)
    assert len(trier.scene.run.own) == len(trier.scene.run.yardstick) == 8
    trier.choose(f"card:{tried.cards[0]}", device)
    assert trier.edited.draft.cards == tried.cards[1:]
    trier.choose("put_back", device)
    assert trier.edited.draft == tried


def test_a_stopped_trial_keeps_the_games_that_both_decks_have_played(trier):
    trier.scene.try_deck()
    run = trier.scene.run
    while len(run.own) < 3:
        run.advance()
    run.stop()
    assert (len(run.own), len(run.yardstick), run.running) == (2, 2, False)


def test_a_game_that_breaks_stops_the_trial_and_is_told_of(trier, monkeypatch):
    monkeypatch.setattr(deck_trial, "play", lambda *_: 1 / 0)
    trier.click("try")
    assert "ZeroDivisionError" in trier.scene.message


def test_speed_is_told_as_the_middle_win_and_the_mean_of_the_rest():
    results = ((4, 1), (9, 1), (6, 1), (None, 0.5), (None, 0.7))
    assert trial_speed.summary([Trial(*each, frozenset(), frozenset()) for each in results]) == (
        "Won 3 of 5, typically in round 6. Otherwise it ended with 60% of its goal on average."
    )
