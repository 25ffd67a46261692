"""What must hold at every decision of seeded games among rivals, under every option."""

import json
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from functools import cache

import pytest

from game.bots.roster import seated_bot
from game.content import modes
from game.rules.classic.rivals.rulebook import RULEBOOK
from game.rules.classic.state import Intel
from game.rules.core.chance import Chance, Stream
from game.rules.core.decisions import Choice, IllegalChoiceError
from game.rules.core.engine import Game
from game.rules.core.events import BANK, as_seen_by
from tests.support.bulk import slow_but

STEPS = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}
# Fourteen seeds in a row give every number of seats in both editions.
SEEDS = range(14)
ROUNDS = 5
# Who pays these is public, and so is it when nobody can.
SKIPPED_WHEN_PENNILESS = ("upkeep", "tax_bill")


def setup_for(seed):
    options = {
        "preset": ("second", "deluxe")[seed % 2],
        "hidden_money": seed % 3 == 0,
        "hidden_goals": seed % 4 == 1,
        "crowd_income": seed % 5 < 2,
        "marathon": seed % 11 == 10,
        "goal_change": (0, 0, -4, 0, 2)[seed % 5],
        "starting_groups": (4, 8, 0, 4)[seed % 4],
        "refill": (3, 2, 5)[seed % 3],
        "round_limit": ROUNDS,
    }
    return modes.set_up("classic", {k: str(v) for k, v in options.items()}, 2 + seed % 7)


@cache
def history(seed):
    """Each decision of a game, as (the game, the events that led to it, the choice then made).

    Greedy builds the large structures that random play would otherwise never be tried on. Seats
    answer in any order, and sometimes step in unasked.
    """
    game, whim, found = setup_for(seed).game(seed), Stream(seed), []
    seats = range(len(game.state.players))
    bots = {n: [seated_bot("classic", n, seed, s) for s in seats] for n in ("greedy", "random")}
    events = game.advance()
    while decision := game.decision:
        careful = game.state.turn.round <= 1 + seed % 4
        seat = decision.seats[0] if careful else whim.pick(decision.seats)
        if not careful and not whim.below(20):
            seat = whim.pick([s for s in seats if decision.for_seat(s).choices])
        bot = bots["greedy" if careful else "random"][seat]
        choice = bot.choose(game.state.view(seat), decision.for_seat(seat))
        found.append((game.copy(), events, choice))
        events = game.apply(choice)
    return [*found, (game, events, None)]


def sample(seed, every):
    """Some of a game's decisions, with the first few of every kind among them."""
    seen = Counter()
    for number, (game, _, _) in enumerate(history(seed)[:-1]):
        seen[game.decision.kind] += 1
        if seen[game.decision.kind] <= 2 or number % every == 0:
            yield game


def arrow_vectors(state, card, node):
    if not node.master:
        return list(STEPS.values())
    x, y = STEPS[node.facing]
    return [{"ahead": (x, y), "left": (-y, x), "right": (y, -x)}[e] for e in state.card(card).exits]


def assert_sound(state):
    places = [state.deck, state.pool, state.dead, state.discards]
    for player in state.players:
        places += [player.hand, player.aside, player.structure.groups]
        nodes = player.structure.nodes
        assert len({node.cell for node in nodes.values()}) == len(nodes)
        for card in player.structure.groups:
            node, master = nodes[card], nodes[nodes[card].master]
            offset = (node.cell[0] - master.cell[0], node.cell[1] - master.cell[1])
            assert offset == STEPS[node.facing]
            assert offset in arrow_vectors(state, node.master, master)
            assert node.depth == master.depth + 1
        if player.out:  # C16.1
            assert (len(player.cards), player.hand, state.wealth(player)) == (1, [], 0)
    assert sorted(card for place in places for card in place) == sorted(state.pack.deck())

    held = {card for player in state.players for card in player.cards}
    assert all(amount >= 0 for amount in state.money.values())  # C1.2
    assert {card for card, amount in state.money.items() if amount} <= held  # C1.5


@pytest.mark.parametrize("seed", slow_but(range(5), range(42)))
def test_cards_structures_and_money_stay_sound_and_the_game_ends(seed):
    ledger = Counter()
    for game, events, _ in history(seed):
        assert_sound(game.state)
        for event in (event for event in events if event["event"] == "money_moved"):
            amount = event.get("private", event)["amount"]
            ledger[event["source"]] -= amount
            ledger[event["target"]] += amount
        del ledger[BANK]
        assert ledger == Counter(game.state.money)
        for seat in game.decision.seats if game.decision else ():
            assert not game.state.players[seat].out
            assert game.decision.for_seat(seat).choices
    assert game.state.turn.round <= ROUNDS
    assert events[-1]["event"] == "game_ended"
    assert not any(game.state.players[seat].out for seat in game.state.outcome.winners)


@pytest.mark.parametrize("seed", slow_but(range(3), SEEDS))
def test_every_offered_choice_applies_and_leaves_the_original_of_a_copy_alone(seed):
    for game in sample(seed, every=15):
        before = deepcopy(replace(game.state, pack=None))
        for choice in game.decision.choices:
            trial = game.copy()
            trial.apply(choice)
            assert_sound(trial.state)
        assert replace(game.state, pack=None) == before


