from tests.support.positions import BAVARIA, BERMUDA, group, position


def cells(table):
    return {card: table.structure.nodes[card].cell for card in table.structure.groups}


def test_c10_4_c10_10_a_moved_branch_turns_but_never_mirrors_and_keeps_its_money():
    groups = [group("Texas", "north", money=2), group("Airlines", "west", under="Texas", money=3)]
    table = position(groups=groups).do("move", "Texas", using="action")
    table.do("place", "Texas", BAVARIA, "east")
    assert cells(table) == {"Texas": (1, 0), "Airlines": (1, 1)}
    assert table.structure.nodes["Airlines"].arrows == ("east",)
    assert (table.state.treasury("Texas"), table.state.treasury("Airlines")) == (2, 3)
    assert table.state.turn.actions == 1


def test_c10_10_the_new_master_is_outside_the_branch_whose_cells_count_as_empty():
    groups = [
        group("Texas", "east"),
        group("Airlines", "north", under="Texas"),
        group("Health Food Stores", "north"),
    ]
    table = position(groups=groups).do("move", "Texas", using="action")
    arrows = {(offer.target, offer.option) for offer in table.decision.offers("place")}
    assert arrows == {(BAVARIA, "south"), (BAVARIA, "west"), ("Health Food Stores", "east")}


def crowded(mover, *puppets):
    """Moving `mover` to the north puts its left-hand puppet on the cell that Hipsters hold."""
    groups = [
        group("Airlines", "west"),
        group("Hipsters", "north", under="Airlines"),
        group(mover, "south"),
        *puppets,
    ]
    table = position(groups=groups).do("move", mover, using="action")
    return table.do("place", mover, BAVARIA, "north")


def test_c10_11_an_overlapping_puppet_shifts_to_another_arrow_of_its_master():
    table = crowded(
        "Pentagon",
        group("Libertarians", "east", under="Pentagon"),
        group("Cosplayers", under="Libertarians"),
    )
    assert {(o.target, o.option) for o in table.decision.choices} == {
        ("Pentagon", "north"),
        ("Pentagon", "east"),
    }
    table.do("place", "Libertarians", "Pentagon", "east")
    assert cells(table)["Hipsters"] == (-1, 1)
    assert (cells(table)["Libertarians"], cells(table)["Cosplayers"]) == ((1, 1), (1, 2))


def test_c10_7_one_that_fits_nowhere_goes_to_the_pool_with_its_descendants():
    table = crowded(
        "Video Games",
        group("Texas", under="Video Games", money=4),
        group("Cosplayers", under="Texas"),
    )
    assert table.state.pool == ["Texas", "Cosplayers"]
    assert table.state.treasury("Texas") == 0


def test_c10_12_dropping_is_free_and_a_retaken_card_has_still_attacked():
    groups = [group("Texas", money=4), group("Hipsters", under="Texas")]
    table = position(groups=groups, pool=["CIA"], specials=["Time Warp"], dice=[6, 6, 1, 1])
    table.do("play", "Time Warp").attack("Texas", "CIA").do("roll").do("drop", "Texas")
    assert (table.state.pool, table.state.turn.actions) == (["CIA", "Texas", "Hipsters"], 2)
    assert table.state.treasury("Texas") == 0
    table.attack(BAVARIA, "Texas").do("roll").carry_on("turn")
    assert "Texas" in table.structure
    assert not table.can("attack", "Texas", option="control")


def full_triangle():
    names = ["Hipsters", "Cosplayers", "Morticians", "Spammers"]
    return position(BERMUDA, [group(name, money=1) for name in names]).do("end_turn")


def test_c13_2_bermuda_reaches_any_layout_even_with_no_open_arrow():
    table = full_triangle().do("lift", "Hipsters")
    assert not table.can("done")
    table.do("move", "Cosplayers").do("place", "Cosplayers", BERMUDA, "north")
    table.do("move", "Hipsters").do("place", "Hipsters", BERMUDA, "east")
    assert (cells(table)["Cosplayers"], cells(table)["Hipsters"]) == ((0, 1), (1, 0))
    assert table.state.treasury("Hipsters") == 1
    assert table.can("done")


def test_c13_2_a_rearrangement_can_be_undone():
    table = full_triangle()
    before = table.structure
    assert table.do("lift", "Hipsters").do("lift", "Spammers").do("restore").structure == before
    assert table.state.active.aside == {}
