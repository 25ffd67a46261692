"""The bytes that a room sends to a seat tell it nothing that is hidden from it."""

import json

import pytest

from game.bots.roster import seated_bot
from game.content.modes import SEATS, set_up
from game.gate.gate import Gate
from game.gate.phone_seats import PhoneSeats
from game.phones.room import Room
from game.rules.core.engine import Game
from game.session.history import Moment
from game.session.seating import usual_occupant
from game.session.session import Session
from tests.support.bulk import slow
from tests.support.redeal import Witness, asked_in, renamed
from tests.support.rooms import Phone

RIVALS = {"players": "3", "round_limit": "3"}
TABLES = {
    "servants": ("servants", {}),
    "solitaire": ("solitaire", {"deck_size": "8"}),
    "ranked solitaire": ("solitaire", {"deck_size": "6", "rank": "8"}),
    "classic": ("classic", RIVALS),
    "secrets": ("classic", RIVALS | {"hidden_money": "true", "hidden_goals": "true"}),
    "own decks": ("inwo", RIVALS | {"decks": "own"}),
    "one big deck": ("inwo", RIVALS | {"decks": "shared", "turns": "shared"}),
}
LONG_SEED = 0xF1E2D3C4B5A69788


class Wire(Phone):
    def send(self, text, **_):
        self.text = text
        super().send(text)


def dealt(table, seed):
    setup = set_up(*TABLES[table])
    seats = range(setup.players if setup.mode in SEATS else 0)
    return Session.deal(setup, seed, [usual_occupant(seat, "") for seat in seats])


def sent_to(seat, session):
    room = Room([usual_occupant(each, "") for each in session.people], [seat])
    wire = Wire(room, name="Zoë")
    room.begin(PhoneSeats(Gate(session), session.people))
    while room.work():
        pass
    assert wire.got[-1]["type"] == "sight"
    return wire.text


def sent_after_a_redeal(seat, session, witness):
    now, (state, names) = session.now, witness.redeal(session.state)
    twin = Game(session.mode.rulebook, state)
    twin.decision = asked_in(session, Gate(session), state, names, witness.seat)
    session.go_to(Moment(twin, session.choices[:], renamed(now.events, names)))
    text = sent_to(seat, session)
    session.go_to(now)
    return text


def decisions_of(session, bot, most):
    """The events that have led to each."""
    bots = [seated_bot(session.mode.name, bot, 1, seat) for seat in session.people]
    events = session.events
    for _ in range(most):
        yield events
        if not (decision := session.decision):
            return
        seat = decision.seats[0]
        events = session.choose(bots[seat].choose(session.view(seat), decision.for_seat(seat)))


QUICK = [(table, "random", 24, 8) for table in ("servants", "solitaire", "secrets", "own decks")]
BULK = [(table, bot, 200, 3) for table in TABLES for bot in ("greedy", "random")]


@pytest.mark.parametrize(
    ("table", "bot", "most", "every"), [*QUICK, *(slow(*each) for each in BULK)]
)
def test_the_bytes_do_not_change_when_hidden_cards_money_and_goals_do(table, bot, most, every):
    session = dealt(table, 2)
    witnesses = [Witness(seat) for seat in session.people]
    for number, events in enumerate(decisions_of(session, bot, most), 1):
        for witness in witnesses:
            witness.watch(session.state, events)
        if number % every == 0 and session.decision:
            witness = witnesses[number // every % len(witnesses)]
            real = sent_to(witness.seat, session)
            other = sent_after_a_redeal(witness.seat, session, witness)
            assert json.loads(other) == json.loads(real)  # shows where
            assert other == real


def test_the_same_redeal_does_change_what_a_rival_is_sent():
    session, witness = dealt("own decks", 2), Witness(0)
    witness.watch(session.state, session.events)
    assert sent_after_a_redeal(1, session, witness) != sent_to(1, session)


@pytest.mark.parametrize("table", ["servants", *map(slow, ("solitaire", "classic", "own decks"))])
def test_the_seed_is_sent_only_at_the_end(table):
    session = dealt(table, LONG_SEED)
    room = Room([usual_occupant(each, "") for each in session.people], [0])
    wire = Wire(room, name="Zoë")
    room.begin(PhoneSeats(Gate(session), session.people))
    while session.decision:
        room.work()
        session.choose(session.decision.choices[0])
    before = json.dumps(wire.got).lower()
    room.work()
    assert len(wire.all("sight")) > 2
    assert str(LONG_SEED) not in before
    assert f"{LONG_SEED:x}" not in before
    assert wire.last("sight")["end"]["seed"] == str(LONG_SEED)
