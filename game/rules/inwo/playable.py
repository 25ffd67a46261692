"""Which Plots and abilities a seat can play now, on what, and why not the others."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from game.rules.core.decisions import Choice, Reason, because, offered
from game.rules.inwo import (
    attack_strength,
    attacks,
    costs,
    limits,
    shields,
    stored_plots,
    timing,
    triggers,
    zaps,
    zones,
)
from game.rules.inwo.card_matching import is_kind
from game.rules.inwo.effects.catalogue import AIMED_AT_RIVALS, handler
from game.rules.inwo.effects_in_force import SELF, linked_to
from game.rules.inwo.grammar import ALWAYS, Play
from game.rules.inwo.shortlists import shortlist
from game.rules.inwo.state import State
from game.rules.inwo.state_parts import NOBODY, Lasting, Viewpoint, viewpoint_at
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import Window


def sources(state: State, window: Window) -> list[str]:
    """The cards at a seat's disposal that have a play for this window."""
    player = state.players[window.seat]
    answering = state.pack.answering(timing.open_to(state, window))
    if not answering:
        return []
    found = [*state.turned[-1:]] if window.moment == "plot" else []
    for card in player.plots:
        if card in answering and answering[card].kind == "plot":
            found.append(card)
    for card in player.in_play:
        if card in answering:
            found.append(card)
    subject = window.subject
    if subject in answering and subject in state.table and _speaks_of_itself(state, window):
        found.append(subject)
    for card in player.waiting:
        if card in answering and answering[card].plays_from_hand:
            found.append(card)
    for card in state.lasting_plays().lent:
        if card not in answering or card in found:
            continue
        if answering[card].is_communal or zaps.bearer(state, card) == window.seat:
            found.append(card)
    return found


def _speaks_of_itself(state: State, window: Window) -> bool:
    """Whether the Plot that a window is about has a play of its own for this seat to make."""
    plot, moments = window.subject, timing.open_to(state, window)
    return any(
        play.subject == SELF
        and not play.moments.isdisjoint(moments)
        and (play.communal or state.table[plot] == window.seat)
        for play in state.card(plot).plays
    )


def offers(survey: Survey, window: Window) -> list[Choice]:
    cards = sources(survey.state, window)
    return [*allowed(survey, window, cards)] if cards else []


def allowed(survey: Survey, window: Window, cards: Iterable[str]) -> Iterator[Choice]:
    """The plays that `refusal` has nothing against. Quick tests spare it most of them."""
    state, moments = survey.state, timing.open_to(survey.state, window)
    solo = state.solo
    for card in cards:
        for number, play in enumerate(state.pack.cards[card].plays, 1):
            if (solo and play.needs_rival) or play.moments.isdisjoint(moments):
                continue
            if play.subject and _is_beside_the_point(survey, window, card, play):
                continue
            if play.payers and costs.lacks_payer(survey, play, card, window.seat):
                continue
            prospects = shortlist(survey, play, window.seat, window.subject) if play.pick else ()
            if play.pick and not prospects and "strike" not in play.kinds:  # it may find a landmark
                continue
            if _refusal(survey, window, card, play, prospects) is None:
                yield offered("play", card, "", str(number))


def _is_beside_the_point(survey: Survey, window: Window, card: str, play: Play) -> bool:
    """A quick test: whether it answers another sort of card, or an action that it cannot cancel."""
    if not window.subject or (window.moment == "acting" and "cancel_action" not in play.kinds):
        return True
    return not _is_subject(survey, play, window.subject, viewpoint(survey, window, card))


def viewpoint(survey: Survey, window: Window, card: str) -> Viewpoint:
    subject = (window.subject,) if window.moment in ("captured", "entered") else ()
    option = survey.state.card(window.subject).name if window.moment == "resolved" else ""
    return viewpoint_at(card, window.seat, subject or linked_to(survey.state, card), option)


