"""What the gate promises, at every decision of every mode."""

import copy
import random
from typing import NamedTuple, get_args

import pytest

from game.bots import roster
from game.bots.bot import Bot
from game.content.modes import MODES, SEATS, set_up
from game.content.text import has
from game.diplomacy.clerk import Clerk
from game.gate.bot_seats import BotSeats
from game.gate.gate import Gate
from game.gate.hot_seat import HotSeat
from game.gate.sight import Answer, RefusedError
from game.lab.option_mixes import with_mixed_decks
from game.rules.core.chance import Chance, Stream
from game.rules.core.decisions import CANCEL, Decision
from game.rules.core.engine import Game
from game.rules.core.events import as_seen_by
from game.rules.core.verbs import DecisionKind
from game.session.seating import usual_occupant
from game.session.session import Session
from tests.support.bulk import slow
from tests.support.inwo_rivals import among
from tests.support.redeal import Witness
from tests.support.sight_checks import check_that_no_secret_shows, check_the_words, set_out

SECRETIVE = {"hidden_money": "true", "hidden_goals": "true"}
EXPANDED = {"sets": "assassins,subgenius"}
STUFFED = "own decks full of the sets"
TABLES = {
    "servants": ("servants", {}),
    "solitaire": ("solitaire", {"deck_size": "8"}),
    "solitaire with the fixes": ("solitaire", {"deck_size": "8", "preset": "inwo2"}),
    "ranked solitaire": ("solitaire", {"deck_size": "6", "rank": "8"}),
    "classic": ("classic", {"players": "3", "round_limit": "3"}),
    "classic with secrets": ("classic", {"players": "3", "round_limit": "3", **SECRETIVE}),
    "own decks": ("inwo", {"players": "2", "round_limit": "2", "decks": "own"}),
    "one big deck": ("inwo", {"players": "2", "round_limit": "2", "decks": "shared"}),
    "shared turns": ("inwo", {"players": "3", "round_limit": "2", "turns": "shared"}),
    "solitaire with the sets": ("solitaire", {"deck_size": "8", **EXPANDED}),
    "the sets": ("inwo", {"players": "3", "round_limit": "2", "decks": "shared", **EXPANDED}),
    STUFFED: ("inwo", {"players": "3", "round_limit": "3", "decks": "own", **EXPANDED}),
}
CHANGING_THE_ODDS = ("attack", "target", "aid", "oppose", "withdraw", "pay")
TO_THE_END = 20_000


class Run(NamedTuple):
    table: str
    bot: str
    decisions: int
    seed: int = 1


QUICK = [
    Run("servants", "greedy", 40),
    Run("solitaire", "random", 15),
    Run("classic with secrets", "random", 60),
    Run("own decks", "random", 50),
    Run("one big deck", "greedy", 15),
]
BULK = [Run(table, bot, 250, seed=2) for table in TABLES for bot in ("greedy", "random")]
BULK += [Run(table, "schemer", 250, seed=2) for table in ("classic with secrets", "own decks")]


def among_people(table, seed):
    setup = set_up(*TABLES[table])
    if table == STUFFED:
        setup = with_mixed_decks(setup, Stream(seed))
    seats = range(setup.players if setup.mode in SEATS else 0)
    session = Session.deal(setup, seed, [usual_occupant(seat, "") for seat in seats])
    return session, Gate(session)


@pytest.mark.parametrize("run", [*QUICK, *map(slow, BULK)], ids=lambda run: "-".join(map(str, run)))
def test_every_decision_conforms(run):
    session, gate = among_people(run.table, run.seed)
    bots = [roster.seated_bot(gate.mode, run.bot, run.seed, seat) for seat in gate.people]
    witnesses, heard = [Witness(seat) for seat in (*gate.people, None)], 0
    for _ in range(run.decisions):
        for witness in witnesses:
            witness.watch(session.state, session.events[heard:])
            check_that_no_secret_shows(session, gate, witness, heard)
        heard = gate.heard
        for seat in gate.people:
            if ask := gate.ask(seat):
                check_the_words(ask)
                check_that_every_offer_applies(session, gate, seat)
                check_that_the_window_is_given_the_same(gate, seat)
            check_that_all_else_is_refused(session, gate, seat)
        if not gate.waiting_for:
            break
        seat = gate.waiting_for[0]
        bots[seat].hear(gate.ledger)
        before = copy.deepcopy(bots[seat]) if run.bot == "schemer" else None
        choice = bots[seat].choose(session.view(seat), session.decision.for_seat(seat))
        if remark := bots[seat].remark:
            check_that_talk_tells_no_secret(session, witnesses[-1], before, bots[seat], choice)
            session.say(remark)
        session.choose(choice)
    overheard = [as_seen_by(event, None) for event in session.events]
    assert len(gate.people) == 1 or Clerk(session.opening).read(overheard) == gate.ledger


