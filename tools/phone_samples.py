"""Writes a real `sight` message for each kind of question in each mode, to build the page on.

    python -m tools.phone_samples FOLDER [--mode NAME] [--games N]

Each is FOLDER/MODE-KIND.json: the one with the most kinds of offer. Beside the questions there are
-waiting, -dice, -over (an attack's verdict), -deal, -spied, -late and -end.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from game.bots.roster import seated_bot
from game.content.modes import MODES, SEATS, set_up
from game.gate.gate import Gate
from game.phones.card_pictures import CardPictures
from game.phones.picture.message import Picturer
from game.phones.picture.shapes import SightMessage
from game.session.seating import usual_occupant
from game.session.session import Session

_AMONG_RIVALS = {"players": "3", "round_limit": "4"}


def messages_of_a_game(mode: str, seed: int, bot: str) -> Iterator[SightMessage]:
    """Those of the seat that is asked, while a bot plays for everybody."""
    setup = set_up(mode, _AMONG_RIVALS if mode in SEATS else {})
    seats = range(setup.players if mode in SEATS else 0)
    session = Session.deal(setup, seed, [usual_occupant(seat, "") for seat in seats])
    picturer = Picturer(Gate(session), CardPictures())
    bots = [seated_bot(mode, bot, seed, seat) for seat in session.people]
    while decision := session.decision:
        seat = decision.seats[0]
        yield from map(picturer.message_for, dict.fromkeys((seat, 0)))
        session.choose(bots[seat].choose(session.view(seat), decision.for_seat(seat)))
    yield picturer.message_for(0)


def _sorts(message: SightMessage) -> Iterator[tuple[str, int]]:
    """What it is a sample of, and how good a one."""
    ask, attack, size = message["ask"], message["attack"], len(message["cards"])
    if ask:
        yield ask["kind"], 100 * len({offer["verb"] for offer in ask["offers"]}) + size
    is_a = {
        "waiting": message["waiting"],
        "dice": attack and attack["dice"] and not attack["over"],
        "over": attack and attack["over"],
        "deal": message["deal"] and message["deal"]["give"]["cards"],
        "spied": message["me"]["spied"],
        "late": ask and ask["kind"] == "turn",
        "end": message["end"],
    }
    yield from ((sort, size) for sort, holds in is_a.items() if holds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--mode", choices=MODES, action="append")
    parser.add_argument("--games", type=int, default=2)
    given = parser.parse_args()
    best: dict[str, tuple[int, SightMessage]] = {}
    for mode in given.mode or MODES:
        for seed in range(given.games):
            for message in messages_of_a_game(mode, seed, "random" if seed % 2 else "greedy"):
                for sort, merit in _sorts(message):
                    if merit > best.get(f"{mode}-{sort}", (-1,))[0]:
                        best[f"{mode}-{sort}"] = merit, message
    given.folder.mkdir(parents=True, exist_ok=True)
    for name, (_, message) in best.items():
        text = json.dumps(message, ensure_ascii=False, indent=1)
        (given.folder / f"{name}.json").write_text(text, encoding="utf-8")
    print(*sorted(best))


if __name__ == "__main__":
    main()
