"""What the gate promises in every mode."""

import json
import random

import pytest

from game.content.modes import SEATS, set_up
from game.gate.gate import Gate
from game.gate.sight import Answer, RefusedError
from game.rules.core.chance import Chance
from game.session.seating import usual_occupant
from game.session.session import Session

MODES = ("servants", "solitaire", "classic", "inwo")


def among_people(mode, seed):
    seats = 3 if mode in SEATS else None
    people = [usual_occupant(seat, "") for seat in range(seats or 0)]
    session = Session.deal(set_up(mode, {}, seats), seed, people)
    return session, Gate(session)


def random_play(gate, seed, decisions):
    whim = random.Random(seed)
    for _ in range(decisions):
        if not gate.waiting_for:
            return
        seat = gate.waiting_for[0]
        ask = gate.ask(seat)
        yield seat, ask
        offer = whim.choice(ask.offers)
        gate.answer(seat, Answer(ask.id, offer.id, min(offer.most, 1)))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("decisions", [60, pytest.param(400, marks=pytest.mark.slow)])
def test_labels_are_unique_and_all_but_an_offer_is_refused(mode, decisions):
    session, gate = among_people(mode, 1)
    for seat, ask in random_play(gate, 1, decisions):
        labels = [offer.label for offer in ask.offers]
        assert len(set(labels)) == len(labels)
        version, last = session.version, ask.offers[-1]
        wrong = [Answer(ask.id - 1, 0), Answer(ask.id, len(labels)), Answer(ask.id, -1)]
        wrong += [Answer(ask.id, last.id, amount) for amount in (1.5, True, last.most + 1)]
        for answer in wrong:
            with pytest.raises(RefusedError, match=r"\w"):
                gate.answer(seat, answer)
        assert session.version == version


@pytest.mark.parametrize("mode", MODES)
def test_a_sight_tells_nothing_of_the_generator_or_the_order_of_the_decks(mode):
    session, gate = among_people(mode, 2)
    for step, (seat, _) in enumerate(random_play(gate, 2, 30)):
        if step % 10 != 9:
            continue
        state, viewers = session.state, (seat, None)
        before = [gate.sight(viewer).to_json() for viewer in viewers]
        assert not {"steps", "chance", "seed"} & json.loads(before[0])["table"].keys()
        state.chance = Chance.seeded(step)
        if mode in ("servants", "classic"):
            state.deck.reverse()
        else:
            for owner in (state, *state.players):
                owner.plot_deck, owner.group_deck = owner.plot_deck[::-1], owner.group_deck[::-1]
        assert [gate.sight(viewer).to_json() for viewer in viewers] == before
