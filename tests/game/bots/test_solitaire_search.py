from dataclasses import replace

import pytest

from game.bots.inwo.solitaire import forewarned_bot
from game.bots.roster import GUIDES, seated_bot
from game.bots.search import advice, estimate, weighing
from game.content.modes import set_up
from game.lab.simulation import play_game
from game.rules.core.chance import Chance, Stream
from game.rules.inwo.survey import Survey
from tests.support.inwo import BLANK_PLOT, Table
from tests.support.solitaire_bots import turn_by

GUIDE = GUIDES["solitaire"]


def positions(seed, bot="greedy", **options):
    game, player = set_up("solitaire", options).game(seed), seated_bot("solitaire", bot, seed, 0)
    game.advance()
    while decision := game.decision:
        yield game
        game.apply(player.choose(game.state.view(0), decision))


def with_alternatives(seed, kind):
    for game in positions(seed):
        view, decision = game.state.view(0), game.decision
        if decision.kind == kind and len(weighing.alternatives(GUIDE, view, decision)) > 1:
            return game
    raise AssertionError(kind)


def verdict(state, decision):
    view = state.view(0)
    plan = seated_bot("solitaire", "search", 0, 0).plan(view, decision)
    return plan, advice.advise(GUIDE, view, decision)


@pytest.mark.parametrize(("seed", "kind"), [(1, "turn"), (2, "turn"), (3, "attack"), (2, "token")])
def test_the_choice_is_repeatable_and_owes_nothing_to_the_decks_or_the_dice(seed, kind):
    game = with_alternatives(seed, kind)
    other = game.state.copy()
    other.plot_deck, other.group_deck = other.plot_deck[::-1], other.group_deck[::-1]
    other.chance = Chance.seeded(99, scripted_dice=(6,) * 20)
    expected = verdict(game.state, game.decision)
    assert verdict(game.state, game.decision) == expected
    assert verdict(other, game.decision) == expected


def test_an_imagined_state_differs_from_the_view_only_in_what_the_decks_hold():
    view = with_alternatives(1, "turn").state.view(0)
    state = GUIDE.imagine(view, 0, Stream(0))
    unseen = {*state.plot_deck, *state.group_deck}
    assert len(unseen) == len(view.plot_deck) + len(view.group_deck)
    assert len(state.group_deck) == len(view.group_deck)
    assert unseen.isdisjoint(view.pack.cards)
    assert view.pack.cards.items() <= state.pack.cards.items()
    hidden = {"plot_deck": view.plot_deck, "group_deck": view.group_deck, "pack": view.pack}
    assert replace(state, **hidden, chance=view.chance) == view


def test_cards_that_are_being_chosen_among_are_in_the_imagined_deck_once():
    deck = ["Hoax", "Benefit Concert", "Jake Day", BLANK_PLOT]
    table = Table("Democrats", resources=["Crystal Skull"], plot_deck=deck, start="flip")
    state = GUIDE.imagine(table.state.view(0), 0, Stream(0))
    assert state.plot_deck[::-1][:3] == tuple(deck[:3])
    assert len(set(state.plot_deck)) == len(deck)


def last_turn():
    """No card that has a token has an open arrow."""
    others = ("Republicans", "Stonehenge", "Robot Sea Monsters")
    puppet = "Science Fiction Fans* > Protest Marchers"
    keys = {"targets": ["Secular Humanists"], "target_deck": [], "dice": [4, 4]}
    return Table("Protest Marchers*", *others, puppet, basic_goal=7, **keys)


def test_n6_it_frees_an_arrow_for_the_winning_attack_which_greedy_misses():
    won = turn_by("search", last_turn())
    assert (won.won, won.last("attack_rolled")["lead"]) == (True, "Protest Marchers")
    assert not turn_by("greedy", last_turn()).won


def test_a_hint_gives_the_chance_of_the_roll_that_would_win():
    table = last_turn()
    hint = advice.advise(GUIDE, table.state.view(0), table.decision)
    assert (hint.plan[0].verb, hint.reasons[0].code) == ("move", "win")
    assert hint.chance == pytest.approx(33 / 36)


@pytest.mark.parametrize(
    ("more", "topic"),
    [
        ({"groups": ("Democrats*", "Gordo Remora", "Stonehenge")}, "goal"),
        ({"groups": ("Democrats*", "Gordo Remora*")}, "tokens"),
        ({"plots": ["Benefit Concert"]}, "cards"),
        ({"waiting": ["Stonehenge"]}, "prey"),
    ],
)
def test_each_asset_raises_the_estimate_under_its_own_topic(more, topic):
    def judged(groups=("Democrats*", "Gordo Remora"), **keys):
        state = Table(*groups, basic_goal=6, **keys).state
        return estimate.at_horizon(GUIDE, state, 0, "start")

    plain, richer = judged(), judged(**more)
    assert richer.chance > plain.chance
    assert richer.topics[topic] > plain.topics[topic]


def test_there_is_a_legal_hint_at_any_decision():
    options = {"deck_size": "5", "illuminati": "The Network", "collection": "whole"}
    for game in positions(5, "random", **options):
        assert game.decision.allows(advice.advise(GUIDE, game.state.view(0), game.decision).plan[0])


@pytest.mark.parametrize(
    ("bot", "options"),
    [
        ("search", {"preset": "inwo2", "stoppers": "true"}),
        ("search", {"illuminati": "Servants of Cthulhu", "rival_cards": "false"}),
        ("casual", {"collection": "whole"}),
    ],
)
def test_l2_7_a_short_game_ends_within_its_deck(bot, options):
    result = play_game(set_up("solitaire", {"deck_size": "5", **options}), [bot], 1)
    assert not result.unfinished
    assert result.turns <= 5


@pytest.mark.parametrize(
    ("coming", "home"), [("Mossad", "Pentagon"), ("Antiwar Activists", "Red Cross")]
)
def test_l4_10_the_token_goes_where_the_coming_target_needs_it(coming, home):
    options = {"choices": True, "preview": True, "target_bonus": 8}
    deck = [coming, "Xanadu", "Japan", "NASA"]
    table = Table("Pentagon", "Red Cross", target_deck=deck, options=options)
    view = table.state.view(0)
    worth = forewarned_bot.token_worths(view)
    assert max(("Pentagon", "Red Cross"), key=lambda card: worth(Survey(view), card)) == home
