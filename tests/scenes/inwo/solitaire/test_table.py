"""The solitaire table, worked by mouse."""

import pytest

from game.content import scenarios
from game.content.document import Document
from game.gate.inwo import suggestions
from game.rules.core.decisions import Choice
from game.session.session import Session
from game.ui.effects import Caption
from game.ui.strikes import CrossHair, MirrorImages, Quake
from scenes.gallery import GalleryScene
from scenes.results import ResultsScene
from scenes.table.ghosts import Ghosts
from tests.support.inwo import BLANK_PLOT, BLANK_TARGET, PLAIN, seat
from tests.support.sessions import session_of


@pytest.fixture
def show(driver):
    def show(player, settle=True, **keys):
        decks = {"plot_deck": [BLANK_PLOT] * 3, "target_deck": [BLANK_TARGET] * 3}
        data = {"mode": "solitaire", "start": "actions", "players": [player], **decks, **keys}
        driver.open(Session.of_scenario(scenarios.play(Document("test", data))))
        table = driver.scene
        if settle:
            driver.settle()
        return table

    return show


def effects_seen(driver):
    seen = []
    while driver.frame(0.1):
        seen += driver.scene.animator.effects
    return seen


@pytest.mark.slow
@pytest.mark.parametrize(("picked", "banners"), [([], 1), (["Joggers"], 0)])
def test_watermelons_are_proclaimed_only_as_a_new_world_order(show, picked, banners):
    table = show(seat("Joggers", plots=["Watermelons"]), options={"sets": "assassins"})
    table.animator.effects.clear()
    table.animator._stage({"event": "played", "card": "Watermelons", "cards": picked})
    assert len(table.animator.effects) == banners


def test_l2_1_the_turns_token_is_dragged_onto_a_card(driver, show):
    table = show(seat("Texas", "Japan", tokens=0), start="turn")
    driver.drag("chip:", "card:Japan")
    assert session_of(table).view().tokens == {PLAIN: 1, "Japan": 1}


def test_l2_2_the_plot_and_the_target_flip_together(driver, show):
    table = show(seat("Texas*"), start="flip", settle=False)
    while BLANK_PLOT not in table.board.sprites:
        driver.frame(0.02)
    assert table.board.sprites[BLANK_PLOT].travelling
    assert table.board.sprites[BLANK_TARGET].travelling


def test_a_token_dragged_onto_the_target_attacks_it(driver, show):
    table = show(seat("Pentagon*", tokens=0), targets=["Mossad"], dice=[3, 4])
    driver.drag("chip:Pentagon", "card:Mossad")
    driver.click("roll")
    (rolled,) = (event for event in session_of(table).events if event["event"] == "attack_rolled")
    assert (rolled["lead"], rolled["needed"], rolled["success"]) == ("Pentagon", 6 + 8 - 7, True)


def happened(table, name):
    return [event for event in session_of(table).events if event["event"] == name]


def test_one_press_rolls_the_attack_that_stands_ready(driver, show):
    table = show(seat("Pentagon*", "Loan Sharks*", tokens=0), targets=["Texas"], dice=[1, 1])
    assert table.loop.marks.cards["Texas"].tag == "92% for 2 tokens"
    driver.click("roll")
    # Power 6, two alignments, Resistance 6, and the aid of the Loan Sharks, who are Violent too.
    assert [each["needed"] for each in happened(table, "attack_rolled")] == [6 + 8 - 6 + 3]


def test_a_pick_of_the_target_sets_the_attack_up_and_picks_of_cards_change_it(driver, show):
    table = show(seat("Pentagon*", "Loan Sharks*", tokens=0), targets=["Texas"])

    def parts():
        attack = session_of(table).view().attack
        return attack.leader, attack.on_side("aid")

    driver.click("card:Texas")
    assert parts() == ("Pentagon", ["Loan Sharks"])
    driver.click("card:Loan Sharks")
    assert parts() == ("Pentagon", [])
    driver.click("card:Pentagon")
    assert parts() == ("Loan Sharks", ["Pentagon"])


def test_n12_1_a_plot_that_is_filled_in_can_be_left_out_before_the_roll(driver, show):
    player = seat("Pentagon*", plots=["Martial Law"], tokens=0)
    table = show(player, targets=["Mossad"], dice=[6, 6])
    assert table.loop.marks.cards["Mossad"].tag == "92% for 1 token and 1 card"
    assert "Martial Law" in table.loop.marks.cards["Mossad"].tip
    for key in ("card:Mossad", "card:Martial Law", "roll"):
        driver.click(key)
    assert [each["needed"] for each in happened(table, "attack_rolled")] == [6 + 8 - 7]
    assert not happened(table, "played")


