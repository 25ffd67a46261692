"""Reads a view of the classic game, alone or among rivals."""

from collections.abc import Iterator

from game.content.text import say
from game.gate.classic.labels import share_text
from game.gate.classic.standings import SeatReport
from game.gate.sight import Standing
from game.phones.picture.reading import LATEST_FINDINGS, Look, Reading, counts, goal, rows
from game.phones.picture.shapes import Count, DealPicture, Goal, Row
from game.presentation import omen_words
from game.presentation.attack_sheet import Sheet
from game.presentation.classic_wording import finding_text
from game.presentation.goal_words import missing_goal
from game.presentation.portraits import cult_terms, rank
from game.presentation.wording import share
from game.rules.classic import costs
from game.rules.classic.modifiers import attack_terms
from game.rules.classic.servants import omens, threat
from game.rules.classic.state import State
from game.rules.core.decisions import Choice


class ClassicReading(Reading[State]):
    def is_in_hand(self, _card: str, /) -> bool:
        return False

    def _shows_money(self, seat: int) -> bool:
        return seat == self.seat or not self.view.options.hidden_money

    def look(self, card: str, /) -> Look:
        view = self.view
        for seat, player in enumerate(view.players):
            if card in player.structure.nodes or card in player.aside:
                money = view.treasury(card) if self._shows_money(seat) else None
                return Look(True, seat, view.alignments(card), money)
            if card in player.hand:
                return Look(False, seat)
        return Look(False, None, view.alignments(card), zeal=view.options.cult_zeal)

    def nearest_goal(self, standing: Standing, /) -> Goal:
        if not standing.counts:
            return goal(
                missing_goal(SeatReport.of(self.view, standing.seat, None)), 0, 0, met=False
            )
        what = say(f"classic.goal.short.{standing.counts}", alignment=standing.alignment)
        return goal(what, standing.have, standing.need, met=standing.met)

    def seat_counts(self, seat: int, /) -> list[Count]:
        player = self.view.players[seat]
        money = self.view.wealth(player) if self._shows_money(seat) else None
        return counts(money=money, specials=len(player.hand))

    def seat_rows(self, seat: int, /) -> list[Row]:
        player = self.view.players[seat]
        return rows(aside=player.aside, exposed=player.face_up)

    def table_counts(self) -> list[Count]:
        view = self.view
        return counts(
            actions=view.turn.actions,
            transfers=view.turn.transfers,
            deck=len(view.deck),
            pile=view.pile_count if view.solo else None,
        )

    def table_rows(self) -> list[Row]:
        view = self.view
        played = [card for use in view.pending for card in use.cards]
        in_effect = (*view.options.twists, *view.options.perks)
        cards = rows(played=played, uncontrolled=view.pool, pile=view.pile, in_effect=in_effect)
        return [*self._omen_rows(), *cards, *self._rank_rows()]

    def _omen_rows(self) -> Iterator[Row]:
        for omen in omens.forecast(self.view):
            outlook = share(omen.chance) if omen.chance else say("table.cult.averted")
            title = say("picture.row.omen", cultist=self.words.name(omen.cultist), outlook=outlook)
            note = omen_words.in_full(self.words, omen)
            yield Row(name="omen", title=title, cards=[omen.cultist], note=note)

    def _rank_rows(self) -> Iterator[Row]:
        if number := self.view.options.rank:
            shown = rank.portrait("servants", number)
            title = say("picture.row.rank", rank=number, name=shown.face.name)
            yield Row(name="rank", title=title, cards=[], note=" ".join(shown.lines))
        if terms := cult_terms.rules(self.view.options):
            yield Row(
                name="terms", title=say("cards.cult_terms.name"), cards=[], note=" ".join(terms)
            )

    def hand(self) -> list[Row]:
        return rows(specials=self.view.players[self.seat].hand)

    def goals(self) -> list[Goal]:
        report = SeatReport.of(self.view, self.seat, self.seat)
        return [
            goal(
                say(f"table.goal.{each.goal.kind}", alignment=each.goal.alignment),
                each.have,
                each.need,
                met=each.met,
            )
            for each in sorted(report.goals, key=lambda each: -each.share)
        ]

    def spied(self) -> Iterator[Row]:
        for seen in reversed(self.view.players[self.seat].intel[-LATEST_FINDINGS:]):
            title = finding_text(seen, self.view.turn.number, self.words)
            yield Row(name="spied", title=title, cards=list(seen.specials or ()))

    @property
    def has_actions_left(self) -> bool:
        return costs.action_refusal(self.view) is None

    def forfeits_actions(self, choice: Choice, /) -> bool:
        return choice.using == costs.FREE and self.has_actions_left

    def sheet(self) -> Sheet | None:
        view, attack = self.view, self.view.attack
        if not (attack and attack.target):
            return None
        if attack.by_servants:
            parties = (attack.kind, attack.lead or view.servants, attack.target)
            return Sheet(*parties, threat.terms(view, attack), hostile=True, roll=attack.roll)
        parties, terms = (attack.kind, attack.lead, attack.target), attack_terms(view, attack)
        return Sheet(*parties, terms, hostile=False, roll=attack.roll, seat=view.turn.seat)

    def deal(self) -> DealPicture | None:
        deal = self.view.deal
        if not deal or self.seat not in (deal.proposer, deal.partner):
            return None
        gives, takes = (
            self._side(seat, share_text(share, self.words), share.groups)
            for seat, share in ((deal.proposer, deal.gives), (deal.partner, deal.takes))
        )
        if self.seat == deal.proposer:
            return DealPicture(give=gives, get=takes)
        return DealPicture(give=takes, get=gives)
