import random

import pytest

from game.content.modes import MODES
from game.gate.gate import Gate
from game.rules.core.chance import Chance
from game.rules.core.decisions import Choice
from game.rules.core.engine import Game
from game.rules.core.events import as_seen_by
from game.session.session import Session
from tests.support.positions import BAVARIA, scenario
from tests.support.sessions import dealt, resumed, turns_of_the_person

GAMES = [(mode, seed) for mode in MODES for seed in range(3)]


def facts(session):
    return session.now.game.state.copy(), session.decision, session.choices[:], session.events[:]


@pytest.mark.parametrize(("mode", "seed"), GAMES)
def test_undo_restores_each_earlier_state_and_redo_restores_the_latest(mode, seed):
    session, whim, earlier, undone = dealt(mode, seed), random.Random(seed), [], 0
    for choice in turns_of_the_person(session):
        latest, steps = facts(session), 0
        while session.can_undo(practising=seed == 0) and whim.random() < 0.7:
            session.undo()
            steps += 1
            assert facts(session) == earlier[-steps]
        for _ in range(steps):
            session.redo()
        assert facts(session) == latest
        earlier.append(latest)
        undone += steps
        session.gesture(0, [choice])
    assert undone
    assert session.practice == (seed == 0)


def with_other_secrets(state):
    """The decks in another order, with the rivals' hidden cards exchanged, and other dice."""
    state = state.copy()
    state.chance = Chance.seeded(12345)
    if hasattr(state, "deck") and isinstance(state.deck, list):
        state.deck.reverse()
        for player in state.players[1:]:
            spare = [card for card in state.deck if state.card(card).kind == "special"]
            for place, (held, other) in enumerate(zip(player.hand[:], spare, strict=False)):
                player.hand[place], state.deck[state.deck.index(other)] = other, held
        return state
    for owner in (state, *state.players):
        owner.plot_deck, owner.group_deck = owner.plot_deck[::-1], owner.group_deck[::-1]
    for player in state.players[1:]:
        hidden = [card for card in player.plots if card not in state.exposed]
        if hidden and player.plot_deck and not state.table.keys() & {*hidden}:
            held, other = hidden[0], player.plot_deck[0]
            player.plots = tuple(other if card == held else card for card in player.plots)
            player.plot_deck = (held, *player.plot_deck[1:])
    return state


@pytest.mark.parametrize(("mode", "seed"), GAMES)
def test_whatever_can_be_undone_would_have_looked_the_same_under_other_secrets(mode, seed):
    session, checked = dealt(mode, seed), 0
    for choice in turns_of_the_person(session):
        before = session.now.game
        events = session.gesture(0, [choice])
        if not session.can_undo(practising=False):
            continue
        other = Game(session.mode.rulebook, with_other_secrets(before.state))
        other.decision = before.decision
        seen = [as_seen_by(event, 0) for event in other.apply(choice)]
        assert seen == [as_seen_by(event, 0) for event in events]
        assert other.decision.for_seat(0) == session.decision.for_seat(0)
        checked += 1
    assert checked


def attacking():
    session = Session.of_scenario(scenario(BAVARIA, money=5, pool=["Texas"], dice=[6, 6]))
    session.gesture(
        0, [Choice("attack", BAVARIA, option="control"), Choice("target", target="Texas")]
    )
    return session


def test_undo_stops_at_a_roll_unless_it_is_practice_which_marks_the_game():
    session = attacking()
    session.gesture(0, [Choice("roll")])
    assert not session.can_undo(practising=False)
    assert session.can_undo(practising=True)
    session.undo()
    assert (session.decision.kind, session.practice) == ("attack", True)


def test_a_new_choice_ends_what_could_be_redone():
    session = attacking()
    session.undo()
    session.gesture(0, [Choice("pass")])
    assert not session.history.future


def test_an_undo_and_the_mark_of_practice_are_saved():
    session = dealt("servants", saved=True)
    while session.history.is_fair or not session.history.past:
        session.gesture(0, [session.decision.choices[0]])
    Gate(session.session, autosave=session.autosave).undo()
    stored = resumed("servants")
    assert (stored.choices, stored.practice) == (session.choices, True)
