"""The quick ways of listing offers, and what a state keeps, agree with the plain rules."""

import random
from dataclasses import replace
from itertools import islice, product

import pytest

from game.lab.option_mixes import mixed_setup, mixed_solitaire
from game.rules.core.decisions import CANCEL, Choice
from game.rules.inwo import (
    card_figures,
    card_numbers,
    costs,
    goals,
    joining,
    moving,
    playable,
    privilege,
    shortlists,
    tidying,
    windows,
    zones,
)
from game.rules.inwo import survey as surveys
from game.rules.inwo.card_matching import CardMatcher
from game.rules.inwo.effects_in_force import SILENCING, gather
from game.rules.inwo.rivals import rulebook
from game.rules.inwo.rivals import targets as among_rivals
from game.rules.inwo.solitaire import targets as alone
from game.rules.inwo.state_parts import NOBODY
from game.rules.inwo.survey import Survey
from game.rules.inwo.vocabulary import ORDINARY_ATTACKS
from tests.support.inwo import busy_table
from tests.support.inwo_games import played


def solitaire_games(seed):
    game, whim = busy_table(seed).game, random.Random(seed)
    for _ in range(60):
        if game.decision:
            yield game.copy()
            game.apply(whim.choice(game.decision.choices))


def rivals_games(seed):
    games = played(mixed_setup(seed, round_limit=3), seed, ("random",))
    return (game.copy() for game, _ in islice(games, 0, 900, 7) if game.decision)


@pytest.fixture(scope="module")
def games():
    solo = [game for seed in range(8) for game in solitaire_games(seed)]
    return solo + [game for seed in range(4) for game in rivals_games(seed)]


def in_main_phase(games):
    return [g for g in games if g.decision.kind == "turn" and g.state.turn.phase == "main"]


def test_the_plays_on_offer_are_those_with_no_refusal(games):
    seen = 0
    for state in (game.state for game in games if game.decision.moment):
        survey, window = Survey(state), windows.current(state)
        player = state.players[window.seat]
        held = [card for card in player.plots if state.card(card).kind == "plot"]
        expected = [
            Choice("play", card, option=str(number))
            for card in (*held, *player.in_play)
            for number, play in enumerate(state.card(card).plays, 1)
            if playable.refusal(survey, window, card, play) is None
        ]
        own = [o for o in playable.offers(survey, window) if o.card in (*held, *player.in_play)]
        assert own == expected
        seen += len(own)
    assert seen


@pytest.mark.slow
def test_no_quick_test_rules_out_a_play_of_any_card_in_the_game(games):
    """Whether a seat might answer is asked of cards that it does not hold."""
    seen = 0
    for state in (game.state for game in games if game.decision.moment):
        survey, window = Survey(state), windows.current(state)
        cards = [key for key, card in state.pack.cards.items() if card.kind == "plot"]
        expected = [
            Choice("play", card, option=str(number))
            for card in cards
            for number, play in enumerate(state.card(card).plays, 1)
            if playable.refusal(survey, window, card, play) is None
        ]
        assert [*playable.allowed(survey, window, cards)] == expected
        seen += len(expected)
    assert seen


def never(*_):
    return False


def always(*_):
    return True


def each_open_target(survey, kind, seat, cards):
    return [card for card in cards if not joining._target_refusal(survey, kind, seat, card)]


def each_not_shut_out(state, seats):
    return [seat for seat in seats if not privilege.is_shut_out(state, seat)]


def each_unsilenced(survey, forces):
    hush = [force for force in forces if force.family in SILENCING]
    hush = [force for force in hush if not survey._is_overruled(force, hush)]
    return [f for f in forces if f.effect.drawback or not survey._hushed(hush, f.at.source)]


def exits_by_survey(state, card):
    return card_figures.exits(Survey(state), card)


def gathered_afresh(state):
    return gather(replace(state))


# Each short cut, and what takes its place to go the plain way.
PLAIN_WAYS = [
    (windows, "_can_be_skipped", never),  # N24.3
    (rulebook, "_all_is_well", never),
    (tidying, "_links_stand", never),
    (goals, "_is_far_behind", never),
    (costs, "_is_one_plain_action", never),
    (costs, "lacks_payer", never),
    (shortlists, "_is_aimless", never),
    (playable, "_is_beside_the_point", never),
    (playable, "_has_same_means_for_any_pick", never),
    (joining, "_may_be_immune", always),
    (joining, "_watched", lambda _survey, _kind, _seat, _leaders, targets: set(targets)),
    (joining, "_open_targets", each_open_target),
    (tidying, "_may_lose_tokens", lambda survey: [*survey.state.tokens]),
    (privilege, "not_shut_out", each_not_shut_out),
    (Survey, "_unsilenced", each_unsilenced),
    (zones, "_exits", exits_by_survey),
    (surveys, "gather", gathered_afresh),
    (CardMatcher, "_shortlist", lambda _matcher, _selector, _at, cards: cards),
    (CardMatcher, "bearers", lambda _matcher, _traits, cards: cards),
]


def course(setup, seed, decisions):
    """Random play that plays many cards: each decision, its steps, and the events that follow."""
    game, whim, seen = setup.game(seed), random.Random(seed), []
    game.advance()
    while game.decision and len(seen) < decisions:
        choices = game.decision.for_seat(game.decision.seats[0]).choices
        eager = [each for each in choices if each.verb in ("play", "take_over", "lead", "attack")]
        choice = whim.choice(eager if eager and whim.random() < 0.6 else choices)
        seen.append((game.decision, game.state.steps[:], game.apply(choice)))
    return seen


