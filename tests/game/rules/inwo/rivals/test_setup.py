"""The cards, and how a game is dealt (N1, N2, N3, N23.1, N24.2)."""

from collections import Counter
from dataclasses import replace

import pytest

from game.content.modes import set_up
from game.errors import BadInputError
from game.rules.core.decisions import Choice
from game.rules.core.events import as_seen_by
from game.rules.inwo.options import DeckList
from tests.support.inwo import BASE_POOL
from tests.support.inwo_rivals import Rivals, among, seat

SHARED = {"decks": "shared"}


def dealt(players=3, seed=1, dice=(), lineup=None, **pairs):
    setup = set_up("inwo", {key: str(value) for key, value in pairs.items()}, players)
    if lineup:
        setup = replace(setup, options=replace(setup.options, lineup=tuple(lineup)))
    table = object.__new__(Rivals)
    table.game = setup.game(seed)
    table.state.chance.scripted_dice = tuple(dice)
    table.events = table.game.advance()
    return table


def until_play(table):
    while table.state.turn.phase == "setup":
        table.first()
    return table


def deck(illuminati, *groups):
    return DeckList("test", illuminati, (*groups, *["Hoax"] * (44 - len(groups))))


def cards_of(kind):
    return [card for card in BASE_POOL.cards.values() if card.kind == kind]


@pytest.mark.parametrize("players", [1, 7])
def test_n1_1_a_game_has_two_to_six_players(players):
    assert [len(dealt(count).state.players) for count in (2, 6)] == [2, 6]
    with pytest.raises(BadInputError, match="players"):
        set_up("inwo", {}, players)


def test_n1_2_plots_and_spare_illuminati_share_one_back_and_groups_and_resources_the_other():
    state = dealt(**SHARED).state
    assert {state.card(card).kind for card in state.plot_deck} == {"plot", "illuminati"}
    assert {state.card(card).kind for card in state.group_deck} == {"group", "resource"}


def test_n1_3_a_group_is_an_organization_a_place_or_a_personality():
    sorts = {"Organization", "Place", "Personality"}
    found = Counter(tag for card in cards_of("group") for tag in card.tags if tag in sorts)
    assert found == {"Organization": 118, "Place": 27, "Personality": 22}


def test_n1_5_a_group_has_up_to_three_outgoing_arrows():
    assert Counter(len(card.exits) for card in cards_of("group")) == {0: 31, 1: 75, 2: 43, 3: 18}


def test_n1_8_a_shared_attribute_changes_no_attack():
    assert among("Hollywood*", waiting=["Pollsters"]).strength("Hollywood", "Pollsters") == 3 - 4


def test_n1_10_a_resource_has_no_arrows_and_takes_tokens_only_if_it_acts():
    assert not any(card.exits for card in cards_of("resource"))
    table = among("Texas", resources=["Xanadu", "Bigfoot"], start="turn").reach("turn")
    assert (table.tokens("Xanadu"), table.tokens("Bigfoot")) == (0, 1)


def test_n1_11_a_card_overrides_a_rule():
    table = among("Texas", illuminati="Gnomes of Zurich", plots=["Hoax"] * 6)
    assert len(table.reach("allowance", 1).player.plots) == 6


def test_n1_13_the_victim_of_a_theft_sees_the_card_and_nobody_else_does():
    table = among("I.R.S.", start="turn").play("I.R.S.", rival=1)
    theft = table.last("card_moved")
    assert [bool(as_seen_by(theft, n)["card"]) for n in (0, 1, 2, None)] == [
        True,
        True,
        False,
        False,
    ]


def test_n1_15_an_ability_can_be_switched_off_but_a_drawback_cannot():
    rival = seat("Texas", "Prince Charles > Texas")
    table = among("Big Media*", "Canada*", rivals=[rival], orders=["World Hunger"])
    assert not table.offered("lead", "Canada")
    assert table.strength("Big Media", "Prince Charles") == (4 * 2 - 2) - 4 - 5 - 4 - 5


def test_n1_16_each_turn_means_each_turn_of_the_cards_controller():
    table = among("Texas", rivals=[seat("Russia", illuminati="The Network")], start="turn")
    assert not table.reach("turn").hand(1)
    assert len(table.reach("turn", 1).state.players[1].plots) == 2


