"""Reads a stored JSON file of a named format and version."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from game.errors import BadInputError, NewerVersionError

if TYPE_CHECKING:
    from pydantic import TypeAdapter

T = TypeVar("T")

MAX_BYTES = 20_000_000


def read(path: Path, format_name: str, version: int) -> dict[str, Any]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise BadInputError(f"{path}: the file is larger than {MAX_BYTES:,} bytes")
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from error
    except json.JSONDecodeError as error:
        place = f"{path}:{error.lineno}:{error.colno}"
        raise BadInputError(f"{place}: not valid JSON: {error.msg}") from error
    except (ValueError, RecursionError) as error:
        raise BadInputError(f"{path}: not valid JSON: {error}") from error
    if not isinstance(data, dict) or data.get("format") != format_name:
        raise BadInputError(f'{path}: "format" is not "{format_name}"')
    found = data.get("version")
    if found != version:
        newer = isinstance(found, int) and found > version
        cause = "it comes from a newer version of the game" if newer else "its version is unknown"
        sort = NewerVersionError if newer else BadInputError
        raise sort(f'{path}: "version" is not {version}: {cause}')
    return data


def validated(path: Path, adapter: "TypeAdapter[T]", data: object, *within: str) -> T:
    from pydantic import ValidationError  # too slow an import for the settings to wait for

    try:
        return adapter.validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(str(part) for part in (*within, *first["loc"]))
        raise BadInputError(f"{path}: {place}: {first['msg']}") from error
