"""What the table says of a rival's score, claim and offers is true, and can be read."""

from types import SimpleNamespace

import pytest

from game.gate.dealing.terms import Lot, Terms
from game.gate.dealing.words import DealWords
from game.gate.inwo.standings import of_seat
from game.presentation.alarms import GoalWatch
from game.presentation.attitudes import Feelings
from game.rules.core.pledges import Pledge
from game.ui.canvas import Canvas
from scenes.table.inwo.rivals.overlays import claim_band
from tests.support.classic_table import click, words_on_screen
from tests.support.inwo import seat
from tests.support.inwo_rivals import Rivals
from tests.support.inwo_table import sit_down

GNOMES = "Gnomes of Zurich"
NAMES = SimpleNamespace(who=lambda _: "Moon", everyone=lambda _: "Moon", name=str, names=str)
CROWD = (
    *("Japan", "Mossad > Japan", "Gun Lobby > Japan", "Italy", "Dentists > Italy"),
    *("Russia", "Joggers > Russia", "Wall Street"),
    *("Pentagon > Wall Street", "Hawaii > Pentagon", "France > Hawaii"),
)


def test_n21_10_of_two_goals_that_are_met_the_score_is_that_with_most_to_spare():
    criminals = seat("The Mafia", "Loan Sharks", "Japan", plots=["Criminal Overlords"])
    state = Rivals(criminals, seat("Italy"), seat("Russia"), options={"basic_goal": 4}).state
    standing = of_seat(state, 0)
    # Four cards meet the Basic Goal exactly, and two of them count double for the Goal card.
    assert (standing.card, standing.have, standing.need) == ("Criminal Overlords", 6, 4)


@pytest.mark.parametrize(
    ("goal", "barred", "title"),
    [
        (4, False, "Moon will win unless stopped"),
        (5, False, "The claim of Moon looks set to fail"),
        (4, True, "The claim of Moon looks set to fail"),
    ],
)
def test_n21_a_claim_is_said_to_win_only_while_it_would(goal, barred, title):
    claimant = seat("Texas", "Italy", "Japan")
    state = Rivals(claimant, seat("Russia"), seat("Brazil"), options={"basic_goal": goal}).state
    state.turn.note(0, "claimed")
    if barred:
        state.turn.note(0, "no_claim")
    assert claim_band(state, NAMES).title == title


def test_h2_a_goal_that_falls_is_told_once_and_not_before_it_falls():
    options = {"basic_goal": 9, "hold_to_win": True}
    state = Rivals(seat("Texas"), seat("Italy"), seat("Russia"), options=options).state
    watch, told = GoalWatch(NAMES), []
    for round_ in (3, 4, 4, 5):
        state.turn.round = round_
        told.append([line.text for line in watch.falls(state, state.turn.number - 1)])
    falls = "As Moon's turn begins, their Basic Goal falls to {}."
    assert told == [[], [falls.format(8)], [], [falls.format(7)]]


def test_an_overheard_offer_is_speech_and_does_not_pass_for_a_demand():
    said = DealWords("inwo", NAMES).overheard(Terms(0, 1, Lot(), Lot(pledge=Pledge("peace"))))
    assert said == (
        "Will you leave me in peace, cards and all, until your next turn ends?"
        " What's in it for you is our secret."
    )


@pytest.mark.slow
def test_h2_the_table_tells_of_the_fall_that_brings_a_rival_to_its_goal(driver):
    rival = seat("Dentists", "Japan", "Russia", illuminati="UFOs")
    options = {"basic_goal": 5, "hold_to_win": True}
    sit_down(driver, seat("Texas"), rival, seat("Italy"), turn=4, people=(0,), options=options)
    click(driver, "end_turn")
    told = [line.text for line in driver.scene.animator.log]
    assert "As Goldfish's turn begins, their Basic Goal falls to 4." in told


def before_a_crowd(driver):
    own = seat("Texas*", "New York*", waiting=["Xanadu", "Druids", "Trekkies", "Canada", "EFF"])
    rivals = seat("Brazil"), seat("Germany"), seat(*CROWD, illuminati=GNOMES, resources=["Bigfoot"])
    sit_down(driver, own, *rivals, people=(0,), turn=9)
    driver.settle()


@pytest.mark.slow
def test_a_crowded_panel_still_has_the_odds_in_figures(driver, monkeypatch):
    before_a_crowd(driver)
    chance = driver.scene.loop.marks.cards["Dentists"].tag
    assert driver.scene.board.layout.tiles["Dentists"].width < 33
    assert chance.split("%")[0].split()[-1] in words_on_screen(driver, monkeypatch).split()


@pytest.mark.slow
def test_the_tags_of_the_hand_keep_off_the_panels_and_clear_of_a_tip(driver, monkeypatch):
    before_a_crowd(driver)
    tags = [spot.rect for spot in driver.spots.all if spot.key.startswith("tag:")]
    assert tags
    assert driver.scene.board.layout.wing.collidelist(tags) < 0
    tips, paragraph = {}, Canvas.paragraph

    def record(canvas, text, style, rect, *rest, **named):
        tips[text] = rect
        return paragraph(canvas, text, style, rect, *rest, **named)

    monkeypatch.setattr(Canvas, "paragraph", record)
    driver.move(driver.where("end_turn"))
    driver.frame()
    (tip,) = (rect for text, rect in tips.items() if text.startswith("Tokens that you keep"))
    assert tip.collidelist(tags) < 0


@pytest.mark.slow
def test_a_mood_outranks_the_sum_and_the_tip_warns_of_a_goal_card(driver, monkeypatch):
    sit_down(driver, seat("Texas"), seat("Wall Street", illuminati=GNOMES), people=(0,), turn=5)
    assert "2 Groups, 1 double" in words_on_screen(driver, monkeypatch)
    driver.scene.loop.mode._feelings[1] = Feelings("Vengeful", "#FF0000")
    assert "Vengeful" in words_on_screen(driver, monkeypatch)
    assert "A Goal card in hand may bring a win nearer" in driver.spots.find("seat.1").tip


@pytest.mark.slow
def test_n21_6_the_band_of_a_claim_leaves_its_goal_card_whole(driver):
    own = seat("The Mafia", "Loan Sharks", plots=["Criminal Overlords"])
    others = seat("Dentists", plots=["Interesting Times"]), seat("Italy")
    sit_down(driver, own | {"tokens": 0}, *others, people=(1,), turn=4, options={"basic_goal": 5})
    layout = driver.scene.board.layout
    assert not layout.claim.colliderect(layout.homes["Criminal Overlords"])
