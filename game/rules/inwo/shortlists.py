"""The cards that a play might pick, going only by where they lie and by one trait."""

from collections.abc import Sequence

from game.rules.inwo.grammar import Play
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY
from game.rules.inwo.survey import Survey


def shortlist(survey: Survey, play: Play, seat: int, subject: str) -> list[str]:
    if _is_aimless(survey.state, play):
        return []
    cards: list[str] = []
    for place in play.among:
        if place == "play":
            cards += _cards_in_play(survey, play, seat)
        else:
            cards += _cards_among(survey.state, play, place, seat, subject)
    return [*survey.bearers(play.pick_traits, cards)]


def _is_aimless(state: State, play: Play) -> bool:
    """A quick test: whether it picks a Devastated Place, or a rival's that acts, and none is."""
    relations = play.pick_relations
    if "acting" in relations and "hostile" in relations and not state.attack:
        paid_for = state.pending[-1] if state.pending else state.undertaking
        return not (paid_for and paid_for.payers)
    return "devastated" in relations and not state.devastated


def _cards_in_play(survey: Survey, play: Play, seat: int) -> list[str]:
    state, attack = survey.state, survey.state.attack
    cards = [*state.players[seat].in_play] if "your" in play.pick_relations else survey.in_play()
    if attack and attack.by_copy:
        cards.append(attack.leader)
    if attack and attack.agents:
        cards.append(attack.agents.card)
    return cards


def _cards_among(state: State, play: Play, place: str, seat: int, subject: str) -> Sequence[str]:
    match place:
        case "hand":
            return state.in_hand(seat) if seat != NOBODY else ()
        case "uncontrolled":
            return state.uncontrolled
        case "plots":
            return state.players[seat].plots
        case "pile":
            pile = (each.card for each in state.fallen)
            fallen = [card for card in pile if subject in ("", card) or "any" in play.when]
            return [subject] if "discarded" in play.when and subject in state.discards else fallen
        case "table":
            return [each.at.source for each in state.lasting if each.at.source in state.table]
    played = state.attack.target if state.attack else state.turn.takeover
    up_for_grabs = played in state.uncontrolled and "seize" not in play.kinds
    return [played] if played in state.exposed or up_for_grabs else []
