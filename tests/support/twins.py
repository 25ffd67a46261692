"""Pairs of whole games that look alike to an onlooker, and differ in all that stays hidden."""

import random
from typing import NamedTuple

from game.bots.roster import seated_bot
from game.content.modes import MODES, set_up
from game.rules.core.decisions import IllegalChoiceError
from game.rules.core.engine import Game, snapshot
from game.rules.core.events import as_seen_by
from game.session.seating import usual_occupants
from game.session.session import Session
from tests.support.redeal import renamed

_EXTRA_MONEY = 7


class Record(NamedTuple):
    mode: str
    opening: object
    choices: list

    def session(self, people):
        rules = MODES[self.mode]
        game = Game(rules.rulebook, snapshot(self.opening))
        occupants = usual_occupants(len(self.opening.players))
        occupants = [
            each._replace(bot="" if n in people else "greedy") for n, each in enumerate(occupants)
        ]
        return Session(rules, 0, game, [], game.advance(), occupants)

    def public_story(self):
        """What an onlooker is told, and who is asked. None if the rules refuse a choice."""
        game = Game(MODES[self.mode].rulebook, snapshot(self.opening))
        story = [as_seen_by(event, None) for event in game.advance()]
        for choice in self.choices:
            story.append(game.decision and (game.decision.kind, game.decision.seats))
            try:
                story += [as_seen_by(event, None) for event in game.apply(choice)]
            except IllegalChoiceError:
                return None
        return story


def recorded(mode, seed, length=None, bot="greedy", **options):
    """Bots play every seat, to the end or for so many choices."""
    game = set_up(mode, options).game(seed)
    opening, choices = snapshot(game.state), []
    bots = [seated_bot(mode, bot, seed, seat) for seat in range(len(opening.players))]
    game.advance()
    while game.decision and len(choices) != length:
        seat = game.decision.seats[0]
        choices.append(bots[seat].choose(game.state.view(seat), game.decision.for_seat(seat)))
        game.apply(choices[-1])
    return Record(mode, opening, choices)


def _exchanged(record, one, other):
    names = {one: other, other: one}
    return Record(record.mode, renamed(record.opening, names), renamed(record.choices, names))


def _with_other_cards(record, whim):
    """Each card that is drawn and never shown changes places with another that is never shown."""
    story, session = record.public_story(), record.session(())
    for choice in record.choices:
        session.choose(choice)
    told, cards = repr(story), record.opening.pack.cards
    unseen = [key for key in cards if repr(key) not in told]
    privately = repr([event.get("private") for event in session.events])
    for held in [key for key in unseen if repr(key) in privately]:
        alike = [key for key in unseen if cards[key].kind == cards[held].kind]
        others = [key for key in alike if cards[key].name != cards[held].name]
        for other in whim.sample(others, min(len(others), 3)):
            yield _exchanged, held, other


def _richer(record, seat, amount):
    opening = snapshot(record.opening)
    illuminati = opening.players[seat].illuminati
    opening.money[illuminati] = opening.treasury(illuminati) + amount
    return record._replace(opening=opening)


def _with_another_goal(record, index, model):
    choices = record.choices[:]
    choices[index] = model
    return record._replace(choices=choices)


def _changes(record, whim):
    yield from _with_other_cards(record, whim)
    if getattr(record.opening.options, "hidden_money", False):
        for seat in range(len(record.opening.players)):
            yield _richer, seat, _EXTRA_MONEY
    session = record.session(())
    for index, choice in enumerate(record.choices):
        if session.decision.kind == "goal":
            other = next(each for each in session.decision.choices if each != choice)
            yield _with_another_goal, index, other
        session.choose(choice)


def twin_of(record):
    """Every change is kept that leaves the public story as it was. Also says what was changed."""
    twin, story, made = record, record.public_story(), set()
    for change, *how in _changes(record, random.Random(0)):
        if (change, how[0]) not in made:
            trial = change(twin, *how)
            if trial.public_story() == story:
                twin = trial
                made.add((change, how[0]))
    return twin, {change.__name__ for change, _ in made}
