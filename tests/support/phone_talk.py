"""An attack among three people, with the messages that their phones would be sent."""

from game.content import scenarios
from game.content.document import Document
from game.gate.gate import Gate
from game.gate.sight import Answer
from game.phones.card_pictures import CardPictures
from game.phones.picture.message import Picturer
from game.rules.core.decisions import DONE, Choice
from game.rules.core.pledges import Pledge
from game.session.session import Session
from tests.support import inwo
from tests.support.rivals import POOL, seat

BAVARIA = "The Bavarian Illuminati"


class Bargainers:
    """Seat 0 has paid 8 of its 20 MB into an attack on seat 1's Hollywood. Seat 2 has 6 MB."""

    def __init__(self, paid=8):
        players = [
            seat(BAVARIA, money=20),
            seat("The Gnomes of Zurich", "Hollywood"),
            seat("The Network", money=6),
        ]
        self.session = _among_people(mode="classic", players=players, uncontrolled=POOL)
        self.gate = Gate(self.session)
        self._picturer = Picturer(self.gate, CardPictures())
        (move, *_) = (
            each.move
            for each in self.gate.ask(0).offers
            if each.move and (each.move.kind, each.move.target) == ("control", "Hollywood")
        )
        aiming = [each for each in move.choices if each.verb in ("attack", "target")]
        bid = [Choice("pay", BAVARIA, amount=paid, seat=0)] if paid else []
        self.gate.play(0, [*aiming, Choice("declare"), *bid])

    def message(self, asked):
        return self._picturer.message_for(asked)

    def ask(self, asked):
        return self.message(asked)["ask"]

    def find(self, asked, verb, **keys):
        wanted = {"verb": verb, **keys}.items()
        return next(each for each in self.ask(asked)["offers"] if wanted <= each.items())

    def choose(self, asked, verb, amount=0, **keys):
        offer = self.find(asked, verb, **keys)
        self.gate.answer(asked, Answer(self.ask(asked)["id"], offer["id"], amount))

    def offer_to_buy_off(self):
        self.choose(0, "propose", seat=2)
        self.choose(0, "bargain", 3)


def _among_people(**data):
    session = Session.of_scenario(scenarios.play(Document("test", {"start": "actions", **data})))
    session.occupants[:] = [each._replace(bot="") for each in session.occupants]
    return session


def classic_traders():
    """It is seat 0's turn."""
    players = [seat(BAVARIA, money=20), seat("The Network", "Hollywood", money=9)]
    return _among_people(mode="classic", players=players, uncontrolled=POOL)


def inwo_traders():
    """It is seat 0's turn."""
    own = inwo.seat("Texas*", plots=["Hoax", "Martial Law"])
    rival = inwo.seat("Japan", "Italy", illuminati="Gnomes of Zurich", plots=["Sniper"])
    return _among_people(mode="inwo", turn=2, players=[own, rival])


def penniless_among_bots():
    """The same attack, where the defender is the only person."""
    table = Bargainers()
    for number in (0, 2):
        table.session.occupants[number] = table.session.occupants[number]._replace(bot="greedy")
    return table


def one_step_from_the_goal(turns, evening=None):
    """The phones' pictures after so many idle turns, with the Gnomes close to their 150 MB."""
    players = [seat("The Gnomes of Zurich", money=125), seat("The Network")]
    data = {"mode": "classic", "players": players, "start": "turn", "options": {"round_limit": 2}}
    session = Session.of_scenario(scenarios.play(Document("test", data)))
    while session.decision and [e["event"] for e in session.events].count("turn_ended") < turns:
        session.choose(session.decision.choices[0])
    if evening is None:
        return Picturer(Gate(session), CardPictures())
    evening.record(session)
    return Picturer(Gate(session), CardPictures(), evening.tallies)


def inwo_onlooker_asked_to_change_sides():
    """Seat 2 has promised to oppose seat 0's attack, and is now asked to stay out of it."""
    strong = "Texas", "Pentagon", "Japan", "New York", "C.I.A. > Texas"
    players = [
        inwo.seat("Russia*", illuminati="The Network", plots=["Hoax"]),
        inwo.seat("Democrats", "Flat Earthers > Democrats", illuminati="Gnomes of Zurich"),
        inwo.seat(*strong, illuminati="Bavarian Illuminati", plots=["Sniper"]),
    ]
    session = _among_people(mode="inwo", turn=2, players=players)
    gate, offer = Gate(session), Choice("offer")
    gate.play(0, [Choice("lead", "Russia"), Choice("attack", "Russia", "Flat Earthers", "destroy")])
    gate.play(0, [Choice("aid", "The Network"), DONE])
    hire = Choice("deal", option="1"), Pledge("oppose", 4).choice("give"), offer
    gate.play(2, [*gate.to_take_the_floor(2), *hire])
    gate.play(1, [Choice("accept")])
    while session.decision.kind != "attack":
        session.choose(DONE)
    buy_off = Choice("deal", option="2"), Pledge("stay_out").choice("ask"), offer
    gate.play(0, [*gate.to_take_the_floor(0), *buy_off])
    return session
