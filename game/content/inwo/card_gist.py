"""The few words on a card's face, produced from the same entries that the rules read."""

from functools import lru_cache

from game.content.gists import Gist, Phrase, combined, phrase, signed, wordings
from game.content.inwo.card_text import goal_form, is_boost
from game.content.inwo.effect_gist import effect_gist
from game.content.inwo.selector_gist import DETAILS, sort_of
from game.content.text import say
from game.rules.inwo.cards import Card, Goal
from game.rules.inwo.grammar import Effect, Play, is_only

# Small print, which is never what a card is played for.
_MINOR = frozenset(
    (
        *("stay", "depend", "detach", "forbid", "lock_links", "name_alignment", "barge_in"),
        *("strike_power", "uncounted", "unlink", "collect", "replaceable"),
    )
)

_Entry = tuple[Effect, Play | None]


@lru_cache(maxsize=1024)
def gists(card: Card, *, solo: bool = False) -> tuple[Gist, ...]:
    """For a lone player, `solo` leaves out what is of no use, unless a caption says so."""
    if is_boost(card):
        return combined([_boost(card.plays[0])])
    entries: list[_Entry] = [(effect, None) for effect in card.abilities]
    entries += [(effect, play) for play in card.plays for effect in play.does]
    if solo and card.kind == "group" and entries and all(map(_needs_rival, entries)):
        return (Gist(say("cards.caption.ability_needs_rival")),)
    if solo:
        entries = [entry for entry in entries if not _needs_rival(entry)] or entries
    entries.sort(key=_precedence)
    main = _main(card, entries)
    told = [effect_gist(*entry) for entry in main]
    more = any(effect_gist(*entry) not in told for entry in entries if entry not in main)
    goals = [_goal(card, goal) for goal in card.goals]
    place = _place_of_goals(card, len(told))
    return combined([*told[:place], *goals, *told[place:]], more=more)


def _place_of_goals(card: Card, last: int) -> int:
    """A Plot is held for its goal, and a goal that counts tokens is the reason for saving them."""
    if card.kind == "plot" and not card.plays:
        return 0
    return 1 if any(goal.tokens for goal in card.goals) else last


def _precedence(entry: _Entry) -> tuple[bool, bool, bool, bool]:
    """A figure that is rolled every turn comes first, as the printed one means nothing."""
    effect, play = entry
    rerolled = effect.kind == "set" and effect.rolled and play and "opening" in play.when
    return _is_catch(effect), _is_minor(effect), effect.kind == "exempt", not rerolled


def _is_catch(effect: Effect) -> bool:
    return effect.drawback and effect.kind != "recast"


def _is_minor(effect: Effect) -> bool:
    """Seeing a whole hand only prepares what is done with it."""
    if effect.kind == "discard":
        return effect.optional
    if effect.kind == "no_master":
        return is_only(effect.like, "hostile")
    if effect.kind == "barter":
        return effect.further
    return effect.kind in _MINOR or (effect.kind == "see" and not effect.amount)


def _needs_rival(entry: _Entry) -> bool:
    effect, play = entry
    return effect.needs_rival or bool(play and play.needs_rival)


def _main(card: Card, entries: list[_Entry]) -> list[_Entry]:
    """Of the plays, only the first: two in one breath would read as if both were made."""
    first = next((play for _, play in entries if play), None)
    main = [
        (effect, play)
        for effect, play in entries
        if play in (None, first) and not _is_catch(effect) and not _is_minor(effect)
        if not (card.is_strike and effect.kind != "strike")
    ]
    return _both_edges(main) or entries[:1]


def _both_edges(entries: list[_Entry]) -> list[_Entry]:
    """A card that raises some figures and lowers others tells one of each before any more."""
    changes = [entry for entry in entries if entry[0].kind == "add"]
    contrary = [entry for entry in changes if entry[0].amount * changes[0][0].amount < 0]
    if not contrary:
        return entries
    rest = [entry for entry in entries if entry is not contrary[0]]
    rest.insert(rest.index(changes[0]) + 1, contrary[0])
    return rest


def _boost(play: Play) -> Phrase:
    sort = sort_of(play.pick) or say("gists.group")
    return phrase(wordings("gists.inwo.boost", sort=sort, signed=signed(play.does[0].amount)))


def _goal(card: Card, goal: Goal) -> Phrase:
    form = goal_form(goal)
    who, group = goal.double or goal.extra or goal.who, say("gists.group")
    texts = [
        text
        for detail in DETAILS
        for text in wordings(
            f"gists.inwo.goal.{goal.kind}{form}",
            amount=goal.amount,
            groups=goal.groups,
            tokens=goal.tokens,
            who=sort_of(who, detail) or group,
            victims=sort_of(goal.victims, detail) or group,
        )
    ]
    if goal.discount:
        texts = [say("gists.discount", text=text, amount=goal.discount) for text in texts]
    elif card.kind != "plot" and not goal.tokens:
        texts = [say("gists.goal", text=text) for text in texts]
    return phrase(texts, [sort_of(who)], more=bool(goal.double or goal.victims))
