"""Opens every screen that is not a game, with the most that it can have to say."""

from dataclasses import replace
from datetime import date
from itertools import product

from game.content import lessons, packs, puzzles, ranks
from game.content.inwo import decks
from game.content.modes import SEATS, set_up
from game.content.text import say
from game.lab.deck_trial import Trial
from game.resources import MODE_NAMES
from game.session.edited_deck import EditedDeck
from game.storage.profile import Result
from game.ui.widgets import Button
from scenes.card_search import shipped
from scenes.decks.open_dialog import OpenScene
from scenes.decks.paste_dialog import PasteScene
from scenes.decks.trial_run import BATCH, MOST_GAMES
from scenes.help import GUIDES, show_help
from scenes.lessons.course import begin_lesson
from scenes.lessons.puzzle import begin_puzzle
from scenes.name_list import NameListScene
from scenes.notice import ErrorReportScene
from scenes.phones.lobby import PATIENCE
from scenes.question import QuestionScene
from scenes.records.archive import ask_for_a_name
from scenes.records.daily import DailyScene
from scenes.zoom import ZoomScene
from tests.support.campaign_screens import campaign_screens
from tests.support.evenings import crowd, scored_evening
from tests.support.lobby import Guest, open_lobby
from tests.support.sessions import dealt


def _pick(driver, key):
    """On a screen that has just been checked, and so has its spots."""
    driver.scene.activate(driver.spots.find(key))


def _tabs(driver, name, *keys):
    yield name
    for key in keys:
        assert driver.spots.find(key), key
        _pick(driver, key)
        yield f"{name}, {key}"


def _wordiest(pack):
    cards = shipped(pack).entries.values()
    return max(cards, key=lambda each: len(" ".join(each.portrait.lines)))


def _wordiest_rank(mode):
    return max(ranks.ranks(mode)[1:], key=lambda rank: len(rank.name + rank.rule)).number


def _setups(driver):
    for mode in MODE_NAMES:
        driver.app.show_setup(mode)
        setup = driver.scene
        yield f"set-up of {mode}"
        if setup.occupants:
            while len(setup.occupants) < setup.seats[-1]:
                setup.add_seat()
            setup.change(lineup=(_wordiest_side(setup), *setup.options.lineup[1:]))
        else:
            setup.change(illuminati=_wordiest_side(setup))
            setup.set_rank(_wordiest_rank(mode))
            setup._show_ladder()
            yield f"the ladder of {mode}"
            driver.app.stage.pop()
        yield f"set-up of {mode}, at its fullest"
        if mode == "inwo":
            setup._ask_for_deck(0)
            yield "the choice of a deck"
            driver.app.stage.pop()
        if hasattr(setup, "_show_rules"):
            setup._show_rules()
            yield f"house rules of {mode}"
    setup._show_packs()
    yield "packs"
    setup._show_packs()
    yield "the choice of cards"


def _evenings(driver):
    app = driver.app
    for mode in SEATS:
        for seats in (SEATS[mode][0], SEATS[mode][-1]):
            occupants = crowd(seats)
            app.deal(set_up(mode, {}, seats), 1, occupants)
            scene = driver.scene
            scene._hold(max(range(seats), key=lambda seat: len(str(scene.seats[seat]))))
            yield f"introducing {seats} in {mode}"
    app.evening = scored_evening(crowd(8))
    app.show_setup("classic")
    yield "set-up in the course of an evening"
    _pick(driver, "evening")
    yield "the evening's score"
    del app.evening


def _lobbies(driver):
    app = driver.app
    open_lobby(driver, "inwo")
    yield "an empty lobby"
    _pick(driver, "options")
    yield "the lobby's options"
    lobby = open_lobby(driver)
    lobby.hosting.addresses = [f"192.168.{100 + each}.123" for each in range(6)]
    lobby.hosting.address = lobby.hosting.addresses[0]
    lobby.update(PATIENCE)
    yield "a lobby that nobody finds"
    lobby.hosting.address = ""
    yield "a lobby with no network"
    _pick(driver, "trouble")
    lobby.hosting.addresses = [f"192.168.{100 + each}.123" for each in range(6)]
    yield "what to check"
    app.stage.pop()
    for seat in range(7):
        Guest(driver, name=f"Wolfgang Amadeus Mozar {seat}")
    lobby._add_seat()
    lobby._step_player(7, 1)
    yield "a full lobby"
    lobby._seating.ask_for_character(7)
    yield "the cast"
    driver.scene.back()
    _pick(driver, "begin")
    app.show_title()
    app.resume("classic")
    app.hosting.room.dismiss(0)
    yield "the lobby of a saved game"


def _wordiest_side(setup):
    if setup.mode == "inwo":
        return max(setup._decks[1:], key=lambda deck: len(str(setup.about(deck.illuminati))))
    return max(setup.illuminati(), key=lambda key: len(str(setup.about(key))))


