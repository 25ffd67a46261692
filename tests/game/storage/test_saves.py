import json
from pathlib import Path

import pytest

from game.content import modes
from game.errors import BadInputError
from game.rules.core.decisions import Choice, IllegalChoiceError
from game.session.session import Session
from game.session.stored_games import as_save
from game.storage import folder, saves, settings
from tests.support.sessions import Kept, resumed

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def session():
    return Kept(Session.deal(modes.set_up("servants", {"illuminati": "UFOs"}), 7))


@pytest.fixture
def path():
    return folder.autosave_path("servants")


def test_every_decision_is_saved_and_a_finished_game_leaves_none(session, path):
    while session.decision:
        stored = resumed("servants")
        assert (stored.view(), stored.events, stored.choices) == (
            session.view(),
            session.events,
            session.choices,
        )
        session.choose(session.decision.choices[0])
    assert not path.exists()


def test_a_gesture_with_an_illegal_choice_changes_nothing(session):
    before = session.view()
    with pytest.raises(IllegalChoiceError):
        session.gesture(0, [Choice("done"), Choice("dance")])
    assert (session.view(), session.choices) == (before, [])


def test_the_same_deal_starts_over_identically(session):
    opening = session.events[:]
    session.choose(session.decision.choices[0])
    assert resumed("servants").same_deal().events == opening


@pytest.mark.parametrize(("mode", "turn"), [("servants", 3), ("solitaire", 6)])
def test_a_version_1_save_opens_in_mid_attack_and_plays_to_its_end(mode, turn):
    path = folder.autosave_path(mode)
    folder.write_atomically(path, (SAMPLES / f"save-version-1-{mode}.json").read_bytes())
    session = resumed(mode)
    assert (session.decision.kind, session.view().turn.number) == ("attack", turn)
    while session.decision:
        session.choose(session.decision.choices[0])
    assert session.view().outcome


def test_a_version_1_save_among_rivals_opens_with_its_seats_and_plays_to_its_end():
    path = folder.autosave_path("classic")
    folder.write_atomically(path, (SAMPLES / "save-version-1-classic.json").read_bytes())
    session = resumed("classic")
    assert session.decision.kind == "spending"
    assert [(each.name, each.bot) for each in session.occupants[:2]] == [
        ("Zoë", ""),
        ("Goldfish", "greedy"),
    ]
    while session.decision:
        session.session.choose(session.decision.choices[0])
    assert session.view().outcome


@pytest.mark.usefixtures("session")
def test_a_save_survives_being_reformatted_by_an_editor(path):
    before = saves.read(path)
    text = json.dumps(json.loads(path.read_bytes()), indent=2, ensure_ascii=False)
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert saves.read(path) == before


@pytest.mark.usefixtures("session")
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda raw: raw[:500], "not valid JSON"),
        (lambda _: b"\xff\xfe\xfd", "not valid JSON"),
        (lambda _: b"[" * 100_000, "not valid JSON"),
        (lambda _: b"[]", '"format" is not'),
        (lambda raw: raw.replace(b'"version":2', b'"version":3'), "a newer version"),
        (lambda raw: raw.replace(b'"pile_count":0', b'"pile_count":"x"'), "game.state.pile_count"),
        (lambda raw: raw.replace(b'"root":"The UFOs"', b'"root":"Nobody"'), "edited or damaged"),
    ],
)
def test_a_damaged_save_names_the_file_and_the_cause(path, damage, cause):
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(BadInputError, match=cause) as caught:
        saves.read(path)
    assert str(caught.value).startswith(str(path))


def test_a_failed_write_keeps_the_last_save_and_play_goes_on(session, path, monkeypatch):
    def full_disk(_descriptor):
        raise OSError(28, "No space left on device")

    before = path.read_bytes()
    monkeypatch.setattr("os.fsync", full_disk)
    session.choose(session.decision.choices[0])
    assert (session.save_error.errno, session.decision.kind) == (28, "turn")
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)


def test_setting_aside_never_overwrites(path):
    kept = []
    for content in (b"first", b"second"):
        folder.write_atomically(path, content)
        kept.append(folder.set_aside(path))
    assert [each.read_bytes() for each in kept] == [b"first", b"second"]


def test_settings_come_back_as_written():
    chosen = settings.Settings().stepped("speed").stepped("stop_always")
    settings.write(chosen)
    assert settings.read(settings.path()) == settings.Settings("fast", False, True)


def test_saves_of_different_games_each_hold_their_own_cards(session, tmp_path):
    other = Session.deal(modes.set_up("solitaire", {}), 7)
    for each in (session, session, other, session):
        save = as_save(each)
        saves.write(tmp_path / "game.json", save)
        stored = saves.read(tmp_path / "game.json")
        assert (stored.state.pack, stored.opening) == (save.state.pack, save.opening)