def test_n2_1_n2_3_n2_5_a_seat_starts_with_a_lead_three_plots_and_six_groups_of_its_45():
    for player in until_play(dealt()).state.players:
        assert (len(player.structure.groups), len(player.plots), len(player.waiting)) == (1, 3, 6)
        assert len(player.plot_deck) + len(player.group_deck) == 45 - 1 - 1 - 3 - 6


def test_n2_2_several_seats_may_bring_one_illuminati():
    state = dealt(2, lineup=[deck("UFOs", "Texas"), deck("UFOs", "Japan")]).state
    assert [state.card(player.illuminati).name for player in state.players] == ["UFOs"] * 2


def test_n2_4_n2_5_leads_that_clash_are_set_aside_until_the_hands_are_drawn():
    lineup = [
        deck("UFOs", "Texas", "Japan", "Russia"),
        deck("Shangri-La", "Texas", "Russia", "Xanadu"),
    ]
    table = dealt(2, lineup=lineup).do("pick", "Texas")
    assert not table.state.view(1).turn.sealed[0][1]
    table.do("pick", "Texas")
    assert {choice.card for choice in table.decision.choices} == {"Japan", "Russia"}
    until_play(table.do("pick", "Japan"))
    first, second = table.state.players
    assert (first.structure.groups, second.structure.groups) == (("Japan",), ("Russia #2",))
    assert (first.waiting, first.group_deck) == (("Russia",), ("Texas",))


def test_n2_6_n24_2_the_highest_roll_starts_and_only_those_who_tie_roll_again():
    table = until_play(dealt(dice=[1, 1, 6, 5, 5, 6, 2, 2, 3, 3]))
    assert [event["seats"] for event in table.named("rolled_for_first")] == [[0, 1, 2], [1, 2]]
    assert table.state.turn.order == (2, 0, 1)


def test_n2_7_the_deal_places_no_token():
    assert until_play(dealt()).state.tokens == {}


def test_n2_8_nobody_troubles_a_seat_before_it_has_had_a_turn():
    table = among("Texas*", plots=["Jake Day", "Agent in Place", "Solidarity"], turn=1)
    assert not table.can_attack("Texas", "Flat Earthers")
    assert not table.offered("play", "Agent in Place")
    assert table.offered("play", "Solidarity")
    assert table.play("Jake Day", price=1).state.lasting[0].at.cards == ("Texas",)


def test_n2_8_n2_9_only_the_rival_that_it_attacks_may_interfere_in_a_first_turn():
    seats = (seat("Japan*"), seat("Russia*"), seat("Texas*", waiting=["Mossad"]))
    from_hand = Rivals(*seats, turn=1, active=3).attack("Texas", "Mossad").do("done")
    assert from_hand.named("attack_rolled")
    on_rival = Rivals(*seats, turn=1, active=3).attack("Texas", "Russia").do("done")
    assert on_rival.decision.seats == (1,)


@pytest.mark.parametrize(("players", "goal"), [(2, 12), (3, 12), (4, 11), (5, 10), (6, 10)])
def test_n2_10_the_basic_goal_goes_by_the_number_of_players(players, goal):
    assert set_up("inwo", {}, players).options.basic_goal == goal


def test_n2_10_n23_1_another_number_may_be_agreed_but_not_below_12_for_two():
    assert set_up("inwo", {"basic_goal": "8"}, 3).options.basic_goal == 8
    with pytest.raises(BadInputError, match="at least 12"):
        set_up("inwo", {"basic_goal": "11"}, 2)


def test_n3_1_n3_9_one_big_deck_has_one_of_each_card_that_works_and_three_of_each_illuminati():
    state = dealt(stoppers=False, **SHARED).state
    hands = [card for player in state.players for card in (*player.plots, *player.waiting)]
    names = Counter(state.card(c).name for c in (*state.plot_deck, *state.group_deck, *hands))
    assert sum(names.values()) == 412 + 2 * 9 - 10
    assert (names["UFOs"], names["Hoax"], names["Voodoo Economics"], names["Clone"]) == (3, 1, 0, 0)


