"""Bargains, promises and remarks, as a phone is sent them."""

from game.diplomacy.remarks import Remark
from game.gate.phone_seats import PhoneSeats
from game.gate.sight import Answer
from tests.support.phone_talk import Bargainers


def test_c11_6_a_ready_made_bargain_is_one_answer_with_its_price():
    table = Bargainers()
    table.choose(0, "propose", seat=2)
    offer = table.find(0, "bargain")
    assert offer["pattern"] == "Stay out, for {amount} MB"
    table.gate.answer(0, Answer(table.ask(0)["id"], offer["id"], 5))
    assert table.ask(2)["text"].endswith(
        "“I give you 5 MB if you promise to stay out of this attack.”"
    )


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
        {"seat": 2, "kind": "remark"},
        {"seat": 2, "kind": "broken"},
    ]


def test_no_clock_passes_for_a_person_who_has_promised_to_put_money_in():
    table = Bargainers()
    table.choose(0, "propose", seat=2)
    together = [each for each in table.ask(0)["offers"] if each["verb"] == "bargain"][-1]
    table.gate.answer(0, Answer(table.ask(0)["id"], together["id"]))
    table.choose(2, "accept")
    phones = PhoneSeats(table.gate, [2])
    phones.wish(2, pass_unless_i_can_answer=True)
    phones.connect(2, present=True)
    assert phones.ask(2) and phones.pace(2).seconds is None and phones.pace(2).alert
