import hashlib
import json
import tracemalloc

import pytest

from game import formats
from game.content import document, packs, scenarios
from game.content.inwo import decks
from game.content.inwo import options as inwo_options
from game.errors import BadInputError, NewerVersionError
from game.session.stored_games import as_save
from game.storage import json_file, profile, saves, scores
from tests.support.sessions import dealt
from tools import format_shapes


def test_the_classes_are_as_their_committed_snapshots_say():
    """After a deliberate change, run `python -m tools.format_shapes` and read the diff."""
    committed = {
        path.name: path.read_text(encoding="utf-8").splitlines()
        for path in format_shapes.FOLDER.glob("*.txt")
    }
    assert format_shapes.snapshots() == committed


def test_a_file_goes_through_each_migration_after_its_own_version_in_order(tmp_path):
    form = formats.Format("f", (lambda d: d["via"].append(2), lambda d: d["via"].append(3)))
    path = tmp_path / "file.json"
    for version, via in ((1, [2, 3]), (2, [3]), (3, [])):
        path.write_text(json.dumps({"format": "f", "version": version, "via": []}))
        assert json_file.read(path, form) == {"via": via}


@pytest.mark.parametrize("version", [0, -1, "1", 1.0, True, None])
def test_a_version_that_never_was_is_refused(version):
    with pytest.raises(BadInputError, match=r'f.json: "version" is unknown'):
        formats.SAVE.pending(version, "f.json")


@pytest.mark.parametrize(
    "read",
    [
        packs.load_path,
        scenarios.load,
        lambda path: decks.read(path, packs.load("inwo")),
        lambda path: inwo_options.listed_cards(document.read(path), packs.load("inwo")),
    ],
)
def test_a_written_file_of_a_newer_version_says_so_before_anything_else(tmp_path, read):
    path = tmp_path / "file.yaml"
    path.write_text("novelty: 1\nversion: 99\n")
    with pytest.raises(NewerVersionError, match=r"file.yaml:2: .* a newer version"):
        read(path)


def altered_save(path, alter):
    """With a checksum that fits, as if another version of the game had written it."""
    data = json.loads(saves.encoded(as_save(dealt("inwo"))))
    alter(data["game"])
    compact = json.dumps(data["game"], separators=(",", ":"), ensure_ascii=False).encode()
    data["sha256"] = hashlib.sha256(compact).hexdigest()
    path.write_text(json.dumps(data, separators=(",", ":")))
    return path


def rename(holder, old, new):
    holder[new] = holder.pop(old)


@pytest.mark.parametrize(
    ("alter", "message"),
    [
        (
            lambda game: rename(game["state"]["players"][1], "turns_done", "turns"),
            "game.state.players.1.turns: .* no such field",
        ),
        (lambda game: rename(game["state"], "chance", "luck"), "game.state.luck: .* no such field"),
        (lambda game: game["opening"]["turn"].update(mood=1), "game.opening.turn.mood: "),
        (lambda game: game["state"]["pack"]["cards"].update(x={"glow": 1}), "cards.x.glow: "),
        (lambda game: game.update(notes=""), "game.notes: .* no such field"),
        (lambda game: game["state"]["steps"].insert(0, ["nap"]), 'state.steps.0: .* no step "nap"'),
        (lambda game: game["opening"]["steps"].insert(0, ["nap"]), 'opening.steps.0: .* "nap"'),
        (lambda game: game["state"]["steps"][0].extend([0, 0]), "game.state.steps.0"),
        (lambda game: game["choices"].insert(0, ["nap"]), 'game.choices.0.*"nap"'),
        (lambda game: game["events"].insert(0, {}), 'game.events.0: "event" must name it'),
    ],
)
def test_an_unknown_field_step_or_verb_is_refused_by_name(tmp_path, alter, message):
    with pytest.raises(BadInputError, match=f"save.json: .*{message}"):
        saves.read(altered_save(tmp_path / "save.json", alter))


@pytest.mark.parametrize(
    ("stored", "form", "content"),
    [(profile, formats.PROFILE, {}), (scores, formats.SCORES, {"scores": []})],
)
def test_the_other_formats_refuse_an_unknown_field_too(tmp_path, stored, form, content):
    path = tmp_path / "file.json"
    path.write_text(json.dumps(form.header | content | {"medals": 3}))
    with pytest.raises(BadInputError, match=r"medals: .* no such field"):
        stored.read(path)


def test_six_million_empty_choices_are_refused_before_any_is_built(tmp_path):
    path = tmp_path / "save.json"
    path.write_bytes(b'{"game":{"choices":[' + b"[]," * 6_000_000 + b"[]]}}")
    with pytest.raises(BadInputError, match="more than 1,500,000 lists and objects"):
        saves.read(path)


@pytest.mark.parametrize(
    "alter",
    [
        lambda game: game.update(choices=[0] * 100_000),
        lambda game: game.update(events=[0] * 100_000),
        lambda game: game["state"].update(discards=[0] * 100_000),
        lambda game: game["state"].update(dict.fromkeys(map(str, range(100_000)), 0)),
    ],
)
def test_many_bad_entries_take_little_more_memory_than_one(tmp_path, alter):
    path = altered_save(tmp_path / "save.json", alter)
    saves.read(altered_save(tmp_path / "sound.json", len))
    tracemalloc.start()
    try:
        with pytest.raises(BadInputError):
            saves.read(path)
        assert tracemalloc.get_traced_memory()[1] < 20 * path.stat().st_size
    finally:
        tracemalloc.stop()
