"""Dealt games of any mode, with a person whose choices a bot makes."""

from game.bots.roster import seated_bot
from game.content.modes import set_up
from game.gate.gate import Gate
from game.session.autosave import Autosave
from game.session.session import Session

SHORT = {
    "servants": {"difficulty": "normal"},
    "solitaire": {"deck_size": "6"},
    "classic": {"players": "3", "round_limit": "2", "hidden_money": "true"},
    "inwo": {"players": "2", "round_limit": "2"},
}


class Kept:
    """A session with its autosave, which is written after each choice."""

    def __init__(self, session, autosave=None, record=lambda _: []):
        self.session, self.autosave = session, autosave or Autosave(session.mode.name, record)
        self.save()

    def __getattr__(self, name):
        return getattr(self.session, name)

    def choose(self, choice):
        self.session.choose(choice)
        self.save()

    def save(self):
        self.autosave.keep(self.session)

    @property
    def save_error(self):
        return self.autosave.error


def resumed(mode):
    autosave = Autosave(mode, lambda _: [])
    return Kept(autosave.resume(), autosave)


def dealt(mode, seed=0, saved=False, **options):
    session = Session.deal(set_up(mode, SHORT[mode] | options), seed)
    return Kept(session) if saved else session


def turns_of_the_person(session, bot="random"):
    """Yields the choice that seat 0 would make, each time it is asked. The caller makes it."""
    gate, person = Gate(session), seated_bot(session.mode.name, bot, 0, 0)
    while session.decision:
        if move := gate.bot_move():
            gate.make(move)
        else:
            yield person.choose(session.view(0), session.decision.for_seat(0))


def finished(mode, seed=0, bot="random", saved=False, **options):
    session = dealt(mode, seed, **options)
    kept = Kept(session) if saved else None
    for choice in turns_of_the_person(session, bot):
        session.choose(choice)
    if kept:
        kept.save()
    return kept or session


def won(mode, rank):
    """The first deal at that rank that `greedy` wins, played as it is for par."""
    for seed in range(100):
        session = Session.deal(set_up(mode, {"rank": str(rank)}), seed)
        bot = seated_bot(mode, "greedy", seed, 0)
        while session.decision:
            session.choose(bot.choose(session.view(), session.decision))
        if session.state.outcome.winners:
            return session
    raise AssertionError("greedy never wins")


def session_of(table):
    """Behind the gate, where a test may look and a scene may not."""
    return table.game._session
