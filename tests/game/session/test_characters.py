"""Which character a seat gets, and how it reaches the bot."""

import pytest

from game.bots import roster
from game.bots.random_bot import RandomBot
from game.content import cast
from game.content.modes import set_up
from game.errors import BadInputError
from game.gate.gate import Gate
from game.lab.arms import known_bot
from game.lab.bot_game import BotGame
from game.session.seating import usual_occupant, usual_occupants, with_characters
from game.session.session import Session


def seated(*bots):
    return [usual_occupant(seat, bot) for seat, bot in enumerate(bots)]


def test_only_the_three_strengths_play_characters():
    occupants = with_characters(seated("", "random", "greedy", "casual", "schemer", "search"), 1)
    assert [bool(each.character) for each in occupants] == [False] * 3 + [True] * 3


def test_a_typed_name_stays_and_no_two_seats_come_to_share_one():
    person, typed, twin = seated("", "schemer:purl", "schemer:norman")
    occupants = [person._replace(name="norman"), typed._replace(name="Nan"), twin]
    assert [each.name for each in with_characters(occupants, 1)] == ["norman", "Nan", "Moon"]


def test_a_bot_that_takes_over_keeps_the_name_and_plays_a_character_of_its_own():
    session = Session.deal(set_up("classic", {}), 1, usual_occupants(4))
    Gate(session).reseat(0, "bot")
    assert session.occupants[0].name == "Skull"
    assert len({each.character for each in session.occupants} - {""}) == 4


def test_a_named_character_lends_the_bot_its_temperament(monkeypatch):
    given = []

    def noting(_guide, seed, temperament):
        given.append(temperament._asdict())
        return RandomBot(seed)

    monkeypatch.setitem(roster.BOTS, "schemer", noting)
    next(BotGame.dealt(set_up("classic", {}), ["schemer:bluster"] * 4, 1).moves())
    assert given == [cast.characters()["bluster"].temperament]


def test_a_character_is_named_by_its_key_or_its_name_in_any_case():
    assert known_bot("Schemer: Granny Purl") == known_bot("schemer:PURL") == "schemer:purl"


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("schemer:pearl", 'no character "pearl".*purl'),
        ("search:", "no character.*purl, tuppence"),
        ("greedy:purl", "greedy plays no character; use casual, schemer or search"),
        ("purl", "schemer:purl"),
    ],
)
def test_a_wrong_character_is_named(typed, complaint):
    with pytest.raises(BadInputError, match=complaint):
        known_bot(typed)
