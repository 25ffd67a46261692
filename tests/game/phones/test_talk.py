"""Bargains, promises and remarks, as a phone is sent them."""

import pytest

from game.content import scenarios
from game.content.document import Document
from game.diplomacy.remarks import Remark
from game.gate.dealing import bargains
from game.gate.evening import EveningKeeper
from game.gate.gate import Gate
from game.gate.phone_seats import PhoneSeats
from game.gate.sight import Answer
from game.phones.card_pictures import CardPictures
from game.phones.picture.message import Picturer
from game.rules.classic.rivals import deals
from game.rules.classic.state import Deal, Share
from game.rules.core.decisions import DONE, Choice
from game.session.session import Session
from game.storage.evening import Evening
from tests.support import inwo, rivals
from tests.support.phone_talk import (
    BAVARIA,
    Bargainers,
    one_step_from_the_goal,
    penniless_among_bots,
)


def test_c11_6_a_ready_made_bargain_is_one_answer_with_its_price():
    table = Bargainers()
    table.choose(0, "propose", seat=2)
    offer = table.find(0, "bargain")
    assert offer["pattern"] == "I give {amount} MB, you stay out"
    table.gate.answer(0, Answer(table.ask(0)["id"], offer["id"], 5))
    assert table.ask(2)["text"].endswith("“I'll give you 5 MB if you stay out of this attack.”")


def test_c8_3_an_offer_tells_what_the_onlooker_could_do_without_it():
    """The attack needs 8, and 6 MB against it leave 2."""
    table = Bargainers()
    table.offer_to_buy_off()
    assert table.ask(2)["offered"] == {
        "by": 0,
        "odds": ["With the deal: 72%", "Without: 72%, or 3% if Moon goes all in"],
    }


def test_a_promise_shows_until_it_is_broken_after_a_warning():
    table = Bargainers()
    table.offer_to_buy_off()
    table.choose(2, "accept")
    assert [each["brief"] for each in table.message(1)["promises"]] == ["Stay out, this attack"]
    (risky,) = [each for each in table.ask(2)["offers"] if "warning" in each and "most" in each]
    table.session.say(Remark(2, "betrays", 0))
    table.gate.answer(2, Answer(table.ask(2)["id"], risky["id"], 1))
    heard = table.message(1)
    assert heard["promises"] == []
    assert [line["aside"] for line in heard["news"] if "aside" in line] == [
        {"seat": 1, "kind": "alarm"},
        {"seat": 2, "kind": "remark"},
        {"seat": 2, "kind": "broken"},
    ]


@pytest.mark.parametrize("present", [True, False])
def test_no_clock_passes_for_a_person_who_has_promised_to_put_money_in(present):
    table = Bargainers()
    table.choose(0, "propose", seat=2)
    together = [each for each in table.ask(0)["offers"] if each["verb"] == "bargain"][-1]
    table.gate.answer(0, Answer(table.ask(0)["id"], together["id"], 4))
    table.choose(2, "accept")
    phones = PhoneSeats(table.gate, [2])
    phones.wish(2, pass_unless_i_can_answer=True)
    phones.connect(2, present=present)
    assert phones.ask(2) and phones.pace(2).seconds is None and phones.pace(2).alert


def test_a_classic_attacker_has_no_bargain_for_its_defender():
    table = Bargainers()
    view, contest = table.session.view(0), table.gate.ledger.contest
    assert bargains.partners(view, contest, 0, table.gate.question(0).decision) == [2]
    table.choose(0, "propose", seat=1)
    assert "bargain" not in {each["verb"] for each in table.ask(0)["offers"]}


def test_n20_3_a_ready_made_threat_in_inwo_asks_for_peace():
    players = [
        inwo.seat("Texas*"),
        inwo.seat("Democrats", "Mossad > Democrats", illuminati="Gnomes of Zurich"),
        inwo.seat("Japan*", illuminati="The Network", plots=["Sniper"]),
    ]
    data = {"mode": "inwo", "start": "actions", "turn": 2, "players": players}
    session = Session.of_scenario(scenarios.play(Document("test", data)))
    session.occupants[:] = [each._replace(bot="") for each in session.occupants]
    gate = Gate(session)
    gate.play(0, [Choice("lead", "Texas"), Choice("attack", "Texas", "Mossad", "control")])
    gate.play(0, [DONE])
    gate.play(2, [*gate.to_take_the_floor(2), Choice("deal", option="0")])
    ask = gate.ask(2)
    threat = next(each for each in ask.offers if each.label.startswith("Give me peace or I hinder"))
    gate.answer(2, Answer(ask.id, threat.id))
    gate.play(0, [Choice("accept")])
    assert {(each.maker, each.kind) for each in gate.ledger.promises} == {
        (2, "stay_out"),
        (0, "peace"),
    }


def test_a_bargain_opens_with_one_tap_inside_an_attack():
    opening = Bargainers().find(0, "propose", seat=2)
    assert (opening["place"], opening["short"]) == ("bar", "Bargain: Moon")
    assert "minor" not in opening


def test_c8_3_a_stake_is_chosen_and_is_never_more_than_can_be_spent():
    """The onlooker has 6 MB, and 7 once it is paid the least price."""
    table = Bargainers()
    table.choose(0, "propose", seat=2)
    *priced, together = [each for each in table.ask(0)["offers"] if each["verb"] == "bargain"]
    hires = [each["pattern"] for each in priced[1:]]
    assert hires == [f"I give {{amount}} MB, you put in {stake}" for stake in (2, 4, 7)]
    assert together["most"] == 6
    table.gate.answer(0, Answer(table.ask(0)["id"], together["id"], 5))
    table.choose(2, "accept")
    assert [each.amount for each in table.gate.ledger.promises] == [5, 5]


