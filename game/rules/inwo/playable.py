"""Which Plots and abilities a seat can play now, on what, and why not the others."""

from collections.abc import Sequence

from game.rules.core.decisions import Choice, Reason
from game.rules.inwo import attacks, costs, shields, tally, timing, values
from game.rules.inwo.effects.catalogue import handler
from game.rules.inwo.forces import linked_to
from game.rules.inwo.records import NOBODY, Lasting, Viewpoint
from game.rules.inwo.state import State
from game.rules.inwo.survey import Survey
from game.rules.inwo.timing import Window
from game.rules.inwo.vocabulary import ALWAYS, Play


def sources(survey: Survey, window: Window) -> list[str]:
    state, moments = survey.state, timing.open_to(survey.state, window)
    player = state.players[window.seat]
    turned = state.turned[-1:] if window.moment == "plot" else ()
    held = (card for card in player.plots if state.card(card).kind == "plot")
    common = (e.at.source for e in state.lasting if state.play_of(e).communal)
    cards = dict.fromkeys((*turned, *held, *player.in_play, *common))
    return [card for card in cards if not state.card(card).moments.isdisjoint(moments)]


def offers(survey: Survey, window: Window) -> list[Choice]:
    return [
        Choice("play", card, option=str(index + 1))
        for card in sources(survey, window)
        for index, play in enumerate(survey.state.card(card).plays)
        if not play.automatic and refusal(survey, window, card, play) is None
    ]


def viewpoint(survey: Survey, window: Window, card: str) -> Viewpoint:
    subject = (window.subject,) if window.moment == "captured" else ()
    option = survey.state.card(window.subject).name if window.moment == "resolved" else ""
    return Viewpoint(card, window.seat, subject or linked_to(survey.state, card), option)


def refusal(survey: Survey, window: Window, card: str, play: Play) -> Reason | None:
    if found := timing.refusal(survey, window, card, play):
        return found
    at = viewpoint(survey, window, card)
    if found := _limit_refusal(survey, play, at) or _timing_refusal(survey, window, play, at):
        return found
    if not play.pick:
        return use_refusal(survey, play, at)
    reasons = []
    for each in in_reach(survey, play, at, window.subject):
        if (reason := use_refusal(survey, play, at._replace(cards=(each,)))) is None:
            return None
        reasons.append(reason)
    return reasons[0] if reasons else Reason("nothing_to_pick")


def _limit_refusal(survey: Survey, play: Play, at: Viewpoint) -> Reason | None:
    state, source = survey.state, at.source
    card, attack = state.card(source), state.attack
    if card.kind != "plot" and survey.silenced(source):
        return Reason("silenced", source)
    if card.kind == "resource" and not all(
        survey.matches(card.link, c, at) for c in linked_to(state, source)
    ):
        return Reason("nothing_to_link", source)
    in_attack = [each.source for each in attack.used if each.seat == at.seat] if attack else []
    used = {"turn": state.turn.used, "game": state.used_for_good, "attack": in_attack}
    if card.kind != "plot":
        return (
            Reason(f"once_a_{play.limit}", source) if source in used.get(play.limit, ()) else None
        )
    if any(force.at.option == card.name for force in survey.forces("ban")):
        return Reason("banned", source)
    if card.name in state.players[at.seat].played_once:
        return Reason("once_a_game", source)
    rivals_too = card.one_per == "table"
    lasting = [
        each.at.source
        for each in state.lasting
        if (card.one_per in ("player", "table") or _would_meet(state, each))
        and (rivals_too or each.at.seat == at.seat)
    ]
    this_turn = state.turn.used if play.limit == "turn" else ()
    earlier = (*in_attack, *lasting, *this_turn)  # N8.10
    same = any(state.card(each).name == card.name for each in earlier)
    return Reason("one_at_a_time", source) if same else None


def _would_meet(state: State, earlier: Lasting) -> bool:
    """Whether an earlier play still counts in the action or the defence at hand."""
    lasts, attack = state.play_of(earlier).lasts, state.attack
    return lasts == "action" or bool(
        lasts == "turn" and attack and attack.target in earlier.at.cards
    )


def _timing_refusal(survey: Survey, window: Window, play: Play, at: Viewpoint) -> Reason | None:
    state = survey.state
    attack, subject = state.attack, window.subject
    if play.subject and not (subject and survey.matches(play.subject, subject, at)):
        return Reason("not_now")
    if play.aimed_at and not survey.find(play.aimed_at, at, _aim_of(survey, subject)):
        return Reason("not_now")
    if play.during != ALWAYS or play.when == ("attack",):
        if attack is None or (state.roll and state.roll.card):
            return Reason("not_now")
        if not (
            values.is_kind(attack, play.during.attacks) and survey.meets(play.during, attack, at)
        ):
            return Reason("not_this_attack")
    if attack and "attack_bonus" in play.kinds and play.lasts == "attack":
        if attack.seat == NOBODY or (state.solo and attack.seat != at.seat):  # L2.8e
            return Reason("not_this_attack")
        if shields.shrugs_off(survey, attack.target, at):
            return Reason("immune", attack.target)
    elif attack and "foil" in play.kinds and tally.is_bypassed(survey, attack, at.source):
        return Reason("not_this_attack")
    return None if _outcome_fits(survey, play, at.seat) else Reason("not_this_roll")


