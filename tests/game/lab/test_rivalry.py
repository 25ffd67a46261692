"""What the lab counts of a game among rivals."""

from game.lab import rivalry
from game.lab.bot_game import BotGame
from game.lab.rivalry import Rivalry
from tests.support.positions import BAVARIA, GNOMES, NETWORK
from tests.support.rivals import dealt


def test_places_follow_the_first_round_and_a_short_game_is_noticed():
    table = dealt(players=3, round_limit=1, illuminati=BAVARIA)
    game = BotGame("classic", table.game, ["random"] * 3, 0)
    game.events += table.events
    while table.decision:
        game.events += table.game.apply(table.decision.choices[0])
    last = [each["seat"] for each in game.events if each["event"] == "turn_started"][-1]
    game.state.outcome = game.state.outcome._replace(winners=(last,), reason="goal")
    counted = rivalry.of_game(game)
    assert (counted.places, counted.one_turn, counted.rounds) == ((False, False, True), True, 1)
    assert counted.illuminati[BAVARIA] == (last == 0)
    assert (counted.rival_attacks, counted.deals) == (0, 0)


def test_an_illuminati_is_judged_by_the_games_that_it_was_in():
    totals = rivalry.Totals()
    totals.add(Rivalry(6, 1, 0, 0, False, True, 4, (True, False), {BAVARIA: True, GNOMES: False}))
    totals.add(Rivalry(9, 2, 0, 0, True, True, 7, (True, False), {BAVARIA: False, NETWORK: True}))
    report = totals.report([2])
    shares = {name: each.value for name, each in report.illuminati.items()}
    assert shares == {BAVARIA: 0.5, GNOMES: 0, NETWORK: 1}
    means = report.rival_attacks, report.deals, report.one_turn, report.median_rounds
    assert [each.value for each in means] == [7.5, 1.5, 0.5, 5.5]
