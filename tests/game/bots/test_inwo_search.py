"""The search among INWO rivals: what it may know, and what it finds that one step does not."""

import pickle
import random
from itertools import islice

import pytest

from game.bots.roster import GUIDES, seated_bot
from game.bots.search import advice, weighing
from game.content.modes import set_up
from game.rules.core.chance import Chance, Stream
from game.rules.inwo.cards import FACE_DOWN
from tests.support.inwo_games import played
from tests.support.inwo_rivals import Rivals, among, seat

GUIDE = GUIDES["inwo"]
VARIED = [
    {"players": "2", "decks": "shared", "turns": "shared"},
    {"players": "3", "preset": "inwo2"},
]


def positions(pairs, seed, wanted):
    """Copies of a game among greedy bots, at the decisions that are wanted."""
    for game, _ in played(set_up("inwo", pairs), seed, ["greedy"]):
        if game.decision and wanted(game):
            yield game.copy()


def asked(game):
    number = game.decision.seats[0]
    return number, game.state.view(number), game.decision.for_seat(number)


def has_alternatives(game):
    return len(weighing.alternatives(GUIDE, *asked(game)[1:])) > 1


def redealt(game, whim):
    """The same game to the seat that is asked, with all that is hidden from it changed."""
    twin, number = game.copy(), game.decision.seats[0]
    state = twin.state
    for other, player in enumerate(state.players):
        for deck, place in (("plots", "plots"), ("groups", "waiting")):
            hand = getattr(player, place)
            hidden = () if other == number else state.hidden(hand)
            cards = [*hidden, *state.deck(deck, other)]
            whim.shuffle(cards)
            kept = tuple(card for card in hand if card not in hidden)
            setattr(player, place, kept + tuple(cards[: len(hidden)]))
            state.set_deck(deck, tuple(cards[len(hidden) :]), other)
    state.chance = Chance.seeded(whim.randrange(10**9))
    return twin


def places(state):
    found = [state.plot_deck, state.group_deck, state.discards, state.unseen_discards]
    for each in state.players:
        found += [
            each.plots,
            each.waiting,
            each.plot_deck,
            each.group_deck,
            each.stash,
            each.in_play,
        ]
    return [*found, state.uncontrolled, tuple(state.table)]


def play_out(table, name):
    """The first seat is the bot's and the others pass, until its turn is over."""
    bot, turn = seated_bot("inwo", name, 1, 0), table.state.turn.number
    while table.decision and table.state.turn.number == turn:
        _, view, decision = asked(table.game)
        table.game.apply(bot.choose(view, decision) if table.floor == 0 else decision.choices[0])
    return table


@pytest.mark.parametrize("pairs", VARIED)
def test_neither_the_decks_nor_the_hands_nor_the_dice_change_what_it_thinks(pairs):
    games = list(islice(positions(pairs, 1, has_alternatives), 1, 6, 4))
    assert len(games) == 2
    for game in games:
        twin = redealt(game, random.Random(2))
        assert places(twin.state) != places(game.state)
        thoughts = [advice.advise(GUIDE, *asked(each)[1:]) for each in (game, twin)]
        assert thoughts[0] == thoughts[1]
        assert thoughts[0].chance is not None


def test_a_bot_chooses_the_same_again_in_another_deal_and_another_process():
    game = next(positions({"players": "3"}, 2, has_alternatives))
    bot = seated_bot("inwo", "search", 5, game.decision.seats[0])
    twin = pickle.loads(pickle.dumps(bot))
    other_deal = redealt(game, random.Random(3))
    assert bot.plan(*asked(game)[1:]) == twin.plan(*asked(other_deal)[1:])


@pytest.mark.parametrize("pairs", VARIED)
def test_an_imagined_game_keeps_what_the_view_shows_and_holds_no_card_twice(pairs):
    for game in islice(positions(pairs, 3, lambda _: True), 0, 120, 9):
        number, view, _ = asked(game)
        before = places(view)
        state = GUIDE.imagine(view, number, Stream(4))
        for shown, guessed in zip(before, places(state), strict=True):
            assert all(a in (FACE_DOWN, b) for a, b in zip(shown, guessed, strict=True))
        cards = [card for place in places(state) for card in place]
        assert FACE_DOWN not in cards
        assert len(set(cards)) == len(cards)
        assert {state.card(c).deck for p in state.players for c in p.waiting} <= {"groups"}
        assert places(view) == before


def test_it_shares_out_its_tokens_to_win_where_the_best_single_attack_would_not():
    """Two Groups are lacking, and every roll is 7. Texas needs 8 against the Pentagon and 11
    against the Gun Lobby, and the Illuminati 4 and 7 (N10.4): so Texas must take the harder."""

    def outcome(name):
        table = among(
            "Texas*", waiting=["Pentagon", "Gun Lobby"], options={"basic_goal": 4}, dice=[3, 4] * 4
        )
        return play_out(table, name).state.outcome

    assert (outcome("greedy"), outcome("search")) == (None, ((0,), "goal"))


def test_a_hint_finishes_an_attack_that_is_half_made():
    table = among("Texas*", waiting=["Pentagon"], rivals=[seat("Japan")]).do("lead", "Texas")
    first = advice.advise(GUIDE, *asked(table.game)[1:]).plan[0]
    assert (first.verb, first.target, first.option) == ("attack", table.key("Pentagon"), "control")


def test_a_hint_finishes_a_play_that_is_half_made():
    """The first Place on offer is its own. Italy is too far from its Illuminati for shelter."""
    rival = seat("Hackers", "Mossad > Hackers", "Italy > Mossad", "Joggers > Italy")
    table = Rivals(seat("Texas*", plots=["Earthquake"]), rival, seat("Druids"))
    first = advice.advise(GUIDE, *asked(table.do("play", "Earthquake").game)[1:]).plan[0]
    assert (first.verb, first.card) == ("pick", table.key("Italy"))


@pytest.mark.parametrize("pairs", VARIED)
def test_it_plays_a_short_game_to_its_end(pairs):
    setup = set_up("inwo", pairs | {"round_limit": "1"})
    most_held = 0  # as its rivals may take them again
    for game, _ in played(setup, 6, ["search", "casual", "casual"]):
        most_held = max(most_held, len(game.state.players[0].structure.groups))
    assert game.state.outcome.reason == "limit"
    assert most_held > 1
