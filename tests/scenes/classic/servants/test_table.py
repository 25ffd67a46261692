import pygame
import pytest

from game.rules.core.decisions import Choice
from game.session.session import Session
from game.ui.effects import Burn, Chips
from scenes.log import LogScene
from scenes.pause import PauseScene
from scenes.zoom import ZoomScene
from tests.support.positions import BAVARIA, GNOMES, NETWORK, group, scenario
from tests.support.sessions import session_of

ROOT = f"card:{BAVARIA}"
CROWD = ["Airlines", "Antifa", "Bloggers", "FBI", "FEMA", "Hackers", "IRS", "Militias", "Tabloids"]
BRANCH = [
    group("Texas", "north", money=3),
    group("Hipsters", "north", "Texas"),
    group("CIA", "south"),
]


@pytest.fixture
def sit(driver):
    def sit(**position):
        position = {"groups": BRANCH, "money": 9, "pool": ["Pentagon", "Airlines"], **position}
        driver.open(Session.of_scenario(scenario(**position)))
        driver.settle()
        return driver.scene

    return sit


def test_every_target_says_its_chance_and_price_and_a_selected_lead_its_own(driver, sit):
    table = sit(groups=[group("Texas", "north", money=3)], money=1, pool=["Pentagon", "Airlines"])
    assert table.loop.marks.cards["Airlines"].tag.startswith("92%")
    driver.click(ROOT)
    assert table.loop.marks.cards["Pentagon"].tag == "42% for 1 MB"  # C6.1: 10 - 5 + 1
    assert table.loop.marks.cards["Airlines"].tag == "72% for 1 MB"  # 10 - 3 + 1


def rolled(table):
    return next(event for event in session_of(table).events if event["event"] == "attack_rolled")


def test_one_pick_sets_up_the_whole_attack_and_one_press_rolls(driver, sit):
    table = sit(groups=[], dice=[6, 6])
    driver.click("card:Pentagon")
    driver.click("roll")
    assert (rolled(table)["attacker"], rolled(table)["needed"]) == (BAVARIA, 10)
    assert Choice("pay", BAVARIA, amount=10 - (10 - 5)) in session_of(table).choices


def test_a_hopeless_target_is_dimmed_with_the_reason_c6_3(sit):
    table = sit(illuminati=NETWORK, groups=[], money=1, pool=["The Mafia"])
    mark = table.loop.marks.cards["The Mafia"]  # 7 - 7 + 1, and no roll is under 2
    assert mark.dimmed
    assert "no chance" in mark.tip


def test_lead_aid_and_price_each_change_in_a_click_and_calling_off_spends_nothing(driver, sit):
    table = sit(dice=[6, 4])
    before = session_of(table).view()
    driver.drag(ROOT, "card:Pentagon")
    assert session_of(table).view().attack[:3] == ("control", BAVARIA, "Pentagon")
    driver.click("lead.Texas")
    assert session_of(table).view().attack.lead == "Texas"
    driver.click("call_off")
    assert session_of(table).view() == before

    driver.drag(ROOT, "card:Pentagon")
    aided = "CIA" in session_of(table).view().attack.aid
    driver.click("card:CIA")
    assert ("CIA" in session_of(table).view().attack.aid) != aided
    driver.click("odds.83")
    driver.click("roll")
    assert (rolled(table)["needed"], rolled(table)["success"]) == (9, False)  # C6.6


def test_a_defence_is_filled_in_with_no_more_than_helps(driver, sit):
    table = sit(
        groups=[group("Gun Lobby", money=3)],
        pool=["Texas", "Pentagon"],
        start="servants-turn",
        dice=[1],
    )
    driver.click("let_roll")
    # 11 + 12, less 4 for Violent, 2 and 10, needs 7: three MB at double bring it to 1.
    assert session_of(table).choices[:2] == [Choice("pay", "Gun Lobby", amount=3), Choice("roll")]


def test_one_press_gathers_money_and_ends_the_turn_s2_5(driver, sit):
    table = sit(pool=[])
    assert "Texas sends 3 MB" in driver.spots.find("gather_and_end").tip
    driver.click("gather_and_end")
    gathered = Choice("transfer", "Texas", BAVARIA, using="free", amount=3)
    assert session_of(table).choices[:2] == [gathered, Choice("end_turn")]


