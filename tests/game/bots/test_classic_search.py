"""The search in `classic`: what it may know, what it imagines, and what it finds."""

from collections import Counter
from functools import cache

import pytest

from game.bots.roster import GUIDES, seated_bot
from game.bots.search import advice, estimate, weighing
from game.content.modes import set_up
from game.lab.simulation import play_game
from game.rules.classic.state import FACE_DOWN
from game.rules.core.chance import Chance, Stream
from game.rules.core.decisions import Choice
from tests.support.classic_bots import one_attack_from_winning, play, seat, table
from tests.support.positions import BAVARIA, DISCORDIA, GNOMES, NETWORK, UFOS

GUIDE = GUIDES["classic"]
OPTIONS = {
    "open": {"illuminati": UFOS},
    "hidden": {"hidden_goals": "true", "hidden_money": "true", "players": "3"},
    "crowd": {"preset": "deluxe", "players": "8", "crowd_income": "true", "round_limit": "2"},
}


@cache
def positions(options):
    """Every decision in the first rounds of a game among greedy bots, and whose it is."""
    game, found = set_up("classic", {"round_limit": "5"} | OPTIONS[options]).game(3), []
    bots = [GUIDE.greedy(each) for each in range(len(game.state.players))]
    game.advance()
    while game.decision:
        asked = game.decision.seats[0]
        decision = game.decision.for_seat(asked)
        found.append((game.state.copy(), decision, asked))
        game.apply(bots[asked].choose(game.state.view(asked), decision))
    return found


def with_other_secrets(state, asked):
    other = state.copy()
    other.deck.reverse()
    other.chance = Chance.seeded(99, scripted_dice=(6,) * 20)
    specials = [at for at, card in enumerate(other.deck) if other.card(card).kind == "special"]
    for rival in (each for each in other.players if each is not other.players[asked]):
        for index, card in enumerate(rival.hand):
            at = specials.pop()
            rival.hand[index], other.deck[at] = other.deck[at], card
        if rival.secret_goal:
            rival.goal = next(
                goal for name in (GNOMES, BAVARIA) if (goal := other.card(name).goal) != rival.goal
            )
        if other.options.hidden_money:
            other.money[rival.illuminati] += 40
    return other


@pytest.mark.parametrize("options", ["open", "hidden"])
@pytest.mark.parametrize("kind", ["turn", "attack", "spending"])
def test_c1_6_the_same_view_gets_the_same_choice_whatever_it_hides(options, kind):
    state, decision, asked = next(
        (state, decision, asked)
        for state, decision, asked in positions(options)
        if decision.kind == kind
        and any(each.hand for each in state.players if each is not state.players[asked])
        and len(weighing.alternatives(GUIDE, state.view(asked), decision)) > 1
    )

    def thoughts(truth):
        view = truth.view(asked)
        plan = seated_bot("classic", "search", 0, asked).plan(view, decision)
        return plan, advice.advise(GUIDE, view, decision)

    assert thoughts(with_other_secrets(state, asked)) == thoughts(state)


@pytest.mark.parametrize("options", OPTIONS)
def test_an_imagined_state_keeps_all_that_the_view_shows_and_holds_each_card_once(options):
    for number, (state, _, asked) in enumerate(positions(options)[::7]):
        guess = GUIDE.imagine(state.view(asked), asked, Stream(number))
        assert guess.view(asked) == state.view(asked)
        hands = [card for player in guess.players for card in player.hand]
        held = [card for player in guess.players for card in player.cards[1:]]
        loose = [*guess.deck, *guess.pool, *guess.dead, *guess.discards]
        assert Counter([*hands, *held, *loose]) == Counter(state.pack.deck())
        assert {guess.card(card).kind for card in hands} <= {"special"}
        assert all(player.goal for player in guess.players if not player.out) or not number


def test_c12_8_a_special_that_a_spy_saw_is_imagined_where_it_was():
    rivals = seat(GNOMES, specials=["Murphy's Law"]), seat(BAVARIA, specials=["Ninjas"])
    game = table(seat(NETWORK, specials=["Computer Espionage"]), *rivals)
    view = game.do("play", "Computer Espionage", GNOMES, "specials").carry_on("turn").state.view(0)
    assert view.players[1].hand == [FACE_DOWN]
    guesses = [GUIDE.imagine(view, 0, Stream(seed)).players for seed in range(10)]
    assert {players[1].hand[0] for players in guesses} == {"Murphy's Law"}
    assert len({players[2].hand[0] for players in guesses}) > 1