def refusal(survey: Survey, window: Window, card: str, play: Play) -> Reason | None:
    prospects = shortlist(survey, play, window.seat, window.subject) if play.pick else ()
    return _refusal(survey, window, card, play, prospects)


def _refusal(
    survey: Survey, window: Window, card: str, play: Play, prospects: Iterable[str]
) -> Reason | None:
    if found := timing.refusal(survey, window, card, play):
        return found
    at = viewpoint(survey, window, card)
    if found := _limit_refusal(survey, play, at) or _timing_refusal(survey, window, play, at):
        return found
    if not play.pick:
        return use_refusal(survey, play, at)
    for each in _fitting(survey, play, at, prospects):
        if (reason := use_refusal(survey, play, at.picking(each))) is None:
            return None
        found = found or reason
        if reason.code == "cannot_pay" and costs.is_same_for_any_pick(survey, play):
            break
    return found or because("nothing_to_pick")


def _limit_refusal(survey: Survey, play: Play, at: Viewpoint) -> Reason | None:
    state, source = survey.state, at.source
    card, attack = state.card(source), state.attack
    if card.kind != "plot" and survey.silenced(source):
        return because("silenced", source)
    for host in linked_to(state, source) if card.kind == "resource" else ():
        if not survey.matches(card.link, host, at):
            return because("nothing_to_link", source)
    if play.from_hand and play.lasts == "linked" and zones.twin_in_play(state, source):
        return because("copy_in_play", source)
    in_attack = attack.used_by(at.seat) if attack and attack.used else []
    by_player = play.limit and limits.go_by_player(card, play)
    if by_player and (used_up := limits.refusal(state, play, at)):
        return used_up
    if card.kind != "plot" or play.granted:
        if by_player or not play.limit:
            return None
        used = {"turn": state.turn.used, "game": state.used_for_good, "attack": in_attack}
        used["roll"] = state.roll.used if state.roll else ()
        return (
            because(f"once_a_{play.limit}", source) if source in used.get(play.limit, ()) else None
        )
    for grounded, until in state.players[at.seat].grounded:
        if grounded == source and state.players[at.seat].turns_done < until:
            return because("not_now")
    for force in survey.in_force("ban"):
        if force.at.option == card.name:
            return because("banned", source)
    if play.limit == "game" and card.name in state.players[at.seat].played_once:
        return because("once_a_game", source)
    cards = state.pack.cards
    for each in (*in_attack, *(state.turn.used if play.limit == "turn" else ())):  # N8.10
        if cards[each].name == card.name:
            return because("one_at_a_time", source)
    if state.pending and _is_in_the_pile(state, at.seat, card.name):
        return because("one_at_a_time", source)
    for earlier in state.lasting if card.name in state.lasting_plays().names else ():
        if (
            cards[earlier.at.source].name == card.name
            and (card.one_per in ("player", "table") or _would_meet(state, earlier))
            and (card.one_per == "table" or earlier.at.seat == at.seat)
            and not (attack and earlier.at in attack.bonuses and "take_back" in play.kinds)
        ):
            return because("one_at_a_time", source)
    return None


def _is_in_the_pile(state: State, seat: int, name: str) -> bool:
    """Whether a seat's copy of a Plot waits to take effect, or has, in this exchange (N8.10)."""
    waiting = (each.at for each in state.pending if not each.cancelled)
    return (seat, name) in state.pending[0].answers or any(
        at.seat == seat and state.card(at.source).name == name for at in waiting
    )


def _would_meet(state: State, earlier: Lasting) -> bool:
    """Whether an earlier play still counts in the action or the defence at hand."""
    lasts, attack = state.play_of(earlier).lasts, state.attack
    return lasts == "action" or bool(
        lasts == "turn" and attack and attack.target in earlier.at.cards
    )