@pytest.mark.parametrize(("button", "moved"), [("end_turn", 0), ("gather_and_end", 9)])
def test_an_ending_also_answers_for_the_gnomes_c13_4(driver, sit, button, moved):
    rich = [group("Texas", "north", money=3), group("CIA", "south", money=3)]
    table = sit(illuminati=GNOMES, groups=[*rich, group("FBI", "east", money=3)], pool=[])
    driver.click(button)
    choices = session_of(table).choices
    before_the_last_word = choices[: choices.index(Choice("done"))]
    assert sum(each.amount for each in before_the_last_word) == moved
    assert session_of(table).decision.kind != "share"


def test_the_turn_waits_after_a_move_that_can_be_undone_s2_5(driver, sit):
    table = sit(groups=[group("Texas", "north")], money=0, pool=[])
    for side in ("south", "north"):
        driver.click("card:Texas")
        driver.click(f"slot:{BAVARIA}:{side}")
    driver.frame(10)
    assert Choice("end_turn") not in session_of(table).choices
    assert driver.spots.find("undo").action


def test_a_last_transfer_says_that_it_ends_the_turn_and_is_forecast_c8_2(driver, sit):
    table = sit(groups=[group("Gun Lobby", "north")], money=6, pool=["Pentagon", "CIA", "Texas"])
    driver.answer(Choice("transfer", BAVARIA, "Gun Lobby", using="free", amount=1))
    driver.settle()
    driver.click(ROOT)
    before = driver.spots.find("threat.1").tip
    driver.click("transfer")
    assert "last play" in driver.spots.find("send").tip
    driver.click("all")
    assert driver.spots.find("threat.1").tip != before
    assert session_of(table).state.treasury("Gun Lobby") == 1


@pytest.mark.parametrize(("pool", "is_sent"), [([], True), (["Pentagon", "CIA", "Texas"], False)])
def test_a_last_transfer_goes_as_it_is_dropped_unless_it_weakens_a_defence_c8_2(
    driver, sit, pool, is_sent
):
    table = sit(groups=[group("Gun Lobby", "north", money=2)], money=1, pool=pool)
    driver.answer(Choice("transfer", BAVARIA, "Gun Lobby", using="free", amount=1))
    driver.settle()
    driver.click("card:Gun Lobby")
    assert ("ends your turn" in table.loop.prompt.instruction) == is_sent
    driver.drag("card:Gun Lobby", ROOT)
    sent = Choice("transfer", "Gun Lobby", BAVARIA, using="free", amount=3)
    assert (sent in session_of(table).choices) == is_sent


def test_the_deck_offers_the_cards_that_were_not_bought_s2_3(driver, sit):
    table = sit(pool=CROWD[:5], deck=["IRS", "Militias", "Tabloids"], start="turn")
    driver.click("change.buy")
    driver.click("buy.1")
    assert "Tabloids" in session_of(table).state.pool
    assert not driver.spots.find("change.buy")


def test_a_small_structure_leaves_a_crowded_pool_room_to_be_read(sit):
    homes = sit(groups=[], pool=CROWD).board.layout.homes
    assert min(homes[card].width for card in CROWD) >= 120


def test_the_strip_of_prompts_does_not_rescale_the_table(driver, sit):
    sit()
    before = driver.app.stage.canvas
    driver.press("tab")
    after = driver.app.stage.canvas
    assert after.size[1] < before.size[1]
    assert after.scale == before.scale


def test_a_dragged_group_carries_its_puppet_and_snaps_to_an_arrow(driver, sit):
    table = sit()
    sprites = table.board.sprites
    before = sprites["Hipsters"].rect.copy()
    driver.grab("card:Texas")
    assert sprites["Hipsters"].rect.topleft == pytest.approx(before.move(30, 30).topleft)
    driver.drop(driver.where(f"slot:{BAVARIA}:east"))
    assert table.board.sprites["Hipsters"].rect == table.board.place_of((2, 0))


def test_one_drag_sends_all_of_a_groups_money_to_its_master(driver, sit):
    table = sit()
    before = session_of(table).view()
    driver.drag("card:Texas", ROOT)
    view = session_of(table).view()
    assert view.treasury("Texas") == 0
    assert view.treasury(BAVARIA) == before.treasury(BAVARIA) + before.treasury("Texas")


