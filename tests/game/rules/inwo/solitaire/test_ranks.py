"""The rules that the ranks add to solitaire (L4)."""

import pytest

from game.content import modes, ranks
from game.rules.inwo.solitaire.useful_plots import bring_up_suited, is_useful
from game.session import deal_codes
from tests.support.inwo import PLAIN, POOL, Table

CHOICES = {"choices": True}


def flipped(*plots, targets=("Dentists", "Mossad", "Japan", "Canada"), **keys):
    decks = {"plot_deck": [*plots], "target_deck": [*targets]}
    return Table("Pentagon*", "Texas*", start="flip", options=CHOICES, **decks, **keys)


def two_targets(*targets, **keys):
    return Table("Pentagon*", "Texas*", targets=[*targets], options=CHOICES, **keys)


def test_l4_1_one_of_two_plots_is_taken_with_both_targets_in_sight():
    table = flipped("Martial Law", "Martyrs")
    assert {choice.card for choice in table.decision.choices} == {"Martial Law", "Martyrs"}
    assert table.state.targets == ("Dentists", "Mossad")
    table.do("take", "Martyrs").do("keep", "Martyrs")
    assert (table.player.plots, table.zone("Martial Law")) == (("Martyrs",), "discards")


@pytest.mark.parametrize(("pick", "power"), [("Gun Control", 6 + 3), ("Martyrs", 6)])
def test_l4_1_a_new_world_order_is_in_force_only_if_it_is_taken(pick, power):
    assert flipped("Gun Control", "Martyrs").do("take", pick).power("Pentagon") == power


def test_l4_1_a_turn_uses_two_targets_so_four_last_two_turns():
    table = flipped("Martial Law", "Martyrs")
    assert table.state.turns_left == 1
    assert table.until().state.turn.number == 2


@pytest.mark.parametrize(("dice", "zone"), [([1, 1], "structure"), ([6, 6], "discards")])
def test_l4_2_an_attack_on_one_target_discards_the_other(dice, zone):
    table = two_targets("Dentists", "Mossad", dice=dice).attack("Pentagon", "Mossad").roll()
    assert (table.zone("Mossad"), table.zone("Dentists")) == (zone, "discards")


def test_l4_2_the_pair_that_turns_up_is_the_pair_to_pick_from():
    table = flipped("I Lied", dice=[1, 1]).until("turn").attack(PLAIN, "Dentists").roll()
    assert (table.zone("Dentists"), table.zone("Mossad")) == ("structure", "discards")


def test_l4_2_taking_a_resource_is_the_pick():
    table = two_targets("Xanadu", "Mossad").do("take", "Xanadu")
    assert (table.zone("Xanadu"), table.zone("Mossad")) == ("resources", "discards")


def test_l4_2_an_attack_that_is_called_off_or_a_target_let_go_is_no_pick():
    table = two_targets("Dentists", "Mossad").attack("Pentagon", "Mossad").do("cancel")
    assert table.state.targets == ("Dentists", "Mossad")
    assert table.do("let_go", "Mossad").offered("attack", target="Dentists")


def test_l4_2_a_copy_must_be_faced_and_leaves_the_other_target():
    table = two_targets("Texas", "Mossad", dice=[6, 6])
    assert not table.offered("end_turn")
    assert table.do("face", "Texas #2").roll().offered("attack", target="Mossad")


@pytest.mark.parametrize("plots", [("Earthquake", "Martyrs"), ("Martyrs", "Earthquake")])
def test_l4_3_a_disaster_strikes_unasked_and_the_other_plot_is_had_too(plots):
    table = flipped(*plots, dice=[6, 6]).until("turn")
    assert table.last("attack_resolved")["attacker"] == "Earthquake"
    assert table.player.plots == ("Martyrs",)


@pytest.mark.parametrize(("rank", "strikes"), [(2, False), (3, True)])
def test_l4_3_strikes_are_dealt_from_rank_3_and_never_a_card_for_rivals(rank, strikes):
    cards = modes.set_up("solitaire", {"rank": str(rank)}).game(0).state.pack.cards.values()
    assert any(card.is_strike for card in cards) == strikes
    assert not any(card.needs_rival for card in cards)
    assert all(is_useful(POOL, c.name) or c.is_strike for c in cards if c.kind == "plot")


def test_l4_4_useful_plots_help_to_attack_or_to_win():
    useful = ("Martial Law", "Monopoly", "Bribery", "Hail Eris!", "Gun Control", "Messiah")
    idle = ("I Lied", "Bodyguard", "Murphy's Law", "Infobahn", "Censorship", "Fratricide")
    assert [name for name in (*useful, *idle) if is_useful(POOL, name)] == [*useful]


@pytest.mark.parametrize(("kind", "plain"), [("control", 10 - 2), ("destroy", 10 - 1)])
def test_l4_6_a_bonus_defends_each_target(kind, plain):
    table = Table("Pentagon*", targets=["Dentists"], options={"target_bonus": 2})
    assert table.strength(PLAIN, "Dentists", kind) == plain - 2


