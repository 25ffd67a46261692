"""What a run's cards, meters and front pages say is so."""

import pytest

from game.content import packs
from game.content.classic.card_text import goal_text, rules_text
from game.presentation.portraits import cult_terms
from game.rules.classic.cards import RULE_KINDS, Goal
from game.rules.classic.goals import Progress
from game.rules.classic.options import Options
from game.rules.core.decisions import Choice
from scenes.campaign.local_news import as_news_of
from scenes.newspaper.contents import PageContents
from scenes.table.classic.hud import goal_reading
from tests.support.classic_table import words_on_screen
from tests.support.positions import BAVARIA
from tests.support.runs import LOSS, WIN, begun, take, visit
from tests.support.sessions import dealt, finished


def news(*results, reason="goal"):
    run = begun()
    for result in results[:-1]:
        visit(run, result)
        if result.won:
            take(run, "perk")
    visit(run, results[-1])
    blank = PageContents._make([""] * len(PageContents._fields))
    page = blank._replace(won=results[-1].won, title="World", story=("", "", ""))
    return run, as_news_of(run, page, reason)


def test_only_the_last_stop_is_world_news():
    run, page = news(WIN)
    assert run.current_stop.name in page.title
    assert news(*[WIN] * 6)[1].title == "World"


def test_a_loss_tells_its_cause_and_the_lives_left_r2():
    first = news(*[WIN] * 5, LOSS, reason="time")[1].subhead
    assert "turns ran out" in first
    assert "1 life left, you can try again" in first
    assert "pile. That was your last life" in news(LOSS, LOSS, reason="pile")[1].subhead


def test_a_goal_names_its_groups_only_where_they_add_something():
    assert "5" not in goal_text(Goal("aligned", 6, "Weird", groups=5))
    assert "5" in goal_text(Goal("aligned", 4, "Weird", groups=5))


def test_a_meter_names_one_thing_at_a_time():
    goal = Goal("aligned", 2, "Weird", groups=3)
    assert goal_reading(Progress(goal, 0, 2, 3)) == ("Weird Groups", 0, 2)
    assert goal_reading(Progress(goal, 2, 2, 1)) == ("Groups needed too", 2, 3)
    assert goal_reading(Progress(goal, 2, 2, too_soon=True)) == ("Hold until turn 2", 2, 2)


def test_cards_tell_their_limits():
    cards = packs.load("second").cards
    assert rules_text(cards["Cthulhu"])[0].startswith("Alternates")
    assert "Specials are no help" in rules_text(cards["The Astrologer"])[0]
    assert "no goal" in " ".join(rules_text(cards["Orbital Mind Control Lasers"]))


def test_no_two_rule_tiles_share_an_emblem():
    cards = packs.load("second").cards.values()
    emblems = [card.emblem for card in cards if card.kind in RULE_KINDS]
    emblems.append(cult_terms.portrait(Options()).face.emblem)
    assert len(set(emblems)) == len(emblems)


@pytest.mark.slow
def test_the_figures_count_what_cthulhu_devoured(driver):
    driver.open(finished("servants", cultists="Cthulhu", retinue="High Fashion"), resumed=True)
    driver.settle()
    events = driver.scene._game.hot_seat.history()
    moves = [each for each in events if each["event"] == "card_moved"]
    assert any(each["event"] == "move_rolled" and each["success"] for each in events)
    devoured = sum(move["reason"] == "devoured" for move in moves)
    assert driver.scene.contents.tally["Groups devoured or slain"] == devoured


@pytest.mark.slow
def test_the_cultists_are_named_whole_and_their_moves_told_as_they_stand(driver, monkeypatch):
    cards = {"retinue": "High Fashion", "specials": "Swiss Bank Account"}
    driver.open(
        dealt("servants", illuminati=BAVARIA, cultists="Cthulhu,The Cloakroom Attendant", **cards),
        resumed=True,
    )
    driver.settle()
    driver.answer(Choice("play", "Swiss Bank Account"))
    driver.settle()
    seen = words_on_screen(driver, monkeypatch)
    assert "Safe for now" in seen
    assert "…" not in seen
    driver.scene.loop.prompt.context.choose(Choice("end_turn"))
    for _ in range(14):
        driver.frame(0.4)
        seen += words_on_screen(driver, monkeypatch)
    for words in ("Cthulhu Rolls", "No Special can change this roll.", "Devoured High Fashion"):
        assert words in seen
