"""The hot seat, through pygame's event queue."""

import pygame
import pytest

from scenes.results import ResultsScene
from scenes.table.classic.rivals.secrets import DossierScene
from scenes.table.hotseat.hand_over import HandOverScene
from tests.support.classic_table import click, sit_down, wait, words_on_screen
from tests.support.positions import BAVARIA, BERMUDA, GNOMES, NETWORK, UFOS, group
from tests.support.rivals import seat, spread
from tests.support.sessions import resumed, session_of


def cash(session, *cards):
    return [session.view(0).treasury(card) for card in cards]


def test_a_name_is_stored_as_typed_and_survives_a_save(driver):
    name = "Zoë {0} ŁUKASZ"
    driver.app.show_setup("classic")
    driver.settle()
    click(driver, "player.1.left", "player.1.left", "name.1")
    for character in name:  # as SDL sends them: the key, and then its text
        driver.post(pygame.KEYDOWN, key=ord(character.lower()), mod=0, unicode=character)
        driver.post(pygame.TEXTINPUT, text=character)
    driver.press("return")
    click(driver, "add_seat", "remove.0", "begin")
    occupants = resumed("classic").occupants
    assert (occupants[0].name, occupants[0].bot) == (name, "")
    assert [each.bot for each in occupants[1:]] == ["schemer"] * 3
    assert len({each.colour for each in occupants}) == 4


def test_c1_6_secrets_show_only_behind_the_hand_over(driver, monkeypatch):
    sit_down(
        driver,
        seat(UFOS, specials=["Slush Fund"], goal=GNOMES),
        seat(BAVARIA, specials=["Bribery"]),
    )
    secrets = ("Slush Fund", "Bribery", "150")
    for key in ("seat.0", "overview", "close", "secrets"):
        click(driver, key)
        assert not [each for each in secrets if each in words_on_screen(driver, monkeypatch)]
    assert isinstance(driver.scene, HandOverScene)
    click(driver, "show")
    shown = words_on_screen(driver, monkeypatch)
    assert [each for each in secrets if each in shown] == ["Slush Fund", "150"]


def test_the_question_after_a_roll_looks_the_same_whatever_a_hand_holds(driver, monkeypatch):
    def question(special):
        sit_down(driver, seat(BAVARIA), seat(GNOMES, specials=[special]))
        click(driver, f"card:{BAVARIA}", "card:Hipsters", "declare", "all_pass")
        assert session_of(driver.scene).decision.kind == "rolled"
        return words_on_screen(driver, monkeypatch), driver.scene.loop.hot_seat.clocks.patience.left

    assert question("Murphy's Law") == question("Bribery")


def test_an_unanswered_question_passes_by_itself_unless_the_setting_says_to_stop(driver):
    for stops in (False, True):
        session = sit_down(driver, seat(BAVARIA), seat(GNOMES, specials=["Bribery"]))
        click(driver, f"card:{BAVARIA}", "card:Hipsters", "declare", "all_pass")
        driver.settle()
        assert (session.decision.kind == "rolled") == stops
        driver.app.change_setting("stop_always")


def test_a_lit_special_is_played_by_a_click(driver):
    session = sit_down(
        driver, seat(BAVARIA, money=1, specials=["Slush Fund"]), seat(GNOMES), people=(0,)
    )
    click(driver, "card:Slush Fund")
    assert cash(session, BAVARIA) == [1 + 15]


def test_a_bid_is_named_and_an_attack_with_no_chance_is_given_up(driver):
    sit_down(driver, seat(BAVARIA, money=9), seat(GNOMES, money=20), pool=["Republicans"])
    click(driver, "card:Republicans", "odds.42", "declare", "pay.against.five", "pay", "odds.0")
    assert driver.scene.loop.prompt.buttons()[-1][0].label == "Give Up"
    bid = driver.scene.loop.prompt.sheet.bribes[0]
    assert driver.scene.animator.words.term(bid) == "Goldfish bids 5 MB"