def _aim_of(survey: Survey, plot: str) -> Sequence[str]:
    state = survey.state
    if state.attack and state.attack.card == plot:
        return [state.attack.target]
    aims = [each.at for each in state.pending if each.at.source == plot]
    rivals = (state.players[at.rival].illuminati for at in aims if at.rival != NOBODY)
    return [*(card for at in aims for card in at.cards), *rivals]


def _outcome_fits(survey: Survey, play: Play, seat: int) -> bool:
    roll = survey.state.roll
    if not play.outcome or roll is None:
        return not play.outcome
    if play.outcome == "own":
        return roll.seat == seat
    if roll.card or (play.outcome == "hostile" and roll.seat == seat):
        return False
    return attacks.succeeds(survey.state) == (play.outcome != "failing")


def _cards_among(survey: Survey, play: Play, place: str, seat: int, subject: str) -> Sequence[str]:
    state, attack = survey.state, survey.state.attack
    match place:
        case "hand":
            return state.in_hand(seat) if seat != NOBODY else ()
        case "plots":
            return state.players[seat].plots
        case "pile":
            pile = (each.card for each in state.fallen)
            fallen = [card for card in pile if subject in ("", card) or "any" in play.when]
            return [subject] if "discarded" in play.when and subject in state.discards else fallen
        case "table":
            return [each.at.source for each in state.lasting if each.at.source in state.table]
        case "played":
            card = attack.target if attack else state.turn.takeover
            up_for_grabs = card in state.uncontrolled and "seize" not in play.kinds
            return [card] if card in state.exposed or up_for_grabs else []
    copy = [attack.leader] if attack and attack.by_copy else []
    return [*survey.in_play(), *copy, *([attack.agents.card] if attack and attack.agents else [])]


def in_reach(survey: Survey, play: Play, at: Viewpoint, subject: str = "") -> list[str]:
    """The cards that fit a play's pick, whether or not it can be paid for on them."""
    places = (_cards_among(survey, play, place, at.seat, subject) for place in play.among)
    cards = dict.fromkeys(card for cards in places for card in cards)
    found = survey.find(play.pick, at, cards)
    if "Disaster" in survey.state.card(at.source).tags and "strike" in play.kinds:
        found += landmarks(survey, play)
    return [card for card in found if _may_touch(survey, play, at, card)]


def landmarks(survey: Survey, strike: Play) -> list[str]:
    """The Resources that a Disaster may hit, as Places with no other trait."""
    any_place = any(clause.traits == ("Place",) for clause in strike.pick)
    in_play = (force.at.source for force in survey.forces("landmark") if force.at.seat != NOBODY)
    return list(in_play) if any_place else []


def _may_touch(survey: Survey, play: Play, at: Viewpoint, card: str) -> bool:
    state, source = survey.state, survey.state.card(at.source)
    already = [e.at.source for e in state.lasting if card in e.at.cards]
    if play.lasts in ("linked", "for_good") and at.source in already:
        return False
    if source.one_per == "group" and any(state.card(each).name == source.name for each in already):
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
    return not state.solo and any(handler(effect.kind).fits_rival for effect in play.does)


def rivals(survey: Survey, play: Play, at: Viewpoint) -> list[int]:
    """The seats that a play could be aimed at."""
    state, tests = survey.state, [(e, handler(e.kind).fits_rival) for e in play.does]
    return [
        aimed.rival
        for aimed in (at._replace(rival=seat) for seat in state.rivals_of(at.seat))
        if all(fits(survey, effect, aimed) for effect, fits in tests if fits)
        and shields.reaches(survey, at, state.players[aimed.rival].illuminati)
        and (prices(survey, play, aimed) or not play.prices)
    ]


def use_refusal(survey: Survey, play: Play, at: Viewpoint) -> Reason | None:
    """Why a play cannot be made on the cards in this viewpoint."""
    for effect in play.does:
        rules, idle = handler(effect.kind), effect.needs_rival and survey.state.solo
        if idle or effect.optional or (effect.provided and not survey.find(effect.provided, at)):
            continue
        if effect.unlinked and linked_to(survey.state, at.source):
            return Reason("only_unlinked", at.source)
        if rules.refusal and (reason := rules.refusal(survey, effect, at)):
            return reason
        if rules.options and not rules.options(survey, effect, at):
            return Reason("nothing_to_pick")
    if play.partner and not survey.find(play.partner, at):
        return Reason("nothing_to_pick")
    if keeper := _absent_keeper(survey, at):
        return Reason("stored", keeper)
    if play.prices and not prices(survey, play, at):
        return Reason("cannot_pay")
    aimless = names_rival(survey.state, play) and not rivals(survey, play, at)
    return Reason("no_rival") if aimless else None


def _absent_keeper(survey: Survey, at: Viewpoint) -> str:
    """A stored Plot comes out only where the Group that keeps it is involved."""
    attack = survey.state.attack
    parties = (attack.target, *attack.on_side("lead", "aid", "oppose")) if attack else ()
    keepers = (force.at.source for force in survey.on("store", at.source))
    return next((card for card in keepers if card not in (*parties, *at.cards)), "")


def prices(survey: Survey, play: Play, at: Viewpoint) -> list[int]:
    return [index for index, price in enumerate(play.prices) if costs.can_pay(survey, price, at)]


def picks(survey: Survey, play: Play, at: Viewpoint, subject: str = "") -> list[str]:
    return [
        card
        for card in in_reach(survey, play, at, subject)
        if use_refusal(survey, play, at._replace(cards=(card,))) is None
    ]
