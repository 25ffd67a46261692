"""An offer tells the page all that a thumb needs, so that the page needs no rule."""

from game.gate.gate import Gate
from game.gate.sight import Answer
from game.phones.card_pictures import CardPictures
from game.phones.picture.message import Picturer
from game.session.session import Session
from tests.support.rivals import seat, written

NETWORK, GNOMES = "The Network", "The Gnomes of Zurich"
# The chance of two dice showing 2 or less, 3 or less, and so on up to 10.
CHANCES = ["3%", "8%", "17%", "28%", "42%", "58%", "72%", "83%", "92%"]


class Phones:
    def __init__(self):
        seats = seat(NETWORK, "Republicans", money=20), seat(GNOMES, "Flat Earthers", money=20)
        session = Session.of_scenario(written(*seats))
        session.occupants[:] = [each._replace(bot="") for each in session.occupants]
        self.gate = Gate(session)
        self._picturer = Picturer(self.gate, CardPictures())

    def offers(self, **keys):
        offers = self._picturer.message_for(0)["ask"]["offers"]
        return [each for each in offers if keys.items() <= each.items()]

    def take(self, **keys):
        self.gate.answer(0, Answer(self.gate.ask(0).id, self.offers(**keys)[0]["id"]))


def test_each_mb_of_a_bribe_adds_one_to_the_roll_that_is_needed_until_ten():
    phones = Phones()
    phones.take(verb="attack", card=NETWORK, short="Attack to control")
    phones.take(verb="target", target="Morticians")
    phones.take(verb="declare")
    (bribe,) = phones.offers(verb="pay", card=NETWORK)
    needed = phones.gate.pack.cards[NETWORK].power - phones.gate.pack.cards["Morticians"].resistance
    assert bribe["percents"] == CHANCES[needed + 1 - 2 :]
    assert bribe["pattern"].format(amount=3) == "Spend 3 MB from The Network"


def test_a_whole_attack_names_the_other_cards_that_could_lead_it():
    phones = Phones()
    (move,) = phones.offers(verb="control", target="Morticians")
    (other,) = (phones.offers(id=number)[0] for number in move["other_leads"])
    assert {move["card"], other["card"]} == {NETWORK, "Republicans"}
    assert other["short"] == "Attack to control"


def test_a_takeover_is_shown_first_and_an_attack_on_my_own_group_last():
    attacks = sorted(Phones().offers(whole=True), key=lambda each: each["rank"])
    assert (attacks[0]["verb"], attacks[-1]["target"]) == ("control", "Republicans")


def test_a_deal_is_kept_out_of_the_way_and_each_of_its_terms_has_a_side():
    phones = Phones()
    assert {each["verb"] for each in phones.offers(minor=True)} == {"propose", "drop"}
    phones.take(verb="propose")
    sides = {each["card"]: each["side"] for each in phones.offers(place="card")}
    assert sides == {"Republicans": "give", "Flat Earthers": "get"}