def test_any_other_sum_is_chosen_and_sent_as_flying_chips(driver, sit):
    table = sit()
    driver.click("card:Texas")
    driver.click("transfer")
    driver.click(ROOT)
    driver.click("amount.minus")
    driver.click("send", settle=False)
    assert session_of(table).view().treasury(BAVARIA) == 11
    assert any(isinstance(effect, Chips) for effect in table.animator.effects)


def roll_a_miss(driver):
    driver.drag(ROOT, "card:Pentagon")
    driver.click("roll", settle=False)
    assert driver.scene.animator.busy


def test_the_result_is_not_told_while_the_dice_roll_and_space_skips_to_it(driver, sit):
    table = sit(dice=[6, 6])
    roll_a_miss(driver)
    assert not any("12" in line.text for line in table.animator.log)
    driver.press("space", settle=False)
    assert table.animator.log[-1].text == "Pentagon resists."
    assert table.loop.prompt


def test_a_click_on_a_card_during_an_animation_is_not_lost(driver, sit):
    table = sit(start="turn", deck=["FBI", "IRS", "Antifa"])
    driver.click("change.buy")
    driver.click("buy.1", settle=False)
    assert table.animator.busy
    driver.click("card:CIA", settle=False)
    assert table.loop.prompt.subject == "CIA"


def test_the_speed_setting_shortens_animations(driver, sit):
    def frames():
        table = sit(dice=[6, 6])
        roll_a_miss(driver)
        return sum(1 for _ in iter(lambda: driver.frame(0.02) and table.animator.busy, False))

    normal = frames()
    driver.app.change_setting("speed")
    assert frames() == pytest.approx(normal / 2, abs=4)


def test_two_clicks_in_one_frame_do_not_roll_twice(driver, sit):
    table = sit(dice=[6, 6])
    driver.drag(ROOT, "card:Pentagon")
    pos = driver.where("roll")
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 2:
        driver.button(kind, pos)
    driver.settle()
    assert session_of(table).choices.count(Choice("roll")) == 1


def test_a_greyed_out_button_says_why(driver, sit):
    sit()
    driver.click("card:Hipsters")
    assert (
        driver.spots.find("destroy").tip == "Hipsters have no Power, so they cannot lead an attack."
    )


def test_ending_a_turn_with_actions_left_asks_first(driver, sit):
    table = sit()
    driver.press("e")
    driver.press("return")
    assert session_of(table).choices == []


def test_zoom_log_and_pause_open_and_close(driver, sit):
    table = sit()
    for open_it, scene in (
        (lambda: driver.click("card:Pentagon", button=pygame.BUTTON_RIGHT), ZoomScene),
        (lambda: driver.press("l"), LogScene),
        (lambda: driver.press("escape"), PauseScene),
    ):
        open_it()
        assert isinstance(driver.scene, scene)
        driver.press("escape")
        assert driver.scene is table


def test_the_camera_pans_zooms_and_fits_again(driver, sit):
    table = sit()
    framed = table.board.place_of((0, 0))
    driver.press("page up")
    driver.press("left", mod=pygame.KMOD_SHIFT)
    moved = table.board.place_of((0, 0))
    assert moved.width > framed.width
    assert moved.centerx > framed.centerx
    driver.press("f")
    assert table.board.place_of((0, 0)) == framed


@pytest.mark.parametrize(
    "size", [(1280, 720), (1920, 1080), (3840, 2160), (1000, 1200), (2560, 720)]
)
def test_every_card_is_in_sight_at_any_size(driver, sit, size):
    table = sit(pool=CROWD, specials=["Ninjas"])
    driver.resize(size)
    driver.move((0, 0))
    driver.settle()
    assert driver.app.stage.canvas.surface.size == size
    rects = [sprite.rect for sprite in table.board.sprites.values()]
    for rect in rects:
        assert driver.app.stage.canvas.rect.contains(rect)
        assert len(rect.collidelistall([*rects, table.board.layout.panel])) == 1


def test_a_still_table_draws_nothing(driver, sit):
    sit()
    assert not driver.frame(1)


