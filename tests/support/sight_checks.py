"""What must hold of all that the gate gives a seat."""

import difflib
import json

from game.rules.core.engine import Game
from game.session.history import History, Moment
from tests.support.redeal import as_bytes, asked_in, renamed


def set_out(session, game, events):
    session.go_to(Moment(game, session.choices[:], events))
    session.history = History()


def check_that_no_secret_shows(session, gate, witness, heard):
    def all_that_it_is_given():
        own = session.decision and seat is not None and session.decision.for_seat(seat)
        # A bot that is asked is given the steps too.
        steps = session.view(seat).steps if own and own.choices else None
        return as_bytes(gate.sight(seat, heard)), own, steps

    seat, now = witness.seat, session.now
    sight, *for_a_bot = all_that_it_is_given()
    state, names = witness.redeal(session.state)
    assert state.chance != session.state.chance
    twin = Game(session.mode.rulebook, state)
    twin.decision = asked_in(session, gate, state, names, seat)
    set_out(session, twin, now.events[:heard] + renamed(now.events[heard:], names))
    other_sight, *others = all_that_it_is_given()
    session.go_to(now)
    assert other_sight == sight, f"seat {seat} can tell:\n{_difference(sight, other_sight)}"
    assert others == for_a_bot


def _difference(*sights):
    lines = (json.dumps(json.loads(sight), indent=1).splitlines() for sight in sights)
    return "\n".join(difflib.unified_diff(*lines, lineterm="", n=6))


def check_the_words(ask):
    labels = [offer.label for offer in ask.offers]
    assert len(set(labels)) == len(labels)
    assert [offer.id for offer in ask.offers] == list(range(len(labels)))
    for words in (ask.text, *labels):
        assert not any(raw in words for raw in ("{", "_", " #", "(way ", "a hidden card")), words
    for offer in ask.offers:
        if offer.choices[-1].verb in ("target", "aid", "oppose", "roll", "declare"):
            assert offer.odds is not None or "roll of" in ask.text, offer
        assert offer.odds is None or 0 <= offer.odds <= 33 / 36  # 11 and 12 always fail
