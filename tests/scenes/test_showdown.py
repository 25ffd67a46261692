"""The booth's game for two or three."""

import re

import pygame
import pytest

from game.content import cast
from game.content.voices import Voices
from game.diplomacy.remarks import Remark
from game.gate.gate import Gate
from game.gate.showdown import positions, stakes
from game.gate.showdown.director import Director
from game.gate.showdown.positions import HOLDER, LEADER, THIRD
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.rivals import ending
from game.rules.core import sums
from game.ui import lettering
from scenes.booth.app import IDLE_SECONDS
from scenes.booth.attract import AttractScene
from scenes.booth.board import BoardScene
from scenes.booth.dialogs import COUNTDOWN_SECONDS
from scenes.booth.showdown import ShowdownTable
from scenes.booth.showdown_dialogs import BriefingScene, VerdictScene
from scenes.table.duel.layout import arena_of
from tests.support.booth import BoothDriver
from tests.support.classic_table import words_on_screen
from tests.support.sessions import session_of
from tools.booth_balance import play_showdown

each_position = pytest.mark.parametrize("path", positions.paths(), ids=lambda path: path.stem)


class Three:
    """Visitors without a screen."""

    def __init__(self, path, bot="", seed=1):
        position = positions.set_out(path, seed, visitors=2 if bot else 3)
        seats = position.session.occupants
        seats[THIRD] = seats[THIRD]._replace(character=bot)
        self.session, self.director = position.session, Director(position)
        self._gate = Gate(self.session, self.director)
        self.pick()

    def pick(self, *keys):
        for key in (None, *keys):
            if key:
                self.director.pick(self.options[key])
            while move := self._gate.bot_move():
                self._gate.make(move)

    @property
    def options(self):
        return {option.key: option for option in self.director.question.options}


@each_position
def test_c15_2_the_leader_is_one_attack_from_winning_and_only_both_rivals_can_stop_it(path):
    state = Three(path).session.state
    for seat in (LEADER, THIRD):
        groups = ending.standing(state, seat)[0]
        assert groups.need - groups.have == 1
    leader, holder, third = (stakes.to_spend(state, seat) for seat in (LEADER, HOLDER, THIRD))
    needed = sums.needed(attack_terms(state, state.attack)) + leader
    assert sums.chance(needed - holder) > 0.4
    assert sums.chance(needed - holder - third) < 0.3


@each_position
def test_c10_1_whatever_was_spent_every_attack_opens_with_a_bribe_and_money_for_all(path):
    turns = set()
    for seed in range(4):
        three = Three(path, seed=seed)
        while three.session.decision:
            state = three.session.state
            if (seed, state.turn.number) not in turns:
                turns.add((seed, state.turn.number))
                assert "big" in three.options
                assert all(stakes.purse(state, seat) >= 4 for seat in (LEADER, HOLDER, THIRD))
            three.pick(next(key for key in ("no_deal", "most", "keep") if key in three.options))
    assert len({turn for _, turn in turns}) > 1


def test_c8_6_no_bid_goes_beyond_the_best_odds_and_a_futile_one_is_not_advised():
    """Power 8, less 2 for Resistance and 2 for position, needs 4; 10 is the best."""
    three = Three(positions.paths()[0])
    three.pick("no_deal", "no_deal")
    assert [each.cost for each in three.options.values()] == [6, 3, 0]
    assert three.director.question.advised.cost == 6
    three = Three(positions.paths()[1])
    three.pick("no_deal", "no_deal", "keep", "some")  # from 4 or less to 3 or less: 8%
    assert three.director.question.advised.key == "keep"


def test_c11_6_an_offer_is_speech_and_a_pass_is_not_yet_called_a_betrayal():
    three = Three(positions.paths()[0])
    three.pick("small")
    assert "I'll give you 2 MB if you stay out of this attack." in three.director.question.line
    three.pick("refuse", "together")
    assert "Let's each put 4 MB against this attack." in three.director.question.line
    assert "money" not in three.options["accept"].note
    three.pick("accept", "most")
    assert three.options["keep"].note == "You still owe Middle a bid"
    assert not three.director.question.advised.breaks_a_promise


