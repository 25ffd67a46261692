"""A card of the classic game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.content.classic.card_gist import gists
from game.content.classic.card_text import rules_text
from game.content.gists import signed
from game.content.text import listing, say
from game.presentation.portraits.portrait import PLOT, UNALIGNED, Portrait, badge_of
from game.rules.classic.cards import RULE_KINDS, Card, Pack
from game.rules.classic.figures import Changed
from game.ui import theme
from game.ui.face_parts import Face, Stat

RULE_COLOURS = {"twist": "#A2501C", "perk": "#1F7550", "cultist": "#5B2A7A"}


def portrait(
    pack: Pack,
    key: str,
    *,
    owned: bool = True,
    alignments: tuple[str, ...] | None = None,
    solo: bool = True,
    zeal: int = 0,
    changes: Sequence[Changed] = (),
) -> Portrait:
    card = pack.cards[key].with_zeal(zeal)
    changed = {each.stat: each for each in changes}
    if resistance := changed.get("resistance"):
        card = replace(card, resistance=resistance.now)
    if income := changed.get("income"):
        card = replace(card, income=income.now)
    names = card.alignments if alignments is None else alignments
    held = tuple(pack.alignments[name] for name in names)
    power = f"{card.power}/{card.transferable}" if card.transferable else str(card.power)
    stats = (
        Stat("power", say("cards.stat.power"), power, theme.POWER),
        _stat("resistance", card.resistance, theme.BLUE, resistance),
        _stat("income", card.income, theme.LIGHT_GOLD, income),
    )
    if card.kind in RULE_KINDS:
        caption = say(f"rule_cards.kind.{card.kind}")
        face = Face(card.name, card.emblem, RULE_COLOURS[card.kind], "special", caption=caption)
    elif card.kind == "special":
        idle = solo and all(ability.needs_rival for ability in card.abilities)
        caption = say("cards.caption.needs_rival") if idle else ""
        face = Face(card.name, card.emblem, PLOT, "special", caption=caption)
    elif card.kind == "illuminati":
        face = Face(card.name, card.emblem, theme.GOLD, "illuminati", stats=(stats[0], stats[2]))
    else:
        face = Face(
            name=card.name,
            emblem=card.emblem,
            colour=held[0].colour if held else UNALIGNED,
            finish="gold" if owned else "silver",
            badges=tuple((alignment.glyph, alignment.colour) for alignment in held),
            stats=stats,
        )
    lines, notes = (
        tuple(rules_text(card, solo=solo)),
        tuple(_explained(card) if solo or card.kind != "special" else ()),
    )
    face = face._replace(gists=gists(card, solo=solo), picture=card.picture, scan=card.scan)
    signs = tuple(map(badge_of, held))
    reasons = tuple(_reason(pack, each) for each in changes)
    return Portrait(face, lines, card.quip, card.exits, held, names, notes, reasons, signs)


def _stat(name: str, value: int, colour: str, change: Changed | None) -> Stat:
    """A changed figure has an asterisk, and is green if the player gains by it."""
    label = say(f"cards.stat.{name}")
    if change is None:
        return Stat(name, label, str(value), colour)
    risen = change.now > change.printed
    welcome = risen == (change.stat == "income")
    return Stat(name, label, f"{value}*", theme.GREEN if welcome else theme.ALARM)


def _reason(pack: Pack, change: Changed) -> str:
    causes = [
        say("rule_cards.changed.cause", signed=signed(amount), card=pack.cards[card].name)
        for card, amount in change.causes
    ]
    if change.skimmed:
        causes.append(say("rule_cards.changed.skimmed", amount=change.skimmed))
    return say(
        "rule_cards.changed.figure",
        stat=say(f"rule_cards.changed.stat.{change.stat}"),
        now=change.now,
        printed=change.printed,
        causes=listing(causes, "and"),
    )


def _explained(card: Card) -> Iterator[tuple[str, str]]:
    if card.kind in RULE_KINDS:
        return
    if card.kind == "special":
        yield "move", say("menus.zoom.hand_in")
        return
    yield (
        "power",
        say("menus.zoom.power" if card.power else "menus.zoom.no_power", amount=card.power),
    )
    if card.transferable:
        yield "plus", say("menus.zoom.transferable", amount=card.transferable)
    if card.kind == "group":
        yield "resistance", say("menus.zoom.resistance", amount=card.resistance)
        yield "move", say("menus.zoom.arrows", amount=len(card.exits))
        if card.abilities:
            yield "ability", say("menus.zoom.star")
    if card.income >= 0:
        yield "income", say("menus.zoom.income", amount=card.income)
