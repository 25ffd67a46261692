"""Who fights whom and for what, and the words for it."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol

from game.gate.outline import Outline
from game.gate.sight import Stakes
from game.presentation.attack_sheet import Sheet
from game.presentation.moments import Moment, Prize
from game.presentation.wording import Wording, share
from game.rules.core import sums
from game.storage.occupant import Occupant
from game.ui import theme


class Whereabouts(Protocol):
    def seat_of(self, card: str, /) -> int | None:
        """Whose structure it is in."""

    def branch(self, card: str, /) -> tuple[str, ...]:
        """The card, and then its puppets."""

    def is_in_hand(self, card: str, /) -> bool: ...


class Party(NamedTuple):
    name: str
    colour: str
    is_bot: bool = False
    # The one whom the words address.
    is_you: bool = False
    seat: int | None = None


class Billing(NamedTuple):
    attacker: Party
    defender: Party
    prize: Prize
    solo: bool
    # The target, and then its puppets.
    branch: tuple[str, ...]
    # False where several people share the screen, whose interests differ.
    has_one_viewer: bool = True

    @property
    def is_against_you(self) -> bool:
        return self.defender.is_you and not self.attacker.is_you

    @property
    def suits_you(self) -> bool:
        """Whether its success would. An onlooker cares only that a win is stopped."""
        if self.attacker.is_you:
            return self.prize.wins or not self.defender.is_you
        return self.has_one_viewer and not self.defender.is_you and self.averts_the_next_win

    @property
    def averts_the_next_win(self) -> bool:
        """A goal that is already being held would be claimed before the attacker's."""
        return self.prize.stops_a_win and bool(self.prize.turns_to_hold or not self.prize.wins)


def bill(
    sheet: Sheet,
    stakes_of: Callable[[Outline], Stakes | None],
    table: Whereabouts,
    words: Wording,
    occupants: Sequence[Occupant],
    you: int | None,
) -> Billing:
    def party(seat: int | None, otherwise: Party) -> Party:
        if seat is None:
            return otherwise
        if not occupants or seat == you:
            colour = occupants[seat].colour if occupants else theme.GOLD
            return Party(words.say("duel.party.you"), colour, is_you=True, seat=seat)
        return Party(words.who(seat), occupants[seat].colour, bool(occupants[seat].bot), seat=seat)

    holder, maker = table.seat_of(sheet.target), table.seat_of(sheet.attacker)
    if not occupants:
        maker = None if sheet.hostile else 0
    elif maker is None:
        maker = sheet.seat
    odds = sheet.chance
    stakes = stakes_of(Outline(*sheet.parties, odds, maker, sheet.margin, sheet.bribes))
    branch = table.branch(sheet.target)
    prize = Prize(
        groups=len(branch),
        held=holder is not None,
        wins=bool(stakes and stakes.wins),
        stops_a_win=bool(stakes and stakes.stops_a_win),
        turns_to_hold=stakes.turns_to_hold if stakes else 0,
    )
    unheld = words.say("duel.party.hand" if table.is_in_hand(sheet.target) else "duel.party.nobody")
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
        branch=branch,
        has_one_viewer=not occupants or you is not None,
    )


def title_of(sheet: Sheet, billing: Billing, words: Wording) -> str:
    hostile = "hostile." if sheet.hostile and billing.solo else ""
    return words.say(f"table.sheet.{hostile}{sheet.kind}")


def harm_of(sheet: Sheet) -> str:
    """A Disaster is named for what its successful rolls would do."""
    fatal = [sheet.destroys(roll) for roll in sums.ROLLS if sheet.succeeds(roll)]
    if sheet.kind != "disaster" or not any(fatal):
        return sheet.kind
    return "destroy" if all(fatal) else "grave_disaster"


def stakes_lines(sheet: Sheet, billing: Billing, words: Wording) -> list[str]:
    """Such as "Would take 4 Groups" and "Frog would win"."""
    prize, values = billing.prize, _values(sheet, billing, words)
    is_loss = billing.is_against_you and sheet.kind != "disaster"
    kind = "hostile" if is_loss else harm_of(sheet)
    size = "one" if prize.groups == 1 else "many"
    if is_loss and prize.groups == 2:
        size = "two"
    parts = [words.say(f"duel.stakes.{kind}.{size}", **values)]
    if billing.averts_the_next_win:
        parts.append(words.say(f"duel.stops.{_defenders_voice(billing)}", **values))
    if prize.wins:
        outcome = "holds" if prize.turns_to_hold else "wins"
        parts.append(words.say(f"duel.{outcome}.{_attackers_voice(billing)}", **values))
    if proviso := sheet.proviso:
        odds = share(sums.chance_of(proviso.terms))
        parts.append(words.say("duel.if_cancelled", odds=odds, card=words.name(proviso.card)))
    return parts


def remark_on(moment: Moment, sheet: Sheet, billing: Billing, words: Wording) -> str:
    key = f"duel.moment.{moment}"
    voice = _defenders_voice(billing) if moment == "win_stopped" else _attackers_voice(billing)
    if words.has(voiced := f"{key}.{voice}"):
        key = voiced
    return words.say(key, **_values(sheet, billing, words))


def band_of(billing: Billing, *, success: bool | None) -> Literal["good", "alarm"] | None:
    """What sets the stakes off, if anything. `success` is None while it could go either way."""
    succeeds = success is not False
    if not (billing.prize.wins or billing.prize.stops_a_win):
        return "alarm" if billing.is_against_you and succeeds else None
    return "good" if billing.has_one_viewer and billing.suits_you == succeeds else "alarm"


def _attackers_voice(billing: Billing) -> str:
    if billing.attacker.is_you:
        return "own"
    return "hostile" if billing.solo else "rivals"


def _defenders_voice(billing: Billing) -> str:
    return "own" if billing.defender.is_you else "rivals"


def _values(sheet: Sheet, billing: Billing, words: Wording) -> dict[str, object]:
    return {
        "card": words.name(sheet.target),
        "cards": words.names(billing.branch),
        "groups": billing.prize.groups,
        "puppets": billing.prize.groups - 1,
        "attacker": billing.attacker.name,
        "defender": billing.defender.name,
        "roll": sheet.roll,
        "needed": sheet.highest,
        "odds": share(sheet.chance),
    }
