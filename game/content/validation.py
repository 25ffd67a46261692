"""What all schemas share, and their errors in a player's words."""

import re
import unicodedata
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from game.errors import did_you_mean

Location = tuple[str | int, ...]
T = TypeVar("T")


def _lower(value: object) -> object:
    return unicodedata.normalize("NFKC", value).casefold() if isinstance(value, str) else value


AnyCase = Annotated[T, BeforeValidator(_lower)]
MAX_NAME = 60
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME, pattern=r"^[^\x00-\x1f]*$")]


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        """A key with nothing after it is as good as left out, unless it is misspelt."""
        if isinstance(data, dict) and "" in data.values():
            known = _fields(cls)
            return {key: value for key, value in data.items() if value != "" or key not in known}
        return data


class Versioned(Schema):
    """A whole file. `Document.migrate` has read its version."""

    version: int = 1


def explain(schema: type[BaseModel], error: ErrorDetails) -> str:
    keys = [part for part in error["loc"] if isinstance(part, str)]
    key = keys[-1][:MAX_NAME] if keys else "the file"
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
