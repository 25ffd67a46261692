"""A YAML file as plain text values, with the line that each came from.

YAML's own guesses (No is false, 010 is 8) never run: a schema says what each value is.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from game import files
from game.content.names import Names, as_typed, words_of
from game.content.validation import Location, explain
from game.errors import BadInputError
from game.formats import Format

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_ITEMS = 5_000
MAX_PROBLEMS = 1_000

M = TypeVar("M", bound=BaseModel)


@dataclass
class Document:
    """Gathers problems as they are found, so that all of them can be reported at once."""

    source: str
    data: Any = None
    lines: dict[Location, int] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    # The values that have lost a faulty part. What they now seem to lack is no new mistake.
    damaged: set[Location] = field(default_factory=set)
    # The words in those files of the same pack that could not be read.
    unread_words: Collection[str] = ()

    def unchecked(self, key: str) -> object:
        """What stands under a key at the top, before any schema has judged the file."""
        return self.data.get(key) if isinstance(self.data, dict) else None

    def complain(self, location: Location, cause: str) -> None:
        if location in self.damaged or len(self.problems) > MAX_PROBLEMS:
            return
        if len(self.problems) == MAX_PROBLEMS:
            cause = f"only the first {MAX_PROBLEMS:,} mistakes in this file are listed"
        while location and location not in self.lines:
            location = location[:-1]
        line = f":{self.lines[location]}" if location in self.lines else ""
        self.problems.append(f"{self.source}{line}: {cause}")

    def migrate(self, form: Format) -> None:
        """Lift it to today's version before any other key is judged. With no version, it is 1."""
        if not isinstance(self.data, dict):
            return
        typed = str(self.data.get("version") or 1)
        line = self.lines.get(("version",), 1)
        version = int(typed) if typed.isdecimal() and len(typed) < 10 else None
        for migration in form.pending(version, f"{self.source}:{line}"):
            migration(self.data)

    def validate(self, schema: type[M]) -> M | None:
        try:
            return schema.model_validate(self.data)
        except ValidationError as error:
            for details in error.errors()[: MAX_PROBLEMS + 1]:
                self.complain(details["loc"], explain(schema, details))
            return None

    def require(self, schema: type[M]) -> M:
        spec = self.validate(schema)
        if spec is None:
            raise BadInputError(*self.problems)
        return spec

    def resolve(self, location: Location, typed: str, names: Names) -> str:
        """The proper spelling of a name; empty, with a complaint, if there is none."""
        found = names.find(typed)
        if found is None and not self.may_be_unread(typed):
            self.complain(location, names.unknown(typed))
        return found or ""

    def may_be_unread(self, name: str) -> bool:
        """Whether a file that could not be read may be where this name is given."""
        return bool(self.unread_words) and all(w in self.unread_words for w in words_of(name))

    def raise_problems(self) -> None:
        if self.problems:
            raise BadInputError(*self.problems)


def normal_key(key: str) -> str:
    return "_".join(key.casefold().replace("-", " ").split())


def normal_pairs(pairs: Mapping[str, str]) -> dict[str, str]:
    return {normal_key(key): value.strip() for key, value in pairs.items()}


def of_options(pairs: Mapping[str, str]) -> Document:
    return Document("--option", normal_pairs(pairs))


def read(path: Path) -> Document:
    return parse(path, bytes_of(path))


def bytes_of(path: Path) -> bytes:
    try:
        raw = files.read(path, MAX_BYTES + 1)
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from error
    if len(raw) > MAX_BYTES:
        raise BadInputError(f"{path}: the file is larger than {MAX_BYTES:,} bytes")
    return raw


def parse(path: Path, raw: bytes) -> Document:
    try:
        _check_shape(path, raw)
        root = yaml.compose(raw, Loader=yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        raise BadInputError(_syntax_problem(path, raw, error)) from error
    except yaml.reader.ReaderError as error:
        line = raw.count(b"\n", 0, error.position) + 1
        raise BadInputError(f"{path}:{line}: {error.reason}; save the file as UTF-8") from error
    if root is None:
        raise BadInputError(f"{path}:1: the file is empty")
    document = Document(str(path), lines={(): root.start_mark.line + 1})
    document.data = _plain(document, root, ())
    return document


def _syntax_problem(path: Path, raw: bytes, error: yaml.MarkedYAMLError) -> str:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    start = error.context_mark
    context = f" ({error.context} that starts on line {start.line + 1})" if start else ""
    nearby = raw.splitlines()[max(line - 2, 0) : line]
    odd_space = any(b"\t" in text or "\N{NO-BREAK SPACE}".encode() in text for text in nearby)
    hint = "; replace the tab or no-break space near here with plain spaces" if odd_space else ""
    if any(text.lstrip().startswith(b"```") for text in nearby):
        hint = "; delete the lines that start with ```"
    return f"{path}:{line}: not valid YAML: {error.problem}{context}{hint}"


def _check_shape(path: Path, raw: bytes) -> None:
    """Refuse aliases and deep nesting before anything is built from them."""
    depth = 0
    for event in yaml.parse(raw, Loader=yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            raise BadInputError(f"{path}:{line}: aliases (*name) are not allowed; write it out")
        if depth > MAX_DEPTH:
            raise BadInputError(f"{path}:{line}: nested more than {MAX_DEPTH} levels deep")


def _plain(document: Document, node: yaml.Node, location: Location) -> Any:
    if isinstance(node, yaml.ScalarNode):
        return as_typed(node.value)
    if len(node.value) > MAX_ITEMS:
        line = node.start_mark.line + 1
        raise BadInputError(f"{document.source}:{line}: more than {MAX_ITEMS:,} entries in a list")
    if isinstance(node, yaml.SequenceNode):
        for index, item in enumerate(node.value):
            document.lines[(*location, index)] = item.start_mark.line + 1
        return [_plain(document, item, (*location, i)) for i, item in enumerate(node.value)]
    mapping = {}
    for key_node, value_node in node.value:
        key = normal_key(key_node.value) if isinstance(key_node, yaml.ScalarNode) else "?"
        here = (*location, key)
        first_line = document.lines.get(here)
        document.lines[here] = key_node.start_mark.line + 1
        if first_line:
            document.complain(here, f'"{key}" is given twice (first on line {first_line})')
        else:
            mapping[key] = _plain(document, value_node, here)
    return mapping
