"""Every format that players store, with the migrations that lift an old file to today's version.

A migration changes a file's plain data in place, and is never edited once it is released. It spells
out its own words, as the classes that it was written for will change.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from game import retired_words
from game.errors import BadInputError, NewerVersionError

Migration = Callable[[dict[str, Any]], None]


class Format(NamedTuple):
    name: str
    # The first lifts version 1 to version 2, and so on.
    migrations: tuple[Migration, ...] = ()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    @property
    def header(self) -> dict[str, Any]:
        return {"format": self.name, "version": self.version}

    def pending(self, version: object, source: str) -> tuple[Migration, ...]:
        """What a file of this version has yet to go through."""
        if type(version) is not int or version < 1:
            raise BadInputError(f'{source}: "version" is unknown: it must be 1 to {self.version}')
        if version > self.version:
            cause = "it comes from a newer version of the game"
            raise NewerVersionError(f'{source}: "version" is over {self.version}: {cause}')
        return self.migrations[version - 1 :]


def _at(data: Any, *keys: str) -> Any:
    """None where the file has something else: validation will name that."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _entries(holder: Any) -> list[dict[str, Any]]:
    values = holder.values() if isinstance(holder, dict) else holder
    found = values if isinstance(holder, dict | list) else ()
    return [each for each in found if isinstance(each, dict)]


def _name_the_sets_of_a_save(data: dict[str, Any]) -> None:
    for card in _entries(_at(data, "game", "state", "pack", "cards")):
        card["card_set"] = "stoppers" if card.pop("expansion", False) else "base"


def _name_the_sets_of_a_pack(data: dict[str, Any]) -> None:
    sets = dict.fromkeys(("1", "on", "t", "true", "y", "yes"), "stoppers")
    sets |= dict.fromkeys(("0", "off", "f", "false", "n", "no", ""), "base")
    for card in (*_entries(data.get("plots")), *_entries(data.get("changes"))):
        if named := sets.get(str(card.get("expansion")).casefold()):
            del card["expansion"]
            card.setdefault("set", named)


def _lift_first_save(data: dict[str, Any]) -> None:
    _name_the_sets_of_a_save(data)
    for stage in ("state", "opening"):
        retired_words.rewrite(_at(data, "game", stage, "pack", "cards"), "kind")


def _lift_first_pack(data: dict[str, Any]) -> None:
    _name_the_sets_of_a_pack(data)
    retired_words.rewrite(data, "effect")


def _rename_the_words_of_a_lesson(data: dict[str, Any]) -> None:
    if isinstance(words := data.get("words"), str) and words.startswith("school."):
        data["words"] = "lessons." + words.removeprefix("school.")


# A replay and an error report are saves too.
SAVE = Format("hidden-hand save", (_lift_first_save,))
SETTINGS = Format("hidden-hand settings")
PROFILE = Format("hidden-hand profile")
SCORES = Format("hidden-hand scores")
EVENING = Format("hidden-hand evening")
CAMPAIGN = Format("hidden-hand campaign")
DECK = Format("hidden-hand deck")
PACK = Format("hidden-hand pack", (_lift_first_pack,))
COLLECTION = Format("hidden-hand collection")
# A lesson and a puzzle are scenarios too.
SCENARIO = Format("hidden-hand scenario", (_rename_the_words_of_a_lesson,))
# It has no room for a version: its table of options only ever grows at the end.
DEAL_CODE = Format("hidden-hand deal code")