@pytest.mark.parametrize("options", ["open", "hidden"])
@pytest.mark.parametrize(("bot", "every"), [(GUIDE.greedy, 1), (GUIDE.follower, 5)])
def test_no_bot_reads_a_secret_where_an_imagined_game_lays_it_open(options, bot, every):
    for state, decision, asked in positions(options)[::every]:
        assert bot(0).plan(state, decision) == bot(0).plan(state.view(asked), decision)


@pytest.mark.parametrize("options", OPTIONS)
def test_the_fitted_weights_cover_these_features(options):
    state = positions(options)[-1][0]
    weights = estimate.weights("classic")
    for each in GUIDE.contenders(state):
        assert GUIDE.features(state, each).keys() <= weights["turn_over"].keys()
    quick = {name for name in weights["turn_over"] if not name.startswith(GUIDE.laborious)}
    assert weights[estimate.GLANCE].keys() == quick


def stranded_money():
    """The Gnomes can buy down both attacks, unless 30 MB first come in from Punk Rockers."""
    return one_attack_from_winning(seat(GNOMES, 20), seat(NETWORK), stranded=30, dice=[2, 2] * 2)


def test_c10_1_it_spends_one_action_on_a_transfer_and_wins_with_the_other():
    game = play(stranded_money(), 1, 2, search=[0])
    assert game.first("money_moved", reason="transfer")["target"] == DISCORDIA
    assert game.carry_on("turn").state.outcome == ((0,), "goal")
    assert play(stranded_money(), 0, 1, 2).carry_on("turn").state.outcome is None


def test_the_hint_for_that_transfer_is_about_the_win():
    game = stranded_money()
    hint = advice.advise(GUIDE, game.state.view(0), game.decision.for_seat(0))
    assert hint.plan == (Choice("transfer", "Punk Rockers", DISCORDIA, using="action", amount=30),)
    assert hint.reasons[0].code.startswith("win")
    assert hint.chance >= 33 / 36


def test_c16_1_it_knows_that_a_third_turn_without_a_group_is_its_last():
    game = table(seat(NETWORK, 9, turns=2), seat(GNOMES), seat(BAVARIA), pool=["Hipsters"])
    view, decision = game.state.view(0), game.decision.for_seat(0)
    (passing,) = weighing.weigh(GUIDE, view, decision, [(Choice("pass"),)], [], Stream(0))
    assert passing.estimate.chance == 0


@pytest.mark.parametrize("bot", ["search", "casual"])
@pytest.mark.parametrize(
    "options",
    [
        {"players": "2", "marathon": "true"},
        {"players": "3", "hidden_goals": "true", "hidden_money": "true"},
        {"players": "7", "preset": "deluxe", "crowd_income": "true", "refill": "0"},
    ],
)
def test_it_plays_a_short_game_to_its_limit(bot, options):
    setup = set_up("classic", options | {"round_limit": "2"})
    result = play_game(setup, [bot, *["greedy"] * (setup.players - 1)], seed=1)
    assert (result.unfinished, result.turns) == (True, 2 * setup.players)


def rich_and_one_short():
    """Nothing more can be done this turn, and the Gnomes could outbid a winning attack next."""
    rivals = seat(GNOMES, 100), seat(NETWORK, specials=["Media Blitz"])
    game = one_attack_from_winning(*rivals, money=70)
    game.state.turn.actions = game.state.turn.transfers = 0
    game.state.turn.may_pass = False
    game.game.advance()
    return game


def test_c9_1_it_buys_the_special_that_will_make_its_winning_attack_privileged():
    game = play(rich_and_one_short(), 1, 2, search=[0])
    assert game.state.players[0].hand == ["Media Blitz"]


def test_it_does_not_repeat_an_offer_that_was_refused():
    game = play(rich_and_one_short(), search=[0])
    assert [event["reason"] for event in game.all("deal")] == ["offered", "refused"]
