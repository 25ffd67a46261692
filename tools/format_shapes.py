"""Writes the snapshot of each stored format that the tests hold the classes to.

    python -m tools.format_shapes

A snapshot has a line for each field, word and step. While a format keeps the version that it was
released with, it may gain lines but not lose or change one: that takes a migration.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from game import formats
from game.campaign.career import Career
from game.content import modes
from game.content.classic import pack_schema as classic_pack
from game.content.classic import scenario_schema as classic_scenario
from game.content.inwo import deck_schema
from game.content.inwo import options as inwo_options
from game.content.inwo import pack_schema as inwo_pack
from game.content.inwo import scenario_schema as inwo_scenario
from game.session import deal_codes
from game.storage import evening, profile, saves, scores, settings

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "formats"
_REMARKS = ("title", "description")


def _fields(owner: str, shape: Any) -> Iterator[str]:
    schema = TypeAdapter(shape).json_schema()
    for name, definition in {**schema.pop("$defs", {}), "file": schema}.items():
        # A class whose name is taken twice is named with its module, which may move.
        at = f"{owner} {name.rpartition('__')[2]}"
        for key, field in definition.get("properties", {}).items():
            needed = " (needed)" if key in definition.get("required", ()) else ""
            yield from _described(f"{at}.{key}{needed}", field)
        for index, field in enumerate(definition.get("prefixItems", ())):
            yield from _described(f"{at}[{index}] {field.get('title', '')}".rstrip(), field)


def _described(at: str, field: dict[str, Any]) -> Iterator[str]:
    """Each word that it may hold has its own line, so that one more word only adds a line."""
    words: list[str] = []

    def bare(part: Any) -> Any:
        if isinstance(part, list):
            return [bare(each) for each in part]
        if not isinstance(part, dict):
            return part
        if "$ref" in part:
            return part["$ref"].rpartition("/")[2].rpartition("__")[2]
        words.extend(part.get("enum", ()))
        return {key: bare(each) for key, each in part.items() if key not in (*_REMARKS, "enum")}

    yield f"{at}: {json.dumps(bare(field), sort_keys=True)}"
    yield from (f"{at} may be {json.dumps(word)}" for word in words)


def _save() -> Iterator[str]:
    for game, mode in (("classic", "servants"), ("inwo", "solitaire")):
        yield from _fields(game, saves.shape(mode))
    for mode, rules in modes.MODES.items():
        for name, rule in rules.rulebook.items():
            yield f"{mode} step {name}"
            yield from (f"{mode} step {name} takes {verb}" for verb in getattr(rule, "answers", ()))


def _settings() -> Iterator[str]:
    yield from _fields("settings", settings.Settings)
    for name, values in settings.VALUES.items():
        yield from (f"settings {name} may be {json.dumps(value)}" for value in values)


def _deal_code() -> Iterator[str]:
    for place, (mode, options) in enumerate(deal_codes.OPTIONS.items()):
        for index, (name, values) in enumerate(options.items()):
            listed = values if isinstance(values, range) else json.dumps(values)
            yield f"{place} {mode} {index:02} {name}: {listed}"


def snapshots() -> dict[str, list[str]]:
    """By the name of each one's file."""
    scenarios = {
        "servants": classic_scenario.ScenarioFile,
        "classic": classic_scenario.RivalsScenarioFile,
        "solitaire": inwo_scenario.Position,
        "inwo": inwo_scenario.RivalsPosition,
    }
    found = {
        formats.SAVE: [*_save()],
        formats.SETTINGS: [*_settings()],
        formats.PROFILE: [*_fields("profile", profile.Profile)],
        formats.SCORES: [*_fields("scores", list[scores.Score])],
        formats.EVENING: [*_fields("evening", evening.Evening)],
        formats.CAMPAIGN: [*_fields("campaign", Career)],
        formats.DECK: [*_fields("deck", deck_schema.DeckFile)],
        formats.PACK: [
            *_fields("classic", classic_pack.PackFile),
            *_fields("inwo", inwo_pack.PackFile),
        ],
        formats.COLLECTION: [*_fields("collection", inwo_options.CollectionFile)],
        formats.SCENARIO: [line for each in scenarios.items() for line in _fields(*each)],
        formats.DEAL_CODE: [*_deal_code()],
    }
    return {
        f"{form.name.removeprefix('hidden-hand ').replace(' ', '-')}-{form.version}.txt": sorted(
            set(lines)
        )
        for form, lines in found.items()
    }


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for path in FOLDER.glob("*.txt"):
        path.unlink()
    for name, lines in snapshots().items():
        text = "".join(f"{line}\n" for line in lines)
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
