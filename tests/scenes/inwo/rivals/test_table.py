"""The table of INWO among rivals, worked by real input events."""

from itertools import groupby

import pytest

from scenes.gallery import GalleryScene
from scenes.table.hotseat.hand_over import HandOverScene
from tests.support.classic_table import click, wait, words_on_screen
from tests.support.inwo import seat
from tests.support.inwo_table import go_on, happened, on_offer, place, show_hand, sit_down
from tests.support.sessions import resumed

GNOMES, NETWORK = "Gnomes of Zurich", "The Network"
SECRETS = "Secrets Man Was Not Meant To Know"


def three(first=None, second=None, third=None):
    return (
        seat("Texas*", "Russia*", **(first or {})),
        seat("Democrats*", "Mossad* > Democrats", illuminati=GNOMES, **(second or {})),
        seat("Japan*", illuminati=NETWORK, **(third or {})),
    )


def test_a_lone_person_takes_a_group_from_hand_with_the_best_aid(driver):
    session = sit_down(driver, *three({"waiting": ["Israel"]}), people=(0,), dice=[1, 1])
    click(driver, "card:Texas", "card:Israel", "card:Bavarian Illuminati", "declare")
    go_on(driver)
    place(driver)
    assert session.view().master_of("Israel") == "Texas"
    assert happened(session, "attack_declared")[0]["needed"] >= 10


def test_a_hand_is_face_down_until_its_player_has_the_screen(driver, monkeypatch):
    sit_down(driver, *three({"plots": ["Hoax"]}, {"plots": ["Sniper"], "waiting": ["Italy"]}))
    assert not {"Hoax", "Sniper", "Italy"} & set(words_on_screen(driver, monkeypatch).split())
    click(driver, "show_hand")
    assert isinstance(driver.scene, HandOverScene)
    click(driver, "show")
    assert {"Hoax", "Sniper", "Italy"} & set(words_on_screen(driver, monkeypatch).split()) == {
        "Hoax"
    }
    click(driver, "end_turn")
    assert "Hoax" not in words_on_screen(driver, monkeypatch)


def test_anyone_looks_the_same_whatever_the_hands_hold(driver, monkeypatch):
    def screen(second, third):
        sit_down(
            driver,
            *three({"plots": ["Commitment"]}, {"plots": [second]}, {"plots": [third]}),
            people=(0, 1, 2),
        )
        show_hand(driver)
        click(driver, "card:Commitment", "play", "card:Texas")
        return on_offer(driver), words_on_screen(driver, monkeypatch)

    keys, words = screen(SECRETS, "Vultures")
    assert {"break_in.1", "break_in.2", "continue"} <= set(keys)
    assert (keys, words) == screen("Vultures", SECRETS)


def test_a_chain_of_cancels_piles_up_and_resolves_from_the_top(driver):
    hands = ({"plots": ["Commitment"]}, {"plots": [SECRETS]}, {"plots": [SECRETS]})
    session = sit_down(driver, *three(*hands), people=(0, 1, 2))
    show_hand(driver)
    click(driver, "card:Commitment", "play", "card:Texas")
    for number, card in ((1, SECRETS), (2, f"{SECRETS} #2")):
        click(driver, f"break_in.{number}", "show", f"card:{card}")
        driver.click("price.1", settle=False)
        if number == 1:
            wait(driver)
    tableau, piles = driver.scene.board.tableau, []
    while tableau.chain:
        driver.frame(0.1)
        piles.append(tuple((link.card.split()[0], link.cancelled) for link in tableau.chain))
    first, second = ("Commitment", False), ("Secrets", False)
    assert [pile for pile, _ in groupby(piles)][-5:] == [
        (first, second, second),
        (first, second),
        (first, ("Secrets", True)),
        (first,),
        (),
    ]
    assert [event["card"] for event in happened(session, "play_cancelled")] == [SECRETS]


@pytest.mark.parametrize(
    ("five_steps", "names"),
    [
        (False, ["declare", "contest", "roll"]),
        (True, ["initiation", "privilege", "base_roll", "contest", "roll"]),
    ],
)
def test_the_attack_panel_shows_its_step(driver, five_steps, names):
    sit_down(driver, *three(), options={"five_steps": five_steps})
    click(driver, "card:Texas", "seat.1", "card:Mossad")
    assert [
        s.key.partition(".")[2] for s in driver.spots.all if s.key.startswith("attack_step.")
    ] == names
    steps = [driver.scene.loop.prompt._sheet.step]
    click(driver, "declare")
    while driver.scene.loop.prompt._sheet.step != "contest":
        click(driver, "continue")
    assert steps == names[:1]


