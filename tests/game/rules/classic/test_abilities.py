from tests.support.positions import BAVARIA, DISCORDIA, group, position

LASERS = "Orbital Mind Control Lasers"


def test_c14_8_the_recyclers_buy_one_draw_a_turn_with_their_own_money():
    table = position(groups=[group("Recyclers", money=11)], deck=["Texas"]).do("use", "Recyclers")
    assert (table.state.pool, table.state.treasury("Recyclers")) == (["Texas"], 6)
    assert table.state.turn.actions == 2
    assert not table.can("use", "Recyclers")
    assert not position(groups=[group("Recyclers", money=4)], money=20).can("use", "Recyclers")


def test_c14_7_the_lasers_offer_only_lawful_changes():
    table = position(groups=[LASERS], pool=["Hackers"]).do("use", LASERS)
    changes = {(o.verb, o.option) for o in table.decision.choices if o.target}
    assert {o.target for o in table.decision.choices if o.target} == {"Hackers"}
    assert changes == {
        ("remove", "Weird"),
        ("reverse", "Weird"),
        ("remove", "Criminal"),
        *(
            ("add", name)
            for name in ("Liberal", "Conservative", "Peaceful", "Violent", "Fanatic", "Media")
        ),
    }


def test_c14_7_a_change_counts_in_attacks_once_a_turn_and_ends_with_it():
    table = position(groups=[LASERS, "Democrats"], pool=["Fraternal Orders"], dice=[5])
    assert table.needs("Democrats", "Fraternal Orders") == 5 - 5 - 4
    table.do("use", LASERS).do("reverse", target="Fraternal Orders", option="Conservative")
    assert table.needs("Democrats", "Fraternal Orders") == 5 - 5 + 4 + 2
    assert table.needs(BAVARIA, "Fraternal Orders") == 10 - 5 + 2
    assert not table.can("use", LASERS)
    assert table.do("end_turn").state.alignments("Fraternal Orders") == ("Conservative",)


def test_c14_7_a_change_cannot_win_the_game():
    weird = [
        "Hipsters",
        "Cosplayers",
        "Punk Rockers",
        LASERS,
        group("Psychiatrists", "west", LASERS),
        group("Morticians", under=LASERS),
    ]
    table = position(DISCORDIA, weird, dice=[1]).do("use", LASERS)
    table.do("reverse", target="Morticians", option="Straight").do("end_turn")
    assert table.state.outcome is None
