"""The goals, the turns left, the two decks, the piles, and the step that the turn has reached."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.content.text import say
from game.rules.inwo.cards import Pack
from game.rules.inwo.goal_progress import Progress
from game.ui import faces, theme, tokens
from game.ui.canvas import Canvas, box_at
from game.ui.face_parts import Finish
from game.ui.spots import Action, Spot
from game.ui.widgets import Button, Widgets
from scenes.card_faces import draw_face, draw_printed_arrows
from scenes.ranks import rank_in_full, rank_label
from scenes.table import bars
from scenes.table.board_painter import CHIP_SPOT, draw_heading
from scenes.table.inwo.meters import draw_goal, draw_phases
from scenes.table.inwo.solitaire.layout import GOAL_ROW, SolitaireLayout
from scenes.table.inwo.solitaire.tableau import SolitaireTableau

_STEP_ICONS = {"token": "token", "plot": "plot", "target": "crosshair", "end": "hourglass"}
_MOST_PIPS = 16
_COMING_ARROW = 8


def draw_places(canvas: Canvas, layout: SolitaireLayout) -> None:
    """The empty places, which cards cover as they come."""
    canvas.panel(layout.status)
    row = layout.headings
    for name, left, right in (
        ("plot", row.left, layout.plot_places[-1].right + 8),
        ("target", layout.target_deck.left - 6, layout.target_places[-1].right + 8),
    ):
        draw_heading(canvas, say(f"solitaire.zone.{name}"), FRect(left, row.top, right - left, 16))
    for rect in (*layout.plot_places, *layout.target_places):
        canvas.plate(rect.inflate(-8, -8), ("#00000024",), (theme.GOLD + "38",))


def head_orders(canvas: Canvas, layout: SolitaireLayout) -> None:
    if layout.orders_heading:
        draw_heading(canvas, say("solitaire.zone.orders"), layout.orders_heading)


def draw_coming(
    ui: Widgets,
    layout: SolitaireLayout,
    tableau: SolitaireTableau,
    cards: Sequence[str],
    inspect: Callable[[str], None],
) -> None:
    """The next turn's Targets, until they are turned up."""
    waiting = [card for card in cards if card not in tableau.zones]
    if not waiting:
        return
    first, row = layout.coming_places[0], layout.headings
    heading = row.move_to(x=first.left, w=row.right - first.left)
    draw_heading(ui.canvas, say("solitaire.zone.coming"), heading)
    for card, rect in zip(waiting, layout.coming_places, strict=False):
        read, tip = partial(inspect, card), say("solitaire.zone.coming_tip")
        ui.spots.add(Spot(f"coming.{card}", rect, read, tip, inspect=read))
        draw_face(ui.canvas, tableau.portrait(card).face, rect)
        draw_printed_arrows(ui.canvas, tableau.pack.cards[card].exits, rect, _COMING_ARROW)


def draw_decks(ui: Widgets, layout: SolitaireLayout, tableau: SolitaireTableau) -> None:
    canvas = ui.canvas
    decks: tuple[tuple[str, FRect, Finish], ...] = (
        ("plots", layout.plot_deck, "special"),
        ("groups", layout.target_deck, "gold"),
    )
    for name, rect, finish in decks:
        left = tableau.decks[name]
        ui.spots.add(Spot(f"deck.{name}", rect, tip=say(f"solitaire.deck.{name}"), readout=True))
        for depth in range(min(left, 2), 0, -1):
            canvas.blit(
                faces.back(canvas.px(rect.width), finish), rect.move(0, 3 * depth - 3).center
            )
        count = say("solitaire.deck.left", amount=left)
        canvas.text(
            count, theme.LABEL.tinted(theme.MUTED), (rect.centerx, rect.bottom + 16), "center"
        )


