"""Offers take short cuts. They must be just what asking `refusal` of every candidate gives."""

import re
from dataclasses import fields, replace
from functools import cache
from itertools import product
from pathlib import Path

import pytest

import game.rules.classic
from game.bots.roster import seated_bot
from game.content import modes, text
from game.rules.classic import declaring, placing, specials, transfers, turn
from game.rules.classic.cards import MOMENTS, Goal
from game.rules.classic.rivals import deals
from game.rules.classic.state import Deal, Share, State, Turn
from game.rules.core.decisions import Choice

GAMES = [
    *(("servants", seed) for seed in range(8)),
    *(("classic", seed) for seed in range(2)),
]
GREEDY_TURNS = {"servants": 5, "classic": 12}


@cache
def turns_of(mode, seed):
    """The state and the choices at each turn decision. Greedy builds, then random plays on."""
    options = {"preset": ("second", "deluxe")[seed % 2]}
    setup = modes.set_up(mode, options | ({"round_limit": "5"} if mode == "classic" else {}))
    played, found = setup.game(seed), []
    names = product(("greedy", "random"), range(setup.players))
    bots = {(name, seat): seated_bot(mode, name, seed, seat) for name, seat in names}
    played.advance()
    while decision := played.decision:
        state, seat = played.state, decision.seats[0]
        if decision.kind == "turn":
            found.append((state.copy(), decision))
        bot = bots["greedy" if state.turn.number <= GREEDY_TURNS[mode] else "random", seat]
        played.apply(bot.choose(state.view(seat), decision.for_seat(seat)))
    assert found
    return found


@pytest.mark.parametrize(("mode", "seed"), GAMES)
def test_the_attacks_on_offer_are_those_that_are_not_refused(mode, seed):
    for state, decision in turns_of(mode, seed):
        expected = []
        for kind, lead in product(declaring.kinds(state), state.active.structure.nodes):
            in_play = state.groups_in_play()
            legal = [card for card in in_play if not declaring.refusal(state, kind, lead, card)]
            if legal:
                expected.append(Choice("attack", lead, option=kind))
                assert declaring.targets(state, kind, lead) == legal
        assert decision.offers("attack") == expected


@pytest.mark.parametrize(("mode", "seed"), GAMES)
@pytest.mark.parametrize(
    ("verb", "refusal"),
    [("move", placing.move_refusal), ("transfer", transfers.refusal), ("drop", turn.drop_refusal)],
)
def test_a_card_has_a_play_on_offer_unless_it_is_refused(mode, seed, verb, refusal):
    for state, decision in turns_of(mode, seed):
        allowed = {card for card in state.active.structure.nodes if not refusal(state, card)}
        assert {offer.card for offer in decision.offers(verb)} == allowed


@pytest.mark.parametrize(("mode", "seed"), GAMES)
def test_the_specials_on_offer_at_any_moment_are_those_that_are_not_refused(mode, seed):
    for shared, _ in turns_of(mode, seed)[::8]:
        state = shared.copy()
        hand = state.active.hand = [c for c in state.pack.deck() if state.card(c).kind == "special"]
        for moment in MOMENTS:
            allowed = {card for card in hand if not specials.refusal(state, card, moment)}
            assert {offer.card for offer in specials.offers(state, moment)} == allowed


@pytest.mark.parametrize(("gift", "refused"), [(Share(money=1), True), (Share(specials=1), False)])
def test_c11_7_only_a_gift_of_what_the_goal_counts_gives_the_win(gift, refused):
    state = turns_of("classic", 0)[0][0].copy()
    giver, receiver = state.players[:2]
    state.money[giver.illuminati] = 1
    receiver.goal, receiver.secret_goal = Goal("money", state.wealth(receiver) + 1), False
    deal = Deal(0, 1, gives=gift)
    assert bool(deals.refusal(state, deal)) == refused
    assert bool(deals.acceptance_refusal(state, deal)) == refused


def test_every_reason_for_a_refusal_has_words():
    paths = Path(game.rules.classic.__file__).parent.rglob("*.py")
    source = "".join(path.read_text(encoding="utf-8") for path in paths)
    codes = set(re.findall(r'because\(\s*"(\w+)"', source))
    assert "no_power" in codes
    for code in codes:
        assert text.has(f"rules.why.{code}") or text.has(f"classic.rules.why.{code}"), code


def test_a_copy_keeps_every_field_but_the_outbox():
    """The copies are written by hand, so a new field could be forgotten."""
    dealt = turns_of("servants", 0)[0][0]
    marked_turn = Turn(**{field.name: field.name for field in fields(Turn)})
    marked = State(**{field.name: [field.name] for field in fields(State)})
    marked = replace(marked, chance=dealt.chance, players=dealt.players, turn=marked_turn)
    assert marked.copy() == replace(marked, outbox=[])