def check_that_talk_tells_no_secret(session, room, before, speaker, choice):
    """With other secrets, a bot that makes the same move gives the same reason."""
    remark, seat = speaker.remark, session.decision.seats[0]
    state, names = room.redeal(session.state)
    assert remark.speaker == seat
    assert names.get(remark.card, remark.card) == remark.card
    twin = Game(session.mode.rulebook, state)
    twin.advance()
    if twin.decision.seats[0] == seat and twin.decision.kind == session.decision.kind:
        other = before.choose(state.view(seat), twin.decision.for_seat(seat))
        if (other, before._plan) == (choice, speaker._plan):
            assert before.remark == remark


def check_that_every_offer_applies(session, gate, seat):
    now = session.now
    for offer in gate.ask(seat).offers:
        for amount in {min(offer.most, 1), offer.most}:
            set_out(session, now.game, now.events[:])
            gate.answer(seat, Answer(gate.ask(seat).id, offer.id, amount))
            made = session.choices[len(now.choices)]
            assert made == (offer.choices[0].with_amount(amount) if amount else offer.choices[0])
            if amount == offer.most and not dice_were_thrown(session, now):
                check_the_odds(gate, seat, offer)
            session.go_to(now)


def check_that_the_window_is_given_the_same(gate, seat):
    """One screen gets the room's table, and a seat's sight only once it is handed over."""
    screen, sight = HotSeat(gate), gate.sight(seat, gate.heard)
    if screen.crowded:
        assert screen.view() == screen.view(seat) == gate.table(None)
        assert screen.ask() is None
        screen.hand_to(seat, 0)
        screen.lay_on_table()
    _, view, decision = screen.question(seat)
    assert view == screen.view() == sight.table
    assert screen.ask() == sight.ask
    offered = {offer.choices for offer in sight.ask.offers}
    assert offered >= {(choice,) for choice in decision.choices}
    assert offered >= {move.choices for move in screen.whole_moves(seat)}


def dice_were_thrown(session, since):
    return session.state.chance.dice != since.game.state.chance.dice


def check_the_odds(gate, seat, offer):
    """What an offer promised is what the table shows once it is taken."""
    if offer.odds is not None and offer.choices[-1].verb in CHANGING_THE_ODDS:
        stakes = gate.policy.stakes(gate.table(seat))
        assert stakes is None or stakes.odds == offer.odds, offer


def check_that_all_else_is_refused(session, gate, seat):
    ask = gate.ask(seat)
    if ask is None:  # the question is another seat's, or the game is over
        asked = [gate.ask(each).id for each in gate.waiting_for]
        refused(session, gate, seat, *(Answer(number, 0) for number in (*asked, 0, 1)))
        return
    wrong = [Answer(number, 0) for number in (ask.id - 1, ask.id + 1, float(ask.id), None)]
    wrong += [Answer(ask.id, offer) for offer in (-1, len(ask.offers), 0.0, False, "0", None)]
    for offer in {bool(offer.most): offer for offer in ask.offers}.values():
        amounts = (0 if offer.most else 1, -1, 1.5, True, "1", None, offer.most + 1)
        wrong += [Answer(ask.id, offer.id, amount) for amount in amounts]
    refused(session, gate, seat, *wrong)
    for nobody in (-1, len(gate.people), None):
        refused(session, gate, nobody, Answer(ask.id, 0))
    assert gate.ask(seat) == ask


def refused(session, gate, seat, *answers):
    before = (session.state.copy(), session.decision, session.version, gate.heard)
    for answer in answers:
        with pytest.raises(RefusedError, match=r"^[A-Z].+\.$"):
            gate.answer(seat, answer)
    assert (session.state, session.decision, session.version, gate.heard) == before