def test_spending_the_last_mb_rolls_once_and_leaves_the_next_decision_to_the_player(driver, sit):
    table = sit(groups=[group("Texas", money=1)], money=1, pool=["Pentagon"], dice=[6, 6])
    driver.drag(ROOT, "card:Pentagon")
    driver.click("roll")
    assert sum(event["event"] == "attack_rolled" for event in session_of(table).events) == 1
    assert session_of(table).decision.kind == "turn"


def test_a_master_dropped_on_the_place_of_its_puppet_sends_it_money(driver, sit):
    table = sit()
    driver.drag("card:Texas", "card:Hipsters")
    driver.click("all")
    driver.click("send")
    assert session_of(table).view().treasury("Hipsters") == 3


def test_a_double_click_does_not_answer_the_question_that_its_first_half_raised(driver, sit):
    table = sit(start="turn", deck=["FBI", "IRS"])
    driver.click("change.buy")
    pos = driver.where("buy_none")
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 2:
        driver.button(kind, pos)
        driver.frame(0.05)
    driver.settle()
    assert table.loop.prompt.title == "Your Move"


def test_a_second_press_to_skip_does_not_answer_the_next_question(driver, sit):
    table = sit(start="turn", deck=["FBI", "IRS"], groups=[])
    driver.click("end_turn")
    driver.click("end_turn", settle=False)
    driver.press("space", settle=False)
    driver.press("space")
    assert session_of(table).choices.count(Choice("end_turn")) == 1
    assert Choice("pass") not in session_of(table).choices


def test_space_never_rolls_however_late_it_comes(driver, sit):
    table = sit(pool=["Pentagon"])
    driver.drag(ROOT, "card:Pentagon")
    before = list(session_of(table).choices)
    driver.press("space")
    driver.press("space")
    assert list(session_of(table).choices) == before
    driver.steer_to("roll", "keyboard")
    driver.press("space")
    assert list(session_of(table).choices) != before


@pytest.mark.parametrize(("device", "name"), [("press", "return"), ("push", "a")])
@pytest.mark.parametrize("pause", [0.3, 0.8])
def test_drumming_on_a_button_to_skip_answers_nothing(driver, sit, device, name, pause):
    table = sit(start="turn", deck=["FBI", "IRS"], groups=[])
    driver.click("end_turn")
    driver.click("end_turn", settle=False)
    getattr(driver, device)(name, settle=False)
    before = list(session_of(table).choices)
    for _ in range(4):
        getattr(driver, device)(name, settle=False)
        driver.frame(pause)
    assert list(session_of(table).choices) == before
    driver.frame(1)
    for _ in range(2):  # the first Enter only shows the focus
        getattr(driver, device)(name, settle=False)
    assert list(session_of(table).choices) != before


def test_a_destroyed_card_burns_and_nothing_shifts_meanwhile(driver, sit):
    table = sit(pool=["Airlines", "Pentagon"], dice=[1, 1])
    before = table.board.sprites["Pentagon"].rect.copy()
    driver.drag(ROOT, "card:Airlines")
    driver.click("to_destroy")
    driver.click("roll", settle=False)
    burning = 0
    while driver.frame(0.1):
        if any(isinstance(effect, Burn) for effect in table.animator.effects):
            burning += 1
            assert table.board.sprites["Pentagon"].rect == before
    assert burning
    assert "Airlines" not in table.board.sprites


def test_the_keyboard_starts_on_a_target_and_enter_leads_to_the_roll(driver, sit):
    table = sit(dice=[6, 6])
    for key in ("tab", "return", "return"):
        driver.press(key)
    assert rolled(table)["target"] in ("Pentagon", "Airlines")


def test_the_bribe_follows_a_change_of_aid(driver, sit):
    table = sit()
    driver.drag(ROOT, "card:Pentagon")
    for _ in range(2):
        driver.click("card:CIA")
        lent = 4 if session_of(table).view().attack.aid else 0
        assert table.loop.prompt.bribe.total == 10 - (10 + lent - 5)


def test_a_second_press_to_skip_does_not_dismiss_the_results(driver, sit):
    sit(groups=[], turn=8)
    driver.click("end_turn")
    driver.click("end_turn", settle=False)
    driver.press("space", settle=False)
    driver.press("space")
    assert driver.spots.find("again")
