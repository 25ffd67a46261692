"""A card of INWO, as printed or with the figures that it has now."""

from collections.abc import Iterator

from game.content.gists import Gist
from game.content.inwo.card_gist import gists
from game.content.inwo.card_text import rules_text
from game.content.inwo.selector_gist import related
from game.content.text import has, listing, say
from game.presentation.portraits.portrait import PLOT, UNALIGNED, Portrait, Sign, badge_of
from game.rules.inwo.cards import Card, Pack
from game.rules.inwo.grammar import Play
from game.rules.inwo.state_parts import Figures
from game.ui import theme
from game.ui.face_parts import Face, Finish, Stat

ORDER_COLOURS = {"red": "#D2403A", "blue": "#3B78D8", "yellow": "#D9B02B"}
_PLOT_COLOURS = {"Disaster": "#C8601E", "Assassination": "#8E1A22", "Goal": "#1F7A4D"}
_SET_MARKS = {"assassins": "dagger", "subgenius": "saucer"}
_RESOURCE = "#1F7F78"
_SORTS = ("Organization", "Place", "Personality")
_SHOWN_TAGS = (*_SORTS, "Unique", "Artifact", "Gadget", "Dictatorship")


def portrait(
    pack: Pack, key: str, *, owned: bool = True, now: Figures | None = None, solo: bool = False
) -> Portrait:
    card = pack.cards[key]
    now = now or card.figures
    held = tuple(pack.alignments[name] for name in now.traits if name in pack.alignments)
    known = (*pack.alignments, *pack.attributes, *_SHOWN_TAGS)
    traits = sorted((name for name in now.traits if name in known), key=lambda t: t not in _SORTS)
    causes = listing([pack.cards[cause].name for cause in now.causes], "and")
    changes = [
        *differences(card.figures, now),
        *([say("inwo_cards.changed_by", cards=causes)] if causes else []),
    ]
    silenced = now.silenced and (card.abilities or card.plays)
    words = (Gist(say("inwo_cards.caption.silenced")),) if silenced else gists(card, solo=solo)
    face, mark = _face(pack, card, now, owned, solo), _SET_MARKS.get(card.card_set, "")
    return Portrait(
        face._replace(gists=words, picture=card.picture, scan=card.scan, mark=mark),
        tuple(rules_text(card, solo=solo)),
        card.quip,
        now.exits,
        held,
        tuple(traits),
        tuple(_explained(card, now)),
        tuple(changes),
        (*map(badge_of, held), *_symbols(pack, card, now)),
    )


def _symbols(pack: Pack, card: Card, now: Figures) -> Iterator[Sign]:
    """A Group's kind and a card's attributes."""
    if card.kind == "group":
        sort = next((tag for tag in card.tags if tag in _SORTS), _SORTS[0])
        yield Sign(sort, f"icons/{sort.casefold()}", theme.MUTED)
    for name in now.traits:
        if attribute := pack.attributes.get(name):
            yield Sign(name, f"glyphs/{attribute.glyph}", attribute.colour)


def differences(before: Figures, now: Figures) -> list[str]:
    numbers = zip(("power", "global", "resistance"), before[:3], now[:3], strict=True)
    found = [
        say("inwo_cards.change.number", stat=say(f"inwo_cards.stat.{stat}"), old=old, new=new)
        for stat, old, new in numbers
        if old != new
    ]
    found += [
        say("inwo_cards.change.gained", trait=t) for t in now.traits if t not in before.traits
    ]
    found += [say("inwo_cards.change.lost", trait=t) for t in before.traits if t not in now.traits]
    if before.exits != now.exits:
        found.append(say("inwo_cards.change.arrows", old=len(before.exits), new=len(now.exits)))
    if now.silenced and not before.silenced:
        found.append(say("inwo_cards.change.silenced"))
    if now.idle and not before.idle:
        found.append(say("inwo_cards.change.idle"))
    return found


def _stat(icon: str, value: str, colour: str, change: int) -> Stat:
    label = say(f"cards.stat.{icon}")
    if not change:
        return Stat(icon, label, value, colour)
    return Stat(icon, label, f"{value}*", theme.GREEN if change > 0 else theme.ALARM)