@pytest.mark.parametrize("seed", slow_but(range(5), SEEDS))
def test_an_illegal_choice_changes_nothing(seed):
    for game in sample(seed, every=10):
        trial, offers = game.copy(), game.decision.choices
        illegal = [
            Choice("win"),
            offers[0]._replace(seat=8),
            offers[-1]._replace(card="No Such Card"),
            offers[-1]._replace(amount=-1),
            *(offer._replace(amount=offer.amount + 1) for offer in offers[:20]),
        ]
        for choice in illegal:
            with pytest.raises(IllegalChoiceError):
                trial.apply(choice)
        assert (trial.state, trial.decision) == (game.state, game.decision)


@pytest.mark.parametrize("seed", slow_but(range(5), SEEDS))
def test_the_seed_and_the_choices_replay_the_same_events(seed):
    replay = setup_for(seed).game(seed)
    replayed = replay.advance()
    for _, events, choice in history(seed):
        assert json.loads(json.dumps(replayed)) == events
        replayed = choice and replay.apply(choice)
    assert replay.state == history(seed)[-1][0].state


@pytest.mark.parametrize("seed", slow_but(range(5), SEEDS))
def test_always_taking_the_first_choice_ends_the_game_from_any_decision(seed):
    for game in {game.decision.kind: game for game in sample(seed, every=50)}.values():
        trial = game.copy()
        for _ in range(3000):
            if trial.decision:
                trial.apply(trial.decision.choices[0])
        assert trial.state.outcome


def with_other_secrets(state, seat, whim):
    """A state that the seat cannot tell from this one (C1.6, C13.8)."""
    twin = state.copy()
    twin.chance = Chance.seeded(whim.next())
    rivals = [twin.players[other] for other in twin.in_order(0) if other != seat]
    unseen = [*twin.deck, *(card for rival in rivals for card in rival.hand)]
    whim.shuffle(unseen)
    specials = [card for card in unseen if twin.card(card).kind == "special"]
    goals = [twin.card(card).goal for card in twin.pack.illuminati()]
    for rival in rivals:
        rival.hand = [specials.pop() for _ in rival.hand]
        unseen = [card for card in unseen if card not in rival.hand]
        rival.intel = () if rival.intel else (Intel(1, twin.players[seat].illuminati, None, 7),)
        if rival.secret_goal and rival.goal:
            rival.goal = whim.pick([goal for goal in goals if goal.kind != "chosen"])
        for card in rival.cards if twin.options.hidden_money else ():
            twin.money[card] = whim.pick((0, 1, 30, 200))
    twin.deck = unseen
    return twin


def as_told_to(state, seat):
    step = state.steps[-1]
    if state.options.hidden_money and step.name in SKIPPED_WHEN_PENNILESS:
        return RULEBOOK[step.name].ask(state, step).for_seat(seat)
    game = Game(RULEBOOK, state)
    assert game.advance() == []
    return game.decision.for_seat(seat)


@pytest.mark.parametrize("seed", slow_but(range(5), range(21)))
def test_c1_6_a_seat_cannot_tell_apart_games_that_differ_only_in_secrets(seed):
    whim = Stream(seed)
    for game in sample(seed, every=4):
        for seat in {game.decision.seats[0], whim.pick(game.state.in_order(0))}:
            twin = with_other_secrets(game.state, seat, whim)
            assert twin.view(seat) == game.state.view(seat)
            assert as_told_to(twin, seat) == game.decision.for_seat(seat)


@pytest.mark.parametrize("seed", slow_but(range(5), range(42)))
def test_c1_6_events_name_no_card_in_the_deck_or_in_a_rivals_hand(seed):
    for game, events, _ in history(seed):
        state = game.state
        for seat in (None, *range(len(state.players))) if events else ():
            told = [as_seen_by(event, seat) for event in events]
            assert not any("private" in event for event in told)
            # A seat knows what it has spied on, and what it has just given away.
            known = [
                e for e in told if e["event"] in ("spied", "hand_shrank") and e["seat"] == seat
            ]
            text = json.dumps([event for event in told if event not in known])
            hands = (player.hand for other, player in enumerate(state.players) if other != seat)
            secrets = {card for cards in (state.deck, *hands) for card in cards}
            secrets.difference_update(*(player.face_up for player in state.players))  # C4.3
            assert not secrets & set(text.split('"')) - {e.get("card") for e in known}


@pytest.mark.parametrize(
    "seed", slow_but(range(5), [n for n in range(42) if n % 3 == 0 or n % 4 == 1])
)
def test_c1_6_events_tell_an_onlooker_no_secret_goal_and_no_hidden_treasury(seed):
    hidden_money = history(seed)[0][0].state.options.hidden_money
    for event in (as_seen_by(each, None) for _, events, _ in history(seed) for each in events):
        if event["event"] in ("goal_chosen", "spied"):
            assert not {"card", "cards", "amount"} & event.keys()
        elif hidden_money and event.get("reason") in ("transfer", "lost", "plundered"):
            assert not event.get("amount")
