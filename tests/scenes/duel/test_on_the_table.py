"""Whole games at the real table: every attack is staged, with the stakes that the rules give."""

import pytest

from game.bots.roster import seated_bot
from game.gate.classic import stakes as classic_stakes
from game.gate.inwo import stakes as inwo_stakes
from game.gate.outline import Outline
from game.gate.stakes import of_outline
from scenes.table.duel.layout import arena_of
from tests.support import sessions

MODES = ["servants", "solitaire", "classic", "inwo"]


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_both_cards_stand_large_at_every_verdict(driver, mode):
    session = sessions.dealt(mode, seed=1)
    driver.open(session)
    table, seen = driver.app.stage.scenes[0], []
    person = seated_bot(mode, "greedy", 0, 0)
    while not (table.loop.caught_up and session.decision is None):
        if table.loop.prompt:
            assert session.state.attack or not table.animator.sheet, "the scene has not cleared"
            seat = table.loop.prompt.context.seat
            choice = person.choose(session.view(seat), session.decision.for_seat(seat))
            table.loop.prompt.context.choose(choice)
        while driver.scene is not table:  # a question that opens a gallery
            driver.app.stage.pop()
        duel = table.animator.duel
        if not (duel.sheet or table.loop.caught_up):
            table.animator.hurry()
        table.update(0.5)
        if duel.sheet and duel.verdict and not any(duel.verdict is each for each in seen):
            driver.frame()
            duel.update(1)
            driver.frame()
            seen.append(duel.verdict)
            for card in (duel.sheet.attacker, duel.sheet.target):
                rect = table.spots.find(f"card:{card}").rect
                assert arena_of(table.board.layout).inflate(20, 0).contains(rect)
                assert rect.width >= 126
    results = [event["success"] for event in session.events if event["event"] == "attack_resolved"]
    assert results
    assert [verdict.success for verdict in seen] == results


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_stakes_from_the_table_before_an_attack_are_those_of_the_attack_itself(mode):
    session, compared = sessions.finished(mode, seed=1, bot="greedy"), 0
    before = session.opening.view(0)
    for past in session.replay():
        view = past.state.view(0)
        attack = view.attack
        if not (attack and attack.target):
            before = view
            continue
        if mode in ("servants", "classic"):
            real = classic_stakes.of_attack(view, attack)
            attacker, margin = attack.lead, 0
        else:
            real = inwo_stakes.of_attack(view)
            attacker, margin = attack.card or attack.leader, attack.margin
        outline = Outline(attack.kind, attacker, attack.target, real.odds, real.attacker, margin)
        assert of_outline(outline, before, before) == real
        compared += 1
    assert compared