def test_a_defender_spends_tokens_without_a_hand_over(driver):
    session = sit_down(driver, *three(second={"plots": ["Hoax"]}), people=(0, 1, 2))
    click(
        driver,
        "card:Texas",
        "card:Mossad",
        "declare",
        "break_in.1",
        "card:Mossad",
        "commit",
    )
    assert [
        event["card"] for event in happened(session, "joined") if event["reason"] == "oppose"
    ] == ["Mossad"]
    assert driver.scene.loop.hot_seat.viewer is None


def test_two_people_swap_cards(driver):
    session = sit_down(driver, *three({"plots": ["Hoax"]}, {"waiting": ["Italy"]}))
    click(
        driver,
        "deal",
        "rival.1",
        "show",
        "card:Hoax",
        "offer",
        "show",
        "card:Italy",
        "offer",
        "show",
        "accept",
    )
    assert (session.view(0).players[0].waiting, session.view(1).players[1].plots) == (
        ("Italy",),
        ("Hoax",),
    )


def test_a_spy_is_shown_what_it_found(driver):
    players = (seat("Phone Company*"), *three(second={"plots": ["Vultures"]})[1:])
    sit_down(driver, *players, people=(0,))
    click(driver, "card:Phone Company", "play.1")
    assert isinstance(driver.scene, GalleryScene)
    assert "card:Vultures" in on_offer(driver)


def test_set_up_offers_presets_first_and_the_switches_behind_them(driver):
    driver.app.show_setup("inwo")
    driver.settle()
    assert (driver.scene.options.turns, driver.scene.options.hold_to_win) == ("standard", True)
    for key in ("preset.original", "rules"):
        driver.click(key)
    assert "shared phases" in driver.spots.find("more_action").tip
    for key in ("turns", "more_action", "simple_secrecy", "close", "remove.3", "deck.0.right"):
        driver.click(key)
    deck = driver.scene.options.lineup[0]
    driver.click("begin", settle=False)
    view = resumed("inwo").view()
    assert (view.options.more_action, view.options.switches, view.options.basic_goal) == (
        True,
        ("simple_secrecy",),
        12,
    )
    assert view.card(view.players[0].illuminati).name == deck.illuminati


def test_solitaire_is_set_up_with_the_fixes_too(driver):
    driver.app.show_setup("solitaire")
    driver.settle()
    for key in ("preset.inwo2", "rules", "five_steps", "close"):
        driver.click(key)
    assert len(driver.scene.options.switches) == 5


def test_a_hand_is_handed_over_again_once_anybody_else_has_been_asked(driver):
    options = {"turns": "shared"}
    sit_down(driver, seat("Texas", "Russia"), seat("Italy", illuminati="UFOs"), options=options)
    show_hand(driver)
    click(driver, "end_turn")
    click(driver, "card:Italy", "back", "buy")
    go_on(driver)
    click(driver, "end_turn")
    while "show_hand" not in on_offer(driver):
        go_on(driver)
    click(driver, "show_hand")
    assert isinstance(driver.scene, HandOverScene)


def test_an_attack_that_would_reach_a_goal_says_so_and_waits_for_everybody(driver):
    leader = seat("Texas", "Russia", "Israel", waiting=["Italy"])
    third = seat("Dentists", illuminati="Shangri-La")
    others = (seat("Democrats", illuminati="UFOs"), third)
    sit_down(driver, leader, *others, people=(0, 1, 2), options={"basic_goal": 5})
    show_hand(driver)
    click(driver, "card:Bavarian Illuminati", "card:Italy", "declare")
    prompt = driver.scene.loop.prompt
    assert "enough for a goal" in prompt.instruction
    assert prompt.context.hot_seat.clocks.patience is None


def test_n22_1_a_person_who_is_eliminated_is_told_so_and_the_others_play_on(driver, monkeypatch):
    beaten = seat("Dentists", illuminati=GNOMES, tokens=0)
    seats = (seat("Texas*"), beaten, seat("Japan*", illuminati=NETWORK))
    session = sit_down(driver, *seats, turn=5, dice=[1, 1])
    click(driver, "card:Dentists", "declare")
    go_on(driver)
    place(driver)
    assert "has no Group left, and is out" in words_on_screen(driver, monkeypatch)
    assert session.view().in_order(0) == [0, 2]
    assert "end_turn" in on_offer(driver)
