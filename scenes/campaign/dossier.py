"""All that is known of a stop beforehand: its terms, its prize, its twist and its cultist."""

from functools import partial

from game.campaign.route_map import Stop
from game.campaign.run import Run
from game.content.classic.card_text import goal_text
from game.content.text import listing, say
from game.rules.classic.options import Options
from game.rules.classic.servants.ending import basic_goal
from game.ui import faces, scroll, theme
from game.ui.canvas import Column
from game.ui.widgets import Widgets
from scenes import card_faces, terms
from scenes.campaign.cards import RunCards

_CARD_WIDTH = 168
_ICON_ROOM = 26


class Dossier:
    def __init__(self, run: Run, cards: RunCards) -> None:
        self._run, self._cards = run, cards
        self._facts: dict[int, list[tuple[str, str]]] = {}

    def draw(self, ui: Widgets, column: Column, stop: Stop) -> None:
        ui.heading(column, stop.name)
        scroll.draw(ui, f"dossier.{stop.number}", column, partial(self._draw_contents, stop=stop))

    def _draw_contents(self, ui: Widgets, column: Column, stop: Stop) -> None:
        ui.paragraph(column, stop.blurb, theme.QUIP.sized(17), centred=True)
        if stop.number not in self._facts:
            self._facts[stop.number] = self._facts_of(stop)
        for icon, fact in self._facts[stop.number]:
            width = column.free.width - _ICON_ROOM
            row = column.top(ui.canvas.height_of(fact, theme.BODY, width), 3)
            ui.canvas.icon(f"icons/{icon}", 17, (row.left + 9, row.top + 10))
            ui.canvas.paragraph(fact, theme.BODY, row.move_to(width=width, right=row.right))
        for card in (*stop.twists, *stop.cultists):
            column.top(0, 5)
            row = column.top(_CARD_WIDTH / faces.ASPECT, 5)
            self._cards.draw(ui, card, card_faces.card_box(row.center, _CARD_WIDTH))
            for line in self._cards.portrait(card).lines:
                terms.paragraph(ui, column, line, theme.BODY.sized(14), centred=True)

    def _facts_of(self, stop: Stop) -> list[tuple[str, str]]:
        """Each with its icon."""
        setup = self._run.setup_of_stop(stop)
        options, own = setup.options, setup.pack.cards[self._run.illuminati].goal
        goals = [basic_goal(options.goal_change), *([own] if own else [])]
        threat = "stronger" if options.servants_bonus > 0 else "threat"
        prize = "last" if stop.is_last else "small" if stop.group_power else "picks"
        pile, bonus = options.pile_limit, options.servants_bonus
        return [
            ("hourglass", say("campaign.stop.turns", turns=options.turn_limit)),
            ("goal", say("campaign.stop.aim", goals=listing([goal_text(each) for each in goals]))),
            ("skull", say(f"campaign.stop.{threat}", pile=pile, bonus=bonus)),
            *_local_rules(options),
            ("trophy", say(f"campaign.stop.{prize}", amount=stop.picks, power=stop.group_power)),
        ]


def _local_rules(options: Options) -> list[tuple[str, str]]:
    """What sets a leg's games apart from the usual."""
    rules = [
        ("token", "actions", options.actions_per_turn, Options.actions_per_turn),
        ("income", "skim", options.skim_percent, Options.skim_percent),
        ("deck", "pool", options.starting_groups, Options.starting_groups),
        ("crosshair", "best", options.targeting, Options.targeting),
        ("hourglass", "costs_turn", options.success_costs_turn, Options.success_costs_turn),
        ("skull", "cult_moves", options.cult_moves, Options.cult_moves),
        ("skull", "zeal", options.cult_zeal, Options.cult_zeal),
    ]
    return [
        (icon, say(f"campaign.stop.{key}", amount=here))
        for icon, key, here, usual in rules
        if here != usual
    ]