def test_a_defender_is_told_what_the_attacker_can_still_add():
    three = Three(positions.paths()[0])
    three.pick("no_deal", "no_deal", "most")  # 6 MB, of a limit of 11
    assert three.options["keep"].note == "92%, but Left can add 5 MB"


def test_a_bot_agrees_to_both_visitors_in_both_rounds_without_repeating_itself():
    for character in cast.characters():
        voices, remark = Voices("classic", str), Remark(THIRD, "agreed", LEADER)
        assert len({voices.words(remark, character, ["Left"]) for _ in range(4)}) == 4


def test_the_betrayed_is_courted_in_the_next_attack_and_offered_revenge():
    three = Three(positions.paths()[0])
    three.pick("big", "accept", "no_deal", "keep", "keep", "most", "keep")
    assert three.director.question.line.startswith("You betrayed Left")
    three.pick("no_deal", "no_deal", "most", "keep")
    assert three.options["most"].label.startswith("Revenge")


@each_position
def test_c17_2_the_holder_wins_if_both_rounds_pass_and_nobody_has_drawn_a_secret(path):
    three = Three(path)
    while three.session.decision:
        defends = three.director.question.seat == HOLDER
        wanted = ("no_deal", "most" if defends else "keep")
        three.pick(next(key for key in wanted if key in three.options))
    state = three.session.state
    assert (state.outcome.winners, state.outcome.reason) == ((HOLDER,), "limit")
    assert not any(player.hand or player.secret_goal for player in state.players)


def test_c11_6_a_bribe_is_paid_at_once_and_the_promise_can_be_broken_after_a_warning():
    three = Three(positions.paths()[0])
    purse = three.session.state.players[THIRD].illuminati
    before = three.session.state.treasury(purse)
    three.pick("big", "accept")
    assert three.session.state.treasury(purse) == before + 4
    three.pick("no_deal", "most", "keep")
    assert [key for key, each in three.options.items() if not each.breaks_a_promise] == ["keep"]
    three.pick("most")
    assert len(three.session.ledger.record(THIRD, "broken", to=LEADER)) == 1


@pytest.mark.parametrize(
    ("bot", "outcomes"),
    [("abacus", ["kept"]), ("fizz", ["kept"]), ("tuppence", [])],
    ids=["the honest stay bought", "so do the dishonest", "the greedy want more"],
)
def test_a_bot_takes_a_bribe_by_its_greed_and_keeps_its_word_unless_outbid(bot, outcomes):
    three = Three(positions.paths()[0], bot)
    three.pick("small")
    while three.session.decision and three.session.state.turn.seat == LEADER:
        three.pick(next(key for key in ("no_deal", "refuse", "most") if key in three.options))
    verdicts = three.session.ledger.verdicts
    assert [each.outcome for each in verdicts if each.promise.kind == "stay_out"] == outcomes


@pytest.mark.parametrize("bribe", ["small", "favour"])
def test_a_bot_counters_a_poor_bribe_with_a_price_that_the_visitor_can_take(bribe):
    three = Three(positions.paths()[0], "tuppence")
    before = stakes.purse(three.session.state, LEADER)
    three.pick(bribe)
    assert "4 MB" in three.director.question.line
    three.pick("accept")
    assert stakes.purse(three.session.state, LEADER) == before - 4
    assert [each.kind for each in three.session.ledger.made_by(THIRD, LEADER)] == ["stay_out"]


def test_even_an_honest_bot_that_is_paid_more_by_the_holder_betrays():
    three = Three(positions.paths()[0], "abacus")
    three.pick("small")
    assert "2 MB to stay out" in three.director.question.line
    assert [each.label for each in three.options.values()] == ["Offer 3 MB", "No Deal"]
    three.pick("hire")
    while three.session.decision and three.session.state.turn.seat == LEADER:
        three.pick(next(key for key in ("accept", "most", "keep") if key in three.options))
    ledger = three.session.ledger
    assert ledger.record(THIRD, "kept", to=HOLDER)
    assert ledger.record(THIRD, "broken", to=LEADER)


