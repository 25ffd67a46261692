"""Writes the JSON Schemas of packs and of the campaign's file: python tools/make_schemas.py"""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel, TypeAdapter

from game import formats
from game.campaign.career import Career
from game.content.classic.pack_schema import PackFile as ClassicFile
from game.content.inwo.pack_schema import PackFile as InwoFile
from game.content.pack_files import CARD_SECTIONS

FOLDER = Path(__file__).parents[1] / "docs" / "schemas"
MODELS: dict[str, type[BaseModel]] = {"classic": ClassicFile, "inwo": InwoFile}
CAMPAIGN_PATH = FOLDER / "campaign.schema.json"
_DIALECT = "https://json-schema.org/draft/2020-12/schema"


def schema_of(game: str) -> dict[str, Any]:
    schema = MODELS[game].model_json_schema()
    definitions, sections = schema["$defs"], schema["properties"]
    cards = [
        definitions[sections[key]["items"]["$ref"].rpartition("/")[2]]
        for key in CARD_SECTIONS
        if key in sections
    ]
    # A change has some of the keys of one kind of card.
    definitions["Change"] = {"anyOf": [card | {"required": ["name"]} for card in cards]}
    return {"$schema": _DIALECT, **schema, "title": f"A file of a Hidden Hand pack ({game})"}


def campaign_schema() -> dict[str, Any]:
    schema = TypeAdapter(Career).json_schema()
    header = {key: {"const": value} for key, value in formats.CAMPAIGN.header.items()}
    header["sha256"] = {"type": "string"}
    whole = {"properties": header | schema["properties"], "required": list(header)}
    return {"$schema": _DIALECT, **schema, **whole, "title": "Hidden Hand's campaign.json"}


def path_of(game: str) -> Path:
    return FOLDER / f"{game}-pack.schema.json"


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    schemas = {path_of(game): schema_of(game) for game in MODELS}
    for path, schema in (schemas | {CAMPAIGN_PATH: campaign_schema()}).items():
        path.write_bytes(json.dumps(schema, indent=1).encode() + b"\n")


if __name__ == "__main__":
    main()