@pytest.mark.parametrize("mix", [mixed_setup, mixed_solitaire])
@pytest.mark.parametrize(
    ("seed", "decisions"),
    [(0, 300), *(pytest.param(seed, 2000, marks=pytest.mark.slow) for seed in range(1, 7))],
)
def test_a_game_goes_the_same_way_without_the_short_cuts(mix, seed, decisions, monkeypatch):
    quickly = course(mix(seed), seed, decisions)
    for owner, name, plain_way in PLAIN_WAYS:
        monkeypatch.setattr(owner, name, plain_way)
    assert course(mix(seed), seed, decisions) == quickly


def test_what_is_kept_follows_fields_that_are_assigned_on_a_copy(games):
    def kept(state):
        return vars(state.lasting_plays()), [(each.effect, each.at) for each in gather(state)]

    changed = 0
    for state in (game.state.copy() for game in games[::5]):
        before = kept(state)
        assert before == kept(replace(state))
        state.lasting = state.lasting[1:]
        state.active.resources = state.active.waiting = ()
        assert kept(state) == kept(replace(state))
        changed += kept(state) != before
    assert changed


def test_n21_a_seat_has_won_if_its_standing_says_so_however_low_the_goal(games):
    results = set()
    for game, goal in product(in_main_phase(games)[::4], (2, 4, 6)):
        state = replace(game.state, options=replace(game.state.options, basic_goal=goal))
        for seat in state.in_order(0):
            won = any(each.wins for each in goals.standing(state, seat))
            assert goals.has_won(state, seat) == won
            results.add(won)
    assert results == {True, False}


def test_the_attacks_on_offer_are_those_with_no_refusal(games):
    seen = 0
    for state in (game.state for game in in_main_phase(games)):
        survey, rules = Survey(state), alone if state.solo else among_rivals
        leaders = list(state.active.structure.nodes)
        groups = [card for card in state.targets if state.card(card).kind == "group"]
        groups += among_rivals.in_range(state, state.turn.seat)
        expected = {
            Choice("attack", leader, target, kind)
            for leader, target, kind in product(leaders, groups, ORDINARY_ATTACKS)
            if rules.attack_refusal(survey, kind, leader, target) is None
        }
        asked = (survey,) if state.solo else (survey, leaders, groups)
        assert set(rules.attack_offers(*asked)) == expected
        seen += len(expected)
    assert seen


def test_n6_4_a_group_is_movable_if_anybody_can_pay_for_some_arrow(games):
    seen = 0
    for state in (game.state for game in in_main_phase(games)):
        expected = [
            card
            for card in state.active.structure.groups
            if any(moving.payers(state, card, arrow) for arrow in moving.destinations(state, card))
        ]
        assert moving.movable(state) == expected
        seen += len(expected)
    assert seen


def readings(state):
    survey, seats = Survey(state), state.in_order(0)
    cards = (*survey.in_play(), *state.targets, *state.uncontrolled, *state.active.waiting)
    figures = [card_figures.figures(survey, card) for card in cards]
    return figures, [goals.standing(state, seat) for seat in seats]


def test_what_is_kept_from_earlier_surveys_equals_a_fresh_look(games):
    states = [game.state for game in games if game.state.turn.phase != "setup"]
    assert [readings(state) for state in states] == [readings(replace(state)) for state in states]


def test_a_card_is_found_if_it_matches_whether_or_not_it_made_the_shortlist(games):
    seen = 0
    for state in (game.state for game in in_main_phase(games)):
        survey, window = Survey(state), windows.current(state)
        for source in state.active.plots:
            at = playable.viewpoint(survey, window, source)
            for play in (each for each in state.card(source).plays if "any" in each.when):
                expected = [c for c in survey.in_play() if survey.matches(play.pick, c, at)]
                assert survey.find(play.pick, at) == expected
                seen += len(expected)
    assert seen


def test_the_figures_that_are_handed_on_equal_each_number_worked_out_alone(games):
    changed = 0
    for state in (game.state for game in games if game.state.turn.phase != "setup"):
        kept, fresh = Survey(state), Survey(replace(state))
        for card, shown in card_figures.all_figures(kept, kept.in_play()).items():
            if state.controller(card) != NOBODY:
                stats = ("power", "global", "resistance")
                numbers = [card_numbers.current(fresh, card, stat) for stat in stats]
                assert shown[:4] == (*numbers, fresh.traits(card))
                changed += shown != state.card(card).figures
    assert changed


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("players", [1, 4])
def test_a_decision_that_stands_after_a_detour_is_the_one_that_would_be_asked(players, seed):
    game = busy_table(seed).game if players == 1 else mixed_setup(seed).game(seed)
    game.advance()
    whim, asked, stood = random.Random(seed), [], 0
    while game.decision and len(asked) < 250:
        asked.append(game.decision)
        choices = game.decision.choices
        choice = CANCEL if CANCEL in choices and whim.random() < 0.5 else whim.choice(choices)
        forgetful = game.copy()
        assert game.apply(choice) == forgetful.apply(choice)
        assert game.decision == forgetful.decision
        stood += any(game.decision is each for each in asked[-9:])
    assert stood