def _timing_refusal(survey: Survey, window: Window, play: Play, at: Viewpoint) -> Reason | None:
    state = survey.state
    attack, subject = state.attack, window.subject
    if play.subject and not (subject and _is_subject(survey, play, subject, at)):
        return because("not_now")
    if (
        play.subject == SELF
        and not play.communal
        and state.table.get(at.source, at.seat) != at.seat
    ):
        return because("not_now")
    if play.provided and not survey.find(play.provided, at):
        return because("not_now")
    if play.aimed_at and not survey.find(play.aimed_at, at, _aim_of(survey, subject)):
        return because("not_now")
    if play.during != ALWAYS or play.when == ("attack",):
        if attack is None or (state.roll and state.roll.card):
            return because("not_now")
        if not (is_kind(attack, play.during.attacks) and survey.meets(play.during, attack, at)):
            return because("not_this_attack")
    if attack and "attack_bonus" in play.kinds and play.lasts == "attack":
        if attack.seat == NOBODY or (state.solo and attack.seat != at.seat):  # L2.8e
            return because("not_this_attack")
        if play.granted and attack.seat != at.seat:
            return because("not_this_attack")
        if shields.shrugs_off(survey, attack.target, at):
            return because("immune", attack.target)
    elif attack and "foil" in play.kinds and attack_strength.is_bypassed(survey, attack, at.source):
        return because("not_this_attack")
    if play.outcome and not _outcome_fits(survey, play, at.seat):
        return because("not_this_roll")
    return None


def _is_subject(survey: Survey, play: Play, card: str, at: Viewpoint) -> bool:
    """A Group card that is played as a Plot is answered as a Plot of no particular sort."""
    state = survey.state
    if state.pending and state.play_of(state.pending[-1]).from_hand:
        return any(clause.traits == ("Plot",) for clause in play.subject)
    return survey.matches(play.subject, card, at)


def _aim_of(survey: Survey, plot: str) -> Sequence[str]:
    state = survey.state
    if state.attack and state.attack.card == plot:
        return [state.attack.target]
    aims = [each.at for each in state.pending if each.at.source == plot]
    rivals = (state.players[at.rival].illuminati for at in aims if at.rival != NOBODY)
    return [*(card for at in aims for card in at.cards), *rivals]


def _outcome_fits(survey: Survey, play: Play, seat: int) -> bool:
    roll = survey.state.roll
    if play.when == ("resolved",):
        return triggers.verdict_fits(play, survey.state.turn.verdict)
    if roll is None:
        return False
    if play.outcome == "others":
        return roll.seat != seat
    if play.outcome == "own":
        return roll.seat == seat
    if roll.card or (play.outcome == "hostile" and roll.seat == seat):
        return False
    return attacks.succeeds(survey.state) == (play.outcome != "failing")


def in_reach(survey: Survey, play: Play, at: Viewpoint, subject: str = "") -> Iterator[str]:
    """The cards that fit a play's pick, whether or not it can be paid for on them."""
    return _fitting(survey, play, at, shortlist(survey, play, at.seat, subject))


def _fitting(survey: Survey, play: Play, at: Viewpoint, prospects: Iterable[str]) -> Iterator[str]:
    for card in dict.fromkeys(prospects):
        if survey.matches(play.pick, card, at) and _may_touch(survey, play, at, card):
            yield card
    if "strike" in play.kinds and "Disaster" in survey.state.card(at.source).tags:
        yield from filter(partial(_may_touch, survey, play, at), landmarks(survey, play))


def landmarks(survey: Survey, strike: Play) -> list[str]:
    """The Resources that a Disaster may hit, as Places with no other trait."""
    any_place = any(clause.traits == ("Place",) for clause in strike.pick)
    in_play = (force.at.source for force in survey.in_force("landmark") if force.at.seat != NOBODY)
    return list(in_play) if any_place else []


