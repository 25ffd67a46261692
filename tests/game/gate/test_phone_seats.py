"""How people on phones are asked: all at once, by one clock, and with no secret in the timing."""

import json
import random
from typing import get_args

import pytest

from game.bots import roster
from game.content.modes import SEATS, set_up
from game.gate.bot_seats import BotSeats
from game.gate.open_game import OpenGame
from game.gate.sight import Answer, RefusedError
from game.gate.thinker import Thinker
from game.rules.core.decisions import Choice
from game.rules.core.engine import Game
from game.rules.core.verbs import DecisionKind
from game.session.history import Moment
from game.session.seating import usual_occupant
from game.session.session import Session
from tests.support.bulk import slow, slow_but
from tests.support.redeal import Witness, as_bytes, renamed

TABLES = {
    "servants": ("servants", {}),
    "solitaire": ("solitaire", {"deck_size": "8"}),
    "classic": ("classic", {"players": "3", "round_limit": "3"}),
    "hidden money": ("classic", {"players": "3", "round_limit": "3", "hidden_money": "true"}),
    "inwo": ("inwo", {"players": "3", "round_limit": "2"}),
    "shared turns": ("inwo", {"players": "3", "round_limit": "2", "turns": "shared"}),
}
TO_THE_END = 20_000


class Table:
    """Each letter is a seat: p is on a phone, s at the screen, and b a bot."""

    def __init__(self, session, places="ppp", *, wishing=False, newcomers=False):
        self.session = session
        self.game = OpenGame(session, Thinker(), opponents=BotSeats(session))
        self.phones, self.screen = self.game.phones, self.game.hot_seat
        self.phones.seat(seat for seat in session.people if places[seat] == "p")
        for seat in self.phones.seats:
            self.phones.wish(seat, pass_unless_i_can_answer=wishing)
            if not newcomers:
                self.phones._phones[seat].met.update(get_args(DecisionKind))

    @staticmethod
    def deal(name, places="ppp", *, wishing=False, seed=1, **options):
        mode, usual = TABLES[name]
        bots = ["greedy" if place == "b" else "" for place in places if mode in SEATS]
        occupants = [usual_occupant(seat, bot) for seat, bot in enumerate(bots)]
        session = Session.deal(set_up(mode, usual | options), seed, occupants)
        return Table(session, places, wishing=wishing)

    def run_on(self):
        """Until a person is asked."""
        screen, phones = self.screen, self.phones
        while screen.let_a_bot_move() or phones.tick(0) or screen.pass_routine(stop_always=False):
            pass

    def asks(self):
        return {seat: ask for seat in self.phones.seats if (ask := self.phones.ask(seat))}

    def take(self, seat, verb=None):
        ask = self.phones.ask(seat)
        offer = next(each for each in ask.offers if verb in (None, each.choices[0].verb))
        self.phones.answer(seat, Answer(ask.id, offer.id, min(offer.most, 1)))

    def play_as_a_bot(self, name="greedy"):
        session, seat = self.session, self.session.decision.seats[0]
        bot = roster.seated_bot(session.mode.name, name, session.version, seat)
        session.choose(bot.choose(session.view(seat), session.decision.for_seat(seat)))

    def play_until(self, is_reached):
        while not is_reached(self.session.decision):
            self.play_as_a_bot()
        return self

    def seen_by(self, seat):
        heard = len(self.session.events)
        return as_bytes(self.phones.sight(seat, heard)), self.phones.pace(seat)


def bidding(places="ppp", *, wishing=True):
    """An attack on an uncontrolled Group, with its maker and two onlookers waited for (C8.6)."""
    table = Table.deal("classic", places, wishing=wishing)
    table.play_until(lambda decision: decision.kind == "spending" and len(decision.seats) == 3)
    return table, table.session.decision.seats


