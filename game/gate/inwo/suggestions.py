"""What the table fills in or puts first, apart from attacks."""

from game.bots.inwo import slack
from game.bots.inwo.rivals.appraisal import card_worth
from game.bots.inwo.solitaire import appraisal, housekeeping
from game.rules.core.decisions import Choice, Decision
from game.rules.inwo import playable, windows
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey


def best_first(view: State, cards: list[str]) -> list[str]:
    return sorted(cards, key=lambda card: card_worth(view.card(card)))[::-1]


def least_useful(view: State, plots: list[str]) -> str:
    survey = Survey(view)
    return min(plots, key=lambda plot: appraisal.plot_worth(survey, plot))


def closing_moves(view: State, decision: Decision) -> tuple[Choice, ...]:
    """The tokens worth passing on and the Plots worth trading, as a lone player's turn ends."""
    closable = any(offer.verb in ("shift", "trade") for offer in decision.choices)
    return _keeping_slack(view, housekeeping.close_turn(view)[0]) if closable else ()


def _keeping_slack(view: State, moves: tuple[Choice, ...]) -> tuple[Choice, ...]:
    """Only the Slack that a goal can spare is passed on (A4)."""
    root = view.active.illuminati
    counted = slack.most_counted(view, root)
    if not counted:
        return moves
    spare = max(view.tokens.get(root, 0) - counted, 0)
    passed = [place for place, move in enumerate(moves) if move.card == root]
    return tuple(move for place, move in enumerate(moves) if place not in passed[spare:])


def aims(view: State, decision: Decision, card: str) -> dict[str, tuple[Choice, ...]]:
    """Each card that this one can be played on in just one way, with the choices that do so.

    Where there is a rival to choose, each rival's Illuminati stands for its seat.
    """
    offers = [offer for offer in decision.offers("play") if offer.card == card]
    if not offers:
        return {}
    survey, window = Survey(view), windows.of_decision(view, decision)
    at = playable.viewpoint(survey, window, card)._replace(cards=())
    ways: dict[str, list[tuple[Choice, ...]]] = {}
    for offer in offers:
        play = windows.play_of(view, offer)
        hosts = playable.picks(survey, play, at, window.subject) if play.pick else []
        for host in hosts:
            # The rules do not ask where there is only one.
            choices = (offer, Choice("pick", host)) if len(hosts) > 1 else (offer,)
            ways.setdefault(host, []).append(choices)
        is_aimed_at_a_seat = not play.pick and playable.names_rival(view, play)
        rivals = list(playable.rivals(survey, play, at)) if is_aimed_at_a_seat else []
        if len(rivals) > 1:
            for rival in rivals:
                choices = (offer, Choice("rival", option=str(rival)))
                ways.setdefault(view.players[rival].illuminati, []).append(choices)
    return {host: found[0] for host, found in ways.items() if len(found) == 1}
