"""Groups that come back, change hands or are divided, and the Goals about elimination."""

import pytest

from game.rules.inwo import attack_strength, joining, masters
from game.rules.inwo.state_parts import NOBODY
from game.rules.inwo.survey import Survey
from tests.support.inwo import covers
from tests.support.inwo_rivals import Rivals, among, seat

ROOT, LOW, SHARED = "Bavarian Illuminati", [1, 1], {"decks": "shared"}
GENERAL, EAT, MEME = "General Disorder", "You Are What You Eat", "Screaming Meme"
VACATION, COMET, CAST_OUT = "Sudden European Vacation", "Comet Hail-Bob", "Cast Out False Prophets!"


@covers("Xists")
@pytest.mark.parametrize(("options", "zone"), [({}, "waiting"), (SHARED, "uncontrolled")])
def test_xists_are_never_destroyed(options, zone):
    table = among(
        "Texas",
        rivals=[seat("Japan", "Pentagon > Japan", "Xists > Pentagon")],
        dice=LOW,
        options=options,
    )
    table.attack(ROOT, "Xists", "destroy").roll().settle()
    assert (table.zone("Xists"), table.state.fallen) == (zone, ())
    assert ("Xists" in table.player.waiting) == (zone == "waiting")


@covers(GENERAL)
def test_the_general_is_back_as_the_turn_ends_without_his_puppets():
    theirs = seat("Japan", f"{GENERAL} > Japan", f"Dentists > {GENERAL}")
    table = (
        among("Texas", rivals=[theirs], dice=LOW).attack(ROOT, GENERAL, "destroy").roll().settle()
    )
    assert table.zone(GENERAL) == "kills"
    table.next_turn()
    assert (table.state.master_of(GENERAL), table.state.fallen) == ("Japan", ())
    assert "Dentists" in table.hand(1)


@covers(GENERAL)
def test_the_general_worsens_a_disaster_which_then_only_devastates():
    theirs = seat("Texas", "Hollywood > Texas")
    table = among(f"{GENERAL}*", plots=["Meteor Strike"], rivals=[theirs], dice=LOW)
    before = table.play("Meteor Strike", "Hollywood").to(0).needed
    table.play(GENERAL).until("attack")
    assert (table.needed, table.tokens(GENERAL), table.tokens(ROOT)) == (before + 10, 0, 1)
    assert table.roll().last("attack_resolved")["result"] == "devastated"
    assert not table.state.lasting


@covers("Schizm")
@pytest.mark.parametrize("way", [1, 2])
@pytest.mark.parametrize(
    ("options", "zones"), [({}, ["discards", "waiting"]), (SHARED, ["uncontrolled"] * 2)]
)
def test_a_schizm_adds_ten_and_only_scatters(way, options, zones):
    theirs = seat("Japan", "Texas > Japan", "Dentists > Texas")
    table = among("Canada", plots=["Schizm"], rivals=[theirs], dice=LOW, options=options)
    before = table.strength(ROOT, "Texas")
    if way == 1:
        table.attack(ROOT, "Texas").play("Schizm").until("attack")
    else:
        table.play("Schizm", "Texas").settle().attack(ROOT, "Texas")
    assert table.needed == before + 10
    table.roll().settle()
    assert [table.zone("Texas"), table.zone("Dentists"), table.zone("Schizm")] == [
        *zones,
        "discards",
    ]


@covers("Schizm")
def test_a_schizm_that_is_played_ahead_ends_with_the_next_attack():
    table = among("Canada*", plots=["Schizm"], rivals=[seat("Texas")], dice=[6, 6])
    table.play("Schizm", "Texas").settle().attack(ROOT, "Texas").roll()
    assert table.zone("Schizm") == "discards"


@covers("Schizm")
def test_a_schizm_reaches_what_cannot_be_controlled():
    theirs = seat("The Dynasty Senator", "Hollywood > The Dynasty Senator")
    table = among("Canada", plots=["Schizm"], rivals=[theirs], dice=LOW)
    table.play("Schizm", "Hollywood").settle().attack(ROOT, "Hollywood").roll()
    assert table.zone("Hollywood") == "discards"
    assert not table.state.lasting


@covers(EAT)
@pytest.mark.parametrize(
    ("fate", "zone"),
    [("to_heir", "structure"), ("to_hand", "waiting"), ("drop", "discards")],
)
def test_the_victim_takes_the_place_of_the_leader(fate, zone):
    groups = ("Japan", "Pentagon* > Japan", "Dentists > Pentagon", "Trekkies > Pentagon")
    theirs = seat("Texas", "Canada > Texas", "Hollywood > Canada")
    table = among(*groups, plots=[EAT], rivals=[theirs], dice=LOW)
    table.attack("Pentagon", "Hollywood", "destroy").until("rolled").play(EAT).until("rehome")
    while table.asked == "rehome":
        table.do("option", option=fate if table.decision.card == "Dentists" else "to_hand")
    assert table.settle().zone("Trekkies") == "waiting"
    assert (table.state.master_of("Hollywood"), table.zone("Dentists")) == ("Japan", zone)
    assert [(each.card, each.credit) for each in table.state.fallen] == [("Pentagon", NOBODY)]
    assert table.zone(EAT) == "discards"


