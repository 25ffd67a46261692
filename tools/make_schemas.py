"""Writes the JSON Schemas of packs, for editors: python tools/make_schemas.py"""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from game.content.classic.pack_schema import PackFile as ClassicFile
from game.content.inwo.pack_schema import PackFile as InwoFile
from game.content.pack_files import CARD_SECTIONS

FOLDER = Path(__file__).parents[1] / "docs" / "schemas"
MODELS: dict[str, type[BaseModel]] = {"classic": ClassicFile, "inwo": InwoFile}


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
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, **schema, "title": f"A file of a Hidden Hand pack ({game})"}


def path_of(game: str) -> Path:
    return FOLDER / f"{game}-pack.schema.json"


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for game in MODELS:
        path_of(game).write_bytes(json.dumps(schema_of(game), indent=1).encode() + b"\n")


if __name__ == "__main__":
    main()
