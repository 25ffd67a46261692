"""Plays that wait for a turn to be over, when the tokens that pay for them have no better use."""

from game.bots.bot import Plan
from game.bots.inwo.rivals import lookahead, moves
from game.bots.inwo.rivals.appraisal import Appraiser
from game.bots.inwo.rivals.moves import Move
from game.rules.core.decisions import Choice, Decision
from game.rules.inwo import windows, zaps
from game.rules.inwo.cards import FACE_DOWN
from game.rules.inwo.grammar import Play
from game.rules.inwo.rivals import order, targets
from game.rules.inwo.state import State

_STAYING = ("", "linked", "for_good")


def instead_of_ending(judge: Appraiser, decision: Decision) -> Plan:
    """A seat that has nothing left to do, and nothing to claim, can well pay with its turn."""
    view = judge.view
    offers = [o for o in decision.offers("play") if _costs_the_turn(windows.play_of(view, o))]
    if not offers or judge.short[judge.seat] <= 0:
        return ()
    now = judge.worth(view)
    ways = (way for offer in offers for way in lookahead.ways(judge, offer))
    return moves.best(Move(judge.worth(state) - now, plan) for plan, state, _ in ways).plan


def _costs_the_turn(play: Play) -> bool:
    return any(effect.kind == "end_turn" and effect.drawback for effect in play.does)


def offers_at_a_knock(view: State, decision: Decision) -> tuple[Choice, ...]:
    return tuple(o for o in decision.offers("play") if _suits_a_knock(windows.play_of(view, o)))


def _suits_a_knock(play: Play) -> bool:
    """A Zap, or what fills a hand or halves one."""
    return play.lasts == "zap" or any(
        (effect.kind == "draw" and effect.until) or (effect.kind == "send" and effect.half)
        for effect in play.does
    )


def at_a_knock(judge: Appraiser, decision: Decision) -> Plan:
    """A Zap waits for the knock before its victim's turn: till then the token stands guard."""
    view = judge.view
    seats = view.in_order(view.turn.seat + 1)
    coming = seats[: seats.index(judge.seat)]

    def victims(move: Move) -> set[int]:
        return {zap.at.rival for zap in zaps.in_play(move.state or view) if zap not in view.lasting}

    found = moves.plays(judge, decision._replace(choices=offers_at_a_knock(view, decision)))
    best = moves.best(move for move in found if victims(move).issubset(coming))
    return best.plan if victims(best).issubset(coming[:1]) else ()


def last_chances(view: State, decision: Decision) -> tuple[Choice, ...]:
    """At the knock before its own turn: the plays that take a token, and whose effect will stay."""
    if decision.moment != "knock" or order.next_seat(view) != decision.seats[0]:
        return ()
    plays = ((offer, windows.play_of(view, offer)) for offer in decision.offers("play"))
    return tuple(offer for offer, play in plays if play.costs_tokens and play.lasts in _STAYING)


def with_old_tokens(judge: Appraiser, decision: Decision, offers: tuple[Choice, ...]) -> Plan:
    """They have stood guard, and could now only buy Plots (N5.5). A claim may yet need them."""
    if judge.alarmed:
        return ()
    root = judge.view.players[judge.seat].illuminati
    ready, plot = targets.leaders(judge.view, judge.seat), judge.plot_worth(FACE_DOWN)
    is_odd = sum(card != root for card in ready) % 2
    worths = dict.fromkeys(ready, 0 if is_odd else plot) | {root: plot}
    judge = judge.with_premiums({card: worths[card] - judge.token_worth(card) for card in ready})
    return moves.best(moves.plays(judge, decision._replace(choices=offers))).plan