@pytest.mark.parametrize("name", slow_but(["servants"], TABLES))
def test_the_first_offer_ends_any_game_with_no_refusal_and_no_clock(name):
    table = Table.deal(name)
    for _ in range(TO_THE_END):
        table.run_on()
        if table.game.is_over:
            break
        assert table.phones.due_in is None
        for seat, ask in table.asks().items():
            table.phones.answer(seat, Answer(ask.id, 0, min(ask.offers[0].most, 1)))
    assert all(table.phones.sight(seat).winners is not None for seat in table.phones.seats)


@pytest.mark.slow
@pytest.mark.parametrize("places", ["ppp", "pbb", "psb"])
@pytest.mark.parametrize("name", TABLES)
def test_any_offer_is_served_and_a_mixed_table_never_stands_still(name, places):
    table, whim = Table.deal(name, places, wishing=True), random.Random(1)
    for _ in range(150):
        table.run_on()
        if table.game.is_over:
            break
        if whim.random() < 0.1:
            table.phones.break_in(0)
        if asks := table.asks():
            seat = whim.choice(list(asks))
            offer = whim.choice(asks[seat].offers)
            assert len({each.label for each in asks[seat].offers}) == len(asks[seat].offers)
            table.phones.answer(seat, Answer(asks[seat].id, offer.id, offer.most))
        else:
            assert not table.screen.waits_for_a_phone
            assert table.screen.put_question()[1].seat == places.index("s")
            table.play_as_a_bot()
        assert table.screen.viewer is None


def twin_of(table, witness):
    """None if a card that was dealt again is in the middle of being used."""
    session = table.session
    state, names = witness.redeal(session.state)
    game = Game(session.mode.rulebook, state)
    if session.decision.card in names or getattr(state, "draft", None):
        return None
    game.advance()
    twin = session.same_deal()
    twin.go_to(Moment(game, session.choices[:], renamed(session.events, names)))
    return twin


def stops_seen_by(session, seat):
    """What it is sent and when, while nobody touches their phone."""
    table, version, found = Table(session, wishing=True), session.version, []
    for _ in range(20):
        if seat is None:
            now = table.screen.waiting_for
        else:
            sight, pace = table.seen_by(seat)
            now = json.loads(sight)["waiting_for"], json.loads(sight)["ask"], pace
        found.append(now)
        table.phones.tick(0.5)
        if session.version != version or table.phones.due_in is None:
            break
    return found, session.version != version


@pytest.mark.parametrize(
    ("name", "decisions"),
    [("classic", 6), *(slow(name, 150) for name in ("hidden money", "inwo", "shared turns"))],
)
def test_twin_games_stop_alike_for_every_other_seat_and_the_room(name, decisions):
    table, witnesses, heard, compared = Table.deal(name), [Witness(0), Witness(None)], 0, 0
    session = table.session
    for _ in range(decisions):
        if session.decision is None:
            break
        for witness in witnesses:
            witness.watch(session.state, session.events[heard:])
            if twin := twin_of(table, witness):
                same = session.same_deal()
                same.go_to(Moment(session.now.game, session.choices[:], session.events[:]))
                assert stops_seen_by(twin, witness.seat) == stops_seen_by(same, witness.seat)
                compared += 1
        heard = len(session.events)
        table.play_as_a_bot()
    assert compared > decisions


def test_everybody_is_asked_at_once_and_nobody_learns_who_has_passed():
    table, (attacker, first, second) = bidding()
    assert table.asks().keys() == {attacker, first, second}
    before = table.seen_by(second), table.screen.waiting_for
    table.take(first)
    table.take(attacker)
    assert (table.seen_by(second), table.screen.waiting_for) == before
    table.take(second)
    assert table.session.decision.kind != "spending"


def test_onlookers_share_one_clock_and_a_party_is_waited_for():
    table, (attacker, first, second) = bidding()
    seconds = table.phones.pace(first).seconds
    assert (table.phones.pace(second).seconds, table.phones.pace(attacker).seconds) == (
        seconds,
        None,
    )
    table.phones.tick(seconds - 0.5)
    assert len(table.asks()) == 3
    assert not table.phones.tick(0.5)
    assert table.asks().keys() == {attacker}


