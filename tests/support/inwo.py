"""Sets out INWO positions and plays them, a card at a time, as a test would tell it."""

import random

from game.content import packs, scenarios
from game.content.common_schema import WrittenChoice
from game.content.document import Document
from game.content.inwo import positions
from game.content.inwo.scenario_schema import Position
from game.content.written_choices import match_choice
from game.rules.core.engine import Game
from game.rules.inwo import attack_strength, card_numbers, goals
from game.rules.inwo.options import Options
from game.rules.inwo.solitaire.rulebook import RULEBOOK
from game.rules.inwo.survey import Survey
from tests.support.mutants import covers as covers

# With every set.
POOL = packs.load("inwo")
# What a game without the expansions is dealt from.
BASE_POOL = packs.load("inwo", sets=())
# Ten Power, and no ability that works alone.
PLAIN = "Bavarian Illuminati"
# Turned up, this Target and this Plot do nothing.
BLANK_TARGET = "The Frog God"
BLANK_PLOT = "I Lied"

_SEAT_KEYS = ("illuminati", "tokens", "groups", "resources", "plots", "goals", "waiting", "kills")


def entry(card):
    """A card is a name, or a mapping as in a scenario. "A* > B" is A, with a token, under B."""
    if not isinstance(card, str):
        return card
    name, _, master = card.partition(" > ")
    placed = {"name": name.rstrip("*"), "tokens": len(name) - len(name.rstrip("*"))}
    return placed | ({"master": master} if master else {})


def seat(*groups, illuminati=PLAIN, tokens=1, resources=(), **others):
    linked = [{k.replace("master", "link"): v for k, v in entry(r).items()} for r in resources]
    placed = {"groups": [entry(group) for group in groups], "resources": linked}
    return {"illuminati": illuminati, "tokens": tokens, **placed, **others}