def test_a_betrayed_bot_protests_with_the_very_event_that_betrays_it():
    three = Three(positions.paths()[0], "abacus")
    three.pick("no_deal", "together", "most")
    while three.session.decision and three.session.state.turn.seat == LEADER:
        three.pick(next(key for key in ("refuse", "keep") if key in three.options))
    (breach,) = three.session.ledger.record(HOLDER, "broken", to=THIRD)
    said = Gate(three.session).remarks()
    assert [each.before for each in said if each.remark.reason == "betrayed"] == [breach.event]


def test_a_bot_bids_for_the_best_odds_in_its_own_attack():
    three = Three(positions.paths()[0], "abacus")
    three.pick("no_deal", "no_deal", "keep", "most")
    while three.session.state.turn.seat == LEADER:
        three.pick(next(key for key in ("refuse", "keep") if key in three.options))
    three.pick("no_deal")
    state = three.session.state
    assert sums.needed(attack_terms(state, state.attack)) == sums.HIGHEST_SUCCESS


@pytest.mark.slow
@each_position
@pytest.mark.parametrize("visitors", [2, 3])
def test_every_seat_can_win_none_is_sure_to_and_few_decisions_are_asked(path, visitors):
    games = [play_showdown(path, seed, visitors) for seed in range(30)]
    winners = [game.session.state.outcome.winners for game in games]
    assert all(0 < winners.count((seat,)) < 25 for seat in (LEADER, HOLDER, THIRD))
    assert sum(game.decisions for game in games) / len(games) < 30


@pytest.fixture
def visitor():
    driver = BoothDriver()
    driver.tap("together")
    yield driver
    driver.app.stage.window.destroy()


def press_a(visitor):
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        visitor.post(kind, button=pygame.CONTROLLER_BUTTON_A, instance_id=0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("company", "answer"),
    [
        ("two", lambda visitor: visitor.tap(visitor.spots.default.key)),
        ("three", lambda visitor: visitor.press("1", settle=False)),
        ("three", press_a),
    ],
)
def test_any_device_plays_to_a_verdict_and_the_next_game_is_another_position(
    visitor, home, company, answer
):
    visitor.tap(company)
    visitor.tap("begin")
    table = visitor.scene
    for _ in range(200):
        if visitor.scene is not table:
            break
        if table.question:
            answer(visitor)
        visitor.frame(2)
    assert isinstance(visitor.scene, VerdictScene)
    visitor.tap("another")
    assert isinstance(visitor.scene, BriefingScene)
    before, after = session_of(table), session_of(visitor.app.stage.scenes[0])
    assert after.people == before.people
    assert after.state.players[LEADER].illuminati != before.state.players[LEADER].illuminati
    assert not list(home.glob("*"))


@pytest.mark.slow
def test_a_betrayal_has_the_stage_to_itself_and_the_winner_signs_the_board(visitor, monkeypatch):
    assert not visitor.spots.find("one")
    visitor.tap("three")
    visitor.tap("begin")
    for key in ("big", "accept", "hire", "accept", "most", "keep"):
        visitor.tap(f"offer.{key}")
    words = words_on_screen(visitor, monkeypatch)
    assert "Promised Left to stay out." in words
    assert "Free transfers" not in words
    table = visitor.scene
    visitor.press("1", settle=False)
    while not table.loop.mode.talk.verdicts:
        visitor.frame(0.2)
    words = words_on_screen(visitor, monkeypatch)
    assert words.endswith("Middle breaks a promise to stay out, made to Left.")
    assert "A promise kept" not in words
    visitor.wait(10)
    while not visitor.spots.find("another"):
        visitor.tap(visitor.spots.default.key)
    visitor.tap("finish")
    winner = session_of(table).occupants[session_of(table).state.outcome.winners[0]]
    assert f"{winner.name} Won: Your Initials" in words_on_screen(visitor, monkeypatch)
    for key in ("letter.A", "sign"):
        visitor.tap(key)
    assert "Two or Three of Us, won" in words_on_screen(visitor, monkeypatch)
    assert [(each.initials, each.won) for each in visitor.scene.scores] == [("A", True)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("deal", "banner"),
    [(["no_deal"], "Middle Stays Out"), (["hire", "accept"], "Middle Betrays Right!")],
)
def test_the_onlookers_decision_is_told_once_before_the_dice_and_clear_of_the_bids(
    visitor, monkeypatch, deal, banner
):
    visitor.tap("three")
    assert "whoever stands on the left" in words_on_screen(visitor, monkeypatch)
    visitor.tap("begin")
    table = visitor.scene
    assert not table.board.face(session_of(table).state.active.illuminati).gists
    for key in ("no_deal", *deal, "keep", "keep"):
        visitor.tap(f"offer.{key}")
    animator, told = table.animator, []

    def announce(text, _paint, seconds):
        is_clear = not animator.banner_lane.colliderect(arena_of(table.board.layout))
        told.append((text, animator.latest_roll, is_clear))
        return seconds

    monkeypatch.setattr(animator, "_announce", announce)
    visitor.tap("offer.keep")
    assert [each for each in told if each[0] == banner] == [(banner, None, True)]


