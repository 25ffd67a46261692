"""A player's folder with very many replays, decks or packs."""

from game.content import packs
from game.content.inwo import deck_names
from game.session import installed_packs, player_decks
from game.storage import deck_files, folder
from scenes.records.archive import ArchiveScene
from tests.support import own_packs
from tests.support.classic_table import words_on_screen


def test_replays_are_found_by_game_month_and_day_or_by_leaps(driver, monkeypatch):
    (folder.home() / "replays").mkdir(parents=True)
    for number in range(120):
        date = f"2026-{number % 3 + 1:02}-{number % 5 + 1:02}"
        mode = "inwo" if number % 2 else "servants"
        (folder.home() / "replays" / f"{date}-120000-{number:06}-{mode}.json").touch()
    driver.app.show_title()
    driver.app.stage.push(ArchiveScene(driver.app))
    driver.settle()
    for key, page in (
        ("page.on", "11 of 20"),
        ("page.last", "20 of 20"),
        ("page.first", "1 of 20"),
    ):
        driver.click(key)
        assert f"Page {page}" in words_on_screen(driver, monkeypatch)
    for part in ("mode", "month", "day"):
        driver.click(f"sieve.{part}.right")
    shown = [word for word in words_on_screen(driver, monkeypatch).split() if ".json" in word]
    assert len(shown) == 120 // (2 * 3 * 5)
    assert all(name.startswith("2026-03-05") and "servants" in name for name in shown)


def test_listing_the_decks_makes_no_guess_at_their_unknown_cards(monkeypatch):
    deck_files.home().mkdir(parents=True)
    (deck_files.home() / "posted.txt").write_text("UFOs\nHoaks")
    with monkeypatch.context() as patch:
        patch.delattr(deck_names.CardNames, "guesses")
        _, (damaged,) = player_decks.read(packs.load("inwo"))
    assert 'did you mean "Hoax"' in damaged.problems[0]


def test_a_pack_is_read_again_only_when_its_files_have_changed():
    own_packs.write({"pack.yaml": "base: deluxe"})
    assert [each.is_unread for each in installed_packs.listed()] == [True]
    first = installed_packs.read("mine")
    assert installed_packs.read("mine") is first
    own_packs.write({"pack.yaml": "base: deluxe\nremove: [Texas]"})
    assert first.pack.cards.keys() - installed_packs.read("mine").pack.cards.keys() == {"Texas"}
