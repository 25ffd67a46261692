import pytest

from game.bots.roster import GUIDES, seated_bot
from game.bots.search import advice, playout
from game.bots.search.weighing import weigh
from game.content.modes import set_up
from game.rules.classic.rolling import ROLL
from game.rules.core import sums
from game.rules.core.chance import Chance, Stream
from game.rules.core.decisions import Choice
from tests.support.positions import BAVARIA, group, last_attack, position

GUIDE = GUIDES["servants"]


def searched_positions(seed, kind):
    game, bot = set_up("servants", {"difficulty": "normal"}).game(seed), GUIDE.greedy(0)
    game.advance()
    while decision := game.decision:
        if decision.kind == kind and game.state.turn.number > 1:
            yield game
        game.apply(bot.choose(game.state.view(0), decision))


@pytest.mark.parametrize(("seed", "kind"), [(1, "buy"), (2, "turn"), (3, "buy")])
def test_the_choice_owes_nothing_to_the_decks_order_or_the_games_dice(seed, kind):
    game = next(searched_positions(seed, kind))

    def choice(state):
        return seated_bot("servants", "search", 0, 0).choose(state.view(0), game.decision)

    other = game.state.copy()
    other.deck.reverse()
    other.chance = Chance.seeded(99, scripted_dice=(6,) * 20)
    assert choice(other) == choice(game.state)


def test_c6_6_both_results_of_a_roll_are_weighed_by_their_exact_chances():
    table = last_attack()
    plans = [(ROLL,), (Choice("pay", BAVARIA, amount=3), ROLL)]
    bare, paid = weigh(GUIDE, table.state.view(0), table.decision, plans, [], Stream(0))
    ratio = sums.chance(table.needed + 3) / sums.chance(table.needed)
    assert paid.estimate.chance / bare.estimate.chance == pytest.approx(ratio, rel=0.1)


def test_the_budget_is_a_count_of_steps(monkeypatch):
    game, steps = next(searched_positions(2, "turn")), []
    apply = playout.Game.apply
    monkeypatch.setattr(playout.Game, "apply", lambda *given: steps.append(1) or apply(*given))
    monkeypatch.setattr(type(GUIDE), "steps", 50)
    seated_bot("servants", "search", 0, 0).choose(game.state.view(0), game.decision)
    assert len(steps) == 50


def test_a_hint_buys_the_best_roll_for_the_win_and_says_why():
    table = last_attack()
    hint = advice.advise(GUIDE, table.state.view(0), table.decision)
    for choice in hint.plan[:-1]:
        table.do(*choice)
    assert table.needed >= sums.HIGHEST_SUCCESS
    assert hint.chance > 0.5
    assert hint.chance > hint.other_chance


def test_a_second_guess_finds_what_a_bare_roll_threw_away():
    table = last_attack()
    better = advice.second_guess(GUIDE, table.state.view(0), table.decision, (ROLL,))
    assert better.chance - better.other_chance > 0.2
    assert better.reasons[0].code == "meets_likelier"


def test_s3_2_greedy_takes_a_group_with_power_onto_the_side_that_is_exposed_already():
    table = position(BAVARIA, [group("CIA", side="north")], money=20, pool=["Loan Sharks"])
    first = GUIDE.greedy(0).plan(table.state.view(0), table.decision)[0]
    assert first == Choice("attack", "CIA", option="control")
