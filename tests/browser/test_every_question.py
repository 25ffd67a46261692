"""Each kind of question on a small phone. PHONE_SCREENSHOTS names a folder for pictures of them."""

import pytest

from game.content.modes import MODES
from game.diplomacy.remarks import Remark
from game.gate.evening import EveningKeeper
from game.phones.server import Server
from game.storage.evening import Evening
from tests.game.phones.test_handling import Phones
from tests.support.browser.questions import Questioner, samples, sight_of
from tests.support.browser.table import LIMITS_UNDER_LOAD
from tests.support.phone_talk import Bargainers, one_step_from_the_goal
from tests.support.set_questions import QUESTIONS, session_at

pytestmark = pytest.mark.slow


@pytest.fixture
def questioned(new_phone):
    room = Questioner()
    server = Server(room, limits=LIMITS_UNDER_LOAD)
    server.start()
    phone = new_phone(server)
    phone.join(server.page_url(), "Ada")
    room.admit()
    yield room, phone
    phone.page.close()
    server.stop()


def faults_in_each_pane(phone, name):
    """It ends on the hand, which is the quickest to draw again after each tap."""
    faults = set()
    for pane in ("table", "news", "hand"):
        phone.page.locator(f'#tabs [data-key="tab:{pane}"]').tap()
        phone.photograph(f"{name}-{pane}")
        faults.update(phone.faults())
    return faults


def faults_on_the_way(room, phone, sight, offer):
    ask, faults = room.put(sight), set()
    phone.wait_for(ask)
    for taps, control in enumerate(phone.way_to(offer["id"])):
        if taps:
            faults.update(phone.faults("#dock"))
        phone.tap(control)
    sent = room.take("choose")
    assert (sent["ask"], sent["offer"]) == (ask, offer["id"]), offer["label"]
    assert ("amount" in sent) == ("most" in offer), offer["label"]
    return faults


def faults_in(room, phone, mode, sights):
    faults = []
    for kind, sight in sights.items():
        phone.wait_for(room.put(sight))
        found = faults_in_each_pane(phone, f"{mode}-{kind}")
        step = 150 if kind == "name_plot" else 1  # it lists every Plot of the sets
        for offer in sight["ask"]["offers"][::step]:
            found |= faults_on_the_way(room, phone, sight, offer)
        faults += [f"{kind}: {fault}" for fault in sorted(found)]
    return "\n".join(faults)


@pytest.mark.parametrize("mode", MODES)
def test_every_offer_is_reached_by_taps_on_a_page_that_fits(questioned, mode):
    sights = samples(mode)
    assert {"turn", "place"} <= sights.keys()
    assert not (faults := faults_in(*questioned, mode, sights)), faults


@pytest.mark.parametrize(("mode", "kind"), QUESTIONS)
def test_so_is_every_offer_of_the_expansions_questions(questioned, mode, kind):
    session = session_at(mode, kind)
    sight = sight_of(session, session.decision.seats[0])
    assert not (faults := faults_in(*questioned, mode, {kind: sight})), faults


def test_a_page_opens_on_its_own_board_and_a_rivals_bears_their_name(questioned):
    (room, phone), sight = questioned, Phones().sight()
    rivals_cards = [offer for offer in sight["ask"]["offers"] if offer["target"] == "Flat Earthers"]
    phone.wait_for(room.put(sight | {"ask": sight["ask"] | {"offers": rivals_cards}}))
    assert phone.page.locator('.seat[aria-current="true"] .who').text_content() == "You"
    phone.page.locator('#rail [data-key="seat:1"]').tap()
    phone.photograph("rival")
    assert (
        phone.page.locator(".holder .owner").text_content()
        == f"{sight['seats'][1]['name']}'s board"
    )


def test_bargains_offers_promises_and_remarks_fit_the_page(questioned):
    (room, phone), table, faults = questioned, Bargainers(), set()
    table.session.occupants[0] = table.session.occupants[0]._replace(character="purl")

    def show(seat, name):
        sight = Phones().sight() | table.message(seat)
        phone.wait_for(room.put(sight))
        phone.photograph(f"talk-{name}")
        faults.update(phone.faults())
        return sight

    table.choose(0, "propose", seat=2)
    faults |= faults_on_the_way(room, phone, show(0, "bargains"), table.find(0, "bargain"))
    table.choose(0, "bargain", 3)
    show(2, "offer")
    table.session.say(Remark(0, "thanks", 2))
    table.choose(2, "accept")
    show(2, "promise")
    assert phone.page.locator(".promises li").count() == 1
    assert phone.page.locator(".bubble .portrait").is_visible()
    phone.let_pass(7)
    assert phone.page.locator(".bubble").count() == 0
    assert not faults


def test_an_alarm_a_threat_and_the_evenings_score_fit_the_page(questioned):
    (room, phone), table, faults = questioned, Bargainers(), set()

    def show(message, name):
        phone.wait_for(room.put(Phones().sight() | message))
        phone.photograph(f"talk-{name}")
        faults.update(phone.faults())

    show(one_step_from_the_goal(turns=0).message_for(0), "calm")
    show(one_step_from_the_goal(turns=1).message_for(1), "alarm")
    assert "one step from a goal" in phone.page.locator('.bubble[data-kind="alarm"]').text_content()
    table.choose(2, "propose", seat=0)
    table.choose(2, "bargain", 3)
    table.choose(0, "refuse")
    show(table.message(2), "threat")
    assert "Threat" in phone.page.locator(".promises li").text_content()
    over = one_step_from_the_goal(turns=99, evening=EveningKeeper(Evening(), lambda _: None))
    ending = over.message_for(1)
    room.put(Phones().sight() | ending)
    phone.page.locator(".end h3").wait_for()
    phone.photograph("talk-evening")
    assert ending["end"]["evening"][0] in phone.page.locator(".end").text_content()
    assert not faults | set(phone.faults())