def test_the_first_question_of_a_kind_has_no_clock_and_the_next_has():
    table, (_, first, _) = bidding()
    table = Table(table.session, wishing=True, newcomers=True)
    table.phones.tick(60)
    assert len(table.asks()) == 3
    assert first in table.phones.public_wait(None).named
    for seat in table.asks():
        table.take(seat)
    table.play_until(lambda decision: decision.kind == "spending" and len(decision.seats) == 3)
    assert table.phones.pace(table.session.decision.seats[-1]).seconds


def test_a_newcomers_held_pass_does_not_show_in_the_next_clock():
    table, (_, first, second) = bidding()
    table = Table(table.session, wishing=True, newcomers=True)
    table.take(first)
    table.take(second, "pay")
    assert table.phones.ask(first)
    assert table.phones.pace(first).seconds is None


def test_thinking_stops_only_ones_own_clock_and_a_pass_can_be_taken_back():
    table, (attacker, first, second) = bidding()
    table.phones.think(first, table.phones.ask(first).id)
    table.phones.tick(60)
    assert table.asks().keys() == {attacker, first}
    table.phones.undo(second)
    table.phones.tick(60)
    assert len(table.asks()) == 3


def test_a_phone_that_is_away_is_passed_only_where_it_is_not_concerned():
    table, (attacker, first, second) = bidding(wishing=False)
    for seat in (attacker, first):
        table.phones.connect(seat, present=False)
    table.phones.tick(60)
    assert table.asks().keys() == {attacker, second}


def test_the_later_of_two_bids_is_told_that_the_table_has_moved_on():
    table, (_, first, second) = bidding()
    late = table.phones.ask(second)
    table.take(first, "pay")
    with pytest.raises(RefusedError, match="moved on"):
        table.phones.answer(second, Answer(late.id, 0))
    table.take(second, "pay")


@pytest.mark.slow
def test_an_inwo_seat_is_offered_what_it_could_do_without_stepping_in_first():
    table = Table.deal("inwo")
    table.play_until(lambda decision: decision.kind == "attack" and len(decision.seats) == 3)
    asks = table.asks()
    assert len(asks) > 1
    assert all(o.choices[0].verb != "step_in" for ask in asks.values() for o in ask.offers)


def test_phones_answer_a_window_before_the_screen_which_cannot_pass_for_them():
    table, _ = bidding("psp")
    assert table.screen.waits_for_a_phone
    assert set(table.screen.passers(1)) == {1}
    table.take(0)
    table.take(2)
    assert (table.screen.waits_for_a_phone, table.screen.waiting_for) == (False, (1,))


def test_a_lone_person_at_the_screen_is_not_alone_beside_a_phone():
    screen = Table.deal("classic", "psb").screen
    assert (screen.people, screen.crowded, screen.viewer) == ([1], True, None)
    with pytest.raises(RefusedError):
        screen.hand_to(0, 0)


def test_a_seat_goes_from_its_phone_to_the_screen_to_a_bot_and_back():
    table, (attacker, *_) = bidding()
    table.screen.reseat(attacker, "screen")
    assert (table.screen.people, table.phones.ask(attacker)) == ([attacker], None)
    table.screen.reseat(attacker, "bot")
    assert (table.screen.people, table.screen.waits_for_a_bot) == ([], True)
    table.screen.reseat(attacker, "phone")
    assert table.phones.ask(attacker)


def test_whoever_leaves_a_phone_may_still_be_looking_at_the_screen():
    screen = Table.deal("classic", "psb").screen
    screen.reseat(0, "bot")
    assert screen.viewer is None


@pytest.mark.slow
def test_a_special_that_can_be_answered_is_named_with_its_player_and_its_target():
    for seed in range(40):
        table = Table.deal("classic", seed=seed, round_limit="8")
        while (decision := table.session.decision) and not (
            decision.kind == "answer" and table.session.state.pending[-1].target
        ):
            table.play_as_a_bot("random")
        if decision:
            break
    state, text = table.session.state, table.phones.ask(decision.seats[0]).text
    use = state.pending[-1]
    assert table.phones.occupants[use.seat].name in text
    assert all(state.card(card).name in text for card in (*use.cards, use.target))