def _may_touch(survey: Survey, play: Play, at: Viewpoint, card: str) -> bool:
    state, source = survey.state, survey.state.card(at.source)
    for each in state.lasting if card in state.lasting_plays().cards else ():
        if card not in each.at.cards:
            continue
        if play.lasts in ("linked", "for_good") and each.at.source == at.source:
            return False
        if source.one_per == "group" and state.card(each.at.source).name == source.name:
            return False
    if play.limit == "victim" and limits.has_suffered(state, play, at.picking(card)):
        return False
    if not shields.reaches(survey, at, card):
        return False
    if source.kind != "group" or "Secret" not in survey.traits(card):
        return True
    if state.options.simple_secrecy:
        return True
    kin = at.source == state.master_of(card) or card == state.master_of(at.source)
    return kin or "Secret" in survey.traits(at.source)  # N15.1, N15.4


def names_rival(state: State, play: Play) -> bool:
    if state.solo or AIMED_AT_RIVALS.isdisjoint(play.kinds):
        return play.lasts == "zap" and not state.solo
    return any(handler(effect.kind).aims_at_rival(effect) for effect in play.does)


def rivals(survey: Survey, play: Play, at: Viewpoint) -> Iterator[int]:
    """The seats that a play could be aimed at."""
    state, tests = survey.state, [(e, handler(e.kind).fits_rival) for e in play.does if not e.whose]
    for seat in state.rivals_of(at.seat):
        aimed = at.aiming_at(seat)
        if (
            all(fits(survey, effect, aimed) for effect, fits in tests if fits)
            and shields.reaches(survey, at, state.players[seat].illuminati)
            and not shields.is_exempt(survey, seat, at.source)
            and _is_affordable(survey, play, aimed)
            and not limits.has_suffered(state, play, aimed)
        ):
            yield seat


def use_refusal(survey: Survey, play: Play, at: Viewpoint) -> Reason | None:
    """Why a play cannot be made on the cards in this viewpoint."""
    return _effect_refusal(survey, play, at) or _means_refusal(survey, play, at)


def _effect_refusal(survey: Survey, play: Play, at: Viewpoint) -> Reason | None:
    for effect in play.does:
        rules, idle = handler(effect.kind), survey.state.solo and effect.needs_rival
        may_pass = effect.optional and not rules.options
        if idle or may_pass or (effect.provided and not survey.find(effect.provided, at)):
            continue
        if effect.unlinked and linked_to(survey.state, at.source):
            return because("only_unlinked", at.source)
        if rules.refusal and (reason := rules.refusal(survey, effect, at)):
            return reason
        if rules.options and not rules.options(survey, effect, at):
            return because("nothing_to_pick")
    if play.partner and not survey.find(play.partner, at):
        return because("nothing_to_pick")
    return None


def _means_refusal(survey: Survey, play: Play, at: Viewpoint) -> Reason | None:
    """Whether it can be paid for, and has a rival to be aimed at if it needs one."""
    if (keeper := stored_plots.uninvolved(survey, at)) and not prices(survey, play, at):
        return because("stored", keeper)
    if not _is_affordable(survey, play, at):
        return because("cannot_pay")
    aimless = names_rival(survey.state, play) and next(rivals(survey, play, at), None) is None
    return because("no_rival") if aimless else None


def _is_affordable(survey: Survey, play: Play, at: Viewpoint) -> bool:
    for price in play.prices:
        if costs.can_pay(survey, price, at):
            return True
    return not play.prices


def prices(survey: Survey, play: Play, at: Viewpoint) -> list[int]:
    return [index for index, price in enumerate(play.prices) if costs.can_pay(survey, price, at)]


def picks(survey: Survey, play: Play, at: Viewpoint, subject: str = "") -> list[str]:
    """Where the price is flat, the first pick that can be paid for shows that all can."""
    found: list[str] = []
    same_means = _has_same_means_for_any_pick(survey, play)
    for card in in_reach(survey, play, at, subject):
        refusal_of = _effect_refusal if found and same_means else use_refusal
        if refusal_of(survey, play, at.picking(card)) is None:
            found.append(card)
    return found


def _has_same_means_for_any_pick(survey: Survey, play: Play) -> bool:
    may_differ = survey.in_force("store") or names_rival(survey.state, play)
    return not may_differ and costs.is_same_for_any_pick(survey, play)
