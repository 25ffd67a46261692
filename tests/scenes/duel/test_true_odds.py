"""Whenever a person is asked, the duel's lines, totals and odds are those of the rules."""

import pytest

from game.bots.roster import seated_bot
from game.rules.classic import modifiers
from game.rules.classic.servants import threat
from game.rules.core import sums
from game.rules.core.decisions import Choice
from game.rules.core.sums import Term
from game.rules.inwo import attack_strength
from game.rules.inwo.survey import Survey
from scenes.table.duel.tally import SIDES, Tally
from scenes.table.inwo.prompts.own_attack import OwnAttackPrompt
from tests.support import sessions
from tests.support.classic_table import words_on_screen
from tests.support.inwo import seat
from tests.support.inwo_table import show_hand, sit_down


def assert_true_odds(tally, prompt, mode):
    view = prompt.context.view
    for side in SIDES:
        assert tally.total(side) == sum(e.amount for e in tally.entries(side) if e.listed)
    if mode in ("servants", "classic"):
        # A bribe that is pencilled in is shown as paid.
        unpaid = [e.amount for e in tally.entries() if e.term.reason != "money"]
        rules = threat.terms if view.attack.by_servants else modifiers.attack_terms
        terms = rules(view, view.attack)
        assert sum(unpaid) == sum(term.amount for term in terms if term.reason != "money")
        assert tally.needed == sums.needed(prompt.sheet.terms if prompt.sheet else terms)
    else:
        if isinstance(prompt, OwnAttackPrompt) and prompt._plot:  # pencilled in, as a bribe is
            view = prompt._plot.after
        if view.pending:  # counted ahead, which has its own test
            return
        assert tally.needed == attack_strength.needed(Survey(view), view.attack)


def test_a_term_that_is_cancelled_leaves_the_total_at_once():
    power, boost = Term("strength", "power", 3), Term("strength", "boost", 10)
    tally = Tally()
    tally.follow([power, boost])
    tally.finish()
    tally.follow([power])
    tally.tell()
    assert tally.needed == 3


def test_a_plot_that_waits_for_an_answer_is_counted_and_its_loss_is_told(driver, monkeypatch):
    plot = "Swiss Bank Account"
    first = seat(illuminati="Adepts of Hermes", plots=[plot])
    second = seat("Big Media", illuminati="The Network", plots=["Hoax"])
    session = sit_down(driver, first, second, seat("Joggers", illuminati="Gnomes of Zurich"))
    show_hand(driver)
    driver.answer(Choice("lead", "Adepts of Hermes"))
    driver.answer(Choice("attack", "Adepts of Hermes", "Big Media", "destroy"))
    driver.answer(*[each for each in session.decision.offers("play") if each.card == plot])
    driver.settle()
    assert session.state.pending
    # Power 7 and the Plot's 10, against Power 4 and 10 for closeness (N10.5).
    assert driver.app.stage.scenes[0].animator.duel.tally.needed == 7 + 10 - 4 - 10
    assert f"0% if {plot} is cancelled" in words_on_screen(driver, monkeypatch)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["servants", "solitaire", "classic", "inwo"])
def test_the_first_frame_of_every_question_has_the_true_odds(driver, mode):
    session, checked = sessions.dealt(mode, seed=1), 0
    driver.open(session)
    table, person = driver.app.stage.scenes[0], seated_bot(mode, "greedy", 0, 0)
    while session.decision:
        while driver.scene is not table:  # a question that opens a gallery
            driver.app.stage.pop()
        if not (prompt := table.loop.prompt):
            table.loop.skip()
            table.update(0.5)
            continue
        table.animator.show_attack(prompt.sheet, prompt.marks)
        if table.animator.duel.sheet and prompt.context.view.attack:
            assert_true_odds(table.animator.duel.tally, prompt, mode)
            checked += 1
        asked = prompt.context.seat
        prompt.context.choose(person.choose(session.view(asked), session.decision.for_seat(asked)))
    assert checked
