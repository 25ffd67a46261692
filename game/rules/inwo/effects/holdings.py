"""The cards of a hand, a deck or a pile that an effect can get at."""

from collections.abc import Sequence

from game.rules.inwo import hands, shields, supply, zones
from game.rules.inwo.cards import FACE_DOWN
from game.rules.inwo.grammar import Effect
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Viewpoint
from game.rules.inwo.survey import Survey


def hidden_plots(state: State, seat: int) -> tuple[str, ...]:
    """A stored Plot is out of everybody's reach."""
    return state.hidden(tuple(hands.counted(Survey(state), seat)))


def loose_plots(state: State, seat: int) -> list[str]:
    safe = _untouchable(state, seat)
    return [card for card in hands.counted(Survey(state), seat) if card not in safe]


def _untouchable(state: State, seat: int) -> list[str]:
    """A Goal card cannot be touched while it backs a claim (N21.6)."""
    claimed = hands.goal_cards(state, seat) if seat in state.turn.claimants else []
    return [card for card in state.exposed if card in claimed or hands.is_flaunted(state, card)]


def group_cards(state: State, seat: int) -> list[str]:
    return _at_rest(state, state.in_hand(seat))


def _at_rest(state: State, cards: Sequence[str]) -> list[str]:
    """One that is being attacked or taken over has left its place for the moment."""
    played = {state.attack and state.attack.target, state.turn.takeover} - {FACE_DOWN}
    return [card for card in cards if card not in played]


def _exposed(survey: Survey, effect: Effect, at: Viewpoint, seat: int) -> list[str]:
    state, safe = survey.state, _untouchable(survey.state, seat)
    cards = (c for c in state.players[seat].plots if c in state.exposed and c not in safe)
    return [c for c in cards if survey.matches(effect.who, c, at) or _is_spare(survey, effect, c)]


def _is_spare(survey: Survey, effect: Effect, card: str) -> bool:
    """An Illuminati in hand counts as a Plot, though of no particular sort."""
    any_plot = any(clause.traits == ("Plot",) for clause in effect.who)
    return any_plot and survey.state.card(card).kind == "illuminati"


def in_reach(survey: Survey, effect: Effect, at: Viewpoint, seat: int) -> Sequence[str]:
    """The cards of a seat that lie at an effect's `source`."""
    state = survey.state
    match effect.source:
        case "exposed":
            return _exposed(survey, effect, at, seat)
        case "deck":
            return state.deck(effect.deck, seat)
        case "uncontrolled":
            return _at_rest(state, state.uncontrolled)
        case "discards":
            lost = dict.fromkeys(card for card, by in state.turn.discarded if _is_in(state, by))
            return survey.find(effect.who, at, (card for card in lost if card in state.discards))
    if effect.deck == "groups":
        return group_cards(state, seat)
    return loose_plots(state, seat) if effect.source == "hand" else hidden_plots(state, seat)


def _is_in(state: State, seat: int) -> bool:
    return seat != NOBODY and not state.players[seat].out


def has_any(survey: Survey, effect: Effect, at: Viewpoint) -> bool:
    """Whether the rival is worth aiming at, for all that everybody knows."""
    state = survey.state
    if effect.source == "top":
        return supply.can_give(state, effect.deck, at.rival)
    if (effect.source, effect.deck) == ("hidden", "plots"):
        return bool(state.hidden(state.players[at.rival].plots))
    return bool(in_reach(survey, effect, at, at.rival))


def owners(survey: Survey, effect: Effect, at: Viewpoint) -> list[int]:
    """The seats whose cards an effect is about, from its player on."""
    if effect.whose in ("", "own"):
        return [at.seat if effect.whose else at.rival]
    rivals = reachable_rivals(survey, at)
    return rivals if effect.whose == "rivals" else [at.seat, *rivals]


def reachable_rivals(survey: Survey, at: Viewpoint) -> list[int]:
    state = survey.state
    rivals = state.rivals_of(at.seat)
    return [n for n in rivals if shields.reaches(survey, at, state.players[n].illuminati)]


def last_unseen_plot(state: State) -> str:
    return next((c for c in reversed(state.unseen_discards) if state.card(c).deck == "plots"), "")


def at_random(state: State, cards: Sequence[str], count: int) -> list[str]:
    shuffled = sorted(cards)
    state.chance.cards.shuffle(shuffled)
    return shuffled[:count]


def take(state: State, card: str, seat: int) -> None:
    if state.card(card).deck == "plots" and (holder := state.holder(card)) not in (seat, NOBODY):
        hands.note_search(state, holder)
    zone: zones.Zone = "hand" if state.card(card).deck == "plots" else "waiting"
    zones.put(state, card, zone, "stolen", seat)
