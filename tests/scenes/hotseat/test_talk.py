"""Remarks, promises and quick deals on the table, worked by real input events."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from pygame import FRect

from game.content.press import Press
from game.diplomacy.remarks import Remark
from game.gate.sight import Standing
from game.presentation.alarms import GoalWatch
from game.storage.occupant import Occupant
from game.ui.canvas import Column
from game.ui.effects import Banner
from scenes.newspaper.contents import contents_of
from scenes.table import narration
from scenes.table.hotseat.seating import lay_panels
from scenes.table.talk.bubbles import Bubble, Bubbles, free_place, tail_of
from tests.support import classic_table, inwo, inwo_table, rivals
from tests.support.classic_table import click, wait, words_on_screen
from tests.support.inwo_table import show_hand
from tests.support.phone_talk import Bargainers, penniless_among_bots
from tests.support.talk_tour import classic_attack, inwo_attack, talk_tour

BAVARIA, GNOMES, NETWORK = "The Bavarian Illuminati", "The Gnomes of Zurich", "The Network"


def promises(driver):
    return [(each.maker, each.to, each.kind) for each in driver.scene.loop.mode.talk.promises]


def log(driver):
    return [line.text for line in driver.scene.animator.log]


def bubbles(driver):
    return driver.scene.loop.mode.bubbles.shown


def buy_off(driver):
    session = classic_attack(driver)
    click(driver, "bargain", "bargain.buy_off", "accept")
    return session


def test_c11_6_two_clicks_offer_money_for_a_promise_which_then_shows(driver):
    session = buy_off(driver)
    assert [session.view().treasury(card) for card in (BAVARIA, NETWORK)] == [20 - 3, 6 + 3]
    assert promises(driver) == [(2, 0, "stay_out")]
    assert (
        driver.spots.find("promise.0").tip == "Moon has promised Skull to stay out of this attack."
    )


@pytest.mark.slow
@pytest.mark.parametrize("device", ["keyboard", "controller"])
def test_a_bargain_is_made_and_accepted_without_a_pointer(driver, device):
    classic_attack(driver)
    for key in ("bargain", "price.plus", "bargain.hire", "accept"):
        driver.steer_to(key, device)
        driver.choose(key, device, settle=False)
        wait(driver)
    assert promises(driver) == [(2, 0, "aid")]


def test_c8_3_an_offer_is_one_sentence_with_the_odds_either_way(driver, monkeypatch):
    """Power 10 against 10 for position needs 0; 4 MB from each of two makes it 8."""
    classic_attack(driver)
    click(driver, "bargain", "bargain.together")
    words = words_on_screen(driver, monkeypatch)
    assert "Let's each put 4 MB behind this attack." in words
    assert "With the deal: 72% Without: 0%" in words


def test_c11_6_a_person_is_warned_of_a_betrayal_and_may_go_ahead(driver, monkeypatch):
    session = buy_off(driver)
    click(driver, "tug.2")
    assert "breaks your promise to stay out, made to Skull" in words_on_screen(driver, monkeypatch)
    click(driver, "pay.against.plus")
    driver.click("pay", settle=False)
    banners = set()
    while driver.scene.animator.busy:
        banners |= {each._text for each in driver.scene.animator.effects if type(each) is Banner}
        driver.frame(0.3)
    assert "Moon Betrays Skull!" in banners
    assert promises(driver) == []
    driver.open(session, resumed=True)
    assert "Moon breaks a promise to stay out, made to Skull." in log(driver)


def test_a_betrayal_is_on_the_front_page(driver):
    seats = rivals.seat(BAVARIA, money=20), rivals.seat(GNOMES, "Hollywood")
    classic_table.sit_down(driver, *seats, options={"round_limit": 1})
    click(driver, "deal", "give.promise.peace", "offer", "accept")
    click(driver, f"card:{BAVARIA}", "card:Hollywood", "declare_only")
    table = driver.scene
    while not table.game.is_over:
        table.loop.skip()
        context = table.loop.prompt.context
        context.choose(context.decision.choices[0])
    table.loop.skip()
    page = contents_of(table.game, table.loop.mode, Press("test"))
    assert page.headlines[0].startswith("Skull stabs Goldfish")
    assert "Skull gave Goldfish a solemn promise of peace" in page.story[-1]


@pytest.mark.slow
def test_n20_3_promises_are_bargained_for_and_countered_in_inwo(driver):
    inwo_attack(driver)
    click(driver, "bargain", "bargain.hinder", "show", "counter", "ask.promise.aid")
    click(driver, "ask.promised.plus", "offer")
    show_hand(driver)
    click(driver, "accept")
    made = driver.scene.loop.mode.talk.promises
    assert [(each.maker, each.kind, each.amount) for each in made] == [
        (0, "peace", 0),
        (2, "aid", 4),
    ]


@pytest.mark.parametrize("talk", [True, False])
def test_a_remark_is_a_bubble_and_a_line_unless_talk_is_off(driver, talk):
    driver.app.use_settings(replace(driver.app.settings, talk=talk))
    session = classic_attack(driver)
    click(driver, "bargain", "bargain.buy_off")
    session.say(Remark(1, "grudge", 0))
    driver.click("accept", settle=False)
    assert [each.seat for each in bubbles(driver)] == [1] * talk
    assert sum(line.startswith("Goldfish: “") for line in log(driver)) == talk
    driver.frame(20)
    assert not bubbles(driver)


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "seats"), [("classic", 3), ("classic", 8), ("inwo", 4)])
def test_a_bubble_covers_no_card_and_no_button(driver, mode, seats):
    next(name for name in talk_tour(driver, mode, seats) if "bubble" in name)
    (bubble,) = bubbles(driver)
    in_use = [spot for spot in driver.spots.all if spot.pickable or spot.inspect]
    assert [spot.key for spot in in_use if spot.rect.colliderect(bubble.place)] == []


@pytest.mark.slow
def test_the_portrait_of_whoever_is_playing_gives_way_to_a_bubble(driver, monkeypatch):
    classic_attack(driver)
    mode, drawn, panel = driver.scene.loop.mode, [], FRect(1000, 200, 260, 500)
    monkeypatch.setattr(narration, "_draw_actor", lambda *_: drawn.append(True))
    monkeypatch.setattr(narration, "draw_feed", lambda *_: None)
    ui = SimpleNamespace(heading=lambda *_: None)
    mode.bubbles.add(bubble := Bubble(1, Occupant("Moon", "", ""), "Moon", "Words"))
    for left, portraits in ((1000, []), (300, [True])):
        bubble.place = FRect(left, 210, 250, 70)
        narration.narrate(ui, Column(panel), mode)
        assert drawn == portraits


def test_a_bubble_takes_the_nearest_free_place_or_none():
    area, wall = FRect(0, 0, 400, 100), FRect(0, 0, 200, 100)
    assert 200 <= free_place((100, 50), (0, 50), area, [wall]).left < 225
    assert free_place((250, 50), (0, 50), area, [wall]) is None


def test_a_speaker_has_one_bubble_which_goes_when_the_table_moves_on():
    talk, who = Bubbles(), Occupant("Moon", "", "")
    talk.add(Bubble(0, who, "A promise kept", "News", tone="green"))
    talk.add(Bubble(0, who, "Moon", "Old words"))
    assert [each.text for each in talk.shown] == ["Old words"]
    talk.update(1.5)
    talk.add(Bubble(1, who, "Moon", "New words"))
    talk.add(Bubble(2, who, "A promise kept", "News", tone="green"))
    talk.move_on()
    assert [each.text for each in talk.shown] == ["New words"]
    talk.update(1.1)
    assert not talk.shown


def test_a_tail_ends_on_its_speakers_panel_or_is_left_off():
    upper, lower = FRect(0, 0, 200, 100), FRect(0, 106, 200, 100)
    _, tip = tail_of(FRect(210, 20, 200, 60), upper, [lower])
    assert upper.collidepoint(tip)
    assert tail_of(FRect(600, 20, 200, 60), upper, [lower]) is None
    assert tail_of(FRect(0, 150, 200, 60), upper, [lower]) is None


def test_a_tail_crosses_no_button(driver, monkeypatch):
    talk, area, seats = Bubbles(), FRect(0, 0, 1280, 720), [FRect(0, 0, 300, 100)]
    talk.add(bubble := Bubble(0, Occupant("Moon", "", ""), "Moon", "Words", tone="#AA3355"))
    bubble.place, tails = FRect(0, 150, 280, 70), []
    monkeypatch.setattr("scenes.table.talk.bubbles._draw_tail", lambda *drawn: tails.append(drawn))
    monkeypatch.setattr(Bubble, "draw", lambda *_: None)
    for buttons in ([], [FRect(0, 110, 300, 30)]):
        talk.draw(driver.app.stage.canvas, area, seats, buttons, FRect())
        assert len(tails) == 1


def test_a_bubble_that_has_been_noticed_never_moves(driver):
    talk, area, seats = Bubbles(), FRect(0, 0, 1280, 720), [FRect(0, 0, 200, 100)]
    talk.add(bubble := Bubble(0, Occupant("Moon", "", "#AA3355"), "Moon", "Words", tone="#AA3355"))
    bubble.place, bubble.tried_at = FRect(210, 0, 280, 70), 0
    talk.update(1.5)
    talk.draw(driver.app.stage.canvas, area, seats, [bubble.place.copy()], FRect())
    assert bubble.place == FRect(210, 0, 280, 70)


@pytest.mark.parametrize("seats", range(2, 9))
def test_no_seat_changes_sides_as_the_table_turns(seats):
    layout = SimpleNamespace(wing=FRect(0, 50, 250, 660), status=FRect(1000, 50, 270, 200))
    sides = {
        tuple(panel.rect.left for panel in lay_panels(layout, seats, focus))
        for focus in range(seats)
    }
    assert len(sides) == 1


def test_the_alarm_sounds_each_time_a_seat_comes_within_a_step_of_its_goal():
    watch = GoalWatch(SimpleNamespace(who=lambda _: "Moon"))
    raised = [watch.alarms([Standing(0, "groups", have, 8)]) for have in (6, 7, 7, 6, 7)]
    assert list(map(len, raised)) == [0, 1, 0, 0, 1]
    assert raised[1][0].text == "Moon is one step from a goal: 7 of 8 Groups."


@pytest.mark.slow
def test_an_offer_in_inwo_is_logged_with_its_terms_and_its_chip_says_when_it_ends(driver):
    inwo_attack(driver)
    click(driver, "bargain", "bargain.hinder", "show", "accept")
    assert any(line.startswith("Moon: “I'll stay out of this attack") for line in log(driver))
    talk = driver.scene.loop.mode.talk
    briefs = [talk.chatter.deals.brief(each, talk.now) for each in talk.promises]
    assert "Peace, through Skull's next turn" in briefs


def test_a_penniless_defender_is_asked_and_can_hire_help_on_credit(driver):
    session = penniless_among_bots().session
    driver.open(session, resumed=True)
    wait(driver)
    driver.click("bargain")
    click(driver, "bargain.hire")
    offer = next(each for each in session.events if each["event"] == "deal")
    assert (offer["gives"]["promise"], offer["takes"]["promise"]) == ("payment", "oppose")
    click(driver, "all_pass")
    assert any(each["event"] == "attack_resolved" for each in session.events)


@pytest.mark.slow
def test_a_defender_in_inwo_whose_groups_have_no_token_is_told_so(driver):
    seats = inwo.seat("Texas*"), inwo.seat("Mossad", illuminati="Gnomes of Zurich", tokens=0)
    inwo_table.sit_down(driver, *seats)
    click(driver, "card:Texas", "card:Mossad", "declare")
    assert any(line.startswith("None of Goldfish's Groups can act") for line in log(driver))


@pytest.mark.slow
def test_cards_that_can_be_traded_are_lit(driver):
    next(name for name in talk_tour(driver, "inwo", 3) if "counter" in name)
    marks = driver.scene.loop.prompt.marks.cards
    assert marks and all(each.halo for each in marks.values() if each.action)


def test_a_refused_threat_lies_in_the_strip_until_it_proves_empty(driver):
    table = Bargainers()
    table.choose(2, "propose", seat=0)
    table.choose(2, "bargain", 3)
    table.choose(0, "refuse")
    driver.open(table.session, resumed=True)
    wait(driver)
    assert "has threatened to side against" in driver.spots.find("promise.0").tip
    click(driver, "step_out", "all_pass")
    assert not driver.spots.find("promise.0")
    assert any(line.endswith("proves empty.") for line in log(driver))
