"""What the Zaps and Freezes on a seat cost it, where one plain Group is worth 10."""

from collections.abc import Iterable

from game.rules.inwo import freezes, zaps
from game.rules.inwo.cards import FACE_DOWN
from game.rules.inwo.grammar import Effect, Play
from game.rules.inwo.state_parts import Viewpoint
from game.rules.inwo.survey import Survey

# One Illuminati action clears them all, so no pile of Zaps does more harm than this.
_WORST_ZAPS = 20.0
_BY_KIND = {"forgo": 9.0, "no_takeover": 6.0, "see_draws": 3.0}
# A bar on every card of a seat's sort, and on one that it could attack now.
_ALL_BARRED, _TARGET_BARRED = 20.0, 4.0
_STRIKES_BARRED, _KILLER_DISARMED = 2.0, 8.0
_PER_LOYAL_GROUP = 1.5
_FROZEN_TOKEN, _PER_FROZEN_POWER, _MOST_POWER = 2.0, 0.8, 8


def harm(survey: Survey, seat: int) -> float:
    return of_zaps(survey, seat) + _of_freezes(survey, seat)


def is_hindrance(play: Play) -> bool:
    """A Zap, or a Freeze that is meant for rivals."""
    return play.lasts == "zap" or (play.kinds == {"freeze"} and "any" in play.when)


def foreseen(survey: Survey, card: str, play: Play, seat: int) -> float:
    """What a hindrance that is still in hand would add, in a turn that a seat begins afresh."""
    state = survey.state
    if play.lasts == "zap":
        bite = sum(_bite(survey, seat, effect, Viewpoint(card, seat)) for effect in play.does)
        return min(bite, _WORST_ZAPS - of_zaps(survey, seat))
    at, groups = Viewpoint(card, state.holder(card)), state.players[seat].structure.groups
    return of_idling(
        survey, (c for effect in play.does for c in survey.find(effect.who, at, groups))
    )


def of_idling(survey: Survey, cards: Iterable[str]) -> float:
    """Of the attacks that some Groups cannot make."""
    return sum(_FROZEN_TOKEN + _PER_FROZEN_POWER * min(survey.power(c), _MOST_POWER) for c in cards)


def of_zaps(survey: Survey, seat: int) -> float:
    state, found = survey.state, 0.0
    for zap in zaps.on(state, seat):
        found += sum(_bite(survey, seat, effect, zap.at) for effect in state.play_of(zap).does)
    return min(found, _WORST_ZAPS)


def _bite(survey: Survey, seat: int, effect: Effect, at: Viewpoint) -> float:
    player = survey.state.players[seat]
    if effect.kind == "disloyal":
        return _PER_LOYAL_GROUP * len(player.structure.groups)
    if effect.kind != "forbid":
        return _BY_KIND.get(effect.kind, 0)
    if effect.like and survey.matches(effect.like, player.illuminati, at):
        return 0
    if effect.wholly:
        return _bar_on_cards(survey, seat, effect, at)
    kills_count = any(goal.kills_count for goal in survey.state.card(player.illuminati).goals)
    return _KILLER_DISARMED if kills_count else _STRIKES_BARRED


def _bar_on_cards(survey: Survey, seat: int, effect: Effect, at: Viewpoint) -> float:
    """A deck keeps to a theme, so what a seat has shown tells what it will want."""
    player = survey.state.players[seat]
    targets = [card for card in (*player.waiting, *survey.state.uncontrolled) if card != FACE_DOWN]
    known = [*player.structure.groups, *player.resources, *targets]
    barred = survey.find(effect.during.target, at, known)
    share = len(barred) / max(len(known), 1)
    in_hand = sum(card in targets for card in barred) + share * player.waiting.count(FACE_DOWN)
    return _ALL_BARRED * share + _TARGET_BARRED * in_hand


def _of_freezes(survey: Survey, seat: int) -> float:
    """A Freeze ends with the turn, so it hurts the seat that would have attacked in it."""
    state = survey.state
    if not freezes.any_lasts(state) or not (state.shared_turns or seat == state.turn.seat):
        return 0
    holders = (card for card in state.players[seat].structure.nodes if card in state.tokens)
    frozen = (c for c in holders if freezes.on(state, c) and not freezes.leads_free(state, c))
    return of_idling(survey, frozen)
