import json

import pytest

from game.cli.main import main
from game.rules.classic import zones
from game.rules.core.decisions import Choice
from scenes.notice import ErrorReportScene
from scenes.table.scene import TableScene
from tests.support.sessions import dealt, session_of


def broken(*_arguments, **_named):
    raise ZeroDivisionError("the budget does not balance")


def test_an_error_in_the_rules_is_reported_reproducibly_and_the_autosave_is_offered(
    driver, monkeypatch, home, capsys
):
    driver.open(session := dealt("servants", 5, saved=True))
    driver.settle()
    while session.decision.kind != "turn":
        driver.answer(session.decision.choices[0])
        driver.settle()
    made = session.choices[:]
    with monkeypatch.context() as patch:
        patch.setattr(zones, "move_money", broken)
        with driver.app.recovering():
            driver.answer(Choice("pass"))
        (report,) = (home / "reports").iterdir()
        with pytest.raises(ZeroDivisionError, match="budget"):
            main(["reproduce", str(report)])
    assert main(["reproduce", str(report)]) == 0
    assert "no error" in capsys.readouterr().out

    written = json.loads(report.read_bytes())
    assert (written["game"]["seed"], len(written["game"]["choices"])) == (5, len(made))
    assert written["report"]["program"]
    driver.settle()
    assert isinstance(driver.scene, ErrorReportScene)
    assert report.name in driver.scene.message.replace("\n", "")
    driver.click("continue")
    assert isinstance(driver.scene, TableScene)
    assert session_of(driver.scene).choices == made


def test_an_error_outside_a_game_is_reported_once_however_often_it_strikes(driver, home, capsys):
    for _ in range(2):
        driver.app.show_title()
        with driver.app.recovering():
            broken()
    (report,) = (home / "reports").iterdir()
    assert main(["reproduce", str(report)]) == 2
    assert "outside a game" in capsys.readouterr().err


def test_an_error_in_the_notice_of_an_error_ends_the_program(driver):
    with driver.app.recovering():
        broken()
    with pytest.raises(ZeroDivisionError), driver.app.recovering():
        broken()
