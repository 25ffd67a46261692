"""Reads a stored JSON file of any version of its format, within limits."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game import files
from game.errors import BadInputError
from game.formats import Format

if TYPE_CHECKING:
    from pydantic_core import SchemaValidator

MAX_BYTES = 20_000_000
# An empty list takes three bytes of a file and sixty of memory. No game that fits has so many.
MAX_CONTAINERS = 1_500_000
MAX_KEYS = 20_000
NO_SUCH_FIELD = "this version of the game has no such field"
_LONGEST_PLACE = 200


def read(
    path: Path, form: Format, as_written: Callable[[dict[str, Any]], object] = lambda _: None
) -> dict[str, Any]:
    """Its keys but for the header, in today's version. `as_written` may check them before that."""
    data = _parsed(path)
    if not isinstance(data, dict) or data.pop("format", None) != form.name:
        raise BadInputError(f'{path}: "format" is not "{form.name}"')
    migrations = form.pending(data.pop("version", None), str(path))
    try:
        as_written(data)
    except RecursionError as error:
        raise BadInputError(f"{path}: the file is nested too deeply") from error
    for migrate in migrations:
        migrate(data)
    return data


def _parsed(path: Path) -> object:
    def bounded(entries: dict[str, Any]) -> dict[str, Any]:
        if len(entries) > MAX_KEYS:
            raise BadInputError(f"{path}: an object has more than {MAX_KEYS:,} keys")
        return entries

    try:
        if path.stat().st_size > MAX_BYTES:
            raise BadInputError(f"{path}: the file is larger than {MAX_BYTES:,} bytes")
        raw = files.read(path)
        if raw.count(b"[") + raw.count(b"{") > MAX_CONTAINERS:
            cause = f"the file has more than {MAX_CONTAINERS:,} lists and objects"
            raise BadInputError(f"{path}: {cause}")
        return json.loads(raw, object_hook=bounded)
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from error
    except json.JSONDecodeError as error:
        place = f"{path}:{error.lineno}:{error.colno}"
        raise BadInputError(f"{place}: not valid JSON: {error.msg}") from error
    except (ValueError, RecursionError) as error:
        raise BadInputError(f"{path}: not valid JSON: {error}") from error


def validated(path: Path, shape: Any, data: object, *within: str) -> Any:
    """The data as the type `shape`. A field that the type does not have is refused by name."""
    from pydantic import ValidationError  # too slow an import for the settings to wait for

    try:
        return _validator(shape).validate_python(data, extra="forbid")
    except ValidationError as error:
        errors = error.errors()
        # A renamed field is also missing under its other name, which would say less.
        unknown = [each for each in errors if each["type"].startswith(("unexpected", "extra"))]
        first = (unknown or errors)[0]
        place = ".".join(str(part) for part in (*within, *first["loc"]))[:_LONGEST_PLACE]
        cause = NO_SUCH_FIELD if unknown else first["msg"]
        if first["type"] == "literal_error" and isinstance(first["input"], str):
            cause = f'this version of the game has no word "{first["input"][:60]}" there'
        raise BadInputError(f"{path}: {place}: {cause}") from error


@cache
def _validator(shape: Any) -> "SchemaValidator":
    from pydantic import TypeAdapter
    from pydantic_core import SchemaValidator

    schema = TypeAdapter(shape).core_schema
    _stop_at_first_error(schema)
    return SchemaValidator(schema)


def _stop_at_first_error(schema: object) -> None:
    """Or a million bad entries would make a million errors, of a kilobyte each."""
    if isinstance(schema, dict):
        if schema.get("type") in ("list", "tuple", "dict"):
            schema["fail_fast"] = True
        schema = list(schema.values())
    if isinstance(schema, list | tuple):
        for part in schema:
            _stop_at_first_error(part)
