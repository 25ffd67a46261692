"""Sets out INWO positions among rivals and plays them, as a test would tell it."""

from game.content.document import Document
from game.content.inwo import options as game_options
from game.content.inwo import positions
from game.content.inwo.scenario_schema import RivalsPosition
from game.rules.core.decisions import Choice
from game.rules.core.engine import Game
from game.rules.inwo.rivals.rulebook import RULEBOOK
from game.rules.inwo.windows import FREE_MOMENTS
from tests.support.inwo import _SEAT_KEYS, BLANK_PLOT, BLANK_TARGET, Table, _several, seat

__all__ = ["Rivals", "among", "seat"]

# Seats that name no Illuminati get these in turn, so that none are factions by accident.
_FILLERS = ("Bavarian Illuminati", "Bermuda Triangle", "Gnomes of Zurich", "Adepts of Hermes")
_OWN_KEYS = ("exposed", "agents")
WINDOWS = ("attack", "rolled", "response")


class Rivals(Table):
    """The first seat's main phase in round 2, unless `start`, `turn` or `active` say otherwise.

    Rivals(seat("Texas*", plots=["Hoax"]), seat("C.I.A.*"), options={"five_steps": True})

    Other keys are those of a scenario. `do` answers for the seat that has the floor.
    """

    def __init__(self, *seats, options=None, distinct=True, **keys):
        seats = [dict(each) for each in seats]
        named = {each["illuminati"] for each in seats} - {_FILLERS[0]}
        spare = iter([name for name in (*_FILLERS, "The Network", "UFOs") if name not in named])
        for each in seats if distinct else ():
            if each["illuminati"] == _FILLERS[0]:
                each["illuminati"] = next(spare)
        decks = {"plot_deck": [BLANK_PLOT] * 5, "group_deck": [BLANK_TARGET] * 5}
        if (options or {}).get("decks") == "shared":
            keys = decks | keys
        else:
            seats = [decks | each for each in seats]
        data = {"mode": "inwo", "start": "actions", "turn": 2, "players": seats, **keys}
        document = Document("test", data)
        rules = game_options.for_rivals({"players": len(seats), **(options or {})}, self.pack)
        spec = document.require(RivalsPosition)
        self.game = Game(RULEBOOK, positions.lay_rivals_table(document, spec, rules, self.pack))
        self.events = self.game.advance()

    def pass_idle_windows(self):
        """Pass for each seat that is asked only to keep its secret, outside an attack's own say."""
        while self.asked == "response" and not self._has_a_say():
            self.first()
        return self

    def _has_a_say(self):
        return bool(self.decision.offers("play")) or self.decision.moment in FREE_MOMENTS

    @property
    def floor(self):
        """The seat that is being asked."""
        return self.decision.seats[0]

    def to(self, number):
        """In a window, pass for the seats before this one."""
        while self.asked in WINDOWS and self.floor != number:
            self.first()
        assert self.floor == number
        return self

    def reach(self, kind, number=0, moment=None):
        """Take first choices, which change the least, until a seat is asked this."""
        while (self.asked, self.floor) != (kind, number) or moment not in (
            None,
            self.decision.moment,
        ):
            self.first()
        return self

    def settle(self):
        """Let whatever is under way run its course, up to somebody's own move."""
        return self.until("turn", "claim", "allowance")

    def seen_by(self, number):
        """The names of the cards that a seat has last been shown."""
        return sorted(self.state.card(c).name for c in self.state.players[number].intel[-1].cards)

    def step_in(self, number):
        self.events += self.game.apply(Choice("step_in", seat=number))
        return self

    def attack(self, leader, target, kind="control", aid=()):
        """The attack is only drafted: `do("done")` declares it."""
        self.do("lead", leader)
        return super().attack(leader, target, kind, aid)

    def can_attack(self, leader, target, kind="control"):
        game, events = self.game.copy(), self.events[:]
        able = self.offered("lead", leader) and self.do("lead", leader).offered(
            "attack", leader, target, kind
        )
        self.game, self.events = game, events
        return able

    def play(self, card, pick=(), *, way="", rival="", partner="", option="", price="", pay=()):
        """Answer each question of a play that is asked. `rival` is a seat, from 0."""
        self.do("play", card, option=way)
        picks, payers = _several(pick), _several(pay)
        answers = {"rival": rival, "option": option, "price": price}
        while self.state.draft and self.state.draft.at.source == self.decision.card:
            if self.asked == "pick":
                self.do("pick", picks.pop(0)) if picks else self.do("done")
            elif self.asked == "partner":
                self.do("partner", partner)
            elif self.asked == "pay":
                self.do("pay", payers.pop(0) if payers else self.decision.choices[0].card)
            else:
                self.do(self.asked, option=answers[self.asked])
        return self

    def hand(self, number):
        """The names of the cards in a seat's hand."""
        player = self.state.players[number]
        return sorted(self.state.card(card).name for card in (*player.plots, *player.waiting))

    def owner(self, card):
        return self.state.controller(self.key(card))

    def zone(self, card):
        """Where the events, private parts too, have last put a card."""
        moves = [e | e.get("private", {}) for e in self.named("card_moved")]
        return next((e["to"] for e in reversed(moves) if e["card"] == self.key(card)), "deck")


def among(*groups, rivals=None, **keys):
    """As `Table` takes the first seat, with rivals: by default two, that have nothing to say."""
    own = seat(*groups, **{key: keys.pop(key) for key in (*_SEAT_KEYS, *_OWN_KEYS) if key in keys})
    others = [seat("Flat Earthers", tokens=0), seat("Fred Birch Society", tokens=0)]
    rivals = others if rivals is None else rivals
    return Rivals(own, *rivals, *others[1:] * (len(rivals) == 1), **keys)
