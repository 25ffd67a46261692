"""Puts a ready-made run on the screen, and tours the campaign's screens."""

from game.campaign import career_file
from game.content import packs
from game.presentation.portraits.classic import portrait
from tests.support.runs import LOSS, WIN, begun, take, visit


def show(driver, run):
    def adopt(career):
        career.run = run

    driver.app.campaign.career = career_file.update(adopt)
    driver.app.show_run()


def _richest(games, seed):
    """By the stops that pay most."""
    run = begun(seed)
    for kind in ("group", "perk", "special", "perk", "group", "perk")[:games]:
        visit(run, WIN, max(stop.danger for stop in run.open_stops))
        take(run, kind)
    return run


def _wordiest_stop(run):
    pack = packs.load(run.start.pack)

    def length(stop):
        return sum(len(str(portrait(pack, card).lines)) for card in stop.twists + stop.cultists)

    return max(run.stops, key=length)


def campaign_screens(driver):
    app = driver.app
    app.show_campaign()
    yield "before a first run"
    show(driver, run := begun())
    yield "a new map"
    driver.scene._select(_wordiest_stop(run))
    yield "the wordiest stop"
    driver.scene.back()
    yield "a run's menu"
    app.show_title()
    yield "the title during a run"
    run = _richest(4, seed=2)
    visit(run, WIN)
    show(driver, run)
    yield "rewards"
    show(driver, run := _richest(5, seed=2))
    yield "the map before Cthulhu"
    visit(run, LOSS)
    visit(run, WIN)
    show(driver, run)
    driver.scene.update(5)
    yield "the front page of the longest run"
    driver.scene._show_unlocked()
    driver.scene.update(5)
    yield "what a run unlocked"
    app.show_campaign()
    driver.scene._choose(run.illuminati)
    yield "before another run"
