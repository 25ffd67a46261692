"""Dealt games of any mode, with a person whose choices a bot makes."""

from game.bots.roster import seated_bot
from game.content.modes import set_up
from game.session.company import Company
from game.session.session import Session

SHORT = {
    "servants": {"difficulty": "normal"},
    "solitaire": {"deck_size": "6"},
    "classic": {"players": "3", "round_limit": "2", "hidden_money": "true"},
    "inwo": {"players": "2", "round_limit": "2"},
}


def dealt(mode, seed=0, saved=False, **options):
    return Session.deal(set_up(mode, SHORT[mode] | options), seed, saved=saved)


def turns_of_the_person(session, bot="random"):
    """Yields the choice that seat 0 would make, each time it is asked. The caller makes it."""
    company, person = Company(session, lambda: None), seated_bot(session.mode.name, bot, 0, 0)
    while session.decision:
        if choice := company.bot_choice():
            session.choose(choice, save=False)
        else:
            yield person.choose(session.view(0), session.decision.for_seat(0))


def finished(mode, seed=0, bot="random", **options):
    session = dealt(mode, seed, **options)
    for choice in turns_of_the_person(session, bot):
        session.choose(choice, save=False)
    session.save()
    return session
