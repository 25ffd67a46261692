"""Written positions for tests, in the vocabulary of scenario files."""

from game.bots.roster import BOTS, GUIDES
from game.bots.temperament import EVEN
from game.content import modes, scenarios
from game.content.document import Document
from game.rules.classic import declaring
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.servants import setup, threat
from game.rules.classic.servants.rulebook import RULEBOOK
from game.rules.core import sums
from game.rules.core.decisions import Choice
from game.rules.core.engine import Game

BAVARIA = "The Bavarian Illuminati"
BERMUDA = "The Bermuda Triangle"
DISCORDIA = "The Discordian Society"
GNOMES = "The Gnomes of Zurich"
NETWORK = "The Network"
UFOS = "The UFOs"
SERVANTS = "The Servants of Cthulhu"
ASSASSINS = "The Society of Assassins"
DELUXE = {"preset": "deluxe"}


def group(name, side=None, under=None, money=0):
    return {"name": name, "side": side, "master": under, "money": money}


def scenario(illuminati=BAVARIA, groups=(), money=0, specials=(), pool=(), start="actions", **rest):
    seat = {
        "illuminati": illuminati,
        "money": money,
        "specials": list(specials),
        "groups": [group(each) if isinstance(each, str) else each for each in groups],
    }
    data = {"mode": "servants", "start": start, "players": [seat], "uncontrolled": pool, **rest}
    return scenarios.play(Document("test", data))


class Table:
    def __init__(self, game, events):
        self.game, self.events = game, events

    @property
    def state(self):
        return self.game.state

    @property
    def decision(self):
        return self.game.decision

    @property
    def structure(self):
        return self.state.active.structure

    def do(self, *fields, **named):
        self.events += self.game.apply(Choice(*fields, **named))
        return self

    def can(self, *fields, **named):
        return self.decision.allows(Choice(*fields, **named))

    def attack(self, lead, target, kind="control"):
        return self.do("attack", lead, option=kind).do("target", target=target)

    def carry_on(self, until):
        """Take the first choice until a decision of this kind, or the end."""
        while self.decision and self.decision.kind != until:
            self.do(*self.decision.choices[0])
        return self

    def all(self, name, **fields):
        return [e for e in self.events if e["event"] == name and fields.items() <= e.items()]

    def first(self, name, **fields):
        return self.all(name, **fields)[0]

    def moved(self, **fields):
        return [event["card"] for event in self.all("card_moved", **fields)]

    @property
    def needed(self):
        attack = self.state.attack
        terms = threat.terms if attack.by_servants else attack_terms
        return sums.needed(terms(self.state, attack))

    def needs(self, lead, target, kind="control", aid=()):
        attack = declaring.draft(self.state, kind, lead, target)._replace(aid=aid)
        return sums.needed(attack_terms(self.state, attack))


def position(*arguments, **named):
    written = scenario(*arguments, **named)
    return Table(written.game, written.events)


def dealt(seed=0, **pairs):
    chosen = modes.set_up("servants", {key: str(value) for key, value in pairs.items()})
    game = Game(RULEBOOK, setup.deal(chosen.pack, chosen.options, seed))
    return Table(game, game.advance())


def played_by(bot_name, table, seed=0):
    """Yields the table at every decision of a bot's game, and at its end."""
    bot = BOTS[bot_name](GUIDES["servants"], seed, EVEN)
    while table.decision:
        yield table
        table.do(*bot.choose(table.state.view(0), table.decision))
    yield table


def last_attack():
    """The last action of the game. The Pentagon would bring Bavaria to its 35 Power."""
    wing = [
        group("CIA", side="north"),
        group("The Mafia", side="east"),
        group("California", side="south"),
        group("Big Media", under="CIA"),
    ]
    table = position(BAVARIA, wing, money=60, pool=["Pentagon"], turn=8)
    table.state.turn.actions = 1
    return table.attack(BAVARIA, "Pentagon")
