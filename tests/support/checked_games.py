"""Plays an INWO game at random, and then replays it with stops to check its properties."""

import random
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from game.bots.roster import seated_bot
from game.gate.gate import Gate
from game.rules.core.engine import Game
from game.session.seating import usual_occupant
from game.session.session import Session
from game.storage import saves
from tests.support.inwo_games import places
from tests.support.inwo_soundness import assert_sound_alone, assert_sound_among_rivals
from tests.support.redeal import Witness
from tests.support.sight_checks import check_that_no_secret_shows, check_the_words

MOST_DECISIONS = 10_000
# Of the decisions of a game, and of the games.
SOUND_EVERY, SAVED_EVERY = 20, 3


class Checked(NamedTuple):
    decisions: int
    # The kinds of the decisions at which the hidden cards were dealt again.
    stops: list[str]


def among_people(setup, seed):
    seats = range(setup.players if setup.mode == "inwo" else 0)
    session = Session.deal(setup, seed, [usual_occupant(seat, "") for seat in seats])
    session.careful = False
    return session


def at_random(session):
    """Yields each decision before it is answered."""
    bots = [seated_bot(session.mode.name, "random", session.seed, n) for n in session.people]
    while decision := session.decision:
        assert len(session.choices) < MOST_DECISIONS, "the game does not end"
        yield decision
        seat = decision.seats[0]
        session.choose(bots[seat].choose_unseen(session.turn, decision.for_seat(seat)))


def check_game(setup, seed, stop_count):
    played, whim = among_people(setup, seed), random.Random(seed)
    decisions = list(at_random(played))
    stops = _stops(decisions, stop_count, whim)
    watched = {stop: _two_viewpoints(decisions[stop], played.people, whim) for stop in stops}
    witnesses = {seat: Witness(seat) for seats in watched.values() for seat in seats}
    session = among_people(setup, seed)
    gate, cards, heard = Gate(session), set(), 0
    for number, choice in enumerate(played.choices):
        for seat in {seat for stop in stops if stop >= number for seat in watched[stop]}:
            witnesses[seat].watch(session.state, session.events[heard:])
        if number in stops or number % SOUND_EVERY == 0:
            cards = _check_soundness(session, cards)
        if number in stops:
            check_the_words(gate.ask(gate.waiting_for[0]))
            for seat in watched[number]:
                check_that_no_secret_shows(session, gate, witnesses[seat], heard)
        if number == stops[0] and seed % SAVED_EVERY == 0:
            _go_on_from_a_save(session)
        heard = gate.heard
        session.choose(choice)
    _check_soundness(session, cards)
    assert session.events == played.events, "the replay tells another story"
    assert session.state == played.state, "the replay ends otherwise"
    return Checked(len(decisions), [decisions[stop].kind for stop in stops])


def _stops(decisions, count, whim):
    """Each is of another kind, and the rarer a kind is in the game, the likelier it is."""
    by_kind = defaultdict(list)
    for number, decision in enumerate(decisions):
        by_kind[decision.kind].append(number)
    kinds = sorted(by_kind, key=lambda kind: whim.random() * len(by_kind[kind]))
    return [whim.choice(by_kind[kind]) for kind in kinds[:count]]


def _two_viewpoints(decision, seats, whim):
    """The seat that is asked, and another or the room."""
    asked = decision.seats[0]
    return asked, whim.choice([seat for seat in (*seats, None) if seat != asked])


def _check_soundness(session, earlier_cards):
    if session.state.solo:
        assert_sound_alone(session.state)
    else:
        assert_sound_among_rivals(session.state, session.decision, earlier_cards)
    return set(places(session.state))


def _go_on_from_a_save(session):
    save = saves.Save(session.mode.name, session.seed, session.state, [], [])
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "game.json"
        path.write_bytes(saves.encoded(save))
        loaded = saves.read(path)
    assert loaded == save
    resumed = Game(session.mode.rulebook, loaded.state)
    assert (resumed.advance(), resumed.decision) == ([], session.decision)
    session.go_to(session.now._replace(game=resumed))