class Table:
    """A solitaire game in its main phase, unless `start` says otherwise.

    Table("Pentagon*", "Mossad > Pentagon", resources=["Cyborg Soldiers > Pentagon"],
          plots=["Hoax"], targets=["Texas"], dice=[1, 1])

    Other keys are those of a scenario. The
    rules skip a decision with one choice, so a table with nothing to do runs on by itself.
    """

    pack = POOL

    def __init__(self, *groups, basic_goal=10, options=None, **keys):
        own = seat(*groups, **{key: keys.pop(key) for key in _SEAT_KEYS if key in keys})
        decks = {"plot_deck": [BLANK_PLOT] * 5, "target_deck": [BLANK_TARGET] * 5}
        data = {"mode": "solitaire", "start": "actions", "players": [own], **decks, **keys}
        document = Document("test", data)
        options = Options(basic_goal=basic_goal, **(options or {}))
        state = positions.lay_table(document, document.require(Position), options, self.pack)
        self.game = Game(RULEBOOK, state)
        self.events = self.game.advance()
        self.pass_idle_windows()

    # Doing things. A renamed card answers to its printed name too.

    def do(self, verb, card="", target="", option=""):
        written = WrittenChoice(do=verb, card=card, target=target, option=str(option))
        self.events += self.game.apply(match_choice(Document("test"), (), written, self.game))
        return self.pass_idle_windows()

    def pass_idle_windows(self):
        return self

    def attack(self, leader, target, kind="control", aid=()):
        self.do("attack", leader, target, kind)
        for card in aid:
            self.do("aid", card)
        return self

    def play(self, card, pick=(), *, way="", partner="", option="", price="", pay=()):
        """Answer each question of a play that is asked. `way` and `price` count from 1."""
        self.do("play", card, option=way)
        picks, payers = _several(pick), _several(pay)
        while self.state.draft and self.state.draft.at.source == self.decision.card:
            match self.asked:
                case "pick":
                    self.do("pick", picks.pop(0)) if picks else self.do("done")
                case "partner":
                    self.do("partner", partner)
                case "option":
                    self.do("option", option=option)
                case "price":
                    self.do("price", option=price)
                case "pay":
                    self.do("pay", payers.pop(0) if payers else self.decision.choices[0].card)
        return self

    def roll(self):
        """Finish an attack: pass in every window, and put a captive on the first arrow."""
        while self.asked in ("attack", "rolled", "response", "place"):
            self.first()
        return self

    def first(self):
        self.events += self.game.apply(self.decision.choices[0])
        return self

    def until(self, *kinds):
        """Take first choices, which change the least, up to a decision of one of these kinds."""
        while self.decision and self.asked not in kinds:
            self.first()
        return self

    def next_turn(self):
        """End this turn, and stop at the first decision of the next."""
        turn = self.state.turn.number
        while self.decision and self.state.turn.number == turn:
            self.first()
        return self

    # Looking at things.

    @property
    def state(self):
        return self.game.state

    @property
    def decision(self):
        return self.game.decision

    @property
    def asked(self):
        return self.decision.kind if self.decision else None

    @property
    def player(self):
        return self.state.players[0]

    @property
    def needed(self):
        """The strength of the attack under way."""
        return attack_strength.needed(Survey(self.state), self.state.current_attack)

    def strength(self, leader, target, kind="control", aid=()):
        """The strength that an attack would have. The table is left as it is."""
        game, events = self.game.copy(), self.events[:]
        needed = self.attack(leader, target, kind, aid).needed
        self.game, self.events = game, events
        return needed

    def offered(self, verb, card="", target="", option=""):
        wanted = (verb, self.key(card), self.key(target), str(option))
        choices = self.decision.choices if self.decision else ()
        return any(
            all(w in ("", c) for w, c in zip(wanted, choice[:4], strict=True)) for choice in choices
        )

    def key(self, name):
        return next((c.name for c in POOL.cards.values() if name and c.printed_name == name), name)

    def power(self, card):
        return Survey(self.state).power(self.key(card))

    def global_power(self, card):
        return card_numbers.current(Survey(self.state), self.key(card), "global")

    def resistance(self, card):
        return card_numbers.current(Survey(self.state), self.key(card), "resistance")

    def traits(self, card):
        return set(Survey(self.state).traits(self.key(card)))

    def alignments(self, card):
        return set(Survey(self.state).alignments(self.key(card)))

    def tokens(self, card):
        return self.state.tokens.get(self.key(card), 0)

    def zone(self, card):
        """Where the events have last put a card, such as "structure", "kills" or "discards"."""
        moves = [e for e in self.named("card_moved") if e["card"] == self.key(card)]
        return moves[-1]["to"] if moves else "deck"

    def named(self, event):
        return [each for each in self.events if each["event"] == event]

    def last(self, event):
        return self.named(event)[-1]

    @property
    def standing(self):
        """For each goal, by the card that offers it ("" for the Basic Goal): its counts."""
        return self.standing_of(0)

    def standing_of(self, number):
        found = {}
        for progress in goals.standing(self.state, number):
            found.setdefault(progress.card, {}).update(
                {c.what: (c.have, c.need) for c in progress.counts}
            )
        return found

    @property
    def won(self):
        return bool(self.state.outcome and self.state.outcome.winners)


def _several(cards):
    return [cards] if isinstance(cards, str) else list(cards)


def busy_table(seed):
    """Many cards that can be used, and Targets among which copies are likely.

    Every third seed has the expansions.
    """
    whim = random.Random(seed)
    pool, sets = (POOL, "assassins,subgenius") if seed % 3 == 2 else (BASE_POOL, "")

    def some(kind, count, wanted=lambda card: card.plays or card.link):
        cards = (pool.cards[name] for name in pool.of_kind(kind))
        return whim.sample([c.name for c in cards if wanted(c) and not c.needs_rival], count)

    places = ["Japan*", "New York*", "Russia* > Japan"]
    groups = some("group", 4, lambda card: card.plays and f"{card.name}*" not in places)
    masters = ["", "", " > Japan", " > New York"]
    player = seat(
        *places,
        *(f"{name}*{master}" for name, master in zip(groups, masters, strict=True)),
        illuminati=whim.choice(pool.of_kind("illuminati")),
        resources=some("resource", 4, lambda card: card.plays or card.abilities),
        plots=some("plot", 3, lambda card: card.plays and not (card.is_strike or card.colour)),
    )
    targets = whim.sample([*groups[:2], *some("group", 3, bool), *some("resource", 1, bool)], 4)
    data = {
        "mode": "solitaire",
        "seed": seed,
        "turn": 9,
        "options": {"sets": sets},
        "players": [player],
        "target_deck": targets,
    }
    return scenarios.play(Document("test", data))