def _help(driver):
    """The first sheet of each page. Later ones are filled by the same rule."""
    for page, guide in {
        page: name for name, (_, pages) in GUIDES.items() for page in pages
    }.items():
        show_help(driver.app.stage, guide)
        driver.scene._turn_to(page)
        yield f"help, {page}"


def _trial(driver, builder):
    """With results that are made up, as games would take seconds."""
    builder.try_deck()
    run = driver.scene.run
    yield "a trial under way"
    drawn = frozenset(run.bench.deck.cards[5:])
    for games in (BATCH, MOST_GAMES):
        run.wanted = games
        run.own = [Trial(12 if n % 2 else None, 1, drawn, frozenset()) for n in range(games)]
        run.yardstick = run.own[::-1]
        yield f"a trial of {games} games"
    yield from _tabs(driver, "a trial's cards", "list.unseen")
    driver.scene.back()


def _cards(driver):
    app, stage = driver.app, driver.app.stage
    for pack in ("second", "inwo"):
        stage.push(ZoomScene(stage, _wordiest(pack).portrait))
        yield f"the wordiest card of {pack}"
    plots = dict.fromkeys(packs.load("inwo").of_kind("plot"), print)
    stage.push(NameListScene(stage, ("Name a Plot", "Any Plot of the sets in use."), plots))
    yield "the names of all Plots"
    app.open("library")
    driver.scene.browser.shown = _wordiest("inwo")
    yield "library"
    app.open("decks")
    builder, pack = driver.scene, driver.scene.edited.pack
    yield "an empty deck"
    builder.edited.start_unsaved(decks.of_every_edition(pack)[0])
    builder.browser.shown = _wordiest("inwo")
    yield "a full deck"
    yield from _trial(driver, builder)
    stage.push(OpenScene(stage, builder.edited, print))
    yield from _tabs(driver, "decks to open", "ready_page.right")
    pasted = "1 Texas\n== Mine ==\nSecrets MWNMTK\nPower\n" + "2 Pentagram of Doom\n" * 14
    stage.push(PasteScene(stage, EditedDeck(pack), pasted, print))
    yield "a pasted deck"


def _a_month_of_results():
    sides = {"servants": "The Discordian Society", "solitaire": "Servants of Cthulhu"}
    for (mode, side), number in product(sides.items(), range(1, 32)):
        day, won, score = f"2027-05-{number:02}", number % 3 > 0, 700 + 47 * number
        result = Result(day, mode, side, "", won, 14, daily=day, score=score, par=1500)
        yield result
        yield replace(result, daily="", difficulty="ranked", rank=1 + number * 10 // 32)


def _records(driver):
    app = driver.app
    app.records.profile.results += _a_month_of_results()
    app.stage.push(DailyScene(app, date(2027, 5, 31)))
    driver.settle()
    yield "daily deal"
    app.open("records")
    solo = ("tab.servants", "tab.solitaire", "view.scores", "view.statistics")
    yield from _tabs(driver, "records", *solo, "tab.achievements", "page.right")
    app.records.profile.results.clear()
    app.open("archive")
    yield "archive"
    ask_for_a_name(app, app.lobby.keep(dealt("servants")))
    yield "a name for a save"


def _lessons(driver):
    app = driver.app
    for shelf in ("lessons", "puzzles"):
        app.open(shelf)
        yield shelf
    for name in lessons.NAMES:
        begin_lesson(app, name)
        yield from _lesson(driver, name)
    driver.scene.show_results()
    yield "a lost lesson"
    begin_puzzle(app, list(puzzles.paths())[-1])
    yield "a puzzle's task"
    app.stage.pop()
    yield "a puzzle"


def _lesson(driver, name):
    """Its first aim, and the longest that the coach says about any."""
    driver.settle(5)
    scene, lesson = driver.scene, driver.scene.coach.lesson
    yield f"lesson of {name}"
    longest = max((say(lesson.phrase(step, "how")) for step in lesson.steps), key=len)
    miss = say("lessons.miss.short", roll=8, needed=7)
    scene.speech = scene.speech._replace(advice=f"{miss} {longest}")
    yield f"lesson of {name}, after a miss"


def menus(driver):
    app, stage = driver.app, driver.app.stage
    app.show_title()
    yield "title"
    driver.scene._show_more()
    yield "more"
    app.open("settings")
    yield from _tabs(driver, "settings", "access", "sound", "controls", "tab.controller")
    app.notify("\n".join(["/a/path/with/no/spaces" * 9] * 12))
    yield "a long notice"
    stage.push(QuestionScene(stage, "Sure?", "It cannot be undone. " * 6, [Button("y", "Yes", id)]))
    yield "a question"
    stage.push(ErrorReportScene(stage, "Its report is in " + "/a/long/path" * 9, None))
    yield "a mishap"
    for part in (_setups, _help, _cards, _records, _lessons, _lobbies, _evenings, campaign_screens):
        app.show_title()
        yield from part(driver)