def test_n3_2_n3_3_a_seat_sees_three_plots_and_ten_groups_and_then_picks_its_illuminati():
    table = dealt(6, **SHARED)
    assert [(len(p.plots), len(p.waiting)) for p in table.state.players] == [(3, 10)] * 6
    for _ in range(6):
        assert not table.named("illuminati_shown")
        table.events += table.game.apply(Choice("pick", option="UFOs"))
    assert {table.state.card(p.illuminati).name for p in table.state.players} == {"UFOs"}
    assert len({player.illuminati for player in table.state.players}) == 6


def test_n3_4_n3_5_the_lead_comes_from_the_hand_and_four_cards_lie_uncontrolled():
    table = dealt(**SHARED).reach("lead")
    assert {choice.card for choice in table.decision.choices} <= set(table.player.waiting)
    state = until_play(table).state
    assert (len(state.players[0].waiting), len(state.uncontrolled)) == (9, 4)


@pytest.mark.parametrize(
    ("illuminati", "zone"), [("UFOs", "uncontrolled"), ("Adepts of Hermes", "waiting")]
)
def test_n3_6_n24_9_a_failure_from_hand_is_uncontrolled_at_once(illuminati, zone):
    table = among("Texas*", illuminati=illuminati, waiting=["Mossad"], options=SHARED, dice=[6, 6])
    assert table.attack("Texas", "Mossad").settle().zone("Mossad") == zone
    assert table.reach("allowance", 1).zone("Mossad") == zone


def test_n3_7_an_uncontrolled_group_can_be_attacked_but_not_taken_over():
    table = among("Texas", uncontrolled=["Mossad"], options=SHARED, start="turn").reach("takeover")
    assert not table.offered("take_over", "Mossad")
    table.reach("turn")
    assert table.can_attack("Texas", "Mossad") and table.can_attack("Texas", "Mossad", "destroy")


def test_n3_8_the_groups_in_an_eliminated_hand_become_uncontrolled():
    rival = seat("Dentists", waiting=["Japan", "Xanadu"], tokens=0)
    table = among(
        "Texas*", plots=["Terrorist Nuke"], rivals=[rival], options=SHARED, turn=5, dice=[1, 1]
    )
    table.attack("Texas", "Dentists").play("Terrorist Nuke", way=1).settle()
    assert table.state.uncontrolled == ("Japan",)


def test_n3_10_an_uncontrolled_group_has_bare_resistance_and_stays_after_a_failure():
    table = among("Democrats*", uncontrolled=["Gun Lobby"], options=SHARED)
    assert table.attack("Democrats", "Gun Lobby").needed == 6 - 4 - 3
    assert table.settle().reach("allowance", 1).state.uncontrolled == ("Gun Lobby",)


def test_n3_11_an_empty_shared_deck_is_rebuilt_from_its_discards_without_the_destroyed():
    table = among("Texas", waiting=["Japan"], options=SHARED, group_deck=[], destroyed=["Russia"])
    assert not table.offered("buy_group")
    assert table.do("handle", "Japan").do("discard").do("buy_group").settle().hand(0) == ["Japan"]


def test_n24_9_an_uncontrolled_resource_is_brought_out_like_one_in_hand():
    table = among("Texas", uncontrolled=["Xanadu"], options=SHARED).do("bring_out", "Xanadu")
    assert (table.player.resources, table.tokens(table.player.illuminati)) == (("Xanadu",), 0)


def test_the_stoppers_can_be_switched_off():
    def expansions(**pairs):
        return {c.name for c in dealt(**pairs).state.pack.cards.values() if c.expansion}

    assert len(expansions(**SHARED)) == 15
    assert expansions(stoppers=False, **SHARED) == expansions(stoppers=False) == set()


@pytest.mark.parametrize(
    ("pairs", "words"),
    [
        ({"more_action": "true"}, "needs turns=shared"),
        ({"decks": "shared", "lineup": "UFOs"}, "needs decks=own"),
        ({"players": "2", "lineup": "UFOs,UFOs,UFOs"}, "only 2 seats"),
        ({"preset": "inwo3"}, "inwo2"),
    ],
)
def test_options_that_do_not_go_together_are_refused(pairs, words):
    with pytest.raises(BadInputError, match=words):
        set_up("inwo", pairs)