@pytest.mark.slow
def test_c10_1_a_banner_accounts_for_every_mb_by_which_a_purse_is_refilled(visitor, monkeypatch):
    visitor.tap("three")
    visitor.tap("begin")
    table, told = visitor.scene, []
    monkeypatch.setattr(table.animator, "_announce", lambda text, *_: told.append(text) or 0)
    for key in ("no_deal", "no_deal", "keep", "most"):
        visitor.tap(f"offer.{key}")
    before = table.loop.mode.purse(HOLDER)
    while session_of(table).state.turn.seat == LEADER:
        visitor.tap("offer.keep")
    gains = [int(each) for each in re.findall(r"Right (?:Earns|Takes) (\d+) MB", " ".join(told))]
    assert len(gains) == 2
    assert before + sum(gains) == table.loop.mode.purse(HOLDER)


@pytest.mark.slow
def test_the_ending_says_who_holds_the_prize(visitor, monkeypatch):
    visitor.tap("three")
    visitor.tap("begin")
    table = visitor.scene
    while visitor.scene is table:
        keys = (f"offer.{key}" for key in ("no_deal", "most", "keep"))
        if table.question and table.question.seat != HOLDER:
            keys = (f"offer.{key}" for key in ("no_deal", "keep"))
        if key := next(filter(visitor.spots.find, keys), None):
            visitor.tap(key)
        visitor.frame(2)
    words = words_on_screen(visitor, monkeypatch).lower()
    assert "right holds" in words
    assert "on points" not in words
    assert "power + cards" not in words
    assert not any("leader wins" in line.text for line in table.animator.log)


@pytest.mark.slow
def test_a_touch_that_bounces_does_not_answer_for_the_next_visitor(visitor):
    visitor.tap("three")
    visitor.tap("begin")
    for _ in range(2):
        visitor.press("4", settle=False)
        visitor.frame(0.1)
    assert visitor.scene.question is None
    visitor.wait(2)
    assert visitor.scene.question.seat == HOLDER


@pytest.mark.slow
def test_it_stays_locked_and_the_loop_returns_after_walking_away_or_an_error(visitor, monkeypatch):
    visitor.tap("two")
    visitor.tap("begin")
    visitor.post(pygame.QUIT)
    visitor.tap("menu")
    assert not {"quit", "settings", "title", "save_as"} & {spot.key for spot in visitor.spots.all}
    visitor.tap("resume")
    assert isinstance(visitor.scene, ShowdownTable)
    visitor.wait(IDLE_SECONDS + COUNTDOWN_SECONDS + 4)
    assert isinstance(visitor.scene, AttractScene)

    for key in ("together", "three", "begin"):
        visitor.tap(key)
    with monkeypatch.context() as patch, visitor.app.recovering():
        patch.setattr(lettering, "wrap", lambda *_: 1 / 0)
        visitor.move((20, 20))
    assert isinstance(visitor.scene, BoardScene)
