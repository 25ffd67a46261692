"""The rule that each rank adds, and the order in which cultists move."""

import pytest

from game.content import modes, ranks
from game.presentation.wording import Wording
from game.rules.classic.options import AS_WRITTEN
from game.rules.classic.servants import ending, omens, threat
from game.session import deal_codes
from tests.support.positions import BAVARIA, dealt, group, played_by, position

HIT, MISS = [1, 1], [6, 6]
USHER, ASTROLOGER, HEADHUNTER = "The Usher", "The Astrologer", "The Headhunter"
POOL = ["Pentagon", "Texas", "California"]


def at(rank, cultists=None, **rest):
    return position(options={"rank": rank, "cultists": cultists}, **rest)


def test_there_are_ten_ranks_and_rank_0_is_the_game_as_written():
    assert [each.number for each in ranks.ranks("servants")] == [*range(1, 11)]
    written = modes.set_up("servants", {"rank": "0"})
    assert written == modes.set_up("servants", {})


def test_an_option_beside_a_rank_overrides_it():
    assert dealt(rank=10, head_start=0).state.pile_count == 0


@pytest.mark.parametrize("rank", [1, 10])
def test_a_ranked_deal_has_a_code(rank):
    setup = modes.set_up("servants", {"rank": str(rank)})
    assert deal_codes.decode(deal_codes.encode(setup, 7)) == (setup, 7)


def test_rank_1_deals_nothing_that_needs_a_rival():
    cards = dealt(rank=1).state.pack.cards
    assert "CIA" in cards
    assert "Deep Agent" not in cards
    assert not any(each.needs_rival for card in cards.values() for each in card.abilities)


@pytest.mark.parametrize(("rank", "moves"), [(0, 0), (1, 1), (3, 1), (4, 2), (8, 2), (9, 3)])
def test_ranks_1_4_and_9_each_add_a_move(rank, moves):
    table = at(rank, groups=["Hollywood", group("Airlines", money=9)], pool=POOL)
    assert len(table.all("move_announced")) == moves


@pytest.mark.parametrize(("rank", "pile"), [(1, 0), (2, 1), (9, 1), (10, 2)])
def test_ranks_2_and_10_start_the_pile(rank, pile):
    assert ending.room_on_pile(at(rank).state) == 7 - pile


@pytest.mark.parametrize(("rank", "bonus"), [(5, 0), (6, 12)])
def test_rank_6_strengthens_the_servants(rank, bonus):
    assert threat.strength(at(rank).state) == 11 + bonus


@pytest.mark.parametrize(
    ("options", "dice", "is_over"),
    [
        ({"success_costs_turn": True}, HIT, True),
        ({"success_costs_turn": True}, MISS, False),
        ({"rank": 5}, HIT, True),
        ({"rank": 4}, HIT, False),
    ],
)
def test_s4_3_at_rank_5_a_success_in_turn_7_makes_it_the_last(options, dice, is_over):
    placed = {"groups": ["Hollywood"], "pool": POOL, "dice": [5, *dice, 1, 1]}
    table = position(options=options, start="servants-turn", turn=7, **placed)
    assert (table.state.outcome == ((), "time")) == is_over
    assert [each["last_turn"] for each in table.all("turn_lost")] == [7] * is_over


@pytest.mark.parametrize(("rank", "zeal"), [(6, 0), (7, 4)])
def test_rank_7_raises_the_tithe_and_the_roll(rank, zeal):
    table = at(rank, [USHER, ASTROLOGER], illuminati="The UFOs", groups=["Pentagon"], money=9)
    assert {each.needed for each in omens.forecast(table.state)} == {None, 11 + zeal - 6}
    assert table.do("end_turn").first("money_moved", reason="tithed")["amount"] == 4 + zeal


@pytest.mark.parametrize(
    ("rank", "groups", "power"), [(1, 9, 32), (2, 9, 32), (3, 9, 40), (7, 9, 40), (8, 12, 40)]
)
def test_ranks_3_and_8_restore_the_goals_that_rank_1_lowers(rank, groups, power):
    assert [each.need for each in ending.standing(at(rank).state)] == [groups, power]


def test_cultists_take_turns():
    table = at(1, [USHER, HEADHUNTER], pool=POOL, turn=AS_WRITTEN.turn_limit - 3)
    movers = [each["cultist"] for each in table.carry_on("nothing").all("move_announced")]
    assert set(movers[:2]) == {USHER, HEADHUNTER}
    assert movers[2:] == movers[:2]


@pytest.mark.parametrize("seed", range(4))
def test_a_cultist_with_nothing_to_threaten_lets_the_next_move(seed):
    assert at(1, [USHER, ASTROLOGER], seed=seed).first("move_announced")["cultist"] == USHER


def test_the_log_tells_each_move_in_words():
    *_, table = played_by("greedy", dealt(rank=7))
    words = Wording(table.state.pack)
    for event in (*table.all("move_announced"), *table.all("move_made")):
        assert event["cultist"] in words.line(event).text


def test_no_card_is_named_twice():
    table = at(4, [USHER, "The Treasurer"], money=9)
    assert [each["card"] for each in table.all("move_announced")] == [BAVARIA]


def test_s5_2_the_senate_stops_no_cultist():
    senate = "Senate Investigating Committee"
    table = at(1, [HEADHUNTER], pool=["Texas"], specials=[senate]).do("end_turn")
    assert table.do("play", senate).moved(to="pile") == ["Texas"]