@covers(EAT)
def test_only_a_successful_leader_is_what_it_eats():
    table = among("Pentagon*", "Antiwar Activists", plots=[EAT], dice=[6, 6])
    assert (
        not table.attack("Pentagon", "Antiwar Activists", "destroy")
        .until("rolled", "turn")
        .offered("play")
    )


@covers(MEME)
def test_the_meme_makes_one_organization_indestructible_and_cannot_be_stolen():
    table = among("Dentists", "Trekkies", resources=[MEME]).play(MEME, "Dentists").settle()
    assert not table.can_attack(ROOT, "Dentists", "destroy")
    assert not table.offered("play", MEME)
    assert table.last("effect_began")["lasts"] == "linked"
    assert not masters.may_hold(Survey(table.state), table.state.players[1].illuminati, MEME)


@covers(MEME)
def test_a_new_meme_discards_the_old():
    table = among("Texas", waiting=[MEME], rivals=[seat("Japan", resources=[MEME])])
    table.do("bring_out", table.player.waiting[0]).settle()
    assert [len(each.resources) for each in table.state.players] == [1, 0, 0]


@covers(VACATION)
def test_a_vacation_moves_a_personality_anywhere_and_hides_it_for_the_turn():
    theirs = seat("Texas", plots=["Sniper"])
    table = among("Bjorne", "Japan", plots=[VACATION], rivals=[theirs]).play(VACATION, "Bjorne")
    table.until("rehome").do("option", option="at_home")
    table.do("place", "Bjorne", "Japan", table.decision.choices[-1].option)
    assert table.state.master_of("Bjorne") == "Japan"
    table.settle().do("end_turn")
    while table.state.turn.seat == 0:
        assert not table.offered("play", "Sniper")
        table.first()
    assert not table.state.lasting


@covers(VACATION)
def test_a_vacation_cancels_an_assassination():
    theirs = seat("Japan", "Bjorne > Japan", plots=[VACATION])
    table = among("Texas", plots=["Sniper", "Poison"], rivals=[theirs]).play("Sniper", "Bjorne")
    table.to(1).play(VACATION, "Bjorne", way=2).until("rehome").do("option", option="abroad")
    table.do("rival", option=2).first().settle()
    assert table.named("attack_cancelled")
    assert table.owner("Bjorne") == 2
    assert not table.offered("play", "Poison")
    assert table.next_turn().zone(VACATION) == "discards"


@covers(VACATION)
def test_a_vacation_cancels_a_plot_that_is_announced_on_the_personality():
    theirs = seat("Japan", "Bjorne > Japan", plots=[VACATION])
    table = among("Texas", plots=["Alien Abduction"], rivals=[theirs])
    table.play("Alien Abduction", "Bjorne").to(1).play(VACATION, way=2).settle()
    assert table.last("play_cancelled")["card"] == "Alien Abduction"


@covers(COMET)
@pytest.mark.parametrize(
    ("theirs", "left"),
    [
        (seat("Japan*", plots=[COMET] * 2, tokens=2), 2),
        (seat("Vatican City*", "TV Preachers*", "Japan*", plots=[COMET] * 2, tokens=0), 1),
    ],
)
def test_the_comet_destroys_a_newcomer_once_a_game(theirs, left):
    table = among("Texas*", waiting=["Dentists", "Hollywood"], rivals=[theirs], dice=LOW * 2)
    table.attack(ROOT, "Dentists").until("place").first().to(1).play(COMET).settle()
    assert [(each.card, each.credit) for each in table.state.fallen] == [("Dentists", NOBODY)]
    assert sum(table.tokens(card) for card in table.state.players[1].in_play) == left
    assert table.tokens("Japan") == 1
    assert not table.attack("Texas", "Hollywood").until("place").first().offered("play")


def divided():
    table = among("Texas*", waiting=["Texas"], plots=["Partition"], dice=LOW)
    return table.play("Partition", "Texas #2").settle()


