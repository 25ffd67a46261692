"""Each seat with its structure, and the table between them."""

from collections.abc import Sequence
from typing import Any

from game.content import cast
from game.content.text import say
from game.content.voices import on_occasion
from game.diplomacy.ledger import Ledger
from game.gate.sight import Standing
from game.phones.picture.reading import Reading
from game.phones.picture.shapes import IntroductionPicture, Placed, SeatPicture, TablePicture
from game.presentation.attitudes import feelings
from game.presentation.introductions import common_goal, introduction
from game.rules.core.structure import Node, Side, Structure
from game.storage.occupant import Occupant
from game.ui import theme


def placed(card: str, node: Node, open_arrows: Sequence[Side]) -> Placed:
    east, north = node.cell
    return Placed(
        card=card,
        x=east,
        y=-north,
        master=node.master,
        facing=node.facing,
        arrows=list(node.arrows),
        open=list(open_arrows),
    )


def _with_links(structure: Structure, card: str) -> Node:
    """A puppet that needs no arrow is shown joined to its master all the same."""
    node = structure.nodes[card]
    used = (structure.nodes[puppet].facing for puppet in structure.puppets(card))
    return node._replace(arrows=tuple(dict.fromkeys((*node.arrows, *used))))


class Grids:
    """A structure is never changed, only replaced, so it is laid out once for all who see it."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[Structure, list[Placed]]] = {}

    def of(self, seat: int, structure: Structure) -> list[Placed]:
        if seat not in self._known or self._known[seat][0] is not structure:
            cards = [
                placed(
                    card,
                    _with_links(structure, card),
                    [a.side for a in structure.open_arrows_of(card)],
                )
                for card in structure.nodes
                if card
            ]
            self._known[seat] = structure, cards
        return self._known[seat][1]


def seat_picture(
    reading: Reading[Any],
    standing: Standing,
    occupants: Sequence[Occupant],
    grids: Grids,
    ledger: Ledger,
) -> SeatPicture:
    seat, view = standing.seat, reading.view
    player = view.players[seat]
    occupant = occupants[seat] if occupants else Occupant(say("duel.party.you"), theme.GOLD, "")
    illuminati = reading.words.pack.cards.get(player.illuminati)
    character = cast.characters().get(occupant.character)
    return SeatPicture(
        seat=seat,
        name=occupant.name,
        colour=occupant.colour,
        bot=bool(occupant.bot),
        portrait=character.portrait if character else "",
        out=player.out,
        active=seat == view.turn.seat and not view.outcome,
        illuminati=player.illuminati,
        emblem=f"emblems/{illuminati.emblem}" if illuminati else "",
        introduction=_introduction(reading, seat, occupant) if illuminati and occupants else None,
        attitude=feelings(ledger, occupants, seat).in_full if occupants else "",
        goal=reading.nearest_goal(standing),
        counts=reading.seat_counts(seat),
        structure=[] if player.out else grids.of(seat, player.structure),
        rows=reading.seat_rows(seat),
    )


def _introduction(reading: Reading[Any], seat: int, occupant: Occupant) -> IntroductionPicture:
    card, power, goal = introduction(reading.view, seat)
    greeting = on_occasion(occupant.character, "greeting") if occupant.character else ""
    return IntroductionPicture(
        name=reading.words.name(card),
        power=power,
        goal=goal,
        greeting=greeting and say("evening.introduction.greeting", words=greeting),
        common_goal=common_goal(reading.view),
    )


def table_picture(reading: Reading[Any]) -> TablePicture:
    return TablePicture(
        title=_title(reading), counts=reading.table_counts(), rows=reading.table_rows()
    )


def _title(reading: Reading[Any]) -> str:
    turn = reading.view.turn
    if reading.view.solo:
        return say("table.banner.turn", turn=max(turn.number, 1))
    if not turn.round:
        return say("inwo.set_up")
    if turn.seat < 0:
        return say("picture.title.round", round=turn.round)
    whose = "own" if turn.seat == reading.seat else "other"
    return say(f"picture.title.{whose}", round=turn.round, who=reading.words.who(turn.seat))