def test_c8_2_only_the_penniless_defender_is_told_so_and_may_hire_on_credit():
    table = Bargainers()
    told = [[n["text"] for n in table.message(seat)["news"] if "aside" in n] for seat in (1, 2)]
    assert told == [["Only Hollywood and Goldfish's Illuminati may pay, and both are empty."], []]
    view, contest = table.session.view(1), table.gate.ledger.contest
    price, *_ = bargains.prices(view, contest, 1, 2)
    offers = bargains.usual(view, contest, 1, 2, price, 9)
    assert "together" not in offers
    assert (offers["hire"].gives.pledge, offers["hire"].takes.pledge) == (
        ("payment", 3),
        ("oppose", 6),
    )


def test_bots_wait_once_for_a_penniless_defender_whose_pass_is_no_move():
    table = penniless_among_bots()
    phones, made = PhoneSeats(table.gate, [1]), len(table.session.choices)
    assert table.gate.bot_move() is None and phones.pace(1).alert
    ask = phones.ask(1)
    assert [each.choices[0].verb for each in ask.offers] == ["pass", "propose", "propose"]
    phones.answer(1, Answer(ask.id, 0))
    assert table.gate.waits_for_a_bot and phones.ask(1) is None
    assert len(table.session.choices) == made


def test_a_phone_is_sent_the_evenings_score_with_the_result():
    players = [rivals.seat(BAVARIA, "Hollywood"), rivals.seat("The Network")]
    data = {"mode": "classic", "players": players, "options": {"round_limit": 1}}
    session = Session.of_scenario(scenarios.play(Document("test", data)))
    while session.decision:
        session.choose(session.decision.choices[0])
    evening = EveningKeeper(Evening(), lambda _: None)
    evening.record(session)
    end = Picturer(Gate(session), CardPictures(), evening.tallies).message_for(1)["end"]
    assert end["evening"] == ["Skull: 3 points (+3)", "Goldfish: 0 points"]


def test_c11_6_a_price_for_doing_no_harm_is_put_as_a_threat():
    table = Bargainers()
    table.choose(2, "propose", seat=0)
    table.choose(2, "bargain", 3)
    assert "Give me 3 MB, or else I turn against you." in table.ask(0)["text"]


def test_a_plea_that_was_waived_is_heard_again_in_an_attack_that_was_undone():
    gate = penniless_among_bots().gate
    gate.play(1, [Choice("pass", seat=1)])
    gate.undo()
    gate.redo()
    assert gate.waiting_for == (1,)


def test_c11_6_a_refused_threat_lies_among_the_promises_of_every_phone():
    table = Bargainers()
    table.choose(2, "propose", seat=0)
    table.choose(2, "bargain", 3)
    table.choose(0, "refuse")
    message = table.message(1)
    (threat,) = message["promises"]
    assert (threat["maker"], threat["to"], threat["brief"]) == (2, 0, "Threat, this attack")
    assert threat["text"] in [line["text"] for line in message["news"]]


def test_a_phone_is_alarmed_once_of_a_seat_that_is_one_step_from_the_goal():
    news = one_step_from_the_goal(turns=3).message_for(1)["news"]
    (alarm,) = (line for line in news if line.get("aside", {}).get("kind") == "alarm")
    assert alarm["aside"]["seat"] == 0
    assert alarm["text"] == "Skull is one step from a goal: 149 of 150 MB."


def hired(paid, side):
    """Seat 2 has promised a party 4 MB on its side. The attack needs as much as was paid."""
    table = Bargainers(paid)
    party = 0 if side == "aid" else 1
    deal = Deal(party, 2, takes=Share(promise=side, promised=4))
    opening = Choice("propose", target="The Network", seat=party)
    table.gate.play(party, [opening, *deals.choices_for(deal), deals.OFFER])
    table.choose(2, "accept")
    return table


@pytest.mark.parametrize(
    ("paid", "side", "matters"),
    [(8, "oppose", True), (1, "oppose", False), (14, "oppose", False), (10, "aid", False)],
)
def test_passing_is_warned_of_just_when_the_ledger_would_call_it_a_breach(paid, side, matters):
    table = hired(paid, side)
    assert ("warning" in table.find(2, "pass")) is table.gate.owes_a_say(2) is matters
    while table.session.ledger.contest:
        table.session.choose(table.session.decision.choices[0])
    (verdict,) = table.session.ledger.verdicts
    assert verdict.outcome == ("broken" if matters else "lapsed")


@pytest.mark.parametrize(
    ("asked", "clashes"),
    [
        (Share(promise="stay_out"), True),
        (Share(promise="peace"), True),
        (Share(promise="aid", promised=1), True),
        (Share(money=3), True),
        (Share(money=2), False),
        (Share(promise="favour"), False),
    ],
)
def test_an_offer_says_if_it_would_break_another_promise(asked, clashes):
    """Seat 2 has 6 MB, and owes 4 of them to the defence."""
    table = hired(8, "oppose")
    opening = Choice("propose", target="The Network", seat=0)
    table.gate.play(0, [opening, *deals.choices_for(Deal(0, 2, takes=asked)), deals.OFFER])
    warning = table.ask(2)["offered"].get("warning", "")
    assert ("breaks your promise to oppose the attack" in warning) is clashes
    assert ("warning" in table.find(2, "accept")) is clashes
