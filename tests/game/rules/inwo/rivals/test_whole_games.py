"""What holds at every decision of seeded games, under random mixes of options and seats."""

import json
import random

import pytest

from game.lab.option_mixes import mixed_setup
from game.rules.core.chance import Chance
from game.rules.core.decisions import Choice, IllegalChoiceError
from game.rules.core.engine import Game
from game.rules.core.events import as_seen_by
from game.rules.inwo.rivals.rulebook import RULEBOOK
from game.storage import saves
from tests.support.bulk import slow_but
from tests.support.inwo_games import places, played
from tests.support.inwo_soundness import assert_sound_among_rivals

WINDOWS = ("attack", "rolled", "response")


def sampled(seed, every, bots=("random", "random", "greedy")):
    games = played(mixed_setup(seed, round_limit=3), seed, bots)
    return (each for n, each in enumerate(games) if n % every == seed % every and each[0].decision)


@pytest.mark.parametrize("seed", slow_but([0, 1], range(16)))
def test_no_card_is_lost_or_doubled_and_every_structure_stands(seed):
    cards = set()
    for game, _ in sampled(seed, 3):
        assert_sound_among_rivals(game.state, game.decision, cards)
        cards = set(places(game.state))


@pytest.mark.parametrize("seed", range(20, 23))
def test_a_seed_gives_the_same_game(seed):
    first, second = (list(played(mixed_setup(seed, round_limit=2), seed))[-1][1] for _ in range(2))
    assert json.dumps(first) == json.dumps(second)


@pytest.mark.parametrize("seed", slow_but([32], range(30, 35)))
def test_first_choices_end_the_game_alike_from_a_copy_and_from_a_save(seed, tmp_path):
    def ending(game):
        events = []
        while game.decision:
            events += game.apply(game.decision.choices[0])
        return events

    for game, _ in sampled(seed, 130):
        before = game.state.copy()
        saves.write(tmp_path / "game.json", saves.Save("inwo", seed, game.state, [], []))
        resumed = Game(RULEBOOK, saves.read(tmp_path / "game.json").state)
        assert (resumed.advance(), resumed.decision) == ([], game.decision)
        assert ending(resumed) == ending(game.copy())
        with pytest.raises(IllegalChoiceError):
            game.apply(Choice("abdicate"))
        assert game.state == before


def redealt(game, known, seat, whim):
    """The game with other dice, and every card that a seat has never seen somewhere else."""
    twin = game.copy()
    state = twin.state
    owners = [state, *state.players]
    for deck, hand in (("plot_deck", "plots"), ("group_deck", "waiting")):
        for group in [owners] if state.options.decks == "shared" else [[p] for p in state.players]:
            spots = [(owner, deck) for owner in group]
            spots += [(p, hand) for p in group if p is not state and p is not state.players[seat]]
            unknown = [c for owner, name in spots for c in getattr(owner, name) if c not in known]
            swap = dict(zip(unknown, whim.sample(unknown, len(unknown)), strict=True))
            for owner, name in spots:
                setattr(owner, name, tuple(swap.get(card, card) for card in getattr(owner, name)))
    state.chance = Chance.seeded(whim.randrange(2**32))
    return twin


def named_in(events, seat):
    words = (value for event in events for value in as_seen_by(event, seat).values())
    return {
        w
        for value in words
        for w in (value if isinstance(value, list) else [value])
        if isinstance(w, str)
    }


@pytest.mark.parametrize("seed", slow_but([41, 43], range(40, 50)))
def test_what_a_seat_may_not_know_changes_neither_its_view_nor_its_choices(seed):
    whim, checked = random.Random(seed), 0
    for game, events in sampled(seed, 9):
        state, seat = game.state, game.decision.seats[0]
        in_deal = state.deal.cards if state.deal else ()
        known = {*named_in(events, seat), *state.looking, *in_deal, *(s.card for s in state.steps)}
        known |= {card for each in state.lasting for card in each.at.cards}
        twin = redealt(game, known, seat, whim)
        assert twin.state.view(seat) == state.view(seat)
        step = state.steps[-1]
        assert RULEBOOK[step.name].ask(twin.state, step) == game.decision
        checked += 1
    assert checked > 10


@pytest.mark.parametrize("seed", slow_but([50, 51], range(50, 58)))
def test_n24_3_who_is_asked_in_a_window_does_not_depend_on_their_hand(seed):
    whim, checked = random.Random(seed), 0
    for game, events in sampled(seed, 2):
        state, decision = game.state, game.decision
        drafting = state.attack and state.attack.stage in ("declare", "privilege")
        if decision.kind in WINDOWS and not drafting:
            known = {*named_in(events, None), *(step.card for step in state.steps)}
            known |= {card for each in (*state.lasting, *state.pending) for card in each.at.cards}
            onlooker = (decision.seats[0] + 1) % len(state.players)
            asked = RULEBOOK["window"].ask(
                redealt(game, known, onlooker, whim).state, state.steps[-1]
            )
            assert (asked.seats, asked.discreet) == (decision.seats, True)
            checked += 1
    assert checked > 5


@pytest.mark.parametrize("seed", slow_but([60, 61], range(60, 66)))
def test_no_event_and_no_view_names_a_card_that_has_never_been_face_up(seed):
    for game, events in sampled(seed, 25):
        state = game.state
        face_up = {c for e in events if e["event"] == "exposed" for c in e["cards"]}
        face_up |= {e["card"] for e in events if e["event"] in ("card_moved", "leads_clashed")}
        held = (card for p in state.players for card in (*p.plots, *p.waiting, *p.stash))
        secrets = {
            card for card in held if card not in face_up and state.card(card).kind != "illuminati"
        }
        view = state.view(None)
        view.options = None
        assert not secrets & (named_in(events, None) | set(view.pack.cards))
        view.pack = None
        assert not [card for card in secrets if repr(card) in repr(view)]
