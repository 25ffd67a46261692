"""Reads a view of INWO, alone or among rivals."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from game.content.text import listing, say
from game.gate.inwo import pending
from game.gate.inwo.standings import lagging, share
from game.gate.promise_words import promise_text
from game.gate.sight import Standing
from game.gate.ware_words import ware_name
from game.phones.picture.reading import LATEST_FINDINGS, Look, Reading, counts, goal, rows
from game.phones.picture.shapes import Count, DealPicture, DealSide, Goal, Row
from game.presentation.ailments import CUT_OFF, DEVASTATED, PARALYZED, Ailment, zapped_and_frozen
from game.presentation.attack_sheet import Sheet
from game.presentation.goal_words import count_label, nearer_goal, second_goal
from game.rules.core.decisions import Choice
from game.rules.inwo import goals, hindrances, tokens
from game.rules.inwo.rivals import barter
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY


class InwoReading(Reading[State]):
    def is_in_hand(self, card: str, /) -> bool:
        return card not in self.view.uncontrolled + self.view.targets

    @cached_property
    def _controllers(self) -> dict[str, int]:
        players = enumerate(self.view.players)
        return {card: seat for seat, player in players for card in player.in_play}

    @cached_property
    def _holders(self) -> dict[str, int]:
        return self.view.table | {
            card: seat
            for seat, player in enumerate(self.view.players)
            for card in (*player.plots, *player.waiting, *player.goals, *player.stash)
        }

    @cached_property
    def _links(self) -> dict[str, tuple[str, ...]]:
        """What is linked to each card, or lasts on it."""
        view = self.view
        pairs = [*view.links.items()]
        pairs += [(each.at.source, host) for each in view.lasting for host in each.at.cards]
        found: dict[str, tuple[str, ...]] = {}
        for card, host in dict.fromkeys(pairs):
            if card != host and card in view.pack.cards:
                found[host] = (*found.get(host, ()), card)
        return found

    @cached_property
    def _hindered(self) -> dict[str, Ailment]:
        return zapped_and_frozen(self.view)

    def _zaps_on(self, seat: int) -> tuple[str, ...]:
        zapped = hindrances.zaps_on(self.view, seat)
        return zapped.by if zapped else ()

    def zap_cleared_by(self, choice: Choice, /) -> str:
        if choice.verb != "cure" or self.view.card(choice.card).kind != "illuminati":
            return ""
        return self._zaps_on(self._controllers[choice.card])[0]

    def _ailment(self, card: str) -> Ailment | None:
        if tokens.stricken(self.view, card):
            return DEVASTATED if card in self.view.devastated else CUT_OFF
        return PARALYZED if tokens.paralyzed(self.view, card) else self._hindered.get(card)

    def look(self, card: str, /) -> Look:
        view, seat = self.view, self._controllers.get(card, self._holders.get(card, NOBODY))
        return Look(
            owned=card in self._controllers,
            seat=None if seat == NOBODY else seat,
            figures=view.told.get(card),
            tokens=view.tokens.get(card, 0),
            ailment=self._ailment(card),
            links=self._links.get(card, ()),
        )

    def nearest_goal(self, standing: Standing, /) -> Goal | None:
        if not standing.counts:
            return goal(say("inwo.seat.out"), 0, 0, met=False) if standing.out else None
        what = say(f"inwo.count.{standing.counts}")
        found = goal(what, standing.have, standing.need, met=standing.met, card=standing.card)
        if second := second_goal(standing):
            found["text"] += f" {second}"
        if standing.met and self.view.options.hold_to_win:
            found["text"] = say("inwo.hold.goal", goal=found["text"])
        if other := nearer_goal(standing, self.words):
            found["text"] = say("inwo.seat.or_nearer", goal=found["text"], other=other)
        return found

    def seat_counts(self, seat: int, /) -> list[Count]:
        view, player = self.view, self.view.players[seat]
        held = sum(view.tokens.get(card, 0) for card in player.in_play)
        return counts(tokens=held, plots=len(player.plots), groups=len(player.waiting))

    def seat_rows(self, seat: int, /) -> list[Row]:
        player = self.view.players[seat]
        exposed = [card for card in (*player.plots, *player.waiting) if card in self.view.exposed]
        return rows(
            zaps=self._zaps_on(seat),
            aside=player.aside,
            resources=player.resources,
            agents=player.agents,
            exposed=exposed,
        )

    def table_counts(self) -> list[Count]:
        plots, groups = (len(self.view.deck(name, self.seat)) for name in ("plots", "groups"))
        return counts(plot_deck=plots, group_deck=groups)

    def table_rows(self) -> list[Row]:
        view = self.view
        played = list(dict.fromkeys(each.at.source for each in view.pending))
        elsewhere = {*played}.union(*map(self._zaps_on, range(len(view.players))))
        return rows(
            played=played,
            turned=view.turned,
            targets=view.targets,
            uncontrolled=view.uncontrolled,
            in_effect=[card for card in view.table if card not in elsewhere],
        )

    def hand(self) -> list[Row]:
        player = self.view.players[self.seat]
        return rows(
            plots=player.plots, groups=player.waiting, goals=player.goals, stash=player.stash
        )

    def goals(self) -> list[Goal]:
        if not self.view.players[self.seat].in_play:
            return []
        standing = goals.standing(self.view, self.seat)
        ranked = sorted(standing, key=lambda each: -share(lagging(each)))
        if not self.view.solo:  # the first is the score, which is kept steady as on the table
            ranked.sort(key=lambda each: (not each.wins, not each.wins and each != standing[0]))
        return [
            goal(count_label(count, each), count.have, count.need, met=each.met, card=each.card)
            for each in ranked
            for count in each.counts
        ]

    def spied(self) -> Iterator[Row]:
        for seen in reversed(self.view.players[self.seat].intel[-LATEST_FINDINGS:]):
            if self.view.solo:
                title = say("inwo.seen.title")
            else:
                title = say(f"inwo.seen.{seen.what}", who=self.words.who(seen.whose))
            if seen.cards:
                yield Row(name="spied", title=title, cards=list(seen.cards))

    def looking_at(self) -> Sequence[str]:
        return self.view.looking

    def sheet(self) -> Sheet | None:
        view, attack = self.view, self.view.attack
        if not attack:
            return None
        sheet = Sheet(
            attack.kind,
            attack.card or attack.leader,
            attack.target,
            pending.terms_once_resolved(view),
            hostile=attack.seat == NOBODY,
            roll=view.roll.total if view.roll and not view.roll.card else 0,
            margin=attack.margin,
            seat=attack.seat,
        )
        if not view.pending:
            return sheet
        without = pending.terms_once_resolved(view, last_cancelled=True)
        return sheet.unless_cancelled(view.pending[-1].at.source, without)

    def deal(self) -> DealPicture | None:
        deal = self.view.deal
        if not deal or self.seat not in deal.seats:
            return None
        (other,) = (seat for seat in deal.seats if seat != self.seat)
        given = [card for card in deal.cards if self.look(card).seat == self.seat]
        taken = [card for card in deal.cards if card not in given]
        return DealPicture(give=self._cards_of(self.seat, given), get=self._cards_of(other, taken))

    def _cards_of(self, seat: int, cards: list[str]) -> DealSide:
        name, view = self.words.name, self.view
        parts = [ware_name(name(card), is_token=barter.is_token(view, card)) for card in cards]
        if self.view.deal and (pledge := self.view.deal.pledge_of(seat)).kind:
            parts.append(promise_text(pledge.kind, pledge.amount, "power"))
        return self._side(seat, listing(parts, "and") or say("hotseat.share.nothing"), cards)
