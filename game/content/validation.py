"""What all schemas share, and their errors in a player's words."""

import re
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from game.errors import did_you_mean

Location = tuple[str | int, ...]
T = TypeVar("T")


def _lower(value: object) -> object:
    return value.casefold() if isinstance(value, str) else value


AnyCase = Annotated[T, BeforeValidator(_lower)]
Name = Annotated[str, Field(min_length=1, max_length=60, pattern=r"^[^\x00-\x1f]*$")]


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def explain(schema: type[BaseModel], error: ErrorDetails) -> str:
    keys = [part for part in error["loc"] if isinstance(part, str)]
    key = keys[-1] if keys else "the file"
    match error["type"]:
        case "missing":
            return f'"{key}" is missing'
        case "extra_forbidden":
            return f'unknown key "{key}"{did_you_mean(key, _fields_at(schema, keys[:-1]))}'
        case "literal_error":
            known = re.findall(r"'([^']*)'", error["ctx"]["expected"])
            typed = str(error["input"])[:60]
            hint = did_you_mean(typed, known) or f"; use one of: {', '.join(known)}"
            return f'{key}: "{typed}" is not known{hint}'
        case "model_type" | "dict_type":
            return f'{key}: expected "key: value" entries'
        case "list_type":
            return f"{key}: expected a list, such as [first, second]"
    cause = (
        error["msg"].removeprefix("Input ").removesuffix(", unable to parse string as an integer")
    )
    found = f' (found "{error["input"][:60]}")' if isinstance(error["input"], str) else ""
    return f"{key}: {cause[0].lower()}{cause[1:]}{found}"


def _fields_at(schema: type[BaseModel], keys: list[str]) -> list[str]:
    for key in keys:
        inner: Any = _fields(schema)[key].annotation
        while get_args(inner):
            inner = get_args(inner)[0]
        schema = inner
    return list(_fields(schema))


def _fields(schema: type[BaseModel]) -> dict[str, FieldInfo]:
    return {field.alias or name: field for name, field in schema.model_fields.items()}
