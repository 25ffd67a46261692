"""The Servants' strength, and whom each face of their die would hit."""

from typing import NamedTuple

from pygame import FRect

from game.content.gists import signed
from game.content.text import listing, say
from game.gate.views import ClassicView
from game.presentation.wording import Wording, share
from game.rules.classic.servants import omens, threat
from game.rules.classic.servants.threat import Threat
from game.ui import theme, tokens
from game.ui.canvas import Column
from game.ui.spots import Spot
from game.ui.widgets import Widgets

_LONGEST_LIST = 30


class Row(NamedTuple):
    face: int
    text: str
    tip: str
    # The roll that they need if no money is spent; None for no attack.
    needed: int | None = None
    # The uncontrolled Group that would lead, unless several tie.
    lead: str = ""


class ThreatPanel:
    def __init__(self, view: ClassicView) -> None:
        self._emblem = f"emblems/{view.card(view.servants).emblem}"
        self._strength = threat.strength(view)
        self._view, self._forecast = view.copy(), threat.forecast(view)
        self._view.turn.realigned = ()  # the change will be over by then (C14.7)
        self.omens = omens.forecast(self._view)
        self._worded: list[Row] = []
        self.faces_by_card: dict[str, list[int]] = {}
        for each in self._forecast:
            for card in each.targets if each.face != threat.NO_DIE else ():
                self.faces_by_card.setdefault(card, []).append(each.face)

    def _rows(self, words: Wording) -> list[Row]:
        rows = [_row(self._view, each, words) for each in self._forecast]
        if self._view.options.targeting == "die":
            again = Row(threat.REINFORCE, say("table.threat.again"), say("table.threat.again_tip"))
            rows.append(again)
        return rows

    def draw(
        self, ui: Widgets, rect: FRect, rolled: int | None, leading: str, words: Wording
    ) -> None:
        """`leading` is the lead of their attack, while one is under way."""
        canvas = ui.canvas
        rows = self._worded = self._worded or self._rows(words)
        # The last face can hit any Group, so its lead stands for the others.
        lead = leading or rows[len(self._forecast) - 1].lead
        column = Column(rect.inflate(-20, -10))
        head = column.top(31, 0)
        ui.spots.add(Spot("strength", head, tip=say("table.threat.strength_tip"), readout=True))
        canvas.icon(self._emblem, 30, (head.left + 15, head.centery), theme.EMBER)
        canvas.text(
            say("table.threat.title"),
            theme.HEADING.sized(16).tinted(theme.EMBER),
            (head.left + 38, head.centery - (7 if lead else 0)),
        )
        number = canvas.text(
            str(self._strength),
            theme.NUMBER.sized(28).tinted(theme.EMBER),
            head.midright,
            "midright",
        )
        caption = (number.left - 6, head.centery + (-6 if lead else 2))
        canvas.text(say("table.threat.strength"), theme.CAPTION, caption, "midright")
        if lead:
            led, left = say("table.threat.led_by", card=words.name(lead)), head.left + 38
            canvas.text(led, theme.CAPTION, (left, head.centery + 9), width=number.left - left - 6)
        self._draw_overall(ui, column.top(16, 0), words)
        for row in rows:
            self._draw_row(ui, column.top(16, 0), row, words, lit=row.face == rolled)
        if len(rows) == 1:
            column.top(4)
            ui.paragraph(column, say("table.threat.best_note"), theme.NOTE)

    def _draw_overall(self, ui: Widgets, rect: FRect, words: Wording) -> None:
        bare = words.odds(threat.chance_of_a_loss(self._forecast))
        paid = words.odds(threat.chance_of_a_loss(self._forecast, paying=True))
        tip = say("table.threat.overall_tip", chance=share(bare), paid=share(paid))
        ui.spots.add(Spot("threat.overall", rect, tip=tip, readout=True))
        style = theme.LABEL.sized(15).tinted(theme.RED if bare else theme.GREEN)
        figure = ui.canvas.text(share(bare), style, rect.midright, "midright")
        room = figure.left - rect.left - 6
        ui.canvas.text(say("table.threat.overall"), style, rect.midleft, width=room)

    def _draw_row(self, ui: Widgets, rect: FRect, row: Row, words: Wording, *, lit: bool) -> None:
        canvas = ui.canvas
        ui.spots.add(Spot(f"threat.{row.face}", rect, tip=row.tip, readout=True))
        if lit:  # in the margin, as the rows are too close for a plate behind one
            canvas.icon("icons/right", 10, (rect.left - 5, rect.centery), theme.LIGHT_GOLD)
        if row.face != threat.NO_DIE:
            canvas.blit(tokens.die(canvas.px(14), row.face), rect.midleft, "midleft")
        canvas.text(
            say(f"table.threat.face.{row.face}"), theme.CAPTION, (rect.left + 20, rect.centery)
        )
        style = theme.LABEL.sized(14).tinted(theme.MUTED if row.needed is None else theme.IVORY)
        if lit:
            style = style.tinted(theme.LIGHT_GOLD)
        right = rect.right
        if row.needed is not None:
            right = canvas.text(words.percent(row.needed), style, rect.midright, "midright").left
        canvas.text(row.text, style, (rect.left + 56, rect.centery), width=right - rect.left - 60)


def _row(view: ClassicView, each: Threat, words: Wording) -> Row:
    if not each.targets:
        return Row(each.face, say("table.threat.nobody"), say("table.threat.nobody_tip"))
    names = listing([view.card(card).name for card in each.targets])
    bare, paid = words.percent(each.needed), words.percent(each.needed_at_best)
    tip = say("table.threat.row_tip", names=names, needed=each.needed, chance=bare, paid=paid)
    target = min(each.targets, key=view.treasury)
    lead, *tied = threat.leads(view, target)
    strength = threat.attack_strength(view, target, lead)
    edge = strength - threat.strength(view)
    if lead:
        key = "table.threat.edge_tip" if edge else "table.threat.lead_tip"
        tip += " " + say(key, card=words.name(lead), edge=signed(edge), strength=strength)
    if len(each.targets) > 1 and len(names) > _LONGEST_LIST:
        names = say("table.threat.tied", amount=len(each.targets))
    return Row(each.face, names, tip, each.needed, "" if tied else lead)
