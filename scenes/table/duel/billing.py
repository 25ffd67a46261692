"""Who fights whom and for what, and the words for it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.gate.outline import Outline
from game.gate.sight import Stakes
from game.rules.core import sums
from game.storage.occupant import Occupant
from game.ui import theme
from scenes.table.attack_sheet import Sheet
from scenes.table.duel.moments import Moment, Prize
from scenes.table.tableau import Seat, Tableau
from scenes.table.wording import Wording, percent


class Party(NamedTuple):
    name: str
    colour: str
    is_bot: bool = False


class Billing(NamedTuple):
    attacker: Party
    defender: Party
    prize: Prize
    solo: bool


def bill(
    sheet: Sheet,
    stakes_of: Callable[[Outline], Stakes | None],
    tableau: Tableau[Any],
    words: Wording,
    occupants: Sequence[Occupant],
) -> Billing:
    def party(seat: int | None, otherwise: Party) -> Party:
        if seat is None:
            return otherwise
        if not occupants:
            return Party(words.say("duel.party.you"), theme.GOLD)
        return Party(words.who(seat), occupants[seat].colour, bool(occupants[seat].bot))

    holder, maker = tableau.seat_of(sheet.target), tableau.seat_of(sheet.attacker)
    if not occupants:
        maker = None if sheet.hostile else 0
    elif maker is None:
        maker = sheet.seat
    odds = sums.chance(sheet.needed)
    stakes = stakes_of(Outline(*sheet.parties, odds, maker, sheet.margin, sheet.bribes))
    prize = Prize(
        groups=1 if holder is None else _branch_size(tableau.structures[holder], sheet.target),
        held=holder is not None,
        wins=bool(stakes and stakes.wins),
        stops_a_win=bool(stakes and stakes.stops_a_win),
    )
    # A card that nobody has seen is in no zone of the table.
    in_hand = tableau.zones.get(sheet.target, "hand") in ("hand", "waiting", "face_up")
    unheld = words.say("duel.party.hand" if in_hand else "duel.party.nobody")
    return Billing(
        party(
            maker,
            Party(
                words.say("duel.party.deck" if sheet.seat is not None else "duel.party.servants"),
                theme.RED,
            ),
        ),
        party(holder, Party(unheld, theme.MUTED)),
        prize,
        solo=not occupants,
    )


def _branch_size(structure: dict[str, Seat], card: str) -> int:
    puppets = (key for key, seat in structure.items() if seat.master == card)
    return 1 + sum(_branch_size(structure, puppet) for puppet in puppets)


def title_of(sheet: Sheet, billing: Billing, words: Wording) -> str:
    hostile = "hostile." if sheet.hostile and billing.solo else ""
    return words.say(f"table.sheet.{hostile}{sheet.kind}")


def stakes_line(sheet: Sheet, billing: Billing, words: Wording) -> str:
    """Such as "Takes 4 Groups; Frog would win"."""
    prize, values = billing.prize, _values(sheet, billing, words)
    is_loss = sheet.hostile and billing.solo and sheet.kind != "disaster"
    kind = "hostile" if is_loss else sheet.kind
    parts = [words.say(f"duel.stakes.{kind}.{'many' if prize.groups > 1 else 'one'}", **values)]
    if prize.wins:
        parts.append(words.say(f"duel.wins.{_voice(sheet, billing)}", **values))
    elif prize.stops_a_win:
        parts.append(words.say(f"duel.stops.{_voice(sheet, billing)}", **values))
    if proviso := sheet.proviso:
        odds = percent(sums.needed(proviso.terms))
        parts.append(words.say("duel.if_cancelled", odds=odds, card=words.name(proviso.card)))
    return "; ".join(parts)


def remark_on(moment: Moment, sheet: Sheet, billing: Billing, words: Wording) -> str:
    key = f"duel.moment.{moment}"
    if words.has(voiced := f"{key}.{_voice(sheet, billing)}"):
        key = voiced
    return words.say(key, **_values(sheet, billing, words))


def _voice(sheet: Sheet, billing: Billing) -> str:
    if not billing.solo:
        return "rivals"
    return "hostile" if sheet.hostile else "own"


def _values(sheet: Sheet, billing: Billing, words: Wording) -> dict[str, object]:
    return {
        "card": words.name(sheet.target),
        "groups": billing.prize.groups,
        "puppets": billing.prize.groups - 1,
        "attacker": billing.attacker.name,
        "defender": billing.defender.name,
        "roll": sheet.roll,
        "needed": sheet.highest,
        "odds": percent(sheet.needed),
    }
