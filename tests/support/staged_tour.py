"""Screens of the table that a dealt game seldom comes to, from written positions."""

from game.content import scenarios
from game.content.document import Document
from game.presentation.ailments import CUT_OFF, DEVASTATED, PARALYZED
from game.session.session import Session
from game.ui import theme
from scenes.table.inwo.rivals.tableau import Link
from scenes.table.marks import Mark
from tests.support import inwo_table
from tests.support.classic_table import click
from tests.support.inwo import BLANK_PLOT, BLANK_TARGET, seat

_IN_HAND = ["Israel", "Italy", "Japan", "Brazil", "Mafia", "Democrats", "Hollywood"]


def longest_chain(tableau):
    plots = tableau.pack.of_kind("plot")[:5]
    tableau.chain = [Link(card, n % 2, cancelled=n >= 3) for n, card in enumerate(plots)]
    tableau.version += 1
    yield "a long chain of answers"
    tableau.chain = []
    tableau.version += 1


def _crowded_stacks(driver):
    resources = ["Cyborg Soldiers", "Hammer of Thor*", "Earthquake Projector*", "The Frog God*"]
    own = seat("Texas*", resources=resources, plots=["Hoax"])
    exposed = {"exposed": ["Martial Law", "Swiss Bank Account", "Italy"]}
    inwo_table.sit_down(driver, own | exposed, seat(illuminati="UFOs"), people=(0,))
    yield "inwo: Resources and exposed cards"
    decks = {"plot_deck": [BLANK_PLOT] * 3, "target_deck": [BLANK_TARGET] * 3}
    data = {
        "mode": "solitaire",
        "start": "actions",
        "players": [own],
        "targets": ["Italy"],
        **decks,
    }
    driver.open(Session.of_scenario(scenarios.play(Document("test", data))), resumed=True)
    yield "solitaire: Resources"
    driver.scene.loop.marks.cards |= dict.fromkeys(
        driver.scene.board.tableau.cards_in("resources", "hand"),
        Mark(halo=theme.GREEN, tag="Can act"),
    )
    yield "solitaire: a tag on every card of a stack"


def _ailing_rival(driver):
    rival = seat("Russia", "Mossad > Russia", "Canada", illuminati="UFOs", plots=["Cat Juggling"])
    rival["groups"][0]["devastated"] = True
    own = seat("Texas*", "Pentagon*", plots=["Hoax"], waiting=_IN_HAND)
    inwo_table.sit_down(driver, own, rival, people=(0,))
    table = driver.scene
    tableau = table.board.tableau
    tableau.hosts["Cat Juggling"] = ["Canada"]
    assert [tableau.ailment(card) for card in ("Russia", "Mossad", "Canada", "UFOs")] == [
        DEVASTATED,
        CUT_OFF,
        PARALYZED,
        None,
    ]
    yield "inwo: tiles that are Devastated, cut off and Paralyzed"
    table.spots.keyboard = True
    table.spots.focus_on("card:Russia")
    table.close_up.show_at_once("Russia")
    yield "inwo: a tile, enlarged"
    table.spots.keyboard = False
    click(driver, "card:Texas", "card:Israel")
    assert table.animator.duel.sheet
    yield "inwo: a duel being composed"
    yield from (f"inwo: a duel with {name}" for name in longest_chain(tableau))
    table.animator.duel.peek()
    yield "inwo: a duel folded away"


def staged(driver):
    yield from _crowded_stacks(driver)
    yield from _ailing_rival(driver)
