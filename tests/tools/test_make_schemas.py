import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from game.resources import DATA
from tests.support.own_packs import EXAMPLES
from tools import make_schemas

PACKS = {
    "classic": [DATA / "packs/second", DATA / "packs/deluxe", EXAMPLES / "night-shift"],
    "inwo": [DATA / "packs/inwo", EXAMPLES / "graveyard-shift"],
}


def published(game):
    return json.loads(make_schemas.path_of(game).read_bytes())


@pytest.mark.parametrize("game", PACKS)
def test_the_published_schema_is_current(game):
    assert published(game) == make_schemas.schema_of(game), "run tools/make_schemas.py"


@pytest.mark.parametrize("game", PACKS)
def test_an_editor_accepts_our_packs_and_marks_a_misspelt_key(game):
    editor = Draft202012Validator(published(game))
    for path in (path for folder in PACKS[game] for path in folder.glob("*.yaml")):
        editor.validate(yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader))
    assert not editor.is_valid({"changes": [{"name": "Texas", "powr": 1}]})
    assert not editor.is_valid({"groups": [{"name": "Owls"}]})