def test_c8_3_an_onlooker_bids_and_the_odds_move_before_paying(driver, monkeypatch):
    session = sit_down(driver, seat(BAVARIA, money=9), seat(GNOMES, money=20), pool=["Republicans"])
    click(driver, f"card:{BAVARIA}", "card:Republicans", "odds.42", "declare")
    assert "42%" in words_on_screen(driver, monkeypatch)  # 10 - 4 = 6 or less
    click(driver, "pay.against.plus", "pay.against.plus")
    assert "17%" in words_on_screen(driver, monkeypatch)  # 4 or less
    assert cash(session, GNOMES) == [20]
    click(driver, "pay")
    assert cash(session, GNOMES) == [20 - 2]
    assert session.decision.seats[0] == 0
    assert driver.scene.animator.log[-1].text == "Goldfish bids 2 MB against the attack."


def test_a_seat_that_stepped_out_is_still_asked_when_it_is_attacked(driver):
    players = seat(UFOS, money=9, goal=GNOMES), seat(GNOMES, "Hollywood", money=20)
    session = sit_down(driver, *players, pool=["Texas", "Pentagon", "Hipsters"])
    click(driver, f"card:{UFOS}", "card:Texas", "declare_only", "tug.1", "step_out")
    assert session.decision.seats == (0,)
    click(driver, "all_pass")
    assert session.decision.kind == "turn"
    click(driver, f"card:{UFOS}", "card:Hollywood", "declare_only")
    assert session.decision.seats == (0, 1)


def test_c11_3_a_deal_is_countered_in_the_same_dialog_and_a_promise_is_logged(driver):
    session = sit_down(driver, seat(BAVARIA, money=20), seat(GNOMES, "Hollywood"))
    click(driver, "deal", "give.five", "give.promise.peace", "card:Hollywood", "offer")
    click(driver, "counter", "ask.five", "offer", "accept")
    assert cash(session, BAVARIA, GNOMES) == [20 - 10, 10]
    assert session.view().seat_of("Hollywood") == 0
    assert any("accepts the deal" in line.text for line in driver.scene.animator.log)


def test_c14_13_a_spy_alone_sees_the_findings(driver, monkeypatch):
    sit_down(driver, seat(BAVARIA, group("CIA", money=9)), seat(GNOMES, specials=["Bribery"]))
    click(driver, "card:CIA", "spy", f"card:{GNOMES}", "show")
    assert isinstance(driver.scene, DossierScene)
    assert "Bribery" in words_on_screen(driver, monkeypatch)
    click(driver, "close")
    assert "Bribery" not in words_on_screen(driver, monkeypatch)


def test_hidden_money_is_in_sight_only_while_its_owner_has_the_screen(driver, monkeypatch):
    players = seat(BAVARIA, money=77), seat(GNOMES, money=88)
    sit_down(driver, *players, options={"hidden_money": True})

    def sums_shown():
        return [each for each in ("77", "88") if each in words_on_screen(driver, monkeypatch)]

    assert sums_shown() == []
    click(driver, "show")
    assert sums_shown() == ["77"]
    click(driver, f"card:{BAVARIA}", "card:Hipsters", "declare")
    assert sums_shown() == []


def test_the_last_person_hands_over_to_a_bot_and_fast_forwards(driver):
    sit_down(driver, seat(BAVARIA), seat(GNOMES), seat(NETWORK), people=[0])
    click(driver, "overview", "swap.0")
    driver.click("close", settle=False)
    driver.frame()
    driver.click("skip", settle=False)
    for _ in range(1500):  # with no time passing, so no animation is waited for
        if not isinstance(driver.scene, ResultsScene):
            driver.frame()
    assert isinstance(driver.scene, ResultsScene)


