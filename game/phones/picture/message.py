"""Puts a seat's whole `sight` message together."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Protocol

from game.content.packs import Pack
from game.content.text import listing, say
from game.gate.evening import Tally
from game.gate.policies import POLICIES
from game.gate.sight import Sight
from game.phones.card_pictures import CardPictures
from game.phones.picture.asking import ask_picture
from game.phones.picture.attack import AttackWatch
from game.phones.picture.classic import ClassicReading
from game.phones.picture.dealing import add_dealing, promise_pictures
from game.phones.picture.faces import Faces
from game.phones.picture.inwo import InwoReading
from game.phones.picture.news import News
from game.phones.picture.reading import Reading
from game.phones.picture.seats import Grids, seat_picture, table_picture
from game.phones.picture.shapes import CardFace, EndPicture, Mine, Row, SightMessage
from game.presentation.chatter import Chatter
from game.presentation.classic_wording import ClassicRivalsWording
from game.presentation.inwo_wording import InwoRivalsWording
from game.presentation.wording import Wording
from game.rules.inwo.cards import Pack as InwoPack
from game.storage.occupant import Occupant

# Gives a seat's sight, with the news from a place onward.
Look = Callable[[int, int], Sight[Any]]
# Gives the evening's score as it stands.
Score = Callable[[], Sequence[Tally]]


class Game(Protocol):
    """A gate, or its seats on phones."""

    @property
    def mode(self) -> str: ...

    @property
    def pack(self) -> Pack: ...

    @property
    def occupants(self) -> Sequence[Occupant]: ...

    def sight(self, seat: int, since: int = 0, /) -> Sight[Any]: ...


class _Onlooker:
    """What is remembered for a seat between its sights."""

    def __init__(self, game: Game, seat: int) -> None:
        self._game, self._seat = game, seat
        self._words = self._wording()
        self.chatter = Chatter(game.mode, self._words, game.occupants)
        self.news = News(game.mode, self._words, self.chatter)
        self.attack = AttackWatch(game.occupants)

    def _wording(self) -> Wording:
        pack, occupants = self._game.pack, self._game.occupants
        if isinstance(pack, InwoPack):
            alone = Wording(pack, "solitaire", "inwo_table")
            return InwoRivalsWording(pack, occupants) if occupants else alone
        if not occupants:
            return Wording(pack)
        return ClassicRivalsWording(pack, lambda card: self._reading.seat_of(card), occupants)

    def read(self, sight: Sight[Any]) -> Reading[Any]:
        kind = InwoReading if isinstance(self._game.pack, InwoPack) else ClassicReading
        self._reading: Reading[Any] = kind(sight.table, self._seat, self._words)
        return self._reading


class Picturer:
    """Makes the messages of one game, from nothing but each seat's sights and the printed cards."""

    def __init__(self, game: Game, pictures: CardPictures, score: Score = tuple) -> None:
        self._game, self._policy, self._score = game, POLICIES[game.mode], score
        self._faces, self._grids = Faces(game.pack, pictures, solo=not game.occupants), Grids()
        self._onlookers: dict[int, _Onlooker] = {}

    def message_for(self, seat: int, look: Look | None = None) -> SightMessage:
        """Its parts are shared with other messages, and must not be changed."""
        look = look or self._game.sight
        onlooker = self._onlookers.get(seat) or _Onlooker(self._game, seat)
        sight = look(seat, onlooker.news.since)
        if not onlooker.news.is_continued_by(sight.news):
            onlooker, sight = _Onlooker(self._game, seat), look(seat, 0)
        self._onlookers[seat] = onlooker
        return self._message_of(sight, onlooker)

    def _message_of(self, sight: Sight[Any], onlooker: _Onlooker) -> SightMessage:
        reading, occupants = onlooker.read(sight), self._game.occupants
        attack = onlooker.attack.follow(onlooker.news.hear(sight), reading, sight.stakes)
        message = SightMessage(
            type="sight",
            seat=reading.seat,
            ask=None,
            winners=None if sight.winners is None else list(sight.winners),
            mode=self._game.mode,
            waiting=_waiting(sight, reading),
            window=sight.window,
            cards={},
            seats=[
                seat_picture(reading, each, occupants, self._grids, sight.ledger)
                for each in sight.standings
            ],
            table=table_picture(reading),
            me=Mine(hand=reading.hand(), goals=reading.goals(), spied=list(reading.spied())),
            attack=attack,
            deal=reading.deal(),
            promises=promise_pictures(sight.ledger, onlooker.chatter.deals),
            news=list(onlooker.news.lines),
            end=_end(sight, reading, onlooker.news.ending, self._score),
        )
        on_the_table = dict.fromkeys(_on_the_table(message))
        if sight.ask:
            ask = message["ask"] = ask_picture(sight.ask, reading, self._policy, on_the_table)
            add_dealing(ask, sight.ask, sight, reading, onlooker.chatter.deals)
        message["cards"] = self._faces_of([*on_the_table, *_elsewhere(message)], reading)
        return message

    def _faces_of(self, cards: list[str], reading: Reading[Any]) -> dict[str, CardFace]:
        faces: dict[str, CardFace] = {}
        for card in cards:
            if card and card not in faces:
                faces[card] = self._faces.of(card, reading.look(card))
                cards += faces[card]["links"]
        return faces


def _cards_in(rows: Iterable[Row]) -> list[str]:
    return [card for row in rows for card in row["cards"]]


def _on_the_table(message: SightMessage) -> Iterator[str]:
    for seat in message["seats"]:
        yield from (each["card"] for each in seat["structure"])
        yield from _cards_in(seat["rows"])
    yield from _cards_in([*message["table"]["rows"], *message["me"]["hand"]])


def _elsewhere(message: SightMessage) -> Iterator[str]:
    goals = [*message["me"]["goals"], *(seat["goal"] for seat in message["seats"])]
    yield from (goal["card"] for goal in goals if goal)
    yield from (seat["illuminati"] for seat in message["seats"])
    yield from _cards_in(message["me"]["spied"])
    if attack := message["attack"]:
        yield from (attack["attacker"]["card"], attack["defender"]["card"])
    if deal := message["deal"]:
        yield from (*deal["give"]["cards"], *deal["get"]["cards"])
    if ask := message["ask"]:
        yield from (ask["card"], *ask["laid_out"])


def _waiting(sight: Sight[Any], reading: Reading[Any]) -> str:
    """Only the seat whose turn it is has a name here: any other's would tell who can answer."""
    if sight.ask or not sight.waiting_for:
        return ""
    active = reading.view.turn.seat
    if sight.window or sight.waiting_for != (active,) or active == reading.seat:
        return say("picture.waiting.table")
    return say("picture.waiting.for", who=reading.words.who(active))


def _end(sight: Sight[Any], reading: Reading[Any], how: str, score: Score) -> EndPicture | None:
    if sight.winners is None:
        return None
    won = reading.seat in sight.winners
    names = listing([reading.words.who(seat) for seat in sight.winners], "and")
    key = "won" if won else "theirs" if sight.winners else "lost"
    title = say(f"picture.end.{key}", who=names, amount=len(sight.winners))
    evening = [] if reading.view.solo else list(map(_tally_in_words, score()))
    text = "" if how == title else how
    return EndPicture(title=title, text=text, won=won, seed=str(sight.seed), evening=evening)


def _tally_in_words(tally: Tally) -> str:
    key = "line_with_gain" if tally.gained else "line"
    return say(f"evening.score.{key}", who=tally.who.name, amount=tally.points, gained=tally.gained)