def draw_top_bar(
    ui: Widgets,
    layout: SolitaireLayout,
    tableau: SolitaireTableau,
    left: int,
    browse: Callable[..., Action],
) -> None:
    """`left` is the number of turns after this one."""
    canvas, bar = ui.canvas, layout.top_bar
    bars.draw_turn(canvas, layout, say("solitaire.turn", turn=tableau.turn), last=not left)
    text = say("solitaire.turns_left", amount=left) if left else say("solitaire.last_turn")
    colour = theme.RED if left < 3 else theme.IVORY
    rect = FRect(180, bar.top + 8, 560, 32)
    ui.spots.add(Spot("turns", rect, tip=say("solitaire.turns_tip"), readout=True))
    canvas.label(text, theme.NUMBER.tinted(colour), FRect(rect.topleft, (150, 32)))
    for index in range(min(tableau.turn + left, _MOST_PIPS)):
        coming = theme.GILT if index + 1 == tableau.turn else (theme.DARK_GOLD,)
        paint = ("#33353D",) if index + 1 < tableau.turn else coming
        canvas.plate(
            box_at((rect.left + 170 + 25 * index, rect.centery), (21, 10)), paint, radius=3
        )
    for name, rect, zones in (
        ("kills", layout.kills, ("kills",)),
        ("gone", layout.discards, ("dead", "discards")),
    ):
        label = say(f"solitaire.zone.{name}", amount=len(tableau.cards_in(*zones)))
        ui.button(
            rect, Button(name, label, browse(name, *zones), say(f"solitaire.zone.{name}_tip"))
        )


def draw_rank(ui: Widgets, layout: SolitaireLayout, rank: int, read: Action) -> None:
    rect = FRect(layout.bottom_bar.right - 208, layout.top_bar.top + 8, 90, 32)
    ui.button(rect, Button("rank", rank_label(rank), read, rank_in_full("solitaire", rank)))


def goal_name(pack: Pack, progress: Progress) -> str:
    """That of a Goal card which counts Groups in its own way; otherwise empty."""
    card = pack.cards.get(progress.card)
    return card.name if card and card.kind == "plot" and progress.goal.double else ""


def draw_steps(ui: Widgets, gauge: FRect, step: str, supply: Spot | None) -> None:
    """While a token waits to be placed, it lies here to be dragged."""
    canvas = ui.canvas
    draw_phases(ui, gauge, "solitaire", _STEP_ICONS, step)
    if supply:
        ui.spots.add(supply)
        canvas.glow(supply.rect.inflate(-10, -10), theme.BLUE, 12)
        canvas.blit(tokens.action_token(canvas.px(supply.rect.width), 1), supply.rect.center)


def supply_spot(gauge: FRect) -> Spot:
    rect = box_at((gauge.left + 26, gauge.top + 6), (42, 42))
    return Spot(CHIP_SPOT, rect, tip=say("solitaire.step.token.drag"), readout=True)


def draw_goals(
    ui: Widgets, panel: FRect, pack: Pack, rows: Sequence[tuple[Progress, str, Action | None]]
) -> None:
    for index, (progress, tip, inspect) in enumerate(rows):
        row = FRect(
            panel.left + 8, panel.top + 6 + GOAL_ROW * index, panel.width - 18, GOAL_ROW - 2
        )
        if row.bottom > panel.bottom:  # a Goal is leaving, and the panel has already shrunk
            return
        ui.spots.add(Spot(f"goal.{index}", row, inspect, tip, inspect=inspect, readout=not inspect))
        card = pack.cards.get(progress.card)
        picture = f"emblems/{card.emblem}" if card else "icons/trophy"
        fill = "#1F5A45" if card and card.kind == "plot" else "#1B2438"
        badge = tokens.badge(ui.canvas.px(32), picture, fill, theme.GOLD, theme.GILT)
        ui.canvas.blit(badge, row.midleft, "midleft")
        meter = FRect(row.left + 40, row.top + 1, row.width - 40, row.height)
        draw_goal(ui, meter, progress, name=goal_name(pack, progress))