def test_a_person_takes_a_bots_seat_in_mid_game(driver):
    session = sit_down(driver, seat(BAVARIA, "Hollywood"), seat(GNOMES, "Texas"), people=[0])
    click(driver, "overview", "swap.1", "take_seat", "close", "pass")
    while not (session.decision.kind == "turn" and session.decision.seats == (1,)):
        driver.settle()
    assert driver.scene.loop.prompt.context.seat == 1


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_every_card_of_eight_seats_is_in_sight_at_once(driver, size):
    driver.resize(size)
    others = [
        BAVARIA,
        GNOMES,
        NETWORK,
        "The Discordian Society",
        "The Servants of Cthulhu",
        "The Society of Assassins",
    ]
    players = seat(BERMUDA, *spread(13)), seat(UFOS, goal=GNOMES), *map(seat, others)
    sit_down(driver, *players, options={"goal_change": 10})
    wait(driver)
    click(driver, "seat.1")
    seated = [card for each in driver.scene.board.tableau.structures for card in each]
    rects = [driver.spots.find(f"card:{card}").rect for card in seated]
    assert len(rects) == 8 + 13
    assert all(rect.height >= 14 and driver.app.stage.canvas.rect.contains(rect) for rect in rects)


def test_declaring_passes_only_for_the_attacker_so_the_defender_is_always_asked(driver):
    session = sit_down(driver, seat(BAVARIA, money=9), seat(GNOMES, "Hollywood", money=9))
    click(driver, f"card:{BAVARIA}", "seat.1", "card:Hollywood", "odds.0", "declare")
    assert (session.decision.kind, session.decision.seats) == ("spending", (1,))


def test_ones_own_free_arrows_are_not_offered_on_a_rivals_structure(driver):
    sit_down(driver, seat(BAVARIA, "Texas"), seat(GNOMES, "Hollywood"))

    def spaces():
        return [spot.key for spot in driver.spots.all if spot.key.startswith("slot:")]

    click(driver, "card:Texas")
    assert len(spaces()) == 4 - 1
    click(driver, "seat.1")
    assert spaces() == []


def test_with_hidden_money_an_empty_lead_still_takes_the_screen_after_a_capture(driver):
    hidden = {"hidden_money": True}
    session = sit_down(driver, seat(BAVARIA), seat(GNOMES), options=hidden, dice=[1, 1])
    click(driver, "show", f"card:{BAVARIA}", "card:Hipsters", "declare", "all_pass")
    assert (session.decision.kind, type(driver.scene)) == ("fund", HandOverScene)
    click(driver, "show")
    assert session.decision.kind == "turn"


def test_a_stepper_does_not_count_a_hidden_treasury(driver, monkeypatch):
    players = seat(BAVARIA), seat(GNOMES, money=7)
    session = sit_down(driver, *players, options={"hidden_money": True})
    click(driver, "show", f"card:{BAVARIA}", "card:Hipsters", "declare_only", "tug.1")
    click(driver, *["pay.against.five"] * 3)
    assert "Pays 15 MB" in words_on_screen(driver, monkeypatch)
    click(driver, "pay")
    assert session.view(1).current_attack.payments[0].amount == 7


def test_the_last_person_left_keeps_their_secrets_until_they_take_the_screen(driver, monkeypatch):
    sit_down(driver, seat(UFOS, specials=["Slush Fund"], goal=GNOMES), seat(BAVARIA))
    click(driver, "overview", "swap.1")
    assert "150" not in words_on_screen(driver, monkeypatch)
    click(driver, "close")
    shown = words_on_screen(driver, monkeypatch)
    assert "Slush Fund" not in shown
    assert "A bot takes over from Goldfish." in shown


def test_a_dragged_card_is_put_down_when_the_table_turns_to_another_seat(driver):
    sit_down(driver, seat(BAVARIA, "Texas"), seat(UFOS, "CIA"), people=(0,))
    table = driver.scene
    driver.grab("card:Texas")
    assert table.board.carrying
    table.animator.look_at(1)
    table.board.camera.zoom_by(1, None)
    driver.frame()
    assert not table.board.carrying
    assert table.board.layout.viewport.contains(table.board.place_of((0, 0)))


def test_c4_3_a_special_is_turned_face_up_from_its_players_secrets(driver):
    session = sit_down(driver, seat(BAVARIA, specials=["Slush Fund"]), seat(GNOMES))
    click(driver, "secrets", "show")
    click(driver, next(spot.key for spot in driver.spots.all if "expose" in spot.key))
    assert session.view(1).players[0].hand == ["Slush Fund"]
    assert "Face up: Slush Fund" in next(s.tip for s in driver.spots.all if s.key == "seat.0")
