"""Events are what their types say, also where a value came by a way that mypy cannot follow."""

import json
from functools import cache
from types import UnionType
from typing import Literal, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from game.rules.core.events import Event, as_seen_by
from tools import transcripts

KINDS = {get_args(kind.__annotations__["event"])[0]: kind for kind in get_args(get_args(Event)[0])}
fields_of = cache(get_type_hints)


def fits(value, shape):
    if is_typeddict(shape):
        fields = fields_of(shape)
        if not shape.__required_keys__ <= value.keys() <= fields.keys():
            return False
        return all(fits(each, fields[name]) for name, each in value.items())
    origin, parts = get_origin(shape), get_args(shape)
    if origin is Literal:
        return value in parts
    if origin is UnionType:
        return any(fits(value, part) for part in parts)
    if origin is list:
        return type(value) is list and all(fits(each, parts[0]) for each in value)
    return type(value) is shape


def events_of(mode):
    """Those of a whole seeded game, which test_transcripts.py holds the rules to."""
    for line in transcripts.written(mode):
        if line.startswith("    "):
            name, fields = line.split(maxsplit=1)
            yield {"event": name, **json.loads(fields)}


@pytest.mark.parametrize("mode", transcripts.GAMES)
def test_every_event_of_a_game_fits_its_type_as_stored_and_as_seen(mode):
    events = list(events_of(mode))
    secret = [event for event in events if "private" in event]
    seen = [as_seen_by(event, event["private"]["seat"]) for event in secret]
    assert events
    assert [event for event in events + seen if not fits(event, KINDS[event["event"]])] == []


@pytest.mark.parametrize("fields", [{}, {"turn": "1"}, {"turn": True}, {"turn": 1, "trun": 1}])
def test_a_missing_mistyped_or_unknown_field_does_not_fit(fields):
    assert not fits({"event": "turn_ended", **fields}, KINDS["turn_ended"])
