"""Cultists, ranks, twists and perks on the table."""

from dataclasses import replace

import pytest

from game.content.ranks import ranks
from game.rules.core.decisions import Choice
from game.session.session import Session
from scenes.results import ResultsScene
from scenes.zoom import ZoomScene
from tests.scenes.classic.servants.test_whole_games import assert_table_shows_the_game, take_a_step
from tests.support.classic_table import words_on_screen
from tests.support.layout_faults import faults
from tests.support.positions import group, scenario
from tests.support.recording import record
from tests.support.sessions import dealt

HEADHUNTER, ASTROLOGER = "The Headhunter", "The Astrologer"
CROWDED = {
    "rank": "10",
    "cultists": "Cthulhu, The Headhunter, The Treasurer, The Cloakroom Attendant, The Usher",
    "twists": "Blood Moon, Stamp Duty",
    "perks": "Trust Fund, Finder's Fee, Mulligan, Panic Room",
}


def facing(driver, cultist, **position):
    written = scenario(start="turn", options={"cultists": [cultist]}, **position)
    session = Session.of_scenario(written)
    driver.open(session, resumed=True)
    driver.settle()
    while not driver.spots.find("end_turn"):
        driver.click(driver.spots.default.key)
    return session


def test_a_game_as_written_gives_no_room_to_cultists_or_rule_cards(driver):
    driver.open(dealt("servants"), resumed=True)
    driver.settle()
    layout = driver.scene.board.layout
    assert (layout.status, layout.wing.width) == (layout.threat, 0)


def test_the_panel_tells_a_move_its_odds_and_how_to_avert_it(driver, monkeypatch):
    session = facing(driver, ASTROLOGER, groups=[group("Texas")])
    # The Astrologer's number, less Texas's Power of 6.
    needed = session.view().card(ASTROLOGER).amount_of("smite") - 6
    ways = sum(one + other <= needed for one in range(1, 7) for other in range(1, 7))
    told = f"{ways / 36:.0%} {ASTROLOGER} Will roll to destroy Texas Move it, or give it puppets"
    assert told in words_on_screen(driver, monkeypatch)


@pytest.mark.slow
def test_a_move_that_is_averted_says_so_and_is_foiled(driver, monkeypatch):
    facing(driver, HEADHUNTER, pool=["Texas"], money=90, deck=["Hipsters", "Boy Sprouts"])
    assert f"100% {HEADHUNTER} Will recruit Texas" in words_on_screen(driver, monkeypatch)
    driver.click("card:Texas")
    driver.click(driver.spots.default.key)
    assert "Texas" in driver.scene.board.tableau.seats
    assert f"Safe for now {HEADHUNTER}" in words_on_screen(driver, monkeypatch)
    driver.click("end_turn")
    driver.click("end_turn", settle=False)  # with an action left, it asks again
    for _ in range(5):
        driver.frame(0.2)
    assert f"Foiled {HEADHUNTER}" in words_on_screen(driver, monkeypatch)


def test_a_threat_that_is_met_asks_for_no_remedy(driver, monkeypatch):
    facing(driver, HEADHUNTER, pool=["Texas"], money=90)
    assert "Take it or destroy it first" in words_on_screen(driver, monkeypatch)
    driver.click("card:Texas")
    driver.click(driver.spots.default.key)
    assert "Take it or destroy it first" not in words_on_screen(driver, monkeypatch)


def test_the_servants_card_states_no_goal_beside_the_piles_limit_s4_1(driver):
    session = dealt("servants", special_goal_percent="150")
    driver.open(session, resumed=True)
    view, paint = session.view(), driver.scene.board.tableau.portrait
    servants = paint(view.servants)
    told = " ".join([*servants.lines, *(gist.words for gist in servants.face.gists)])
    assert "goal" not in told.lower()
    assert "goal" in " ".join(paint(view.active.illuminati).lines).lower()


@pytest.mark.parametrize("pool", [["Texas"], []])
def test_a_defence_warns_of_the_sacrifice_if_there_can_be_one_s3_7(driver, monkeypatch, pool):
    driver.app.use_settings(replace(driver.app.settings, text_size=150))
    groups = [group("CIA", "north"), group("Tobacco & Liquor Companies", under="CIA")]
    written = scenario(start="servants-turn", groups=groups, pool=pool, money=9, dice=[1])
    driver.open(Session.of_scenario(written), resumed=True)
    driver.settle()
    assert driver.spots.find("let_roll")
    assert ("sacrifice an uncontrolled Group" in words_on_screen(driver, monkeypatch)) == bool(pool)
    assert not [*faults(record(driver.app.stage, (1280, 720), painting=False))]


