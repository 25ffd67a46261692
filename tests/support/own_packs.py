"""Writes packs into the player's folder."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from game.content import packs
from game.errors import BadInputError

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLES = DOCS / "example-packs"


def install(example):
    return shutil.copytree(EXAMPLES / example, packs.own_folder() / example)


def write(files, name="mine"):
    """Each file is text, bytes or a picture."""
    folder = packs.own_folder() / name
    for file, content in files.items():
        path = folder / file
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Image.Image):
            content.save(path)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def load(files):
    return packs.load_path(write(files))


def problems(files, **options):
    folder = write(files)
    with pytest.raises(BadInputError) as caught:
        packs.load_path(folder, **options)
    lines = (problem.removeprefix(str(folder)).lstrip("/\\") for problem in caught.value.problems)
    return [line.replace("\\", "/", 1) if line.startswith("scans") else line for line in lines]


def picture(colour="red", size=(30, 20)):
    return Image.new("RGB", size, colour)
