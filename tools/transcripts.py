"""Writes tests/transcripts again: one whole game of each mode, so that a change of rule is a diff.

    python -m tools.transcripts

A game keeps its written choices for as long as the rules allow them; `greedy` plays the rest.
"""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from game.bots.roster import seated_bot
from game.content import modes
from game.rules.core.decisions import Choice, Decision
from game.rules.core.events import Event

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "transcripts"
SEED = 5
GAMES: dict[str, dict[str, str]] = {
    "servants": {},
    "solitaire": {},
    "classic": {"preset": "quick", "players": "3"},
    "inwo": {"players": "3"},
}
_CHOSEN = "> "


def _json(fields: Mapping[str, Any]) -> str:
    return json.dumps(fields, ensure_ascii=False)


def _told(events: list[Event]) -> Iterator[str]:
    for event in events:
        fields = dict(event)
        name = fields.pop("event")
        if name == "turn_started":
            yield ""
        yield f"    {name} {_json(fields)}"


def _asked(decision: Decision) -> str:
    return f"? {decision.kind}, of seats {list(decision.seats)}: {len(decision.choices)} choices"


def _chosen(choice: Choice) -> str:
    usual = Choice._field_defaults
    given = {key: value for key, value in choice._asdict().items() if value != usual.get(key)}
    return _CHOSEN + _json(given)


def written(mode: str) -> list[str]:
    path = FOLDER / f"{mode}.txt"
    return path.read_text(encoding="utf-8").splitlines() if path.exists() else []


def played(mode: str) -> Iterator[str]:
    lines = (line.removeprefix(_CHOSEN) for line in written(mode) if line.startswith(_CHOSEN))
    script = [Choice(**json.loads(line)) for line in lines]
    setup = modes.set_up(mode, GAMES[mode])
    game = setup.game(SEED)
    bots = [seated_bot(mode, "greedy", SEED, seat) for seat in range(setup.players)]
    yield f"{mode}, seed {SEED}, options {_json(GAMES[mode])}"
    yield from _told(game.advance())
    while decision := game.decision:
        if script and decision.allows(script[0]):
            choice = script.pop(0)
        else:
            script, seat = [], decision.seats[0]
            choice = bots[seat].choose(game.state.view(seat), decision.for_seat(seat))
        yield from (_asked(decision), _chosen(choice))
        yield from _told(game.apply(choice))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for mode in GAMES:
        text = "".join(f"{line}\n" for line in played(mode))
        (FOLDER / f"{mode}.txt").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