def test_an_attack_by_a_watched_group_shows_the_harm_before_it_is_rolled(driver, monkeypatch):
    facing(driver, "The Curtain Twitcher", groups=[group("Texas")], pool=["Hipsters"], money=30)
    told = "Safe for now The Curtain Twitcher Watches Texas If it attacks or aids, the pile grows"
    assert told in words_on_screen(driver, monkeypatch)
    driver.drag("card:Texas", "card:Hipsters")
    assert "100% The Curtain Twitcher" in words_on_screen(driver, monkeypatch)


@pytest.mark.slow
@pytest.mark.parametrize("device", ["mouse", "keyboard", "controller", "touch"])
def test_every_device_opens_the_rank_a_perk_and_a_cultist(driver, device):
    driver.open(dealt("servants", rank="2", perks="Mulligan", cultists=HEADHUNTER), resumed=True)
    driver.settle()
    while not driver.spots.find("end_turn"):
        driver.click(driver.spots.default.key)
    second = ranks("servants")[1]
    for card, name in {
        "#rank": second.name,
        "#terms": "The Cult's Cut",
        "Mulligan": "Mulligan",
        HEADHUNTER: HEADHUNTER,
    }.items():
        driver.choose(f"card:{card}", device)
        assert isinstance(driver.scene, ZoomScene)
        assert driver.scene._portrait.face.name == name
        driver.choose("close", device)


def test_a_cultists_card_shows_its_number_with_the_zeal_in_force(driver):
    session = dealt("servants", cultists="The Usher", cult_zeal="3")
    driver.open(session)
    asked = session.view().card("The Usher").amount_of("tithe") + 3
    assert f"{asked} MB" in driver.scene.board.tableau.portrait("The Usher").lines[0]


def test_the_rank_enlarges_when_pointed_at_and_lists_every_rule_so_far(driver):
    driver.open(dealt("servants", rank="2"), resumed=True)
    driver.settle()
    driver.move(driver.where("card:#rank"))
    driver.frame(0.3)
    table = driver.scene
    assert table.close_up.rects
    first, second = ranks("servants")[:2]
    lines = table.board.tableau.portrait(table.close_up.card).lines
    assert lines == (f"1. {first.rule}", f"2. {second.rule}")


@pytest.mark.slow
@pytest.mark.parametrize(("options", "device"), [({"rank": "1"}, "mouse"), (CROWDED, "touch")])
def test_a_ranked_game_by_clicks_always_shows_the_truth_and_is_well_laid_out(
    driver, options, device
):
    session = dealt("servants", 3, **options)
    driver.open(session)
    driver.settle()
    table = driver.scene
    while not isinstance(driver.scene, ResultsScene):
        assert_table_shows_the_game(table)
        if driver.spots.find("end_turn"):
            shown = table.board.tableau.announced.values()
            named = [(each.cultist, each.card) for each in session.view().intents]
            assert [(each["cultist"], each["card"]) for each in shown] == named
            driver.move((1, 1))
            assert not [*faults(record(driver.app.stage, (1280, 720), painting=False))]
        take_a_step(driver, driver.click if device == "mouse" else driver.tap)
    assert session.view().outcome
    assert any(event["event"] == "move_made" for event in session.events)


def test_a_cultist_whose_victim_is_taken_no_longer_says_that_it_will_strike(driver, monkeypatch):
    facing(driver, HEADHUNTER, specials=["Bribery"], pool=["Texas"], deck=["Slush Fund"])
    assert "Will recruit" in str(words_on_screen(driver, monkeypatch))
    decision = driver.scene.loop.prompt.context.decision
    victim = driver.scene.loop.prompt.context.view.intents[0].card
    driver.answer(next(play for play in decision.offers("play") if play.target == victim))
    driver.settle()
    assert "Will recruit" not in str(words_on_screen(driver, monkeypatch))


def test_passing_stays_with_its_reason_after_a_special_is_played(driver):
    facing(driver, HEADHUNTER, specials=["Slush Fund"], pool=["Texas"])
    driver.answer(Choice("play", "Slush Fund"))
    driver.settle()
    passing = driver.spots.find("pass")
    assert passing.action is None
    assert "played nothing" in passing.tip
