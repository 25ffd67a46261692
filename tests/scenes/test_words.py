"""What the log, the hints and the booth's captions say of an event."""

import pytest

from game.content import packs
from game.content.modes import set_up
from game.gate import move_words
from game.gate.review import Review
from game.presentation.inwo_wording import InwoRivalsWording
from game.presentation.portraits import classic, inwo
from game.presentation.wording import Wording
from game.rules.core.decisions import Choice
from game.session.seating import usual_occupants
from game.session.session import Session
from scenes.booth.captions import Captions

INWO = packs.load("inwo")


def test_a_move_names_its_card_once():
    plan = (Choice("move", "Video Games"), Choice("place", "Video Games", "Texas", "left"))
    assert move_words.describe(plan, Wording(INWO)) == "Move Video Games to the left arrow of Texas"


def test_without_a_compass_a_space_is_named_by_its_master():
    plan = (Choice("move", "Video Games"), Choice("place", "Video Games", "Texas", "north"))
    told = [move_words.describe(each, Wording(INWO), compass=False) for each in (plan, plan[1:])]
    assert told == ["Move Video Games under Texas", "Place Video Games under Texas"]


@pytest.mark.parametrize(
    ("roll", "needed", "words"),
    [
        (5, 1, "A 5, but no roll could have succeeded."),
        (8, 6, "An 8"),
        (11, 13, "An 11. Even the best plans fail on 11 or 12."),
        (11, 7, "An 11"),
    ],
)
def test_a_caption_gives_the_true_cause_of_a_failure(roll, needed, words):
    captions = Captions("servants", Wording(INWO))
    failure = {"event": "attack_rolled", "success": False, "terms": []}
    for _ in range(2):  # there are two ways to put it
        captions.follow(failure | {"roll": roll, "needed": needed})
        assert words in captions.text
        assert ("best plans" in captions.text) == (needed >= roll)


def test_a_foiled_claim_is_logged_with_its_reason():
    words = InwoRivalsWording(INWO, usual_occupants(2))
    words.line({"event": "win_claimed", "seat": 0, "card": ""})
    words.line({"event": "played", "seat": 1, "card": "Interesting Times", "cards": []})
    failure = words.line({"event": "claim_failed", "seat": 0, "cause": "unmet"})
    assert "after Interesting Times, no goal is met" in failure.text
    replaced = {"event": "card_moved", "card": "Interesting Times", "reason": "superseded"}
    assert "New World Order of the same colour" in words.line(replaced).text


@pytest.mark.parametrize(("game", "pack"), [(classic, "deluxe"), (inwo, "inwo")])
def test_a_group_with_an_ability_explains_its_band_and_star(game, pack):
    cards = packs.load(pack)
    for key in cards.cards:
        shown = game.portrait(cards, key)
        if cards.cards[key].kind == "group":
            assert bool(shown.face.gists) == any("star" in note for _, note in shown.notes)


class IdleThinker:
    def think(self, *_):
        return None


def test_the_solitaire_chart_starts_at_the_deal_and_has_a_point_for_every_turn():
    session = Session.deal(set_up("solitaire", {}), 1)
    while decision := session.decision:
        session.choose(decision.choices[0])
    turns = session.view().turn.number
    assert sorted(Review(session, IdleThinker()).chances) == list(range(turns + 1))
