"""What a phone puts together in steps: a play in a window, and an attack on a crowded table."""

import pytest

from game.gate.classic import sketches
from game.gate.sight import Answer
from game.rules.core.decisions import Choice
from tests.game.gate.test_phone_seats import Table

pytestmark = pytest.mark.slow


def begins_a_draft(session, seat, offer):
    trial, step_in = session.now.game.copy(), Choice("step_in", seat=seat)
    if trial.decision.allows(step_in):
        trial.apply(step_in)
    trial.apply(offer.choices[0])
    return trial.state.draft is not None


def before_a_draft():
    """A window for several phones, and a play in it that has a question of its own."""
    table = Table.deal("inwo", wishing=True, seed=4, round_limit="3")
    while True:
        asks = table.asks() if table.session.decision.kind == "attack" else {}
        for seat, ask in asks.items() if len(asks) > 1 else ():
            for offer in ask.offers:
                if offer.choices[0].verb == "play" and begins_a_draft(table.session, seat, offer):
                    return table, seat, Answer(ask.id, offer.id)
        table.play_as_a_bot()


def seen_by_all_but(table, drafter):
    phones = table.phones
    wait = phones.public_wait(None)
    room = wait.named, wait.window, wait.clock and wait.clock.left, phones.moves
    others = [(table.seen_by(seat), phones.stamp(seat)) for seat in phones.seats if seat != drafter]
    return room, table.session.view(None), table.screen.waiting_for, others


def test_a_play_that_is_begun_and_cancelled_looks_to_the_others_like_thinking():
    (drafting, seat, play), (thinking, _, _) = before_a_draft(), before_a_draft()
    drafting.phones.answer(seat, play)
    thinking.phones.think(seat, play.ask)
    assert drafting.phones.sight(seat).table.draft
    for seconds in (0, 1, 60):
        for table in (drafting, thinking):
            table.phones.tick(seconds)
        assert seen_by_all_but(drafting, seat) == seen_by_all_but(thinking, seat)
    drafting.take(seat, "cancel")
    assert seen_by_all_but(drafting, seat) == seen_by_all_but(thinking, seat)
    assert drafting.phones.ask(seat).offers == thinking.phones.ask(seat).offers
    for table in (drafting, thinking):
        table.take(seat)
    assert drafting.session.choices == thinking.session.choices


def test_a_draft_can_be_undone_and_reaches_the_game_when_it_is_announced():
    table, seat, play = before_a_draft()
    offers, made = table.phones.ask(seat).offers, len(table.session.choices)
    table.phones.answer(seat, play)
    table.phones.undo(seat)
    assert table.phones.ask(seat).offers == offers
    table.phones.answer(seat, play._replace(ask=table.phones.ask(seat).id))
    while len(table.session.choices) == made:
        table.take(seat)
    assert offers[play.offer].choices[0] in table.session.choices[made:]
    assert table.session.state.draft is None


def test_a_sketch_commits_nothing_and_leads_to_whole_moves_with_its_odds(monkeypatch):
    """C5.8"""
    monkeypatch.setattr(sketches, "_MOST_GROUPS_TO_PLAN", 0)
    table = Table.deal("classic").play_until(lambda decision: any(decision.offers("attack")))
    (seat,), phones = table.session.decision.seats, table.phones
    attacks = [offer for offer in phones.ask(seat).offers if offer.move]
    assert attacks
    for sketch in attacks:
        phones.answer(seat, Answer(phones.ask(seat).id, sketch.id))
        moves = [offer.move for offer in phones.ask(seat).offers if offer.move]
        assert {(move.lead, move.target) for move in moves} == {sketch.cards}
        assert max(move.odds for move in moves) == sketch.odds
        table.take(seat, "cancel")