def test_one_press_plays_the_pencilled_plot_and_rolls(driver, show):
    player = seat("Pentagon*", plots=["Martial Law"], tokens=0)
    table = show(player, targets=["Mossad"], dice=[6, 6])
    driver.click("card:Mossad")
    driver.click("roll")
    assert [each["needed"] for each in happened(table, "attack_rolled")] == [6 + 8 + 10 - 7]


def test_a_hopeless_target_is_dimmed_with_the_reason(show):
    mark = show(seat("Loan Sharks*", tokens=0), targets=["Japan"]).loop.marks.cards["Japan"]
    assert (mark.action, mark.dimmed) == (None, True)
    assert "No roll could succeed" in mark.tip


def test_n6_4_a_group_is_moved_by_a_drag_and_a_click_on_its_payer(driver, show):
    table = show(seat("Texas*", "Dentists*"))
    driver.click("card:Dentists")
    space = next(spot.key for spot in driver.spots.all if spot.key.startswith("slot:Texas"))
    driver.click("back")
    driver.grab("card:Dentists")
    driver.drop(driver.where(space))
    driver.click("card:Dentists")
    view = session_of(table).view()
    assert (view.master_of("Dentists"), sum(view.tokens.values())) == ("Texas", 3 - 1)


def test_a_plot_is_played_by_dropping_it_on_its_aim(driver, show):
    table = show(seat("Texas*", "Dentists*", plots=["Commitment"]))
    driver.drag("card:Commitment", "card:Dentists")
    assert [each.at.cards for each in session_of(table).view().lasting] == [("Dentists",)]


def test_l2_3e_with_a_full_hand_one_pick_discards_a_plot_and_keeps_the_new_one(driver, show):
    held = ["Hex", "Bribery", "Clone"]
    table = show(seat("Texas*", plots=held), start="flip", plot_deck=["Martial Law"])
    driver.click("card:Hex")
    assert set(session_of(table).view().active.plots) == {"Bribery", "Clone", "Martial Law"}


def test_l2_5_a_token_is_dragged_on_but_not_before_the_target_is_given_up(driver, show):
    table = show(seat("Texas"), targets=["Dentists"])
    driver.drag(f"chip:{PLAIN}", "card:Texas")
    assert session_of(table).view().targets == ("Dentists",)
    driver.click("shift_anyway")
    assert session_of(table).view().tokens["Texas"] == 1


def test_l2_6_a_plot_is_traded_by_dropping_it_on_a_group(driver, show):
    table = show(seat("Texas", plots=["Hex"]))
    driver.drag("card:Hex", "card:Texas")
    assert session_of(table).view().tokens["Texas"] == 1


def test_ending_a_turn_with_a_win_in_reach_is_questioned(driver, show):
    groups = ("Texas*", "Japan*", "Russia*")
    table = show(seat(*groups), targets=["Dentists"], options={"basic_goal": 5}, dice=[1, 1])
    driver.click("end_turn")
    assert "Dentists would meet a goal" in table.loop.prompt.instruction
    for key in ("back", "roll"):  # the win is then sure, so the turn ends by itself (L3)
        driver.click(key)
    assert isinstance(driver.scene, ResultsScene)
    assert session_of(table).view().outcome.winners


def test_l2_6_the_main_button_trades_no_plot(driver, show, monkeypatch):
    advice = (Choice("trade", "Computer Virus", "Pentagon"),)
    monkeypatch.setattr(suggestions, "closing_moves", lambda *_: advice)
    table = show(seat("Pentagon", tokens=0) | {"plots": ["Computer Virus"]})
    assert driver.spots.find("trade_and_end")
    driver.click(driver.spots.default.key)
    view = session_of(table).view()
    assert view.turn.number == 2
    assert "Computer Virus" in view.active.plots


def test_spaces_that_were_passed_over_show_no_second_copy(driver, show, monkeypatch):
    drawn = []
    monkeypatch.setattr(Ghosts, "_draw_face", lambda _, card, *_rest: drawn.append(card))
    table = show(seat("Texas"), targets=["Dentists"], dice=[1, 1])
    driver.click("roll")
    assert table.loop.hot_seat.settled[-1].spaces[1:]
    assert not drawn


def test_l2_5_the_main_button_passes_a_spare_token_on_and_ends_the_turn(driver, show):
    table = show(seat("Texas"))
    driver.click("tidy")
    assert [each["reason"] for each in happened(table, "token_moved")].count("shifted") == 1
    assert session_of(table).view().turn.number == 2


@pytest.mark.parametrize(
    ("group", "decks", "effect"),
    [
        ("Japan", {"plot_deck": ["Earthquake"]}, Quake),
        ("The Wooden Veep", {"plot_deck": ["Sniper"]}, CrossHair),
        ("Dentists", {"plot_deck": [], "target_deck": ["Dentists", "Texas"]}, MirrorImages),
    ],
)
def test_each_of_the_decks_attacks_has_its_own_animation(driver, show, group, decks, effect):
    show(seat(group, tokens=0), start="flip", settle=False, **decks)
    assert {type(each) for each in effects_seen(driver)} & {Quake, CrossHair, MirrorImages} == {
        effect
    }


