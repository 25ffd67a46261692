"""The structure's shape, and moving Groups within it (N6, N24.1)."""

from tests.support.inwo import PLAIN, Table


def at(name, side, master=PLAIN, tokens=0):
    return {"name": name, "master": master, "side": side, "tokens": tokens}


def cell(table, card):
    return table.player.structure.nodes[card].cell


def test_n6_1_n6_2_an_arrow_that_points_at_a_card_is_not_open():
    # Mossad's one arrow points ahead, at the cell which Dentists hold.
    table = Table(
        *(at("Texas", "north"), at("Mossad", "east", "Texas", tokens=1)),
        *(at("Pentagon", "east"), at("Democrats", "east", "Pentagon")),
        at("Dentists", "north", "Democrats"),
        targets=["Joggers"],
    )
    assert not table.offered("attack", "Mossad", "Joggers", "control")
    assert not table.do("move", "Dentists").offered("place", target="Pentagon", option="north")


def test_n6_3_a_group_is_not_simply_dropped():
    table = Table("Dentists", tokens=0, targets=["Xanadu"])
    assert not any(choice.card == "Dentists" for choice in table.decision.choices)


def test_n6_4_the_group_either_master_or_the_illuminati_pays_one_token():
    table = Table("Texas*", "Dentists* > Texas", at("Mossad", "south", tokens=1), "Joggers*")
    table.do("move", "Dentists").do("place", target="Mossad")
    payers = {offer.card for offer in table.decision.offers("pay")}
    assert payers == {"Dentists", "Texas", "Mossad", PLAIN}
    table.do("pay", "Texas")
    assert table.state.master_of("Dentists") == "Mossad"
    assert set(table.state.tokens) == {"Dentists", "Mossad", "Joggers", PLAIN}


def test_n6_4_a_bystanders_token_moves_nothing():
    table = Table("Dentists", "Joggers*", tokens=0)
    assert {offer.card for offer in table.decision.offers("move")} == {"Joggers"}


def test_n6_4_a_group_does_not_move_under_its_own_branch():
    table = Table("Texas", "Pentagon > Texas").do("move", "Texas")
    assert {offer.target for offer in table.decision.offers("place")} == {PLAIN}


def test_n6_4_n24_1_the_branch_comes_along_in_the_same_shape():
    table = Table(at("Texas", "north"), at("Dentists", "east", "Texas", tokens=1))
    table.do("move", "Texas").do("place", target=PLAIN, option="south").do("pay", PLAIN)
    assert (cell(table, "Texas"), cell(table, "Dentists")) == ((0, -1), (-1, -1))
    assert table.tokens("Dentists") == 1


def blocked(master, *branch):
    """Moved to the east, the master finds Joggers on the cell to its right."""
    table = Table(
        *(at("Pentagon", "south"), at("Joggers", "east", "Pentagon", tokens=1)),
        *(at(master, "north"), at("Mossad", "east", master, tokens=1), *branch),
    )
    return table.do("move", master).do("place", target=PLAIN, option="east").do("pay", PLAIN)


def test_n6_5_a_puppet_that_would_overlap_shifts_to_another_arrow_of_its_master():
    table = blocked("Texas")
    assert {offer[2:4] for offer in table.decision.choices} == {
        ("Texas", "north"),
        ("Texas", "east"),
    }
    table.do("place", option="north")
    assert (cell(table, "Mossad"), table.tokens("Mossad")) == ((1, 1), 1)


def test_n6_5_a_puppet_that_fits_nowhere_goes_to_hand_with_its_branch():
    table = blocked("Hackers", "Dentists > Mossad")
    assert table.player.waiting == ("Mossad", "Dentists")
    assert table.state.tokens == {"Joggers": 1}