@covers("Partition")
def test_partition_halves_a_huge_place():
    table = among(
        "Japan",
        waiting=["Canada"],
        plots=["Partition"],
        rivals=[seat("Canada")],
        dice=LOW * 2,
        tokens=2,
    )
    copy, original = table.player.waiting[0], table.state.players[1].structure.groups[0]
    assert not table.can_attack(ROOT, copy)
    table.play("Partition", copy).settle().attack(ROOT, copy).roll().settle()
    assert [(table.power(c), "Huge" in table.traits(c)) for c in (copy, original)] == [
        (2, False)
    ] * 2
    terms = attack_strength.terms(
        Survey(table.state), joining.draft(Survey(table.state), "control", original, copy)
    )
    assert [term.amount for term in terms if "Partition" in term.names] == [10]


@covers("Partition")
def test_the_halves_merge_when_one_is_the_others_master():
    table = divided().attack("Texas", "Texas #2").roll().settle()
    assert table.power("Texas") == 3
    assert table.last("effect_began")["lasts"] == "linked"
    table.play("Partition", "Texas #2").settle()
    assert (table.power("Texas"), table.zone("Texas #2"), table.zone("Partition")) == (
        6,
        "discards",
        "discards",
    )


@covers("Partition")
def test_an_unused_partition_ends_with_the_turn():
    assert divided().next_turn().zone("Partition") == "discards"
    assert not among("Japan", waiting=["Texas"], plots=["Partition"]).offered("play")


@covers(CAST_OUT)
@pytest.mark.parametrize(("target", "way"), [("False Prophets", 1), ("Dentists", 2), ("Japan", 3)])
def test_casting_out_adds_ten_against_the_false_prophets_and_their_neighbours(target, way):
    theirs = seat("Japan", "False Prophets > Japan", "Dentists > False Prophets")
    table = among("Texas", plots=[CAST_OUT], rivals=[theirs]).attack(ROOT, target, "destroy")
    before = table.needed
    assert table.play(CAST_OUT, way=way).until("attack").needed == before + 10
    assert table.roll().zone(CAST_OUT) == "discards"


def after_the_last_puppet(own=(), theirs=(), *, factions):
    seats = (seat("Texas*", plots=list(own)), seat("Dentists", plots=list(theirs)))
    third = seat("Japan", illuminati="UFOs")
    table = Rivals(*seats, third, distinct=not factions, turn=5, dice=LOW)
    return table.attack(table.player.illuminati, "Dentists", "destroy").roll().settle()


@covers(CAST_OUT)
@pytest.mark.parametrize("factions", [True, False])
def test_casting_out_wins_by_undoing_a_faction(factions):
    table = after_the_last_puppet([CAST_OUT], factions=factions)
    assert table.standing[CAST_OUT] == {"rivals": (int(factions), 1)}
    table.state.players[1].undone_by = (2, 0)  # had it only helped
    assert table.standing[CAST_OUT] == {"rivals": (0, 1)}


@covers("Arise!")
def test_arise_wins_for_a_player_whom_a_rival_has_left_without_a_puppet():
    table = after_the_last_puppet(theirs=["Arise!"], factions=True)
    assert not table.state.players[1].out
    assert "Arise!" in table.state.exposed
    table.do("end_turn").reach("claim", 1).do("claim").until()
    assert table.state.outcome.winners == (1,)


@covers("NHGH")
@pytest.mark.parametrize("options", [{}, SHARED])
def test_nhgh_is_indestructible_and_serves_only_who_has_exposed_the_antibob(options):
    def table(**keys):
        theirs = seat("Japan", "NHGH > Japan")
        return among("Texas*", rivals=[theirs], options=options, **keys)

    assert not table().can_attack("Texas", "NHGH", "destroy")
    assert not table(plots=['The Anti"Bob"']).can_attack("Texas", "NHGH")
    assert not table().can_attack(ROOT, "NHGH")
    assert table(exposed=['The Anti"Bob"']).can_attack("Texas", "NHGH")


@covers("NHGH")
def test_nhgh_adds_five_from_hand_and_is_then_the_victims():
    table = among("Texas", waiting=["NHGH"], rivals=[seat("Japan", "Canada")], dice=[6, 6])
    before = table.attack(ROOT, "Japan", "destroy").needed
    assert table.play("NHGH").until("attack").needed == before + 5
    assert table.roll().settle().hand(1) == ["NHGH"]
    assert not table.state.lasting


@covers("NHGH")
def test_an_uncontrolled_nhgh_helps_everybody_to_destroy():
    def strength(**keys):
        return among("Texas", "Japan", options=SHARED, **keys).strength(ROOT, "Japan", "destroy")

    assert strength(uncontrolled=["NHGH"]) == strength(waiting=["NHGH"]) + 5
    table = among("Texas", waiting=["NHGH"], rivals=[seat("Japan")], options=SHARED)
    assert not table.attack(ROOT, "Japan", "destroy").offered("play", "NHGH")