def test_a_changed_number_shows_that_it_changed_and_why(driver, show):
    table = show(seat("Texas*"), start="flip", settle=False, plot_deck=["Law and Order"])
    assert any(isinstance(effect, Caption) for effect in effects_seen(driver))
    shown = table.board.tableau.portrait("Texas")
    assert (shown.face.stats[0].value, shown.face.stats[0].icon) == ("8*", "power")
    assert "Law and Order" in " ".join(shown.changes)


def test_cards_of_a_deck_are_laid_out_to_pick_from(driver, show):
    plots = ["Hex", "Hoax", "Bribery", "Clone"]
    table = show(seat("Texas*", resources=["Crystal Skull"]), start="flip", plot_deck=plots)
    assert isinstance(driver.scene, GalleryScene)
    driver.click("card:Bribery")
    driver.click("put_back_top")
    assert session_of(table).view().active.plots == ("Bribery",)


@pytest.mark.parametrize("hasty", [False, True])
def test_a_gallery_opens_a_frame_after_its_question_and_before_any_press(driver, show, hasty):
    position, plots = seat("Texas*", resources=["Crystal Skull"]), ["Hex", "Hoax", "Bribery"]
    table = show(position, start="flip", settle=False, plot_deck=plots)
    while not table.loop.prompt:
        driver.frame(5)
    assert driver.scene is table
    if hasty:
        driver.press("tab", settle=False)
    else:
        driver.frame()
    assert isinstance(driver.scene, GalleryScene)
    assert driver.spots.keyboard == hasty


def test_ending_a_turn_with_a_good_chance_at_the_target_is_questioned(driver, show):
    table = show(seat("Texas*"), targets=["Dentists"])
    driver.click("end_turn")
    assert session_of(table).view().targets == ("Dentists",)
    driver.click("end_turn")
    assert session_of(table).view().turn.number == 2


def test_a_new_world_order_is_held_up_to_be_read(driver, show):
    table = show(seat("Texas*"), start="flip", settle=False, plot_deck=["World Hunger"])
    frames = 0
    while driver.frame(0.1):
        frames += table.animator.busy and table.animator.featured == "World Hunger"
    assert frames >= 20


def test_a_card_whose_abilities_are_off_says_so_and_why(show):
    table = show(seat("California"), orders=["World Hunger"])
    changes = " ".join(table.board.tableau.portrait("California").changes)
    assert "abilities do not work" in changes
    assert "World Hunger" in changes


def test_n10_4_a_defence_that_leaves_no_roll_is_in_the_duels_sum(driver, show):
    twin = "American Autoduel Association"
    table = show(seat(f"{twin}*"), start="flip", target_deck=[twin, BLANK_TARGET], plot_deck=[])
    driver.click("face")
    duel = table.animator.duel
    assert duel.sheet.needed >= 2
    driver.click("defend", settle=False)
    while not duel.verdict:
        assert driver.frame(0.1)
    assert duel.sheet.needed < 2
    assert duel.verdict.moment == "hopeless"


def test_l4_one_click_picks_a_plot_and_both_targets_show_their_odds(driver, show):
    decks = {"plot_deck": ["Martyrs", "Martial Law"], "target_deck": ["Japan", "Dentists"]}
    keys = {"start": "flip", "options": {"choices": True}, "dice": [1, 1], **decks}
    table = show(seat("Pentagon*", "Texas", tokens=0), **keys)
    tags = {card: table.loop.marks.cards[card].tag for cards in decks.values() for card in cards}
    # Japan: 6 + 4 - 4 - 8, or 8 with the boost. The Dentists: 6 + 4 - 2.
    assert tags == {
        "Martyrs": "",
        "Martial Law": "Helps now",
        "Japan": "0% at best",
        "Dentists": "72% for 1 token",
    }
    driver.click("card:Martial Law")
    assert table.loop.marks.cards["Japan"].tag.startswith("72%")
    driver.click("card:Japan")
    driver.click("roll")
    driver.click(driver.spots.default.key)  # its place, which cannot be undone
    assert "Japan" in session_of(table).view().active.structure
    assert {"Martyrs", "Dentists"} <= set(session_of(table).view().discards)


def test_l4_2_a_resource_that_costs_the_other_target_is_not_taken_unasked(driver, show):
    table = show(seat("Pentagon*"), targets=["Xanadu", "Mossad"], options={"choices": True})
    assert session_of(table).view().targets == ("Xanadu", "Mossad")
    driver.click("card:Xanadu")
    assert session_of(table).view().active.resources == ("Xanadu",)
