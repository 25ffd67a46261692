from game.rules.classic import declaring
from tests.support.positions import BAVARIA, UFOS, group, position

HIT, MISS = [1, 1], [6, 6]


def test_c5_2_a_group_of_power_0_cannot_lead_but_c5_3_may_aid():
    table = position(groups=["The Men in Black", "Texas"], pool=["Pentagon"])
    assert not table.can("attack", "The Men in Black", option="destroy")
    table.attack(BAVARIA, "Pentagon")
    assert not table.can("aid", "Texas")
    assert table.do("aid", "The Men in Black").needed == 10 + 2 - 5
    assert table.do("withdraw", "The Men in Black").needed == 10 - 5


def test_c5_4_c5_8_the_first_money_fixes_aid_and_commits():
    table = position(groups=["CIA"], money=3, pool=["Texas"]).attack(BAVARIA, "Texas")
    table.do("pay", BAVARIA, amount=1)
    assert not table.can("aid", "CIA")
    assert not table.can("cancel")
    assert (table.state.turn.actions, table.state.treasury(BAVARIA), table.needed) == (1, 2, 5)


def test_c5_9_a_withdrawn_attack_costs_nothing():
    table = position(groups=["CIA"], pool=["Texas"])
    before = table.state.copy()
    table.attack(BAVARIA, "Texas").do("aid", "CIA").do("cancel")
    assert table.state == before


def test_c5_5_c5_7_c6_7_a_failure_uses_the_cards_and_money_but_not_the_target():
    table = position(groups=["CIA", "Pentagon"], money=4, pool=["Texas"], dice=MISS)
    table.attack(BAVARIA, "Texas").do("aid", "CIA").do("pay", BAVARIA, amount=3).do("roll")
    assert {offer.card for offer in table.decision.offers("attack")} == {"Pentagon"}
    assert (table.state.pool, table.state.treasury(BAVARIA)) == (["Texas"], 1)
    assert table.attack("Pentagon", "Texas").decision.offers("aid") == []


def test_c5_6_a_new_group_leads_at_once():
    table = position(pool=["Texas", "Pentagon"], dice=HIT).attack(BAVARIA, "Texas").do("roll")
    assert table.do("place", "Texas", BAVARIA, "east").can("attack", "Texas", option="control")


def test_c4_4_there_are_two_actions():
    table = position(groups=["CIA", "Pentagon"], pool=["Texas"], dice=MISS * 2)
    table.attack("CIA", "Texas").do("roll").attack("Pentagon", "Texas").do("roll")
    assert table.decision.offers("attack") == table.decision.offers("move") == []


def test_c13_8_the_ufos_take_part_twice_and_no_more():
    table = position(UFOS, ["CIA"], specials=["Time Warp"], pool=["Texas"], dice=MISS * 2)
    table.do("play", "Time Warp").attack("CIA", "Texas").do("aid", UFOS).do("roll")
    table.attack(UFOS, "Texas").do("roll")
    assert table.state.turn.actions == 1
    assert table.decision.offers("attack") == []


def test_c6_4_a_hopeless_attack_is_legal_and_a_two_does_not_save_it():
    table = position(groups=["Airlines"], pool=["New York"], dice=HIT)
    assert not table.attack("Airlines", "New York").do("roll").first("attack_rolled")["success"]


def test_c8_1_only_the_lead_and_the_illuminati_pay():
    groups = [group("Texas", money=2), group("CIA", money=9)]
    table = position(groups=groups, money=1, pool=["Pentagon"]).attack("Texas", "Pentagon")
    table.do("aid", "CIA")
    assert {(o.card, o.amount) for o in table.decision.offers("pay")} == {
        ("Texas", 2),
        (BAVARIA, 1),
    }


def test_c10_6_c10_9_the_captive_hangs_from_the_lead_who_may_fund_it():
    table = position(groups=[group("Texas", "north", money=5)], pool=["Hollywood"], dice=HIT)
    table.attack("Texas", "Hollywood").do("roll")
    assert {(o.target, o.option) for o in table.decision.choices} == {
        ("Texas", "west"),
        ("Texas", "north"),
    }
    table.do("place", "Hollywood", "Texas", "west").do("transfer", "Texas", "Hollywood", amount=4)
    assert table.structure.nodes["Hollywood"].cell == (-1, 1)
    assert (table.state.treasury("Texas"), table.state.treasury("Hollywood")) == (1, 4)
    assert table.state.turn.actions == 1


def test_ce18_c7_1_c10_5_a_blocked_arrow_cannot_control_but_c7_4_can_destroy():
    groups = [
        group("Democrats", "east"),
        group("Health Food Stores", "north"),
        group("Hipsters", "north", under="Democrats"),
    ]
    table = position(groups=groups, pool=["Texas"])
    assert table.structure.nodes["Hipsters"].cell == (1, 1)
    assert not table.can("attack", "Health Food Stores", option="control")
    assert table.can("attack", "Health Food Stores", option="destroy")


def test_c1_4_c7_5_neither_the_illuminati_nor_power_0_can_be_destroyed():
    table = position(groups=["Texas", "CIA"], pool=["Hipsters", "Bloggers", "Airlines"])
    assert declaring.targets(table.state, "destroy", "Texas") == ["Airlines", "CIA"]


def test_c7_6_c7_8_destroying_frees_the_puppets_and_banks_the_money():
    groups = [group("Airlines", money=3), group("Hipsters", under="Airlines", money=2), "CIA"]
    table = position(groups=groups, dice=HIT).attack(BAVARIA, "Airlines", "destroy").do("roll")
    state = table.state
    assert (state.dead, state.pool, state.active.destroyed) == (["Airlines"], ["Hipsters"], 1)
    assert sum(state.money.values()) == 0


def test_c7_7_an_own_target_cannot_aid():
    assert not position(groups=["CIA"]).attack(BAVARIA, "CIA", "destroy").can("aid", "CIA")


def test_a_turn_with_no_legal_play_left_ends_and_says_so():
    table = position(pool=["Texas"], dice=MISS).attack(BAVARIA, "Texas").do("roll")
    assert table.all("no_play_left")
    assert not position(pool=["Texas"]).do("end_turn").all("no_play_left")