@pytest.mark.parametrize("table", ["classic with secrets", "own decks"])
def test_the_redeal_changes_all_that_a_rival_hides(table):
    session, gate = among_people(table, 3)
    while session.turn < 1:
        session.choose(session.decision.choices[0])
    state, witness = session.state, Witness(0)
    witness.watch(state, session.events)
    twin, _ = witness.redeal(state)
    assert twin.players[0].structure == state.players[0].structure
    rival, other = state.players[1], twin.players[1]
    if gate.mode == "classic":
        assert twin.deck != state.deck
        assert twin.treasury(rival.illuminati) != state.treasury(rival.illuminati)
        assert other.goal != rival.goal
    else:
        for pile in ("plots", "waiting", "plot_deck", "group_deck"):
            assert set(getattr(other, pile)) != set(getattr(rival, pile))
    assert twin.view(1) != state.view(1)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("seed", [1, slow(2), slow(3)])
def test_always_taking_the_first_offer_ends_any_game(table, seed):
    session, gate = among_people(table, seed)
    whim = random.Random(seed)
    at_random = 40 * (seed - 1)
    for number in range(TO_THE_END):
        if not gate.waiting_for:
            break
        seat = gate.waiting_for[0]
        ask = gate.ask(seat)
        offer = whim.choice(ask.offers) if number < at_random else ask.offers[0]
        gate.answer(seat, Answer(ask.id, offer.id, min(offer.most, 1)))
    sight = gate.sight(seat)
    assert (sight.ask, sight.winners is None) == (None, False)
    assert (sight.table.steps, sight.table.chance) == ([], Chance.seeded(0))
    refused(session, gate, seat, Answer(ask.id, 0), Answer(ask.id + 1, 0))


@pytest.mark.parametrize("table", ["classic", "own decks"])
def test_nobody_answers_for_a_bot(table):
    session, gate = among_people(table, 1)
    seat = gate.waiting_for[0]
    ask = gate.ask(seat)
    gate.reseat(seat, "bot")
    refused(session, gate, seat, Answer(ask.id, 0))


@pytest.mark.parametrize("table", ["servants", "solitaire", "classic with secrets", "own decks"])
def test_a_bot_is_given_its_own_view_and_choices_and_never_the_real_state(table, monkeypatch):
    asked = []

    class Spy(Bot):
        def _prefer(self, view, decision):
            asked.append((view, decision))
            return self._whim.pick(decision.choices)

    monkeypatch.setitem(roster.BOTS, "spy", lambda _guide, seed, _temperament: Spy(seed))
    session, gate = among_people(table, 1)
    gate = Gate(session, BotSeats(session, names=dict.fromkeys(gate.people, "spy")))
    while len(asked) < 25 and (move := gate.bot_move()):
        if move.choice.verb != "step_in":
            view, decision = asked[-1]
            assert view == session.state.view(move.seat) != session.state
            assert decision == session.decision.for_seat(move.seat)
        gate.make(move)
    assert asked


def test_a_seat_with_no_choice_learns_nothing_of_the_question():
    handling = Decision("handle", (0,), (CANCEL,), card="Hoax", moment="main", routine=True)
    assert handling.for_seat(1) == Decision("", (0,), ())


def test_nobody_can_count_the_groups_that_a_rival_picks_a_lead_from():
    session, gate = among_people("own decks", 1)
    assert (session.decision.kind, gate.waiting_for) == ("lead", (0,))
    assert gate.table(0).looking
    assert gate.table(1).looking == gate.table(None).looking == ()


def test_whole_moves_tell_two_copies_of_a_target_apart():
    table = among("Texas*", waiting=["Militia", "Militia"]).do("lead", "Texas")
    occupants = [usual_occupant(seat, "") for seat in range(3)]
    ask = Gate(Session(MODES["inwo"], 0, table.game, [], table.events, occupants)).ask(0)
    assert any(offer.move and "Militia (copy 2)" in offer.label for offer in ask.offers)
    check_the_words(ask)


def test_every_kind_of_decision_has_its_question():
    assert [kind for kind in get_args(DecisionKind) if kind and not has(f"gate.ask.{kind}")] == []
