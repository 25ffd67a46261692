"""A written position of a game among rivals, on screen with people at some of its seats."""

from game.content import scenarios
from game.content.document import Document
from game.session.session import Session
from scenes.table.hotseat.hand_over import HandOverScene
from scenes.table.hotseat.introductions import IntroductionScene
from scenes.table.scene import TableScene
from tests.support.rivals import POOL


def sit_down(driver, *players, people=(0, 1), start="actions", pool=POOL, **rest):
    data = {"mode": "classic", "start": start, "players": list(players), "uncontrolled": pool}
    session = Session.of_scenario(scenarios.play(Document("test", data | rest)))
    session.occupants[:] = [
        each._replace(bot="" if seat in people else "greedy")
        for seat, each in enumerate(session.occupants)
    ]
    driver.open(session)
    wait(driver)
    return session


def wait(driver):
    """Until a person is asked. Unlike settling, this lets no timed question pass by itself."""
    for _ in range(20_000):
        scene = driver.scene
        if isinstance(scene, HandOverScene):
            return driver.frame(0.41)
        if isinstance(scene, IntroductionScene):
            scene.back()
            continue
        if not isinstance(scene, TableScene):
            return driver.settle()
        prompt = scene.loop.prompt
        if prompt:
            scene.animator.skip()
            driver.frame(0.41)
        driver.frame(0.41 if prompt else 3)
        if prompt and scene.loop.prompt is prompt:
            return None
    raise AssertionError("nobody was ever asked")


def click(driver, *keys):
    for key in keys:
        driver.click(key, settle=False)
        wait(driver)


def words_on_screen(driver, monkeypatch):
    """All the text and the names of all the card faces in a fresh drawing."""
    from game.ui import faces, lettering
    from game.ui.stills import Stills
    from tests.support.recording import draw_afresh

    seen = []
    with monkeypatch.context() as patch:
        patch.setattr(Stills, "show", draw_afresh)
        line, front = lettering.line, faces.front
        patch.setattr(lettering, "line", lambda text, *rest: seen.append(text) or line(text, *rest))
        patch.setattr(faces, "front", lambda face, w: seen.append(face.name) or front(face, w))
        driver.move((1, 1))
    if isinstance(driver.scene, TableScene):
        seen += [*driver.scene.board.sprites, *(line.text for line in driver.scene.animator.log)]
    return " ".join(seen)
