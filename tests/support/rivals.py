"""Written positions of a game among rivals. The first seat, number 0, is to move."""

from game.content import modes, scenarios
from game.content.document import Document
from game.rules.classic import declaring
from game.rules.classic.rivals import setup
from game.rules.classic.rivals.rulebook import RULEBOOK
from game.rules.core.engine import Game
from game.rules.core.events import as_seen_by
from tests.support.positions import Table, group

SECRETS = "Secrets Man Was Not Meant to Know"
SENATE = "Senate Investigating Committee"
# Three Groups that give no bonus, for a pool that needs no refill.
POOL = ["Hipsters", "Morticians", "Goldfish Fanciers"]
EDITIONS = ("second", "deluxe")
WINDOWS = ("spending", "answer", "rolled", "rival_turn", "last_call")


def seat(illuminati, *groups, money=0, specials=(), **rest):
    placed = [group(each) if isinstance(each, str) else each for each in groups]
    held = {"money": money, "specials": list(specials), "groups": placed}
    return {"illuminati": illuminati, **held, **rest}


def chain(*names):
    """Each Group under the one before it."""
    masters = (None, *names[:-1])
    return [group(name, under=master) for name, master in zip(names, masters, strict=True)]


def spread(count):
    """Up to 13 Groups of both editions that fit one structure and meet no special goal."""
    return [
        group("Republicans", "north"),
        group("Multinational Oil Companies", "south"),
        group("Fnord Motor Company", "east"),
        group("Congressional Wives", "west"),
        group("Antiwar Activists", "east", "Republicans"),
        group("Boy Sprouts", "west", "Republicans"),
        group("Flat Earthers", "north", "Republicans"),
        group("Punk Rockers", "east", "Multinational Oil Companies"),
        group("Psychiatrists", "west", "Multinational Oil Companies"),
        group("Parent/Teacher Agglomeration", "south", "Multinational Oil Companies"),
        group("Local Police Departments", "east", "Fnord Motor Company"),
        group("Robot Sea Monsters", "west", "Congressional Wives"),
        group("Eco-Guerrillas", "north", "Flat Earthers"),
    ][:count]


class RivalsTable(Table):
    def player(self, number):
        return self.state.players[number]

    def cash(self, number):
        return self.state.treasury(self.player(number).illuminati)

    def groups(self, number):
        return set(self.player(number).structure.groups)

    def seen_by(self, number, name, **fields):
        return [as_seen_by(event, number) for event in self.all(name, **fields)]

    def why_not(self, lead, target, kind="control"):
        reason = declaring.refusal(self.state, kind, lead, target)
        return reason and reason.code

    def offered(self, verb, by=None):
        """The cards that go with a verb, for one seat of a shared window."""
        return {offer.card for offer in self.decision.offers(verb) if offer.seat == by}

    def declare(self, lead, target, kind="control", aid=()):
        self.attack(lead, target, kind)
        for card in aid:
            self.do("aid", card)
        return self.do("declare")

    def pay(self, by, amount, card=None, side=""):
        purse = card or self.player(by).illuminati
        return self.do("pay", purse, option=side, amount=amount, seat=by)

    def all_pass(self, *kinds):
        """Pass through windows of these kinds, or of every kind."""
        while self.decision and self.decision.kind in (kinds or WINDOWS):
            self.do("pass", seat=self.decision.seats[0])
        return self

    def play(self, special, target="", option="", by=None):
        """Play a Special that nobody answers."""
        return self.do("play", special, target, option, seat=by).all_pass("answer")

    def resolve(self):
        return self.all_pass().carry_on("turn")

    def end_turn(self):
        """On to the next seat's actions, or the end of the game."""
        number = self.state.turn.number
        while self.decision and (self.state.turn.number == number or self.decision.kind != "turn"):
            self.do(*self.decision.choices[0])
        return self

    def propose(self, by, to, give=(), ask=()):
        """Put a deal together. Each side lists Groups by name, and (what, amount) pairs."""
        self.do("propose", target=self.player(to).illuminati, seat=by)
        for verb, items in (("give", give), ("ask", ask)):
            for item in items:
                if isinstance(item, str):
                    self.do(verb, item, option="group")
                else:
                    self.do(verb, option=item[0], amount=item[1])
        return self

    def trade(self, by, to, give=(), ask=()):
        return self.propose(by, to, give, ask).do("offer").do("accept")


def written(*seats, pool=POOL, start="actions", **rest):
    data = {"mode": "classic", "start": start, "players": list(seats), "uncontrolled": pool, **rest}
    return scenarios.play(Document("test", data))


def rivals(*seats, **rest):
    position = written(*seats, **rest)
    return RivalsTable(position.game, position.events)


def edition_of(edition, *seats, pool=(), **rest):
    return rivals(*seats, pool=list(pool), options={"preset": edition}, **rest)


def dealt(seed=0, dice=(), **pairs):
    chosen = modes.set_up("classic", {key: str(each) for key, each in pairs.items()})
    state = setup.deal(chosen.pack, chosen.options, seed)
    state.chance.scripted_dice = tuple(dice)
    game = Game(RULEBOOK, state)
    return RivalsTable(game, game.advance())