def test_l4_6_the_bonus_does_not_defend_your_own_groups():
    table = Table("Pentagon*", "Dentists", options={"target_bonus": 2, "suspicion": True})
    assert table.strength(PLAIN, "Dentists", "destroy") == 10 - 1


@pytest.mark.parametrize(
    ("groups", "kills", "defence"),
    [([], [], 0), (["Texas"], [], 1), (["Texas"], ["Japan"], 1), (["Texas"], ["Japan", "NASA"], 2)],
)
def test_l4_7_every_two_groups_controlled_or_destroyed_add_one(groups, kills, defence):
    keys = {"kills": kills, "destroyed": ["Canada"], "targets": ["Dentists"]}
    table = Table("Pentagon*", *groups, options={"suspicion": True}, **keys)
    assert table.strength(PLAIN, "Dentists") == 10 - 2 - defence


def test_l4_8_a_third_plot_does_not_fit_a_hand_of_two():
    keys = {"plots": ["Martyrs", "Hoax"], "start": "flip"}
    table = Table("Pentagon*", options={"hand_size": 2}, **keys).do("keep", "I Lied")
    assert table.do("discard", "Hoax").player.plots == ("Martyrs", "I Lied")


@pytest.mark.parametrize("trading", [True, False])
def test_l4_9_plots_are_traded_only_where_that_is_allowed(trading):
    table = Table("Pentagon", plots=["Martyrs"], options={"trading": trading})
    assert table.offered("trade") == trading


@pytest.mark.parametrize(("preview", "seen"), [(True, ("Japan", "Canada")), (False, ())])
def test_l4_10_only_the_next_two_targets_are_on_show(preview, seen):
    deck = ["Japan", "Canada", "NASA", "Mossad"]
    view = Table("Pentagon*", target_deck=deck, options=CHOICES | {"preview": preview}).state.view(
        0
    )
    assert view.coming == seen
    assert {*deck} & {*view.group_deck, *view.pack.cards} == {*seen}
    assert len(view.group_deck) == len(deck)


def test_l4_11_plots_that_suit_no_group_wait_in_the_deck():
    deck = ["Martyrs", "Martial Law", "Albino Alligators", "Swiss Bank Account"]
    options = CHOICES | {"useful_plots": True}
    state = Table("Pentagon*", plot_deck=deck, options=options).state
    bring_up_suited(state)
    assert state.plot_deck[::-1] == (deck[1], deck[3], deck[0], deck[2])


@pytest.mark.parametrize(("other", "power"), [("Canada", 3), ("Xanadu", 0)])
def test_l4_12_the_other_target_lends_its_power(other, power):
    options = CHOICES | {"solidarity": True}
    table = Table("Pentagon*", targets=["Dentists", other], options=options)
    assert table.strength(PLAIN, "Dentists") == 10 - 2 - power


@pytest.mark.parametrize("target", ["Dentists", "Texas"])
def test_l4_13_each_arrow_of_a_target_adds_one(target):
    plain, guarded = (
        Table("Pentagon*", targets=[target], options={"connections": on}).strength(PLAIN, target)
        for on in (False, True)
    )
    assert plain - guarded == len(POOL.cards[target].exits)


@pytest.mark.parametrize(("leader", "steps"), [(PLAIN, 0), ("Pentagon", 1), ("Texas", 2)])
def test_l4_14_each_step_down_to_the_leader_adds_one(leader, steps):
    plain, leaky = (
        Table("Pentagon*", "Texas* > Pentagon", targets=["Dentists"], options={"leaks": on})
        for on in (False, True)
    )
    assert plain.strength(leader, "Dentists") - leaky.strength(leader, "Dentists") == steps


@pytest.mark.parametrize("lapse", [True, False])
def test_l4_15_groups_lose_their_tokens_as_a_turn_ends(lapse):
    table = Table("Pentagon*", "Texas", "Mossad", options={"tokens_lapse": lapse})
    assert table.next_turn().tokens("Pentagon") == (0 if lapse else 1)


def test_l4_15_no_token_is_moved_or_traded_for():
    table = Table("Pentagon*", "Texas", plots=["Martyrs"], options={"tokens_lapse": True})
    assert not table.offered("shift")
    assert not table.offered("trade")


def test_each_rank_changes_the_game_and_has_a_deal_code():
    setups = [modes.set_up("solitaire", {"rank": str(n)}) for n in range(ranks.HIGHEST + 1)]
    assert setups[0] == modes.set_up("solitaire", {})
    assert len({str(ranks.levers("solitaire", n)) for n in range(len(setups))}) == len(setups)
    for setup in setups:
        assert deal_codes.decode(deal_codes.encode(setup, 7)) == (setup, 7)


def test_an_option_beside_a_rank_overrides_it():
    options = modes.set_up("solitaire", {"rank": "3", "deck_size": "20"}).options
    assert (options.deck_size, options.choices) == (20, True)
