"""An attack among three people, with the messages that their phones would be sent."""

from game.content import scenarios
from game.content.document import Document
from game.gate.gate import Gate
from game.gate.sight import Answer
from game.phones.card_pictures import CardPictures
from game.phones.picture.message import Picturer
from game.rules.core.decisions import Choice
from game.session.session import Session
from tests.support.rivals import POOL, seat

BAVARIA = "The Bavarian Illuminati"


class Bargainers:
    """Seat 0 has paid 8 MB into an attack on seat 1's Hollywood. Seat 2 looks on with 6 MB."""

    def __init__(self):
        players = [
            seat(BAVARIA, money=20),
            seat("The Gnomes of Zurich", "Hollywood"),
            seat("The Network", money=6),
        ]
        data = {"mode": "classic", "start": "actions", "players": players, "uncontrolled": POOL}
        session = self.session = Session.of_scenario(scenarios.play(Document("test", data)))
        session.occupants[:] = [each._replace(bot="") for each in session.occupants]
        self.gate = Gate(session)
        self._picturer = Picturer(self.gate, CardPictures())
        (move, *_) = (
            each.move
            for each in self.gate.ask(0).offers
            if each.move and (each.move.kind, each.move.target) == ("control", "Hollywood")
        )
        aiming = [each for each in move.choices if each.verb in ("attack", "target")]
        self.gate.play(0, [*aiming, Choice("declare"), Choice("pay", BAVARIA, amount=8, seat=0)])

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