def own_turn(name="classic", **options):
    table = Table.deal(name, **options).play_until(lambda decision: decision.kind == "turn")
    return table, table.session.decision.seats[0]


def test_only_its_own_phone_takes_a_step_back():
    table, seat = own_turn()
    table.take(seat, "attack")
    assert not table.game.can_undo(practising=True)
    with pytest.raises(RefusedError):
        table.phones.undo((seat + 1) % 3)
    table.phones.undo(seat)
    assert (table.session.decision.kind, table.game.can_redo) == ("turn", False)


def test_a_rival_breaks_into_a_turn_and_can_back_out():
    table, seat = own_turn()
    rival, asked = (seat + 1) % 3, table.phones.ask(seat)
    assert table.phones.ask(rival) is None
    table.phones.break_in(rival)
    assert "propose" in {offer.choices[0].verb for offer in table.phones.ask(rival).offers}
    table.take(rival)
    assert table.asks() == {seat: asked}


def test_each_megabuck_more_is_offered_as_a_whole_move_with_better_odds():
    """C8.1"""
    table, seat = own_turn()
    moves = [offer for offer in table.phones.ask(seat).offers if len(offer.choices) > 1]
    longest = min(moves, key=lambda offer: offer.odds).choices[:2]
    alike = [offer for offer in moves if offer.choices[:2] == longest]
    prices, odds = zip(
        *sorted((sum(c.amount for c in o.choices), o.odds) for o in alike), strict=True
    )
    assert len(prices) > 2
    assert prices == tuple(range(prices[0], prices[-1] + 1))
    assert list(odds) == sorted(set(odds))


def test_a_go_that_runs_out_of_time_is_passed():
    """P4.3"""
    table, seat = own_turn("shared turns", time_limit="30")
    assert table.phones.pace(seat).seconds == 30
    assert not table.phones.tick(29)
    assert table.phones.tick(1)
    assert table.session.choices[-1].verb == "end_turn"


def test_a_gos_time_stands_still_while_its_phone_is_away():
    table, seat = own_turn("shared turns", time_limit="30")
    table.phones.tick(10)
    table.phones.connect(seat, present=False)
    assert not table.phones.tick(60)
    assert table.phones.go_clock is None
    table.phones.connect(seat, present=True)
    assert table.phones.pace(seat).left == 20


def windows_of_a_lone_phone():
    """The game at each window that waits for nobody but its one person."""
    table = Table.deal("inwo", "pbb", seed=0)
    while table.session.decision:
        if table.screen.waiting_for == (0,) and table.session.decision.moment:
            yield table.session
        table.play_as_a_bot()


@pytest.mark.slow
def test_a_lone_phone_loses_no_chance_to_answer_by_turning_the_wish_off():
    asked_without_it = [
        bool(Table(session, "pbb", wishing=False).asks())
        for session in windows_of_a_lone_phone()
        if Table(session, "pbb", wishing=True).asks()
    ]
    assert set(asked_without_it) == {True}


@pytest.mark.slow
def test_a_lone_phone_is_waited_for_in_its_own_attack():
    paces = [
        Table(session, "pbb", wishing=True).phones.pace(0)
        for session in windows_of_a_lone_phone()
        if session.decision.kind == "attack" and session.state.attack.seat == 0
    ]
    assert {pace.seconds for pace in paces if pace.alert} == {None}


def test_a_person_at_the_screen_beside_phones_has_ten_seconds_to_meddle():
    attacker, *onlookers = bidding()[1]
    table, _ = bidding("".join("s" if seat == onlookers[0] else "p" for seat in range(3)))
    for seat in (attacker, onlookers[1]):
        table.take(seat, "pass")
    assert table.screen.put_question()[1].seat == onlookers[0]
    assert table.screen.tick(9.9, stop_always=False) is None
    assert table.screen.tick(0.2, stop_always=False) == Choice("pass")
