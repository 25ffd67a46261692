"""Opens each of the booth's screens."""

from game.gate.open_game import OpenGame
from game.session import score_board
from game.storage.scores import Score
from scenes.booth.dialogs import CountdownScene, InitialsScene, OwnerScene, VisitorMenu
from scenes.booth.visit import VisitorTable
from tests.support.sessions import finished


def booth_screens(driver):
    app, score = driver.app, Score("WWW", 12_000, "solitaire", won=True)
    yield "booth: attract"
    app.show_board()
    yield "booth: an empty board"
    for _ in range(score_board.PLACES):
        app.board.add(score)
    app.show_board()
    yield "booth: a full board"
    app.ask_how_many()
    yield "booth: how many"
    app.seat_company(2)
    yield "booth: who is who"
    driver.frame()
    driver.tap("begin")
    yield "booth: a bribe"
    while not driver.spots.find("another"):
        driver.tap(driver.spots.default.key)
    yield "booth: the verdict"
    app.welcome()
    yield "booth: the guided game"
    dialogs = (VisitorMenu(app, "inwo"), CountdownScene(app), InitialsScene(app, score))
    for dialog in (*dialogs, OwnerScene(app, app.reopen, app.unlock)):
        app.stage.push(dialog)
        yield f"booth: {type(dialog).__name__}"
    VisitorTable(app, OpenGame(finished("servants"), app.thinker)).open(resumed=True)
    yield "booth: the front page"
    app.stage.pop()
    yield "booth: a visitor's table"
