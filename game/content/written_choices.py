"""Finds the choice that a scenario's author meant among those on offer."""

from typing import Any

from game.content.common_schema import WrittenChoice
from game.content.document import Document, normal_key
from game.content.names import Names, fold
from game.content.validation import Location
from game.errors import BadInputError
from game.rules.core.decisions import Choice
from game.rules.core.engine import Game


def goes_past_a_cancel(written: WrittenChoice, game: Game[Any]) -> bool:
    """Whether it leaves unsaid that an action outside an attack is let stand (N17.5)."""
    if game.decision is None or game.decision.moment != "acting":
        return False
    try:
        match_choice(Document(""), (), written, game)
    except BadInputError:
        return True
    return False


def match_choice(
    document: Document, at: Location, written: WrittenChoice, game: Game[Any]
) -> Choice:
    """The one choice on offer that agrees with every key given."""

    def refuse(cause: str) -> BadInputError:
        document.complain(at, cause)
        return BadInputError(*document.problems)

    if game.decision is None:
        raise refuse("the game is over before this choice")
    cards = game.state.pack.cards
    names = Names.of_cards("card", cards, cards)
    wanted = {"verb": normal_key(written.do), "option": written.option, "using": written.using}
    for key, typed in (("card", written.card), ("target", written.target)):
        wanted[key] = typed and document.resolve((*at, key), typed, names)
    document.raise_problems()

    seat = game.decision.seats[0] if written.seat is None else written.seat - 1
    matches = list(game.decision.for_seat(seat).choices)
    for key in (key for key in Choice._fields if wanted.get(key)):
        offered = ", ".join(dict.fromkeys(getattr(offer, key) for offer in matches))
        spellings = [(fold(getattr(offer, key)), offer) for offer in matches]
        # A name alone also means a later copy of the card, where the first is not on offer.
        matches = [offer for name, offer in spellings if name == fold(wanted[key])] or [
            offer for name, offer in spellings if name.partition(" #")[0] == fold(wanted[key])
        ]
        if not matches:
            place = f'{key.replace("verb", "do")}: "{wanted[key]}"'
            raise refuse(
                f'{place} is not on offer; "{game.decision.kind}" takes: {offered or "none"}'
            )
    if len(matches) > 1:
        keys = [key for key in Choice._fields[:5] if len({getattr(m, key) for m in matches}) > 1]
        raise refuse(f"{len(matches)} choices fit; give {' and '.join(keys)}")
    most = matches[0].amount
    if not min(1, most) <= written.amount <= most:
        raise refuse(f'"amount" must be from 1 to {most}' if most else 'leave out "amount"')
    return matches[0]._replace(amount=written.amount)