def _face(pack: Pack, card: Card, now: Figures, owned: bool, solo: bool) -> Face:
    if card.kind == "plot":
        colours = (_PLOT_COLOURS[tag] for tag in card.tags if tag in _PLOT_COLOURS)
        colour = ORDER_COLOURS.get(card.colour) or next(colours, PLOT)
        return Face(card.name, card.emblem, colour, "special", caption=_caption(card, solo))
    if card.kind == "resource":
        finish: Finish = "gold" if owned else "silver"
        return Face(card.name, card.emblem, _RESOURCE, finish, caption=_caption(card, solo))
    value = f"{now.power}/{now.global_power}" if now.global_power else str(now.power)
    change = now.power - card.power or now.global_power - card.global_power
    power = _stat("power", value, theme.POWER, change)
    if card.kind == "illuminati":
        return Face(card.name, card.emblem, theme.GOLD, "illuminati", stats=(power,))
    held = [pack.alignments[name] for name in now.traits if name in pack.alignments]
    return Face(
        name=card.name,
        emblem=card.emblem,
        colour=held[0].colour if held else UNALIGNED,
        finish="gold" if owned else "silver",
        badges=tuple((alignment.glyph, alignment.colour) for alignment in held),
        stats=(
            power,
            _stat("resistance", str(now.resistance), theme.BLUE, now.resistance - card.resistance),
        ),
        symbols=tuple((sign.picture, sign.colour) for sign in _symbols(pack, card, now)),
    )


def _caption(card: Card, solo: bool) -> str:
    """What sort of Plot or Resource it is, where that matters to the rules."""
    if card.needs_rival and solo:
        return say("cards.caption.needs_rival")
    if card.colour:
        return say("inwo_cards.caption.order", colour=say(f"inwo_table.zone.{card.colour}"))
    if card.kind == "resource":
        sorts = [*card.attributes, *(tag for tag in card.tags if tag in ("Artifact", "Gadget"))]
        return " ".join(sorts) or say("inwo_cards.caption.resource")
    if hindrance := next(filter(None, map(_hindrance, card.plays)), ""):
        return say(f"inwo_cards.caption.{hindrance}")
    return say("inwo_cards.caption.goal") if card.goals else ""


def _hindrance(play: Play) -> str:
    if play.lasts == "zap":
        return "zap"
    if (freeze := play.effect("freeze")) and not related(freeze.who, "your"):
        return "freeze"
    return "paralyze" if play.effect("paralyze") else ""


def _explained(card: Card, now: Figures) -> Iterator[tuple[str, str]]:
    yield from _explained_kind(card, now)
    if has(origin := f"inwo_cards.explain.expansion.{card.card_set}"):
        yield _SET_MARKS.get(card.card_set, "book"), say(origin)


def _explained_kind(card: Card, now: Figures) -> Iterator[tuple[str, str]]:
    if card.kind == "plot":
        sort = (
            "strike"
            if card.is_strike
            else "order"
            if card.colour
            else "goal"
            if card.goals
            else "plot"
        )
        yield "plot", say(f"inwo_cards.explain.{sort}")
        return
    if card.kind == "resource":
        yield (
            "resource",
            say(
                "inwo_cards.explain.active"
                if "Action" in card.tags
                else "inwo_cards.explain.resource"
            ),
        )
        return
    yield "power", say("inwo_cards.explain.power", amount=now.power)
    if now.global_power:
        yield "globe", say("inwo_cards.explain.global", amount=now.global_power)
    if card.kind == "group":
        yield "resistance", say("menus.zoom.resistance", amount=now.resistance)
        yield "move", say("menus.zoom.arrows", amount=len(now.exits))
        if card.abilities or card.plays:
            yield "ability", say("menus.zoom.star")
    for sort in (tag for tag in card.tags if tag in _SORTS):
        yield sort.casefold(), say(f"inwo_cards.explain.{sort.casefold()}")
    if others := [name for name in card.attributes if name != "Secret"]:
        yield "book", say("inwo_cards.explain.attributes", names=listing(others, "and"))
    if "Secret" in now.traits:
        key = "secret_simple" if "simple_secrecy" in card.switches else "secret"
        yield "search", say(f"inwo_cards.explain.{key}")
