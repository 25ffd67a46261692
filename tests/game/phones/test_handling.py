"""An offer tells the page all that a thumb needs, so that the page needs no rule."""

from game.content import scenarios
from game.content.document import Document
from game.gate.gate import Gate
from game.gate.phone_seats import PhoneSeats
from game.gate.sight import Answer
from game.phones.card_pictures import CardPictures
from game.phones.picture.message import Picturer
from game.session.session import Session
from tests.support import inwo
from tests.support.rivals import seat, written

NETWORK, GNOMES = "The Network", "The Gnomes of Zurich"
# The chance of two dice showing 2 or less, 3 or less, and so on up to 10.
CHANCES = ["3%", "8%", "17%", "28%", "42%", "58%", "72%", "83%", "92%"]


class Phones:
    def __init__(self, scenario=None):
        seats = seat(NETWORK, "Republicans", money=20), seat(GNOMES, "Flat Earthers", money=20)
        session = Session.of_scenario(scenario or written(*seats))
        session.occupants[:] = [each._replace(bot="") for each in session.occupants]
        self.gate = Gate(session)
        self._picturer = Picturer(self.gate, CardPictures())

    def sight(self, seat=0):
        return self._picturer.message_for(seat)

    def offers(self, viewer=0, **keys):
        offers = self.sight(viewer)["ask"]["offers"]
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


def inwo_phones(**options):
    decks = {"plot_deck": ["Alternate Goals"] * 4, "group_deck": ["Xanadu"] * 4}
    own = inwo.seat("Texas*", plots=["Martial Law"], waiting=["Italy"])
    rival = inwo.seat("Dentists", illuminati="Gnomes of Zurich", plots=["Hoax"])
    position = {"mode": "inwo", "start": "actions", "turn": 5, "options": options}
    position["players"] = [decks | own, decks | rival]
    return Phones(scenarios.play(Document("test", position)))


def test_n17_a_plot_that_may_yet_be_cancelled_is_counted_with_a_proviso():
    phones = inwo_phones()
    phones.take(verb="lead", card="Texas")
    phones.take(verb="attack", target="Italy", short="Attack to control")
    bare = phones.sight()["attack"]
    phones.take(verb="play", card="Martial Law")
    while phones.gate.ask(0) and not phones.gate.sight(1).table.pending:
        phones.take(target="Texas")
    shown = phones.sight(1)["attack"]
    totals = [sum(term["amount"] for term in each["terms"]) for each in (bare, shown)]
    assert totals[1] == totals[0] + 10
    assert f"{bare['percent']} if Martial Law is cancelled" in shown["stakes"]


def test_p2_with_shared_phases_the_end_of_a_go_is_a_pass():
    phones = inwo_phones(turns="shared")
    assert phones.offers(verb="end_turn")[0]["short"] == "Pass"
    assert "One move each, until all pass" in phones.sight()["ask"]["text"]


def test_a_defender_is_told_the_attacks_chance_and_has_its_terms_on_its_own_side():
    phones = inwo_phones()
    phones.take(verb="control", target="Dentists")
    while not (phones.gate.ask(1) and phones.offers(1, verb="oppose")):
        asked = 0 if phones.gate.ask(0) else 1
        (usual,) = phones.offers(asked, usual=True)
        phones.gate.answer(asked, Answer(phones.gate.ask(asked).id, usual["id"]))
    attack, bids = phones.sight(1)["attack"], phones.offers(1, verb="oppose", whole=True)
    assert bids
    for bid in bids:
        assert bid["odds"] < attack["odds"]
        assert bid["tag"].startswith(f"{attack['percent']} → {bid['odds']:.0%} for ")
        assert bid["label"].endswith(bid["tag"])
        assert bid["short"] == f"Defend: {bid['tag'].partition(' for ')[2]}"
    assert all(term["defends"] == (term["amount"] < 0) for term in attack["terms"])


def test_a_free_transfer_warns_while_there_is_an_action_to_lose():
    phones = Phones()
    free, paid = sorted(
        phones.offers(verb="transfer", card=NETWORK), key=lambda each: each["short"]
    )
    assert ("warning" in free, "warning" in paid) == (True, False)
    phones.gate.answer(0, Answer(phones.gate.ask(0).id, free["id"], 1))
    assert {"warning" in each for each in phones.offers(verb="transfer")} == {False}


def test_an_attack_among_rivals_promises_no_roll_and_can_be_begun_with_nothing_spent():
    phones = Phones()
    (move,) = phones.offers(verb="control", target="Flat Earthers")
    assert "rolls" not in move
    phones.take(id=move["by_hand"])
    phones.take(id=phones.offers(verb="control", target="Flat Earthers")[0]["by_hand"])
    attack = phones.gate.sight(0).table.attack
    assert (attack.lead, attack.target, attack.aid) == (move["card"], "Flat Earthers", ())


def test_a_pass_names_its_five_mb_and_ending_is_usual_only_once_the_actions_are_spent():
    phones = Phones()
    assert phones.offers(verb="pass")[0]["short"] == "Do nothing, and take 5 MB"
    for _ in range(2):
        assert not phones.offers(usual=True)
        paid = next(each for each in phones.offers(verb="transfer") if "warning" not in each)
        phones.gate.answer(0, Answer(phones.gate.ask(0).id, paid["id"], 1))
    assert [each["verb"] for each in phones.offers(usual=True)] == ["end_turn"]


def test_an_onlookers_bids_hinder_at_a_price_and_the_strongest_comes_first():
    phones = Phones()
    phones.take(verb="control", target="Morticians")
    sight = Picturer(PhoneSeats(phones.gate, [0, 1]), CardPictures()).message_for(1)
    bids = [each for each in sight["ask"]["offers"] if each["whole"] and not each["usual"]]
    assert bids[0]["odds"] == min(each["odds"] for each in bids)
    assert (bids[-1]["short"], bids[-1]["chance"]) == ("Hinder: 1 MB", "92% → 83%")
